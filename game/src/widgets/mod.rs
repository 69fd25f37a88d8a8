//! The widget kit at run time: screens from `.ui` files, the text table and the theme.
//! The editor crate's `draft::kit` builds the widgets themselves.

mod screen;
mod strings;
pub mod theme;

pub use screen::{Screen, Widget};
pub use strings::Strings;

//! The widget kit at run time: screens from `.ui` files, the text table and the theme.
//! The editor crate's `draft::kit` builds the widgets themselves.

mod batching;
mod coach;
mod directory;
mod fallback_fonts;
mod lettering;
mod presenter;
mod screen;
mod strings;
pub mod theme;
mod widget;

pub use coach::Coach;
pub use directory::Directory;
pub use fallback_fonts::can_draw;
pub(crate) use lettering::shrink_atlases;
pub use lettering::{overflow, ELLIPSIS, SMALLEST_TEXT};
pub use presenter::Presenter;
pub use screen::Screen;
pub use strings::{clock, Strings};
pub use widget::Widget;

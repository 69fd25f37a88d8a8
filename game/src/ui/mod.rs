//! The widget kit at run time: screens from `.ui` files, the text table and the colours.
//! The editor crate's `draft::kit` builds the widgets themselves.

mod batching;
mod directory;
mod fallback_fonts;
mod presenter;
mod prompts;
mod screen;
mod strings;
pub mod style;
mod text_fitter;
mod transcript;
mod widget;

pub use directory::Directory;
pub use fallback_fonts::can_draw;
pub use presenter::Presenter;
pub use prompts::Prompts;
pub use screen::Screen;
pub use strings::{clock, Strings};
pub(crate) use text_fitter::shrink_atlases;
pub use text_fitter::{overflow, ELLIPSIS, MOST_GROWTH, SMALLEST_TEXT};
pub use transcript::Transcript;
pub use widget::Widget;

//! What the score-attack games share: a menu of their own with its choices and high scores, and
//! the parts of a diorama's view.

mod cabinet;
mod debris;
mod hud;
mod lens;
mod listing;
mod theatre;

pub use cabinet::{Cabinet, Goal, Selection, Shipped};
pub use debris::Debris;
pub use hud::{Hud, Legend};
pub use lens::Lens;
pub(crate) use listing::listing;
pub use theatre::{Music, Shot, Theatre};

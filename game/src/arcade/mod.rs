//! What the score-attack games share: their menu pages, and the parts of a diorama's view.

mod camera;
mod debris;
mod diorama;
mod hud;
mod legend;
pub mod pages;
pub mod teammates;
pub mod telegraphs;
mod tips;

pub use camera::DioramaCamera;
pub use debris::Debris;
pub use diorama::{Diorama, DrawContext, Music};
pub use hud::Hud;
pub use legend::Legend;
pub use pages::level_up::{Choice, Offer, OfferCard};
pub use tips::Tips;

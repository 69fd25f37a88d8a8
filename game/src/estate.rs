//! What a game that is played in a house, and not in a cabinet, gives the menus.

use crate::profile::Print;
use fyrox::resource::texture::TextureResource;
use rules::ground::{Footprint, Vec2};

/// Its menu stands in the lobby, its runs can be suspended, and it has an album and a lexicon.
pub struct Estate {
    pub tutorial_level: &'static str,
}

pub struct LexiconPage {
    /// As a print names its sitters.
    pub ghost: String,
    pub card: TextureResource,
    pub attack: String,
    pub whereabouts: String,
}

/// A photograph that was taken in the last step, and has yet to get its picture.
pub struct Exposure {
    pub print: Print,
    /// The share of the window's height that the viewfinder's frame covers.
    pub height: f32,
}

pub struct FloorPlan {
    pub rooms: Vec<PlannedRoom>,
    /// Each one's middle, the direction through it, and whether it is locked against the player.
    pub doors: Vec<(Vec2, Vec2, bool)>,
    /// Those that lie on a floor.
    pub keys: Vec<Vec2>,
    /// With their yaw.
    pub player: (Vec2, f32),
}

pub struct PlannedRoom {
    pub name: String,
    pub bounds: Footprint,
    pub is_visited: bool,
    pub is_cleared: bool,
    pub is_hinted: bool,
}

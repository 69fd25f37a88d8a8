//! What nearly every file of a game or of the editor needs.

pub use super::{FrameInfo, ViewContext};
pub use crate::{
    fx::{
        easing::{ease_out, pop},
        Burst, Mark,
    },
    storage::assets::Assets,
    ui::{style, Strings, Widget},
    BadInput,
};
pub use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector2, Vector3},
        color::Color,
        pool::Handle,
    },
    graph::SceneGraph,
    gui::UiContainer,
    plugin::error::GameResult,
    resource::texture::TextureResource,
    scene::{graph::Graph, node::Node, Scene},
};
pub use rules::{
    ground::{raised, Vec2, Vec3},
    Actions, AllActions, Outcome, STEP,
};
pub use std::path::Path;

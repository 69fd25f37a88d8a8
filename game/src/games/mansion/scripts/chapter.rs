use crate::scripts::prelude::*;
use fyrox::{core::color::Color, resource::texture::TextureResource, scene::sound::SoundBufferResource};

/// Gives a level a story. A chapter that is played by itself starts at this node, facing its way.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "7f652df0-91fa-477e-abf3-9d147f186d4c")]
#[visit(optional)]
pub struct Chapter {
    /// Its place in the story, from 1.
    #[reflect(min_value = 1.0, max_value = 32.0)]
    pub number: InheritableVariable<u32>,
    /// The title that is shown as it begins.
    pub title: InheritableVariable<String>,
    /// Music that plays while no ghost is out.
    pub music: InheritableVariable<Option<SoundBufferResource>>,
    /// The light under that sky.
    pub skylight: InheritableVariable<Color>,
    /// A picture that takes the place of the night sky.
    pub sky: InheritableVariable<Option<TextureResource>>,
    /// A picture that takes the place of the night in the windows.
    pub outlook: InheritableVariable<Option<TextureResource>>,
    /// Whether it rains out of doors.
    pub rains: InheritableVariable<bool>,
}

impl ScriptTrait for Chapter {}

use crate::scripts::prelude::*;
use fyrox::{resource::texture::TextureResource, scene::sound::SoundBufferResource};

/// Somebody as they were on the wedding day, who can play in flashbacks. The model's parts are found by name.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e5a71c40-8d2b-4396-9f6e-1b7c03d9a852")]
#[visit(optional)]
pub struct Actor {
    /// The name that is shown with their lines. The text `ghost-NAME` takes its place, if there is one.
    pub name: InheritableVariable<String>,
    /// The picture that is shown with their lines.
    pub portrait: InheritableVariable<Option<TextureResource>>,
    /// The sound of their speech.
    pub voice: InheritableVariable<Option<SoundBufferResource>>,
}

impl ScriptTrait for Actor {}

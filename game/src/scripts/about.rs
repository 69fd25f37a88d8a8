use super::prelude::*;
use fyrox::resource::texture::TextureResource;

/// What the Levels page shows of a packed level. Its title is the name of the scene's root.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "3fa7c0e4-8b52-4d19-96c3-e5d0a2b7f861")]
#[visit(optional)]
pub struct About {
    /// Who made the level.
    pub author: InheritableVariable<String>,
    /// A few sentences about the level.
    pub description: InheritableVariable<String>,
    /// A picture of the level.
    pub picture: InheritableVariable<Option<TextureResource>>,
}

impl ScriptTrait for About {}

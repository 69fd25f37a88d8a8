use crate::scripts::prelude::*;
use strum_macros::{AsRefStr, EnumString, VariantNames};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "3e21d5c8-4e29-42c8-a0d2-665223284d9a")]
pub enum LampKind {
    /// The light is dim, and has the room's gloom colour, until the room is cleared.
    #[default]
    Main,
    /// The light keeps its own colour and flickers.
    Flame,
    /// The light is steady, except that it flares with lightning.
    Moon,
}

/// Put this on a light. The light's own colour and intensity are how it shines once the room is cleared.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "436ab82b-67e3-4992-be84-69ccfb540ffb")]
#[visit(optional)]
pub struct Lamp {
    /// Whether this is a room's main light, a flame or moonlight.
    pub kind: InheritableVariable<LampKind>,
}

impl ScriptTrait for Lamp {}

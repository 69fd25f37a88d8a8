use crate::{
    fx::easing::{ease_out, spring},
    scripts::prelude::*,
};
use fyrox::{
    core::algebra::{UnitQuaternion, Vector3},
    scene::sound::SoundBufferResource,
};
use rules::mansion::GhostKind;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Something that the player can examine. It belongs to the room that it stands in.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c8788c3e-7f4d-4e08-b792-70d0d5d5836f")]
#[visit(optional)]
pub struct Furniture {
    /// The name that the examine prompt shows for this piece.
    pub title: InheritableVariable<String>,
    /// Switch this off on a placed piece to keep ghosts out of it.
    pub may_be_haunted: InheritableVariable<bool>,
    /// The ghosts that this piece can hold. If it is haunted, one of them is picked at random.
    pub ghosts: InheritableVariable<Vec<Hiding>>,
    /// The visible part, which rattles. Do not put colliders under this node.
    pub model: InheritableVariable<Handle<Node>>,
    /// The parts that move when the piece is examined.
    pub reaction: InheritableVariable<Vec<Motion>>,
    /// Switch this on if that sound is music, which sets the ghosts in the room dancing.
    pub is_musical: InheritableVariable<bool>,
    /// The sound that plays when the piece is examined.
    pub sound: InheritableVariable<Option<SoundBufferResource>>,
}

impl Default for Furniture {
    fn default() -> Self {
        Self {
            title: String::from("Furniture").into(),
            may_be_haunted: true.into(),
            ghosts: Default::default(),
            model: Default::default(),
            reaction: Default::default(),
            is_musical: Default::default(),
            sound: Default::default(),
        }
    }
}

impl ScriptTrait for Furniture {}

/// A type of ghost that a piece can hold, and how it comes out.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "ee0f4499-5b44-45d7-a646-6e1ccd72afcd")]
#[visit(optional)]
pub struct Hiding {
    /// The type of ghost.
    pub kind: GhostKind,
    /// Where the ghost's chest first appears, relative to the piece.
    pub position: Vector3<f32>,
    /// Which way the ghost first faces, relative to the piece.
    pub rotation: UnitQuaternion<f32>,
}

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
#[type_uuid(id = "1061d45b-8864-4c35-8a7c-18c2e9d04565")]
pub enum Movement {
    /// The part flies open and stays open.
    #[default]
    Open,
    /// The part swings to and fro until it settles.
    Wobble,
    /// The part spins, then slows to a stop.
    Spin,
}

/// How one part of a piece reacts.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "1462058c-a97e-489b-8b63-a6267760b068")]
#[visit(optional)]
pub struct Motion {
    /// The node that moves. Its origin is the hinge.
    pub part: Handle<Node>,
    /// How the part moves.
    pub movement: Movement,
    /// Degrees that the part turns about x, y and z.
    pub rotation: Vector3<f32>,
    /// Metres that the part slides along x, y and z.
    pub offset: Vector3<f32>,
}

impl Movement {
    /// Seconds after which every movement has come to rest.
    pub const LENGTH: f32 = 4.0;

    /// The fraction of a motion's rotation and offset that applies `seconds` after the piece is examined.
    pub fn share(self, seconds: f32) -> f32 {
        match self {
            Self::Open => spring(seconds),
            Self::Wobble => (seconds * 8.0).sin() * (1.0 - seconds / Self::LENGTH).max(0.0).powi(2),
            Self::Spin => ease_out(seconds / Self::LENGTH),
        }
    }
}

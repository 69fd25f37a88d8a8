//! The scripts that a designer attaches to nodes. They are only data, for the level reader and the view.
//!
//! The corridor runs towards -z, with its middle at x = 0.

use crate::{scripts::prelude::*, storage::preset::PresetResource};
use fyrox::scene::light::point::PointLight;
use rules::pathlight::{
    BlockScores, Depth, DescentTuning, Dose, FeatureKind, Gift, Guardian, Motion, Paint, PathLightTuning,
    Relic, RunnerTuning, ScoreTuning, ScrollTuning, Span, TorchTuning,
};

/// Patterns and corridor pieces are modelled this many metres wide, and stretched to the level's width.
pub const DRAWN_WIDTH: f32 = 12.0;

/// Makes a scene a PathLight level. A level has exactly one.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "83d5a1f6-2c07-4e9b-b538-1f6e9a40d7c2")]
#[visit(optional)]
pub struct Dungeon {
    /// The preset that holds the numbers for the game's rules.
    pub tuning: InheritableVariable<Option<PresetResource>>,
    /// Metres from wall to wall. Patterns and pieces are drawn 12 m wide, and stretched to this.
    #[reflect(min_value = 6.0, max_value = 24.0)]
    pub width: InheritableVariable<f32>,
    /// The prefabs with a Pattern script that a run strings together.
    pub patterns: InheritableVariable<Vec<Option<ModelResource>>>,
    /// The patterns of the tutorial, in order.
    pub lessons: InheritableVariable<Vec<Option<ModelResource>>>,
    /// The corridor's scenery themes, in the order that they appear. The list repeats after the last.
    pub themes: InheritableVariable<Vec<Theme>>,
    /// A sample of corridor to help with positioning the camera. The game hides it.
    pub preview: InheritableVariable<Handle<Node>>,
}

/// A stretch of the corridor with its own style of scenery.
#[derive(Clone, Debug, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "5e17c8b3-a94f-4026-8d7b-c2f30e6a1985")]
#[visit(optional)]
pub struct Theme {
    /// The name that is announced when the theme begins.
    pub name: String,
    /// The length of the theme in metres.
    #[reflect(min_value = 10.0, max_value = 100000.0)]
    pub length: f32,
    /// The prefabs that the theme is built from, picked at random. Each needs a Corridor Piece script.
    pub pieces: Vec<Option<ModelResource>>,
}

/// Makes a prefab a stretch of scenery, from z = 0 towards -z.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b049e7d2-58c1-4f3a-96e4-7a8d2b15c3f0")]
#[visit(optional)]
pub struct CorridorPiece {
    /// Metres until the next piece starts.
    #[reflect(min_value = 4.0, max_value = 100.0)]
    pub length: InheritableVariable<f32>,
}

/// Makes a prefab a pattern: blocks, pickups and beams from z = 0 towards -z, ending with its only full block.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "2a6c94e0-d3b7-41f8-a05c-e9174f8b62d3")]
#[visit(optional)]
pub struct Pattern {
    /// The pattern can appear only after this many seconds of a run.
    #[reflect(min_value = 0.0, max_value = 3600.0)]
    pub from_time: InheritableVariable<f32>,
    /// How often this pattern is picked, relative to the weights of the others.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub weight: InheritableVariable<u32>,
    /// The advice shown while this pattern is a lesson: either the text, or its key in the text table.
    pub advice: InheritableVariable<String>,
}

/// A block of a pattern.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "d8f1305b-76ea-49c4-b2d7-40c5a9e3f816")]
#[visit(optional)]
pub struct Block {
    /// How much of the corridor's width the block covers.
    pub span: InheritableVariable<Span>,
    /// The block's colour. Goal is the First and Second pickups mixed, Entry is the previous pattern's Goal,
    /// Detour is Spare mixed with First, and Stranger is none of these.
    pub paint: InheritableVariable<Paint>,
    /// What the block does on its way to the runner.
    pub motion: InheritableVariable<Motion>,
}

/// A coin, a pool, a prism or a piece of a divider, in a pattern. Place a divider's pieces 2.5 m apart.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c97b6c2e-1e64-517d-aceb-ef32e44c6059")]
#[visit(optional)]
pub struct Feature {
    /// What it is.
    pub kind: InheritableVariable<FeatureKind>,
    /// How much of the corridor's width a pool covers.
    pub span: InheritableVariable<Span>,
}

/// A pickup of a pattern.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "479b2ec6-0a85-4d13-9c6e-b3f8d7215a04")]
#[visit(optional)]
pub struct Pickup {
    /// The pickup's colour. First and Second mix to the pattern's Goal. Spare is a primary not in the Goal.
    pub dose: InheritableVariable<Dose>,
}

/// A beam of a pattern. It always spans the corridor.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "ec30b78a-f952-4671-8ab9-15d4c60e2f97")]
#[visit(optional)]
pub struct Beam {
    /// The beam's colour, with the same choices as a Block's `paint`.
    pub paint: InheritableVariable<Paint>,
}

/// The player, who starts at this node's position across the corridor. A level has exactly one.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "19a7d6f3-8e24-4bc0-a7f1-6b02e5c9d438")]
#[visit(optional)]
pub struct Runner {
    /// The visible body, which bobs, leans and falls.
    pub model: InheritableVariable<Handle<Node>>,
    /// The left leg, which swings about its x axis.
    pub left_leg: InheritableVariable<Handle<Node>>,
    /// The right leg, which swings opposite to the left.
    pub right_leg: InheritableVariable<Handle<Node>>,
    /// The arm that holds no torch.
    pub free_arm: InheritableVariable<Handle<Node>>,
    /// The cloak, which flaps about its x axis.
    pub cloak: InheritableVariable<Handle<Node>>,
    /// The meshes that take the player's colour.
    pub tinted: InheritableVariable<Vec<Handle<Node>>>,
    /// The torch's flame, which flickers and sheds embers.
    pub flame: InheritableVariable<Handle<Node>>,
    /// The torch's light, which is the only one. The game sets its radius.
    pub torch: InheritableVariable<Handle<PointLight>>,
}

impl Default for Dungeon {
    fn default() -> Self {
        Self {
            tuning: Default::default(),
            width: DRAWN_WIDTH.into(),
            patterns: Default::default(),
            lessons: Default::default(),
            themes: Default::default(),
            preview: Default::default(),
        }
    }
}

impl Default for Theme {
    fn default() -> Self {
        Self { name: String::new(), length: 420.0, pieces: Vec::new() }
    }
}

impl Default for CorridorPiece {
    fn default() -> Self {
        Self { length: 12.0.into() }
    }
}

impl Default for Pattern {
    fn default() -> Self {
        Self { from_time: 0.0.into(), weight: 10.into(), advice: Default::default() }
    }
}

impl ScriptTrait for Dungeon {}
impl ScriptTrait for CorridorPiece {}
impl ScriptTrait for Pattern {}
impl ScriptTrait for Block {}
impl ScriptTrait for Pickup {}
impl ScriptTrait for Beam {}
impl ScriptTrait for Feature {}
impl ScriptTrait for Runner {}

pub(super) fn register(context: &SerializationContext) {
    context
        .script_constructors
        .add::<Beam>("PathLight: Beam")
        .add::<Block>("PathLight: Block")
        .add::<CorridorPiece>("PathLight: Corridor Piece")
        .add::<Dungeon>("PathLight: Dungeon")
        .add::<Feature>("PathLight: Feature")
        .add::<Pattern>("PathLight: Pattern")
        .add::<Pickup>("PathLight: Pickup")
        .add::<Runner>("PathLight: Runner");
}

pub(super) fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    inspect! { editors,
        parts: [PathLightTuning, RunnerTuning, ScrollTuning, TorchTuning, ScoreTuning, BlockScores],
        entries: [Theme, Depth, Relic],
        optional: [DescentTuning, Guardian],
        choices: [Span, Paint, Dose, Motion, FeatureKind, Gift]
    }
}

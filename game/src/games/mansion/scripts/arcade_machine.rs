use crate::scripts::prelude::*;

/// A cabinet that takes the player into an arcade game, and back again.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c60b9e35-72d1-4a8f-93c4-e1f5a8d07b26")]
#[visit(optional)]
pub struct ArcadeMachine {
    /// The game that this cabinet starts: shell-shot, pathlight, ricochet or survivors.
    pub game: InheritableVariable<String>,
    /// One trophy node for each of the game's three goals. Each is shown once its goal is met.
    pub keepsakes: InheritableVariable<Vec<Handle<Node>>>,
}

impl ScriptTrait for ArcadeMachine {}

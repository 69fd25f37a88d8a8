use fyrox::{
    core::{
        pool::Handle, reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    scene::node::Node,
    script::ScriptTrait,
};

/// A cabinet that takes the player into an arcade game, and back again.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c60b9e35-72d1-4a8f-93c4-e1f5a8d07b26")]
#[visit(optional)]
pub struct ArcadeMachine {
    /// shell-shot, pathlight, ricochet or survivors.
    pub game: InheritableVariable<String>,
    /// One for each of the game's three goals, shown once that is met.
    pub keepsakes: InheritableVariable<Vec<Handle<Node>>>,
}

impl ScriptTrait for ArcadeMachine {}

use crate::scripts::prelude::*;

/// Marks a piece as being of only one time. The Memory lens shows the past in place of the present.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "35be4358-89f1-4b0e-8ed0-6cecc5fb3023")]
#[visit(optional)]
pub struct Era {
    /// On for a piece of the wedding day, which an event can bring back by showing it. Off for decay that came later.
    pub is_past: InheritableVariable<bool>,
}

impl ScriptTrait for Era {}

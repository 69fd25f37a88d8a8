use crate::scripts::prelude::*;
use fyrox::scene::sound::SoundBufferResource;
use rules::mansion::{Verb, When};

/// When something happens, does something. The editor draws its wires.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c81f5e37-26d9-4b0a-9e48-a3d7b2f1c659")]
#[visit(optional)]
pub struct LevelEvent {
    /// What sets the event off.
    pub when: InheritableVariable<When>,
    /// The room, the things, the piece of furniture or the other events that it watches.
    pub subjects: InheritableVariable<Vec<Handle<Node>>>,
    /// An item that the player must carry, which another event gives. Leave it empty for none.
    pub needs: InheritableVariable<String>,
    /// Seconds from being set off to acting.
    #[reflect(min_value = 0.0, max_value = 3600.0)]
    pub delay: InheritableVariable<f32>,
    /// Whether it can happen more than once. The steps of a sequence must.
    pub repeats: InheritableVariable<bool>,
    /// What it does, in order.
    pub actions: InheritableVariable<Vec<EventAction>>,
}

impl ScriptTrait for LevelEvent {}

/// One thing that an event does.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "0b6d4f92-e7a3-4c15-b8f0-62e9c1a5d784")]
#[visit(optional)]
pub struct EventAction {
    /// What is done.
    pub verb: Verb,
    /// The door, thing, room, piece of furniture or key that it is done to.
    pub target: Handle<Node>,
    /// The line to say, or the name of the item to give. "battery" recharges the camera.
    pub text: String,
    /// The sound or the music to play.
    pub sound: Option<SoundBufferResource>,
    /// A node whose children are the points to move through.
    pub path: Handle<Node>,
    /// Seconds that a move takes, or that the lights stay off. With 0 they stay off until an event switches them on.
    #[reflect(min_value = 0.0, max_value = 3600.0)]
    pub seconds: f32,
}

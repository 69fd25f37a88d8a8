use crate::scripts::prelude::*;
use fyrox::scene::sound::SoundBufferResource;
use rules::mansion::{Gesture, Lens, Pose, Role, Verb, When};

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
    /// Events that must all have happened before this one can.
    pub after: InheritableVariable<Vec<Handle<Node>>>,
    /// Events after any of which this one no longer can.
    pub until: InheritableVariable<Vec<Handle<Node>>>,
    /// The story's chapter from which it can happen. With 0 it can happen in a Haunting too.
    #[reflect(min_value = 0.0, max_value = 32.0)]
    pub chapter: InheritableVariable<u32>,
    /// Whether it is a step on the way, an aside, a request or a secret.
    pub role: InheritableVariable<Role>,
    /// What the player is told to do while it waits. It can name keys as a lesson does, and {lens} too.
    pub goal: InheritableVariable<String>,
    /// Up to three hints for that goal, the gentlest first.
    pub hints: InheritableVariable<Vec<String>>,
    /// Shillings for the first time that it happens.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub reward: InheritableVariable<u32>,
    /// The lens that its photograph must be taken with. Plain takes any.
    pub lens: InheritableVariable<Lens>,
    /// The ghosts that must be in its photograph.
    pub sitters: InheritableVariable<Vec<Sitter>>,
    /// The stars that each of them must get.
    #[reflect(min_value = 0.0, max_value = 3.0)]
    pub least_stars: InheritableVariable<u32>,
    /// Whether the flash must be fully charged.
    pub full_flash: InheritableVariable<bool>,
    /// Whether the residents among its subjects must stand still and face the lens.
    pub face_on: InheritableVariable<bool>,
    /// Whether the player must be in the picture, which takes the Timer lens.
    pub with_player: InheritableVariable<bool>,
    /// Whether the camera must be turning as it fires, which smears the picture.
    pub swung: InheritableVariable<bool>,
    /// What the first of its subjects, an actor, must be doing. Stand takes anything.
    pub gesture: InheritableVariable<Gesture>,
    /// Whether that actor must be nearer to the middle of the frame than any other.
    pub singled_out: InheritableVariable<bool>,
}

impl ScriptTrait for LevelEvent {}

/// A ghost that a photograph must show.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "3083dd3f-fe4a-4af2-9887-7ff620341752")]
#[visit(optional)]
pub struct Sitter {
    /// A type of ghost, such as Thrower, or a resident's name. Leave it empty for any ghost.
    pub name: String,
    /// What it must be doing.
    pub pose: Pose,
}

/// One thing that an event does.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "0b6d4f92-e7a3-4c15-b8f0-62e9c1a5d784")]
#[visit(optional)]
pub struct EventAction {
    /// What is done.
    pub verb: Verb,
    /// The door, thing, room, piece of furniture or key that it is done to, or the resident who speaks.
    pub target: Handle<Node>,
    /// The line to say, or the name of the item to give. "battery" recharges the camera.
    pub text: String,
    /// The sound or the music to play.
    pub sound: Option<SoundBufferResource>,
    /// A node whose children are the points to move through, or the thing that someone goes to, faces or carries.
    pub path: Handle<Node>,
    /// Seconds that a move takes, or that the lights stay off. With 0 they stay off until an event switches them on.
    #[reflect(min_value = 0.0, max_value = 3600.0)]
    pub seconds: f32,
    /// What an actor is to do.
    pub gesture: Gesture,
    /// Seconds until the event's next action.
    #[reflect(min_value = 0.0, max_value = 3600.0)]
    pub wait: f32,
}

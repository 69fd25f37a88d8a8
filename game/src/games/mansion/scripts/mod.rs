//! The scripts that a designer attaches to nodes. The run and the view call them in a fixed order, because
//! the engine's `on_update` would follow the order of the nodes. Only [`Cameo`], which is decoration, updates
//! itself.

mod actor;
mod arcade_machine;
mod cameo;
mod chapter;
mod door;
mod era;
mod finale;
mod furniture;
mod ghost;
mod key;
mod lamp;
mod level_event;
mod mirror;
mod note;
mod opening;
mod photographer;
mod portrait;
mod resident;
mod room;
mod spawn_manager;
mod staircase;

pub use actor::Actor;
pub use arcade_machine::ArcadeMachine;
pub use cameo::Cameo;
pub use chapter::Chapter;
pub use door::Door;
pub use era::Era;
pub use finale::Finale;
pub use furniture::{Furniture, Hiding, Motion, Movement};
pub use ghost::Ghost;
pub use key::Key;
pub use lamp::{Lamp, LampKind};
pub use level_event::{EventAction, LevelEvent, Sitter};
pub use mirror::Mirror;
pub use note::Note;
pub use opening::Opening;
pub use photographer::Photographer;
pub use portrait::Portrait;
pub use resident::Resident;
pub use room::{Room, RoomStyle};
pub use spawn_manager::SpawnManager;
pub use staircase::Staircase;

pub use crate::scripts::scripted;

use crate::scripts::prelude::*;
use rules::mansion::{
    Boon, CameraTuning, ChargeTuning, DifficultyTuning, DisturbanceTuning, Duel, FacingStep, Formation,
    FormationShape, Gear, Gesture, GhostKind, GhostTuning, Habit, HabitTuning, HauntingTuning, Lens,
    LensTuning, MansionTuning, OwnerPhase, OwnerTuning, PlayerTuning, Pose, PressureTuning, RewardTuning,
    Role, SkillShotTuning, StairsShape, StampedeTuning, Verb, When,
};

pub(super) fn register(context: &SerializationContext) {
    context
        .script_constructors
        .add::<ArcadeMachine>("Arcade Machine")
        .add::<Actor>("Actor")
        .add::<Cameo>("Cameo")
        .add::<Finale>("Finale")
        .add::<Key>("Key")
        .add::<Door>("Door")
        .add::<Chapter>("Chapter")
        .add::<Era>("Era")
        .add::<Mirror>("Mirror")
        .add::<Portrait>("Portrait")
        .add::<Resident>("Resident")
        .add::<Furniture>("Furniture")
        .add::<Ghost>("Ghost")
        .add::<Lamp>("Lamp")
        .add::<Photographer>("Photographer")
        .add::<LevelEvent>("Event")
        .add::<Note>("Note")
        .add::<Opening>("Opening")
        .add::<Staircase>("Staircase")
        .add::<Room>("Room")
        .add::<SpawnManager>("Spawn Manager");
}

pub(super) fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    inspect! { editors,
        parts: [MansionTuning, PlayerTuning, CameraTuning, HauntingTuning, GhostTuning, RewardTuning,
            DifficultyTuning, SkillShotTuning, OwnerTuning, PressureTuning, ChargeTuning, LensTuning,
            StampedeTuning, HabitTuning, DisturbanceTuning],
        entries: [Hiding, Motion, EventAction, FacingStep, Boon, Formation, OwnerPhase, Duel, Sitter],
        optional: [],
        choices: [GhostKind, LampKind, Movement, FormationShape, Gear, StairsShape, When, Verb, Lens, Pose, Role, Habit, Gesture]
    }
    editors.register_inheritable_vec_collection::<GhostKind>();
    editors.register_inheritable_vec_collection::<Lens>();
}

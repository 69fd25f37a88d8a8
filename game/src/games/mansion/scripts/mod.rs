//! The scripts that a designer attaches to nodes. The run and the view call them in a fixed order, because
//! the engine's `on_update` would follow the order of the nodes. Only [`Cameo`], which is decoration, updates
//! itself.

mod arcade_machine;
mod cameo;
mod door;
mod finale;
mod furniture;
mod ghost;
mod key;
mod lamp;
mod photographer;
mod room;
mod spawn_manager;

pub use arcade_machine::ArcadeMachine;
pub use cameo::Cameo;
pub use door::Door;
pub use finale::Finale;
pub use furniture::{Furniture, Hiding, Motion, Movement};
pub use ghost::Ghost;
pub use key::Key;
pub use lamp::{Lamp, LampKind};
pub use photographer::Photographer;
pub use room::Room;
pub use spawn_manager::SpawnManager;

pub use crate::scripts::scripted;

use crate::scripts::prelude::*;
use rules::mansion::{
    Boon, CameraTuning, DifficultyTuning, FacingStep, Formation, FormationShape, Gear, GhostKind,
    GhostTuning, HauntingTuning, MansionTuning, OwnerPhase, OwnerTuning, PlayerTuning, PressureTuning,
    RewardTuning, SkillShotTuning,
};

pub(super) fn register(context: &SerializationContext) {
    context
        .script_constructors
        .add::<ArcadeMachine>("Arcade Machine")
        .add::<Cameo>("Cameo")
        .add::<Finale>("Finale")
        .add::<Key>("Key")
        .add::<Door>("Door")
        .add::<Furniture>("Furniture")
        .add::<Ghost>("Ghost")
        .add::<Lamp>("Lamp")
        .add::<Photographer>("Photographer")
        .add::<Room>("Room")
        .add::<SpawnManager>("Spawn Manager");
}

pub(super) fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    inspect! { editors,
        parts: [MansionTuning, PlayerTuning, CameraTuning, HauntingTuning, GhostTuning, RewardTuning,
            DifficultyTuning, SkillShotTuning, OwnerTuning, PressureTuning],
        entries: [Hiding, Motion, FacingStep, Boon, Formation, OwnerPhase],
        optional: [],
        choices: [GhostKind, LampKind, Movement, FormationShape, Gear]
    }
    editors.register_inheritable_vec_collection::<GhostKind>();
}

//! What a designer attaches to nodes. The run and the view call these in a fixed order, rather
//! than the engine through `on_update`, whose order would follow the order of the nodes.
//! [`Cameo`] is decoration, and runs itself.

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

use fyrox::{engine::SerializationContext, gui::inspector::editors::PropertyEditorDefinitionContainer};
use rules::mansion::{
    Boon, CameraTuning, DifficultyTuning, FacingStep, FeatTuning, Figure, Formation, Gear, GhostKind,
    GhostTuning, HauntingTuning, MansionTuning, OwnerPhase, OwnerTuning, PlayerTuning, PressureTuning,
    RewardTuning,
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
    editors.register_inheritable_enum::<GhostKind, _>();
    editors.register_inheritable_enum::<LampKind, _>();
    editors.register_inheritable_enum::<Movement, _>();
    editors.register_inheritable_inspectable::<Hiding>();
    editors.register_inheritable_vec_collection::<Hiding>();
    editors.register_inheritable_inspectable::<Motion>();
    editors.register_inheritable_vec_collection::<Motion>();
    editors.register_inheritable_inspectable::<FacingStep>();
    editors.register_inheritable_vec_collection::<FacingStep>();
    editors.register_inheritable_inspectable::<MansionTuning>();
    editors.register_inheritable_inspectable::<PlayerTuning>();
    editors.register_inheritable_inspectable::<CameraTuning>();
    editors.register_inheritable_inspectable::<HauntingTuning>();
    editors.register_inheritable_inspectable::<GhostTuning>();
    editors.register_inheritable_inspectable::<RewardTuning>();
    editors.register_inheritable_inspectable::<Boon>();
    editors.register_inheritable_inspectable::<DifficultyTuning>();
    editors.register_inheritable_inspectable::<FeatTuning>();
    editors.register_inheritable_inspectable::<Formation>();
    editors.register_inheritable_inspectable::<OwnerPhase>();
    editors.register_inheritable_inspectable::<OwnerTuning>();
    editors.register_inheritable_inspectable::<PressureTuning>();
    editors.register_inheritable_vec_collection::<Boon>();
    editors.register_inheritable_vec_collection::<Formation>();
    editors.register_inheritable_vec_collection::<GhostKind>();
    editors.register_inheritable_vec_collection::<OwnerPhase>();
    editors.register_inheritable_enum::<Figure, _>();
    editors.register_inheritable_enum::<Gear, _>();
}

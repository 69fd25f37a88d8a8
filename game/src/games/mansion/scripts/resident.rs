use crate::scripts::prelude::*;
use fyrox::{core::algebra::Vector3, scene::sound::SoundBufferResource};
use rules::mansion::Habit;

/// One of the wedding party, in a story. They are busy here until an event wakes them.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "4268d49d-5e7f-43e7-a94c-a0fb7d579dd1")]
#[visit(optional)]
pub struct Resident {
    /// The name of their duel in the preset. Their texts are `ghost-NAME`, `busy-NAME` and `chat-NAME-1` onward.
    pub name: InheritableVariable<String>,
    /// A prefab with a Ghost script. What is under this node is only for the editor to show.
    pub ghost: InheritableVariable<Option<ModelResource>>,
    /// The sound of their speech.
    pub voice: InheritableVariable<Option<SoundBufferResource>>,
    /// The music of their duel.
    pub tune: InheritableVariable<Option<SoundBufferResource>>,
    /// The piece that they wait on once they are won. With none they stay here.
    pub seat: InheritableVariable<Handle<Node>>,
    /// Where on that piece they stand.
    pub seat_offset: InheritableVariable<Vector3<f32>>,
    /// What spoils a photograph of them.
    pub habit: InheritableVariable<Habit>,
    /// The piece that the habit needs: a hiding place, a plank, a seat, a sheet or a ladder.
    pub prop: InheritableVariable<Handle<Node>>,
    /// The sound of the habit: such as a dive for cover, the band's phrase or a sigh.
    pub habit_sound: InheritableVariable<Option<SoundBufferResource>>,
}

impl ScriptTrait for Resident {}

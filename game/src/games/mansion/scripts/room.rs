use crate::scripts::prelude::*;
use fyrox::core::{algebra::Vector2, color::Color};
use rules::ground::{yaw_of, Footprint};

/// A rectangle of floor centred on its node, whose name is the room's name.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0464d854-4e1c-4a83-b0f8-b6660f9f01c3")]
#[visit(optional)]
pub struct Room {
    /// Width and depth in metres.
    pub size: InheritableVariable<Vector2<f32>>,
    /// The fewest ghosts that a run places in this room.
    #[reflect(min_value = 0.0, max_value = 50.0)]
    pub min_ghosts: InheritableVariable<u32>,
    /// The most ghosts that a run places in this room.
    #[reflect(min_value = 0.0, max_value = 50.0)]
    pub max_ghosts: InheritableVariable<u32>,
    /// The colour of the room's main lamps while it is haunted.
    pub gloom: InheritableVariable<Color>,
    /// Advice shown here while no ghost is out. {walk}, {look}, {examine}, {flash} and {dodge} are replaced
    /// by the player's keys.
    pub lesson: InheritableVariable<String>,
    /// Advice shown instead of `lesson` while a ghost is out. It can name keys in the same way.
    pub fight_lesson: InheritableVariable<String>,
    /// The furniture in this room that may be haunted. This list is filled in automatically.
    #[reflect(read_only)]
    #[visit(skip)]
    pub hauntable_furniture: Vec<Handle<Node>>,
}

impl Default for Room {
    fn default() -> Self {
        Self {
            size: Vector2::repeat(8.0).into(),
            min_ghosts: 1.into(),
            max_ghosts: 2.into(),
            gloom: Color::opaque(0x9a, 0x6b, 0xd8).into(),
            hauntable_furniture: Vec::new(),
            lesson: Default::default(),
            fight_lesson: Default::default(),
        }
    }
}

impl ScriptTrait for Room {}

impl Room {
    pub fn bounds(&self, node: &Node) -> Footprint {
        Footprint {
            centre: node.global_position().xz(),
            half_size: self.size.abs() / 2.0,
            yaw: yaw_of(node.look_vector().xz()),
        }
    }
}

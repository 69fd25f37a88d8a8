use crate::scripts::prelude::*;
use fyrox::core::{algebra::Vector2, color::Color};
use fyrox::material::MaterialResource;
use rules::{
    ground::{raised, yaw_of, Footprint, Vec2},
    polygon,
};

/// A room around its node, whose name is the room's name. The editor builds its walls from these fields.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0464d854-4e1c-4a83-b0f8-b6660f9f01c3")]
#[visit(optional)]
pub struct Room {
    /// Width and depth in metres, for a rectangular room.
    pub size: InheritableVariable<Vector2<f32>>,
    /// The corners of any other room, relative to the node.
    #[reflect(hidden)]
    pub outline: Vec<Vector2<f32>>,
    /// Metres from the floor to the ceiling. Above 4 the room rises into the next storey.
    #[reflect(min_value = 3.0, max_value = 13.0)]
    pub height: InheritableVariable<f32>,
    /// An outdoor room has the sky for its ceiling, and hedges or railings for walls.
    pub is_outdoor: InheritableVariable<bool>,
    /// If above 0, the room is a gallery of this width in metres, round an opening over the room below.
    #[reflect(min_value = 0.0, max_value = 6.0)]
    pub gallery_width: InheritableVariable<f32>,
    #[reflect(hidden)]
    pub style: RoomStyle,
    /// The name of the group of rooms that a Haunting opens together. Leave it empty in a house that is played whole.
    pub wing: InheritableVariable<String>,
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

/// What a room is built of. Only the editor reads it.
#[derive(Clone, Debug, Default, PartialEq, Visit)]
#[visit(optional)]
pub struct RoomStyle {
    /// The name of the plain wall in `data/prefabs/house`.
    pub trim: String,
    pub paper: Option<MaterialResource>,
    pub floor: Option<MaterialResource>,
    pub ceiling: Option<MaterialResource>,
}

impl Default for Room {
    fn default() -> Self {
        Self {
            size: Vector2::repeat(8.0).into(),
            outline: Vec::new(),
            height: 4.0.into(),
            is_outdoor: false.into(),
            gallery_width: 0.0.into(),
            style: RoomStyle::default(),
            wing: Default::default(),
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
    /// The corners in the world. Empty for a rectangle, which is the whole of [`Self::bounds`].
    pub fn own_outline(&self, node: &Node) -> Vec<Vec2> {
        let in_world =
            |&corner: &Vec2| node.global_transform().transform_point(&raised(corner, 0.0).into()).coords.xz();
        self.outline.iter().map(in_world).collect()
    }

    pub fn bounds(&self, node: &Node) -> Footprint {
        if !self.outline.is_empty() {
            let [least, most] = polygon::extent(self.own_outline(node));
            // A little wider, so that rounding leaves no part of the outline outside.
            return Footprint {
                centre: (least + most) / 2.0,
                half_size: ((most - least) / 2.0).add_scalar(1e-3),
                yaw: 0.0,
            };
        }
        Footprint {
            centre: node.global_position().xz(),
            half_size: self.size.abs() / 2.0,
            yaw: yaw_of(node.look_vector().xz()),
        }
    }
}

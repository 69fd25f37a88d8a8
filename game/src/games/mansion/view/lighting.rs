//! Gives a level's materials its baked light, and tells them in each frame how every room is lit and what the
//! Memory lens shows.

use super::{
    light_bake::{self, Block, Lamp as BakedLamp, LitRoom, LAYERS_A_STOREY},
    scenery::{self, PAST, PRESENT},
};
use crate::{
    game_api::prelude::*,
    games::mansion::{
        decor,
        level_reader::{box_of, LevelData, OUTSIDE, SHELL},
        scripts::{Door, Era, Furniture, Lamp, LampKind, Room, Staircase},
    },
};
use fyrox::{
    asset::untyped::ResourceKind,
    core::Uuid,
    graph::SceneGraphNode,
    material::{MaterialResource, MaterialResourceExtension},
    resource::texture::{Texture, TextureKind, TextureMinificationFilter, TexturePixelKind, TextureWrapMode},
    scene::{
        light::point::PointLight,
        mesh::{Mesh, RenderPath},
    },
};

/// The table has a column for each room's number, and three rows. The shader names what they hold.
const COLUMNS: usize = 256;
const TABLE: &str = "stateTexture";
/// A flame and a main lamp reach this many times as far as the engine's light would, since they fall off sooner.
const REACH: [f32; 2] = [1.7, 1.35];
/// Doors, furniture and what events act on have this much light of their own, so that they read in a dark room.
const USABLE_LIGHT: f32 = 0.14;

/// Which time a surface is seen in. The shader has the same numbers.
#[derive(Clone, Copy, PartialEq)]
pub enum Seen {
    Always = 0,
    InThePast = 1,
    InThePresent = 2,
}

pub fn linear(colour: Color) -> Vec3 {
    colour.srgb_to_linear_f32().xyz()
}

/// The column of each room, and then that of the outside. A gallery is lit with its hall.
pub fn columns(data: &LevelData) -> Vec<u8> {
    let outside = data.level.rooms.len();
    let hall = |room: usize| {
        data.sight_lines.iter().find(|line| line[0] == room && line[1] < outside).map_or(room, |line| line[1])
    };
    (0..=outside).map(|room| hall(room).min(COLUMNS - 1) as u8).collect()
}

fn texture(kind: TextureKind, pixels: TexturePixelKind, bytes: Vec<u8>) -> TextureResource {
    let mut texture =
        Texture::from_bytes(kind, pixels, bytes).expect("the bytes are counted from the same size");
    texture.set_s_wrap_mode(TextureWrapMode::ClampToEdge);
    texture.set_t_wrap_mode(TextureWrapMode::ClampToEdge);
    texture.set_r_wrap_mode(TextureWrapMode::ClampToEdge);
    texture.set_minification_filter(TextureMinificationFilter::Linear);
    texture.set_anisotropy_level(1.0);
    TextureResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, texture)
}

pub fn has_shader(material: &MaterialResource, name: &str) -> bool {
    let material = material.data_ref();
    material.as_loaded_ref().is_some_and(|material| {
        material.shader().data_ref().as_loaded_ref().is_some_and(|shader| shader.definition.name == name)
    })
}

pub fn era_of(node: &Node, graph: &Graph) -> Seen {
    match graph.find_up_map(node.handle(), &mut |above| above.try_get_script::<Era>()) {
        _ if node.name().starts_with(PAST) => Seen::InThePast,
        _ if node.name().starts_with(PRESENT) => Seen::InThePresent,
        Some((_, era)) if *era.is_past => Seen::InThePast,
        Some(_) => Seen::InThePresent,
        None => Seen::Always,
    }
}

/// Gathers what lights and shades each room, and takes those lamps out of the scene. A room that holds a
/// material of a designer's own, which cannot read the grid, keeps its lamps.
fn take_lamps<'a>(data: &'a LevelData, graph: &mut Graph) -> Vec<LitRoom<'a>> {
    let (level, columns) = (&data.level, columns(data));
    let ceiling = |room: usize| {
        level.rooms[room].floor_height
            + graph.try_get_script_of::<Room>(data.room_nodes[room]).map_or(4.0, |room| *room.height)
    };
    let mut rooms = Vec::from_iter(level.rooms.iter().enumerate().map(|(index, room)| {
        let hall = usize::from(columns[index]).min(level.rooms.len() - 1);
        let heights = [level.rooms[hall].floor_height.min(room.floor_height), ceiling(index)];
        LitRoom { room, number: columns[index], heights, lamps: Vec::new(), blocks: Vec::new() }
    }));
    let column_of = |node: &Node| columns[scenery::place_of_node(node, graph, data)];
    let is_foreign = |mesh: &&Mesh| {
        mesh.render_path() == RenderPath::Deferred
            && mesh.surfaces().iter().any(|surface| !has_shader(surface.material(), "House"))
    };
    let unbaked = Vec::from_iter(
        graph.linear_iter().filter(|node| node.cast::<Mesh>().filter(is_foreign).is_some()).map(column_of),
    );
    let mut baked = Vec::new();
    for (handle, node) in
        graph.pair_iter().filter(|(_, node)| node.global_visibility() && node.is_globally_enabled())
    {
        let (light, block) = (node.cast::<PointLight>(), box_of(node));
        if (light.is_none() && block.is_none())
            || graph.find_up(handle, &mut scenery::is_shown_elsewhere).is_some()
        {
            continue;
        }
        let (column, is_built) = (
            column_of(node),
            graph.find_up(handle, &mut |above| [SHELL, OUTSIDE].contains(&above.name())).is_some(),
        );
        let is_baked =
            light.is_some() && !unbaked.contains(&column) && usize::from(column) < level.rooms.len();
        baked.extend(is_baked.then_some(handle));
        // The light of the sky takes the place of the one that a garden is built with.
        for lit in rooms.iter_mut().filter(|lit| lit.number == column && !is_built) {
            lit.blocks.extend(block.map(|(footprint, heights)| Block { footprint, heights }));
            lit.lamps.extend(light.filter(|_| is_baked).map(|light| {
                let (base, is_main) = (
                    light.base_light_ref(),
                    node.try_get_script::<Lamp>().is_some_and(|lamp| *lamp.kind == LampKind::Main),
                );
                // A chandelier that hangs high must still reach the floor.
                let drop =
                    if is_main { (node.global_position().y - lit.heights[0] - 3.0).max(0.0) } else { 0.0 };
                let radius = light.radius() * REACH[usize::from(is_main)] + drop * 1.5;
                BakedLamp {
                    position: node.global_position(),
                    radius,
                    light: linear(base.color()) * base.intensity(),
                    is_main,
                }
            }));
        }
    }
    for light in baked {
        match graph[light].children() {
            [] => graph.remove_node(light),
            _ => graph[light]
                .component_mut::<fyrox::scene::light::BaseLight>()
                .into_iter()
                .for_each(|light| _ = light.set_intensity(0.0)),
        }
    }
    rooms
}

/// Bakes the light, and gives every mesh a material of this level's own that reads it.
pub fn prepare(data: &LevelData, graph: &mut Graph) {
    if data.level.rooms.is_empty() {
        return;
    }
    let baked = light_bake::bake(&take_lamps(data, graph), columns(data)[data.level.rooms.len()]);
    let [width, height, depth] = baked.size.map(|cells| cells as u32);
    let table = TextureKind::Rectangle { width: COLUMNS as u32, height: 3 };
    let textures = [
        (TABLE, texture(table, TexturePixelKind::RGBA32F, vec![0; COLUMNS * 3 * 16])),
        (
            "flameVolume",
            texture(TextureKind::Volume { width, height, depth }, TexturePixelKind::RGBA8, baked.flames),
        ),
        (
            "lampVolume",
            texture(TextureKind::Volume { width, height, depth }, TexturePixelKind::RGBA8, baked.lamps),
        ),
        (
            "roomVolume",
            texture(
                TextureKind::Volume { width, height: height / LAYERS_A_STOREY as u32, depth },
                TexturePixelKind::R8,
                baked.rooms,
            ),
        ),
    ];
    let mut copies: Vec<(_, MaterialResource)> = Vec::new();
    for handle in Vec::from_iter(
        graph.pair_iter().filter(|(_, node)| node.is_mesh() && node.render_mask.0 != 0).map(|found| found.0),
    ) {
        let era = era_of(&graph[handle], graph);
        // What an event can bring back changes its time by itself, so it shares no material.
        let is_own = |above: &Node| {
            decor::is_moving(above) && (era == Seen::InThePast || above.has_script::<Staircase>())
        };
        let owner = graph.find_up(handle, &mut |above| is_own(above)).map_or(Handle::NONE, |found| found.0);
        let is_usable = graph
            .find_up(handle, &mut |above| {
                above.has_script::<Door>() || above.has_script::<Furniture>() || decor::is_moving(above)
            })
            .is_some();
        for surface in graph[handle].as_mesh_mut().surfaces_mut() {
            let (key, is_solid) = (
                (surface.material().clone(), era, owner, is_usable),
                has_shader(surface.material(), "House"),
            );
            if !is_solid && (era == Seen::Always || !has_shader(&key.0, "Unlit")) {
                continue;
            }
            let copy =
                copies.iter().find(|known| known.0 == key).map(|known| known.1.clone()).unwrap_or_else(
                    || {
                        let copy = key.0.deep_copy_as_embedded();
                        let mut material = copy.data_ref();
                        textures
                            .iter()
                            .take(if is_solid { 4 } else { 1 })
                            .for_each(|(name, texture)| material.bind(*name, texture.clone()));
                        material.set_property("era", era as u8 as f32);
                        if is_solid {
                            material.set_property("gridOrigin", baked.origin);
                            material.set_property("evenLight", USABLE_LIGHT * f32::from(is_usable));
                            material.set_property("gridScale", baked.extent.map(f32::recip));
                        }
                        drop(material);
                        copies.push((key, copy.clone()));
                        copy
                    },
                );
            surface.set_material(copy);
        }
    }
}

/// Lights a model that is added after the bake, when the house has no lamps left to light it.
pub fn light_evenly(root: Handle<Node>, graph: &mut Graph) -> Handle<Node> {
    for part in Vec::from_iter(graph.traverse_handle_iter(root)) {
        let surfaces = graph[part].cast_mut::<Mesh>().into_iter().flat_map(|mesh| mesh.surfaces_mut());
        for surface in surfaces.filter(|surface| has_shader(surface.material(), "House")) {
            let copy = surface.material().deep_copy_as_embedded();
            copy.data_ref().set_property("evenLight", 0.55f32);
            surface.set_material(copy);
        }
    }
    root
}

/// The materials of all the meshes under a node.
pub fn materials_under(root: Handle<Node>, graph: &Graph) -> impl Iterator<Item = &MaterialResource> {
    graph
        .traverse_iter(root)
        .filter_map(|(_, node)| node.cast::<Mesh>())
        .flat_map(|mesh| mesh.surfaces())
        .map(|surface| surface.material())
}

/// How one room is lit, in linear light.
pub struct RoomLight {
    pub main: Vec3,
    pub flames: f32,
    /// The light that reaches everywhere, so that dark never means lost.
    pub fill: Vec3,
    /// How far the room has been cleared, from 0 to 1. Until then its flames light only what is near them.
    pub peace: f32,
}

/// The table that the level's materials read.
pub struct LightTable(Option<TextureResource>, Vec<[f32; 4]>);

impl LightTable {
    pub fn find(graph: &Graph) -> Self {
        let table = materials_under(graph.get_root(), graph)
            .find_map(|material| material.data_ref().as_loaded_ref()?.texture(TABLE));
        Self(table, vec![[0.0; 4]; COLUMNS * 3])
    }

    pub fn set_room(&mut self, column: u8, light: &RoomLight) {
        self.1[usize::from(column)] = light.main.push(light.flames).into();
        self.1[COLUMNS + usize::from(column)] = light.fill.push(light.peace).into();
    }

    /// `frame` is the share of the screen's width and height in which the past shows.
    pub fn present(&mut self, frame: Vec2, memory: f32, seconds: f32) {
        self.1[2 * COLUMNS] = [frame.x, frame.y, memory, seconds];
        if let Some(table) = &self.0 {
            let mut table = table.data_ref();
            let mut pixels = table.modify();
            pixels
                .data_mut()
                .chunks_exact_mut(4)
                .zip(self.1.as_flattened())
                .for_each(|(bytes, value)| bytes.copy_from_slice(&value.to_ne_bytes()));
        }
    }
}

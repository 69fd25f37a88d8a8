//! The rooms: merged for drawing, hidden when out of sight, and lit by how haunted they are.

use super::{
    lighting::{self, linear, LightTable, RoomLight, Seen},
    soundtrack::{Cue, Soundtrack},
    DrawContext, LevelParts,
};
use crate::{
    fx::{batching, easing::approach, Branch},
    game_api::prelude::*,
    games::mansion::{
        decor,
        doors_and_keys::place_of,
        level_reader::{LevelData, OUTSIDE, SHELL},
        scripts::{
            ArcadeMachine, Door, Furniture, Ghost, Key, Lamp, LampKind, Mirror, Photographer, Portrait,
            Resident, Room,
        },
        story_reader,
    },
};
use fyrox::{
    graph::SceneGraphNode,
    scene::{
        animation::AnimationPlayer,
        light::BaseLight,
        mesh::{Mesh, RenderPath},
        rigidbody::{RigidBody, RigidBodyType},
    },
};
use rules::dice::Dice;
use std::collections::HashSet;

/// A merged mesh is named after its place, since its middle may lie in another.
const MERGED: &str = "Scenery of place ";
pub const PAST: &str = "Past scenery of place ";
pub const PRESENT: &str = "Present scenery of place ";
/// The share of its light that a room's main lamp gives while it is haunted.
const GLOOM: f32 = 0.1;
const LAMPLIGHT: Color = Color::opaque(0xff, 0xe0, 0xb8);
const NIGHT_SKY: Color = Color::opaque(0x78, 0x90, 0xc8);
const SUNLIGHT: Color = Color::opaque(0xff, 0xdf, 0x9e);
const DUST_MOTES: u32 = 110;
/// Metres across the box of dust that follows the eye.
const DUST_BOX: f32 = 7.0;
const DUST_COLOUR: Color = Color::opaque(0xff, 0xe9, 0xc8);
const SECONDS_BETWEEN_LIGHTNING: f32 = 32.0;

/// Merges each room's still meshes into one, and bakes its light.
pub fn merge_scenery(graph: &mut Graph) {
    graph.update_hierarchical_data();
    decor::mark_moving(graph);
    let data = LevelData::of_furnishing(graph);
    // What stands under a resident's node is for the editor alone.
    for node in Vec::from_iter(crate::scripts::scripted::<Resident>(graph).map(|found| found.0)) {
        graph[node].set_visibility(false);
    }
    let mut places = vec![[const { Vec::new() }; 3]; data.level.rooms.len() + 1];
    for (handle, node) in graph.pair_iter() {
        let is_plain = node
            .cast::<Mesh>()
            .is_some_and(|mesh| mesh.render_path() == RenderPath::Deferred && mesh.cast_shadows());
        if is_plain
            && node.global_visibility()
            && node.is_globally_enabled()
            && !has_ancestor(graph, handle, |node| moves(node, graph))
        {
            places[place_of_node(node, graph, &data)][lighting::era_of(node, graph) as usize].push(handle);
        }
    }
    for (place, eras) in places.iter().enumerate() {
        for (name, meshes) in
            [MERGED, PAST, PRESENT].into_iter().zip(eras).filter(|(_, meshes)| !meshes.is_empty())
        {
            batching::merged_with(graph, &format!("{name}{place}"), meshes, |material| {
                lighting::has_shader(material, "House")
            });
        }
    }
    graph.update_hierarchical_data();
    lighting::prepare(&data, graph);
}

fn moves(node: &Node, graph: &Graph) -> bool {
    is_shown_elsewhere(node)
        || node.has_script::<Furniture>()
        || node.has_script::<ArcadeMachine>()
        || node.has_script::<Mirror>()
        || node.has_script::<Portrait>()
        || node.cast::<RigidBody>().is_some_and(|body| body.body_type() != RigidBodyType::Static)
        || node.children().iter().any(|&child| {
            graph[child].cast::<AnimationPlayer>().is_some_and(|player| player.animations().alive_count() > 0)
        })
}

pub fn is_shown_elsewhere(node: &Node) -> bool {
    node.has_script::<Resident>()
        || decor::is_moving(node)
        || node.has_script::<Door>()
        || node.has_script::<Key>()
        || node.has_script::<Photographer>()
        || node.has_script::<Ghost>()
}

fn has_ancestor(graph: &Graph, from: Handle<Node>, mut wanted: impl FnMut(&Node) -> bool) -> bool {
    graph.find_up(from, &mut wanted).is_some()
}

/// The room that a mesh or a light is drawn with, or the index after the last room for the outside of the house.
pub fn place_of_node(node: &Node, graph: &Graph, data: &LevelData) -> usize {
    let own = [MERGED, PAST, PRESENT].iter().find_map(|name| node.name().strip_prefix(name)?.parse().ok());
    if let Some(place) = own.filter(|&place| place <= data.level.rooms.len()) {
        return place;
    }
    let group = graph
        .find_up(node.parent(), &mut |above| [SHELL, OUTSIDE].contains(&above.name()))
        .map(|found| found.1);
    match group.map(|group| (group.name(), data.room_nodes.iter().position(|&room| room == group.parent()))) {
        Some((OUTSIDE, _)) => data.level.rooms.len(),
        // The middle of an L-shaped floor is not in its room.
        Some((_, Some(room))) => room,
        _ => place_of(middle_of(node), &data.level),
    }
}

/// The centre of a mesh's bounds. A wall's origin is on the line between two rooms, but its centre is in one.
fn middle_of(node: &Node) -> Vector3<f32> {
    node.cast::<Mesh>().map_or(node.global_position(), |_| {
        node.local_bounding_box().transform(&node.global_transform()).center()
    })
}

/// Sets visibility only if it changes, because the engine walks the node's descendants on every set.
pub fn set_shown(node: &mut Node, shown: bool) {
    if node.visibility() != shown {
        node.set_visibility(shown);
    }
}

struct Light {
    node: Handle<Node>,
    kind: Option<LampKind>,
    colour: Color,
    intensity: f32,
}

#[derive(Default)]
struct Place {
    /// The branches that are taken out of the graph while the place is out of sight.
    branches: Vec<Branch>,
    /// The meshes outside those branches, which are hidden instead.
    meshes: Vec<Handle<Node>>,
    /// The meshes that only the Memory lens shows.
    past: Vec<Handle<Node>>,
    /// Its column in the table of lights.
    column: u8,
    is_outdoor: bool,
    is_out_of_sight: bool,
    lights: Vec<Light>,
    gloom: Color,
    /// How far an event has put its lights out, from 0 to 1.
    dark: f32,
    /// How lit the place is, from 0 while haunted to 1 once cleared.
    lit: f32,
}

impl Light {
    /// Sets a light that is not baked: a moonbeam, or a lamp in a room that keeps its lamps.
    fn shine(&self, room: &RoomLight, lightning: f32, exposure: f32, draw: &mut DrawContext) -> GameResult {
        let node = draw.graph.try_get_mut(self.node)?;
        let (position, beam, across) =
            (node.global_position(), -node.up_vector() * 2.1, node.side_vector() * 0.55);
        let Some(base) = node.component_mut::<BaseLight>() else { return Ok(()) };
        let (colour, share) = match self.kind {
            Some(LampKind::Main) => {
                (Color::from((room.main / room.main.max().max(1e-3)).map(f32::sqrt)), room.main.max().sqrt())
            }
            Some(LampKind::Moon) => {
                (self.colour.lerp(SUNLIGHT, draw.memory), 1.0 + 3.0 * lightning + 1.5 * draw.memory)
            }
            Some(LampKind::Flame) | None => (self.colour, room.flames),
        };
        base.set_color(colour);
        // Such lights cast no shadows, so the next room's fade in with its door, or they would pop.
        base.set_intensity(self.intensity * share * exposure);
        if self.kind == Some(LampKind::Moon) {
            draw.glow.quad(
                Mark::Blob,
                position + beam * 0.75,
                [across * 1.5, beam],
                colour,
                0.035 * share * exposure,
            );
        }
        Ok(())
    }
}

impl Place {
    fn light(&self, sky: Vec3, flicker: f32, lightning: f32) -> RoomLight {
        let (gloom, bolt, on) = (linear(self.gloom), Vec3::new(0.5, 0.6, 1.0) * lightning, 1.0 - self.dark);
        let flames = (0.85 + 0.15 * self.lit) * (1.0 + 0.1 * flicker) * on;
        if self.is_outdoor {
            return RoomLight {
                main: sky * (1.0 + 0.5 * self.lit) + bolt,
                flames,
                fill: sky * 0.06,
                peace: 0.6,
            };
        }
        let fill = (gloom * 0.012).lerp(&Vec3::new(0.19, 0.16, 0.125), self.lit * on);
        RoomLight {
            main: (gloom * GLOOM).lerp(&linear(LAMPLIGHT), self.lit) * on,
            flames,
            fill: fill + bolt * 0.12,
            peace: self.lit,
        }
    }

    fn set_in_sight(&mut self, is_in_sight: bool, graph: &mut Graph) {
        if std::mem::replace(&mut self.is_out_of_sight, !is_in_sight) != is_in_sight {
            return;
        }
        self.branches.iter_mut().for_each(|branch| branch.set_present(is_in_sight, graph));
        for node in self.meshes.iter().copied().chain(self.lights.iter().map(|light| light.node)) {
            graph.try_get_mut(node).into_iter().for_each(|node| set_shown(node, is_in_sight));
        }
    }
}

pub struct Scenery {
    places: Vec<Place>,
    table: LightTable,
    /// The light of the sky in each chapter of the story.
    skies: Vec<Color>,
    until_lightning: f32,
    since_lightning: f32,
    dice: Dice,
}

impl Scenery {
    pub fn find(graph: &Graph, parts: &LevelParts) -> Self {
        let gloom = |&room: &Handle<Node>| {
            graph.try_get_script_of::<Room>(room).map_or(Color::WHITE, |room| *room.gloom)
        };
        let glooms = parts.level_data.room_nodes.iter().map(gloom).chain([Color::WHITE]);
        let mut places = Vec::from_iter(glooms.zip(lighting::columns(parts.level_data)).enumerate().map(
            |(index, (gloom, column))| {
                let is_outdoor = parts.level_data.level.rooms.get(index).is_none_or(|room| room.is_outdoor);
                Place { gloom, column, is_outdoor, ..Place::default() }
            },
        ));
        let place_of = |node: &Node| place_of_node(node, graph, parts.level_data);
        let mut in_branches = HashSet::new();
        for (root, place) in decor::branches(graph, &place_of) {
            places[place].branches.push(Branch::new(root));
            in_branches.extend(graph.traverse_handle_iter(root));
        }
        for (handle, node) in graph.pair_iter() {
            if !node.visibility() || has_ancestor(graph, handle, is_shown_elsewhere) {
                continue;
            }
            let place = &mut places[place_of(node)];
            if node.is_mesh() && node.render_mask.0 != 0 && lighting::era_of(node, graph) == Seen::InThePast {
                place.past.push(handle);
            } else if let Some(light) = node.component_ref::<BaseLight>() {
                let kind = node.try_get_script::<Lamp>().map(|lamp| *lamp.kind);
                place.lights.push(Light {
                    node: handle,
                    kind,
                    colour: light.color(),
                    intensity: light.intensity(),
                });
            } else if node.cast::<Mesh>().is_some()
                && node.render_mask.0 != 0
                && !in_branches.contains(&handle)
            {
                place.meshes.push(handle);
            }
        }
        Self {
            places,
            table: LightTable::find(graph),
            skies: story_reader::chapters(graph).iter().map(|chapter| *chapter.1.skylight).collect(),
            until_lightning: SECONDS_BETWEEN_LIGHTNING / 3.0,
            since_lightning: f32::INFINITY,
            dice: Dice::new(0),
        }
    }

    /// `frame` is the share of the screen that the viewfinder takes.
    pub fn show(
        &mut self,
        draw: &mut DrawContext,
        exposure: &[f32],
        frame: Vec2,
        soundtrack: &Soundtrack,
    ) -> GameResult {
        let (lightning, mansion) = (self.lightning(draw, soundtrack), draw.mansion);
        let has_outdoors = mansion.level.rooms.iter().any(|room| room.is_outdoor);
        let sky = (mansion.story.chapter as usize)
            .checked_sub(1)
            .and_then(|chapter| self.skies.get(chapter))
            .unwrap_or(&NIGHT_SKY);
        for (index, place) in self.places.iter_mut().enumerate() {
            // A gallery is as light or as dark as its hall.
            let room = usize::from(place.column);
            approach(&mut place.lit, f32::from(mansion.cleared.get(room) == Some(&true)), 1.6, draw.frame.dt);
            let is_dark = mansion.happened.darkness.get(room).is_some_and(|&seconds| seconds > 0.0);
            approach(&mut place.dark, f32::from(is_dark), 5.0, draw.frame.dt);
            let seconds = draw.seconds + room as f32;
            let flicker = (seconds * 9.0).sin() * (seconds * 2.3).sin() * 0.5 + (seconds * 5.1).sin() * 0.5;
            let light = place.light(linear(*sky), flicker, lightning);
            if room == index {
                self.table.set_room(place.column, &light);
            }
            // In a house with no outdoors, scenery outside every room may still be seen through a designer's own window.
            let exposure = if index < mansion.cleared.len() || has_outdoors { exposure[index] } else { 1.0 };
            place.set_in_sight(exposure > 0.0, draw.graph);
            for &mesh in &place.past {
                draw.graph
                    .try_get_mut(mesh)
                    .into_iter()
                    .for_each(|mesh| set_shown(mesh, exposure > 0.0 && draw.memory > 0.0));
            }
            place
                .lights
                .iter()
                .filter(|_| exposure > 0.0)
                .try_for_each(|own| own.shine(&light, lightning, exposure, draw))?;
        }
        self.table.present(frame, draw.memory, draw.seconds % 600.0);
        if !draw.is_exposing {
            draw_dust(draw);
        }
        Ok(())
    }

    /// Advances the lightning and returns its brightness, which falls from 1 to 0 after a strike.
    fn lightning(&mut self, draw: &mut DrawContext, soundtrack: &Soundtrack) -> f32 {
        self.until_lightning -= draw.frame.dt;
        self.since_lightning += draw.frame.dt;
        if self.until_lightning < 0.0 && draw.frame.viewpoint.is_none() {
            self.until_lightning = self.dice.around(SECONDS_BETWEEN_LIGHTNING);
            if draw.accessibility.may_flash() {
                self.since_lightning = 0.0;
            }
            soundtrack.cue(Cue::Thunder, None, draw);
        }
        1.0 - ease_out(self.since_lightning / 0.9)
    }
}

/// Motes drift through the world and wrap around the eye, so a handful fills the whole house.
fn draw_dust(draw: &mut DrawContext) {
    let mut dice = Dice::new(0);
    for _ in 0..DUST_MOTES {
        let start = Vector3::from_fn(|_, _| dice.between(0.0, DUST_BOX));
        let drift = Vector3::from_fn(|_, _| dice.between(-0.07, 0.07));
        let offset = (start + drift * draw.seconds - draw.vantage.eye)
            .map(|metres| metres.rem_euclid(DUST_BOX) - DUST_BOX / 2.0);
        let strength = (1.0 - offset.norm() / (DUST_BOX / 2.0)).min(offset.norm() - 0.5) * 0.5;
        draw.glow.billboard(Mark::Blob, draw.vantage.eye + offset, 0.016, DUST_COLOUR, strength);
    }
}

//! The rooms: merged for drawing, hidden when out of sight, and lit by how haunted they are.

use super::{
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
        scripts::{ArcadeMachine, Door, Furniture, Ghost, Key, Lamp, LampKind, Photographer, Room},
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
const DUST_MOTES: u32 = 110;
/// Metres across the box of dust that follows the eye.
const DUST_BOX: f32 = 7.0;
const DUST_COLOUR: Color = Color::opaque(0xff, 0xe9, 0xc8);
const SECONDS_BETWEEN_LIGHTNING: f32 = 32.0;

/// Merges each room's still meshes into one.
pub fn merge_scenery(graph: &mut Graph) {
    graph.update_hierarchical_data();
    decor::mark_moving(graph);
    let data = LevelData::of_furnishing(graph);
    let mut places = vec![Vec::new(); data.level.rooms.len() + 1];
    for (handle, node) in graph.pair_iter() {
        let is_plain = node
            .cast::<Mesh>()
            .is_some_and(|mesh| mesh.render_path() == RenderPath::Deferred && mesh.cast_shadows());
        if is_plain
            && node.global_visibility()
            && node.is_globally_enabled()
            && !has_ancestor(graph, handle, |node| moves(node, graph))
        {
            places[place_of_node(node, graph, &data)].push(handle);
        }
    }
    for (place, meshes) in places.iter().enumerate().filter(|(_, meshes)| !meshes.is_empty()) {
        batching::merge(graph, &format!("{MERGED}{place}"), meshes);
    }
}

fn moves(node: &Node, graph: &Graph) -> bool {
    is_shown_elsewhere(node)
        || node.has_script::<Furniture>()
        || node.has_script::<ArcadeMachine>()
        || node.cast::<RigidBody>().is_some_and(|body| body.body_type() != RigidBodyType::Static)
        || node.children().iter().any(|&child| {
            graph[child].cast::<AnimationPlayer>().is_some_and(|player| player.animations().alive_count() > 0)
        })
}

fn is_shown_elsewhere(node: &Node) -> bool {
    decor::is_moving(node)
        || node.has_script::<Door>()
        || node.has_script::<Key>()
        || node.has_script::<Photographer>()
        || node.has_script::<Ghost>()
}

fn has_ancestor(graph: &Graph, from: Handle<Node>, mut wanted: impl FnMut(&Node) -> bool) -> bool {
    graph.find_up(from, &mut wanted).is_some()
}

/// The room that a mesh or a light is drawn with, or the index after the last room for the outside of the house.
fn place_of_node(node: &Node, graph: &Graph, data: &LevelData) -> usize {
    let own = node.name().strip_prefix(MERGED).and_then(|place| place.parse().ok());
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
    is_out_of_sight: bool,
    lights: Vec<Light>,
    gloom: Color,
    /// How far an event has put its lights out, from 0 to 1.
    dark: f32,
    /// How lit the place is, from 0 while haunted to 1 once cleared.
    lit: f32,
}

impl Place {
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
        let mut places: Vec<Place> = glooms.map(|gloom| Place { gloom, ..Place::default() }).collect();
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
            if let Some(light) = node.component_ref::<BaseLight>() {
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
            until_lightning: SECONDS_BETWEEN_LIGHTNING / 3.0,
            since_lightning: f32::INFINITY,
            dice: Dice::new(0),
        }
    }

    pub fn show(&mut self, draw: &mut DrawContext, exposure: &[f32], soundtrack: &Soundtrack) -> GameResult {
        let lightning = self.lightning(draw, soundtrack);
        let has_outdoors = draw.mansion.level.rooms.iter().any(|room| room.is_outdoor);
        for (index, place) in self.places.iter_mut().enumerate() {
            let cleared = draw.mansion.cleared.get(index);
            approach(&mut place.lit, f32::from(cleared != Some(&false)), 2.5, draw.frame.dt);
            let is_dark = draw.mansion.happened.darkness.get(index).is_some_and(|&seconds| seconds > 0.0);
            approach(&mut place.dark, f32::from(is_dark), 5.0, draw.frame.dt);
            // In a house with no outdoors, scenery outside every room may still be seen through a designer's own window.
            let exposure = if cleared.is_some() || has_outdoors { exposure[index] } else { 1.0 };
            place.set_in_sight(exposure > 0.0, draw.graph);
            for light in place.lights.iter().filter(|_| exposure > 0.0) {
                let node = draw.graph.try_get_mut(light.node)?;
                let position = node.global_position();
                let Some(base) = node.component_mut::<BaseLight>() else { continue };
                let seconds = draw.seconds + light.node.index() as f32;
                let shine =
                    |kind: LampKind| kind.shine(light.colour, place.gloom, place.lit, seconds, lightning);
                let (colour, share) = light.kind.map_or((light.colour, 1.0), shine);
                let share = share * if light.kind == Some(LampKind::Moon) { 1.0 } else { 1.0 - place.dark };
                base.set_color(colour);
                // Lamps cast no shadows, so the next room's light fades in with its door, or it would pop.
                base.set_intensity(light.intensity * share * exposure);
                if light.kind == Some(LampKind::Moon) {
                    let (beam, across) = (-node.up_vector() * 2.1, node.side_vector() * 0.55);
                    draw.glow.quad(
                        Mark::Blob,
                        position + beam * 0.75,
                        [across * 1.5, beam],
                        colour,
                        0.035 * share * exposure,
                    );
                }
            }
        }
        draw_dust(draw);
        Ok(())
    }

    /// How far the lights of a room are out, from 0 to 1.
    pub fn darkness(&self, room: Option<usize>) -> f32 {
        room.map_or(0.0, |room| self.places[room].dark)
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
        let offset = (start + drift * draw.seconds - draw.lens.eye)
            .map(|metres| metres.rem_euclid(DUST_BOX) - DUST_BOX / 2.0);
        let strength = (1.0 - offset.norm() / (DUST_BOX / 2.0)).min(offset.norm() - 0.5) * 0.5;
        draw.glow.billboard(Mark::Blob, draw.lens.eye + offset, 0.016, DUST_COLOUR, strength);
    }
}

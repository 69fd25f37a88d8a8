//! The things that a level's events show, hide, move and animate, and the sounds that events play.

use super::{
    lighting::{materials_under, Seen},
    puppet::Puppet,
    scenery::set_shown,
    DrawContext, LevelParts,
};
use crate::{
    fx::Branch,
    game_api::prelude::*,
    games::mansion::{
        decor,
        scripts::{Actor, Era, EventAction, Furniture, Lamp, LevelEvent, Note, Resident},
    },
};
use fyrox::{material::MaterialResource, scene::animation::AnimationPlayer};
use rules::{
    ground::forward,
    mansion::{Disturbance, Event, Lens, Verb},
};

const SHAKE_SECONDS: f32 = 1.2;
/// A thing that is this many metres off the floor hangs. It is knocked crooked by so many radians, for so long.
const HUNG_ABOVE: f32 = 1.0;
const CROOKED: f32 = 0.22;
const CROOKED_SECONDS: f32 = 7.0;
const GLINT: Burst =
    Burst { mark: Mark::Star, count: 1, speed: 0.2, radius: 0.09, seconds: 0.6, lift: 0.1, strength: 0.9 };
const PUFF: Burst =
    Burst { mark: Mark::Wisp, count: 14, speed: 1.4, radius: 0.3, seconds: 1.0, lift: 0.4, strength: 0.2 };

pub struct ThingView {
    node: Handle<Node>,
    pub title: String,
    pub note: Option<String>,
    /// Its place relative to the root, if events move or animate it.
    rest: Option<Vec3>,
    rotation: UnitQuaternion<f32>,
    since_shaken: f32,
    /// The materials of a thing that can be brought back from the past, and whether they are set for the present.
    materials: Vec<MaterialResource>,
    is_back: Option<bool>,
    was_there: bool,
    /// The offset at which its room was last worked out, and that room.
    room: Option<(Vec3, Option<usize>)>,
    /// Takes it out of the graph while it is not seen, unless another part of the view has it too.
    branch: Option<Branch>,
    pub actor: Option<Actor>,
    puppet: Option<Puppet>,
}

/// A resident, as they are named and heard.
pub struct Speaker {
    pub script: Resident,
    pub node: Handle<Node>,
    pub portrait: Option<TextureResource>,
    /// The part of their prop that tips, if it has one.
    pub plank: Handle<Node>,
}

pub struct Things {
    pub residents: Vec<Speaker>,
    /// The goal of each event, and its hints.
    pub goals: Vec<String>,
    pub hints: Vec<Vec<String>>,
    pub all: Vec<ThingView>,
    /// Each event's actions as the designer filled them in, with the place of each one's target.
    actions: Vec<Vec<(EventAction, Option<Vec3>)>>,
}

impl Things {
    pub fn find(graph: &mut Graph, parts: &LevelParts) -> Self {
        let actions = parts.level_data.event_nodes.iter().map(|&node| {
            let actions = graph
                .try_get_script_of::<LevelEvent>(node)
                .into_iter()
                .flat_map(|event| event.actions.iter());
            actions
                .map(|action| {
                    (
                        action.clone(),
                        graph.try_get_node(action.target).ok().map(|target| target.global_position()),
                    )
                })
                .collect()
        });
        let actions = actions.collect();
        let residents = parts.level_data.resident_nodes.iter().map(|&node| {
            let script = graph.try_get_script_of::<Resident>(node).cloned().unwrap_or_default();
            let ghost = script
                .ghost
                .as_ref()
                .and_then(crate::scripts::of_prefab::<crate::games::mansion::scripts::Ghost>);
            // The prop itself may have been given the part's name.
            let mut parts = graph.try_get_node(*script.prop).into_iter().flat_map(|prop| prop.children());
            let plank = parts
                .find_map(|&part| graph.find_by_name(part, "Plank"))
                .map_or(Handle::NONE, |found| found.0);
            Speaker { plank, portrait: ghost.and_then(|ghost| ghost.portrait.take()), script, node }
        });
        let residents = residents.collect();
        let events = parts
            .level_data
            .event_nodes
            .iter()
            .map(|&node| graph.try_get_script_of::<LevelEvent>(node).cloned().unwrap_or_default());
        let (goals, hints) = events.map(|event| (event.goal.take(), event.hints.take())).unzip();
        let all =
            parts.level_data.thing_nodes.iter().zip(&parts.level_data.level.things).map(|(&node, thing)| {
                let rest = (decor::is_moving(&graph[node]) && thing.resident.is_none()).then(|| {
                    crate::engine_fixes::link_in_place(node, graph.get_root(), graph);
                    **graph[node].local_transform().position()
                });
                // The editor numbers the copies of a piece, which means nothing to a player.
                let name = graph[node].name();
                let name = if graph[node].has_script::<Note>() {
                    name.trim_end_matches(char::is_numeric).trim_end()
                } else {
                    name
                };
                let title =
                    graph[node].try_get_script::<Furniture>().map_or(name, |piece| &piece.title).to_owned();
                let note = graph[node].try_get_script::<Note>().map(|note| (*note.text).clone());
                let materials = materials_under(node, graph)
                    .filter(|_| thing.is_past && rest.is_some())
                    .cloned()
                    .collect();
                let is_plain = graph.traverse_iter(node).all(|(_, part)| {
                    part.script_count()
                        == usize::from(part.has_script::<Era>() || part.has_script::<Lamp>())
                            + usize::from(part.has_script::<Actor>())
                        && !part.is_collider()
                        && !part.is_rigid_body()
                });
                let rotation = **graph[node].local_transform().rotation();
                ThingView {
                    node,
                    title,
                    note,
                    rest,
                    rotation,
                    since_shaken: f32::INFINITY,
                    materials,
                    is_back: None,
                    was_there: true,
                    room: None,
                    actor: graph[node].try_get_script::<Actor>().cloned(),
                    puppet: thing
                        .is_actor
                        .then(|| Puppet::find(node, thing.heights[1] - thing.heights[0], graph)),
                    branch: rest.filter(|_| is_plain).map(|_| Branch::new(node)),
                }
            });
        Self { all: all.collect(), actions, residents, goals, hints }
    }

    /// The name, the picture and the voice of the resident or the actor whose node this is.
    pub fn speaker(&self, node: Handle<Node>) -> Option<Actor> {
        let resident = self.residents.iter().find(|resident| resident.node == node).map(|resident| Actor {
            name: resident.script.name.clone(),
            portrait: resident.portrait.clone().into(),
            voice: resident.script.voice.clone(),
        });
        resident.or_else(|| self.actor(node).cloned())
    }

    /// The actor whose node this is.
    pub fn actor(&self, node: Handle<Node>) -> Option<&Actor> {
        self.all.iter().find(|thing| thing.node == node)?.actor.as_ref()
    }

    pub fn action(&self, event: usize, action: usize) -> Option<&EventAction> {
        Some(&self.actions.get(event)?.get(action)?.0)
    }

    pub fn show(&mut self, draw: &mut DrawContext, exposure: &[f32]) {
        for event in draw.events {
            let &Event::Acted { event, action } = event else { continue };
            let (action, place) = &self.actions[event][action];
            let thing = self.all.iter().position(|thing| thing.node == action.target);
            match (action.verb, thing) {
                (Verb::Say, Some(thing)) if let Some(puppet) = &mut self.all[thing].puppet => {
                    puppet.spoke_at = draw.seconds;
                    draw.mixer.play(action.sound.as_ref(), Some(draw.mansion.middle_of(thing)))
                }
                (Verb::Sound, Some(thing)) => {
                    draw.mixer.play(action.sound.as_ref(), Some(draw.mansion.middle_of(thing)))
                }
                (Verb::Enter, Some(thing))
                    if draw.memory > 0.0 && draw.mansion.level.things[thing].is_actor =>
                {
                    draw.sparks.burst(PUFF, draw.mansion.middle_of(thing), style::GOLD)
                }
                (Verb::Sound | Verb::Say, _) => draw.mixer.play(action.sound.as_ref(), *place),
                (Verb::Show, Some(thing)) if draw.mansion.level.things[thing].is_past => {
                    let size = draw.mansion.level.things[thing].footprint.half_size.norm();
                    draw.sparks.burst(
                        Burst { count: 70, speed: 1.5 + size * 1.5, seconds: 1.6, lift: 0.8, ..GLINT },
                        draw.mansion.middle_of(thing),
                        style::GOLD,
                    )
                }
                (Verb::Show | Verb::Hide, Some(thing)) => {
                    draw.sparks.burst(PUFF, draw.mansion.middle_of(thing), style::MINT)
                }
                (Verb::Animate, Some(thing)) if !play_animations(action.target, draw.graph) => {
                    self.all[thing].since_shaken = 0.0
                }
                _ => {}
            }
        }
        let mansion = draw.mansion;
        let wanted = Vec::from_iter(
            mansion
                .wanted_in_a_photograph()
                .filter(|&(_, lens)| lens != Lens::Memory || draw.memory > 0.0)
                .map(|wanted| wanted.0),
        );
        let grips = Vec::from_iter(
            mansion
                .actors_on_stage()
                .filter_map(|actor| Some((actor, self.all[actor].puppet.as_ref()?.grip(draw.graph)?))),
        );
        for (index, (view, thing)) in self.all.iter_mut().zip(&mansion.level.things).enumerate() {
            let state = &mansion.happened.things[index];
            if let Some(room) = mansion.player.room.filter(|room| {
                (state.is_shown || mansion.is_a_memory(index)) && mansion.rooms_of(index).contains(room)
            }) {
                // Without the lens, an actor is a shimmer in the air.
                let shimmer =
                    f32::from(thing.is_actor && draw.memory == 0.0 && mansion.camera.has(Lens::Memory));
                draw.sparks.trickle(
                    Burst { speed: 0.7, lift: 0.5, seconds: 0.9, ..GLINT },
                    mansion.middle_of(index),
                    style::GOLD,
                    24.0 * shimmer,
                    draw.frame.dt,
                );
                // Gold asks to be examined, as on furniture, and mint to be photographed.
                let place = mansion.thing_in(index, room).footprint;
                let front = raised(
                    place.spot(Vec2::y() * (place.half_size.y + 0.1)),
                    mansion.middle_of(index).y.max(thing.heights[0] + 0.9),
                );
                for (is_due, colour) in [
                    (mansion.is_examinable(index), style::GOLD),
                    (wanted.contains(&index) && !thing.is_actor, style::MINT),
                ] {
                    draw.sparks.trickle(GLINT, front, colour, 2.0 * f32::from(is_due), draw.frame.dt);
                }
            }
            let Some(rest) = view.rest else { continue };
            let is_there = state.is_shown || (draw.memory > 0.0 && mansion.is_a_memory(index));
            // Most of a story's things are away, and need nothing done.
            if !std::mem::replace(&mut view.was_there, is_there) && !is_there && state.acting.is_none() {
                continue;
            }
            view.room.take_if(|(offset, _)| *offset != state.offset);
            let room = view
                .room
                .get_or_insert_with(|| (state.offset, mansion.level.room_at(mansion.middle_of(index))))
                .1;
            let is_seen = is_there && room.is_none_or(|room| exposure[room] > 0.0);
            view.puppet
                .iter_mut()
                .for_each(|puppet| puppet.follow(mansion.gesture_of(index), is_seen, draw.seconds));
            view.branch.iter_mut().for_each(|branch| branch.set_present(is_seen, draw.graph));
            let Ok(node) = draw.graph.try_get_node_mut(view.node) else { continue };
            if matches!(state.disturbance, Some((Disturbance::Creep, _))) && mansion.is_unwatched(index) {
                let (way, gait) =
                    ((draw.vantage.eye - mansion.middle_of(index)).xz(), state.offset.norm() * 9.0);
                node.set_rotation(UnitQuaternion::from_euler_angles(
                    0.1,
                    rules::ground::yaw_of(way),
                    0.12 * gait.sin(),
                ));
            }
            view.since_shaken += draw.frame.dt;
            let tremor = (draw.seconds * 34.0).sin() * (1.0 - view.since_shaken / SHAKE_SECONDS).max(0.0);
            let mut position = rest + state.offset + Vec3::new(tremor, tremor.abs(), 0.0) * 0.05;
            let is_hung = room
                .is_some_and(|room| thing.heights[0] > mansion.level.rooms[room].floor_height + HUNG_ABOVE);
            if is_hung && view.since_shaken.is_finite() {
                // It swings about its middle, and then hangs crooked for a while.
                let seconds = view.since_shaken;
                let swing = (seconds * 7.0).cos() * (-seconds * 1.5).exp();
                let roll = CROOKED * (1.0 - swing) * (CROOKED_SECONDS - seconds).clamp(0.0, 1.0);
                let axis =
                    fyrox::core::algebra::Unit::new_normalize(raised(forward(thing.footprint.yaw), 0.0));
                let (turn, middle) =
                    (UnitQuaternion::from_axis_angle(&axis, roll), thing.middle_at(Vec3::zeros()));
                position = middle + turn * (rest - middle) + state.offset;
                node.set_rotation(turn * view.rotation);
            }
            if let Some(acting) = state.acting.filter(|_| view.puppet.is_none()) {
                node.set_rotation_y(acting.yaw);
                let grip = grips.iter().find(|grip| Some(grip.0) == acting.holder);
                // An actor who has only just been seen has no hand yet where the rules have them.
                let grip = grip.map(|grip| grip.1 - Vec3::y() * (thing.heights[1] - thing.heights[0]) / 3.0);
                position = grip.filter(|grip| (grip - position).norm() < 2.0).unwrap_or(position);
            }
            if **node.local_transform().position() != position {
                node.set_position(position);
            }
            if view.is_back.replace(state.is_shown) != Some(state.is_shown) {
                let era = if state.is_shown { Seen::Always } else { Seen::InThePast };
                view.materials
                    .iter()
                    .for_each(|material| material.data_ref().set_property("era", era as u8 as f32));
            }
            set_shown(node, is_seen);
            view.puppet.iter_mut().filter(|_| is_seen).for_each(|puppet| puppet.pose(index, view.node, draw));
        }
    }
}

/// Starts the animations of a branch from their beginning. False if it has none.
fn play_animations(root: Handle<Node>, graph: &mut Graph) -> bool {
    if !graph.is_valid_handle(root) {
        return false;
    }
    let mut has_any = false;
    for part in Vec::from_iter(graph.traverse_handle_iter(root)) {
        for animation in graph[part]
            .cast_mut::<AnimationPlayer>()
            .into_iter()
            .flat_map(|player| player.animations_mut().iter_mut())
        {
            animation.set_enabled(true).rewind();
            has_any = true;
        }
    }
    has_any
}

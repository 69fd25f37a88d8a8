//! The things that a level's events show, hide, move and animate, and the sounds that events play.

use super::{scenery::set_shown, DrawContext, LevelParts};
use crate::{
    game_api::prelude::*,
    games::mansion::{
        decor,
        scripts::{EventAction, Furniture, LevelEvent, Note},
    },
};
use fyrox::scene::animation::AnimationPlayer;
use rules::mansion::{Event, Verb};

const SHAKE_SECONDS: f32 = 1.2;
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
    since_shaken: f32,
}

pub struct Things {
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
        let all = parts.level_data.thing_nodes.iter().map(|&node| {
            let rest = decor::is_moving(&graph[node]).then(|| {
                graph.link_nodes_keep_global_transform(node, graph.get_root());
                **graph[node].local_transform().position()
            });
            let title = graph[node]
                .try_get_script::<Furniture>()
                .map_or(graph[node].name(), |piece| &piece.title)
                .to_owned();
            let note = graph[node].try_get_script::<Note>().map(|note| (*note.text).clone());
            ThingView { node, title, note, rest, since_shaken: f32::INFINITY }
        });
        Self { all: all.collect(), actions }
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
                (Verb::Sound, _) => draw.mixer.play(action.sound.as_ref(), *place),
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
        let wanted = Vec::from_iter(mansion.wanted_in_a_photograph());
        for (index, (view, thing)) in self.all.iter_mut().zip(&mansion.level.things).enumerate() {
            let state = &mansion.happened.things[index];
            if let Some(room) = mansion.player.room.filter(|room| thing.rooms.contains(room)) {
                // Gold asks to be examined, as on furniture, and mint to be photographed.
                let place = mansion.thing_in(index, room).footprint;
                let front = raised(
                    place.spot(Vec2::y() * (place.half_size.y + 0.1)),
                    mansion.middle_of(index).y.max(thing.heights[0] + 0.9),
                );
                for (is_due, colour) in
                    [(mansion.is_examinable(index), style::GOLD), (wanted.contains(&index), style::MINT)]
                {
                    draw.sparks.trickle(GLINT, front, colour, 2.0 * f32::from(is_due), draw.frame.dt);
                }
            }
            let Some((rest, node)) = view.rest.zip(draw.graph.try_get_node_mut(view.node).ok()) else {
                continue;
            };
            view.since_shaken += draw.frame.dt;
            let tremor = (draw.seconds * 34.0).sin() * (1.0 - view.since_shaken / SHAKE_SECONDS).max(0.0);
            let position = rest + state.offset + Vec3::new(tremor, tremor.abs(), 0.0) * 0.05;
            if **node.local_transform().position() != position {
                node.set_position(position);
            }
            let room = mansion.level.room_at(mansion.middle_of(index));
            set_shown(node, state.is_shown && room.is_none_or(|room| exposure[room] > 0.0));
        }
    }
}

/// Starts the animations of a branch from their beginning. False if it has none.
fn play_animations(root: Handle<Node>, graph: &mut Graph) -> bool {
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

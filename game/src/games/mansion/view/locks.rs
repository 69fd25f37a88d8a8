//! Keys that fall and hover, and the chains on locked doors.

use super::{scenery::set_shown, DrawContext, LevelParts};
use crate::{
    fx::{easing::spring, Branch},
    game_api::prelude::*,
};
use fyrox::resource::model::{Model, ModelResourceExtension};
use rules::mansion::{Action, Event, KeyState, KEY_REACH};

/// Metres above the floor at which a key hovers, and from which it falls.
const KEY_HEIGHTS: [f32; 2] = [1.5, 3.6];
const KEY_SIZE: f32 = 1.7;
const FALL_SECONDS: f32 = 0.6;
const RATTLE_SECONDS: f32 = 0.6;
const GLITTER: Burst =
    Burst { mark: Mark::Star, count: 1, speed: 0.8, radius: 0.07, seconds: 0.9, lift: 0.8, strength: 1.0 };
const SHOWER: Burst = Burst { count: 40, speed: 3.5, lift: -5.0, ..GLITTER };

struct Padlock {
    passage: usize,
    node: Handle<Node>,
    since_rattled: f32,
    since_opened: f32,
}

pub struct Locks {
    /// Each key's model, and the seconds since it dropped.
    keys: Vec<(Branch, f32)>,
    padlocks: Vec<Padlock>,
}

impl Locks {
    pub fn hang(
        scene: &mut Scene,
        parts: &LevelParts,
        shut: &[usize],
        assets: &Assets,
    ) -> Result<Self, BadInput> {
        let mut padlocks = Vec::new();
        let level = &parts.level_data.level;
        let is_lockable = |&door: &usize| {
            shut.contains(&door) || level.actions().any(|action| *action == Action::Lock(door))
        };
        for passage in (0..parts.level_data.door_nodes.len())
            .filter(is_lockable)
            .filter(|&door| !level.passages[door].is_secret)
        {
            let node = assets.load::<Model>("data/prefabs/house/padlock.rgs")?.instantiate(scene);
            super::lighting::light_evenly(node, &mut scene.graph);
            scene.graph.link_nodes(node, parts.level_data.door_nodes[passage]);
            padlocks.push(Padlock {
                passage,
                node,
                since_rattled: f32::INFINITY,
                since_opened: if shut.contains(&passage) { 0.0 } else { FALL_SECONDS },
            });
        }
        let root = scene.graph.get_root();
        parts.level_data.key_nodes.iter().for_each(|&key| scene.graph.link_nodes(key, root));
        Ok(Self {
            keys: parts.level_data.key_nodes.iter().map(|&key| (Branch::new(key), 0.0)).collect(),
            padlocks,
        })
    }

    pub fn show(&mut self, draw: &mut DrawContext) {
        let (level, dt) = (&draw.mansion.level, draw.frame.dt);
        for event in draw.events {
            match *event {
                Event::KeyTaken { key } => draw.sparks.burst(
                    SHOWER,
                    raised(level.keys[key].spot, draw.vantage.eye.y - 0.4),
                    style::GOLD,
                ),
                Event::Unlocked { passage } => draw.sparks.burst(
                    SHOWER,
                    raised(level.passages[passage].middle, draw.vantage.eye.y),
                    style::GOLD,
                ),
                Event::Barred { passage } | Event::Locked { passage } => self
                    .padlocks
                    .iter_mut()
                    .filter(|lock| lock.passage == passage)
                    .for_each(|lock| lock.since_rattled = 0.0),
                _ => {}
            }
        }
        for ((branch, seconds), (key, &state)) in
            self.keys.iter_mut().zip(level.keys.iter().zip(&draw.mansion.locks.keys))
        {
            let Some(model) = branch.staged(state == KeyState::Dropped, draw.graph) else { continue };
            set_shown(model, true);
            *seconds += dt;
            let ([low, high], floor) = (KEY_HEIGHTS, level.rooms[key.room].floor_height);
            let position = raised(
                key.spot,
                floor + high + (low - high) * spring(*seconds * 0.6) + (draw.seconds * 2.2).sin() * 0.07,
            );
            model.set_position(position);
            model.set_rotation_y(draw.seconds * 2.4);
            model.set_uniform_scale(KEY_SIZE);
            draw.glow.billboard(Mark::Blob, position, 0.7, style::GOLD, 0.3);
            draw.glow.spot(
                Mark::Ring(0.0),
                raised(key.spot, floor + 0.05),
                KEY_REACH * 0.7,
                style::GOLD,
                0.6,
            );
            draw.sparks.trickle(GLITTER, position, style::GOLD, 14.0, dt);
        }
        for lock in &mut self.padlocks {
            lock.since_rattled += dt;
            lock.since_opened =
                if draw.mansion.locks.shut.contains(&lock.passage) { 0.0 } else { lock.since_opened + dt };
            // The padlock is out of the graph whenever its door is.
            let Ok(node) = draw.graph.try_get_mut(lock.node) else { continue };
            let fall = lock.since_opened / FALL_SECONDS;
            set_shown(node, fall < 1.0 && draw.frame.viewpoint.is_none());
            let tremor =
                (1.0 - ease_out(lock.since_rattled / RATTLE_SECONDS)) * (draw.seconds * 40.0).sin() * 0.03;
            if fall < 1.0 && (fall > 0.0 || lock.since_rattled < 2.0 * RATTLE_SECONDS) {
                node.set_position(Vector3::new(tremor, -2.6 * fall * fall, 0.0));
            }
        }
    }
}

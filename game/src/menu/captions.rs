//! Captions for the sounds that tell the player something, each with the direction that it came from.

use crate::{audio::Mixer, fx::easing::come_and_go, game_api::prelude::*};
use fyrox::scene::sound::listener::Listener;
use rules::ground::{seen_from, yaw_of};
use std::f32::consts::FRAC_PI_2;

pub(super) const MOST_CAPTIONS: usize = 3;
const SECONDS: f32 = 2.8;
/// The words for the directions, clockwise from straight ahead.
const SIDES: [&str; 4] = ["ahead", "right", "behind", "left"];
/// A sound from this many metres higher or lower is on another storey.
const STOREY: f32 = 2.5;

struct Caption {
    /// The text key of the sound's name, which is `caption.` and that of its file.
    key: String,
    at: Option<Vec3>,
    age: f32,
}

pub struct Captions {
    assets: Assets,
    shown: Vec<Caption>,
}

impl Captions {
    pub fn new(assets: &Assets) -> Self {
        Self { assets: assets.clone(), shown: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.shown.clear();
    }

    /// Notes the sounds that are about to start. Only those that the text table has words for get a caption.
    pub fn listen(&mut self, mixer: &Mixer, strings: &Strings, dt: f32) {
        self.shown.retain_mut(|caption| {
            caption.age += dt;
            caption.age < SECONDS
        });
        for (sound, at) in mixer.queued() {
            let file = self.assets.manager.resource_path(sound).unwrap_or_default();
            let key = format!("caption.{}", file.file_stem().unwrap_or_default().display());
            if let Some(repeated) = self.shown.iter_mut().find(|caption| caption.key == key) {
                (repeated.at, repeated.age) = (at, repeated.age.min(0.5));
            } else if strings.find(&key).is_some() {
                self.shown.drain(..self.shown.len().saturating_sub(MOST_CAPTIONS - 1));
                self.shown.push(Caption { key, at, age: 0.0 });
            }
        }
    }

    /// The directions follow the listener as the player turns.
    pub fn show(&self, overlay: Widget, graph: &Graph, strings: &Strings) {
        let is_placed = self.shown.iter().any(|caption| caption.at.is_some());
        let ear =
            is_placed.then(|| graph.linear_iter().find(|node| node.cast::<Listener>().is_some())).flatten();
        for (row, caption) in overlay.child("Captions").filled_with(&self.shown) {
            let source = caption.at.zip(ear).map(|(at, ear)| {
                let offset = at - ear.global_position();
                let way = seen_from(yaw_of(ear.look_vector().xz()), offset.xz());
                let turn = way.x.atan2(way.y);
                let side = SIDES[((turn / FRAC_PI_2).round() as i32).rem_euclid(4) as usize];
                (
                    turn,
                    if offset.y > STOREY {
                        "above"
                    } else if offset.y < -STOREY {
                        "below"
                    } else {
                        side
                    },
                )
            });
            let words = strings.get(&caption.key);
            row.fade(come_and_go(caption.age + 0.2, SECONDS + 0.2)).child("CaptionText").text(
                &match source {
                    Some((_, side)) => strings.fill(&format!("caption.from.{side}"), words),
                    None => words.into(),
                },
            );
            row.child("Arrow").show(source.is_some()).pose(
                Vec2::zeros(),
                1.0,
                source.map_or(0.0, |source| source.0 - FRAC_PI_2),
            );
        }
    }
}

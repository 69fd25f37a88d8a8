//! The pearls in flight, and the shells that crabs drop.

use super::{DrawContext, BUBBLES, MARK_HEIGHT, PEARL, STARS};
use crate::{
    fx::{easing::spring, Crowd, Pose},
    game_api::prelude::*,
    games::shell_shot::level_reader::Prefabs,
};
use rules::{
    seconds_in,
    shell_shot::{Event, ShellShot},
};

const FLYING_HEIGHT: f32 = 0.5;
/// The radius that the pearl's prefab is modelled at.
const MODELLED_RADIUS: f32 = 0.25;
const TAIL_PUFFS: u32 = 12;
const BLINK_STEPS: u32 = 24;

pub struct Treasure {
    pearls: Crowd,
    shells: Crowd,
}

impl Treasure {
    pub fn new(cast: &Prefabs, graph: &mut Graph, assets: &Assets) -> Result<Self, BadInput> {
        Ok(Self {
            pearls: Crowd::new(&cast.pearl, graph, assets)?,
            shells: Crowd::new(&cast.shell, graph, assets)?,
        })
    }

    pub fn show(&mut self, game: &ShellShot, draw: &mut DrawContext) -> GameResult {
        for event in draw.events {
            match *event {
                Event::PearlBroke { at } => draw.sparks.burst(
                    Burst { mark: Mark::Dot, radius: 0.1, lift: -9.0, ..STARS },
                    raised(at, FLYING_HEIGHT),
                    PEARL,
                ),
                Event::Collected { at, .. } => {
                    draw.sparks.burst(Burst { count: 16, lift: 6.0, ..STARS }, raised(at, 0.5), style::MINT)
                }
                _ => {}
            }
        }
        let moons = rules::together::standing(&game.oysters).flat_map(|(player, _)| game.moons(player));
        for spot in moons.chain(game.mines.iter().map(|mine| mine.0)) {
            self.pearls.add(Pose {
                scale: Vector3::repeat(1.2),
                tint: style::MINT,
                glow: 0.9,
                ..Pose::at(raised(spot, FLYING_HEIGHT))
            });
            draw.glow.spot(Mark::Arc(1.0), raised(spot, MARK_HEIGHT), 0.55, style::MINT, 0.9);
        }
        for pearl in &game.pearls {
            let way = raised(pearl.heading, 0.0);
            let place =
                raised(pearl.position, FLYING_HEIGHT) - way * pearl.speed * STEP * (1.0 - draw.frame.blend);
            self.pearls.add(Pose {
                scale: Vector3::repeat(pearl.radius * 0.85 / MODELLED_RADIUS),
                glow: 0.95,
                ..Pose::at(place)
            });

            for puff in 1..=TAIL_PUFFS {
                let share = puff as f32 / TAIL_PUFFS as f32;
                draw.glow.billboard(
                    Mark::Cloud,
                    place - way * share * pearl.flown.min(3.2),
                    pearl.radius * (1.3 - share),
                    PEARL,
                    0.7 * (1.0 - share),
                );
            }
            draw.glow.billboard(Mark::Star, place, pearl.radius * 3.0, PEARL, 0.8);
            draw.sparks.trickle(Burst { count: 2, speed: 1.0, ..BUBBLES }, place, PEARL, 60.0, draw.frame.dt);
        }
        for shell in &game.drops {
            let (age, figures) = (seconds_in(shell.age), &game.tuning.drops);
            let left = 1.0 - age / (figures.stay_time + figures.blink_time);
            draw.glow.spot(Mark::Arc(left), raised(shell.position, MARK_HEIGHT), 1.0, style::MINT, 1.0);
            draw.glow.spot(Mark::Blob, raised(shell.position, MARK_HEIGHT), 1.6, style::MINT, 0.35);
            if !game.is_blinking(shell) || shell.age % BLINK_STEPS < BLINK_STEPS * 2 / 3 {
                let place = raised(shell.position, 1.1 + 0.15 * (draw.seconds * 3.0).sin());
                let rotation = UnitQuaternion::from_axis_angle(&Vector3::y_axis(), draw.seconds * 1.6);
                self.shells.add(Pose {
                    rotation,
                    scale: Vector3::repeat(spring(age + 0.08)),
                    glow: 0.1,
                    ..Pose::at(place)
                });
                draw.sparks.trickle(
                    Burst { count: 1, speed: 2.0, radius: 0.3, lift: 3.0, ..STARS },
                    place,
                    PEARL,
                    5.0,
                    draw.frame.dt,
                );
            }
        }
        self.pearls.present(draw.graph)?;
        self.shells.present(draw.graph)
    }
}

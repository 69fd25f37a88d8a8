//! Bubbles, blasts and sparks, and the marks of a boss's moves.

use super::{DrawContext, BUBBLES, DANGER, PEARL, SAND, SAND_CLOUD, STARS};
use crate::{arcade::telegraphs, game_api::prelude::*};
use rules::{
    boss::Act,
    shell_shot::{Bubble, Event, ShellShot},
};

const SPARK: Color = Color::opaque(0x70, 0xe0, 0xff);
const SECONDS: f32 = 0.4;

/// The blasts and sparks that are still fading, each with the share of its time that has passed.
#[derive(Default)]
pub struct Hazards(Vec<(Event, f32)>);

impl Hazards {
    pub fn show(&mut self, game: &ShellShot, draw: &mut DrawContext) {
        for event in draw.events {
            match *event {
                Event::Blast { at, radius } => {
                    draw.sparks.burst(
                        Burst { count: (5.0 * radius) as u32, speed: 3.0 * radius, ..SAND_CLOUD },
                        raised(at, 0.5),
                        SAND,
                    );
                    draw.sparks.burst(
                        Burst { count: 14, speed: 3.0 * radius, ..BUBBLES },
                        raised(at, 0.5),
                        PEARL,
                    );
                    draw.jolt(0.18 * radius);
                    self.0.push((event.clone(), 0.0));
                }
                Event::Spark { .. } => self.0.push((event.clone(), 0.0)),
                Event::Rebounded { at } | Event::Blocked { at } => {
                    draw.sparks.burst(STARS, raised(at, 0.7), PEARL)
                }
                Event::Boss(Act::Struck(mark)) => {
                    telegraphs::erupt([mark.from, mark.to], mark.radius, SAND, draw)
                }
                Event::Boss(Act::Roared) => draw.jolt(1.0),
                Event::DiveEnded | Event::Won => draw.sparks.burst(
                    Burst { count: 40, speed: 12.0, seconds: 1.2, lift: 4.0, ..STARS },
                    raised(rules::together::middle(game.oysters.iter().map(|oyster| oyster.position)), 0.8),
                    style::GOLD,
                ),
                _ => {}
            }
        }
        self.0.retain_mut(|(event, age)| {
            *age += draw.frame.dt / SECONDS;
            match *event {
                Event::Blast { at, radius } => draw.glow.spot(
                    Mark::Ring(ease_out(*age)),
                    raised(at, 0.4),
                    radius,
                    style::GOLD,
                    1.5 * (1.0 - *age),
                ),
                Event::Spark { from, to } => {
                    let kink = from.lerp(&to, 0.5)
                        + Vec2::new(from.y - to.y, to.x - from.x) * 0.15 * (*age * 25.0).sin();
                    for ends in [[from, kink], [kink, to]] {
                        for (width, colour) in [(0.14, SPARK), (0.05, Color::WHITE)] {
                            draw.glow.strip(
                                Mark::Solid,
                                ends.map(|end| raised(end, 0.8)),
                                width,
                                colour,
                                1.5 * (1.0 - *age),
                            );
                        }
                    }
                }
                _ => {}
            }
            *age < 1.0
        });
        let body = game.boss().map(|boss| (boss.position, game.tuning.crabs[boss.kind].radius));
        game.telegraphs().for_each(|telegraph| telegraphs::mark(telegraph, body, draw));
        game.bubbles.iter().for_each(|bubble| {
            telegraphs::shot(raised(bubble.position, 0.5), Bubble::RADIUS * 0.8, DANGER, draw)
        });
    }
}

//! Bolts with their trails, the frame that flares where they strike it, and the debug lines.

use super::{DrawContext, CYAN, GOLD, SPARKS};
use crate::{
    fx::{Crowd, Pose},
    game_api::prelude::*,
    games::ricochet::level_reader::Prefabs,
};
use rules::{
    ground::unit,
    ricochet::{Event, Ricochet, Surface},
    seconds_in,
};

const HEIGHT: f32 = 0.6;
/// Seconds of its flight that a bolt's trail shows.
const TRAIL_SECONDS: f32 = 0.24;
/// The frame is drawn at this fraction of its real size, so that it stays on screen.
const INSET: f32 = 0.975;
const MOST_TRACES: usize = 400;
/// The length in metres of the white and blue debug lines.
const LINE_LENGTH: f32 = 7.0;

enum Shape {
    /// A flash on the frame's edge. Its position is relative to the middle of the view, as the frame's is.
    Flare {
        at: Vec2,
        edge: usize,
    },
    Blast {
        at: Vec2,
        radius: f32,
    },
    Line([Vec2; 2], f32),
}

/// A short-lived effect that fades out.
struct Trace {
    shape: Shape,
    colour: Color,
    seconds: f32,
    age: f32,
}

pub struct Projectiles {
    /// The model and colour of each type of projectile, in the preset's order.
    looks: Vec<(Crowd, Color)>,
    traces: Vec<Trace>,
}

impl Projectiles {
    pub fn new(cast: &Prefabs, graph: &mut Graph, assets: &Assets) -> Result<Self, BadInput> {
        let looks = cast
            .projectiles
            .iter()
            .map(|(prefab, colour)| Ok((Crowd::new(prefab, graph, assets)?.without_shadows(graph), *colour)));
        Ok(Self { looks: looks.collect::<Result<_, BadInput>>()?, traces: Vec::with_capacity(MOST_TRACES) })
    }

    fn trace(&mut self, shape: Shape, colour: Color, seconds: f32) {
        if self.traces.len() < MOST_TRACES {
            self.traces.push(Trace { shape, colour, seconds, age: 0.0 });
        }
    }

    pub fn react(&mut self, event: &Event, game: &Ricochet, draw: &mut DrawContext) {
        match *event {
            Event::Recentred { by } => self.traces.iter_mut().for_each(|trace| match &mut trace.shape {
                Shape::Blast { at, .. } => *at += by,
                Shape::Line(ends, _) => *ends = ends.map(|end| end + by),
                Shape::Flare { .. } => {}
            }),
            Event::Arced { from, to, kind } => {
                self.trace(Shape::Line([from, to], 0.05), self.looks[kind].1, 0.2)
            }
            Event::Bounced { at, off, kind, mirror, taken, .. } => {
                let flare = |edge| Shape::Flare { at: at - game.middle(), edge };
                match off {
                    Surface::Edge(edge) => self.trace(flare(edge), self.looks[kind].1, 0.45),
                    Surface::Bat(edge) => self.trace(flare(edge), GOLD, 0.6),
                    Surface::Pillar => self.trace(Shape::Blast { at, radius: 0.7 }, self.looks[kind].1, 0.25),
                    Surface::Mirror => self.trace(Shape::Blast { at, radius: 1.1 }, GOLD, 0.3),
                }
                draw.sparks.burst(
                    Burst { count: 3, ..SPARKS },
                    raised(at + taken * 0.4, HEIGHT),
                    self.looks[kind].1,
                );
                if game.tuning.debug_lines {
                    // The blue line is thinner than the white, so that both show where they overlap.
                    self.trace(Shape::Line([at, at + mirror * LINE_LENGTH], 0.11), Color::WHITE, 1.2);
                    self.trace(
                        Shape::Line([at, at + taken * LINE_LENGTH], 0.07),
                        Color::opaque(0x20, 0x50, 0xff),
                        1.2,
                    );
                }
            }
            Event::Considered { from, to } => {
                self.trace(Shape::Line([from, to], 0.012), Color::opaque(0xc8, 0xc8, 0x00), 0.45)
            }
            Event::Struck { at, kind, .. } => {
                draw.sparks.burst(Burst { count: 2, ..SPARKS }, raised(at, 0.8), self.looks[kind].1)
            }
            Event::Burst { at, radius, kind } => {
                self.trace(Shape::Blast { at, radius }, self.looks[kind].1, 0.4);
                draw.sparks.burst(
                    Burst { count: 8, speed: 12.0, ..SPARKS },
                    raised(at, 0.8),
                    self.looks[kind].1,
                );
                draw.jolt(0.22);
            }
            _ => {}
        }
    }

    pub fn show(&mut self, game: &Ricochet, middle: Vec2, draw: &mut DrawContext) -> GameResult {
        // The more bolts there are, the fainter each is, or hundreds would hide the monsters.
        let brightness = draw.accessibility.dimming(game.projectiles.len() as f32 / 14.0);
        for bolt in game.projectiles.iter() {
            let (behind, (crowd, colour)) =
                ((bolt.speed * STEP * (1.0 - draw.frame.blend)).min(bolt.leg), &mut self.looks[bolt.kind]);
            let (head, way) =
                (raised(bolt.position - bolt.heading * behind, HEIGHT), raised(bolt.heading, 0.0));
            // In trials a bolt swells and turns gold as its bounces add to its damage.
            let growth = game
                .tuning
                .trials
                .as_ref()
                .map_or(0.0, |trials| (bolt.bounces as f32 / trials.most_bounces as f32).min(1.0));
            let (radius, colour) = (bolt.radius * (1.0 + 0.7 * growth), &colour.lerp(GOLD, 0.7 * growth));
            let is_armed = game.tuning.projectiles[bolt.kind].bounce_effect.is_armed(bolt);
            let strength = brightness
                * (seconds_in(bolt.steps_left) / 0.25).min(1.0)
                * if is_armed { 1.0 } else { 0.45 };
            let tail = head - way * (bolt.speed * TRAIL_SECONDS).min(bolt.leg - behind).min(7.0);
            draw.glow.strip(Mark::Streak, [head, tail], radius * 0.9, *colour, strength);
            draw.glow.spot(Mark::Blob, head, 0.35 + radius * 1.3, *colour, 0.7 * strength);
            let rotation = UnitQuaternion::face_towards(&way, &Vector3::y())
                * UnitQuaternion::from_euler_angles(1.57, 0.0, 0.0);
            crowd.add(Pose {
                rotation,
                scale: Vector3::repeat((radius * 8.0).min(5.0)),
                tint: colour.lerp(Color::WHITE, 0.6),
                glow: 1.0,
                ..Pose::at(head)
            });
        }
        let on_frame = |spot: Vec2| raised(middle + spot * INSET, 0.4);
        let ends = |edge: usize| [edge, (edge + 1) % 4].map(|corner| game.field.frame.corners[corner]);
        for edge in 0..4 {
            draw.glow.strip(Mark::Solid, ends(edge).map(on_frame), 0.035, CYAN, 0.4);
            draw.glow.strip(Mark::Solid, ends(edge).map(on_frame), 0.16, CYAN, 0.05);
        }
        self.traces.retain_mut(|Trace { shape, colour, seconds, age }| {
            *age += draw.frame.dt / *seconds;
            let (spread, left) = (ease_out(*age), 1.0 - *age);
            match *shape {
                Shape::Flare { at, edge } => {
                    let along = unit(ends(edge)[1] - ends(edge)[0]) * (1.5 + 4.0 * spread);
                    for side in [along, -along] {
                        draw.glow.strip(
                            Mark::Streak,
                            [at, at + side].map(on_frame),
                            0.42,
                            *colour,
                            left * brightness,
                        );
                    }
                    draw.glow.spot(Mark::Star, on_frame(at), 1.5 * left, *colour, left * brightness);
                }
                Shape::Blast { at, radius } => draw.glow.spot(
                    Mark::Ring(spread),
                    raised(at, HEIGHT),
                    radius * (0.6 + 0.4 * spread),
                    *colour,
                    left * brightness,
                ),
                Shape::Line(ends, half_width) => draw.glow.strip(
                    Mark::Bar(1.0),
                    ends.map(|end| raised(end, 2.0 * HEIGHT)),
                    half_width,
                    *colour,
                    3.0 * left,
                ),
            }
            *age < 1.0
        });
        self.looks.iter_mut().try_for_each(|(crowd, _)| crowd.present(draw.graph))
    }
}

//! Blocks, pickups and beams. They glow so that their colours stay true under an orange torch, but
//! only as far as its light reaches.

use super::{colour_of, in_world, DrawContext, FrameState};
use crate::{
    arcade::Debris,
    fx::{Crowd, Pose},
    game_api::prelude::*,
    games::pathlight::scripts::DRAWN_WIDTH,
};
use fyrox::core::color::Hsv;
use rules::pathlight::{Colour, Event, PathLight, Span, Thing, What, BLOCK_DEPTH};
use std::f32::consts::FRAC_PI_2;
use strum::VariantArray;

/// The prefabs in `data/prefabs/dungeon`, in the order of [`Span`].
pub const BLOCKS: [&str; 3] = ["block_quarter", "block_half", "block_full"];
const SPARKS: Burst =
    Burst { mark: Mark::Star, count: 10, speed: 8.0, radius: 0.4, seconds: 0.5, lift: 0.0, strength: 1.0 };
const BEAM_HEIGHT: f32 = 0.8;
/// Radians that a glyph leans back, to face the camera.
const GLYPH_LEAN: f32 = -0.85;
const GLYPH_INK: Color = Color::opaque(0x14, 0x0c, 0x24);

pub struct Things {
    blocks: Vec<Crowd>,
    /// The instanced model of each colour's glyph, in the order of [`Colour`].
    glyphs: Vec<Crowd>,
    posts: Crowd,
    shards: Debris,
}

impl Things {
    pub fn new(graph: &mut Graph, assets: &Assets) -> Result<Self, BadInput> {
        let mut crowd = |name: &str, casts_shadows: bool| {
            let crowd = Crowd::of_shipped(&format!("dungeon/{name}"), graph, assets)?;
            Ok::<_, BadInput>(if casts_shadows { crowd } else { crowd.without_shadows(graph) })
        };
        Ok(Self {
            blocks: BLOCKS.iter().map(|name| crowd(name, true)).collect::<Result<_, _>>()?,
            glyphs: Colour::VARIANTS
                .iter()
                .map(|colour| crowd(&format!("glyph_{}", colour.as_ref()), false))
                .collect::<Result<_, _>>()?,
            posts: crowd("beam_post", false)?,
            shards: Debris::new(crowd("shard", false)?, 22.0, 0.6, 1.9),
        })
    }

    pub(super) fn show(&mut self, game: &PathLight, now: &FrameState, draw: &mut DrawContext) -> GameResult {
        self.react(game, now, draw);
        for thing in game.things.iter().filter(|thing| now.light_on(thing) > 0.0) {
            let (light, tint) = (now.light_on(thing), tint_of(thing.colour(), draw.seconds));
            match thing.what {
                What::Beam(_) => self.show_beam(thing, now, tint, light, draw),
                What::Coin | What::Pool | What::Prism | What::Divider => {}
                _ if thing.is_spent => {}
                What::Block(span, _) => self.show_block(thing, span, game, now, draw),
                What::Pickup(_) => {
                    let phase = draw.seconds * 3.0 + thing.along.rem_euclid(7.0) as f32;
                    let place = now.place_of(thing, 0.95 + 0.12 * phase.sin());
                    let rotation = UnitQuaternion::from_euler_angles(0.0, 0.45 * phase.cos(), 0.0);
                    self.show_glyph(
                        thing.colour(),
                        Pose { rotation, scale: Vector3::repeat(1.2), tint, glow: light, ..Pose::at(place) },
                    );
                    draw.glow.spot(Mark::Blob, now.place_of(thing, 0.15), 2.0, tint, 0.25 * light);
                    draw.glow.spot(Mark::Ring(0.0), now.place_of(thing, 0.15), 0.95, tint, 0.9 * light);
                    draw.sparks.trickle(
                        Burst { count: 1, speed: 2.0, radius: 0.22, lift: 3.0, ..SPARKS },
                        place,
                        tint,
                        7.0 * light,
                        draw.frame.dt,
                    );
                }
            }
        }
        self.blocks
            .iter_mut()
            .chain(&mut self.glyphs)
            .chain([&mut self.posts])
            .try_for_each(|crowd| crowd.present(draw.graph))?;
        self.shards.shift(now.drift);
        self.shards.show(draw.graph, draw.frame.dt)
    }

    /// Draws a block. If the runner's colour would break it, it pulses and its glyphs are white.
    fn show_block(
        &mut self,
        thing: &Thing,
        span: Span,
        game: &PathLight,
        now: &FrameState,
        draw: &mut DrawContext,
    ) {
        // A changing block trades colours twice a second, and is hoisted until it settles.
        let is_changing = game.is_disguised(thing);
        let colour = thing
            .disguise
            .filter(|_| is_changing && (draw.seconds * 2.0 + thing.across * 0.083).fract() < 0.5)
            .unwrap_or(thing.colour());
        let (light, tint, lift) =
            (now.light_on(thing), tint_of(colour, draw.seconds), if is_changing { 1.1 } else { 0.0 });
        let is_safe =
            (0..game.runners.len()).all(|runner| game.slots_of(runner).matches(colour)) && !is_changing;
        if thing.slide != 0.0 {
            let (track, reach) = (
                in_world(Vec2::new(thing.across, thing.ahead(now.scrolled)), 0.16),
                thing.slide.abs() + thing.half_width,
            );
            for rail in [-0.4, 0.4] {
                draw.glow.quad(
                    Mark::Solid,
                    track + Vector3::z() * rail,
                    [Vector3::x() * reach, Vector3::z() * 0.04],
                    Color::WHITE,
                    0.35 * light,
                );
            }
        }
        let glow = light * if is_safe { 0.85 + 0.15 * (draw.seconds * 7.0).sin() } else { 0.7 };
        let scale = Vector3::new(game.dungeon.width / DRAWN_WIDTH, 1.0, 1.0);
        self.blocks[span as usize].add(Pose { scale, tint, glow, ..Pose::at(now.place_of(thing, lift)) });
        let floor = [Vector3::x() * (thing.half_width + 1.2), Vector3::z() * 2.2];
        draw.glow.quad(Mark::Blob, now.place_of(thing, 0.14), floor, tint, 0.45 * glow);

        let count = (span.share() * 4.0) as u32;
        let face = if is_safe { Color::WHITE } else { tint };
        for index in 0..count {
            let across = thing.half_width * ((2 * index + 1) as f32 / count as f32 - 1.0);
            let place = now.place_of(thing, 1.45 + lift) + Vector3::new(across, 0.0, 0.45);
            self.show_glyph(
                colour,
                Pose { scale: Vector3::new(0.95, 0.95, 0.5), tint: face, glow: light, ..Pose::at(place) },
            );
        }
    }

    /// Draws a glyph leaning back to face the camera, with a dark copy behind it as an outline.
    fn show_glyph(&mut self, colour: Colour, pose: Pose) {
        let rotation = UnitQuaternion::from_euler_angles(GLYPH_LEAN, 0.0, 0.0) * pose.rotation;
        let (position, scale) = (
            pose.position - rotation * Vector3::z() * 0.08,
            pose.scale.component_mul(&Vector3::new(1.34, 1.34, 0.3)),
        );
        self.glyphs[colour as usize].add(Pose { rotation, ..pose });
        self.glyphs[colour as usize].add(Pose { position, rotation, scale, tint: GLYPH_INK, ..pose });
    }

    fn show_beam(
        &mut self,
        thing: &Thing,
        now: &FrameState,
        tint: Color,
        light: f32,
        draw: &mut DrawContext,
    ) {
        let (middle, light) =
            (now.place_of(thing, BEAM_HEIGHT), light * if thing.is_spent { 0.25 } else { 1.0 });
        let ends = [-1.0, 1.0].map(|side| middle + Vector3::x() * side * thing.half_width);
        for (end, yaw) in ends.into_iter().zip([FRAC_PI_2, -FRAC_PI_2]) {
            let rotation = UnitQuaternion::from_euler_angles(0.0, yaw, 0.0);
            self.posts.add(Pose {
                rotation,
                tint,
                glow: light,
                ..Pose::at(end - Vector3::y() * BEAM_HEIGHT)
            });
            draw.glow.billboard(Mark::Star, end, 1.1, tint, light);
        }
        let hum = 1.0 + 0.15 * (draw.seconds * 23.0).sin();
        for (half_width, strength) in [(0.55, 0.08), (0.3, 0.2), (0.12, 1.0)] {
            draw.glow.strip(Mark::Solid, ends, half_width * hum, tint, strength * light);
        }
        draw.glow.strip(Mark::Solid, ends, 0.035, Color::WHITE, 0.6 * light);
        for across in [-0.5, 0.0, 0.5].into_iter().filter(|_| !thing.is_spent) {
            let place = middle + Vector3::new(across * thing.half_width, 0.45, 0.4);
            self.show_glyph(
                thing.colour(),
                Pose { scale: Vector3::new(0.8, 0.8, 0.3), tint, glow: light, ..Pose::at(place) },
            );
        }
    }

    fn react(&mut self, game: &PathLight, now: &FrameState, draw: &mut DrawContext) {
        for event in draw.events {
            match *event {
                Event::Picked { thing: Thing { what: What::Coin, .. }, runner, .. } => draw.sparks.burst(
                    Burst { count: 4, ..SPARKS },
                    in_world(now.runners[runner], 1.0),
                    style::GOLD,
                ),
                Event::Picked { thing, runner, .. } => draw.sparks.burst(
                    Burst { count: 14, ..SPARKS },
                    in_world(now.runners[runner], 1.0),
                    colour_of(thing.colour()),
                ),
                Event::Matched { thing, .. } => {
                    let (middle, tint) = (now.place_of(&thing, 0.7), colour_of(thing.colour()));
                    for across in (0..=thing.half_width as u32)
                        .map(|index| 2.0 * index as f32 - thing.half_width.floor())
                    {
                        draw.sparks.burst(Burst { count: 5, ..SPARKS }, middle + Vector3::x() * across, tint);
                    }
                    if let What::Block(span, _) = thing.what {
                        let half_size = Vector3::new(thing.half_width, 0.5, BLOCK_DEPTH / 2.0);
                        // Shards are thrown ahead faster than the floor scrolls, so that they stay in sight.
                        let push = in_world(Vec2::y() * (game.speed_in(0) + 2.5), 2.0);
                        self.shards.scatter(
                            14 + (60.0 * span.share()) as u32,
                            [middle, half_size],
                            push,
                            tint,
                            0.9,
                        );
                        draw.jolt(0.3 + 0.3 * span.share());
                    }
                }
                Event::Crashed { thing, runner } => {
                    let runner = in_world(now.runners[runner], 1.0);
                    let tint = colour_of(thing.colour());
                    self.shards.scatter(10, [runner, Vector3::repeat(0.3)], Vector3::z() * 2.0, tint, 0.6);
                    draw.sparks.burst(Burst { count: 26, ..SPARKS }, runner, super::TORCH);
                    draw.jolt(1.0);
                }
                _ => {}
            }
        }
    }
}

/// Returns a colour's tint. Omni cycles through every hue, too palely to be mistaken for any of them.
fn tint_of(colour: Colour, seconds: f32) -> Color {
    match colour {
        Colour::Omni => Hsv::new((seconds * 160.0) % 360.0, 13.0, 100.0).into(),
        _ => colour_of(colour),
    }
}

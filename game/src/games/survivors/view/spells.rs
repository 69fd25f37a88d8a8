//! The hero's spells. Each shape is drawn in its own way, with its preset's prefab and that prefab's colour.

use super::{DrawContext, FrameState, Ripples, FLIGHT, SPARKS};
use crate::{
    fx::{Crowd, Pose},
    game_api::prelude::*,
    games::survivors::level_reader::Prefabs,
    horde::turned_to,
};
use rules::{
    dice::Dice,
    ground::forward,
    seconds_in,
    survivors::{Event, Figures, Shape, SpellEffect, Survivors},
    ticks_in,
};
use std::f32::consts::TAU;

const MOST_ARCS: usize = 120;
const ARC_SECONDS: f32 = 0.28;
/// The offset from where a falling spell lands to where it starts.
const SKY: Vec3 = Vec3::new(-7.0, 15.0, -3.0);
const EMBER: Color = Color::opaque(0xff, 0x58, 0x18);
const PUFF: Burst =
    Burst { mark: Mark::Blob, count: 3, radius: 0.7, speed: 5.0, seconds: 0.35, lift: 6.0, strength: 0.3 };

struct Arc {
    joints: [Vec3; 5],
    colour: Color,
    age: f32,
}

pub struct Spells {
    /// The model and colour of each of the preset's spells, before and after it evolves.
    looks: Vec<[(Crowd, Color); 2]>,
    arcs: Vec<Arc>,
    dice: Dice,
}

impl Spells {
    pub fn new(
        game: &Survivors,
        cast: &Prefabs,
        graph: &mut Graph,
        assets: &Assets,
    ) -> Result<Self, BadInput> {
        let mut look = |name: &str| {
            let (prefab, colour) = cast.model_or(name, &cast.sword, assets)?;
            Ok::<_, BadInput>((Crowd::new(&prefab, graph, assets)?.without_shadows(graph), colour))
        };
        let looks =
            game.tuning.spells.iter().map(|spell| Ok([look(&spell.prefab)?, look(&spell.evolved_prefab)?]));
        Ok(Self { looks: looks.collect::<Result<_, BadInput>>()?, arcs: Vec::new(), dice: Dice::new(0) })
    }

    pub fn show(&mut self, moment: FrameState, ripples: &mut Ripples, draw: &mut DrawContext) -> GameResult {
        let game = moment.game;
        draw.events.iter().for_each(|event| self.react(event, game, ripples, draw));
        for (place, known) in game.growth.spells.iter().enumerate() {
            let figures = known.figures_for(
                &game.heroes[known.caster].stats,
                game.growth.level,
                &game.tuning.spellbook,
            );
            let (crowd, colour) = &mut self.looks[known.spell][usize::from(known.is_evolved)];
            for effect in game.spell_effects.iter().filter(|effect| effect.known == place) {
                let spot = moment
                    .lag
                    .map_or(effect.position, |_| effect.previous.lerp(&effect.position, draw.frame.blend));
                let age = (seconds_in(effect.age) - moment.lag.unwrap_or(0.0)).max(0.0);
                let gap = (game.boss().into_iter())
                    .fold((spot - moment.hero(known.caster)).norm(), |gap, boss| {
                        gap.min((spot - boss.position).norm())
                    });
                Drawing { effect, figures, spot, gap, age, colour: *colour, crowd }
                    .draw(game.tuning.spells[known.spell].shape, draw);
            }
        }
        self.arcs.retain_mut(|arc| {
            arc.age += draw.frame.dt / ARC_SECONDS;
            for (width, colour) in [(0.17, arc.colour), (0.045, Color::WHITE)] {
                arc.joints.windows(2).for_each(|ends| {
                    draw.glow.strip(Mark::Solid, [ends[0], ends[1]], width, colour, 0.8 * (1.0 - arc.age))
                });
            }
            arc.age < 1.0
        });
        self.looks.iter_mut().flatten().try_for_each(|(crowd, _)| crowd.present(draw.graph))
    }

    fn react(&mut self, event: &Event, game: &Survivors, ripples: &mut Ripples, draw: &mut DrawContext) {
        let colour = |spell: usize| {
            self.looks[spell]
                [usize::from(game.growth.spells.iter().any(|known| known.spell == spell && known.is_evolved))]
            .1
        };
        match *event {
            Event::Arced { spell, from, to } if self.arcs.len() < MOST_ARCS => {
                let (colour, to) = (colour(spell), raised(to, 1.4));
                let from = from.map_or(to + SKY * 0.5, |from| raised(from, 1.4));
                let joints = std::array::from_fn(|joint| {
                    let astray =
                        Vector3::from_fn(|_, _| self.dice.between(-0.12, 0.12)) * (to - from).norm().max(3.0);
                    from.lerp(&to, joint as f32 / 4.0) + astray * f32::from(joint % 4 != 0)
                });
                self.arcs.push(Arc { joints, colour, age: 0.0 });
            }
            Event::SpellHit { spell, at, radius } => match game.tuning.spells[spell].shape {
                Shape::Nova => ripples.add(at, radius, colour(spell), 0.45),
                Shape::Strike => {
                    ripples.add(at, radius, colour(spell), 1.0);
                    draw.sparks.burst(
                        Burst { count: 5, speed: 3.0 * radius, ..PUFF },
                        raised(at, 0.8),
                        colour(spell),
                    );
                    draw.sparks.burst(
                        Burst { count: 8, speed: 11.0, seconds: 0.5, ..SPARKS },
                        raised(at, 0.8),
                        colour(spell),
                    );
                }
                Shape::Summon => {
                    draw.sparks.burst(Burst { count: 2, ..SPARKS }, raised(at, 1.0), colour(spell))
                }
                _ => {}
            },
            Event::SpellBurst { spell, at, radius } => {
                ripples.add(at, radius, colour(spell), 0.6);
                draw.sparks.burst(PUFF, raised(at, 0.8), colour(spell));
            }
            _ => {}
        }
    }
}

/// Everything needed to draw one spell effect in one frame.
struct Drawing<'a> {
    effect: &'a SpellEffect,
    figures: Figures,
    spot: Vec2,
    /// Metres to the hero or the boss, whichever is nearer.
    gap: f32,
    /// The effect's age in seconds.
    age: f32,
    colour: Color,
    crowd: &'a mut Crowd,
}

impl Drawing<'_> {
    fn draw(mut self, shape: Shape, draw: &mut DrawContext) {
        let Self { effect, figures: Figures { radius, range, .. }, spot, age, colour, .. } = self;
        let (life, seed) = (seconds_in(effect.life), effect.slot as f32 * 2.4);
        let presence = ease_out(age / 0.25) * ease_out((life - age) / 0.25);
        let opacity = draw.glow.opacity;
        let spin = |rate: f32| UnitQuaternion::from_euler_angles(0.0, age * rate + seed, 0.0);
        let pose = |place, size: f32, rotation| Pose {
            rotation,
            scale: Vector3::repeat(size * presence),
            glow: opacity,
            ..Pose::at(place)
        };
        match shape {
            Shape::Orbit => {
                self.crowd.add(pose(raised(spot, FLIGHT + 0.4), 1.4 * radius.sqrt(), spin(14.0)));
                let tail = spot - (effect.position - effect.previous).cap_magnitude(0.2) * 11.0;
                draw.glow.strip(
                    Mark::Streak,
                    [spot, tail].map(|end| raised(end, FLIGHT + 0.3)),
                    0.5 * radius,
                    colour,
                    0.4 * presence,
                );
            }
            Shape::Trail => {
                let flicker = 1.0 + 0.15 * (age * 17.0 + spot.x * 5.0).sin();
                let (size, turn) = (
                    radius * (0.6 + 0.5 * (1.0 - age / life)) * opacity.sqrt(),
                    UnitQuaternion::from_euler_angles(0.0, spot.x * 7.0 + age, 0.0),
                );
                self.crowd.add(Pose {
                    scale: Vector3::new(1.0, flicker, 1.0) * size * presence,
                    tint: colour,
                    ..pose(raised(spot, 0.05), size, turn)
                });
                draw.glow.spot(Mark::Blob, raised(spot, 0.3), 1.3 * radius, EMBER, 0.08 * presence);
            }
            Shape::Nova => self.draw_nova(),
            Shape::Summon => {
                let stride =
                    (age * 16.0 + seed).sin() * ((effect.position - effect.previous).norm() * 20.0).min(1.0);
                self.crowd.add(Pose {
                    stride,
                    ..pose(raised(spot, 0.35 + 0.15 * stride.abs()), 1.35, turned_to(effect.heading))
                });
                draw.glow.spot(Mark::Blob, raised(spot, 0.3), 1.5, colour, 0.15 * presence);
            }
            Shape::Strike => {
                let left = (life - age) / self.figures.duration;
                if left < 1.0 {
                    let place = raised(spot, 0.4) + SKY * left;
                    let rotation = UnitQuaternion::from_euler_angles(age * 5.0, age * 7.0, 0.0);
                    self.crowd.add(Pose {
                        scale: Vector3::repeat(0.9 * radius.sqrt()),
                        ..pose(place, 1.0, rotation)
                    });
                    draw.glow.strip(Mark::Streak, [place, place + SKY * 0.3], 0.7, colour, 0.9);
                    draw.glow.spot(Mark::Cloud, raised(spot, 0.3), radius * (1.0 - left), Color::BLACK, 0.5);
                }
            }
            Shape::Beam => {
                let ends =
                    [0.7, range * 1.45].map(|metres| raised(spot + effect.heading * metres, FLIGHT + 0.5));
                draw.glow.strip(Mark::Streak, ends, 1.3 * radius * presence, colour, 0.16);
                let tip = raised(spot + effect.heading * range, FLIGHT + 0.5);
                draw.glow.strip(Mark::Solid, [ends[0], tip], 0.14 * radius * presence, colour, 0.7);
                draw.glow.billboard(Mark::Star, tip, 1.1 * radius * presence, colour, 0.8);
            }
            Shape::Vortex => {
                let size = 0.75 * radius.sqrt() * if self.figures.burst > 0.0 { 1.25 } else { 1.0 };
                // It is tall and solid, so it shrinks where it would hide one of them.
                let size = size * opacity.sqrt() * (self.gap / 6.0).clamp(0.3, 1.0);
                self.crowd.add(Pose { tint: colour, ..pose(raised(spot, 0.1), size, spin(11.0)) });
                draw.glow.spot(
                    Mark::Ring((-age * 1.5).rem_euclid(1.0)),
                    raised(spot, 0.3),
                    radius * presence,
                    colour,
                    0.1,
                );
                draw.sparks.trickle(
                    Burst { count: 1, lift: 12.0, seconds: 0.6, ..SPARKS },
                    raised(spot, 1.5),
                    colour,
                    10.0 * self.figures.burst,
                    draw.frame.dt,
                );
            }
            _ => {}
        }
    }

    /// Two rings of spikes, which burst from the ground one after the other.
    fn draw_nova(&mut self) {
        let Figures { radius, pulse, duration, .. } = self.figures;
        let progress = (self.age - seconds_in(self.effect.slot * ticks_in(pulse))) / duration;
        for (share, delay) in [(0.55, 0.0), (0.95, 0.15)] {
            let (own, count) = ((progress - delay) / (1.0 - delay), (radius * share * 3.2) as u32 + 3);
            let height = ease_out(own * 4.0) * (1.0 - own.powi(3));
            for way in (0..count)
                .filter(|_| (0.0..1.0).contains(&own))
                .map(|spike| forward(TAU * (spike as f32 + share) / count as f32))
            {
                self.crowd.add(Pose {
                    rotation: turned_to(way) * UnitQuaternion::from_euler_angles(0.45, 0.0, 0.0),
                    scale: Vector3::repeat(height * (0.5 + 0.5 * share)),
                    tint: self.colour,
                    glow: 1.0,
                    ..Pose::at(raised(self.spot + way * radius * share, 0.0))
                });
            }
        }
    }
}

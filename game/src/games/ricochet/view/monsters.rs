//! The horde: one crowd for each type. Only those in view are posed, so the cost of a frame stops
//! growing once the screen is full.

use super::{DrawContext, GOLD, MAGENTA, SPARKS};
use crate::{
    arcade::{telegraphs, Debris},
    fx::{Crowd, Pose},
    game_api::prelude::*,
    games::ricochet::level_reader::Prefabs,
    horde::{turned_to, Corpses},
};
use rules::{
    boss::Act,
    horde::Enemy,
    ricochet::{Event, Habit, Monster, Ricochet, Spit},
    seconds_in, ticks_in,
};

/// Enemies up to this many metres outside the view are drawn, since a head or shadow can reach in.
const OVERHANG: f32 = 2.5;
const DYING_SECONDS: f32 = 0.32;

const HEALTH: Color = Color::opaque(0xff, 0x4a, 0x6e);
const VENOM: Color = Color::opaque(0xff, 0x40, 0x18);
/// An enemy swells for this many seconds before it spits, as a warning.
const TELL_SECONDS: f32 = 0.5;

pub struct Monsters {
    /// The model and colour of each type of enemy, in the preset's order.
    looks: Vec<(Crowd, Color)>,
    crowns: Crowd,
    dying: Corpses,
    bits: Debris,

    /// The time that drives the walk animation. It stops whenever the game does.
    walked: f32,
}

impl Monsters {
    pub fn new(cast: &Prefabs, graph: &mut Graph, assets: &Assets) -> Result<Self, BadInput> {
        let looks =
            cast.enemies.iter().map(|(prefab, colour)| Ok((Crowd::new(prefab, graph, assets)?, *colour)));
        Ok(Self {
            looks: looks.collect::<Result<_, BadInput>>()?,
            crowns: Crowd::of_shipped("courtyard/crown", graph, assets)?.without_shadows(graph),
            dying: Corpses::new(DYING_SECONDS),
            bits: Debris::new(
                Crowd::of_shipped("courtyard/shard", graph, assets)?.without_shadows(graph),
                24.0,
                1.0,
                1.1,
            ),

            walked: 0.0,
        })
    }

    pub fn react(&mut self, event: &Event, game: &Ricochet, draw: &mut DrawContext) {
        match *event {
            Event::Recentred { by } => {
                self.bits.shift(raised(by, 0.0));
                self.dying.shift(raised(by, 0.0));
            }
            Event::Killed { at, facing, kind, is_elite } => {
                let (colour, middle) = (self.looks[kind].1, raised(at, 0.5));
                let scale =
                    Vector3::repeat(size(game, kind) * if is_elite { game.tuning.elites.size } else { 1.0 });
                self.dying.add(
                    kind,
                    Pose { rotation: turned_to(facing), scale, glow: 1.0, ..Pose::at(raised(at, 0.0)) },
                );
                self.bits.scatter(
                    if is_elite { 30 } else { 4 },
                    [middle, Vector3::repeat(0.3)],
                    raised(-facing * 2.0, 2.0),
                    colour,
                    0.8,
                );
                if is_elite {
                    draw.sparks.burst(
                        Burst { count: 30, speed: 12.0, radius: 0.5, seconds: 0.7, ..SPARKS },
                        middle,
                        GOLD,
                    );
                    draw.jolt(0.65);
                }
            }
            Event::Boss(Act::Struck(mark)) => {
                telegraphs::erupt([mark.from, mark.to], mark.radius, MAGENTA, draw)
            }
            Event::Boss(Act::Roared) => draw.jolt(1.0),
            _ => {}
        }
    }

    pub fn show(&mut self, game: &Ricochet, middle: Vec2, draw: &mut DrawContext) -> GameResult {
        let dt = draw.frame.dt;
        self.walked += dt * f32::from(game.outcome == Outcome::Running && !game.is_choosing());
        for enemy in game
            .horde
            .enemies
            .iter()
            .filter(|enemy| game.field.frame.beyond(enemy.position - middle) < OVERHANG)
        {
            self.show_one(enemy, game, draw);
        }
        self.dying.show(dt, |kind, pose| self.looks[kind].0.add(pose));
        for spit in game.spits.iter() {
            let place = raised(spit.position - spit.velocity * STEP * (1.0 - draw.frame.blend), 0.9);
            draw.glow.billboard(Mark::Blob, place, Spit::RADIUS * 4.0, VENOM, 0.8);
            telegraphs::shot(place, Spit::RADIUS, VENOM, draw);
        }
        let body = game.boss().map(|boss| (boss.position, boss.radius));
        game.telegraphs().for_each(|telegraph| telegraphs::mark(telegraph, body, draw));
        self.looks
            .iter_mut()
            .map(|look| &mut look.0)
            .chain([&mut self.crowns])
            .try_for_each(|crowd| crowd.present(draw.graph))?;
        self.bits.show(draw.graph, dt)
    }

    fn show_one(&mut self, enemy: &Enemy<Monster>, game: &Ricochet, draw: &mut DrawContext) {
        let (monster, figures) = (&enemy.state, &game.tuning.enemies[enemy.state.kind]);
        let spot = enemy.previous.lerp(&enemy.position, draw.frame.blend);
        let stride = (self.walked * (5.0 + 1.2 * monster.speed / enemy.radius).min(20.0)
            + (enemy.id % 628) as f32)
            .sin();
        let flash = (1.0 - seconds_in(monster.steps_since_hit) / 0.16).max(0.0)
            * if figures.radius > 1.2 { 0.15 } else { 1.0 };
        let since_attack = seconds_in(ticks_in(1.0 / figures.attack_rate).saturating_sub(monster.reload));
        let lunge = if monster.reload > 0 { 1.0 - ease_out(since_attack / 0.3) } else { 0.0 };
        let is_about_to_spit = figures.habit == Habit::Spits && monster.reload > 0;
        let swell =
            if is_about_to_spit { (1.0 - seconds_in(monster.reload) / TELL_SECONDS).max(0.0) } else { 0.0 };
        let bulk = size(game, monster.kind) * enemy.radius / figures.radius * (1.0 + 0.3 * swell);
        let pose = Pose {
            rotation: turned_to(enemy.facing)
                * UnitQuaternion::from_euler_angles(0.6 * lunge, 0.0, 0.08 * stride),
            scale: Vector3::new(1.0 + 0.2 * flash, 1.0 - 0.2 * flash + 0.05 * stride, 1.0 + 0.2 * flash)
                * bulk,
            stride,
            flash: 0.85 * flash,
            glow: 1.0,
            ..Pose::at(raised(spot + enemy.facing * 0.3 * lunge, 0.06 * stride.abs()))
        };
        self.looks[monster.kind].0.add(pose);

        let top = self.looks[monster.kind].0.height() * bulk;
        let (share, colour) =
            (monster.health / monster.full_health, if monster.is_elite { GOLD } else { HEALTH });
        // A full health bar is faint, or a crowd would be a field of stripes.
        let strength = if share < 1.0 || monster.is_elite { 1.0 } else { 0.3 };
        draw.glow.bar(
            raised(spot, top + if monster.is_elite { 1.2 } else { 0.35 }),
            [(enemy.radius * 0.8).min(0.75), 0.055],
            share,
            colour,
            strength,
        );
        if monster.is_elite {
            self.crowns.add(Pose {
                position: raised(spot, top + 0.3),
                scale: Vector3::repeat(1.3),
                flash: 0.0,
                glow: 0.8,
                ..pose
            });
            draw.glow.spot(Mark::Ring(0.0), raised(spot, 0.4), enemy.radius * 1.5, GOLD, 0.9);
            draw.glow.spot(Mark::Blob, raised(spot, 0.4), enemy.radius * 3.0, MAGENTA, 0.3);
        }
    }
}

/// A type's model scale. If it shares an earlier type's prefab, it is scaled by the ratio of their radii.
fn size(game: &Ricochet, kind: usize) -> f32 {
    let (enemies, own) = (&game.tuning.enemies, &game.tuning.enemies[kind]);
    enemies.iter().find(|first| first.prefab == own.prefab).map_or(1.0, |first| own.radius / first.radius)
}

//! The horde and its orbs: one crowd for each prefab. Only those in view are posed.

use super::{DrawContext, FrameState, Ripples, BRONZE, CRYSTAL, FLIGHT, LAVA, SPARKS};
use crate::{
    arcade::{telegraphs, Debris},
    fx::{Crowd, Pose},
    game_api::prelude::*,
    games::survivors::level_reader::Prefabs,
    horde::{turned_to, Corpses},
};
use rules::{
    horde::Enemy,
    seconds_in,
    survivors::{EnemyState, Event, Orb, Survivors},
    ticks_in,
};

const DYING_SECONDS: f32 = 0.5;

const HEALTH: Color = Color::opaque(0xff, 0x3a, 0x3a);
const ORB: Color = Color::opaque(0xff, 0x30, 0xb0);

/// How one type of enemy is drawn.
#[derive(Clone, Copy)]
struct Role {
    /// Indices into `crowds` of the walking model and the casting model.
    walking: usize,
    casting: usize,
    /// The model's scale. A type that shares an earlier type's prefab is scaled by the ratio of their radii.
    size: f32,
    colour: Color,
    orb_colour: Color,
}

pub struct Enemies {
    crowds: Vec<Crowd>,
    /// How each type of enemy is drawn, in the preset's order.
    roles: Vec<Role>,
    orbs: Crowd,
    dying: Corpses,
    bits: Debris,
    /// The colour of the boss's magic.
    pub boss_colour: Color,
    /// The time that drives the walk animation. It stops whenever the game does.
    walked: f32,
}

impl Enemies {
    pub fn new(
        game: &Survivors,
        cast: &Prefabs,
        graph: &mut Graph,
        assets: &Assets,
    ) -> Result<Self, BadInput> {
        let (mut crowds, mut roles) = (Vec::new(), Vec::<Role>::new());
        let enemies = &game.tuning.enemies;
        for own in enemies {
            let (place, first) =
                enemies.iter().enumerate().find(|(_, first)| first.prefab == own.prefab).unwrap_or((0, own));
            // Only this stage's enemies have to be in the level.
            let is_needed =
                enemies.iter().any(|other| other.prefab == own.prefab && game.tuning.brings(&other.name));
            let mut role = Role { walking: 0, casting: 0, size: 1.0, colour: ORB, orb_colour: ORB };
            if let Some(&shared) = roles.get(place) {
                role = Role { size: own.radius / first.radius, ..shared };
            } else if let Some((prefab, colour)) =
                is_needed.then(|| cast.model(&own.prefab, assets)).transpose()?.flatten()
            {
                role = Role { walking: crowds.len(), casting: crowds.len(), colour, ..role };
                crowds.push(Crowd::new(&prefab, graph, assets)?);
                if let Some((prefab, orb_colour)) = cast.model(&format!("{}_casting", own.prefab), assets)? {
                    role = Role { casting: crowds.len(), orb_colour, ..role };
                    crowds.push(Crowd::new(&prefab, graph, assets)?);
                }
            }
            roles.push(role);
        }
        let boss = enemies
            .iter()
            .position(|enemy| game.tuning.boss.as_ref().is_some_and(|boss| boss.enemy == enemy.name));
        let mut small =
            |name| Ok::<_, BadInput>(Crowd::of_shipped(name, graph, assets)?.without_shadows(graph));
        Ok(Self {
            boss_colour: boss.map_or(LAVA, |kind| roles[kind].colour),
            crowds,
            roles,
            orbs: small("wasteland/orb")?,
            dying: Corpses::new(DYING_SECONDS),
            bits: Debris::new(small("wasteland/orb")?, 24.0, 1.0, 0.36),

            walked: 0.0,
        })
    }

    pub fn show(&mut self, moment: FrameState, ripples: &mut Ripples, draw: &mut DrawContext) -> GameResult {
        let (game, dt) = (moment.game, draw.frame.dt);
        draw.events.iter().for_each(|event| self.react(event, game, ripples, draw));
        self.walked += dt * f32::from(moment.lag.is_some());
        for enemy in game.horde.enemies.iter().filter(|enemy| moment.sees(enemy.position)) {
            self.show_one(enemy, moment, draw);
        }
        self.dying.show(dt, |crowd, pose| self.crowds[crowd].add(pose));
        for orb in game.orbs.iter() {
            let (spot, tint) = (moment.place(orb.position, orb.velocity), self.roles[orb.kind].orb_colour);
            let (place, rotation) = (
                raised(spot, FLIGHT),
                UnitQuaternion::from_euler_angles(self.walked * 7.0, self.walked * 5.0, 0.0),
            );
            self.orbs.add(Pose { rotation, tint, glow: 1.0, ..Pose::at(place) });

            draw.glow.strip(
                Mark::Streak,
                [place, raised(spot - orb.velocity * 0.25, FLIGHT)],
                0.35,
                tint,
                1.0,
            );
            telegraphs::shot(place, Orb::RADIUS, tint, draw);
        }
        self.crowds.iter_mut().chain([&mut self.orbs]).try_for_each(|crowd| crowd.present(draw.graph))?;
        self.bits.show(draw.graph, dt)
    }

    fn react(&mut self, event: &Event, game: &Survivors, ripples: &mut Ripples, draw: &mut DrawContext) {
        let bulk = Vector3::repeat(0.3);
        match *event {
            Event::Struck { at, is_blunted: true, .. } => draw.sparks.burst(SPARKS, raised(at, 1.6), BRONZE),
            Event::ArmourBroke { at } => {
                self.bits.scatter(9, [raised(at, 1.4), bulk], Vector3::y() * 3.0, BRONZE, 0.6)
            }
            Event::Exploded { at } => {
                ripples.add(at, game.tuning.combat.blast_radius, BRONZE, 0.7);
                draw.sparks.burst(
                    Burst {
                        mark: Mark::Blob,
                        count: 3,
                        radius: 0.8,
                        speed: 5.0,
                        lift: 6.0,
                        strength: 0.6,
                        ..SPARKS
                    },
                    raised(at, 0.9),
                    LAVA,
                );
            }
            Event::BossCame | Event::BossRoared { .. } => {
                game.boss()
                    .into_iter()
                    .for_each(|boss| ripples.add(boss.position, 14.0, self.boss_colour, 2.0));
                draw.jolt(1.0);
            }
            Event::Killed { at, facing, kind } => {
                let (role, figures) = (&self.roles[kind], &game.tuning.enemies[kind]);
                let pose = Pose {
                    rotation: turned_to(facing),
                    scale: Vector3::repeat(role.size),
                    ..Pose::at(raised(at, 0.1))
                };
                self.dying.add(role.walking, pose);
                let count = (figures.radius * figures.radius * 20.0) as u32;
                self.bits.scatter(
                    count,
                    [raised(at, 0.6), bulk * role.size],
                    raised(-facing * 2.0, 2.0),
                    role.colour,
                    0.3,
                );
                if figures.is_boss {
                    draw.sparks.burst(
                        Burst { count: 40, speed: 14.0, radius: 0.5, seconds: 0.8, ..SPARKS },
                        raised(at, 1.5),
                        style::GOLD,
                    );
                    draw.jolt(0.8);
                }
            }
            _ => {}
        }
    }

    fn show_one(&mut self, enemy: &Enemy<EnemyState>, moment: FrameState, draw: &mut DrawContext) {
        let (state, tuning) = (&enemy.state, &moment.game.tuning);
        let (figures, role) = (&tuning.enemies[state.kind], &self.roles[state.kind]);
        let spot =
            moment.lag.map_or(enemy.position, |_| enemy.previous.lerp(&enemy.position, draw.frame.blend));
        let cadence = if state.stun > 0 {
            0.0
        } else if state.rush.is_some()
            || (state.wind_up > 0 && !figures.is_boss)
            || (figures.ignores_terrain && enemy.radius < 0.4)
            || figures.matches_hero_speed
        {
            22.0
        } else {
            (3.0 + figures.speed / enemy.radius).min(20.0)
        };
        let stride = (self.walked * cadence + (enemy.id % 628) as f32).sin();
        // Large enemies flash less, since they are hit constantly and would otherwise stay white.
        let flash = (1.0 - seconds_in(state.steps_since_hit) / 0.14).max(0.0)
            * if figures.is_boss { 0.12 } else { (0.16 / enemy.radius.powi(2)).clamp(0.3, 1.0) };
        let since_attack = seconds_in(ticks_in(figures.attack_interval).saturating_sub(state.reload));
        let lunge = match state.rush {
            Some(_) if state.wind_up > 0 => -0.4,
            Some(_) => 0.7,
            None => f32::from(state.reload > 0) * (1.0 - ease_out(since_attack / 0.3)),
        };
        // Each enemy varies in size, angle and offset, or a packed crowd would look like wallpaper.
        let [build, bearing, east, south] = if figures.is_boss { [0.0; 4] } else { quirks(enemy.id) };
        let size = role.size * (1.0 + 0.16 * build);
        let spot = spot + Vec2::new(east, south) * 0.12;
        let crowd = &mut self.crowds[if state.wind_up > 0 { role.casting } else { role.walking }];
        crowd.add(Pose {
            rotation: turned_to(enemy.facing)
                * UnitQuaternion::from_euler_angles(0.6 * lunge, 0.4 * bearing, 0.08 * stride),
            scale: Vector3::new(1.0 + 0.15 * flash, 1.0 - 0.15 * flash + 0.04 * stride, 1.0 + 0.15 * flash)
                * size,
            stride,
            flash: if flash > 0.0 {
                0.8 * flash
            } else {
                -0.4 * f32::from(state.chill > 0 && !figures.is_boss) - 0.4 * f32::from(state.stun > 0)
            },
            glow: 1.0,
            ..Pose::at(raised(spot + enemy.facing * 0.3 * lunge, 0.06 * stride.abs()))
        });

        let top = crowd.height() * size;
        if let Some(casting) = figures.casting.as_ref().filter(|_| state.wind_up > 0) {
            let charge = 1.0 - seconds_in(state.wind_up) / casting.wind_up;
            draw.glow.spot(Mark::Ring(charge), raised(spot, 0.3), 1.2, role.orb_colour, 1.0);
            draw.glow.billboard(Mark::Blob, raised(spot, top + 0.3), 0.4 + charge, role.orb_colour, 1.0);
        }
        if state.chill > 0 {
            draw.glow.spot(Mark::Blob, raised(spot, 0.3), enemy.radius * 2.0, CRYSTAL, 0.15);
        }
        if figures.is_boss {
            draw.glow.spot(Mark::Arc(1.0), raised(spot, 0.3), enemy.radius * 1.4, ORB, 0.8);
        }
        // Only the wounded have bars, and not the smallest, or a crowd would be a field of stripes.
        let half_size = if figures.is_boss { [1.5, 0.11] } else { [enemy.radius * 0.8, 0.055] };
        let bars = [(state.health, figures.health, HEALTH, 0.5), (state.armour, figures.armour, BRONZE, 0.9)];
        let has_own_bar =
            tuning.boss.as_ref().is_some_and(|boss| figures.is_boss && boss.enemy == figures.name);
        if (figures.is_boss && !has_own_bar)
            || (!figures.is_boss && state.steps_since_hit < 180 && enemy.radius > 0.4)
        {
            for (left, whole, colour, lift) in bars.into_iter().filter(|bar| bar.0 > 0.0) {
                draw.glow.bar(
                    raised(spot, top + lift),
                    half_size,
                    left / (whole * state.toughness),
                    colour,
                    1.0,
                );
            }
        }
    }
}

/// Hashes an enemy's id into four numbers from -1 to 1, which stay the same for its whole life.
fn quirks(id: u32) -> [f32; 4] {
    id.wrapping_mul(0x9e37_79b9).to_le_bytes().map(|byte| f32::from(byte) / 127.5 - 1.0)
}

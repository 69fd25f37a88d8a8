//! The horde and its orbs: one crowd for each prefab. Only those in view are posed.

use super::{Moment, Ripples, Shot, BRONZE, CRYSTAL, FLIGHT, LAVA, OVER_HEADS, SPARKS};
use crate::{
    arcade::Debris,
    effects::{easing::ease_out, Burst, Crowd, Mark, Pose},
    files::assets::Assets,
    horde::{turned_to, Fallen},
    survivors::survey::Cast,
    widgets::theme,
    BadInput,
};
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        color::Color,
    },
    plugin::error::GameResult,
    scene::graph::Graph,
};
use rules::{
    ground::{raised, Vec2},
    horde::Enemy,
    seconds_in,
    survivors::{Event, Foe, Orb, Survivors},
    ticks_in,
};

const DYING_SECONDS: f32 = 0.5;

const HEALTH: Color = Color::opaque(0xff, 0x3a, 0x3a);
const ORB: Color = Color::opaque(0xff, 0x30, 0xb0);

/// How one type of enemy is drawn.
#[derive(Clone, Copy)]
struct Role {
    /// Places among the crowds.
    walking: usize,
    casting: usize,
    /// A type that shares its prefab with an earlier one is drawn smaller or larger, by their radii.
    size: f32,
    colour: Color,
    orb_colour: Color,
}

pub struct Foes {
    crowds: Vec<Crowd>,
    /// In the order of the preset's enemies.
    roles: Vec<Role>,
    orbs: Crowd,
    dying: Fallen,
    bits: Debris,
    /// Of its magic.
    pub boss_colour: Color,
    /// The clock of their legs, which stops with the field.
    walked: f32,
}

impl Foes {
    pub fn new(game: &Survivors, cast: &Cast, graph: &mut Graph, assets: &Assets) -> Result<Self, BadInput> {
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
                is_needed.then(|| cast.costume(&own.prefab, assets)).transpose()?.flatten()
            {
                role = Role { walking: crowds.len(), casting: crowds.len(), colour, ..role };
                crowds.push(Crowd::new(&prefab, graph, assets)?);
                if let Some((prefab, orb_colour)) =
                    cast.costume(&format!("{}_casting", own.prefab), assets)?
                {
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
            dying: Fallen::new(DYING_SECONDS),
            bits: Debris::new(small("wasteland/orb")?, 24.0, 1.0, 0.36),

            walked: 0.0,
        })
    }

    pub fn show(&mut self, moment: Moment, ripples: &mut Ripples, shot: &mut Shot) -> GameResult {
        let (game, dt) = (moment.game, shot.frame.dt);
        shot.events.iter().for_each(|event| self.react(event, game, ripples, shot));
        self.walked += dt * f32::from(moment.lag.is_some());
        for enemy in game.horde.enemies.iter().filter(|enemy| moment.sees(enemy.position)) {
            self.show_one(enemy, moment, shot);
        }
        self.dying.show(dt, |crowd, pose| self.crowds[crowd].add(pose));
        for orb in game.orbs.iter() {
            let (spot, tint) = (moment.place(orb.position, orb.velocity), self.roles[orb.kind].orb_colour);
            let (place, rotation) = (
                raised(spot, FLIGHT),
                UnitQuaternion::from_euler_angles(self.walked * 7.0, self.walked * 5.0, 0.0),
            );
            self.orbs.add(Pose { rotation, tint, glow: 1.0, ..Pose::at(place) });

            let over = place.lerp(&shot.lens.eye, OVER_HEADS);
            shot.glow.strip(
                Mark::Streak,
                [place, raised(spot - orb.velocity * 0.25, FLIGHT)],
                0.35,
                tint,
                1.0,
            );
            for (share, colour) in [(1.75, Color::BLACK), (1.4, tint), (0.6, Color::WHITE)] {
                shot.glow.billboard(Mark::Dot, over, Orb::RADIUS * share, colour, 1.0);
            }
        }
        self.crowds.iter_mut().chain([&mut self.orbs]).try_for_each(|crowd| crowd.present(shot.graph))?;
        self.bits.show(shot.graph, dt)
    }

    fn react(&mut self, event: &Event, game: &Survivors, ripples: &mut Ripples, shot: &mut Shot) {
        let bulk = Vector3::repeat(0.3);
        match *event {
            Event::Struck { at, is_blunted: true, .. } => shot.sparks.burst(SPARKS, raised(at, 1.6), BRONZE),
            Event::ArmourBroke { at } => {
                self.bits.scatter(9, [raised(at, 1.4), bulk], Vector3::y() * 3.0, BRONZE, 0.6)
            }
            Event::Exploded { at } => {
                ripples.add(at, game.tuning.combat.blast_radius, BRONZE, 0.7);
                shot.sparks.burst(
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
                shot.jolt(1.0);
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
                    shot.sparks.burst(
                        Burst { count: 40, speed: 14.0, radius: 0.5, seconds: 0.8, ..SPARKS },
                        raised(at, 1.5),
                        theme::GOLD,
                    );
                    shot.jolt(0.8);
                }
            }
            _ => {}
        }
    }

    fn show_one(&mut self, enemy: &Enemy<Foe>, moment: Moment, shot: &mut Shot) {
        let (foe, tuning) = (&enemy.state, &moment.game.tuning);
        let (figures, role) = (&tuning.enemies[foe.kind], &self.roles[foe.kind]);
        let spot =
            moment.lag.map_or(enemy.position, |_| enemy.previous.lerp(&enemy.position, shot.frame.blend));
        let cadence = if foe.stun > 0 {
            0.0
        } else if foe.rush.is_some()
            || (foe.wind_up > 0 && !figures.is_boss)
            || (figures.ignores_terrain && enemy.radius < 0.4)
            || figures.matches_hero_speed
        {
            22.0
        } else {
            (3.0 + figures.speed / enemy.radius).min(20.0)
        };
        let stride = (self.walked * cadence + (enemy.id % 628) as f32).sin();
        // A great one is struck without pause, and would be white throughout.
        let flash = (1.0 - seconds_in(foe.steps_since_hit) / 0.14).max(0.0)
            * if figures.is_boss { 0.12 } else { (0.16 / enemy.radius.powi(2)).clamp(0.3, 1.0) };
        let since_attack = seconds_in(ticks_in(figures.attack_interval).saturating_sub(foe.reload));
        let lunge = match foe.rush {
            Some(_) if foe.wind_up > 0 => -0.4,
            Some(_) => 0.7,
            None => f32::from(foe.reload > 0) * (1.0 - ease_out(since_attack / 0.3)),
        };
        // Each has a build and a bearing of its own, or a packed crowd would look like wallpaper.
        let [build, bearing, east, south] = if figures.is_boss { [0.0; 4] } else { quirks(enemy.id) };
        let size = role.size * (1.0 + 0.16 * build);
        let spot = spot + Vec2::new(east, south) * 0.12;
        let crowd = &mut self.crowds[if foe.wind_up > 0 { role.casting } else { role.walking }];
        crowd.add(Pose {
            rotation: turned_to(enemy.facing)
                * UnitQuaternion::from_euler_angles(0.6 * lunge, 0.4 * bearing, 0.08 * stride),
            scale: Vector3::new(1.0 + 0.15 * flash, 1.0 - 0.15 * flash + 0.04 * stride, 1.0 + 0.15 * flash)
                * size,
            stride,
            flash: if flash > 0.0 {
                0.8 * flash
            } else {
                -0.4 * f32::from(foe.chill > 0 && !figures.is_boss) - 0.4 * f32::from(foe.stun > 0)
            },
            glow: 1.0,
            ..Pose::at(raised(spot + enemy.facing * 0.3 * lunge, 0.06 * stride.abs()))
        });

        let top = crowd.height() * size;
        if let Some(casting) = figures.casting.as_ref().filter(|_| foe.wind_up > 0) {
            let charge = 1.0 - seconds_in(foe.wind_up) / casting.wind_up;
            shot.glow.spot(Mark::Ring(charge), raised(spot, 0.3), 1.2, role.orb_colour, 1.0);
            shot.glow.billboard(Mark::Blob, raised(spot, top + 0.3), 0.4 + charge, role.orb_colour, 1.0);
        }
        if foe.chill > 0 {
            shot.glow.spot(Mark::Blob, raised(spot, 0.3), enemy.radius * 2.0, CRYSTAL, 0.15);
        }
        if figures.is_boss {
            shot.glow.spot(Mark::Arc(1.0), raised(spot, 0.3), enemy.radius * 1.4, ORB, 0.8);
        }
        // Only the wounded have bars, and not the smallest, or a crowd would be a field of stripes.
        let half_size = if figures.is_boss { [1.5, 0.11] } else { [enemy.radius * 0.8, 0.055] };
        let bars = [(foe.health, figures.health, HEALTH, 0.5), (foe.armour, figures.armour, BRONZE, 0.9)];
        let has_own_bar =
            tuning.boss.as_ref().is_some_and(|boss| figures.is_boss && boss.enemy == figures.name);
        if (figures.is_boss && !has_own_bar)
            || (!figures.is_boss && foe.steps_since_hit < 180 && enemy.radius > 0.4)
        {
            for (left, whole, colour, lift) in bars.into_iter().filter(|bar| bar.0 > 0.0) {
                shot.glow.bar(
                    raised(spot, top + lift),
                    half_size,
                    left / (whole * foe.toughness),
                    colour,
                    1.0,
                );
            }
        }
    }
}

/// Four figures from -1 to 1 that an enemy keeps for life.
fn quirks(id: u32) -> [f32; 4] {
    id.wrapping_mul(0x9e37_79b9).to_le_bytes().map(|byte| f32::from(byte) / 127.5 - 1.0)
}

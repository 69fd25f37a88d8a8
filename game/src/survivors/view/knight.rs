//! The hero in his pool of light, and his swords.

use super::{Moment, Shot, CRYSTAL, FLIGHT, LAVA, OVER_HEADS, SPARKS};
use crate::{
    effects::{
        easing::{approach, ease_out, pop},
        Burst, Crowd, Mark, Pose,
    },
    files::assets::Assets,
    horde::turned_to,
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
    ground::{raised, turned_towards, yaw_of},
    survivors::{Event, RelicKind},
    Outcome,
};

/// He is drawn larger than his model, and stands over the crowd.
const STATURE: f32 = 1.3;
const HEALTH_BAR: [f32; 2] = [0.95, 0.1];
const WAVE_SECONDS: f32 = 0.6;
/// Metres of a sword's trail.
const TRAIL: f32 = 3.0;

pub struct Knight {
    figure: Crowd,
    swords: Crowd,
    yaw: f32,
    pace: f32,
    stride: f32,
    since_hurt: f32,
    since_thrown: f32,
    /// A ring that spreads from him: its colour, its metres and its seconds so far.
    wave: (Color, f32, f32),
}

impl Knight {
    pub fn new(cast: &Cast, graph: &mut Graph, assets: &Assets) -> Result<Self, BadInput> {
        Ok(Self {
            figure: Crowd::new(&cast.hero, graph, assets)?.without_shadows(graph),
            swords: Crowd::new(&cast.sword, graph, assets)?,
            yaw: 0.0,
            pace: 0.0,
            stride: 0.0,
            since_hurt: 9.0,
            since_thrown: 9.0,
            wave: (CRYSTAL, 0.0, WAVE_SECONDS),
        })
    }

    pub fn show(&mut self, moment: Moment, shot: &mut Shot) -> GameResult {
        for timer in [&mut self.since_hurt, &mut self.since_thrown, &mut self.wave.2] {
            *timer += shot.frame.dt;
        }
        shot.events.iter().for_each(|event| self.react(event, moment, shot));
        self.pose(moment, shot);
        self.show_swords(moment, shot);
        self.figure.present(shot.graph)?;
        self.swords.present(shot.graph)
    }

    fn react(&mut self, event: &Event, moment: Moment, shot: &mut Shot) {
        let (middle, shower) =
            (raised(moment.hero, 1.2), Burst { count: 24, radius: 0.42, seconds: 0.7, lift: 6.0, ..SPARKS });
        let (colour, metres) = match *event {
            Event::Thrown if self.since_thrown > 0.2 => return self.since_thrown = 0.0,
            Event::Hurt { .. } => {
                self.since_hurt = 0.0;
                shot.sparks.burst(
                    Burst { mark: Mark::Dot, count: 12, radius: 0.14, seconds: 0.45, lift: -14.0, ..SPARKS },
                    middle,
                    theme::ALARM,
                );
                return shot.jolt(0.7);
            }
            Event::Upgraded => (theme::GOLD, 5.0),
            Event::RelicTaken(RelicKind::Flask) => (theme::MINT, 3.0),
            Event::RelicTaken(_) => (CRYSTAL, 20.0),
            Event::Risen => (LAVA, 12.0),
            Event::Fell => (theme::ALARM, 6.0),
            Event::Won => (theme::GOLD, 20.0),
            _ => return,
        };
        self.wave = (colour, metres, 0.0);
        shot.sparks.burst(shower, middle, colour);
        if matches!(event, Event::Risen | Event::Fell) {
            shot.jolt(1.0);
        }
    }

    fn pose(&mut self, moment: Moment, shot: &mut Shot) {
        let (hero, dt, outcome) = (&moment.game.hero, shot.frame.dt, moment.game.outcome);
        let speed = moment.lag.map_or(0.0, |_| hero.velocity.norm());
        let facing = match outcome {
            Outcome::Won => 0.0,
            _ => yaw_of(if speed > 0.1 { hero.velocity } else { hero.aim }),
        };
        self.yaw = turned_towards(self.yaw, facing, 16.0 * dt);
        self.stride += dt * (2.6 * speed).min(24.0);
        let pace = approach(&mut self.pace, (speed / 3.0).min(1.0), 14.0, dt);
        let fall = f32::from(outcome == Outcome::Lost) * ease_out(self.since_hurt / 0.4);
        let cheer = f32::from(outcome == Outcome::Won) * (self.wave.2 * 5.0).sin().abs();
        let (stride, throw) = (self.stride.sin() * pace + cheer, pop(self.since_thrown) - 1.0);
        let stretch = 0.2 * throw + 0.02 * (shot.seconds * 3.0).sin();
        let (eye, near) = (shot.lens.eye, 1.0 - OVER_HEADS);
        let over = |spot, height| raised(spot, height).lerp(&eye, OVER_HEADS);
        self.figure.add(Pose {
            rotation: UnitQuaternion::from_euler_angles(0.0, self.yaw + 1.2 * throw, 0.0)
                * UnitQuaternion::from_euler_angles(0.15 * pace - 1.5 * fall, 0.0, 0.06 * stride),
            scale: Vector3::new(1.0 - stretch / 2.0, 1.0 + stretch, 1.0 - stretch / 2.0) * STATURE * near,
            stride,
            flash: (1.0 - self.since_hurt / 0.2).max(0.0),
            glow: 1.0 - fall,
            ..Pose::at(over(moment.hero, 0.12 * stride.abs() + 0.3 * fall + 0.7 * cheer))
        });

        let (feet, share, alive) = (over(moment.hero, 0.0), hero.health / hero.stats.health, 1.0 - fall);
        shot.glow.spot(Mark::Blob, raised(moment.hero, 0.3), 4.0, CRYSTAL, 0.12 * alive);
        shot.glow.spot(Mark::Cloud, feet, 1.3 * near, Color::BLACK, 0.8);
        shot.glow.spot(Mark::Arc(1.0), feet, 1.05 * near, Color::WHITE, alive);
        let pointer = [2.3, 1.1].map(|metres| over(moment.hero + hero.aim * metres, 0.0));
        shot.glow.strip(Mark::Streak, [pointer[1], pointer[0]], 0.4, Color::WHITE, 0.8 * alive);
        if hero.chill > 0 {
            shot.sparks.trickle(
                Burst { count: 1, speed: 3.0, seconds: 0.6, ..SPARKS },
                raised(moment.hero, 1.4),
                CRYSTAL,
                40.0,
                dt,
            );
        }
        let colour = if share < 0.3 { theme::ALARM } else { theme::MINT };
        shot.glow.bar(
            over(moment.hero, self.figure.height() * STATURE + 1.1),
            HEALTH_BAR,
            share,
            colour,
            alive,
        );
        let (colour, metres, age) = (self.wave.0, self.wave.1, self.wave.2 / WAVE_SECONDS);
        shot.glow.spot(Mark::Ring(0.0), raised(moment.hero, 0.7), metres * ease_out(age), colour, 1.0 - age);
    }

    fn show_swords(&mut self, moment: Moment, shot: &mut Shot) {
        let stats = &moment.game.hero.stats;
        let trail = match stats.fire.total_cmp(&stats.frost) {
            std::cmp::Ordering::Greater => LAVA,
            std::cmp::Ordering::Less => CRYSTAL,
            std::cmp::Ordering::Equal => Color::opaque(0xc8, 0xdc, 0xf0),
        };
        for sword in moment.game.swords() {
            let spot = moment.place(sword.position, sword.heading * stats.sword_speed);
            // It grows out of his hand, and shrinks away as its range runs out.
            let size = stats.size / 100.0 * (0.4 + sword.flown / 2.0).min(0.2 + sword.range).min(1.0);
            let rotation = turned_to(sword.heading);
            self.swords.add(Pose {
                rotation,
                scale: Vector3::repeat(1.25 * size),
                glow: 1.0,
                flash: 0.15,
                ..Pose::at(raised(spot, FLIGHT + 0.3))
            });
            let ends =
                [spot, spot - sword.heading * sword.flown.min(TRAIL)].map(|end| raised(end, FLIGHT + 0.2));
            shot.glow.strip(Mark::Streak, ends, 0.3 * size, trail, 0.75);
        }
    }
}

//! The crabs: one crowd for each kind, digging out, scuttling and cracking apart.

use super::{ground_shade, DrawContext, BUBBLES, DANGER, MARK_HEIGHT, PEARL, SAND, SAND_CLOUD, STARS};
use crate::{
    arcade::Debris,
    fx::{Crowd, Pose},
    game_api::prelude::*,
    games::shell_shot::level_reader::Prefabs,
};
use rules::{
    ground::forward,
    seconds_in,
    shell_shot::{Crab, Event, Gait, Habit, ShellShot, PUFFER_BLAST},
};

/// Radians that a crab's walk cycle advances for each metre that it walks.
const SCUTTLE: f32 = 9.0;
const RIPPLE_SECONDS: f32 = 0.35;

/// What the view remembers of a crab.
#[derive(Clone, Copy)]
struct Track {
    id: u32,
    /// The crab's position at the last two steps, oldest first.
    places: [Vec2; 2],
    stride: f32,
    since_dented: f32,
}

pub struct Crabs {
    /// The model and colour of each kind of crab, in the preset's order.
    looks: Vec<(Crowd, Color)>,
    /// One track for each live crab, in the same order as the rules' list.
    tracks: Vec<Track>,
    chips: Debris,
    /// The rings that spread from a destroyed crab, with their age.
    ripples: Vec<(Vec2, f32)>,
}

impl Crabs {
    pub fn new(cast: &Prefabs, graph: &mut Graph, assets: &Assets) -> Result<Self, BadInput> {
        let looks =
            cast.crabs.iter().map(|(prefab, crab)| Ok((Crowd::new(prefab, graph, assets)?, *crab.colour)));
        Ok(Self {
            looks: looks.collect::<Result<_, BadInput>>()?,
            tracks: Vec::new(),
            chips: Debris::new(Crowd::of_shipped("reef/chip", graph, assets)?, 12.0, 2.2, 1.4),
            ripples: Vec::new(),
        })
    }

    pub fn note_step(&mut self, game: &ShellShot) {
        self.tracks.retain(|track| game.crabs.binary_search_by_key(&track.id, |crab| crab.id).is_ok());
        let newcomers = game.crabs[self.tracks.len()..].iter();
        self.tracks.extend(newcomers.map(|crab| Track {
            id: crab.id,
            places: [crab.position; 2],
            stride: 0.0,
            since_dented: 9.0,
        }));
        for (track, crab) in self.tracks.iter_mut().zip(&game.crabs) {
            track.places = [track.places[1], crab.position];
        }
    }

    pub fn show(&mut self, game: &ShellShot, draw: &mut DrawContext) -> GameResult {
        self.react(draw);
        let dt = draw.frame.dt;
        for (track, crab) in self.tracks.iter_mut().zip(&game.crabs) {
            track.since_dented += dt;
            track.stride += dt
                * match crab.gait {
                    _ if game.offer().is_some() => 0.0,
                    Gait::Stopped => 0.0,
                    Gait::Digging | Gait::WindingUp => 26.0,
                    Gait::Walking | Gait::Dashing => (SCUTTLE * crab.velocity.norm()).clamp(3.0, 40.0),
                };
            let pose = pose(crab, track, self.looks[crab.kind].0.height(), game, draw);
            self.looks[crab.kind].0.add(pose);
        }
        self.ripples.retain_mut(|(spot, age)| {
            *age += dt / RIPPLE_SECONDS;
            draw.glow.spot(Mark::Arc(1.0), raised(*spot, 0.4), 0.6 + 1.7 * ease_out(*age), PEARL, 1.0 - *age);
            *age < 1.0
        });
        self.looks.iter_mut().try_for_each(|(crowd, _)| crowd.present(draw.graph))?;
        self.chips.show(draw.graph, dt)
    }

    fn react(&mut self, draw: &mut DrawContext) {
        for event in draw.events {
            match *event {
                Event::Spawned { at } => draw.sparks.burst(SAND_CLOUD, raised(at, 0.3), SAND),
                Event::Dented { crab, at } => {
                    self.tracks
                        .iter_mut()
                        .filter(|track| track.id == crab)
                        .for_each(|track| track.since_dented = 0.0);
                    self.chips.scatter(
                        5,
                        [raised(at, 0.9), Vector3::repeat(0.3)],
                        Vector3::zeros(),
                        PEARL,
                        0.1,
                    );
                    draw.sparks.burst(STARS, raised(at, 0.9), PEARL);
                }
                Event::Destroyed { at, kind, streak, heading, .. } => {
                    let middle = raised(at, 0.45);
                    self.chips.scatter(
                        16,
                        [middle, Vector3::new(0.5, 0.2, 0.5)],
                        raised(heading * 5.0, 1.0),
                        self.looks[kind].1,
                        0.15,
                    );
                    self.ripples.push((at, 0.0));
                    draw.sparks.burst(SAND_CLOUD, middle, SAND);
                    draw.sparks.burst(BUBBLES, middle, PEARL);
                    draw.sparks.burst(STARS, middle, style::GOLD);
                    draw.jolt((0.38 + 0.07 * streak as f32).min(0.75));
                }
                _ => {}
            }
        }
    }
}

fn pose(crab: &Crab, track: &Track, height: f32, game: &ShellShot, draw: &mut DrawContext) -> Pose {
    let (kind, figures) = (&game.tuning.crabs[crab.kind], &game.tuning.spawning);
    let spot = track.places[0].lerp(&track.places[1], draw.frame.blend);
    let (stride, left) = (track.stride.sin(), seconds_in(crab.timer));
    let mut pose = Pose {
        stride,
        glow: 1.0,
        flash: 1.0 - ease_out(track.since_dented / 0.3),
        ..Pose::at(raised(spot, 0.05 * stride.abs()))
    };
    let (mut pitch, mut sway) = (0.0, 0.13 * (track.stride / 2.0).sin());
    match crab.gait {
        Gait::Digging => {
            let buried = left / figures.dig_time.max(0.01);
            pose.position.y = -height.max(kind.radius * 1.3) * buried * buried;
            (pitch, sway) = (-0.5 * buried, sway * 2.0);
            draw.sparks.trickle(
                Burst { count: 1, radius: 0.4, ..SAND_CLOUD },
                raised(spot, 0.2),
                SAND,
                16.0,
                draw.frame.dt,
            );
            draw.glow.spot(Mark::Arc(1.0 - buried), raised(spot, 0.3), kind.radius + 0.7, DANGER, 0.95);
        }
        // A stopped crab is harmless, so it is grey and slumped. Its colour returns as a warning.
        Gait::Stopped => (pose.flash, pose.scale.y) = (-(left / 0.6).min(0.85), 0.8),
        Gait::WindingUp if kind.habit == Habit::Explodes => {
            let progress = 1.0 - left / kind.dash_warning;
            pose.scale *= 1.0 + 0.7 * progress;
            draw.glow.spot(Mark::Ring(progress), raised(spot, MARK_HEIGHT), PUFFER_BLAST, DANGER, 1.0);
            draw.glow.spot(Mark::Arc(1.0), raised(spot, MARK_HEIGHT), PUFFER_BLAST, DANGER, 1.0);
        }
        Gait::Walking if crab.is_buried(kind) => {
            pose.position.y = -0.55 * height;
            draw.sparks.trickle(
                Burst { count: 1, radius: 0.4, ..SAND_CLOUD },
                raised(spot, 0.2),
                SAND,
                22.0,
                draw.frame.dt,
            );
        }
        Gait::WindingUp => {
            let progress = 1.0 - left / kind.dash_warning;
            pitch = -0.45 * ease_out(progress * 2.0);
            let lane = [spot, spot + forward(crab.yaw) * kind.dash_range].map(|end| raised(end, MARK_HEIGHT));
            draw.glow.strip(
                Mark::Arrows(draw.seconds * 4.0),
                lane,
                kind.radius * 1.3,
                DANGER,
                0.5 + 0.6 * progress,
            );
        }
        Gait::Dashing => {
            pitch = 0.2;
            draw.sparks.trickle(
                Burst { count: 1, ..SAND_CLOUD },
                raised(spot, 0.2),
                SAND,
                40.0,
                draw.frame.dt,
            );
        }
        // Once the oyster has lost, the crabs dance on the spot.
        Gait::Walking if game.outcome == Outcome::Lost => {
            pose.position.y = 0.5 * (draw.seconds * 7.0 + crab.id as f32).sin().max(0.0)
        }
        Gait::Walking => {}
    }
    if kind.habit == Habit::Shielded && crab.gait != Gait::Stopped {
        for turn in (-4..=4).map(|dot| crab.yaw + 0.26 * dot as f32) {
            draw.glow.billboard(
                Mark::Dot,
                raised(spot + forward(turn) * (kind.radius + 0.55), 0.3),
                0.11,
                DANGER,
                0.9,
            );
        }
    }
    // A crab shrinks as its armour is chipped away.
    pose.scale *= 1.0
        - 0.25
            * (1.0 - crab.toughness as f32 / crab.full_toughness as f32)
            * f32::from(kind.habit != Habit::Boss);
    pose.rotation = UnitQuaternion::from_axis_angle(&Vector3::y_axis(), crab.yaw + sway)
        * UnitQuaternion::from_euler_angles(pitch, 0.0, sway * 0.5);
    ground_shade(draw, spot, kind.radius);
    pose
}

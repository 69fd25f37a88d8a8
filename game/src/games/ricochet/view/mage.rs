//! Draws the mages, each with a large health bar and pool of light, and the power-ups on the ground.

use super::{DrawContext, CYAN, GOLD, MAGENTA, SPARKS};
use crate::{
    arcade::{teammates, telegraphs::OVER_HEADS},
    fx::{easing::approach, Crowd, Pose},
    game_api::prelude::*,
    games::ricochet::level_reader::Prefabs,
};
use rules::{
    ground::{turned_towards, yaw_of},
    ricochet::{Event, Ricochet},
    seconds_in,
};

/// Half the length and half the height of the mage's health bar, in metres.
const HEALTH_BAR: [f32; 2] = [1.35, 0.13];
const SHOCK_SECONDS: f32 = 0.55;

pub struct Mages {
    figure: Crowd,
    /// The model and colour of each power-up, in the preset's order.
    drops: Vec<(Crowd, Color)>,
    motions: Vec<Motion>,
}

/// How one mage is moving.
#[derive(Clone)]
struct Motion {
    yaw: f32,
    pace: f32,
    stride: f32,
    since_hurt: f32,
    since_cast: f32,
    since_revived: f32,
}

impl Mages {
    pub fn new(
        game: &Ricochet,
        cast: &Prefabs,
        graph: &mut Graph,
        assets: &Assets,
    ) -> Result<Self, BadInput> {
        let figure = Crowd::new(&cast.player, graph, assets)?;
        let drops = cast
            .power_ups
            .iter()
            .map(|(prefab, colour)| Ok((Crowd::new(prefab, graph, assets)?.without_shadows(graph), *colour)));
        let drops = drops.collect::<Result<_, BadInput>>()?;
        let still =
            Motion { yaw: 0.0, pace: 0.0, stride: 0.0, since_hurt: 9.0, since_cast: 9.0, since_revived: 9.0 };
        Ok(Self { figure, drops, motions: vec![still; game.mages.len()] })
    }

    pub fn react(&mut self, event: &Event, spots: &[Vec2], draw: &mut DrawContext) {
        let shower = Burst { count: 22, radius: 0.42, seconds: 0.7, lift: 5.0, ..SPARKS };
        for (index, (motion, &spot)) in self.motions.iter_mut().zip(spots).enumerate() {
            let middle = raised(spot, 1.0);
            match *event {
                Event::Cast { .. } if motion.since_cast > 0.25 => motion.since_cast = 0.0,
                Event::Hurt { mage, .. } if mage == index => {
                    motion.since_hurt = 0.0;
                    draw.sparks.burst(Burst { count: 10, ..SPARKS }, middle, style::ALARM);
                    draw.jolt(0.65);
                }
                Event::Downed { mage } if mage == index => draw.sparks.burst(shower, middle, MAGENTA),
                Event::Raised { mage } if mage == index => draw.sparks.burst(shower, middle, style::MINT),
                Event::Fell => {
                    draw.sparks.burst(shower, middle, MAGENTA);
                    draw.jolt(1.0);
                }
                Event::Revived => {
                    motion.since_revived = 0.0;
                    draw.sparks.burst(Burst { count: 50, speed: 22.0, ..shower }, middle, CYAN);
                    draw.jolt(0.8);
                }
                Event::PoweredUp { kind } => draw.sparks.burst(shower, middle, self.drops[kind].1),
                Event::Rewarded => draw.sparks.burst(shower, middle, GOLD),
                _ => {}
            }
        }
    }

    pub fn show(&mut self, game: &Ricochet, spots: &[Vec2], draw: &mut DrawContext) -> GameResult {
        for (index, motion) in self.motions.iter_mut().enumerate() {
            motion.show(game, index, spots[index], &mut self.figure, draw);
        }
        // Power-ups work for everyone, and are shown round the first player who stands.
        let player = spots[rules::together::standing(&game.mages).next().map_or(0, |first| first.0)];
        let feet = raised(player, 0.38);
        let active = game
            .growth
            .power_ups
            .iter()
            .zip(&game.tuning.power_ups)
            .zip(&mut self.drops)
            .filter(|((&left, _), _)| left > 0);
        for (index, ((&left, figures), (crowd, colour))) in active.enumerate() {
            let radius = 1.25 + 0.3 * index as f32;
            draw.glow.spot(Mark::Arc(seconds_in(left) / figures.duration), feet, radius, *colour, 1.0);
            // A small model of the power-up circles on its ring, so that rings differ by more than colour.
            let (sin, cos) = (1.5 * draw.seconds + 2.1 * index as f32).sin_cos();
            let place = raised(player + Vec2::new(sin, cos) * radius, 0.9);
            crowd.add(Pose { scale: Vector3::repeat(0.8), glow: 0.9, ..Pose::at(place) });
        }
        for pickup in
            game.drops.iter().filter(|pickup| pickup.steps_left > 180 || pickup.steps_left % 20 < 14)
        {
            let ((crowd, colour), place) = (
                &mut self.drops[pickup.kind],
                raised(pickup.position, 1.3 + 0.15 * (draw.seconds * 3.0).sin()),
            );
            let rotation = UnitQuaternion::from_euler_angles(0.0, 0.5 * (draw.seconds * 2.5).sin(), 0.0);
            crowd.add(Pose { rotation, scale: Vector3::repeat(1.5), glow: 0.9, ..Pose::at(place) });
            draw.glow.spot(Mark::Ring(draw.seconds.fract()), raised(pickup.position, 0.4), 1.3, *colour, 0.9);
        }
        self.drops
            .iter_mut()
            .map(|look| &mut look.0)
            .chain([&mut self.figure])
            .try_for_each(|crowd| crowd.present(draw.graph))
    }
}

impl Motion {
    fn show(
        &mut self,
        game: &Ricochet,
        index: usize,
        player: Vec2,
        figure: &mut Crowd,
        draw: &mut DrawContext,
    ) {
        let (own, colour) =
            (&game.mages[index], teammates::colour_of(index, game.mages.len(), CYAN, draw.frame));
        let dt = draw.frame.dt;
        for timer in [&mut self.since_hurt, &mut self.since_cast, &mut self.since_revived] {
            *timer += dt;
        }
        let speed =
            if !game.is_choosing() && game.outcome == Outcome::Running { own.velocity.norm() } else { 0.0 };
        if speed > 0.1 {
            self.yaw = turned_towards(self.yaw, yaw_of(own.velocity), 16.0 * dt);
        }
        self.stride += dt * (2.4 * speed).min(24.0);
        let (pace, fall) = (
            approach(&mut self.pace, (speed / 3.0).min(1.0), 14.0, dt),
            f32::from(game.outcome == Outcome::Lost || own.teammate.is_down())
                * ease_out(self.since_hurt / 0.4),
        );
        let (stride, stretch) = (
            self.stride.sin() * pace,
            0.3 * (pop(self.since_cast) - 1.0) + 0.02 * (draw.seconds * 3.0).sin(),
        );
        // Behind a pillar it is drawn nearer to the camera and smaller, which looks the same but hides nothing of it.
        let is_hidden = game.bumpers.iter().filter(|own| own.bounces > 0).any(|pillar| {
            let offset = pillar.offset(player);
            offset.x.abs() < pillar.radius + 0.7 && (0.0..pillar.radius + 2.5).contains(&-offset.y)
        });
        let lift = if is_hidden { 2.0 * OVER_HEADS } else { 0.0 };
        figure.add(Pose {
            rotation: UnitQuaternion::from_euler_angles(0.0, self.yaw, 0.0)
                * UnitQuaternion::from_euler_angles(0.15 * pace - 1.5 * fall, 0.0, 0.07 * stride),
            scale: Vector3::new(1.0 - stretch / 2.0, 1.0 + stretch, 1.0 - stretch / 2.0) * 1.2 * (1.0 - lift),
            stride,
            flash: (1.0 - self.since_hurt / 0.2).max(0.0),
            glow: 1.0 - fall,
            ..Pose::at(raised(player, 0.12 * stride.abs() + 0.3 * fall).lerp(&draw.camera.eye, lift))
        });

        let (feet, share) = (raised(player, 0.38), own.health / game.full_health());
        draw.glow.spot(Mark::Blob, feet, 3.6, colour, 0.16 * (1.0 - fall));
        draw.glow.spot(
            Mark::Arc(1.0),
            feet.lerp(&draw.camera.eye, lift),
            0.95 * (1.0 - lift),
            colour,
            1.0 - fall,
        );
        draw.glow.bar(
            raised(player, figure.height() * 1.2 + 1.0),
            HEALTH_BAR,
            share,
            if share < 0.3 { style::ALARM } else { style::MINT },
            1.0,
        );
        let wave = self.since_revived / SHOCK_SECONDS;
        draw.glow.spot(
            Mark::Ring(0.0),
            raised(player, 0.7),
            game.tuning.growth.shock_reach * ease_out(wave),
            CYAN,
            1.0 - wave,
        );

        if game.mages.len() > 1 {
            teammates::show_badge(
                index,
                raised(player, figure.height() * 1.2 + 1.0) + draw.camera.up * 0.25,
                draw,
            );
            teammates::show_raising(&own.teammate, feet, game.tuning.together.raise_reach, draw);
        }
    }
}

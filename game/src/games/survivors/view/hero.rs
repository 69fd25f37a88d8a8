//! The hero in his pool of light, and his ability.

use super::{DrawContext, FrameState, Ripples, CRYSTAL, LAVA, OVER_HEADS, SPARKS};
use crate::{
    arcade::teammates,
    fx::{easing::approach, Crowd, Pose},
    game_api::prelude::*,
    games::survivors::level_reader::Prefabs,
};
use rules::{
    ground::{turned_towards, yaw_of},
    survivors::{Event, RelicKind, Survivors, Trick, BLINK_BLAST},
};

/// The hero's model is scaled up by this much, so that he stands above the crowd.
const STATURE: f32 = 1.3;
const HEALTH_BAR: [f32; 2] = [0.95, 0.1];
const WAVE_SECONDS: f32 = 0.6;
const BLINK: Color = Color::opaque(0xe0, 0x60, 0xff);
const WISPS: Burst =
    Burst { mark: Mark::Wisp, count: 1, speed: 1.0, radius: 0.7, seconds: 0.5, lift: 1.0, strength: 0.6 };

pub struct HeroModel {
    player: usize,
    figure: Crowd,
    colour: Color,
    yaw: f32,
    pace: f32,
    stride: f32,
    since_hurt: f32,
    since_thrown: f32,
    /// The ring that spreads from the hero: its colour, final radius in metres and age in seconds.
    wave: (Color, f32, f32),
}

impl HeroModel {
    pub fn new(
        game: &Survivors,
        player: usize,
        cast: &Prefabs,
        graph: &mut Graph,
        assets: &Assets,
    ) -> Result<Self, BadInput> {
        let (prefab, colour) =
            cast.model_or(game.character(player).map_or("", |own| &own.prefab), &cast.hero, assets)?;
        Ok(Self {
            player,
            figure: Crowd::new(&prefab, graph, assets)?.without_shadows(graph),
            colour,
            yaw: 0.0,
            pace: 0.0,
            stride: 0.0,
            since_hurt: 9.0,
            since_thrown: 9.0,
            wave: (CRYSTAL, 0.0, WAVE_SECONDS),
        })
    }

    pub fn show(&mut self, moment: FrameState, ripples: &mut Ripples, draw: &mut DrawContext) -> GameResult {
        for timer in [&mut self.since_hurt, &mut self.since_thrown, &mut self.wave.2] {
            *timer += draw.frame.dt;
        }
        draw.events.iter().for_each(|event| self.react(event, moment, ripples, draw));
        self.pose(moment, draw);
        self.show_readiness(moment, draw);
        self.figure.present(draw.graph)
    }

    fn react(&mut self, event: &Event, moment: FrameState, ripples: &mut Ripples, draw: &mut DrawContext) {
        let spot = moment.hero(self.player);
        let (middle, shower) =
            (raised(spot, 1.2), Burst { count: 24, radius: 0.42, seconds: 0.7, lift: 6.0, ..SPARKS });
        let (colour, metres) = match *event {
            Event::Thrown { hero } if hero == self.player && self.since_thrown > 0.2 => {
                return self.since_thrown = 0.0
            }
            Event::Hurt { hero, .. } if hero == self.player => {
                self.since_hurt = 0.0;
                draw.sparks.burst(
                    Burst { mark: Mark::Dot, count: 12, radius: 0.14, seconds: 0.45, lift: -14.0, ..SPARKS },
                    middle,
                    style::ALARM,
                );
                return draw.jolt(0.7);
            }
            Event::Upgraded => (style::GOLD, 5.0),
            Event::Evolved { .. } => (style::GOLD, 14.0),
            Event::RankGained { hero, .. } if hero == self.player => (style::GOLD, 14.0),
            Event::AbilityReady { hero } if hero == self.player => {
                return ripples.add(spot, 2.2, style::GOLD, 1.0)
            }
            Event::AbilityUsed { trick: Trick::Heal, hero, .. } if hero == self.player => (style::MINT, 4.0),
            Event::AbilityUsed { trick: Trick::Knockback, from, hero } if hero == self.player => {
                let reach = moment.game.character(self.player).map_or(0.0, |own| own.ability.reach);
                ripples.add(from, reach, Color::WHITE, 1.2);
                draw.jolt(0.5);
                (CRYSTAL, 1.3 * reach)
            }
            Event::AbilityUsed { trick: Trick::Blink, from, hero } if hero == self.player => {
                ripples.add(from, BLINK_BLAST, BLINK, 1.5);
                (0..8).for_each(|step| {
                    draw.sparks.burst(WISPS, raised(from.lerp(&spot, step as f32 / 8.0), 1.2), BLINK)
                });
                (BLINK, 2.5)
            }
            Event::RelicTaken { kind: RelicKind::Flask, hero } | Event::Raised { hero }
                if hero == self.player =>
            {
                (style::MINT, 3.0)
            }
            Event::RelicTaken { hero, .. } if hero == self.player => (CRYSTAL, 20.0),
            Event::Risen { hero } if hero == self.player => (LAVA, 12.0),
            Event::Downed { hero } if hero == self.player => (style::ALARM, 6.0),
            Event::Fell => (style::ALARM, 6.0),
            Event::Won => (style::GOLD, 20.0),
            _ => return,
        };
        self.wave = (colour, metres, 0.0);
        draw.sparks.burst(shower, middle, colour);
        if matches!(event, Event::Risen { .. } | Event::Downed { .. } | Event::Fell) {
            draw.jolt(1.0);
        }
    }

    fn pose(&mut self, moment: FrameState, draw: &mut DrawContext) {
        let (hero, dt, outcome) = (&moment.game.heroes[self.player], draw.frame.dt, moment.game.outcome);
        let spot = moment.hero(self.player);
        let speed = moment.lag.map_or(0.0, |_| hero.velocity.norm());
        let facing = match outcome {
            Outcome::Won => 0.0,
            _ => yaw_of(if speed > 0.1 { hero.velocity } else { hero.aim }),
        };
        self.yaw = turned_towards(self.yaw, facing, 16.0 * dt);
        self.stride += dt * (2.6 * speed).min(24.0);
        let pace = approach(&mut self.pace, (speed / 3.0).min(1.0), 14.0, dt);
        let fall =
            f32::from(outcome == Outcome::Lost || hero.teammate.is_down()) * ease_out(self.since_hurt / 0.4);
        let cheer = f32::from(outcome == Outcome::Won) * (self.wave.2 * 5.0).sin().abs();
        let (stride, throw) = (self.stride.sin() * pace + cheer, pop(self.since_thrown) - 1.0);
        let stretch = 0.2 * throw + 0.02 * (draw.seconds * 3.0).sin();
        let (eye, near) = (draw.camera.eye, 1.0 - OVER_HEADS);
        let over = |spot, height| raised(spot, height).lerp(&eye, OVER_HEADS);
        self.figure.add(Pose {
            rotation: UnitQuaternion::from_euler_angles(0.0, self.yaw + 1.2 * throw, 0.0)
                * UnitQuaternion::from_euler_angles(0.15 * pace - 1.5 * fall, 0.0, 0.06 * stride),
            scale: Vector3::new(1.0 - stretch / 2.0, 1.0 + stretch, 1.0 - stretch / 2.0) * STATURE * near,
            stride,
            flash: (1.0 - self.since_hurt / 0.2).max(0.0),
            glow: 1.0 - fall,
            ..Pose::at(over(spot, 0.12 * stride.abs() + 0.3 * fall + 0.7 * cheer))
        });

        let (feet, share, alive) = (over(spot, 0.0), hero.health / hero.stats.health, 1.0 - fall);
        let own = teammates::colour_of(self.player, moment.game.heroes.len(), Color::WHITE, draw.frame);
        draw.glow.spot(Mark::Blob, raised(spot, 0.3), 4.0, CRYSTAL, 0.12 * alive);
        draw.glow.spot(Mark::Cloud, feet, 1.3 * near, Color::BLACK, 0.8);
        draw.glow.spot(Mark::Arc(1.0), feet, 1.05 * near, own, alive);
        let pointer = [2.3, 1.1].map(|metres| over(spot + hero.aim * metres, 0.0));
        draw.glow.strip(Mark::Streak, [pointer[1], pointer[0]], 0.4, own, 0.8 * alive);
        if hero.chill > 0 {
            draw.sparks.trickle(
                Burst { count: 1, speed: 3.0, seconds: 0.6, ..SPARKS },
                raised(spot, 1.4),
                CRYSTAL,
                40.0,
                dt,
            );
        }
        let colour = if share < 0.3 { style::ALARM } else { style::MINT };
        draw.glow.bar(over(spot, self.figure.height() * STATURE + 1.1), HEALTH_BAR, share, colour, alive);
        if moment.game.heroes.len() > 1 {
            teammates::show_badge(
                self.player,
                over(spot, self.figure.height() * STATURE + 1.1) + draw.camera.up * 0.2,
                draw,
            );
            teammates::show_raising(
                &hero.teammate,
                feet,
                moment.game.tuning.together.raise_reach * near,
                draw,
            );
        }
        let (colour, metres, age) = (self.wave.0, self.wave.1, self.wave.2 / WAVE_SECONDS);
        draw.glow.spot(Mark::Ring(0.0), raised(spot, 0.7), metres * ease_out(age), colour, 1.0 - age);
    }

    /// A ring at his feet fills as the ability recharges, so the eye need not leave him.
    fn show_readiness(&self, moment: FrameState, draw: &mut DrawContext) {
        let (game, hero) = (moment.game, moment.hero(self.player));
        let Some(character) = game
            .character(self.player)
            .filter(|_| game.outcome == Outcome::Running && !game.heroes[self.player].teammate.is_down())
        else {
            return;
        };
        let share = readiness(game, self.player);
        let (feet, colour) = (
            raised(hero, 0.0).lerp(&draw.camera.eye, OVER_HEADS),
            if share < 1.0 { Color::opaque(0x90, 0x88, 0x98) } else { style::GOLD },
        );
        draw.glow.spot(Mark::Arc(share), feet, if game.heroes.len() > 1 { 1.35 } else { 1.1 }, colour, 1.0);
        if let Some((velocity, _)) = game.heroes[self.player].dash {
            let tail: Vec2 = hero - velocity.normalize() * character.ability.reach * 0.7;
            draw.glow.strip(Mark::Streak, [hero, tail].map(|end| raised(end, 1.0)), 0.9, self.colour, 1.0);
            draw.sparks.trickle(WISPS, raised(hero, 0.8), self.colour, 60.0, draw.frame.dt);
        }
    }
}

/// How far the ability has recharged, from 0 to 1.
pub fn readiness(game: &Survivors, player: usize) -> f32 {
    let whole = game
        .character(player)
        .map_or(1, |own| own.ability.steps_of_rest(game.heroes[player].stats.ability_haste));
    (1.0 - game.heroes[player].cooldown as f32 / whole as f32).max(0.0)
}

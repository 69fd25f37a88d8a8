//! The oyster: it leans into turns, pumps as it swims, and opens to fire.

use super::{ground_shade, DrawContext, BUBBLES, DANGER, DEEP, MARK_HEIGHT, PEARL, SAND, SAND_CLOUD, STARS};
use crate::{
    arcade::teammates, fx::easing::approach, game_api::prelude::*, games::shell_shot::scripts::Oyster,
    scripts::only,
};
use rules::{
    ground::{forward, turn_between},
    shell_shot::{Event, Pearl, ShellShot},
};

/// The lid's angle in radians when firing, then when a pearl is ready.
const WIDE_OPEN: f32 = 1.05;
const AJAR: f32 = 0.22;
/// The length in steps of one on-and-off blink while the oyster is invulnerable.
const BLINK_STEPS: u32 = 12;
const AIM_DOT_GAP: f32 = 0.7;

pub struct OysterView {
    player: usize,
    root: Handle<Node>,
    parts: Oyster,
    /// The oyster's position and yaw at the last two steps, oldest first.
    poses: [(Vec2, f32); 2],
    lean: f32,
    effort: f32,
    readiness: f32,
    since_fired: f32,
    since_puffed: f32,
    since_struck: f32,
    since_ready: f32,
}

impl OysterView {
    /// Returns a view for each player. The first has the level's own oyster.
    pub fn all(game: &ShellShot, graph: &mut Graph, file: &Path) -> Result<Vec<Self>, BadInput> {
        let roots = teammates::copies_of(only::<Oyster>(graph, file)?.0, game.oysters.len(), graph);
        Ok(roots.into_iter().enumerate().map(|(player, root)| Self::new(player, root, game, graph)).collect())
    }

    fn new(player: usize, root: Handle<Node>, game: &ShellShot, graph: &Graph) -> Self {
        let parts = graph[root].try_get_script::<Oyster>().cloned().unwrap_or_default();
        Self {
            player,
            root,
            parts,
            poses: [(game.oysters[player].position, game.oysters[player].yaw); 2],
            lean: 0.0,
            effort: 0.0,
            readiness: 0.0,
            since_fired: 9.0,
            since_puffed: 9.0,
            since_struck: 9.0,
            since_ready: 0.0,
        }
    }

    pub fn note_step(&mut self, game: &ShellShot) {
        self.poses = [self.poses[1], (game.oysters[self.player].position, game.oysters[self.player].yaw)];
    }

    pub fn show(&mut self, game: &ShellShot, draw: &mut DrawContext) -> GameResult {
        let ([before, after], dt) = (self.poses, draw.frame.dt);
        let turn = turn_between(before.1, after.1);
        let (spot, yaw) = (before.0.lerp(&after.0, draw.frame.blend), before.1 + turn * draw.frame.blend);
        for timer in
            [&mut self.since_fired, &mut self.since_puffed, &mut self.since_struck, &mut self.since_ready]
        {
            *timer += dt;
        }
        self.react(spot, yaw, draw);
        let is_alive = game.outcome == Outcome::Running && !game.oysters[self.player].teammate.is_down();
        let is_swimming = is_alive && game.offer().is_none();
        approach(&mut self.lean, if is_swimming { -turn / STEP * 0.07 } else { 0.0 }, 10.0, dt);
        approach(
            &mut self.effort,
            if is_swimming { game.oysters[self.player].effort } else { 0.0 },
            12.0,
            dt,
        );
        approach(&mut self.readiness, f32::from(game.has_pearl(self.player) && is_alive), 14.0, dt);
        self.pose(game, spot, yaw, draw)?;

        ground_shade(draw, spot, game.tuning.oyster.radius);
        let stern = raised(spot - forward(yaw) * 0.8, 0.35);
        draw.sparks.trickle(Burst { count: 1, speed: 1.5, ..BUBBLES }, stern, PEARL, 45.0 * self.effort, dt);
        let wake = Burst { count: 1, speed: 1.0, radius: 0.4, strength: 0.3, ..SAND_CLOUD };
        draw.sparks.trickle(wake, stern, SAND, 18.0 * (self.effort - 0.2), dt);
        if is_alive {
            self.show_gauge_and_aim(game, spot, yaw, draw);
        }
        if game.oysters.len() > 1 {
            self.show_standing(game, spot, draw);
        }
        Ok(())
    }

    /// With several oysters the HUD cannot speak for each, so each carries its shells, and the rounds that it has won.
    fn show_standing(&self, game: &ShellShot, spot: Vec2, draw: &mut DrawContext) {
        let (own, above) = (&game.oysters[self.player], raised(spot, 0.6) + draw.camera.up * 1.5);
        teammates::show_badge(self.player, above + draw.camera.up * 0.3, draw);
        if !game.is_versus() {
            teammates::show_raising(
                &own.teammate,
                raised(spot, MARK_HEIGHT),
                game.tuning.together.raise_reach,
                draw,
            );
        }
        let (right, up) = (draw.camera.right, draw.camera.up);
        let row = |count: u32, gap: f32| {
            (0..count).map(move |place| right * gap * (place as f32 - (count - 1) as f32 / 2.0))
        };
        for shift in row(own.shells, 0.45) {
            draw.glow.billboard(Mark::Dot, above + shift, 0.24, DEEP, 1.0);
            draw.glow.billboard(Mark::Dot, above + shift, 0.16, PEARL, 1.0);
        }
        for shift in row(game.versus.wins[self.player], 0.8) {
            draw.glow.billboard(Mark::Dot, above + shift + up * 1.8, 0.42, DEEP, 1.0);
            draw.glow.billboard(Mark::Star, above + shift + up * 1.8, 0.7, style::GOLD, 2.0);
        }
    }

    fn react(&mut self, spot: Vec2, yaw: f32, draw: &mut DrawContext) {
        let (middle, mouth) = (raised(spot, 0.6), raised(spot + forward(yaw) * 1.1, 0.45));
        for event in draw.events {
            match *event {
                Event::Fired { oyster } if oyster == self.player => {
                    self.since_fired = 0.0;
                    draw.sparks.burst(BUBBLES, mouth, PEARL);
                    draw.jolt(0.3);
                }
                Event::Puffed { oyster } if oyster == self.player => {
                    self.since_puffed = 0.0;
                    draw.sparks.burst(SAND_CLOUD, mouth, SAND);
                    draw.sparks.burst(Burst { count: 4, ..BUBBLES }, mouth, PEARL);
                }
                Event::PearlReady { oyster } if oyster == self.player => {
                    self.since_ready = 0.0;
                    draw.sparks.burst(Burst { count: 4, speed: 3.0, ..STARS }, mouth, PEARL);
                }
                Event::Bumped { force, oyster } if oyster == self.player => {
                    draw.sparks.burst(Burst { count: 4, ..SAND_CLOUD }, mouth, SAND);
                    draw.jolt((force / 25.0).min(0.4));
                }
                Event::Hit { oyster, .. } if oyster == self.player => {
                    self.since_struck = 0.0;
                    draw.sparks.burst(Burst { count: 14, ..STARS }, middle, DANGER);
                    draw.sparks.burst(Burst { count: 20, speed: 6.0, ..BUBBLES }, middle, PEARL);
                    draw.jolt(0.9);
                }
                Event::Raised { oyster } | Event::RoundEnded { winner: Some(oyster) }
                    if oyster == self.player =>
                {
                    draw.sparks.burst(
                        Burst { count: 30, seconds: 1.0, lift: 4.0, ..STARS },
                        middle,
                        style::MINT,
                    )
                }
                Event::Upgraded(_) | Event::LevelledUp => draw.sparks.burst(
                    Burst { count: 18, seconds: 0.8, lift: 4.0, ..STARS },
                    middle,
                    style::GOLD,
                ),
                _ => {}
            }
        }
    }

    fn pose(&self, game: &ShellShot, spot: Vec2, yaw: f32, draw: &mut DrawContext) -> GameResult {
        let (kick, cough) =
            (1.0 - ease_out(self.since_fired / 0.45), 1.0 - ease_out(self.since_puffed / 0.3));
        let pump = (draw.seconds * 17.0).sin() * self.effort;
        // The last hit flips the oyster onto its back.
        let is_out = game.outcome == Outcome::Lost || game.oysters[self.player].teammate.is_down();
        let flip = if is_out { ease_out(self.since_struck / 0.7) } else { 0.0 };
        let height =
            0.12 + 0.05 * (draw.seconds * 2.3).sin() + 0.12 * self.effort + 1.6 * (flip * 2.7).sin() * flip;
        let root = draw.graph.try_get_mut(self.root)?;
        root.set_position(raised(spot - forward(yaw) * 0.35 * kick, height));
        root.set_rotation_y(yaw);
        let blinks_off =
            game.oysters[self.player].grace % BLINK_STEPS >= BLINK_STEPS * 2 / 3 && draw.frame.shows_hud;
        root.set_visibility(!blinks_off || is_out);

        if let Ok(model) = draw.graph.try_get_mut(*self.parts.model) {
            let squash = 0.22 * kick + 0.04 * pump + (pop(self.since_struck) - 1.0);
            let tilt = UnitQuaternion::from_euler_angles(
                0.12 * self.effort - 0.25 * kick,
                0.0,
                self.lean + 2.9 * flip,
            );
            model.local_transform_mut().set_rotation(tilt).set_scale(Vector3::new(
                1.0 + squash,
                1.0 + squash,
                1.0 - squash * 0.7,
            ));
        }
        let opening =
            (AJAR * self.readiness + 0.06 * pump).max(WIDE_OPEN * kick).max(0.55 * cough).max(0.7 * flip);
        for &part in self.parts.lid.iter() {
            draw.graph.try_get_mut(part).into_iter().for_each(|part| part.set_rotation_x(-opening));
        }
        if let Ok(pearl) = draw.graph.try_get_mut(*self.parts.pearl) {
            pearl.set_uniform_scale(
                (0.6 * game.oysters[self.player].gauge() + 0.4 * self.readiness).max(0.01)
                    * pop(self.since_ready),
            );
        }
        Ok(())
    }

    /// Draws the reload gauge and aim line at the oyster, so the player need not look away to the HUD.
    fn show_gauge_and_aim(&self, game: &ShellShot, spot: Vec2, yaw: f32, draw: &mut DrawContext) {
        let (middle, radius) =
            (raised(spot, MARK_HEIGHT), game.tuning.oyster.radius * 2.0 * pop(self.since_ready));
        let colour = teammates::colour_of(self.player, game.oysters.len(), style::GOLD, draw.frame);
        for rim in [0.94, 1.06] {
            draw.glow.spot(Mark::Arc(1.0), middle, radius * rim, DEEP, 0.55);
        }
        draw.glow.spot(
            Mark::Arc(game.oysters[self.player].gauge()),
            middle,
            radius,
            PEARL.lerp(colour, self.readiness),
            1.0,
        );
        let range = Pearl::range(spot, forward(yaw), &game.arena, &game.tuning);
        let first = 1.6 + (draw.seconds * 1.5).fract() * AIM_DOT_GAP;
        for distance in
            (0..).map(|dot| first + dot as f32 * AIM_DOT_GAP).take_while(|&distance| distance < range)
        {
            // While the oyster reloads, a short stub of the line still shows which way it faces.
            let strength = (self.readiness * (1.1 - distance / game.tuning.pearl.range))
                .max(0.6 * (3.4 - distance).min(1.0));
            let dot = raised(spot + forward(yaw) * distance, 0.3);
            draw.glow.billboard(Mark::Dot, dot, 0.16, DEEP, strength * 1.4);
            draw.glow.billboard(Mark::Dot, dot, 0.1, colour, strength * 1.6);
        }
    }
}

//! Draws a runner with their torch. They wear the colour that the two slots mix to, or their own slot's when apart.

use super::{colour_of, in_world, Cue, DrawContext, FrameState, TORCH};
use crate::{
    arcade::teammates, fx::easing::approach, game_api::prelude::*, games::pathlight::scripts::Runner,
    scripts::only,
};
use fyrox::{material::MaterialResource, scene::mesh::Mesh};
use rules::pathlight::{Event, PathLight};
use std::f32::consts::PI;

const EMBERS: Burst =
    Burst { mark: Mark::Blob, count: 1, speed: 1.8, radius: 0.13, seconds: 1.1, lift: 5.0, strength: 1.0 };
/// A point light fades to nothing at its radius, so the radius is this much more than the torch's reach.
const LIGHT_MARGIN: f32 = 1.5;

pub struct RunnerView {
    player: usize,
    root: Handle<Node>,
    parts: Runner,
    /// This run's own copies of the clothes' materials, so that they can be tinted.
    cloth: Vec<MaterialResource>,
    intensity: f32,
    stride: f32,
    lean: f32,
    since_picked: f32,
    since_crashed: f32,
}

impl RunnerView {
    /// Returns a view for each player. The first has the level's own runner.
    pub fn all(players: usize, graph: &mut Graph, file: &Path) -> Result<Vec<Self>, BadInput> {
        let roots = teammates::copies_of(only::<Runner>(graph, file)?.0, players, graph);
        Ok(roots
            .into_iter()
            .enumerate()
            .map(|(player, root)| Self::new(player, players, root, graph))
            .collect())
    }

    fn new(player: usize, players: usize, root: Handle<Node>, graph: &mut Graph) -> Self {
        let (parts, mut cloth) =
            (graph[root].try_get_script::<Runner>().cloned().unwrap_or_default(), Vec::new());
        for &part in parts.tinted.iter() {
            for surface in graph.try_get_mut_of_type::<Mesh>(part).into_iter().flat_map(Mesh::surfaces_mut) {
                let own = MaterialResource::new_embedded(
                    surface.material().data_ref().as_loaded_ref().cloned().unwrap_or_default(),
                );
                surface.set_material(own.clone());
                cloth.push(own);
            }
        }
        let intensity = graph.try_get(*parts.torch).map_or(0.0, |torch| torch.base_light_ref().intensity());
        Self {
            player,
            root,
            parts,
            cloth,
            // Two torches share the light of one, or they would bleach the colours.
            intensity: intensity / players as f32,
            stride: 0.0,
            lean: 0.0,
            since_picked: 9.0,
            since_crashed: 9.0,
        }
    }

    /// `sideways` is how many metres the runner moved to the right in the last step.
    pub(super) fn show(
        &mut self,
        game: &PathLight,
        now: &FrameState,
        sideways: f32,
        pointer_target: Option<Vec2>,
        draw: &mut DrawContext,
    ) -> GameResult {
        let (dt, is_running) = (draw.frame.dt, game.outcome == Outcome::Running);
        (self.since_picked, self.since_crashed) = (self.since_picked + dt, self.since_crashed + dt);
        for event in draw.events {
            match event {
                Event::Picked { runner, .. } if *runner == self.player => self.since_picked = 0.0,
                Event::Graduated => self.since_picked = 0.0,
                Event::Crashed { runner, .. } if *runner == self.player || !is_running => {
                    self.since_crashed = 0.0
                }
                _ => {}
            }
        }
        let footfalls = (self.stride / PI) as u32;
        self.stride += if is_running { dt * (8.0 + 0.8 * game.speed_in(0)) } else { 0.0 };
        if (self.stride / PI) as u32 > footfalls && self.player == 0 {
            draw.play(Cue::RunnerStep);
        }
        approach(
            &mut self.lean,
            if is_running { sideways / STEP / game.tuning.runner.speed } else { 0.0 },
            14.0,
            dt,
        );
        // After a crash in a lesson, the runner gets up again.
        let fall = ease_out(self.since_crashed / 0.35)
            * if is_running { 1.0 - ease_out((self.since_crashed - 0.4) / 0.4) } else { 1.0 };
        self.pose(now, fall, draw)?;
        self.burn(now, if is_running { 0.0 } else { ease_out(self.since_crashed / 2.5) }, draw);

        let (tint, feet) =
            (colour_of(game.slots_of(self.player).colour()), in_world(now.runners[self.player], 0.14));
        self.cloth.iter().for_each(|cloth| cloth.data_ref().set_property("tint", tint));
        draw.glow.spot(Mark::Cloud, feet, 1.15, Color::BLACK, 0.75);
        draw.glow.spot(Mark::Arc(1.0), feet, 0.85 * pop(self.since_picked), tint, 1.0 - fall);
        draw.glow.spot(
            Mark::Ring(0.0),
            feet,
            0.9 + 3.0 * ease_out(self.since_picked / 0.5),
            tint,
            1.0 - self.since_picked / 0.5,
        );
        if game.runners.len() > 1 {
            // A seat's shape and colour would be mistaken for a gem's, so a runner has only the number.
            let (number, above) =
                (draw.frame.prompts.number_of(self.player) as u32, in_world(now.runners[self.player], 2.9));
            draw.glow.number(number, above, 0.4, style::CREAM, 1.0);
        }
        if let Some(pointer_target) = pointer_target.filter(|_| is_running) {
            draw.glow.spot(
                Mark::Ring(0.3),
                in_world(pointer_target, 0.14),
                0.45,
                Color::WHITE,
                ((pointer_target - now.runners[self.player]).norm() - 0.3).min(0.7),
            );
        }
        Ok(())
    }

    fn pose(&self, now: &FrameState, fall: f32, draw: &mut DrawContext) -> GameResult {
        let (swing, graph) = (self.stride.sin() * (1.0 - fall), &mut *draw.graph);
        graph.try_get_mut(self.root)?.set_position(in_world(now.runners[self.player], 0.0));
        graph[self.root].set_rotation_y(PI);
        if let Ok(model) = graph.try_get_mut(*self.parts.model) {
            let turn = UnitQuaternion::from_euler_angles(0.0, -0.6 * self.lean + 0.1 * swing, 0.0);
            let hop = 0.13 * swing.abs() + 0.9 * (fall * PI).sin() + 0.3 * fall;
            model
                .local_transform_mut()
                .set_position(Vector3::new(0.0, hop, -0.5 * fall))
                .set_rotation(
                    turn * UnitQuaternion::from_euler_angles(0.16 - 1.6 * fall, 0.0, 0.2 * self.lean),
                )
                .set_scale(Vector3::repeat(pop(self.since_picked).sqrt()));
        }
        let flap = 0.12 + 0.16 * (self.stride * 2.0 - 1.0).sin() * (1.0 - fall);
        let parts = &self.parts;
        for (part, angle) in [
            (&parts.left_leg, swing),
            (&parts.right_leg, -swing),
            (&parts.free_arm, -0.9 * swing),
            (&parts.cloak, flap),
        ] {
            graph.try_get_mut(**part).into_iter().for_each(|part| part.set_rotation_x(angle));
        }
        Ok(())
    }

    /// Animates the torch. `guttered` is how far the flame has died down, from 0 to 1.
    fn burn(&self, now: &FrameState, guttered: f32, draw: &mut DrawContext) {
        let seconds = draw.seconds;
        let flicker =
            (seconds * 11.0).sin() * 0.5 + (seconds * 17.3).sin() * 0.3 + (seconds * 5.1).sin() * 0.4;
        let flare = pop(self.since_picked);
        if let Ok(torch) = draw.graph.try_get_mut(*self.parts.torch) {
            torch.set_radius((now.reach + LIGHT_MARGIN) * (1.0 - 0.45 * guttered));
            torch.base_light_mut().set_intensity(
                self.intensity * (1.0 + 0.05 * flicker) * flare.sqrt() * (1.0 - 0.5 * guttered),
            );
            let height = torch.local_transform().position().y;
            torch.set_position(Vector3::new(0.07 * flicker, height, 0.06 * (seconds * 8.3).sin()));
        }
        if let Ok(flame) = draw.graph.try_get_mut(*self.parts.flame) {
            let size = flare * (1.0 - 0.7 * guttered);
            flame
                .local_transform_mut()
                .set_scale(Vector3::new(1.0 - 0.1 * flicker, 1.0 + 0.22 * flicker, 1.0) * size);
            let tip = flame.global_position() + Vector3::y() * 0.25;
            draw.glow.billboard(Mark::Blob, tip, (1.3 + 0.12 * flicker) * size, TORCH, 0.35);
            draw.sparks.trickle(EMBERS, tip, TORCH, 34.0 * size, draw.frame.dt);
        }
        // Embers hang all through the light, and show how fast the corridor comes.
        let somewhere = in_world(
            now.runners[self.player]
                + Vec2::new((seconds * 97.0).sin() * 8.0, now.reach * (0.45 + 0.35 * (seconds * 61.0).sin())),
            1.5,
        );
        draw.sparks.trickle(
            Burst { radius: 0.09, seconds: 2.2, lift: 1.2, strength: 0.8, ..EMBERS },
            somewhere,
            TORCH,
            16.0,
            draw.frame.dt,
        );
    }
}

/// Joins two runners by a beam of their mixed colour while they are near enough to mix. Apart, dots show the way to each other.
pub(super) fn show_link(game: &PathLight, now: &FrameState, draw: &mut DrawContext) {
    let [first, second] = now.runners[..] else { return };
    if game.runners.are_linked(&game.tuning.runner) {
        let (ends, tint) = ([first, second].map(|spot| in_world(spot, 0.9)), colour_of(game.slots.colour()));
        draw.glow.strip(Mark::Solid, ends, 0.2 + 0.03 * (draw.seconds * 9.0).sin(), tint, 0.9);
        draw.glow.strip(Mark::Solid, ends, 0.05, Color::WHITE, 0.9);
        return;
    }
    let dots = ((first - second).norm() / 0.6) as usize;
    for dot in 1..dots {
        draw.glow.spot(
            Mark::Dot,
            in_world(first.lerp(&second, dot as f32 / dots as f32), 0.14),
            0.09,
            style::CREAM,
            0.6,
        );
    }
}

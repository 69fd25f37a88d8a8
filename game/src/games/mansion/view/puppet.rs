//! An actor's jointed figure, posed from what the rules say that it does.

use super::{
    gestures::{Stance, FACES},
    scenery::set_shown,
    DrawContext,
};
use crate::game_api::prelude::*;
use rules::{ground::turn_between, mansion::Gesture};

const JOINTS: [&str; 7] = ["Body", "Head", "ArmLeft", "ArmRight", "LegLeft", "LegRight", "Tail"];
const TALKING_SECONDS: f32 = 2.0;
/// Metres a second at which a walk has become a run.
const RUNNING_SPEED: f32 = 4.5;

pub struct Puppet {
    /// In the order of [`JOINTS`]. A model may lack any.
    joints: [Handle<Node>; 7],
    faces: [Handle<Node>; 6],
    /// The heights of its hips and of its whole figure.
    heights: [f32; 2],
    stance: Stance,
    /// Its gesture, and the second at which that began.
    gesture: (Gesture, f32),
    /// Where it stood and how it was turned in the last frame in which it was seen.
    last: Option<(Vec3, f32)>,
    stride: f32,
    pub spoke_at: f32,
}

impl Puppet {
    pub fn find(root: Handle<Node>, height: f32, graph: &Graph) -> Self {
        let part = |name| graph.find_by_name(root, name).map_or(Handle::NONE, |found| found.0);
        let joints = JOINTS.map(part);
        let hips = graph
            .try_get_node(joints[0])
            .map_or(0.0, |body| body.global_position().y - graph[root].global_position().y);
        Self {
            joints,
            faces: FACES.map(part),
            heights: [hips, height],
            stance: Stance::default(),
            gesture: Default::default(),
            last: None,
            stride: 0.0,
            spoke_at: f32::NEG_INFINITY,
        }
    }

    /// Only a dog has a tail.
    fn is_a_dog(&self) -> bool {
        self.joints[6].is_some()
    }

    /// Where a thing that it carries is: in the right hand, or in a dog's mouth.
    pub fn grip(&self, graph: &Graph) -> Option<Vec3> {
        let (joint, offset) = match self.is_a_dog() {
            true => (self.joints[1], Vec3::new(0.0, 0.0, 0.45)),
            false => (self.joints[3], Vec3::new(0.0, -0.3, 0.04)),
        };
        let transform = graph.try_get_node(joint).ok()?.global_transform();
        Some(transform.transform_point(&(offset * self.heights[1]).into()).coords)
    }

    /// Keeps the gesture's clock, which runs whether or not the figure is seen.
    pub fn follow(&mut self, gesture: Gesture, is_seen: bool, seconds: f32) {
        if self.gesture.0 != gesture {
            self.gesture = (gesture, seconds);
        }
        self.last.take_if(|_| !is_seen);
    }

    pub fn pose(&mut self, thing: usize, root: Handle<Node>, draw: &mut DrawContext) {
        let (mansion, dt) = (draw.mansion, draw.frame.dt);
        let (foot, yaw, state) =
            (mansion.foot_of(thing), mansion.yaw_of_thing(thing), &mansion.happened.things[thing]);
        let ((mut stance, mood), is_idle) =
            (Stance::of(self.gesture.0, draw.seconds - self.gesture.1), self.gesture.0 == Gesture::Stand);
        let (was_at, faced) = self.last.unwrap_or((foot, yaw));
        if state.is_moving() {
            let pace = (state.speed / RUNNING_SPEED).min(1.0);
            self.stride += (foot - was_at).norm() * (9.0 - 3.5 * pace) / self.heights[1].max(1.0);
            stance = stance.walking(self.stride, pace, is_idle);
        }
        if draw.seconds < self.spoke_at + TALKING_SECONDS {
            stance = stance.talking(draw.seconds, is_idle && !self.is_a_dog());
        }
        let is_carrying =
            mansion.happened.things.iter().any(|other| {
                !other.is_gone && other.acting.is_some_and(|acting| acting.holder == Some(thing))
            });
        if self.is_a_dog() {
            // He rears up where a person would raise their arms, and cannot bend at the waist.
            let rise = (stance.arms_ahead[1] + stance.arms_out[1].abs() - 1.5).clamp(0.0, 0.9);
            (stance.lean, stance.lift) = (0.3 * stance.lean - rise, stance.lift.max(-0.2));
            (stance.arms_ahead, stance.arms_out) = (stance.legs_ahead.map(|leg| -leg), [0.0; 2]);
        } else if is_carrying {
            stance.arms_ahead[1] = stance.arms_ahead[1].max(1.0 + stance.lean);
        }
        self.stance.ease_towards(stance, if self.last.is_some() { dt } else { 1.0 });
        let facing = faced + turn_between(faced, yaw + stance.turn) * (1.0 - (-10.0 * dt).exp());
        self.last = Some((foot, facing));

        let Stance { topple, lift, lean, tilt, nod, glance, arms_ahead, arms_out, legs_ahead, .. } =
            self.stance;
        let turned = UnitQuaternion::from_euler_angles;
        let rotations = [
            turned(lean, 0.0, tilt),
            turned(nod, glance, 0.0),
            turned(-arms_ahead[0], 0.0, 0.0) * turned(0.0, 0.0, arms_out[0]),
            turned(-arms_ahead[1], 0.0, 0.0) * turned(0.0, 0.0, -arms_out[1]),
            turned(-legs_ahead[0], 0.0, 0.0),
            turned(-legs_ahead[1], 0.0, 0.0),
            turned(0.0, 0.6 * (draw.seconds * 14.0).sin(), 0.0),
        ];
        for (&joint, rotation) in self.joints.iter().zip(rotations) {
            draw.graph.try_get_node_mut(joint).into_iter().for_each(|joint| joint.set_rotation(rotation));
        }
        for (index, &face) in self.faces.iter().enumerate() {
            draw.graph
                .try_get_node_mut(face)
                .into_iter()
                .for_each(|face| set_shown(face, index == mood as usize));
        }
        let Ok(root) = draw.graph.try_get_node_mut(root) else { return };
        root.set_position(foot + Vec3::y() * lift * self.heights[0]);
        root.set_rotation(turned(topple, facing, 0.0));
    }
}

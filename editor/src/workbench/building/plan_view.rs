//! The top-down view of one storey. It is the editor's own camera, far up, with the ceilings clipped away.

use super::{aim::Lens, upkeep};
use crate::{
    builder::plan::{Plan, STOREYS},
    workbench::open_level_mut,
};
use fyrox::{
    gui::{message::MouseButton, widget::WidgetMessage},
    scene::camera::{Exposure, PerspectiveProjection, Projection},
};
use fyroxed_base::{camera::DEFAULT_Z_OFFSET, Editor};
use game::game_api::prelude::*;
use rules::{ground::yaw_of, polygon};
use std::f32::consts::{FRAC_PI_2, PI};

/// The camera is this many times as far up as the view is tall. The engine lights an orthographic view wrongly.
const DISTANCE: f32 = 4.0;
/// The heights above the floor between which things are drawn.
const SLICE: [f32; 2] = [-0.3, 2.9];
/// The rooms are lit for ghosts, and a plan must be easy to read.
const EXPOSURE: f32 = 6.0;

#[derive(Default)]
pub struct PlanView {
    pub is_on: bool,
    pub storey: i32,
    pub centre: Vec2,
    /// The metres that the view's height shows.
    pub span: f32,
    /// The pixel that the plan is being dragged by.
    grip: Option<Vec2>,
}

impl PlanView {
    /// Starts on a level that has just been opened.
    pub fn open(&mut self, is_a_house: bool, plan: &Plan, editor: &mut Editor) {
        let was_on = std::mem::replace(&mut self.is_on, is_a_house);
        self.storey = 0;
        self.frame_house(plan, editor);
        if was_on && !is_a_house {
            self.place_camera(plan, editor);
        }
    }

    fn frame_house(&mut self, plan: &Plan, editor: &Editor) {
        let corners = plan.rooms.iter().flat_map(|room| room.outline.iter().copied());
        let [least, most] = polygon::extent(corners.chain(plan.rooms.is_empty().then(Vec2::zeros)));
        let shape = Lens::of(editor).map_or(1.0, |lens| lens.frame.h().max(1.0) / lens.frame.w().max(1.0));
        (self.centre, self.span) = (
            (least + most) / 2.0,
            ((most - least).y.max((most - least).x * shape.min(1.0)) + 10.0).max(28.0),
        );
    }

    /// Leaving the plan, the camera goes into the selected room, or the one in the middle, and faces the selection.
    pub fn toggle(&mut self, plan: &Plan, editor: &mut Editor) {
        let (selected, eye) = (upkeep::selected(editor), Lens::of(editor).map(|lens| lens.eye));
        let Some((open, scene)) = open_level_mut(editor) else { return };
        self.is_on ^= true;
        if self.is_on {
            self.storey = eye.and_then(|eye| plan.room_around(eye)).map_or(self.storey, |room| room.storey());
            return self.frame_house(plan, editor);
        }
        let target = selected.map_or(raised(self.centre, plan.floor_of(self.storey)), |node| {
            scene.graph[node].global_position()
        });
        let room = plan.room_around(target + Vec3::y() * 0.3).or(plan.on(self.storey).next());
        let (eye, ahead, pitch) = match room.and_then(|room| Some((room, *room.patches().first()?))) {
            Some((room, [least, most])) => {
                let corners = polygon::rectangle(least.add_scalar(1.2), most.add_scalar(-1.2));
                let spot = corners
                    .into_iter()
                    .max_by(|a, b| (a - target.xz()).norm().total_cmp(&(b - target.xz()).norm()))
                    .unwrap_or(least);
                (raised(spot, room.floor + 2.2), target.xz() - spot, 0.2)
            }
            None => (raised(self.centre + Vec2::y() * self.span / 2.0, self.span / 2.0), -Vec2::y(), 0.8),
        };
        let controller = &mut open.camera_controller;
        controller.set_yaw(yaw_of(ahead));
        controller.set_pitch(pitch);
        controller.z_offset = DEFAULT_Z_OFFSET;
        let look = raised(rules::ground::unit(ahead) * pitch.cos(), -pitch.sin());
        scene.graph[controller.pivot].set_position(eye - look * DEFAULT_Z_OFFSET);
        scene.graph[controller.camera].set_projection(Projection::default());
    }

    pub fn climb(&mut self, storeys: i32, plan: &Plan, editor: &mut Editor) {
        if !self.is_on {
            self.toggle(plan, editor);
        }
        self.storey = (self.storey + storeys).clamp(*STOREYS.start(), *STOREYS.end());
    }

    /// The right and the middle button pan, and the wheel zooms about the mouse. Returns whether the message is taken.
    pub fn hear(&mut self, message: &WidgetMessage, editor: &Editor) -> bool {
        let Some(lens) = Lens::of(editor).filter(|_| self.is_on) else { return false };
        let metres_per_pixel = self.span / lens.frame.h().max(1.0);
        match *message {
            WidgetMessage::MouseDown { button: MouseButton::Right | MouseButton::Middle, pos } => {
                self.grip = Some(pos)
            }
            WidgetMessage::MouseUp { button: MouseButton::Right | MouseButton::Middle, .. }
            | WidgetMessage::MouseLeave => self.grip = None,
            WidgetMessage::MouseMove { pos, .. } if self.grip.is_some() => {
                self.centre -= (pos - self.grip.replace(pos).unwrap_or(pos)) * metres_per_pixel
            }
            WidgetMessage::MouseWheel { pos, amount } => {
                let span = (self.span * 0.85f32.powf(amount.clamp(-3.0, 3.0))).clamp(8.0, 160.0);
                self.centre += (pos - lens.frame.center()) * metres_per_pixel * (1.0 - span / self.span);
                self.span = span;
            }
            _ => return false,
        }
        true
    }

    pub fn place_camera(&self, plan: &Plan, editor: &mut Editor) {
        let shows_grid = editor.settings.graphics.draw_grid;
        let Some((open, scene)) = open_level_mut(editor) else { return };
        scene.graph[open.grid].set_visibility(shows_grid && !self.is_on);
        if !self.is_on {
            return;
        }
        let (controller, distance) = (&mut open.camera_controller, self.span * DISTANCE);
        controller.set_yaw(PI);
        controller.set_pitch(FRAC_PI_2);
        controller.z_offset = -distance;
        scene.graph[controller.pivot].set_position(raised(self.centre, plan.floor_of(self.storey)));
        let camera = &mut scene.graph[controller.camera];
        camera.set_position(-Vec3::z() * distance);
        camera.set_projection(Projection::Perspective(PerspectiveProjection {
            fov: 2.0 * (0.5 / DISTANCE).atan(),
            z_near: distance - SLICE[1],
            z_far: distance - SLICE[0],
        }));
        camera.set_exposure(Exposure::Manual(EXPOSURE));
    }
}

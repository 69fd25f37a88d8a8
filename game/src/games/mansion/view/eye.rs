//! The first-person camera, and the player's hands holding the flash camera.

use super::{
    optics::{set_layer, FIGURE_LAYER, HANDS_LAYER},
    DrawContext, LevelParts,
};
use crate::{
    fx::{easing::approach, WORLD_LAYER},
    game_api::prelude::*,
    games::mansion::scripts::Photographer,
};
use fyrox::scene::{camera::Projection, collider::BitMask};
use rules::{
    ground::{seen_from, turn_between},
    mansion::{Event, Lens},
};
use std::f32::consts::PI;

const FLASH_SECONDS: f32 = 0.3;
/// The share of the flash that lights the frame of the photograph, which all of it would bleach.
const EXPOSURE: f32 = 0.3;
const NEEDLE_SWING_DEGREES: f32 = 60.0;
/// Metres walked per footfall.
pub const STRIDE: f32 = 1.55;

/// The way that the view faces when the viewfinder has this yaw and pitch, and is `offset` degrees from the view's middle.
fn facing(yaw: f32, pitch: f32, offset: Vec2) -> UnitQuaternion<f32> {
    UnitQuaternion::from_axis_angle(&Vector3::y_axis(), yaw + offset.x.to_radians())
        * UnitQuaternion::from_axis_angle(&Vector3::x_axis(), offset.y.to_radians() - pitch)
}

pub struct Eye {
    rig: Photographer,
    hands_rest: Vector3<f32>,
    button_rest: Vector3<f32>,
    flash_peak: f32,
    /// Half the height of the view at one metre from the eye.
    pub half_height: f32,
    /// The `half_height` of the prefab's own camera, which the hands were positioned for.
    designed_half_height: f32,
    hands_scale: Vector3<f32>,
    /// Whether the flash limiter allowed the last photo, and the last hit, to light up the screen.
    flash_glares: bool,
    pub hurt_glares: bool,
    position: Vector3<f32>,
    rotation: UnitQuaternion<f32>,
    pub since_flash: f32,
    pub since_hurt: f32,
    walked: f32,
    pace: f32,
    lean: f32,
    /// How far the hands lag behind a turn.
    sway: f32,
    last_yaw: f32,
    slump: f32,
    roll: f32,
    /// The share of the usual view that the lens takes in.
    zoom: f32,
    /// How strong the last flash was, from 0 to 1.
    power: f32,
}

impl Eye {
    pub fn new(graph: &mut Graph, parts: &LevelParts) -> Result<Self, BadInput> {
        let rig = parts.photographer.clone();
        if graph.is_valid_handle(*rig.hands) {
            set_layer(*rig.hands, HANDS_LAYER, graph);
        }
        let read = || {
            let Projection::Perspective(projection) = graph.try_get(*rig.eye).ok()?.projection() else {
                return None;
            };
            let half_height = (projection.fov / 2.0).tan();
            graph.try_get(*rig.needle).and(graph.try_get(*rig.ready_lamp)).ok()?;
            Some(Self {
                hands_rest: **graph.try_get(*rig.hands).ok()?.local_transform().position(),
                button_rest: **graph.try_get(*rig.shutter_button).ok()?.local_transform().position(),
                flash_peak: graph.try_get(*rig.flash).ok()?.base_light_ref().intensity(),
                hands_scale: **graph.try_get(*rig.hands).ok()?.local_transform().scale(),
                half_height,
                designed_half_height: half_height,
                flash_glares: false,
                hurt_glares: false,
                position: Vector3::zeros(),
                rotation: UnitQuaternion::identity(),
                since_flash: f32::INFINITY,
                since_hurt: f32::INFINITY,
                walked: 0.0,
                pace: 0.0,
                lean: 0.0,
                sway: 0.0,
                last_yaw: parts.level_data.level.start_yaw,
                slump: 0.0,
                roll: 0.0,
                zoom: 1.0,
                power: 1.0,
                rig: rig.clone(),
            })
        };
        read().ok_or_else(|| parts.unlinked("eye, hands or flash"))
    }

    /// Where a point is on screen, in half-heights from the middle, rightward and downward.
    pub fn project(&self, point: Vector3<f32>) -> Option<Vector2<f32>> {
        let local = self.rotation.inverse() * (point - self.position);
        (local.z > 0.1).then(|| -local.xy() / (local.z * self.half_height))
    }

    /// Where the viewfinder is on screen, as `project` gives it.
    pub fn centre(&self, pitch: f32, offset: Vec2) -> Vec2 {
        if offset == Vec2::zeros() {
            return offset;
        }
        let local = facing(0.0, pitch, offset).inverse() * facing(0.0, pitch, Vec2::zeros()) * Vector3::z();
        -local.xy() / (local.z * self.half_height)
    }

    /// How brightly the flash lights the room, from 1 as it fires down to 0.
    pub fn glare(&self) -> f32 {
        self.recoil() * f32::from(self.flash_glares) * self.power
    }

    fn recoil(&self) -> f32 {
        1.0 - ease_out(self.since_flash / FLASH_SECONDS)
    }

    pub fn show(&mut self, draw: &mut DrawContext) -> GameResult {
        let (dt, player) = (draw.frame.dt, &draw.mansion.player);
        self.since_flash += dt;
        self.since_hurt += dt;
        for event in draw.events {
            match event {
                Event::Flashed(photo) => {
                    (self.since_flash, self.flash_glares) = (0.0, draw.accessibility.may_flash());
                    self.power = 0.35 + 0.65 * photo.charge;
                    draw.accessibility
                        .rumble(0.2 + 0.1 * f32::from(photo.best().map_or(0, |subject| subject.stars)), 0.1);
                }
                Event::Hurt { .. } => {
                    (self.since_hurt, self.hurt_glares) = (0.0, draw.accessibility.may_flash());
                    draw.accessibility.rumble(1.0, 0.35);
                }
                Event::Rattled { .. } | Event::Charged | Event::Disturbed { .. } => {
                    draw.accessibility.rumble(0.15, 0.4)
                }
                Event::OwnerRose { .. }
                | Event::ResidentRose { .. }
                | Event::GuardBroken { .. }
                | Event::WardenRose { .. }
                | Event::Woke { .. }
                | Event::Banished { .. } => draw.accessibility.rumble(0.6, 0.3),
                _ => {}
            }
        }
        let walk_speed = draw.mansion.tuning.player.walk_speed;
        self.walked += player.velocity.norm() * dt;
        approach(&mut self.pace, (player.velocity.norm() / walk_speed).min(1.0), 8.0, dt);
        approach(&mut self.lean, seen_from(player.yaw, player.velocity).x / walk_speed, 10.0, dt);
        approach(&mut self.slump, f32::from(draw.mansion.outcome == Outcome::Lost), 3.0, dt);
        self.sway = (self.sway + turn_between(self.last_yaw, draw.vantage.yaw)).clamp(-0.4, 0.4);
        self.last_yaw = draw.vantage.yaw;
        approach(&mut self.sway, 0.0, 10.0, dt);

        approach(&mut self.zoom, draw.mansion.magnification().recip(), 14.0, dt);
        approach(&mut self.roll, draw.vantage.roll, 9.0, dt);
        let gait = self.walked / STRIDE * PI;
        let shake = (1.0 - ease_out(self.since_hurt / 0.5))
            * (draw.seconds * 45.0).sin()
            * 0.04
            * draw.accessibility.shake;
        self.position = draw.vantage.eye
            + Vector3::y()
                * ((gait.sin().abs() - 0.6) * 0.035 * self.pace * draw.accessibility.head_bob
                    - 0.9 * self.slump);
        self.rotation = facing(draw.vantage.yaw, draw.vantage.pitch, draw.offset)
            * UnitQuaternion::from_axis_angle(
                &Vector3::z_axis(),
                self.roll + self.lean * 0.016 * draw.accessibility.head_bob + shake + 0.35 * self.slump,
            );
        let camera = draw.graph.try_get_mut(*self.rig.eye)?;
        camera.local_transform_mut().set_position(self.position).set_rotation(self.rotation);
        // A narrow window sees more above and below instead of less at the sides, where the HUD is.
        let narrowness = (16.0 / 9.0 * draw.frame.size.y / draw.frame.size.x.max(1.0)).clamp(1.0, 4.0 / 3.0);
        self.half_height = (draw.accessibility.field_of_view / 2.0).tan() * narrowness * self.zoom;
        let is_posing = draw.is_exposing && draw.mansion.camera.lens == Lens::Timer;
        camera
            .render_mask
            .set_value_silent(BitMask(WORLD_LAYER | if is_posing { FIGURE_LAYER } else { HANDS_LAYER }));
        if let Projection::Perspective(projection) = camera.projection_mut() {
            projection.fov = 2.0 * self.half_height.atan();
        }
        draw.glow.face(self.rotation * -Vector3::x(), self.rotation * Vector3::y());
        self.pose_hands(draw, gait)
    }

    fn pose_hands(&self, draw: &mut DrawContext, gait: f32) -> GameResult {
        let (rig, flash) = (&self.rig, self.recoil());
        let breath = (draw.seconds * 1.7).sin() * 0.004;
        let drift = Vector3::new(
            gait.cos() * 0.016 * self.pace - self.sway * 0.12 + self.lean * 0.01,
            gait.sin().abs() * 0.014 * self.pace + breath - flash * 0.03 - self.slump,
            -flash * 0.07,
        );
        let hands = draw.graph.try_get_mut(*rig.hands)?;
        let camera = &draw.mansion.camera;
        hands.set_visibility(
            draw.frame.shows_hud
                && !draw.is_exposing
                && camera.tripod.is_none()
                && draw.vantage.eye.xz().metric_distance(&draw.mansion.player.spot()) < 0.5,
        );
        // The camera is held tighter as the flash winds up, and trembles when it is full.
        let drift = drift
            + Vector3::new(
                (draw.seconds * 55.0).sin() * 0.0025 * camera.charge.powi(4),
                -0.035 * (1.0 - 0.3 * camera.charge),
                0.0,
            );
        // The hands are scaled with the field of view, so they always cover the same part of the screen.
        let widening = self.half_height / self.designed_half_height;
        let stretch = Vector3::new(widening, widening, 1.0);
        hands.set_position((self.hands_rest + drift * self.hands_rest.norm()).component_mul(&stretch));
        hands.set_scale(self.hands_scale.component_mul(&stretch));
        hands.set_rotation_angles(
            -flash * 0.12,
            -self.sway * 0.3 - draw.offset.x.to_radians(),
            self.lean * 0.03,
        );

        let readiness = 1.0 - draw.mansion.player.recharge / draw.mansion.tuning.camera.recharge_time;
        let charge = if draw.mansion.tuning.charge.time > 0.0 { camera.charge } else { readiness };
        draw.graph
            .try_get_mut(*rig.needle)?
            .set_rotation_z((2.0 * charge - 1.0) * NEEDLE_SWING_DEGREES.to_radians());
        draw.graph.try_get_mut(*rig.ready_lamp)?.set_visibility(readiness >= 1.0);
        draw.graph
            .try_get_mut(*rig.shutter_button)?
            .set_position(self.button_rest - Vector3::y() * flash * 0.006);
        let light = draw.graph.try_get_mut(*rig.flash)?;
        light.set_visibility(self.glare() > 0.0);
        light
            .base_light_mut()
            .set_intensity(self.flash_peak * self.glare() * if draw.is_exposing { EXPOSURE } else { 1.0 });
        Ok(())
    }
}

impl LevelParts<'_> {
    pub(super) fn unlinked(&self, part: &str) -> BadInput {
        BadInput::new(
            self.file,
            format!("the Photographer script is not linked to its {part}"),
            "Use the photographer prefab.",
        )
    }
}

//! Judges a photograph. The frame is part of the rules, so no window or setting changes a score.

use super::{CameraTuning, House, Lens, Mirror, Pose, SkillShot};
use crate::ground::{raised, right, seen_from, turn_between, yaw_of, Vec2, Vec3};
use serde::{Deserialize, Serialize};
use std::f32::consts::PI;

/// Metres from a ghost's middle at which a ray has reached it. One that is coming out of a piece
/// shows while its middle is still inside. The navmesh keeps ghosts further than this from walls.
const BODY_RADIUS: f32 = 0.4;

/// Where the camera is, and what it takes in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vantage {
    pub eye: Vec3,
    pub yaw: f32,
    pub pitch: f32,
    /// These multiply the size of the frame and the range of the flash.
    pub zoom: f32,
    pub reach: f32,
    /// Radians by which the camera is tipped to its right.
    #[serde(default)]
    pub roll: f32,
}

/// One ghost in a photograph, with the reasons for its score.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Subject {
    pub ghost: usize,
    /// Where it is in the frame: -1 to 1, rightward and upward.
    pub in_frame: Vec2,
    /// 0 at the frame's edge and 1 in its middle.
    pub centring: f32,
    pub centre_factor: f32,
    /// The angle by which the ghost is turned away from facing the lens, in degrees.
    pub off_axis: f32,
    pub facing_multiplier: f32,
    pub damage: u32,
    /// The points scored: the damage, minus any that only removed regained health.
    pub points: u32,
    /// The shot's rating, from 1 to 3.
    pub stars: u8,
    pub pose: Pose,
    /// These multiply the damage: 1 for a view that is new, and for a plain lens.
    pub freshness: f32,
    pub lens_factor: f32,
    pub is_guarding: bool,
    pub is_in_mirror: bool,
    #[serde(default)]
    pub flaw: Option<super::Flaw>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Photo {
    pub subjects: Vec<Subject>,
    /// Its skill shots, and the points that each added.
    pub feats: Vec<(SkillShot, u32)>,
    pub lens: Lens,
    /// How far the flash was wound up, from 0 to 1.
    pub charge: f32,
    /// The things in it that an event is waiting for a photograph of.
    pub things: Vec<usize>,
    #[serde(default)]
    pub actors: Vec<super::Sighting>,
    /// The player stepped into the picture.
    pub has_player: bool,
    /// The camera was turning, which smears the picture.
    #[serde(default)]
    pub is_swung: bool,
}

impl Photo {
    pub fn points(&self) -> u32 {
        let bonuses = self.feats.iter().map(|feat| feat.1);
        self.subjects.iter().map(|subject| subject.points).chain(bonuses).fold(0, u32::saturating_add)
    }

    pub fn best(&self) -> Option<&Subject> {
        self.subjects.iter().max_by_key(|subject| (subject.damage, subject.stars))
    }
}

impl CameraTuning {
    /// Half the frame's width and height at one metre from the lens.
    pub fn frame_extent(&self) -> Vec2 {
        Vec2::new(self.frame_width, self.frame_height).map(|degrees| libm::tanf(degrees.to_radians() / 2.0))
    }

    pub fn stars(&self, quality: f32) -> u8 {
        1 + u8::from(quality >= self.two_stars) + u8::from(quality >= self.three_stars)
    }

    pub fn facing_multiplier(&self, off_axis_degrees: f32) -> f32 {
        self.facing_steps
            .iter()
            .filter(|step| off_axis_degrees <= step.within)
            .min_by(|a, b| a.within.total_cmp(&b.within))
            .map_or(self.turned_away, |step| step.multiplier)
    }
}

impl Vantage {
    pub fn new(eye: Vec3, yaw: f32, pitch: f32) -> Self {
        Self { eye, yaw, pitch, zoom: 1.0, reach: 1.0, roll: 0.0 }
    }

    /// Where a point falls in the frame, if it does and the flash reaches that far.
    pub fn frame(&self, point: Vec3, camera: &CameraTuning) -> Option<Vec2> {
        let offset = point - self.eye;
        let level = seen_from(self.yaw, offset.xz());
        let (sin, cos) = libm::sincosf(self.pitch);
        let depth = level.y * cos + offset.y * sin;
        if depth <= 0.0 || offset.norm() > camera.range * self.reach {
            return None;
        }
        let up = offset.y * cos - level.y * sin;
        let (sin, cos) = libm::sincosf(self.roll);
        let in_frame = (Vec2::new(level.x * cos - up * sin, up * cos + level.x * sin) / depth)
            .component_div(&(camera.frame_extent() * self.zoom));
        (in_frame.amax() <= 1.0).then_some(in_frame)
    }

    /// Like [`Self::frame`], but part of a ghost at `point` must also be in line of sight.
    pub fn catches(&self, point: Vec3, camera: &CameraTuning, house: &dyn House) -> Option<Vec2> {
        let is_reached = || {
            house
                .obstacle(self.eye, point)
                .is_none_or(|distance| distance > (point - self.eye).norm() - BODY_RADIUS)
        };
        let shows_in_part = || {
            let side = raised(right(yaw_of((point - self.eye).xz())), 0.0);
            let mut parts = [Vec3::y(), side, -side].into_iter().map(|way| point + way * camera.ghost_reach);
            parts.any(|part| house.obstacle(self.eye, part).is_none())
        };
        self.frame(point, camera).filter(|_| is_reached() || shows_in_part())
    }

    /// Scores a shot at a visible ghost with this position and yaw.
    pub fn judge(
        &self,
        ghost: usize,
        position: Vec3,
        yaw: f32,
        camera: &CameraTuning,
        house: &dyn House,
    ) -> Option<Subject> {
        Some(self.grade(ghost, self.catches(position, camera, house)?, yaw, camera))
    }

    /// Like [`Self::judge`], for the ghost's image in a mirror.
    pub fn judge_in(
        &self,
        mirror: &Mirror,
        ghost: usize,
        (position, yaw): (Vec3, f32),
        camera: &CameraTuning,
        house: &dyn House,
    ) -> Option<Subject> {
        let in_frame = self.frame(mirror.image_of(position), camera)?;
        mirror.bounce(self.eye, position, BODY_RADIUS, house)?;
        Some(Subject {
            is_in_mirror: true,
            ..self.grade(ghost, in_frame, 2.0 * mirror.yaw + PI - yaw, camera)
        })
    }

    fn grade(&self, ghost: usize, in_frame: Vec2, yaw: f32, camera: &CameraTuning) -> Subject {
        // This distance is circular near the middle, and exactly 1 all along the frame's edge.
        let squares = in_frame.component_mul(&in_frame);
        let centring = 1.0 - (squares.x + squares.y - squares.x * squares.y).sqrt();
        let centre_factor = camera.edge_factor + (1.0 - camera.edge_factor) * centring;
        let off_axis = turn_between(self.yaw + PI, yaw).abs().to_degrees();
        let facing_multiplier = camera.facing_multiplier(off_axis);
        let quality = centre_factor * facing_multiplier;
        let damage = (camera.damage * quality).round() as u32;
        Subject {
            ghost,
            in_frame,
            centring,
            centre_factor,
            off_axis,
            facing_multiplier,
            damage,
            points: damage,
            stars: camera.stars(quality),
            freshness: 1.0,
            lens_factor: 1.0,
            ..Subject::default()
        }
    }
}

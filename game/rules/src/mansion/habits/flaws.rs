//! Judges whether a ghost's habit has spoilt a photograph.

use super::Habit;
use crate::{
    ground::{forward, right, turn_between, unit, yaw_of, Vec3},
    mansion::{shutter::FIRM_CHARGE, Ghost, Lens, Mansion, Phase, Subject, Vantage},
};
use serde::{Deserialize, Serialize};

/// The share of the way to the frame's edge beyond which a subject is at the side of it.
const ASIDE: f32 = 0.3;
/// Metres from a ghost's chest down to its feet.
const FEET: f32 = 1.2;
/// Metres from the lens within which the camera is inside a ghost, and sees nothing of it.
const IN_THE_LENS: f32 = 0.9;
/// The least and the most times a circling ghost's own speed at which the camera keeps it sharp.
const PANNING: [f32; 2] = [0.4, 3.5];

/// Why a photograph of a ghost does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum_macros::AsRefStr)]
pub enum Flaw {
    Watched,
    TooClose,
    LeansLeft,
    LeansRight,
    Blurred,
    SeatEmpty,
    HandsFull,
    Harsh,
    Centred,
    OnlyOne,
    Apart,
    Streaked,
    Overtaken,
    PropLeft,
    PropRight,
    PropLow,
    PropHigh,
    Cowering,
    NoRoomAhead,
    WrongDouble,
    Posed,
    NoFace,
    TooSmall,
    InThePast,
    Gatecrashed,
    Misbehaving,
}

fn unless(is_good: bool, flaw: Flaw) -> Option<Flaw> {
    (!is_good).then_some(flaw)
}

impl Mansion {
    pub(in crate::mansion) fn flaw_in(
        &self,
        subject: &Subject,
        (lens, charge): (Lens, f32),
        vantage: Vantage,
    ) -> Option<Flaw> {
        let (ghost, figures) = (&self.ghosts[subject.ghost], &self.tuning.habits);
        let (is_set_down, is_busy, across) =
            (self.camera.tripod.is_some(), ghost.phase == Phase::Busy, subject.in_frame.x);
        let is_nearer_the_middle = |point: Vec3, by: f32| {
            vantage.frame(point, &self.tuning.camera).is_some_and(|other| other.x.abs() + by < across.abs())
        };
        let distance_to = |point: Vec3| (point - vantage.eye).xz().norm();
        match self.habit_of(ghost) {
            // They are too startled to keep it up.
            _ if ghost.phase == Phase::Emerging && !ghost.can_be_hurt() => None,
            Habit::Ordinary => unless(!self.is_misbehaving(ghost), Flaw::Misbehaving),
            Habit::Bashful if is_set_down => {
                unless(distance_to(ghost.position) > IN_THE_LENS, Flaw::TooClose)
            }
            Habit::Bashful => Some(Flaw::Watched),
            Habit::Leaning => {
                let lean = self.lean_of(ghost) - vantage.roll;
                unless(
                    lean.abs() <= figures.upright.to_radians(),
                    if lean < 0.0 { Flaw::LeansLeft } else { Flaw::LeansRight },
                )
            }
            Habit::Conducting if self.is_blurred(ghost) => Some(Flaw::Blurred),
            Habit::Conducting if is_busy && !self.is_on_the_prop_of(ghost) => Some(Flaw::SeatEmpty),
            Habit::Conducting => unless(!is_busy || is_set_down, Flaw::HandsFull),
            Habit::Vain if is_busy && !subject.is_in_mirror => Some(Flaw::NoFace),
            Habit::Vain => unless(is_nearer_the_middle(self.target_for(ghost), 0.0), Flaw::Harsh),
            Habit::Twofold if is_busy && across.abs() < ASIDE => Some(Flaw::Centred),
            Habit::Twofold if is_busy => {
                unless(ghost.habit_state.open > 0.0 && ghost.habit_state.side * across < 0.0, Flaw::OnlyOne)
            }
            Habit::Twofold => unless(self.overlaps_double(ghost, vantage), Flaw::Apart),
            Habit::Orbiting => self.panning_flaw(ghost).filter(|_| !is_busy),
            Habit::Bolting if is_busy => self.misalignment(ghost, vantage),
            Habit::Bolting if ghost.phase != Phase::Lunging => Some(Flaw::Cowering),
            Habit::Bolting => unless(
                across * forward(ghost.habit_state.angle).dot(&right(vantage.yaw)).signum() < -ASIDE / 2.0,
                Flaw::NoRoomAhead,
            ),
            Habit::Veiled => unless(
                lens == Lens::Memory
                    || !self.doubles_of(ghost).into_iter().any(|double| {
                        // One that she hides is not what the player aimed at.
                        let is_hidden =
                            distance_to(double) > distance_to(ghost.position) && across.abs() < 1.5 * ASIDE;
                        is_nearer_the_middle(double, ASIDE / 3.0) && !is_hidden
                    }),
                Flaw::WrongDouble,
            ),
            Habit::Posing => {
                unless(ghost.habit_state.open > 0.0 && (charge < FIRM_CHARGE || is_set_down), Flaw::Posed)
            }
            Habit::Backward => unless(subject.is_in_mirror, Flaw::NoFace),
            Habit::Distant => unless(lens == Lens::Long, Flaw::TooSmall),
            Habit::Bygone => unless(lens == Lens::Memory, Flaw::InThePast),
            Habit::Gatecrashing => unless(
                charge < FIRM_CHARGE || !matches!(ghost.phase, Phase::Roaming | Phase::Stalking),
                Flaw::Gatecrashed,
            ),
        }
    }

    /// What is wrong with how the camera turns after a ghost that circles it.
    pub fn panning_flaw(&self, ghost: &Ghost) -> Option<Flaw> {
        let share =
            self.camera.swing / self.tuning.habits.circling_speed * if ghost.is_flipped { 1.0 } else { -1.0 };
        unless(share >= PANNING[0], Flaw::Streaked).or(unless(share < PANNING[1], Flaw::Overtaken))
    }

    pub fn overlaps_double(&self, ghost: &Ghost, vantage: Vantage) -> bool {
        let sight = unit(self.level.rooms[ghost.room].bounds.centre - vantage.eye.xz());
        self.doubles_of(ghost)
            .iter()
            .all(|double| sight.perp(&(double.xz() - ghost.spot())).abs() < self.tuning.habits.overlap)
    }

    /// Which way the top of a resident's prop seems to miss their feet.
    fn misalignment(&self, ghost: &Ghost, vantage: Vantage) -> Option<Flaw> {
        let prop = &self.level.things[self.level.residents[ghost.resident()?]
            .prop
            .filter(|&prop| self.happened.things[prop].is_shown)?];
        let top = Vec3::new(prop.footprint.centre.x, prop.heights[1], prop.footprint.centre.y) - vantage.eye;
        let feet = ghost.position - Vec3::y() * FEET - vantage.eye;
        let rise = |way: Vec3| libm::atan2f(way.y, way.xz().norm());
        let (left, up, slack) = (
            turn_between(yaw_of(feet.xz()), yaw_of(top.xz())),
            rise(top) - rise(feet),
            self.tuning.habits.alignment.to_radians(),
        );
        unless(left.abs() < slack, if left > 0.0 { Flaw::PropLeft } else { Flaw::PropRight })
            .or(unless(up.abs() < slack, if up > 0.0 { Flaw::PropHigh } else { Flaw::PropLow }))
    }
}

//! A ghost's habit: what spoils a photograph of them, both at their business and in a fight.

mod flaws;
mod moods;
mod tuning;

pub use flaws::Flaw;
pub use moods::HabitState;
pub use tuning::HabitTuning;

use super::{Ghost, GhostKind, Lens, Mansion, Mirror, Phase};
use crate::{
    choice::choice,
    ground::{forward, raised, right, unit, yaw_of, Footprint, Vec2, Vec3},
};
use fyrox_core::{reflect::prelude::*, visitor::prelude::*};
use std::f32::consts::TAU;

/// Metres from a prop within which the player stands on it.
const FOOTHOLD: f32 = 0.3;
/// Metres ahead of a runner at which the camera is best aimed.
const LEAD: f32 = 1.3;

choice! {
    /// Scenes store a habit by its position, so new ones go last.
    Habit: Visit = "9a4e61d3-27bc-4f08-b5d2-c83f10e7a694" {
        /// Any photograph will do.
        Ordinary,
        /// Dances when alone, and hides in the prop. Only the Timer lens catches them.
        Bashful,
        /// Leans, and counts only when the horizon is tipped to match. The prop is a plank that tips it.
        Leaning,
        /// Is a blur except in the rests, and at their business looks only at a player who sits on the prop.
        Conducting,
        /// Counts only when the flash is aimed at the prop, a white sheet that keeps beside them.
        Vain,
        /// Takes a double exposure at their business. In a duel they count only where they overlap their double.
        Twofold,
        /// Circles the player, and is sharp only while the camera turns with them.
        Orbiting,
        /// At their business they must seem to stand on the prop. In a duel they run, and need room ahead.
        Bolting,
        /// Hides among three doubles.
        Veiled,
        /// Holds a pose while watched. Look away, spin round and shoot without winding the flash.
        Posing,
        /// Keeps to a mirror, back to the player. Only the reflection counts.
        Backward,
        /// Keeps far off and high up. Only the Long lens counts.
        Distant,
        /// Is seen only through the Memory lens.
        Bygone,
        /// Jumps in front of a flash that is being wound up, and spoils the picture.
        Gatecrashing,
    }
}

impl Habit {
    pub fn needs_a_prop(self) -> bool {
        matches!(self, Self::Bashful | Self::Leaning | Self::Conducting | Self::Vain | Self::Bolting)
    }

    /// The lens that a fight with it takes.
    pub fn lens(self) -> Lens {
        match self {
            Self::Bashful => Lens::Timer,
            Self::Backward => Lens::Mirror,
            Self::Distant => Lens::Long,
            Self::Bygone => Lens::Memory,
            _ => Lens::Plain,
        }
    }

    /// Whether the habit decides where the ghost goes, so that it neither roams nor stalks.
    pub(super) fn has_own_way(self) -> bool {
        use Habit::*;
        matches!(self, Bashful | Leaning | Twofold | Orbiting | Veiled | Posing | Backward | Distant)
    }

    /// Whether a flash that is not wound up has its full strength, since no other gets through.
    pub fn falls_to_a_snap(self) -> bool {
        matches!(self, Self::Posing | Self::Gatecrashing)
    }

    /// Multiplies the radius of the ring that it goes round with its doubles, so that they all have room.
    pub(super) fn ring_size(self) -> f32 {
        if self == Self::Veiled {
            1.3
        } else {
            1.0
        }
    }

    pub fn doubles(self) -> usize {
        match self {
            Self::Twofold => 1,
            Self::Veiled => 3,
            _ => 0,
        }
    }

    /// The places of a fighting ghost's doubles, which are spaced evenly round the middle of the room.
    pub(super) fn ring_of_doubles(self, place: Vec3, middle: Vec2) -> impl Iterator<Item = Vec3> {
        let (offset, figures) = (place.xz() - middle, self.doubles() + 1);
        (1..figures).map(move |figure| {
            let way = forward(yaw_of(offset) + TAU * figure as f32 / figures as f32);
            raised(middle + way * offset.norm(), place.y)
        })
    }
}

impl Mansion {
    /// A resident who has been won has got over their habit.
    pub fn habit_of(&self, ghost: &Ghost) -> Habit {
        if matches!(ghost.phase, Phase::Banished | Phase::Waiting) {
            Habit::Ordinary
        } else {
            self.own_habit_of(ghost)
        }
    }

    /// The habit that a ghost has, or had until it was beaten.
    pub fn own_habit_of(&self, ghost: &Ghost) -> Habit {
        let of_phase = ghost
            .boss_state
            .filter(|_| ghost.phase != Phase::Busy)
            .map(|boss| boss.tuning(&self.tuning).habit);
        let habit = match (ghost.resident(), ghost.look()) {
            (Some(resident), _) => of_phase
                .filter(|&habit| habit != Habit::Ordinary)
                .unwrap_or(self.level.residents[resident].habit),
            _ if ghost.is_warden() => of_phase.unwrap_or_default(),
            (_, Some(GhostKind::Faceless)) => Habit::Backward,
            (_, Some(GhostKind::Guster)) => Habit::Distant,
            (_, Some(GhostKind::Crasher)) => Habit::Gatecrashing,
            _ => Habit::Ordinary,
        };
        // No level can make a ghost that cannot be beaten.
        let is_fair =
            self.camera.has(habit.lens()) && (habit != Habit::Backward || self.mirror_of(ghost).is_some());
        if is_fair || ghost.phase == Phase::Busy {
            habit
        } else {
            Habit::Ordinary
        }
    }

    /// The mirror that a backward ghost keeps to. Each good photograph sends it to the other, if the room has two.
    pub fn mirror_of(&self, ghost: &Ghost) -> Option<&Mirror> {
        let mut mirrors = self.level.mirrors.iter().filter(|mirror| mirror.room == ghost.room);
        if ghost.is_flipped {
            mirrors.next()
        } else {
            mirrors.next_back()
        }
    }

    /// The most doubles that a ghost has in any phase, if they ever have one.
    pub fn most_doubles_of(&self, ghost: &Ghost) -> Option<usize> {
        let phases = ghost.resident().and(ghost.boss_state).map_or(&[][..], |boss| boss.phases(&self.tuning));
        let own =
            ghost.resident().map_or(self.habit_of(ghost), |resident| self.level.residents[resident].habit);
        phases.iter().map(|phase| phase.habit).chain([own]).map(Habit::doubles).max().filter(|&most| most > 0)
    }

    /// Where a ghost's doubles are. The first half of a double exposure keeps its place in the frame.
    pub fn doubles_of(&self, ghost: &Ghost) -> Vec<Vec3> {
        let (habit, state) = (self.habit_of(ghost), ghost.habit_state);
        if ghost.phase.is_active() {
            return habit
                .ring_of_doubles(ghost.position, self.level.rooms[ghost.room].bounds.centre)
                .collect();
        }
        let way = forward(self.player.yaw)
            + right(self.player.yaw) * state.side * self.tuning.camera.frame_extent().x;
        let place = self.player.spot() + unit(way) * (ghost.spot() - self.player.spot()).norm();
        Vec::from_iter(
            (habit == Habit::Twofold && state.open > 0.0).then_some(raised(place, ghost.position.y)),
        )
    }

    /// The point at which the camera is best aimed for a ghost.
    pub fn target_for(&self, ghost: &Ghost) -> Vec3 {
        let spot = match self.habit_of(ghost) {
            Habit::Vain => self.prop_of(ghost).map(|sheet| sheet.centre),
            Habit::Backward => self.mirror_of(ghost).map(|mirror| mirror.image_of(ghost.position).xz()),
            Habit::Twofold if ghost.phase.is_active() => Some(self.level.rooms[ghost.room].bounds.centre),
            Habit::Bolting if ghost.phase == Phase::Lunging => {
                Some(ghost.spot() + forward(ghost.habit_state.angle) * LEAD)
            }
            _ => None,
        };
        spot.map_or(ghost.position, |spot| raised(spot, ghost.position.y))
    }

    pub fn prop_of(&self, ghost: &Ghost) -> Option<Footprint> {
        let prop = self.level.residents[ghost.resident()?].prop?;
        Some(self.level.things[prop].footprint_at(self.happened.things[prop].offset))
    }

    fn is_on_the_prop_of(&self, ghost: &Ghost) -> bool {
        self.player.room == Some(ghost.room)
            && self.prop_of(ghost).is_some_and(|prop| prop.distance_to(self.player.spot()) < FOOTHOLD)
    }

    /// Whether a bashful resident is hiding in their prop. The whine of the flash gives a player at the door away.
    pub fn is_ducking(&self, ghost: &Ghost) -> bool {
        ghost.phase == Phase::Busy
            && self.habit_of(ghost) == Habit::Bashful
            && (self.player.room == Some(ghost.room) || self.camera.charge > 0.0)
    }

    /// Radians by which a ghost leans to the right of whoever looks at it.
    pub fn lean_of(&self, ghost: &Ghost) -> f32 {
        let side = if ghost.is_flipped { -1.0 } else { 1.0 };
        side * self.tuning.habits.lean.to_radians() * f32::from(self.habit_of(ghost) == Habit::Leaning)
    }

    /// Radians by which the floor tips for each metre that the player goes along a leaning resident's prop.
    fn slope_for(&self, ghost: &Ghost) -> f32 {
        let figures = &self.tuning.habits;
        if ghost.phase.is_active() { figures.room_slope } else { figures.plank_slope }.to_radians()
    }

    /// The way that the floor under the player falls, as long as its angle in radians.
    pub fn slope(&self) -> Vec2 {
        let mut leaners = self
            .ghosts
            .iter()
            .filter(|ghost| self.habit_of(ghost) == Habit::Leaning && self.player.room == Some(ghost.room));
        let slope = leaners.find_map(|ghost| {
            let plank =
                self.prop_of(ghost).filter(|_| ghost.phase.is_active() || self.is_on_the_prop_of(ghost))?;
            let along = (self.player.spot() - plank.centre).dot(&right(plank.yaw));
            Some(
                (right(plank.yaw) * along * self.slope_for(ghost))
                    .cap_magnitude(1.6 * self.tuning.habits.lean.to_radians()),
            )
        });
        slope.unwrap_or_default()
    }

    /// The spot on the line of their plank from which a leaning resident looks upright.
    pub fn spot_that_rights(&self, ghost: &Ghost) -> Option<Vec2> {
        let plank = self.prop_of(ghost).filter(|_| self.habit_of(ghost) == Habit::Leaning)?;
        let side =
            right(plank.yaw) * right(plank.yaw).dot(&right(yaw_of(ghost.spot() - plank.centre))).signum();
        // The view from there is slantwise, which takes a little of the tilt away.
        Some(plank.centre + side * 1.1 * self.lean_of(ghost) / self.slope_for(ghost))
    }

    /// Seconds until a busy conductor's band rests. It is 0 or less during the rest.
    pub fn until_the_rest(&self) -> f32 {
        let figures = &self.tuning.habits;
        figures.phrase_time - self.seconds() % (figures.phrase_time + figures.rest_time)
    }

    pub fn is_blurred(&self, ghost: &Ghost) -> bool {
        self.habit_of(ghost) == Habit::Conducting
            && match ghost.phase {
                Phase::Busy => self.until_the_rest() > 0.0,
                phase => !matches!(phase, Phase::Recovering | Phase::Emerging),
            }
    }

    /// Where a busy resident's habit takes them, and the way that they face there.
    pub(super) fn habitual_place(&self, ghost: &Ghost, post: Vec2) -> Option<(Vec2, f32)> {
        let prop = self.prop_of(ghost)?;
        match self.habit_of(ghost) {
            Habit::Bashful if self.is_ducking(ghost) => Some((prop.centre, prop.yaw)),
            Habit::Bashful => Some((
                post + forward(self.seconds() * 1.5) * self.tuning.habits.dance_radius,
                ghost.yaw + 1.0,
            )),
            Habit::Conducting if !self.is_blurred(ghost) => Some((post, yaw_of(prop.centre - post))),
            _ => None,
        }
    }
}

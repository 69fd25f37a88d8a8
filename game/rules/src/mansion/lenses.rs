//! The four lenses, and the state of the camera that wears them.

use super::{Event, House, Mansion, Phase, Trigger, Vantage};
use crate::{
    choice::choice,
    ground::{forward, raised, right, unit, Vec2, Vec3},
    Actions, Button,
};
use fyrox_core::{reflect::prelude::*, visitor::prelude::*};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// The Long lens looks through a keyhole or a window that is within this many metres.
const PEEPING_DISTANCE: f32 = 1.5;
/// Metres beyond the middle of the wall from which it then sees.
const PEEPING_DEPTH: f32 = 0.7;
const LARGE_PARTY: usize = 4;
const GROUP_REACH: f32 = 1.7;
/// Degrees a second. A mat turns faster than this even over a subject.
const SMEARING_SPEED: f32 = 30.0;

choice! {
    /// Scenes store a lens by its position, so new ones go last.
    Lens: Visit = "58c1e7a4-0b93-4d6f-a2e8-7d41f9b3c605" {
        /// The camera's own lens. An event that asks for it takes any.
        Plain,
        /// Shows the room on the wedding day, and brings back what it photographs.
        Memory,
        /// Reaches far, and through keyholes and windows.
        Long,
        /// Carries the view and the flash through mirrors.
        Mirror,
        /// Sets the camera down, to fire by itself.
        Timer,
    }
}

/// What the lenses do.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LensTuning {
    /// The lenses that a Haunting starts with. A story's events give them one by one.
    pub carried: Vec<Lens>,
    /// Multiplies the damage of the Memory lens, which also pulls an invisible ghost back into sight.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub memory_damage: f32,
    /// Multiplies the flash's range with the Memory lens.
    #[reflect(min_value = 1.0, max_value = 10.0)]
    pub memory_range: f32,
    /// The share of the usual frame that the Long lens takes in.
    #[reflect(min_value = 0.1, max_value = 1.0)]
    pub long_frame: f32,
    /// Multiplies the flash's range with the Long lens.
    #[reflect(min_value = 1.0, max_value = 10.0)]
    pub long_range: f32,
    /// Multiplies the damage of a Long shot from beyond `long_distance`, and of one through a mirror or by timer.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub trick_damage: f32,
    /// Metres beyond which a shot with the Long lens counts as a trick.
    #[reflect(min_value = 0.0, max_value = 50.0)]
    pub long_distance: f32,
    /// Seconds from setting the camera down to its flash. Ghosts take it for the player meanwhile.
    #[reflect(min_value = 0.5, max_value = 30.0)]
    pub timer_time: f32,
}

impl Default for LensTuning {
    fn default() -> Self {
        Self {
            carried: Vec::new(),
            memory_damage: 0.6,
            memory_range: 1.5,
            long_frame: 0.35,
            long_range: 5.0,
            trick_damage: 1.3,
            long_distance: 5.0,
            timer_time: 4.0,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    pub lens: Lens,
    /// The lenses that the player has, besides the plain one.
    pub lenses: Vec<Lens>,
    /// How far the flash is wound up, from 0 to 1.
    pub charge: f32,
    /// Where the camera has been set down, and the seconds until it fires.
    pub tripod: Option<(Vantage, f32)>,
    /// Degrees a second at which it is turning to the right, smoothed over a few steps.
    #[serde(default)]
    pub swing: f32,
    /// The ghosts that a double exposure has yet to hit again, each with the damage and the seconds left.
    pub(super) echoes: Vec<(usize, u32, f32)>,
}

/// An upright sheet of glass.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Mirror {
    pub room: usize,
    pub middle: Vec3,
    pub yaw: f32,
    /// Half its width and half its height.
    pub half_size: Vec2,
}

/// A window, which the Long lens can look out of.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Window {
    /// The middle of its wall, at the height of the floor.
    pub place: Vec3,
    pub outward: Vec2,
}

impl Mirror {
    pub fn normal(&self) -> Vec3 {
        raised(forward(self.yaw), 0.0)
    }

    /// How far a point is in front of the glass.
    pub fn depth(&self, point: Vec3) -> f32 {
        (point - self.middle).dot(&self.normal())
    }

    pub fn image_of(&self, point: Vec3) -> Vec3 {
        point - self.normal() * 2.0 * self.depth(point)
    }

    /// The point of the glass at which an eye sees a point, if both rays are clear.
    pub fn bounce(&self, eye: Vec3, point: Vec3, slack: f32, house: &dyn House) -> Option<Vec3> {
        let [near, far] = [eye, point].map(|end| self.depth(end));
        let hit = eye.lerp(&self.image_of(point), near / (near + far));
        let on_glass = Vec2::new((hit - self.middle).xz().dot(&right(self.yaw)), hit.y - self.middle.y);
        // The rays stop short of the glass, which is inside its own frame's collider.
        let before = hit + self.normal() * 0.45;
        let is_clear = |to: Vec3, slack: f32| {
            house.obstacle(before, to).is_none_or(|distance| distance > (to - before).norm() - slack)
        };
        (near > 0.0
            && far > 0.0
            && on_glass.abs() <= self.half_size
            && is_clear(eye, 0.0)
            && is_clear(point, slack))
        .then_some(hit)
    }
}

impl Camera {
    pub fn has(&self, lens: Lens) -> bool {
        lens == Lens::Plain || self.lenses.contains(&lens)
    }

    pub(super) fn follow_turn(&mut self, degrees: f32) {
        self.swing += (degrees / crate::STEP - self.swing) * 0.15;
    }

    /// Whether it is turning fast enough to smear a picture.
    pub fn is_swung(&self) -> bool {
        self.swing.abs() > SMEARING_SPEED
    }

    pub fn is_full(&self) -> bool {
        self.charge >= 1.0
    }
}

impl Mansion {
    /// What the camera would see with a lens and a charge.
    pub fn vantage_with(&self, lens: Lens, charge: f32) -> Vantage {
        let (figures, mut vantage) = (&self.tuning.lenses, self.player.vantage());
        vantage.roll = self.slope().dot(&right(vantage.yaw));
        if let Some((tripod, _)) = self.camera.tripod {
            return tripod;
        } else if lens == Lens::Long {
            (vantage.zoom, vantage.reach) = (figures.long_frame, figures.long_range);
            vantage.eye = self.peephole().unwrap_or(vantage.eye);
        } else if lens == Lens::Memory {
            vantage.reach = figures.memory_range;
        } else if lens == Lens::Mirror {
            // The light goes there and back.
            vantage.reach = 2.0;
        }
        // A whole party has to be taken from further back.
        let party = self
            .ghosts
            .iter()
            .filter(|ghost| ghost.phase == Phase::Waiting && self.player.room == Some(ghost.room));
        if party.count() >= LARGE_PARTY && !self.is_fighting() {
            vantage.reach = vantage.reach.max(GROUP_REACH);
        }
        if lens != Lens::Timer {
            vantage.zoom *= 1.0 - self.tuning.charge.narrowing * charge;
        }
        vantage
    }

    /// The room in which the camera has been set down.
    pub fn tripod_room(&self) -> Option<usize> {
        self.level.room_at(self.level.feet_below(self.camera.tripod?.0.eye))
    }

    /// How many times larger the lens in hand makes things look.
    pub fn magnification(&self) -> f32 {
        if self.camera.lens == Lens::Long {
            self.tuning.lenses.long_frame.recip()
        } else {
            1.0
        }
    }

    pub fn vantage(&self) -> Vantage {
        self.vantage_with(self.camera.lens, self.camera.charge)
    }

    /// The far side of the keyhole or the window that the player stands at and faces.
    pub fn peephole(&self) -> Option<Vec3> {
        let doors =
            self.locks.shut.iter().map(|&door| &self.level.passages[door]).filter(|door| !door.is_secret);
        let keyholes = doors.flat_map(|door| {
            [1.0, -1.0].map(|way| Some((raised(door.middle, door.floor_height), door.through? * way)))
        });
        let windows = self.level.windows.iter().map(|window| (window.place, window.outward));
        // A player who aims at a keyhole from a step or two away means to look through it.
        let is_aimed = |offset: Vec3| {
            offset.norm() < 2.0 * PEEPING_DISTANCE
                && unit(offset.xz()).dot(&forward(self.player.yaw)) > 0.95
                && !self.is_fighting()
        };
        let keyholes = keyholes.flatten().map(|hole| (hole, is_aimed(hole.0 - self.feet())));
        keyholes.chain(windows.map(|window| (window, false))).find_map(|((place, through), is_aimed)| {
            let offset = place - self.feet();
            let is_at_it = (is_aimed || offset.norm() < PEEPING_DISTANCE) && offset.xz().dot(&through) > 0.0;
            (is_at_it && forward(self.player.yaw).dot(&through) > 0.6)
                .then(|| place + raised(through * PEEPING_DEPTH, self.level.eye_height))
        })
    }

    /// The mirrors that carry the view with this lens.
    pub fn mirrors_in_use(&self, lens: Lens) -> impl Iterator<Item = &Mirror> {
        self.level
            .mirrors
            .iter()
            .filter(move |mirror| lens == Lens::Mirror && self.player.room == Some(mirror.room))
    }

    pub(super) fn change_lens(&mut self, actions: Actions, before: Actions, events: &mut Vec<Event>) {
        let (all, camera) = (Lens::VARIANTS, &self.camera);
        let mut others = (1..all.len()).map(|step| all[(camera.lens as usize + step) % all.len()]);
        let wanted = match actions.presses(Button::NextLens, before) {
            true => others.find(|&lens| camera.has(lens)),
            false => others.find(|&lens| camera.has(lens) && actions.choice() == Some(lens as usize)),
        };
        if let Some(lens) = wanted.filter(|_| camera.tripod.is_none()) {
            self.camera.lens = lens;
            events.push(Event::ChangedLens);
        }
    }

    pub(super) fn give_lens(&mut self, lens: Lens, events: &mut Vec<Event>) {
        if !self.camera.has(lens) {
            self.camera.lenses.push(lens);
            events.push(Event::GotLens(lens));
        }
    }

    /// The lens that the goal takes, or else one that would show something from where the player has stopped.
    fn lens_at_peace(&self, house: &dyn House) -> Option<Lens> {
        // Nobody can find their way through the Long lens.
        let suits = |&lens: &Lens| {
            lens != Lens::Plain && (lens != Lens::Long || self.player.velocity == Vec2::zeros())
        };
        let of_goal = self.goal().map(|goal| self.level.events[goal].shot.lens).filter(suits);
        let is_on_a_plate = self.awaited_triggers().any(|trigger| match trigger {
            Trigger::Weighted(things) => things.iter().any(|&thing| self.is_weighted(thing)),
            _ => false,
        });
        let in_sight = self.wanted_in_a_photograph().filter(|&(thing, lens)| {
            self.player.velocity == Vec2::zeros()
                && self.is_in_frame(thing, lens, self.vantage_with(lens, 0.0), house)
        });
        let mut wanted = of_goal
            .into_iter()
            .chain(is_on_a_plate.then_some(Lens::Timer))
            .chain(self.is_in_a_flashback().then_some(Lens::Memory))
            .chain(in_sight.map(|wanted| wanted.1));
        wanted.find(|&lens| self.camera.has(lens))
    }

    /// The lens that suits the moment best. A mat has no button to spare, so it is given this one.
    pub fn fitting_lens(&self, house: &dyn House) -> Lens {
        let foes = self.foes();
        let Some(nearest) =
            foes.clone().map(|ghost| (ghost.spot() - self.player.spot()).norm()).reduce(f32::min)
        else {
            return self.lens_at_peace(house).unwrap_or_default();
        };
        if let Some(lens) =
            foes.clone().map(|ghost| self.habit_of(ghost).lens()).find(|&lens| lens != Lens::Plain)
        {
            return lens;
        }
        let damage = |lens| self.picture(lens, 1.0, house).best().map_or(0, |subject| subject.damage);
        let fits = |&lens: &Lens| match lens {
            Lens::Memory => foes.clone().all(|ghost| ghost.phase == Phase::Lurking),
            Lens::Long => nearest > self.tuning.camera.range + 1.0,
            Lens::Mirror => self.mirrors_in_use(lens).next().is_some() && damage(lens) > damage(Lens::Plain),
            Lens::Plain | Lens::Timer => false,
        };
        self.camera.lenses.iter().copied().find(fits).unwrap_or_default()
    }
}

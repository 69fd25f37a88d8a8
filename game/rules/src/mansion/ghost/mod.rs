//! A ghost's state, and the cycle that all types share: lurk unseen, show, stalk, attack, recover.

mod attack;
mod habitual;
mod poses;
mod roles;
mod travel;
mod volleys;

pub use poses::Pose;

use super::{
    BossState, Emergence, Event, GhostTuning, Habit, Haunt, Hazard, House, Level, MansionTuning, Player,
    Post, Room,
};
use crate::{
    choice::choice,
    count_down,
    dice::Dice,
    ground::{raised, yaw_of, Vec2, Vec3},
    STEP,
};
use fyrox_core::{reflect::prelude::*, visitor::prelude::*};
use serde::{Deserialize, Serialize};

/// An invisible ghost that cannot get past the player for this long slips away through the floor.
const CORNERED_SECONDS: f32 = 3.0;

choice! {
    /// The type of a ghost. Scenes store the variant's position, so new types go last.
    GhostKind: Visit = "0d0c8a54-7a0e-4f3b-8f0f-3d2f5c9b1e47" {
        Charger,
        Thrower,
        Shy,
        Blinker,
        Splitter,
        Slammer,
        /// Keeps her guard up, except while her parasol is in the air.
        Guarder,
        /// Works round behind the player, puts the lights out and blows soot.
        Snuffer,
        /// Keeps to a mirror, in which alone his face can be seen.
Faceless,
/// Keeps far off, where only the Long lens catches him.
Guster,
/// Jumps into any picture that is being wound up.
Crasher,
/// An attack for bosses: a beam that sweeps the room.
        Sweeper,
        /// An attack for bosses: balls that bounce.
        Bouncer,
        /// An attack for bosses: dishes that fall from above.
        Pelter,
        /// An attack for bosses: a wide, slow sheet.
        Flinger,
        /// An attack for bosses: barrels that roll in from the side.
        Roller,
        /// An attack for bosses: rings of music with a gap in each, and then a rest.
        Conductor,
/// An attack for bosses: a string of pearls.
Stringer,
/// An attack for bosses: toy blocks, from them and their doubles.
Tumbler,
/// An attack for bosses: planets that spiral in.
Orbiter,
/// An attack for bosses: a dash that sheds luggage.
Bolter,
/// An attack for bosses: bouquets, from them and their doubles.
Lobber,
/// An attack for bosses: a row of picture frames with a gap.
Framer,
    }
}

impl GhostKind {
    /// The types that hide in furniture. The others are only attacks.
    pub const ORDINARY: &[Self] = <Self as strum::VariantArray>::VARIANTS.split_at(Self::Sweeper as usize).0;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// The ghost is in its furniture, or is an offspring that has not split off yet.
    Hidden,
    Emerging,
    /// The ghost is invisible and harmless, and the flash cannot hurt it.
    Lurking,
    Roaming,
    Stalking,
    WindingUp,
    /// The ghost is in the middle of a charge or a leap.
    Lunging,
    /// The ghost has just attacked and is open to a photograph.
    Recovering,
    Banished,
    /// Music has made the ghost forget the fight.
    Dancing,
    /// A resident is at their own business, and cannot be hurt.
    Busy,
    /// A resident has been won, and waits for the wedding photograph.
    Waiting,
}

impl Phase {
    /// Returns whether the ghost is out and hostile.
    pub fn is_active(self) -> bool {
        !matches!(self, Self::Hidden | Self::Banished) && !self.is_peaceful()
    }

    /// Returns whether a resident is to be seen, and not in a duel.
    pub fn is_peaceful(self) -> bool {
        matches!(self, Self::Busy | Self::Waiting)
    }

    pub fn is_visible(self) -> bool {
        self.is_active() && self != Self::Lurking
    }

    pub fn is_attacking(self) -> bool {
        matches!(self, Self::WindingUp | Self::Lunging)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ghost {
    pub kind: GhostKind,
    pub room: usize,
    pub piece: usize,
    /// The ghost that this one splits off or is summoned by. Such ghosts are not in the ghost count.
    pub parent: Option<usize>,
    pub has_split: bool,
    pub phase: Phase,
    /// The world position of the ghost's chest.
    pub position: Vec3,
    pub yaw: f32,
    pub health: f32,
    /// Where its attack is aimed, or where it lands after emerging.
    pub aim: Vec2,
    /// Seconds left of this phase.
    pub timer: f32,
    pub post: Option<Post>,
    /// The boss fight's progress. Only the owner and the wardens have one.
    pub boss_state: Option<BossState>,
    /// Seconds since the ghost came out. It is counted only under the Relapse pressure option.
    pub(super) seconds_out: f32,
    /// Seconds for which it guards its face whenever it is not attacking or dazed.
    pub(super) guard: f32,
    /// What a busy resident has been lured to.
    pub errand: Option<super::Errand>,
    /// Each good photograph flips this, and with it the side that a habit leans, circles or keeps to.
    #[serde(default)]
    pub is_flipped: bool,
    #[serde(default)]
    pub habit_state: super::HabitState,
    /// The pose in each of the latest photographs of it, and where that was taken from.
    views: Vec<(Pose, Vec2)>,
    phase_length: f32,
    lowest_health: f32,
    /// Seconds until it turns invisible.
    showing: f32,
    /// Seconds that it has been invisible and too near the player to show.
    cornered: f32,
    route: Vec<Vec2>,
    /// Seconds until the ghost may choose a new destination.
    resolve: f32,
}

/// Everything that a ghost can sense or affect in a step.
pub(super) struct Surroundings<'a> {
    pub index: usize,
    pub room: &'a Room,
    pub room_index: usize,
    pub house: &'a dyn House,
    pub tuning: &'a MansionTuning,
    pub own: &'a GhostTuning,
    pub may_attack: bool,
    /// The ghost poses until it has been hurt.
    pub is_patient: bool,
    pub habit: Habit,
    /// The mirror that a backward ghost keeps to.
    pub mirror: Option<super::Mirror>,
    /// How far the flash is wound up.
    pub charge: f32,
    /// The spot that the ghost should take in its formation.
    pub station: Option<Vec2>,
    pub player: &'a mut Player,
    pub dice: &'a mut Dice,
    pub hazards: &'a mut Vec<Hazard>,
    /// The seconds for which its room stays dark.
    pub darkness: &'a mut f32,
    pub events: &'a mut Vec<Event>,
}

impl Ghost {
    pub(super) fn hiding(haunt: &Haunt, level: &Level, tuning: &MansionTuning) -> Self {
        Self { piece: haunt.piece, ..Self::waiting(haunt.emergence, level.pieces[haunt.piece].room, tuning) }
    }

    /// Creates a hidden ghost that is in no furniture, so its `piece` is meaningless.
    pub(super) fn waiting(emergence: Emergence, room: usize, tuning: &MansionTuning) -> Self {
        let health = tuning.ghost(emergence.kind).health;
        Self {
            kind: emergence.kind,
            room,
            piece: 0,
            post: None,
            boss_state: None,
            seconds_out: 0.0,
            guard: 0.0,
            errand: None,
            is_flipped: false,
            habit_state: Default::default(),
            views: Vec::new(),
            parent: None,
            has_split: false,
            phase: Phase::Hidden,
            position: emergence.position,
            yaw: emergence.yaw,
            health,
            aim: Vec2::zeros(),
            timer: 0.0,
            phase_length: 0.0,
            lowest_health: health,
            showing: 0.0,
            cornered: 0.0,
            route: Vec::new(),
            resolve: 0.0,
        }
    }

    /// Teleports the ghost and clears its route.
    pub(super) fn put_at(&mut self, room: usize, position: Vec3) {
        (self.room, self.position, self.aim) = (room, position, position.xz());
        self.route.clear();
    }

    pub fn spot(&self) -> Vec2 {
        self.position.xz()
    }

    /// How far through its phase it is, from 0 to 1.
    pub fn progress(&self) -> f32 {
        1.0 - self.timer / self.phase_length.max(STEP)
    }

    pub fn full_health(&self, tuning: &MansionTuning) -> f32 {
        match self.boss_state {
            Some(boss_state) => boss_state.tuning(tuning).health,
            None => tuning.ghost(self.kind).health * if self.has_split { 0.5 } else { 1.0 },
        }
    }

    pub(super) fn wake(&mut self, around: &mut Surroundings) {
        let (start, player) = (around.station.unwrap_or(self.spot()), around.player.spot());
        let space = around.tuning.haunting.personal_space;
        // Land near the furniture, to stay in view, but not too close to the player.
        self.aim = self.best_spot(around, |spot| {
            -(spot - start).norm() - 10.0 * (space - (spot - player).norm()).max(0.0)
        });
        // One who leans stays across from the plank, which the slope is measured along.
        if around.habit == Habit::Leaning {
            self.aim = self.spot();
        } else if around.habit == Habit::Distant {
            self.aim = self.far_spot(around);
        }
        self.showing = around.dice.around(around.own.visible_time);
        self.begin(Phase::Emerging, around.tuning.haunting.emerge_time);
        self.raise_guard(around);
        around.events.push(Event::Woke { ghost: around.index });
    }

    /// Like [`Self::wake`], for a ghost that appears in the open, where the player may be standing.
    pub(super) fn rise(&mut self, around: &mut Surroundings) {
        self.wake(around);
        if self.distance_to_player(around) < around.tuning.haunting.personal_space {
            self.move_to(self.aim);
        }
    }

    /// Returns the part of the damage that scores: regained health does not.
    pub(super) fn take_damage(&mut self, damage: u32) -> u32 {
        // A ghost that was banished once and has hidden again with its other half scores no more.
        let regained = if self.lowest_health == 0.0 {
            u32::MAX
        } else {
            (self.health - self.lowest_health).ceil() as u32
        };
        self.health = (self.health - damage as f32).max(0.0);
        self.lowest_health = self.lowest_health.min(self.health);
        if self.health == 0.0 {
            self.begin(Phase::Banished, 0.0);
        }
        damage.saturating_sub(regained)
    }

    pub(super) fn step(&mut self, around: &mut Surroundings) {
        let due = count_down(&mut self.timer);
        count_down(&mut self.resolve);
        count_down(&mut self.guard);
        let accompanied = around.player.room == Some(self.room);
        if !accompanied {
            self.health =
                (self.health + around.tuning.haunting.regain * STEP).min(self.full_health(around.tuning));
        }
        let shown_enough = count_down(&mut self.showing);
        match self.phase {
            Phase::Hidden | Phase::Banished | Phase::Busy | Phase::Waiting => {}
            Phase::Emerging => self.emerge(due, around),
            Phase::Lurking => self.lurk(due && accompanied, around),
            _ if !accompanied => self.vanish(around),
            Phase::Roaming if around.is_patient => {
                self.showing = around.own.visible_time;
                self.turn_to(self.yaw_to_player(around), around)
            }
            Phase::Roaming | Phase::Stalking if shown_enough => self.vanish(around),
            Phase::Roaming if due => self.begin(Phase::Stalking, 0.0),
            Phase::Roaming if around.habit.has_own_way() => self.turn_to(self.yaw_to_player(around), around),
            Phase::Roaming => self.roam(around),
            Phase::Stalking => self.stalk(around),
            Phase::WindingUp if due => self.strike(around),
            Phase::WindingUp => self.take_aim(around),
            Phase::Lunging => self.lunge(due, around),
            Phase::Recovering if due => {
                self.take_next_trick(around.tuning);
                self.stay_visible(around.tuning.haunting.linger);
                self.begin_roaming(around)
            }
            Phase::Recovering => self.recover(around),
            Phase::Dancing if due => self.begin_roaming(around),
            Phase::Dancing => self.turn_to(self.yaw_to_player(around), around),
        }
        if around.habit != Habit::Ordinary && self.phase != Phase::Emerging {
            self.follow_habit(around);
        } else if self.phase != Phase::Emerging && !around.room.stairs.is_empty() {
            self.position.y = around.room.floor_at(self.spot()) + around.tuning.haunting.float_height;
        }
    }

    /// Whether it will turn invisible within so many seconds, unless it attacks first.
    pub fn vanishes_within(&self, seconds: f32) -> bool {
        matches!(self.phase, Phase::Roaming | Phase::Stalking) && self.showing < seconds
    }

    /// Returns whether a flash can hit it. An emerging ghost cannot be shot from outside its room.
    pub fn can_be_photographed(&self, player: &Player) -> bool {
        self.phase.is_peaceful()
            || (self.phase.is_visible() && (self.phase != Phase::Emerging || player.room == Some(self.room)))
    }

    /// A resident who has only just looked up can be photographed, and the duel begins after that.
    pub fn can_be_hurt(&self) -> bool {
        self.phase.is_visible() && !(self.phase == Phase::Emerging && self.resident().is_some())
    }

    pub(super) fn begin(&mut self, phase: Phase, seconds: f32) {
        self.phase = phase;
        self.timer = seconds;
        self.phase_length = seconds;
        self.route.clear();
        self.resolve = 0.0;
    }

    fn begin_roaming(&mut self, around: &mut Surroundings) {
        let pause =
            self.boss_state.map_or(around.own.roam_time, |boss_state| boss_state.tuning(around.tuning).pause);
        self.begin(Phase::Roaming, around.dice.around(pause));
    }

    fn emerge(&mut self, due: bool, around: &mut Surroundings) {
        let landing = raised(self.aim, around.room.floor_at(self.aim) + around.tuning.haunting.float_height);
        // The ghost hovers over the furniture at first, so that the player sees it come out.
        if self.progress() > 0.4 || due {
            self.position += (landing - self.position) * (STEP / (self.timer + STEP));
            self.turn_to(self.yaw_to_player(around), around);
        }
        if due {
            self.begin_roaming(around);
        }
    }

    fn lurk(&mut self, wants_to_show: bool, around: &mut Surroundings) {
        let haunting = &around.tuning.haunting;
        let is_crowded =
            self.distance_to_player(around) < haunting.personal_space && around.habit != Habit::Leaning;
        self.cornered = if is_crowded { self.cornered + STEP } else { 0.0 };
        if self.cornered > CORNERED_SECONDS {
            return self.slip_away(around);
        }
        if wants_to_show && around.player.seconds_in_room >= haunting.entry_delay && !is_crowded {
            self.show(around);
        } else if let Some(heading) =
            (around.habit != Habit::Leaning).then(|| self.wander(haunting.personal_space, around)).flatten()
        {
            self.turn_to(heading, around);
        }
    }

    pub(super) fn show(&mut self, around: &mut Surroundings) {
        self.showing = around.dice.around(around.own.visible_time);
        self.begin_roaming(around);
        around.events.push(Event::Appeared { ghost: around.index });
    }

    fn vanish(&mut self, around: &mut Surroundings) {
        self.begin(Phase::Lurking, around.dice.around(around.own.invisible_time));
        around.events.push(Event::Vanished { ghost: around.index });
    }

    fn distance_to_player(&self, around: &Surroundings) -> f32 {
        (around.player.spot() - self.spot()).norm()
    }

    fn yaw_to_player(&self, around: &Surroundings) -> f32 {
        yaw_of(around.player.apparent_spot() - self.spot())
    }
}

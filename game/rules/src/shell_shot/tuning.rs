//! Shell Shot's tuning values. The doc comments are the help that the Inspector shows.

use super::{Habit, VersusTuning, VoyageTuning};
use crate::{
    limits::{check, check_length, check_order, find_name},
    ticks_in,
    together::TogetherTuning,
    Scaling,
};
use fyrox_core::{reflect::prelude::*, uuid_provider};
use serde::{Deserialize, Serialize};

/// All the tuning values of Shell Shot's rules.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShellShotTuning {
    /// How the player moves, and how many hits they can take.
    pub oyster: OysterTuning,
    /// The pearl that the oyster fires.
    pub pearl: PearlTuning,
    /// When crabs spawn, and the behaviour that all kinds share.
    pub spawning: SpawnTuning,
    /// The shells that destroyed crabs leave.
    pub drops: DropTuning,
    /// Experience and upgrades.
    pub growth: GrowthTuning,
    /// The multipliers for easy difficulty.
    pub easy: Scaling,
    /// The multipliers for hard difficulty.
    pub hard: Scaling,
    /// The kinds of crab that spawn. The first is used while no kind has reached its `from_time`.
    pub crabs: Vec<CrabKind>,
    /// Makes a run a series of dives, whose waves take the place of the spawners' timers.
    #[serde(default)]
    pub voyage: Option<VoyageTuning>,
    /// What changes when several people play.
    #[serde(default)]
    pub together: TogetherTuning,
    /// Makes several players shoot at each other, in rounds. A voyage ignores it.
    #[serde(default)]
    pub versus: Option<VersusTuning>,
}

/// How the player moves, and how many hits they can take.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OysterTuning {
    /// The oyster's radius, in metres.
    #[reflect(min_value = 0.5, max_value = 2.0)]
    pub radius: f32,
    /// The turn rate at full input, in degrees per second.
    #[reflect(min_value = 10.0, max_value = 1000.0)]
    pub turn_rate: f32,
    /// The thrust at full input, in newtons. The oyster weighs one kilogram.
    #[reflect(min_value = 0.1, max_value = 200.0)]
    pub thrust: f32,
    /// The fraction of the thrust that applies even with no input.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub creep: f32,
    /// Linear damping. The oyster settles at its thrust divided by this, in metres a second.
    #[reflect(min_value = 0.1, max_value = 20.0)]
    pub damping: f32,
    /// The speed limit in metres per second, however many upgrades are taken.
    #[reflect(min_value = 1.0, max_value = 25.0)]
    pub top_speed: f32,
    /// Shells at the start, and the most that can be held.
    #[reflect(min_value = 0.0, max_value = 8.0)]
    pub shells: u32,
    /// Seconds of invulnerability after a hit.
    #[reflect(min_value = 0.1, max_value = 30.0)]
    pub grace_time: f32,
    /// Metres a second at which a hit shoves the oyster away.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    pub knockback: f32,
}

/// The pearl that the oyster fires.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PearlTuning {
    /// Seconds from one pearl to the next.
    #[reflect(min_value = 0.1, max_value = 60.0)]
    pub cooldown: f32,
    /// The pearl's speed, in metres per second.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub speed: f32,
    /// How far the pearl flies, in metres.
    #[reflect(min_value = 1.0, max_value = 200.0)]
    pub range: f32,
    /// The pearl's radius, in metres.
    #[reflect(min_value = 0.05, max_value = 2.0)]
    pub radius: f32,
    /// Crabs that it breaks before it breaks itself.
    #[reflect(min_value = 1.0, max_value = 100.0)]
    pub pierce: u32,
    /// What each crab after the first adds to one pearl's score multiplier.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub streak_bonus: u32,
}

/// When crabs spawn, and the behaviour that all kinds share.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpawnTuning {
    /// Each spawner's interval at the start, in seconds.
    #[reflect(min_value = 0.1, max_value = 600.0)]
    pub first_interval: f32,
    /// Multiplies the interval at each spawn.
    #[reflect(min_value = 0.1, max_value = 1.0)]
    pub quickening: f32,
    /// The shortest that the interval gets, in seconds.
    #[reflect(min_value = 0.1, max_value = 600.0)]
    pub last_interval: f32,
    /// Seconds that a spawner waits on top of its interval.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub added_wait: f32,
    /// Spawners skip their turn while this many crabs are alive.
    #[reflect(min_value = 1.0, max_value = 500.0)]
    pub most_crabs: u32,
    /// Seconds for which a new crab is still and harmless.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub dig_time: f32,
    /// Seconds for which a crab stops after touching the oyster.
    #[reflect(min_value = 0.1, max_value = 30.0)]
    pub stop_time: f32,
}

/// The shells that destroyed crabs leave.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DropTuning {
    /// The chance that a crab drops a shell at the start of a run, in percent.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub first_chance: u32,
    /// Seconds until the drop chance first falls by one percentage point.
    #[reflect(min_value = 0.0, max_value = 3600.0)]
    pub first_fall: f32,
    /// Seconds between later falls of the drop chance.
    #[reflect(min_value = 1.0, max_value = 3600.0)]
    pub fall_interval: f32,
    /// The lowest that the drop chance gets, in percent.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub last_chance: u32,
    /// Seconds before a shell starts to blink.
    #[reflect(min_value = 0.1, max_value = 600.0)]
    pub stay_time: f32,
    /// Seconds for which a shell blinks before it disappears.
    #[reflect(min_value = 0.0, max_value = 600.0)]
    pub blink_time: f32,
    /// A shell is collected within this many metres of the oyster's edge.
    #[reflect(min_value = 0.1, max_value = 5.0)]
    pub reach: f32,
    /// Points for collecting a shell.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub points: u32,
}

/// Experience and upgrades.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GrowthTuning {
    /// Experience for the first level-up.
    #[reflect(min_value = 1.0, max_value = 10000.0)]
    pub first_need: f32,
    /// Multiplies the experience needed at each level.
    #[reflect(min_value = 1.0, max_value = 10.0)]
    pub need_factor: f32,
    /// Multiplies the thrust at each speed upgrade.
    #[reflect(min_value = 1.0, max_value = 3.0)]
    pub thrust_factor: f32,
    /// Multiplies the damping at each speed upgrade.
    #[reflect(min_value = 1.0, max_value = 3.0)]
    pub damping_factor: f32,
    /// Multiplies the cooldown at each cooldown upgrade.
    #[reflect(min_value = 0.1, max_value = 1.0)]
    pub cooldown_factor: f32,
    /// Crabs that each pierce upgrade adds.
    #[reflect(min_value = 1.0, max_value = 10.0)]
    pub pierce_step: u32,
}

/// One kind of crab.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CrabKind {
    /// The `kind` in the Crab script of one of the level's crab prefabs.
    pub name: String,
    /// This kind can spawn from this many seconds into the run.
    #[reflect(min_value = 0.0, max_value = 3600.0)]
    pub from_time: f32,
    /// How likely this kind is to spawn, relative to the other kinds.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub weight: u32,
    /// The crab's radius, in metres.
    #[reflect(min_value = 0.2, max_value = 2.5)]
    pub radius: f32,
    /// The lowest walking speed of this kind, in metres per second.
    #[reflect(min_value = 0.1, max_value = 10.0)]
    pub min_speed: f32,
    /// The highest walking speed of this kind, in metres per second.
    #[reflect(min_value = 0.1, max_value = 10.0)]
    pub max_speed: f32,
    /// How much of a pearl's pierce it takes to break.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub toughness: u32,
    /// Points for destroying one crab of this kind.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub score: u32,
    /// Experience for destroying one crab of this kind.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub experience: u32,
    /// Metres that it dashes, once the oyster is that near. At 0 it never does.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub dash_range: f32,
    /// Seconds of warning before a dash.
    #[reflect(min_value = 0.1, max_value = 10.0)]
    pub dash_warning: f32,
    /// The speed of a dash, in metres per second.
    #[reflect(min_value = 1.0, max_value = 20.0)]
    pub dash_speed: f32,
    /// Seconds of walking between dashes.
    #[reflect(min_value = 0.1, max_value = 60.0)]
    pub dash_rest: f32,
    /// What the creature does besides walking and dashing.
    #[serde(default)]
    pub habit: Habit,
    /// The kind that one which hatches leaves behind.
    #[serde(default)]
    pub offspring: String,
}

uuid_provider!(CrabKind = "3c0f6a52-7be1-4f0d-8c55-1d9e2b7a4c61");

impl Default for CrabKind {
    fn default() -> Self {
        Self {
            name: "crab".into(),
            from_time: 0.0,
            weight: 10,
            radius: 0.6,
            min_speed: 1.0,
            max_speed: 2.0,
            toughness: 1,
            score: 100,
            experience: 1,
            dash_range: 0.0,
            dash_warning: 0.9,
            dash_speed: 9.0,
            dash_rest: 4.0,
            habit: Habit::Chases,
            offspring: String::new(),
        }
    }
}

impl ShellShotTuning {
    pub fn check(&self) -> Result<(), String> {
        check_length("crabs", self.crabs.len(), 1..=32)?;
        check(self)?;
        check_order(
            ("spawning.last_interval", self.spawning.last_interval),
            ("first_interval", self.spawning.first_interval),
        )?;
        for (index, kind) in self.crabs.iter().enumerate() {
            check_order(
                (&format!("crabs[{index}].min_speed"), kind.min_speed),
                ("max_speed", kind.max_speed),
            )?;
            if kind.habit == Habit::Hatches {
                let field = format!("crabs[{index}].offspring");
                if self.crabs[self.find_kind(&field, &kind.offspring)?].habit == Habit::Hatches {
                    return Err(format!("`{field}` is \"{}\", which must not hatch too", kind.offspring));
                }
            }
        }
        self.voyage.as_ref().map_or(Ok(()), |voyage| voyage.check(self))
    }

    pub(super) fn find_kind(&self, field: &str, name: &str) -> Result<usize, String> {
        find_name(field, name, "crabs", self.crabs.iter().map(|kind| &kind.name))
    }

    pub(super) fn kind_of(&self, name: &str) -> Option<usize> {
        self.crabs.iter().position(|kind| kind.name == name)
    }

    /// The radius of the widest creature that must find its way between the rocks. A boss strides over them.
    pub fn widest_crab(&self) -> f32 {
        self.crabs.iter().filter(|kind| kind.habit != Habit::Boss).map(|kind| kind.radius).fold(0.0, f32::max)
    }
}

impl DropTuning {
    /// Returns the drop chance `ticks` steps into the run, in percent.
    pub fn chance_at(&self, ticks: u32) -> u32 {
        let since_first = ticks.checked_sub(ticks_in(self.first_fall));
        let falls = since_first.map_or(0, |since| 1 + since / ticks_in(self.fall_interval));
        self.first_chance.saturating_sub(falls).max(self.last_chance.min(self.first_chance))
    }
}

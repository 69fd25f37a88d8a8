//! The tuning values of Last Survivors. The doc comments are the help that the Inspector shows.

use super::{
    Achievement, Boss, CardTuning, Character, Curse, Gain, Lunge, Need, Site, Spell, Spellbook, StagePreset,
    Stats,
};
use crate::{together::TogetherTuning, Scaling};
use fyrox_core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// All the tuning values of Last Survivors' rules.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SurvivorsTuning {
    /// Seconds that the clock counts down from. At zero nothing more spawns.
    #[reflect(min_value = 1.0, max_value = 7200.0)]
    pub duration: f32,
    /// The hero's stats before any upgrade.
    pub hero: Stats,
    /// The hit sizes and damage rules of combat.
    pub combat: CombatTuning,
    /// Where enemies spawn, how they grow stronger, and when they are left behind.
    pub spawning: SpawnTuning,
    /// What killed enemies drop, and the rewards for a win.
    pub loot: LootTuning,
    /// The experience that level-ups cost.
    pub growth: GrowthTuning,
    /// The multipliers for easy difficulty.
    pub easy: Scaling,
    /// The multipliers for hard difficulty.
    pub hard: Scaling,
    /// The enemy types that `rates` and `bursts` can name.
    pub enemies: Vec<EnemyPreset>,
    /// The timeline: how often each type spawns.
    pub rates: Vec<Rate>,
    /// Crowds that come all at once, whatever the rates.
    pub bursts: Vec<Burst>,
    /// What level-ups offer.
    pub upgrades: Vec<Upgrade>,
    /// The permanent upgrades, which blood buys.
    pub boons: Vec<Boon>,
    /// The boss at the end of the clock. With `rates` and `bursts` it makes the first stage, `wasteland`.
    #[serde(default)]
    pub boss: Option<Boss>,
    /// The other stages.
    #[serde(default)]
    pub stages: Vec<StagePreset>,
    /// The playable characters. With none, the hero has no ability and no ranks.
    #[serde(default)]
    pub characters: Vec<Character>,
    /// When spells are offered, and how they grow.
    #[serde(default)]
    pub spellbook: Spellbook,
    /// The spells that the hero can learn.
    #[serde(default)]
    pub spells: Vec<Spell>,
    /// The player's goals, and the content that they unlock.
    #[serde(default)]
    pub achievements: Vec<Achievement>,
    /// The cards' rarities, and what a skip gives.
    #[serde(default)]
    pub cards: CardTuning,
    /// The places that appear during a run, in order of time.
    #[serde(default)]
    pub sites: Vec<Site>,
    /// The levels of curse, mildest first. A win opens the next.
    #[serde(default)]
    pub curses: Vec<Curse>,
    /// What changes when several people play.
    #[serde(default)]
    pub together: TogetherTuning,
}

/// The hit sizes and damage rules of combat.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CombatTuning {
    /// The radius of the hero's body, in metres.
    #[reflect(min_value = 0.1, max_value = 2.0)]
    pub hero_radius: f32,
    /// Seconds of safety after a blow.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub grace_time: f32,
    /// The radius of a sword at 100% size, in metres.
    #[reflect(min_value = 0.05, max_value = 2.0)]
    pub sword_radius: f32,
    /// Degrees between the swords of one throw.
    #[reflect(min_value = 0.0, max_value = 180.0)]
    pub spread: f32,
    /// The share of damage that gets through an enemy's armour.
    #[reflect(min_value = 0.05, max_value = 1.0)]
    pub armour_leak: f32,
    /// Multiplies the speed of a chilled enemy or hero.
    #[reflect(min_value = 0.1, max_value = 1.0)]
    pub chilled_pace: f32,
    /// Seconds for which the hero's frost chills an enemy with no resistance.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub chill_time: f32,
    /// The radius of an enemy's explosion, in metres. It deals the hero's damage plus fire, all as fire.
    #[reflect(min_value = 0.1, max_value = 10.0)]
    pub blast_radius: f32,
}

/// Where enemies spawn, how they grow stronger, and when they are left behind.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpawnTuning {
    /// Spawning pauses while this many enemies are alive.
    #[reflect(min_value = 1.0, max_value = 50000.0)]
    pub most_alive: u32,
    /// The share of enemies that spawn on the side that the hero is moving towards.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub ahead_share: f32,
    /// Enemies spawn this many metres outside the view.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub spawn_margin: f32,
    /// An enemy this many metres out of view counts as left behind. It must be above the spawn margin.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub cull_margin: f32,
    /// The health and armour multiplier of enemies that spawn as the clock ends. It rises slowly at first.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub final_toughness: f32,
    /// The damage multiplier of enemies that spawn as the clock ends. It rises slowly at first.
    #[reflect(min_value = 1.0, max_value = 100.0)]
    pub final_ferocity: f32,
    /// Multiplies the speed of enemies once the clock has ended, unless it is tied to the hero's.
    #[reflect(min_value = 1.0, max_value = 5.0)]
    pub frenzy: f32,
    /// The boss rises this many metres from the hero. At 0 it walks in from outside the view.
    #[serde(default)]
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub boss_distance: f32,
    /// In an endless run, each boss's fall adds this share to the health of all that comes after, on top of the last.
    #[serde(default)]
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub lap_toughness: f32,
}

/// What killed enemies drop, and the rewards for a win.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LootTuning {
    /// With more crystals than this on the ground, a new one merges with any that is near it.
    #[reflect(min_value = 0.0, max_value = 400.0)]
    pub merge_above: u32,
    /// Crystals merge when they are within this many metres of each other.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    pub merge_reach: f32,
    /// The average seconds between drops of a healing flask.
    #[reflect(min_value = 1.0, max_value = 3600.0)]
    pub flask_interval: f32,
    /// The share of the hero's health that a flask restores.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub flask_healing: f32,
    /// The average seconds between drops of a lodestone, which draws in every crystal.
    #[reflect(min_value = 1.0, max_value = 3600.0)]
    pub lodestone_interval: f32,
    /// Blood for winning.
    #[reflect(min_value = 0.0, max_value = 1000000.0)]
    pub victory_blood: u32,
    /// Points for winning. The rest of the score is the experience value of the enemies killed.
    #[reflect(min_value = 0.0, max_value = 1000000.0)]
    pub victory_score: u32,
    /// Further points for a win at the moment that the clock ends. They halve with every minute after it.
    #[serde(default)]
    #[reflect(min_value = 0.0, max_value = 1000000.0)]
    pub speed_score: u32,
    /// Further points for a win with no hit taken. They halve with every 20 hits.
    #[serde(default)]
    #[reflect(min_value = 0.0, max_value = 1000000.0)]
    pub clean_score: u32,
    /// If on, champions drop a chest, which holds a card of the highest rarity.
    #[serde(default)]
    pub drops_chests: bool,
}

/// The experience that level-ups cost.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GrowthTuning {
    /// Experience for the first level-up.
    #[reflect(min_value = 1.0, max_value = 100000.0)]
    pub first_level: f32,
    /// Each level-up costs this much more than the last.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub level_step: f32,
    /// `level_step` itself grows by this much with each level.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub step_growth: f32,
    /// From this many seconds before the first armoured enemy, the next offer includes armour damage.
    #[reflect(min_value = 10.0, max_value = 7200.0)]
    pub armour_warning: f32,
}

/// One type of enemy.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemyPreset {
    /// The name that rates and bursts refer to. The text key for a burst of it is `survivors.burst.NAME`.
    pub name: String,
    /// The Look of one of the level's prefabs.
    pub prefab: String,
    /// The enemy's health at the start of the run.
    #[reflect(min_value = 0.1, max_value = 1000000.0)]
    pub health: f32,
    /// While any armour is left, the enemy takes little damage. Only armour damage removes it.
    #[reflect(min_value = 0.0, max_value = 1000000.0)]
    pub armour: f32,
    /// The fraction of each damage type that the enemy ignores.
    pub resistances: Resistances,
    /// The speed in metres per second, or a multiple of the hero's if `matches_hero_speed` is on.
    #[reflect(min_value = 0.1, max_value = 20.0)]
    pub speed: f32,
    /// Makes `speed` a multiple of the hero's speed at that moment, upgrades and chills included.
    pub matches_hero_speed: bool,
    /// The radius of the enemy's body, in metres.
    #[reflect(min_value = 0.15, max_value = 3.0)]
    pub radius: f32,
    /// The damage of each hit or orb at the start of the run.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub damage: f32,
    /// Seconds between attacks.
    #[reflect(min_value = 0.05, max_value = 600.0)]
    pub attack_interval: f32,
    /// Set this for an enemy that casts orbs from a distance.
    pub casting: Option<Casting>,
    /// Set this for an enemy that rushes at the hero.
    #[serde(default)]
    pub lunge: Option<Lunge>,
    /// If on, obstacles and slow ground do not affect the enemy.
    #[serde(default)]
    pub ignores_terrain: bool,
    /// If on, the enemy is never left behind, cannot be knocked back, and drops a flask.
    pub is_boss: bool,
    /// The experience that the enemy's crystal is worth.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub experience: u32,
    /// The blood earned for killing the enemy.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub blood: f32,
}

/// The fraction of each damage type that an enemy ignores. A negative value increases the damage.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Resistances {
    /// The fraction of physical damage that is ignored.
    #[reflect(min_value = -3.0, max_value = 0.9)]
    pub physical: f32,
    /// The fraction of fire and explosion damage that is ignored.
    #[reflect(min_value = -3.0, max_value = 1.0)]
    pub fire: f32,
    /// The fraction of frost damage and of chill time that is ignored.
    #[reflect(min_value = -3.0, max_value = 1.0)]
    pub frost: f32,
}

/// How a caster fights.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Casting {
    /// Metres from the hero at which it stops. It comes nearer if a sword would not reach it there.
    #[reflect(min_value = 1.0, max_value = 30.0)]
    pub range: f32,
    /// Seconds for which it stands with its staff raised.
    #[reflect(min_value = 0.1, max_value = 10.0)]
    pub wind_up: f32,
    /// Orbs in each cast, in a fan.
    #[reflect(min_value = 1.0, max_value = 12.0)]
    pub orbs: u32,
    /// The speed of an orb, in metres per second.
    #[reflect(min_value = 1.0, max_value = 40.0)]
    pub orb_speed: f32,
    /// Seconds for which an orb chills the hero.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub chill_time: f32,
}

/// How often one type spawns, over time.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rate {
    /// The name of the entry in `enemies` that spawns.
    pub enemy: String,
    /// Spawn rates in order of time, joined by straight lines. None spawn before the first; the last holds.
    pub points: Vec<RatePoint>,
}

/// The spawn rate at one moment of the run.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RatePoint {
    /// Seconds into the run.
    #[reflect(min_value = 0.0, max_value = 7200.0)]
    pub time: f32,
    /// Enemies spawned per second.
    #[reflect(min_value = 0.0, max_value = 5000.0)]
    pub per_second: f32,
}

/// A crowd that comes all at once.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Burst {
    /// The name of the entry in `enemies` that spawns.
    pub enemy: String,
    /// The number of enemies in the crowd.
    #[reflect(min_value = 1.0, max_value = 50000.0)]
    pub count: u32,
    /// Seconds into the run.
    #[reflect(min_value = 0.0, max_value = 7200.0)]
    pub time: f32,
}

/// What a level-up may offer.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upgrade {
    /// Its text key is `survivors.NAME`, and its picture is `data/ui/survivors/NAME.png`.
    pub name: String,
    /// What it adds to the stats.
    pub gains: Vec<Gain>,
    /// How many times the upgrade can be taken.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub most: u32,
    /// How likely the upgrade is to be offered, relative to the others.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub weight: u32,
    /// If on, the card shows the hint `survivors.NAME.hint` in place of the upgrade's numbers.
    pub is_secret: bool,
    /// What there must be before the upgrade is offered.
    #[serde(default)]
    pub needs: Need,
}

/// A permanent upgrade.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boon {
    /// Profiles store purchases under this name. Its text key is `survivors.boon.NAME`.
    pub name: String,
    /// The name of its picture in `data/ui/survivors`.
    pub picture: String,
    /// What each level adds to the stats.
    pub gain: Gain,
    /// The number of levels that can be bought.
    #[reflect(min_value = 1.0, max_value = 8.0)]
    pub levels: u32,
    /// Blood for the first level.
    #[reflect(min_value = 1.0, max_value = 1000000.0)]
    pub price: u32,
    /// Each level costs this much more than the last.
    #[reflect(min_value = 1.0, max_value = 1000000.0)]
    pub price_step: u32,
}

impl Boon {
    /// Returns the price of each level, in order.
    pub fn prices(&self) -> impl Iterator<Item = u32> + '_ {
        (0..self.levels).map(|level| self.price + level * self.price_step)
    }
}

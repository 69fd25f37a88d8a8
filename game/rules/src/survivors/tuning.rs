//! The figures of Last Survivors. The doc comments are the help that the Inspector shows.

use super::{Achievement, Boss, Character, Gain, Lunge, Spell, Spellbook, StagePreset, Stats};
use crate::Scaling;
use fyrox_core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// Every figure of Last Survivors' rules.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SurvivorsTuning {
    /// Seconds that the clock counts down from. At zero nothing more spawns.
    #[reflect(min_value = 1.0, max_value = 7200.0)]
    pub duration: f32,
    /// The hero's stats before any upgrade.
    pub hero: Stats,
    /// How blows land.
    pub combat: CombatTuning,
    /// Where enemies come from, and where they go.
    pub spawning: SpawnTuning,
    /// What the slain leave.
    pub loot: LootTuning,
    /// Levels.
    pub growth: GrowthTuning,
    /// What easy changes.
    pub easy: Scaling,
    /// What hard changes.
    pub hard: Scaling,
    /// What `rates` and `bursts` may name.
    pub enemies: Vec<EnemyPreset>,
    /// The timeline: how often each type spawns.
    pub rates: Vec<Rate>,
    /// Crowds that come all at once, whatever the rates.
    pub bursts: Vec<Burst>,
    /// What level-ups offer.
    pub upgrades: Vec<Upgrade>,
    /// The permanent upgrades, which blood buys.
    pub boons: Vec<Boon>,
    /// Who comes as the clock ends. With `rates` and `bursts` it makes the first stage, `wasteland`.
    #[serde(default)]
    pub boss: Option<Boss>,
    /// The other stages.
    #[serde(default)]
    pub stages: Vec<StagePreset>,
    /// Who can be played. With none, the hero has no ability and no ranks.
    #[serde(default)]
    pub characters: Vec<Character>,
    /// When spells come, and how they grow.
    #[serde(default)]
    pub spellbook: Spellbook,
    /// What may be learned.
    #[serde(default)]
    pub spells: Vec<Spell>,
    /// What there is to reach, and what that unlocks.
    #[serde(default)]
    pub achievements: Vec<Achievement>,
}

/// How blows land.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CombatTuning {
    /// Of the hero, in metres.
    #[reflect(min_value = 0.1, max_value = 2.0)]
    pub hero_radius: f32,
    /// Seconds of safety after a blow.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub grace_time: f32,
    /// Of a sword at its first size, in metres.
    #[reflect(min_value = 0.05, max_value = 2.0)]
    pub sword_radius: f32,
    /// Degrees between the swords of one throw.
    #[reflect(min_value = 0.0, max_value = 180.0)]
    pub spread: f32,
    /// The share of damage that gets through an enemy's armour.
    #[reflect(min_value = 0.05, max_value = 1.0)]
    pub armour_leak: f32,
    /// The share of its speed that is left to whatever is chilled.
    #[reflect(min_value = 0.1, max_value = 1.0)]
    pub chilled_pace: f32,
    /// Seconds for which the hero's frost chills an enemy with no resistance.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub chill_time: f32,
    /// Metres that an exploding enemy reaches. It deals the hero's damage and fire, as fire.
    #[reflect(min_value = 0.1, max_value = 10.0)]
    pub blast_radius: f32,
}

/// Where enemies come from, and where they go.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpawnTuning {
    /// No more spawn while so many are alive.
    #[reflect(min_value = 1.0, max_value = 50000.0)]
    pub most_alive: u32,
    /// The share of enemies that spawn on the side that the hero is moving towards.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub ahead_share: f32,
    /// Metres outside the view at which they spawn.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub spawn_margin: f32,
    /// Metres outside the view beyond which one is left behind. It must be above the spawn margin.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub cull_margin: f32,
    /// Multiplies the health and armour of those that spawn as the clock ends. It grows slowly at first.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub final_toughness: f32,
    /// The same, for their damage.
    #[reflect(min_value = 1.0, max_value = 100.0)]
    pub final_ferocity: f32,
    /// Multiplies the speed of enemies once the clock has ended, unless it is tied to the hero's.
    #[reflect(min_value = 1.0, max_value = 5.0)]
    pub frenzy: f32,
}

/// What the slain leave.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LootTuning {
    /// With more crystals than this on the ground, a new one merges with any that is near it.
    #[reflect(min_value = 0.0, max_value = 400.0)]
    pub merge_above: u32,
    /// Metres that count as near.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    pub merge_reach: f32,
    /// Seconds of killing for each healing flask, on average.
    #[reflect(min_value = 1.0, max_value = 3600.0)]
    pub flask_interval: f32,
    /// The share of the hero's health that a flask restores.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub flask_healing: f32,
    /// The same for a lodestone, which draws in every crystal.
    #[reflect(min_value = 1.0, max_value = 3600.0)]
    pub lodestone_interval: f32,
    /// Blood for winning.
    #[reflect(min_value = 0.0, max_value = 1000000.0)]
    pub victory_blood: u32,
    /// Points for winning. Otherwise the score is what the slain were worth in experience.
    #[reflect(min_value = 0.0, max_value = 1000000.0)]
    pub victory_score: u32,
}

/// Levels.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GrowthTuning {
    /// Experience for the first level-up.
    #[reflect(min_value = 1.0, max_value = 100000.0)]
    pub first_level: f32,
    /// Each level-up costs this much more than the last.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub level_step: f32,
    /// The step itself grows by this much.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub step_growth: f32,
    /// Seconds before the first armoured enemy from which the next offer has armour damage in it.
    #[reflect(min_value = 10.0, max_value = 7200.0)]
    pub armour_warning: f32,
}

/// One type of enemy.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemyPreset {
    /// What rates and bursts call it. The text table has a burst of it as `survivors.burst.NAME`.
    pub name: String,
    /// The Look of one of the level's prefabs.
    pub prefab: String,
    /// At the start of the clock.
    #[reflect(min_value = 0.1, max_value = 1000000.0)]
    pub health: f32,
    /// While any is left it takes little damage. Only armour damage strips it.
    #[reflect(min_value = 0.0, max_value = 1000000.0)]
    pub armour: f32,
    /// The shares of damage that it shrugs off.
    pub resistances: Resistances,
    /// Metres a second, or a multiple of the hero's speed.
    #[reflect(min_value = 0.1, max_value = 20.0)]
    pub speed: f32,
    /// Makes `speed` a multiple of the hero's speed at that moment, upgrades and chills included.
    pub matches_hero_speed: bool,
    /// Metres.
    #[reflect(min_value = 0.15, max_value = 3.0)]
    pub radius: f32,
    /// Of each blow or orb, at the start of the clock.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub damage: f32,
    /// Seconds between attacks.
    #[reflect(min_value = 0.05, max_value = 600.0)]
    pub attack_interval: f32,
    /// For an enemy that fights from afar.
    pub casting: Option<Casting>,
    /// For one that rushes at the hero.
    #[serde(default)]
    pub lunge: Option<Lunge>,
    /// Obstacles and slow ground are nothing to it.
    #[serde(default)]
    pub ignores_terrain: bool,
    /// It is never left behind, cannot be thrown, and drops a flask.
    pub is_boss: bool,
    /// What its crystal is worth.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub experience: u32,
    /// For killing it.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub blood: f32,
}

/// The shares of damage that an enemy shrugs off. Below zero it takes more.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Resistances {
    /// Of the blade itself.
    #[reflect(min_value = -3.0, max_value = 0.9)]
    pub physical: f32,
    /// Of fire and explosions.
    #[reflect(min_value = -3.0, max_value = 1.0)]
    pub fire: f32,
    /// Of frost, and of its chill.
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
    /// Metres a second.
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
    /// The one of `enemies`.
    pub enemy: String,
    /// In order of time, joined by straight lines. None spawn before the first, and the last one holds.
    pub points: Vec<RatePoint>,
}

/// A point of a rate.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RatePoint {
    /// Seconds into the run.
    #[reflect(min_value = 0.0, max_value = 7200.0)]
    pub time: f32,
    /// Enemies a second.
    #[reflect(min_value = 0.0, max_value = 5000.0)]
    pub per_second: f32,
}

/// A crowd that comes all at once.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Burst {
    /// The one of `enemies`.
    pub enemy: String,
    /// How many.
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
    /// The text table has it as `survivors.NAME`, and its picture is `data/ui/survivors/NAME.png`.
    pub name: String,
    /// What it adds to the stats.
    pub gains: Vec<Gain>,
    /// How often it can be taken.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub most: u32,
    /// How often it is drawn, against the others.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub weight: u32,
    /// Its card shows the hint `survivors.NAME.hint` in place of its figures.
    pub is_secret: bool,
}

/// A permanent upgrade.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boon {
    /// Profiles keep it by this. The text table has it as `survivors.boon.NAME`.
    pub name: String,
    /// The name of its picture in `data/ui/survivors`.
    pub picture: String,
    /// What each level adds to the stats.
    pub gain: Gain,
    /// How many there are to buy.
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
    /// Of each level, in order.
    pub fn prices(&self) -> impl Iterator<Item = u32> + '_ {
        (0..self.levels).map(|level| self.price + level * self.price_step)
    }
}

//! The dives and charms of a voyage. The doc comments are the help that the Inspector shows.

use super::{Formation, Habit, Power, ShellShotTuning};
use crate::{
    boss::Boss,
    limits::{check_length, check_unique},
};
use fyrox_core::{reflect::prelude::*, uuid_provider};
use serde::{Deserialize, Serialize};

/// A series of dives with an end.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct VoyageTuning {
    /// The dives, in order.
    pub dives: Vec<Dive>,
    /// What level-ups and finished dives offer.
    pub charms: Vec<Charm>,
    /// Points for each of a dive's stars.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub star_score: u32,
    /// Points for each second by which a dive beats its par.
    #[reflect(min_value = 0.0, max_value = 10000.0)]
    pub time_score: u32,
    /// Further shells on easy.
    #[reflect(min_value = 0.0, max_value = 4.0)]
    pub easy_shells: u32,
}

uuid_provider!(VoyageTuning = "d483251b-03c2-5f7e-afff-0e7f9104d2a4");

impl Default for VoyageTuning {
    fn default() -> Self {
        Self {
            dives: vec![Dive::default()],
            charms: Vec::new(),
            star_score: 1000,
            time_score: 50,
            easy_shells: 2,
        }
    }
}

/// One dive: waves of creatures, and then perhaps a boss.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dive {
    /// Its text key is `shell-shot.dive.NAME`, and its picture is `data/ui/shell_shot/dives/NAME.png`.
    pub name: String,
    /// The name of the Bounds node that it is played in. In a level with no such node, the oyster stays where it is.
    pub arena: String,
    /// Finishing within this many seconds earns a star.
    #[reflect(min_value = 1.0, max_value = 3600.0)]
    pub par: f32,
    /// The speed of a tide that runs left and right by turns, in metres per second.
    #[serde(default)]
    #[reflect(min_value = 0.0, max_value = 8.0)]
    pub tide: f32,
    /// The speed at which the water circles the arena's middle, in metres per second.
    #[serde(default)]
    #[reflect(min_value = 0.0, max_value = 8.0)]
    pub whirl: f32,
    /// The waves, in order.
    pub waves: Vec<Wave>,
    /// A boss that comes at the start. The dive ends when it falls.
    #[serde(default)]
    pub boss: Option<Boss>,
}

uuid_provider!(Dive = "828f17fd-ad12-582e-9b4b-ab971bfa4f39");

impl Default for Dive {
    fn default() -> Self {
        Self {
            name: "new".into(),
            arena: String::new(),
            par: 40.0,
            tide: 0.0,
            whirl: 0.0,
            waves: vec![Wave::default()],
            boss: None,
        }
    }
}

/// Creatures of one kind that dig out together.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wave {
    /// The name of an entry in `crabs`.
    pub kind: String,
    /// How many come, on medium.
    #[reflect(min_value = 1.0, max_value = 60.0)]
    pub count: u32,
    /// Where they come.
    pub formation: Formation,
    /// Seconds after the wave before it. It comes sooner if the sand is clear.
    #[reflect(min_value = 0.0, max_value = 600.0)]
    pub wait: f32,
}

uuid_provider!(Wave = "cca03544-c086-53d8-84d8-5e56196ac949");

impl Default for Wave {
    fn default() -> Self {
        Self { kind: "crab".into(), count: 5, formation: Formation::Line, wait: 8.0 }
    }
}

/// An upgrade that changes how a pearl behaves.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Charm {
    /// Its text key is `shell-shot.charm.NAME`, and its picture is `data/ui/shell_shot/NAME.png`.
    pub name: String,
    /// What it does.
    pub power: Power,
    /// What each one taken adds, in the power's own unit.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub strength: f32,
    /// How many times it can be taken.
    #[reflect(min_value = 1.0, max_value = 10.0)]
    pub most: u32,
    /// It is offered once the player has this many stars in all.
    #[reflect(min_value = 0.0, max_value = 300.0)]
    pub stars: u32,
}

uuid_provider!(Charm = "99fa50d2-c2d6-5fb5-8d00-730973f13428");

impl Default for Charm {
    fn default() -> Self {
        Self { name: "rebound".into(), power: Power::Rebound, strength: 1.0, most: 3, stars: 0 }
    }
}

impl VoyageTuning {
    pub(super) fn check(&self, tuning: &ShellShotTuning) -> Result<(), String> {
        check_length("voyage.dives", self.dives.len(), 1..=100)?;
        check_length("voyage.charms", self.charms.len(), 0..=u64::BITS as usize)?;
        check_unique("voyage.dives", self.dives.iter().map(|dive| &dive.name))?;
        for (index, dive) in self.dives.iter().enumerate() {
            let field = format!("voyage.dives[{index}]");
            check_length(&format!("{field}.waves"), dive.waves.len(), 0..=100)?;
            for (index, wave) in dive.waves.iter().enumerate() {
                tuning.find_kind(&format!("{field}.waves[{index}].kind"), &wave.kind)?;
            }
            let Some(boss) = &dive.boss else { continue };
            let kind = boss.check(&format!("{field}.boss"), |field, name| tuning.find_kind(field, name))?;
            if tuning.crabs[kind].habit != Habit::Boss {
                return Err(format!(
                    "`{field}.boss.enemy` is \"{}\", whose `habit` must be Boss",
                    boss.enemy
                ));
            }
        }
        Ok(())
    }
}

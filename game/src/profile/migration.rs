//! Converts a profile from release 0.1.0 as it is read. No other code knows the old format.

use super::{Profile, Record, Wallet};
use rules::{Difficulty, Pressure};
use serde::{de::IgnoredAny, Deserialize};
use serde_json::json;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile3 {
    #[serde(rename = "version")]
    _version: IgnoredAny,
    games: BTreeMap<String, Record>,
    #[serde(default)]
    last_boards: BTreeMap<String, String>,
    #[serde(default)]
    taught: BTreeSet<String>,
    #[serde(default)]
    purses: BTreeMap<String, Wallet>,
    #[serde(default)]
    keepsakes: BTreeMap<String, u8>,
    #[serde(default)]
    haunting: Haunting,
    #[serde(default)]
    wages: (u64, u32),
    #[serde(default)]
    chronicles: BTreeMap<String, Chronicle>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Haunting {
    difficulty: Difficulty,
    pressure: Pressure,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Chronicle {
    character: String,
    progress: BTreeMap<String, u32>,
    earned: BTreeSet<String>,
    wages: (u64, u32),
    told: (u64, BTreeMap<String, u32>),
}

pub fn profile_3(old: Profile3) -> Profile {
    let mut new = Profile {
        records: old.games,
        last_boards: old.last_boards,
        taught: old.taught,
        wallets: old.purses,
        keepsakes: old.keepsakes,
        ..Profile::default()
    };
    // A win opens the first curse.
    new.milestones.extend((new.record("survivors").wins > 0).then(|| ("survivors/curse".into(), 1)));
    for (game, Chronicle { character, progress, earned, wages, told }) in old.chronicles {
        new.paid_runs.insert(game.clone(), wages);
        new.sections.insert(
            game,
            json!({ "character": character, "progress": progress, "earned": earned, "counted": told }),
        );
    }
    new.last_boards.insert("mansion".into(), format!("mansion/{}", old.haunting.difficulty.as_ref()));
    new.paid_runs.insert("mansion".into(), old.wages);
    new.sections.insert("mansion".into(), json!({ "pressure": old.haunting.pressure }));
    new
}

//! What the profile lets a run have: its character, its stage, its spells and its permanent upgrades.

use super::{SurvivorsSave, INFO};
use crate::{
    game_api::{ChosenBy, OptionsRequest},
    profile::Profile,
    storage::Stored,
    BadInput,
};
use rules::{limits::find_name, survivors::SurvivorsTuning, RunOptions};

pub fn options(tuning: &SurvivorsTuning, request: &OptionsRequest) -> Result<RunOptions, BadInput> {
    let (profile, mut options) = (request.profile, request.options);
    let (save, names) = (profile.section::<SurvivorsSave>(), tuning.characters.iter().map(|own| &own.name));
    options.character = match request.chosen_by {
        // A challenge is the same for everyone, so it ignores shop upgrades and locks.
        ChosenBy::Challenge(challenge) => {
            return Ok(RunOptions { character: challenge.pick(names.len()) as u32, ..options })
        }
        ChosenBy::Menu | ChosenBy::LevelList => {
            names.clone().position(|name| *name == save.character).unwrap_or(0)
        }
        ChosenBy::CommandLine { character: None } => 0,
        ChosenBy::CommandLine { character: Some(_) } if tuning.characters.is_empty() => {
            eprintln!(
                "warning: {}: its preset has no characters, so --character does nothing.",
                request.preset_file.display()
            );
            0
        }
        ChosenBy::CommandLine { character: Some(name) } => {
            find_name("--character", name, "characters", names)
                .map_err(|cause| BadInput::new(request.preset_file, cause, "Name one of those."))?
        }
    } as u32;
    if !matches!(request.chosen_by, ChosenBy::CommandLine { .. }) {
        options.friends_characters = friends_characters(profile);
    }
    options.curse = super::curses::level(tuning, request)?;
    let wallet = profile.wallet(INFO.id);
    options.boons = tuning.boons.iter().map(|boon| wallet.level(&boon.name) as u32).collect();
    let Some(stage) = request.ranked_level else { return Ok(options) };
    without_locked(tuning, stage, options, &save).map_err(|cause| {
        BadInput::new(
            &profile.folder().join(Profile::FILE),
            cause,
            "Earn it first, or watch a bot play it with --autoplay.",
        )
    })
}

/// The key in the profile's picks of a friend's character. Friends count from 1.
pub fn friend_key(friend: usize) -> String {
    format!("{}/friend-{friend}", INFO.id)
}

pub fn friends_characters(profile: &Profile) -> [Option<u32>; rules::MOST_PLAYERS - 1] {
    std::array::from_fn(|index| profile.picks.get(&friend_key(index + 1)).copied())
}

/// Marks the still-locked spells in the options. Fails if the run's character or stage is locked.
pub fn without_locked(
    tuning: &SurvivorsTuning,
    stage: &str,
    options: RunOptions,
    save: &SurvivorsSave,
) -> Result<RunOptions, String> {
    let lock = |name: &str| {
        let keys = tuning.keys_to(name);
        keys.first().copied().filter(|_| !keys.iter().any(|key| save.has(&key.name, key.mark)))
    };
    let character = tuning.characters.get(options.character as usize).map(|own| own.name.as_str());
    for name in character.into_iter().chain([stage]) {
        if let Some(key) = lock(name) {
            return Err(format!("\"{name}\" is locked until the achievement \"{}\" is earned", key.name));
        }
    }
    let spells = (0..).zip(&tuning.spells);
    Ok(RunOptions {
        locked: spells.map(|(place, spell)| u64::from(lock(&spell.name).is_some()) << place).sum(),
        ..options
    })
}

//! What the command line's flags mean for a run: which game, and which options.

use super::Launch;
use crate::{
    game_api::{self, Flag, Game, GameInfo, GameList, Tutorial},
    storage::{preset::Preset, replay::Replay},
    BadInput,
};
use rules::{Difficulty, RunOptions};
use std::{mem::take, path::Path};

/// Returns the game that was named, or else the first that supports the given flags.
pub fn asked_game(launch: &Launch, own_preset: Option<&Preset>, games: GameList) -> &'static dyn Game {
    let wants_character =
        launch.character.is_some() || launch.stage.is_some() || launch.late_build || launch.curse.is_some();
    let suits = |info: &GameInfo| {
        (!launch.tutorial || info.tutorial == Tutorial::InRun)
            && launch.mode.as_ref().is_none_or(|mode| info.modes.iter().any(|own| own.name == mode))
            && launch.players.is_none_or(|players| players as usize <= info.most_players)
            && (launch.stress.is_none() || info.flags.contains(&Flag::Stress))
            && (!wants_character
                || launch.mode.as_deref().is_some_and(|mode| mode != info.modes[0].name)
                || info.flags.contains(&Flag::Character))
    };
    let named = launch.game.as_deref().or(own_preset.map(Preset::game));
    named
        .and_then(|id| game_api::by_id(games, id))
        .or(games.iter().copied().find(|game| suits(game.info())))
        .unwrap_or(games[0])
}

/// Returns the place of the mode that was asked for among the game's.
pub fn mode_of(launch: &Launch, game: &GameInfo) -> Result<u32, BadInput> {
    let names = Vec::from_iter(game.modes.iter().map(|mode| mode.name));
    let mode = launch.mode.as_deref().map_or(Ok(0), |name| {
        names.iter().position(|&own| own == name).ok_or_else(|| {
            BadInput::new(
                "--mode".as_ref(),
                format!("{} has no mode `{name:.40}`", game.id),
                &format!("Use one of: {}.", names.join(", ")),
            )
        })
    })?;
    match launch.chapter.is_some() && !game.modes[mode].has_chapters {
        true => Err(BadInput::new(
            "--chapter".as_ref(),
            format!("the mode `{}` has no chapters", names[mode]),
            "Use it with --mode story, voyage or descent.",
        )),
        false => Ok(mode as u32),
    }
}

/// Refuses a number of players that the game or its mode is not for. `source` is the flag or the file that asks for it.
pub fn check_players(options: RunOptions, game: &GameInfo, source: &Path) -> Result<(), BadInput> {
    let (least, most) =
        (game.modes.get(options.mode as usize).map_or(1, |mode| mode.least_players), game.most_players);
    match (least..=most).contains(&options.players()) {
        true => Ok(()),
        false => Err(BadInput::new(
            source,
            format!("this is a game for {least} to {most} players, not {}", options.players()),
            "Say how many with --players.",
        )),
    }
}

/// Returns the recorded run's or the command line's options, and a warning for each flag the game ignores.
pub fn options_of(
    launch: &Launch,
    game: &GameInfo,
    mode: u32,
    recorded: Option<&Replay>,
) -> (RunOptions, Vec<String>) {
    let is_on_tutorial_level = launch.tutorial && matches!(game.tutorial, Tutorial::Level(_));
    let usual = if is_on_tutorial_level { Difficulty::Easy } else { Difficulty::Medium };
    let asked = RunOptions {
        mode,
        chapter: launch.chapter.unwrap_or(0),
        stress: launch.stress.unwrap_or(0),
        pressure: launch.pressure.iter().copied().collect(),
        late_build: launch.late_build,
        curse: launch.curse.unwrap_or(0),
        friends: launch.players.map_or(0, |players| players - 1),
        ..RunOptions::new(launch.difficulty.unwrap_or(usual), launch.tutorial)
    };
    let mut options = recorded.map_or(asked, |run| run.options);
    let lacks = |flag| !game.flags.contains(&flag);
    let unused = [
        (
            lacks(Flag::Pressure) && take(&mut options.pressure) != Default::default(),
            "has no pressure options, so --pressure",
        ),
        (game.tutorial == Tutorial::None && take(&mut options.tutorial), "has no tutorial, so --tutorial"),
        (lacks(Flag::Character) && take(&mut options.curse) > 0, "has no curses, so --curse"),
        (lacks(Flag::Stress) && take(&mut options.stress) > 0, "has no horde, so --stress"),
        (lacks(Flag::Character) && take(&mut options.late_build), "has no spells, so --late-build"),
        (
            lacks(Flag::Masher) && launch.autoplay == Some(rules::Skill::Masher),
            "has no masher, so a novice plays, and the word `masher`",
        ),
        (
            lacks(Flag::Character)
                && (lacks(Flag::Mage) || !game.modes[mode as usize].has_stages)
                && launch.character.is_some(),
            "has no characters, so --character",
        ),
        (launch.game.as_ref().is_some_and(|named| named != game.id), "is the game of this level, so --game"),
    ];
    let warnings =
        unused.into_iter().filter(|flag| flag.0).map(|(_, why)| format!("{} {why} does nothing.", game.id));
    (options, warnings.collect())
}

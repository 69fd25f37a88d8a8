//! The command line's flags. Paths in them are made absolute.

use crate::{
    game_api::daily::{self, Day},
    settings::Quality,
    storage::{folders, preset::Preset},
};
use clap::builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser};
use rules::{horde::MOST_ENEMIES, Difficulty, PressureOption, Skill, MOST_PLAYERS};
use std::{
    path::{Path, PathBuf},
    str::FromStr,
};
use strum::VariantNames;

const LONGEST_RUN_SECONDS: f32 = 86_400.0;
const WINDOW_SIDES: std::ops::RangeInclusive<u32> = 64..=8192;

#[derive(Clone, Debug, Default, clap::Args)]
pub struct Launch {
    /// Start a run of this game at once
    #[arg(long, value_name = "ID")]
    pub game: Option<String>,

    /// Play this level or level pack; the file says which game
    #[arg(long, visible_alias = "override-scene", value_name = "FILE", value_parser = absolute())]
    pub scene: Option<PathBuf>,

    /// How to play: haunting or story; classic, riptide, voyage or duel; descent; trials; endless [default: haunting or classic]
    #[arg(long, value_name = "NAME", conflicts_with_all = ["replay", "resume", "daily", "tutorial"])]
    pub mode: Option<String>,
    /// Play only this chapter of the story, or start a voyage or a descent at this dive or depth
    #[arg(long, value_name = "N", requires = "mode", value_parser = clap::value_parser!(u32).range(1..))]
    pub chapter: Option<u32>,
    /// How hard the game is [default: medium]
    #[arg(long, value_name = "LEVEL", value_parser = one_of::<Difficulty>())]
    pub difficulty: Option<Difficulty>,

    /// Start with PathLight's lessons, or with --game mansion in the Gatehouse
    #[arg(long)]
    pub tutorial: bool,

    /// Play the game's daily challenge: today's, or that of a date such as 2027-01-31
    #[arg(long, value_name = "DATE", value_parser = date, num_args = 0..=1, default_missing_value = "today", conflicts_with_all = ["scene", "difficulty", "tutorial", "pressure", "stress", "character", "stage", "seed", "tuning", "replay"])]
    pub daily: Option<Day>,

    /// The mansion's options that raise the score, with commas between them
    #[arg(long, value_name = "OPTIONS", value_delimiter = ',', value_parser = one_of::<PressureOption>())]
    pub pressure: Vec<PressureOption>,

    /// In a horde game, keep N enemies alive around a player who cannot die
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_ENEMIES)))]
    pub stress: Option<u32>,

    /// With --stress in Last Survivors, start with every rank, evolved spells and 60 levels of upgrades
    #[arg(long, requires = "stress")]
    pub late_build: bool,

    /// Who to play in Last Survivors: knight, huntress, witch, friar, or one of a preset's own; or a mage of Ricochet's trials. Only a bot may play a locked one
    #[arg(long, value_name = "NAME")]
    pub character: Option<String>,

    /// Where to play Last Survivors or Ricochet's trials. Only a bot may play a locked one
    #[arg(long, value_name = "NAME", conflicts_with = "scene")]
    pub stage: Option<String>,

    /// The level of curse in Last Survivors. Only a bot may play one that no win has opened
    #[arg(long, value_name = "N", conflicts_with_all = ["replay", "resume", "daily"])]
    pub curse: Option<u32>,

    /// Decide everything random with this number [default: a random one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// Use this preset in place of the level's own
    #[arg(long, value_name = "FILE", value_parser = absolute())]
    pub tuning: Option<PathBuf>,

    /// Let a bot play, knowing only what a player can see
    #[arg(long, value_name = "BOT", value_parser = one_of::<Skill>())]
    pub autoplay: Option<Skill>,

    /// How many play together: bots with --autoplay, or else people, who press Start to join [default: 1]
    #[arg(long, value_name = "N", conflicts_with_all = ["replay", "resume", "daily"], value_parser = clap::value_parser!(u32).range(1..=MOST_PLAYERS as i64))]
    pub players: Option<u32>,

    /// Stop after N seconds of game time, or at the end of the run
    #[arg(long, value_name = "N", value_parser = seconds)]
    pub seconds: Option<f32>,

    /// Run the first N seconds without drawing, then go on in the window
    #[arg(long, value_name = "N", value_parser = seconds, default_value = "0", hide_default_value = true)]
    pub skip: f32,

    /// No window or sound, as fast as possible; an hour of game time at most, unless --seconds says otherwise
    #[arg(long)]
    pub headless: bool,

    /// Write a replay of the last run
    #[arg(long, value_name = "FILE", value_parser = absolute())]
    pub record: Option<PathBuf>,

    /// Play a replay, which brings its own seed, preset and difficulty; --scene says where its level is now
    #[arg(long, value_name = "FILE", value_parser = absolute(), conflicts_with_all = ["seed", "tuning", "autoplay", "difficulty", "tutorial", "stress", "pressure", "character", "stage"])]
    pub replay: Option<PathBuf>,

    /// On exit, write a snapshot of the run
    #[arg(long, value_name = "FILE", value_parser = absolute())]
    pub suspend: Option<PathBuf>,
    /// Go on from a snapshot or a suspended run; --scene says where its level is now
    #[arg(long, value_name = "FILE", value_parser = absolute(), conflicts_with_all = ["seed", "replay", "daily", "difficulty", "tutorial", "stress", "pressure", "character", "stage"])]
    pub resume: Option<PathBuf>,

    /// The window's size in pixels, for this run only
    #[arg(long, value_name = "WxH", value_parser = window_size)]
    pub window: Option<(u32, u32)>,

    /// Picture quality, for this run only
    #[arg(long, value_name = "LEVEL", value_parser = one_of::<Quality>())]
    pub quality: Option<Quality>,

    /// Keep the player's files here, not in the system's per-user folder
    #[arg(long, value_name = "DIR", value_parser = absolute())]
    pub user_dir: Option<PathBuf>,

    /// Open the controller test screen, fed from a log if one is named; with --headless, print what a mat's panels do
    #[arg(long, value_name = "LOG", value_parser = absolute())]
    pub test_controls: Option<Option<PathBuf>>,
    /// Start in dance mat set-up
    #[arg(long)]
    pub setup_mat: bool,
    /// Record every event of gamepads and mats, for a bug report
    #[arg(long, value_name = "FILE", value_parser = absolute())]
    pub log_controls: Option<PathBuf>,
    /// Crash on purpose, to see where the report goes
    #[arg(long)]
    pub test_crash: bool,
    /// On exit, save the last frame without its interface as a PNG
    #[arg(long, value_name = "FILE", value_parser = absolute(), conflicts_with = "headless")]
    pub picture: Option<PathBuf>,
    /// Rewrite this file every frame with the rules' state as JSON, for tests and debugging
    #[arg(long, value_name = "FILE", value_parser = absolute(), conflicts_with = "headless")]
    pub state: Option<PathBuf>,

    /// Save pictures of every room and their draw calls to this folder, then exit
    #[arg(long, value_name = "DIR", value_parser = absolute(), conflicts_with = "headless")]
    pub tour: Option<PathBuf>,
    /// Time the heaviest scenes with your settings, write a report, and exit [default: benchmark.json in the user folder]
    #[arg(long, value_name = "FILE", value_parser = absolute(), conflicts_with_all = ["headless", "game", "scene", "mode", "replay", "resume", "tour", "autoplay", "seconds", "skip", "players"])]
    pub benchmark: Option<Option<PathBuf>>,
    /// Show all text in a made-up language a third longer than English, to see that a translation would fit
    #[arg(long)]
    pub long_text: bool,
    /// A controller log that takes the place of the real controllers. Only tests set it.
    #[arg(skip)]
    pub play_controls: Option<PathBuf>,
    /// True from when a pack is installed until the Levels page shows it.
    #[arg(skip)]
    pub has_installed: bool,
}

impl Launch {
    pub fn controller_log(&self) -> Option<&Path> {
        self.test_controls.iter().flatten().chain(&self.play_controls).next().map(PathBuf::as_path)
    }

    pub fn user_folder(&self) -> PathBuf {
        self.user_dir.clone().unwrap_or_else(folders::default_user_folder)
    }

    /// Whether a run starts at once, in place of the main menu.
    pub fn names_a_run(&self) -> bool {
        [&self.scene, &self.replay, &self.resume, &self.tour].into_iter().any(Option::is_some)
            || [&self.game, &self.mode, &self.character, &self.stage].into_iter().any(Option::is_some)
            || self.autoplay.is_some()
            || self.players.is_some()
            || self.seconds.is_some()
            || self.headless
            || self.tutorial
            || self.daily.is_some()
            || self.stress.is_some()
            || self.curse.is_some()
            || !self.pressure.is_empty()
    }

    /// Returns the launch for a game chosen in the main menu. `--tuning` is kept only if it is for that game.
    pub fn for_game(&self, id: &str) -> Self {
        let tuning =
            self.tuning.clone().filter(|path| Preset::read(path).map_or(true, |preset| preset.game() == id));
        Self { game: Some(id.into()), seed: self.seed, tuning, ..Self::default() }
    }
}

/// Parses a path and makes it absolute, because the game later changes its working directory.
fn absolute() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(std::path::absolute)
}

fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse::<T>())
}

fn seconds(text: &str) -> Result<f32, String> {
    let number = text.parse().ok().filter(|number| (0.0..=LONGEST_RUN_SECONDS).contains(number));
    number.ok_or(format!("expected a number of seconds from 0 to {LONGEST_RUN_SECONDS}"))
}

fn date(text: &str) -> Result<Day, String> {
    if text == "today" {
        return Ok(daily::today());
    }
    let is_in_full = text.len() == "2027-01-31".len();
    text.parse().ok().filter(|_| is_in_full).ok_or("expected a date such as 2027-01-31".into())
}

fn window_size(text: &str) -> Result<(u32, u32), String> {
    let side = |digits: &str| digits.parse().ok().filter(|pixels| WINDOW_SIDES.contains(pixels));
    let size = text.split_once(['x', 'X']).and_then(|(width, height)| side(width).zip(side(height)));
    size.ok_or(format!(
        "expected a size such as 1280x720, each side from {} to {}",
        WINDOW_SIDES.start(),
        WINDOW_SIDES.end()
    ))
}

//! The command line.

use clap::{
    builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser},
    Parser,
};
use game::{
    app::{Launch, Quality},
    daily::{self, Day},
    games::GAMES,
    survivors,
};
use rules::{horde::MOST_ENEMIES, mansion::Strain, Difficulty, Skill};
use std::{path::PathBuf, str::FromStr};
use strum::VariantNames;

const LONGEST_RUN_SECONDS: f32 = 86_400.0;
const WINDOW_SIDES: std::ops::RangeInclusive<u32> = 64..=8192;

#[derive(Parser)]
#[command(name = "shutter-manor", version, about, allow_negative_numbers = true)]
pub struct Flags {
    /// Start a run of this game at once
    #[arg(long, value_name = "ID", value_parser = PossibleValuesParser::new(GAMES.iter().map(|game| game.id())))]
    game: Option<String>,

    /// Play this level or level pack; the file says which game
    #[arg(long, visible_alias = "override-scene", value_name = "FILE", value_parser = absolute())]
    scene: Option<PathBuf>,

    /// How hard the game is [default: medium]
    #[arg(long, value_name = "LEVEL", value_parser = one_of::<Difficulty>())]
    difficulty: Option<Difficulty>,

    /// Start with PathLight's lessons, or with --game mansion in the Gatehouse
    #[arg(long)]
    tutorial: bool,

    /// Play the game's daily challenge: today's, or that of a date such as 2027-01-31
    #[arg(long, value_name = "DATE", value_parser = date, conflicts_with_all = ["scene", "difficulty", "tutorial", "pressure", "stress", "character", "stage", "seed", "tuning", "replay"])]
    daily: Option<Option<Day>>,

    /// The mansion's options that raise the score, with commas between them
    #[arg(long, value_name = "OPTIONS", value_delimiter = ',', value_parser = one_of::<Strain>())]
    pressure: Vec<Strain>,

    /// In a horde game, keep N enemies alive around a player who cannot die
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_ENEMIES)))]
    stress: Option<u32>,

    /// With --stress in Last Survivors, start with every rank, evolved spells and 60 levels of upgrades
    #[arg(long, requires = "stress")]
    late_build: bool,

    /// Who to play in Last Survivors: knight, huntress, witch, friar, or one of a preset's own. Only a bot may play a locked one
    #[arg(long, value_name = "NAME")]
    character: Option<String>,

    /// Where to play Last Survivors. Only a bot may play a locked one
    #[arg(long, value_name = "NAME", conflicts_with = "scene", value_parser = PossibleValuesParser::new(survivors::CABINET.levels.iter().map(|level| level.name)))]
    stage: Option<String>,

    /// Decide everything random with this number [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Use this preset in place of the level's own
    #[arg(long, value_name = "FILE", value_parser = absolute())]
    tuning: Option<PathBuf>,

    /// Let a bot play, knowing only what a player can see
    #[arg(long, value_name = "BOT", value_parser = one_of::<Skill>())]
    autoplay: Option<Skill>,

    /// Stop after N seconds of game time, or at the end of the run
    #[arg(long, value_name = "N", value_parser = seconds)]
    seconds: Option<f32>,

    /// Run the first N seconds without drawing, then go on in the window
    #[arg(long, value_name = "N", value_parser = seconds, default_value = "0", hide_default_value = true)]
    skip: f32,

    /// No window or sound, as fast as possible; an hour of game time at most, unless --seconds says otherwise
    #[arg(long)]
    headless: bool,

    /// Write a replay of the last run
    #[arg(long, value_name = "FILE", value_parser = absolute())]
    record: Option<PathBuf>,

    /// Play a replay, which brings its own seed, preset and difficulty; --scene says where its level is now
    #[arg(long, value_name = "FILE", value_parser = absolute(), conflicts_with_all = ["seed", "tuning", "autoplay", "difficulty", "tutorial", "stress", "pressure", "character", "stage"])]
    replay: Option<PathBuf>,

    /// Write a JSON report on exit; - is standard output
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(ReportTo::from_path))]
    pub report: Option<ReportTo>,

    /// The window's size in pixels, for this run only
    #[arg(long, value_name = "WxH", value_parser = window_size)]
    window: Option<(u32, u32)>,

    /// Picture quality, for this run only
    #[arg(long, value_name = "LEVEL", value_parser = one_of::<Quality>())]
    quality: Option<Quality>,

    /// Keep the player's files here, not in the system's per-user folder
    #[arg(long, value_name = "DIR", value_parser = absolute())]
    user_dir: Option<PathBuf>,

    /// Open the controller test screen, fed from a log if one is named; with --headless, print what a mat's panels do
    #[arg(long, value_name = "LOG", value_parser = absolute())]
    test_controls: Option<Option<PathBuf>>,
    /// Start in dance mat set-up
    #[arg(long)]
    setup_mat: bool,
    /// Record every event of gamepads and mats, for a bug report
    #[arg(long, value_name = "FILE", value_parser = absolute())]
    log_controls: Option<PathBuf>,
    /// Crash on purpose, to see where the report goes
    #[arg(long)]
    test_crash: bool,
    /// On exit, save the last frame without its interface as a PNG
    #[arg(long, value_name = "FILE", value_parser = absolute(), conflicts_with = "headless")]
    picture: Option<PathBuf>,
    /// Rewrite this file every frame with the rules' state as JSON, for tests and debugging
    #[arg(long, value_name = "FILE", value_parser = absolute(), conflicts_with = "headless")]
    state: Option<PathBuf>,

    /// Save pictures of every room and their draw calls to this folder, then exit
    #[arg(long, value_name = "DIR", value_parser = absolute(), conflicts_with = "headless")]
    tour: Option<PathBuf>,
}

#[derive(Clone)]
pub enum ReportTo {
    StandardOutput,
    File(PathBuf),
}

impl ReportTo {
    fn from_path(path: PathBuf) -> std::io::Result<Self> {
        if path.as_os_str() == "-" {
            return Ok(Self::StandardOutput);
        }
        std::path::absolute(path).map(Self::File)
    }
}

impl Flags {
    pub fn launch(&self) -> Launch {
        // An idle player wakes no ghost, so without a limit such a run would never end.
        let headless_limit = (self.headless && self.replay.is_none()).then_some(3600.0);
        Launch {
            game: self.game.clone(),
            scene: self.scene.clone(),
            seed: self.seed,
            difficulty: self.difficulty,
            tutorial: self.tutorial,
            daily: self.daily.map(|day| day.unwrap_or_else(daily::today)),
            stress: self.stress,
            late_build: self.late_build,
            character: self.character.clone(),
            stage: self.stage.clone(),
            pressure: self.pressure.iter().copied().collect(),
            tuning: self.tuning.clone(),
            autoplay: self.autoplay,
            seconds: self.seconds.or(headless_limit),
            skip: self.skip,
            headless: self.headless,
            record: self.record.clone(),
            replay: self.replay.clone(),
            window: self.window,
            quality: self.quality,
            user_dir: self.user_dir.clone(),
            test_controls: self.test_controls.is_some(),
            setup_mat: self.setup_mat,
            play_controls: self.test_controls.clone().flatten(),
            log_controls: self.log_controls.clone(),
            test_crash: self.test_crash,
            picture: self.picture.clone(),
            state: self.state.clone(),
            tour: self.tour.clone(),
        }
    }
}

/// The game changes its working directory, and a relative path means the caller's.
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

//! The command line: the flags of [`Launch`], and where the report goes.

use clap::{
    builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser},
    Parser,
};
use game::{app::GAMES, game_api::Flag, session::Launch};
use std::path::PathBuf;

#[derive(Parser)]
#[command(name = "shutter-manor", version, about, allow_negative_numbers = true)]
#[command(mut_arg("game", |flag| flag.value_parser(PossibleValuesParser::new(GAMES.iter().map(|game| game.id())))))]
#[command(mut_arg("stage", |flag| flag.value_parser(stages())))]
pub struct Flags {
    #[command(flatten)]
    launch: Launch,
    /// Level packs to install. With --headless, that is all that is done
    #[arg(value_name = "PACK")]
    pub packs: Vec<PathBuf>,
    /// Write a JSON report on exit; - is standard output
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(ReportTo::from_path))]
    pub report: Option<ReportTo>,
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
        let headless_limit = (self.launch.headless && self.launch.replay.is_none()).then_some(3600.0);
        Launch {
            seconds: self.launch.seconds.or(headless_limit),
            has_installed: !self.packs.is_empty(),
            ..self.launch.clone()
        }
    }
}

fn stages() -> PossibleValuesParser {
    let games = GAMES
        .iter()
        .map(|game| game.info())
        .filter(|info| [Flag::Character, Flag::Mage].iter().any(|flag| info.flags.contains(flag)));
    PossibleValuesParser::new(games.flat_map(|info| info.levels).map(|level| level.name))
}

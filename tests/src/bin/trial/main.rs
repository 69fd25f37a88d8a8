//! Trials that take too long for the tests: endurance, fuzzing, the real mix and the speed of a frame. Each prints one
//! JSON object. Run `cargo build` first; docs/testing.md says what each does.

mod caps;
mod endurance;
mod fuzzing;
#[cfg(target_os = "linux")]
mod mix;
mod pace;
#[cfg(target_os = "linux")]
mod window;

use clap::Parser;
use std::path::PathBuf;

#[derive(Parser)]
#[command(name = "trial")]
enum Trial {
    /// A bot plays run after run, with views and menus but no window
    Hour {
        game: String,
        #[arg(long, default_value_t = 60)]
        minutes: u32,
    },
    /// From the main menu into a run of each game in turn, and out again
    Switches {
        #[arg(default_value_t = 100)]
        count: usize,
    },
    /// The memory that the whole Story takes, with views and menus but no window
    Story,
    /// When a bot gets to each step of a story
    Pace {
        #[arg(long, default_value = "skilled")]
        bot: rules::Skill,
        #[arg(long, default_value_t = 1)]
        seed: u64,
        #[arg(long)]
        chapter: Option<u32>,
        /// A level with a story, in place of the villa
        #[arg(long)]
        scene: Option<PathBuf>,
        #[arg(long)]
        tuning: Option<PathBuf>,
    },
    /// Random presses on every device, through the menus and games
    Mash {
        #[arg(default_value_t = 200_000)]
        frames: u32,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Damaged files of every format, under caps on memory and time. Each find is kept in the folder named
    Fuzz {
        finds: PathBuf,
        #[arg(long, default_value_t = 0)]
        first: u64,
        #[arg(long, default_value_t = 20_000)]
        cases: u64,
        /// Damages only the files whose names start with this, such as `edits` or `suspended`
        #[arg(long, default_value = "")]
        only: String,
    },
    /// A bot plays run after run in a real window, at 60 frames a second
    #[cfg(target_os = "linux")]
    Window {
        game: String,
        #[arg(long, default_value_t = 600)]
        seconds: u64,
        /// An exported game's program, in place of the development build
        #[arg(long)]
        program: Option<PathBuf>,
    },
    /// The processor time of each frame of a bot's run, apart from the driver's
    #[cfg(target_os = "linux")]
    Frames {
        game: String,
        /// Plays this chapter of the Story
        #[arg(long)]
        chapter: Option<u32>,
        #[arg(long, default_value_t = 120)]
        seconds: u64,
        /// An exported game's program, in place of the development build
        #[arg(long)]
        program: Option<PathBuf>,
    },
    /// The Mansion's frames and memory, as ratios to those of another build of the game
    #[cfg(target_os = "linux")]
    Against {
        /// The other build's program, with its assets beside it
        program: PathBuf,
        #[arg(long, default_value_t = 120)]
        seconds: u64,
        /// Times each chapter of the Story in place of the Haunting
        #[arg(long)]
        chapters: bool,
    },
    /// Seconds to the main menu, and from there into each game
    #[cfg(target_os = "linux")]
    Start {
        /// An exported game's program, in place of the development build
        #[arg(long)]
        program: Option<PathBuf>,
    },
    /// Records what the real program sends to the sound card, and measures it
    #[cfg(target_os = "linux")]
    Mix {
        wav: PathBuf,
        #[arg(long, default_value_t = 60)]
        seconds: usize,
        /// Such as "music_volume: 0"
        #[arg(long, default_value = "")]
        settings: String,
        /// For the game
        #[arg(last = true)]
        flags: Vec<String>,
    },
    /// How often the louder ear is the one on the side of a roaming ghost
    #[cfg(target_os = "linux")]
    Ears,
}

fn main() {
    caps::purge_at_once();
    let figures = match Trial::parse() {
        Trial::Hour { game, minutes } => endurance::hour(game, minutes),
        Trial::Pace { bot, seed, chapter, scene, tuning } => {
            let game = scene.is_none().then(|| "mansion".into());
            pace::story(
                game::session::Launch {
                    game,
                    scene,
                    tuning,
                    chapter,
                    seed: Some(seed),
                    ..Default::default()
                },
                bot,
            )
        }
        Trial::Story => endurance::story(),
        Trial::Switches { count } => endurance::switches(count),
        Trial::Mash { frames, seed } => endurance::mash(frames, seed),
        Trial::Fuzz { finds, first, cases, only } => fuzzing::run(&finds, first..first + cases, &only),
        #[cfg(target_os = "linux")]
        Trial::Window { game, seconds, program } => window::endure(&game, seconds, program.as_deref()),
        #[cfg(target_os = "linux")]
        Trial::Frames { game, chapter, seconds, program } => {
            window::frames(&game, chapter, seconds, program.as_deref())
        }
        #[cfg(target_os = "linux")]
        Trial::Start { program } => window::start(program.as_deref()),
        #[cfg(target_os = "linux")]
        Trial::Mix { wav, seconds, settings, flags } => {
            mix::record(&wav, seconds, &settings, &flags.join(" "))
        }
        #[cfg(target_os = "linux")]
        Trial::Against { program, seconds, chapters: true } => window::chapters_against(&program, seconds),
        #[cfg(target_os = "linux")]
        Trial::Against { program, seconds, .. } => window::against(&program, seconds),
        #[cfg(target_os = "linux")]
        Trial::Ears => mix::ears(),
    };
    println!("{figures}");
}

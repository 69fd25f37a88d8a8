//! `--benchmark`: bots play the heaviest scenes one after another, and the frames' times go into a report.

use super::{
    states::{Origin, Purpose, State},
    App, AppStatus, EngineParts,
};
use crate::{
    session::{Launch, Timings},
    storage, system, Failure,
};
use rules::Skill;
use serde_json::{json, Value};
use std::{path::PathBuf, time::Duration};

const VERSION: u32 = 1;
/// A scene is timed for so long, and for at least so many frames.
const SAMPLE: (Duration, u32) = (Duration::from_secs(8), 5);
/// A scene's first frames upload its level, so they are not timed.
const OPENING_FRAMES: u32 = 4;

/// Each scene's name, and the run that shows it.
fn scenes() -> [(&'static str, Launch); 6] {
    let run = |game: &str, mode: &str, skip| Launch {
        game: Some(game.into()),
        mode: Some(mode.into()),
        autoplay: Some(Skill::Skilled),
        seed: Some(1),
        skip,
        ..Launch::default()
    };
    let horde = |game| Launch { players: Some(4), stress: Some(10_000), ..run(game, "classic", 10.0) };
    [
        ("Mansion: a Haunting", run("mansion", "haunting", 60.0)),
        ("Mansion: the story's third chapter", Launch { chapter: Some(3), ..run("mansion", "story", 120.0) }),
        (
            "Shell Shot: four players on a voyage",
            Launch { players: Some(4), chapter: Some(8), ..run("shell-shot", "voyage", 8.0) },
        ),
        (
            "PathLight: two runners in the descent",
            Launch { players: Some(2), chapter: Some(3), ..run("pathlight", "descent", 5.0) },
        ),
        ("Ricochet: four players, 10,000 enemies", horde("ricochet")),
        (
            "Last Survivors: four players, 10,000 enemies",
            Launch { stage: Some("mire".into()), ..horde("survivors") },
        ),
    ]
}

#[derive(Default)]
pub(super) struct Benchmark {
    file: PathBuf,
    results: Vec<Value>,
    /// The scene under way: its frames so far, how long the timed ones took, and their most draw calls.
    frames: u32,
    time: Duration,
    times: Timings,
    draw_calls: usize,
    /// The window's size in pixels.
    size: (u32, u32),
}

impl Benchmark {
    pub fn new(file: PathBuf) -> Self {
        Self { file, ..Self::default() }
    }

    pub fn note_frame(&mut self, time: Duration, draw_calls: usize, size: (u32, u32)) {
        self.frames += 1;
        if self.frames > OPENING_FRAMES {
            self.times.add(time);
            (self.time, self.draw_calls, self.size) =
                (self.time + time, self.draw_calls.max(draw_calls), size);
        }
    }
}

impl App {
    /// Whether the benchmark's scene is on screen, and past the part that is skipped.
    pub(super) fn is_being_timed(&self) -> bool {
        matches!(self.states.last(), Some(State::Run(state)) if state.run.has_reached(self.launch.skip))
    }

    /// Moves the benchmark on, if there is one, and writes its report after the last scene.
    pub(super) fn run_benchmark(&mut self, engine: &mut EngineParts) -> Result<AppStatus, Failure> {
        let Some(benchmark) = &mut self.benchmark else { return Ok(AppStatus::Running) };
        match self.states.last() {
            Some(State::Run(state))
                if state.run.session.is_over()
                    || (benchmark.time >= SAMPLE.0 && benchmark.frames >= OPENING_FRAMES + SAMPLE.1) =>
            {
                let frames = benchmark.frames.saturating_sub(OPENING_FRAMES);
                benchmark.results.push(json!({
                    "scene": scenes()[benchmark.results.len()].0,
                    "frames_a_second": (10.0 * f64::from(frames) / benchmark.time.as_secs_f64()).round() / 10.0,
                    "frame_ms": std::mem::take(&mut benchmark.times).percentiles(),
                    "draw_calls": benchmark.draw_calls,
                }));
                self.pop(engine)?;
                self.enter_top(engine)?;
            }
            Some(State::MainMenu(_)) => {
                let Some((_, launch)) = scenes().into_iter().nth(benchmark.results.len()) else {
                    return self.write_benchmark();
                };
                (benchmark.frames, benchmark.time, benchmark.draw_calls) = Default::default();
                self.launch.skip = launch.skip;
                self.load_run(launch, Purpose::Run(Origin::CommandLine), engine);
            }
            _ => {}
        }
        Ok(AppStatus::Running)
    }

    /// The report names no person and no folder, so that it is safe to send.
    fn write_benchmark(&mut self) -> Result<AppStatus, Failure> {
        let Some((benchmark, front)) = self.benchmark.take().zip(self.front.as_ref()) else {
            return Ok(AppStatus::Finished);
        };
        let settings = &self.saves.settings;
        let report = json!({
            "version": VERSION,
            "game_version": env!("CARGO_PKG_VERSION"),
            "system": std::env::consts::OS,
            "graphics": system::renderer_name(),
            "threads": std::thread::available_parallelism().map_or(0, usize::from),
            "window": benchmark.size,
            "quality": self.launch.quality.unwrap_or(settings.quality),
            "render_scale": settings.render_scale,
            "scenes": benchmark.results,
        });
        storage::write_whole(&benchmark.file, format!("{report:#}\n").as_bytes())?;
        let words = front.strings.fill("benchmark.written", benchmark.file.display());
        eprintln!("{words}");
        if system::is_stderr_invisible() {
            system::message_box(&words);
        }
        Ok(AppStatus::Finished)
    }
}

//! Long runs of the whole program without a window. The first third of each is its warm-up.

use crate::caps::{growth, held_megabytes, peak_megabytes};
use fyrox::keyboard::KeyCode;
use game::{app::GAMES, input::Device, menu::Page, session::Launch};
use rules::Skill;
use serde_json::{json, Value};
use tests::{input_masher::InputMasher, program::Sandbox, test_app::TestApp, test_player::TestPlayer};

/// Calls `work` `count` times, and reports how peak memory grew after the warm-up.
fn watched(count: usize, mut work: impl FnMut(usize)) -> Value {
    let mut warm = None;
    for index in 0..count {
        work(index);
        warm = warm.or((index >= count / 3).then(|| peak_megabytes(std::process::id())).flatten());
    }
    growth(warm, peak_megabytes(std::process::id()))
}

pub fn hour(game: String, minutes: u32) -> Value {
    let sandbox = Sandbox::default();
    let launch = Launch { game: Some(game.clone()), autoplay: Some(Skill::Skilled), ..Launch::default() };
    let (mut app, mut runs, mut held) = (TestApp::new(&sandbox, launch), 1, Vec::new());
    app.frames_a_second = 10;
    let memory = watched(minutes as usize * 60, |_| {
        while app.page().is_some() {
            app.tap(KeyCode::Enter);
            runs += u32::from(app.page().is_none());
        }
        app.wait(1.0);
        app.run_engine_cleanup(1.0);
        // The heap at the start of each run shows a leak. The peak also grows with the largest horde so far.
        held.resize(runs as usize, held_megabytes());
    });
    let errors = app.finish().errors;
    json!({ "game": game, "minutes": minutes, "runs": runs, "memory": memory, "heap_mb_as_runs_begin": held, "errors": errors })
}

pub fn story() -> Value {
    let (sandbox, mode) = (Sandbox::default(), Some("story".into()));
    let launch = Launch {
        game: Some("mansion".into()),
        mode,
        seed: Some(1),
        autoplay: Some(Skill::Skilled),
        ..Launch::default()
    };
    let (mut app, mut held, mut peaks) = (TestApp::new(&sandbox, launch), Vec::new(), Vec::new());
    app.frames_a_second = 10;
    app.wait_until("the run", |app| app.page().is_none());
    while app.page().is_none() {
        app.wait(1.0);
        app.run_engine_cleanup(1.0);
        let chapter = app.mansion().story.chapter as usize;
        held.resize(chapter, None);
        peaks.resize(chapter, None);
        (held[chapter - 1], peaks[chapter - 1]) =
            (Some(held_megabytes()), peak_megabytes(std::process::id()));
    }
    json!({ "heap_mb_as_chapters_end": held, "peak_mb_as_chapters_end": peaks, "errors": app.finish().errors })
}

pub fn switches(count: usize) -> Value {
    let sandbox = Sandbox::default();
    let mut player = TestPlayer::new(TestApp::new(&sandbox, Launch::default()), Device::Keyboard);
    player.app.wait_until("the main menu", |app| app.page() == Some(Page::HOME));
    let mut held = Vec::new();
    let memory = watched(count, |index| {
        player.play_briefly(index % GAMES.len());
        player.app.run_engine_cleanup(5.0);
        held.resize(index / GAMES.len() + 1, held_megabytes());
    });
    let errors = player.app.finish().errors;
    json!({ "switches": count, "memory": memory, "heap_mb_in_each_round": held, "errors": errors })
}

pub fn mash(frames: u32, seed: u64) -> Value {
    let sandbox = Sandbox::default();
    let mut app = TestApp::new(&sandbox, Launch { seed: Some(seed), ..Launch::default() });
    let mut masher = InputMasher::new(seed);
    masher.mash(&mut app, frames);
    let pages = Vec::from_iter(masher.pages.iter().map(|page| format!("{page:?}")));
    json!({ "frames": frames, "pages": pages, "games": masher.games, "errors": app.finish().errors })
}

//! Long spells of the whole program but for its window. The first third of each is its warm-up.

use crate::caps::{growth, held_megabytes, peak_megabytes};
use fyrox::keyboard::KeyCode;
use game::{app::Launch, games::GAMES, input::Device, menu::Page};
use rules::Skill;
use serde_json::{json, Value};
use tests::{program::Sandbox, sofa::Sofa, toddler::Toddler, visitor::Visitor};

/// Calls `work` so many times, and says how memory grew.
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
    let (mut sofa, mut runs, mut held) = (Sofa::new(&sandbox, launch), 1, Vec::new());
    sofa.frames_a_second = 10;
    let memory = watched(minutes as usize * 60, |_| {
        while sofa.page().is_some() {
            sofa.tap(KeyCode::Enter);
            runs += u32::from(sofa.page().is_none());
        }
        sofa.wait(1.0);
        sofa.keep_house(1.0);
        // A leak shows here, where every run is alike. The peak also follows the largest horde so far.
        held.resize(runs as usize, held_megabytes());
    });
    let errors = sofa.finish().errors;
    json!({ "game": game, "minutes": minutes, "runs": runs, "memory": memory, "heap_mb_as_runs_begin": held, "errors": errors })
}

pub fn switches(count: usize) -> Value {
    let sandbox = Sandbox::default();
    let mut visitor = Visitor::new(Sofa::new(&sandbox, Launch::default()), Device::Keyboard);
    visitor.sofa.wait_until("the main menu", |sofa| sofa.page() == Some(Page::Home));
    let memory = watched(count, |index| {
        visitor.drop_in_on(index % GAMES.len());
        visitor.sofa.keep_house(5.0);
    });
    json!({ "switches": count, "memory": memory, "errors": visitor.sofa.finish().errors })
}

pub fn mash(frames: u32, seed: u64) -> Value {
    let sandbox = Sandbox::default();
    let mut sofa = Sofa::new(&sandbox, Launch { seed: Some(seed), ..Launch::default() });
    let mut toddler = Toddler::new(seed);
    toddler.mash(&mut sofa, frames);
    let pages = Vec::from_iter(toddler.pages.iter().map(|page| format!("{page:?}")));
    json!({ "frames": frames, "pages": pages, "games": toddler.games, "errors": sofa.finish().errors })
}

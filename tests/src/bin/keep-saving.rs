//! Adds runs to the profile in a folder as fast as it can, for tests that kill it or race it.
//! It prints the number of runs after each save.

use game::{game_api::RunStatus, profile::Profile, storage::Store};
use rules::Outcome;
use std::path::Path;

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let mut store = Store::<Profile>::open(Path::new(&arguments[1]));
    for _ in 0..arguments[2].parse::<u32>().expect("a number of runs") {
        store.change(|profile| {
            let score = profile.record("mansion").runs + 1;
            profile.add_run(
                "mansion",
                RunStatus { outcome: Outcome::Won, ticks: 60, score, ..RunStatus::default() },
            );
        });
        store.save();
        println!("{}", store.record("mansion").runs);
    }
}

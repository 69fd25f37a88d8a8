//! Prints how many times faster than real time the skilled bot plays the mansion headless,
//! loading included. Run `cargo build` first.

use rules::{Outcome, STEP};
use std::time::Instant;
use tests::program::Sandbox;

fn main() {
    let sandbox = Sandbox::default();
    let (mut ratios, mut wins) = (Vec::new(), 0);
    for seed in 1..=10 {
        let began = Instant::now();
        let report = sandbox.report(&format!("--game mansion --autoplay skilled --seed {seed}"));
        ratios.push((report.ticks as f32 * STEP / began.elapsed().as_secs_f32()).round() as u32);
        wins += u32::from(report.outcome == Outcome::Won);
    }
    ratios.sort();
    let times_real_time = serde_json::json!({ "least": ratios[0], "median": ratios[5], "most": ratios[9] });
    println!("{}", serde_json::json!({ "runs": 10, "wins": wins, "times_real_time": times_real_time }));
}

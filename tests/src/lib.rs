//! The helpers that drive the end-to-end tests and the benchmarks.

pub mod corrupt;
#[cfg(target_os = "linux")]
pub mod desktop;
pub mod fuzz;
pub mod house;
pub mod input_masher;
pub mod layout;
pub mod level_editing;
pub mod models;
pub mod playthrough;
pub mod program;
pub mod staged_modes;
pub mod survivors_stages;
pub mod test_app;
pub mod test_player;
pub mod walk;

use std::path::PathBuf;

/// A file of the project, such as `scenes/mansion.rgs`.
pub fn project_file(path: &str) -> PathBuf {
    game::storage::folders::project_root().expect("the tests run inside the project").join(path)
}

/// The one-storey house that was placed piece by piece, which the game keeps for its replays.
pub const RELEASED_HOUSE: &str = "scenes/released/c92b99d4fbcae37c.rgs";

pub fn fixture(name: &str) -> PathBuf {
    project_file("tests/fixtures").join(name)
}

/// Property tests are seeded, so that a failure is the same failure on every machine.
pub fn seeded_cases(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Works on every job with all the cores. The results are in no particular order.
pub fn in_parallel<Job, Done: Send>(
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job) -> Done + Sync,
) -> Vec<Done> {
    let jobs = std::sync::Mutex::new(jobs);
    let worker = || Vec::from_iter(std::iter::from_fn(|| jobs.lock().ok()?.next()).map(&work));
    std::thread::scope(|scope| {
        let threads = Vec::from_iter(
            (0..std::thread::available_parallelism().map_or(1, usize::from)).map(|_| scope.spawn(worker)),
        );
        threads.into_iter().flat_map(|thread| thread.join().expect("a job does not panic")).collect()
    })
}

/// Frees an engine's assets when dropped. Its resource manager outlives it, since its loaders hold that.
pub struct AssetSweeper(pub game::storage::assets::Assets);

impl Drop for AssetSweeper {
    fn drop(&mut self) {
        // Wait for loads first: one that lost its assets would log errors, and all tests share the log.
        while self.0.is_busy() {
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        if self.0.manager.state().count_pending_resources() > 0 {
            return;
        }
        self.0.manager.state().resources().iter().for_each(|resource| {
            _ = std::mem::replace(&mut resource.lock().state, fyrox::asset::state::ResourceState::Unloaded)
        });
    }
}

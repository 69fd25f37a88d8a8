//! What the end-to-end tests and the benchmark are driven with.

#[cfg(target_os = "linux")]
pub mod desktop;
pub mod fuzz;
pub mod layout;
pub mod mangle;
pub mod models;
pub mod playthrough;
pub mod program;
pub mod sofa;
pub mod toddler;
pub mod visitor;
pub mod walk;
pub mod wastes;
pub mod workshop;

use std::path::PathBuf;

/// A file of the project, such as `scenes/mansion.rgs`.
pub fn project_file(path: &str) -> PathBuf {
    game::files::folders::project_root().expect("the tests run inside the project").join(path)
}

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

/// An engine's resource manager outlives it, since its loaders hold it. This frees its assets.
pub struct Sweeper(pub game::files::assets::Assets);

impl Drop for Sweeper {
    fn drop(&mut self) {
        // A load that lost its assets would log errors, and every test of the process shares the log.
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

//! The game's program.

// An optimised program opens no console window.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod crash;
mod flags;

use clap::Parser;
use flags::{Flags, ReportTo};
use game::{
    app,
    files::{self, luggage::Luggage},
    Failure,
};
use std::{io::Write, process::ExitCode};

/// Reading a scene and drawing a screen are mostly small allocations, which the system's allocator is slower at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A laptop's driver gives its strong graphics card to a program that exports these. `gpu_exports.def` has the linker do so.
#[cfg(windows)]
mod strong_gpu {
    #[export_name = "NvOptimusEnablement"]
    #[used]
    static NVIDIA: u32 = 1;
    #[export_name = "AmdPowerXpressRequestHighPerformance"]
    #[used]
    static AMD: u32 = 1;
}

static LUGGAGE: Luggage = include!(concat!(env!("OUT_DIR"), "/luggage.rs"));

fn main() -> ExitCode {
    game::system::join_terminal();
    files::folders::carry(&LUGGAGE);
    let flags = Flags::parse();
    crash::reporting(&flags.launch().user_folder(), || play(&flags))
        .map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn play(flags: &Flags) -> Result<(), Failure> {
    let launch = flags.launch();
    if launch.headless && (launch.test_controls || launch.setup_mat) {
        return app::test_controls(&launch, &mut std::io::stdout());
    }
    if let Some(ReportTo::File(path)) = &flags.report {
        files::check_writable(path)?;
    }
    let line = format!("{}\n", serde_json::json!(app::run(launch)?));
    match &flags.report {
        Some(ReportTo::File(path)) => files::write_whole(path, line.as_bytes()),
        Some(ReportTo::StandardOutput) => std::io::stdout()
            .write_all(line.as_bytes())
            .map_err(|cause| Failure::System(format!("The report cannot be written: {cause}"))),
        None => Ok(()),
    }
}

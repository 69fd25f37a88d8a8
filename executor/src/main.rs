//! The game's program.

// An optimised program opens no console window.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod crash;
mod flags;

use clap::Parser;
use flags::{Flags, ReportTo};
use game::{
    app,
    storage::{self, embedded_assets::EmbeddedAssets},
    Failure,
};
use std::{io::Write, process::ExitCode};

/// Reading a scene and drawing a screen are mostly small allocations, which the system's allocator is slower at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Laptop drivers use the faster GPU for a program that exports these symbols, as `gpu_exports.def` arranges.
#[cfg(windows)]
mod strong_gpu {
    #[export_name = "NvOptimusEnablement"]
    #[used]
    static NVIDIA: u32 = 1;
    #[export_name = "AmdPowerXpressRequestHighPerformance"]
    #[used]
    static AMD: u32 = 1;
}

static EMBEDDED_ASSETS: EmbeddedAssets = include!(concat!(env!("OUT_DIR"), "/embedded_assets.rs"));

fn main() -> ExitCode {
    game::system::join_terminal();
    storage::folders::use_embedded_assets(&EMBEDDED_ASSETS);
    let flags = Flags::parse();
    crash::reporting(&flags.launch().user_folder(), || play(&flags))
        .map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn play(flags: &Flags) -> Result<(), Failure> {
    let launch = flags.launch();
    if !launch.headless {
        // The allocator would otherwise keep the 160 MB that reading the villa takes for a moment.
        // SAFETY: no other thread is running yet.
        unsafe { mimalloc::sys::mi_option_set(mimalloc::sys::mi_option_purge_delay, 0) };
    }
    for file in &flags.packs {
        let installed = storage::pack::install(file, &launch.user_folder())?;
        eprintln!("installed {}", installed.display());
    }
    if launch.headless && launch.has_installed {
        return Ok(());
    }
    if launch.headless && (launch.test_controls.is_some() || launch.setup_mat) {
        return app::test_controls(&launch, &mut std::io::stdout());
    }
    if let Some(ReportTo::File(path)) = &flags.report {
        storage::check_writable(path)?;
    }
    let line = format!("{}\n", serde_json::json!(app::run(launch)?));
    match &flags.report {
        Some(ReportTo::File(path)) => storage::write_whole(path, line.as_bytes()),
        Some(ReportTo::StandardOutput) => std::io::stdout()
            .write_all(line.as_bytes())
            .map_err(|cause| Failure::System(format!("The report cannot be written: {cause}"))),
        None => Ok(()),
    }
}

//! The game's program.

mod flags;

use clap::Parser;
use flags::{Flags, ReportTo};
use game::{files, Failure};
use std::{io::Write, process::ExitCode};

fn main() -> ExitCode {
    play(Flags::parse()).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn play(flags: Flags) -> Result<(), Failure> {
    if let Some(ReportTo::File(path)) = &flags.report {
        files::check_writable(path)?;
    }
    let report = game::app::run(flags.launch())?;
    let line = format!("{}\n", serde_json::json!(report));
    match &flags.report {
        Some(ReportTo::File(path)) => files::write_whole(path, line.as_bytes()),
        Some(ReportTo::StandardOutput) => std::io::stdout()
            .write_all(line.as_bytes())
            .map_err(|cause| Failure::System(format!("The report cannot be written: {cause}"))),
        None => Ok(()),
    }
}

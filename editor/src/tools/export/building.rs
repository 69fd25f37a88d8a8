//! Has cargo build the optimised program.

use super::{crates::Crate, Progress, Target, BUILT};
use crate::tools::cargo;
use game::Failure;
use serde_json::Value;
use std::{
    collections::HashSet,
    env,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

const CROSS_WINDOWS: &str = "x86_64-pc-windows-gnu";

/// The target triple to cross-compile for, or `None` if the target is the host system.
pub fn triple(target: Target) -> Option<&'static str> {
    match target {
        Target::Windows => (!cfg!(windows)).then_some(CROSS_WINDOWS),
        Target::Linux => (!cfg!(target_os = "linux")).then_some("x86_64-unknown-linux-gnu"),
    }
}

/// Checks that the cross-compilation tools are installed, before starting a build that takes minutes.
fn check_tools(triple: &str) -> Result<(), Failure> {
    if triple != CROSS_WINDOWS {
        return Err(Failure::System(
            "The Linux game needs Linux's own libraries to build.\nExport it on Linux, or under WSL.".into(),
        ));
    }
    let libraries = Command::new("rustc").args(["--print", "target-libdir", "--target", triple]).output();
    let has_library =
        libraries.is_ok_and(|answer| Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir());
    let lacks = [
        (
            Command::new("x86_64-w64-mingw32-gcc").arg("--version").output().is_err(),
            "Install the package gcc-mingw-w64-x86-64.".into(),
        ),
        (
            !has_library && env::var_os("CARGO_UNSTABLE_BUILD_STD").is_none(),
            format!("Run `rustup target add {triple}`, or export through .ci/windows."),
        ),
    ];
    let remedies = Vec::from_iter(lacks.into_iter().filter(|lack| lack.0).map(|lack| lack.1));
    match remedies.is_empty() {
        true => Ok(()),
        false => Err(Failure::System(format!(
            "This machine cannot build for Windows yet.\n{}",
            remedies.join("\n")
        ))),
    }
}

/// Returns one of the programs. They are all in one folder.
pub fn build(
    packages: &[&str],
    triple: Option<&str>,
    used: &[Crate],
    progress: &Progress,
) -> Result<PathBuf, Failure> {
    triple.map_or(Ok(()), check_tools)?;
    let failed = |cause: std::io::Error| Failure::System(format!("cargo cannot be run: {cause}"));
    // The build has its own target folder, so that it does not block other builds.
    let folder = Path::new(&env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into())).join("export");
    let mut command = cargo();
    command.args([
        "build",
        "--quiet",
        "--locked",
        "--release",
        "--message-format",
        "json-render-diagnostics",
    ]);
    command
        .args(packages)
        .arg("--target-dir")
        .arg(folder)
        .args(triple.into_iter().flat_map(|triple| ["--target", triple]));
    let mut cargo =
        command.env("SHUTTER_MANOR_LOOSE_ASSETS", "1").stdout(Stdio::piped()).spawn().map_err(failed)?;

    let (mut waiting, mut program) =
        (HashSet::<&str>::from_iter(used.iter().map(|used| used.id.as_str())), None);
    let lines = cargo
        .stdout
        .take()
        .into_iter()
        .flat_map(|messages| BufReader::new(messages).lines().map_while(Result::ok));
    for message in lines.filter_map(|line| serde_json::from_str::<Value>(&line).ok()) {
        if message["reason"] == "compiler-artifact"
            && waiting.remove(message["package_id"].as_str().unwrap_or_default())
        {
            let name = message["target"]["name"].as_str().unwrap_or_default();
            progress.reach(
                BUILT * (used.len() - waiting.len()) as u64 / used.len() as u64,
                &format!("Built {name}"),
            );
        }
        program = message["executable"].as_str().map(PathBuf::from).or(program);
    }
    let has_built = cargo.wait().map_err(failed)?.success();
    program
        .filter(|_| has_built)
        .ok_or_else(|| Failure::System("The game did not build; cargo's messages are above.".into()))
}

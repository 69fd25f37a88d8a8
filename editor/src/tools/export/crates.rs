//! The crates that the program is made of, and their licences.

use crate::tools::cargo;
use game::Failure;
use serde::Deserialize;
use std::{
    collections::{BTreeMap, HashSet},
    fs,
    path::PathBuf,
};

#[derive(Deserialize)]
pub struct Crate {
    pub id: String,
    name: String,
    version: String,
    license: Option<String>,
    repository: Option<String>,
    /// Where the crate comes from, or `None` for a crate of this workspace.
    source: Option<String>,
    manifest_path: PathBuf,
}

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Crate>,
}

fn ask_cargo(arguments: &[&str]) -> Result<String, Failure> {
    let failed = |cause: String| {
        Failure::System(format!("cargo cannot list the game's crates: {cause}\nExport from a checkout of the project, with Rust installed."))
    };
    let answer =
        cargo().args(arguments).arg("--locked").output().map_err(|cause| failed(cause.to_string()))?;
    match answer.status.success() {
        true => Ok(String::from_utf8_lossy(&answer.stdout).into()),
        false => Err(failed(String::from_utf8_lossy(&answer.stderr).trim().into())),
    }
}

/// Lists the crates that the packages use on a target. A `triple` of `None` means the host system.
pub fn used_for(packages: &[&str], triple: Option<&str>) -> Result<Vec<Crate>, Failure> {
    let triple = triple.unwrap_or("host-tuple");
    let tree = ask_cargo(
        &[&["tree", "--edges", "normal", "--prefix", "none", "--target", triple], packages].concat(),
    )?;
    let used = HashSet::<String>::from_iter(tree.lines().map(|line| line.split(' ').take(2).collect()));
    let metadata = serde_json::from_str(&ask_cargo(&[
        "metadata",
        "--format-version",
        "1",
        "--filter-platform",
        triple,
    ])?);
    let Metadata { packages } = metadata
        .map_err(|cause| Failure::System(format!("cargo's list of crates cannot be read: {cause}")))?;
    Ok(packages
        .into_iter()
        .filter(|package| used.contains(&format!("{}v{}", package.name, package.version)))
        .collect())
}

/// The licence notices: a line for each crate, then each distinct text under the crates that use it.
pub fn licences(used: &[Crate]) -> String {
    let (mut list, mut texts) = (String::new(), BTreeMap::<String, Vec<&str>>::new());
    for package in used.iter().filter(|package| package.source.is_some()) {
        let [licence, home] =
            [&package.license, &package.repository].map(|field| field.as_deref().unwrap_or(""));
        list += &format!("{} {}: {licence} {home}\n", package.name, package.version);
        let files = fs::read_dir(package.manifest_path.with_file_name("")).into_iter().flatten().flatten();
        let notices = files.filter(|file| {
            ["LICEN", "COPYING", "NOTICE", "UNLICENSE"]
                .iter()
                .any(|start| file.file_name().to_string_lossy().to_uppercase().starts_with(start))
        });
        for text in notices.filter_map(|file| fs::read_to_string(file.path()).ok()) {
            texts.entry(text.trim().into()).or_default().push(&package.name);
        }
    }
    texts
        .into_iter()
        .fold(list, |whole, (text, names)| whole + &format!("\n\n======== {}\n\n{text}\n", names.join(", ")))
}

//! Gives the Windows program its icon and exports, and lists the assets that a release build embeds.

use std::{
    env,
    error::Error,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

/// Set by the editor's `export` to embed no assets, since its zip has them beside the program.
const LOOSE: &str = "SHUTTER_MANOR_LOOSE_ASSETS";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=icon.ico");
    println!("cargo::rerun-if-env-changed={LOOSE}");
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        let mut resource = winresource::WindowsResource::new();
        resource
            .set_icon("icon.ico")
            .set("ProductName", "Shutter Manor")
            .set("FileDescription", "Shutter Manor")
            .compile()?;
        println!("cargo::rerun-if-changed=gpu_exports.def");
        let prefix = if env::var("CARGO_CFG_TARGET_ENV")? == "msvc" { "/DEF:" } else { "" };
        println!("cargo::rustc-link-arg-bins={prefix}{}", std::path::absolute("gpu_exports.def")?.display());
    }

    // A release build embeds its assets, because `cargo install` keeps nothing but the program.
    let (project, mut files) = (Path::new(&env::var("CARGO_MANIFEST_DIR")?).with_file_name(""), Vec::new());
    if env::var("PROFILE")? == "release" && env::var_os(LOOSE).is_none() {
        for folder in ["data", "scenes"].map(|folder| project.join(folder)) {
            println!("cargo::rerun-if-changed={}", folder.display());
            gather(&folder, &mut files)?;
        }
    }
    files.sort();
    let (mut entries, mut edition) = (String::new(), DefaultHasher::new());
    for file in files.iter().filter(|file| !file.ends_with("resources.registry")) {
        let name = file.strip_prefix(&project)?.to_string_lossy().replace('\\', "/");
        (&name, fs::read(file)?).hash(&mut edition);
        entries += &format!("({name:?}, include_bytes!({file:?})),\n");
    }
    let source = format!("EmbeddedAssets {{ edition: {}, files: &[{entries}] }}", edition.finish());
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("embedded_assets.rs"), source)?)
}

fn gather(folder: &Path, files: &mut Vec<PathBuf>) -> std::io::Result<()> {
    for entry in fs::read_dir(folder)? {
        match entry?.path() {
            path if path.is_dir() => gather(&path, files)?,
            path => files.push(path),
        }
    }
    Ok(())
}

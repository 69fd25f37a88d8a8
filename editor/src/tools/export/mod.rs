//! The whole game as a zip: an optimised program, the assets, the licences and a read-me.

mod building;
mod crates;

use super::{catalogue, check};
use crate::absolute;
use crate::builder::own_assets;
use fyrox::walkdir::WalkDir;
use game::{
    storage::{self, text},
    BadInput, Failure,
};
use indicatif::{ProgressBar, ProgressStyle};
use std::{
    fs::{self, File},
    io::{Cursor, Write},
    path::{Path, PathBuf},
};
use zip::{write::SimpleFileOptions, ZipArchive, ZipWriter};

const FOLDER: &str = "Shutter Manor";
/// A zip with this comment is an earlier export, which a new one may replace.
const MARK: &str = "Shutter Manor export";
/// The bytes that a release should keep to, without the editor and with it.
const SIZE_LIMITS: [usize; 2] = [160_000_000, 200_000_000];
/// The progress percentage at which building ends and zipping starts.
const BUILT: u64 = 90;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Target {
    Windows,
    Linux,
}

#[derive(clap::Args)]
pub struct Order {
    #[arg(long)]
    target: Target,
    /// The folder that the zip goes into
    #[arg(long, value_name = "DIR", value_parser = absolute())]
    out: PathBuf,
    /// Zip this program, and build none
    #[arg(long, value_name = "FILE", value_parser = absolute())]
    program: Option<PathBuf>,
    /// Add the editor. With --program, it is the one beside that program
    #[arg(long)]
    with_editor: bool,
}

/// Shows a progress bar in a terminal. Elsewhere it prints a line per percent, which the editor's bar reads.
struct Progress(ProgressBar);

impl Progress {
    fn new() -> Self {
        Self(ProgressBar::new(100).with_style(
            ProgressStyle::with_template("{bar:40} {pos:>3}% {wide_msg}").expect("the template is fixed"),
        ))
    }

    fn reach(&self, percent: u64, doing: &str) {
        if self.0.is_hidden() && percent != self.0.position() {
            eprintln!("{percent}% {doing}");
        }
        self.0.set_position(percent);
        self.0.set_message(doing.to_owned());
    }
}

pub fn run(order: &Order) -> Result<(), Failure> {
    let (system, program_name) = match order.target {
        Target::Windows => ("windows", "shutter-manor.exe"),
        Target::Linux => ("linux", "shutter-manor"),
    };
    let zip = order.out.join(format!("shutter-manor-{}-{system}.zip", env!("CARGO_PKG_VERSION")));
    let is_ours = File::open(&zip)
        .ok()
        .and_then(|file| ZipArchive::new(file).ok())
        .is_some_and(|earlier| earlier.comment() == MARK.as_bytes());
    if zip.exists() && !is_ours {
        return Err(BadInput::new(
            &zip,
            "already exists, and is not an earlier export",
            "Move it, or name another folder.",
        )
        .into());
    }
    fs::create_dir_all(&order.out).map_err(|cause| {
        BadInput::new(&order.out, format!("cannot be made: {cause}"), "Name a folder that may be written to.")
    })?;
    storage::check_writable(&zip)?;
    check::report_on(Vec::new(), false)?;

    let (progress, triple) = (Progress::new(), building::triple(order.target));
    let packages = &["--package=executor", "--package=editor"][..1 + usize::from(order.with_editor)];
    let used = crates::used_for(packages, triple)?;
    let program = match &order.program {
        Some(program) => program.clone(),
        None => building::build(packages, triple, &used, &progress)?.with_file_name(program_name),
    };
    let editor_name = program_name.replace("manor", "manor-editor");
    let about_the_editor = if order.with_editor {
        include_str!("EDITOR.txt").replace("EDITOR", &editor_name)
    } else {
        String::new()
    };
    let notes = [
        ("README.txt", include_str!("README.txt").replace("PROGRAM", program_name) + &about_the_editor),
        ("LICENSE.txt", include_str!("../../../../LICENSE").into()),
        ("THIRD-PARTY.txt", format!("{}{}", include_str!("THIRD-PARTY.txt"), crates::licences(&used))),
    ];
    let mut entries = Vec::from_iter(notes.map(|(name, text)| {
        (
            name.to_owned(),
            text.replace("\r\n", "\n")
                .replace('\n', if system == "windows" { "\r\n" } else { "\n" })
                .into_bytes(),
        )
    }));
    entries.push((program_name.into(), text::read_bytes(&program, 1024 * text::MEGABYTE)?));
    if order.with_editor {
        entries.push((
            editor_name.clone(),
            text::read_bytes(&program.with_file_name(&editor_name), 1024 * text::MEGABYTE)?,
        ));
    }
    let for_designers = [
        ["md", "jpg", "png"].map(|kind| check::files_in("docs", kind)).concat(),
        vec![catalogue::FILE.into()],
    ]
    .concat();
    for asset in assets().chain(for_designers.into_iter().filter(|_| order.with_editor)) {
        entries.push((
            asset.to_string_lossy().replace('\\', "/"),
            text::read_bytes(&asset, 1024 * text::MEGABYTE)?,
        ));
    }
    let bytes = zipped(&entries, &progress)
        .map_err(|cause| Failure::System(format!("{}: {cause}", zip.display())))?;
    progress.0.finish_and_clear();
    storage::write_whole(&zip, &bytes)?;
    println!("wrote {} ({:.1} MB)", zip.display(), bytes.len() as f32 / 1e6);
    let limit = SIZE_LIMITS[usize::from(order.with_editor)];
    if bytes.len() >= limit {
        eprintln!("warning: that is over the {} MB that a release should keep to.", limit / 1_000_000);
    }
    Ok(())
}

fn assets() -> impl Iterator<Item = PathBuf> {
    let entries = ["data", "scenes"]
        .into_iter()
        .flat_map(|folder| WalkDir::new(folder).follow_links(true).sort_by_file_name())
        .flatten();
    // The resource registry is left out, because the game makes its own, and so is the designer's folder.
    let wanted = entries
        .filter(|entry| entry.file_type().is_file() && !entry.file_name().to_string_lossy().starts_with('.'));
    wanted
        .map(|entry| entry.into_path())
        .filter(|path| path != Path::new("data/resources.registry") && !path.starts_with(own_assets::FOLDER))
}

fn zipped(entries: &[(String, Vec<u8>)], progress: &Progress) -> zip::result::ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.set_comment(MARK)?;
    for (index, (name, bytes)) in entries.iter().enumerate() {
        zip.start_file(
            format!("{FOLDER}/{name}"),
            SimpleFileOptions::default().unix_permissions(if name.starts_with("shutter-manor") {
                0o755
            } else {
                0o644
            }),
        )?;
        zip.write_all(bytes)?;
        progress.reach(BUILT + (100 - BUILT) * (index as u64 + 1) / entries.len() as u64, "Zipping");
    }
    Ok(zip.finish()?.into_inner())
}

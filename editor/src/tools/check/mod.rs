//! Looks for what would spoil a level, and says where it is and what to do.

mod bot;
mod events;
mod floors;
mod mansion;
mod pieces;

use game::{
    app::{headless_engine, ErrorLog, GAMES, LOBBY},
    game_api::{self, prelude::*, Game, MenuScene, RunStart},
    games::pathlight::{self, scripts::Dungeon},
    scripts::scripted,
    storage::{
        level,
        preset::{Preset, Tuning},
    },
    Failure,
};
use rules::{Difficulty, RunOptions};
use std::{fmt, path::PathBuf};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
    Note,
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub severity: Severity,
    /// The node at fault, or `Handle::NONE` if the finding is not about one node.
    pub node: Handle<Node>,
    pub cause: String,
    pub remedy: String,
}

impl Finding {
    fn new(severity: Severity, cause: impl Into<String>, remedy: &str) -> Self {
        Self { severity, node: Handle::NONE, cause: cause.into(), remedy: remedy.into() }
    }

    fn error(graph: &Graph, node: Handle<Node>, cause: impl fmt::Display, remedy: &str) -> Self {
        Self { node, ..Self::new(Severity::Error, format!("node `{}`: {cause}", graph[node].name()), remedy) }
    }

    fn into_warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    /// Turns an error from the game into a finding. Such an error names its node at the start of its message.
    fn of_refusal(graph: &Graph, refusal: BadInput) -> Self {
        let name = refusal.cause.strip_prefix("node `").and_then(|rest| rest.split_once("`: "));
        let node = name.and_then(|(name, _)| graph.find_by_name_from_root(name)).map(|found| found.0);
        Self { node: node.unwrap_or_default(), ..Self::new(Severity::Error, refusal.cause, &refusal.remedy) }
    }
}

/// Checks a level, listing the worst findings first. With `play`, the bot also plays it if it has no errors.
pub fn level(scene: &Scene, file: &Path, play: bool) -> Vec<Finding> {
    let (mut scene, _) = scene.clone_one_to_one();
    scene.graph.update_hierarchical_data();
    let mut findings = missing_assets(&scene.graph);
    let linked = game_api::of_level(GAMES, &scene, file)
        .and_then(|game| Ok((game, game.info().preset(&scene, file)?)));
    let tried = linked.and_then(|(game, preset)| {
        preset.check(file).and(preset.check_game(game.id(), file))?;
        findings.extend(of_game(game, &scene, file, &preset));
        let mut copy = scene.clone_one_to_one().0;
        let run = game.start(
            &mut copy,
            &RunStart { file, preset: &preset, options: Default::default(), seed: bot::SEED, games: GAMES },
        )?;
        if play && findings.iter().all(|finding| finding.severity != Severity::Error) {
            findings.push(bot::play(game, run, copy));
        }
        Ok(())
    });
    if let Err(refusal) = tried {
        let refusal = Finding::of_refusal(&scene.graph, refusal);
        let is_known = findings.iter().any(|known| {
            known.severity == Severity::Error && known.node.is_some() && known.node == refusal.node
        });
        findings.extend((!is_known).then_some(refusal));
    }
    findings.sort_by_key(|finding| finding.severity);
    findings
}

fn of_game(game: &dyn Game, scene: &Scene, file: &Path, preset: &Preset) -> Vec<Finding> {
    let graph = &scene.graph;
    let unfair = match (&preset.tuning, pathlight::level_reader::LevelData::of(graph, file)) {
        (Tuning::Mansion(tuning), _) => return mansion::findings(graph, file, tuning),
        (Tuning::PathLight(tuning), Ok(level_data)) => Difficulty::VARIANTS
            .iter()
            .flat_map(|&difficulty| {
                level_data.unfair_patterns(tuning, rules::RunOptions { difficulty, ..Default::default() })
            })
            .collect(),
        _ => Vec::new(),
    };
    let warnings = game
        .warnings(scene, file, preset, RunOptions::default())
        .into_iter()
        .filter(|warning| !unfair.contains(warning));
    let remedy = "Open that pattern's prefab, and move or add a pickup, or widen the gap.";
    let errors = scripted::<Dungeon>(graph)
        .flat_map(|(node, ..)| unfair.iter().map(move |cause| Finding::error(graph, node, cause, remedy)));
    // Warnings are reported at the node that links to the preset.
    let main = (game.info().level_script.nodes)(graph)[0];
    warnings
        .map(|cause| {
            Finding::error(graph, main, cause, "Change it in the preset that this node links to.")
                .into_warning()
        })
        .chain(errors)
        .collect()
}

/// Finds nodes whose assets failed to load, since the editor opens such a scene anyway.
fn missing_assets(graph: &Graph) -> Vec<Finding> {
    let broken = graph.pair_iter().filter(|(_, node)| {
        #[expect(clippy::mutable_key_type, reason = "the engine asks for this set, and hashes by identity")]
        let mut used = Default::default();
        fyrox::asset::collect_used_resources(*node, &mut used);
        used.iter().any(|resource| resource.is_failed_to_load())
    });
    let broken = Vec::from_iter(broken.map(|found| found.0));
    let outermost = broken.iter().filter(|&&node| !broken.contains(&graph[node].parent()));
    outermost
        .map(|&node| {
            Finding::error(
                graph,
                node,
                "an asset that it uses is missing or damaged",
                "Restore the asset with its .meta file, or delete the node.",
            )
        })
        .collect()
}

fn file(path: &Path, play: bool, assets: &Assets, log: &mut ErrorLog) -> Result<Vec<Finding>, BadInput> {
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron")) {
        let warnings = Preset::read(path)?.tuning.warnings();
        return Ok(warnings
            .into_iter()
            .map(|cause| Finding::new(Severity::Warning, cause, "Change it if that is not meant."))
            .collect());
    }
    log.count_errors();
    let scene = level::load_playable(path, assets)?;
    log.check_loading(path)?;
    Ok(if is_backdrop(path) { Vec::new() } else { level(&scene, path, play) })
}

/// Whether a file is a menu's backdrop. Those are kept in `scenes` too, but are not levels.
pub fn is_backdrop(path: &Path) -> bool {
    GAMES
        .iter()
        .filter_map(|game| match game.info().menu_scene {
            MenuScene::Own(file) => Some(file),
            MenuScene::Lobby | MenuScene::Demo => None,
        })
        .chain([LOBBY])
        .any(|backdrop| path.ends_with(backdrop))
}

/// The files in a folder of the project, at any depth, in order.
pub fn files_in(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = fyrox::walkdir::WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .flatten()
        .map(|entry| entry.into_path());
    paths.filter(|path| path.extension().is_some_and(|own| own == extension)).collect()
}

/// Prints the findings, and returns the file's path if any of them is an error.
pub fn print(file: &Path, findings: &[Finding]) -> Option<PathBuf> {
    for Finding { severity, cause, remedy, .. } in findings {
        match severity {
            Severity::Error => eprintln!("error: {}: {cause}\n{remedy}", file.display()),
            Severity::Warning => eprintln!("warning: {}: {cause}\n{remedy}", file.display()),
            Severity::Note => println!("{}: {cause}", file.display()),
        }
    }
    findings.iter().any(|finding| finding.severity == Severity::Error).then(|| file.into())
}

pub fn conclude(failed: Option<PathBuf>) -> Result<(), Failure> {
    failed.map_or(Ok(()), |file| {
        Err(BadInput::new(&file, "did not pass the check", "Correct the errors above.").into())
    })
}

pub fn report_on(mut paths: Vec<PathBuf>, play: bool) -> Result<(), Failure> {
    let (mut engine, mut log) = (headless_engine()?, ErrorLog::listen());
    if paths.is_empty() {
        paths = [files_in("scenes", "rgs"), files_in("data/tuning", "ron")].concat();
    }
    let mut failed = None;
    for path in &paths {
        let outcome = match file(path, play, &engine.1, &mut log) {
            Ok(findings) => print(path, &findings),
            Err(refusal) => {
                // The engine remembers failed assets and would blame the next file, so start a new one.
                engine = headless_engine()?;
                print(&refusal.file, &[Finding::new(Severity::Error, refusal.cause, &refusal.remedy)])
                    .and(Some(path.clone()))
            }
        };
        if outcome.is_none() {
            println!("ok: {}", path.display());
        }
        failed = failed.or(outcome);
    }
    conclude(failed)
}

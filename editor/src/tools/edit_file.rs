//! Runs a file of edits on a level, one JSON object to a line.

use super::navmesh;
use crate::builder::{self, migration, Change, Edit};
use fyrox::scene::Scene;
use game::{
    app::{headless_engine, ErrorLog},
    storage::{self, assets::Assets, level, text},
    BadInput, Failure,
};
use std::{io::Read, path::Path};

const SIZE_LIMIT: u64 = 16 * text::MEGABYTE;
const REMEDY: &str = "Correct that line. Nothing has been saved.";

/// A level with its stacks of edits that are done and undone.
pub struct Editing<'a> {
    pub scene: Scene,
    assets: &'a Assets,
    done: Vec<Change>,
    undone: Vec<Change>,
}

impl<'a> Editing<'a> {
    pub fn new(mut scene: Scene, assets: &'a Assets) -> Self {
        let root = fyrox::graph::SceneGraph::root(&scene.graph);
        migration::update(&mut scene.graph, root, assets);
        Self { scene, assets, done: Vec::new(), undone: Vec::new() }
    }

    /// Returns the edit's remarks.
    pub fn run(&mut self, edit: &Edit) -> Result<Vec<String>, String> {
        let (from, to, nothing) = match edit {
            Edit::Undo {} => (&mut self.done, &mut self.undone, "there is nothing to undo"),
            Edit::Redo {} => (&mut self.undone, &mut self.done, "there is nothing to redo"),
            _ => {
                let root = self.scene.graph.get_root();
                let applied = builder::apply(edit, (&mut self.scene, root), self.assets)?;
                self.undone.drain(..).for_each(|mut change| change.forget(&mut self.scene.graph));
                self.done.push(applied.change);
                return Ok(applied.remarks);
            }
        };
        let mut change = from.pop().ok_or(nothing)?;
        change.toggle(&mut self.scene.graph);
        to.push(change);
        Ok(Vec::new())
    }

    /// Ends the editing, and brings the navmesh up to date.
    pub fn finish(mut self) -> Scene {
        let has_changed = !self.done.is_empty();
        self.done.iter_mut().chain(&mut self.undone).for_each(|change| change.forget(&mut self.scene.graph));
        if has_changed {
            let baked = navmesh::Floors::read(&self.scene.graph).bake();
            navmesh::store(baked, &mut self.scene.graph);
        }
        // Each rebuilt wall leaves its old nodes' places empty. A file keeps those, and the engine's reader takes time
        // with the square of their number.
        let graph = &self.scene.graph;
        if graph.capacity() > graph.node_count() * 5 / 4 {
            return self
                .scene
                .clone_ex(graph.get_root(), false, &mut |_, _| true, &mut |_, _| {}, &mut |_, _, _| {})
                .0;
        }
        self.scene
    }
}

/// `edits` is `None` for standard input.
pub fn run(file: &Path, edits: Option<&Path>) -> Result<(), Failure> {
    let name = edits.unwrap_or("standard input".as_ref());
    let folder = edits
        .and_then(Path::parent)
        .map_or_else(|| std::env::current_dir().unwrap_or_default(), Path::to_owned);
    let source = edits.map_or_else(|| standard_input(name), |edits| text::read(edits, SIZE_LIMIT))?;
    let lines =
        (1..).zip(source.lines()).filter(|(_, line)| !line.trim().is_empty()).map(|(number, line)| {
            let edit = serde_json::from_str::<Edit>(line).map_err(|fault| {
                let cause = fault.to_string();
                BadInput::new(
                    name,
                    format!("line {number}: {:.600}", cause.split(" at line ").next().unwrap_or_default()),
                    REMEDY,
                )
            });
            edit.map(|edit| (number, edit))
        });
    let lines = lines.collect::<Result<Vec<_>, _>>()?;

    let ((_engine, assets), mut log) = (headless_engine()?, ErrorLog::listen());
    let scene = level::load(file, &assets)?;
    log.check_loading(file)?;
    super::game_of(&scene, file)?;
    storage::check_writable(file)?;
    let (count, mut editing) = (lines.len(), Editing::new(scene, &assets));
    for (number, mut edit) in lines {
        edit.find_files_in(&folder);
        let remarks = editing
            .run(&edit)
            .map_err(|cause| BadInput::new(name, format!("line {number}: {cause}"), REMEDY))?;
        remarks.iter().for_each(|remark| eprintln!("warning: {}: line {number}: {remark}", name.display()));
    }
    super::save_level(file, &mut editing.finish())?;
    println!("saved {} after {count} edits", file.display());
    Ok(())
}

fn standard_input(name: &Path) -> Result<String, BadInput> {
    let mut bytes = Vec::new();
    match std::io::stdin().take(SIZE_LIMIT + 1).read_to_end(&mut bytes) {
        Ok(length) if length as u64 <= SIZE_LIMIT => Ok(text::decode(&bytes)),
        Ok(_) => Err(BadInput::new(
            name,
            format!("is beyond the limit of {} MB", SIZE_LIMIT / text::MEGABYTE),
            "Split the edits.",
        )),
        Err(cause) => Err(BadInput::new(name, format!("cannot be read: {cause}"), "Name a file instead.")),
    }
}

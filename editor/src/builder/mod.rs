//! The building tools. Each is an [`Edit`], which the editor's window and the `edit` command both run through [`apply`].
//!
//! An edit changes only what a designer drew: rooms, openings, stairs, pieces and events. [`settling`] then builds
//! the walls, floors and roofs again wherever their [`blueprint`] has changed.

mod arena;
mod assembly;
mod blueprint;
pub mod edit;
pub mod events;
mod exterior;
mod furnishing;
mod level_settings;
pub mod migration;
pub mod names;
pub mod openings;
pub mod outline;
pub mod own_assets;
pub mod paint;
pub mod pieces;
pub mod placement;
pub mod plan;
pub mod rooms;
pub mod settling;
pub mod stairs;
mod story;
pub mod transaction;

pub use edit::{words_of, Edit};
pub use level_settings::{About, Ghosts};
pub use names::NodeRef;
pub use transaction::{Change, Refusal, Transaction};

use game::game_api::prelude::*;
use plan::{OpeningKind, Plan};

pub struct Applied {
    pub change: Change,
    /// The node that was made or changed.
    pub node: Handle<Node>,
    /// What else the edit had to do, for the designer to read.
    pub remarks: Vec<String>,
}

/// Makes one edit to the level under this root, or refuses it and leaves the level as it was.
pub fn apply(edit: &Edit, level: (&mut Scene, Handle<Node>), assets: &Assets) -> Result<Applied, Refusal> {
    let (change, (node, remarks)) = transaction::change(edit.title(), level, assets, |level| {
        let before = settling::Survey::of(level.graph());
        let node = run(edit, &before.plan, level)?;
        Ok((node, settling::settle(&before, level)?))
    })?;
    Ok(Applied { change, node, remarks })
}

fn run(edit: &Edit, plan: &Plan, level: &mut Transaction) -> Result<Handle<Node>, Refusal> {
    match edit {
        Edit::Room(room) => rooms::create(room, plan, level),
        Edit::Reshape { room, outline } => rooms::reshape(room, outline, plan, level),
        Edit::Add { room, from, to } => rooms::add_or_cut(room, [*from, *to], true, plan, level),
        Edit::Cut { room, from, to } => rooms::add_or_cut(room, [*from, *to], false, plan, level),
        Edit::Drag { room, from, to } => rooms::drag(room, [*from, *to], plan, level),
        Edit::Chamfer { room, near, by } => rooms::chamfer(room, *near, *by, plan, level),
        Edit::Height { room, height } => rooms::set_height(room, *height, plan, level),
        Edit::Gallery { room, width } => rooms::add_gallery(room, *width, plan, level),
        Edit::Copy { room, name, storey, by } => {
            rooms::copy(room, name.as_deref(), *storey, *by, plan, level)
        }
        Edit::Door(opening) => openings::add(OpeningKind::Door, opening, plan, level),
        Edit::Arch(opening) => openings::add(OpeningKind::Arch, opening, plan, level),
        Edit::Window(opening) => openings::add(OpeningKind::Window, opening, plan, level),
        Edit::Secret(opening) => openings::add(OpeningKind::Secret, opening, plan, level),
        Edit::Lock(lock) => openings::lock(lock, plan, level),
        Edit::Stairs(stairs) => stairs::add(stairs, plan, level),
        Edit::Paint(paint) => paint::apply(paint, plan, level),
        Edit::Furnish { room } => furnishing::furnish(room, plan, level),
        Edit::Place(place) => pieces::place(place, plan, level),
        Edit::Note { room, near, text } => pieces::note(room, *near, text, plan, level),
        Edit::Move { node, room, near, yaw } => pieces::shift(node, room.as_ref(), *near, *yaw, plan, level),
        Edit::Rotate { node, by } => pieces::rotate(node, *by, plan, level),
        Edit::Duplicate { node, near } => pieces::duplicate(node, *near, plan, level),
        Edit::Delete { node } => pieces::delete(node, level),
        Edit::Start { room, at, yaw } => pieces::start(room.as_ref(), *at, *yaw, plan, level),
        Edit::Event(event) => events::add(event, plan, level),
        Edit::Drop { event, action } => events::drop_action(event, *action, level),
        Edit::Then { event, actions } => events::add_actions(event, actions, plan, level),
        Edit::Rename { node, name } => level_settings::rename(node, name, level),
        Edit::Ghosts(ghosts) => level_settings::ghosts(ghosts, plan, level),
        Edit::Music { file } => level_settings::music(file.as_deref(), level),
        Edit::About(about) => level_settings::about(about, level),
        Edit::Set { node, field, value } => level_settings::set(node, field, value, level),
        Edit::Chapter(chapter) => story::chapter(chapter, plan, level),
        Edit::Key { name, room, near, warden } => story::key(name, room, *near, *warden, plan, level),
        Edit::Owner { room, near } => story::owner(room, *near, plan, level),
        Edit::Haunt { node, types } => story::haunt(node, types, level),
        Edit::Bounds { size } => arena::resize(*size, level),
        Edit::Include { scene, name, at } => arena::include(scene, name, *at, level),
        Edit::Replace { prefab, with, under } => arena::replace(prefab, with, under.as_ref(), level),
        Edit::Undo {} | Edit::Redo {} => Err("only a whole edit can be undone".into()),
    }
}

impl Transaction<'_> {
    /// Finds any node that a designer placed.
    pub fn find(&self, node: &NodeRef) -> Result<Handle<Node>, Refusal> {
        node.among(names::named_nodes(self.graph(), self.root), self.graph(), "node")
    }
}

/// Refuses a figure that is out of its range, or not a number.
fn within(what: &str, value: f32, range: std::ops::RangeInclusive<f32>) -> Result<f32, Refusal> {
    match range.contains(&value) {
        true => Ok(value),
        false => Err(format!("`{what}` is {value}; it must be from {} to {}", range.start(), range.end())),
    }
}

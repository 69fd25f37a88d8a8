//! Edits of names, counts and other fields, which move nothing.

use super::{
    edit::choice, events, names, own_assets, plan::Plan, transaction::load, within, NodeRef, Refusal,
    Transaction,
};
use fyrox::{
    core::reflect::{Reflect, ResolvePath},
    resource::model::ModelResource,
    script::Script,
};
use game::{
    game_api::prelude::*,
    games::mansion::{
        level_reader::LevelData,
        scripts::{scripted, LevelEvent, Room, SpawnManager},
    },
    games::pathlight::scripts::Theme,
    scripts,
    storage::preset::{Preset, PresetResource},
};
use rules::{
    mansion::{Gesture, Habit, Lens, Role},
    pathlight::{Dose, FeatureKind, Motion, Paint, Span},
};
use serde::{de::DeserializeOwned, Deserialize};
use serde_json::Value;
use std::path::PathBuf;

const DESCRIPTION_LIMIT: usize = 300;

/// Either the whole house's `count`, or one room's limits.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ghosts {
    pub count: Option<u32>,
    pub room: Option<NodeRef>,
    pub least: Option<u32>,
    pub most: Option<u32>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct About {
    pub title: Option<String>,
    pub author: Option<String>,
    pub description: Option<String>,
    pub picture: Option<PathBuf>,
}

fn manager(level: &Transaction) -> Result<Handle<Node>, Refusal> {
    Ok(scripted::<SpawnManager>(level.graph()).next().ok_or("only a level of the Mansion has that")?.0)
}

pub fn rename(node: &NodeRef, name: &str, level: &mut Transaction) -> Result<Handle<Node>, Refusal> {
    let node = level.find(node)?;
    level.rename(node, names::checked(name)?);
    Ok(node)
}

pub fn ghosts(ghosts: &Ghosts, plan: &Plan, level: &mut Transaction) -> Result<Handle<Node>, Refusal> {
    match *ghosts {
        Ghosts { count: Some(count), room: None, least: None, most: None } => {
            let manager = manager(level)?;
            within("count", count as f32, 0.0..=200.0)?;
            level.change_script(manager, |manager: &mut SpawnManager| *manager.ghost_count = count);
            // The rooms' maximums rise as far as their furniture allows, or the count would only be corrected down.
            let data = LevelData::of_furnishing(level.graph());
            let mut missing = count.saturating_sub(
                rules::mansion::Quota::of(&data.level).rooms.iter().map(|limits| limits.end()).sum(),
            );
            for (index, (room, &node)) in data
                .level
                .rooms
                .iter()
                .zip(&data.room_nodes)
                .enumerate()
                .filter(|(_, (room, _))| room.max_ghosts > 0)
            {
                let more =
                    (data.level.hauntable(index).count() as u32).saturating_sub(room.max_ghosts).min(missing);
                missing -= more;
                if more > 0 {
                    level.change_script(node, |room: &mut Room| *room.max_ghosts += more);
                }
            }
            Ok(manager)
        }
        Ghosts { count: None, room: Some(ref room), least, most } => {
            let node = plan.room(room, level.graph())?.node;
            least
                .iter()
                .chain(&most)
                .try_for_each(|&limit| within("least` or `most", limit as f32, 0.0..=50.0).map(drop))?;
            level.change_script(node, |room: &mut Room| {
                *room.max_ghosts = most.unwrap_or((*room.max_ghosts).max(least.unwrap_or(0)));
                *room.min_ghosts = least.unwrap_or((*room.min_ghosts).min(*room.max_ghosts));
            });
            Ok(node)
        }
        _ => Err("give either `count`, or `room` with `least` and `most`".into()),
    }
}

/// Makes a ghost the one that this level uses for its behaviour. The game takes the first of each.
pub fn cast(ghost: ModelResource, level: &mut Transaction) -> Result<Handle<Node>, Refusal> {
    let manager = manager(level)?;
    level.change_script(manager, |manager: &mut SpawnManager| {
        manager.ghost_prefabs.retain(|other| other.as_ref() != Some(&ghost));
        manager.ghost_prefabs.insert(0, Some(ghost));
    });
    Ok(manager)
}

pub fn music(file: Option<&Path>, level: &mut Transaction) -> Result<Handle<Node>, Refusal> {
    let (manager, music) =
        (manager(level)?, file.map(|file| own_assets::sound(file, true, level.assets)).transpose()?);
    level.change_script(manager, |manager: &mut SpawnManager| *manager.music = music);
    Ok(manager)
}

pub fn about(about: &About, level: &mut Transaction) -> Result<Handle<Node>, Refusal> {
    if let Some(title) = &about.title {
        level.rename(level.root, names::checked(title)?);
    }
    let author = about
        .author
        .as_deref()
        .map(|author| if author.trim().is_empty() { Ok(String::new()) } else { names::checked(author) })
        .transpose()?;
    if about.description.as_ref().is_some_and(|description| description.chars().count() > DESCRIPTION_LIMIT) {
        return Err(format!("a description may have {DESCRIPTION_LIMIT} letters"));
    }
    let picture = about.picture.as_deref().map(|file| own_assets::picture(file, level.assets)).transpose()?;
    let known = scripted::<scripts::About>(level.graph()).next().map(|found| found.0);
    let node = known.unwrap_or_else(|| level.add_scripted("About", scripts::About::default(), level.root));
    level.change_script(node, |script: &mut scripts::About| {
        author.into_iter().for_each(|author| *script.author = author);
        about.description.iter().for_each(|description| *script.description = description.trim().into());
        picture.into_iter().for_each(|picture| *script.picture = Some(picture));
    });
    Ok(node)
}

pub fn set(
    node: &NodeRef,
    field: &str,
    value: &Value,
    level: &mut Transaction,
) -> Result<Handle<Node>, Refusal> {
    let node = level.find(node)?;
    let mut script = level.graph()[node]
        .script(0)
        .cloned()
        .ok_or_else(|| format!("`{}` has no script", level.graph()[node].name()))?;
    let mut outcome =
        Err(format!("the script of `{}` has no field `{field:.40}`", level.graph()[node].name()));
    script.resolve_path_mut(field, &mut |found| {
        if let Ok(found) = found {
            outcome = assign(found, value, level).map_err(|fault| format!("`{field}`: {fault}"));
        }
    });
    outcome?;
    rules::limits::check(&script)?;
    level.swap(node, script, |node, script: &mut Script| {
        node.script_mut(0).into_iter().for_each(|own| std::mem::swap(own, script))
    });
    level.graph()[node]
        .has_script::<LevelEvent>()
        .then(|| events::check_wiring(node, level.graph()))
        .transpose()?;
    Ok(node)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NewTheme {
    name: String,
    length: f32,
    pieces: Vec<String>,
}

/// Loads prefabs by their paths in `data/prefabs`, without `.rgs`.
fn prefabs(names: &[String], level: &Transaction) -> Result<Vec<Option<ModelResource>>, Refusal> {
    names.iter().map(|name| load(format!("data/prefabs/{name}.rgs"), level.assets).map(Some)).collect()
}

/// Gives a field the value in its own type. A node is named, and a colour is its red, green and blue.
fn assign(field: &mut dyn Reflect, value: &Value, level: &Transaction) -> Result<(), Refusal> {
    fn read<T: DeserializeOwned>(value: &Value) -> Result<T, Refusal> {
        T::deserialize(value).map_err(|fault| fault.to_string())
    }
    let mut new: Result<Box<dyn Reflect>, Refusal> = Err("only the Inspector can set it".into());
    let find = |node: &NodeRef| level.find(node);
    field.as_any(&mut |old| {
        macro_rules! plain {
            ($($kind:ty),*) => {$(if old.is::<$kind>() { new = read::<$kind>(value).map(|value| Box::new(value) as _) })*};
        }
        plain!(bool, u32, f32, String, Vec<String>, Vec2, Vec3);
        macro_rules! chosen {
            ($($kind:ty),*) => {$(if old.is::<$kind>() { new = choice::<_, $kind>(value).map(|value| Box::new(value) as _).map_err(|fault| fault.to_string()) })*};
        }
        chosen!(Gesture, Habit, Lens, Role, Dose, FeatureKind, Motion, Paint, Span);
        if old.is::<Option<PresetResource>>() {
            new = read::<PathBuf>(value).and_then(|file| load::<Preset>(file, level.assets)).map(|preset| Box::new(Some(preset)) as _);
        } else if old.is::<Vec<Option<ModelResource>>>() {
            new = read::<Vec<String>>(value).and_then(|names| prefabs(&names, level)).map(|prefabs| Box::new(prefabs) as _);
        } else if old.is::<Vec<Theme>>() {
            let theme = |NewTheme { name, length, pieces }| Ok(Theme { name, length, pieces: prefabs(&pieces, level)? });
            let themes = read::<Vec<NewTheme>>(value).and_then(|themes| themes.into_iter().map(theme).collect::<Result<Vec<_>, Refusal>>());
            new = themes.map(|themes| Box::new(themes) as _);
        }
        if old.is::<Color>() {
            new = read::<[u8; 3]>(value).map(|[red, green, blue]| Box::new(Color::opaque(red, green, blue)) as _);
        } else if old.is::<Option<TextureResource>>() {
new = read::<PathBuf>(value).and_then(|file| own_assets::picture(&file, level.assets)).map(|picture| Box::new(Some(picture)) as _);
} else if old.is::<Handle<Node>>() {
            new = read::<NodeRef>(value).and_then(|node| find(&node)).map(|node| Box::new(node) as _);
        } else if old.is::<Vec<Handle<Node>>>() {
            new = read::<Vec<NodeRef>>(value).and_then(|nodes| nodes.iter().map(find).collect::<Result<Vec<_>, _>>()).map(|nodes| Box::new(nodes) as _);
        }
    });
    field.set(new?).map(drop).map_err(|_| "it cannot be set".into())
}

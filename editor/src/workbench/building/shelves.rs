//! What the Palette offers for each game, by kind.

use crate::{
    builder::{
        own_assets,
        paint::{Surface, BOUNDARIES, STYLES, WALLS},
        pieces::FITTINGS,
    },
    tools::{check::files_in, import},
};
use game::game_api::{prelude::*, Game};
use std::{collections::HashSet, path::PathBuf};

/// Prefabs that another tool places, or that are part of an effect.
const NOT_PLACED: [&str; 5] = ["_note.rgs", "_shade.rgs", "_casting.rgs", "chip.rgs", "shard.rgs"];

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    /// A prefab, as an edit names it.
    Piece(String),
    Style(&'static str),
    /// A shipped swatch's name, or a picture's file.
    Swatch(Surface, PathBuf),
    Trim(&'static str),
}

pub struct Shelf {
    pub name: &'static str,
    pub items: Vec<Item>,
    /// The surface that a picture of one's own would cover.
    pub surface: Option<Surface>,
}

pub fn prefab_path(name: &str) -> PathBuf {
    format!("{}{name}.rgs", if name.starts_with("data/") { "" } else { "data/prefabs/" }).into()
}

impl Item {
    pub fn of_prefab(file: &Path) -> Self {
        Self::Piece(
            file.strip_prefix("data/prefabs")
                .unwrap_or(file)
                .with_extension("")
                .to_string_lossy()
                .replace('\\', "/"),
        )
    }

    pub fn is_a_piece(&self) -> bool {
        matches!(self, Self::Piece(_))
    }

    pub fn name(&self) -> String {
        let file: &Path = match self {
            Self::Piece(name) => name.as_ref(),
            Self::Style(name) | Self::Trim(name) => name.as_ref(),
            Self::Swatch(_, choice) => choice,
        };
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        // A picture of one's own is stored with a fingerprint after its name.
        let is_stored = file.extension().is_some() && file.starts_with(own_assets::FOLDER);
        name.rsplit_once('_').filter(|_| is_stored).map_or(&*name, |parts| parts.0).replace('_', " ")
    }
}

/// `graph` is the open level. The prefabs that its scripts link to are actors, which the game itself places.
pub fn of(game: &dyn Game, graph: &Graph, assets: &Assets) -> Vec<Shelf> {
    #[expect(clippy::mutable_key_type, reason = "the engine asks for this set, and hashes by identity")]
    let mut linked = Default::default();
    graph
        .linear_iter()
        .flat_map(|node| node.scripts())
        .for_each(|script| fyrox::asset::collect_used_resources(script, &mut linked));
    let actors = HashSet::<PathBuf>::from_iter(
        linked.iter().filter_map(|resource| assets.manager.resource_path(resource)),
    );
    let pieces = |name, folders: &[&str]| {
        let files = folders.iter().flat_map(|folder| files_in(folder, "rgs")).filter(|file| {
            (name == "Own" || !actors.contains(file))
                && !NOT_PLACED.iter().any(|ending| file.to_string_lossy().ends_with(ending))
        });
        Shelf { name, items: files.map(|file| Item::of_prefab(&file)).collect(), surface: None }
    };
    let folders: &[(&str, &str)] = match game.id() {
        "mansion" => &[
            ("Furniture", "furniture"),
            ("Props", "props"),
            ("Decor", "decor"),
            ("Wedding", "wedding"),
            ("Guests", "guests"),
            ("Actors", "actors"),
            ("Party", "residents"),
        ],
        "shell-shot" => &[("Reef", "reef")],
        "pathlight" => &[("Dungeon", "dungeon")],
        "ricochet" => &[("Courtyard", "courtyard")],
        _ => &[("Wasteland", "wasteland"), ("Mire", "mire"), ("Frostkeep", "frostkeep")],
    };
    let mut shelves = Vec::from_iter(
        folders.iter().map(|(name, folder)| pieces(*name, &[&format!("data/prefabs/{folder}")])),
    );
    shelves.push(pieces("Own", &[import::OWN_FOLDER, import::DEFAULT_FOLDER]));
    if !game.info().is_diorama {
        shelves[1].items.extend(FITTINGS.map(|fitting| Item::Piece(fitting.into())));
        shelves.push(Shelf {
            name: "Styles",
            items: STYLES.iter().map(|style| Item::Style(style.name)).collect(),
            surface: None,
        });
        let pictures = ["png", "jpg"]
            .map(|extension| files_in(&format!("{}/pictures", own_assets::FOLDER), extension))
            .concat();
        for (name, surface) in ["Paper", "Floor", "Ceiling"].into_iter().zip(Surface::ALL) {
            let choices = pictures.iter().cloned().chain(surface.swatches().into_iter().map(PathBuf::from));
            shelves.push(Shelf {
                name,
                items: choices.map(|choice| Item::Swatch(surface, choice)).collect(),
                surface: Some(surface),
            });
        }
        shelves.push(Shelf {
            name: "Trim",
            items: WALLS.iter().chain(&BOUNDARIES).map(|&trim| Item::Trim(trim)).collect(),
            surface: None,
        });
    }
    shelves
}

/// The items whose names hold these words, with the closest matches first.
pub fn search<'a>(shelves: &'a [Shelf], words: &str) -> Vec<&'a Item> {
    let words = words.to_lowercase();
    let mut found = Vec::from_iter(
        shelves
            .iter()
            .flat_map(|shelf| &shelf.items)
            .filter(|item| words.split_whitespace().all(|word| item.name().to_lowercase().contains(word))),
    );
    found.sort_by_key(|item| (!item.name().starts_with(&words), item.name().len()));
    found
}

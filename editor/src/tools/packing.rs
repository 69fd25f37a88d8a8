//! Gathers a level and the assets that are its designer's own into a pack.

use super::{catalogue::Catalogue, check, import::outside_files};
use fyrox::core::Uuid;
use game::scripts::{scripted, About};
use game::{
    app::{headless_engine, ErrorLog},
    game_api,
    storage::{
        self,
        assets::Assets,
        level,
        pack::{self, ids_in, Label, Pack},
        text,
    },
    BadInput, Failure,
};
use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

const ASSET_LIMIT: u64 = 256 * text::MEGABYTE;

struct Asset {
    path: PathBuf,
    content: Vec<u8>,
    refers_to: BTreeSet<Uuid>,
}

pub fn write(file: &Path, out: &Path) -> Result<(), Failure> {
    if out.exists() && Label::read(out).is_err() {
        return Err(BadInput::new(
            out,
            "already exists, and is not a pack",
            &format!("Name another file, ending in .{}.", pack::EXTENSION),
        )
        .into());
    }
    storage::check_writable(out)?;
    let ((_engine, assets), mut log) = (headless_engine()?, ErrorLog::listen());
    let mut scene = level::load(file, &assets)?;
    log.check_loading(file)?;
    check::conclude(check::print(file, &check::level(&scene, file, false)))?;

    let level = level::to_text(&mut scene)?.into_bytes();
    let (own, needs) = split_own_and_shipped(&level, &assets)?;
    let mut label = Label::new(
        game_api::of_level(game::app::GAMES, &scene, file)?.id(),
        scene.graph[scene.graph.get_root()].name(),
        needs,
    );
    let about = scripted::<About>(&scene.graph).next().map(|found| found.2.clone()).unwrap_or_default();
    (label.author, label.description) = ((*about.author).clone(), (*about.description).clone());
    let picture = about
        .picture
        .as_ref()
        .and_then(|picture| assets.manager.resource_path(picture))
        .map(|file| cover(&file))
        .transpose()?;
    let pack = Pack { label, level, picture, assets: with_companions(&own)? };
    let bytes = pack.to_bytes()?;

    // Load the pack as the game will, before it replaces an earlier one.
    let trial =
        tempfile::NamedTempFile::new().map_err(|cause| Failure::System(cause.to_string()))?.into_temp_path();
    storage::write_whole(&trial, &bytes)?;
    level::load_playable(&trial, &assets).map_err(|fault| {
        BadInput::new(
            file,
            format!("its pack would be refused: {}", fault.cause),
            "Make that asset smaller, or save it again in the editor.",
        )
    })?;
    storage::write_whole(out, &bytes)?;
    own.iter().for_each(|asset| println!("packed {}", asset.path.display()));
    println!("wrote {} ({} kB)", out.display(), bytes.len().div_ceil(1000));
    Ok(())
}

/// Crops a picture to the shape that the Levels page shows.
fn cover(file: &Path) -> Result<Vec<u8>, BadInput> {
    let picture = image::load_from_memory(&text::read_bytes(file, ASSET_LIMIT)?)
        .map_err(|cause| storage::assets::damaged(file, cause))?;
    Ok(super::import::to_png(
        &picture.resize_to_fill(640, 360, image::imageops::FilterType::Triangle).into_rgba8(),
    ))
}

/// Returns the assets to pack, and the shipped assets that they and the level refer to.
fn split_own_and_shipped(
    level: &[u8],
    assets: &Assets,
) -> Result<(Vec<Asset>, BTreeMap<String, String>), BadInput> {
    let references = |content: &[u8]| {
        let ids = ids_in(std::str::from_utf8(content).unwrap_or_default()).map(|(_, id)| id);
        BTreeSet::from_iter(
            ids.filter(|&id| assets.manager.uuid_to_resource_path(id).is_some_and(|path| path.is_file())),
        )
    };
    let (mut used, mut needed) = (BTreeMap::new(), references(level));
    let mut waiting = needed.clone();
    while let Some(id) = waiting.pop_first() {
        let path = assets.manager.uuid_to_resource_path(id).unwrap_or_default();
        let content = text::read_bytes(&path, ASSET_LIMIT)?;
        let refers_to = references(&content);
        waiting.extend(refers_to.iter().filter(|&other| *other != id && !used.contains_key(other)));
        used.insert(id, Asset { path, content, refers_to });
    }

    let catalogue = Catalogue::read()?;
    let mut own = BTreeSet::from_iter(
        used.iter().filter(|(&id, asset)| !catalogue.has(id, &asset.content)).map(|(&id, _)| id),
    );
    // A shipped asset that refers to a packed one is packed too, or the player's copy would miss the edit.
    while let Some((&id, _)) =
        used.iter().find(|(id, asset)| !own.contains(id) && !asset.refers_to.is_disjoint(&own))
    {
        own.insert(id);
    }
    needed.extend(own.iter().flat_map(|id| &used[id].refers_to));
    let needs = needed
        .difference(&own)
        .map(|id| (id.to_string(), used[id].path.to_string_lossy().replace('\\', "/")))
        .collect();
    Ok((own.iter().filter_map(|id| used.remove(id)).collect(), needs))
}

/// The files to pack, by path within `data`: each asset, the files that a model names by path,
/// and the `.meta` and `.options` files of them all.
fn with_companions(own: &[Asset]) -> Result<BTreeMap<String, Vec<u8>>, BadInput> {
    let mut files = BTreeMap::new();
    for asset in own {
        for path in outside_files(&asset.path, &asset.content).into_iter().chain([asset.path.clone()]) {
            let name = path
                .strip_prefix("data")
                .ok()
                .filter(|name| name.iter().all(|part| part != ".."))
                .ok_or_else(|| {
                    BadInput::new(
                        &asset.path,
                        format!("it names {}, outside its own folder", path.display()),
                        "Use `import` on the model, and place that prefab.",
                    )
                })?;
            for suffix in ["", ".meta", ".options"] {
                let companion = PathBuf::from(format!("{}{suffix}", path.display()));
                if suffix.is_empty() || companion.is_file() {
                    files.insert(
                        format!("{}{suffix}", name.display()).replace('\\', "/"),
                        text::read_bytes(&companion, ASSET_LIMIT)?,
                    );
                }
            }
        }
    }
    Ok(files)
}

//! Gives rooms their paper, floor, ceiling and trim: from the shipped swatches, or from a designer's own picture.

use super::{own_assets, plan::Plan, transaction::load, NodeRef, Refusal, Transaction};
use crate::tools::check::files_in;
use fyrox::material::{Material, MaterialResource};
use game::{game_api::prelude::*, games::mansion::scripts::Room};
use serde::Deserialize;
use std::path::PathBuf;

/// The families of walls in the kit, for rooms and for gardens.
pub const WALLS: [&str; 3] = ["wall", "painted_wall", "stone_wall"];
pub const BOUNDARIES: [&str; 2] = ["hedge", "railing"];

/// Each of the three surfaces is the name of a swatch, or the path of a PNG or a JPEG.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Paint {
    pub room: NodeRef,
    pub style: Option<String>,
    pub paper: Option<PathBuf>,
    pub floor: Option<PathBuf>,
    pub ceiling: Option<PathBuf>,
    pub trim: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Surface {
    Paper,
    Floor,
    Ceiling,
}

pub struct Style {
    pub name: &'static str,
    trim: &'static str,
    /// The swatches of its paper, floor and ceiling.
    pub swatches: [&'static str; 3],
    gloom: u32,
}

const fn style(name: &'static str, trim: &'static str, swatches: [&'static str; 3], gloom: u32) -> Style {
    Style { name, trim, swatches, gloom }
}

/// New rooms take the first [`HOUSE_STYLES`] in turn, so that neighbours differ.
pub const STYLES: [Style; 14] = [
    style("hall", "wall", ["teal_diamonds", "parquet", "coffered"], 0x9a6bd8),
    style("parlour", "painted_wall", ["rose_stripes", "planks", "plaster"], 0xd86b9a),
    style("study", "wall", ["green_trellis", "dark_planks", "coffered"], 0x6bd8a4),
    style("bedroom", "painted_wall", ["lavender_floral", "planks", "plaster"], 0x8a7be8),
    style("dining", "wall", ["crimson_damask", "marble_checker", "coffered"], 0xd8786b),
    style("library", "wall", ["midnight_gold", "planks", "coffered"], 0x6b8ad8),
    style("lounge", "wall", ["amber_fans", "parquet", "plaster"], 0xd8a86b),
    style("ballroom", "painted_wall", ["midnight_gold", "ballroom_inlay", "plaster"], 0x7b9be8),
    style("nursery", "painted_wall", ["nursery_stars", "planks", "plaster"], 0x6bb8d8),
    style("kitchen", "stone_wall", ["kitchen_tiles", "terracotta", "plaster"], 0x8ad86b),
    style("conservatory", "stone_wall", ["ivy_brick", "green_mosaic", "plaster"], 0x6bd8c4),
    style("cellar", "stone_wall", ["cellar_stone", "flagstones", "plaster"], 0x6b9ad8),
    style("garden", "hedge", ["ivy_brick", "lawn", "plaster"], 0x86b4ff),
    style("yard", "railing", ["ivy_brick", "gravel", "plaster"], 0x86b4ff),
];
const HOUSE_STYLES: usize = 7;

pub fn usual_style(is_outdoor: bool, storey: i32, rooms_before: usize) -> &'static str {
    match (is_outdoor, storey) {
        (true, _) => "garden",
        (_, ..0) => "cellar",
        _ => STYLES[rooms_before % HOUSE_STYLES].name,
    }
}

impl Style {
    pub fn named(name: &str) -> Result<&'static Self, Refusal> {
        STYLES.iter().find(|style| style.name == name).ok_or_else(|| {
            format!("`{name:.40}` is not one of the styles {}", STYLES.map(|style| style.name).join(", "))
        })
    }

    /// The style that has the most in common with a room.
    pub fn of(room: &super::plan::Room, assets: &Assets) -> &'static Self {
        let swatch = |material: &Option<MaterialResource>| {
            Some(
                assets.manager.resource_path(material.as_ref()?)?.file_stem()?.to_string_lossy().into_owned(),
            )
        };
        let own = [&room.style.paper, &room.style.floor, &room.style.ceiling].map(swatch);
        let likeness = |style: &&Style| {
            let shared = own
                .iter()
                .zip(style.swatches)
                .filter(|(own, swatch)| own.as_deref() == Some(*swatch))
                .count();
            (
                BOUNDARIES.contains(&style.trim) == room.is_outdoor,
                room.name.starts_with(&style.room_name()),
                shared,
                style.trim == room.style.trim,
            )
        };
        STYLES.iter().rev().max_by_key(likeness).unwrap_or(&STYLES[0])
    }

    /// What a room of this style is called, until its designer names it.
    pub fn room_name(&self) -> String {
        crate::tools::title_of(self.name.as_ref()).replace("Dining", "Dining room")
    }

    pub fn apply(&self, room: &mut Room, assets: &Assets) -> Result<(), Refusal> {
        for (surface, swatch) in Surface::ALL.into_iter().zip(self.swatches) {
            *surface.of(room) = Some(surface.material(swatch.as_ref(), assets)?);
        }
        let [_, red, green, blue] = self.gloom.to_be_bytes();
        (room.style.trim, *room.gloom) = (self.trim.into(), Color::opaque(red, green, blue));
        Ok(())
    }
}

impl Surface {
    pub const ALL: [Self; 3] = [Self::Paper, Self::Floor, Self::Ceiling];

    /// Its folder in `data/materials` and in `data/textures`.
    pub fn folder(self) -> &'static str {
        ["wallpaper", "floor", "ceiling"][self as usize]
    }

    pub fn swatches(self) -> Vec<String> {
        let files = files_in(&format!("data/materials/{}", self.folder()), "material");
        files.iter().map(|file| file.file_stem().unwrap_or_default().to_string_lossy().into()).collect()
    }

    fn of(self, room: &mut Room) -> &mut Option<MaterialResource> {
        match self {
            Self::Paper => &mut room.style.paper,
            Self::Floor => &mut room.style.floor,
            Self::Ceiling => &mut room.style.ceiling,
        }
    }

    fn material(self, choice: &Path, assets: &Assets) -> Result<MaterialResource, Refusal> {
        let shipped = |name: &str| {
            load::<Material>(format!("data/materials/{}/{name}.material", self.folder()), assets)
        };
        if choice.extension().is_none() {
            let name = choice.to_string_lossy();
            return shipped(&name).map_err(|_| {
                format!("`{name:.40}` is neither a picture's file nor one of {}", self.swatches().join(", "))
            });
        }
        let mut own = shipped(STYLES[0].swatches[self as usize])?.data_ref().clone();
        own.bind("diffuseTexture", own_assets::picture(choice, assets)?);
        // The old pattern's relief would show through the new one.
        own.unbind("normalTexture");
        Ok(MaterialResource::new_embedded(own))
    }
}

impl Paint {
    pub fn of(room: NodeRef) -> Self {
        Self { room, style: None, paper: None, floor: None, ceiling: None, trim: None }
    }

    pub fn with(mut self, surface: Surface, choice: PathBuf) -> Self {
        *[&mut self.paper, &mut self.floor, &mut self.ceiling][surface as usize] = Some(choice);
        self
    }
}

/// A room that is clicked with a new style, and is still named after its old one, is renamed too.
pub fn apply(paint: &Paint, plan: &Plan, level: &mut Transaction) -> Result<Handle<Node>, Refusal> {
    let room = plan.room(&paint.room, level.graph())?;
    let mut script = level.graph()[room.node].try_get_script::<Room>().cloned().unwrap_or_default();
    if let Some(style) = &paint.style {
        let (style, bare_name) = (
            Style::named(style)?,
            room.name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == ' '),
        );
        style.apply(&mut script, level.assets)?;
        if STYLES.iter().any(|other| other.name != style.name && other.room_name() == bare_name)
            && paint.room == NodeRef::Handle(room.node)
        {
            level.rename(room.node, level.unused_name(&style.room_name()));
        }
    }
    if let Some(trim) = &paint.trim {
        let families = if room.is_outdoor { &BOUNDARIES[..] } else { &WALLS };
        if !families.contains(&trim.as_str()) {
            return Err(format!("the trim of `{}` must be one of {}", room.name, families.join(", ")));
        }
        script.style.trim.clone_from(trim);
    }
    for (surface, choice) in Surface::ALL.into_iter().zip([&paint.paper, &paint.floor, &paint.ceiling]) {
        if choice.is_some() && room.is_outdoor && surface != Surface::Floor {
            return Err(format!("`{}` is outdoors, and has only its ground to paint", room.name));
        } else if let Some(choice) = choice {
            *surface.of(&mut script) = Some(surface.material(choice, level.assets)?);
        }
    }
    level.change_script(room.node, |room: &mut Room| *room = script);
    Ok(room.node)
}

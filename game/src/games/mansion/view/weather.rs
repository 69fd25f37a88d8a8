//! The sky and the rain of each chapter of the story.

use super::{lighting::materials_under, DrawContext};
use crate::{game_api::prelude::*, games::mansion::story_reader};
use fyrox::material::MaterialResource;
use rules::dice::Dice;

const DROPS: u32 = 260;
/// Metres across the box of rain that follows the eye.
const RAIN_BOX: f32 = 12.0;
const RAINFALL: Vec3 = Vec3::new(1.2, -9.0, 0.5);
const RAIN_COLOUR: Color = Color::opaque(0xb8, 0xd8, 0xf0);

pub struct Weather {
    /// Each chapter's sky and view from the windows, and whether it rains.
    chapters: Vec<([Option<TextureResource>; 2], bool)>,
    /// The materials of both, each with its picture of the night and its place in that pair.
    skies: Vec<(MaterialResource, TextureResource, usize)>,
    /// The chapter whose sky is up.
    hung: Option<u32>,
    pub is_raining: bool,
}

impl Weather {
    pub fn find(graph: &Graph) -> Self {
        // The level's copy of the material outlives the run, so the sky keeps its night under another name.
        let skies = materials_under(graph.get_root(), graph).filter_map(|material| {
            let own = material.data_ref();
            let own = own.as_loaded_ref().filter(|own| own.texture("flameVolume").is_some())?;
            ["nightTexture", "outlookTexture"]
                .iter()
                .enumerate()
                .find_map(|(place, name)| Some((material.clone(), own.texture(*name)?, place)))
        });
        let chapters = story_reader::chapters(graph)
            .into_iter()
            .map(|(_, chapter)| ([(*chapter.sky).clone(), (*chapter.outlook).clone()], *chapter.rains));
        Self { chapters: chapters.collect(), skies: skies.collect(), hung: None, is_raining: false }
    }

    pub fn show(&mut self, draw: &mut DrawContext) {
        let (level, chapter) = (&draw.mansion.level, draw.mansion.story.chapter);
        if self.hung.replace(chapter) != Some(chapter) {
            let (sky, rains) = (chapter as usize)
                .checked_sub(1)
                .and_then(|index| self.chapters.get(index))
                .cloned()
                .unwrap_or_default();
            self.is_raining = rains;
            for (material, night, place) in &self.skies {
                material.data_ref().bind("diffuseTexture", sky[*place].as_ref().unwrap_or(night).clone());
            }
        }
        let Some(room) = level
            .room_at(level.feet_below(draw.vantage.eye))
            .map(|room| &level.rooms[room])
            .filter(|room| room.is_outdoor && self.is_raining)
        else {
            return;
        };
        let (mut dice, eye) = (Dice::new(1), draw.vantage.eye);
        for _ in 0..DROPS {
            let start = Vec3::from_fn(|_, _| dice.between(0.0, RAIN_BOX));
            let offset = (start + RAINFALL * (draw.seconds % 600.0) - eye)
                .map(|metres| metres.rem_euclid(RAIN_BOX) - RAIN_BOX / 2.0);
            let place = eye + offset;
            if !room.contains(place.xz()) || offset.xz().norm() < 0.7 {
                continue;
            }
            // A drop that has landed spreads as a ripple.
            let sunk = room.floor_height - place.y;
            if sunk > 0.0 {
                let landed = place + RAINFALL * (sunk / RAINFALL.y) + Vec3::y() * 0.03;
                draw.glow.spot(Mark::Ring(0.0), landed, 0.03 + 0.04 * sunk, RAIN_COLOUR, 0.2 - 0.05 * sunk);
            } else {
                let across = offset.cross(&Vec3::y()).normalize() * 0.012;
                draw.glow.quad(Mark::Blob, place, [across, RAINFALL * 0.04], RAIN_COLOUR, 0.55);
            }
        }
    }
}

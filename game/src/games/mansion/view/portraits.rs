//! Hangs the player's best photograph of each resident who has been won in that resident's frame.

use super::{scenery::set_shown, LevelParts};
use crate::{
    game_api::prelude::*,
    games::mansion::scripts::{scripted, Portrait},
    profile::{picture_of, Album},
};
use fyrox::{
    material::{MaterialResource, MaterialResourceExtension},
    scene::mesh::Mesh,
};
use rules::{mansion::Mansion, TICKS_PER_SECOND};

/// A print glows this much, so that it can be seen in a dark gallery.
const GLOW: f32 = 0.45;

struct Frame {
    resident: usize,
    picture: Handle<Node>,
    material: MaterialResource,
    /// The id of the photograph in it.
    photo: Option<u64>,
    print: Option<TextureResource>,
}

/// The frames, and the wedding photograph with its id.
pub struct Portraits(Vec<Frame>, Option<(u64, TextureResource)>);

impl Portraits {
    pub fn find(graph: &mut Graph, parts: &LevelParts) -> Self {
        let scripts = Vec::from_iter(scripted::<Portrait>(graph).map(|(.., portrait)| portrait.clone()));
        let frames = scripts.into_iter().filter_map(|portrait| {
            let resident =
                parts.level_data.resident_nodes.iter().position(|&node| node == *portrait.resident)?;
            let surface =
                graph.try_get_mut_of_type::<Mesh>(*portrait.picture).ok()?.surfaces_mut().first_mut()?;
            let material = surface.material().deep_copy_as_embedded();

            material.data_ref().set_property("finish", Vec3::new(0.0, 0.6, GLOW));
            surface.set_material(material.clone());
            Some(Frame { resident, picture: *portrait.picture, material, photo: None, print: None })
        });
        Self(frames.collect(), None)
    }

    /// Looks for a better print for one frame each second, since a print reaches the disk a while after it is taken.
    pub fn hang(&mut self, mansion: &Mansion, album: &Album, folder: &Path) {
        let turn = (mansion.ticks % TICKS_PER_SECOND) as usize;
        if turn == self.0.len() {
            let latest = crate::games::mansion::photos::wedding_photograph(album)
                .filter(|photo| self.1.as_ref().is_none_or(|known| known.0 != photo.id));
            self.1 = latest.and_then(|photo| Some((photo.id, picture_of(photo, folder)?))).or(self.1.take());
        }
        let Some((frame, resident)) = self
            .0
            .get_mut(turn)
            .and_then(|frame| mansion.level.residents.get(frame.resident).map(|found| (frame, found)))
        else {
            return;
        };
        let best = album.best_of(&resident.name).filter(|photo| {
            frame.photo != Some(photo.id) && mansion.story.residents_won.contains(&resident.name)
        });
        if let Some((photo, picture)) = best.and_then(|photo| Some((photo, picture_of(photo, folder)?))) {
            frame.material.data_ref().bind("diffuseTexture", picture.clone());
            (frame.photo, frame.print) = (Some(photo.id), Some(picture));
        }
    }

    /// A resident's print, or with `None` the wedding photograph.
    pub fn print_of(&self, resident: Option<usize>) -> Option<&TextureResource> {
        match resident {
            Some(resident) => self.0.iter().find(|frame| frame.resident == resident)?.print.as_ref(),
            None => Some(&self.1.as_ref()?.1),
        }
    }

    pub fn show(&self, graph: &mut Graph) {
        for frame in &self.0 {
            graph
                .try_get_mut(frame.picture)
                .into_iter()
                .for_each(|picture| set_shown(picture, frame.photo.is_some()));
        }
    }
}

//! One photograph at full size, over the album, with its frame and its export.

use crate::{
    menu::{pages::cycled, prelude::*},
    profile::{export, full_picture_of, texture_from, AlbumPhoto},
    storage::name_of,
};

pub const WIDGETS: &[&str] = &["Book", "View", "Full", "Border", "Frame", "Export", "Favourite", "Close"];
/// The first is no frame. The others are pictures in `data/ui/mansion`.
const FRAMES: [&str; 4] = ["", "gilt", "oak", "lace"];
/// The rectangle that a frame's picture leaves open, in pixels, and that picture's size.
const OPENING: [u32; 4] = [60, 60, 840, 560];
const FRAME_SIZE: Vec2 = Vec2::new(960.0, 680.0);
/// The most room that a photograph takes, in canvas units.
const ROOM: Vec2 = Vec2::new(2400.0, 1320.0);

#[derive(Default)]
pub struct PhotoView {
    /// Each frame's picture, and the bytes of its file.
    frames: Vec<(TextureResource, Vec<u8>)>,
    /// The photo, its picture, and the size that it is shown at.
    pub shown: Option<(AlbumPhoto, Option<TextureResource>, Vec2)>,
    notice: Option<String>,
}

impl PhotoView {
    pub fn load(&mut self, assets: &Assets) -> Result<(), BadInput> {
        let files = FRAMES[1..].iter().map(|name| format!("data/ui/mansion/frame_{name}.png"));
        self.frames = files
            .map(|file| Ok((assets.load(&file)?, assets.read(file.as_ref())?)))
            .collect::<Result<_, BadInput>>()?;
        Ok(())
    }

    pub fn open(&mut self, photo: &AlbumPhoto, context: &MenuContext) {
        let picture = full_picture_of(photo, &context.saves.album.folder());
        let size = picture
            .as_ref()
            .map_or(ROOM, |picture| Vec2::new(picture.width() as f32, picture.height() as f32));
        self.shown =
            Some((photo.clone(), picture.and_then(texture_from), size * ROOM.component_div(&size).min()));
    }

    pub fn act(&mut self, item: Widget, gesture: Gesture, context: &mut MenuContext) {
        let Some((photo, ..)) = &mut self.shown else { return };
        let (album, id) = (&mut context.saves.album, photo.id);
        let frame = FRAMES.iter().position(|&name| name == photo.frame).unwrap_or(0);
        match item.name() {
            "Frame" => {
                let name = FRAMES[cycled(frame, FRAMES.len(), gesture)];
                photo.frame = name.into();
                album.change(move |album| album.set_frame(id, name));
            }
            _ if gesture != Gesture::Confirm => {}
            "Favourite" => {
                photo.is_favourite ^= true;
                let is_favourite = photo.is_favourite;
                album.change(move |album| album.set_favourite(id, is_favourite));
                album.save();
            }
            "Export" => {
                let frame = frame.checked_sub(1).map(|frame| (&self.frames[frame].1[..], OPENING));
                self.notice = Some(match export(photo, frame, &album.folder()) {
                    Ok(file) => context.strings.fill("album.exported", name_of(&file)),
                    Err(cause) => context.strings.fill("album.unexported", cause),
                });
            }
            _ => self.shown = None,
        }
    }

    pub fn show(
        &mut self,
        root: Widget,
        missing: &TextureResource,
        strings: &Strings,
        asked: &mut PageEffects,
    ) {
        asked.notices.extend(self.notice.take());
        let view = root.child("View").show(self.shown.is_some());
        let Some((photo, picture, size)) = &self.shown else { return };
        view.child("Full")
            .picture(picture.as_ref().or(Some(missing)))
            .width(size.x.round())
            .height(size.y.round());
        let frame = FRAMES.iter().position(|&name| name == photo.frame).unwrap_or(0);
        let outer =
            size.component_mul(&FRAME_SIZE).component_div(&Vec2::new(OPENING[2] as f32, OPENING[3] as f32));
        let border = frame.checked_sub(1).map(|frame| &self.frames[frame].0);
        view.child("Border")
            .show(border.is_some())
            .picture(border)
            .width(outer.x.round())
            .height(outer.y.round());
        view.child("Frame").child("Choice").text(strings.get(&format!("album.frame.{frame}")));
        view.child("Favourite").child("Label").text(strings.get(if photo.is_favourite {
            "album.unheart"
        } else {
            "album.heart"
        }));
    }
}

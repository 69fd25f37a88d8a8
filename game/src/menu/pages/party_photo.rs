//! The group photograph that ends a party night. Each player is a ghost, and the more points they have, the larger and nearer.

use crate::{
    game_api::daily, menu::prelude::*, profile::texture_from, session::PartyNight, storage, Failure,
};
use image::{
    imageops::{self, FilterType},
    DynamicImage, ImageFormat, RgbaImage,
};
use rules::MOST_PLAYERS;
use std::io::Cursor;

const BACKDROP: &str = "data/ui/party/backdrop.jpg";
/// Where across the picture each place stands, best first, as a share of its width from the middle.
const PLACES: [[f32; MOST_PLAYERS]; 3] =
    [[-0.15, 0.19, 0.0, 0.0], [0.0, -0.28, 0.28, 0.0], [-0.11, 0.14, -0.35, 0.36]];

/// The files of the pictures, which are decoded only when a night ends.
#[derive(Default)]
pub(super) struct PartyPhoto {
    backdrop: Vec<u8>,
    star: Vec<u8>,
    /// Each seat's ghost and badge.
    players: Vec<[Vec<u8>; 2]>,
}

fn decoded(file: &[u8]) -> RgbaImage {
    image::load_from_memory(file).map_or(RgbaImage::new(1, 1), DynamicImage::into_rgba8)
}

/// Pastes a square picture with the middle of its lower edge at `[x, y]`.
fn paste(photo: &mut RgbaImage, file: &[u8], side: f32, [x, y]: [f32; 2]) {
    let picture = imageops::resize(&decoded(file), side as u32, side as u32, FilterType::CatmullRom);
    imageops::overlay(photo, &picture, (x - side / 2.0) as i64, (y - side) as i64);
}

impl PartyPhoto {
    pub fn load(assets: &Assets) -> Result<Self, BadInput> {
        let read = |file: &str| assets.read(file.as_ref());
        let players = (1..=MOST_PLAYERS).map(|number| {
            Ok([
                read(&format!("data/ui/party/ghost_{number}.png"))?,
                read(&format!("data/ui/kit/player_{number}.png"))?,
            ])
        });
        Ok(Self {
            backdrop: read(BACKDROP)?,
            star: read("data/ui/kit/star.png")?,
            players: players.collect::<Result<_, BadInput>>()?,
        })
    }

    /// Returns the photograph, and where in the user's folder it has been kept.
    pub fn take(
        &self,
        party: &PartyNight,
        folder: &Path,
    ) -> (Option<TextureResource>, Result<String, Failure>) {
        let mut photo = decoded(&self.backdrop);
        let (width, height) = (photo.width() as f32, photo.height() as f32);
        let mut ranking = Vec::from_iter(0..party.players);
        ranking.sort_by_key(|&player| std::cmp::Reverse(party.total(player)));
        for (&player, across) in ranking.iter().zip(PLACES[party.players - 2]).rev() {
            let beaten_by =
                ranking.iter().filter(|&&other| party.total(other) > party.total(player)).count() as f32;
            let (x, foot, side) = (
                width * (0.5 + across),
                height * (0.88 - 0.03 * beaten_by),
                height * 0.72 * 0.82f32.powf(beaten_by),
            );
            let [ghost, badge] = &self.players[player];
            paste(&mut photo, ghost, side.max(1.0), [x, foot]);
            paste(&mut photo, badge, (height * 0.13).max(1.0), [x, foot + height * 0.05]);
            for win in 0..party.wins(player) {
                let aside = win as f32 - (party.wins(player) - 1) as f32 / 2.0;
                paste(
                    &mut photo,
                    &self.star,
                    (height * 0.09).max(1.0),
                    [x + aside * height * 0.08, foot - side + height * (0.03 + 0.008 * aside * aside)],
                );
            }
        }
        let photo = DynamicImage::from(photo).into_rgb8();
        let names = (1..).map(|number| format!("party/{}-{number}.jpg", daily::today()));
        let name = names.into_iter().find(|name| !folder.join(name).exists()).unwrap_or_default();
        let mut file = Cursor::new(Vec::new());
        let kept = photo
            .write_to(&mut file, ImageFormat::Jpeg)
            .map_err(|cause| Failure::System(cause.to_string()))
            .and_then(|()| {
                // An error is ignored here, because the write below then fails and reports it.
                let _ = std::fs::create_dir_all(folder.join("party"));
                storage::write_whole(&folder.join(&name), file.get_ref())
            });
        (texture_from(DynamicImage::from(photo).into_rgba8()), kept.map(|()| name))
    }
}

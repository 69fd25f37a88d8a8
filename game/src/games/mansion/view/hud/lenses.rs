//! The lens in hand, the timer's count and view, and the keyhole.

use super::HudContext;
use crate::{game_api::prelude::*, input::Device};
use rules::mansion::{Event, Lens};
use strum::VariantArray;

pub const WIDGETS: &[&str] =
    &["LensPlate", "LensPicture", "LensName", "LensKey", "Countdown", "Keyhole", "Preview", "PreviewPicture"];

/// The picture of each lens, in their order.
pub fn lens_pictures(assets: &Assets) -> Result<Vec<TextureResource>, BadInput> {
    Lens::VARIANTS
        .iter()
        .map(|lens| assets.load(format!("data/ui/mansion/lens_{}.png", lens.as_ref().to_lowercase())))
        .collect()
}

pub struct Lenses {
    pictures: Vec<TextureResource>,
    since_changed: f32,
}

impl Lenses {
    pub fn load(assets: &Assets) -> Result<Self, BadInput> {
        Ok(Self { pictures: lens_pictures(assets)?, since_changed: f32::INFINITY })
    }

    pub fn show(&mut self, hud: &HudContext) {
        let (mansion, camera) = (hud.draw.mansion, &hud.draw.mansion.camera);
        let has_changed =
            hud.draw.events.iter().any(|event| matches!(event, Event::ChangedLens | Event::GotLens(_)));
        self.since_changed = if has_changed { 0.0 } else { self.since_changed + hud.draw.frame.dt };
        hud.widget("LensPlate").show(!camera.lenses.is_empty());
        hud.widget("LensPicture")
            .picture(self.pictures.get(camera.lens as usize))
            .scale(pop(self.since_changed));
        hud.widget("LensName").text(hud.strings.get(&format!("lens.{}", camera.lens.as_ref())));
        let is_offered = hud.draw.frame.prompts.device() == Device::Mat;
        hud.widget("LensKey").text(&hud.with_keys(if is_offered { "lens.offered" } else { "lens.change" }));
        let left = camera.tripod.map(|tripod| tripod.1);
        hud.widget("Countdown")
            .show(left.is_some())
            .text(&left.unwrap_or(0.0).ceil().to_string())
            .scale(pop(1.0 - left.unwrap_or(0.0).fract()));
        hud.widget("Preview").show(left.is_some());
        hud.widget("Keyhole").show(camera.lens == Lens::Long && mansion.peephole().is_some());
    }
}

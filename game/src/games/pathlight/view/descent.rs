//! What a descent adds to the view: its guardians, and the HUD's panel of hearts, coins and relics.

use super::{colour_of, guardians, in_world, DrawContext, FrameState};
use crate::{
    arcade,
    fx::{easing::approach, Crowd, Pose},
    game_api::prelude::*,
    games::pathlight::{chart::title, INFO},
    menu::Card,
    storage::ron_text::is_in_name,
};
use rules::pathlight::{Colour, Event, Gift, Guardian, PathLight, What};

/// Metres ahead of the rear limit at which a guardian flies, and its height.
const STATION: [f32; 2] = [12.4, 1.7];
const HIT: Burst =
    Burst { mark: Mark::Star, count: 22, speed: 9.0, radius: 0.5, seconds: 0.6, lift: 0.0, strength: 1.0 };

pub struct DescentView {
    models: Vec<(String, Crowd)>,
    /// The pictures, in the order of the preset's `relics`.
    relics: Vec<TextureResource>,
    /// How far the guardian has come out of the dark, from 0 to 1.
    presence: f32,
    /// Seconds since it was last hurt, and the colour that hurt it.
    wound: (f32, Colour),
}

/// The guardian that is being fought or has just fallen, and its health.
fn guardian(game: &PathLight) -> Option<(&Guardian, u32)> {
    game.depth()?.guardian.as_ref().zip(game.descent.guardian)
}

impl DescentView {
    pub fn new(game: &PathLight, graph: &mut Graph, assets: &Assets) -> Result<Self, BadInput> {
        let models = guardians(game).map(|Guardian { name, .. }| {
            let has_model = name.chars().all(is_in_name)
                && Path::new(&format!("data/prefabs/dungeon/{name}.rgs")).is_file();
            let model = format!("dungeon/{}", if has_model { name } else { "foreman" });
            Ok((name.clone(), Crowd::of_shipped(&model, graph, assets)?.without_shadows(graph)))
        });
        let relics = game.tuning.descent.iter().flat_map(|descent| &descent.relics);
        Ok(Self {
            models: models.collect::<Result<_, BadInput>>()?,
            relics: relics
                .map(|relic| INFO.picture(&relic.name, "lantern", assets))
                .collect::<Result<_, _>>()?,
            presence: 0.0,
            wound: (9.0, Colour::Omni),
        })
    }

    pub fn cards(&self, relics: &[usize], game: &PathLight, strings: &Strings) -> Vec<Card> {
        let cards = relics.iter().filter_map(|&index| {
            let relic = game.tuning.descent.as_ref()?.relics.get(index)?;
            let unit =
                if matches!(relic.gift, Gift::Slowness | Gift::Haste | Gift::Wager) { 100.0 } else { 1.0 };
            let detail =
                strings.fill(&format!("pathlight.gift.{:?}", relic.gift), (relic.strength * unit).round());
            Some(Card {
                picture: self.relics.get(index).cloned(),
                title: title("relic", &relic.name, strings).into(),
                detail,
            })
        });
        cards.collect()
    }

    pub(super) fn show_guardian(
        &mut self,
        game: &PathLight,
        now: &FrameState,
        draw: &mut DrawContext,
    ) -> GameResult {
        let (fought, dt) = (guardian(game), draw.frame.dt);
        let presence = approach(&mut self.presence, f32::from(fought.is_some_and(|own| own.1 > 0)), 2.0, dt);
        let place = in_world(
            Vec2::new(3.4 * (draw.seconds * 0.7).sin(), STATION[0] + 8.0 * (1.0 - presence)),
            STATION[1] + 0.3 * (draw.seconds * 2.0).sin(),
        );
        let gem = place + Vector3::new(0.0, 1.3, 1.0);
        self.wound.0 += dt;
        for event in draw.events {
            if let Event::GuardianHurt { colour } = *event {
                self.wound = (0.0, colour);
                draw.sparks.burst(
                    Burst { count: if fought.is_some_and(|own| own.1 == 0) { 90 } else { HIT.count }, ..HIT },
                    gem,
                    colour_of(colour),
                );
                draw.jolt(0.6);
            }
        }
        let pain = (1.0 - self.wound.0 / 0.35).max(0.0);
        for (width, colour) in [(0.5, colour_of(self.wound.1)), (0.15, Color::WHITE)] {
            draw.glow.strip(Mark::Solid, [in_world(now.runner, 1.2), gem], width * pain, colour, pain);
        }
        if let Some((_, crowd)) =
            self.models.iter_mut().find(|own| fought.is_some_and(|fought| fought.0.name == own.0))
        {
            let beam =
                game.things.iter().find(|thing| matches!(thing.what, What::Beam(_)) && !thing.is_spent);
            let tint = colour_of(beam.map_or(Colour::Omni, |beam| beam.colour()));
            let rotation = UnitQuaternion::from_euler_angles(-0.45 - 0.4 * pain, 0.0, 0.0);
            crowd.add(Pose {
                rotation,
                scale: Vector3::repeat(0.9 * presence.sqrt()),
                stride: (draw.seconds * 3.0).sin(),
                tint,
                glow: 1.0,
                // It flies at the edge of the torchlight.
                flash: 0.07 + 0.6 * pain,
                position: place,
            });
            draw.glow.billboard(Mark::Blob, gem, 1.6, tint, 0.25 * presence);
        }
        self.models.iter_mut().try_for_each(|(_, crowd)| crowd.present(draw.graph))
    }

    pub fn show_panel(&self, game: &PathLight, root: Widget, strings: &Strings) {
        let (panel, descent) = (root.child("Descent").show(game.depth().is_some()), &game.descent);
        let Some((depth, figures)) = game.depth().zip(game.tuning.descent.as_ref()) else { return };
        panel.child("DepthName").text(&format!(
            "{}/{}  {}",
            descent.depth + 1,
            figures.depths.len(),
            title("depth", &depth.name, strings)
        ));
        panel.child("Progress").width(
            (panel.child("Way").size().x * (descent.passed as f32 / depth.length as f32).min(1.0)).round(),
        );
        for (heart, place) in panel.child("Hearts").filled_with(0..game.most_hearts()) {
            heart.tint(if place < descent.hearts { Color::WHITE } else { Color::opaque(0x40, 0x38, 0x48) });
        }
        panel.child("Coins").text(&format!("{} / {}", descent.coins, figures.heart_price));
        for (icon, &relic) in panel.child("Relics").filled_with(&descent.relics) {
            icon.picture(self.relics.get(relic));
        }
        let fought = guardian(game).filter(|own| own.1 > 0);
        arcade::Hud::show_boss(
            root,
            fought.map(|(own, health)| {
                (title("guardian", &own.name, strings), health as f32 / own.health as f32, 1)
            }),
        );
    }
}

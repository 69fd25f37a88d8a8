//! Shrines, cages and altars, each in a ring that fills while the hero stands in it.

use super::{DrawContext, FrameState, Ripples, CRYSTAL, OVER_HEADS, SPARKS};
use crate::{
    fx::{Crowd, Pose},
    game_api::prelude::*,
};
use rules::{
    seconds_in,
    survivors::{Event, OpenSite, SiteKind},
};
use strum::VariantArray;

pub fn colour_of(kind: SiteKind) -> Color {
    match kind {
        SiteKind::Shrine => CRYSTAL,
        SiteKind::Cage => style::GOLD,
        SiteKind::Altar => Color::opaque(0xc0, 0x60, 0xff),
    }
}

/// The models, in the order of [`SiteKind`].
pub struct Sites(Vec<Crowd>);

impl Sites {
    pub fn new(graph: &mut Graph, assets: &Assets) -> Result<Self, BadInput> {
        let crowds = SiteKind::VARIANTS.iter().map(|kind| {
            Crowd::of_shipped(&format!("warband/{}", kind.as_ref().to_lowercase()), graph, assets)
        });
        crowds.collect::<Result<_, _>>().map(Self)
    }

    pub fn show(&mut self, moment: FrameState, ripples: &mut Ripples, draw: &mut DrawContext) -> GameResult {
        for open in moment.game.sites.iter().filter(|open| moment.sees(open.position)) {
            let site = &moment.game.tuning.sites[open.site];
            let (colour, ground) = (colour_of(site.kind), raised(open.position, 0.3));
            self.0[site.kind as usize].add(Pose {
                scale: Vector3::repeat(1.3),
                glow: 1.0,
                ..Pose::at(raised(open.position, 0.0))
            });
            draw.glow.spot(
                Mark::Ring(seconds_in(open.held) / site.hold),
                ground,
                OpenSite::RADIUS,
                colour,
                0.8,
            );
            let left = seconds_in(open.steps_left) / site.duration;
            draw.glow.spot(
                Mark::Arc(left),
                ground.lerp(&draw.camera.eye, OVER_HEADS),
                OpenSite::RADIUS * (1.0 - OVER_HEADS),
                colour,
                1.0,
            );
        }
        for event in draw.events {
            if let Event::SiteUsed { kind, at } = *event {
                ripples.add(at, 9.0, colour_of(kind), 1.5);
                draw.sparks.burst(
                    Burst { count: 40, speed: 10.0, seconds: 0.9, lift: 6.0, ..SPARKS },
                    raised(at, 1.5),
                    colour_of(kind),
                );
            }
        }
        self.0.iter_mut().try_for_each(|crowd| crowd.present(draw.graph))
    }
}

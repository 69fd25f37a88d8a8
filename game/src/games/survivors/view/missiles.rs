//! Draws the missiles that one hero throws.

use super::{DrawContext, FrameState, Ripples, CRYSTAL, FLIGHT, LAVA};
use crate::{
    fx::{Crowd, Pose},
    game_api::prelude::*,
    games::survivors::level_reader::Prefabs,
    horde::turned_to,
};
use rules::survivors::{Event, Flight, Survivors, SPLINTER_SHARE};

/// The length of a missile's trail in metres.
const TRAIL: f32 = 3.0;
/// The cap on a missile's drawn scale, whatever its hit size, or late-game missiles would hide the horde.
const LARGEST: f32 = 1.6;

pub struct Missiles {
    player: usize,
    crowd: Crowd,
    colour: Color,
}

impl Missiles {
    pub fn new(
        game: &Survivors,
        player: usize,
        cast: &Prefabs,
        graph: &mut Graph,
        assets: &Assets,
    ) -> Result<Self, BadInput> {
        let (prefab, colour) =
            cast.model_or(game.character(player).map_or("", |own| &own.missile), &cast.sword, assets)?;
        Ok(Self { player, crowd: Crowd::new(&prefab, graph, assets)?.without_shadows(graph), colour })
    }

    pub fn show(&mut self, moment: FrameState, ripples: &mut Ripples, draw: &mut DrawContext) -> GameResult {
        let (game, stats) = (moment.game, &moment.game.heroes[self.player].stats);
        let first = game.character(self.player).map_or(game.tuning.hero, |own| own.stats(game.tuning.hero));
        let trail = match (stats.fire - first.fire).total_cmp(&(stats.frost - first.frost)) {
            std::cmp::Ordering::Greater => LAVA,
            std::cmp::Ordering::Less => CRYSTAL,
            std::cmp::Ordering::Equal => self.colour,
        };
        // A burst does not say whose it is, so the first player's colour stands for all.
        for event in draw.events.iter().filter(|_| self.player == 0) {
            if let Event::MissileBurst { at, radius } = *event {
                ripples.add(at, radius, self.colour, 0.35);
            }
        }
        let spins = matches!(game.pattern(self.player).flight, Flight::Return | Flight::Spiral);
        // The more missiles there are, the smaller and fainter each is, so they do not merge into a sheet.
        let room = (16.0 / game.swords(self.player).len() as f32).clamp(0.25, 1.0);
        for sword in game.swords(self.player) {
            let spot = moment.place(sword.position, sword.heading * stats.sword_speed);
            // A missile grows as it leaves the hero's hand, and shrinks away as its range runs out.
            let left = if spins && !sword.is_splinter { 1.0 } else { 0.2 + sword.range };
            let size = (stats.size / 100.0).sqrt().min(LARGEST)
                * (0.4 + sword.flown / 2.0).min(left).min(1.0)
                * if sword.is_splinter { SPLINTER_SHARE } else { 1.0 };
            self.crowd.add(Pose {
                rotation: turned_to(sword.heading)
                    * UnitQuaternion::from_euler_angles(0.0, f32::from(spins) * sword.flown * 1.1, 0.0),
                scale: Vector3::repeat((0.8 + 0.45 * room) * size),
                glow: 1.0,
                flash: 0.1,
                ..Pose::at(raised(spot, FLIGHT + 0.3))
            });
            let ends =
                [spot, spot - sword.heading * sword.flown.min(TRAIL)].map(|end| raised(end, FLIGHT + 0.2));
            draw.glow.strip(Mark::Streak, ends, 0.3 * size, trail, 0.75 * room);
        }
        self.crowd.present(draw.graph)
    }
}

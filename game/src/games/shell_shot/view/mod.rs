//! Shows a run of Shell Shot. It reads the rules' state and events, and changes neither.

mod aim;
mod cards;
mod crabs;
mod hazards;
mod hud;
mod oyster;
mod soundtrack;
mod treasure;
mod water;

use super::level_reader::Prefabs;
use crate::{
    arcade::{self, Diorama, Music},
    game_api::prelude::*,
};
use rules::shell_shot::{Event, ShellShot};
use soundtrack::Cue;

type DrawContext<'a> = arcade::DrawContext<'a, Event, Cue>;

const PEARL: Color = Color::opaque(0xff, 0xf6, 0xee);
const SAND: Color = Color::opaque(0xd8, 0xc4, 0x94);
const DEEP: Color = Color::opaque(0x04, 0x2a, 0x3c);
const DANGER: Color = Color::opaque(0xf0, 0x20, 0x28);
const SAND_CLOUD: Burst =
    Burst { mark: Mark::Cloud, count: 7, speed: 2.6, radius: 0.55, seconds: 0.8, lift: 0.6, strength: 0.55 };
const BUBBLES: Burst =
    Burst { mark: Mark::Bubble, count: 8, speed: 3.5, radius: 0.15, seconds: 1.0, lift: 5.0, strength: 0.9 };
const STARS: Burst =
    Burst { mark: Mark::Star, count: 9, speed: 7.0, radius: 0.42, seconds: 0.45, lift: 0.0, strength: 1.0 };
/// Marks are drawn this many metres up, so that the sand and its litter do not hide them.
const MARK_HEIGHT: f32 = 0.12;

/// Soft shade under a creature, which the sun's shadow alone does not give.
fn ground_shade(draw: &mut DrawContext, spot: Vec2, radius: f32) {
    draw.glow.spot(Mark::Cloud, raised(spot, 0.03), radius * 1.7, DEEP, 0.5);
}

pub struct ShellShotView {
    diorama: Diorama<Event, Cue>,
    water: water::Water,
    oysters: Vec<oyster::OysterView>,
    /// The seat of each player, as of the last frame.
    pub seats: [usize; rules::MOST_PLAYERS],
    crabs: crabs::Crabs,
    treasure: treasure::Treasure,
    music: Music,
    hazards: hazards::Hazards,
    pub cards: cards::Cards,
    hud: hud::Hud,
    /// The middle of the arena that the level's camera looks at.
    home: Vec2,
}

impl ShellShotView {
    pub fn open(
        game: &ShellShot,
        file: &Path,
        context: &mut ViewContext,
        assets: &Assets,
    ) -> Result<Self, BadInput> {
        let graph = &mut context.scene.graph;
        let cast = Prefabs::find(graph, file, &game.tuning)?;
        let home = super::level_reader::arenas(graph, file, &game.tuning)?[0].middle();
        let bosses = game
            .tuning
            .voyage
            .iter()
            .flat_map(|voyage| &voyage.dives)
            .filter_map(|dive| Some(&dive.boss.as_ref()?.enemy));
        Ok(Self {
            diorama: Diorama::open(graph, file, assets)?,
            water: water::Water::new(graph, file, assets)?,
            oysters: oyster::OysterView::all(game, graph, file)?,
            seats: [0, 1, 2, 3],
            crabs: crabs::Crabs::new(&cast, graph, assets)?,
            treasure: treasure::Treasure::new(&cast, graph, assets)?,
            music: Music::named("shell_shot", bosses, assets)?,
            hazards: hazards::Hazards::default(),
            cards: cards::Cards::load(game, assets)?,
            home,
            hud: hud::Hud::open(game, context, assets)?,
        })
    }

    pub fn note_step(&mut self, game: &ShellShot, events: &[Event]) {
        self.diorama.queue.add(game.ticks, events);
        self.oysters.iter_mut().for_each(|oyster| oyster.note_step(game));
        self.crabs.note_step(game);
    }

    pub fn show(&mut self, game: &ShellShot, context: &mut ViewContext, frame: &FrameInfo) -> GameResult {
        self.seats = frame.prompts.input.seats.lineup;
        self.diorama.camera.follow(raised(game.arena.middle() - self.home, 0.0));
        self.diorama.show(context, frame, |draw, interfaces| {
            self.water.show(game, draw)?;
            self.crabs.show(game, draw)?;
            self.oysters.iter_mut().try_for_each(|oyster| oyster.show(game, draw))?;
            self.treasure.show(game, draw)?;
            self.hazards.show(game, draw);
            rules::together::standing(&game.oysters).for_each(|(player, _)| aim::show(game, player, draw));
            soundtrack::play(&self.music, game, draw);
            self.hud.show(game, draw, interfaces);
            Ok(())
        })
    }
}

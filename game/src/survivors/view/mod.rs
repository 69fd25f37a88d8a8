//! Shows a run of Last Survivors. It reads the rules' state and events, and changes neither.

mod foes;
mod ground;
mod hero;
mod hud;
mod missiles;
mod numbers;
mod omens;
mod ripples;
mod satchel;
mod soundtrack;
mod spells;
mod spoils;

pub use ground::merge_chunks;

use super::survey::Cast;
use crate::{
    arcade::{self, Theatre},
    effects::{Burst, Mark},
    files::assets::Assets,
    games::{Frame, Stage},
    BadInput,
};
use fyrox::{core::color::Color, plugin::error::GameResult};
use ripples::Ripples;
use rules::{
    ground::{from_screen, raised, Vec2},
    survivors::{Event, Survivors},
    Outcome, STEP,
};
use soundtrack::Cue;
use std::path::Path;

type Shot<'a> = arcade::Shot<'a, Event, Cue>;

const CRYSTAL: Color = Color::opaque(0x58, 0xc7, 0xff);
const LAVA: Color = Color::opaque(0xff, 0x5a, 0x1f);
const BRONZE: Color = Color::opaque(0xf0, 0xa8, 0x48);
const SPARKS: Burst =
    Burst { mark: Mark::Star, count: 3, speed: 7.0, radius: 0.3, seconds: 0.3, lift: 0.0, strength: 1.0 };
/// Metres above the ground at which swords and orbs fly.
const FLIGHT: f32 = 0.8;

/// What no crowd may hide is drawn this share of the way to the camera, and that much smaller. It looks the same, over every head.
const OVER_HEADS: f32 = 0.14;

/// The run as one frame has it.
#[derive(Clone, Copy)]
struct Moment<'a> {
    game: &'a Survivors,
    hero: Vec2,
    /// Seconds by which the frame is behind the last step. `None` while the rules stand still.
    lag: Option<f32>,
}

impl Moment<'_> {
    /// Whether a head or a shadow from there could reach into the view.
    fn sees(&self, position: Vec2) -> bool {
        self.game.stage.frame.beyond(position - self.hero) < 3.0
    }

    fn place(&self, position: Vec2, velocity: Vec2) -> Vec2 {
        position - velocity * self.lag.unwrap_or(0.0)
    }
}

pub struct SurvivorsView {
    theatre: Theatre<Event, Cue>,
    /// Where the camera last saw the hero.
    hero: Vec2,
    ground: ground::Ground,
    figure: hero::Figure,
    missiles: missiles::Missiles,
    spells: spells::Spells,
    ripples: Ripples,
    pub satchel: satchel::Satchel,
    foes: foes::Foes,
    spoils: spoils::Spoils,
    numbers: numbers::Numbers,
    soundtrack: soundtrack::Soundtrack,
    hud: hud::Hud,
}

impl SurvivorsView {
    pub fn open(
        game: &Survivors,
        cast: &Cast,
        file: &Path,
        stage: &mut Stage,
        assets: &Assets,
    ) -> Result<Self, BadInput> {
        let graph = &mut stage.scene.graph;
        Ok(Self {
            theatre: Theatre::open(graph, file, assets)?,
            hero: game.stage.start,
            ground: ground::Ground::new(graph, cast),
            figure: hero::Figure::new(game, cast, graph, assets)?,
            missiles: missiles::Missiles::new(game, cast, graph, assets)?,
            spells: spells::Spells::new(game, cast, graph, assets)?,
            ripples: Ripples::default(),
            satchel: satchel::Satchel::new(game, assets)?,
            foes: foes::Foes::new(game, cast, graph, assets)?,
            spoils: spoils::Spoils::new(graph, assets)?,
            numbers: numbers::Numbers::default(),
            soundtrack: soundtrack::Soundtrack::load(cast, assets)?,
            hud: hud::Hud::open(game, stage, assets)?,
        })
    }

    pub fn note_step(&mut self, game: &Survivors, events: &[Event]) {
        self.theatre.backlog.add(game.ticks, events);
    }

    /// The way from the hero to a pixel, rightward and up the screen, for a sword that should pass under it.
    pub fn towards(&self, pixel: Vec2, window: Vec2) -> Vec2 {
        from_screen(self.theatre.lens.under(pixel, window, FLIGHT).xz() - self.hero)
    }

    pub fn show(&mut self, game: &Survivors, stage: &mut Stage, frame: &Frame) -> GameResult {
        let is_moving = game.outcome == Outcome::Running && game.growth.offer.is_empty();
        let mut moment =
            Moment { game, hero: game.hero.position, lag: is_moving.then_some(STEP * (1.0 - frame.blend)) };
        moment.hero = moment.place(game.hero.position, game.hero.velocity);
        self.hero = moment.hero;
        self.theatre.lens.follow(raised(self.hero - game.stage.start, 0.0));
        self.theatre.show(stage, frame, |shot, interfaces| {
            self.ground.show(moment, shot)?;
            // Glowing marks cover each other in this order.
            self.spoils.show(moment, shot)?;
            self.missiles.show(moment, &mut self.ripples, shot)?;
            self.spells.show(moment, &mut self.ripples, shot)?;
            self.ripples.show(shot);
            self.numbers.show(moment, shot);
            omens::show(moment, self.foes.boss_colour, &mut self.ripples, shot);
            self.foes.show(moment, &mut self.ripples, shot)?;
            self.figure.show(moment, &mut self.ripples, shot)?;
            self.soundtrack.play(game, shot);
            self.hud.show(moment, &self.satchel, shot, interfaces);
            Ok(())
        })
    }
}

//! Shows a run of Last Survivors. It reads the rules' state and events, and changes neither.

mod enemies;
mod ground;
mod hero;
mod hud;
mod icons;
mod loot;
mod missiles;
mod numbers;
mod ripples;
mod sites;
mod soundtrack;
mod spells;
mod telegraphs;

pub use ground::merge_chunks;

use super::level_reader::Prefabs;
use crate::{
    arcade::{self, telegraphs::OVER_HEADS, Diorama},
    game_api::prelude::*,
};
use ripples::Ripples;
use rules::{
    ground::from_screen,
    survivors::{Event, Survivors},
};
use soundtrack::Cue;

type DrawContext<'a> = arcade::DrawContext<'a, Event, Cue>;

const CRYSTAL: Color = Color::opaque(0x58, 0xc7, 0xff);
const LAVA: Color = Color::opaque(0xff, 0x5a, 0x1f);
const BRONZE: Color = Color::opaque(0xf0, 0xa8, 0x48);
const SPARKS: Burst =
    Burst { mark: Mark::Star, count: 3, speed: 7.0, radius: 0.3, seconds: 0.3, lift: 0.0, strength: 1.0 };
/// Metres above the ground at which swords and orbs fly.
const FLIGHT: f32 = 0.8;
/// Beyond this many missiles and spell effects, the hero's own are dimmed.
const CLEAR_EFFECTS: f32 = 24.0;

/// The run's state for one frame, interpolated between two steps.
#[derive(Clone, Copy)]
struct FrameState<'a> {
    game: &'a Survivors,
    hero: Vec2,
    /// Seconds by which the frame is behind the last step. `None` while the rules stand still.
    lag: Option<f32>,
}

impl FrameState<'_> {
    /// Whether something at this position, or its head or shadow, could reach into the view.
    fn sees(&self, position: Vec2) -> bool {
        self.game.stage.frame.beyond(position - self.hero) < 3.0
    }

    fn place(&self, position: Vec2, velocity: Vec2) -> Vec2 {
        position - velocity * self.lag.unwrap_or(0.0)
    }
}

pub struct SurvivorsView {
    diorama: Diorama<Event, Cue>,
    /// Where the camera last saw the hero.
    hero: Vec2,
    ground: ground::Ground,
    figure: hero::HeroModel,
    missiles: missiles::Missiles,
    spells: spells::Spells,
    ripples: Ripples,
    pub icons: icons::Icons,
    foes: enemies::Enemies,
    loot: loot::LootView,
    sites: sites::Sites,
    numbers: numbers::Numbers,
    soundtrack: soundtrack::Soundtrack,
    hud: hud::Hud,
}

impl SurvivorsView {
    pub fn open(
        game: &Survivors,
        cast: &Prefabs,
        file: &Path,
        context: &mut ViewContext,
        assets: &Assets,
    ) -> Result<Self, BadInput> {
        let graph = &mut context.scene.graph;
        Ok(Self {
            diorama: Diorama::open(graph, file, assets)?,
            hero: game.stage.start,
            ground: ground::Ground::new(graph, cast),
            figure: hero::HeroModel::new(game, cast, graph, assets)?,
            missiles: missiles::Missiles::new(game, cast, graph, assets)?,
            spells: spells::Spells::new(game, cast, graph, assets)?,
            ripples: Ripples::default(),
            icons: icons::Icons::new(game, assets)?,
            foes: enemies::Enemies::new(game, cast, graph, assets)?,
            loot: loot::LootView::new(graph, assets)?,
            sites: sites::Sites::new(graph, assets)?,
            numbers: numbers::Numbers::default(),
            soundtrack: soundtrack::Soundtrack::load(cast, assets)?,
            hud: hud::Hud::open(game, context, assets)?,
        })
    }

    pub fn note_step(&mut self, game: &Survivors, events: &[Event]) {
        self.diorama.queue.add(game.ticks, events);
    }

    /// The direction (x right, y up the screen) in which the hero must throw to pass under a pixel.
    pub fn towards(&self, pixel: Vec2, window: Vec2) -> Vec2 {
        from_screen(self.diorama.camera.under(pixel, window, FLIGHT).xz() - self.hero)
    }

    pub fn show(&mut self, game: &Survivors, context: &mut ViewContext, frame: &FrameInfo) -> GameResult {
        let is_moving = game.outcome == Outcome::Running && game.growth.offer.is_empty();
        let mut moment = FrameState {
            game,
            hero: game.hero.position,
            lag: is_moving.then_some(STEP * (1.0 - frame.blend)),
        };
        moment.hero = moment.place(game.hero.position, game.hero.velocity);
        self.hero = moment.hero;
        self.diorama.camera.follow(raised(self.hero - game.stage.start, 0.0));
        self.diorama.show(context, frame, |draw, interfaces| {
            self.ground.show(moment, draw)?;
            // Glowing marks cover each other in this order.
            self.loot.show(moment, draw)?;
            draw.glow.opacity = draw
                .accessibility
                .dimming((game.swords().len() + game.spell_effects.len()) as f32 / CLEAR_EFFECTS);
            self.missiles.show(moment, &mut self.ripples, draw)?;
            self.spells.show(moment, &mut self.ripples, draw)?;
            self.ripples.show(draw);
            draw.glow.opacity = 1.0;
            self.sites.show(moment, &mut self.ripples, draw)?;
            self.numbers.show(moment, draw);
            telegraphs::show(moment, self.foes.boss_colour, &mut self.ripples, draw);
            self.foes.show(moment, &mut self.ripples, draw)?;
            self.figure.show(moment, &mut self.ripples, draw)?;
            self.soundtrack.play(game, draw);
            self.hud.show(moment, &self.icons, draw, interfaces);
            Ok(())
        })
    }
}

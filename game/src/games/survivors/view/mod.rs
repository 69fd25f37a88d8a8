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
    /// Where the camera looks.
    middle: Vec2,
    /// Seconds by which the frame is behind the last step. `None` while the rules stand still.
    lag: Option<f32>,
}

impl FrameState<'_> {
    /// Whether something at this position, or its head or shadow, could reach into the view.
    fn sees(&self, position: Vec2) -> bool {
        self.game.stage.frame.beyond(position - self.middle) < 3.0
    }

    fn hero(&self, player: usize) -> Vec2 {
        self.place(self.game.heroes[player].position, self.game.heroes[player].velocity)
    }

    fn place(&self, position: Vec2, velocity: Vec2) -> Vec2 {
        position - velocity * self.lag.unwrap_or(0.0)
    }
}

pub struct SurvivorsView {
    diorama: Diorama<Event, Cue>,
    /// Where the camera last saw each hero.
    spots: Vec<Vec2>,
    ground: ground::Ground,
    figures: Vec<hero::HeroModel>,
    missiles: Vec<missiles::Missiles>,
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
            spots: game.heroes.iter().map(|hero| hero.position).collect(),
            ground: ground::Ground::new(graph, cast),
            figures: (0..game.heroes.len())
                .map(|player| hero::HeroModel::new(game, player, cast, graph, assets))
                .collect::<Result<_, _>>()?,
            missiles: (0..game.heroes.len())
                .map(|player| missiles::Missiles::new(game, player, cast, graph, assets))
                .collect::<Result<_, _>>()?,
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

    /// The direction (x right, y up the screen) in which a hero must throw to pass under a pixel.
    pub fn towards(&self, player: usize, pixel: Vec2, window: Vec2) -> Vec2 {
        from_screen(self.diorama.camera.under(pixel, window, FLIGHT).xz() - self.spots[player])
    }

    pub fn show(&mut self, game: &Survivors, context: &mut ViewContext, frame: &FrameInfo) -> GameResult {
        let is_moving = game.outcome == Outcome::Running && game.growth.offer.is_empty();
        let mut moment =
            FrameState { game, middle: Vec2::zeros(), lag: is_moving.then_some(STEP * (1.0 - frame.blend)) };
        self.spots = (0..game.heroes.len()).map(|player| moment.hero(player)).collect();
        moment.middle = rules::together::middle(self.spots.iter().copied());
        self.diorama.camera.follow(raised(moment.middle - game.stage.start, 0.0));
        self.diorama.show(context, frame, |draw, interfaces| {
            self.ground.show(moment, draw)?;
            // Glowing marks cover each other in this order.
            self.loot.show(moment, draw)?;
            draw.glow.opacity = draw.accessibility.dimming(
                ((0..game.heroes.len()).map(|player| game.swords(player).len()).sum::<usize>()
                    + game.spell_effects.len()) as f32
                    / CLEAR_EFFECTS,
            );
            self.missiles.iter_mut().try_for_each(|own| own.show(moment, &mut self.ripples, draw))?;
            self.spells.show(moment, &mut self.ripples, draw)?;
            self.ripples.show(draw);
            draw.glow.opacity = 1.0;
            self.sites.show(moment, &mut self.ripples, draw)?;
            self.numbers.show(moment, draw);
            telegraphs::show(moment, self.foes.boss_colour, &mut self.ripples, draw);
            self.foes.show(moment, &mut self.ripples, draw)?;
            self.figures.iter_mut().try_for_each(|own| own.show(moment, &mut self.ripples, draw))?;
            self.soundtrack.play(game, draw);
            self.hud.show(moment, &self.icons, draw, interfaces);
            Ok(())
        })
    }
}

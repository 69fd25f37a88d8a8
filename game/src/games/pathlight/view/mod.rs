//! Shows a run of PathLight. It reads the rules' state and events, and changes neither.
//!
//! The runner stays near the origin and the corridor moves, so no run is too long to draw exactly.

mod corridor;
mod descent;
mod features;
mod hud;
mod runner;
mod soundtrack;
mod things;

pub use corridor::merge_pieces;
pub use things::BLOCKS;

use crate::{
    arcade::{self, Diorama, Music},
    fx::easing::approach,
    game_api::prelude::*,
};
use rules::pathlight::{Colour, Event, PathLight, Runners, Thing};
use soundtrack::Cue;

type DrawContext<'a> = arcade::DrawContext<'a, Event, Cue>;

const TORCH: Color = Color::opaque(0xff, 0xae, 0x42);
/// Metres above the floor at which a pointer is taken to aim: the runner's middle.
const POINTING_HEIGHT: f32 = 0.7;

pub fn colour_of(colour: Colour) -> Color {
    match colour {
        Colour::Red => Color::opaque(0xff, 0x24, 0x30),
        Colour::Yellow => Color::opaque(0xff, 0xe6, 0x2e),
        Colour::Blue => Color::opaque(0x2f, 0x7b, 0xff),
        Colour::Orange => Color::opaque(0xff, 0x80, 0x10),
        Colour::Green => Color::opaque(0x2f, 0xd6, 0x5a),
        Colour::Purple => Color::opaque(0xb4, 0x4d, 0xff),
        Colour::Omni => Color::opaque(0xf0, 0xf4, 0xff),
    }
}

/// The run's state for one frame, interpolated between two steps.
#[derive(Clone, Copy)]
struct FrameState {
    runners: Runners,
    /// The spot between them.
    runner: Vec2,
    scrolled: f64,
    /// How far the floor has moved since the last frame.
    drift: Vector3<f32>,
    reach: f32,
}

impl FrameState {
    fn place_of(&self, thing: &Thing, height: f32) -> Vector3<f32> {
        in_world(Vec2::new(thing.across_at(self.scrolled), thing.ahead(self.scrolled)), height)
    }

    /// How lit a thing is: 0 at or beyond the edge of the torchlight, rising to 1 a little inside it.
    fn light_on(&self, thing: &Thing) -> f32 {
        let nearest = self
            .runners
            .iter()
            .map(|&runner| thing.distance_from(runner, self.scrolled))
            .fold(f32::MAX, f32::min);
        ((self.reach - nearest) / 2.5).clamp(0.0, 1.0)
    }
}

fn guardians(game: &PathLight) -> impl Iterator<Item = &rules::pathlight::Guardian> {
    game.tuning.descent.iter().flat_map(|descent| &descent.depths).filter_map(|depth| depth.guardian.as_ref())
}

fn in_world(spot: Vec2, height: f32) -> Vector3<f32> {
    Vector3::new(spot.x, height, -spot.y)
}

pub struct PathLightView {
    diorama: Diorama<Event, Cue>,
    corridor: corridor::Corridor,
    things: things::Things,
    runners: Vec<runner::RunnerView>,
    music: Music,
    hud: hud::Hud,
    features: features::Features,
    pub descent: descent::DescentView,
    /// The runners' positions and the distance scrolled at the last two steps, oldest first.
    steps: [(Runners, f64); 2],
    shown: FrameState,
    pointer_targets: [Option<Vec2>; 2],
}

impl PathLightView {
    pub fn open(
        game: &PathLight,
        file: &Path,
        advice: Vec<String>,
        context: &mut ViewContext,
        assets: &Assets,
    ) -> Result<Self, BadInput> {
        let graph = &mut context.scene.graph;
        Ok(Self {
            diorama: Diorama::open(graph, file, assets)?,
            corridor: corridor::Corridor::find(graph, file)?,
            things: things::Things::new(graph, assets)?,
            runners: runner::RunnerView::all(game.runners.len(), graph, file)?,
            music: Music::named("pathlight", guardians(game).map(|guardian| &guardian.name), assets)?,
            features: features::Features::new(graph, assets)?,
            descent: descent::DescentView::new(game, graph, assets)?,
            hud: hud::Hud::open(advice, context, assets)?,
            steps: [(game.runners, game.scrolled); 2],
            shown: FrameState {
                runners: game.runners,
                runner: game.runners.middle(),
                scrolled: game.scrolled,
                drift: Vector3::zeros(),
                reach: game.torch_reach(),
            },
            pointer_targets: [None; 2],
        })
    }

    pub fn note_step(&mut self, game: &PathLight, events: &[Event]) {
        self.diorama.queue.add(game.ticks, events);
        self.steps = [self.steps[1], (game.runners, game.scrolled)];
    }

    /// Marks and returns the spot nearest to a pixel that the runner can reach.
    pub fn point_at(
        &mut self,
        player: usize,
        pixel: Option<Vec2>,
        window: Vec2,
        game: &PathLight,
    ) -> Option<Vec2> {
        let point = pixel.map(|pixel| self.diorama.camera.under(pixel, window, POINTING_HEIGHT));
        self.pointer_targets[player] = point.map(|point| game.within_reach(Vec2::new(point.x, -point.z)));
        self.pointer_targets[player]
    }

    pub fn show(&mut self, game: &PathLight, context: &mut ViewContext, frame: &FrameInfo) -> GameResult {
        let [before, after] = self.steps;
        let scrolled = before.1 + (after.1 - before.1) * f64::from(frame.blend);
        let drift = Vector3::z() * (scrolled - self.shown.scrolled) as f32;
        let reach = approach(&mut self.shown.reach, game.torch_reach(), 6.0, frame.dt);
        let mut runners = before.0;
        runners.iter_mut().zip(after.0.iter()).for_each(|(spot, next)| *spot = spot.lerp(next, frame.blend));
        self.shown = FrameState { runners, runner: runners.middle(), scrolled, drift, reach };
        let now = &self.shown;
        self.diorama.show(context, frame, |draw, interfaces| {
            draw.sparks.shift(drift);
            let entered = self.corridor.show(game, now, draw.graph)?;
            self.things.show(game, now, draw)?;
            self.features.show(game, now, draw)?;
            self.descent.show_guardian(game, now, draw)?;
            runner::show_link(game, now, draw);
            for (player, runner) in self.runners.iter_mut().enumerate() {
                runner.show(
                    game,
                    now,
                    after.0[player].x - before.0[player].x,
                    self.pointer_targets[player],
                    draw,
                )?;
            }
            soundtrack::play(&self.music, game, draw);
            let root = self.hud.show(game, now, entered, draw, interfaces);
            self.descent.show_panel(game, root, draw.frame.prompts.strings);
            Ok(())
        })
    }
}

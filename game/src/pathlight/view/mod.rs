//! Shows a run of PathLight. It reads the rules' state and events, and changes neither.
//!
//! The runner stays near the origin and the corridor moves, so no run is too long to draw exactly.

mod corridor;
mod hud;
mod runner;
mod soundtrack;
mod things;

pub use corridor::merge_pieces;
pub use things::BLOCKS;

use crate::{
    arcade::{self, Theatre},
    effects::easing::approach,
    files::assets::Assets,
    games::{Frame, Stage},
    BadInput,
};
use fyrox::{
    core::{algebra::Vector3, color::Color},
    plugin::error::GameResult,
};
use rules::{
    ground::Vec2,
    pathlight::{Colour, Event, PathLight, Thing},
};
use soundtrack::Cue;
use std::path::Path;

type Shot<'a> = arcade::Shot<'a, Event, Cue>;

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

/// The run between two steps.
#[derive(Clone, Copy)]
struct Moment {
    runner: Vec2,
    scrolled: f64,
    /// How far the floor has moved since the last frame.
    drift: Vector3<f32>,
    reach: f32,
}

impl Moment {
    fn place_of(&self, thing: &Thing, height: f32) -> Vector3<f32> {
        in_world(Vec2::new(thing.across, thing.ahead(self.scrolled)), height)
    }

    /// From 0 at the edge of the torchlight and beyond, to 1 a little inside it.
    fn light_on(&self, thing: &Thing) -> f32 {
        ((self.reach - thing.distance_from(self.runner, self.scrolled)) / 2.5).clamp(0.0, 1.0)
    }
}

fn in_world(spot: Vec2, height: f32) -> Vector3<f32> {
    Vector3::new(spot.x, height, -spot.y)
}

pub struct PathLightView {
    theatre: Theatre<Event, Cue>,
    corridor: corridor::Corridor,
    things: things::Things,
    runner: runner::RunnerView,
    soundtrack: soundtrack::Soundtrack,
    hud: hud::Hud,
    /// The runner and the scrolling at the step before last, and at the last.
    steps: [(Vec2, f64); 2],
    shown: Moment,
    beacon: Option<Vec2>,
}

impl PathLightView {
    pub fn open(
        game: &PathLight,
        file: &Path,
        advice: Vec<String>,
        stage: &mut Stage,
        assets: &Assets,
    ) -> Result<Self, BadInput> {
        let graph = &mut stage.scene.graph;
        Ok(Self {
            theatre: Theatre::open(graph, file, assets)?,
            corridor: corridor::Corridor::find(graph, file)?,
            things: things::Things::new(graph, assets)?,
            runner: runner::RunnerView::find(graph, file)?,
            soundtrack: soundtrack::Soundtrack::load(assets)?,
            hud: hud::Hud::open(advice, stage, assets)?,
            steps: [(game.runner, game.scrolled); 2],
            shown: Moment {
                runner: game.runner,
                scrolled: game.scrolled,
                drift: Vector3::zeros(),
                reach: game.torch_reach(),
            },
            beacon: None,
        })
    }

    pub fn note_step(&mut self, game: &PathLight, events: &[Event]) {
        self.theatre.backlog.add(game.ticks, events);
        self.steps = [self.steps[1], (game.runner, game.scrolled)];
    }

    /// Marks the nearest place to a pixel that the runner can get to, and returns it.
    pub fn point_at(&mut self, pixel: Option<Vec2>, window: Vec2, game: &PathLight) -> Option<Vec2> {
        let point = pixel.map(|pixel| self.theatre.lens.under(pixel, window, POINTING_HEIGHT));
        self.beacon = point.map(|point| game.within_reach(Vec2::new(point.x, -point.z)));
        self.beacon
    }

    pub fn show(&mut self, game: &PathLight, stage: &mut Stage, frame: &Frame) -> GameResult {
        let [before, after] = self.steps;
        let scrolled = before.1 + (after.1 - before.1) * f64::from(frame.blend);
        let drift = Vector3::z() * (scrolled - self.shown.scrolled) as f32;
        let reach = approach(&mut self.shown.reach, game.torch_reach(), 6.0, frame.dt);
        self.shown = Moment { runner: before.0.lerp(&after.0, frame.blend), scrolled, drift, reach };
        let (now, sideways) = (&self.shown, after.0.x - before.0.x);
        self.theatre.show(stage, frame, |shot, interfaces| {
            shot.sparks.shift(drift);
            let entered = self.corridor.show(game, now, shot.graph)?;
            self.things.show(game, now, shot)?;
            self.runner.show(game, now, sideways, self.beacon, shot)?;
            self.soundtrack.play(game, shot);
            self.hud.show(game, now, entered, shot, interfaces);
            Ok(())
        })
    }
}

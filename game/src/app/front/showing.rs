//! Draws one frame of the front end: the run's view, the menus over it, and the cameras.

use super::{FrontEnd, REPLAY_SPEED};
use crate::{
    app::{EngineParts, GAMES},
    game_api::{FrameInfo, Tutorial, ViewContext, Viewpoint},
    input::Device,
    profile::Saves,
    session::ActiveRun,
    ui::{Prompts, Widget},
};
use fyrox::{
    core::algebra::Vector2,
    plugin::error::GameResult,
    scene::{
        camera::{Camera, Exposure},
        graph::{Graph, GraphUpdateSwitches},
    },
};
use rules::STEP;

/// A game shows tips until the player has finished this many runs of it.
const RUNS_TO_LEARN: u32 = 3;
/// Layout passes for a page that has just opened. A page places things by its previous layout, so it needs
/// one pass for its own size, one for the sizes that depend on it, and one for positions.
const OPENING_PASSES: u32 = 3;

impl FrontEnd {
    pub(in crate::app) fn show(
        &mut self,
        mut run: Option<&mut ActiveRun>,
        saves: &mut Saves,
        engine: &mut EngineParts,
        dt: f32,
        viewpoint: Option<&Viewpoint>,
    ) -> GameResult {
        self.follow_settings(saves);
        self.count_players(run.as_deref());
        self.accessibility.advance(dt);
        self.pending_photos.clear();
        let page = self.menus.page();
        let mut steering = false;
        let (mut dt_seen, mut blend, mut is_demo) = (dt, 1.0, false);
        if let Some(run) = &run {
            (steering, is_demo) = (self.is_steering(&run.session), run.is_demo);
            let speed = if is_demo { 1.0 } else { saves.settings.game_speed.factor() };
            let is_lively = is_demo || !self.menus.freezes_view();
            let winding = if self.is_fast_forwarding(run) { REPLAY_SPEED } else { 1 };
            dt_seen = if is_lively { dt * speed * winding as f32 } else { 0.0 };
            if (page.is_none() || is_demo)
                && self.shown.resume_delay == 0
                && !run.session.is_over()
                && !self.is_touring
            {
                blend = (self.shown.pace + speed * *engine.lag / STEP).clamp(0.0, 1.0);
            }
        }
        let is_live = run.as_ref().is_some_and(|run| run.session.is_live());
        let is_newcomer = run.as_ref().is_some_and(|run| {
            run.session.is_live() && saves.profile.record(run.setup.game.id()).runs < RUNS_TO_LEARN
        });
        let Self { input, mixer, accessibility, strings, .. } = self;
        let frame = FrameInfo {
            dt: dt_seen,
            blend,
            size: self.size,
            pending_look: (steering && input.controls.device != Device::Mat && input.seats.playing == 1)
                .then(|| input.controls.pending_look(blend)),
            shows_hud: page.is_none(),
            is_demo,
            is_live,
            is_newcomer,
            print: self.print.as_ref(),
            best: run.as_ref().and_then(|run| run.best_before()),
            ticks_left: run.as_ref().and_then(|run| run.ticks_left()),
            profile: &saves.profile,
            games: GAMES,
            prompts: Prompts::new(input, strings),
            viewpoint,
        };
        let scene = &mut engine.scenes[self.scene];
        let context = &mut ViewContext {
            scene,
            interfaces: engine.interfaces,
            hud: self.hud,
            mixer,
            accessibility,
            strings,
        };
        match (run.as_deref_mut(), &mut self.shown.title) {
            (Some(run), _) => run.session.run.show(context, &frame)?,
            (None, Some(title)) => title.show(context, &frame)?,
            (None, None) => {}
        }
        if is_demo {
            self.mixer.drop_queued();
        }
        match saves.settings.captions && page.is_none() {
            true => self.captions.listen(&self.mixer, &self.strings, dt),
            false => self.captions.clear(),
        }
        self.captions.show(
            self.menus.overlay(engine.interfaces),
            &engine.scenes[self.scene].graph,
            &self.strings,
        );
        if let Some((strength, seconds)) = self.accessibility.take_rumble().filter(|_| {
            (self.input.controls.device == Device::Gamepad || self.input.seats.playing > 1) && !is_demo
        }) {
            self.feed.rumble(strength, seconds);
        }
        // In a game with an in-run tutorial, Interact does nothing but skip the tutorial.
        let playing = run
            .as_ref()
            .filter(|_| steering)
            .map(|run| (run.info().id, run.info().tutorial == Tutorial::InRun && !run.status().is_teaching));
        self.touch_pad.show_for(
            engine.interfaces,
            Prompts::new(&self.input, &self.strings),
            playing,
            self.size,
        );
        self.upscaler.show(self.scene, self.size, &saves.settings, engine);
        self.show_menus(run.as_deref(), saves, engine, dt);

        if page.is_none() {
            self.transcript.read(Widget::root_of(&engine.interfaces[self.hud]));
        }

        let graph = &mut engine.scenes[self.scene].graph;
        self.mixer.update(graph, dt);
        let brightness = saves.settings.brightness.factor();
        update_cameras(
            graph,
            self.size,
            brightness / self.shown.brightness.replace(brightness).unwrap_or(1.0),
        );
        Ok(())
    }

    pub(super) fn show_menus(
        &mut self,
        run: Option<&ActiveRun>,
        saves: &mut Saves,
        engine: &mut EngineParts,
        dt: f32,
    ) {
        let passes = if self.menus.has_turned_page() { OPENING_PASSES } else { 1 };
        for pass in 0..passes {
            self.in_turn(run, |front| {
                let (menus, mut context) = front.menu_context(run, saves);
                menus.show(engine.interfaces, &mut context, if pass == 0 { dt } else { 0.0 });
            });
            self.presenter.present(engine.interfaces, self.size, saves.settings.text_size.factor());
        }
    }
}

/// Views move nodes between the engine's steps, so transforms and cameras need an update of their
/// own before drawing. Physics stays still.
fn update_cameras(graph: &mut Graph, size: Vector2<f32>, brightening: f32) {
    let mut updated = Vec::new();
    for (handle, node) in graph.pair_iter_mut() {
        // The engine silences any sound that an update leaves out, and restarts it in the next update.
        if node.is_camera() || node.is_sound() {
            updated.push(handle);
        }
        let Some(camera) = node.cast_mut::<Camera>() else { continue };
        if let (Exposure::Manual(exposure), None) = (camera.exposure(), camera.render_target()) {
            camera.set_exposure(Exposure::Manual(exposure * brightening));
        }
    }
    let node_overrides = Some(updated.into_iter().collect());
    graph.update(
        size,
        0.0,
        GraphUpdateSwitches { physics: false, physics2d: false, node_overrides, ..Default::default() },
    );
}

//! One frame of the front end: the run's view, the menus over it, and the cameras.

use super::{FrontEnd, WINDING_SPEED};
use crate::{
    app::{play::Play, shell::Host},
    games::{Frame, Stage, Viewpoint},
    input::{Device, Prompts},
    menu::Page,
    profile::Saves,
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

/// Of a game, in which it explains itself.
const RUNS_TO_LEARN: u32 = 3;
/// A page places things by the sizes of its last layout. So as it opens, it is laid out for its own size, for
/// the sizes that follow from that, and for the places that follow from those.
const OPENING_PASSES: u32 = 3;

impl FrontEnd {
    pub(in crate::app) fn show(
        &mut self,
        play: Option<&mut Play>,
        saves: &mut Saves,
        host: &mut Host,
        dt: f32,
        viewpoint: Option<&Viewpoint>,
    ) -> GameResult {
        self.follow_saves(saves);
        self.comfort.advance(dt);
        self.exposures.clear();
        let page = self.menus.page();
        let mut steering = false;
        let (mut dt_seen, mut blend, mut is_demo) = (dt, 1.0, false);
        if let Some(play) = &play {
            (steering, is_demo) = (self.is_steering(&play.session), play.is_demo);
            let speed = if is_demo { 1.0 } else { saves.settings.game_speed.factor() };
            let is_lively = is_demo
                || matches!(page, None | Some(Page::Results | Page::Tally | Page::Fallen | Page::LevelUp));
            let winding = if self.is_winding_on() { WINDING_SPEED } else { 1 };
            dt_seen = if is_lively { dt * speed * winding as f32 } else { 0.0 };
            if (page.is_none() || is_demo)
                && self.breather == 0
                && !play.session.is_over()
                && !self.is_touring
            {
                blend = (self.pace + speed * *host.lag / STEP).clamp(0.0, 1.0);
            }
        }
        let is_live = play.as_ref().is_some_and(|play| play.session.is_live());
        let is_newcomer = play.as_ref().is_some_and(|play| {
            play.session.is_live() && saves.profile.record(play.setup.game.id()).runs < RUNS_TO_LEARN
        });
        let Self { input, mixer, comfort, strings, .. } = self;
        let frame = Frame {
            dt: dt_seen,
            blend,
            size: self.size,
            pending_look: (steering && input.controls.device != Device::Mat)
                .then(|| input.controls.pending_look(blend)),
            shows_hud: page.is_none(),
            is_demo,
            is_live,
            is_newcomer,
            best: self.keeper.best_before,
            profile: &saves.profile,
            has_discovered: std::mem::take(&mut self.has_discovered),
            prompts: Prompts { input, strings },
            viewpoint,
        };
        let scene = &mut host.scenes[self.scene];
        let stage = &mut Stage { scene, interfaces: host.interfaces, hud: self.hud, mixer, comfort, strings };
        match (play, &mut self.title) {
            (Some(play), _) => play.session.run.show(stage, &frame)?,
            (None, Some(title)) => title.show(stage, &frame)?,
            (None, None) => {}
        }
        if is_demo {
            self.mixer.hush();
        }
        if let Some((strength, seconds)) =
            self.comfort.take_rumble().filter(|_| self.input.controls.device == Device::Gamepad && !is_demo)
        {
            self.feed.rumble(strength, seconds);
        }
        // In a game with a tutorial, Interact only skips it.
        let playing = self.game.filter(|_| steering).map(|game| {
            (game.id(), game.cabinet().is_some_and(|cabinet| cabinet.has_tutorial && !self.is_teaching))
        });
        self.touch_pad.show_for(
            host.interfaces,
            Prompts { input: &self.input, strings: &self.strings },
            playing,
            self.size,
        );
        self.upscaler.show(self.scene, self.size, &saves.settings, host);
        self.show_menus(saves, host, dt);

        let graph = &mut host.scenes[self.scene].graph;
        self.mixer.update(graph, dt);
        let brightness = saves.settings.brightness.factor();
        update_cameras(graph, self.size, brightness / std::mem::replace(&mut self.brightness, brightness));
        Ok(())
    }

    pub(super) fn show_menus(&mut self, saves: &mut Saves, host: &mut Host, dt: f32) {
        let passes = if self.menus.has_turned_page() { OPENING_PASSES } else { 1 };
        for pass in 0..passes {
            let (menus, mut desk) = self.desk(saves);
            menus.show(host.interfaces, &mut desk, if pass == 0 { dt } else { 0.0 });
            self.presenter.present(host.interfaces, self.size, saves.settings.text_size.factor());
        }
    }
}

/// Views move nodes between the engine's steps, so transforms and cameras need an update of their
/// own before drawing. Physics stays still.
fn update_cameras(graph: &mut Graph, size: Vector2<f32>, brightening: f32) {
    let mut updated = Vec::new();
    for (handle, node) in graph.pair_iter_mut() {
        // The engine silences any sound that an update leaves out, and starts it anew in the next.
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

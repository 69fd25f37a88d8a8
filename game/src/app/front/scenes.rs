//! Changing the scene on screen.

use super::{FrontEnd, News, Shown};
use crate::{
    app::{EngineParts, WITH_MENUS},
    game_api::{GameInfo, ViewContext},
    menu::GameContent,
    session::ActiveRun,
    storage::{assets::Assets, preset::Preset},
    BadInput,
};
use fyrox::{core::pool::Handle, scene::Scene};
use fyrox_ui::UserInterface;

/// The HUD and brightness of a run that is on hold while the player is in another game.
pub struct ParkedView {
    hud: UserInterface,
    brightness: Option<f32>,
}

impl FrontEnd {
    pub(in crate::app) fn show_backdrop(&mut self, scene: Scene, engine: &mut EngineParts) {
        let scene = engine.scenes.add(scene);
        self.move_to(scene, None, engine);
        self.shown.is_backdrop = true;
    }

    /// Shows a game's title scene as the backdrop, and lets the game animate it.
    pub(in crate::app) fn show_title(
        &mut self,
        scene: Scene,
        info: &'static GameInfo,
        assets: &Assets,
        engine: &mut EngineParts,
    ) -> Result<(), BadInput> {
        self.show_backdrop(scene, engine);
        self.shown.game = Some(info);
        for game in WITH_MENUS.iter().filter(|game| game.info().id == info.id) {
            self.shown.title = game.open_title(&mut self.view_context(engine), assets)?;
        }
        Ok(())
    }

    pub(in crate::app) fn show_run(
        &mut self,
        run: &mut ActiveRun,
        assets: &Assets,
        engine: &mut EngineParts,
    ) -> Result<(), BadInput> {
        self.move_to(run.session.scene, Some(run.info()), engine);
        self.read_content(run.info(), &run.setup.scene.lock(), run.preset(), assets)?;
        run.session.run.open_view(&mut self.view_context(engine), assets)
    }

    pub(in crate::app) fn read_content(
        &mut self,
        game: &GameInfo,
        scene: &Scene,
        preset: &Preset,
        assets: &Assets,
    ) -> Result<(), BadInput> {
        self.menus.read_content(game.id, &GameContent { scene, preset, strings: &self.strings, assets })
    }

    pub(in crate::app) fn park(&mut self, engine: &mut EngineParts) -> ParkedView {
        self.mixer.withdraw(&mut engine.scenes[self.scene].graph);
        let hud = std::mem::replace(&mut engine.interfaces[self.hud], UserInterface::new(self.size));
        let parked = ParkedView { hud, brightness: self.shown.brightness };
        self.show_backdrop(Scene::new(), engine);
        self.menus.announce_visit(&mut self.mixer);
        parked
    }

    pub(in crate::app) fn unpark(&mut self, run: &ActiveRun, parked: ParkedView, engine: &mut EngineParts) {
        self.move_to(run.session.scene, Some(run.info()), engine);
        ParkedView { hud: engine.interfaces[self.hud], brightness: self.shown.brightness } = parked;
    }

    fn view_context<'a>(&'a mut self, engine: &'a mut EngineParts) -> ViewContext<'a> {
        let Self { mixer, accessibility, strings, .. } = self;
        ViewContext {
            scene: &mut engine.scenes[self.scene],
            interfaces: engine.interfaces,
            hud: self.hud,
            mixer,
            accessibility,
            strings,
        }
    }

    fn move_to(&mut self, scene: Handle<Scene>, game: Option<&'static GameInfo>, engine: &mut EngineParts) {
        if self.shown.is_backdrop {
            engine.scenes.remove(self.scene);
        }
        engine.interfaces[self.hud] = UserInterface::new(self.size);
        self.presenter.forget(self.hud);
        self.mixer.move_to(&mut engine.scenes[scene].graph);
        (self.scene, self.applied) = (scene, None);
        (self.shown, self.news) = (Shown { game, ..Shown::default() }, News::default());
    }
}

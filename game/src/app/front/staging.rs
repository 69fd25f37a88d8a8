//! Changing the scene on screen, and readying the menus for the game that it belongs to.

use super::FrontEnd;
use crate::{
    app::{play::Play, scorekeeper::Scorekeeper, shell::Host, Setup},
    files::assets::Assets,
    games::{Game, Stage, Ware},
    profile::Saves,
    BadInput,
};
use fyrox::{core::pool::Handle, gui::UserInterface, scene::Scene};

impl FrontEnd {
    pub(in crate::app) fn show_backdrop(&mut self, scene: Scene, host: &mut Host) {
        let scene = host.scenes.add(scene);
        self.move_to(scene, None, host);
        self.owns_scene = true;
    }

    pub(in crate::app) fn show_title(
        &mut self,
        scene: Scene,
        game: &'static dyn Game,
        assets: &Assets,
        host: &mut Host,
    ) -> Result<(), BadInput> {
        self.show_backdrop(scene, host);
        self.game = Some(game);
        let Self { mixer, comfort, strings, hud, .. } = self;
        let scene = &mut host.scenes[self.scene];
        self.title = game.open_title(
            &mut Stage { scene, interfaces: host.interfaces, hud: *hud, mixer, comfort, strings },
            assets,
        )?;
        Ok(())
    }

    /// Readies a game's menu. A preset from the command line sells nothing, since its prices would be its own.
    pub(in crate::app) fn stock(
        &mut self,
        setup @ Setup { game, preset, .. }: &Setup,
        is_ranked: bool,
        assets: &Assets,
    ) -> Result<(), BadInput> {
        let wares =
            game.price_list(preset).into_iter().zip(game.shop_cards(preset, &self.strings, assets)?);
        self.wares =
            wares.filter(|_| is_ranked).map(|((name, prices), card)| Ware { name, prices, card }).collect();
        self.has_own_preset = !is_ranked;
        self.write_books(setup, assets)
    }

    /// An arcade game leaves the lexicon as it is, for the house that may be waiting.
    fn write_books(&mut self, setup: &Setup, assets: &Assets) -> Result<(), BadInput> {
        self.almanac = setup.game.almanac(&setup.preset, &self.strings, assets)?;
        if setup.game.estate().is_some() {
            self.lexicon = setup.game.lexicon(&setup.scene, &setup.preset, &self.strings, assets)?;
        }
        Ok(())
    }

    pub(in crate::app) fn show_run(
        &mut self,
        play: &mut Play,
        saves: &Saves,
        assets: &Assets,
        host: &mut Host,
    ) -> Result<(), BadInput> {
        self.move_to(play.session.scene, Some(play.setup.game), host);
        self.keeper = Scorekeeper::new(play, saves);
        self.is_replaying = play.setup.replay.is_some();
        self.write_books(&play.setup, assets)?;
        let Self { mixer, comfort, strings, hud, .. } = self;
        let scene = &mut host.scenes[play.session.scene];
        play.session.run.open_view(
            &mut Stage { scene, interfaces: host.interfaces, hud: *hud, mixer, comfort, strings },
            assets,
        )
    }

    pub(super) fn move_to(&mut self, scene: Handle<Scene>, game: Option<&'static dyn Game>, host: &mut Host) {
        // A run's scene is removed by whoever ends the run.
        if std::mem::take(&mut self.owns_scene) {
            host.scenes.remove(self.scene);
        }
        host.interfaces[self.hud] = UserInterface::new(self.size);
        self.presenter.forget(self.hud);
        self.mixer.move_to(&mut host.scenes[scene].graph);
        (self.title, self.floor_plan, self.run, self.has_lost_a_picture) = Default::default();
        (self.scene, self.game, self.applied, self.summary) = (scene, game, None, None);
        (self.brightness, self.pace, self.steps_since_ending) = (1.0, 0.0, 0);
        (self.offer, self.breather, self.is_teaching, self.keeper, self.is_replaying) = Default::default();
    }
}

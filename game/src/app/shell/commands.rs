//! What the menus' commands do.

use super::{Host, Shell};
use crate::{
    app::{loading::Loading, Launch, Setup},
    daily::{self, Challenge},
    games::{Game, GAMES},
    menu::Command,
    BadInput, Failure,
};
use fyrox::scene::Scene;
use std::path::PathBuf;

impl Shell {
    pub(super) fn obey(&mut self, command: Command, host: &mut Host) -> Result<(), Failure> {
        match command {
            Command::Play(index) => self.open_game(GAMES[index]),
            Command::Tutorial if self.shelf.is_none() => self.load_tutorial(),
            Command::Start | Command::Tutorial | Command::Daily => {
                let Some(setup) = self.chosen_setup(command) else { return Ok(()) };
                self.saves.profile.save();
                self.end_play(host)?;
                self.start(setup, host)?;
            }
            Command::Watch(roll) => self.begin_screening(roll),
            Command::Leave if self.is_screening => self.end_screening(None, host)?,
            Command::Continue => self.offer_suspended_runs(host),
            Command::ContinueChosen => self
                .front
                .as_mut()
                .and_then(|front| front.chosen_run.take())
                .into_iter()
                .for_each(|file| self.begin_resuming(file, host)),
            Command::Suspend => self.suspend(host)?,
            Command::PlayPack => {
                let launch = Launch { scene: self.pack(), seed: self.launch.seed, ..Launch::default() };
                self.begin_loading(Loading::level(launch, &self.assets));
            }
            Command::Leave if self.pack().is_some() => self.leave_pack(None, host)?,
            Command::Preview => self.start_demo(host)?,
            Command::Retry => {
                self.launch.skip = 0.0;
                let is_teaching = self.session().is_some_and(|session| session.run.is_teaching());
                if let Some(mut setup) = self.end_play(host)?.map(|setup| self.renewed(setup)) {
                    setup.terms.tutorial &=
                        is_teaching || setup.replay.is_some() || setup.game.estate().is_some();
                    self.start(setup, host)?;
                }
            }
            Command::Leave => self.leave(host)?,
            Command::Back
            | Command::Quit
            | Command::Open(_)
            | Command::Choose(_)
            | Command::SkipLessons
            | Command::Revive => {}
        }
        Ok(())
    }

    /// What the open game's menu starts for this command.
    fn chosen_setup(&self, command: Command) -> Option<Setup> {
        let (profile, is_tutorial) = (&self.saves.profile, command == Command::Tutorial);
        let challenge = |game| (command == Command::Daily).then(|| Challenge::of(game, daily::today()));
        let (setup, challenge) = match (&self.shelf, &self.manor) {
            (Some(shelf), _) => {
                let challenge = challenge(shelf.first().game);
                let selection = challenge.map_or(shelf.cabinet.selection(profile), |daily| daily.selection);
                (shelf.setup(selection, is_tutorial).with_favourite(profile), challenge)
            }
            (None, Some(manor)) => (self.haunting()?, challenge(manor.game)),
            (None, None) => return None,
        };
        Some(challenge.into_iter().fold(setup, Setup::for_challenge))
    }

    pub(super) fn open_game(&mut self, game: &'static dyn Game) {
        let launch = self.launch.for_game(game.id());
        self.begin_loading(match (game.cabinet(), game.estate()) {
            (Some(cabinet), _) => Loading::shelf(cabinet, launch, &self.assets),
            (None, Some(_)) => Loading::manor(game, launch, &self.assets),
            (None, None) => Loading::level(launch, &self.assets),
        });
        self.front.iter_mut().for_each(|front| front.awaited = Some(game.id()));
    }

    pub(super) fn leave(&mut self, host: &mut Host) -> Result<(), Failure> {
        let was_playing = self.session().is_some();
        let left = self.end_play(host)?.map(|setup| setup.game).filter(|_| was_playing);
        self.launch.skip = 0.0;
        self.saves.profile.save();
        let open = self.shelf.as_ref().map(|shelf| shelf.first()).or(self.manor.as_ref());
        let game = left.or(open.map(|setup| setup.game));
        self.front.iter_mut().zip(game).for_each(|(front, game)| front.came_from = game.id());
        match left {
            Some(game) if game.cabinet().is_none() => self.open_manor_menu(host)?,
            Some(_) if self.shelf.is_some() => self.open_game_menu(host)?,
            Some(game) => {
                self.front.iter_mut().for_each(|front| front.show_backdrop(Scene::new(), host));
                self.open_game(game);
            }
            None => {
                (self.shelf, self.shelf_assets) = Default::default();
                if !self.end_visit(host) {
                    (self.manor, self.manor_assets) = Default::default();
                    self.go_home(host);
                }
                self.assets.manager.state().destroy_unused_resources();
            }
        }
        Ok(())
    }

    pub(super) fn pack(&self) -> Option<PathBuf> {
        self.front.as_ref()?.pack.clone()
    }

    pub(super) fn leave_pack(&mut self, refusal: Option<BadInput>, host: &mut Host) -> Result<(), Failure> {
        self.end_play(host)?;
        self.front.iter_mut().for_each(|front| front.came_from = "Levels");
        self.go_home(host);
        self.assets.forget_unused();
        if let Some(front) = &mut self.front {
            front.return_to_levels(refusal, &mut self.saves);
        }
        Ok(())
    }
}

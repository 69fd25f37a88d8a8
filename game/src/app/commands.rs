//! Carries out the commands that the menus return.

use super::{
    loading::Loading,
    states::{Origin, Purpose, State},
    App, EngineParts, GAMES,
};
use crate::storage::pack;
use crate::{
    game_api::{
        daily::{self, Challenge},
        MenuScene, Tutorial,
    },
    input::Seats,
    menu::{Command, Page},
    profile::replay_of,
    session::{Launch, LoadedGame},
    storage, BadInput, Failure,
};
use fyrox::scene::Scene;
use rules::{Actions, Button};
use std::path::Path;

impl App {
    /// Returns the actions for this step, if the command is a move in the run.
    pub(super) fn run_command(
        &mut self,
        command: Command,
        engine: &mut EngineParts,
    ) -> Result<Option<Actions>, Failure> {
        match command {
            Command::Choose(card) => return Ok(Some(self.go_on(Actions::default().choosing(card)))),
            Command::Adjust(number) => return Ok(Some(Actions::default().choosing(number))),
            Command::Revive => return Ok(Some(self.go_on(Actions::default().choosing(0)))),
            Command::SkipLessons => {
                return Ok(Some(self.go_on(Actions::default().holding(Button::Interact, true))))
            }
            Command::Play(index) => self.load_game_menu(GAMES[index], engine),
            Command::Start | Command::StartInSlot { .. } | Command::Tutorial | Command::Daily => {
                self.start_from_game_menu(command, engine)?
            }
            Command::Preview => self.show_game_backdrop(engine)?,
            Command::Watch(run_id) => {
                let replay = Some(replay_of(run_id, &self.saves.top_ten.folder()));
                self.load_run(Launch { replay, ..Launch::default() }, Purpose::Run(Origin::TopTen), engine);
            }
            Command::PlayPack(pack, difficulty) => {
                let launch = Launch {
                    scene: Some(pack.clone()),
                    difficulty: Some(difficulty),
                    seed: self.launch.seed,
                    ..Launch::default()
                };
                self.load_run(launch, Purpose::Run(Origin::Pack(pack)), engine);
            }
            Command::PlayParty => self.play_party_round(engine),
            Command::Continue => self.offer_suspended_runs(engine),
            Command::Resume(file) => self.load_suspended(file, engine),
            Command::Suspend => self.suspend(engine)?,
            Command::StandIns => {
                self.states
                    .last_mut()
                    .and_then(State::run_mut)
                    .into_iter()
                    .for_each(|run| run.call_stand_ins(&self.saves));
                self.turn_to(None);
                self.front.iter_mut().for_each(|front| front.go_on(false));
            }
            Command::Retry => self.retry(engine)?,
            Command::Leave => self.leave(engine)?,
            Command::Back | Command::Refocus | Command::Quit | Command::Open(_) => {}
        }
        Ok(None)
    }

    /// Installs a pack that was dropped on the window. A run goes on undisturbed.
    pub fn install(&mut self, file: &Path) {
        let Some(front) = &mut self.front else { return };
        match pack::install(file, &self.saves.profile.folder()) {
            Ok(installed) => {
                front.menus.notify(
                    front.strings.fill("levels.installed", format!("{:.60}", storage::name_of(&installed))),
                );
                self.launch.has_installed =
                    matches!(self.states[..], [State::MainMenu(_)] | [_, State::Loading(..)]);
            }
            Err(Failure::BadInput(refusal)) => {
                front.complain("levels.trouble", &format!("{}: {}", storage::name_of(file), refusal.cause))
            }
            Err(failure) => front.complain("levels.trouble", &failure.to_string()),
        }
    }

    /// Opens the Levels page on a new pack, once the main menu is there.
    pub(super) fn show_installed(&mut self) {
        if std::mem::take(&mut self.launch.has_installed) {
            self.front.iter_mut().for_each(|front| front.situation.has_installed = true);
            self.turn_to(Some(Page::HOME));
            self.open_over(Page::LEVELS);
            self.front.iter_mut().for_each(|front| front.situation.has_installed = false);
        }
    }

    /// Closes the menus over a run so that it continues, and passes `actions` through.
    fn go_on(&mut self, actions: Actions) -> Actions {
        self.turn_to(None);
        let is_revive =
            self.states.last_mut().and_then(State::run_mut).and_then(|run| run.summary.take()).is_some();
        self.front.iter_mut().for_each(|front| front.go_on(is_revive));
        actions
    }

    /// Returns the game whose menu is the top state, if any.
    pub(super) fn open_game(&self) -> Option<&LoadedGame> {
        match self.states.last()? {
            State::GameMenu(menu) => Some(&menu.game),
            _ => None,
        }
    }

    pub(super) fn load_run(&mut self, launch: Launch, purpose: Purpose, engine: &mut EngineParts) {
        let awaited = self.open_game().map(|loaded| loaded.game.id());
        self.load(Loading::level(launch, &self.assets), purpose, awaited, engine);
    }

    fn start_from_game_menu(&mut self, command: Command, engine: &mut EngineParts) -> Result<(), Failure> {
        // A tutorial's results page offers to start a real run, so the tutorial may still be on the stack.
        if let Some(State::Run(_)) = self.states.last() {
            self.pop(engine)?;
        }
        let Some(loaded) = self.open_game() else { return self.enter_top(engine) };
        let info = loaded.game.info();
        let mut setup = match (command, info.tutorial) {
            (Command::Tutorial, Tutorial::Level(_)) => {
                let launch = Launch { tutorial: true, ..self.launch.for_game(info.id) };
                self.load_run(launch, Purpose::Run(Origin::GameMenu), engine);
                return Ok(());
            }
            (Command::Daily, _) => {
                let challenge = Challenge::of(info, daily::today());
                loaded.setup(challenge.selection, false).for_challenge(challenge)
            }
            (Command::StartInSlot { mode, slot }, _) => {
                let mut setup = loaded.setup(info.selection(&self.saves.profile), false);
                (setup.options.mode, setup.options.save_slot) = (mode, slot);
                setup
            }
            (command, _) => loaded.setup(info.selection(&self.saves.profile), command == Command::Tutorial),
        };
        if setup.daily.is_none() {
            setup.options.friends = self.seated(info.most_players) as u32 - 1;
        }
        self.saves.profile.save();
        self.cover_top(engine);
        self.start_run(setup, Origin::GameMenu, None, engine)
    }

    fn play_party_round(&mut self, engine: &mut EngineParts) {
        let Some(front) = &mut self.front else { return };
        let Some(((_, players), launch)) =
            front.party.as_ref().and_then(|party| party.next().zip(party.launch()))
        else {
            return;
        };
        front.input.seats.lineup[..players.len()].copy_from_slice(&players);
        let awaited = GAMES.iter().map(|game| game.id()).find(|&id| launch.game.as_deref() == Some(id));
        self.load(Loading::level(launch, &self.assets), Purpose::Run(Origin::Party), awaited, engine);
    }

    fn retry(&mut self, engine: &mut EngineParts) -> Result<(), Failure> {
        self.launch.skip = 0.0;
        let Some(State::Run(state)) = self.pop(engine)? else { return self.enter_top(engine) };
        let has_left_lessons =
            state.run.info().tutorial == Tutorial::InRun && !state.run.status().is_teaching;
        let mut setup = state.run.setup;
        setup.options.tutorial &= !has_left_lessons || setup.replay.is_some();
        self.start_run(setup, state.origin, None, engine)
    }

    pub(super) fn leave(&mut self, engine: &mut EngineParts) -> Result<(), Failure> {
        self.launch.skip = 0.0;
        let (game, origin) = match self.pop(engine)? {
            Some(State::Run(state)) => {
                let party = self
                    .front
                    .as_mut()
                    .and_then(|front| front.party.as_mut())
                    .filter(|_| state.origin == Origin::Party);
                party.into_iter().for_each(|party| party.record(state.run.status()));
                self.front
                    .iter_mut()
                    .filter(|_| state.origin != Origin::Party)
                    .for_each(|front| front.input.seats.close_up());
                (state.run.setup.game, Some(state.origin))
            }
            Some(State::GameMenu(menu)) => (menu.game.game, None),
            _ => return self.enter_top(engine),
        };
        self.front.iter_mut().for_each(|front| front.situation.came_from = game.id());
        match origin {
            Some(Origin::CommandLine) if game.info().menu_scene != MenuScene::Lobby => {
                self.front.iter_mut().for_each(|front| front.show_backdrop(Scene::new(), engine));
                self.load_game_menu(game, engine);
            }
            Some(origin) => self.return_from(origin, None, engine)?,
            None => {
                self.saves.profile.save();
                self.enter_top(engine)?;
                self.assets.manager.state().destroy_unused_resources();
            }
        }
        Ok(())
    }

    /// Reopens the page that a run was chosen on, with the reason if its file was refused.
    pub(super) fn return_from(
        &mut self,
        origin: Origin,
        refusal: Option<BadInput>,
        engine: &mut EngineParts,
    ) -> Result<(), Failure> {
        let Some(front) = &mut self.front else { return Ok(()) };
        refusal.iter().for_each(|refusal| eprintln!("warning: {refusal}"));
        let page = match (origin, refusal) {
            (Origin::Pack(pack), refusal) => {
                front.situation.came_from = Page::LEVELS.0;
                refusal.into_iter().for_each(|refusal| {
                    front.menus.notify(format!("{:.40}: {:.170}", storage::name_of(&pack), refusal.cause))
                });
                Some(Page::LEVELS)
            }
            (Origin::TopTen, refusal) => {
                refusal.into_iter().for_each(|refusal| {
                    front.complain(
                        "scores.unwatchable",
                        &format!("{}: {}", storage::name_of(&refusal.file), refusal.cause),
                    )
                });
                Some(Page::HIGH_SCORES)
            }
            (Origin::Party, _) => {
                (front.situation.came_from, front.input.seats.lineup) = (Page::PARTY.0, Seats::IN_ORDER);
                Some(Page::PARTY)
            }
            (Origin::CommandLine | Origin::GameMenu, _) => None,
        };
        self.enter_top(engine)?;
        if matches!(page, Some(Page::LEVELS | Page::PARTY)) {
            self.assets.forget_unused();
        }
        page.into_iter().for_each(|page| self.open_over(page));
        Ok(())
    }
}

//! The app's stack of states, and what happens when one is entered or left.
//!
//! For example, playing an arcade cabinet in the Mansion stacks up: main menu, the Mansion's menu, its run,
//! the arcade game's menu, and that game's run.

use super::{
    demo::DemoReel,
    front::ParkedView,
    loading::{Loaded, Loading},
    App, EngineParts, LOBBY,
};
use crate::{
    game_api::{Game, MenuScene, Selection},
    menu::{Page, WayOut},
    session::{ActiveRun, LoadedGame, Setup},
    storage::SlotClaim,
    Failure,
};
use fyrox::{asset::untyped::UntypedResource, scene::Scene};
use std::path::{Path, PathBuf};

pub(super) enum State {
    /// The main menu. Bots play demos behind it while it is idle.
    MainMenu(DemoReel),
    Loading(Loading, Purpose),
    GameMenu(Box<GameMenuState>),
    /// A run played by a person, a bot or a replay.
    Run(Box<RunState>),
}

/// What to do with a level once it has loaded.
pub(super) enum Purpose {
    /// Show it as part of a menu.
    Menu,
    Run(Origin),
    Resume(SlotClaim),
}

pub(super) struct GameMenuState {
    pub game: LoadedGame,
    pub demo: Option<ActiveRun>,
    /// Keeps the view's assets loaded. The engine would otherwise free them after a minute in the menu.
    _held: Vec<UntypedResource>,
}

pub(super) struct RunState {
    pub run: ActiveRun,
    pub origin: Origin,
    /// The game that the player has just entered. It opens once the engine has finished the step.
    pub entering: Option<&'static dyn Game>,
    /// The run has reached a point at which it keeps itself.
    pub is_due_a_save: bool,
    /// This run's view, set aside while the player is in another game.
    parked: Option<ParkedView>,
}

/// Where a run was started from, and so where the player returns on leaving it.
#[derive(Clone, PartialEq)]
pub(super) enum Origin {
    CommandLine,
    GameMenu,
    TopTen,
    Pack(PathBuf),
    Party,
}

impl State {
    /// Returns the run or demo that this state shows.
    pub fn run(&self) -> Option<&ActiveRun> {
        match self {
            Self::MainMenu(reel) => reel.showing.as_deref(),
            Self::Loading(..) => None,
            Self::GameMenu(menu) => menu.demo.as_ref(),
            Self::Run(state) => Some(&state.run),
        }
    }

    pub fn run_mut(&mut self) -> Option<&mut ActiveRun> {
        match self {
            Self::MainMenu(reel) => reel.showing.as_deref_mut(),
            Self::Loading(..) => None,
            Self::GameMenu(menu) => menu.demo.as_mut(),
            Self::Run(state) => Some(&mut state.run),
        }
    }
}

impl App {
    /// Does the top state's own work for one step, such as polling a load or cycling demos.
    pub(super) fn update_state(&mut self, engine: &mut EngineParts) -> Result<(), Failure> {
        if !matches!(self.states.last(), Some(State::Loading(..))) {
            self.log.count_errors();
        }
        let players = self.seated(rules::MOST_PLAYERS);
        match self.states.last_mut() {
            Some(State::MainMenu(_)) => {
                self.show_installed();
                self.update_demos(engine);
                Ok(())
            }
            Some(State::Loading(loading, _)) if !loading.is_finished() => {
                self.front.iter_mut().for_each(|front| front.situation.progress = loading.progress());
                Ok(())
            }
            Some(State::Loading(..)) => self.receive_loaded(engine),
            Some(State::GameMenu(menu))
                if menu.demo.as_ref().is_some_and(|demo| {
                    demo.session.is_over()
                        || demo.setup.options.players() != players.min(demo.info().most_players)
                }) =>
            {
                self.show_game_backdrop(engine)
            }
            Some(State::Run(state))
                if state.run.setup.time_limit.is_some_and(|seconds| state.run.has_reached(seconds)) =>
            {
                self.leave(engine)
            }
            Some(State::Run(state)) => {
                state.entering.take().into_iter().for_each(|game| self.load_game_menu(game, engine));
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Takes the top state off the screen, before another is pushed over it.
    pub(super) fn cover_top(&mut self, engine: &mut EngineParts) {
        let Some(front) = &mut self.front else { return };
        match self.states.last_mut() {
            Some(State::MainMenu(reel)) => {
                if reel.stop(engine.scenes) {
                    self.show_lobby(engine);
                }
            }
            Some(State::GameMenu(menu)) => {
                if let Some(demo) = menu.demo.take() {
                    engine.scenes.remove(demo.session.scene);
                    front.show_backdrop(Scene::new(), engine);
                }
            }
            Some(State::Run(state)) => {
                engine.scenes[state.run.session.scene].enabled.set_value_silent(false);
                state.parked = Some(front.park(engine));
                self.launch.skip = 0.0;
            }
            Some(State::Loading(..)) | None => {}
        }
    }

    /// Removes the top state, and frees its scene. The caller shows whatever comes next.
    pub(super) fn pop(&mut self, engine: &mut EngineParts) -> Result<Option<State>, Failure> {
        let mut state = self.states.pop();
        if let Some(run) = state.as_mut().and_then(State::run_mut) {
            engine.scenes.remove(run.session.scene);
            if !run.is_demo {
                run.discard_slot();
                let events = run.abandon_progress(&mut self.saves);
                self.handle_events(events);
                self.saves.profile.save();
                self.last_report = run.report();
                self.launch.record.iter().try_for_each(|path| run.session.replay().write(path))?;
            }
        }
        Ok(state)
    }

    /// Shows the top state, which has just been pushed or uncovered.
    pub(super) fn enter_top(&mut self, engine: &mut EngineParts) -> Result<(), Failure> {
        let Some(front) = &mut self.front else { return Ok(()) };
        let (top, below) = self.states.split_last_mut().expect("the main menu is never popped");
        front.situation.is_visiting = below.iter().any(|state| matches!(state, State::Run(_)));
        let page = match top {
            State::MainMenu(_) => {
                self.show_lobby(engine);
                if self.lobby.is_none() {
                    self.load(Loading::lobby(&self.assets), Purpose::Menu, None, engine);
                    return Ok(());
                }
                Some(Page::HOME)
            }
            State::Loading(..) => Some(Page::LOADING),
            State::GameMenu(menu) => {
                let page = front.menus.main_page(menu.game.game.id());
                self.show_game_backdrop(engine)?;
                Some(page)
            }
            State::Run(state) => {
                front.situation.way_out = match state.origin {
                    Origin::Pack(_) => WayOut::Levels,
                    Origin::Party => WayOut::Party,
                    Origin::CommandLine if state.run.info().menu_scene == MenuScene::Lobby => {
                        WayOut::MainMenu
                    }
                    _ => WayOut::GameMenu,
                };
                engine.scenes[state.run.session.scene].enabled.set_value_silent(true);
                match state.parked.take() {
                    Some(parked) => front.unpark(&state.run, parked, engine),
                    None => front.show_run(&mut state.run, &self.assets, engine)?,
                }
                None
            }
        };
        self.turn_to(page);
        Ok(())
    }

    /// The players that a new run would have, in a game for at most this many.
    pub(super) fn seated(&self, most: usize) -> usize {
        self.front.as_ref().map_or(1, |front| front.input.seats.count(most))
    }

    /// Closes every page, and opens this one.
    pub(super) fn turn_to(&mut self, page: Option<Page>) {
        let run = self.states.last().and_then(State::run);
        self.front.iter_mut().for_each(|front| front.turn_to(page, run, &mut self.saves));
    }

    pub(super) fn open_over(&mut self, page: Page) {
        let run = self.states.last().and_then(State::run);
        self.front.iter_mut().for_each(|front| front.open_over(page, run, &mut self.saves));
    }

    pub(super) fn show_lobby(&mut self, engine: &mut EngineParts) {
        let scene = self.lobby.as_ref().map_or_else(Scene::new, |(lobby, _)| lobby.clone_one_to_one().0);
        self.front.iter_mut().zip([scene]).for_each(|(front, scene)| front.show_backdrop(scene, engine));
    }

    /// Shows the selected level's demo, or the game's title scene, behind its menu.
    pub(super) fn show_game_backdrop(&mut self, engine: &mut EngineParts) -> Result<(), Failure> {
        let (Some(State::GameMenu(menu)), Some(front)) = (self.states.last_mut(), &mut self.front) else {
            return Ok(());
        };
        menu.demo.take().into_iter().for_each(|demo| engine.scenes.remove(demo.session.scene));
        let (loaded, info) = (&menu.game, menu.game.game.info());
        let mut selection = info.selection(&self.saves.profile);
        // A preset from the command line is played on the levels that are made for its kind of run.
        let has_stages = loaded.level_and_preset(selection).1.tuning.has_stages();
        if has_stages != info.mode(selection).has_stages {
            selection = info.with_preset(selection, info.first_preset(has_stages));
            self.saves.profile.change(move |profile| info.select(selection, profile));
        }
        let players = front.input.seats.count(info.most_players);
        if info.mode(selection).least_players > players {
            selection = info.with_preset(selection, info.first_preset(false));
            self.saves.profile.change(move |profile| info.select(selection, profile));
        }
        front.situation.has_own_preset = loaded.has_own_preset;
        if info.menu_scene == MenuScene::Demo {
            let demo = menu.demo.insert(ActiveRun::start(loaded.demo(selection, players), engine.scenes)?);
            demo.is_demo = true;
            return Ok(front.show_run(demo, &self.assets, engine)?);
        }
        let title = loaded.menu_scene.as_ref().or(self.lobby.as_ref().map(|(lobby, _)| &**lobby));
        front.show_title(
            title.map_or_else(Scene::new, |title| title.clone_one_to_one().0),
            info,
            &self.assets,
            engine,
        )?;
        let (level, preset) = loaded.level_and_preset(selection);
        Ok(front.read_content(info, &level, preset, &self.assets)?)
    }

    /// `awaited` is the id of the game that is loading, if that is known.
    pub(super) fn load(
        &mut self,
        loading: Loading,
        purpose: Purpose,
        awaited: Option<&'static str>,
        engine: &mut EngineParts,
    ) {
        self.cover_top(engine);
        self.states.push(State::Loading(loading, purpose));
        self.front
            .iter_mut()
            .for_each(|front| (front.situation.awaited, front.situation.progress) = (awaited, 0.0));
        self.turn_to(Some(Page::LOADING));
    }

    pub(super) fn load_game_menu(&mut self, game: &'static dyn Game, engine: &mut EngineParts) {
        let loading = Loading::game(game, self.launch.for_game(game.id()), &self.assets);
        self.load(loading, Purpose::Menu, Some(game.id()), engine);
    }

    pub(super) fn start_run(
        &mut self,
        mut setup: Setup,
        origin: Origin,
        slot: Option<SlotClaim>,
        engine: &mut EngineParts,
    ) -> Result<(), Failure> {
        setup.apply_profile(&self.saves.profile, self.front.is_none())?;
        let mut run = ActiveRun::start(setup, engine.scenes)?;
        run.slot = slot;
        if let Some(front) = &mut self.front {
            run.begin_progress(&mut self.saves, &front.strings);
            front.transcript = Default::default();
            if run.session.is_live()
                && run.can_be_joined()
                && origin == Origin::CommandLine
                && !run.is_resumed
                && run.setup.options.friends > 0
            {
                front.input.seats.reserve(run.setup.options.players());
            }
        }
        let starts_paused = run.is_resumed && run.session.is_live();
        self.states.push(State::Run(Box::new(RunState {
            run,
            origin,
            entering: None,
            is_due_a_save: false,
            parked: None,
        })));
        self.enter_top(engine)?;
        self.front.iter_mut().for_each(|front| front.input.interrupted |= starts_paused);
        Ok(())
    }

    fn receive_loaded(&mut self, engine: &mut EngineParts) -> Result<(), Failure> {
        let Some(State::Loading(loading, purpose)) = self.states.pop() else { return Ok(()) };
        let depth = self.states.len();
        let arrival = loading
            .finish()
            .map_err(Failure::from)
            .and_then(|(loaded, held)| self.arrive(loaded, held, &purpose, engine));
        let Err(Failure::BadInput(refusal)) = arrival else { return arrival };
        // A level may be refused as late as when its view opens.
        for state in self.states.drain(depth..) {
            state.run().into_iter().for_each(|run| engine.scenes.remove(run.session.scene));
        }
        // A bad file of the player's only shows a notice, but a damaged installation ends the game.
        match purpose {
            Purpose::Resume(slot) => self.refuse_suspended(slot, refusal, engine),
            Purpose::Run(origin @ (Origin::Pack(_) | Origin::TopTen)) => {
                self.return_from(origin, Some(refusal), engine)
            }
            Purpose::Run(_) | Purpose::Menu => Err(refusal.into()),
        }
    }

    fn arrive(
        &mut self,
        loaded: Loaded,
        held: Vec<UntypedResource>,
        purpose: &Purpose,
        engine: &mut EngineParts,
    ) -> Result<(), Failure> {
        match (loaded, purpose) {
            (Loaded::Lobby(scene), _) => {
                self.log.check_loading(Path::new(LOBBY))?;
                self.lobby = Some((scene, held));
                self.enter_top(engine)
            }
            (Loaded::Game(game), _) => {
                let info = game.game.info();
                self.log.check_loading(info.default_level())?;
                if let Some(difficulty) = self.launch.difficulty.take() {
                    self.saves.profile.change(move |profile| {
                        info.select(Selection { difficulty, ..info.selection(profile) }, profile)
                    });
                }
                self.states.push(State::GameMenu(Box::new(GameMenuState {
                    game: *game,
                    demo: None,
                    _held: held,
                })));
                self.enter_top(engine)
            }
            (Loaded::Level(mut setup), purpose) => {
                self.log.check_loading(&setup.level)?;
                match purpose {
                    Purpose::Resume(slot) => self.resume(*setup, slot, engine),
                    Purpose::Run(origin @ Origin::Pack(_)) => {
                        setup.options.friends = self.seated(setup.game.info().most_players) as u32 - 1;
                        self.start_run(setup.chosen_in_level_list(), origin.clone(), None, engine)
                    }
                    Purpose::Run(Origin::Party) => {
                        self.start_run(setup.for_party(), Origin::Party, None, engine)
                    }
                    Purpose::Run(origin) => self.start_run(*setup, origin.clone(), None, engine),
                    Purpose::Menu => self.enter_top(engine),
                }
            }
        }
    }
}

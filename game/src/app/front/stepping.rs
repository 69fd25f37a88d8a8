//! Runs one step of the front end: routes input to the menus or the run, and opens the pages a run needs.

use super::{FrontEnd, Request};
use crate::{
    app::EngineParts,
    game_api::{Fanfare, PointerUse, Summary},
    input::{Control, DeviceEvent},
    menu::{pages::players::roles_text, Command, Page},
    profile::Saves,
    session::ActiveRun,
    ui::clock,
};
use rules::{AllActions, Outcome, Skill, TICKS_PER_SECOND};
use std::mem::take;

/// Steps that a run waits after a menu choice, so the player can get a hand or foot back in place.
const RESUME_DELAY_STEPS: u32 = 30;
/// Steps between the end of a run and its results page, so the player can watch the ending.
const ENDING_STEPS: [(Outcome, u32); 2] = [(Outcome::Won, 110), (Outcome::Lost, 40)];

impl FrontEnd {
    pub(in crate::app) fn step(
        &mut self,
        mut run: Option<&mut ActiveRun>,
        saves: &mut Saves,
        engine: &mut EngineParts,
    ) -> Request {
        let page = self.menus.page();
        self.read_devices(page, saves, engine);
        self.count_players(run.as_deref());
        // Once everyone is back, whoever leaves next stops the game again.
        run.iter_mut().for_each(|run| run.has_stand_ins &= !self.input.seats.are_ready());
        self.name_roles(page);
        // Achievements wait until a page is open, because during play a notice would hide the health bar.
        if page.is_some() {
            take(&mut self.news.achievements)
                .into_iter()
                .for_each(|words| self.menus.announce_achievement(words, &mut self.mixer));
        }
        let is_watching = run.as_ref().is_some_and(|run| !run.session.is_live()) && page.is_none();
        let may_offer_setup =
            !is_watching && !self.is_touring && !matches!(page, Some(Page::LOADING | Page::MAT_SETUP));
        let request = match run {
            run if may_offer_setup && !self.input.unknown_controllers.is_empty() => {
                if page.is_none() && run.as_ref().is_some_and(|run| run.summary.is_none()) {
                    self.open_over(Page::PAUSE, run.as_deref(), saves);
                }
                self.open_over(Page::MAT_SETUP, run.as_deref(), saves);
                Request::Wait
            }
            run if self.is_joined(page) => {
                self.open_over(Page::PLAYERS, run.as_deref(), saves);
                Request::Wait
            }
            Some(run) if page.is_none() => match self.step_run(run, saves, engine) {
                Some(request) => request,
                // Return without ending the input step, so presses are kept for the next rules step.
                None => return Request::Wait,
            },
            run => match self.step_menus(run.as_deref(), saves, engine) {
                Request::Wait if run.is_some_and(|run| run.is_demo) => Request::Step(AllActions::default()),
                request => request,
            },
        };
        if matches!(page, Some(Page::PAUSE | Page::MESSAGES))
            && self.menus.page().is_none()
            && self.game().is_some_and(|game| game.is_diorama)
        {
            self.shown.resume_delay = RESUME_DELAY_STEPS;
        }
        // A run that loads while the player is away starts paused.
        let stays_interrupted = page == Some(Page::LOADING) && self.input.interrupted;
        self.input.end_step();
        self.input.interrupted = stays_interrupted;
        request
    }

    /// Tells the input how many people play the run on screen.
    pub(super) fn count_players(&mut self, run: Option<&ActiveRun>) {
        let seats = &mut self.input.seats;
        seats.playing = run.map_or(1, |run| run.live_players(seats.count(rules::MOST_PLAYERS)));
        if run.is_some_and(|run| run.info().has_roles) {
            seats.put_mat_first();
        }
    }

    fn name_roles(&mut self, page: Option<Page>) {
        let game =
            self.game().filter(|game| game.has_roles && page.is_none() && self.input.seats.playing > 1);
        if let Some(game) = game.filter(|_| !self.shown.has_named_roles) {
            self.menus.notify(roles_text(game.id, &self.input, &self.strings));
            self.shown.has_named_roles = true;
        }
        self.shown.has_named_roles &= page != Some(Page::PLAYERS);
    }

    /// Whether somebody has pressed Start to join, in a game's menu.
    fn is_joined(&self, page: Option<Page>) -> bool {
        self.game().is_some_and(|game| page == Some(self.menus.main_page(game.id)))
            && self.input.seats.is_joined()
    }

    fn read_devices(&mut self, page: Option<Page>, saves: &mut Saves, engine: &mut EngineParts) {
        // The controller clock stops while loading, so a log plays back alike on fast and slow machines.
        self.steps += u64::from(page != Some(Page::LOADING));
        let now = self.steps * 1000 / u64::from(TICKS_PER_SECOND);
        self.feed.events(now).into_iter().for_each(|event| self.input.feed(DeviceEvent::Controller(event)));
        self.input.advance(now);
        if let Some(name) = self.input.unplugged.take() {
            self.complain("notice.unplugged", &name);
        }
        self.follow_settings(saves);
        let is_stirring = !self.input.controls.tapped().is_empty() || self.input.pointer.moved;
        if !self.input.controls.tapped().is_empty() {
            self.menus.note_press();
        }
        self.idle_steps = if is_stirring { 0 } else { self.idle_steps.saturating_add(1) };
        let pointer = self.game().map(|game| game.pointer);
        self.touch_pad.is_all_stick = matches!(pointer, Some(PointerUse::Stick | PointerUse::Aims));
        self.touch_pad.takes_mouse = pointer == Some(PointerUse::Stick);
        self.touch_pad.step(&mut self.input, page.is_none(), engine.interfaces, self.size);
        if page == Some(Page::HOME) {
            self.input.unknown_controllers.extend(self.input.controllers.take_setup_request());
        }
    }

    fn step_menus(
        &mut self,
        run: Option<&ActiveRun>,
        saves: &mut Saves,
        engine: &mut EngineParts,
    ) -> Request {
        // Lay out first: moving the focus depends on the layout, and steps can pass without a frame.
        if !self.input.controls.tapped().is_empty() || self.input.pointer.clicked.is_some() {
            self.show_menus(run, saves, engine, 0.0);
        }
        let command = self.in_turn(run, |front| {
            let (menus, mut context) = front.menu_context(run, saves);
            menus.step(engine.interfaces, &mut context)
        });
        command.map_or(Request::Wait, Request::Menu)
    }

    /// Returns `None` for a step that is skipped because the game speed is below 100%.
    fn step_run(
        &mut self,
        run: &mut ActiveRun,
        saves: &mut Saves,
        engine: &mut EngineParts,
    ) -> Option<Request> {
        let (is_live, is_over) = (run.session.is_live(), run.session.is_over());
        let (mut page, controls) = (None, &self.input.controls);
        self.shown.is_winding ^= controls.toggle_holds
            && (controls.pressed(Control::MenuRight) || self.input.pointer.clicked.is_some());
        if let Some(summary) = run.summary {
            self.shown.steps_since_ending += 1;
            let is_due = ENDING_STEPS.contains(&(summary.status.outcome, self.shown.steps_since_ending));
            if is_due && run.setup.time_limit.is_some() {
                return Some(Request::Menu(Command::Leave));
            }
            page = is_due.then(|| self.menus.ending_page(run.info().id));
        } else if !self.input.seats.are_ready() && !run.has_stand_ins {
            self.turn_to(Some(Page::PAUSE), Some(run), saves);
            self.open_over(Page::PLAYERS, Some(run), saves);
        } else if self.input.controls.pressed(Control::Pause)
            || (self.input.interrupted && is_live && !self.is_touring)
        {
            page = Some(Page::PAUSE);
        } else if is_over && self.shown.steps_since_ending == 0 {
            self.shown.steps_since_ending = 1;
            if !self.announce_divergence(run) {
                self.menus.notify(self.strings.get("menu.replay_over").into());
            }
            page = Some(Page::PAUSE);
        } else if is_live && run.status().is_choosing {
            page = Some(Page::LEVEL_UP);
        } else if is_live && saves.settings.patient_text && self.transcript.unread > 0 {
            page = Some(Page::MESSAGES);
        } else if self.shown.resume_delay > 0 {
            self.shown.resume_delay -= 1;
        } else if !is_over && !self.is_touring {
            self.shown.pace += saves.settings.game_speed.factor();
            if self.shown.pace < 1.0 {
                return None;
            }
            self.shown.pace -= 1.0;
            let scene = &engine.scenes[run.session.scene];
            let players = (0..self.input.seats.playing).filter(|_| is_live);
            let stand_ins =
                (!self.input.seats.are_ready()).then(|| run.session.run.bot_actions(scene, Skill::Skilled));
            return Some(Request::Step(
                players
                    .map(|player| match stand_ins {
                        Some(actions) if !self.input.seats.has_a_device(player) => actions.0[player],
                        _ => run.session.run.live_actions(scene, self.input.of_player(player), self.size),
                    })
                    .collect(),
            ));
        }
        if page.is_some() {
            self.turn_to(page, Some(run), saves);
        }
        Some(Request::Wait)
    }

    /// Resets the run's timers after a menu choice. A revive gets no delay, as it grants brief safety.
    pub(in crate::app) fn go_on(&mut self, is_revive: bool) {
        (self.shown.resume_delay, self.shown.steps_since_ending) =
            (if is_revive { 0 } else { RESUME_DELAY_STEPS }, 0);
    }

    pub(in crate::app) fn is_fast_forwarding(&self, run: &ActiveRun) -> bool {
        run.setup.replay.is_some()
            && self.menus.page().is_none()
            && match self.input.controls.toggle_holds {
                true => self.shown.is_winding,
                false => self.input.controls.any_level(Control::MenuRight) > 0.5 || self.input.pointer.held,
            }
    }

    pub(in crate::app) fn announce_ending(&mut self, summary: Summary, run: &ActiveRun) {
        self.announce_divergence(run);
        if take(&mut self.news.has_met_goal) {
            self.menus.announce_keepsake(&self.strings, &mut self.mixer);
        }
        match run.info().fanfare {
            Fanfare::WinOrLoss => self.menus.announce_ending(summary.status.outcome, &mut self.mixer),
            Fanfare::Record if summary.best_before.is_some_and(|best| summary.status.score > best) => {
                self.menus.announce_record(&mut self.mixer)
            }
            Fanfare::Record | Fanfare::None => {}
        }
    }

    /// Tells the player where a replay diverged from its recording. Returns whether it diverged.
    fn announce_divergence(&mut self, run: &ActiveRun) -> bool {
        run.session.diverged_at().map(|tick| self.complain("menu.replay_strayed", &clock(tick))).is_some()
    }
}

//! One step of the front end: whether it goes to the menus or the run, and what ends a run.

use super::{FrontEnd, Request, BREATHER_STEPS};
use crate::{
    app::{play::Play, registrar, shell::Host},
    games::Game,
    input::Control,
    menu::{Page, RunAtHand, Summary},
    profile::Saves,
};
use rules::{Actions, Outcome, TICKS_PER_SECOND};

/// Steps between the end of a run and its results, to see the last ghost go or the lights die.
const ENDING_STEPS: [(Outcome, u32); 2] = [(Outcome::Won, 110), (Outcome::Lost, 40)];

impl FrontEnd {
    pub(in crate::app) fn step(
        &mut self,
        mut play: Option<&mut Play>,
        saves: &mut Saves,
        host: &mut Host,
    ) -> Request {
        // A log waits for loading, so that it meets the same screens on a fast machine as on a slow one.
        if self.menus.page() != Some(Page::Loading) {
            self.steps += 1;
        }
        let now = self.steps * 1000 / u64::from(TICKS_PER_SECOND);
        self.feed
            .events(now)
            .into_iter()
            .for_each(|event| self.input.feed(crate::input::DeviceEvent::Controller(event)));
        self.input.advance(now);
        self.follow_saves(saves);
        let is_stirring = !self.input.controls.tapped().is_empty() || self.input.pointer.moved;
        self.idle_steps = if is_stirring { 0 } else { self.idle_steps.saturating_add(1) };
        let page = self.menus.page();
        let horde = self.game.and_then(Game::cabinet).filter(|cabinet| cabinet.is_horde);
        self.touch_pad.is_all_stick = horde.is_some();
        self.touch_pad.takes_mouse = horde.is_some_and(|cabinet| !cabinet.aims_by_mouse);
        self.touch_pad.step(&mut self.input, page.is_none(), host.interfaces, self.size);

        if page == Some(Page::Home) {
            self.input.strangers.extend(self.input.controllers.take_plea());
        }
        let is_watching = play.as_ref().is_some_and(|play| !play.session.is_live()) && page.is_none();
        let may_offer =
            !is_watching && !self.is_touring && !matches!(page, Some(Page::Loading | Page::MatSetup));
        let request = match play.as_deref_mut() {
            _ if may_offer && !self.input.strangers.is_empty() => {
                let is_running = page.is_none() && self.summary.is_none();
                let (menus, mut desk) = self.desk(saves);
                is_running.then(|| menus.open(Page::Pause, &mut desk));
                menus.open(Page::MatSetup, &mut desk);
                Request::Wait
            }
            Some(play) if page.is_none() => match self.step_run(play, saves, host) {
                Some(request) => request,
                // What was pressed waits for the next step of the rules.
                None => return Request::Wait,
            },
            play => match self.step_menus(saves, host) {
                Request::Wait if play.is_some_and(|play| play.is_demo) => Request::Step(Actions::default()),
                request => request,
            },
        };
        if page == Some(Page::Pause) && self.menus.page().is_none() && self.shows_diorama() {
            self.breather = BREATHER_STEPS;
        }
        let paused = play.as_deref().filter(|_| self.menus.page() == Some(Page::Pause));
        let listed = self.inventory.take();
        self.inventory =
            paused.map(|play| listed.unwrap_or_else(|| play.session.run.inventory(&self.strings)));
        match play.filter(|_| self.menus.page().is_some()) {
            Some(play) if self.run.roll.is_none() && play.setup.game.can_suspend() => {
                (self.floor_plan, self.run) = (
                    play.session.run.floor_plan(),
                    RunAtHand { roll: Some(play.roll), can_suspend: play.can_be_suspended() },
                );
            }
            Some(_) => {}
            None => (self.floor_plan, self.run) = Default::default(),
        }
        // A run that loads while the player is away starts paused.
        let stays_interrupted = page == Some(Page::Loading) && self.input.interrupted;
        self.input.end_step();
        self.input.interrupted = stays_interrupted;
        request
    }

    fn step_menus(&mut self, saves: &mut Saves, host: &mut Host) -> Request {
        // Several steps can pass between two frames, and the focus is steered by the layout.
        if !self.input.controls.tapped().is_empty() || self.input.pointer.clicked.is_some() {
            self.show_menus(saves, host, 0.0);
        }
        let (menus, mut desk) = self.desk(saves);
        menus.step(host.interfaces, &mut desk).map_or(Request::Wait, Request::Menu)
    }

    /// `None` for a step that a lower game speed leaves out.
    fn step_run(&mut self, play: &mut Play, saves: &mut Saves, host: &mut Host) -> Option<Request> {
        let (session, controls) = (&mut play.session, &self.input.controls);
        self.offer = session.run.offer(&self.strings).filter(|_| session.is_live());
        if let Some(outcome) = self.summary.as_ref().map(|summary| summary.standing.outcome) {
            self.steps_since_ending += 1;
            if ENDING_STEPS.contains(&(outcome, self.steps_since_ending)) {
                self.turn_to(
                    Some(play.setup.game.cabinet().map_or(Page::Results, |cabinet| cabinet.ending)),
                    saves,
                );
            }
        } else if controls.pressed(Control::Pause)
            || (self.input.interrupted && session.is_live() && !self.is_touring)
        {
            self.turn_to(Some(Page::Pause), saves);
        } else if session.is_over() && self.steps_since_ending == 0 {
            self.steps_since_ending = 1;
            let notice = if play.has_strayed() { "menu.replay_strayed" } else { "menu.replay_over" };
            self.menus.notify(self.strings.get(notice).into());
            self.turn_to(Some(Page::Pause), saves);
        } else if self.offer.is_some() {
            self.turn_to(Some(Page::LevelUp), saves);
        } else if self.breather > 0 {
            self.breather -= 1;
        } else if !session.is_over() && !self.is_touring {
            self.pace += saves.settings.game_speed.factor();
            if self.pace < 1.0 {
                return None;
            }
            self.pace -= 1.0;
            return Some(Request::Step(match session.is_live() {
                true => session.run.live_actions(&host.scenes[session.scene], &self.input, self.size),
                false => Actions::default(),
            }));
        }
        Some(Request::Wait)
    }

    /// In its top ten, once. Returns its place there.
    pub(in crate::app) fn enter_run(&mut self, play: &mut Play, saves: &mut Saves) -> Option<usize> {
        let (place, failure) = registrar::enter(self.keeper.table.take()?, play, saves);
        if let Some(failure) = failure {
            eprintln!("warning: {failure}");
            self.complain("scores.unwritable", failure.to_string().rsplit(": ").next().unwrap_or_default());
        }
        place
    }

    /// Whether a replay is being hurried on.
    pub(in crate::app) fn is_winding_on(&self) -> bool {
        self.is_replaying
            && self.menus.page().is_none()
            && (self.input.controls.any_level(Control::MenuRight) > 0.5 || self.input.pointer.held)
    }

    /// Saves a run's result in the very step that ends it.
    pub(in crate::app) fn note_step(&mut self, play: &mut Play, saves: &mut Saves) {
        self.keep_photograph(play, saves);
        // Not over the fight, where the notice would hide the health bar.
        if self.menus.page().is_some() {
            for name in self.keeper.annalist.fresh.drain(..) {
                let feat = self.almanac.feats.iter().find(|feat| feat.name == name);
                feat.into_iter()
                    .for_each(|feat| self.menus.announce_feat(feat, &self.strings, &mut self.mixer));
            }
        }
        if self.summary.is_some() || play.is_demo {
            return;
        }
        let (run, best_before) = (&play.session.run, self.keeper.best_before);
        self.is_teaching = run.is_teaching() && play.session.is_live();
        self.keeper.note_step(play, saves);
        let standing = run.standing();
        // A replay that goes on past a death is about to revive.
        if standing.outcome == Outcome::Running || !play.session.is_over() {
            return;
        }
        if play.has_strayed() {
            self.menus.notify(self.strings.get("menu.replay_strayed").into());
        }
        let place = self.enter_run(play, saves);
        let run = &play.session.run;
        if std::mem::take(&mut self.keeper.has_won_keepsake) {
            self.menus.announce_keepsake(&self.strings, &mut self.mixer);
        }
        let game = play.setup.game;
        if play.setup.terms.tutorial
            && game.estate().is_some()
            && play.session.is_live()
            && standing.outcome == Outcome::Won
        {
            saves.profile.change(move |profile| _ = profile.taught.insert(game.id().into()));
        }
        let has_fanfare = play.setup.game.cabinet().is_some_and(|cabinet| cabinet.has_record_fanfare);
        if !self.shows_diorama() {
            self.menus.announce_ending(standing.outcome, &mut self.mixer);
        } else if has_fanfare && best_before.is_some_and(|best| standing.score > best) {
            self.menus.announce_record(&mut self.mixer);
        }
        // Whatever follows a revive is played for nothing.
        self.keeper.best_before = best_before.filter(|_| !run.can_revive());
        self.summary = Some(Summary {
            standing,
            ending: run.ending(),
            rows: run.results(),
            tally: run.tally(),
            shares: run.shares(&self.strings),
            earned: run.earnings(),
            can_revive: run.can_revive() && play.session.is_live(),
            best_before,
            place,
        });
    }
}

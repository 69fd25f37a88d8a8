//! A suspended run is its replay. Resuming plays that again unseen, which restores the physics as exactly as the rules.

use super::{Host, Shell};
use crate::{
    app::{loading::Loading, play::Play, state_hash, Launch, Setup},
    files::{self, replay::Replay},
    games::Game,
    mansion::MansionGame,
    profile::{set_aside, suspended_run_of},
    BadInput, Failure,
};
use fyrox::{core::log::Log, scene::Scene};
use rules::Actions;
use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

/// Of catching up, between two frames of the loading screen.
const SLICE: Duration = Duration::from_millis(40);

pub(super) enum Resumption {
    Loading,
    CatchingUp { play: Box<Play>, actions: std::vec::IntoIter<Actions>, replay: Box<Replay> },
}

impl Resumption {
    pub fn progress(&self) -> f32 {
        match self {
            Self::Loading => 0.0,
            Self::CatchingUp { actions, replay, .. } => {
                1.0 - actions.len() as f32 / replay.ticks().max(1) as f32
            }
        }
    }
}

impl Shell {
    /// That of the game whose run or menu is open.
    fn slot(&self) -> PathBuf {
        suspended_run_of(self.game_at_hand(), &self.saves.profile.folder())
    }

    fn game_at_hand(&self) -> &'static str {
        let playing = self.play.as_ref().map(|play| play.setup.game.id());
        playing.or(self.shelf.as_ref().map(|shelf| shelf.cabinet.id)).unwrap_or(MansionGame.id())
    }

    /// The run goes on if it cannot be written.
    pub(super) fn suspend(&mut self, host: &mut Host) -> Result<(), Failure> {
        let slot = self.slot();
        let (Some(play), Some(front)) = (&mut self.play, &mut self.front) else { return Ok(()) };
        if !play.is_resumed {
            // The player has agreed, but a copy costs nothing. With no run there it fails, harmlessly.
            let _ = std::fs::copy(&slot, slot.with_added_extension("replaced"));
        }
        match play.suspend(&slot) {
            Ok(()) => self.leave(host),
            Err(failure) => {
                front.complain("suspended.unwritable", &failure.to_string());
                Ok(())
            }
        }
    }

    /// Closing the window suspends a run too, unless that would take the place of another.
    pub(super) fn suspend_on_exit(&mut self) {
        let plays = self.play.iter_mut().chain(self.visit.as_mut().map(|visit| &mut visit.play));
        for play in plays.filter(|play| self.front.is_some() && play.can_be_suspended()) {
            let slot = suspended_run_of(play.setup.game.id(), &self.saves.profile.folder());
            if play.is_resumed || !slot.exists() {
                play.suspend(&slot).unwrap_or_else(|failure| eprintln!("warning: {failure}"));
            }
        }
    }

    /// The file is kept while its run goes on, so that a crash loses only what came after.
    pub(super) fn vacate_slot(&mut self) {
        if self.play.as_mut().is_some_and(|play| std::mem::take(&mut play.is_resumed)) {
            Log::verify(std::fs::remove_file(self.slot()).or_else(|cause| {
                if self.slot().exists() {
                    Err(cause)
                } else {
                    Ok(())
                }
            }));
        }
    }

    pub(super) fn begin_resuming(&mut self, host: &mut Host) {
        // Drawing the lobby behind the loading screen would only take time from catching up.
        self.front.iter_mut().for_each(|front| front.show_backdrop(Scene::new(), host));
        self.resumption = Some(Resumption::Loading);
        self.begin_loading(Loading::level(
            Launch { replay: Some(self.slot()), ..Launch::default() },
            &self.assets,
        ));
    }

    pub(super) fn begin_catching_up(&mut self, mut setup: Setup, host: &mut Host) -> Result<(), Failure> {
        let Some(replay) = setup.replay.take().filter(|_| setup.game.id() == self.game_at_hand()) else {
            return Err(BadInput::new(&self.slot(), "is a run of another game", "Start a new run.").into());
        };
        setup.rank_again();
        let mut play = Box::new(Play::start(setup, host.scenes)?);
        (play.setup.seed, play.roll, play.is_resumed) = (self.launch.seed, replay.roll, true);
        host.scenes[play.session.scene].enabled.set_value_silent(false);
        let actions = Vec::from_iter(replay.actions()).into_iter();
        self.resumption = Some(Resumption::CatchingUp { play, actions, replay: Box::new(replay) });
        Ok(())
    }

    pub(super) fn catch_up(&mut self, host: &mut Host) -> Result<(), Failure> {
        let Some(Resumption::CatchingUp { play, actions, .. }) = &mut self.resumption else { return Ok(()) };
        let began = Instant::now();
        play.hurry(host.scenes, |_| (began.elapsed() < SLICE).then(|| actions.next())?);
        if actions.len() > 0 && !play.session.is_over() {
            return Ok(());
        }
        let Some(Resumption::CatchingUp { mut play, replay, .. }) = self.resumption.take() else {
            return Ok(());
        };
        if state_hash(&play.session.run.state()) != replay.state_hash || play.session.is_over() {
            host.scenes.remove(play.session.scene);
            return self.refuse_suspended(
                BadInput::new(
                    &self.slot(),
                    "does not lead to where the run was suspended",
                    "Start a new run.",
                ),
                host,
            );
        }
        host.scenes[play.session.scene].enabled.set_value_silent(true);
        play.session.run.take_portal();
        self.present(*play, host)?;
        self.front.iter_mut().for_each(|front| front.input.interrupted = true);
        Ok(())
    }

    /// For a restart. A continued run may have brought the level and the preset of an earlier release.
    pub(super) fn renewed(&self, old: Setup) -> Setup {
        let mut fresh = match (self.shelf.as_ref().zip(old.selection), &self.manor) {
            _ if !old.is_continued => return old,
            (Some((shelf, selection)), _) => shelf.setup(selection, false),
            (None, Some(manor)) if old.game.estate().is_some() => manor.copy(),
            _ => return old,
        };
        fresh.terms = old.terms;
        let characters = old.game.characters(&old.preset);
        fresh.with_character(characters.get(old.terms.character as usize).map_or("", String::as_str))
    }

    /// One from a newer release is left for that release.
    pub(super) fn refuse_suspended(&mut self, refusal: BadInput, host: &mut Host) -> Result<(), Failure> {
        self.resumption = None;
        eprintln!("warning: {refusal}");
        let aside = (refusal.remedy != files::UPDATE).then(|| set_aside(&self.slot()).ok()).flatten();
        self.reopen_menu(host)?;
        let game = self.game_at_hand();
        if let Some(front) = &mut self.front {
            let name = aside.unwrap_or_else(|| suspended_run_of(game, "".as_ref()).to_string_lossy().into());
            front.complain("suspended.refused", &format!("{name}: {}", refusal.cause));
        }
        Ok(())
    }
}

//! A suspended run is its replay. Resuming plays that again unseen, which restores the physics as exactly as the rules.

use super::{Host, Shell};
use crate::{
    app::{loading::Loading, play::Play, state_hash, Launch, Setup},
    files::{self, replay::Replay},
    games::Game,
    mansion::MansionGame,
    menu::Page,
    profile::{Claim, SuspendedRuns},
    BadInput, Failure,
};
use fyrox::{core::log::Log, scene::Scene};
use rules::Actions;
use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

/// Of catching up, between two frames of the loading screen.
const SLICE: Duration = Duration::from_millis(40);
const START_AGAIN: &str = "Start a new run.";

pub(super) struct Resumption {
    claim: Claim,
    /// `None` while its level loads.
    catching_up: Option<CatchingUp>,
}

struct CatchingUp {
    play: Box<Play>,
    actions: std::vec::IntoIter<Actions>,
    replay: Replay,
}

impl Resumption {
    pub fn progress(&self) -> f32 {
        self.catching_up
            .as_ref()
            .map_or(0.0, |run| 1.0 - run.actions.len() as f32 / run.replay.ticks().max(1) as f32)
    }
}

impl Shell {
    fn game_at_hand(&self) -> &'static str {
        let playing = self.play.as_ref().map(|play| play.setup.game.id());
        playing.or(self.shelf.as_ref().map(|shelf| shelf.cabinet.id)).unwrap_or(MansionGame.id())
    }

    /// The run goes on if it cannot be written.
    pub(super) fn suspend(&mut self, host: &mut Host) -> Result<(), Failure> {
        let (Some(play), Some(front)) = (&mut self.play, &mut self.front) else { return Ok(()) };
        match play.suspend(&self.saves.profile.folder()) {
            Ok(()) => self.leave(host),
            Err(failure) => {
                front.complain("suspended.unwritable", &failure.to_string());
                Ok(())
            }
        }
    }

    /// However the game is closed, its runs are suspended: one in the mansion, and one at a cabinet there.
    pub(super) fn suspend_on_exit(&mut self) {
        let plays = self.play.iter_mut().chain(self.visit.as_mut().map(|visit| &mut visit.play));
        for play in plays.filter(|play| self.front.is_some() && play.can_be_suspended()) {
            play.suspend(&self.saves.profile.folder())
                .unwrap_or_else(|failure| eprintln!("warning: {failure}"));
        }
    }

    /// The file is kept while its run goes on, so that a crash loses only what came after.
    pub(super) fn vacate_slot(&mut self) {
        if let Some(claim) = self.play.as_mut().and_then(|play| play.resumed_from.take()) {
            Log::verify(claim.discard());
        }
    }

    /// A single one is resumed at once.
    pub(super) fn offer_suspended_runs(&mut self, host: &mut Host) {
        match &SuspendedRuns::of(self.game_at_hand(), &self.saves.profile.folder()).list()[..] {
            [(file, _)] => self.begin_resuming(file.clone(), host),
            _ => self.front.iter_mut().for_each(|front| front.open_over(Page::SavedRuns, &mut self.saves)),
        }
    }

    pub(super) fn begin_resuming(&mut self, file: PathBuf, host: &mut Host) {
        let Some(front) = &mut self.front else { return };
        let claim = match Claim::take(&file) {
            Ok(claim) => claim,
            Err(cause) => {
                return front.complain("suspended.unreadable", &format!("{}: {cause}", name_of(&file)))
            }
        };
        // Drawing the lobby behind the loading screen would only take time from catching up.
        front.show_backdrop(Scene::new(), host);
        self.resumption = Some(Resumption { claim, catching_up: None });
        self.begin_loading(Loading::level(Launch { replay: Some(file), ..Launch::default() }, &self.assets));
    }

    pub(super) fn begin_catching_up(&mut self, mut setup: Setup, host: &mut Host) -> Result<(), Failure> {
        let game = self.game_at_hand();
        let Some(Resumption { claim, catching_up }) = &mut self.resumption else { return Ok(()) };
        let Some(replay) = setup.replay.take().filter(|_| setup.game.id() == game) else {
            return Err(BadInput::new(&claim.file, "is a run of another game", START_AGAIN).into());
        };
        setup.rank_again();
        let mut play = Box::new(
            Play::start(setup, host.scenes)
                .map_err(|refusal| BadInput { file: claim.file.clone(), ..refusal })?,
        );
        (play.setup.seed, play.roll, play.resumed_from) =
            (self.launch.seed, replay.roll, Some(claim.clone()));
        host.scenes[play.session.scene].enabled.set_value_silent(false);
        *catching_up =
            Some(CatchingUp { play, actions: Vec::from_iter(replay.actions()).into_iter(), replay });
        Ok(())
    }

    pub(super) fn catch_up(&mut self, host: &mut Host) -> Result<(), Failure> {
        let Some(Resumption { claim, catching_up }) = &mut self.resumption else { return Ok(()) };
        let began = Instant::now();
        let Some(CatchingUp { mut play, replay, .. }) =
            catching_up.take_if(|CatchingUp { play, actions, .. }| {
                play.hurry(host.scenes, |_| (began.elapsed() < SLICE).then(|| actions.next())?);
                actions.len() == 0 || play.session.is_over()
            })
        else {
            return Ok(());
        };
        if state_hash(&play.session.run.state()) != replay.state_hash || play.session.is_over() {
            host.scenes.remove(play.session.scene);
            let refusal =
                BadInput::new(&claim.file, "does not lead to where the run was suspended", START_AGAIN);
            return self.refuse_suspended(refusal, host);
        }
        self.resumption = None;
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

    /// Only a file that is itself damaged is set aside: not one from a newer release, nor one whose level cannot be loaded.
    pub(super) fn refuse_suspended(&mut self, refusal: BadInput, host: &mut Host) -> Result<(), Failure> {
        let Some(Resumption { claim, .. }) = self.resumption.take() else { return Ok(()) };
        eprintln!("warning: {refusal}");
        let (file, is_damaged) =
            (claim.file.clone(), refusal.file == claim.file && refusal.remedy != files::UPDATE);
        let (name, is_restored) =
            is_damaged.then(|| claim.set_aside().ok()).flatten().unwrap_or((name_of(&file), false));
        let culprit = if refusal.file == file { String::new() } else { name_of(&refusal.file) + ": " };
        let notice = if is_restored { "suspended.restored" } else { "suspended.refused" };
        self.front
            .iter_mut()
            .for_each(|front| front.complain(notice, &format!("{name}: {culprit}{}", refusal.cause)));
        match is_restored {
            true => self.begin_resuming(file, host),
            false => self.assets.forget_unused(),
        }
        if self.resumption.is_some() {
            Ok(())
        } else {
            self.reopen_menu(host)
        }
    }
}

fn name_of(file: &Path) -> String {
    file.file_name().unwrap_or_default().to_string_lossy().into()
}

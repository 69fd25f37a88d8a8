//! Suspends a run to the user's folder, and resumes it from its game's menu.

use super::{
    states::{Origin, Purpose, State},
    App, EngineParts,
};
use crate::{
    menu::Page,
    session::{Launch, Setup},
    storage::{self, name_of, SlotClaim, SuspendedRuns},
    BadInput, Failure,
};
use rules::Outcome;
use std::path::PathBuf;

impl App {
    /// Saves the run and leaves it. If it cannot be written, the run stays open.
    pub(super) fn suspend(&mut self, engine: &mut EngineParts) -> Result<(), Failure> {
        let (Some(State::Run(state)), Some(front)) = (self.states.last_mut(), &mut self.front) else {
            return Ok(());
        };
        if let Err(failure) = state.run.suspend(engine.scenes, &self.saves.profile.folder()) {
            front.complain("suspended.unwritable", &failure.to_string());
            return Ok(());
        }
        if let Origin::Pack(_) = state.origin {
            let title = format!("{}.title", state.run.info().id);
            front.menus.notify(front.strings.fill("suspended.elsewhere", front.strings.get(&title)));
        }
        self.leave(engine)
    }

    /// Suspends every run on the stack. With `--suspend`, the top one goes to that file instead.
    pub(super) fn suspend_on_exit(&mut self, engine: &EngineParts) -> Result<(), Failure> {
        let (mut named_file, mut result) = (self.launch.suspend.as_ref(), Ok(()));
        for state in self.states.iter_mut().rev() {
            let State::Run(state) = state else { continue };
            let run = &mut state.run;
            match named_file.take() {
                Some(file) if run.status().outcome != Outcome::Running => {
                    eprintln!("warning: {}: it is not written, since the run has ended.", file.display())
                }
                Some(file) => result = run.suspended(engine.scenes).write(file),
                None if self.front.is_some() && run.can_be_suspended() => run
                    .suspend(engine.scenes, &self.saves.profile.folder())
                    .unwrap_or_else(|failure| eprintln!("warning: {failure}")),
                None => {}
            }
            // Forget the slot so that its file is not discarded: if writing failed, it is the only save.
            run.slot = None;
        }
        result
    }

    /// Lists the game's suspended runs, or resumes at once if there is only one.
    pub(super) fn offer_suspended_runs(&mut self, engine: &mut EngineParts) {
        let Some(loaded) = self.open_game() else { return };
        match &SuspendedRuns::of(loaded.game.info().suspended_file, &self.saves.profile.folder()).list()[..] {
            [(file, _)] => self.load_suspended(file.clone(), engine),
            _ => self.open_over(Page::SAVED_RUNS),
        }
    }

    pub(super) fn load_suspended(&mut self, file: PathBuf, engine: &mut EngineParts) {
        match SlotClaim::take(&file) {
            Ok(slot) => self.load_run(
                Launch { resume: Some(file), seed: self.launch.seed, ..Launch::default() },
                Purpose::Resume(slot),
                engine,
            ),
            Err(cause) => self.front.iter_mut().for_each(|front| {
                front.complain("suspended.unreadable", &format!("{}: {cause}", name_of(&file)))
            }),
        }
    }

    pub(super) fn resume(
        &mut self,
        setup: Setup,
        slot: &SlotClaim,
        engine: &mut EngineParts,
    ) -> Result<(), Failure> {
        if self.open_game().is_none_or(|loaded| loaded.game.id() != setup.game.id()) {
            return Err(BadInput::new(&slot.file, "is a run of another game", "Start a new run.").into());
        }
        self.start_run(setup, Origin::GameMenu, Some(slot.clone()), engine)
    }

    /// Reports a suspended run that failed to load. Its file is set aside only if it is itself damaged, and
    /// not if it is from a newer release or its level cannot be loaded.
    pub(super) fn refuse_suspended(
        &mut self,
        slot: SlotClaim,
        refusal: BadInput,
        engine: &mut EngineParts,
    ) -> Result<(), Failure> {
        eprintln!("warning: {refusal}");
        let file = slot.file.clone();
        let is_damaged = refusal.file == file && refusal.remedy != storage::UPDATE;
        let (name, is_restored) =
            is_damaged.then(|| slot.set_aside().ok()).flatten().unwrap_or((name_of(&file), false));
        let culprit = if refusal.file == file { String::new() } else { name_of(&refusal.file) + ": " };
        let notice = if is_restored { "suspended.restored" } else { "suspended.refused" };
        self.front
            .iter_mut()
            .for_each(|front| front.complain(notice, &format!("{name}: {culprit}{}", refusal.cause)));
        self.enter_top(engine)?;
        match is_restored {
            true => self.load_suspended(file, engine),
            false => self.assets.forget_unused(),
        }
        Ok(())
    }
}

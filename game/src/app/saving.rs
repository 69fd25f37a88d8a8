//! Decides when the user's files are written, and tells the player of any problems.

use super::{states::State, App};
use crate::{game_api::RunEvent, storage};

impl App {
    /// Records the run's latest step in the profile.
    pub(super) fn save_progress(&mut self) {
        let (Some(State::Run(state)), Some(front)) = (self.states.last_mut(), &self.front) else { return };
        let events = state.run.save_progress(&mut self.saves, &front.strings);
        self.handle_events(events);
    }

    pub(super) fn handle_events(&mut self, events: Vec<RunEvent>) {
        let Some(front) = &mut self.front else { return };
        for event in events {
            match (event, self.states.last_mut()) {
                (RunEvent::EnteredGame(game), Some(State::Run(state)))
                    if state.run.setup.time_limit.is_none() =>
                {
                    state.entering = Some(game)
                }
                (RunEvent::Ended(summary), Some(State::Run(state))) => {
                    front.announce_ending(summary, &state.run)
                }
                (RunEvent::ReachedSavePoint, Some(State::Run(state))) => state.is_due_a_save = true,
                (RunEvent::EnteredGame(_) | RunEvent::Ended(_) | RunEvent::ReachedSavePoint, _) => {}
                (RunEvent::Photographed(photo), _) => {
                    front.print = None;
                    front.pending_photos.push(photo);
                }
                (RunEvent::AchievementEarned(words), _) => front.news.achievements.push(words),
                (RunEvent::GoalMet, _) => front.news.has_met_goal = true,
                (RunEvent::ReplayNotSaved(failure), _) => {
                    eprintln!("warning: {failure}");
                    front.complain("scores.unwritable", last_clause(&failure.to_string()));
                }
            }
        }
    }

    /// Saves at moments when the player will not notice a wait for the disk.
    pub(super) fn save_what_is_due(&mut self) {
        let Some(front) = &mut self.front else { return };
        if std::mem::take(&mut front.has_stopped_run) {
            self.saves.profile.save();
            self.saves.album.save();
        }
        if front.have_settings_settled() {
            self.saves.settings.save();
        }
        let autosave = self.states.last_mut().and_then(State::run_mut).and_then(|run| run.autosave.as_mut());
        if let Some(cause) = autosave.and_then(|autosave| autosave.take_failure()) {
            eprintln!("warning: the run cannot be saved: {cause}");
            front.complain("suspended.unwritable", &cause.to_string());
        }
        front.print = self.photo_writer.take_print().or(front.print.take());
        if let Some(cause) = self.photo_writer.take_failure() {
            eprintln!("warning: {cause}");
            if !std::mem::replace(&mut front.news.has_lost_a_picture, true) {
                front.complain("album.unwritable", last_clause(&cause));
            }
        }
        for problem in self.saves.take_problems() {
            let key = format!("saves.{}", problem.kind.as_ref());
            front
                .menus
                .notify(front.strings.fill_each(&key, &[&storage::name_of(&problem.file), &problem.detail]));
        }
    }
}

/// Returns the operating system's part of an error message, without the path before it.
fn last_clause(message: &str) -> &str {
    message.rsplit(": ").next().unwrap_or_default()
}

//! Puts a run into the profile: its earnings and its high score as they grow, and its result as it ends.

use super::{score_entry, ActiveRun};
use crate::{
    game_api::{ProgressReport, RunEvent, RunStatus, Selection, Summary},
    profile::{with_friends, Profile, Saves, Table},
    storage::{preset::Preset, Autosave, Store, Worker},
    ui::Strings,
};
use rules::Outcome;
use std::path::PathBuf;

#[derive(Default)]
pub(super) struct Progress {
    /// The best score before this run. `None` if the run does not count for the profile.
    best_before: Option<u32>,
    /// Keys of the records that a ranked run counts for: its board's, if the game keeps one, then the game's.
    record_keys: Vec<String>,
    /// The top ten that the run competes for, until it has been entered there.
    table: Option<Table>,
    /// The friends that those keys and that table are for.
    friends: u32,
    was_teaching: bool,
    /// How much of the run's earnings has been paid into the wallet.
    paid: u32,
    has_shipped_preset: bool,
    save_worker: Option<Worker<u32>>,
}

impl ActiveRun {
    /// Makes the run count for the profile, as far as its setup allows. Headless runs and demos never do.
    pub fn begin_progress(&mut self, saves: &mut Saves, strings: &Strings) -> Vec<RunEvent> {
        let (setup, info, status) = (&self.setup, self.info(), self.status());
        let own_debt = saves
            .profile
            .paid_runs
            .get(info.id)
            .filter(|paid| paid.0 == self.run_id && setup.options.save_slot > 0);
        let paid =
            own_debt.map_or(status.earnings.max(saves.profile.paid_to(info.id, self.run_id)), |paid| paid.1);
        if setup.options.save_slot > 0 {
            // The run saves itself more often than the profile does, so what it earned before a crash may be owed.
            let run_id = self.run_id;
            saves.profile.change(move |profile| _ = profile.paid_runs.insert(info.id.into(), (run_id, paid)));
            saves.profile.save();
            self.autosave =
                Some(Autosave::open(self.suspended_runs(&saves.profile.folder()), self.slot.take()));
        }
        self.progress = Progress {
            was_teaching: status.is_teaching,
            paid,
            has_shipped_preset: setup.ranked.is_some()
                || setup.daily.is_some()
                || *self.preset() == Preset::default(),
            ..Progress::default()
        };
        self.find_records(status.friends, saves);
        self.ask_the_game(saves, strings)
    }

    pub fn call_stand_ins(&mut self, saves: &Saves) {
        (self.has_stand_ins, self.setup.has_had_stand_ins) = (true, true);
        self.find_records(self.status().friends, saves);
    }

    /// Each number of players has records of its own.
    fn find_records(&mut self, friends: u32, saves: &Saves) {
        let (setup, info) = (&self.setup, self.info());
        let ranked = setup.ranked.filter(|_| setup.has_scores());
        // The game's own record is that of its first level, if that has since been replaced.
        let has_own_record = |selection: &Selection| {
            info.is_score_attack || (!info.retired_levels.is_empty() && selection.level < info.levels.len())
        };
        let board = ranked.filter(has_own_record).map(|selection| info.board(selection));
        let record_keys = Vec::from_iter(
            board.into_iter().chain(ranked.map(|_| info.id.into())).map(|key| with_friends(&key, friends)),
        );
        let table = setup.table().map(|table| table.with_friends(friends));
        let record = record_keys.first().map(|key| saves.profile.record(key).best_score);
        let best_before = record.or(table.as_ref().map(|table| saves.top_ten.best(table)));
        self.progress =
            Progress { best_before, record_keys, table, friends, ..std::mem::take(&mut self.progress) };
    }

    pub fn best_before(&self) -> Option<u32> {
        self.progress.best_before
    }

    /// The best score, this run included.
    pub fn best(&self, profile: &Profile) -> Option<u32> {
        self.progress
            .record_keys
            .first()
            .map(|key| profile.record(key).best_score)
            .or(self.progress.best_before)
    }

    /// Records the run's progress after each step. The result is saved in the same step that ends the run.
    pub fn save_progress(&mut self, saves: &mut Saves, strings: &Strings) -> Vec<RunEvent> {
        if self.summary.is_some() {
            return Vec::new();
        }
        let (mut events, status) = (self.ask_the_game(saves, strings), self.status());
        if status.friends > self.progress.friends {
            self.find_records(status.friends, saves);
        }
        // A pack has a top ten, but pays nothing: its maker decides what can be earned in it.
        if self.setup.ranked.is_some() && !self.setup.has_scores() {
            self.pay(status, saves);
        } else if self.progress.best_before.is_some()
            && (self.setup.ranked.is_some() || self.setup.daily.is_some())
        {
            self.pay(status, saves);
            // A daily challenge may use locked content, so it only pays, with no goals or records.
            if self.setup.ranked.is_some() {
                events.extend(self.meet_goals(status, saves).then_some(RunEvent::GoalMet));
                self.raise_records(status, saves);
            }
        }
        // A replay that continues past a death is about to revive, so it has not ended yet.
        if status.outcome != Outcome::Running && self.session.is_over() {
            saves.profile.save();
            let place = self.enter_top_ten(saves, &mut events);
            let summary =
                *self.summary.insert(Summary { status, best_before: self.progress.best_before, place });
            // Whatever is played after a revive does not count for the profile.
            self.progress.best_before.take_if(|_| status.can_revive);
            self.discard_slot();
            events.push(RunEvent::Ended(summary));
        }
        events
    }

    /// Handles a run that is left before its end. Only a score-attack run still enters its top ten.
    pub fn abandon_progress(&mut self, saves: &mut Saves) -> Vec<RunEvent> {
        let mut events = Vec::new();
        if self.info().is_score_attack {
            self.enter_top_ten(saves, &mut events);
        }
        events
    }

    fn ask_the_game(&mut self, saves: &mut Saves, strings: &Strings) -> Vec<RunEvent> {
        let mut report = ProgressReport {
            saves,
            strings,
            run_id: self.run_id,
            is_live: self.session.is_live(),
            is_ranked: self.setup.ranked.is_some(),
            level: self.setup.ranked.map_or("", |selection| self.info().level(selection).name),
            has_shipped_preset: self.progress.has_shipped_preset,
            is_resumed: self.is_resumed,
            events: Vec::new(),
        };
        self.session.run.report_progress(&mut report);
        report.events
    }

    /// Pays earnings into the wallet at once, so they are kept however the run ends. The next pause saves.
    fn pay(&mut self, status: RunStatus, saves: &mut Saves) {
        let game = self.info().id;
        if std::mem::replace(&mut self.progress.was_teaching, status.is_teaching) && !status.is_teaching {
            saves.profile.change(move |profile| _ = profile.taught.insert(game.into()));
            saves.profile.save();
        }
        let earned = status.earnings.saturating_sub(self.progress.paid);
        if earned > 0 {
            self.progress.paid += earned;
            let paid =
                (self.is_resumed || self.autosave.is_some()).then_some((self.run_id, self.progress.paid));
            saves.profile.change(move |profile| {
                profile.wallet_mut(game).earn(earned);
                profile.paid_runs.extend(paid.map(|paid| (game.into(), paid)));
            });
        }
    }

    /// Returns whether a goal has been met for the first time.
    fn meet_goals(&self, status: RunStatus, saves: &mut Saves) -> bool {
        let (game, difficulty) = (self.info().id, self.setup.options.difficulty);
        let last_met = self.info().goals.iter().rposition(|goal| goal.is_met(status, difficulty));
        let count = last_met.filter(|_| !status.is_teaching).map_or(0, |goal| goal + 1);
        let is_new = count > saves.profile.keepsakes(game);
        if is_new {
            saves.profile.change(move |profile| {
                _ = profile.keepsakes.insert(game.into(), count.max(profile.keepsakes(game)) as u8)
            });
        }
        is_new
    }

    fn raise_records(&mut self, status: RunStatus, saves: &mut Saves) {
        let counts_at_once = self.info().is_score_attack && !status.is_teaching;
        let Progress { record_keys, save_worker, .. } = &mut self.progress;
        if status.outcome != Outcome::Running {
            *save_worker = None;
            let keys = record_keys.clone();
            saves.profile.change(move |profile| keys.iter().for_each(|key| profile.add_run(key, status)));
        } else if counts_at_once && status.score > saves.profile.record(&record_keys[0]).best_score {
            let keys = record_keys.clone();
            save_worker
                .get_or_insert_with(|| high_score_saver(saves.profile.folder(), keys.clone()))
                .send(status.score);
            saves
                .profile
                .change(move |profile| keys.iter().for_each(|key| profile.raise_best(key, status.score)));
        }
    }

    /// Enters the run in its top ten, at most once. Returns its place.
    fn enter_top_ten(&mut self, saves: &mut Saves, events: &mut Vec<RunEvent>) -> Option<usize> {
        let (place, written) = score_entry::enter(self.progress.table.take()?, self, saves)?;
        events.extend(written.err().map(RunEvent::ReplayNotSaved));
        Some(place)
    }
}

/// Saves each new high score as a second copy of the game would, since waiting for the disk would make the very run
/// that sets a record stutter. A score that it misses is still among the main store's changes.
fn high_score_saver(folder: PathBuf, keys: Vec<String>) -> Worker<u32> {
    Worker::spawn(1000, move |scores| {
        let mut store = Store::<Profile>::open(&folder);
        while let Ok(score) = scores.recv() {
            let (score, keys) = (scores.try_iter().fold(score, u32::max), keys.clone());
            store.change(move |profile| keys.iter().for_each(|key| profile.raise_best(key, score)));
            store.save();
        }
    })
}

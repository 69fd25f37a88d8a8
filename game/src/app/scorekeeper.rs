//! Puts a ranked run into the profile: its earnings and its high score as they grow, and its result as it ends.

use super::{annalist::Annalist, play::Play};
use crate::profile::{Profile, Saves, Store, Table};
use rules::Outcome;
use std::{
    path::PathBuf,
    sync::mpsc::{self, Sender},
    thread::JoinHandle,
};

/// For one run.
#[derive(Default)]
pub(super) struct Scorekeeper {
    /// The best score before this run. `None` if the run does not count for the profile.
    pub best_before: Option<u32>,
    /// Of the record that it is played for.
    key: Option<String>,
    /// Until the run has been entered there.
    pub table: Option<Table>,
    was_teaching: bool,
    /// Of its earnings.
    banked: u32,
    /// A goal has been met for the first time.
    pub has_won_keepsake: bool,
    pub annalist: Annalist,
    scribe: Option<Scribe>,
}

impl Scorekeeper {
    pub fn new(play: &Play, saves: &Saves) -> Self {
        let key = play.setup.is_ranked.then(|| play.setup.board().unwrap_or(play.setup.game.id().into()));
        let table = play.setup.table();
        let of_the_day = table.as_ref().map(|table| saves.top_ten.best(table));
        Self {
            best_before: key.as_ref().map(|key| saves.profile.record(key).best_score).or(of_the_day),
            key,
            table,
            was_teaching: play.session.run.is_teaching(),
            banked: play.session.run.earnings().max(saves.profile.wages_of(play.setup.game.id(), play.roll)),
            has_won_keepsake: false,
            annalist: Annalist::new(play, saves),
            scribe: None,
        }
    }

    /// The best score, this run included.
    pub fn best(&self, saves: &Saves) -> Option<u32> {
        self.key.as_ref().map(|key| saves.profile.record(key).best_score).or(self.best_before)
    }

    /// After each step, up to the one that ends the run.
    pub fn note_step(&mut self, play: &Play, saves: &mut Saves) {
        if self.best_before.is_none() {
            return;
        }
        let (game, run) = (play.setup.game.id(), &play.session.run);
        let (standing, board) = (run.standing(), play.setup.board());
        if std::mem::replace(&mut self.was_teaching, run.is_teaching()) && !self.was_teaching {
            saves.profile.change(move |profile| _ = profile.taught.insert(game.into()));
            saves.profile.save();
        }

        // At once, so that it is kept however the run is left. The next pause or level-up writes it.
        let earned = run.earnings().saturating_sub(self.banked);
        if earned > 0 {
            self.banked += earned;
            let wages = play.resumed_from.is_some().then_some((play.roll, self.banked));
            saves.profile.change(move |profile| {
                profile.purse_mut(game).earn(earned);
                wages.into_iter().for_each(|wages| profile.note_wages(game, wages));
            });
        }
        // A challenge may lend what is locked, so it pays and does no more.
        if play.setup.daily.is_some() {
            return;
        }
        self.annalist.note_step(play, saves);
        let goals = play
            .setup
            .game
            .cabinet()
            .filter(|_| !run.is_teaching())
            .map_or(&[][..], |cabinet| &cabinet.goals);
        let met = goals
            .iter()
            .rposition(|goal| goal.is_met(standing, play.setup.terms.difficulty))
            .map_or(0, |goal| goal as u8 + 1);
        if usize::from(met) > saves.profile.keepsakes(game) {
            self.has_won_keepsake = true;
            saves.profile.change(move |profile| {
                _ = profile.keepsakes.insert(game.into(), met.max(profile.keepsakes(game) as u8))
            });
        }
        if standing.outcome != Outcome::Running {
            self.scribe = None;
            saves.profile.change(move |profile| {
                board.iter().map(String::as_str).chain([game]).for_each(|key| profile.add_run(key, standing))
            });
            saves.profile.save();
        } else if let Some(board) = board
            .filter(|board| !run.is_teaching() && standing.score > saves.profile.record(board).best_score)
        {
            let scribe = self
                .scribe
                .get_or_insert_with(|| Scribe::new(saves.profile.folder(), [game.into(), board.clone()]));
            scribe.write(standing.score);
            saves.profile.change(move |profile| {
                [game, &board].into_iter().for_each(|key| profile.raise_best(key, standing.score))
            });
        }
    }
}

/// Saves scores on a thread of its own, as a second copy of the game would, since waiting for the
/// disk would stutter the very run that is setting a record.
struct Scribe(Option<(Sender<u32>, JoinHandle<()>)>);

impl Scribe {
    fn new(folder: PathBuf, keys: [String; 2]) -> Self {
        let (sender, scores) = mpsc::channel();
        let thread = std::thread::spawn(move || {
            let mut store = Store::<Profile>::open(&folder);
            while let Ok(score) = scores.recv() {
                let (score, keys) = (scores.try_iter().fold(score, u32::max), keys.clone());
                store.change(move |profile| keys.iter().for_each(|key| profile.raise_best(key, score)));
                store.save();
            }
        });
        Self(Some((sender, thread)))
    }

    /// If the thread has gone, the score is still among the main store's changes.
    fn write(&self, score: u32) {
        self.0.iter().for_each(|(sender, _)| _ = sender.send(score));
    }
}

/// Waits for the last score, which must not land after a reset.
impl Drop for Scribe {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

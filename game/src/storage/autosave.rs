//! Keeps a run in its save slot as it is played, on another thread.

use super::{replay::Replay, SlotClaim, SuspendedRuns, Worker};
use std::{
    io,
    sync::mpsc::{self, Receiver},
};

/// The most saves that may queue. Only the latest of them is written.
const BACKLOG: usize = 64;

pub struct Autosave {
    worker: Worker<Replay>,
    results: Receiver<io::Result<()>>,
    waiting: usize,
}

impl Autosave {
    /// `claim` is the file that the run was resumed from.
    pub fn open(slot: SuspendedRuns, mut claim: Option<SlotClaim>) -> Self {
        let (done, results) = mpsc::channel();
        let worker = Worker::spawn(BACKLOG, move |runs: Receiver<Replay>| {
            while let Ok(run) = runs.recv() {
                let run = runs.try_iter().fold(run, |_, later| {
                    let _ = done.send(Ok(()));
                    later
                });
                let _ = done.send(slot.save(&run, claim.as_ref()).map(|written| claim = Some(written)));
            }
        });
        Self { worker, results, waiting: 0 }
    }

    pub fn save(&mut self, run: Replay) {
        if self.waiting < BACKLOG {
            self.waiting += 1;
            self.worker.send(run);
        }
    }

    /// Saves a run, and waits until it is on the disk.
    pub fn save_now(&mut self, run: Replay) -> io::Result<()> {
        self.results.iter().take(std::mem::take(&mut self.waiting)).for_each(drop);
        self.worker.send(run);
        self.results.recv().map_err(io::Error::other)?
    }

    /// Returns the reason why a save has failed, if there is a new one.
    pub fn take_failure(&mut self) -> Option<io::Error> {
        self.results.try_iter().inspect(|_| self.waiting -= 1).filter_map(Result::err).last()
    }
}

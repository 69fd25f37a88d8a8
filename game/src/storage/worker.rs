//! A thread that writes files, so that the game never waits for the disk.

use std::{
    sync::mpsc::{self, Receiver, SyncSender},
    thread::JoinHandle,
};

pub struct Worker<Job>(Option<(SyncSender<Job>, JoinHandle<()>)>);

impl<Job: Send + 'static> Worker<Job> {
    /// At most `backlog` jobs wait. More than that means that the disk has stalled, and they are dropped.
    pub fn spawn(backlog: usize, work: impl FnOnce(Receiver<Job>) + Send + 'static) -> Self {
        let (sender, jobs) = mpsc::sync_channel(backlog);
        Self(Some((sender, std::thread::spawn(move || work(jobs)))))
    }

    pub fn send(&self, job: Job) {
        self.0.iter().zip([job]).for_each(|((sender, _), job)| _ = sender.try_send(job));
    }
}

/// Waits for the last job, so that nothing is written after its owner has gone.
impl<Job> Drop for Worker<Job> {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

//! Pairs a run with the player, bot or replay that drives it, and records their actions.

use crate::{
    game_api::Run,
    storage::replay::{Checkpoint, Replay, Resume},
};
use fyrox::{core::pool::Handle, plugin::error::GameResult, scene::Scene};
use rules::{AllActions, Outcome, Skill, TICKS_PER_SECOND};
use std::{iter::Peekable, vec::IntoIter};

/// Steps between two checkpoints of a replay.
const CHECKPOINT_INTERVAL: u64 = 10 * TICKS_PER_SECOND as u64;

pub(super) enum Driver {
    Player,
    Bot(Skill),
    Replay(Box<Playback>),
}

pub(super) struct Playback {
    actions: IntoIter<AllActions>,
    checkpoints: Peekable<IntoIter<Checkpoint>>,
    resumes: Peekable<IntoIter<Resume>>,
    /// The tick of the first checkpoint at which this playback differed from the recording.
    diverged_at: Option<u32>,
}

impl Driver {
    pub fn replaying(replay: &Replay) -> Self {
        Self::Replay(Box::new(Playback {
            actions: Vec::from_iter(replay.actions()).into_iter(),
            checkpoints: replay.checkpoints.clone().into_iter().peekable(),
            resumes: replay.resumes.clone().into_iter().peekable(),
            diverged_at: None,
        }))
    }
}

pub struct Session {
    pub run: Box<dyn Run>,
    pub scene: Handle<Scene>,
    /// The actions so far. [`Self::replay`] turns them into a complete replay.
    pub recording: Replay,
    /// How many steps the recording holds.
    pub(super) steps: u64,
    pub(super) driver: Driver,
}

impl Session {
    /// Runs one step of the rules. `live` is used only if a player is driving.
    pub fn step(&mut self, scene: &mut Scene, live: AllActions) -> GameResult {
        let actions = match &mut self.driver {
            Driver::Player => live,
            Driver::Bot(skill) => self.run.bot_actions(scene, *skill),
            Driver::Replay(playback) => playback.actions.next().unwrap_or_default(),
        };
        self.recording.push(actions);
        self.steps += 1;
        let result = self.run.step(scene, actions);
        let now = self.checkpoint();
        if self.steps.is_multiple_of(CHECKPOINT_INTERVAL) {
            self.recording.checkpoints.push(now);
        }
        if let Driver::Replay(playback) = &mut self.driver {
            while let Some(recorded) = playback.checkpoints.next_if(|recorded| recorded.step <= now.step) {
                playback.diverged_at = playback.diverged_at.or((recorded != now).then_some(now.ticks));
            }
        }
        result
    }

    fn checkpoint(&self) -> Checkpoint {
        Checkpoint::of(self.steps, self.run.status())
    }

    /// The run so far, with a checkpoint at its end.
    pub fn replay(&self) -> Replay {
        let mut replay = self.recording.clone();
        let is_noted = replay.checkpoints.last().map_or(0, |last| last.step) == self.steps;
        replay.checkpoints.extend((!is_noted).then(|| self.checkpoint()));
        replay
    }

    pub fn is_live(&self) -> bool {
        matches!(self.driver, Driver::Player)
    }

    /// Returns whether the run is won, lost, or at the end of its replay.
    pub fn is_over(&self) -> bool {
        let status = self.run.status();
        let has_ended = status.outcome != Outcome::Running;
        match &self.driver {
            Driver::Replay(playback) => playback.actions.len() == 0 || (has_ended && !status.can_revive),
            _ => has_ended,
        }
    }

    /// Returns the tick at which a replay was first seen to diverge from its recording, if it has.
    pub fn diverged_at(&self) -> Option<u32> {
        let Driver::Replay(playback) = &self.driver else { return None };
        let has_ended_early = self.is_over() && playback.actions.len() > 0;
        playback.diverged_at.or(has_ended_early.then(|| self.run.status().ticks))
    }

    /// Returns the replay's next resume, if the recorded run was resumed before the coming step.
    pub(super) fn due_resume(&mut self) -> Option<Resume> {
        let Driver::Replay(playback) = &mut self.driver else { return None };
        playback.resumes.next_if(|resume| resume.step <= self.steps)
    }
}

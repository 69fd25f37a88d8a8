//! A run with whoever drives it, and the record of what they did.

use crate::{files::replay::Replay, games::Run};
use fyrox::{core::pool::Handle, plugin::error::GameResult, scene::Scene};
use rules::{Actions, Outcome, Skill};

pub(super) enum Driver {
    Player,
    Bot(Skill),
    Replay(std::vec::IntoIter<Actions>),
}

pub struct Session {
    pub run: Box<dyn Run>,
    pub scene: Handle<Scene>,
    pub recording: Replay,
    pub(super) driver: Driver,
}

impl Session {
    /// One step of the rules. `live` is used if a player is driving.
    pub fn step(&mut self, scene: &mut Scene, live: Actions) -> GameResult {
        let actions = match &mut self.driver {
            Driver::Player => live,
            Driver::Bot(skill) => self.run.bot_actions(scene, *skill),
            Driver::Replay(actions) => actions.next().unwrap_or_default(),
        };
        self.recording.push(actions);
        self.run.step(scene, actions)
    }

    pub fn is_live(&self) -> bool {
        matches!(self.driver, Driver::Player)
    }

    /// Won, lost, or at the end of its replay.
    pub fn is_over(&self) -> bool {
        let has_ended = self.run.standing().outcome != Outcome::Running;
        match &self.driver {
            Driver::Replay(actions) => actions.len() == 0 || (has_ended && !self.run.can_revive()),
            _ => has_ended,
        }
    }
}

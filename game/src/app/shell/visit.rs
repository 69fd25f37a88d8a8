//! A visit to an arcade game from its cabinet. The mansion waits, whole, with its scene switched off.

use super::{Host, Shell};
use crate::app::{front::Cloakroom, play::Play};

pub(super) struct Visit {
    pub play: Play,
    left_behind: Cloakroom,
}

impl Shell {
    /// If the player used a cabinet in the last step.
    pub(super) fn begin_visit(&mut self, host: &mut Host) {
        let game = self
            .play
            .as_mut()
            .filter(|play| play.session.is_live())
            .and_then(|play| play.session.run.take_portal());
        let (Some(game), Some(front)) = (game, &mut self.front) else { return };
        let Some(play) = self.play.take() else { return };
        host.scenes[play.session.scene].enabled.set_value_silent(false);
        self.visit = Some(Visit { play, left_behind: front.step_out(host) });
        self.launch.skip = 0.0;
        self.open_game(game);
    }

    /// False if there is none.
    pub(super) fn end_visit(&mut self, host: &mut Host) -> bool {
        let (Some(Visit { play, left_behind }), Some(front)) = (self.visit.take(), &mut self.front) else {
            return false;
        };
        host.scenes[play.session.scene].enabled.set_value_silent(true);
        front.step_back_in(&play, left_behind, host);
        front.turn_to(None, &mut self.saves);
        self.play = Some(play);
        true
    }
}

//! Watching a run of the top ten.

use super::{Host, Shell};
use crate::{
    app::{loading::Loading, Launch},
    menu::Page,
    profile::replay_of,
    BadInput, Failure,
};

impl Shell {
    pub(super) fn begin_screening(&mut self, roll: u64) {
        let replay = Some(replay_of(roll, &self.saves.top_ten.folder()));
        self.is_screening = true;
        self.begin_loading(Loading::level(Launch { replay, ..Launch::default() }, &self.assets));
    }

    /// Back to the table, with the reason if the replay was refused.
    pub(super) fn end_screening(
        &mut self,
        refusal: Option<BadInput>,
        host: &mut Host,
    ) -> Result<(), Failure> {
        self.is_screening = false;
        self.end_play(host)?;
        self.reopen_menu(host)?;
        let Some(front) = &mut self.front else { return Ok(()) };
        if let Some(refusal) = refusal {
            eprintln!("warning: {refusal}");
            let name = refusal.file.file_name().unwrap_or_default().to_string_lossy();
            front.complain("scores.unwatchable", &format!("{name}: {}", refusal.cause));
        }
        front.open_over(Page::HighScores, &mut self.saves);
        Ok(())
    }
}

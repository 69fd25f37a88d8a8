//! The mansion's own menu, and the runs that start from it.

use super::{Host, Shell};
use crate::{
    app::{loading::Loading, Launch, Setup},
    menu::Page,
    Failure,
};
use rules::Terms;

impl Shell {
    /// On the terms that the menu shows.
    pub(super) fn haunting(&self) -> Option<Setup> {
        let chosen = &self.saves.profile.haunting;
        let mut terms = Terms::new(chosen.difficulty, false);
        terms.pressure = chosen.pressure;
        self.manor.as_ref().map(|manor| Setup { terms, ..manor.copy() })
    }

    /// It is another house, which most visits never load.
    pub(super) fn load_tutorial(&mut self) {
        let Some(manor) = &self.manor else { return };
        let launch = Launch { tutorial: true, ..self.launch.for_game(manor.game.id()) };
        self.begin_loading(Loading::level(launch, &self.assets));
    }

    /// Or the main menu, after a run that the command line started.
    pub(super) fn open_manor_menu(&mut self, host: &mut Host) -> Result<(), Failure> {
        let (Some(manor), Some(lobby), Some(front)) = (&self.manor, &self.lobby, &mut self.front) else {
            self.go_home(host);
            return Ok(());
        };
        front.show_title(lobby.clone_one_to_one().0, manor.game, &self.assets, host)?;
        front.stock(manor, manor.is_ranked, &self.assets)?;
        front.turn_to(Some(Page::Manor), &mut self.saves);
        Ok(())
    }
}

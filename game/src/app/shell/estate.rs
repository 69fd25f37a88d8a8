//! The mansion's own menu, and the runs that start from it.

use super::{Host, Shell};
use crate::{
    app::{Launch, Setup},
    estate::Estate,
    files::assets::Assets,
    menu::Page,
    profile::Profile,
    BadInput, Failure,
};
use rules::{Difficulty, Terms};

/// Both houses, loaded once.
pub(in crate::app) struct Houses {
    pub manor: Setup,
    tutorial: Setup,
}

impl Houses {
    pub fn load(estate: &Estate, launch: &Launch, assets: &Assets) -> Result<Self, BadInput> {
        let tutorial = Launch {
            scene: Some(estate.tutorial_level.into()),
            tutorial: true,
            difficulty: Some(Difficulty::Easy),
            ..launch.clone()
        };
        Ok(Self { manor: Setup::load(launch, assets)?, tutorial: Setup::load(&tutorial, assets)? })
    }

    pub(super) fn setup(&self, is_tutorial: bool, profile: &Profile) -> Setup {
        if is_tutorial {
            return self.tutorial.copy();
        }
        let mut terms = Terms::new(profile.haunting.difficulty, false);
        terms.pressure = profile.haunting.pressure;
        Setup { terms, ..self.manor.copy() }
    }
}

impl Shell {
    /// Or the main menu, after a run that the command line started.
    pub(super) fn open_manor_menu(&mut self, host: &mut Host) -> Result<(), Failure> {
        let (Some(houses), Some(lobby), Some(front)) = (&self.houses, &self.lobby, &mut self.front) else {
            self.go_home(host);
            return Ok(());
        };
        front.show_title(lobby.clone_one_to_one().0, houses.manor.game, &self.assets, host)?;
        front.stock(&houses.manor, houses.manor.is_ranked, &self.assets)?;
        front.turn_to(Some(Page::Manor), &mut self.saves);
        Ok(())
    }
}

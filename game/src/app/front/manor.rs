//! What the front end does for the mansion alone: its photographs, and keeping its place during an arcade game.

use super::FrontEnd;
use crate::{
    app::{play::Play, scorekeeper::Scorekeeper, shell::Host},
    estate::Exposure,
    profile::Saves,
};
use fyrox::{gui::UserInterface, scene::Scene};
use std::mem::{replace, take};

/// What the front end had of a run that waits.
pub struct Cloakroom {
    hud: UserInterface,
    keeper: Scorekeeper,
    brightness: f32,
    pack: Option<std::path::PathBuf>,
}

impl FrontEnd {
    /// The album has it at once. Its picture follows from the window.
    pub(super) fn keep_photograph(&mut self, play: &mut Play, saves: &mut Saves) {
        let Some(Exposure { mut print, height }) =
            play.session.run.take_exposure().filter(|_| play.session.is_live())
        else {
            return;
        };
        (print.id, print.roll, print.is_unofficial) =
            (saves.album.next_id(), play.roll, !play.has_shipped_figures);
        self.has_discovered |=
            print.sitters.iter().any(|sitter| saves.album.best_of(&sitter.ghost).is_none());
        self.exposures.push(Exposure { print: print.clone(), height });
        saves.album.change(move |album| _ = album.add(&print));
    }

    pub(in crate::app) fn complain(&mut self, key: &str, detail: &str) {
        self.menus.notify(self.strings.fill(key, format!("{detail:.150}")));
    }

    pub(in crate::app) fn step_out(&mut self, host: &mut Host) -> Cloakroom {
        self.mixer.withdraw(&mut host.scenes[self.scene].graph);
        let hud = replace(&mut host.interfaces[self.hud], UserInterface::new(self.size));
        let left_behind = Cloakroom {
            hud,
            keeper: take(&mut self.keeper),
            brightness: self.brightness,
            pack: self.pack.take(),
        };
        self.show_backdrop(Scene::new(), host);
        self.menus.announce_cabinet(&mut self.mixer);
        self.is_visiting = true;
        left_behind
    }

    pub(in crate::app) fn step_back_in(&mut self, play: &Play, left_behind: Cloakroom, host: &mut Host) {
        self.move_to(play.session.scene, Some(play.setup.game), host);
        Cloakroom {
            hud: host.interfaces[self.hud],
            keeper: self.keeper,
            brightness: self.brightness,
            pack: self.pack,
        } = left_behind;
        self.is_visiting = false;
    }
}

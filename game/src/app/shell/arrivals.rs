//! Loading in the background, and what becomes of each thing that has loaded.

use super::{Host, Shell};
use crate::{
    app::loading::{Loaded, Loading, LOBBY},
    arcade::Selection,
    menu::Page,
    Failure,
};
use std::path::Path;

impl Shell {
    pub(super) fn begin_loading(&mut self, loading: Loading) {
        self.loading = Some(loading);
        let Some(front) = &mut self.front else { return };
        front.awaited = self.shelf.as_ref().map(|shelf| shelf.first().game.id());
        front.turn_to(Some(Page::Loading), &mut self.saves);
    }

    pub(super) fn receive_loaded(&mut self, host: &mut Host) -> Result<(), Failure> {
        let Some(loading) = self.loading.take_if(|loading| loading.is_finished()) else { return Ok(()) };
        match loading.finish().and_then(|loaded| self.arrive(loaded, host)) {
            // Someone else's level is no reason to end the game.
            Err(Failure::BadInput(refusal)) if self.pack().is_some() => self.leave_pack(Some(refusal), host),
            Err(Failure::BadInput(refusal)) if self.resumption.is_some() => {
                self.refuse_suspended(refusal, host)
            }
            Err(Failure::BadInput(refusal)) if self.is_screening => self.end_screening(Some(refusal), host),
            arrival => arrival,
        }
    }

    fn arrive(&mut self, loaded: Loaded, host: &mut Host) -> Result<(), Failure> {
        match loaded {
            Loaded::Lobby(scene, held) => {
                self.journal.check_loading(Path::new(LOBBY))?;
                (self.lobby, self.effects) = (Some(scene), held);
                self.go_home(host);
                Ok(())
            }
            Loaded::Level(setup, _held) => {
                self.journal.check_loading(&setup.level)?;
                match self.resumption {
                    Some(_) => self.begin_catching_up(*setup, host),
                    None if self.pack().is_some() => {
                        self.start(setup.with_favourite(&self.saves.profile), host)
                    }
                    None => {
                        self.end_play(host)?;
                        self.start(*setup, host)
                    }
                }
            }
            Loaded::Manor(manor, held) => {
                self.journal.check_loading(&manor.level)?;
                (self.manor, self.manor_assets) = (Some(*manor), held);
                if let Some(difficulty) = self.launch.difficulty.take() {
                    self.saves.profile.change(move |profile| profile.haunting.difficulty = difficulty);
                }
                self.open_manor_menu(host)
            }
            Loaded::Shelf(shelf, held) => {
                self.journal.check_loading(&shelf.first().level)?;
                self.shelf_assets = held;
                let cabinet = self.shelf.insert(*shelf).cabinet;
                if let Some(difficulty) = self.launch.difficulty.take() {
                    self.saves.profile.change(move |profile| {
                        cabinet.select(Selection { difficulty, ..cabinet.selection(profile) }, profile)
                    });
                }
                self.open_game_menu(host)
            }
        }
    }
}

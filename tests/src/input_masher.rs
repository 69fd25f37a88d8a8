//! Sends random input from every device at once.

use crate::{
    test_app::TestApp,
    test_player::{connection, mat_change, pad_change},
};
use fyrox::{
    core::algebra::Vector2,
    event::{MouseButton, TouchPhase},
    keyboard::KeyCode::{self, *},
};
use game::{
    input::{Change, Device, DeviceEvent, PadInput, Panel, Touch},
    menu::Page,
};
use rand::{rngs::StdRng, seq::SliceRandom, Rng, SeedableRng};
use strum::VariantArray;

const KEYS: [KeyCode; 14] = [
    ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Enter, Enter, Enter, KeyW, KeyA, KeyS, KeyD, KeyE, Space,
    ShiftLeft,
];

pub struct InputMasher {
    dice: StdRng,
    /// The pages that the masher has visited, and the games that it has played.
    pub pages: Vec<Page>,
    pub games: Vec<String>,
}

impl InputMasher {
    pub fn new(seed: u64) -> Self {
        Self { dice: StdRng::seed_from_u64(seed), pages: Vec::new(), games: Vec::new() }
    }

    /// Sends random input for `frames` frames. Quitting is ignored, as if the game restarted where it was.
    pub fn mash(&mut self, app: &mut TestApp, frames: u32) {
        for _ in 0..frames {
            (0..self.dice.gen_range(0..4)).for_each(|_| self.hit(app));
            app.frame();
            app.wait_until("the end of loading", |app| app.page() != Some(Page::LOADING));
            let game = app.inner.session().map(|session| session.recording.game.clone());
            assert!(app.page().is_some() || game.is_some(), "there is neither a page nor a run");
            assert!(
                app.page().is_none() || app.focused().is_some(),
                "nothing has the focus on {:?}",
                app.page()
            );
            self.pages.extend(app.page().filter(|page| !self.pages.contains(page)));
            self.games.extend(game.filter(|game| !self.games.contains(game)));
        }
    }

    fn hit(&mut self, app: &mut TestApp) {
        let dice = &mut self.dice;
        let (down, pixel) = (dice.gen(), app.size.component_mul(&Vector2::new(dice.gen(), dice.gen())));
        match dice.gen_range(0..1000) {
            0..500 => app.key(*KEYS.choose(dice).unwrap(), down),
            500..515 => [true, false].into_iter().for_each(|down| app.key(Escape, down)),
            515..600 => app.feed(DeviceEvent::PointerAt(pixel)),
            600..660 => app.feed(DeviceEvent::MouseButton { button: MouseButton::Left, down }),
            660..700 => app.feed(DeviceEvent::MouseMoved(pixel - app.size / 2.0)),
            700..800 => {
                let phases =
                    [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended, TouchPhase::Cancelled];
                let (finger, phase) = (dice.gen_range(0..3), *phases.choose(dice).unwrap());
                app.feed(DeviceEvent::Touch(Touch { finger, phase, pixel }));
            }
            800..910 => app.controller(0, pad_change(*PadInput::VARIANTS.choose(dice).unwrap(), down)),
            910..993 => app.controller(1, mat_change(*Panel::VARIANTS.choose(dice).unwrap(), down)),
            993 | 994 => app.controller(0, connection(Device::Gamepad)),
            995 => app.controller(1, connection(Device::Mat)),
            996 => app.controller(dice.gen_range(0..2), Change::Disconnect),
            997 => [DeviceEvent::FocusLost, DeviceEvent::FocusGained]
                .into_iter()
                .for_each(|event| app.feed(event)),
            _ => {
                app.size =
                    Vector2::new(dice.gen_range(1.0..3000.0f32), dice.gen_range(1.0..2000.0)).map(f32::round)
            }
        }
    }
}

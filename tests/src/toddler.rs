//! Mashes every device at once.

use crate::{
    sofa::Sofa,
    visitor::{connection, mat_change, pad_change},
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

pub struct Toddler {
    dice: StdRng,
    /// The pages that it has been on, and the games that it has played.
    pub pages: Vec<Page>,
    pub games: Vec<String>,
}

impl Toddler {
    pub fn new(seed: u64) -> Self {
        Self { dice: StdRng::seed_from_u64(seed), pages: Vec::new(), games: Vec::new() }
    }

    /// Quitting is ignored, as if the game were started again where it stood.
    pub fn mash(&mut self, sofa: &mut Sofa, frames: u32) {
        for _ in 0..frames {
            (0..self.dice.gen_range(0..4)).for_each(|_| self.hit(sofa));
            sofa.frame();
            sofa.wait_until("the end of loading", |sofa| sofa.page() != Some(Page::Loading));
            let game = sofa.shell.session().map(|session| session.recording.game.clone());
            assert!(sofa.page().is_some() || game.is_some(), "there is neither a page nor a run");
            assert!(
                sofa.page().is_none() || sofa.focused().is_some(),
                "nothing has the focus on {:?}",
                sofa.page()
            );
            self.pages.extend(sofa.page().filter(|page| !self.pages.contains(page)));
            self.games.extend(game.filter(|game| !self.games.contains(game)));
        }
    }

    fn hit(&mut self, sofa: &mut Sofa) {
        let dice = &mut self.dice;
        let (down, pixel) = (dice.gen(), sofa.size.component_mul(&Vector2::new(dice.gen(), dice.gen())));
        match dice.gen_range(0..1000) {
            0..500 => sofa.key(*KEYS.choose(dice).unwrap(), down),
            500..515 => [true, false].into_iter().for_each(|down| sofa.key(Escape, down)),
            515..600 => sofa.feed(DeviceEvent::PointerAt(pixel)),
            600..660 => sofa.feed(DeviceEvent::MouseButton { button: MouseButton::Left, down }),
            660..700 => sofa.feed(DeviceEvent::MouseMoved(pixel - sofa.size / 2.0)),
            700..800 => {
                let phases =
                    [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended, TouchPhase::Cancelled];
                let (finger, phase) = (dice.gen_range(0..3), *phases.choose(dice).unwrap());
                sofa.feed(DeviceEvent::Touch(Touch { finger, phase, pixel }));
            }
            800..910 => sofa.controller(0, pad_change(*PadInput::VARIANTS.choose(dice).unwrap(), down)),
            910..993 => sofa.controller(1, mat_change(*Panel::VARIANTS.choose(dice).unwrap(), down)),
            993 | 994 => sofa.controller(0, connection(Device::Gamepad)),
            995 => sofa.controller(1, connection(Device::Mat)),
            996 => sofa.controller(dice.gen_range(0..2), Change::Disconnect),
            997 => [DeviceEvent::FocusLost, DeviceEvent::FocusGained]
                .into_iter()
                .for_each(|event| sofa.feed(event)),
            _ => {
                sofa.size =
                    Vector2::new(dice.gen_range(1.0..3000.0f32), dice.gen_range(1.0..2000.0)).map(f32::round)
            }
        }
    }
}

//! Guesses at the layouts of well-known mats. Set-up has the player confirm one.

use super::{Layout, Switch};
use crate::input::Panel;

pub struct Preset {
    pub name: &'static str,
    models: &'static [&'static str],
    /// Button numbers from 0 for Left, Right, Up and Down. Empty for a hat.
    arrows: &'static [u32],
    /// Start and Select, where it has them.
    others: &'static [u32],
    /// The same id is also a common gamepad's.
    pub may_be_a_gamepad: bool,
}

const fn mat(
    name: &'static str,
    models: &'static [&'static str],
    arrows: &'static [u32],
    others: &'static [u32],
) -> Preset {
    Preset { name, models, arrows, others, may_be_a_gamepad: false }
}

const PRESETS: &[Preset] = &[
    mat("L-TEK", &["03eb:8041", "6667:c006"], &[0, 1, 2, 3], &[10, 11]),
    mat("RedOctane", &["1430:8888"], &[0, 3, 2, 1], &[8, 9]),
    mat("Positive Gaming Impact", &["6677:8811"], &[0, 3, 2, 1], &[8, 9]),
    Preset { may_be_a_gamepad: true, ..mat("soft mat", &["0079:0011"], &[0, 3, 2, 1], &[9, 8]) },
    Preset { may_be_a_gamepad: true, ..mat("soft mat", &["0079:0011"], &[2, 3, 0, 1], &[9, 8]) },
    Preset { may_be_a_gamepad: true, ..mat("EMS USB2", &["0b43:0003"], &[15, 13, 12, 14], &[9, 8]) },
    mat("StepManiaX", &["2341:8037"], &[3, 5, 1, 7], &[]),
    mat("Konami PS3", &["1ccf:1010"], &[], &[]),
];

pub fn presets_for(model: &str) -> impl Iterator<Item = &'static Preset> + '_ {
    PRESETS.iter().filter(move |preset| preset.models.contains(&model))
}

impl Preset {
    pub fn layout(&self) -> Layout {
        // Windows counts buttons from 0. Linux counts from one of two bases, by the kind of device.
        let codes = |&number: &u32| [0, 0x120, 0x130].map(|base| Switch::Button(base + number)).into();
        let hat = [(0, -1), (0, 1), (1, 1), (1, -1)].map(|(axis, sign)| vec![Switch::Hat(axis, sign)]);
        let arrows: Vec<Vec<Switch>> =
            if self.arrows.is_empty() { hat.into() } else { self.arrows.iter().map(codes).collect() };
        let panels = [Panel::Left, Panel::Right, Panel::Up, Panel::Down, Panel::Start, Panel::Select];
        panels.into_iter().zip(arrows.into_iter().chain(self.others.iter().map(codes))).collect()
    }
}

//! Guesses at the layouts of well-known mats. Set-up has the player confirm one.

use super::{Layout, Switch};
use crate::input::Panel;

enum Arrows {
    /// The button numbers of Left, Right, Up and Down, counting from 0.
    Buttons([u32; 4]),
    Hat,
    /// The layout is unknown. The preset only gets set-up offered, even if the mat looks like a gamepad.
    Unknown,
}

pub struct Preset {
    pub name: &'static str,
    models: &'static [&'static str],
    arrows: Arrows,
    /// The button numbers of Start and Select, where they are known.
    others: &'static [u32],
    /// The id may also be a gamepad's or an adapter's, so the guess is not used until it is confirmed.
    pub may_be_a_gamepad: bool,
}

const fn mat(
    name: &'static str,
    models: &'static [&'static str],
    arrows: [u32; 4],
    others: &'static [u32],
) -> Preset {
    Preset { name, models, arrows: Arrows::Buttons(arrows), others, may_be_a_gamepad: false }
}

const fn shared(preset: Preset) -> Preset {
    Preset { may_be_a_gamepad: true, ..preset }
}

const PRESETS: &[Preset] = &[
    mat("L-TEK", &["03eb:8041", "6667:c006"], [0, 1, 2, 3], &[10, 11]),
    mat("RedOctane", &["1430:8888"], [0, 3, 2, 1], &[8, 9]),
    mat("Positive Gaming Impact", &["6677:8811"], [0, 3, 2, 1], &[8, 9]),
    mat("StepManiaX", &["2341:8037"], [3, 5, 1, 7], &[]),
    mat("OmegaTX", &["ff53:1303"], [2, 3, 0, 1], &[9, 8]),
    shared(mat("soft mat", &["0079:0011", "0079:0006", "2563:0506"], [0, 3, 2, 1], &[9, 8])),
    shared(mat("soft mat", &["0079:0011"], [2, 3, 0, 1], &[9, 8])),
    shared(mat("EMS USB2", &["0b43:0003"], [15, 13, 12, 14], &[9, 8])),
    shared(mat("Super Dual Box", &["0925:8866"], [0, 3, 2, 1], &[8, 9])),
    shared(mat("i-Motion", &["044f:0f12"], [3, 1, 4, 0], &[8, 9])),
    shared(mat("DanceUK XL", &["146b:0201"], [8, 9, 6, 7], &[4, 5])),
    shared(mat("Tough Pad", &["054c:0268"], [7, 5, 4, 6], &[3, 0])),
    shared(mat("GameCube adapter", &["0926:2526"], [8, 9, 11, 10], &[])),
    Preset {
        name: "Konami PS3",
        models: &["1ccf:1010"],
        arrows: Arrows::Hat,
        others: &[],
        may_be_a_gamepad: false,
    },
    Preset {
        name: "Konami Xbox 360 or STAC",
        models: &["12ab:0004", "04d8:ea4a", "04d8:ea4b", "2e8a:10d9", "2e8a:10e9"],
        arrows: Arrows::Unknown,
        others: &[],
        may_be_a_gamepad: true,
    },
];

pub fn presets_for(model: &str) -> impl Iterator<Item = &'static Preset> + '_ {
    PRESETS.iter().filter(move |preset| preset.models.contains(&model))
}

impl Preset {
    pub fn layout(&self) -> Layout {
        // Windows counts buttons from 0. Linux counts from one of two bases, by the kind of device.
        let codes = |&number: &u32| [0, 0x120, 0x130].map(|base| Switch::Button(base + number)).into();
        let hat = [(0, -1), (0, 1), (1, 1), (1, -1)].map(|(axis, sign)| vec![Switch::Hat(axis, sign)]);
        let arrows: Vec<Vec<Switch>> = match &self.arrows {
            Arrows::Buttons(numbers) => numbers.iter().map(codes).collect(),
            Arrows::Hat => hat.into(),
            Arrows::Unknown => Vec::new(),
        };
        let panels = [Panel::Left, Panel::Right, Panel::Up, Panel::Down, Panel::Start, Panel::Select];
        panels.into_iter().zip(arrows.into_iter().chain(self.others.iter().map(codes))).collect()
    }
}

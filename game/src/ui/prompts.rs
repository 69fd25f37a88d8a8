//! Names keys, buttons and panels as the player knows them.

use super::Strings;
use crate::{
    input::{Control, Controls, Device, Input, Source, Station},
    system,
};
use fyrox::keyboard::KeyCode;

#[derive(Clone, Copy)]
pub struct Prompts<'a> {
    pub input: &'a Input,
    pub strings: &'a Strings,
    controls: &'a Controls,
    has_mouse: bool,
}

impl<'a> Prompts<'a> {
    pub fn new(input: &'a Input, strings: &'a Strings) -> Self {
        Self { input, strings, controls: &input.controls, has_mouse: true }
    }

    /// The prompts for one player's own device, when several play.
    pub fn of_player(self, player: usize) -> Self {
        let station = self.input.seats.of_player(player).and_then(|seat| seat.station);
        Self {
            controls: self.input.of_player(player).controls,
            has_mouse: station != Some(Station::LeftKeys),
            ..self
        }
    }

    /// The number, from 1, that a player of the run goes by.
    pub fn number_of(&self, player: usize) -> usize {
        self.input.seats.lineup[player] + 1
    }

    pub fn device(&self) -> Device {
        self.controls.device
    }

    /// The end of a text's key for this device. A gamepad whose sticks point the way has texts of its own.
    fn device_key(&self) -> String {
        match self.device() {
            Device::Gamepad if self.controls.pointing_sticks().is_some() => "Stick".into(),
            device => format!("{device:?}"),
        }
    }

    /// Puts the names of some inputs into the text `KEY.Device`, if there is one. The keyboard's half with no mouse has `KEY.Keys`.
    pub fn for_row(&self, key: &str, controls: &[Control]) -> String {
        let device = if self.has_mouse { self.device_key() } else { "Keys".into() };
        self.strings.wrap(&format!("{key}.{device}"), self.for_controls(controls))
    }

    /// Names the inputs bound to these controls on the device last used, such as `W A S D` or `Left stick`.
    pub fn for_controls(&self, controls: &[Control]) -> String {
        let sources: Vec<_> = controls
            .iter()
            .filter_map(|&control| self.controls.sources_of(control, self.device()).next())
            .collect();
        let clusters = ["Key(Arrow", "Pad(LeftStick", "Pad(RightStick", "Pad(DPad", "Touch(Stick"];
        let holds_all = |cluster: &&str| {
            sources.len() >= 2 && sources.iter().all(|source| format!("{source:?}").starts_with(cluster))
        };
        match clusters.into_iter().find(holds_all) {
            Some(cluster) => self.strings.get(&format!("source.{cluster})")).into(),
            None => sources
                .iter()
                .map(|&source| self.name(source))
                .collect::<Vec<_>>()
                .join(if sources.len() == 2 { " / " } else { " " }),
        }
    }

    /// Returns the text `KEY.Device` for the last used device, or else `KEY`, with these controls' inputs.
    pub fn phrase(&self, key: &str, controls: &[Control]) -> String {
        let own = Some(format!("{key}.{}", self.device_key())).filter(|own| self.strings.find(own).is_some());
        self.strings.fill(own.as_deref().unwrap_or(key), self.for_controls(controls))
    }

    /// What a control is called in a game or the menus, on a device.
    pub fn control_name(&self, scope: &str, control: Control, device: Device) -> &str {
        let keys = [
            format!("{scope}.control.{control:?}"),
            format!("control.{control:?}.{device:?}"),
            format!("control.{control:?}"),
        ];
        keys.iter().find_map(|key| self.strings.find(key)).unwrap_or_default()
    }

    pub fn name(&self, source: Source) -> String {
        let key = format!("source.{source:?}");
        match source {
            _ if self.strings.find(&key).is_some() => self.strings.get(&key).into(),
            Source::Key(code) => self.key_name(code),
            _ => format!("{source:?}"),
        }
    }

    /// Names a key by what it types. Outside Windows that is only known once the key has been pressed.
    fn key_name(&self, code: KeyCode) -> String {
        let position = format!("{code:?}");
        let letter = system::letter_on(code).or(self.input.letters.get(&code).copied());
        match letter.filter(|letter| {
            !letter.is_whitespace() && !letter.is_control() && !position.starts_with("Numpad")
        }) {
            // Some lower-case letters have no single upper-case form.
            Some(letter) if letter.to_uppercase().len() == 1 => letter.to_uppercase().collect(),
            Some(letter) => letter.into(),
            None => position.trim_start_matches("Key").trim_start_matches("Digit").into(),
        }
    }
}

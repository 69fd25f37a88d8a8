//! Which key, button or panel works which control, in the menus and in each game.

use super::{Device, PadInput, Panel, Source, TouchInput};
use fyrox::keyboard::KeyCode;
use serde::{Deserialize, Serialize};
use strum_macros::AsRefStr;
use Source::{Key, Pad};

/// How many sources a control can have on one device.
pub const SLOTS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, AsRefStr)]
#[non_exhaustive]
pub enum Control {
    StepForward,
    StepBack,
    StepLeft,
    StepRight,
    TurnLeft,
    TurnRight,
    LookUp,
    LookDown,
    Fire,
    Interact,
    Dodge,
    Pause,
    MenuUp,
    MenuDown,
    MenuLeft,
    MenuRight,
    Confirm,
    Back,
}

/// The controls of one game, or of the menus, with their default sources.
#[derive(Clone, Copy)]
pub struct Scheme {
    /// A game's id, or `menus`.
    pub scope: &'static str,
    pub defaults: &'static [(Control, &'static [Source])],
}

/// The player's choice for one control on one device.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Binding {
    pub scope: String,
    pub device: Device,
    pub control: Control,
    pub sources: Vec<Source>,
}

/// Every game pauses alike.
pub const PAUSE: (Control, &[Source]) = (
    Control::Pause,
    &[
        Key(KeyCode::Escape),
        Pad(PadInput::Start),
        Source::Panel(Panel::Start),
        Source::Panel(Panel::Select),
        Source::Touch(TouchInput::CornerButton),
    ],
);

pub const MENUS: Scheme = Scheme {
    scope: "menus",
    defaults: &[
        (
            Control::MenuUp,
            &[
                Key(KeyCode::ArrowUp),
                Key(KeyCode::KeyW),
                Pad(PadInput::DPadUp),
                Pad(PadInput::LeftStickUp),
                Source::Panel(Panel::Up),
            ],
        ),
        (
            Control::MenuDown,
            &[
                Key(KeyCode::ArrowDown),
                Key(KeyCode::KeyS),
                Pad(PadInput::DPadDown),
                Pad(PadInput::LeftStickDown),
                Source::Panel(Panel::Down),
            ],
        ),
        (
            Control::MenuLeft,
            &[
                Key(KeyCode::ArrowLeft),
                Key(KeyCode::KeyA),
                Pad(PadInput::DPadLeft),
                Pad(PadInput::LeftStickLeft),
                Source::Panel(Panel::Left),
            ],
        ),
        (
            Control::MenuRight,
            &[
                Key(KeyCode::ArrowRight),
                Key(KeyCode::KeyD),
                Pad(PadInput::DPadRight),
                Pad(PadInput::LeftStickRight),
                Source::Panel(Panel::Right),
            ],
        ),
        (
            Control::Confirm,
            &[
                Key(KeyCode::Enter),
                Key(KeyCode::NumpadEnter),
                Pad(PadInput::South),
                Source::Panel(Panel::Start),
            ],
        ),
        (Control::Back, &[Key(KeyCode::Escape), Pad(PadInput::East), Source::Panel(Panel::Select)]),
    ],
};

impl Scheme {
    /// Those that the device works at all.
    pub fn controls(self, device: Device) -> impl Iterator<Item = Control> {
        let on_device = self
            .defaults
            .iter()
            .filter(move |(_, sources)| sources.iter().any(|source| source.device() == device));
        on_device.map(|&(control, _)| control)
    }

    pub fn sources(self, device: Device, control: Control, chosen: &[Binding]) -> Vec<Source> {
        let defaults = self.defaults.iter().filter(|entry| entry.0 == control).flat_map(|entry| entry.1);
        let on_device = |source: &&Source| source.device() == device;
        let choice =
            chosen.iter().rfind(|binding| self.covers(binding, device) && binding.control == control);
        let sources: Vec<Source> = choice
            .iter()
            .flat_map(|binding| &binding.sources)
            .filter(on_device)
            .take(SLOTS)
            .copied()
            .collect();
        // A control with nothing on it, which only an edited file can give, could strand the player.
        if sources.is_empty() {
            defaults.filter(on_device).copied().collect()
        } else {
            sources
        }
    }

    /// The other control that this source also works.
    pub fn conflict(self, control: Control, source: Source, chosen: &[Binding]) -> Option<Control> {
        let device = source.device();
        self.controls(device)
            .find(|&other| other != control && self.sources(device, other, chosen).contains(&source))
    }

    /// A conflict is allowed and shown, except over a control that leads back to this screen:
    /// there the two trade places, so that the player cannot be locked out. The error is the
    /// control that would be left with nothing that the device surely has.
    pub fn bind(
        self,
        control: Control,
        slot: usize,
        source: Source,
        chosen: &mut Vec<Binding>,
    ) -> Result<(), Control> {
        let device = source.device();
        let mut sources = self.sources(device, control, chosen);
        let replaced = sources.get(slot).copied();
        let is_vital = |other| self.scope == MENUS.scope || [control, other].contains(&Control::Pause);
        if let Some(other) = self.conflict(control, source, chosen).filter(|&other| is_vital(other)) {
            let theirs = self.sources(device, other, chosen).into_iter();
            let theirs: Vec<_> =
                theirs.filter_map(|held| if held == source { replaced } else { Some(held) }).collect();
            if theirs.is_empty()
                || (other != Control::Back && !theirs.iter().any(|held| held.is_on_every_device()))
            {
                return Err(other);
            }
            self.store(device, other, theirs, chosen);
        }
        match sources.get_mut(slot) {
            Some(held) => *held = source,
            None => sources.push(source),
        }
        sources.dedup();
        self.store(device, control, sources, chosen);
        Ok(())
    }

    pub fn reset(self, device: Device, chosen: &mut Vec<Binding>) {
        chosen.retain(|binding| !self.covers(binding, device));
    }

    fn store(self, device: Device, control: Control, sources: Vec<Source>, chosen: &mut Vec<Binding>) {
        chosen.retain(|binding| !(self.covers(binding, device) && binding.control == control));
        if sources != self.sources(device, control, &[]) {
            chosen.push(Binding { scope: self.scope.into(), device, control, sources });
        }
    }

    fn covers(self, binding: &Binding, device: Device) -> bool {
        binding.scope == self.scope && binding.device == device
    }
}

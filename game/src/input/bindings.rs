//! Maps keys, buttons and mat panels to controls, in the menus and in each game.

use super::{Binding, Control, Device, PadInput, Panel, Source, TouchInput};
use fyrox::keyboard::KeyCode;
use Source::{Key, Pad};

/// How many sources a control can have on one device.
pub const SLOTS: usize = 2;

/// The controls of one game, or of the menus, with their default sources.
#[derive(Clone, Copy)]
pub struct Scheme {
    /// A game's id, or `menus`.
    pub scope: &'static str,
    pub defaults: &'static [(Control, &'static [Source])],
}

/// The default pause bindings, which all games share.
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
        (Control::PreviousTab, &[Key(KeyCode::PageUp), Pad(PadInput::LeftBumper)]),
        (Control::NextTab, &[Key(KeyCode::PageDown), Pad(PadInput::RightBumper)]),
        (Control::ReadOn, &[Key(KeyCode::Tab), Pad(PadInput::North)]),
    ],
};

impl Scheme {
    /// Returns the controls that have a default binding on this device.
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
        // An empty binding, possible only in an edited file, could lock the player out.
        if sources.is_empty() {
            defaults.filter(on_device).copied().collect()
        } else {
            sources
        }
    }

    /// Returns another control that this source is also bound to, if any.
    pub fn conflict(self, control: Control, source: Source, chosen: &[Binding]) -> Option<Control> {
        let device = source.device();
        self.controls(device)
            .find(|&other| other != control && self.sources(device, other, chosen).contains(&source))
    }

    /// Binds a source to a control. Conflicts are allowed and shown, except on controls needed to get back to
    /// the bindings page: those swap sources, so that the player cannot be locked out. Fails with the control
    /// that would be left without a source that every such device has.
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

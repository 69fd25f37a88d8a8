//! Rebinding, for one game and one device at a time.

use super::{cycled, show_tabs, Asked, Behaviour, Command, Desk, Gesture, Interception, View};
use crate::{
    games::GAMES,
    input::{Control, Device, Scheme, Source, TouchInput, MENUS},
    menu::Cue,
    widgets::{theme, Widget},
};
use fyrox::keyboard::KeyCode;
use rules::TICKS_PER_SECOND;
use strum::VariantArray;

pub const WIDGETS: &[&str] = &["Games", "Devices", "Rows", "Slots", "Help", "Back"];
/// Waiting is how a mat or a gamepad cancels, since any of its buttons might be the answer.
const LISTENING_STEPS: u32 = 5 * TICKS_PER_SECOND;

#[derive(Default)]
pub struct Bindings {
    scheme: usize,
    device: Device,
    listening: Option<Listening>,
}

#[derive(Clone, Copy)]
struct Listening {
    control: Control,
    slot: usize,
    steps_left: u32,
}

fn schemes() -> Vec<Scheme> {
    GAMES.iter().map(|game| game.scheme()).chain([MENUS]).collect()
}

impl Bindings {
    fn scheme(&self) -> Scheme {
        schemes()[self.scheme]
    }

    fn bind(&self, control: Control, slot: usize, source: Source, desk: &mut Desk) -> Result<(), Control> {
        let scheme = self.scheme();
        scheme.bind(control, slot, source, &mut desk.saves.settings.bindings.clone())?;
        desk.saves
            .settings
            .change(move |settings| _ = scheme.bind(control, slot, source, &mut settings.bindings));
        Ok(())
    }

    /// The on-screen controls are not there to press, so choosing a slot steps through them.
    fn cycle_touch(&self, control: Control, desk: &mut Desk) {
        let sources = self.scheme().sources(Device::Touch, control, &desk.saves.settings.bindings);
        let pause = self.scheme().sources(Device::Touch, Control::Pause, &desk.saves.settings.bindings);
        let Some(&Source::Touch(input)) = sources.first() else { return };
        // The first four are buttons, and the rest the stick's directions.
        let peers = TouchInput::VARIANTS.chunks(4).find(|peers| peers.contains(&input)).unwrap_or_default();
        let mut next =
            peers.iter().cycle().skip(input as usize % 4 + 1).take(3).map(|&peer| Source::Touch(peer));
        if let Some(source) = next.find(|source| !pause.contains(source)) {
            // It is not Pause's button, so at worst Pause trades places with it.
            let _ = self.bind(control, 0, source, desk);
        }
    }
}

impl Behaviour for Bindings {
    fn open(&mut self, desk: &mut Desk) {
        let scheme = GAMES.iter().position(|game| Some(game.id()) == desk.game).unwrap_or(0);
        *self = Self { scheme, device: desk.input.controls.device, listening: None };
    }

    fn intercept(&mut self, desk: &mut Desk, asked: &mut Asked) -> Interception {
        let Some(Listening { control, slot, steps_left }) = self.listening.take() else {
            return Interception::Nothing;
        };
        let escapes = |source| {
            source == Source::Key(KeyCode::Escape) && !matches!(control, Control::Pause | Control::Back)
        };
        let tapped = desk.input.controls.tapped();
        match tapped.iter().copied().find(|&source| source.device() == self.device && !escapes(source)) {
            Some(source) => {
                let refusal = self.bind(control, slot, source, desk).err();
                asked.cues.push(if refusal.is_some() { Cue::NotReady } else { Cue::UiConfirm });
                asked.notices.extend(refusal.map(|other| {
                    desk.strings.fill(
                        "bindings.refused",
                        desk.prompts().control_name(self.scheme().scope, other, self.device),
                    )
                }));
            }
            None if steps_left == 0 || !tapped.is_empty() || desk.input.pointer.clicked.is_some() => {
                asked.cues.push(Cue::NotReady)
            }
            None => self.listening = Some(Listening { control, slot, steps_left: steps_left - 1 }),
        }
        desk.input.controls.open_page();
        Interception::Everything
    }

    fn act(&mut self, item: Widget, gesture: Gesture, desk: &mut Desk) -> Option<Command> {
        let (scheme, device) = (self.scheme(), self.device);
        match item.name() {
            "Games" => self.scheme = cycled(self.scheme, schemes().len(), gesture),
            "Devices" => {
                self.device = Device::VARIANTS[cycled(device as usize, Device::VARIANTS.len(), gesture)]
            }
            "Defaults" => {
                desk.saves.settings.change(move |settings| scheme.reset(device, &mut settings.bindings))
            }
            "Slot" => {
                let control = scheme.controls(device).nth(item.parent().parent().index())?;
                match device {
                    Device::Touch => self.cycle_touch(control, desk),
                    _ => {
                        self.listening =
                            Some(Listening { control, slot: item.index(), steps_left: LISTENING_STEPS })
                    }
                }
            }
            _ => {}
        }
        None
    }

    fn show(&mut self, view: &View, desk: &Desk, _: &mut Asked) {
        let (root, strings, chosen) = (view.root, desk.strings, &desk.saves.settings.bindings);
        let (scheme, device) = (self.scheme(), self.device);
        let titles: Vec<_> = schemes().iter().map(|scheme| format!("{}.title", scheme.scope)).collect();
        show_tabs(root.child("Games"), titles.iter().map(|key| strings.get(key)), self.scheme);
        let devices: Vec<_> = Device::VARIANTS.iter().map(|device| format!("device.{device:?}")).collect();
        show_tabs(root.child("Devices"), devices.iter().map(|key| strings.get(key)), device as usize);

        let prompts = desk.prompts();
        let name = |control: Control| prompts.control_name(scheme.scope, control, device);
        let mut conflict = None;
        for (row, control) in root.child("Rows").filled_with(scheme.controls(device)) {
            row.child("Caption").text(name(control));
            let sources = scheme.sources(device, control, chosen);
            for (index, slot) in row.child("Slots").children().enumerate() {
                let source = sources.get(index).copied();
                let other = source.and_then(|source| scheme.conflict(control, source, chosen));
                let listens = self
                    .listening
                    .is_some_and(|listening| (listening.control, listening.slot) == (control, index));
                let label = source.map_or("\u{2013}".into(), |source| desk.prompts().name(source));
                slot.show(index == 0 || device != Device::Touch).child("Clash").show(other.is_some());
                slot.child("Label").text(if listens { "?" } else { &label });
                if let Some(other) = other.filter(|_| conflict.is_none() || view.focused == Some(slot)) {
                    conflict =
                        Some(strings.fill_each("bindings.conflict", &[&label, name(control), name(other)]));
                }
            }
        }

        let (help, colour) = match (self.listening, conflict) {
            (Some(listening), _) => {
                let seconds = listening.steps_left.div_ceil(TICKS_PER_SECOND).to_string();
                (strings.fill_each("bindings.listening", &[name(listening.control), &seconds]), theme::MINT)
            }
            (None, Some(conflict)) => (conflict, theme::ALARM),
            (None, None) if scheme.controls(device).next().is_none() => {
                (strings.get("bindings.none").into(), theme::CREAM)
            }
            (None, None) => (strings.get(&format!("bindings.help.{device:?}")).into(), theme::CREAM),
        };
        root.child("Help").text(&help).tint(colour);
    }
}

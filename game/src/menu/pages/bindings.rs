//! Rebinding, for one game and one device at a time.

use crate::{
    input::{Control, Device, Scheme, Source, TouchInput, MENUS},
    menu::{
        pages::{cycled, show_tabs},
        prelude::*,
    },
};
use fyrox::keyboard::KeyCode;
use rules::TICKS_PER_SECOND;
use strum::VariantArray;

pub const WIDGETS: &[&str] = &["Games", "Devices", "Rows", "Slots", "Help", "Back"];
/// How long the page waits for a press. A mat or gamepad cancels by waiting, as any button may be bound.
const LISTENING_STEPS: u32 = 5 * TICKS_PER_SECOND;

#[derive(Default)]
pub struct Bindings {
    /// Each game's control scheme, followed by that of the menus.
    schemes: Vec<Scheme>,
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

impl Bindings {
    fn scheme(&self) -> Scheme {
        self.schemes[self.scheme]
    }

    fn bind(
        &self,
        control: Control,
        slot: usize,
        source: Source,
        context: &mut MenuContext,
    ) -> Result<(), Control> {
        let scheme = self.scheme();
        scheme.bind(control, slot, source, &mut context.saves.settings.bindings.clone())?;
        context
            .saves
            .settings
            .change(move |settings| _ = scheme.bind(control, slot, source, &mut settings.bindings));
        Ok(())
    }

    /// Binds the next on-screen control in turn, since those are not shown on this page to be pressed.
    fn cycle_touch(&self, control: Control, context: &mut MenuContext) {
        let sources = self.scheme().sources(Device::Touch, control, &context.saves.settings.bindings);
        let pause = self.scheme().sources(Device::Touch, Control::Pause, &context.saves.settings.bindings);
        let Some(&Source::Touch(input)) = sources.first() else { return };
        // The first four are buttons, and the rest the stick's directions.
        let peers = TouchInput::VARIANTS.chunks(4).find(|peers| peers.contains(&input)).unwrap_or_default();
        let mut next =
            peers.iter().cycle().skip(input as usize % 4 + 1).take(3).map(|&peer| Source::Touch(peer));
        if let Some(source) = next.find(|source| !pause.contains(source)) {
            // The result is ignored: this is not Pause's button, so at worst Pause swaps with it.
            let _ = self.bind(control, 0, source, context);
        }
    }
}

impl PageLogic for Bindings {
    fn open(&mut self, context: &mut MenuContext) {
        let scheme = context.games.iter().position(|game| game.id() == context.game_id()).unwrap_or(0);
        let schemes = context.games.iter().map(|game| game.info().scheme).chain([MENUS]).collect();
        *self = Self { schemes, scheme, device: context.input.controls.device, listening: None };
    }

    fn intercept(&mut self, context: &mut MenuContext, asked: &mut PageEffects) -> Interception {
        let Some(Listening { control, slot, steps_left }) = self.listening.take() else {
            return Interception::Nothing;
        };
        let escapes = |source| {
            source == Source::Key(KeyCode::Escape) && !matches!(control, Control::Pause | Control::Back)
        };
        let tapped = context.input.controls.tapped();
        match tapped.iter().copied().find(|&source| source.device() == self.device && !escapes(source)) {
            Some(source) => {
                let refusal = self.bind(control, slot, source, context).err();
                asked.cues.push(if refusal.is_some() { Cue::NotReady } else { Cue::UiConfirm });
                asked.notices.extend(refusal.map(|other| {
                    context.strings.fill(
                        "bindings.refused",
                        context.prompts().control_name(self.scheme().scope, other, self.device),
                    )
                }));
            }
            None if steps_left == 0 || !tapped.is_empty() || context.input.pointer.clicked.is_some() => {
                asked.cues.push(Cue::NotReady)
            }
            None => self.listening = Some(Listening { control, slot, steps_left: steps_left - 1 }),
        }
        context.input.controls.open_page();
        Interception::Everything
    }

    fn act(&mut self, item: Widget, gesture: Gesture, context: &mut MenuContext) -> Option<Command> {
        let (scheme, device) = (self.scheme(), self.device);
        match item.name() {
            "Games" => self.scheme = cycled(self.scheme, self.schemes.len(), gesture),
            "Devices" => {
                self.device = Device::VARIANTS[cycled(device as usize, Device::VARIANTS.len(), gesture)]
            }
            "Defaults" => {
                context.saves.settings.change(move |settings| scheme.reset(device, &mut settings.bindings))
            }
            "Slot" => {
                let control = scheme.controls(device).nth(item.parent().parent().index())?;
                match device {
                    Device::Touch => self.cycle_touch(control, context),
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

    fn show(&mut self, view: &View, context: &MenuContext, _: &mut PageEffects) {
        let (root, strings, chosen) = (view.root, context.strings, &context.saves.settings.bindings);
        let (scheme, device) = (self.scheme(), self.device);
        let titles: Vec<_> = self.schemes.iter().map(|scheme| format!("{}.title", scheme.scope)).collect();
        show_tabs(root.child("Games"), titles.iter().map(|key| strings.get(key)), self.scheme);
        let devices: Vec<_> = Device::VARIANTS.iter().map(|device| format!("device.{device:?}")).collect();
        show_tabs(root.child("Devices"), devices.iter().map(|key| strings.get(key)), device as usize);

        let prompts = context.prompts();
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
                let label = source.map_or("\u{2013}".into(), |source| context.prompts().name(source));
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
                (strings.fill_each("bindings.listening", &[name(listening.control), &seconds]), style::MINT)
            }
            (None, Some(conflict)) => (conflict, style::ALARM),
            (None, None) if scheme.controls(device).next().is_none() => {
                (strings.get("bindings.none").into(), style::CREAM)
            }
            (None, None) => (strings.get(&format!("bindings.help.{device:?}")).into(), style::CREAM),
        };
        root.child("Help").text(&help).tint(colour);
    }
}

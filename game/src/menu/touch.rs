//! The on-screen controls: a stick wherever a finger lands on the left, buttons, and dragging to look or point.

use crate::{
    input::{Control, Device, Input, Pointer, Source, Touch, TouchInput},
    storage::assets::Assets,
    ui::{style, Prompts, Screen, Strings, Widget},
    BadInput,
};
use fyrox::{core::algebra::Vector2, event::TouchPhase, gui::UiContainer};
use std::collections::BTreeMap;
use TouchInput::*;

const BUTTONS: [TouchInput; 5] = [BigButton, SideButton, LeftButton, TopButton, CornerButton];
const MOUSE: u64 = u64::MAX;
/// Canvas units from the stick's middle to full tilt.
const STICK_THROW: f32 = 170.0;
/// Mouse counts for each canvas unit that a finger drags.
const DRAG_COUNTS: f32 = 1.3;

#[derive(Clone, Copy)]
enum Grip {
    Button(TouchInput),
    /// The virtual stick: where the finger landed and where it is now, in pixels.
    Stick(Vector2<f32>, Vector2<f32>),
    Look(Vector2<f32>),
}

pub struct TouchPad {
    screen: Screen,
    fingers: BTreeMap<u64, Grip>,
    /// True if a press anywhere places the stick, which is then shown only while held.
    pub(crate) is_all_stick: bool,
    /// The mouse counts as a finger.
    pub(crate) takes_mouse: bool,
}

impl TouchPad {
    pub fn load(interfaces: &mut UiContainer, strings: &Strings, assets: &Assets) -> Result<Self, BadInput> {
        let screen = Screen::open("data/ui/touch.ui", interfaces, strings, assets)?;
        screen.require(interfaces, &["Pad", "Home", "Stick", "Knob"])?;
        screen.require(interfaces, &BUTTONS.each_ref().map(AsRef::as_ref))?;
        Ok(Self { screen, fingers: BTreeMap::new(), is_all_stick: false, takes_mouse: false })
    }

    pub fn root<'a>(&self, interfaces: &'a UiContainer) -> Widget<'a> {
        self.screen.root(interfaces)
    }

    /// Turns this step's touches into presses. While a menu is open, it only releases what was held.
    pub fn step(&mut self, input: &mut Input, playing: bool, interfaces: &UiContainer, window: Vector2<f32>) {
        let units = Screen::units_per_pixel(window);
        if !playing {
            std::mem::take(&mut self.fingers).into_values().for_each(|grip| release(grip, input));
            return;
        }
        if self.takes_mouse && input.touches.is_empty() {
            input.touches = self.mouse_as_finger(input.pointer);
        }
        for Touch { finger, phase, pixel } in std::mem::take(&mut input.touches) {
            if phase == TouchPhase::Started {
                let root = self.root(interfaces);
                let has_stick = self.fingers.values().any(|grip| matches!(grip, Grip::Stick(..)));
                let grip = match BUTTONS.into_iter().find(|&button| {
                    input.controls.controls_of(Source::Touch(button)).next().is_some()
                        && root.child(button.as_ref()).covers(pixel)
                }) {
                    Some(button) => Grip::Button(button),
                    None if (self.is_all_stick || pixel.x < window.x * 0.45)
                        && !has_stick
                        && uses_stick(input) =>
                    {
                        Grip::Stick(pixel, pixel)
                    }
                    None => Grip::Look(pixel),
                };
                self.fingers.insert(finger, grip);
            }
            match self.fingers.get_mut(&finger) {
                Some(Grip::Button(button)) => input.controls.set(Source::Touch(*button), 1.0),
                Some(Grip::Stick(landed, at)) => {
                    *at = pixel;
                    tilt((pixel - *landed) * units / STICK_THROW, input);
                }
                Some(Grip::Look(last)) => {
                    input.pointed = Some(pixel);
                    input.controls.drag((pixel - std::mem::replace(last, pixel)) * units * DRAG_COUNTS)
                }
                None => {}
            }
            if matches!(phase, TouchPhase::Ended | TouchPhase::Cancelled) {
                self.fingers.remove(&finger).into_iter().for_each(|grip| release(grip, input));
            }
            if finger == MOUSE {
                input.controls.device = Device::Keyboard;
            }
        }
    }

    fn mouse_as_finger(&self, pointer: Pointer) -> Vec<Touch> {
        let landing = pointer.clicked.map(|pixel| Touch { finger: MOUSE, phase: TouchPhase::Started, pixel });
        let phase = if pointer.held { TouchPhase::Moved } else { TouchPhase::Ended };
        let is_down = landing.is_some() || self.fingers.contains_key(&MOUSE);
        landing
            .into_iter()
            .chain(is_down.then_some(Touch { finger: MOUSE, phase, pixel: pointer.at }))
            .collect()
    }

    pub fn show(
        &self,
        interfaces: &UiContainer,
        input: &Input,
        strings: &Strings,
        playing: bool,
        window: Vector2<f32>,
    ) {
        self.show_for(interfaces, Prompts::new(input, strings), playing.then_some(("", false)), window);
    }

    /// `playing` holds the id of the game being played, and whether to hide its Interact button for now.
    pub(crate) fn show_for(
        &self,
        interfaces: &UiContainer,
        prompts: Prompts,
        playing: Option<(&str, bool)>,
        window: Vector2<f32>,
    ) {
        let (input, (game, hides_interact)) = (prompts.input, playing.unwrap_or_default());
        let shown = playing.is_some()
            && (input.controls.device == Device::Touch || self.fingers.contains_key(&MOUSE));
        let pad = self.root(interfaces).child("Pad").show(shown);
        if !shown {
            return;
        }
        for button in BUTTONS {
            let source = Source::Touch(button);
            let control = input
                .controls
                .controls_of(source)
                .find(|&control| !(hides_interact && control == Control::Interact));
            let held = input.controls.held().any(|held| held == source);
            let widget =
                pad.child(button.as_ref()).show(control.is_some()).scale(if held { 0.9 } else { 1.0 });
            let label = widget.child("Label").tint(if held { style::GOLD } else { style::CREAM });
            label.text(control.map_or("", |control| prompts.control_name(game, control, Device::Touch)));
        }
        let (units, home) =
            (Screen::units_per_pixel(window), pad.child("Home").show(uses_stick(input)).bounds().center());
        let held = self.fingers.values().find_map(|grip| match *grip {
            Grip::Stick(landed, at) => Some((landed, at)),
            _ => None,
        });
        let (landed, at) = held.unwrap_or((home, home));
        pad.child("Stick")
            .show(held.is_some() || !self.is_all_stick)
            .shift((landed - home) * units)
            .child("Knob")
            .shift(((at - landed) * units).cap_magnitude(STICK_THROW));
    }
}

fn uses_stick(input: &Input) -> bool {
    input.controls.controls_of(Source::Touch(StickUp)).next().is_some()
}

fn release(grip: Grip, input: &mut Input) {
    match grip {
        Grip::Button(button) => input.controls.set(Source::Touch(button), 0.0),
        Grip::Stick(..) => tilt(Vector2::zeros(), input),
        Grip::Look(_) => {}
    }
}

/// Tilts the virtual stick. `way` is rightward and downward.
fn tilt(way: Vector2<f32>, input: &mut Input) {
    let way = way.cap_magnitude(1.0);
    for (end, level) in [(StickRight, way.x), (StickLeft, -way.x), (StickDown, way.y), (StickUp, -way.y)] {
        input.controls.set(Source::Touch(end), level.max(0.0));
    }
}

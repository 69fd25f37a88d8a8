//! Shows a mat's arrows for a while after its set-up, so that a mistake is seen and can be put right with the mat alone.

use crate::{
    fx::easing::come_and_go,
    input::{Controls, Panel, Source},
    ui::{style, Widget},
};
use rules::{ticks_in, STEP};

const ARROWS: [Panel; 4] = [Panel::Left, Panel::Down, Panel::Up, Panel::Right];
const SECONDS: f32 = 20.0;
/// Standing on an arrow for this long asks for set-up again.
const HOLD_SECONDS: f32 = 3.0;

#[derive(Default)]
pub(super) struct MatCheck {
    steps_left: u32,
    steps_held: u32,
}

impl MatCheck {
    pub fn begin() -> Self {
        Self { steps_left: ticks_in(SECONDS), steps_held: 0 }
    }

    /// Returns whether the player has asked for set-up again. One who stands on two arrows is only waiting.
    pub fn step(&mut self, controls: &Controls) -> bool {
        let held = controls.held().filter(|source| ARROWS.map(Source::Panel).contains(source)).count();
        self.steps_held = if held == 1 && self.steps_left > 0 { self.steps_held + 1 } else { 0 };
        self.steps_left = self.steps_left.saturating_sub(u32::from(held != 1));
        self.steps_held >= ticks_in(HOLD_SECONDS)
    }

    pub fn show(&self, overlay: Widget, controls: &Controls) {
        let panel =
            overlay.child("MatCheck").fade(come_and_go(SECONDS - self.steps_left as f32 * STEP, SECONDS));
        for arrow in ARROWS {
            let is_held = controls.held().any(|source| source == Source::Panel(arrow));
            let growth = 0.3 * self.steps_held as f32 / ticks_in(HOLD_SECONDS) as f32;
            panel
                .child(arrow.as_ref())
                .tint(if is_held { style::GOLD } else { style::CREAM.with_new_alpha(90) })
                .scale(if is_held { 1.1 + growth } else { 1.0 });
        }
    }
}

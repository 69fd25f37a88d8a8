//! PathLight's controls: a direction from keys, a stick or a mat, or a place from a mouse or a finger.

use crate::input::{
    Control::*,
    Controls, Device, PadInput, Panel, PlayerInput, Scheme,
    Source::{self, Key, Pad, Touch},
    TouchInput, PAUSE,
};
use fyrox::keyboard::KeyCode;
use rules::{ground::Vec2, Actions, Button};

/// Pixels that the mouse must move to take over from the keys, so that an accidental nudge does not.
const DELIBERATE_MOVE: f32 = 24.0;

pub const SCHEME: Scheme = Scheme {
    scope: "pathlight",
    defaults: &[
        (
            StepForward,
            &[
                Key(KeyCode::KeyW),
                Key(KeyCode::ArrowUp),
                Pad(PadInput::LeftStickUp),
                Pad(PadInput::DPadUp),
                Source::Panel(Panel::Up),
            ],
        ),
        (
            StepBack,
            &[
                Key(KeyCode::KeyS),
                Key(KeyCode::ArrowDown),
                Pad(PadInput::LeftStickDown),
                Pad(PadInput::DPadDown),
                Source::Panel(Panel::Down),
            ],
        ),
        (
            StepLeft,
            &[
                Key(KeyCode::KeyA),
                Key(KeyCode::ArrowLeft),
                Pad(PadInput::LeftStickLeft),
                Pad(PadInput::DPadLeft),
                Source::Panel(Panel::Left),
            ],
        ),
        (
            StepRight,
            &[
                Key(KeyCode::KeyD),
                Key(KeyCode::ArrowRight),
                Pad(PadInput::LeftStickRight),
                Pad(PadInput::DPadRight),
                Source::Panel(Panel::Right),
            ],
        ),
        // A mat has no binding here: it skips the lessons from the pause menu.
        (Interact, &[Key(KeyCode::Tab), Pad(PadInput::North), Touch(TouchInput::TopButton)]),
        PAUSE,
    ],
};

pub fn direction(controls: &Controls) -> Actions {
    Actions::default().moving(controls.any_direction()).holding(Button::Interact, controls.pressed(Interact))
}

/// Tracks the pixel, chosen by mouse or touch, that the runner heads for.
#[derive(Default)]
pub struct PointerTarget {
    pub pixel: Option<Vec2>,
    /// Where the mouse was when another device last steered.
    parked_at: Option<Vec2>,
    page_mark: u64,
}

impl PointerTarget {
    pub fn follow(&mut self, input: PlayerInput, is_steered: bool) {
        let pointer = input.pointer;
        // Pointer movement in a menu must not steer the runner afterwards.
        let was_in_a_menu =
            std::mem::replace(&mut self.page_mark, input.controls.page_mark()) != self.page_mark;
        if is_steered || was_in_a_menu {
            (self.pixel, self.parked_at) = (None, Some(pointer.at));
        }
        if is_steered {
            return;
        }
        if input.controls.device == Device::Touch {
            // The target stays in place after the finger lifts.
            self.pixel = input.pointed.or(self.pixel);
        } else {
            let has_left = (pointer.at - *self.parked_at.get_or_insert(pointer.at)).norm() > DELIBERATE_MOVE;
            if has_left || pointer.clicked.is_some() || self.pixel.is_some() {
                self.pixel = Some(pointer.at);
            }
        }
    }
}

//! The Mansion's controls and their default bindings, and what they do for a lone player, the legs and the camera.

use crate::input::{
    Control::{self, *},
    Controls, Device, PadInput, Panel, PlayerInput, Scheme,
    Source::{self, Key, Mouse, Pad, Touch},
    TouchInput, PAUSE,
};
use fyrox::{event::MouseButton, keyboard::KeyCode};
use rules::{
    ground::Vec2,
    mansion::{House, Mansion, MatControls, Steps},
    Actions, Button, STEP,
};

/// Degrees a second at which the walking keys or stick move the viewfinder, for a player who has no legs to move.
const AIM_SPEED: Vec2 = Vec2::new(75.0, 50.0);

pub const SCHEME: Scheme = Scheme {
    scope: "mansion",
    defaults: &[
        (
            StepForward,
            &[
                Key(KeyCode::KeyW),
                Pad(PadInput::LeftStickUp),
                Pad(PadInput::DPadUp),
                Source::Panel(Panel::Up),
                Touch(TouchInput::StickUp),
            ],
        ),
        (
            StepBack,
            &[
                Key(KeyCode::KeyS),
                Pad(PadInput::LeftStickDown),
                Pad(PadInput::DPadDown),
                Touch(TouchInput::StickDown),
            ],
        ),
        (StepLeft, &[Key(KeyCode::KeyA), Pad(PadInput::LeftStickLeft), Touch(TouchInput::StickLeft)]),
        (StepRight, &[Key(KeyCode::KeyD), Pad(PadInput::LeftStickRight), Touch(TouchInput::StickRight)]),
        // The D-pad turns, so that a pad with no sticks can play.
        (
            TurnLeft,
            &[
                Key(KeyCode::ArrowLeft),
                Pad(PadInput::RightStickLeft),
                Pad(PadInput::DPadLeft),
                Source::Panel(Panel::Left),
            ],
        ),
        (
            TurnRight,
            &[
                Key(KeyCode::ArrowRight),
                Pad(PadInput::RightStickRight),
                Pad(PadInput::DPadRight),
                Source::Panel(Panel::Right),
            ],
        ),
        (LookUp, &[Key(KeyCode::ArrowUp), Pad(PadInput::RightStickUp)]),
        (LookDown, &[Key(KeyCode::ArrowDown), Pad(PadInput::RightStickDown)]),
        (
            Fire,
            &[
                Key(KeyCode::Space),
                Mouse(MouseButton::Left),
                Pad(PadInput::RightTrigger),
                Pad(PadInput::West),
                Source::Panel(Panel::Down),
                Touch(TouchInput::BigButton),
            ],
        ),
        (
            Interact,
            &[
                Key(KeyCode::KeyE),
                Pad(PadInput::South),
                Source::Panel(Panel::UpLeft),
                Touch(TouchInput::TopButton),
            ],
        ),
        // Five presses of Shift bring up Windows' Sticky Keys prompt, so Q dodges too.
        (
            Dodge,
            &[
                Key(KeyCode::ShiftLeft),
                Key(KeyCode::KeyQ),
                Pad(PadInput::East),
                Source::Panel(Panel::UpRight),
                Touch(TouchInput::LeftButton),
            ],
        ),
        (
            NextLens,
            &[
                Key(KeyCode::KeyF),
                Mouse(MouseButton::Right),
                Pad(PadInput::North),
                Pad(PadInput::LeftTrigger),
                Touch(TouchInput::SideButton),
            ],
        ),
        PAUSE,
    ],
};

fn steps(controls: &Controls) -> Steps {
    let on = |control: Control| controls.level(control, Device::Mat) > 0.0;
    Steps {
        walk: on(StepForward),
        left: on(TurnLeft),
        right: on(TurnRight),
        act: on(Fire),
        examine: on(Interact),
        dodge: on(Dodge),
    }
}

/// What one player's controls remember between steps.
#[derive(Default)]
pub struct Hands {
    mat: MatControls,
    /// With holds as toggles: the latest press let the flash go, and so winds up no other.
    has_let_go: bool,
    was_held: bool,
}

impl Hands {
    pub fn actions(&mut self, input: PlayerInput, mansion: &Mansion, house: &dyn House) -> Actions {
        let (controls, is_camera) = (input.controls, input.player == 1);
        let (steps, is_legs) = (steps(controls), input.players > 1 && !is_camera);
        let actions = match controls.device {
            Device::Mat if is_legs => self.mat.legs(steps, mansion, house),
            Device::Mat => {
                let act = self.is_winding(steps.act, controls, mansion);
                self.mat.actions(Steps { act, ..steps }, mansion, house)
            }
            _ => {
                let actions = controls.actions();
                let aim = actions.movement().component_mul(&AIM_SPEED)
                    * STEP
                    * f32::from(is_camera && actions.look() == Vec2::zeros());
                // A hold that began on a menu does not count, so the key that closed it winds nothing up.
                let is_held = controls.held_steps(Fire).is_some();
                actions
                    .looking((actions.look() + aim) * mansion.magnification().recip())
                    .holding(Button::Fire, self.is_winding(is_held, controls, mansion))
                    .holding(Button::NextLens, controls.pressed(NextLens))
            }
        };
        actions
            .holding(Button::Joined, is_camera)
            .holding(Button::Assist, controls.story_assist && mansion.is_story())
    }

    fn is_winding(&mut self, is_held: bool, controls: &Controls, mansion: &Mansion) -> bool {
        let is_wound = mansion.camera.charge > 0.0;
        if controls.pressed(Fire) {
            self.has_let_go = is_wound;
        }
        // Advice says to hold until the ring is full and let go, so that works too.
        self.has_let_go |=
            std::mem::replace(&mut self.was_held, is_held) && !is_held && mansion.camera.is_full();
        if controls.toggle_holds {
            !self.has_let_go && (is_held || is_wound)
        } else {
            is_held
        }
    }
}

//! Shell Shot's controls and their default bindings.

use crate::input::{
    Control::*,
    Device, PadInput, Panel, PlayerInput, Scheme,
    Source::{self, Key, Mouse, Pad, Touch},
    TouchInput, PAUSE,
};
use fyrox::{event::MouseButton, keyboard::KeyCode};
use rules::{
    ground::Vec2,
    shell_shot::{pointing, steering, ShellShot, Steering},
    Actions,
};
use strum::VariantArray;

pub const SCHEME: Scheme = Scheme {
    scope: "shell-shot",
    defaults: &[
        (
            TurnLeft,
            &[
                Key(KeyCode::KeyA),
                Key(KeyCode::ArrowLeft),
                Pad(PadInput::LeftStickLeft),
                Pad(PadInput::DPadLeft),
                Source::Panel(Panel::Left),
                Touch(TouchInput::StickLeft),
            ],
        ),
        (
            TurnRight,
            &[
                Key(KeyCode::KeyD),
                Key(KeyCode::ArrowRight),
                Pad(PadInput::LeftStickRight),
                Pad(PadInput::DPadRight),
                Source::Panel(Panel::Right),
                Touch(TouchInput::StickRight),
            ],
        ),
        (
            StepForward,
            &[
                Key(KeyCode::KeyW),
                Key(KeyCode::ArrowUp),
                Pad(PadInput::LeftStickUp),
                Pad(PadInput::DPadUp),
                Source::Panel(Panel::Up),
                Touch(TouchInput::StickUp),
            ],
        ),
        (
            Fire,
            &[
                Key(KeyCode::Space),
                Mouse(MouseButton::Left),
                Pad(PadInput::South),
                Pad(PadInput::RightTrigger),
                Source::Panel(Panel::Down),
                Touch(TouchInput::BigButton),
            ],
        ),
        PAUSE,
    ],
};

pub fn actions(
    PlayerInput { controls, player, .. }: PlayerInput,
    game: &ShellShot,
    turning: &mut Steering,
) -> Actions {
    let (yaw, rate) = (game.oysters[player].yaw, game.tuning.oyster.turn_rate);
    if let Some(sticks) = controls.pointing_sticks().filter(|sticks| *sticks != [Vec2::zeros(); 2]) {
        let (turn, thrust) = pointing(sticks, yaw, rate).unwrap_or_default();
        return steering(turn, thrust, controls.pressed(Fire));
    }
    let tilts = Device::VARIANTS
        .iter()
        .map(|&device| controls.level(TurnRight, device) - controls.level(TurnLeft, device));
    let tilt = tilts.sum::<f32>().clamp(-1.0, 1.0);
    // A stick aims finely near its centre. A key is all or nothing, so `Steering` eases its turn in.
    let eased = turning.turn(tilt < 0.0, tilt > 0.0);
    let turn = if tilt.abs() < 1.0 { tilt * tilt.abs().sqrt() } else { eased };
    steering(turn, controls.any_level(StepForward), controls.pressed(Fire))
}

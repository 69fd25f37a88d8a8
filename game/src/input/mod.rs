//! Turns devices into named controls, and those into a step's [`Actions`].

mod bindings;
mod devices;

pub use bindings::{Control, Source};
pub use devices::{DeviceEvent, Gamepads, Stick};

use bindings::BINDINGS;
use fyrox::core::algebra::Vector2;
use rules::{Actions, Button};

const MOUSE_DEGREES_PER_COUNT: f32 = 0.09;
const TURN_DEGREES_PER_SECOND: Vector2<f32> = Vector2::new(170.0, 80.0);
/// Turning by key starts slowly, so that a tap aims finely and a hold spins round.
const KEY_TURN_START: f32 = 0.3;
const KEY_TURN_RAMP_SECONDS: f32 = 0.3;
const DEAD_ZONE: f32 = 0.2;

#[derive(Debug, Default)]
pub struct Controls {
    held: Vec<Source>,
    /// Went down since the last step. A tap shorter than a step still counts.
    tapped: Vec<Source>,
    sticks: [Vector2<f32>; 2],
    pending_look: Vector2<f32>,
    turning_seconds: f32,
    /// In pixels, if the pointer moved or clicked since the last step.
    pub pointer: Option<Vector2<f32>>,
    last_pointer: Vector2<f32>,
    pub uses_gamepad: bool,
    /// The window lost focus or a gamepad was unplugged since the last step.
    pub interrupted: bool,
}

impl Controls {
    pub fn feed(&mut self, event: DeviceEvent) {
        match event {
            DeviceEvent::Pressed(source) if !self.held.contains(&source) => {
                self.held.push(source);
                self.tapped.push(source);
                self.uses_gamepad = matches!(source, Source::Pad(_));
                if matches!(source, Source::Mouse(_)) {
                    self.pointer = Some(self.last_pointer);
                }
            }
            DeviceEvent::Pressed(_) => {}
            DeviceEvent::Released(source) => self.held.retain(|&other| other != source),
            DeviceEvent::MouseMoved(counts) => {
                self.pending_look += Vector2::new(counts.x, -counts.y) * MOUSE_DEGREES_PER_COUNT;
            }
            DeviceEvent::PointerAt(pixel) => (self.pointer, self.last_pointer) = (Some(pixel), pixel),
            DeviceEvent::StickMoved(stick, axis, value) => self.sticks[stick as usize][axis] = value,
            DeviceEvent::Interrupted => *self = Self { interrupted: true, ..Self::default() },
        }
    }

    /// Adds a frame's worth of turning by key or stick.
    pub fn turn(&mut self, dt: f32) {
        let keys = Vector2::new(
            self.axis(Control::TurnLeft, Control::TurnRight),
            self.axis(Control::LookDown, Control::LookUp),
        );
        self.turning_seconds = if keys == Vector2::zeros() { 0.0 } else { self.turning_seconds + dt };
        let ramp = (KEY_TURN_START + self.turning_seconds / KEY_TURN_RAMP_SECONDS).min(1.0);
        let stick = self.stick(Stick::Right);
        self.pending_look +=
            (keys * ramp + stick * stick.norm()).component_mul(&TURN_DEGREES_PER_SECOND) * dt;
    }

    pub fn pending_look(&self) -> Vector2<f32> {
        self.pending_look
    }

    pub fn pressed(&self, control: Control) -> bool {
        self.tapped.iter().any(|&source| BINDINGS.contains(&(source, control)))
    }

    pub fn actions(&self) -> Actions {
        let keys = Vector2::new(
            self.axis(Control::StepLeft, Control::StepRight),
            self.axis(Control::StepBack, Control::StepForward),
        );
        // Only the press reaches the game, so the key that closed a menu does not also fire.
        Actions::default()
            .moving(keys + self.stick(Stick::Left))
            .looking(self.pending_look)
            .holding(Button::Fire, self.pressed(Control::Fire))
            .holding(Button::Interact, self.pressed(Control::Interact))
            .holding(Button::Dodge, self.pressed(Control::Dodge))
    }

    /// Forgets what this step has had its chance to use.
    pub fn end_step(&mut self) {
        // What quantising left over is kept, or a slow hand would never turn.
        self.pending_look = (self.pending_look - self.actions().look()).cap_magnitude(1.0);
        self.tapped.clear();
        self.pointer = None;
        self.interrupted = false;
    }

    fn axis(&self, negative: Control, positive: Control) -> f32 {
        let down = |control| {
            self.held.iter().chain(&self.tapped).any(|&source| BINDINGS.contains(&(source, control)))
        };
        f32::from(i8::from(down(positive)) - i8::from(down(negative)))
    }

    fn stick(&self, stick: Stick) -> Vector2<f32> {
        let tilt = self.sticks[stick as usize].cap_magnitude(1.0);
        rules::ground::unit(tilt) * ((tilt.norm() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).max(0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::keyboard::KeyCode;

    #[test]
    fn a_tap_between_two_steps_acts_once() {
        let mut controls = Controls::default();
        controls.feed(DeviceEvent::Pressed(Source::Key(KeyCode::Space)));
        controls.feed(DeviceEvent::Released(Source::Key(KeyCode::Space)));
        assert!(controls.actions().holds(Button::Fire));
        controls.end_step();
        assert_eq!(controls.actions(), Actions::default());
    }

    #[test]
    fn losing_focus_releases_everything() {
        let mut controls = Controls::default();
        controls.feed(DeviceEvent::Pressed(Source::Key(KeyCode::KeyW)));
        controls.feed(DeviceEvent::StickMoved(Stick::Left, 0, 1.0));
        assert!(controls.actions().movement().norm() > 0.99);
        controls.feed(DeviceEvent::Interrupted);
        assert_eq!((controls.actions(), controls.interrupted), (Actions::default(), true));
    }

    #[test]
    fn a_drifting_stick_moves_nothing() {
        let mut controls = Controls::default();
        controls.feed(DeviceEvent::StickMoved(Stick::Left, 1, 0.15));
        controls.feed(DeviceEvent::StickMoved(Stick::Right, 0, -0.15));
        controls.turn(1.0);
        assert_eq!(controls.actions(), Actions::default());
    }

    #[test]
    fn mouse_motion_is_summed_and_none_is_lost_to_rounding() {
        let mut controls = Controls::default();
        let mut turned = 0.0;
        for _ in 0..100 {
            (0..2).for_each(|_| controls.feed(DeviceEvent::MouseMoved(Vector2::new(0.02, 0.0))));
            turned += controls.actions().look().x;
            controls.end_step();
        }
        assert!((turned - 4.0 * MOUSE_DEGREES_PER_COUNT).abs() < 0.011);
    }
}

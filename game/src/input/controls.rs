//! Turns what is pressed into named controls, and those into a step's [`Actions`].

use super::{Control, Device, PadInput, Scheme, Source, MENUS};
use crate::settings::Settings;
use fyrox::{core::algebra::Vector2, keyboard::KeyCode};
use rules::{Actions, Button, STEP};
use strum::VariantArray;

const MOUSE_DEGREES_PER_COUNT: f32 = 0.09;
const TURN_DEGREES_PER_SECOND: Vector2<f32> = Vector2::new(170.0, 80.0);
/// Turning by key starts slowly, so that a tap aims finely and a hold spins round.
const KEY_TURN_START: f32 = 0.3;
const KEY_TURN_RAMP_SECONDS: f32 = 0.4;
/// A stick's press and release thresholds. The first is high enough that only one direction can reach it at a
/// time.
const PRESS_POINTS: [f32; 2] = [0.72, 0.4];
/// A press of the same control on a second device within this many steps is ignored as a duplicate.
const ECHO_STEPS: u64 = 6;
/// Auto-repeat of a held direction in the menus, in steps: the initial delay, then the interval.
const REPEAT_STEPS: [u64; 2] = [27, 7];
const MASHING_STEPS: u64 = 36;

/// The controls that move or turn, in opposite pairs.
const OPPOSITES: [[Control; 2]; 4] = [
    [Control::StepForward, Control::StepBack],
    [Control::StepLeft, Control::StepRight],
    [Control::TurnLeft, Control::TurnRight],
    [Control::LookUp, Control::LookDown],
];

struct Held {
    source: Source,
    level: f32,
    /// The step in which it was pressed, or `None` while it is not pressed far enough.
    since: Option<u64>,
}

#[derive(Default)]
pub struct Controls {
    /// The device that was used last, whose buttons the prompts show.
    pub device: Device,
    /// Copies of the player's settings.
    pub auto_aim: bool,
    pub toggle_holds: bool,
    pub story_assist: bool,
    toggle_movement: bool,
    stick_points: bool,
    /// With `toggle_movement`, the directions that are switched on.
    latched: Vec<Control>,
    bound: Vec<(Source, Control)>,
    held: Vec<Held>,
    /// The sources pressed since the last step, so that a tap shorter than a step still counts.
    tapped: Vec<Source>,
    pressed: Vec<Control>,
    recent: Vec<(u64, Control, Device)>,
    step: u64,
    /// Holds that began before this step do not repeat.
    page_opened: u64,
    last_fired: Option<u64>,
    dragged: Vector2<f32>,
    turning_seconds: f32,
    drag_scale: Vector2<f32>,
    turn_scale: Vector2<f32>,
}

impl Controls {
    /// Applies the player's settings and bindings, for the menus and for the game being played.
    pub fn follow(&mut self, settings: &Settings, game: Option<Scheme>) {
        self.bound.clear();
        (self.auto_aim, self.story_assist) = (settings.auto_aim, settings.story_assist);
        (self.toggle_holds, self.toggle_movement) = (settings.toggle_holds, settings.toggle_movement);
        self.stick_points = settings.stick_points;
        for (scheme, &device) in game
            .into_iter()
            .chain([MENUS])
            .flat_map(|scheme| Device::VARIANTS.iter().map(move |device| (scheme, device)))
        {
            for control in scheme.controls(device) {
                self.bound.extend(
                    scheme
                        .sources(device, control, &settings.bindings)
                        .into_iter()
                        .map(|source| (source, control)),
                );
            }
        }
        let signs = Vector2::new(1.0, if settings.invert_look { -1.0 } else { 1.0 });
        self.drag_scale = signs * MOUSE_DEGREES_PER_COUNT * settings.mouse_sensitivity.factor();
        self.turn_scale = signs.component_mul(&TURN_DEGREES_PER_SECOND) * settings.turn_sensitivity.factor();
    }

    /// Controls of their own for the player who `has` some of the sources. A control with none of those gets a spare key.
    pub(super) fn part(
        &self,
        device: Device,
        has: impl Fn(Source) -> bool,
        spares: &[(Control, KeyCode)],
    ) -> Self {
        let mut bound = Vec::from_iter(self.bound.iter().copied().filter(|bound| has(bound.0)));
        let is_in_menus = |control| MENUS.defaults.iter().any(|entry| entry.0 == control);
        for &(control, key) in spares {
            let is_on_keys =
                |bound: &(Source, Control)| bound.1 == control && matches!(bound.0, Source::Key(_));
            // Nobody with half a keyboard both walks and tilts the view, so one key may do either.
            let mut rivals =
                bound.iter().filter(|other| !matches!(other.1, Control::LookUp | Control::LookDown));
            let is_taken = rivals
                .any(|other| other.0 == Source::Key(key) && is_in_menus(other.1) == is_in_menus(control));
            if self.bound.iter().any(is_on_keys)
                && !bound.iter().any(is_on_keys)
                && !is_taken
                && has(Source::Key(key))
            {
                bound.push((Source::Key(key), control));
            }
        }
        // A prompt names the first source, and there may be no mouse on the sofa.
        bound.sort_by_key(|bound| matches!(bound.0, Source::Mouse(_)));
        let (held, tapped, pressed, recent, latched, dragged) = Default::default();
        Self { device, bound, held, tapped, pressed, recent, latched, dragged, ..*self }
    }

    /// Sets how far a source is pressed, from 0 (released) to 1.
    pub fn set(&mut self, source: Source, level: f32) {
        let before = self
            .held
            .iter()
            .position(|held| held.source == source)
            .and_then(|index| self.held.remove(index).since);
        let since =
            (level > PRESS_POINTS[usize::from(before.is_some())]).then(|| before.unwrap_or(self.step));
        if level > 0.0 {
            self.held.push(Held { source, level, since });
        }
        if since.is_some() && before.is_none() {
            self.press(source);
        }
    }

    fn press(&mut self, source: Source) {
        self.tapped.push(source);
        let device = source.device();
        let is_echo =
            |control| self.recent.iter().any(|&(_, other, from)| other == control && from != device);
        let (echoes, fresh): (Vec<_>, Vec<_>) =
            self.controls_of(source).partition(|&control| is_echo(control));
        if echoes.is_empty() {
            self.device = device;
        }
        self.recent.extend(fresh.iter().map(|&control| (self.step, control, device)));
        use PadInput::{DPadDown, DPadLeft, DPadRight, DPadUp};
        if self.toggle_movement
            && matches!(source, Source::Key(_) | Source::Pad(DPadUp | DPadDown | DPadLeft | DPadRight))
        {
            fresh.iter().for_each(|&control| self.latch(control));
        }
        self.pressed.extend(fresh);
    }

    /// A press starts a movement, and a press of it or of its opposite stops it.
    fn latch(&mut self, control: Control) {
        let Some(pair) = OPPOSITES.iter().find(|pair| pair.contains(&control)) else { return };
        let was_still = self.latched.extract_if(.., |own| pair.contains(own)).count() == 0;
        self.latched.extend(was_still.then_some(control));
    }

    /// Adds mouse movement, in raw counts rightward and downward.
    pub fn drag(&mut self, counts: Vector2<f32>) {
        self.dragged += Vector2::new(counts.x, -counts.y).component_mul(&self.drag_scale);
    }

    pub fn release_all(&mut self) {
        (self.held, self.tapped, self.pressed, self.dragged, self.latched) = Default::default();
    }

    /// Stops inputs that are held as a page opens from repeating on that page.
    pub fn open_page(&mut self) {
        self.follow_page(self.step + 1);
    }

    pub(super) fn follow_page(&mut self, mark: u64) {
        if std::mem::replace(&mut self.page_opened, mark) != mark {
            self.latched.clear();
        }
    }

    pub fn pressed(&self, control: Control) -> bool {
        self.pressed.contains(&control)
    }

    /// Returns whether a control was just pressed, or is held and auto-repeats in this step.
    pub fn pulses(&self, control: Control) -> bool {
        let [delay, interval] = REPEAT_STEPS;
        let repeats = |steps: u64| steps >= delay && (steps - delay).is_multiple_of(interval);
        self.pressed(control) || self.held_steps(control).is_some_and(repeats)
    }

    /// Returns for how many steps a control has been held, if it was pressed on this page.
    pub fn held_steps(&self, control: Control) -> Option<u64> {
        let holds = self.held.iter().filter(|held| self.bound.contains(&(held.source, control)));
        holds
            .filter_map(|held| held.since)
            .min()
            .filter(|&since| since >= self.page_opened)
            .map(|since| self.step - since)
    }

    /// Returns the sources pressed since the last step, whether or not they are bound.
    pub fn tapped(&self) -> &[Source] {
        &self.tapped
    }

    pub fn held(&self) -> impl Iterator<Item = Source> + '_ {
        self.held.iter().filter(|held| held.since.is_some()).map(|held| held.source)
    }

    pub fn sources_of(&self, control: Control, device: Device) -> impl Iterator<Item = Source> + '_ {
        self.bound
            .iter()
            .filter(move |bound| bound.1 == control && bound.0.device() == device)
            .map(|bound| bound.0)
    }

    pub fn controls_of(&self, source: Source) -> impl Iterator<Item = Control> + '_ {
        self.bound.iter().filter(move |bound| bound.0 == source).map(|bound| bound.1)
    }

    /// How far a control is pressed on a device, from 0 to 1.
    pub fn level(&self, control: Control, device: Device) -> f32 {
        let is_latched = device == self.device && self.latched.contains(&control);
        self.sources_of(control, device)
            .map(|source| self.level_of(source))
            .fold(f32::from(is_latched), f32::max)
    }

    fn level_of(&self, source: Source) -> f32 {
        let held = self.held.iter().find(|held| held.source == source);
        held.map_or(f32::from(self.tapped.contains(&source)), |held| held.level)
    }

    /// The tilt of the left and the right stick, as rightward and upward, if the player points with them in a game that
    /// has turning on the left one. A player who has bound either in some other way does not.
    pub fn pointing_sticks(&self) -> Option<[Vector2<f32>; 2]> {
        use PadInput::*;
        let sticks = [
            [LeftStickRight, LeftStickLeft, LeftStickUp, LeftStickDown],
            [RightStickRight, RightStickLeft, RightStickUp, RightStickDown],
        ]
        .map(|ends| ends.map(Source::Pad));
        let points = self.stick_points
            && self.bound.contains(&(Source::Pad(LeftStickLeft), Control::TurnLeft))
            && self.bound.iter().all(|bound| !sticks[1].contains(&bound.0));
        let tilt = |ends: [Source; 4]| {
            let [right, left, up, down] = ends.map(|end| self.level_of(end));
            Vector2::new(right - left, up - down)
        };
        points.then(|| sticks.map(tilt))
    }

    /// Returns a control's highest level on any device, from 0 to 1.
    pub fn any_level(&self, control: Control) -> f32 {
        Device::VARIANTS.iter().map(|&device| self.level(control, device)).fold(0.0, f32::max)
    }

    /// Returns the walking direction from all devices, as rightward and forward.
    pub fn any_direction(&self) -> Vector2<f32> {
        let [right, left, forward, back] =
            [Control::StepRight, Control::StepLeft, Control::StepForward, Control::StepBack]
                .map(|control| self.any_level(control));
        Vector2::new(right - left, forward - back)
    }

    fn is_fighting(&self) -> bool {
        self.pressed(Control::Fire) || self.pressed(Control::Dodge)
    }

    /// Whether Fire or Dodge is pressed in this step, soon after one was pressed before.
    pub fn is_mashing(&self) -> bool {
        self.is_fighting() && self.last_fired.is_some_and(|step| self.step - step < MASHING_STEPS)
    }

    /// Returns a value that changes whenever a page opens or closes.
    pub fn page_mark(&self) -> u64 {
        self.page_opened
    }

    /// Returns the degrees turned since the last step, once `share` of the next step has passed.
    pub fn pending_look(&self, share: f32) -> Vector2<f32> {
        let ramp = (KEY_TURN_START + self.turning_seconds / KEY_TURN_RAMP_SECONDS).min(1.0);
        let stick = self.turn(Device::Gamepad);
        let rate = self.turn(Device::Keyboard) * ramp + stick * stick.norm().min(1.0);
        self.dragged + rate.component_mul(&self.turn_scale) * STEP * share
    }

    /// Returns this step's actions from all devices except mats, whose arrows each game interprets itself.
    pub fn actions(&self) -> Actions {
        let walks = [Device::Keyboard, Device::Gamepad, Device::Touch].map(|device| {
            self.cross(
                [Control::StepRight, Control::StepLeft, Control::StepForward, Control::StepBack],
                device,
            )
        });
        // Only the press reaches the game, so the key that closed a menu does not also fire.
        Actions::default()
            .moving(walks.iter().sum())
            .looking(self.pending_look(1.0))
            .holding(Button::Fire, self.pressed(Control::Fire))
            .holding(Button::Interact, self.pressed(Control::Interact))
            .holding(Button::Dodge, self.pressed(Control::Dodge))
    }

    /// Clears the presses and mouse movement that this step has had the chance to use.
    pub fn end_step(&mut self) {
        // Carry over the quantisation remainder, or very slow mouse movement would never turn the view.
        self.dragged = (self.pending_look(1.0) - self.actions().look()).cap_magnitude(0.01);
        let is_turning = self.turn(Device::Keyboard) != Vector2::zeros();
        self.turning_seconds = if is_turning { self.turning_seconds + STEP } else { 0.0 };
        self.last_fired = self.is_fighting().then_some(self.step).or(self.last_fired);
        self.tapped.clear();
        self.pressed.clear();
        self.step += 1;
        self.recent.retain(|&(step, ..)| self.step - step <= ECHO_STEPS);
    }

    /// Returns the turning input on a device, as rightward and upward.
    pub fn turn(&self, device: Device) -> Vector2<f32> {
        self.cross([Control::TurnRight, Control::TurnLeft, Control::LookUp, Control::LookDown], device)
    }

    fn cross(&self, controls: [Control; 4], device: Device) -> Vector2<f32> {
        let [right, left, up, down] = controls.map(|control| self.level(control, device));
        Vector2::new(right - left, up - down)
    }
}

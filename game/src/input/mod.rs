//! From devices to named controls.
//!
//! ```text
//! gilrs or a log -> RawEvent -> Controllers (gamepads, mats) -> Source -> Controls -> Actions
//! the window -----> DeviceEvent -----------------------------/
//! ```

mod backend;
mod bindings;
mod controller;
mod controllers;
mod controls;
mod events;
mod feed;
mod gamepad;
mod hardware;
mod keyboard_halves;
pub mod mat;
mod mouse;

mod raw;
mod seats;

pub use bindings::{Scheme, MENUS, PAUSE, SLOTS};
pub use controller::Controller;
pub use controllers::{Controllers, Signal};
pub use controls::Controls;
pub use events::{DeviceEvent, Touch};
pub use feed::ControllerFeed;
pub use seats::{Seat, Seats, Station};

pub use crate::settings::{Binding, Control, Device, KnownController, PadInput, Panel, Source, TouchInput};
pub use raw::{parse_log, read_log, Change, Identity, RawEvent};

use crate::settings::Settings;
use fyrox::{
    core::algebra::Vector2,
    event::{MouseButton, TouchPhase},
    keyboard::KeyCode,
};
use std::collections::HashMap;

/// Mouse movement above this many counts in one report is deliberate, not an accidental nudge.
const DELIBERATE_COUNTS: f32 = 12.0;
/// For this many steps after the window moves or resizes, pointer movement is blamed on the window.
const ADRIFT_STEPS: u32 = 15;

/// The mouse, or the latest finger, as the menus see it. Positions are pixels.
#[derive(Clone, Copy, Default)]
pub struct Pointer {
    pub at: Vector2<f32>,
    /// True if the pointer has moved since the last step.
    pub moved: bool,
    pub clicked: Option<Vector2<f32>>,
    pub held: bool,
    /// Steps left in which pointer movement is blamed on the window and not the player.
    adrift: u32,
}

impl Pointer {
    /// Returns the pointer's position if the player has moved it since the last step.
    pub fn hovered(&self) -> Option<Vector2<f32>> {
        (self.moved && self.adrift == 0).then_some(self.at)
    }
}

/// What one player's devices have done since the last step.
#[derive(Clone, Copy)]
pub struct PlayerInput<'a> {
    /// The player's number, from 0, and how many people play.
    pub player: usize,
    pub players: usize,
    pub controls: &'a Controls,
    pub pointer: Pointer,
    pub pointed: Option<Vector2<f32>>,
}

/// All devices, and what they have done since the last step.
pub struct Input {
    /// Every device together, as the menus and a single player read them.
    pub controls: Controls,
    pub seats: Seats,
    pub controllers: Controllers,
    pub pointer: Pointer,
    pub touches: Vec<Touch>,
    /// The position in pixels of a finger that is on none of the on-screen controls in this step.
    pub pointed: Option<Vector2<f32>>,
    /// The window lost focus or a controller was unplugged.
    pub interrupted: bool,
    /// The name of a controller that was in use, and has just been unplugged.
    pub unplugged: Option<String>,
    /// Controllers that may be mats, and have not been offered set-up yet.
    pub unknown_controllers: Vec<Identity>,
    pub learned: Vec<KnownController>,
    /// True if F11 or Alt+Enter was pressed. The window code acts on it and clears it.
    pub toggles_full_screen: bool,
    /// The character that each key types, for the keys that have been pressed so far.
    pub letters: HashMap<KeyCode, char>,
    mouse: mouse::Mouse,
}

impl Input {
    pub fn new(settings: &Settings) -> Self {
        let mut input = Self {
            controls: Controls::default(),
            seats: Seats::default(),
            controllers: Controllers::new(settings),
            pointer: Pointer::default(),
            touches: Vec::new(),
            pointed: None,
            interrupted: false,
            unplugged: None,
            unknown_controllers: Vec::new(),
            learned: Vec::new(),
            toggles_full_screen: false,
            letters: HashMap::new(),
            mouse: mouse::Mouse::default(),
        };
        input.follow(settings, None);
        input
    }

    pub fn follow(&mut self, settings: &Settings, game: Option<Scheme>) {
        self.controls.follow(settings, game);
        self.controllers.follow(settings);
        self.bind_seats();
    }

    fn bind_seats(&mut self) {
        self.seats.follow(&self.controls, |id| self.controllers.by_id(id));
    }

    /// Gives a station a seat, if one waits or there are fewer than `most`. Returns whether it has got one.
    pub fn seat(&mut self, station: Station, most: usize) -> bool {
        let is_seated = self.seats.seat(station, most);
        self.bind_seats();
        is_seated
    }

    pub fn of_player(&self, player: usize) -> PlayerInput<'_> {
        let seat = self.seats.of_player(player);
        let has_mouse = seat.is_none_or(|seat| seat.station.is_some_and(Station::has_mouse));
        PlayerInput {
            player,
            players: self.seats.playing,
            controls: seat.map_or(&self.controls, |seat| &seat.controls),
            pointer: if has_mouse { self.pointer } else { Pointer::default() },
            pointed: self.pointed.filter(|_| has_mouse),
        }
    }

    /// Lets only this player steer the menus, if they have a device of their own. A second call undoes it.
    pub fn swap_with_player(&mut self, player: usize) {
        self.seats
            .of_player_mut(player)
            .into_iter()
            .for_each(|seat| std::mem::swap(&mut seat.controls, &mut self.controls));
    }

    fn set(&mut self, source: Source, down: bool) {
        self.controls.set(source, f32::from(down));
        self.seats.set(Station::Keyboard, source, f32::from(down));
    }

    fn feed_controller(&mut self, event: &RawEvent) {
        let comes_or_goes = matches!(event.change, Change::Connect(_) | Change::Disconnect);
        if let Some(gone) = self.controllers.by_id(event.id).filter(|_| comes_or_goes) {
            let station = Station::Controller(event.id);
            if event.change == Change::Disconnect
                && (self.seats.has(station) || self.seats.host() == Some(station))
            {
                self.unplugged = Some(gone.identity.name.clone());
            }
            self.seats.unplug(event.id, gone.identity.model());
        }
        self.controllers.feed(event);
        if let Change::Connect(identity) = &event.change {
            self.seats.plug_in(event.id, identity.model());
            self.bind_seats();
        }
    }

    pub fn feed(&mut self, event: DeviceEvent) {
        match event {
            DeviceEvent::Key { code, down: true, .. } if self.is_full_screen_key(code) => {
                self.toggles_full_screen = true
            }
            DeviceEvent::Key { code, down, letter } => {
                self.letters.extend(letter.map(|letter| (code, letter)));
                if !self.controllers.feed_key(code, down) || !down {
                    self.set(Source::Key(code), down);
                }
            }
            DeviceEvent::MouseButton { button, down } => {
                self.set(Source::Mouse(button), down);
                if button == MouseButton::Left {
                    self.pointer.held = down;
                    self.pointer.clicked = self.pointer.clicked.or(down.then_some(self.pointer.at));
                }
            }
            DeviceEvent::MouseMoved(report) => {
                let counts = self.mouse.movement(report);
                // The mouse takes over only from a gamepad. A mat's steps shake the desk, and some systems
                // report a finger as a mouse too.
                if self.controls.device == Device::Gamepad && counts.norm() > DELIBERATE_COUNTS {
                    self.controls.device = Device::Keyboard;
                }
                self.seats.with_mouse().into_iter().for_each(|controls| controls.drag(counts));
                self.controls.drag(counts)
            }
            DeviceEvent::PointerAt(at) => (self.pointer.at, self.pointer.moved) = (at, true),
            DeviceEvent::Touch(touch) => {
                self.controls.device = Device::Touch;
                self.pointer = Pointer {
                    at: touch.pixel,
                    moved: true,
                    clicked: self
                        .pointer
                        .clicked
                        .or((touch.phase == TouchPhase::Started).then_some(touch.pixel)),
                    held: matches!(touch.phase, TouchPhase::Started | TouchPhase::Moved),
                    adrift: 0,
                };
                self.touches.push(touch);
            }
            DeviceEvent::Controller(event) => self.feed_controller(&event),
            DeviceEvent::FocusLost => {
                self.controllers.set_focus(false);
                self.interrupt()
            }
            DeviceEvent::FocusGained => self.controllers.set_focus(true),
            DeviceEvent::Reshaped => self.pointer.adrift = ADRIFT_STEPS,
        }
        self.take_signals();
    }

    /// Advances the controllers' clock to `now`, in milliseconds.
    pub fn advance(&mut self, now: u64) {
        self.controllers.advance(now);
        self.take_signals();
    }

    pub fn end_step(&mut self) {
        self.seats.end_step(&mut self.controls);
        self.touches.clear();
        self.pointed = None;
        self.pointer.adrift = self.pointer.adrift.saturating_sub(1);
        (self.pointer.moved, self.pointer.clicked, self.interrupted) = (false, None, false);
    }

    /// Returns whether a key press toggles full screen. F11 does not if the player has bound it to a control.
    fn is_full_screen_key(&self, key: KeyCode) -> bool {
        let is_alt = |source| matches!(source, Source::Key(KeyCode::AltLeft | KeyCode::AltRight));
        match key {
            KeyCode::F11 => self.controls.controls_of(Source::Key(key)).next().is_none(),
            KeyCode::Enter | KeyCode::NumpadEnter => self.controls.held().any(is_alt),
            _ => false,
        }
    }

    fn interrupt(&mut self) {
        self.controllers.release_all();
        self.controls.release_all();
        self.seats.release_all();
        (self.interrupted, self.pointer.held) = (true, false);
    }

    fn take_signals(&mut self) {
        for signal in self.controllers.take_signals() {
            match signal {
                Signal::Level(_, source, level) => self.controls.set(source, level),
                Signal::OwnLevel(id, source, level) => self.seats.set(Station::Controller(id), source, level),
                Signal::Unplugged => {
                    self.interrupt();
                    self.unknown_controllers.retain(|unknown| {
                        self.controllers.connected().any(|other| other.identity == *unknown)
                    });
                }
                Signal::UnknownController(identity) if !self.unknown_controllers.contains(&identity) => {
                    self.unknown_controllers.push(identity)
                }
                Signal::UnknownController(_) => {}
                Signal::Learned(controller) => {
                    self.unknown_controllers.retain(|unknown| unknown.model() != controller.model);
                    self.learned.push(controller);
                }
            }
        }
    }
}

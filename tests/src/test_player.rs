//! A simulated player who has a single device, and navigates by what is on the screen.

use crate::test_app::TestApp;
use fyrox::{core::algebra::Vector2, event::TouchPhase, keyboard::KeyCode};
use game::{
    games::mansion::pages::MANOR,
    input::{Change, Device, DeviceEvent, Identity, PadInput, Panel, Touch},
    menu::Page,
    ui::Widget,
};
use rules::ground::{turn_between, yaw_of, Vec2};

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Up,
    Down,
    Left,
    Right,
    Confirm,
}

pub struct TestPlayer {
    pub app: TestApp,
    pub device: Device,
}

/// The event for a panel of a mat that no preset knows. Its four arrows are axes, and Start is a button.
pub fn mat_change(panel: Panel, down: bool) -> Change {
    let axis = |code, value: f32| Change::Axis { code, value: value * f32::from(down), role: None };
    match panel {
        Panel::Left => axis(0, -1.0),
        Panel::Right => axis(0, 1.0),
        Panel::Up => axis(1, -1.0),
        Panel::Down => axis(1, 1.0),
        _ => Change::Button { code: 9, down, role: None },
    }
}

pub fn connection(device: Device) -> Change {
    let (name, product) =
        if device == Device::Mat { ("USB Dance Mat", "0001") } else { ("Wireless Gamepad", "0002") };
    Change::Connect(Identity {
        name: name.into(),
        vendor: "1234".into(),
        product: product.into(),
        gamepad: device == Device::Gamepad,
    })
}

pub fn pad_change(input: PadInput, down: bool) -> Change {
    Change::Button { code: input as u32, down, role: Some(input) }
}

impl TestPlayer {
    pub fn new(mut app: TestApp, device: Device) -> Self {
        if matches!(device, Device::Gamepad | Device::Mat) {
            app.controller(0, connection(device));
        }
        Self { app, device }
    }

    fn set(&mut self, key: KeyCode, pad: PadInput, panel: Panel, down: bool) {
        match self.device {
            Device::Keyboard => self.app.key(key, down),
            Device::Gamepad => self.app.controller(0, pad_change(pad, down)),
            Device::Mat => self.app.controller(0, mat_change(panel, down)),
            Device::Touch => unreachable!("a finger has no buttons"),
        }
    }

    fn tap(&mut self, key: KeyCode, pad: PadInput, panel: Panel, seconds: f32) {
        for (down, seconds) in [(true, seconds), (false, 0.3)] {
            self.set(key, pad, panel, down);
            self.app.wait(seconds);
        }
    }

    pub fn hold(&mut self, way: Way, seconds: f32) {
        match way {
            Way::Up => self.tap(KeyCode::ArrowUp, PadInput::DPadUp, Panel::Up, seconds),
            Way::Down => self.tap(KeyCode::ArrowDown, PadInput::DPadDown, Panel::Down, seconds),
            Way::Left => self.tap(KeyCode::ArrowLeft, PadInput::DPadLeft, Panel::Left, seconds),
            Way::Right => self.tap(KeyCode::ArrowRight, PadInput::DPadRight, Panel::Right, seconds),
            Way::Confirm => self.tap(KeyCode::Enter, PadInput::South, Panel::Start, seconds),
        }
    }

    pub fn press(&mut self, way: Way) {
        self.hold(way, 0.1);
    }

    pub fn finger(&mut self, phase: TouchPhase, pixel: Vector2<f32>) {
        self.app.feed(DeviceEvent::Touch(Touch { finger: 1, phase, pixel }));
        self.app.frame();
    }

    fn touch(&mut self, pixel: Vector2<f32>) {
        [TouchPhase::Started, TouchPhase::Ended].into_iter().for_each(|phase| self.finger(phase, pixel));
        self.app.wait(0.3);
    }

    fn touch_button(&mut self, name: &str) {
        let button = self.app.front().touch_pad.root(&self.app.engine.user_interfaces).child(name);
        assert!(self.app.shown().iter().any(|shown| shown.name() == name), "{name} is not on screen");
        self.touch(button.bounds().center());
    }

    /// Moves the focus to the item that `find` finds on the page.
    fn reach(&mut self, find: &dyn Fn(Widget) -> Widget) {
        for _ in 0..30 {
            crate::layout::assert_steady(&mut self.app);
            let (target, focused) =
                (find(self.app.page_root()), self.app.focused().expect("something has the focus"));
            let gap = target.bounds().center() - focused.bounds().center();
            match () {
                () if target == focused => return,
                () if gap.y.abs() > 10.0 => self.press(if gap.y > 0.0 { Way::Down } else { Way::Up }),
                // A chooser takes left and right for itself.
                () if focused.child("More").exists() => {
                    self.press(if gap.x > 0.0 { Way::Down } else { Way::Up })
                }
                () => self.press(if gap.x > 0.0 { Way::Right } else { Way::Left }),
            }
        }
        panic!("{} cannot be reached on {:?}", find(self.app.page_root()).name(), self.app.page());
    }

    fn choose_found(&mut self, find: &dyn Fn(Widget) -> Widget) {
        if self.device == Device::Touch {
            return self.touch(find(self.app.page_root()).bounds().center());
        }
        self.reach(find);
        self.press(Way::Confirm);
    }

    /// Moves the focus to the first item of that name, with keys, a stick or a mat.
    pub fn focus(&mut self, name: &str) {
        self.reach(&|page| page.child(name));
    }

    pub fn choose(&mut self, name: &str) {
        self.choose_found(&|page| page.child(name));
    }

    pub fn choose_nth(&mut self, row: &str, index: usize) {
        // A line with several items stands for its first.
        self.choose_found(&|page| {
            let line = page.child(row).children().nth(index).unwrap();
            Some(line.child("Focus").parent()).filter(|item| item.exists()).unwrap_or(line)
        });
    }

    pub fn turn(&mut self, name: &str, up: bool) {
        if self.device == Device::Touch {
            return self.touch(
                self.app.page_root().child(name).child(if up { "More" } else { "Less" }).bounds().center(),
            );
        }
        self.focus(name);
        self.press(if up { Way::Right } else { Way::Left });
    }

    /// Goes from the main menu into a game, plays for a few seconds, and comes back.
    pub fn play_briefly(&mut self, game: usize) {
        self.choose_nth("Cards", game);
        self.app.wait_until("its menu", |app| matches!(app.page(), Some(Page::GAME_MENU | MANOR)));
        self.app.wait(0.5);
        if self.app.shown().iter().any(|widget| widget.name() == "Characters") {
            ["Characters", "Entry", "Entry"].into_iter().for_each(|item| self.choose(item));
        } else {
            self.choose("Start");
        }
        self.app.wait(2.0);
        assert_eq!(self.app.page(), None);
        self.pause();
        (0..3).for_each(|_| self.choose("Leave"));
    }

    pub fn face(&mut self, spot: Vec2) {
        self.face_within(spot, 0.06);
    }

    /// Turns until a spot is no more than `slack` radians to the side.
    pub fn face_within(&mut self, spot: Vec2, slack: f32) {
        for _ in 0..60 {
            let player = &self.app.mansion().player;
            let turn = turn_between(player.yaw, yaw_of(spot - player.spot()));
            if turn.abs() < slack {
                return;
            }
            if self.device == Device::Touch {
                let start = Vector2::new(900.0, 300.0);
                self.finger(TouchPhase::Started, start);
                self.finger(TouchPhase::Ended, start - Vector2::x() * turn * 120.0);
            } else {
                // A long turn is one long press, or a ghost would strike before it was faced.
                self.hold(if turn > 0.0 { Way::Left } else { Way::Right }, (0.3 * turn.abs()).max(0.033));
            }
        }
        panic!("it never faced {spot:?}");
    }

    pub fn walk_until(&mut self, what: &str, done: impl Fn(&TestApp) -> bool) {
        let start = Vector2::new(300.0, 500.0);
        if self.device == Device::Touch {
            self.finger(TouchPhase::Started, start);
            self.finger(TouchPhase::Moved, start - Vector2::y() * 80.0);
            self.app.wait_until(what, done);
            self.finger(TouchPhase::Ended, start);
        } else {
            self.set(KeyCode::KeyW, PadInput::LeftStickUp, Panel::Up, true);
            self.app.wait_until(what, done);
            self.set(KeyCode::KeyW, PadInput::LeftStickUp, Panel::Up, false);
        }
    }

    pub fn act(&mut self, key: KeyCode, pad: PadInput, panel: Panel, button: &str) {
        match self.device {
            Device::Touch => self.touch_button(button),
            _ => self.tap(key, pad, panel, 0.1),
        }
    }

    pub fn examine(&mut self) {
        self.act(KeyCode::KeyE, PadInput::South, Panel::Down, "TopButton");
    }

    /// Holds the flash for a moment, and lets go.
    pub fn flash(&mut self) {
        match self.device {
            Device::Touch => {
                let root = self.app.front().touch_pad.root(&self.app.engine.user_interfaces);
                let pixel = root.child("BigButton").bounds().center();
                for phase in [TouchPhase::Started, TouchPhase::Ended] {
                    self.finger(phase, pixel);
                    self.app.wait(0.35);
                }
            }
            _ => self.tap(KeyCode::Space, PadInput::RightTrigger, Panel::Down, 0.3),
        }
    }

    /// Uses the game's ability, which on a mat takes a double step on Down.
    pub fn use_ability(&mut self) {
        for down in [true, false].into_iter().filter(|_| self.device == Device::Mat) {
            self.app.controller(0, mat_change(Panel::Down, down));
            self.app.wait(0.13);
        }
        self.act(KeyCode::Space, PadInput::South, Panel::Down, "BigButton");
    }

    pub fn pause(&mut self) {
        self.act(KeyCode::Escape, PadInput::Start, Panel::Start, "CornerButton");
    }
}

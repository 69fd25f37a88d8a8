//! What lies over every page: a notice at the top, and the keys of the menus at the bottom.

use crate::{
    effects::easing::{come_and_go, ease_out},
    files::assets::Assets,
    input::{Control, Device, Prompts},
    widgets::{Screen, Strings},
    BadInput,
};
use fyrox::{core::algebra::Vector2, gui::UiContainer};
use std::collections::VecDeque;

/// Reading time: a moment, plus so much a letter.
const GLANCE_SECONDS: f32 = 2.0;
const SECONDS_PER_LETTER: f32 = 0.06;

pub struct Notices {
    screen: Screen,
    waiting: VecDeque<String>,
    seconds: f32,
}

impl Notices {
    pub fn load(interfaces: &mut UiContainer, strings: &Strings, assets: &Assets) -> Result<Self, BadInput> {
        let screen = Screen::open("data/ui/notices.ui", interfaces, strings, assets)?;
        screen.require(interfaces, &["Notice", "NoticeText", "Hints"])?;
        Ok(Self { screen, waiting: VecDeque::new(), seconds: 0.0 })
    }

    pub fn add(&mut self, message: String) {
        self.waiting.push_back(message);
    }

    pub fn show(&mut self, interfaces: &UiContainer, prompts: Option<Prompts>, has_way_back: bool, dt: f32) {
        let root = self.screen.root(interfaces);
        let prompts = prompts.filter(|prompts| prompts.device() != Device::Touch);
        let hints = root.child("Hints").show(prompts.is_some());
        if let Some(prompts) = prompts {
            let hint = |key, controls: &[Control]| prompts.strings.fill(key, prompts.for_controls(controls));
            let arrows = [Control::MenuUp, Control::MenuLeft, Control::MenuDown, Control::MenuRight];
            let parts = [
                hint("hint.move", &arrows),
                hint("hint.choose", &[Control::Confirm]),
                hint("hint.back", &[Control::Back]),
            ];
            hints.text(&parts[..2 + usize::from(has_way_back)].join("     \u{b7}     "));
        }

        let message = self.waiting.front().map_or("", String::as_str);
        let length =
            if message.is_empty() { 0.0 } else { GLANCE_SECONDS + SECONDS_PER_LETTER * message.len() as f32 };
        self.seconds += dt;
        let drop = Vector2::new(0.0, -200.0 * (1.0 - ease_out(self.seconds / 0.3)));
        root.child("Notice")
            .fade(come_and_go(self.seconds, length))
            .shift(drop)
            .child("NoticeText")
            .text(message);
        if self.seconds > length {
            self.waiting.pop_front();
            self.seconds = 0.0;
        }
    }
}

//! The overlay on every page: a notice at the top, the menu key hints at the bottom, captions, and large print.

use crate::{
    fx::easing::{come_and_go, ease_out},
    input::{Control, Device},
    storage::assets::Assets,
    ui::{clock, Prompts, Screen, Strings, Widget},
    BadInput,
};
use fyrox::{core::algebra::Vector2, gui::UiContainer};
use std::collections::VecDeque;

/// A notice stays on screen for this long, plus `SECONDS_PER_LETTER` for each letter.
const GLANCE_SECONDS: f32 = 2.0;
const SECONDS_PER_LETTER: f32 = 0.06;
/// A notice that waits for the reader stops this long before its end, where it has yet to fade.
const FADE_SECONDS: f32 = 0.6;
/// Canvas units that a game's own HUD takes at the bottom.
const HUD_HEIGHT: f32 = 240.0;
/// A diorama's HUD has room for a party round's clock this much lower than the Mansion's.
const CLOCK_DROP: f32 = 745.0;

/// Canvas units that the Mansion's goal takes at the top.
const GOAL_HEIGHT: f32 = 230.0;

/// Selects which key hints are shown at the bottom.
#[derive(Clone, Copy)]
pub enum Footer {
    None,
    /// No hints, over a HUD whose goal stands where a notice would.
    UnderGoal,
    Menu {
        has_way_back: bool,
        has_tabs: bool,
        has_more_to_read: bool,
    },
    Replay,
    /// The ticks that are left of a party round, unless the game's own clock shows them.
    Party {
        ticks: Option<u32>,
        is_diorama: bool,
    },
}

impl Footer {
    fn words(self, prompts: Prompts) -> String {
        let (strings, device) = (prompts.strings, prompts.device());
        let hint = |key, controls: &[Control]| strings.fill(key, prompts.for_controls(controls));
        let mut parts = Vec::new();
        match self {
            Self::Replay if device == Device::Touch => parts.push(strings.get("hint.replay.Touch").into()),
            Self::Replay => parts.extend([
                hint(
                    if prompts.input.controls.toggle_holds { "hint.replay.toggle" } else { "hint.replay" },
                    &[Control::MenuRight],
                ),
                hint("hint.pause", &[Control::Pause]),
            ]),
            Self::Party { ticks, .. } => {
                let is_a_turn = prompts.input.seats.playing == 1;
                let turn = is_a_turn.then(|| strings.fill("players.number", prompts.number_of(0)));
                let time = ticks.map(|ticks| clock(ticks + rules::TICKS_PER_SECOND - 1));
                return Vec::from_iter(turn.into_iter().chain(time)).join("  \u{b7}  ");
            }
            Self::Menu { has_way_back, has_tabs, has_more_to_read } if device != Device::Touch => {
                let arrows = [Control::MenuUp, Control::MenuLeft, Control::MenuDown, Control::MenuRight];
                parts.extend([hint("hint.move", &arrows), hint("hint.choose", &[Control::Confirm])]);
                // Many mats have no Select, and every page has a button for going back.
                if device != Device::Mat {
                    parts.extend(has_way_back.then(|| hint("hint.back", &[Control::Back])));
                    parts.extend(
                        (has_tabs && device == Device::Gamepad)
                            .then(|| hint("hint.tabs", &[Control::PreviousTab, Control::NextTab])),
                    );
                    parts.extend(has_more_to_read.then(|| hint("hint.read_on", &[Control::ReadOn])));
                }
            }
            _ => {}
        }
        parts.join("     \u{b7}     ")
    }
}

pub struct Notices {
    screen: Screen,
    waiting: VecDeque<String>,
    seconds: f32,
    /// True if text is to wait for the reader, and nothing has been pressed since this notice's time was up.
    waits: bool,
}

impl Notices {
    pub fn load(interfaces: &mut UiContainer, strings: &Strings, assets: &Assets) -> Result<Self, BadInput> {
        let screen = Screen::open("data/ui/notices.ui", interfaces, strings, assets)?;
        screen.require(
            interfaces,
            &["Notice", "NoticeText", "Hints", "Captions", "LargePrint", "LargeText", "MatCheck"],
        )?;
        screen.fill(interfaces, "Captions", super::captions::MOST_CAPTIONS);
        Ok(Self { screen, waiting: VecDeque::new(), seconds: 0.0, waits: false })
    }

    pub fn root<'a>(&self, interfaces: &'a UiContainer) -> Widget<'a> {
        self.screen.root(interfaces)
    }

    /// A press lets go of a notice that has waited.
    pub fn note_press(&mut self) {
        self.waits &= self.seconds < self.length() - FADE_SECONDS;
    }

    fn length(&self) -> f32 {
        self.waiting.front().map_or(0.0, |message| GLANCE_SECONDS + SECONDS_PER_LETTER * message.len() as f32)
    }

    pub fn add(&mut self, message: String) {
        self.waiting.push_back(message);
    }

    /// Draws the overlay, and returns whether a notice has just appeared.
    pub fn show(
        &mut self,
        interfaces: &UiContainer,
        prompts: Prompts,
        footer: Footer,
        is_patient: bool,
        dt: f32,
    ) -> bool {
        let (root, hints) = (self.screen.root(interfaces), footer.words(prompts));
        let lift = if matches!(footer, Footer::Replay) { HUD_HEIGHT } else { 0.0 };
        let is_clock = matches!(footer, Footer::Party { .. });
        root.child("Hints").show(!hints.is_empty() && !is_clock).shift(Vector2::new(0.0, -lift)).text(&hints);
        let drop = if matches!(footer, Footer::Party { is_diorama: true, .. }) { CLOCK_DROP } else { 0.0 };
        root.child("RoundClock")
            .show(is_clock && !hints.is_empty())
            .shift(Vector2::y() * drop)
            .child("TimeLeft")
            .text(&hints);

        let message = self.waiting.front().map_or("", String::as_str);
        let length = self.length();
        let has_come = !message.is_empty() && self.seconds == 0.0 && dt > 0.0;
        self.waits = is_patient && (self.waits || has_come);
        self.seconds = (self.seconds + dt).min(if self.waits { length - FADE_SECONDS } else { f32::MAX });
        let top = if matches!(footer, Footer::UnderGoal) { GOAL_HEIGHT } else { 0.0 };
        let drop = Vector2::new(0.0, top - 200.0 * (1.0 - ease_out(self.seconds / 0.3)));
        root.child("Notice")
            .fade(come_and_go(self.seconds, length))
            .shift(drop)
            .child("NoticeText")
            .text(message);
        if self.seconds > length {
            self.waiting.pop_front();
            self.seconds = 0.0;
        }
        has_come
    }
}

//! Repeats what the player is reading in a panel of its own, when the text size is more than its usual place has room for.

use crate::ui::{Screen, Widget};
use fyrox::core::algebra::Vector2;

/// The widgets of a page that explain the item with the focus, or the page itself.
const EXPLANATIONS: [&str; 4] = ["Help", "How", "Description", "Epilogue"];
/// Canvas units from the panel's foot to the highest that its top goes.
const TRAVEL: f32 = 2020.0;
const PADDING: f32 = 100.0;
const WIDTH: f32 = 2800.0;
const LEAST_WIDTH: f32 = 1300.0;
/// At its full width.
const MOST_HEIGHT: f32 = 800.0;
/// A panel this high hides the whole of the tip that it repeats.
const TIP_HEIGHT: f32 = 450.0;
/// The letters that a line holds, and its height, at 100%.
const LINE_LETTERS: f32 = 88.0;
const LINE_HEIGHT: f32 = 70.0;
const GLANCE_SECONDS: f32 = 4.0;
const SECONDS_PER_LETTER: f32 = 0.08;

/// The words of the item with the focus, and then those that explain it.
pub(super) fn words_of(page: Widget, focused: Option<Widget>) -> String {
    let texts = |widgets: Vec<Widget>| {
        let words =
            widgets.into_iter().filter_map(|widget| Some(widget.as_text()?.text().replace('\n', ", ")));
        Vec::from_iter(words.filter(|words| !words.is_empty())).join("  \u{b7}  ")
    };
    let help = page.shown_descendants().into_iter().filter(|widget| EXPLANATIONS.contains(&widget.name()));
    [texts(focused.map_or(Vec::new(), Widget::shown_descendants)), texts(help.collect())]
        .join("\n")
        .trim()
        .into()
}

#[derive(Default)]
pub(super) struct LargePrint {
    words: String,
    seconds: f32,
}

/// What the panel has to keep clear of.
#[derive(Clone, Copy)]
pub(super) enum Beneath<'a> {
    /// A page's sheet, and the item on it that has the focus.
    Page(Widget<'a>, Option<Widget<'a>>),
    /// A diorama's HUD is at the top. The Mansion's floor and meter are at the bottom.
    Run { is_diorama: bool },
}

impl LargePrint {
    /// On a page, the panel goes beside the sheet if there is room, or else in the other half of the screen from the focus.
    /// In play it goes once there has been time to read it.
    pub fn show(&mut self, overlay: Widget, words: String, beneath: Beneath, factor: f32, dt: f32) {
        self.seconds = if words == self.words { self.seconds + dt } else { 0.0 };
        self.words = words;
        let screen = overlay.bounds();
        let units = Screen::units_per_pixel(screen.size);
        let (mut width, mut least_height, mut aside, mut is_read) = (WIDTH, 0.0, 0.0, false);
        let is_on_top = match beneath {
            Beneath::Page(sheet, focused) => {
                let room = (screen.right_top_corner().x - sheet.bounds().right_top_corner().x) * units;
                if room >= LEAST_WIDTH + PADDING {
                    (width, aside) =
                        ((room - PADDING).min(WIDTH).round(), ((screen.w() * units - room) / 2.0).round());
                }
                aside == 0.0 && focused.is_some_and(|item| item.bounds().center().y > screen.center().y)
            }
            Beneath::Run { is_diorama } => {
                is_read = self.seconds > GLANCE_SECONDS + SECONDS_PER_LETTER * self.words.len() as f32;
                least_height = if is_diorama { TIP_HEIGHT } else { 0.0 };
                !is_diorama
            }
        };
        let letters = LINE_LETTERS * width / WIDTH / factor;
        let lines: f32 = self.words.lines().map(|line| (line.chars().count() as f32 / letters).ceil()).sum();
        let height =
            (PADDING + LINE_HEIGHT * factor * lines).clamp(least_height, MOST_HEIGHT * WIDTH / width).round();
        let panel = overlay.child("LargePrint").show(!self.words.is_empty() && !is_read);
        panel
            .width(width)
            .height(height)
            .shift(Vector2::new(aside, (height - TRAVEL) * f32::from(is_on_top)));
        panel.child("LargeText").text(&self.words);
    }
}

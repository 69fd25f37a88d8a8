//! Repeats what the player is reading in a panel of its own, when the text size is more than its usual place has room for.

use crate::ui::Widget;

/// The widgets of a page that explain the item with the focus, or the page itself.
const EXPLANATIONS: [&str; 4] = ["Help", "How", "Description", "Epilogue"];
/// Canvas units from the panel's foot to the highest that its top goes.
const TRAVEL: f32 = 2020.0;
const PADDING: f32 = 100.0;
const MOST_HEIGHT: f32 = 800.0;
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

impl LargePrint {
    /// The panel keeps to the other half of the screen from the item with the focus. In play it goes once there has been time to read it.
    pub fn show(&mut self, overlay: Widget, words: String, focused: Option<Widget>, factor: f32, dt: f32) {
        self.seconds = if words == self.words { self.seconds + dt } else { 0.0 };
        self.words = words;
        let is_read =
            focused.is_none() && self.seconds > GLANCE_SECONDS + SECONDS_PER_LETTER * self.words.len() as f32;
        let lines: f32 =
            self.words.lines().map(|line| (line.chars().count() as f32 * factor / LINE_LETTERS).ceil()).sum();
        let height = (PADDING + LINE_HEIGHT * factor * lines).min(MOST_HEIGHT).round();
        let is_on_top = focused.is_some_and(|item| item.bounds().center().y > overlay.bounds().center().y);
        let panel = overlay.child("LargePrint").show(!self.words.is_empty() && !is_read).height(height);
        panel
            .shift(fyrox::core::algebra::Vector2::y() * (height - TRAVEL) * f32::from(is_on_top))
            .child("LargeText")
            .text(&self.words);
    }
}

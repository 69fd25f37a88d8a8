//! Repeats what the player is reading in a panel of its own, when the text size is more than its usual place has room for.

use crate::ui::Widget;

/// The widgets of a page that explain the item with the focus, or the page itself.
const EXPLANATIONS: [&str; 4] = ["Help", "How", "Description", "Epilogue"];
/// Canvas units between the panel's places at the foot and at the top of the screen.
const TRAVEL: f32 = 1400.0;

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

/// The panel keeps to the other half of the screen from the item with the focus.
pub(super) fn show(overlay: Widget, words: &str, focused: Option<Widget>) {
    let is_on_top = focused.is_some_and(|item| item.bounds().center().y > overlay.bounds().center().y);
    let panel = overlay.child("LargePrint").show(!words.is_empty());
    panel
        .shift(fyrox::core::algebra::Vector2::y() * -TRAVEL * f32::from(is_on_top))
        .child("LargeText")
        .text(words);
}

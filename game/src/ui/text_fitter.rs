//! Sizes every text by the player's setting, then shrinks any that would not fit its widget. That also leaves
//! room for longer translations. Text written by a designer may be truncated as well.

use fyrox::core::pool::Handle;
use fyrox_ui::{
    formatted_text::WrapMode,
    text::{Text, TextMessage},
    UiNode, UserInterface,
};
use std::collections::HashMap;

/// The smallest font size in canvas units, which is 18 pixels at 1080p.
pub const SMALLEST_TEXT: f32 = 36.0;
/// Text grows by at most this factor in its usual place. The widgets that are named `LARGE_TEXTS` have room for more.
pub const MOST_GROWTH: f32 = 1.3;
const LARGE_TEXTS: [&str; 3] = ["LargeText", "MessageText", "CaptionText"];
/// Ends a text that was truncated because it did not fit even at the smallest size.
pub const ELLIPSIS: char = '\u{2026}';

/// The engine keeps a glyph atlas for ever for every size that text is drawn at, however close to another. So
/// text is scaled in steps of this ratio, and atlas pages are only `ATLAS_SIDE` pixels square.
const SCALE_STEP: f32 = 1.09;
const ATLAS_SIDE: usize = 512;

pub fn stepped(scale: f32) -> f32 {
    SCALE_STEP.powf(scale.max(0.25).log(SCALE_STEP).round())
}

/// Makes the built-in fonts use small atlas pages. Call it before any text is laid out.
pub fn shrink_atlases() {
    for font in super::fallback_fonts::built_in_fonts() {
        let mut font = font.data_ref();
        if font.atlases.is_empty() {
            font.page_size = ATLAS_SIDE;
        }
    }
}

struct Fitted {
    /// The size in the `.ui` file.
    designed: f32,
    /// The text and the scale that it was fitted for.
    fitted_for: (String, f32),
}

/// The text fitting state of one screen.
#[derive(Default)]
pub struct TextFitter(HashMap<Handle<UiNode>, Fitted>);

impl TextFitter {
    /// Returns whether any size changed. If so, lay the screen out and call it again.
    pub fn fit(&mut self, interface: &UserInterface, scale: f32) -> bool {
        let mut changed = false;
        for text in
            super::Widget::root_of(interface).shown_descendants().iter().filter_map(|widget| widget.as_text())
        {
            let scale = if LARGE_TEXTS.contains(&text.name()) { scale } else { scale.min(MOST_GROWTH) };
            let size = **text.formatted_text.borrow().font_size();
            let fitted = self
                .0
                .entry(text.handle())
                .or_insert(Fitted { designed: size, fitted_for: Default::default() });
            let now = (text.text(), scale);
            let wanted = if fitted.fitted_for != now && size != fitted.designed * scale {
                fitted.designed * scale
            } else {
                match overflow(text) {
                    ratio if ratio > 1.0 => (size / ratio).floor().max(SMALLEST_TEXT),
                    _ => size,
                }
            };
            fitted.fitted_for = now;
            if let Some(shorter) =
                (size == SMALLEST_TEXT && wanted == size).then(|| shortened(text)).flatten()
            {
                interface.send(text.handle(), TextMessage::Text(shorter.clone()));
                (fitted.fitted_for.0, changed) = (shorter, true);
            }
            if wanted != size {
                interface.send(text.handle(), TextMessage::FontSize(wanted.into()));
                changed = true;
            }
        }
        changed
    }
}

/// Returns the text truncated to fit, or `None` if it already fits or truncating cannot help.
fn shortened(text: &Text) -> Option<String> {
    let (ratio, words) = (overflow(text), text.text());
    let excess =
        if text.formatted_text.borrow().wrap_mode() == WrapMode::NoWrap { ratio } else { ratio * ratio };
    // Letters differ in width, so cut a little more than the ratio suggests.
    let kept = (words.chars().count() as f32 / excess * 0.95) as usize;
    (ratio > 1.0 && kept > 2).then(|| words.chars().take(kept - 1).chain([ELLIPSIS]).collect())
}

/// Whether a label shows this text already, whole or cut short.
pub fn shows(label: &Text, text: &str) -> bool {
    let shown = label.text();
    shown == text
        || shown
            .strip_suffix(ELLIPSIS)
            .is_some_and(|start| text.len() > start.len() && text.starts_with(start))
}

/// Returns the factor by which a text's font size is too large for its widget.
pub fn overflow(text: &Text) -> f32 {
    let (formatted, room) = (text.formatted_text.borrow(), text.actual_local_size().add_scalar(1.0));
    let room = room - fyrox::core::algebra::Vector2::y() * formatted.padding.bottom;
    let width = formatted.get_lines().iter().map(|line| line.width).fold(0.0, f32::max);
    let height = formatted.get_lines().iter().map(|line| line.height + formatted.line_space()).sum::<f32>()
        - formatted.line_space();
    match formatted.wrap_mode() {
        WrapMode::NoWrap => (width / room.x).max(height / room.y),
        // Smaller letters give both fewer lines and shorter ones, hence the square root.
        _ => (height / room.y).sqrt(),
    }
}

//! Converts presets and replays from release 0.1.0 on reading. No other code knows their old formats.

use super::ron_text;
use regex::Regex;
use serde_json::Value;
use std::{borrow::Cow, sync::LazyLock};

/// Matches two Mansion switches of presets up to version 4. Both shipped turned on, and are now always on.
static SWITCHES: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\b(gives_way|joins_walls)\s*:\s*(true|false)\s*,?").expect("the pattern is valid")
});

/// The fingerprints of the levels that release 0.1.0 shipped.
const RELEASED_LEVELS: [(&str, &str); 9] = [
    ("scenes/gatehouse.rgs", "0b36802410c5fdcb"),
    ("scenes/mansion.rgs", "c92b99d4fbcae37c"),
    ("scenes/pathlight.rgs", "d0a5d04a139d237c"),
    ("scenes/ricochet.rgs", "69b80ff309a35add"),
    ("scenes/shell_shot_lagoon.rgs", "a52174adf1c2e1eb"),
    ("scenes/shell_shot_wreck.rgs", "a174ad720b331652"),
    ("scenes/survivors.rgs", "6b9688406fe60a70"),
    ("scenes/survivors_frostkeep.rgs", "5ff35f904a32314e"),
    ("scenes/survivors_mire.rgs", "7a1ee2f04871f782"),
];

/// Blanks out obsolete fields. Other characters stay in place, so errors name the right line and column.
pub fn preset(source: &str, version: u32) -> Cow<'_, str> {
    let mut source = Cow::from(source);
    if version <= 4 {
        for switch in SWITCHES.find_iter(&ron_text::outline(&source)) {
            let blank = switch.as_str().replace(|letter| letter != '\n', " ");
            source.to_mut().replace_range(switch.range(), &blank);
        }
    }
    source
}

/// Converts a version 3 replay, which holds a version 4 preset and has no checkpoints or fingerprint.
pub fn replay_3(mut replay: Value) -> Value {
    for (section, switch) in
        [("/preset/tuning/Mansion", "joins_walls"), ("/preset/tuning/Mansion/owner", "gives_way")]
    {
        if let Some(Value::Object(fields)) = replay.pointer_mut(section) {
            fields.remove(switch);
        }
    }
    if let Some((_, fingerprint)) = RELEASED_LEVELS.iter().find(|(file, _)| replay["level"] == *file) {
        replay["fingerprint"] = (*fingerprint).into();
    }
    replay
}

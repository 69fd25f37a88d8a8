//! Turns the settings of an earlier release into today's. A file with no `version` is of version 1.

use super::{Settings, WindowMode};
use crate::input::{mat::Switch, WINDOWS_DPAD_BUTTONS};

/// What the keys that a file leaves out stand for.
pub fn defaults_of(version: u64) -> Settings {
    match version {
        ..=1 => Settings { window_mode: WindowMode::Windowed, ..Settings::default() },
        _ => Settings::default(),
    }
}

pub fn update(settings: &mut Settings, version: u64) {
    // Version 1 learned the D-pad buttons of Windows as halves of axes.
    let on_windows =
        settings.controllers.iter_mut().filter(|known| version <= 1 && known.system == "windows");
    for switch in on_windows.flat_map(|known| &mut known.mat).flat_map(|mat| mat.values_mut()).flatten() {
        match *switch {
            Switch::Axis(code, 1) if WINDOWS_DPAD_BUTTONS.contains(&code) => *switch = Switch::Button(code),
            _ => {}
        }
    }
}

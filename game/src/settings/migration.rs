//! Converts settings from an earlier release to the current format. A file with no `version` is version 1.

use super::{Settings, Switch, WindowMode, WINDOWS_DPAD_BUTTONS};

/// Returns the values of the keys that a file of this version leaves out.
pub fn defaults_of(version: u64) -> Settings {
    match version {
        ..=1 => Settings { window_mode: WindowMode::Windowed, stick_points: false, ..Settings::default() },
        _ => Settings::default(),
    }
}

pub fn update(settings: &mut Settings, version: u64) {
    // Version 1 stored the D-pad buttons on Windows as halves of axes.
    let on_windows =
        settings.controllers.iter_mut().filter(|known| version <= 1 && known.system == "windows");
    for switch in on_windows.flat_map(|known| &mut known.mat).flat_map(|mat| mat.values_mut()).flatten() {
        match *switch {
            Switch::Axis(code, 1) if WINDOWS_DPAD_BUTTONS.contains(&code) => *switch = Switch::Button(code),
            _ => {}
        }
    }
}

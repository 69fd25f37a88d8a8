//! The player's settings. Each is one field here and one line in [`Settings::dials`], which the
//! file's reader and the settings screen both go by.

mod controls;
mod dial;
mod migration;
mod quality;
mod reading;
mod source;

pub use controls::{Binding, Control, KnownController, Layout, Switch, WINDOWS_DPAD_BUTTONS};
pub use dial::{Dial, FrameLimit, Ranged, Resolution, WindowMode};
pub use quality::Quality;
pub use source::{Device, PadInput, Panel, Source, TouchInput};

use crate::{storage::Stored, BadInput};
use serde::Serialize;
use std::path::Path;
use strum_macros::{AsRefStr, VariantArray};

pub type Percent = Ranged<0, 100, 5>;
pub type Sensitivity = Ranged<20, 300, 10>;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Settings {
    version: u32,
    pub master_volume: Percent,
    pub music_volume: Percent,
    pub effects_volume: Percent,
    /// The residents' voices, as a share of the effects' volume.
    pub voice_volume: Percent,
    pub window_mode: WindowMode,
    pub resolution: Resolution,
    /// Percent of the width and height at which the scene is drawn. The interface stays sharp.
    pub render_scale: Ranged<25, 100, 5>,
    pub vsync: bool,
    pub frame_limit: FrameLimit,
    pub quality: Quality,
    pub brightness: Ranged<50, 200, 10>,
    pub mouse_sensitivity: Sensitivity,
    pub turn_sensitivity: Sensitivity,
    pub invert_look: bool,
    /// In Shell Shot, the oyster swims the way that the stick points. Otherwise the stick turns it, as the keys do.
    pub stick_points: bool,
    pub dead_zone: Ranged<0, 60, 5>,
    pub rumble: Percent,
    pub debounce_ms: Ranged<0, 100, 5>,
    pub text_size: Ranged<100, 200, 10>,
    pub flashes: bool,
    pub shake: Percent,
    /// The strength of the player's own spells and bolts, which also dim as they multiply.
    pub own_effects: Ranged<20, 100, 10>,
    pub head_bob: Percent,
    /// The vertical field of view in degrees.
    pub field_of_view: Ranged<55, 95, 5>,
    pub game_speed: Ranged<50, 100, 10>,
    /// Turns on auto-aim for every device. A mat and a touch screen always have it.
    pub auto_aim: bool,
    /// Each new line of advice or story stops the game until it has been read.
    pub patient_text: bool,
    pub captions: bool,
    /// One press starts the flash's charge or a replay's fast-forward, and the next ends it.
    pub toggle_holds: bool,
    /// The same for walking and turning, by keys or a D-pad.
    pub toggle_movement: bool,
    /// The battery cannot run out in the story.
    pub story_assist: bool,
    /// The bindings that differ from the defaults.
    pub bindings: Vec<Binding>,
    pub controllers: Vec<KnownController>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, AsRefStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Tab {
    #[default]
    Sound,
    Display,
    Controls,
    Access,
    Assists,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            master_volume: Ranged(100),
            music_volume: Ranged(100),
            effects_volume: Ranged(100),
            voice_volume: Ranged(100),
            window_mode: WindowMode::Borderless,
            resolution: Resolution(1280, 720),
            render_scale: Ranged(100),
            vsync: true,
            frame_limit: FrameLimit(0),
            quality: Quality::Medium,
            brightness: Ranged(100),
            mouse_sensitivity: Ranged(100),
            turn_sensitivity: Ranged(100),
            invert_look: false,
            stick_points: true,
            dead_zone: Ranged(20),
            rumble: Ranged(100),
            debounce_ms: Ranged(20),
            text_size: Ranged(100),
            flashes: true,
            shake: Ranged(100),
            own_effects: Ranged(100),
            head_bob: Ranged(100),
            field_of_view: Ranged(70),
            game_speed: Ranged(100),
            auto_aim: false,
            patient_text: false,
            captions: false,
            toggle_holds: false,
            toggle_movement: false,
            story_assist: false,
            bindings: Vec::new(),
            controllers: Vec::new(),
        }
    }
}

impl Settings {
    /// Each setting with its name in the file, in the order of the screen.
    pub fn dials(&mut self) -> Vec<(Tab, &'static str, &mut dyn Dial)> {
        macro_rules! listed {
            ($($tab:ident: $($field:ident),+;)+) => {
                vec![$($((Tab::$tab, stringify!($field), &mut self.$field as &mut dyn Dial)),+),+]
            };
        }
        listed! {
            Sound: master_volume, music_volume, effects_volume, voice_volume;
            Display: window_mode, resolution, render_scale, vsync, frame_limit, quality, brightness;
            Controls: mouse_sensitivity, turn_sensitivity, invert_look, stick_points, dead_zone, rumble, debounce_ms;
            Access: text_size, flashes, own_effects, shake, head_bob, field_of_view, game_speed, auto_aim;
            Assists: patient_text, captions, toggle_holds, toggle_movement, story_assist;
        }
    }

    pub fn dial(&mut self, name: &str) -> Option<&mut dyn Dial> {
        self.dials().into_iter().find(|dial| dial.1 == name).map(|dial| dial.2)
    }

    /// Stores a controller model, replacing whatever was known about it.
    pub fn learn(&mut self, controller: KnownController) {
        self.controllers
            .retain(|known| (&known.system, &known.model) != (&controller.system, &controller.model));
        self.controllers.push(controller);
    }
}

impl Stored for Settings {
    const FILE: &str = "settings.ron";
    const VERSION: u32 = 2;
    const OUTLIVES_DELETION: bool = false;

    fn parse(path: &Path, source: &str) -> Result<(Self, Vec<String>), BadInput> {
        reading::parse(path, source)
    }
}

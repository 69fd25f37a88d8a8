//! The screens around a run: title, pause and results. A button's name in the `.ui` file says
//! what it does.

use crate::{
    effects::easing::{ease_out, pop},
    files::assets::Assets,
    games::{Run, Stage},
    input::{Control, Controls},
    sound::{SoundBank, MUSIC_BUS},
    widgets::{theme, Screen, Widget},
    BadInput,
};
use fyrox::core::algebra::Vector2;
use rules::Outcome;
use strum_macros::{AsRefStr, EnumString, VariantArray};

const SLIDE_SECONDS: f32 = 0.25;
const COUNT_UP_SECONDS: f32 = 1.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Title,
    Pause,
    Results,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
pub enum Choice {
    Play,
    Retry,
    Quit,
}

#[derive(Clone, Copy, PartialEq, AsRefStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
enum Cue {
    UiMove,
    UiConfirm,
    CountTick,
}

#[derive(Clone, Copy, PartialEq, AsRefStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
enum Tune {
    Menu,
    Victory,
    Defeat,
}

pub struct Menus {
    /// In the order of [`Page`].
    screens: Vec<Screen>,
    cues: SoundBank<Cue>,
    tunes: SoundBank<Tune>,
    page: Option<Page>,
    focus: usize,
    seconds_open: f32,
}

impl Menus {
    pub fn load(stage: &mut Stage, assets: &Assets) -> Result<Self, BadInput> {
        let mut screens = Vec::new();
        for (name, own_widgets) in
            [("title", &[][..]), ("pause", &[]), ("results", &["Heading", "Epilogue", "Rows", "Score"])]
        {
            let screen =
                Screen::open(&format!("data/ui/{name}.ui"), stage.interfaces, stage.strings, assets)?;
            screen.require(stage.interfaces, &[&["Page", "Sheet", "Buttons"], own_widgets].concat())?;
            screens.push(screen);
        }
        let (cues, tunes) = (SoundBank::load("effects", assets)?, SoundBank::load("music", assets)?);
        Ok(Self { screens, cues, tunes, page: None, focus: 0, seconds_open: 0.0 })
    }

    pub fn page(&self) -> Option<Page> {
        self.page
    }

    pub fn turn_to(&mut self, page: Option<Page>) {
        (self.page, self.focus, self.seconds_open) = (page, 0, 0.0);
    }

    pub fn announce_ending(&self, outcome: Outcome, stage: &mut Stage) {
        stage.mixer.play_jingle(
            self.tunes.get(if outcome == Outcome::Won { Tune::Victory } else { Tune::Defeat }),
            MUSIC_BUS,
        );
    }

    /// Moves the focus, and returns what the player chose on the open page.
    pub fn step(&mut self, controls: &Controls, stage: &mut Stage) -> Option<Choice> {
        let root = self.screens[self.page? as usize].root(stage.interfaces);
        let buttons: Vec<Widget> = root.child("Buttons").children().collect();
        let pointed =
            controls.pointer.and_then(|pixel| buttons.iter().position(|button| button.covers(pixel)));
        let steps = i32::from(controls.pressed(Control::MenuNext))
            - i32::from(controls.pressed(Control::MenuPrevious));
        let focus =
            pointed.unwrap_or((self.focus as i32 + steps).rem_euclid(buttons.len().max(1) as i32) as usize);
        if std::mem::replace(&mut self.focus, focus) != focus {
            stage.mixer.play(self.cues.get(Cue::UiMove), None);
        }
        if self.page == Some(Page::Pause) && controls.pressed(Control::Pause) {
            return Some(Choice::Play);
        }
        if !(controls.pressed(Control::Confirm) || (pointed.is_some() && controls.pressed(Control::Click))) {
            return None;
        }
        stage.mixer.play(self.cues.get(Cue::UiConfirm), None);
        buttons.get(focus)?.name().parse().ok()
    }

    pub fn show(&mut self, stage: &mut Stage, game: &str, run: &dyn Run, dt: f32) {
        let before = self.seconds_open;
        self.seconds_open += dt;
        let arrival = ease_out(self.seconds_open / SLIDE_SECONDS);
        for (index, screen) in self.screens.iter().enumerate() {
            let is_open = self.page.is_some_and(|page| page as usize == index);
            screen.root(stage.interfaces).child("Page").fade(if is_open { arrival } else { 0.0 });
        }
        let Some(page) = self.page else { return };
        let root = self.screens[page as usize].root(stage.interfaces);
        root.child("Sheet").shift(Vector2::new(0.0, 120.0 * (1.0 - arrival)));
        for (index, button) in root.child("Buttons").children().enumerate() {
            let focused = index == self.focus;
            button.child("Focus").show(focused);
            button.child("Label").tint(if focused { theme::GOLD } else { theme::CREAM });
        }

        if page != Page::Results {
            return stage.mixer.sustain(self.tunes.get(Tune::Menu), MUSIC_BUS, None);
        }
        let standing = run.standing();
        let ending = if standing.outcome == Outcome::Won { "won" } else { "lost" };
        root.child("Heading").text(stage.strings.get(&format!("{game}.{ending}")));
        root.child("Epilogue").text(stage.strings.get(&format!("{game}.{ending}.epilogue")));
        let mut results = run.results().into_iter();
        for row in root.child("Rows").children() {
            let result = results.next();
            row.show(result.is_some());
            if let Some((key, figure)) = result {
                row.child("Label").text(stage.strings.get(key));
                row.child("Figure").text(&figure);
            }
        }
        let counted =
            (f64::from(standing.score) * f64::from(ease_out(self.seconds_open / COUNT_UP_SECONDS))).round();
        root.child("Score").text(&counted.to_string()).scale(pop(self.seconds_open - COUNT_UP_SECONDS));
        if self.seconds_open < COUNT_UP_SECONDS && (before * 14.0) as u32 != (self.seconds_open * 14.0) as u32
        {
            stage.mixer.play(self.cues.get(Cue::CountTick), None);
        }
    }
}

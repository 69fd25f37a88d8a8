//! Learns a mat's layout: asks for a step on each panel, and binds whatever is pressed and released.

use super::{
    panel_of, presets_for,
    steps::{Step, StepFinder},
    Layout, Preset, Switch,
};
use crate::input::{Identity, Panel};
use fyrox::keyboard::KeyCode;
use strum::VariantArray;

/// Panels that must agree with a preset before it is offered.
const PRESET_EVIDENCE: usize = 2;
/// So many steps in a row on a panel that is already bound start set-up again. Fewer may be a slip.
const REPEATS_TO_RESTART: u32 = 3;

/// Feedback that set-up shows about the last step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark {
    AlreadyBound(Panel),
    /// A step on Start accepts the rest of this preset.
    LooksLike(&'static str),
    /// The step was a gamepad's B button, and pressing it again leaves set-up.
    BackButton,
    Restarted,
}

#[derive(Default)]
pub struct MatSetup {
    /// The controller being set up: the one it was offered for, or the first to be stepped on.
    pub mat: Option<Identity>,
    /// True if the game offered set-up for that controller, and false if the player asked for it.
    pub is_offer: bool,
    pub layout: Layout,
    pub remark: Option<Remark>,
    /// How many panels have been bound or skipped.
    pub answered: usize,
    pub steps: StepFinder,
    /// True if set-up was left with a gamepad's B button and nothing else was pressed.
    pub is_a_gamepad: bool,
    back_button: Option<Switch>,
    repeats: u32,
}

impl MatSetup {
    pub fn new(offered_for: Option<Identity>) -> Self {
        Self { is_offer: offered_for.is_some(), mat: offered_for, ..Self::default() }
    }

    /// Returns the panel to step on next, or `None` once set-up is over.
    pub fn wanted(&self) -> Option<Panel> {
        Panel::VARIANTS.get(self.answered).copied()
    }

    /// Skips the current panel. A mat needs all four arrows, so skipping an arrow cancels set-up.
    pub fn skip(&mut self) {
        self.remark = None;
        if self.wanted() >= Some(Panel::Start) {
            self.answered += 1;
        } else if self.wanted().is_some() {
            self.layout.clear();
            self.answered = Panel::VARIANTS.len();
        }
    }

    /// Handles a gamepad's B. Many mats pose as gamepads and any arrow may be their B, so the first press
    /// counts as a step, and only a second in a row leaves set-up.
    pub fn hear_back_button(&mut self, switch: Switch) {
        self.back_button = Some(switch);
        if self.remark == Some(Remark::BackButton) {
            self.is_a_gamepad = self.answered == 1;
            self.skip();
        }
    }

    /// Returns whether this controller's input goes to set-up instead of the menu. Any controller may take
    /// over until a second step confirms the first, which could have been a knocked pedal.
    pub fn listens_to(&self, controller: &Identity) -> bool {
        self.is_about(controller) || (!self.is_offer && self.answered < 2)
    }

    /// Returns whether a key goes to set-up. Enter can only be Start, so that a keyboard can still confirm.
    pub fn listens_to_key(&self, key: KeyCode, keyboard: &Identity) -> bool {
        let is_enter = matches!(key, KeyCode::Enter | KeyCode::NumpadEnter);
        let is_start = panel_of(&self.layout, Switch::Key(key)) == Some(Panel::Start);
        is_start || self.wanted() == Some(Panel::Start) || (self.listens_to(keyboard) && !is_enter)
    }

    fn is_about(&self, controller: &Identity) -> bool {
        self.mat.as_ref().is_some_and(|mat| mat.model() == controller.model())
    }

    /// Processes the steps that have finished by `now`, which is in milliseconds.
    pub fn advance(&mut self, now: u64) {
        while let Some(step) = self.steps.next_step(now) {
            // Two devices may report the same step. Prefer the mat being set up, if it is one of them.
            let Some(from) = step
                .iter()
                .find(|part| self.is_about(&part.from))
                .or(step.first())
                .map(|part| part.from.clone())
            else {
                continue;
            };
            let own = step.into_iter().filter(|part| part.from == from);
            let mut switches: Vec<_> = own.map(|Step { switch, .. }| switch).collect();
            switches.sort();
            switches.dedup();
            if self.wanted().is_some() && !self.is_about(&from) && self.listens_to(&from) {
                (self.mat, self.layout, self.answered) = (Some(from), Layout::new(), 0);
            }
            self.take_step(switches);
        }
    }

    fn take_step(&mut self, mut switches: Vec<Switch>) {
        let Some(wanted) = self.wanted() else { return };
        let on_start =
            |layout: &Layout| switches.iter().any(|&switch| panel_of(layout, switch) == Some(Panel::Start));
        if on_start(&self.layout) {
            self.answered = Panel::VARIANTS.len();
            return;
        }
        if let Some(rest) = self.likely_preset().map(Preset::layout).filter(on_start) {
            let learned = std::mem::replace(&mut self.layout, rest);
            self.layout.extend(learned);
            self.answered = Panel::VARIANTS.len();
            return;
        }
        // The upper left corner never reports Down, so that can mean that there are no corners.
        if wanted == Panel::UpLeft
            && switches.iter().all(|&switch| panel_of(&self.layout, switch) == Some(Panel::Down))
        {
            (self.answered, self.remark) = (Panel::Select as usize, None);
            return;
        }
        // A corner panel may also report the two arrows beside it, so bind only unbound switches.
        let repeated = switches.iter().find_map(|&switch| panel_of(&self.layout, switch));
        switches.retain(|&switch| panel_of(&self.layout, switch).is_none());
        if switches.is_empty() {
            let remark = repeated.map(Remark::AlreadyBound);
            self.repeats =
                if std::mem::replace(&mut self.remark, remark) == remark { self.repeats + 1 } else { 1 };
            if self.repeats == REPEATS_TO_RESTART {
                (self.layout, self.answered, self.remark) = (Layout::new(), 0, Some(Remark::Restarted));
            }
            return;
        }
        let may_leave =
            wanted < Panel::Right && self.back_button.is_some_and(|back| switches.contains(&back));
        self.layout.insert(wanted, switches);
        self.answered += 1;
        let preset = self.likely_preset().map(|preset| Remark::LooksLike(preset.name));
        self.remark = preset.or(may_leave.then_some(Remark::BackButton));
    }

    /// Returns a preset that matches every step so far, while accepting it would still save steps. There is
    /// none if the player asked for set-up, since they are then asked for every panel.
    fn likely_preset(&self) -> Option<&'static Preset> {
        if !self.is_offer || self.layout.len() < PRESET_EVIDENCE || self.wanted() >= Some(Panel::Start) {
            return None;
        }
        presets_for(&self.mat.as_ref()?.model()).find(|preset| {
            let guess = preset.layout();
            let agrees = |(&panel, switches): (&Panel, &Vec<Switch>)| {
                switches.iter().any(|&switch| panel_of(&guess, switch) == Some(panel))
            };
            guess.contains_key(&Panel::Start) && self.layout.iter().all(agrees)
        })
    }
}

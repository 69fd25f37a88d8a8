//! Learns a mat: asks for a step on each panel, and binds whatever moves and comes back.

use super::{panel_of, presets_for, Edge, Layout, Preset, Switch};
use crate::input::{Identity, Panel};
use strum::VariantArray;

/// Milliseconds within which two switches that go down together belong to one step.
const TOGETHER: u64 = 100;
/// Milliseconds that a step waits for the rest of its switches to come back.
const STRAGGLING: u64 = 200;
/// Panels that must agree with a preset before it is offered.
const PRESET_EVIDENCE: usize = 2;

struct Press {
    from: Identity,
    switch: Switch,
    began: u64,
    ended: Option<u64>,
}

/// What set-up has to say about the last step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark {
    AlreadyBound(Panel),
    /// A step on Start accepts the rest of this preset.
    LooksLike(&'static str),
}

#[derive(Default)]
pub struct MatSetup {
    /// The controller being set up: the one it was offered for, or the first to be stepped on.
    pub mat: Option<Identity>,
    pub layout: Layout,
    pub remark: Option<Remark>,
    /// How many panels have been bound or skipped.
    pub answered: usize,
    presses: Vec<Press>,
    /// Halves of axes that are on at rest, as a pedal's is.
    resting: Vec<Switch>,
}

impl MatSetup {
    pub fn for_mat(mat: Option<Identity>) -> Self {
        Self { mat, ..Self::default() }
    }

    /// `None` once it is done.
    pub fn wanted(&self) -> Option<Panel> {
        Panel::VARIANTS.get(self.answered).copied()
    }

    /// Skipping the very first panel gives up.
    pub fn skip(&mut self) {
        self.answered = if self.layout.is_empty() { Panel::VARIANTS.len() } else { self.answered + 1 };
    }

    /// An axis does not count, as it may be resting there.
    pub fn holds_a_button(&self) -> bool {
        self.presses.iter().any(|press| press.ended.is_none() && matches!(press.switch, Switch::Button(_)))
    }

    /// An unplugged mat's switches never come back.
    pub fn forget_presses(&mut self) {
        self.presses.retain(|press| press.ended.is_some());
    }

    pub fn feed(&mut self, from: &Identity, edge: Edge) {
        self.advance(edge.time);
        let stands_in = matches!(edge.switch, Switch::Key(_)) && self.wanted() >= Some(Panel::Start);
        if !stands_in && self.mat.as_ref().is_some_and(|mat| mat.model() != from.model()) {
            return;
        }
        let Edge { switch, time, .. } = edge;
        let is_this = |press: &Press| press.switch == switch && press.from == *from && press.ended.is_none();
        let is_new = |half| panel_of(&self.layout, half).is_none() && !self.resting.contains(&half);
        if edge.down {
            if !self.resting.contains(&switch) {
                self.presses.push(Press { from: from.clone(), switch, began: time, ended: None });
            }
        } else if edge.flipped_to.is_some_and(|half| is_new(half) && is_new(switch)) {
            // It went from one end to the other rather than back, so this end is where it rests.
            self.presses.retain(|press| !is_this(press));
            self.resting.push(switch);
        } else if let Some(press) = self.presses.iter_mut().find(|press| is_this(press)) {
            press.ended = Some(time);
        } else if edge.flipped_to.is_none() {
            self.resting.retain(|&half| half != switch);
        }
        self.advance(time);
    }

    /// Takes each step whose switches have all come back, or have had their time to.
    pub fn advance(&mut self, now: u64) {
        while let Some((ended, began, from)) = self
            .presses
            .iter()
            .filter_map(|press| Some((press.ended?, press.began, press.from.clone())))
            .min_by_key(|first| first.0)
        {
            let belongs = |press: &Press| press.began.abs_diff(began) <= TOGETHER && press.began <= ended;
            if now < ended + STRAGGLING
                && self.presses.iter().any(|press| belongs(press) && press.ended.is_none())
            {
                return;
            }
            let step = self.presses.extract_if(.., |press| belongs(press));
            let mut switches: Vec<_> = step
                .filter(|press| press.ended.is_some() && press.from == from)
                .map(|press| press.switch)
                .collect();
            switches.sort();
            switches.dedup();
            // Whatever has been down since before this step is not the answer to the next prompt.
            self.presses.retain(|press| press.began >= began);
            self.take_step(from, switches);
        }
    }

    fn take_step(&mut self, from: Identity, mut switches: Vec<Switch>) {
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
        // A corner may also report the two arrows beside it; only what is new is its own.
        let repeated = switches.iter().find_map(|&switch| panel_of(&self.layout, switch));
        switches.retain(|&switch| panel_of(&self.layout, switch).is_none());
        if switches.is_empty() {
            self.remark = repeated.map(Remark::AlreadyBound);
            return;
        }
        self.mat.get_or_insert(from);
        self.layout.insert(wanted, switches);
        self.answered += 1;
        self.remark = self.likely_preset().map(|preset| Remark::LooksLike(preset.name));
    }

    /// The preset that every step so far agrees with, while it would still save some.
    fn likely_preset(&self) -> Option<&'static Preset> {
        if self.layout.len() < PRESET_EVIDENCE || self.wanted() >= Some(Panel::Start) {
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

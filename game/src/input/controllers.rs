//! The controllers that are plugged in, each read as a gamepad or as a mat.

use super::{
    gamepad::Levels,
    mat::{panel_of, presets_for, Edge, Layout, MatSetup, Switch},
    Change, Controller, Identity, KnownController, PadInput, Panel, RawEvent, Source,
};
use crate::settings::Settings;
use fyrox::keyboard::KeyCode;
use std::collections::{BTreeMap, BTreeSet};
use strum::VariantArray;

/// The keyboard's id. It is always in the list, since it may be a mat or stand in for part of one.
const KEYBOARD: u32 = u32::MAX;
/// For this many milliseconds after connecting, a controller's reports are its initial state, not steps.
const WAKING: u64 = 100;
/// Holding a button for this many milliseconds asks for mat set-up again.
const SETUP_HOLD_MS: u64 = 5000;
/// The most controllers that are tracked. Any further ones are ignored.
const CONTROLLER_LIMIT: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    /// The time, and how far something is now pressed, from 0 to 1.
    Level(u64, Source, f32),
    /// The same for one controller, by its id, where `Level` is for all of them together.
    OwnLevel(u32, Source, f32),
    Unplugged,
    /// Something that may be a mat has appeared, and set-up should be offered.
    UnknownController(Identity),
    /// A controller has been identified as a mat or a gamepad, and should be saved in the settings.
    Learned(KnownController),
}

pub struct Controllers {
    pub setup: Option<MatSetup>,
    /// How many times a controller has been learned.
    pub lessons: usize,
    connected: BTreeMap<u32, Controller>,
    known: Vec<KnownController>,
    debounce: u64,
    dead_zone: f32,
    now: u64,
    has_focus: bool,
    /// What was signalled as pressed, merged over all controllers so that a press reported by two counts once.
    signalled: Pressed,
    signals: Vec<Signal>,
}

impl Controllers {
    pub fn new(settings: &Settings) -> Self {
        let identity = Identity { name: "Keyboard".into(), vendor: "keyboard".into(), ..Identity::default() };
        let mut controllers = Self {
            setup: None,
            lessons: 0,
            connected: BTreeMap::from([(KEYBOARD, Controller { identity, ..Controller::default() })]),
            known: Vec::new(),
            debounce: 0,
            dead_zone: 0.0,
            now: 0,
            has_focus: true,
            signalled: Pressed::default(),
            signals: Vec::new(),
        };
        controllers.follow(settings);
        controllers
    }

    pub fn follow(&mut self, settings: &Settings) {
        (self.debounce, self.dead_zone) = (settings.debounce_ms.0.into(), settings.dead_zone.factor());
        if self.known != settings.controllers {
            self.known = settings.controllers.clone();
            self.reclassify();
        }
    }

    /// Returns the connected controllers, not counting the keyboard.
    pub fn connected(&self) -> impl Iterator<Item = &Controller> {
        self.connected.range(..KEYBOARD).map(|(_, controller)| controller)
    }

    pub fn by_id(&self, id: u32) -> Option<&Controller> {
        self.connected.get(&id)
    }

    pub fn take_signals(&mut self) -> Vec<Signal> {
        std::mem::take(&mut self.signals)
    }

    pub fn begin_setup(&mut self, mat: Option<Identity>) {
        self.release_all();
        self.setup = Some(MatSetup::new(mat));
    }

    pub fn learn(&mut self, identity: &Identity, mat: Option<Layout>) {
        let learned = KnownController { system: std::env::consts::OS.into(), model: identity.model(), mat };
        self.lessons += 1;
        self.known.push(learned.clone());
        self.signals.push(Signal::Learned(learned));
        self.reclassify();
    }

    /// Releases every input, so that nothing counts as held until it is pressed again.
    pub fn release_all(&mut self) {
        for controller in self.connected.values_mut() {
            controller.live.clear();
            controller.gamepad.release();
        }
        self.signal_changes(self.now);
    }

    /// Controller input is ignored while another window has the focus. Windows then reads all of a
    /// controller's values as zero, which for an axis means its far end.
    pub fn set_focus(&mut self, has_focus: bool) {
        self.has_focus = has_focus;
        self.setup.iter_mut().for_each(|setup| setup.steps.forget_held());
        for controller in self.connected.values_mut() {
            (controller.awake_from, controller.held_since) = (self.now + WAKING, None);
        }
    }

    pub fn feed(&mut self, event: &RawEvent) {
        self.advance(event.time);
        let id = event.id.min(KEYBOARD - 1);
        if matches!(event.change, Change::Connect(_) | Change::Disconnect)
            && self.connected.remove(&id).is_some()
        {
            self.setup.iter_mut().for_each(|setup| setup.steps.forget_held());
            self.release_all();
            self.signals.push(Signal::Unplugged);
        }
        if self.connected.len() > CONTROLLER_LIMIT && !self.connected.contains_key(&id) {
            return;
        }
        match &event.change {
            Change::Connect(identity) => self.connect(id, identity),
            Change::Disconnect => {}
            change => self.sense(id, change),
        }
        self.advance(self.now);
        self.signal_changes(self.now);
    }

    fn sense(&mut self, id: u32, change: &Change) {
        let controller = self.connected.entry(id).or_default();
        if !self.has_focus {
            return controller.sense(change, self.now, false);
        }
        let identity = &controller.identity;
        let is_unknown = is_unknown(&self.known, identity);
        let setup = self.setup.as_mut().filter(|setup| setup.listens_to(identity));
        let back_button = match *change {
            Change::Button { code, down: true, role: Some(PadInput::East) } if identity.gamepad => Some(code),
            _ => None,
        };
        let is_unheard_of = match *change {
            Change::Button { code, down, .. } => {
                down && controller
                    .mat
                    .as_ref()
                    .is_none_or(|guess| panel_of(guess, Switch::Button(code)).is_none())
            }
            Change::Hat(hat) => hat != [0, 0] && controller.mat.is_none(),
            _ => false,
        };
        let is_listened_to = setup.is_some();
        match setup {
            Some(setup) => {
                back_button.into_iter().for_each(|code| setup.hear_back_button(Switch::Button(code)))
            }
            // Repeat an unanswered offer, or a player with only a mat could never set it up.
            None if is_unknown && is_unheard_of => {
                self.signals.push(Signal::UnknownController(identity.clone()))
            }
            None => {}
        }
        controller.sense(change, self.now, !is_listened_to && !is_unknown);
    }

    /// Returns a controller that has no Start panel to reach set-up with, and has asked for it by holding a
    /// button.
    pub fn take_setup_request(&mut self) -> Option<Identity> {
        let is_stranded = |controller: &Controller| {
            controller.mat.as_ref().is_none_or(|layout| !layout.contains_key(&Panel::Start))
        };
        let mut stranded = self.connected.values_mut().filter(|controller| is_stranded(controller));
        stranded.find_map(|controller| {
            controller
                .held_since
                .take_if(|since| self.now > *since + SETUP_HOLD_MS)
                .map(|_| controller.identity.clone())
        })
    }

    /// Returns for how many milliseconds a button has been held during set-up.
    pub fn setup_hold(&self) -> u64 {
        self.setup
            .as_ref()
            .and_then(|setup| setup.steps.button_held_since())
            .map_or(0, |since| self.now.saturating_sub(since))
    }

    /// Returns whether the key belongs to a mat, and so is no longer an ordinary key.
    pub fn feed_key(&mut self, key: KeyCode, down: bool) -> bool {
        let switch = Switch::Key(key);
        let mut layouts = self.connected.values().filter_map(|controller| controller.mat.as_ref());
        let taken = match &mut self.setup {
            Some(setup) if key == KeyCode::Escape => {
                down.then(|| setup.skip());
                self.advance(self.now);
                return true;
            }
            Some(setup) => setup.listens_to_key(key, &self.connected[&KEYBOARD].identity),
            None => layouts.any(|layout| panel_of(layout, switch).is_some()),
        };
        if let Some(keyboard) = self.connected.get_mut(&KEYBOARD).filter(|_| taken || !down) {
            keyboard.board.set(switch, down, self.now);
        }
        self.advance(self.now);
        taken
    }

    /// Moves the clock on, in milliseconds. An earlier time counts as the present.
    pub fn advance(&mut self, time: u64) {
        self.now = self.now.max(time);
        let mut edges: Vec<(u32, Edge)> = Vec::new();
        for (&id, controller) in &mut self.connected {
            edges.extend(std::iter::from_fn(|| {
                Some((id, controller.board.next_edge(self.now, self.debounce)?))
            }));
        }
        edges.sort_by_key(|(_, edge)| edge.time);
        for (id, edge) in edges {
            self.settle_setup(edge.time);
            let Some(controller) = self.connected.get_mut(&id) else { continue };
            match self.setup.as_mut().filter(|setup| id == KEYBOARD || setup.listens_to(&controller.identity))
            {
                _ if edge.down && !self.has_focus && id != KEYBOARD => {}
                Some(_) if edge.down && id != KEYBOARD && edge.time < controller.awake_from => {}
                Some(setup) => setup.steps.feed(&controller.identity, edge),
                None if edge.down => _ = controller.live.insert(edge.switch),
                None => _ = controller.live.remove(&edge.switch),
            }
            self.signal_changes(edge.time);
        }
        self.settle_setup(self.now);
    }

    fn settle_setup(&mut self, time: u64) {
        self.setup.iter_mut().for_each(|setup| setup.advance(time));
        if let Some(MatSetup { mat: Some(mat), layout, is_a_gamepad, .. }) =
            self.setup.take_if(|setup| setup.wanted().is_none())
        {
            if !layout.is_empty() {
                self.learn(&mat, Some(layout));
            } else if is_a_gamepad && is_unknown(&self.known, &mat) {
                self.learn(&mat, None);
            }
        }
    }

    fn connect(&mut self, id: u32, identity: &Identity) {
        let controller = Controller {
            identity: identity.clone(),
            last_heard: self.now,
            awake_from: self.now + WAKING,
            ..Controller::default()
        };
        self.connected.insert(id, controller);
        self.reclassify();
        if is_unknown(&self.known, identity) {
            self.signals.push(Signal::UnknownController(identity.clone()));
        }
    }

    /// Decides again whether each controller is a mat. A preset is the guess until the player confirms.
    fn reclassify(&mut self) {
        for controller in self.connected.values_mut() {
            let model = controller.identity.model();
            controller.mat = match knowledge_of(&self.known, &model) {
                Some(known) => known.mat.clone(),
                None => {
                    presets_for(&model).find(|preset| !preset.may_be_a_gamepad).map(|preset| preset.layout())
                }
            };
        }
        self.signal_changes(self.now);
    }

    fn signal_changes(&mut self, time: u64) {
        let (mut panels, mut pad_levels) = (BTreeSet::new(), Levels::default());
        let keys = self.connected[&KEYBOARD].live.clone();
        for (&id, controller) in &mut self.connected {
            let own = match &controller.mat {
                Some(layout) => (
                    controller
                        .live
                        .iter()
                        .chain(&keys)
                        .filter_map(|&switch| panel_of(layout, switch))
                        .collect(),
                    Levels::default(),
                ),
                None => (BTreeSet::new(), controller.gamepad.levels(self.dead_zone)),
            };
            panels.extend(own.0.iter().copied());
            pad_levels.iter_mut().zip(own.1).for_each(|(most, level)| *most = level.max(*most));
            self.signals.extend(
                changes(&controller.signalled, &own)
                    .map(|(source, level)| Signal::OwnLevel(id, source, level)),
            );
            controller.signalled = own;
        }
        let all = (panels, pad_levels);
        self.signals
            .extend(changes(&self.signalled, &all).map(|(source, level)| Signal::Level(time, source, level)));
        self.signalled = all;
    }
}

/// The panels that are down, and how far each input of a gamepad is pressed.
type Pressed = (BTreeSet<Panel>, Levels);

fn changes<'a>(before: &'a Pressed, after: &'a Pressed) -> impl Iterator<Item = (Source, f32)> + 'a {
    let released = before.0.difference(&after.0).map(|&panel| (Source::Panel(panel), 0.0));
    let pressed = after.0.difference(&before.0).map(|&panel| (Source::Panel(panel), 1.0));
    let moved =
        PadInput::VARIANTS.iter().zip(after.1).filter(|&(&input, level)| level != before.1[input as usize]);
    released.chain(pressed).chain(moved.map(|(&input, level)| (Source::Pad(input), level)))
}

/// Returns whether a controller is not yet known to be either a gamepad or a mat.
fn is_unknown(known: &[KnownController], identity: &Identity) -> bool {
    let model = identity.model();
    knowledge_of(known, &model).is_none() && !is_surely_a_gamepad(identity)
}

fn is_surely_a_gamepad(identity: &Identity) -> bool {
    identity.gamepad && presets_for(&identity.model()).next().is_none()
}

fn knowledge_of<'a>(known: &'a [KnownController], model: &str) -> Option<&'a KnownController> {
    known.iter().rfind(|known| known.system == std::env::consts::OS && known.model == model)
}

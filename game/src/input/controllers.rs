//! The controllers that are plugged in, each read as a gamepad or as a mat.

use super::{
    gamepad::{Gamepad, Levels},
    mat::{panel_of, presets_for, Edge, Layout, MatSetup, Switch, Switchboard},
    Change, Identity, PadInput, Panel, RawEvent, Source,
};
use crate::settings::Settings;
use fyrox::keyboard::KeyCode;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use strum::VariantArray;

/// The keyboard is always in the list, since it may be a mat or stand in for part of one.
const KEYBOARD: u32 = u32::MAX;
/// What a controller reports this many milliseconds after connecting is its state, not a step.
const WAKING: u64 = 100;
/// Further ones are ignored.
const CONTROLLER_LIMIT: usize = 32;

/// What the player has said a model of controller is. Codes differ between systems.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KnownController {
    pub system: String,
    pub model: String,
    /// `None` for a gamepad.
    pub mat: Option<Layout>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    /// The time, and how far something is now pressed, from 0 to 1.
    Level(u64, Source, f32),
    Unplugged,
    /// Something that may be a mat has appeared, and set-up should be offered.
    Stranger(Identity),
    /// To be kept in the settings.
    Learned(KnownController),
}

#[derive(Default)]
pub struct Controller {
    pub identity: Identity,
    /// `None` reads it as a gamepad.
    pub mat: Option<Layout>,
    /// As last reported, for the test screen.
    pub buttons: BTreeMap<u32, bool>,
    pub axes: BTreeMap<u32, f32>,
    pub hat: [i8; 2],
    pub last_heard: u64,
    awake_from: u64,
    gamepad: Gamepad,
    board: Switchboard,
    /// The switches that went down during play. Those held from set-up or before do nothing.
    live: BTreeSet<Switch>,
}

pub struct Controllers {
    pub setup: Option<MatSetup>,
    connected: BTreeMap<u32, Controller>,
    known: Vec<KnownController>,
    debounce: u64,
    dead_zone: f32,
    now: u64,
    /// What has been signalled, over all controllers: two that report one press make one press.
    panels: BTreeSet<Panel>,
    pad_levels: Levels,
    signals: Vec<Signal>,
}

impl Controllers {
    pub fn new(settings: &Settings) -> Self {
        let identity = Identity { name: "Keyboard".into(), vendor: "keyboard".into(), ..Identity::default() };
        let mut controllers = Self {
            setup: None,
            connected: BTreeMap::from([(KEYBOARD, Controller { identity, ..Controller::default() })]),
            known: Vec::new(),
            debounce: 0,
            dead_zone: 0.0,
            now: 0,
            panels: BTreeSet::new(),
            pad_levels: Levels::default(),
            signals: Vec::new(),
        };
        controllers.follow(settings);
        controllers
    }

    pub fn follow(&mut self, settings: &Settings) {
        (self.debounce, self.dead_zone) = (settings.debounce_ms.0.into(), settings.dead_zone.factor());
        if self.known != settings.controllers {
            self.known = settings.controllers.clone();
            self.recast();
        }
    }

    /// Without the keyboard.
    pub fn connected(&self) -> impl Iterator<Item = &Controller> {
        self.connected.range(..KEYBOARD).map(|(_, controller)| controller)
    }

    pub fn take_signals(&mut self) -> Vec<Signal> {
        std::mem::take(&mut self.signals)
    }

    pub fn begin_setup(&mut self, mat: Option<Identity>) {
        self.release_all();
        self.setup = Some(MatSetup::for_mat(mat));
    }

    pub fn learn(&mut self, identity: &Identity, mat: Option<Layout>) {
        let learned = KnownController { system: std::env::consts::OS.into(), model: identity.model(), mat };
        self.known.push(learned.clone());
        self.signals.push(Signal::Learned(learned));
        self.recast();
    }

    /// Nothing counts as held until it is pressed again.
    pub fn release_all(&mut self) {
        for controller in self.connected.values_mut() {
            controller.live.clear();
            controller.gamepad = Gamepad::default();
        }
        self.signal_changes(self.now);
    }

    pub fn feed(&mut self, event: &RawEvent) {
        self.advance(event.time);
        let id = event.id.min(KEYBOARD - 1);
        if matches!(event.change, Change::Connect(_) | Change::Disconnect)
            && self.connected.remove(&id).is_some()
        {
            self.setup.iter_mut().for_each(MatSetup::forget_presses);
            self.signal_changes(self.now);
            self.signals.push(Signal::Unplugged);
        }
        if self.connected.len() > CONTROLLER_LIMIT && !self.connected.contains_key(&id) {
            return;
        }
        match &event.change {
            Change::Connect(identity) => self.connect(id, identity),
            Change::Disconnect => {}
            change => {
                let controller = self.connected.entry(id).or_default();
                let is_stranger = is_stranger(&self.known, &controller.identity) && controller.mat.is_none();
                controller.sense(change, self.now, self.setup.is_none() && !is_stranger);
                // An offer that went unanswered is made again, or a mat alone could never be set up.
                let is_step = matches!(change, Change::Button { down: true, .. })
                    || matches!(change, Change::Hat(hat) if *hat != [0, 0]);
                if is_stranger && is_step && self.setup.is_none() {
                    self.signals.push(Signal::Stranger(controller.identity.clone()));
                }
            }
        }
        self.advance(self.now);
        self.signal_changes(self.now);
    }

    /// Returns whether the key belongs to a mat, and so is no longer an ordinary key.
    pub fn feed_key(&mut self, key: KeyCode, down: bool) -> bool {
        let switch = Switch::Key(key);
        let mut layouts = self.connected.values().filter_map(|controller| controller.mat.as_ref());
        let taken = self.setup.is_some() || layouts.any(|layout| panel_of(layout, switch).is_some());
        match (&mut self.setup, self.connected.get_mut(&KEYBOARD)) {
            (Some(setup), _) if key == KeyCode::Escape && down => setup.skip(),
            (_, Some(keyboard)) if taken || !down => keyboard.board.set(switch, down, self.now),
            _ => {}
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
            match &mut self.setup {
                Some(_) if edge.down && edge.time < controller.awake_from => {}
                Some(setup) => setup.feed(&controller.identity, edge),
                None if edge.down => _ = controller.live.insert(edge.switch),
                None => _ = controller.live.remove(&edge.switch),
            }
            self.signal_changes(edge.time);
        }
        self.settle_setup(self.now);
    }

    fn settle_setup(&mut self, time: u64) {
        self.setup.iter_mut().for_each(|setup| setup.advance(time));
        if let Some(MatSetup { mat: Some(mat), layout, .. }) =
            self.setup.take_if(|setup| setup.wanted().is_none())
        {
            if !layout.is_empty() {
                self.learn(&mat, Some(layout));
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
        self.recast();
        if is_stranger(&self.known, identity) {
            self.signals.push(Signal::Stranger(identity.clone()));
        }
    }

    /// Decides afresh what each controller is. Until the player says, a preset is the guess.
    fn recast(&mut self) {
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
        for controller in self.connected.values() {
            if let Some(layout) = &controller.mat {
                let live = controller.live.iter().chain(&self.connected[&KEYBOARD].live);
                panels.extend(live.filter_map(|&switch| panel_of(layout, switch)));
            } else {
                for (most, level) in pad_levels.iter_mut().zip(controller.gamepad.levels(self.dead_zone)) {
                    *most = level.max(*most);
                }
            }
        }
        let released = self.panels.difference(&panels).map(|&panel| (Source::Panel(panel), 0.0));
        let pressed = panels.difference(&self.panels).map(|&panel| (Source::Panel(panel), 1.0));
        let moved = PadInput::VARIANTS
            .iter()
            .zip(pad_levels)
            .filter(|&(&input, level)| level != self.pad_levels[input as usize]);
        let changes = released.chain(pressed).chain(moved.map(|(&input, level)| (Source::Pad(input), level)));
        self.signals.extend(changes.map(|(source, level)| Signal::Level(time, source, level)));
        (self.panels, self.pad_levels) = (panels, pad_levels);
    }
}

/// Not yet known to be either a gamepad or a mat.
fn is_stranger(known: &[KnownController], identity: &Identity) -> bool {
    let model = identity.model();
    knowledge_of(known, &model).is_none() && (!identity.gamepad || presets_for(&model).next().is_some())
}

fn knowledge_of<'a>(known: &'a [KnownController], model: &str) -> Option<&'a KnownController> {
    known.iter().rfind(|known| known.system == std::env::consts::OS && known.model == model)
}

impl Controller {
    fn sense(&mut self, change: &Change, now: u64, may_be_a_gamepad: bool) {
        self.last_heard = now;
        match *change {
            Change::Button { code, down, .. } => _ = self.buttons.insert(code, down),
            Change::Axis { code, value, .. } => _ = self.axes.insert(code, value),
            Change::Hat(hat) => self.hat = hat,
            Change::Connect(_) | Change::Disconnect => {}
        }
        self.board.feed(change, now);
        if may_be_a_gamepad {
            self.gamepad.feed(change, self.identity.gamepad);
        }
    }
}

//! One gamepad or mat that is plugged in.

use super::{
    gamepad::{Gamepad, Levels},
    mat::{Layout, Switch, Switchboard},
    Change, Identity, Panel,
};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct Controller {
    pub identity: Identity,
    /// The mat's layout, or `None` if this controller is read as a gamepad.
    pub mat: Option<Layout>,
    /// The raw state as last reported, for the test screen.
    pub buttons: BTreeMap<u32, bool>,
    pub axes: BTreeMap<u32, f32>,
    pub hat: [i8; 2],
    pub last_heard: u64,
    pub(super) awake_from: u64,
    /// When the latest button went down, if it is still held.
    pub(super) held_since: Option<u64>,
    pub(super) gamepad: Gamepad,
    pub(super) board: Switchboard,
    /// The switches that went down during play. Any still held from set-up or earlier are ignored.
    pub(super) live: BTreeSet<Switch>,
    /// What was last signalled as pressed on this controller alone.
    pub(super) signalled: (BTreeSet<Panel>, Levels),
}

impl Controller {
    pub(super) fn sense(&mut self, change: &Change, now: u64, may_be_a_gamepad: bool) {
        self.last_heard = now;
        match *change {
            Change::Button { code, down, .. } => {
                self.buttons.insert(code, down);
                self.held_since = (down && may_be_a_gamepad).then_some(now);
            }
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

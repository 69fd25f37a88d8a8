//! Who plays on which device, when several people play. While nobody is seated, all devices are one player's.

use super::{
    keyboard_halves::{is_left, LEFT_SPARES, RIGHT_SPARES},
    Controller, Controls, Device, PadInput, Panel, Source,
};
use rules::MOST_PLAYERS;

/// Devices that press within this many steps of each other may be one mat that shows up as two controllers.
const ECHO_STEPS: u64 = 6;
/// The level from which a stick counts as pressed.
const PRESS_POINT: f32 = 0.72;

/// What one player holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Station {
    Keyboard,
    LeftKeys,
    RightKeys,
    /// A gamepad or a mat, by its id.
    Controller(u32),
}

impl Station {
    pub fn has_mouse(self) -> bool {
        matches!(self, Self::Keyboard | Self::RightKeys)
    }

    pub fn is_controller(self) -> bool {
        matches!(self, Self::Controller(_))
    }

    fn has(self, source: Source) -> bool {
        match (self, source) {
            (Self::Controller(_), _) => matches!(source, Source::Pad(_) | Source::Panel(_)),
            (Self::LeftKeys | Self::RightKeys, Source::Key(key)) => is_left(key) == (self == Self::LeftKeys),
            (_, Source::Key(_)) => true,
            _ => self.has_mouse() && matches!(source, Source::Mouse(_)),
        }
    }
}

#[derive(Default)]
pub struct Seat {
    /// `None` while the seat waits for a device.
    pub station: Option<Station>,
    pub controls: Controls,
    /// The model of the controller that was unplugged from it, which gets the seat back.
    lost_model: Option<String>,
}

impl Seat {
    pub fn has_lost_its_device(&self) -> bool {
        self.lost_model.is_some()
    }
}

pub struct Seats {
    list: Vec<Seat>,
    /// The people who play the run on screen. With one, the seats are not used.
    pub playing: usize,
    /// The seat of each of that run's players.
    pub lineup: [usize; MOST_PLAYERS],
    /// What was pressed since the last step, and on what.
    presses: Vec<(Station, Source)>,
    /// What the menus were last steered with, each with the step of its press.
    hosts: Vec<(Station, u64)>,
    step: u64,
}

impl Default for Seats {
    fn default() -> Self {
        Self {
            list: Vec::new(),
            playing: 1,
            lineup: Self::IN_ORDER,
            presses: Vec::new(),
            hosts: Vec::new(),
            step: 0,
        }
    }
}

impl Seats {
    pub const IN_ORDER: [usize; MOST_PLAYERS] = [0, 1, 2, 3];

    pub fn all(&self) -> &[Seat] {
        &self.list
    }

    /// The players that a new run would have, in a game for at most this many.
    pub fn count(&self, most: usize) -> usize {
        self.list.len().clamp(1, most)
    }

    /// The seat of one of the run's players, unless one person plays alone.
    pub fn of_player(&self, player: usize) -> Option<&Seat> {
        self.list.get(self.lineup[player]).filter(|_| self.playing > 1)
    }

    pub(super) fn of_player_mut(&mut self, player: usize) -> Option<&mut Seat> {
        self.list.get_mut(self.lineup[player]).filter(|seat| self.playing > 1 && seat.station.is_some())
    }

    /// Whether every player of the run has a device.
    pub fn are_ready(&self) -> bool {
        (0..self.playing).all(|player| self.has_a_device(player))
    }

    pub fn has_a_device(&self, player: usize) -> bool {
        self.playing == 1 || self.of_player(player).is_some_and(|seat| seat.station.is_some())
    }

    pub fn has(&self, station: Station) -> bool {
        self.list.iter().any(|seat| seat.station == Some(station))
    }

    /// What the menus were last steered with.
    pub fn host(&self) -> Option<Station> {
        self.hosts.last().map(|host| host.0)
    }

    /// A controller with no seat on which Start has just been pressed, or with `is_invited` a gamepad's A or any panel of a mat.
    pub fn newcomer(&self, is_invited: bool) -> Option<(Station, Source)> {
        self.presses.iter().copied().find(|&(station, source)| {
            let is_start = matches!(source, Source::Pad(PadInput::Start) | Source::Panel(Panel::Start));
            !self.has(station)
                && (is_start
                    || (is_invited && matches!(source, Source::Pad(PadInput::South) | Source::Panel(_))))
        })
    }

    /// Whether a press of Start in a game's menu is somebody else's. A mat's Start also confirms, and one person often
    /// picks a game at the keyboard and then steps on the mat, so that is not taken for a second player.
    pub fn is_joined(&self) -> bool {
        let Some((station, source)) = self.newcomer(false) else { return false };
        let is_other = self.hosts.iter().all(|host| host.0 != station);
        !self.list.is_empty()
            || (is_other
                && self.host().is_some_and(|host| host.is_controller() || matches!(source, Source::Pad(_))))
    }

    /// Gives a station the first seat that waits, or else a new one. Returns false if there is none.
    pub(super) fn seat(&mut self, station: Station, most: usize) -> bool {
        let place = self.list.iter().position(|seat| seat.station.is_none()).unwrap_or(self.list.len());
        let has_room = place < most.max(self.list.len()) && !self.has(station);
        if has_room {
            self.reserve(place + 1);
            (self.list[place].station, self.list[place].lost_model) = (Some(station), None);
        }
        has_room
    }

    /// Adds seats that wait for a device, until there are this many.
    pub fn reserve(&mut self, count: usize) {
        self.list.resize_with(count.max(self.list.len()), Seat::default);
    }

    pub fn vacate(&mut self, leaves: impl Fn(Station) -> bool) {
        self.list.iter_mut().for_each(|seat| _ = seat.station.take_if(|station| leaves(*station)));
    }

    /// Removes the seats that wait. One player who is left gets all the devices back.
    pub fn close_up(&mut self) {
        self.list.retain(|seat| seat.station.is_some());
        self.list.truncate(if self.list.len() == 1 { 0 } else { MOST_PLAYERS });
    }

    /// Moves everyone up a seat.
    pub fn rotate(&mut self) {
        let taken = self.list.iter().take_while(|seat| seat.station.is_some()).count();
        self.list[..taken].rotate_left(taken.min(1));
    }

    /// Where two players have different jobs, a mat gets the first.
    pub fn put_mat_first(&mut self) {
        let is_mat = |player| self.of_player(player).is_some_and(|seat| seat.controls.device == Device::Mat);
        if is_mat(1) && !is_mat(0) {
            self.list.swap(self.lineup[0], self.lineup[1]);
        }
    }

    /// Gives each seat its part of the bindings and settings in `all`.
    pub(super) fn follow<'a>(&mut self, all: &Controls, controller: impl Fn(u32) -> Option<&'a Controller>) {
        for (station, seat) in self.list.iter_mut().filter_map(|seat| Some((seat.station?, seat))) {
            let (device, spares) = match station {
                Station::Controller(id) if controller(id).is_some_and(|own| own.mat.is_some()) => {
                    (Device::Mat, &[][..])
                }
                Station::Controller(_) => (Device::Gamepad, &[][..]),
                Station::LeftKeys => (Device::Keyboard, LEFT_SPARES),
                Station::RightKeys | Station::Keyboard => (Device::Keyboard, RIGHT_SPARES),
            };
            seat.controls = all.part(device, |source| station.has(source), spares);
        }
    }

    /// `from` is a controller, or the whole keyboard with the mouse.
    pub(super) fn set(&mut self, from: Station, source: Source, level: f32) {
        self.presses.extend((level > PRESS_POINT).then_some((from, source)));
        for seat in &mut self.list {
            if seat.station.is_some_and(|own| {
                (own == from || !(own.is_controller() || from.is_controller())) && own.has(source)
            }) {
                seat.controls.set(source, level);
            }
        }
    }

    pub(super) fn with_mouse(&mut self) -> Option<&mut Controls> {
        self.list
            .iter_mut()
            .find(|seat| seat.station.is_some_and(Station::has_mouse))
            .map(|seat| &mut seat.controls)
    }

    pub(super) fn unplug(&mut self, id: u32, model: String) {
        let station = Station::Controller(id);
        self.hosts.retain(|host| host.0 != station);
        if let Some(seat) = self.list.iter_mut().find(|seat| seat.station == Some(station)) {
            (seat.station, seat.lost_model) = (None, Some(model));
        }
    }

    pub(super) fn plug_in(&mut self, id: u32, model: String) {
        if let Some(seat) = self.list.iter_mut().find(|seat| seat.lost_model.as_ref() == Some(&model)) {
            (seat.station, seat.lost_model) = (Some(Station::Controller(id)), None);
        }
    }

    pub(super) fn release_all(&mut self) {
        self.list.iter_mut().for_each(|seat| seat.controls.release_all());
    }

    /// `all` is what the menus read. A page that opens for it or for any seat opens for them all.
    pub(super) fn end_step(&mut self, all: &mut Controls) {
        let latest = self.list.iter().map(|seat| seat.controls.page_mark()).fold(all.page_mark(), u64::max);
        for controls in self.list.iter_mut().map(|seat| &mut seat.controls).chain([all]) {
            controls.follow_page(latest);
            controls.end_step();
        }
        self.step += 1;
        if !self.presses.is_empty() {
            self.hosts.retain(|host| self.step - host.1 <= ECHO_STEPS);
            self.hosts.extend(self.presses.drain(..).map(|press| (press.0, self.step)));
        }
    }
}

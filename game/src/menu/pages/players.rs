//! Where people join, leave, and get a device back.

use crate::{
    input::{Device, Input, Seat, Station},
    menu::{pages::cycled, prelude::*},
};
use rules::MOST_PLAYERS;

pub const WIDGETS: &[&str] = &["Seats", "Badge", "Keyboard", "Help", "Back", "Swap", "Alone", "StandIns"];
/// The ways of using the keyboard: not at all, whole, and in halves.
const KEYBOARDS: [&[Station]; 3] = [&[], &[Station::Keyboard], &[Station::LeftKeys, Station::RightKeys]];

/// The picture of each seat's shape.
pub fn badges(assets: &Assets) -> Result<Vec<TextureResource>, BadInput> {
    (1..=MOST_PLAYERS).map(|number| assets.load(format!("data/ui/kit/player_{number}.png"))).collect()
}

/// What a game's menu says on the button that opens this page.
pub fn button_text(context: &MenuContext) -> String {
    match context.friends() {
        0 => context.strings.get("players.invite").into(),
        friends => context.strings.fill("players.count", friends + 1),
    }
}

#[derive(Default)]
pub struct Players {
    badges: Vec<TextureResource>,
    /// The players of a run or a party night that can have neither more nor fewer.
    fixed: Option<usize>,
    /// Seconds since each seat's player last pressed something, so that everyone can find their own.
    since_pressed: [f32; MOST_PLAYERS],
}

fn keyboard_use(input: &Input) -> usize {
    KEYBOARDS
        .iter()
        .rposition(|stations| stations.iter().any(|&station| input.seats.has(station)))
        .unwrap_or(0)
}

fn device_name(seat: Option<&Seat>) -> String {
    match seat.and_then(|seat| Some((seat.station?, seat.controls.device))) {
        Some((Station::Controller(_), Device::Mat)) => "players.Mat".into(),
        Some((Station::Controller(_), _)) => "players.Gamepad".into(),
        Some((keys, _)) => format!("players.{keys:?}"),
        None => "players.empty".into(),
    }
}

/// Says who does which job, in a game whose players have different ones.
pub fn roles_text(game: &str, input: &Input, strings: &Strings) -> String {
    let lines = (0..input.seats.playing).map(|player| {
        strings.fill(
            &format!("{game}.job.{}", player + 1),
            strings.get(&device_name(input.seats.of_player(player))),
        )
    });
    Vec::from_iter(lines).join("\n")
}

impl Players {
    fn most(&self) -> usize {
        self.fixed.unwrap_or(MOST_PLAYERS)
    }
}

impl PageLogic for Players {
    fn load(&mut self, loader: &mut PageLoader) -> Result<(), BadInput> {
        loader.fill("Seats", MOST_PLAYERS);
        self.badges = badges(loader.assets)?;
        Ok(())
    }

    fn open(&mut self, context: &mut MenuContext) {
        let input = &mut *context.input;
        let party = context.party.as_ref().filter(|party| party.is_together).map(|party| party.players);
        self.fixed = party.or(context.run.filter(|run| !run.can_be_joined).map(|_| input.seats.playing));
        let host = input.seats.all().is_empty().then(|| input.seats.host().unwrap_or(Station::Keyboard));
        for station in host.into_iter().chain(input.seats.newcomer(false).map(|press| press.0)) {
            input.seat(station, self.most());
        }
        input.seats.reserve(self.fixed.unwrap_or(0));
    }

    fn close(&mut self, context: &mut MenuContext) {
        if self.fixed.is_none() {
            context.input.seats.close_up();
        }
    }

    fn first_focus<'a>(&self, root: Widget<'a>) -> Option<Widget<'a>> {
        Some(root.child("Back"))
    }

    fn intercept(&mut self, context: &mut MenuContext, asked: &mut PageEffects) -> Interception {
        self.since_pressed.iter_mut().for_each(|seconds| *seconds += STEP);
        for (seconds, seat) in self.since_pressed.iter_mut().zip(context.input.seats.all()) {
            *seconds *= f32::from(seat.controls.tapped().is_empty());
        }
        match context.input.seats.newcomer(true) {
            Some((station, _)) if context.input.seat(station, self.most()) => {
                asked.cues.push(Cue::Achievement);
                Interception::Everything
            }
            _ => Interception::Nothing,
        }
    }

    fn act(&mut self, item: Widget, gesture: Gesture, context: &mut MenuContext) -> Option<Command> {
        let input = &mut *context.input;
        match item.name() {
            "Keyboard" => {
                let before = keyboard_use(input);
                input.seats.vacate(|station| !station.is_controller());
                // The keyboard can be split only if there are seats for both halves.
                let free = self.most().max(input.seats.all().len())
                    - input.seats.all().iter().filter(|seat| seat.station.is_some()).count();
                let stations = KEYBOARDS[cycled(before, KEYBOARDS.len().min(free + 1), gesture)];
                stations.iter().for_each(|&station| _ = input.seat(station, self.most()));
            }
            "Swap" => input.seats.rotate(),
            "Alone" => {
                input.seats.vacate(|_| true);
                return Some(Command::Back);
            }
            _ => {
                let leaver = input.seats.all().get(item.index())?.station;
                input.seats.vacate(|station| Some(station) == leaver);
            }
        }
        None
    }

    fn show(&mut self, view: &View, context: &MenuContext, _: &mut PageEffects) {
        let (root, strings, seats) = (view.root, context.strings, context.input.seats.all());
        let most =
            context.game.filter(|_| context.party.is_none()).map_or(MOST_PLAYERS, |game| game.most_players);
        for (card, place) in root.child("Seats").filled_with(0..self.fixed.unwrap_or(most).max(seats.len())) {
            let is_taken = seats.get(place).is_some_and(|seat| seat.station.is_some());
            card.child("Badge")
                .picture(self.badges.get(place))
                .fade(if is_taken { 1.0 } else { 0.25 })
                .scale(pop(self.since_pressed[place]));
            let role = context.game.and_then(|game| strings.find(&format!("{}.role.{}", game.id, place + 1)));
            card.child("Label").text(&strings.fill("players.number", place + 1));
            card.child("Role").text(if place < most {
                role.unwrap_or_default()
            } else {
                strings.get("players.watches")
            });
            card.child("Device").text(strings.get(&device_name(seats.get(place)))).tint(if is_taken {
                style::MINT
            } else {
                style::CREAM
            });
        }
        root.child("Keyboard")
            .child("Choice")
            .text(strings.get(&format!("players.keyboard.{}", keyboard_use(context.input))));
        root.child("Alone").show(self.fixed.is_none());
        let is_waiting = seats
            .iter()
            .any(|seat| seat.has_lost_its_device() || (self.fixed.is_some() && seat.station.is_none()));
        let has_somebody = seats.iter().any(|seat| seat.station.is_some());
        root.child("StandIns")
            .show(is_waiting && has_somebody && self.fixed.is_some() && context.party.is_none());
        let own = context.game.and_then(|game| strings.find(&format!("{}.together", game.id)));
        root.child("Help").text(match view.focused.map(Widget::name) {
            Some("Seat") => strings.get("players.help.seat"),
            Some("Keyboard") => strings.get("players.help.keyboard"),
            Some("StandIns") => strings.get("players.help.stand_ins"),
            _ if is_waiting => strings.get("players.help.waiting"),
            _ => own.unwrap_or(strings.get("players.help")),
        });
    }
}

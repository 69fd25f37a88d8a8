//! A party night's page: who plays and how, the table between rounds, and at the end the group photograph.

use super::{party_photo::PartyPhoto, players};
use crate::{
    menu::{pages::cycled, prelude::*},
    session::PartyNight,
};
use rules::MOST_PLAYERS;

pub const WIDGETS: &[&str] = &[
    "Setup", "Style", "Count", "Table", "Columns", "Rows", "Cells", "Photo", "Help", "Go", "End", "Players",
];

#[derive(Default)]
pub struct Party {
    is_together: bool,
    /// By turns, the players after the second.
    further_players: usize,
    /// The player has asked once to end a night that is under way.
    is_asking: bool,
    badges: Vec<TextureResource>,
    camera: PartyPhoto,
    photo: Option<TextureResource>,
    /// Where the photograph was kept, or why it was not.
    whereabouts: String,
}

fn names(players: &[usize], strings: &Strings) -> String {
    let names = Vec::from_iter(players.iter().map(|player| strings.fill("players.number", player + 1)));
    names.join(strings.get("party.and"))
}

impl Party {
    fn players(&self, context: &MenuContext) -> usize {
        if self.is_together {
            context.input.seats.count(MOST_PLAYERS)
        } else {
            2 + self.further_players
        }
    }

    fn show_table(&self, table: Widget, party: Option<&PartyNight>, context: &MenuContext) {
        let strings = context.strings;
        for (column, game) in table.child("Columns").filled_with(PartyNight::rounds(context.games)) {
            let is_next = party.and_then(PartyNight::next).is_some_and(|next| next.0.id == game.id);
            column.text(strings.get(&format!("{}.title", game.id))).tint(if is_next {
                style::GOLD
            } else {
                style::CREAM
            });
        }
        for (row, player) in
            table.child("Rows").filled_with(0..party.map_or(self.players(context), |party| party.players))
        {
            row.child("Badge").picture(self.badges.get(player));
            for (cell, round) in row.child("Cells").filled_with(0..context.games.len()) {
                let points = party.and_then(|party| party.points(round, player));
                let score = party.and_then(|party| party.scores.get(round)).map(|scores| scores[player]);
                cell.child("Points").text(&points.map_or("\u{b7}".into(), |points| format!("+{points}")));
                cell.child("Score").text(
                    &score
                        .filter(|&score| score > 0 || points.is_some())
                        .map_or(String::new(), |score| score.to_string()),
                );
            }
            let is_leading =
                party.is_some_and(|party| party.rounds_played > 0 && party.leaders().contains(&player));
            row.child("Total").text(&party.map_or(0, |party| party.total(player)).to_string());
            row.child("Star").show(is_leading);
        }
    }
}

impl PageLogic for Party {
    fn load(&mut self, loader: &mut PageLoader) -> Result<(), BadInput> {
        loader.fill("Columns", loader.games.len());
        loader.fill("Cells", loader.games.len());
        loader.fill("Rows", MOST_PLAYERS);
        (self.badges, self.camera) = (players::badges(loader.assets)?, PartyPhoto::load(loader.assets)?);
        Ok(())
    }

    fn open(&mut self, context: &mut MenuContext) {
        (self.is_asking, self.photo) = (false, None);
        if context.party.is_none() {
            self.is_together = context.input.seats.count(MOST_PLAYERS) > 1;
        }
    }

    fn first_focus<'a>(&self, root: Widget<'a>) -> Option<Widget<'a>> {
        Some(root.child("Go"))
    }

    fn intercept(&mut self, context: &mut MenuContext, _: &mut PageEffects) -> Interception {
        let goes_back =
            context.party.is_none() && context.input.controls.pressed(crate::input::Control::Back);
        if goes_back {
            Interception::Command(Command::Back)
        } else {
            Interception::Nothing
        }
    }

    fn act(&mut self, item: Widget, gesture: Gesture, context: &mut MenuContext) -> Option<Command> {
        let is_under_way = context.party.as_ref().is_some_and(|party| party.next().is_some());
        match item.name() {
            "Style" => self.is_together ^= true,
            "Count" => self.further_players = cycled(self.further_players, MOST_PLAYERS - 1, gesture),
            "End" if is_under_way && !self.is_asking => self.is_asking = true,
            "End" => {
                *context.party = None;
                return Some(Command::Back);
            }
            _ if is_under_way => return Some(Command::PlayParty),
            _ if self.players(context) < 2 => return Some(Command::Open(Page::PLAYERS)),
            _ => {
                let seed = rand::random::<u32>().into();
                *context.party =
                    Some(PartyNight::new(self.players(context), self.is_together, context.games, seed));
                self.photo = None;
            }
        }
        None
    }

    fn show(&mut self, view: &View, context: &MenuContext, asked: &mut PageEffects) {
        let (root, strings, party) = (view.root, context.strings, context.party.as_ref());
        let next = party.and_then(PartyNight::next);
        if let Some(party) = party.filter(|_| next.is_none() && self.photo.is_none()) {
            let (photo, kept) = self.camera.take(party, &context.saves.profile.folder());
            self.whereabouts = match kept {
                Ok(file) => strings.fill("party.kept", file),
                Err(failure) => strings.fill("album.unwritable", format!("{:.150}", failure.to_string())),
            };
            asked.cues.push(Cue::Keepsake);
            self.photo = photo;
        }
        root.child("Setup").show(party.is_none());
        root.child("Style").child("Choice").text(strings.get(if self.is_together {
            "party.together"
        } else {
            "party.turns"
        }));
        root.child("Count")
            .show(!self.is_together)
            .child("Choice")
            .text(&(2 + self.further_players).to_string());
        root.child("Players").show(self.is_together && (party.is_none() || next.is_some()));
        root.child("Photo").show(self.photo.is_some()).picture(self.photo.as_ref()).scale(pop(view.seconds));
        // The photograph takes the room of the title.
        root.child("Title").show(self.photo.is_none());
        self.show_table(root.child("Table"), party, context);

        self.is_asking &= view.focused == Some(root.child("End"));
        let (help, go, end) = match (party, next) {
            (None, _) => (
                strings.get(if self.is_together { "party.together.help" } else { "party.turns.help" }).into(),
                "party.begin",
                "menu.back",
            ),
            (Some(party), None) => (
                strings.fill("party.winners", names(&party.leaders(), strings)) + "\n" + &self.whereabouts,
                "party.again",
                "menu.back",
            ),
            (Some(party), Some((game, players))) => {
                let how = strings
                    .find(&format!("{}.party", game.id))
                    .filter(|_| party.is_together)
                    .unwrap_or(strings.get(&format!("{}.how", game.id)))
                    .to_owned();
                let words = strings.fill_each(
                    "party.next",
                    &[strings.get(&format!("{}.title", game.id)), &names(&players, strings), &how],
                );
                (words, "menu.play", if self.is_asking { "party.really" } else { "party.end" })
            }
        };
        root.child("Help").text(&help);
        root.child("Go").child("Label").text(strings.get(go));
        root.child("End").child("Label").text(strings.get(end));
    }
}

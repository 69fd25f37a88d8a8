//! A game's top tens, whose runs can be watched, and a reset that asks first.

use super::{challenge::name_of_day, cycled, Asked, Behaviour, Command, Desk, Gesture, View};
use crate::{
    arcade::Selection,
    daily::{self, Day},
    games::{self, Game},
    profile::{Table, PLACES},
    widgets::{clock, theme, Screen, Widget},
};
use fyrox::gui::UiContainer;
use rules::Difficulty;
use strum::VariantArray;

pub const WIDGETS: &[&str] =
    &["Table", "Difficulty", "Rows", "Empty", "Help", "Choices", "Reset", "Question", "Keep", "Erase"];

#[derive(Clone, Copy, PartialEq)]
enum Heading {
    Mode(Selection),
    Daily(Day),
}

#[derive(Default)]
pub struct HighScores {
    headings: Vec<Heading>,
    chosen: usize,
    difficulty: Difficulty,
    /// The place whose run has been chosen for watching, to come back to.
    watched: Option<usize>,
    first_focus: Option<usize>,
    is_asking: bool,
}

impl HighScores {
    pub fn new(screen: &Screen, interfaces: &mut UiContainer) -> Self {
        screen.fill(interfaces, "Rows", PLACES);
        Self::default()
    }

    fn table(&self, game: &dyn Game) -> Table {
        match self.headings[self.chosen] {
            Heading::Mode(mode) => Table::of_board(game, Selection { difficulty: self.difficulty, ..mode }),
            Heading::Daily(day) => Table::of_day(game.id(), day),
        }
    }

    fn show_choosers(&self, root: Widget, game: &dyn Game, desk: &Desk) {
        let (strings, heading) = (desk.strings, self.headings[self.chosen]);
        let title = match heading {
            Heading::Daily(day) => strings.fill("scores.daily", name_of_day(day, strings)),
            Heading::Mode(mode) => game
                .cabinet()
                .map(|cabinet| cabinet.names_of(mode, strings).join(", "))
                .filter(|names| !names.is_empty())
                .unwrap_or_else(|| strings.get(&format!("{}.title", game.id())).into()),
        };
        root.child("Table").child("Choice").text(&title);
        root.child("Difficulty")
            .show(matches!(heading, Heading::Mode(_)))
            .child("Choice")
            .text(strings.get(&format!("difficulty.{}", self.difficulty.as_ref())));
    }
}

impl Behaviour for HighScores {
    fn open(&mut self, desk: &mut Desk) {
        (self.is_asking, self.first_focus) = (false, self.watched.take());
        let Some(game) = desk.game.and_then(games::by_id).filter(|_| self.first_focus.is_none()) else {
            return;
        };
        let profile = &desk.saves.profile;
        let (modes, selection) = match game.cabinet() {
            Some(cabinet) => (cabinet.modes().collect(), cabinet.selection(profile)),
            None => (
                vec![Selection::default()],
                Selection { difficulty: profile.haunting.difficulty, ..Selection::default() },
            ),
        };
        self.difficulty = selection.difficulty;
        self.chosen = modes
            .iter()
            .position(|mode| (mode.level, mode.preset) == (selection.level, selection.preset))
            .unwrap_or(0);
        let today = daily::today();
        let earlier = desk.saves.top_ten.days(game.id()).into_iter().filter(|&day| day != today);
        let days = [today].into_iter().chain(earlier).map(Heading::Daily);
        self.headings = modes.into_iter().map(Heading::Mode).chain(days).collect();
    }

    fn first_focus<'a>(&self, root: Widget<'a>) -> Option<Widget<'a>> {
        root.child("Rows").children().nth(self.first_focus?)
    }

    fn act(&mut self, item: Widget, gesture: Gesture, desk: &mut Desk) -> Option<Command> {
        let game = games::by_id(desk.game?)?;
        let was_asking = std::mem::replace(&mut self.is_asking, item.name() == "Reset");
        match item.name() {
            "Table" => self.chosen = cycled(self.chosen, self.headings.len(), gesture),
            "Difficulty" => {
                let all = Difficulty::VARIANTS;
                self.difficulty = all[cycled(self.difficulty as usize, all.len(), gesture)];
            }
            "Row" => {
                let roll = desk.saves.top_ten.placings(&self.table(game)).get(item.index())?.roll;
                self.watched = Some(item.index());
                return Some(Command::Watch(roll));
            }
            "Erase" if was_asking => {
                desk.saves.profile.change(move |profile| profile.reset_best(game.id()));
                desk.saves.profile.save();
                desk.saves.top_ten.revise(move |top_ten| top_ten.reset(game.id()));
            }
            _ => {}
        }
        None
    }

    fn show(&mut self, view: &View, desk: &Desk, _: &mut Asked) {
        let Some(game) = desk.game.and_then(games::by_id) else { return };
        let (root, strings) = (view.root, desk.strings);
        root.child("Choices").show(!self.is_asking);
        root.child("Question").show(self.is_asking);
        root.child("Choosers").show(!self.is_asking);
        self.show_choosers(root, game, desk);

        let placings = desk.saves.top_ten.placings(&self.table(game));
        for (place, (row, placing)) in root.child("Rows").filled_with(placings).enumerate() {
            let character = strings.find(&format!("{}.{}", game.id(), placing.character));
            let notes = character.into_iter().chain(placing.has_won.then(|| strings.get("scores.won")));
            row.child("Medal").show(place < 3).tint(theme::MEDALS[place.min(2)]);
            row.child("Place").text(&(place + 1).to_string()).tint(if place < 3 {
                theme::INK
            } else {
                theme::CREAM
            });
            row.child("Score").text(&placing.score.to_string());
            row.child("Time").text(&clock(placing.ticks));
            row.child("Notes").text(&Vec::from_iter(notes).join(", "));
            row.child("Label").text(&name_of_day(placing.played_on, strings));
        }
        root.child("List").show(!self.is_asking);
        root.child("Empty").show(placings.is_empty());

        // A best score can be older than the tables, or from a run that a crash cut short.
        let best = match (self.headings[self.chosen], game.cabinet()) {
            (Heading::Mode(mode), Some(cabinet)) => {
                let board = cabinet.board(Selection { difficulty: self.difficulty, ..mode });
                desk.saves.profile.record(&board).best_score
            }
            _ => 0,
        };
        root.child("Help").show(!self.is_asking).text(&match view.focused.map(Widget::name) {
            Some("Row") => strings.get("scores.watch").into(),
            _ if best > 0 => strings.fill("menu.best", best),
            _ => String::new(),
        });
    }
}

//! Shows a game's top tens. Their runs can be watched, and the scores reset after a confirmation.

use crate::{
    game_api::{
        daily::{self, Day},
        GameInfo, Selection,
    },
    menu::{
        pages::{challenge::name_of_day, cycled},
        prelude::*,
    },
    profile::{with_friends, Table, PLACES},
    ui::clock,
};
use rules::Difficulty;
use strum::VariantArray;

pub const WIDGETS: &[&str] = &[
    "Table",
    "Difficulty",
    "Rows",
    "Empty",
    "Help",
    "Choices",
    "Reset",
    "Question",
    "Keep",
    "Erase",
    "Count",
];

#[derive(Clone, Copy, PartialEq)]
enum Heading {
    Mode(Selection),
    Daily(Day),
}

/// The best score on a level at any difficulty, and that difficulty.
pub fn best_on(selection: Selection, game: &GameInfo, context: &MenuContext) -> Option<(u32, Difficulty)> {
    let bests = Difficulty::VARIANTS.iter().filter_map(|&difficulty| {
        let table = Table::of_board(game.board(Selection { difficulty, ..selection }));
        Some((context.saves.top_ten.entries(&table).first()?.score, difficulty))
    });
    bests.max_by_key(|best| best.0)
}

#[derive(Default)]
pub struct HighScores {
    headings: Vec<Heading>,
    chosen: usize,
    difficulty: Difficulty,
    friends: u32,
    /// The row whose replay is being watched, so that the focus can return to it.
    watched: Option<usize>,
    first_focus: Option<usize>,
    is_asking: bool,
}

impl HighScores {
    /// The friends of the table that is shown. A mode may need more than were chosen.
    fn friends(&self, game: &GameInfo) -> u32 {
        let Heading::Mode(mode) = self.headings[self.chosen] else { return 0 };
        self.friends.max(game.mode(mode).least_players as u32 - 1)
    }

    fn table(&self, game: &GameInfo) -> Table {
        match self.headings[self.chosen] {
            Heading::Mode(mode) => {
                Table::of_board(game.board(Selection { difficulty: self.difficulty, ..mode }))
                    .with_friends(self.friends(game))
            }
            Heading::Daily(day) => Table::of_day(game.id, day),
        }
    }

    fn show_choosers(&self, root: Widget, game: &GameInfo, context: &MenuContext) {
        let (strings, heading) = (context.strings, self.headings[self.chosen]);
        let title = match heading {
            Heading::Daily(day) => strings.fill("scores.daily", name_of_day(day, strings)),
            Heading::Mode(mode) if mode.level >= game.levels.len() => {
                strings.get(&format!("{}.retired", game.id)).into()
            }
            Heading::Mode(mode) => Some(game.names_of(mode, strings).join(", "))
                .filter(|names| !names.is_empty())
                .unwrap_or_else(|| strings.get(&format!("{}.title", game.id)).into()),
        };
        root.child("Table").child("Choice").text(&title);
        root.child("Count")
            .show(matches!(heading, Heading::Mode(_)))
            .child("Choice")
            .text(&strings.fill("players.count", self.friends(game) + 1));
        root.child("Difficulty")
            .show(matches!(heading, Heading::Mode(_)))
            .child("Choice")
            .text(strings.get(&format!("difficulty.{}", self.difficulty.as_ref())));
    }
}

impl PageLogic for HighScores {
    fn load(&mut self, loader: &mut PageLoader) -> Result<(), BadInput> {
        loader.fill("Rows", PLACES);
        Ok(())
    }

    fn open(&mut self, context: &mut MenuContext) {
        (self.is_asking, self.first_focus) = (false, self.watched.take());
        let Some(game) = context.game.filter(|_| self.first_focus.is_none()) else {
            return;
        };
        let (modes, selection) = (Vec::from_iter(game.selections()), game.selection(&context.saves.profile));
        (self.difficulty, self.friends) = (selection.difficulty, context.friends());
        self.chosen = modes
            .iter()
            .position(|mode| (mode.level, mode.preset) == (selection.level, selection.preset))
            .unwrap_or(0);
        let today = daily::today();
        let earlier = context.saves.top_ten.days(game.id).into_iter().filter(|&day| day != today);
        let days = [today].into_iter().chain(earlier).map(Heading::Daily);
        self.headings = modes
            .into_iter()
            .chain(game.retired().filter(|&retired| best_on(retired, game, context).is_some()))
            .map(Heading::Mode)
            .chain(days)
            .collect();
        // An empty table would look as if the player's scores were lost, so it opens on one that has some.
        if context.saves.top_ten.entries(&self.table(game)).is_empty() && self.friends == 0 {
            let filled = self.headings.iter().enumerate().find_map(|(place, &heading)| match heading {
                Heading::Mode(mode) => Some((place, best_on(mode, game, context)?.1)),
                Heading::Daily(_) => None,
            });
            (self.chosen, self.difficulty) = filled.unwrap_or((self.chosen, self.difficulty));
        }
    }

    fn first_focus<'a>(&self, root: Widget<'a>) -> Option<Widget<'a>> {
        root.child("Rows").children().nth(self.first_focus?)
    }

    fn act(&mut self, item: Widget, gesture: Gesture, context: &mut MenuContext) -> Option<Command> {
        let game = context.game?;
        let was_asking = std::mem::replace(&mut self.is_asking, item.name() == "Reset");
        match item.name() {
            "Table" => {
                self.chosen = cycled(self.chosen, self.headings.len(), gesture);
                // A retired level has few runs, so it opens on the table that has its best.
                if let Heading::Mode(mode) = self.headings[self.chosen] {
                    let best = best_on(mode, game, context).filter(|_| mode.level >= game.levels.len());
                    self.difficulty = best.map_or(self.difficulty, |best| best.1);
                }
            }
            "Difficulty" => {
                let all = Difficulty::VARIANTS;
                self.difficulty = all[cycled(self.difficulty as usize, all.len(), gesture)];
            }
            "Count" => self.friends = cycled(self.friends(game) as usize, game.most_players, gesture) as u32,
            "Row" => {
                let run_id = context.saves.top_ten.entries(&self.table(game)).get(item.index())?.run_id;
                self.watched = Some(item.index());
                return Some(Command::Watch(run_id));
            }
            "Erase" if was_asking => {
                context.saves.profile.change(move |profile| profile.reset_best(game.id));
                context.saves.profile.save();
                context.saves.top_ten.revise(move |top_ten| top_ten.reset(game.id));
            }
            _ => {}
        }
        None
    }

    fn show(&mut self, view: &View, context: &MenuContext, _: &mut PageEffects) {
        let Some(game) = context.game else { return };
        let (root, strings) = (view.root, context.strings);
        root.child("Choices").show(!self.is_asking);
        root.child("Question").show(self.is_asking);
        root.child("Choosers").show(!self.is_asking);
        self.show_choosers(root, game, context);

        let entries = context.saves.top_ten.entries(&self.table(game));
        for (place, (row, entry)) in root.child("Rows").filled_with(entries).enumerate() {
            let character = strings.find(&format!("{}.{}", game.id, entry.character));
            let notes = character.into_iter().chain(entry.has_won.then(|| strings.get("scores.won")));
            row.child("Medal").show(place < 3).tint(style::MEDALS[place.min(2)]);
            row.child("Place").text(&(place + 1).to_string()).tint(if place < 3 {
                style::INK
            } else {
                style::CREAM
            });
            row.child("Score").text(&entry.score.to_string());
            row.child("Time").text(&clock(entry.ticks));
            row.child("Notes").text(&Vec::from_iter(notes).join(", "));
            row.child("Label").text(&name_of_day(entry.played_on, strings));
        }
        root.child("List").show(!self.is_asking);
        root.child("Empty").show(entries.is_empty());

        // A best score can be older than the tables, or from a run that a crash cut short.
        let best = match self.headings[self.chosen] {
            Heading::Mode(mode) => {
                let board = game.board(Selection { difficulty: self.difficulty, ..mode });
                context.saves.profile.record(&with_friends(&board, self.friends(game))).best_score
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

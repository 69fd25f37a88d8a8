//! An arcade game's own menu: what to play, and the high score that it is played for.

use crate::{
    game_api::{GameInfo, Shipped, Tutorial},
    menu::{
        pages::{challenge, cycled, players},
        prelude::*,
    },
    profile::with_friends,
};
use rules::Difficulty;
use strum::VariantArray;

const WIDGETS: &[&str] = &[
    "Logo",
    "Best",
    "How",
    "Start",
    "Chart",
    "Daily",
    "Tutorial",
    "Level",
    "Preset",
    "Difficulty",
    "Players",
];

/// The width of each button in the first row, when the row has one, two or three buttons.
const WAY_WIDTHS: [f32; 3] = [1032.0, 500.0, 322.0];

/// Returns the display names of a preset's characters.
pub type ListCharacters = fn(&GameContent) -> Vec<String>;

pub fn page(game: &'static GameInfo) -> PageSpec {
    page_with_unlocks(game, false, |_| Vec::new())
}

/// Builds the menu. With characters, Play opens the `Characters` page and a row of buttons opens the others.
pub fn page_with_unlocks(
    game: &'static GameInfo,
    has_shop: bool,
    list_characters: ListCharacters,
) -> PageSpec {
    let logic = GameMenu {
        game,
        has_shop,
        list_characters,
        characters: Vec::new(),
        logo: None,
        has_suspended_run: false,
        picked_level: 0,
    };
    PageSpec::new(Page::GAME_MENU, "game_menu", WIDGETS, logic).leaving()
}

struct GameMenu {
    game: &'static GameInfo,
    has_shop: bool,
    list_characters: ListCharacters,
    characters: Vec<String>,
    logo: Option<TextureResource>,
    has_suspended_run: bool,
    /// The level that was picked last, which outlasts a turn through a mode that has only its own.
    picked_level: usize,
}

impl PageLogic for GameMenu {
    fn load(&mut self, loader: &mut PageLoader) -> Result<(), BadInput> {
        self.logo = Some(loader.assets.load(format!("{}/logo.png", self.game.pictures))?);
        Ok(())
    }

    fn read_content(&mut self, content: &GameContent) -> Result<(), BadInput> {
        self.characters = (self.list_characters)(content);
        Ok(())
    }

    fn open(&mut self, context: &mut MenuContext) {
        self.has_suspended_run = !context.suspended_runs().is_empty();
    }

    fn act(&mut self, item: Widget, gesture: Gesture, context: &mut MenuContext) -> Option<Command> {
        let game = self.game;
        let mut selection = game.selection(&context.saves.profile);
        match item.name() {
            "Level" => {
                let levels = &game.mode(selection).levels;
                selection.level = levels.start + cycled(selection.level - levels.start, levels.len(), gesture)
            }
            "Preset" => {
                if game.mode(selection).levels.len() > 1 {
                    self.picked_level = selection.level;
                }
                selection.level = self.picked_level;
                // The modes that need more players come last.
                let offered = game
                    .modes
                    .iter()
                    .filter(|mode| mode.least_players <= context.friends() as usize + 1)
                    .count();
                selection =
                    game.with_preset(selection, cycled(selection.preset.min(offered - 1), offered, gesture))
            }
            "Difficulty" => {
                selection.difficulty = Difficulty::VARIANTS
                    [cycled(selection.difficulty as usize, Difficulty::VARIANTS.len(), gesture)]
            }
            _ => return None,
        }
        context.saves.profile.change(move |profile| game.select(selection, profile));
        (item.name() != "Difficulty").then_some(Command::Preview)
    }

    fn show(&mut self, view: &View, context: &MenuContext, _: &mut PageEffects) {
        let game = self.game;
        let (root, strings, id) = (view.root, context.strings, game.id);
        let selection = game.selection(&context.saves.profile);
        root.child("Logo").picture(self.logo.as_ref()).scale(1.0 + 0.015 * (view.seconds * 2.0).sin());
        let best_of =
            |key: &str| context.saves.profile.record(&with_friends(key, context.friends())).best_score;
        let best = match best_of(&game.board(selection)) {
            _ if context.situation.has_own_preset => strings.get("menu.own_preset").into(),
            // Rivals play for rounds, and not for a score.
            _ if game.mode(selection).least_players > 1 => String::new(),
            0 if best_of(id) > 0 => strings.fill("menu.best_elsewhere", best_of(id)),
            0 => strings.get("menu.unplayed").into(),
            best => strings.fill("menu.best", best),
        };
        let (has_roster, play) = (
            !self.characters.is_empty(),
            strings.get(if self.has_suspended_run { "menu.new_game" } else { "menu.play" }),
        );
        let has_daily = !context.situation.has_own_preset && context.friends() == 0;
        root.child("Players").child("Label").text(&players::button_text(context));
        let width = WAY_WIDTHS[usize::from(self.has_suspended_run) + usize::from(has_daily)];
        root.child("Continue").show(self.has_suspended_run).width(width);
        root.child("Daily").show(has_daily).width(width);
        // A player who has reached nothing yet has nothing to pick from, and starts at once.
        let mode = game.mode(selection);
        let has_chart =
            mode.has_stages && context.saves.profile.milestone(id) > 0 && !context.situation.has_own_preset;
        for (name, is_shown) in
            [("Start", !has_roster && !has_chart), ("Characters", has_roster), ("Chart", has_chart)]
        {
            root.child(name).show(is_shown).width(width).child("Label").text(play);
        }
        root.child("Extras").show(has_roster);
        root.child("Tutorial").show(game.tutorial != Tutorial::None && context.friends() == 0);
        root.child("Leave").child("Label").text(strings.get(if context.situation.is_visiting {
            "menu.walk_away"
        } else {
            "menu.leave"
        }));
        root.child("Shop").show(self.has_shop && !context.situation.has_own_preset);

        let choice = |choices: &[Shipped], chosen: usize| {
            (choices.len() > 1).then(|| format!("{id}.{}", choices[chosen].name))
        };
        let mut help = None;
        for (name, key) in [
            (
                "Level",
                choice(game.levels, selection.level)
                    .filter(|_| !has_roster && !mode.has_stages && mode.levels.len() > 1),
            ),
            ("Preset", choice(game.presets, selection.preset).filter(|_| !context.situation.has_own_preset)),
            ("Difficulty", Some(format!("difficulty.{}", selection.difficulty.as_ref()))),
        ] {
            let row = root.child(name).show(key.is_some());
            row.child("Choice").text(key.as_deref().map_or("", |key| strings.get(key)));
            help = help.or(key
                .filter(|_| view.focused == Some(row))
                .and_then(|key| strings.find(&format!("{key}.help"))));
        }
        let help = help.or(strings
            .find(&format!("{id}.together"))
            .filter(|_| view.focused == Some(root.child("Players"))));
        let (how, best) = match challenge::focused(view, context) {
            Some(daily) => challenge::describe(
                daily,
                self.characters.get(daily.pick(self.characters.len())).map(String::as_str),
                self.has_shop,
                context,
            ),
            None => {
                let own = strings.find(&format!("{id}.{}.help", mode.name)).filter(|_| mode.has_stages);
                (help.or(own).unwrap_or(strings.get(&format!("{id}.how"))).into(), best)
            }
        };
        root.child("How").text(&how);
        root.child("Best").text(&best);
    }
}

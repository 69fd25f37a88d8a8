//! The two choices before a run: a character for each player, and then a stage.

use super::{
    entries::{show_details, show_portrait, Unlocks},
    STAGES,
};
use crate::{
    game_api::Selection,
    games::survivors::{
        catalog::{Catalog, Entry},
        curses, unlocks, SurvivorsSave, INFO,
    },
    menu::prelude::*,
};
use rules::RunOptions;

pub const WIDGETS: &[&str] =
    &["Heading", "Entries", "Picture", "Padlock", "Pages", "Detail", "Lock", "Figures", "Back"];
const CARDS: usize = 4;
const FIGURES: usize = 12;
/// The width of the row of cards, then the widths of a character's picture and a stage's.
const ROW_WIDTH: f32 = 2560.0;
const PICTURE_WIDTHS: [f32; 2] = [440.0, 748.0];

pub struct Roster {
    page: Page,
    paging: Paging<CARDS>,
    unlocks: Unlocks,
    has_refused: bool,
    /// The player who is choosing a character, from 0.
    player: usize,
}

impl Roster {
    pub fn new(page: Page) -> Self {
        Self { page, paging: Paging::default(), unlocks: Unlocks::default(), has_refused: false, player: 0 }
    }

    /// Gives a player their turn, starting on what they chose last.
    fn turn_to(&mut self, player: usize, context: &MenuContext) {
        (self.player, self.unlocks.is_for_a_friend) = (player, player > 0);
        self.unlocks.read_profile(context);
        let (profile, entries) = (&context.saves.profile, on_page(&self.unlocks.catalog, self.page));
        let last = match self.page {
            STAGES => INFO.levels[INFO.selection(profile).level].name,
            _ => &self.unlocks.save.character,
        };
        let character = entries.iter().position(|entry| entry.name == last).unwrap_or(0) as u32;
        let options = RunOptions {
            character,
            friends_characters: unlocks::friends_characters(profile),
            ..RunOptions::default()
        };
        self.paging.chosen = options.character_of(player, entries.len());
    }
}

fn on_page(catalog: &Catalog, page: Page) -> &[Entry] {
    if page == STAGES {
        &catalog.stages
    } else {
        &catalog.characters
    }
}

impl PageLogic for Roster {
    fn load(&mut self, loader: &mut PageLoader) -> Result<(), BadInput> {
        loader.fill("Entries", CARDS);
        loader.fill("Figures", FIGURES);
        Ok(())
    }

    fn read_content(&mut self, content: &GameContent) -> Result<(), BadInput> {
        self.unlocks.read_content(content)
    }

    fn open(&mut self, context: &mut MenuContext) {
        self.turn_to(0, context);
    }

    fn first_focus<'a>(&self, root: Widget<'a>) -> Option<Widget<'a>> {
        root.child("Entries").children().nth(self.paging.chosen % CARDS)
    }

    fn act(&mut self, item: Widget, gesture: Gesture, context: &mut MenuContext) -> Option<Command> {
        if item.name() == "Pages" {
            self.paging.turn(on_page(&self.unlocks.catalog, self.page).len(), gesture);
            return None;
        }
        let (game, place) = (&INFO, self.paging.place_of(item));
        let entry = on_page(&self.unlocks.catalog, self.page).get(place)?;
        self.has_refused = self.unlocks.lock(entry).is_some();
        let (name, page, player) = (entry.name.clone(), self.page, self.player);
        if self.has_refused {
            return None;
        }
        let level = game.levels.iter().position(|level| level.name == name);
        context.saves.profile.change(move |profile| match page {
            STAGES => {
                game.select(Selection { level: level.unwrap_or(0), ..game.selection(profile) }, profile)
            }
            _ if player > 0 => _ = profile.picks.insert(unlocks::friend_key(player), place as u32),
            _ => profile.change_section(|save: &mut SurvivorsSave| save.character = name.clone()),
        });
        if page != STAGES && context.friends() > 0 {
            self.turn_to((player + 1) % (context.friends() as usize + 1), context);
            if self.player > 0 {
                return Some(Command::Refocus);
            }
        }
        Some(match page {
            STAGES if curses::is_any_open(&context.saves.profile) && !context.situation.has_own_preset => {
                Command::Open(curses::CURSES)
            }
            STAGES => Command::Start,
            _ => Command::Open(STAGES),
        })
    }

    fn show(&mut self, view: &View, context: &MenuContext, asked: &mut PageEffects) {
        let (root, entries, is_stages) =
            (view.root, on_page(&self.unlocks.catalog, self.page), self.page == STAGES);
        asked.cues.extend(std::mem::take(&mut self.has_refused).then_some(Cue::NotReady));
        root.child("Heading").text(&match context.friends() {
            _ if is_stages => context.strings.get("catalog.choose_stage").into(),
            0 => context.strings.get("catalog.choose_character").into(),
            _ => context.strings.fill("catalog.choose_character.player", self.player + 1),
        });
        for (card, entry) in self.paging.show(root, view.focused, entries) {
            let is_lively = view.focused == Some(card) && !is_stages;
            let bob = f32::from(is_lively) * (view.seconds * 4.0).sin();
            show_portrait(
                card.width((ROW_WIDTH / entries.len().clamp(3, CARDS) as f32).floor()),
                entry,
                &self.unlocks,
            );
            card.child("Picture").width(PICTURE_WIDTHS[usize::from(is_stages)]).pose(
                Vector2::y() * 8.0 * bob,
                if is_lively { 1.1 } else { 1.0 },
                0.03 * bob,
            );
            card.child("Label").text(&entry.card.title);
        }
        entries
            .get(self.paging.chosen)
            .into_iter()
            .for_each(|entry| show_details(root, entry, &self.unlocks, context.strings));
    }
}

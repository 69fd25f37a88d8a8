//! A choice before a run, among things that earlier runs unlock: a dive to start at, a mage, a curse.

use crate::{
    game_api::{ChosenBy, OptionsRequest},
    menu::prelude::*,
    profile::Profile,
    storage::Stored,
};

const WIDGETS: &[&str] =
    &["Heading", "Entries", "Picture", "Padlock", "Stars", "Pages", "Detail", "Lock", "Back"];
const ROOM: usize = 15;
const ACROSS: usize = 5;
/// The width of an entry and the height of a row of them, and the sheet's height with no row.
const ENTRY: [f32; 2] = [510.0, 400.0];
const BARE_HEIGHT: f32 = 780.0;
const SHADOW: Color = Color::opaque(0x30, 0x28, 0x34);

pub struct Entry {
    pub card: Card,
    /// The milestone that holds its stars.
    pub stars: Option<String>,
    pub lock: Option<Lock>,
}

pub struct Lock {
    pub milestone: String,
    pub least: u32,
    /// What the player must do.
    pub words: String,
}

impl Lock {
    pub fn is_shut(&self, profile: &Profile) -> bool {
        profile.milestone(&self.milestone) < self.least
    }
}

#[derive(Clone)]
pub struct Chart {
    pub page: Page,
    pub list: fn(&GameContent) -> Result<Vec<Entry>, BadInput>,
    /// A line under the entries that says how far the player has come.
    pub progress: fn(&Profile, &Strings) -> String,
    /// Acts on the chosen entry, beyond remembering it.
    pub choose: fn(usize, &mut Profile),
    pub next: Command,
}

/// The entry that was picked on a page, for a run that starts from the game's menu. Otherwise the first.
pub fn picked(game: &str, page: Page, request: &OptionsRequest) -> u32 {
    let is_ours = matches!(request.chosen_by, ChosenBy::Menu) && request.ranked_level.is_some();
    request.profile.picks.get(&key_of(game, page)).filter(|_| is_ours).copied().unwrap_or(0)
}

/// The stage that a run starts at, from 1. `stars` holds each stage's milestone, which opens the next.
pub fn first_stage(game: &str, stars: &[String], request: &OptionsRequest) -> Result<u32, BadInput> {
    let asked = request.options.chapter;
    let before = stars.get((asked as usize).wrapping_sub(2)).filter(|_| request.ranked_level.is_some());
    if asked as usize > stars.len() {
        let remedy = format!("Use a number from 1 to {}.", stars.len());
        return Err(BadInput::new("--chapter".as_ref(), format!("this mode has no stage {asked}"), &remedy));
    }
    if before.is_some_and(|before| request.profile.milestone(before) == 0) {
        let cause = format!("stage {asked} is locked until the one before it is finished");
        let file = request.profile.folder().join(Profile::FILE);
        return Err(BadInput::new(&file, cause, "Earn it first, or watch a bot play it with --autoplay."));
    }
    Ok(asked.max(picked(game, Page::CHART, request) + 1))
}

fn key_of(game: &str, page: Page) -> String {
    format!("{game}/{}", page.0)
}

pub fn page(chart: Chart) -> PageSpec {
    PageSpec::new(
        chart.page,
        "chart",
        WIDGETS,
        ChartPage { chart, entries: Vec::new(), paging: Paging::default(), has_refused: false },
    )
}

struct ChartPage {
    chart: Chart,
    entries: Vec<Entry>,
    paging: Paging<ROOM>,
    has_refused: bool,
}

impl Entry {
    fn shut_lock(&self, profile: &Profile) -> Option<&Lock> {
        self.lock.as_ref().filter(|lock| lock.is_shut(profile))
    }
}

impl PageLogic for ChartPage {
    fn load(&mut self, loader: &mut PageLoader) -> Result<(), BadInput> {
        loader.fill("Entries", ROOM);
        Ok(())
    }

    fn read_content(&mut self, content: &GameContent) -> Result<(), BadInput> {
        self.entries = (self.chart.list)(content)?;
        Ok(())
    }

    fn open(&mut self, context: &mut MenuContext) {
        let last = context.saves.profile.picks.get(&key_of(context.game_id(), self.chart.page));
        self.paging.chosen =
            last.map(|&last| last as usize).filter(|&last| last < self.entries.len()).unwrap_or(0);
    }

    fn first_focus<'a>(&self, root: Widget<'a>) -> Option<Widget<'a>> {
        root.child("Entries").children().nth(self.paging.chosen % ROOM)
    }

    fn act(&mut self, item: Widget, gesture: Gesture, context: &mut MenuContext) -> Option<Command> {
        if item.name() == "Pages" {
            self.paging.turn(self.entries.len(), gesture);
            return None;
        }
        let (place, key, choose) =
            (self.paging.place_of(item), key_of(context.game_id(), self.chart.page), self.chart.choose);
        self.has_refused = self.entries.get(place)?.shut_lock(&context.saves.profile).is_some();
        (!self.has_refused).then(|| {
            context.saves.profile.change(move |profile| {
                profile.picks.insert(key.clone(), place as u32);
                choose(place, profile);
            });
            self.chart.next.clone()
        })
    }

    fn show(&mut self, view: &View, context: &MenuContext, asked: &mut PageEffects) {
        let (root, strings, profile) = (view.root, context.strings, &context.saves.profile);
        asked.cues.extend(std::mem::take(&mut self.has_refused).then_some(Cue::NotReady));
        root.child("Heading").text(strings.get(&format!("{}.pick.{}", context.game_id(), self.chart.page.0)));
        let count = self.entries.len().min(ROOM);
        let rows = count.div_ceil(ACROSS).max(1);
        root.child("Entries")
            .width(ENTRY[0] * count.div_ceil(rows) as f32 + 4.0)
            .height(ENTRY[1] * rows as f32);
        root.child("Sheet").height(BARE_HEIGHT + ENTRY[1] * rows as f32);
        for (widget, entry) in self.paging.show(root, view.focused, &self.entries) {
            let is_locked = entry.shut_lock(profile).is_some();
            let size =
                if view.focused == Some(widget) { 1.1 + 0.03 * (view.seconds * 4.0).sin() } else { 1.0 };
            widget
                .child("Picture")
                .picture(entry.card.picture.as_ref())
                .tint(if is_locked { SHADOW } else { Color::WHITE })
                .scale(size);
            widget.child("Padlock").show(is_locked);
            widget.child("Label").text(&entry.card.title);
            let stars = entry.stars.as_ref().map(|milestone| profile.milestone(milestone));
            for (place, star) in (0..).zip(widget.child("Stars").show(stars.is_some()).children()) {
                star.child("Lit").show(stars > Some(place));
            }
        }
        let Some(entry) = self.entries.get(self.paging.chosen) else { return };
        root.child("Detail").text(&entry.card.detail);
        root.child("Lock").text(
            &entry
                .shut_lock(profile)
                .map_or_else(|| (self.chart.progress)(profile, strings), |lock| lock.words.clone()),
        );
    }
}

//! The screens around a run. Each is a `.ui` file and a [`pages::PageLogic`]; this module keeps
//! the stack of open ones and hands them what the player does.

mod captions;
mod context;
mod focus;
mod large_print;
mod mat_check;
mod notices;
mod page;
pub mod pages;
mod paging;
pub mod prelude;
mod touch;

pub use captions::Captions;
pub use context::{Command, MenuContext, RunInfo, Situation, WayOut};
pub use focus::Gesture;
pub use page::{
    Card, GameContent, GameMenus, GameWithMenus, Interception, Page, PageEffects, PageLoader, PageLogic,
    PageSpec, Title, View,
};
pub use touch::TouchPad;

use crate::{
    audio::{Mixer, MusicLoop, SoundBank, MUSIC_BUS},
    fx::easing::ease_out,
    game_api::GameList,
    input::Control,
    storage::assets::Assets,
    ui::{style, Screen, Strings, Widget},
    BadInput,
};
use focus::Focus;
use fyrox::{core::algebra::Vector2, gui::UiContainer};
use mat_check::MatCheck;
use notices::{Footer, Notices};
use rules::Outcome;
use std::collections::HashMap;
use strum_macros::{AsRefStr, VariantArray};

const SLIDE_SECONDS: f32 = 0.25;
const FADE_OUT_SECONDS: f32 = 0.09;
/// How many tick sounds a slider makes as it is dragged from end to end.
const SLIDER_NOTCHES: f32 = 20.0;

#[derive(Clone, Copy, PartialEq, AsRefStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Cue {
    Achievement,
    BloodSpent,
    CabinetStart,
    FindCoin,
    Keepsake,
    PageTurn,
    UiMove,
    UiConfirm,
    CountTick,
    NotReady,
    TallyLine,
    TallyTotal,
}

#[derive(Clone, Copy, PartialEq, AsRefStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
enum Tune {
    Victory,
    Defeat,
    HighScore,
}

/// A page, ready to be opened.
struct Loaded {
    /// The id of the game that it belongs to, if any.
    owner: Option<&'static str>,
    spec: PageSpec,
    /// The page's index in `Menus::screens`.
    screen: usize,
}

struct Opened {
    /// The page's index in `Menus::pages`.
    index: usize,
    focus: Focus,
}

pub struct Menus {
    pages: Vec<Loaded>,
    /// The loaded screens, each with the name of its file.
    screens: Vec<(&'static str, Screen)>,
    /// Each game's main page and the page that ends its runs, by game id.
    roles: HashMap<&'static str, (Page, Page)>,
    notices: Notices,
    large_print: large_print::LargePrint,
    mat_check: MatCheck,
    stack: Vec<Opened>,
    /// The index of the top page in the last frame. The outer `None` means that no frame has been drawn yet.
    shown: Option<Option<usize>>,
    /// The screen of the page before, while it fades out.
    leaving: Option<usize>,
    cues: SoundBank<Cue>,
    tunes: SoundBank<Tune>,
    theme: MusicLoop,
    asked: PageEffects,
    seconds_open: f32,
    /// The notch at which a slider last made its tick sound.
    notch: u32,
}

impl Menus {
    pub fn load(
        with_menus: &[&dyn GameWithMenus],
        games: GameList,
        interfaces: &mut UiContainer,
        strings: &Strings,
        assets: &Assets,
    ) -> Result<Self, BadInput> {
        let mut specs = Vec::from_iter(pages::common().into_iter().map(|spec| (None, spec)));
        let (mut pages, mut screens, mut roles) = (Vec::new(), Vec::new(), HashMap::new());
        for game in with_menus {
            let (id, menus) = (game.info().id, game.menus());
            roles.insert(id, (menus.main, menus.ending));
            specs.extend(menus.pages.into_iter().map(|spec| (Some(id), spec)));
        }
        for (owner, mut spec) in specs {
            let index = screens.iter().position(|(file, _)| *file == spec.file).unwrap_or(screens.len());
            if index == screens.len() {
                screens.push((
                    spec.file,
                    Screen::open(&format!("data/ui/{}.ui", spec.file), interfaces, strings, assets)?,
                ));
            }
            let screen = &screens[index].1;
            screen.require(interfaces, &[&["Page", "Sheet"], spec.widgets].concat())?;
            spec.logic.load(&mut PageLoader { screen, interfaces, assets, games })?;
            pages.push(Loaded { owner, spec, screen: index });
        }
        Ok(Self {
            pages,
            screens,
            roles,
            large_print: Default::default(),
            notices: Notices::load(interfaces, strings, assets)?,
            mat_check: MatCheck::default(),
            stack: Vec::new(),
            shown: None,
            leaving: None,
            cues: SoundBank::load("effects", assets)?,
            tunes: SoundBank::load("music", assets)?,
            theme: MusicLoop::named("menu", assets)?,
            asked: PageEffects::default(),
            seconds_open: 0.0,
            notch: 0,
        })
    }

    /// Lets a game's own pages read the level and the preset that they describe.
    pub fn read_content(&mut self, game: &str, content: &GameContent) -> Result<(), BadInput> {
        let mut own = self.pages.iter_mut().filter(|page| page.owner == Some(game));
        own.try_for_each(|page| page.spec.logic.read_content(content))
    }

    pub fn main_page(&self, game: &str) -> Page {
        self.roles[game].0
    }

    pub fn ending_page(&self, game: &str) -> Page {
        self.roles[game].1
    }

    /// Returns the pages of all games. A name can appear more than once.
    pub fn all_pages(&self) -> impl Iterator<Item = Page> + '_ {
        self.pages.iter().map(|page| page.spec.page)
    }

    fn top(&self) -> Option<&Loaded> {
        self.stack.last().map(|opened| &self.pages[opened.index])
    }

    pub fn page(&self) -> Option<Page> {
        self.top().map(|top| top.spec.page)
    }

    pub fn freezes_view(&self) -> bool {
        self.top().is_some_and(|top| !top.spec.keeps_view_moving)
    }

    /// Returns whether the top page has changed since the last frame.
    pub fn has_turned_page(&self) -> bool {
        self.shown != Some(self.stack.last().map(|opened| opened.index))
    }

    /// The open page's widgets, and the one that has the focus.
    pub fn widgets<'a>(&self, interfaces: &'a UiContainer) -> Option<(Widget<'a>, Option<Widget<'a>>)> {
        let root = self.screens[self.top()?.screen].1.root(interfaces);
        Some((root, self.stack.last()?.focus.item(root)))
    }

    /// Returns the index of the game's own page of that name, or else of the common one.
    fn find(&self, name: &str, game: &str) -> Option<usize> {
        self.pages
            .iter()
            .rposition(|page| page.spec.page.0 == name && page.owner.is_none_or(|owner| owner == game))
    }

    /// The screen that lies over every page.
    pub fn overlay<'a>(&self, interfaces: &'a UiContainer) -> Widget<'a> {
        self.notices.root(interfaces)
    }

    pub fn note_press(&mut self) {
        self.notices.note_press();
    }

    pub fn notify(&mut self, message: String) {
        self.notices.add(message);
    }

    pub fn open(&mut self, page: Page, context: &mut MenuContext) {
        let Some(index) = self.find(page.0, context.game_id()) else { return };
        self.asked.cues.extend((page == Page::PAUSE).then_some(Cue::UiConfirm));
        self.stack.push(Opened { index, focus: Focus::default() });
        self.pages[index].spec.logic.open(context);
        self.turn_page(context);
    }

    pub fn close_all(&mut self, context: &mut MenuContext) {
        while !self.stack.is_empty() {
            self.close(context);
        }
    }

    fn close(&mut self, context: &mut MenuContext) {
        if let Some(opened) = self.stack.pop() {
            self.pages[opened.index].spec.logic.close(context);
        }
        self.turn_page(context);
    }

    fn turn_page(&mut self, context: &mut MenuContext) {
        self.seconds_open = 0.0;
        // The check is over once the player has found the way to another page.
        self.mat_check = if std::mem::take(&mut self.asked.has_learned_a_mat) {
            MatCheck::begin()
        } else {
            MatCheck::default()
        };
        context.input.controls.open_page();
    }

    pub fn announce_ending(&self, outcome: Outcome, mixer: &mut Mixer) {
        let tune = if outcome == Outcome::Won { Tune::Victory } else { Tune::Defeat };
        mixer.play_jingle(self.tunes.get(tune), MUSIC_BUS);
    }

    pub fn announce_record(&self, mixer: &mut Mixer) {
        mixer.play_jingle(self.tunes.get(Tune::HighScore), MUSIC_BUS);
    }

    pub fn announce_visit(&self, mixer: &mut Mixer) {
        mixer.play(self.cues.get(Cue::CabinetStart), None);
    }

    pub fn announce_keepsake(&mut self, strings: &Strings, mixer: &mut Mixer) {
        mixer.play(self.cues.get(Cue::Keepsake), None);
        self.notify(strings.get("goal.met").into());
    }

    pub fn announce_achievement(&mut self, words: String, mixer: &mut Mixer) {
        mixer.play(self.cues.get(Cue::Achievement), None);
        self.notify(words);
    }

    /// Handles one step of input. Returns the chosen command, unless it only opened or closed a page.
    pub fn step(&mut self, interfaces: &UiContainer, context: &mut MenuContext) -> Option<Command> {
        if context.input.controls.pressed(Control::ReadOn) {
            self.large_print.read_on();
        }
        if self.mat_check.step(&context.input.controls) {
            self.open(Page::MAT_SETUP, context);
            return None;
        }
        match self.read_command(interfaces, context)? {
            Command::Open(page) => self.open(page, context),
            Command::Back => self.close(context),
            Command::Refocus => {
                self.stack.last_mut()?.focus = Focus::default();
                self.turn_page(context);
            }
            command => return Some(command),
        }
        None
    }

    fn read_command(&mut self, interfaces: &UiContainer, context: &mut MenuContext) -> Option<Command> {
        let Opened { index, focus } = self.stack.last_mut()?;
        let Loaded { spec: PageSpec { page, way_back, logic, .. }, screen, .. } = &mut self.pages[*index];
        let root = self.screens[*screen].1.root(interfaces);
        let focused = focus.item(root);
        let gesture = match logic.intercept(context, &mut self.asked) {
            Interception::Command(command) => return Some(command),
            Interception::Everything => return None,
            Interception::Keys => focus.follow_pointer(root, context.input.pointer),
            Interception::Nothing => {
                let controls = &context.input.controls;
                // A mat's Start both pauses and confirms.
                let unpauses = *page == Page::PAUSE
                    && controls.pressed(Control::Pause)
                    && !controls.pressed(Control::Confirm);
                if let Some(command) =
                    way_back.clone().filter(|_| controls.pressed(Control::Back) || unpauses)
                {
                    self.asked.cues.push(Cue::UiMove);
                    return Some(command);
                }
                focus
                    .follow_pointer(root, context.input.pointer)
                    .or_else(|| focus.follow_keys(root, controls))
            }
        };
        let item = focus.item(root)?;
        if focused != Some(item) || matches!(gesture, Some(Gesture::Turn(_) | Gesture::Pick(_))) {
            self.asked.cues.push(Cue::UiMove);
        }
        if let Some(Gesture::Slide(share)) = gesture {
            let notch = (share.clamp(0.0, 1.0) * SLIDER_NOTCHES) as u32;
            self.asked
                .cues
                .extend((std::mem::replace(&mut self.notch, notch) != notch).then_some(Cue::CountTick));
        }
        let (gesture, top) = (gesture?, *index);
        if gesture == Gesture::Confirm {
            self.asked.cues.push(Cue::UiConfirm);
            let named_page =
                self.find(item.name(), context.game_id()).map(|index| self.pages[index].spec.page);
            if let Some(command) = item.name().parse().ok().or(named_page.map(Command::Open)) {
                return self.pages[top].spec.logic.allows(&command).then_some(command);
            }
        }
        self.pages[top].spec.logic.act(item, gesture, context)
    }

    pub fn show(&mut self, interfaces: &UiContainer, context: &mut MenuContext, dt: f32) {
        self.seconds_open += dt;
        let (arrival, top) = (ease_out(self.seconds_open / SLIDE_SECONDS), self.page());
        if self.has_turned_page() {
            let visible = self.top().map(|top| top.screen);
            self.leaving = self
                .shown
                .flatten()
                .map(|page| self.pages[page].screen)
                .filter(|&screen| Some(screen) != visible);
            for (index, (_, screen)) in
                self.screens.iter().enumerate().filter(|(index, _)| self.leaving != Some(*index))
            {
                screen.root(interfaces).child("Page").fade(f32::from(visible == Some(index)));
            }
            self.shown = Some(self.stack.last().map(|opened| opened.index));
        }
        if let Some(screen) = self.leaving {
            let left = 1.0 - self.seconds_open / FADE_OUT_SECONDS;
            self.screens[screen].1.root(interfaces).child("Page").fade(left);
            self.leaving.take_if(|_| left <= 0.0);
        }
        if let Some(Opened { index, focus }) = self.stack.last_mut() {
            let Loaded { spec: PageSpec { logic, .. }, screen, .. } = &mut self.pages[*index];
            let root = self.screens[*screen].1.root(interfaces);
            focus.start_on(logic.first_focus(root));
            // Never fade it out fully, since a hidden widget has no position to move the focus by.
            root.child("Sheet").fade(arrival.max(0.01)).shift(Vector2::new(0.0, 90.0 * (1.0 - arrival)));
            let view = View { root, focused: focus.item(root), seconds: self.seconds_open };
            logic.show(&view, context, &mut self.asked);
            focus.show(root);
            let tint = context.game.and_then(|game| game.tint);
            for veil in ["Dimmer", "Vignette"] {
                root.child(veil).recolour(tint.unwrap_or(style::INK));
            }
            for wash in root.descendants_named("Wash") {
                wash.show(tint.is_some()).tint(tint.unwrap_or_default());
            }

            // A game with a tint keeps its own music going.
            if context.summary().is_none() && tint.is_none() {
                context.mixer.sustain_music(&self.theme);
            }
        }
        self.asked.cues.drain(..).for_each(|cue| context.mixer.play(self.cues.get(cue), None));
        self.asked.notices.drain(..).for_each(|message| self.notices.add(message));
        // A notice waits for loading to end, so that it is seen.
        let dt = if top == Some(Page::LOADING) { 0.0 } else { dt };
        self.show_large_print(interfaces, context, dt);
        self.mat_check.show(self.notices.root(interfaces), &context.input.controls);
        let footer = match top {
            None if context.run.is_some_and(|run| run.is_replay) => Footer::Replay,
            None if let Some(ticks) = context.run.and_then(|run| run.ticks_left) => Footer::Party {
                ticks: Some(ticks).filter(|_| !context.game.is_some_and(|game| game.party_round.has_clock)),
                is_diorama: context.game.is_some_and(|game| game.is_diorama),
            },
            None if context.game.is_some_and(|game| !game.is_diorama) => Footer::UnderGoal,
            None | Some(Page::LOADING | Page::MAT_SETUP | Page::TESTER) => Footer::None,
            Some(_) => Footer::Menu {
                has_way_back: self.top().is_some_and(|top| top.spec.way_back.is_some()),
                has_tabs: self.widgets(interfaces).and_then(|(root, _)| focus::tabs_of(root)).is_some(),
                has_more_to_read: self.large_print.has_more(),
            },
        };
        if self.notices.show(interfaces, context.prompts(), footer, context.saves.settings.patient_text, dt) {
            context.mixer.play(self.cues.get(Cue::PageTurn), None);
        }
    }
}

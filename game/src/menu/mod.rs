//! The screens around a run. Each is a `.ui` file and a [`pages::Behaviour`]; this module keeps
//! the stack of open ones and hands them what the player does.

mod desk;
mod focus;
mod notices;
mod pages;
mod touch;

pub use desk::{Command, Desk, RunAtHand};
pub use pages::{Page, Summary};
pub use touch::TouchPad;

use crate::{
    almanac::Feat,
    effects::easing::ease_out,
    files::assets::Assets,
    input::Control,
    sound::{Mixer, SoundBank, Theme, MUSIC_BUS},
    widgets::{theme, Screen, Strings, Widget},
    BadInput,
};
use focus::{Focus, Gesture};
use fyrox::{core::algebra::Vector2, gui::UiContainer};
use notices::{Footer, Notices};
use pages::{Behaviour, Interception};
use rules::Outcome;
use strum::VariantArray;
use strum_macros::{AsRefStr, VariantArray};

const SLIDE_SECONDS: f32 = 0.25;
/// How often a slider ticks as it is dragged from end to end.
const SLIDER_NOTCHES: f32 = 20.0;

#[derive(Clone, Copy, PartialEq, AsRefStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
enum Cue {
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

/// What a page asks for while it acts or shows.
#[derive(Default)]
struct Asked {
    cues: Vec<Cue>,
    notices: Vec<String>,
}

struct Opened {
    page: Page,
    focus: Focus,
}

pub struct Menus {
    /// In the order of [`Page`].
    pages: Vec<(Screen, Box<dyn Behaviour>)>,
    notices: Notices,
    stack: Vec<Opened>,
    /// The top page as of the last frame, if there has been one.
    shown: Option<Option<Page>>,
    cues: SoundBank<Cue>,
    tunes: SoundBank<Tune>,
    theme: Theme,
    asked: Asked,
    seconds_open: f32,
    /// Where a slider last ticked.
    notch: u32,
}

impl Menus {
    pub fn load(interfaces: &mut UiContainer, strings: &Strings, assets: &Assets) -> Result<Self, BadInput> {
        let mut pages = Vec::new();
        for page in Page::VARIANTS {
            let screen = Screen::open(&format!("data/ui/{}.ui", page.file()), interfaces, strings, assets)?;
            screen.require(interfaces, &["Page", "Sheet"])?;
            let behaviour = page.behaviour(&screen, interfaces, assets)?;
            pages.push((screen, behaviour));
        }
        Ok(Self {
            pages,
            notices: Notices::load(interfaces, strings, assets)?,
            stack: Vec::new(),
            shown: None,
            cues: SoundBank::load("effects", assets)?,
            tunes: SoundBank::load("music", assets)?,
            theme: Theme::named("menu", assets)?,
            asked: Asked::default(),
            seconds_open: 0.0,
            notch: 0,
        })
    }

    pub fn page(&self) -> Option<Page> {
        self.stack.last().map(|opened| opened.page)
    }

    /// Whether another page is on top than in the last frame.
    pub fn has_turned_page(&self) -> bool {
        self.shown != Some(self.page())
    }

    /// The open page's widgets, and the one that has the focus.
    pub fn widgets<'a>(&self, interfaces: &'a UiContainer) -> Option<(Widget<'a>, Option<Widget<'a>>)> {
        let opened = self.stack.last()?;
        let root = self.pages[opened.page as usize].0.root(interfaces);
        Some((root, opened.focus.item(root)))
    }

    pub fn notify(&mut self, message: String) {
        self.notices.add(message);
    }

    pub fn open(&mut self, page: Page, desk: &mut Desk) {
        self.asked.cues.extend((page == Page::Pause).then_some(Cue::UiConfirm));
        self.stack.push(Opened { page, focus: Focus::default() });
        self.pages[page as usize].1.open(desk);
        self.turn_page(desk);
    }

    pub fn close_all(&mut self, desk: &mut Desk) {
        while !self.stack.is_empty() {
            self.close(desk);
        }
    }

    fn close(&mut self, desk: &mut Desk) {
        if let Some(opened) = self.stack.pop() {
            self.pages[opened.page as usize].1.close(desk);
        }
        self.turn_page(desk);
    }

    fn turn_page(&mut self, desk: &mut Desk) {
        self.seconds_open = 0.0;
        desk.input.controls.open_page();
    }

    pub fn announce_ending(&self, outcome: Outcome, mixer: &mut Mixer) {
        let tune = if outcome == Outcome::Won { Tune::Victory } else { Tune::Defeat };
        mixer.play_jingle(self.tunes.get(tune), MUSIC_BUS);
    }

    pub fn announce_record(&self, mixer: &mut Mixer) {
        mixer.play_jingle(self.tunes.get(Tune::HighScore), MUSIC_BUS);
    }

    pub fn announce_cabinet(&self, mixer: &mut Mixer) {
        mixer.play(self.cues.get(Cue::CabinetStart), None);
    }

    pub fn announce_keepsake(&mut self, strings: &Strings, mixer: &mut Mixer) {
        mixer.play(self.cues.get(Cue::Keepsake), None);
        self.notify(strings.get("goal.met").into());
    }

    pub fn announce_feat(&mut self, feat: &Feat, strings: &Strings, mixer: &mut Mixer) {
        mixer.play(self.cues.get(Cue::Achievement), None);
        let rewards = if feat.rewards.is_empty() {
            feat.card.detail.clone()
        } else {
            strings.fill("almanac.unlocks", &feat.rewards)
        };
        self.notify(strings.fill_each("almanac.achieved", &[&feat.card.title, &rewards]));
    }

    /// Returns what the player chose, unless it was only another page.
    pub fn step(&mut self, interfaces: &UiContainer, desk: &mut Desk) -> Option<Command> {
        match self.read_command(interfaces, desk)? {
            Command::Open(page) => self.open(page, desk),
            Command::Back => self.close(desk),
            command => return Some(command),
        }
        None
    }

    fn read_command(&mut self, interfaces: &UiContainer, desk: &mut Desk) -> Option<Command> {
        let Opened { page, focus } = self.stack.last_mut()?;
        let (screen, behaviour) = &mut self.pages[*page as usize];
        let root = screen.root(interfaces);
        let focused = focus.item(root);
        let gesture = match behaviour.intercept(desk, &mut self.asked) {
            Interception::Command(command) => return Some(command),
            Interception::Everything => return None,
            Interception::Keys => focus.follow_pointer(root, desk.input.pointer),
            Interception::Nothing => {
                let controls = &desk.input.controls;
                // A mat's Start both pauses and confirms.
                let unpauses = *page == Page::Pause
                    && controls.pressed(Control::Pause)
                    && !controls.pressed(Control::Confirm);
                if let Some(command) = page.way_back().filter(|_| controls.pressed(Control::Back) || unpauses)
                {
                    self.asked.cues.push(Cue::UiMove);
                    return Some(command);
                }
                focus.follow_pointer(root, desk.input.pointer).or_else(|| focus.follow_keys(root, controls))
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
        let gesture = gesture?;
        if gesture == Gesture::Confirm {
            self.asked.cues.push(Cue::UiConfirm);
            if let Some(command) = item.name().parse().ok().or(item.name().parse().ok().map(Command::Open)) {
                return behaviour.allows(command).then_some(command);
            }
        }
        behaviour.act(item, gesture, desk)
    }

    pub fn show(&mut self, interfaces: &UiContainer, desk: &mut Desk, dt: f32) {
        self.seconds_open += dt;
        let (arrival, top) = (ease_out(self.seconds_open / SLIDE_SECONDS), self.page());
        if self.shown.replace(top) != Some(top) {
            for (&page, (screen, _)) in Page::VARIANTS.iter().zip(&self.pages) {
                screen.root(interfaces).child("Page").show(top == Some(page));
            }
        }

        if let Some(Opened { page, focus }) = self.stack.last_mut() {
            let (screen, behaviour) = &mut self.pages[*page as usize];
            let root = screen.root(interfaces);
            focus.start_on(behaviour.first_focus(root));
            // Never quite hidden, since a hidden widget has no place to steer the focus by.
            root.child("Sheet").fade(arrival.max(0.01)).shift(Vector2::new(0.0, 90.0 * (1.0 - arrival)));
            let view = pages::View { root, focused: focus.item(root), seconds: self.seconds_open };
            behaviour.show(&view, desk, &mut self.asked);
            focus.show(root);
            let tint = desk.cabinet().map(|cabinet| cabinet.tint);
            for veil in ["Dimmer", "Vignette"] {
                root.child(veil).recolour(tint.unwrap_or(theme::INK));
            }
            for wash in root.descendants_named("Wash") {
                wash.show(tint.is_some()).tint(tint.unwrap_or_default());
            }

            // An arcade game keeps its own theme going.
            if desk.summary.is_none() && tint.is_none() {
                desk.mixer.sustain_theme(&self.theme);
            }
        }
        self.asked.cues.drain(..).for_each(|cue| desk.mixer.play(self.cues.get(cue), None));
        self.asked.notices.drain(..).for_each(|message| self.notices.add(message));
        // A notice waits for loading to end, so that it is seen.
        let dt = if top == Some(Page::Loading) { 0.0 } else { dt };
        let footer = match top {
            None if desk.is_replaying => Footer::Replay,
            None | Some(Page::Loading | Page::MatSetup | Page::Tester) => Footer::None,
            Some(page) => Footer::Menu { has_way_back: page.way_back().is_some() },
        };
        if self.notices.show(interfaces, desk.prompts(), footer, dt) {
            desk.mixer.play(self.cues.get(Cue::PageTurn), None);
        }
    }
}

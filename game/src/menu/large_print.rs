//! Repeats what the player is reading in a panel of its own, when the text size is more than its usual place has room for.

use super::{focus, MenuContext, Menus, Page};
use crate::{
    input::Device,
    ui::{Screen, Widget, MOST_GROWTH},
};
use fyrox::{core::algebra::Vector2, gui::UiContainer};

/// The widgets of a page that explain the item with the focus, or the page itself.
const EXPLANATIONS: [&str; 5] = ["Help", "How", "Description", "Epilogue", "GoalText"];
/// Canvas units from the panel's foot to the highest that its top goes.
const TRAVEL: f32 = 2020.0;
const PADDING: f32 = 100.0;
const WIDTH: f32 = 2800.0;
const LEAST_WIDTH: f32 = 1300.0;
/// At its full width.
const MOST_HEIGHT: f32 = 800.0;
/// A panel this high hides the whole of the tip that it repeats.
const TIP_HEIGHT: f32 = 450.0;
/// The letters that a line holds, and its height, at 100%.
const LINE_LETTERS: f32 = 88.0;
const LINE_HEIGHT: f32 = 70.0;
const GLANCE_SECONDS: f32 = 4.0;
const SECONDS_PER_LETTER: f32 = 0.08;
/// Short texts share a passage up to this many bytes.
const PASSAGE_LENGTH: usize = 130;
const BETWEEN: &str = "  \u{b7}  ";

/// The words of the item with the focus and those that explain it, and then the rest of the page that is on no item.
fn passages_of(page: Widget, focused: Option<Widget>) -> Vec<String> {
    let texts = |widgets: Vec<Widget>| {
        let words =
            widgets.into_iter().filter_map(|widget| Some(widget.as_text()?.text().replace('\n', ", ")));
        Vec::from_iter(words.filter(|words| !words.is_empty()))
    };
    let on_items = Vec::from_iter(focus::items(page).into_iter().flat_map(Widget::shown_descendants));
    let others = page
        .shown_descendants()
        .into_iter()
        .filter(|widget| widget.as_text().is_some() && !on_items.contains(widget));
    let (help, rest) = others.partition(|widget| EXPLANATIONS.contains(&widget.name()));
    let first =
        [focused.map_or(Vec::new(), Widget::shown_descendants), help].map(|own| texts(own).join(BETWEEN));
    let mut passages: Vec<String> = Vec::new();
    for words in texts(rest) {
        match passages.last_mut().filter(|last| last.len() + words.len() < PASSAGE_LENGTH) {
            Some(last) => *last += &format!("{BETWEEN}{words}"),
            None => passages.push(words),
        }
    }
    passages.insert(0, first.join("\n").trim().into());
    passages
}

#[derive(Default)]
pub(super) struct LargePrint {
    passages: Vec<String>,
    /// The passage that is shown, and for how long it has been.
    place: usize,
    seconds: f32,
}

/// What the panel has to keep clear of.
#[derive(Clone, Copy)]
enum Beneath<'a> {
    /// A page's sheet, and the item on it that has the focus.
    Page(Widget<'a>, Option<Widget<'a>>),
    /// The panel takes the place of the HUD's line, at the top of the screen or at the bottom.
    Run { is_on_top: bool },
}

impl LargePrint {
    pub fn has_more(&self) -> bool {
        self.passages.len() > 1
    }

    pub fn read_on(&mut self) {
        (self.place, self.seconds) = ((self.place + 1) % self.passages.len().max(1), 0.0);
    }

    /// Whether there has been time to read the passage.
    fn is_read(&self) -> bool {
        self.seconds > GLANCE_SECONDS + SECONDS_PER_LETTER * self.words().len() as f32
    }

    fn words(&self) -> &str {
        self.passages.get(self.place).map_or("", String::as_str)
    }

    /// It starts again from the first passage whenever that changes.
    fn follow(&mut self, passages: Vec<String>, dt: f32) {
        let is_same = passages.first() == self.passages.first() && self.place < passages.len();
        (self.place, self.seconds) = if is_same { (self.place, self.seconds + dt) } else { (0, 0.0) };
        self.passages = passages;
    }

    /// On a page, the panel goes beside the sheet if there is room, or else in the other half of the screen from the focus.
    /// In play it goes once there has been time to read it.
    fn show(&self, overlay: Widget, beneath: Beneath, factor: f32) {
        let (words, screen) = (self.words(), overlay.bounds());
        let units = Screen::units_per_pixel(screen.size);
        let (mut width, mut least_height, mut aside, mut is_read) = (WIDTH, 0.0, 0.0, false);
        let is_on_top = match beneath {
            Beneath::Page(sheet, focused) => {
                let room = (screen.right_top_corner().x - sheet.bounds().right_top_corner().x) * units;
                if room >= LEAST_WIDTH + PADDING {
                    (width, aside) =
                        ((room - PADDING).min(WIDTH).round(), ((screen.w() * units - room) / 2.0).round());
                }
                aside == 0.0 && focused.is_some_and(|item| item.bounds().center().y > screen.center().y)
            }
            Beneath::Run { is_on_top } => {
                (is_read, least_height) = (self.is_read(), if is_on_top { 0.0 } else { TIP_HEIGHT });
                is_on_top
            }
        };
        let letters = LINE_LETTERS * width / WIDTH / factor;
        let lines: f32 = words.lines().map(|line| (line.chars().count() as f32 / letters).ceil()).sum();
        let height =
            (PADDING + LINE_HEIGHT * factor * lines).clamp(least_height, MOST_HEIGHT * WIDTH / width).round();
        let panel = overlay.child("LargePrint").show(!words.is_empty() && !is_read);
        panel
            .width(width)
            .height(height)
            .shift(Vector2::new(aside, (height - TRAVEL) * f32::from(is_on_top)));
        panel.child("LargeText").text(words);
    }
}

impl Menus {
    pub(super) fn show_large_print(&mut self, interfaces: &UiContainer, context: &MenuContext, dt: f32) {
        let (factor, page) = (context.saves.settings.text_size.factor(), self.widgets(interfaces));
        let passages = match page {
            _ if factor <= MOST_GROWTH || self.page() == Some(Page::MESSAGES) => Vec::new(),
            Some((root, focused)) => passages_of(root, focused),
            None => vec![context.transcript.current.clone()],
        };
        self.large_print.follow(passages, dt);
        // A mat and a touch screen have no button to spare.
        let turns_itself = matches!(context.input.controls.device, Device::Mat | Device::Touch);
        if turns_itself && self.large_print.has_more() && self.large_print.is_read() {
            self.large_print.read_on();
        }
        let is_on_top = context.transcript.is_advice && context.game.is_some_and(|game| !game.is_diorama);
        let beneath = page.map_or(Beneath::Run { is_on_top }, |(root, focused)| {
            Beneath::Page(root.child("Sheet"), focused)
        });
        self.large_print.show(self.notices.root(interfaces), beneath, factor);
    }
}

//! The cards of a level-up or a shop. The run waits until one is chosen, or the offer is left.

use crate::{fx::easing::spring, game_api::Run, input::Control, menu::prelude::*};

const WIDGETS: &[&str] = &["Heading", "Cards", "Picture", "Detail", "Tag", "Asides", "Answers", "Holdings"];
/// The page ignores input for this many steps, since the fire button may also be the confirm button.
const DEAF_STEPS: u32 = 27;
const MOST_CARDS: usize = 4;
const MOST_ANSWERS: usize = 5;
const MOST_HOLDINGS: usize = 6;
/// The width of a card in a row of up to three, and in a row of four.
const CARD_WIDTHS: [f32; 2] = [860.0, 700.0];

#[derive(Default)]
pub struct Offer {
    pub heading: String,
    pub cards: Vec<OfferCard>,
    /// The buttons under the cards.
    pub answers: Vec<Choice>,
    /// What the player has already, each as a picture and a short caption.
    pub holdings: Vec<(TextureResource, String)>,
}

pub struct OfferCard {
    pub card: Card,
    /// Taking the card. Its label, such as a rarity or a price, is shown on the card in `colour`.
    pub take: Choice,
    pub colour: Color,
    /// A button of its own, under it.
    pub aside: Option<Choice>,
}

#[derive(Clone)]
pub struct Choice {
    pub label: String,
    pub command: Command,
    pub is_allowed: bool,
}

impl Offer {
    /// An offer of which any one card is taken.
    pub fn of(heading: String, cards: impl IntoIterator<Item = Card>) -> Self {
        let cards = cards.into_iter().enumerate().map(|(index, card)| OfferCard {
            card,
            take: Choice { label: String::new(), command: Command::Choose(index), is_allowed: true },
            colour: style::CREAM,
            aside: None,
        });
        Self { heading, cards: cards.collect(), ..Self::default() }
    }
}

/// The page opens by itself whenever the run's status says that it is waiting for a choice.
pub fn page<R: Run>(describe: fn(&R, &Strings) -> Option<Offer>) -> PageSpec {
    PageSpec::new(
        Page::LEVEL_UP,
        "level_up",
        WIDGETS,
        LevelUp { describe, offer: None, steps: 0, has_refused: false },
    )
    .interrupting()
}

struct LevelUp<R> {
    describe: fn(&R, &Strings) -> Option<Offer>,
    offer: Option<Offer>,
    steps: u32,
    has_refused: bool,
}

impl<R: Run> LevelUp<R> {
    fn read_offer(&mut self, context: &MenuContext) {
        self.offer = context.run_of().and_then(|run| (self.describe)(run, context.strings));
    }
}

fn show_button(button: Widget, choice: &Choice) {
    button.child("Label").text(&choice.label).fade(if choice.is_allowed { 1.0 } else { 0.4 });
}

impl<R: Run> PageLogic for LevelUp<R> {
    fn load(&mut self, loader: &mut PageLoader) -> Result<(), BadInput> {
        for (panel, count) in [
            ("Cards", MOST_CARDS),
            ("Asides", MOST_CARDS),
            ("Answers", MOST_ANSWERS),
            ("Holdings", MOST_HOLDINGS),
        ] {
            loader.fill(panel, count);
        }
        Ok(())
    }

    fn open(&mut self, context: &mut MenuContext) {
        self.steps = 0;
        self.read_offer(context);
    }

    fn intercept(&mut self, context: &mut MenuContext, _: &mut PageEffects) -> Interception {
        self.steps += 1;
        self.read_offer(context);
        let controls = &mut context.input.controls;
        if self.offer.is_none() {
            // The last card has been banished.
            Interception::Command(Command::Back)
        } else if self.steps <= DEAF_STEPS {
            // Also keep a direction that is pressed now from auto-repeating across the cards.
            controls.open_page();
            Interception::Everything
        } else if controls.pressed(Control::Pause) && !controls.pressed(Control::Confirm) {
            Interception::Command(Command::Open(Page::PAUSE))
        } else {
            Interception::Nothing
        }
    }

    fn act(&mut self, item: Widget, gesture: Gesture, _: &mut MenuContext) -> Option<Command> {
        let offer = self.offer.as_ref().filter(|_| gesture == Gesture::Confirm)?;
        let choice = match item.name() {
            "Aside" => offer.cards.get(item.parent().index())?.aside.as_ref()?,
            "Answer" => offer.answers.get(item.index())?,
            _ => &offer.cards.get(item.index())?.take,
        };
        self.has_refused = !choice.is_allowed;
        choice.is_allowed.then(|| choice.command.clone())
    }

    fn show(&mut self, view: &View, context: &MenuContext, asked: &mut PageEffects) {
        let (Some(offer), root) = (&self.offer, view.root) else { return };
        asked.cues.extend(std::mem::take(&mut self.has_refused).then_some(Cue::NotReady));
        let status = context.run_of().map(R::status).filter(|status| status.friends > 0);
        let seat = status.map(|status| context.input.seats.lineup[status.chooser]);
        let heading = seat.map(|seat| {
            context.strings.fill_each("players.chooses", &[&offer.heading, &(seat + 1).to_string()])
        });
        root.child("Heading")
            .text(heading.as_ref().unwrap_or(&offer.heading))
            .tint(seat.map_or(style::GOLD, |seat| style::PLAYERS[seat]));
        let width = CARD_WIDTHS[usize::from(offer.cards.len() > 3)];
        for (index, (widget, OfferCard { card, take, colour, .. })) in
            root.child("Cards").filled_with(&offer.cards).enumerate()
        {
            let (seconds, is_focused) =
                ((view.seconds - 0.07 * index as f32).max(0.0), view.focused == Some(widget));
            let drop = Vector2::y() * 160.0 * (1.0 - ease_out(seconds / 0.3));
            widget.width(width).child("Face").width(width - 200.0);
            widget.child("Board").pose(drop, if is_focused { 1.0 } else { 0.86 }, 0.0);
            let bob = if is_focused { (view.seconds * 4.0).sin() } else { 0.0 };
            widget
                .child("Picture")
                .fade(f32::from(card.picture.is_some()).max(0.01))
                .picture(card.picture.as_ref())
                .pose(Vector2::y() * 10.0 * bob, spring(seconds).max(0.01), 0.05 * bob);
            widget.child("Label").text(&card.title);
            widget.child("Detail").text(&card.detail);
            widget.child("Tag").text(&take.label).tint(*colour);
        }
        let has_asides = offer.cards.iter().any(|card| card.aside.is_some());
        for (cell, card) in root.child("Asides").show(has_asides).filled_with(&offer.cards) {
            let button = cell.width(width).child("Aside").show(card.aside.is_some());
            card.aside.iter().for_each(|choice| show_button(button, choice));
        }
        root.child("Answers")
            .filled_with(&offer.answers)
            .for_each(|(button, choice)| show_button(button, choice));
        for (slot, (picture, caption)) in root.child("Holdings").filled_with(&offer.holdings) {
            slot.child("Icon").picture(Some(picture));
            slot.child("Caption").text(caption);
        }
    }
}

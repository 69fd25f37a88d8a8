//! The cards of a level-up. The run waits for one to be chosen.

use crate::{fx::easing::spring, game_api::Run, input::Control, menu::prelude::*};

const WIDGETS: &[&str] = &["Heading", "Cards", "Picture", "Detail"];
/// The page ignores input for this many steps, since the fire button may also be the confirm button.
const DEAF_STEPS: u32 = 27;

pub struct Offer {
    pub heading: String,
    pub cards: Vec<Card>,
}

/// The page opens by itself whenever the run's status says that it is waiting for a choice.
pub fn page<R: Run>(describe: fn(&R, &Strings) -> Option<Offer>) -> PageSpec {
    PageSpec::new(Page::LEVEL_UP, "level_up", WIDGETS, LevelUp { describe, offer: None, steps: 0 })
        .interrupting()
}

struct LevelUp<R> {
    describe: fn(&R, &Strings) -> Option<Offer>,
    offer: Option<Offer>,
    steps: u32,
}

impl<R: Run> PageLogic for LevelUp<R> {
    fn open(&mut self, context: &mut MenuContext) {
        (self.offer, self.steps) =
            (context.run_of().and_then(|run| (self.describe)(run, context.strings)), 0);
    }

    fn intercept(&mut self, context: &mut MenuContext, _: &mut PageEffects) -> Interception {
        self.steps += 1;
        let controls = &mut context.input.controls;
        if self.steps <= DEAF_STEPS {
            // Also keep a direction that is pressed now from auto-repeating across the cards.
            controls.open_page();
            Interception::Everything
        } else if controls.pressed(Control::Pause) && !controls.pressed(Control::Confirm) {
            Interception::Command(Command::Open(Page::PAUSE))
        } else {
            Interception::Nothing
        }
    }

    fn act(&mut self, card: Widget, gesture: Gesture, _: &mut MenuContext) -> Option<Command> {
        (gesture == Gesture::Confirm).then(|| Command::Choose(card.index()))
    }

    fn show(&mut self, view: &View, _: &MenuContext, _: &mut PageEffects) {
        let Some(offer) = &self.offer else { return };
        view.root.child("Heading").text(&offer.heading);
        for (index, (widget, card)) in view.root.child("Cards").filled_with(&offer.cards).enumerate() {
            let (seconds, is_focused) =
                ((view.seconds - 0.07 * index as f32).max(0.0), view.focused == Some(widget));
            let drop = Vector2::y() * 160.0 * (1.0 - ease_out(seconds / 0.3));
            widget.child("Board").pose(drop, if is_focused { 1.0 } else { 0.86 }, 0.0);
            let bob = if is_focused { (view.seconds * 4.0).sin() } else { 0.0 };
            widget.child("Picture").picture(card.picture.as_ref()).pose(
                Vector2::y() * 10.0 * bob,
                spring(seconds).max(0.01),
                0.05 * bob,
            );
            widget.child("Label").text(&card.title);
            widget.child("Detail").text(&card.detail);
        }
    }
}

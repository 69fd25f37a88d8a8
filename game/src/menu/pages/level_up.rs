//! The cards of a level-up. The run waits for one to be chosen.

use super::{Asked, Behaviour, Command, Desk, Gesture, Interception, View};
use crate::{
    effects::easing::{ease_out, spring},
    input::Control,
    menu::Page,
    widgets::Widget,
};
use fyrox::core::algebra::Vector2;

pub const WIDGETS: &[&str] = &["Heading", "Cards", "Picture", "Detail"];
/// Steps for which the page takes no press, since the button that fired may be the one that chooses.
const DEAF_STEPS: u32 = 27;

#[derive(Default)]
pub struct LevelUp {
    steps: u32,
}

impl Behaviour for LevelUp {
    fn open(&mut self, _: &mut Desk) {
        self.steps = 0;
    }

    fn intercept(&mut self, desk: &mut Desk, _: &mut Asked) -> Interception {
        self.steps += 1;
        let controls = &mut desk.input.controls;
        if self.steps <= DEAF_STEPS {
            // What goes down now must not repeat its way across the cards either.
            controls.open_page();
            Interception::Everything
        } else if controls.pressed(Control::Pause) && !controls.pressed(Control::Confirm) {
            Interception::Command(Command::Open(Page::Pause))
        } else {
            Interception::Nothing
        }
    }

    fn act(&mut self, card: Widget, gesture: Gesture, _: &mut Desk) -> Option<Command> {
        (gesture == Gesture::Confirm).then(|| Command::Choose(card.index()))
    }

    fn show(&mut self, view: &View, desk: &Desk, _: &mut Asked) {
        let Some(offer) = desk.offer else { return };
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

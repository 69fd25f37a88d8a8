//! What a player, a bot or a replay asks of a game in one step.

use crate::{ground::Vec2, MOST_PLAYERS};
use serde::{Deserialize, Serialize};

const MOVE_UNITS: f32 = 127.0;
const LOOK_UNITS_PER_DEGREE: f32 = 100.0;
/// An aim is stored as a turn of this many degrees, which keeps it accurate to a third of a degree.
const AIM_DEGREES: f32 = 2.0;
/// Buttons use the bits below this one, and the number of a chosen card uses the rest.
const CHOICE_SHIFT: u16 = 12;

/// Replays store these by bit, so a new button takes the next free one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Fire = 1,
    Interact = 2,
    Dodge = 4,
    NextLens = 8,
    /// Held by the Mansion's second player for as long as they take part.
    Joined = 16,
    /// Held while the story's assist is switched on.
    Assist = 32,
}

/// One step's input. It is stored as integers, so that live play and its replay get identical values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Actions([i8; 2], [i16; 2], u16);

impl Actions {
    /// Sets the movement: x to the right and y forward, each from -1 to 1.
    pub fn moving(mut self, direction: Vec2) -> Self {
        self.0 = direction.cap_magnitude(1.0).map(|part| (part * MOVE_UNITS).round() as i8).into();
        self
    }

    /// Sets this step's turn in degrees: x to the right and y upward.
    pub fn looking(mut self, degrees: Vec2) -> Self {
        self.1 = degrees.map(|part| (part * LOOK_UNITS_PER_DEGREE).round() as i16).into();
        self
    }

    /// Sets an aim in place of a turn, for top-down games: x to the right and y up the screen.
    pub fn aiming(self, direction: Vec2) -> Self {
        self.looking(crate::ground::unit(direction) * AIM_DEGREES)
    }

    /// Returns the aim as a unit vector, or `None` if the player is not aiming.
    pub fn aim(self) -> Option<Vec2> {
        self.look().try_normalize(1e-6)
    }

    pub fn holding(mut self, button: Button, held: bool) -> Self {
        if held {
            self.2 |= button as u16;
        }
        self
    }

    /// Picks one of up to 15 cards that the game offers.
    pub fn choosing(mut self, card: usize) -> Self {
        self.2 |= (card.min(14) as u16 + 1) << CHOICE_SHIFT;
        self
    }

    pub fn choice(self) -> Option<usize> {
        usize::from(self.2 >> CHOICE_SHIFT).checked_sub(1)
    }

    pub fn movement(self) -> Vec2 {
        (Vec2::from(self.0.map(f32::from)) / MOVE_UNITS).cap_magnitude(1.0)
    }

    pub fn look(self) -> Vec2 {
        Vec2::from(self.1.map(f32::from)) / LOOK_UNITS_PER_DEGREE
    }

    pub fn holds(self, button: Button) -> bool {
        self.2 & button as u16 != 0
    }

    /// True if the button went down since the step before.
    pub fn presses(self, button: Button, before: Self) -> bool {
        self.holds(button) && !before.holds(button)
    }
}

/// One step's input from every player. A player who is not there does nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AllActions(pub [Actions; MOST_PLAYERS]);

impl AllActions {
    /// The card that was picked. Whose turn it was is the menu's business.
    pub fn choice(self) -> Option<usize> {
        self.0.into_iter().find_map(Actions::choice)
    }
}

impl From<Actions> for AllActions {
    fn from(alone: Actions) -> Self {
        Self::from_iter([alone])
    }
}

impl FromIterator<Actions> for AllActions {
    fn from_iter<Each: IntoIterator<Item = Actions>>(each: Each) -> Self {
        let mut each = each.into_iter().fuse();
        Self(std::array::from_fn(|_| each.next().unwrap_or_default()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::dice::seeded_cases())]

        #[test]
        fn no_input_moves_faster_than_full_speed(x: f32, y: f32, raw: [i8; 2]) {
            prop_assert!(Actions::default().moving(Vec2::new(x, y)).movement().norm() <= 1.0001);
            prop_assert!(Actions(raw, [0, 0], 0).movement().norm() <= 1.0001);
        }
    }

    #[test]
    fn a_held_button_is_pressed_once() {
        let held = Actions::default().holding(Button::Fire, true);
        assert!(held.presses(Button::Fire, Actions::default()));
        assert!(!held.presses(Button::Fire, held));
        assert!(!held.holds(Button::Dodge));
    }
}

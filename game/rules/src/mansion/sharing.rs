//! Two players as one photographer: the first walks and dodges, and the second aims a free viewfinder and shoots.

use super::{Lens, Mansion};
use crate::{ground::Vec2, Actions, AllActions, Button};

/// Degrees that the viewfinder can stray from the middle of the view, sideways and up or down. Beyond that it pulls the view along.
const FREEDOM: Vec2 = Vec2::new(16.0, 9.0);
/// The share of that offset which is left after a step with a lens that fills the view.
const RECENTRING: f32 = 0.8;

/// Turns a movement by so many degrees to the left.
fn turned(movement: Vec2, degrees: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(degrees.to_radians());
    Vec2::new(movement.x * cos - movement.y * sin, movement.x * sin + movement.y * cos)
}

impl Mansion {
    /// Degrees right and up from the middle of the view to the viewfinder, once the second player has moved it by `look`.
    pub fn offset_after(&self, look: Vec2) -> Vec2 {
        let before = self.viewfinder_offset.unwrap_or_default();
        match self.camera.lens {
            Lens::Plain => (before + look).sup(&-FREEDOM).inf(&FREEDOM),
            _ => before * RECENTRING,
        }
    }

    /// Makes one photographer's actions of both players'. The second may join or leave in any step.
    pub(super) fn join(&mut self, AllActions([legs, camera, ..]): AllActions) -> Actions {
        if !camera.holds(Button::Joined) {
            self.viewfinder_offset = None;
            return legs;
        }
        let offset = self.offset_after(camera.look());
        (self.viewfinder_offset, self.was_shared) = (Some(offset), true);
        let actions = Actions::default()
            // The legs go by the view, and the rules by the viewfinder.
            .moving(turned(legs.movement(), offset.x))
            .looking(camera.look() + Vec2::x() * legs.look().x)
            .holding(Button::Dodge, legs.holds(Button::Dodge))
            .holding(Button::Interact, legs.holds(Button::Interact) || camera.holds(Button::Interact))
            .holding(Button::Fire, camera.holds(Button::Fire))
            .holding(Button::NextLens, camera.holds(Button::NextLens));
        camera.choice().map_or(actions, |lens| actions.choosing(lens))
    }

    /// Shares a bot's plan between two players. The legs turn after the viewfinder, as a person's would.
    pub fn divide(&self, plan: Actions) -> AllActions {
        let before = self.viewfinder_offset.unwrap_or_default();
        let legs = Actions::default().looking(Vec2::x() * before.x * 0.04);
        let look = plan.look() - legs.look();
        let offset = self.offset_after(look);
        let legs =
            legs.moving(turned(plan.movement(), -offset.x)).holding(Button::Dodge, plan.holds(Button::Dodge));
        AllActions::from_iter([legs, plan.moving(Vec2::zeros()).looking(look).holding(Button::Joined, true)])
    }
}

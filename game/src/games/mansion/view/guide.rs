//! A trail of sparks along the floor, which shows a lost player of the story the way to the next room.

use super::DrawContext;
use crate::game_api::prelude::*;

/// The trail waits this long with each goal, so that a player who knows the way never sees it.
const PATIENCE_SECONDS: f32 = 8.0;
const LONGEST: f32 = 9.0;
const SPACING: f32 = 0.7;
const SPEED: f32 = 1.2;

#[derive(Default)]
pub struct Guide {
    goal: Option<usize>,
    seconds: f32,
}

impl Guide {
    /// `corner` is the next corner on the way.
    pub fn show(&mut self, corner: Option<Vec2>, draw: &mut DrawContext) {
        let (mansion, here) = (draw.mansion, draw.vantage.eye.xz());
        let goal = mansion.goal().filter(|_| mansion.is_story() && corner.is_some());
        self.seconds =
            if std::mem::replace(&mut self.goal, goal) == goal { self.seconds + draw.frame.dt } else { 0.0 };
        let strength = (self.seconds - PATIENCE_SECONDS).min(1.0);
        let Some((corner, room)) =
            corner.zip(mansion.player.room).filter(|_| goal.is_some() && strength > 0.0)
        else {
            return;
        };
        let (way, length) = (rules::ground::unit(corner - here), (corner - here).norm().min(LONGEST));
        let first = (draw.seconds * SPEED) % SPACING;
        for along in (0..(length / SPACING) as u8).map(|spark| first + f32::from(spark) * SPACING) {
            let spot = here + way * along;
            let height = mansion.level.rooms[room].floor_at(spot) + 0.55 + 0.08 * (along * 3.0).sin();
            draw.glow.billboard(
                Mark::Star,
                raised(spot, height),
                0.09,
                style::GOLD,
                strength * (length - along).min(0.9),
            );
        }
    }
}

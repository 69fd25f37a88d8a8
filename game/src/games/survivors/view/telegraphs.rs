//! Draws attack telegraphs and their impacts.

use super::{DrawContext, FrameState, Ripples};
use crate::{arcade::telegraphs, game_api::prelude::*};
use rules::survivors::Event;

/// `colour` is the colour of the boss's magic.
pub fn show(moment: FrameState, colour: Color, ripples: &mut Ripples, draw: &mut DrawContext) {
    let body = moment.game.boss().map(|boss| (boss.position, boss.radius));
    moment.game.telegraphs().for_each(|telegraph| telegraphs::mark(telegraph, body, draw));
    for event in draw.events {
        if let Event::TelegraphStruck { from, to, radius } = *event {
            telegraphs::erupt([from, to], radius, colour, draw);
            ripples.add(from, radius, colour, 1.5);
        }
    }
}

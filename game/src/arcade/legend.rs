//! Shows everyone their keys as a run begins.

use crate::{
    game_api::prelude::*,
    input::{Control, Device},
};

/// The rows of the key legend. Each has a text key and the controls for that action.
pub type Legend = &'static [(&'static str, &'static [Control])];

/// How long the keys stay on screen for one player, and for several.
const SECONDS: [f32; 2] = [9.0, 14.0];
/// The height of a player's card with no lines, and the height that each line adds.
const CARD_HEIGHTS: [f32; 2] = [56.0, 64.0];

/// One player gets a keycap for each action. Several get a card each.
pub(super) fn show(
    legend: Legend,
    root: Widget,
    badges: &[TextureResource],
    seconds: f32,
    frame: &FrameInfo,
) {
    let (prompts, seats) = (frame.prompts, &frame.prompts.input.seats);
    let is_team = seats.playing > 1;
    let is_wanted = frame.is_live && prompts.device() != Device::Touch;
    let opacity = if is_wanted { (SECONDS[usize::from(is_team)] - seconds) * 2.0 } else { 0.0 };
    let [keys, cards] = [("Keys", !is_team), ("TeamKeys", is_team)]
        .map(|(name, is_used)| root.child(name).fade(opacity * f32::from(is_used)));
    if opacity <= 0.0 {
        return;
    }
    for (row, (verb, controls)) in keys.filled_with(legend) {
        row.child("Verb").text(prompts.strings.get(verb));
        row.child("Key").text(&prompts.for_row(verb, controls));
    }
    for (card, player) in cards.filled_with((0..seats.playing).filter(|&player| seats.has_a_device(player))) {
        let lines = legend.iter().map(|(verb, controls)| {
            prompts.strings.fill_each(
                "hud.key",
                &[prompts.strings.get(verb), &prompts.of_player(player).for_row(verb, controls)],
            )
        });
        card.height(CARD_HEIGHTS[0] + CARD_HEIGHTS[1] * legend.len() as f32);
        card.child("Owner").picture(badges.get(prompts.number_of(player) - 1));
        card.child("Lines").text(&Vec::from_iter(lines).join("\n"));
    }
}

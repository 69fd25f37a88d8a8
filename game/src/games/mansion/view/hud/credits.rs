//! The credits, which run over the player's own prints once an event starts them.

use super::HudContext;
use crate::{fx::easing::come_and_go, game_api::prelude::*};
use rules::mansion::{Event, Verb};

pub const WIDGETS: &[&str] = &["Credits", "CreditsPicture", "CreditsTitle", "CreditsText"];
const SECONDS_EACH: f32 = 5.5;
const MAKERS: [&str; 5] = ["game", "engine", "tools", "sound", "lettering"];

/// The seconds for which they have run.
#[derive(Default)]
pub struct Credits(Option<f32>);

impl Credits {
    pub fn show(&mut self, hud: &HudContext) {
        let starts = |event: &Event| matches!(*event, Event::Acted { event, action } if hud.subjects.things.action(event, action).is_some_and(|own| own.verb == Verb::Credits));
        if hud.draw.events.iter().any(starts) {
            self.0 = Some(0.0);
        }
        let Some(seconds) = &mut self.0 else { return };
        *seconds += hud.draw.frame.dt;
        let (turn, residents) = ((*seconds / SECONDS_EACH) as usize, &hud.draw.mansion.level.residents);
        let (sitter, [title, text]) =
            match (residents.get(turn), MAKERS.get(turn.saturating_sub(residents.len()))) {
                (Some(resident), _) => {
                    (Some(turn), ["ghost", "afterwards"].map(|kind| format!("{kind}.{}", resident.name)))
                }
                (_, Some(maker)) => (None, [format!("credits.{maker}"), format!("credits.{maker}.names")]),
                _ => {
                    self.0 = None;
                    hud.widget("Credits").show(false);
                    return;
                }
            };
        let (shown, print) = (*seconds % SECONDS_EACH, hud.subjects.portraits.print_of(sitter));
        hud.widget("Credits")
            .fade(come_and_go(shown, SECONDS_EACH))
            .shift(Vec2::x() * 200.0 * (1.0 - ease_out(shown / 0.5)));
        // A bot's photographs are not developed.
        let likeness = sitter.and_then(|resident| hud.subjects.things.residents[resident].portrait.as_ref());
        hud.widget("CreditsPicture").show(print.or(likeness).is_some()).picture(print.or(likeness));
        hud.widget("CreditsTitle").text(hud.strings.get(&title));
        hud.widget("CreditsText").text(hud.strings.find(&text).unwrap_or_default());
    }
}

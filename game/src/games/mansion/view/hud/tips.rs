//! Tips that explain each of the Mansion's rules to a newcomer when it first matters.

use super::HudContext;
use crate::{
    arcade::Tips,
    input::{Control, Device},
};
use rules::mansion::{Event, Phase};

/// Grades are explained only after this many photographs, when the rest has sunk in.
const STARS_AFTER: u32 = 8;
/// A mat's flash panel that has been held this long with nothing to show for it is backing the player away.
const BACKING_STEPS: u64 = 40;

#[derive(Default)]
pub struct MansionTips {
    tips: Tips,
    pub has_dodged: bool,
}

impl MansionTips {
    /// Returns whether a tip is up. None comes up while the HUD `is_busy` with other words.
    pub fn show(&mut self, hud: &HudContext, has_lessons: bool, is_busy: bool) -> bool {
        let mansion = hud.draw.mansion;
        let takes_a_snap = |ghost: usize| mansion.own_habit_of(&mansion.ghosts[ghost]).falls_to_a_snap();
        let is_near = |ghost: usize| mansion.player.room == Some(mansion.ghosts[ghost].room);
        for event in hud.draw.events {
            self.has_dodged |= *event == Event::Dodged;
            let key = match *event {
                Event::Hurt { .. } => {
                    self.tips.interrupt(hud.with_keys("tip.battery"));
                    continue;
                }
                Event::WoundUp { ghost } if is_near(ghost) && !self.has_dodged => "tip.dodge",
                Event::Vanished { ghost } if is_near(ghost) => "tip.unseen",
                Event::Blocked { .. } => "tip.guard",
                Event::Flashed(ref photo)
                    if photo.charge < 1.0
                        && photo.best().is_some_and(|best| best.damage > 0 && !takes_a_snap(best.ghost)) =>
                {
                    "tip.charge"
                }
                Event::Flashed(ref photo) if photo.best().is_some_and(|best| best.freshness < 1.0) => {
                    "tip.stale"
                }
                Event::Flashed(ref photo)
                    if photo.best().is_some_and(|best| best.stars == 2 && best.points > 0)
                        && mansion.photos > STARS_AFTER =>
                {
                    "tip.stars"
                }
                Event::FlashNotReady => "tip.recharge",
                Event::Refused if mansion.is_story() => "tip.closer",
                Event::RoomCleared { .. } if !mansion.is_story() => "tip.next_room",
                Event::EnteredRoom { room }
                    if mansion.ghosts.iter().any(|ghost| ghost.phase.is_active() && ghost.room != room) =>
                {
                    "tip.healing"
                }
                _ => continue,
            };
            self.tips.note(hud.with_keys(key));
        }
        let (input, controls) = (hud.draw.frame.prompts.input, &hud.draw.frame.prompts.input.controls);
        let is_held = controls.held_steps(Control::Fire).is_some_and(|steps| steps > BACKING_STEPS);
        if controls.device == Device::Mat
            && input.seats.playing == 1
            && is_held
            && mansion.camera.charge == 0.0
        {
            self.tips.interrupt(hud.with_keys("tip.backing"));
        }
        let is_fighting =
            (0..mansion.ghosts.len()).any(|ghost| mansion.ghosts[ghost].phase.is_active() && is_near(ghost));
        let is_at_peace = mansion.player.room.is_some_and(|room| mansion.cleared[room]);
        let is_unseen = (0..mansion.ghosts.len())
            .any(|ghost| mansion.ghosts[ghost].phase == Phase::Lurking && is_near(ghost));
        let lasting = [
            ("tip.next_room", is_at_peace && !is_fighting),
            ("tip.unseen", is_unseen),
            ("tip.charge", is_fighting && !mansion.camera.is_full()),
            ("tip.closer", !mansion.has_something_in_reach()),
            ("tip.dodge", is_fighting),
            ("tip.guard", is_fighting),
            ("tip.stale", is_fighting),
        ];
        for (key, _) in lasting.into_iter().filter(|(_, is_true)| !is_true) {
            self.tips.withdraw(&hud.with_keys(key));
        }
        let task = match mansion.photos {
            // The tutorial's lessons cover these tasks, so skip them during and after it.
            _ if has_lessons || mansion.is_story() || hud.has_been_taught() => None,
            0 if is_fighting => Some("task.flash"),
            0 if !hud.has_strayed() => Some("task.walk"),
            _ => None,
        };
        let (words, opacity) = if is_busy {
            self.tips.wait(hud.draw.frame);
            ("", 0.0)
        } else {
            self.tips.advise(task.map(|key| hud.with_keys(key)), hud.draw.frame)
        };
        hud.widget("Tip").fade(opacity).child("TipText").text(words);
        opacity > 0.0
    }
}

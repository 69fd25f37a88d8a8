//! Holds a run's bot, which is made when it is first asked to play.

use rules::Skill;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct BotSlot<Bot>(Option<(Skill, Bot)>);

impl<Bot> Default for BotSlot<Bot> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Bot> BotSlot<Bot> {
    /// A resumed run keeps its bot only if one of the same skill goes on playing.
    pub fn get(&mut self, skill: Skill, make: impl FnOnce() -> Bot) -> &mut Bot {
        self.0.take_if(|(own, _)| *own != skill);
        &mut self.0.get_or_insert_with(|| (skill, make())).1
    }
}

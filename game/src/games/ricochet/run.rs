//! Joins Ricochet's rules to a scene.

use super::view::RicochetView;
use crate::{
    arcade::Offer,
    game_api::{prelude::*, BotSlot, Run, RunStatus, RunView},
    input::Input,
    menu::Card,
    ui::clock,
};
use rules::{
    ricochet::{Bot, Event, Ricochet, Sight},
    SavedState, Skill,
};
use serde_json::{json, Value};
use std::path::PathBuf;

pub struct RicochetRun {
    pub game: Ricochet,
    events: Vec<Event>,
    file: PathBuf,
    bot: BotSlot<Bot>,
    view: Option<RicochetView>,
}

impl RicochetRun {
    pub(super) fn new(game: Ricochet, file: &Path) -> Self {
        Self { game, events: Vec::new(), file: file.into(), bot: BotSlot::default(), view: None }
    }

    pub(super) fn offer(&self, strings: &Strings) -> Option<Offer> {
        self.view.as_ref()?.hud.offer(&self.game, strings)
    }

    pub(super) fn inventory(&self, strings: &Strings) -> Vec<Card> {
        self.view.as_ref().map_or_else(Vec::new, |view| view.hud.inventory(&self.game, strings))
    }

    pub(super) fn results(&self) -> Vec<(&'static str, String)> {
        vec![
            ("ricochet.results.kills", self.game.tally.kills.to_string()),
            ("results.time", clock(self.game.clock)),
        ]
    }
}

impl Run for RicochetRun {
    fn step(&mut self, _: &mut Scene, actions: Actions) -> GameResult {
        self.events.clear();
        self.game.step(actions, &mut self.events);
        self.view.iter_mut().for_each(|view| view.note_step(&self.game, &self.events));
        Ok(())
    }

    fn bot_actions(&mut self, _: &Scene, skill: Skill) -> Actions {
        self.bot.get(skill, || Bot::new(skill)).act(&Sight::of(&self.game))
    }

    fn live_actions(&mut self, _: &Scene, input: &Input, _: Vector2<f32>) -> Actions {
        Actions::default().moving(input.controls.any_direction())
    }

    fn status(&self) -> RunStatus {
        let game = &self.game;
        RunStatus {
            outcome: game.outcome,
            ticks: game.ticks,
            score: game.tally.score,
            position: game.mage.position,
            can_revive: game.outcome == Outcome::Lost,
            is_choosing: !game.growth.offer.is_empty(),
            ..RunStatus::default()
        }
    }

    fn stats(&self) -> Value {
        let tally = self.game.tally;
        json!({
            "kills": tally.kills,
            "bounces": tally.bounces,
            "peak_enemies": tally.peak_enemies,
            "revives": tally.revives,
            "weapons": self.game.belt.weapons().count(),
            "tomes": self.game.growth.tomes.iter().sum::<u32>(),
        })
    }

    fn state(&self) -> Value {
        json!(self.game)
    }

    fn save(&self, _: &Scene) -> SavedState {
        let mut saved = self.game.save_fields();
        saved.put("bot", &self.bot);
        saved
    }

    fn restore(&mut self, _: &mut Scene, saved: &SavedState) -> Result<(), String> {
        self.game.restore_fields(saved)?;
        saved.take("bot", &mut self.bot)
    }
}

impl RunView for RicochetRun {
    fn open_view(&mut self, context: &mut ViewContext, assets: &Assets) -> Result<(), BadInput> {
        self.view = Some(RicochetView::open(&self.game, &self.file, context, assets)?);
        Ok(())
    }

    fn show(&mut self, context: &mut ViewContext, frame: &FrameInfo) -> GameResult {
        self.view.as_mut().map_or(Ok(()), |view| view.show(&self.game, context, frame))
    }
}

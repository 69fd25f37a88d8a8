//! Joins Last Survivors' rules to a scene.

use super::{achievements::AchievementTracker, controls, level_reader::Prefabs, view::SurvivorsView};
use crate::{
    arcade::{
        teammates::{with_players, Bots},
        Offer,
    },
    game_api::{prelude::*, ProgressReport, Run, RunStatus, RunView},
    input::{Control, Device, PlayerInput},
    menu::{pages::results::Share, Card},
    ui::clock,
};
use rules::{
    survivors::{Bot, Event, MatControls, Sight, Source, Survivors},
    together, Button, SavedState, Skill,
};
use serde_json::{json, Value};
use std::path::PathBuf;

pub struct SurvivorsRun {
    pub game: Survivors,
    events: Vec<Event>,
    cast: Prefabs,
    file: PathBuf,
    bots: Bots<Bot>,
    mat_controls: [MatControls; rules::MOST_PLAYERS],
    aims: [controls::Aim; rules::MOST_PLAYERS],
    achievements: Option<AchievementTracker>,
    view: Option<SurvivorsView>,
}

impl SurvivorsRun {
    pub(super) fn new(game: Survivors, cast: Prefabs, file: &Path) -> Self {
        Self {
            game,
            events: Vec::new(),
            cast,
            file: file.into(),
            bots: Bots::default(),
            mat_controls: Default::default(),
            aims: Default::default(),
            achievements: None,
            view: None,
        }
    }

    pub(super) fn offer(&self, strings: &Strings) -> Option<Offer> {
        self.view.as_ref()?.icons.offer(&self.game, strings)
    }

    pub(super) fn inventory(&self, strings: &Strings) -> Vec<Card> {
        self.view.as_ref().map_or_else(Vec::new, |view| view.icons.inventory(&self.game, strings))
    }

    pub(super) fn shares(&self, strings: &Strings) -> Vec<Share> {
        self.view.as_ref().map_or_else(Vec::new, |view| view.icons.shares(&self.game, strings))
    }

    pub(super) fn results(&self) -> Vec<(&'static str, String)> {
        let mut rows = vec![
            ("results.time", clock(self.game.clock)),
            ("survivors.results.kills", self.game.tally.kills.to_string()),
            ("survivors.results.bosses", self.game.tally.bosses_killed.to_string()),
            ("survivors.results.level", self.game.growth.level.to_string()),
            ("survivors.results.blood", self.status().earnings.to_string()),
        ];
        let [speed, clean, cursed] = self.game.tally.bonuses;
        if speed + clean + cursed > 0 {
            rows[2] = ("survivors.results.speed", format!("+{speed}"));
            rows[3] = ("survivors.results.clean", format!("+{clean}"));
            rows.extend((cursed > 0).then(|| ("survivors.results.curse", format!("+{cursed}"))));
        }
        rows
    }
}

impl Run for SurvivorsRun {
    fn step(&mut self, _: &mut Scene, actions: AllActions) -> GameResult {
        self.events.clear();
        self.game.step(actions, &mut self.events);
        self.view.iter_mut().for_each(|view| view.note_step(&self.game, &self.events));
        Ok(())
    }

    fn bot_actions(&mut self, _: &Scene, skill: Skill) -> AllActions {
        self.bots.act(
            (skill, 0, self.game.heroes.len()),
            |skill, _| Bot::new(skill),
            |bot, player| bot.act(&Sight::of_player(&self.game, player)),
        )
    }

    fn live_actions(&mut self, _: &Scene, input: PlayerInput, window: Vector2<f32>) -> Actions {
        let aim = self.aims[input.player]
            .step(input, |pixel| self.view.as_ref().map(|view| view.towards(input.player, pixel, window)));
        let controls = input.controls;
        match controls.device {
            Device::Mat => self.mat_controls[input.player]
                .actions(controls.any_direction())
                .holding(Button::Dodge, controls.pressed(Control::Dodge)),
            _ => Actions::default()
                .moving(controls.any_direction())
                .holding(Button::Dodge, controls.pressed(Control::Dodge))
                .aiming(aim.unwrap_or_default()),
        }
    }

    fn status(&self) -> RunStatus {
        let game = &self.game;
        RunStatus {
            outcome: game.outcome,
            ticks: game.ticks,
            score: game.tally.score,
            position: game.heroes[0].position,
            friends: game.heroes.len() as u32 - 1,
            chooser: game.chooser(),
            shares: together::shares(&game.heroes, game.tally.score),
            earnings: game.tally.blood as u32,
            is_choosing: !game.growth.offer.is_empty(),
            bosses_beaten: Some(game.tally.laps),
            ..RunStatus::default()
        }
    }

    fn stats(&self) -> Value {
        let (game, tally) = (&self.game, self.game.tally);
        let damage = game.run_stats.damage().map(|(source, damage)| match source {
            Source::Spell(spell) => (game.tuning.spells[spell].name.clone(), json!(damage as u64)),
            other => (format!("{other:?}").to_lowercase(), json!(damage as u64)),
        });
        let stats = json!({
                    "kills": tally.kills,
                    "level": self.game.growth.level,
                    "blood": self.status().earnings,
                    "peak_enemies": tally.peak_enemies,
                    "bosses_killed": tally.bosses_killed,
                    "curse": game.curse,
                    "laps": tally.laps,
                    "sites_used": tally.sites_used,
                    "hits_taken": tally.hits_taken,
                    "character": game.character(0).map(|own| &own.name),
                    "stage": game.stage_name,
                    "boss_phase": game.boss_fight.as_ref().map(|boss_fight| boss_fight.phase + 1),
                    "damage": serde_json::Map::from_iter(damage),
        });
        with_players(stats, &game.heroes)
    }

    fn state(&self) -> Value {
        json!(self.game)
    }

    fn save(&self, _: &Scene) -> SavedState {
        let mut saved = self.game.save();
        saved.put("bots", &self.bots);
        saved
    }

    fn restore(&mut self, _: &mut Scene, saved: &SavedState) -> Result<(), String> {
        self.game.restore(saved)?;
        saved.take("bots", &mut self.bots)
    }

    fn report_progress(&mut self, report: &mut ProgressReport) {
        if report.is_ranked {
            super::curses::report(&self.game, report);
            self.achievements
                .get_or_insert_with(|| AchievementTracker::new(&self.game, report))
                .update(&self.game, report);
        }
    }
}

impl RunView for SurvivorsRun {
    fn open_view(&mut self, context: &mut ViewContext, assets: &Assets) -> Result<(), BadInput> {
        self.view = Some(SurvivorsView::open(&self.game, &self.cast, &self.file, context, assets)?);
        Ok(())
    }

    fn show(&mut self, context: &mut ViewContext, frame: &FrameInfo) -> GameResult {
        self.view.as_mut().map_or(Ok(()), |view| view.show(&self.game, context, frame))
    }
}

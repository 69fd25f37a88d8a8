//! Drives `data/ui/survivors_hud.ui`.

use super::{hero::readiness, icons::Icons, DrawContext, FrameState};
use crate::{
    arcade::{self, Legend},
    fx::easing::approach,
    game_api::prelude::*,
    games::survivors::cards::title,
    horde::walking,
    input::Control,
    ui::clock,
};
use rules::{
    survivors::{Event, Survivors},
    TICKS_PER_SECOND,
};

const WIDGETS: &[&str] = &[
    "Clock",
    "Health",
    "Wound",
    "HealthFigure",
    "Experience",
    "Level",
    "Blood",
    "Satchel",
    "Arrows",
    "Arsenal",
    "Ability",
    "Boss",
];
const LEGEND: Legend = &[
    ("survivors.key.move", walking::CONTROLS),
    ("survivors.key.aim", &[Control::LookUp, Control::TurnLeft]),
    ("survivors.key.ability", &[Control::Dodge]),
];
/// The number of upgrade icons that the HUD has room for.
const SATCHEL_ICONS: usize = 32;
/// The most marks between phases that a boss's health bar can show.
const MOST_NOTCHES: usize = 7;
/// Once the clock has run out and at most this many enemies remain, an arrow points to each.
const LAST_FEW: usize = 12;
/// Metres from the hero at which arrows stand.
const ARROW_REACH: f32 = 4.5;

pub struct Hud {
    shared: arcade::Hud,

    /// The displayed fill of the wound and experience bars, which eases towards the true value.
    wound: f32,
    experience: f32,
    level: (u32, f32),
    has_moved: bool,
}

impl Hud {
    pub fn open(game: &Survivors, context: &mut ViewContext, assets: &Assets) -> Result<Self, BadInput> {
        let shared = arcade::Hud::open("data/ui/survivors_hud.ui", WIDGETS, LEGEND, context, assets)?;
        shared.screen().fill(context.interfaces, "Satchel", SATCHEL_ICONS);
        shared.screen().fill(context.interfaces, "Arrows", LAST_FEW);
        shared.screen().fill(context.interfaces, "Arsenal", 1 + game.tuning.spellbook.levels.len());
        shared.screen().fill(context.interfaces, "Notches", MOST_NOTCHES);
        Ok(Self { shared, wound: 1.0, experience: 0.0, level: (1, 1.0), has_moved: false })
    }

    pub fn show(
        &mut self,
        moment: FrameState,
        icons: &Icons,
        draw: &mut DrawContext,
        interfaces: &UiContainer,
    ) {
        let (game, strings, dt) = (moment.game, draw.frame.prompts.strings, draw.frame.dt);
        draw.events.iter().for_each(|event| self.react(event, moment, draw));
        self.tips(game, draw);
        let root = self.shared.show(draw, interfaces, game.tally.score, true);
        let time = match game.steps_left() {
            0 => strings.fill("survivors.left", game.horde.enemies.len()),
            steps => clock(steps + TICKS_PER_SECOND - 1),
        };
        root.child("Clock").text(&time).tint(if game.steps_left() < 30 * TICKS_PER_SECOND {
            style::GOLD
        } else {
            style::CREAM
        });
        root.child("Blood").text(&(game.tally.blood as u32).to_string());

        let fill = |name, share: f32| {
            let bar = root.child(name);
            bar.width((bar.parent().size().x * share.clamp(0.0, 1.0)).round());
        };
        let (health, whole) = (game.hero.health, game.hero.stats.health);
        fill("Health", health / whole);
        fill("Wound", approach(&mut self.wound, health / whole, 2.5, dt));
        root.child("HealthFigure").text(&format!("{:.0} / {whole:.0}", health.ceil().min(whole)));
        if self.level.0 != game.growth.level {
            (self.level, self.experience) = ((game.growth.level, 0.0), 0.0);
        }
        self.level.1 += dt * f32::from(draw.frame.shows_hud);
        fill(
            "Experience",
            approach(
                &mut self.experience,
                game.growth.experience / game.growth.needed(&game.tuning.growth),
                12.0,
                dt,
            ),
        );
        root.child("Level").text(&strings.fill("survivors.level", self.level.0)).scale(pop(self.level.1));

        icons.show(game, root);
        let (ability, share) = (root.child("Ability").show(game.character().is_some()), readiness(game));
        ability.child("Icon").picture(Some(&icons.ability));
        ability.child("Rest").height((ability.child("Icon").size().y * (1.0 - share)).round());
        ability.child("Rim").tint(if share < 1.0 { style::INK } else { style::GOLD });
        show_boss(root.child("Boss"), game, draw);
        point_out(root.child("Arrows"), moment, draw);
    }

    fn tips(&mut self, game: &Survivors, draw: &DrawContext) {
        let (prompts, tips) = (draw.frame.prompts, &mut self.shared.tips);
        let trick = game.character().filter(|_| game.run_stats.abilities == 0).map(|own| own.ability.trick);
        for event in draw.events {
            let key = match (event, trick) {
                (Event::Hurt { .. }, Some(trick)) => {
                    let effect = format!("survivors.tip.{trick:?}");
                    let how = prompts.phrase("survivors.tip.ability", &[Control::Dodge]);
                    tips.note(format!("{how} {}", prompts.strings.get(&effect)));
                    continue;
                }
                (Event::Killed { .. }, _) if game.run_stats.crystals == 0 && self.has_moved => {
                    "survivors.tip.crystals"
                }
                (Event::Upgraded, _) if !prompts.input.controls.auto_aim && game.growth.level == 2 => {
                    "survivors.tip.aim"
                }
                (Event::Upgraded, _) if game.growth.level >= 3 => "survivors.tip.blood",
                (Event::Struck { is_blunted: true, .. }, _) => "survivors.tip.armour",
                _ => continue,
            };
            tips.note(prompts.phrase(key, &[Control::LookUp, Control::TurnLeft]));
        }
        self.has_moved |= game.hero.velocity.norm() > 0.5;
        self.shared.task =
            (!self.has_moved).then(|| prompts.phrase("survivors.task.move", walking::CONTROLS));
    }

    fn react(&mut self, event: &Event, moment: FrameState, draw: &mut DrawContext) {
        let strings = draw.frame.prompts.strings;
        match *event {
            Event::Hurt { .. } => self.shared.flash_hurt(draw),
            Event::Evaded => self.shared.pop_up(
                strings.get("survivors.evaded").into(),
                raised(moment.hero, 2.0),
                style::MINT,
                0.8,
            ),
            Event::BurstCame { kind } => {
                let own = strings.find(&format!("survivors.burst.{}", moment.game.tuning.enemies[kind].name));
                self.shared.announce(own.unwrap_or(strings.get("survivors.burst")));
            }
            Event::ClockEnded => self.shared.announce(&match &moment.game.tuning.boss {
                Some(boss) => strings.fill("survivors.boss_came", title("", &boss.enemy, strings)),
                None => strings.get("survivors.clock_ended").into(),
            }),
            Event::BossFell if !moment.game.horde.enemies.is_empty() => {
                self.shared.announce(strings.get("survivors.clock_ended"))
            }
            Event::BossRoared { .. } => self.shared.announce(strings.get("survivors.boss_roared")),
            Event::RankGained { rank } => {
                let name = moment.game.character().map_or("", |own| &own.ranks[rank].name);
                let help = strings.find(&format!("survivors.rank.{name}.help")).unwrap_or_default();
                self.shared.announce(
                    &strings.fill_each("survivors.rank_gained", &[&title("rank.", name, strings), help]),
                );
            }
            Event::Risen => self.shared.announce(strings.get("survivors.risen")),
            _ => {}
        }
    }
}

fn show_boss(panel: Widget, game: &Survivors, draw: &DrawContext) {
    let boss = game.boss().zip(game.tuning.boss.as_ref());
    panel.show(boss.is_some());
    let Some((enemy, boss)) = boss else { return };
    let (bar, phases) = (panel.child("BossHealth"), boss.phases.len());
    let (width, whole) =
        (bar.parent().size().x, game.tuning.enemies[enemy.state.kind].health * enemy.state.toughness);
    bar.width((width * enemy.state.health / whole).ceil());
    panel.child("BossName").text(&title("", &boss.enemy, draw.frame.prompts.strings));
    for (notch, phase) in panel.child("Notches").filled_with(1..phases) {
        notch.shift(Vec2::x() * width * (phase as f32 / phases as f32 - 0.5));
    }
}

/// Points arrows at the last few enemies, or else at any boss that is out of view.
fn point_out(arrows: Widget, FrameState { game, hero, .. }: FrameState, draw: &DrawContext) {
    let are_few = game.steps_left() == 0 && game.horde.enemies.len() <= LAST_FEW;
    let wanted = game
        .horde
        .enemies
        .iter()
        .map(|enemy| (enemy.position - hero, &game.tuning.enemies[enemy.state.kind]));
    let wanted = wanted.filter(|(spot, figures)| match are_few {
        true => spot.norm() > ARROW_REACH + 2.0,
        false => figures.is_boss && game.stage.frame.beyond(*spot) > 0.0,
    });
    let on_screen = |spot: Vec2| draw.camera.project(raised(hero + spot, 0.8), draw.frame.size);
    for (arrow, (spot, _)) in arrows.filled_with(wanted) {
        let place = on_screen(spot.normalize() * (ARROW_REACH + 0.25 * (draw.seconds * 6.0).sin()));
        let way = place - on_screen(Vec2::zeros());
        arrow.pose(place, 1.0, way.y.atan2(way.x));
    }
}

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
    "Team",
    "HealthFigure",
    "Experience",
    "Level",
    "Blood",
    "Satchel",
    "Arrows",
    "Arsenal",
    "Abilities",
];
const LEGEND: Legend = &[
    ("survivors.key.move", walking::CONTROLS),
    ("survivors.key.aim", &[Control::LookUp, Control::TurnLeft]),
    ("survivors.key.ability", &[Control::Dodge]),
];
/// The number of upgrade icons that the HUD has room for.
const SATCHEL_ICONS: usize = 32;
/// Once the clock has run out and at most this many enemies remain, an arrow points to each.
const LAST_FEW: usize = 12;
/// Metres from the middle of the view at which arrows stand.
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
        shared.screen().fill(context.interfaces, "Team", rules::MOST_PLAYERS);
        shared.screen().fill(context.interfaces, "Abilities", game.heroes.len());
        shared.screen().fill(context.interfaces, "Arrows", LAST_FEW);
        shared.screen().fill(context.interfaces, "Arsenal", 2 + game.tuning.spellbook.levels.len());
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
        self.shared.keep_clear_of(&game.heroes);
        let root = self.shared.show(draw, interfaces, game.tally.score, true);
        let steps_left = draw.frame.ticks_left.unwrap_or(game.steps_left());
        let time = match steps_left {
            0 => strings.fill("survivors.left", game.horde.enemies.len()),
            steps => clock(steps + TICKS_PER_SECOND - 1),
        };
        root.child("Clock").text(&time).tint(if steps_left < 30 * TICKS_PER_SECOND {
            style::GOLD
        } else {
            style::CREAM
        });
        root.child("Blood").text(&(game.tally.blood as u32).to_string());

        let fill = |name, share: f32| {
            let bar = root.child(name);
            bar.width((bar.parent().size().x * share.clamp(0.0, 1.0)).round());
        };
        let (health, whole, count) = (game.heroes[0].health, game.heroes[0].stats.health, game.heroes.len());
        for name in ["Health", "Wound", "HealthFigure"] {
            root.child(name).show(count == 1);
        }
        let width = (root.child("Health").parent().size().x / count as f32).floor();
        for (member, hero) in root.child("Team").show(count > 1).filled_with(&game.heroes) {
            let gauge = member.width(width).child("Gauge");
            gauge
                .child("Share")
                .width((gauge.size().x * (hero.health / hero.stats.health).clamp(0.0, 1.0)).round());
            member.child("Owner").picture(self.shared.badge(hero.player, draw.frame));
            member.child("Figure").text(&format!("{:.0}", hero.health.ceil().clamp(0.0, hero.stats.health)));
        }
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
        for (button, player) in
            root.child("Abilities").filled_with((0..count).filter(|&player| game.character(player).is_some()))
        {
            let (icon, share) =
                (button.child("Icon").picture(icons.abilities.get(player)), readiness(game, player));
            button.child("Rest").height((icon.size().y * (1.0 - share)).round());
            button.child("Rim").tint(if share < 1.0 { style::INK } else { style::GOLD });
            button.child("Owner").show(count > 1).picture(self.shared.badge(player, draw.frame));
        }
        show_boss(root, game, draw);
        point_out(root.child("Arrows"), moment, draw);
    }

    fn tips(&mut self, game: &Survivors, draw: &DrawContext) {
        let (prompts, tips) = (draw.frame.prompts, &mut self.shared.tips);
        let trick = game
            .character(0)
            .filter(|_| game.run_stats.abilities == 0 && game.heroes.len() == 1)
            .map(|own| own.ability.trick);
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
        self.has_moved |= game.heroes[0].velocity.norm() > 0.5;
        self.shared.task =
            (!self.has_moved).then(|| prompts.phrase("survivors.task.move", walking::CONTROLS));
    }

    fn react(&mut self, event: &Event, moment: FrameState, draw: &mut DrawContext) {
        let strings = draw.frame.prompts.strings;
        match *event {
            Event::Hurt { .. } => self.shared.flash_hurt(draw),
            Event::Evaded { hero } => self.shared.pop_up(
                strings.get("survivors.evaded").into(),
                raised(moment.hero(hero), 2.0),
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
            Event::RankGained { rank, hero } => {
                let name = moment.game.character(hero).map_or("", |own| &own.ranks[rank].name);
                let help = strings.find(&format!("survivors.rank.{name}.help")).unwrap_or_default();
                self.shared.announce(
                    &strings.fill_each("survivors.rank_gained", &[&title("rank.", name, strings), help]),
                );
            }
            Event::SiteAppeared(kind) => self.shared.brief(strings.find(&format!("survivors.site.{kind:?}"))),
            Event::SiteUsed { kind, .. } => {
                self.shared.announce(strings.get(&format!("survivors.site.{kind:?}.used")))
            }
            Event::LapBegan => {
                self.shared.announce(&strings.fill("survivors.lap", moment.game.tally.laps + 1))
            }
            Event::Downed { hero } => self.shared.note_fall(hero, draw.frame),
            Event::Risen { .. } => self.shared.announce(strings.get("survivors.risen")),
            _ => {}
        }
    }
}

fn show_boss(root: Widget, game: &Survivors, draw: &DrawContext) {
    let boss = game.boss().zip(game.tuning.boss.as_ref());
    let name = boss.map(|(_, boss)| title("", &boss.enemy, draw.frame.prompts.strings)).unwrap_or_default();
    let share = |state: rules::survivors::EnemyState| {
        state.health / (game.tuning.enemies[state.kind].health * state.toughness)
    };
    arcade::Hud::show_boss(
        root,
        boss.map(|(enemy, boss)| (name.as_str(), share(enemy.state), boss.phases.len())),
    );
}

/// Points arrows at the last few enemies, or else at any boss that is out of view, and at the sites.
fn point_out(arrows: Widget, FrameState { game, middle, .. }: FrameState, draw: &DrawContext) {
    let are_few = game.steps_left() == 0 && game.horde.enemies.len() <= LAST_FEW;
    let wanted = game
        .horde
        .enemies
        .iter()
        .map(|enemy| (enemy.position - middle, &game.tuning.enemies[enemy.state.kind]));
    let wanted = wanted.filter(|(spot, figures)| match are_few {
        true => spot.norm() > ARROW_REACH + 2.0,
        false => figures.is_boss && game.stage.frame.beyond(*spot) > 0.0,
    });
    let on_screen = |spot: Vec2| draw.camera.project(raised(middle + spot, 0.8), draw.frame.size);
    let sites = game
        .sites
        .iter()
        .map(|open| (open.position - middle, super::sites::colour_of(game.tuning.sites[open.site].kind)));
    let sites = sites.filter(|(spot, _)| spot.norm() > ARROW_REACH + 2.0);
    // A site's arrow is larger, since it has to be found among a whole horde.
    let sites = sites.map(|(spot, colour)| (spot, colour, 1.8));
    for (arrow, (spot, colour, size)) in
        arrows.filled_with(sites.chain(wanted.map(|(spot, _)| (spot, style::CREAM, 1.0))))
    {
        let place = on_screen(spot.normalize() * (ARROW_REACH + 0.25 * (draw.seconds * 6.0).sin()));
        let way = place - on_screen(Vec2::zeros());
        arrow.tint(colour).pose(place, size, way.y.atan2(way.x));
    }
}

//! Builds the catalog from a preset, so that its numbers are the ones that the game uses.

use super::{
    cards::{self, picture, title},
    catalog::{AchievementEntry, Catalog, Entry},
    INFO,
};
use crate::{
    game_api::prelude::*,
    menu::{Card, GameContent},
};
use rules::survivors::{
    Achievement, Character, EnemyPreset, Measure, Shape, Spell, StagePreset, SurvivorsTuning,
};

struct Describer<'a> {
    tuning: &'a SurvivorsTuning,
    stages: Vec<StagePreset>,
    strings: &'a Strings,
    assets: &'a Assets,
}

type Figures = Vec<(String, String)>;

pub fn catalog(&GameContent { preset, strings, assets, .. }: &GameContent) -> Result<Catalog, BadInput> {
    let Some(tuning) = preset.tuning.of::<SurvivorsTuning>() else { return Ok(Catalog::default()) };
    let describer = Describer { tuning, stages: tuning.all_stages(), strings, assets };
    Ok(Catalog {
        characters: tuning.characters.iter().map(|own| describer.character(own)).collect::<Result<_, _>>()?,
        stages: INFO
            .levels
            .iter()
            .filter(|level| tuning.clone().on_stage(level.name).is_ok())
            .map(|level| describer.stage(level.name))
            .collect::<Result<_, _>>()?,
        enemies: tuning.enemies.iter().map(|own| describer.enemy(own)).collect::<Result<_, _>>()?,
        spells: tuning.spells.iter().map(|own| describer.spell(own)).collect::<Result<_, _>>()?,
        achievements: tuning
            .achievements
            .iter()
            .map(|own| describer.achievement(own))
            .collect::<Result<_, _>>()?,
    })
}

impl Describer<'_> {
    fn title(&self, name: &str) -> String {
        title("", name, self.strings)
    }

    fn row(&self, label: &str, value: impl Into<String>) -> (String, String) {
        (self.strings.get(&format!("catalog.{label}")).into(), value.into())
    }

    /// Builds a row for a number. `unit` is the end of an `catalog.unit.*` text key, or empty for no unit.
    fn figure(&self, label: &str, number: f32, unit: &str) -> (String, String) {
        let number = ((f64::from(number) * 100.0).round() / 100.0).to_string();
        self.row(
            label,
            if unit.is_empty() { number } else { self.strings.fill(&format!("catalog.unit.{unit}"), number) },
        )
    }

    fn entry(&self, name: &str, card: Card, figures: Figures) -> Entry {
        let keys = self.tuning.keys_to(name);
        let keys = (0..)
            .zip(&self.tuning.achievements)
            .filter(|(_, own)| keys.contains(own))
            .map(|(index, _)| index);
        Entry { name: name.into(), card, figures, keys: keys.collect() }
    }

    fn card(&self, name: &str, picture_name: &str) -> Result<Card, BadInput> {
        let detail = self.strings.find(&format!("survivors.{name}.help")).unwrap_or_default().into();
        Ok(Card { picture: Some(picture(picture_name, self.assets)?), title: self.title(name), detail })
    }

    fn character(&self, own: &Character) -> Result<Entry, BadInput> {
        let (stats, trick) = (own.stats(self.tuning.hero), own.ability.trick);
        let mut figures = vec![
            self.row("weapon", self.title(&own.weapon)),
            self.figure("damage", stats.damage + stats.fire + stats.frost, ""),
            self.figure("attacks", stats.attack_rate, "a_second"),
            self.figure("range", stats.range, "metres"),
            self.figure("health", stats.health, ""),
            self.figure("speed", stats.move_speed, "speed"),
            self.row("ability", title("trick.", trick.as_ref(), self.strings)),
            self.figure("cooldown", own.ability.cooldown, "seconds"),
        ];
        figures.extend(own.ranks.iter().map(|rank| {
            (self.strings.fill("survivors.level", rank.level), title("rank.", &rank.name, self.strings))
        }));
        Ok(self.entry(&own.name, self.card(&own.name, &format!("portraits/{}", own.name))?, figures))
    }

    fn stage(&self, name: &str) -> Result<Entry, BadInput> {
        let stage = self.stages.iter().find(|stage| stage.name == name).unwrap_or(&self.stages[0]);
        let boss = stage.boss.as_ref().map(|boss| &boss.enemy);
        let figures = self
            .tuning
            .enemies
            .iter()
            .filter(|enemy| stage.has(&enemy.name))
            .map(|enemy| (self.title(&enemy.name), self.role(enemy, boss == Some(&enemy.name))));
        let card = Card {
            picture: Some(self.assets.load(format!("{}/stages/{name}.jpg", INFO.pictures))?),
            ..self.card(name, "map")?
        };
        Ok(self.entry(name, card, figures.collect()))
    }

    fn role(&self, enemy: &EnemyPreset, is_the_boss: bool) -> String {
        let roles = [
            (is_the_boss, "boss"),
            (enemy.is_boss, "champion"),
            (enemy.casting.is_some(), "caster"),
            (enemy.lunge.is_some(), "lunger"),
            (enemy.armour > 0.0, "armoured"),
            (enemy.ignores_terrain, "flier"),
            (enemy.matches_hero_speed, "hunter"),
            (enemy.radius > 0.5, "brute"),
        ];
        let role = roles.iter().find(|role| role.0).map_or("swarmer", |role| role.1);
        self.strings.get(&format!("catalog.role.{role}")).into()
    }

    fn enemy(&self, own: &EnemyPreset) -> Result<Entry, BadInput> {
        let boss =
            self.stages.iter().filter_map(|stage| stage.boss.as_ref()).find(|boss| boss.enemy == own.name);
        let haunts = Vec::from_iter(
            self.stages.iter().filter(|stage| stage.has(&own.name)).map(|stage| self.title(&stage.name)),
        );
        let mut figures = vec![
            self.row("kind", self.role(own, boss.is_some())),
            self.row("found", haunts.join(", ")),
            self.figure("health", own.health, ""),
            self.figure("armour", own.armour, ""),
            self.figure("damage", own.damage, ""),
            self.figure("speed", own.speed, if own.matches_hero_speed { "times_yours" } else { "speed" }),
            self.figure("experience", own.experience as f32, ""),
        ];
        let resists = [
            ("Physical", own.resistances.physical),
            ("Fire", own.resistances.fire),
            ("Frost", own.resistances.frost),
        ];
        figures.extend(resists.map(|(element, share)| {
            self.figure(&format!("takes.{element}"), 100.0 * (1.0 - share), "percent")
        }));
        figures.extend(boss.map(|boss| self.figure("phases", boss.phases.len() as f32, "")));
        Ok(Entry {
            keys: Vec::new(),
            ..self.entry(&own.name, self.card(&own.name, &format!("portraits/{}", own.prefab))?, figures)
        })
    }

    fn spell(&self, spell: &Spell) -> Result<Entry, BadInput> {
        let own = spell.figures;
        let mut figures = vec![
            self.row("element", self.strings.get(&format!("catalog.element.{:?}", spell.element))),
            self.figure("damage", own.damage, ""),
            self.figure("interval", own.interval, "seconds"),
            self.figure("count", own.count, ""),
            self.figure("radius", own.radius, "metres"),
        ];
        figures.extend((own.range > 0.0).then(|| self.figure("range", own.range, "metres")));
        figures.push(match spell.shape {
            Shape::Chain => self.figure("leaps", own.leaps, ""),
            _ => self.figure("duration", own.duration, "seconds"),
        });
        // The spell's upgrade tree is listed with one row for each depth.
        let mut tier = Vec::from_iter(spell.tree.iter().filter(|branch| branch.needs.is_empty()));
        while !tier.is_empty() {
            let titles =
                Vec::from_iter(tier.iter().map(|branch| title("branch.", &branch.name, self.strings)));
            let label = if tier.iter().all(|branch| branch.evolves) { "evolves" } else { "branch" };
            figures.push(self.row(label, titles.join(self.strings.get("catalog.or"))));
            tier = spell
                .tree
                .iter()
                .filter(|next| tier.iter().any(|branch| next.needs.contains(&branch.name)))
                .collect();
        }
        Ok(self.entry(
            &spell.name,
            cards::of_spell(spell, Some(picture(&spell.name, self.assets)?), self.strings),
            figures,
        ))
    }

    fn achievement(&self, own: &Achievement) -> Result<AchievementEntry, BadInput> {
        let (strings, detail) = (self.strings, task_of(own, self.strings));
        Ok(AchievementEntry {
            name: own.name.clone(),
            card: Card {
                picture: Some(picture(&own.picture, self.assets)?),
                title: title("achievement.", &own.name, strings),
                detail,
            },
            mark: own.mark,
            rewards: rewards_of(own, strings),
        })
    }
}

/// Describes what the player must do to earn an achievement.
fn task_of(own: &Achievement, strings: &Strings) -> String {
    let key = format!("survivors.measure.{:?}", own.measure);
    let key = Some(format!("{key}.of"))
        .filter(|key| !own.of.is_empty() && strings.find(key).is_some())
        .unwrap_or(key);
    let mut detail = strings.fill_each(&key, &[&own.mark.to_string(), &title("", &own.of, strings)]);
    for (key, name) in [("survivors.measure.as", &own.character), ("survivors.measure.in", &own.stage)] {
        detail.extend((!name.is_empty()).then(|| strings.fill(key, title("", name, strings))));
    }
    let is_of_a_run = matches!(own.measure, Measure::Level | Measure::Minutes | Measure::Unhurt);
    detail.extend((!own.adds_up && !is_of_a_run).then(|| strings.get("survivors.measure.once")));
    detail
}

fn rewards_of(own: &Achievement, strings: &Strings) -> String {
    Vec::from_iter(own.unlocks.iter().map(|name| title("", name, strings))).join(", ")
}

/// Returns the notice that is shown when an achievement is earned.
pub fn announcement(own: &Achievement, strings: &Strings) -> String {
    let detail = if own.unlocks.is_empty() {
        task_of(own, strings)
    } else {
        strings.fill("catalog.unlocks", rewards_of(own, strings))
    };
    strings.fill_each("catalog.achieved", &[&title("achievement.", &own.name, strings), &detail])
}

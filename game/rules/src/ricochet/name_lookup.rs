//! Resolves the names by which a preset's parts refer to each other into indices, or reports a missing one.

use super::{Habit, RicochetTuning};
use crate::limits::{self, check_length, find_name};

const MOST_ENTRIES: usize = 64;

#[derive(Clone, Debug, Default)]
pub(super) struct NameLookup {
    pub player: usize,
    pub spawner: usize,
    pub starting_weapons: Vec<usize>,
    pub starting_tomes: Vec<usize>,
    /// The index of each weapon's projectile.
    pub projectiles: Vec<usize>,
    /// For each enemy type, the index of the type that it splits into.
    pub offspring: Vec<Option<usize>>,
}

impl RicochetTuning {
    pub fn check(&self) -> Result<(), String> {
        let lists = [
            ("players", self.players.len()),
            ("spawners", self.spawners.len()),
            ("enemies", self.enemies.len()),
            ("weapons", self.weapons.len()),
            ("projectiles", self.projectiles.len()),
        ];
        lists.into_iter().try_for_each(|(field, length)| check_length(field, length, 1..=MOST_ENTRIES))?;
        check_length("tomes", self.tomes.len(), 0..=MOST_ENTRIES)?;
        check_length("power_ups", self.power_ups.len(), 0..=MOST_ENTRIES)?;
        limits::check(self)?;
        for (index, spawner) in self.spawners.iter().enumerate() {
            if spawner.curve.windows(2).any(|pair| pair[1].time <= pair[0].time) {
                return Err(format!("`spawners[{index}].curve` is not in order of time"));
            }
        }
        self.trials.as_ref().map_or(Ok(()), |trials| trials.check(self))?;
        self.links().map(drop)
    }

    /// Lists likely mistakes that do not stop the preset from being played.
    pub fn warnings(&self) -> Vec<String> {
        let muddled = self.spawners.iter().filter(|spawner| spawner.respawn_margin <= spawner.spawn_margin);
        let warnings = muddled.map(|spawner| {
            format!(
                "The spawner `{}` has a `respawn_margin` of {}, which is not above its `spawn_margin` of {}, so enemies are moved again as soon as they spawn.",
                spawner.name, spawner.respawn_margin, spawner.spawn_margin
            )
        });
        warnings.collect()
    }

    pub(super) fn kind_of(&self, enemy: &str) -> Option<usize> {
        self.enemies.iter().position(|own| own.name == enemy)
    }

    pub(super) fn links(&self) -> Result<NameLookup, String> {
        let mut links = NameLookup {
            player: find_name(
                "player",
                &self.player,
                "players",
                self.players.iter().map(|player| &player.name),
            )?,
            spawner: find_name(
                "spawner",
                &self.spawner,
                "spawners",
                self.spawners.iter().map(|spawner| &spawner.name),
            )?,
            ..NameLookup::default()
        };
        for (index, player) in self.players.iter().enumerate() {
            let field = format!("players[{index}].weapons");
            check_length(&field, player.weapons.len(), 0..=MOST_ENTRIES)?;
            for name in &player.weapons {
                let weapon =
                    find_name(&field, name, "weapons", self.weapons.iter().map(|weapon| &weapon.name))?;
                links.starting_weapons.extend((index == links.player).then_some(weapon));
            }
            let field = format!("players[{index}].tomes");
            check_length(&field, player.tomes.len(), 0..=MOST_ENTRIES)?;
            for name in &player.tomes {
                let tome = find_name(&field, name, "tomes", self.tomes.iter().map(|tome| &tome.name))?;
                links.starting_tomes.extend((index == links.player).then_some(tome));
            }
        }
        for (index, weapon) in self.weapons.iter().enumerate() {
            let names = self.projectiles.iter().map(|projectile| &projectile.name);
            links.projectiles.push(find_name(
                &format!("weapons[{index}].projectile"),
                &weapon.projectile,
                "projectiles",
                names,
            )?);
        }
        for (index, enemy) in self.enemies.iter().enumerate() {
            let found = || {
                find_name(
                    &format!("enemies[{index}].offspring"),
                    &enemy.offspring,
                    "enemies",
                    self.enemies.iter().map(|other| &other.name),
                )
            };
            links.offspring.push((enemy.habit == Habit::Splits).then(found).transpose()?);
        }
        Ok(links)
    }
}

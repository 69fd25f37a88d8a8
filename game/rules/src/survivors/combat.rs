//! One step of the fight: the horde marches, the heroes attack, the dead drop their loot, and the blows land.

use super::{
    attack::Attack, enemy::EnemyStep, hero::Blow, spell_casting, sword::Weapons, Event, Relic, RelicKind,
    Survivors,
};
use crate::{
    ground::from_screen,
    together::{raise_fallen, standing},
    Actions, Button, MOST_PLAYERS,
};

/// The knockback of a revive's shock wave, and the distance at which it fades out, in metres.
const RISING_SHOCK: [f32; 2] = [7.0, 12.0];

impl Survivors {
    pub(super) fn march(&mut self, events: &mut Vec<Event>) -> [Blow; MOST_PLAYERS] {
        let (middle, frenzy) = (self.middle(), self.frenzy());
        let mut enemy_step = EnemyStep {
            heroes: &self.heroes,
            hero: &self.heroes[0],
            middle,
            frenzy,
            frame: &self.stage.frame,
            combat: &self.tuning.combat,
            flows: &self.flows,
            blows: Default::default(),
            run_stats: &mut self.run_stats,
            orbs: &mut self.orbs,
            events,
        };
        self.horde.march(middle, |enemy| {
            let figures = &self.tuning.enemies[enemy.state.kind];
            let wanted = enemy_step.steer(enemy, figures);
            match self.terrain.is_open() || figures.ignores_terrain {
                true => wanted,
                false => self.flows[enemy_step.hero.player].guide(
                    enemy,
                    wanted,
                    enemy.state.rush.is_none(),
                    &self.terrain,
                ),
            }
        });
        enemy_step.finish()
    }

    pub(super) fn attack(&mut self, player: usize, actions: Actions, events: &mut Vec<Event>) {
        let (pattern, middle) = (self.pattern(player), self.middle());
        let Self { tuning, stage, heroes, horde, dice, run_stats, caught, .. } = self;
        let hero = &mut heroes[player];
        let attack =
            &mut Attack { hero, middle, frame: &stage.frame, tuning, horde, dice, run_stats, events, caught };
        if !attack.hero.teammate.is_down() {
            let Attack { hero, events, .. } = attack;
            events.extend((hero.cooldown == 1).then_some(Event::AbilityReady { hero: player }));
            hero.cooldown = hero.cooldown.saturating_sub(1);
            let is_wanted = hero.cooldown == 0 && actions.holds(Button::Dodge);
            events.extend((!is_wanted && actions.holds(Button::Dodge)).then_some(Event::AbilityRefused));
            if let Some(character) = tuning.characters.get(hero.character).filter(|_| is_wanted) {
                character.ability.work(
                    from_screen(actions.movement()),
                    &self.terrain,
                    &mut self.orbs,
                    attack,
                );
            }
            // A blink moves the view along with a hero who is alone.
            attack.middle = if self.weapons.len() == 1 { attack.hero.position } else { middle };
            self.weapons[player].step(actions.aim().map(from_screen), pattern, attack);
        }
        spell_casting::step(&mut self.growth.spells, self.growth.level, &mut self.spell_effects, attack);
    }

    pub(super) fn remove_dead(&mut self, events: &mut Vec<Event>) {
        let (middle, leader) = (self.middle(), standing(&self.heroes).next().map_or(0, |first| first.0));
        let Self { tuning, tally, heroes, loot, dice, weapons, terrain, boss_fight, .. } = self;
        let ([crowd, _], stats) = (tuning.together.factors(heroes.len()), heroes[leader].stats);
        self.horde.retain(|enemy| {
            if enemy.state.health > 0.0 {
                return true;
            }
            let (at, kind) = (enemy.position, enemy.state.kind);
            let figures = &tuning.enemies[kind];
            events.push(Event::Killed { at, facing: enemy.facing, kind });
            (tally.kills, tally.score) = (tally.kills + 1, tally.score.saturating_add(figures.experience));
            tally.blood += figures.blood * stats.blood / 100.0 / crowd;
            heroes.iter_mut().for_each(|hero| hero.mend(hero.stats.life_steal / 100.0 / crowd));
            loot.drop_crystal(at, figures.experience, middle, &tuning.loot);
            loot.drop_due(terrain.freed(at, 0.5), middle, &tuning.loot, dice);
            if figures.is_boss {
                tally.bosses_killed += 1;
                loot.drop_relic(
                    Relic { kind: RelicKind::Flask, position: terrain.freed(at + enemy.facing, 0.5) },
                    middle,
                );
                if tuning.loot.drops_chests {
                    loot.drop_relic(
                        Relic { kind: RelicKind::Chest, position: terrain.freed(at - enemy.facing, 0.8) },
                        middle,
                    );
                }
            }
            events.extend(
                boss_fight.as_ref().filter(|boss_fight| boss_fight.id == enemy.id).map(|_| Event::BossFell),
            );
            if dice.between(0.0, 100.0) < stats.blast {
                weapons[leader].light_fuse(at);
            }
            false
        });
    }

    pub(super) fn suffer(&mut self, blows: [Blow; MOST_PLAYERS], events: &mut Vec<Event>) {
        let has_friends = self.heroes.len() > 1;
        for (hero, blow) in self.heroes.iter_mut().zip(blows).filter(|(hero, _)| !hero.teammate.is_down()) {
            let event = hero.suffer(blow, &self.tuning.combat, &mut self.dice);
            self.tally.hits_taken += u32::from(matches!(event, Some(Event::Hurt { .. })));
            events.extend(event);
            if hero.health <= 0.0 && hero.rise() {
                self.horde.blow_away(hero.position, RISING_SHOCK[0], RISING_SHOCK[1]);
                self.orbs.clear();
                events.push(Event::Risen { hero: hero.player });
            } else if hero.health <= 0.0 && has_friends {
                hero.teammate.fall();
                self.weapons[hero.player] = Weapons::new();
                events.push(Event::Downed { hero: hero.player });
            }
        }
        if let Some(hero) = raise_fallen(&mut self.heroes, &self.tuning.together) {
            self.heroes[hero].get_up();
            self.horde.blow_away(self.heroes[hero].position, RISING_SHOCK[0] / 2.0, RISING_SHOCK[1] / 2.0);
            events.push(Event::Raised { hero });
        }
    }
}

//! Characters: their ranks and abilities.

use super::*;
use crate::Button;

fn as_character(name: &str) -> Survivors {
    game_of(quiet(|_| {}).tuning, playing(name), 1)
}

fn press(game: &mut Survivors, x: f32) -> Vec<Event> {
    hold(game, walking(x, 0.0).holding(Button::Dodge, true), 0.0)
}

/// Where one throw's missiles go among a few enemies, and how often they hit.
fn trace(name: &str, pattern: Pattern) -> (Vec<[i32; 2]>, usize) {
    let mut tuning =
        quiet(|tuning| (tuning.hero.attack_rate, tuning.hero.swords, tuning.hero.pierce) = (0.1, 2.0, 3.0))
            .tuning;
    tuning.characters.iter_mut().for_each(|character| character.pattern = pattern);
    let mut game = game_of(tuning, playing(name), 1);
    for (x, y) in [(4.0, 0.0), (4.5, 1.5), (6.0, -2.5)] {
        let state = add_enemy(&mut game, "stone_golem", x, y);
        (state.health, state.pace) = (1e6, 0.0);
    }
    let (mut spots, mut hits) = (Vec::new(), 0);
    for _ in 0..12 {
        hits += count(&hold(&mut game, Actions::default().aiming(Vec2::x()), 0.1), |event| {
            matches!(event, Event::Struck { .. })
        });
        spots.extend(
            game.swords(0)
                .iter()
                .map(|sword| [sword.position.x, sword.position.y].map(|metres| (metres * 4.0) as i32)),
        );
    }
    (spots, hits)
}

#[test]
fn each_of_a_weapons_four_ranks_comes_at_its_level_and_changes_the_attack_with_the_same_figures() {
    let characters = tuning().characters;
    assert!(characters.len() >= 4);
    for character in characters {
        let mut game = as_character(&character.name);
        assert_eq!((character.ranks.len(), game.pattern(0)), (4, character.pattern));
        for (place, rank) in character.ranks.iter().enumerate() {
            let before = game.pattern(0);
            game.growth.level = rank.level - 1;
            assert!(!wait(&mut game, 0.0).contains(&Event::RankGained { hero: 0, rank: place }));
            game.growth.experience = game.growth.needed(&game.tuning.growth);
            assert!(hold(&mut game, Actions::default().choosing(0), 0.1)
                .contains(&Event::RankGained { hero: 0, rank: place }));
            assert_ne!(
                trace(&character.name, game.pattern(0)),
                trace(&character.name, before),
                "{}",
                rank.name
            );
        }
    }
}

#[test]
fn an_ability_works_once_and_again_only_after_its_cooldown() {
    for character in tuning().characters {
        let mut game = as_character(&character.name);
        game.heroes[0].health = 1.0;
        let events = hold(
            &mut game,
            Actions::default().holding(Button::Dodge, true),
            1.5 * character.ability.cooldown,
        );
        assert_eq!(
            count(&events, |event| matches!(event, Event::AbilityUsed { .. })),
            2,
            "{}",
            character.name
        );
    }
}

#[test]
fn the_huntress_dashes_unhurt_and_the_witch_blinks_and_leaves_a_blast() {
    let mut game = as_character("huntress");
    (2..5).for_each(|x| add_enemy(&mut game, "stone_golem", x as f32, 0.3).pace = 0.0);
    press(&mut game, 1.0);
    wait(&mut game, 0.3);
    assert!(game.heroes[0].position.x > 5.9 && game.tally.hits_taken == 0, "{:?}", game.heroes[0]);

    let mut game = harmless(as_character("witch"));
    add_enemy(&mut game, "goblin", 0.0, 2.0);
    press(&mut game, -1.0);
    assert!(game.heroes[0].position.x < -7.0 && game.tally.kills == 1);
}

#[test]
fn the_knight_throws_a_crowd_back_and_the_friar_heals_only_when_hurt() {
    let mut game = harmless(as_character("knight"));
    add_enemy(&mut game, "bronze_golem", 1.5, 0.0).pace = 0.0;
    add_enemy(&mut game, "colossus", -3.0, 0.0).pace = 0.0;
    press(&mut game, 0.0);
    wait(&mut game, 1.0);
    assert!(game.horde.enemies[0].position.x > 5.0 && game.horde.enemies[1].position.x > -3.1);

    let mut game = as_character("friar");
    press(&mut game, 0.0);
    assert_eq!(game.heroes[0].cooldown, 0);
    game.heroes[0].health = 10.0;
    press(&mut game, 0.0);
    assert_eq!(
        game.heroes[0].health,
        10.0 + game.heroes[0].stats.health * game.character(0).unwrap().ability.power / 100.0
    );
}

#[test]
fn on_a_mat_only_a_quick_second_step_on_the_same_arrow_uses_the_ability() {
    let uses = |treads: &[(f32, f32, u32)]| {
        let mut mat_controls = MatControls::default();
        let ways = treads.iter().flat_map(|&(x, y, steps)| (0..steps).map(move |_| Vec2::new(x, y)));
        ways.filter(|&way| mat_controls.actions(way).holds(Button::Dodge)).count()
    };
    assert_eq!(uses(&[(1.0, 0.0, 8), (0.0, 0.0, 8), (1.0, 0.0, 40)]), 1);
    assert_eq!(uses(&[(0.0, 1.0, 30), (-1.0, 1.0, 8), (0.0, 1.0, 8), (-1.0, 1.0, 8)]), 1);
    assert_eq!(uses(&[(1.0, 0.0, 40), (0.0, 0.0, 8), (1.0, 0.0, 8)]), 0);
    assert_eq!(uses(&[(1.0, 0.0, 8), (0.0, 0.0, 30), (1.0, 0.0, 8)]), 0);
    assert_eq!(uses(&[(1.0, 0.0, 8), (0.0, 0.0, 4), (0.0, 1.0, 8)]), 0);
}

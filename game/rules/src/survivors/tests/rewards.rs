use super::*;
use proptest::prelude::*;
use std::collections::HashSet;

fn earn_a_level(game: &mut Survivors) {
    game.growth.experience = game.growth.needed(&game.tuning.growth);
    wait(game, 0.0);
}

fn has_armour_damage(game: &Survivors) -> bool {
    game.growth.offer.iter().any(|&upgrade| game.tuning.upgrades[upgrade].strips_armour())
}

#[test]
fn a_kill_leaves_a_crystal_that_flies_to_a_hero_who_comes_near() {
    let mut game = quiet(|_| {});
    add_enemy(&mut game, "lizard", 8.0, 0.0).health = 0.0;
    wait(&mut game, 2.0);
    assert_eq!((game.loot.crystals[0].value, game.growth.experience), (3, 0.0));
    hold(&mut game, walking(1.0, 0.0), 1.2);
    wait(&mut game, 1.0);
    assert_eq!((game.loot.crystals.len(), game.growth.experience), (0, 3.0));
    assert!(game.tally.blood > 0.0);
}

#[test]
fn a_level_up_stops_the_world_until_one_of_three_is_added_to_the_stats() {
    let mut game = quiet(|_| {});
    earn_a_level(&mut game);
    let (clock, offer, mut expected) = (game.clock, game.growth.offer.clone(), game.heroes[0].stats);
    hold(&mut game, walking(1.0, 0.0).choosing(7), 1.0);
    assert_eq!(
        (game.clock, game.heroes[0].position, HashSet::<&usize>::from_iter(&offer).len()),
        (clock, Vec2::zeros(), 3)
    );
    hold(&mut game, Actions::default().choosing(1), 0.0);
    game.tuning.upgrades[offer[1]].gains.iter().for_each(|gain| expected.add(gain));
    assert!(game.heroes[0].stats == expected && expected != game.tuning.hero && game.growth.offer.is_empty());
}

#[test]
fn at_least_twenty_upgrades_are_offered_each_up_to_its_limit_and_then_play_goes_on() {
    let mut game = quiet(|_| {});
    for _ in 0..200 {
        earn_a_level(&mut game);
        hold(&mut game, Actions::default().choosing(0), 0.0);
    }
    let upgrades = &game.tuning.upgrades;
    assert!(upgrades.len() >= 20 && upgrades.iter().any(|upgrade| upgrade.is_secret));
    // Nothing with armour comes in this game, so what only strips armour is never offered.
    let limits = upgrades.iter().map(|upgrade| if upgrade.needs == Need::Armour { 0 } else { upgrade.most });
    assert_eq!(Vec::from_iter(limits), game.growth.taken);
    assert!(game.growth.offer.is_empty());
}

#[test]
fn armour_damage_is_offered_before_armour_comes_even_to_a_hero_who_earns_no_level() {
    let arrival = ticks_in(tuning().first_armour_time().unwrap());
    for seed in 0..40 {
        let mut game = harmless(game_of(tuning(), RunOptions::default(), seed));
        game.clock = arrival - ticks_in(20.0);
        if seed % 2 == 0 {
            earn_a_level(&mut game);
        }
        wait(&mut game, 30.0);
        assert!(
            has_armour_damage(&game) && game.clock < arrival && game.growth.offer.len() == 3,
            "seed {seed}"
        );
    }
}

#[test]
fn permanent_upgrades_get_dearer_and_raise_the_first_stats_up_to_their_last_level() {
    let tuning = tuning();
    assert!(tuning.boons.len() >= 10);
    assert!(tuning.boons.iter().all(|boon| boon.prices().is_sorted_by(|first, next| first < next)));
    let game = game_of(
        tuning.clone(),
        RunOptions { boons: [2, 0, 99].into_iter().collect(), ..RunOptions::default() },
        1,
    );
    assert_eq!(
        (game.heroes[0].stats.damage, game.heroes[0].health),
        (tuning.hero.damage + 2.0, tuning.hero.health + 50.0)
    );
}

#[test]
fn a_flask_waits_until_it_is_needed() {
    let mut game = quiet(|_| {});
    game.loot.drop_relic(Relic { kind: RelicKind::Flask, position: Vec2::x() }, Vec2::zeros());
    wait(&mut game, 1.0);
    game.heroes[0].health = 10.0;
    wait(&mut game, 0.0);
    assert!(game.heroes[0].health > 30.0 && game.loot.relics.is_empty());
}

proptest! {
    #![proptest_config(proptest::test_runner::Config { cases: 24, ..crate::dice::seeded_cases() })]

    #[test]
    fn merging_crystals_loses_nothing(
        spread in 5.0..300.0f32,
        drops in prop::collection::vec((-1.0..1.0f32, -1.0..1.0f32, 0..200u32), 900..1500),
    ) {
        let mut game = quiet(|tuning| tuning.growth.first_level = 1e6);
        for &(x, y, value) in &drops {
            game.loot.drop_crystal(Vec2::new(x, y) * spread, value, Vec2::zeros(), &game.tuning.loot);
        }
        prop_assert!(game.loot.crystals.len() < drops.len() * 2 / 3);
        game.loot.drop_relic(Relic { kind: RelicKind::Lodestone, position: Vec2::zeros() }, Vec2::zeros());
        wait(&mut game, 6.0);
        prop_assert_eq!(game.growth.experience, drops.iter().map(|drop| drop.2).sum::<u32>() as f32);
    }
}

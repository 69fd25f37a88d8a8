//! The voyage's dives, creatures and charms.

use super::*;
use crate::RunOptions;

fn voyage() -> ShellShotTuning {
    shipped(include_str!("../../../../../data/tuning/shell_shot_voyage.ron"))
}

/// A game with the voyage's creatures and charms, in which nothing comes by itself.
fn becalmed() -> ShellShot {
    let mut tuning = voyage();
    let dives = &mut tuning.voyage.as_mut().unwrap().dives;
    dives[0].waves = vec![Wave { count: 1, wait: 600.0, ..Wave::default() }; 2];
    let mut game = moored(sand(), tuning);
    add_crab(&mut game, 0, Vec2::new(12.0, -12.0), 0.0);
    game.voyage.waves_sent = 1;
    game
}

fn add(game: &mut ShellShot, name: &str, x: f32, y: f32) {
    add_crab(game, game.tuning.kind_of(name).unwrap(), Vec2::new(x, y), 0.0);
}

#[test]
fn every_charm_changes_what_happens_in_a_crowd() {
    let play = |charm: Option<usize>| {
        let mut game = becalmed();
        if let Some(index) = charm {
            game.charms.take(index, &voyage().voyage.unwrap().charms[index]);
        }
        game.arena.rocks.push(Rock { centre: Vec2::new(0.0, -2.5), radius: 1.5 });
        game.oysters[0].grace = u32::MAX;
        let mut dice = crate::dice::Dice::new(5);
        for index in 0..150 {
            let spot = forward(index as f32 * 2.4) * dice.between(2.5, 12.0);
            add_crab(&mut game, 0, spot, 0.5);
        }
        (game.growth.experience, game.tuning.growth.first_need) = (0, 1e6);
        let (mut events, mut reloads) = (Vec::new(), Vec::new());
        for _ in 0..6 {
            events.extend(hold(&mut game, steering(1.0, 0.5, false), 0.8));
            events.extend(hold(&mut game, steering(0.0, 0.0, true), 0.7));
            reloads.push(game.oysters[0].reload);
        }
        (events, reloads, game.most_shells())
    };
    let (plain, charms) = (play(None), voyage().voyage.unwrap().charms);
    assert!(charms.len() >= 15);
    for (index, charm) in charms.iter().enumerate() {
        assert!(play(Some(index)) != plain, "{}", charm.name);
    }
}

#[test]
fn one_jellyfish_shocks_a_whole_chain_of_them() {
    let mut game = becalmed();
    (0..4).for_each(|index| add(&mut game, "jellyfish", 3.0 * index as f32, 5.0));
    fire(&mut game);
    assert_eq!((game.tally.crabs_destroyed, game.tally.best_streak), (4, 4));
}

#[test]
fn an_urchin_bounces_the_pearl_and_is_unhurt() {
    let mut game = becalmed();
    add(&mut game, "urchin", 0.0, 5.0);
    assert!(fire(&mut game).iter().any(|event| matches!(event, Event::Rebounded { .. })));
    assert!(game.crabs.iter().any(|crab| game.tuning.crabs[crab.kind].habit == Habit::Bounces));
}

#[test]
fn a_dive_earns_a_star_each_for_finishing_for_no_hit_and_for_its_par() {
    for (was_hit, is_late, stars) in [(false, false, 3), (true, false, 2), (false, true, 2), (true, true, 1)]
    {
        let mut game = becalmed();
        (game.voyage.was_hit, game.voyage.clock) = (was_hit, 1 + ticks_in(100.0) * u32::from(is_late));
        game.voyage.waves_sent = 2;
        game.crabs.clear();
        wait(&mut game, INTERLUDE + 0.2);
        assert_eq!((&game.voyage.stars[..], game.voyage.dive), (&[(0, stars)][..], 1));
        assert!(game.offer().is_some());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..crate::dice::seeded_cases() })]

    #[test]
    fn a_locked_charm_is_never_offered_and_no_card_comes_twice(seed: u64, locked: u64, chapter in 2..14u32) {
        let mut game = ShellShot::across(vec![burrowed()], voyage(), RunOptions { chapter, locked, ..RunOptions::default() }, seed);
        while let Some(cards) = game.offer() {
            prop_assert!(cards[0] != cards[1] && cards[1] != cards[2] && cards[0] != cards[2]);
            prop_assert!(cards.iter().all(|card| !matches!(card, Upgrade::Charm(charm) if locked >> charm & 1 == 1)));
            hold(&mut game, Actions::default().choosing(2), 0.0);
        }
    }
}

//! Rerolls, skips and banishment, sites, curses, endless laps and the score of a win.

use super::*;
use crate::Outcome;
use proptest::prelude::*;

fn level_up(game: &mut Survivors) {
    game.growth.experience = game.growth.needed(&game.tuning.growth);
    wait(game, 0.0);
}

fn answer(game: &mut Survivors, answer: Answer) {
    hold(game, Actions::default().choosing(answer.number()), 0.0);
}

/// A run whose clock ends after a second, with nothing to fight.
fn brief(options: RunOptions) -> Survivors {
    let mut tuning = quiet(|_| {}).tuning;
    tuning.duration = 1.0;
    game_of(tuning, options, 1)
}

#[test]
fn rerolls_skips_and_banishments_are_only_had_while_some_are_left() {
    for choice in [Answer::Reroll, Answer::Skip, Answer::Banish(0)] {
        let mut game = quiet(|_| {});
        level_up(&mut game);
        let dealt = game.growth.offer.clone();
        answer(&mut game, choice);
        assert_eq!(game.growth.offer, dealt);
        let stats = &mut game.heroes[0].stats;
        (stats.rerolls, stats.skips, stats.banishes) = (1.0, 1.0, 1.0);
        answer(&mut game, choice);
        assert!(game.growth.offer != dealt && !game.allows(choice), "{choice:?}");
    }
}

#[test]
fn standing_in_a_cage_frees_its_ally_and_a_site_that_is_left_alone_goes() {
    for visits in [true, false] {
        let mut game = quiet(|tuning| {
            tuning.sites.retain(|site| site.kind == SiteKind::Cage);
            tuning.sites[0].time = 1.0;
        });
        wait(&mut game, 2.0);
        if visits {
            game.heroes[0].position = game.sites[0].position;
        }
        wait(&mut game, 61.0);
        assert_eq!((game.sites.len(), game.growth.spells.len()), (0, usize::from(visits)));
    }
}

#[test]
fn a_win_scores_more_for_fewer_hits_and_for_each_curse() {
    let score = |curse, hits| {
        let mut game = brief(RunOptions { curse, ..RunOptions::default() });
        game.tally.hits_taken = hits;
        wait(&mut game, 2.0);
        assert_eq!(game.outcome, Outcome::Won);
        game.tally.score
    };
    let scores =
        [(0, 31), (0, 30), (0, 0), (1, 0), (2, 0), (3, 0), (4, 0), (5, 0)].map(|own| score(own.0, own.1));
    assert!(scores.is_sorted_by(|a, b| a < b), "{scores:?}");
}

#[test]
fn an_endless_run_goes_round_again_in_place_of_a_win() {
    let mut game = brief(RunOptions { mode: ENDLESS_MODE, ..RunOptions::default() });
    wait(&mut game, 2.0);
    assert!(game.outcome == Outcome::Running && game.tally.laps > 1);
}

#[test]
fn every_fusion_is_offered_by_a_chest_once_both_of_its_spells_have_evolved() {
    let spells = tuning().spells;
    let fusions = Vec::from_iter((0..spells.len()).filter(|&spell| !spells[spell].fuses.is_empty()));
    assert!(fusions.len() >= 8);
    for fusion in fusions {
        let mut game = quiet(|_| {});
        for name in &spells[fusion].fuses {
            let parent = spells.iter().position(|spell| spell.name == *name).unwrap();
            game.growth.gain(Pick::Spell(parent), 1.0, &game.tuning, &mut game.heroes[0].stats);
        }
        game.growth.spells.iter_mut().for_each(|known| known.is_evolved = true);
        game.growth.gifts[1] = 1;
        wait(&mut game, 0.0);
        assert!(
            hold(&mut game, Actions::default().choosing(0), 0.0).contains(&Event::Fused { spell: fusion })
        );
        assert_eq!(
            Vec::from_iter(
                game.growth.spells.iter().filter(|known| !known.is_fused).map(|known| known.spell)
            ),
            [fusion]
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, ..crate::dice::seeded_cases() })]

    #[test]
    fn no_card_is_offered_that_is_banished_or_would_do_nothing_yet(seed: u64) {
        let mut game = game_of(quiet(|_| {}).tuning, RunOptions::default(), seed);
        (game.heroes[0].stats.rerolls, game.heroes[0].stats.banishes) = (40.0, 1.0);
        level_up(&mut game);
        let banished = game.growth.offer[0];
        answer(&mut game, Answer::Banish(0));
        while game.allows(Answer::Reroll) {
            prop_assert!(game.growth.offer.iter().all(|&card| card != banished && game.tuning.upgrades[card].needs == Need::Nothing));
            answer(&mut game, Answer::Reroll);
        }
    }
}

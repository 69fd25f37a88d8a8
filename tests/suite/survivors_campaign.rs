//! A bot works through Last Survivors from a new profile, under the locks and with the blood that a player would have.

use game::{
    almanac::Deed,
    games::Game,
    profile::Profile,
    survivors::{SurvivorsGame, CABINET},
};
use rules::{Difficulty, Outcome, Skill, Terms};
use std::collections::BTreeSet;
use tests::wastes::Wastes;

const MOST_RUNS: u64 = 45;

#[test]
fn from_a_new_profile_every_pairing_is_won_and_every_spell_and_achievement_reached() {
    let (wastes, mut profile) = (Wastes::load(CABINET.presets[0].file.as_ref()).unwrap(), Profile::default());
    let (tuning, wares) = (&wastes.tuning, SurvivorsGame.price_list(&wastes.preset));
    let pairings = Vec::from_iter(
        (0..tuning.characters.len())
            .flat_map(|character| (0..CABINET.levels.len()).map(move |stage| (character, stage))),
    );
    let (mut won, mut evolved) = (BTreeSet::new(), BTreeSet::new());
    assert!(tuning.achievements.len() >= 25);
    for seed in 1..=MOST_RUNS {
        let admitted = pairings.iter().filter_map(|&(character, stage)| {
            let mut terms = Terms::new(
                if won.len() < pairings.len() { Difficulty::Medium } else { Difficulty::Hard },
                false,
            );
            terms.character = character as u32;
            terms.boons =
                wares.iter().map(|(name, _)| profile.purse(CABINET.id).level(name) as u32).collect();
            let terms = SurvivorsGame
                .admit(&wastes.preset, CABINET.levels[stage].name, terms, profile.chronicle(CABINET.id))
                .ok()?;
            Some(((character, stage), terms))
        });
        let open = Vec::from_iter(admitted);
        assert!(
            seed > 1 || (open.len(), open[0].1.locked_spells.count_ones()) == (1, 4),
            "a new profile has too much"
        );
        let &(pairing, terms) = open
            .iter()
            .find(|(pairing, _)| !won.contains(pairing))
            .unwrap_or(&open[seed as usize % open.len()]);

        let game = wastes.play(pairing.1, terms, seed, Skill::Skilled);
        if game.outcome == Outcome::Won {
            assert!(game.showdown.as_ref().is_some_and(|showdown| showdown.phase >= 2));
            won.insert(pairing);
        }
        assert!(game.growth.spells.iter().all(|known| terms.locked_spells & 1 << known.spell == 0));
        evolved.extend(game.growth.spells.iter().filter(|known| known.is_evolved).map(|known| known.spell));
        for achievement in &tuning.achievements {
            profile.chronicle_mut(CABINET.id).note(&Deed::of(achievement, &game), 0);
        }
        let purse = profile.purse_mut(CABINET.id);
        purse.earn(game.tally.blood as u32);
        while wares.iter().filter(|(name, prices)| purse.buy(name, prices)).count() > 0 {}

        let earned = profile.chronicle(CABINET.id).earned.len();
        if (won.len(), evolved.len(), earned)
            == (pairings.len(), tuning.spells.len(), tuning.achievements.len())
        {
            return println!("it took {seed} runs");
        }
    }
    panic!("won {won:?}, evolved {evolved:?}, {:#?}", profile.chronicle(CABINET.id));
}

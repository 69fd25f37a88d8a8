//! A bot plays through Last Survivors from a new profile, with only the unlocks and blood that it earns.

use game::{
    games::survivors::{unlocks::without_locked, SurvivorsSave, INFO},
    profile::Profile,
};
use rules::{Difficulty, Outcome, RunOptions, Skill};
use std::collections::BTreeSet;
use tests::survivors_stages::SurvivorsStages;

const MOST_RUNS: u64 = 45;

#[test]
fn from_a_new_profile_every_pairing_is_won_and_every_spell_and_achievement_reached() {
    let (stages, mut profile) =
        (SurvivorsStages::load(INFO.presets[0].file.as_ref()).unwrap(), Profile::default());
    let (tuning, mut save) = (&stages.tuning, SurvivorsSave::default());
    let items = Vec::from_iter(tuning.boons.iter().map(|boon| (&boon.name, Vec::from_iter(boon.prices()))));
    let pairings = Vec::from_iter(
        (0..tuning.characters.len())
            .flat_map(|character| (0..INFO.levels.len()).map(move |stage| (character, stage))),
    );
    let (mut won, mut evolved) = (BTreeSet::new(), BTreeSet::new());
    assert!(tuning.achievements.len() >= 25);
    for seed in 1..=MOST_RUNS {
        let admitted = pairings.iter().filter_map(|&(character, stage)| {
            let mut options = RunOptions::new(
                if won.len() < pairings.len() { Difficulty::Medium } else { Difficulty::Hard },
                false,
            );
            options.character = character as u32;
            options.boons =
                items.iter().map(|(name, _)| profile.wallet(INFO.id).level(name) as u32).collect();
            let options = without_locked(tuning, INFO.levels[stage].name, options, &save).ok()?;
            Some(((character, stage), options))
        });
        let open = Vec::from_iter(admitted);
        assert!(
            seed > 1 || (open.len(), open[0].1.locked.count_ones()) == (1, 4),
            "a new profile has too much"
        );
        let &(pairing, options) = open
            .iter()
            .find(|(pairing, _)| !won.contains(pairing))
            .unwrap_or(&open[seed as usize % open.len()]);

        let game = stages.play(pairing.1, options, seed, Skill::Skilled);
        if game.outcome == Outcome::Won {
            assert!(game.boss_fight.as_ref().is_some_and(|boss_fight| boss_fight.phase >= 2));
            won.insert(pairing);
        }
        assert!(game.growth.spells.iter().all(|known| options.locked & 1 << known.spell == 0));
        // A fusion or a gift has no further form.
        let grown = game
            .growth
            .spells
            .iter()
            .filter(|known| known.is_evolved || !tuning.spells[known.spell].is_plain());
        evolved.extend(grown.map(|known| known.spell));
        for achievement in &tuning.achievements {
            save.count(achievement, 0, achievement.reading(&game), None);
        }
        let wallet = profile.wallet_mut(INFO.id);
        wallet.earn(game.tally.blood as u32);
        while items.iter().filter(|(name, prices)| wallet.buy(name, prices)).count() > 0 {}

        let earned = save.earned.len();
        if (won.len(), evolved.len(), earned)
            == (pairings.len(), tuning.spells.len(), tuning.achievements.len())
        {
            return println!("it took {seed} runs");
        }
    }
    panic!("won {won:?}, evolved {evolved:?}, {save:#?}");
}

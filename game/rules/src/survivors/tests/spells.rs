//! Spells, their trees, and the checks of a preset's content.

use super::*;
use proptest::prelude::*;

/// Levels the hero up, and returns the cards on offer.
fn level_up(game: &mut Survivors) -> Vec<Pick> {
    game.growth.experience = game.growth.needed(&game.tuning.growth);
    wait(game, 0.0);
    game.growth.offer.iter().map(|&card| game.tuning.pick(card)).collect()
}

/// Returns which enemies in a still row, from behind the hero to far ahead, a spell hurts as he walks.
fn reach_of(spell: usize) -> Vec<bool> {
    let mut game = harmless(quiet(|_| {}));
    for x in [-9.0, -3.5, -1.0, 1.0, 5.5, 10.0] {
        let state = add_enemy(&mut game, "goblin", x, 1.0);
        (state.health, state.pace) = (1e6, 0.0);
    }
    game.growth.gain(Pick::Spell(spell), 1.0, &game.tuning, &mut game.heroes[0].stats);
    hold(&mut game, walking(1.0, 0.0).aiming(Vec2::x()), 0.4);
    wait(&mut game, 1.6);
    let dealt: f32 = game.horde.enemies.iter().map(|enemy| 1e6 - enemy.state.health).sum();
    let credited = Vec::from_iter(game.run_stats.damage());
    assert!(
        matches!(credited[..], [(Source::Spell(own), damage)] if own == spell && (damage as f32 - dealt).abs() < 0.01 * dealt),
        "{credited:?}"
    );
    game.horde.enemies.iter().map(|enemy| enemy.state.health < 1e6).collect()
}

#[test]
fn eight_spells_have_eight_shapes_which_hurt_in_different_places_and_are_credited() {
    let spells = tuning().spells;
    assert!(
        spells.len() >= 8
            && <Shape as strum::VariantArray>::VARIANTS
                .iter()
                .all(|&shape| spells.iter().any(|spell| spell.shape == shape))
    );
    let reaches = std::collections::HashSet::<_>::from_iter((0..spells.len()).map(reach_of));
    assert!(reaches.len() >= 5, "{reaches:?}");
}

proptest! {
    #![proptest_config(proptest::test_runner::Config { cases: 32, ..crate::dice::seeded_cases() })]

    #[test]
    fn spells_come_at_their_levels_and_each_tree_leads_by_one_fork_to_an_evolution(seed: u64, locked_spells in 0..16u64) {
        // The fusions, which follow the eight plain spells, have a test of their own.
        let locked_spells = locked_spells << (seed % 5) | 0xff00;
        let mut game = game_of(quiet(|_| {}).tuning, RunOptions { locked: locked_spells, ..RunOptions::default() }, seed);
        let (mut taken, mut evolutions) = (Vec::new(), 0);
        while game.growth.level < 90 {
            let picks = level_up(&mut game);
            let is_due = game.tuning.spellbook.levels.contains(&game.growth.level);
            prop_assert!(picks.len() <= 3 && picks.iter().all(|pick| is_due == matches!(pick, Pick::Spell(spell) if locked_spells & 1 << spell == 0)));
            let branches = picks.iter().filter(|pick| matches!(pick, Pick::Branch { .. })).count();
            let card = (seed as usize + taken.len()) % branches.max(1);
            taken.push(picks[card]);
            evolutions += count(&hold(&mut game, Actions::default().choosing(card), 0.0), |event| matches!(event, Event::Evolved { .. }));
        }
        prop_assert_eq!(evolutions, 4);
        for known in &game.growth.spells {
            let tree = &game.tuning.spells[known.spell].tree;
            let path = Vec::from_iter(taken.iter().filter_map(|pick| match *pick {
                Pick::Branch { spell, branch } if spell == known.spell => Some(&tree[branch]),
                _ => None,
            }));
            prop_assert!(path.len() < tree.len() && path.windows(2).all(|pair| pair[1].needs.contains(&pair[0].name)), "{path:?}");
            prop_assert!(path.last().unwrap().evolves);
        }
    }
}

#[test]
fn a_fault_in_the_content_is_named_with_its_place() {
    type Edit = fn(&mut SurvivorsTuning);
    let faults: [(Edit, &str); 12] = [
        (
            |own| own.spells[1].tree[0].needs = vec!["thunderhead".into()],
            "`spells[1].tree[0].needs` makes a cycle: long_arc needs thunderhead needs forked needs long_arc",
        ),
        (
            |own| own.spells[0].tree[5].needs = vec!["bladestorm".into()],
            "`spells[0].tree[5].needs` makes a cycle",
        ),
        (|own| own.spells[2].tree[1].rivals = vec!["rain".into()], "`spells[2].tree[1].rivals` is \"rain\""),
        (|own| own.spells[0].is_locked = true, "`spells[0].is_locked` is on, and no achievement"),
        (
            |own| own.achievements[1].character = "huntress".into(),
            "`characters[1].is_locked` is on, and no achievement that can be reached",
        ),
        (|own| own.achievements[4].stage = "frostkeep".into(), "`characters[3].is_locked`"),
        (|own| own.achievements[5].of = "dragon".into(), "`achievements[5].of` is \"dragon\""),
        (|own| own.achievements[0].unlocks.push("bard".into()), "`achievements[0].unlocks` is \"bard\""),
        (|own| own.stages[0].rates[1].enemy = "eel".into(), "`stages[0].rates[1].enemy` is \"eel\""),
        (
            |own| own.stages[1].boss.as_mut().unwrap().enemy = "yeti".into(),
            "`stages[1].boss.enemy` is \"yeti\", which must have `is_boss`",
        ),
        (
            |own| own.boss.as_mut().unwrap().phases[1].moves[2].enemy.clear(),
            "`boss.phases[1].moves[2].enemy`",
        ),
        (|own| own.characters[0].ranks[1].level = 2, "`characters[0].ranks` is not in order"),
    ];
    assert_eq!((tuning().check(), tuning().warnings()), (Ok(()), Vec::new()));
    for (edit, words) in faults {
        let mut tuning = tuning();
        edit(&mut tuning);
        let refusal = tuning.check().unwrap_err();
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[test]
fn what_can_never_be_reached_is_warned_of() {
    type Edit = fn(&mut SurvivorsTuning);
    let dead_ends: [(Edit, &str); 4] = [
        (
            |own| own.achievements[4].mark = 11,
            "`achievements[4]` cannot be earned, so it never unlocks mire: the clock",
        ),
        (
            |own| own.achievements[5].stage = "mire".into(),
            "`achievements[5]` cannot be earned, so it never unlocks sunbeam",
        ),
        (|own| own.spellbook.levels.clear(), "`achievements[3]` cannot be earned, so it never unlocks witch"),
        (|own| own.spells[0].tree[5].rivals = vec!["third_blade".into()], "`spells[0].tree` has no way"),
    ];
    for (edit, words) in dead_ends {
        let mut tuning = tuning();
        edit(&mut tuning);
        assert!(tuning.check().is_ok() && tuning.warnings()[0].starts_with(words), "{:?}", tuning.warnings());
    }
}

#[test]
fn what_the_inspector_adds_to_a_list_is_valid_as_it_is() {
    let mut tuning = tuning();
    tuning.spells.push(Spell { tree: vec![Branch::default()], ..Spell::default() });
    tuning.characters.push(Character { ranks: vec![Rank::default()], ..Character::default() });
    tuning.achievements.push(Achievement::default());
    tuning.stages.push(StagePreset { boss: Some(Boss::default()), ..StagePreset::default() });
    assert_eq!(tuning.check(), Ok(()));
}

//! The fight that ends a stage, and enemies that rush.

use super::*;
use crate::Outcome;

/// Starts a game in which the clock has just ended and only the boss is left.
fn facing(stage: &str, change: impl FnOnce(&mut Boss)) -> Survivors {
    let mut tuning = tuning().on_stage(stage).unwrap();
    (tuning.duration, tuning.rates, tuning.bursts, tuning.hero.health) = (1.0, Vec::new(), Vec::new(), 1e5);
    change(tuning.boss.as_mut().unwrap());
    let mut game = game_of(tuning, RunOptions::default(), 1);
    assert!(
        !wait(&mut game, 0.95).contains(&Event::BossCame) && wait(&mut game, 0.05).contains(&Event::BossCame)
    );
    game
}

fn stages() -> impl Iterator<Item = StagePreset> {
    tuning().all_stages().into_iter()
}

#[test]
fn three_stages_have_fourteen_types_of_their_own_and_a_boss_each() {
    let common = Vec::from_iter(tuning().enemies.into_iter().filter(|enemy| !enemy.is_boss));
    assert!(
        common.len() == 14
            && common.iter().all(|enemy| stages().filter(|stage| stage.has(&enemy.name)).count() == 1)
    );
    assert_eq!(
        stages().filter(|stage| stage.boss.as_ref().is_some_and(|boss| boss.phases.len() >= 3)).count(),
        3
    );
}

#[test]
fn running_from_the_boss_never_wins_and_never_loses_it() {
    for stage in stages() {
        let mut game = harmless(facing(&stage.name, |_| {}));
        game.heroes[0].stats.move_speed = 12.0;
        let events = hold(&mut game, walking(1.0, 0.0), 120.0);
        assert_eq!((game.outcome, game.boss().is_some()), (Outcome::Running, true));
        assert!(count(&events, |event| *event == Event::BossWoundUp) >= 5, "{} was left behind", stage.name);
    }
}

#[test]
fn no_blow_skips_a_phase_and_the_last_one_wins() {
    for stage in stages() {
        let (mut game, mut events) = (facing(&stage.name, |_| {}), Vec::new());
        (game.heroes[0].stats.damage, game.heroes[0].stats.armour_damage) = (1e5, 1e5);
        while game.outcome == Outcome::Running && game.ticks < ticks_in(90.0) {
            events.extend(hold(&mut game, Actions::default().choosing(0), 1.0));
        }
        let phases = stage.boss.unwrap().phases.len();
        assert_eq!(count(&events, |event| matches!(event, Event::BossRoared { .. })), phases - 1);
        assert!(game.outcome == Outcome::Won && events.contains(&Event::BossFell));
        let dealt: f64 = game.run_stats.damage().map(|(_, damage)| damage).sum();
        assert!(
            dealt
                < 1.05
                    * f64::from(
                        game.tuning.enemies[kind_of(&game.tuning, &game.tuning.boss.as_ref().unwrap().enemy)]
                            .health
                    )
        );
    }
}

#[test]
fn each_pattern_is_marked_first_and_hurts_one_who_stays_but_not_one_who_steps_out() {
    for (kind, count, size) in [
        (MoveKind::Slam, 1, 9.0),
        (MoveKind::Charge, 1, 16.0),
        (MoveKind::Rain, 1, 2.0),
        (MoveKind::Rays, 4, 1.0),
    ] {
        let hits = |escape: Vec2| {
            let moves = vec![Move { kind, wind_up: 1.2, count, size, enemy: String::new() }];
            let mut game = facing("", |boss| boss.phases = vec![BossPhase { pause: 60.0, moves }]);
            wait(&mut game, crate::boss::ROAR - 0.05);
            game.horde.enemies[0].place(Vec2::new(-7.0, 0.0));
            wait(&mut game, 0.1);
            assert!(
                game.telegraphs().any(|telegraph| telegraph.gap_to(game.heroes[0].position) < 0.0),
                "{kind:?} is not marked"
            );
            hold(&mut game, walking(escape.x, escape.y), 1.0);
            assert_eq!(game.tally.hits_taken, 0);
            wait(&mut game, 0.6);
            game.tally.hits_taken
        };
        assert_eq!((hits(Vec2::zeros()), hits(Vec2::new(1.0, 1.0))), (1, 0), "{kind:?}");
    }
}

#[test]
fn a_volley_is_a_ring_of_orbs_and_a_summons_a_ring_of_enemies() {
    let after = |kind| {
        let moves = vec![Move { kind, wind_up: 0.5, count: 9, size: 2.0, enemy: "goblin".into() }];
        let mut game = harmless(facing("", |boss| boss.phases = vec![BossPhase { pause: 60.0, moves }]));
        wait(&mut game, crate::boss::ROAR - 0.05);
        game.horde.enemies[0].place(Vec2::new(-7.0, 0.0));
        wait(&mut game, 0.1);
        assert_eq!(game.telegraphs().count(), 9);
        wait(&mut game, 0.6);
        (game.orbs.len(), game.horde.enemies.len())
    };
    assert_eq!([after(MoveKind::Volley), after(MoveKind::Summon)], [(9, 1), (0, 10)]);
}

#[test]
fn a_yeti_marks_its_lane_and_cannot_turn_in_it() {
    let mut game = harmless(quiet(|_| {}));
    add_enemy(&mut game, "yeti", -6.0, 0.0);
    wait(&mut game, 0.1);
    let lane = game.telegraphs().next().unwrap();
    hold(&mut game, walking(0.0, 1.0), 1.7);
    assert!((game.horde.enemies[0].position - lane.to).norm() < 0.3 && lane.gap_to(Vec2::zeros()) < 0.0);
}

use super::*;
use crate::{survivors::waves::side_of, Difficulty, Outcome};

fn burst(enemy: &str, count: u32, time: f32) -> Burst {
    Burst { enemy: enemy.into(), count, time }
}

/// Returns the fraction of a large burst that spawns on each side while the hero holds `actions`.
fn sides(actions: Actions) -> [f32; 8] {
    const COUNT: u32 = 20_000;
    let mut game = harmless(quiet(|tuning| {
        (tuning.bursts, tuning.spawning.most_alive) = (vec![burst("goblin", COUNT, 0.0)], COUNT)
    }));
    hold(&mut game, actions, 0.0);
    let mut shares = [0.0; 8];
    for spot in game.horde.enemies.iter().map(|enemy| enemy.previous - game.heroes[0].position) {
        assert!(game.stage.frame.beyond(spot) > 1.0, "{spot:?} is in view");
        shares[side_of(spot).unwrap() as usize] += 1.0 / COUNT as f32;
    }
    shares
}

#[test]
fn half_spawn_on_the_side_moved_towards_and_the_other_seven_share_the_rest() {
    for way in &crate::horde::WAYS[1..] {
        let ahead = side_of(Vec2::new(way.x, -way.y)).unwrap() as usize;
        for (side, share) in sides(walking(way.x, way.y)).into_iter().enumerate() {
            let expected = if side == ahead { 0.5 } else { 0.5 / 7.0 };
            assert!((share - expected).abs() < 0.01, "{way:?}: side {side} has {share}");
        }
    }
    assert!(sides(Actions::default()).iter().all(|share| (share - 0.125).abs() < 0.01));
}

#[test]
fn spawning_stops_at_ten_minutes_and_the_last_death_wins() {
    let mut game = harmless(quiet(|tuning| {
        tuning.rates =
            vec![Rate { enemy: "goblin".into(), points: vec![RatePoint { time: 590.0, per_second: 2.0 }] }]
    }));
    assert!(!wait(&mut game, 599.98).contains(&Event::ClockEnded));
    assert!(wait(&mut game, 0.0).contains(&Event::ClockEnded) && game.steps_left() == 0);
    let alive = game.horde.enemies.len();
    wait(&mut game, 20.0);
    assert!((19..=20).contains(&alive) && game.horde.enemies.len() == alive);
    game.horde.enemies.iter_mut().skip(1).for_each(|enemy| enemy.state.health = 0.0);
    wait(&mut game, 0.0);
    assert_eq!(game.outcome, Outcome::Running);
    game.horde.enemies[0].state.health = 0.0;
    assert!(wait(&mut game, 0.0).contains(&Event::Won) && game.outcome == Outcome::Won);
}

#[test]
fn a_rate_follows_its_points_and_a_burst_comes_on_top_of_it() {
    let alive = |difficulty, bursts| {
        let mut tuning = quiet(|_| {}).tuning;
        let points = [(2.0, 0.0), (12.0, 10.0)].map(|(time, per_second)| RatePoint { time, per_second });
        (tuning.rates, tuning.bursts) =
            (vec![Rate { enemy: "goblin".into(), points: points.into() }], bursts);
        let mut game = harmless(game_of(tuning, RunOptions::new(difficulty, false), 1));
        [2.0, 10.05, 5.0].map(|seconds| (wait(&mut game, seconds), game.horde.enemies.len()).1)
    };
    assert_eq!(alive(Difficulty::Medium, vec![]), [0, 50, 100]);
    assert_eq!(alive(Difficulty::Medium, vec![burst("spider", 7, 13.0)]), [0, 50, 107]);
    assert!(alive(Difficulty::Easy, vec![])[2] < 80 && alive(Difficulty::Hard, vec![])[2] > 120);
}

#[test]
fn a_second_type_is_seen_within_45_seconds_and_spiders_are_rare() {
    let mut game = harmless(game_of(tuning(), RunOptions::default(), 1));
    wait(&mut game, 45.0);
    assert!(game
        .horde
        .enemies
        .iter()
        .any(|enemy| enemy.state.kind != 0 && game.stage.frame.beyond(enemy.position) < 0.0));
    let total = |name: &str| {
        let rate = game.tuning.rates.iter().find(|rate| rate.enemy == name).unwrap();
        (0..600).map(|second| rate.at(second as f32)).sum::<f32>()
    };
    assert!(total("spider") < total("goblin") / 20.0 && total("spider") < total("stone_golem"));
}

#[test]
fn those_left_behind_go_with_no_reward_but_bosses_and_the_last_are_put_in_the_way() {
    for (name, duration, stays) in
        [("goblin", 600.0, false), ("colossus", 600.0, true), ("goblin", 1.0, true)]
    {
        let mut game = harmless(quiet(|tuning| tuning.duration = duration));
        add_enemy(&mut game, name, -10.0, 0.0).pace = 0.0;
        hold(&mut game, walking(1.0, 0.0), 6.0);
        assert_eq!(
            game.horde.enemies.first().map(|enemy| enemy.position.x > game.heroes[0].position.x),
            stays.then_some(true)
        );
        assert_eq!((game.tally.kills, game.tally.blood, game.loot.crystals.len()), (0, 0.0, 0));
        hold(&mut game, walking(1.0, 0.0), 60.0);
        assert_eq!(game.outcome, Outcome::Running, "running away won");
    }
}

#[test]
fn a_hero_who_stands_still_can_reach_the_last_caster_with_the_shortest_sword() {
    let mut game = quiet(|tuning| (tuning.duration, tuning.hero.range) = (1.0, 2.0));
    game.heroes[0].grace = u32::MAX;
    add_enemy(&mut game, "white_lizard", 25.0, 0.0);
    while game.outcome == Outcome::Running && game.ticks < 6000 {
        hold(&mut game, Actions::default().choosing(0), 1.0);
    }
    assert_eq!(game.outcome, Outcome::Won);
}

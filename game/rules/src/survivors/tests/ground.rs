//! Obstacles and slow ground.

use super::*;
use crate::{
    allocations,
    ground::Footprint,
    horde::{Marsh, Plot, Terrain},
    Button,
};
use proptest::prelude::*;

fn wall(x: f32, y: f32, width: f32, depth: f32) -> Footprint {
    Footprint { centre: Vec2::new(x, y), half_size: Vec2::new(width, depth) / 2.0, yaw: 0.0 }
}

/// Starts a game on one plot, which is so large that nothing else is near.
fn on_plot(plot: Plot, options: RunOptions) -> Survivors {
    let field = Field { terrain: Terrain::new(64.0, &[plot]), ..Field::default() };
    Survivors::on(stage(), field, quiet(|_| {}).tuning, options, 1).unwrap()
}

fn walled(obstacles: Vec<Footprint>) -> Survivors {
    harmless(on_plot(Plot { obstacles, ..Plot::default() }, RunOptions::default()))
}

/// Returns a cup of walls east of the hero that opens away from him.
fn cup() -> Vec<Footprint> {
    vec![wall(4.0, 0.0, 1.0, 9.0), wall(7.5, 4.0, 8.0, 1.0), wall(7.5, -4.0, 8.0, 1.0)]
}

#[test]
fn a_crowd_gets_out_of_a_u_shaped_wall_and_round_it_and_never_through() {
    let mut game = walled(cup());
    for place in 0..40 {
        add_enemy(
            &mut game,
            ["goblin", "stone_golem", "goblin", "bronze_golem"][place % 4],
            6.0 + (place / 5) as f32,
            (place % 5) as f32 - 2.0,
        );
    }
    add_enemy(&mut game, "colossus", 16.0, 0.0);
    let mut has_rounded = vec![false; game.horde.enemies.len()];
    for _ in 0..ticks_in(25.0) {
        wait(&mut game, 0.0);
        for enemy in game.horde.enemies.iter() {
            assert!(cup().iter().all(|wall| !wall.contains(enemy.position)), "{enemy:?} is in a wall");
            has_rounded[enemy.id as usize] |= enemy.position.y.abs() > 4.5;
        }
    }
    assert!(has_rounded.iter().all(|&has| has));
    assert!(
        game.horde
            .enemies
            .iter()
            .all(|enemy| enemy.position.norm() < 8.0
                && (enemy.position.x < 4.0 || enemy.position.y.abs() > 4.0))
    );
}

#[test]
fn a_flier_ignores_a_wall_and_a_walker_climbs_one_only_if_it_is_shut_in() {
    let mut game = walled(cup());
    add_enemy(&mut game, "mire_bat", 7.0, 0.0);
    add_enemy(&mut game, "goblin", 7.0, 2.0);
    wait(&mut game, 2.5);
    assert!(game.horde.enemies[0].position.norm() < 1.0 && game.horde.enemies[1].position.x > 7.0);

    let mut game = walled([cup(), vec![wall(11.0, 0.0, 1.0, 9.0)]].concat());
    add_enemy(&mut game, "goblin", 7.0, 2.0);
    wait(&mut game, 12.0);
    assert!(game.horde.enemies[0].position.norm() < 1.0, "{:?}", game.horde.enemies[0]);
}

#[test]
fn slow_ground_slows_the_hero_and_walkers_but_not_fliers() {
    let walked = |pace: f32| {
        let marshes = vec![Marsh { centre: Vec2::zeros(), radius: 20.0, pace }];
        let mut game = harmless(on_plot(Plot { marshes, ..Plot::default() }, RunOptions::default()));
        add_enemy(&mut game, "goblin", -10.0, 0.0);
        add_enemy(&mut game, "mire_bat", 15.0, 0.0);
        hold(&mut game, walking(1.0, 0.0), 1.0);
        [
            game.heroes[0].position.x,
            game.horde.enemies[0].position.x + 10.0,
            15.0 - game.horde.enemies[1].position.x,
        ]
    };
    let (free, slowed) = (walked(1.0), walked(0.5));
    assert!(
        [0.5, 0.5, 1.0].iter().enumerate().all(|(who, share)| (slowed[who] / free[who] - share).abs() < 0.01),
        "{free:?}, {slowed:?}"
    );
}

#[test]
fn a_late_build_among_obstacles_allocates_nothing() {
    for character in 0..4 {
        let field = Field {
            timeline: "mire".into(),
            terrain: Terrain::new(32.0, &[Plot { obstacles: cup(), ..Plot::default() }]),
        };
        let options = RunOptions { stress: 1000, late_build: true, character, ..RunOptions::default() };
        let (mut game, mut events) = (
            Survivors::on(stage(), field, tuning(), options, character.into()).unwrap(),
            Vec::with_capacity(20_000),
        );
        let made = allocations::count(|| {
            for _ in 0..600 {
                events.clear();
                game.step(walking(0.0, 1.0).holding(Button::Dodge, true), &mut events);
            }
        });
        assert!(
            made == 0 && game.tally.kills > 200 && game.growth.spells.iter().all(|known| known.is_evolved),
            "{made} allocations"
        );
    }
}

proptest! {
    #![proptest_config(proptest::test_runner::Config { cases: 40, ..crate::dice::seeded_cases() })]

    #[test]
    fn neither_a_walk_nor_a_dash_leaves_a_walled_yard(moves in prop::collection::vec((1..9usize, any::<bool>()), 20)) {
        let obstacles = vec![wall(3.0, 0.0, 1.0, 7.0), wall(-3.0, 0.0, 1.0, 7.0), wall(0.0, 3.0, 7.0, 1.0), wall(0.0, -3.0, 7.0, 1.0)];
        let mut game = on_plot(Plot { obstacles, ..Plot::default() }, playing("huntress"));
        for (way, dashes) in moves {
            game.heroes[0].cooldown = 0;
            hold(&mut game, Actions::default().moving(crate::horde::WAYS[way]).holding(Button::Dodge, dashes), 0.5);
            prop_assert!(game.heroes[0].position.amax() < 2.3, "{:?}", game.heroes[0].position);
        }
    }
}

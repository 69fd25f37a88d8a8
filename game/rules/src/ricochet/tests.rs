//! The shipped preset, mostly with its spawner and weapons taken away.

mod trials;

use super::*;
use crate::{
    allocations,
    ground::{forward, unit, Vec2},
    presets::shipped,
    ticks_in, Actions, Outcome, RunOptions, Skill,
};
use proptest::prelude::*;

const SQUARE: [(f32, f32); 4] = [(-10.0, -10.0), (10.0, -10.0), (10.0, 10.0), (-10.0, 10.0)];
const TRAPEZOID: [(f32, f32); 4] = [(-20.0, -14.0), (20.0, -14.0), (13.0, 9.0), (-13.0, 9.0)];

fn tuning() -> RicochetTuning {
    shipped(include_str!("../../../../data/tuning/ricochet.ron"))
}

fn game_in(corners: [(f32, f32); 4], tuning: RicochetTuning) -> Ricochet {
    let field = Field {
        bumpers: Vec::new(),
        frame: ViewBounds::new(corners.map(|(x, y)| Vec2::new(x, y))),
        start: Vec2::zeros(),
        tile: 32.0,
    };
    Ricochet::new(field, tuning, RunOptions::default(), 1).unwrap()
}

fn quiet(corners: [(f32, f32); 4], change: impl FnOnce(&mut RicochetTuning)) -> Ricochet {
    let mut tuning = tuning();
    let spawner = &mut tuning.spawners[0];
    (spawner.starting_count, spawner.per_second, spawner.elite_interval) = (0, 0.0, 3600.0);
    tuning.players[0].weapons.clear();
    change(&mut tuning);
    game_in(corners, tuning)
}

fn hold(game: &mut Ricochet, actions: Actions, seconds: f32) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks_in(seconds).max(1)).for_each(|_| game.step(actions, &mut events));
    events
}

fn wait(game: &mut Ricochet, seconds: f32) -> Vec<Event> {
    hold(game, Actions::default(), seconds)
}

/// Adds an enemy that stands still.
fn add_enemy(game: &mut Ricochet, name: &str, spot: Vec2) {
    let kind = game.tuning.enemies.iter().position(|enemy| enemy.name == name).unwrap();
    let EnemyPreset { health, damage, radius, .. } = game.tuning.enemies[kind];
    game.horde.spawn(
        spot,
        radius,
        Monster {
            kind,
            health,
            full_health: health,
            speed: 0.0,
            damage,
            is_elite: false,
            reload: 0,
            aim: Vec2::zeros(),
            steps_since_hit: 99,
        },
    );
}

fn add_bolt(game: &mut Ricochet, name: &str, position: Vec2, heading: Vec2) {
    let kind = game.tuning.projectiles.iter().position(|projectile| projectile.name == name).unwrap();
    let ProjectilePreset { speed, radius, damage, pierce, .. } = game.tuning.projectiles[kind];
    game.projectiles.add(Projectile {
        caster: 0,
        kind,
        position,
        heading,
        leg: 0.0,
        speed,
        radius,
        damage,
        pierce,
        steps_left: 9999,
        bounces: 0,
        struck: Default::default(),
    });
}

/// A bolt meets the square's right edge at 45 degrees. Each enemy is so many degrees to the left of
/// the mirror direction and metres away. Returns the degrees that the bolt turns from the mirror.
fn turn_taken(assist: f32, enemies: &[(f32, f32)]) -> f32 {
    let mut game = quiet(SQUARE, |tuning| tuning.players[0].assist = assist);
    let (contact, mirror_yaw) = (Vec2::new(10.0, 0.0), -45f32.to_radians());
    for &(degrees, metres) in enemies {
        add_enemy(&mut game, "imp", contact + forward(mirror_yaw - degrees.to_radians()) * metres);
    }
    add_bolt(&mut game, "bolt", contact - Vec2::repeat(0.1), unit(Vec2::repeat(1.0)));
    let Some(&Event::Bounced { mirror, taken, .. }) = wait(&mut game, 0.0).last() else {
        panic!("it never bounced")
    };
    assert!((mirror - forward(mirror_yaw)).norm() < 1e-5);
    mirror.perp(&taken).atan2(mirror.dot(&taken)).to_degrees().round()
}

#[test]
fn the_assist_opens_from_nothing_at_zero_to_the_half_turn_ahead_at_one() {
    assert_eq!(turn_taken(0.0, &[(5.0, 6.0)]), 0.0);
    assert_eq!(turn_taken(1.0, &[]), 0.0);
    assert_eq!([44.0, 46.0, -40.0].map(|degrees| turn_taken(0.5, &[(degrees, 6.0)])), [44.0, 0.0, -40.0]);
    assert_eq!(
        [89.0, 91.0, 120.0].map(|degrees| turn_taken(1.0, &[(degrees, 6.0)])),
        [89.0, 0.0, 0.0],
        "behind never counts"
    );
}

#[test]
fn the_assist_takes_the_best_aligned_in_view_and_not_the_nearest() {
    assert_eq!(turn_taken(1.0, &[(40.0, 3.0), (10.0, 11.0), (-20.0, 5.0)]), 10.0);
    assert_eq!(turn_taken(1.0, &[(0.5, 16.0), (30.0, 6.0)]), 30.0, "the first is out of view");
    assert_eq!(turn_taken(1.0, &[(-60.0, 3.0)]), 0.0, "it is beyond the edge that was struck");
}

#[test]
fn the_debug_lines_report_each_candidate() {
    let mut game = quiet(SQUARE, |tuning| (tuning.debug_lines, tuning.players[0].assist) = (true, 0.5));
    [(2.0, 3.0), (2.0, -3.0), (9.0, 8.0)]
        .into_iter()
        .for_each(|(x, y)| add_enemy(&mut game, "imp", Vec2::new(x, y)));
    add_bolt(&mut game, "bolt", Vec2::x() * 9.9, Vec2::x());
    assert_eq!(
        wait(&mut game, 0.0).iter().filter(|event| matches!(event, Event::Considered { .. })).count(),
        2
    );
}

#[test]
fn a_corner_is_one_bounce() {
    for corners in [SQUARE, TRAPEZOID] {
        for (x, y) in corners {
            let (mut game, corner) = (quiet(corners, |_| {}), Vec2::new(x, y));
            add_bolt(&mut game, "bolt", corner - unit(corner), unit(corner));
            wait(&mut game, 0.4);
            let spot = game.projectiles[0].position;
            assert_eq!(
                (game.tally.bounces, game.field.frame.beyond(spot) < 0.0, (spot - corner).norm() > 5.0),
                (1, true, true),
                "{corner:?}"
            );
        }
    }
}

#[test]
fn each_knack_plays_on_the_bounce() {
    let bounced = |name| {
        let mut game = quiet(SQUARE, |tuning| tuning.players[0].assist = 0.0);
        add_bolt(&mut game, name, Vec2::new(9.9, 5.0), Vec2::x());
        let before = game.projectiles[0];
        wait(&mut game, 0.0);
        (
            game.projectiles.len(),
            game.projectiles[0].radius > before.radius,
            game.projectiles[0].speed > before.speed,
        )
    };
    assert_eq!(
        ["bolt", "prism", "comet", "needle"].map(bounced),
        [(1, false, false), (2, false, false), (1, true, false), (1, false, true)]
    );

    let mut game = quiet(SQUARE, |tuning| tuning.players[0].assist = 0.0);
    [5.0, 7.0, 9.5].into_iter().for_each(|y| add_enemy(&mut game, "imp", Vec2::new(6.0, y)));
    add_bolt(&mut game, "mine", Vec2::new(4.0, 5.0), Vec2::x());
    wait(&mut game, 0.4);
    assert_eq!(game.tally.kills, 0, "it is not armed yet");
    wait(&mut game, 0.6);
    assert_eq!((game.tally.kills, game.projectiles.len()), (2, 0));
}

#[test]
fn each_weapon_fires_its_bursts_on_its_own_cooldown_scaled_by_attack_speed() {
    let shots = |attack_speed| {
        let mut game = quiet(SQUARE, |tuning| {
            (tuning.players[0].weapons, tuning.players[0].attack_speed) =
                (vec!["bolt".into(), "needle".into()], attack_speed);
            (tuning.weapons[0].cooldown, tuning.weapons[4].cooldown) = (1.0, 3.0);
        });
        let events = wait(&mut game, 6.0);
        [0, 4].map(|kind| events.iter().filter(|&&event| event == Event::Cast { kind }).count())
    };
    assert_eq!([shots(1.0), shots(2.0)], [[6 * 2, 2 * 4], [12 * 2, 4 * 4]]);
}

#[test]
fn enemies_attack_in_range_at_their_own_rate_and_a_slime_leaves_two() {
    let health_after = |name, metres, seconds| {
        let mut game = quiet(SQUARE, |_| {});
        add_enemy(&mut game, name, Vec2::x() * metres);
        wait(&mut game, seconds);
        game.mages[0].health
    };
    assert_eq!([health_after("imp", 0.0, 3.0), health_after("imp", 1.2, 3.0)], [100.0 - 3.0 * 8.0, 100.0]);
    assert_eq!([health_after("watcher", 6.0, 0.5), health_after("watcher", 6.0, 3.0)], [100.0, 91.0]);

    let mut game = quiet(SQUARE, |_| {});
    add_enemy(&mut game, "slime", Vec2::x() * 5.0);
    game.horde.enemies[0].state.health = 0.0;
    wait(&mut game, 0.0);
    assert!(game
        .horde
        .enemies
        .iter()
        .map(|enemy| &game.tuning.enemies[enemy.state.kind].name)
        .eq(["slimelet"; 2]));
}

#[test]
fn enemies_spawn_out_of_view_up_to_the_limit_and_are_moved_when_left_behind() {
    let mut game = quiet(TRAPEZOID, |tuning| {
        let spawner = &mut tuning.spawners[0];
        (spawner.starting_count, spawner.per_second, spawner.most_alive) = (30, 10.0, 45);
        spawner.curve.clear();
        tuning.enemies.iter_mut().for_each(|enemy| (enemy.speed, enemy.damage) = (0.0, 0.0));
    });
    let margins = |game: &Ricochet| {
        Vec::from_iter(
            game.horde
                .enemies
                .iter()
                .map(|enemy| game.field.frame.beyond(enemy.position - game.mages[0].position)),
        )
    };
    wait(&mut game, 0.0);
    assert!(margins(&game).len() == 30 && margins(&game).iter().all(|margin| (margin - 2.0).abs() < 1e-3));
    assert_eq!(
        [1.0, 5.0].map(|seconds| {
            wait(&mut game, seconds);
            game.horde.enemies.len()
        }),
        [40, 45]
    );
    hold(&mut game, Actions::default().moving(Vec2::x()), 30.0);
    assert!(margins(&game).len() == 45 && margins(&game).iter().all(|&margin| margin < 8.1));
}

#[test]
fn a_surge_brings_its_seconds_of_spawning_at_once() {
    let mut game = quiet(TRAPEZOID, |tuning| {
        let spawner = &mut tuning.spawners[0];
        (spawner.per_second, spawner.surge_interval, spawner.surge_size, spawner.curve) =
            (2.0, 1.25, 20.0, Vec::new());
    });
    wait(&mut game, 1.25);
    assert_eq!(game.horde.enemies.len(), 2);
    wait(&mut game, 0.0);
    assert_eq!(game.horde.enemies.len(), 42);
}

#[test]
fn the_pressure_rises_without_end() {
    let spawner = &tuning().spawners[0];
    let pressures = [0.0, 45.0, 300.0, 900.0, 5000.0].map(|time| spawner.pressure_at(time));
    assert!(pressures
        .windows(2)
        .all(|pair| pair[1].numbers > pair[0].numbers && pair[1].health > pair[0].health));
}

#[test]
fn an_hour_in_one_direction_is_whole_tiles_and_a_place_near_the_origin() {
    let mut game = quiet(TRAPEZOID, |_| {});
    let events = hold(&mut game, Actions::default().moving(Vec2::x()), 3599.0);
    let moves = Vec::from_iter(events.iter().filter(|event| **event != Event::Surged));
    assert!(moves.iter().all(|&&event| event == Event::Recentred { by: Vec2::x() * -32.0 }));
    let metres = game.tiles[0] as f32 * 32.0 + game.mages[0].position.x;
    assert!(game.mages[0].position.x.abs() <= 16.0 && (metres - 3599.0 * game.move_speed()).abs() < 1.0);
}

#[test]
fn death_quiets_the_field_and_a_revive_throws_enemies_back_by_up_to_five_metres() {
    let mut game = quiet(SQUARE, |tuning| tuning.spawners[0].respawn_margin = 99.0);
    (game.mages[0].health, game.tally.kills, game.tally.score) = (1.0, 3, 3);
    [(0.9, 0.0), (0.0, 8.0), (-14.0, 0.0)]
        .into_iter()
        .for_each(|(x, y)| add_enemy(&mut game, "imp", Vec2::new(x, y)));
    add_bolt(&mut game, "bolt", -Vec2::y(), -Vec2::y());
    wait(&mut game, 0.0);
    let spots = |game: &Ricochet| Vec::from_iter(game.horde.enemies.iter().map(|enemy| enemy.position));
    let fallen_at = spots(&game);
    assert_eq!(
        (game.outcome, game.projectiles.len(), wait(&mut game, 2.0), spots(&game)),
        (Outcome::Lost, 0, vec![], fallen_at.clone())
    );

    assert_eq!(hold(&mut game, Actions::default().choosing(0), 0.0), [Event::Revived]);
    wait(&mut game, 2.0);
    let thrown: Vec<f32> =
        spots(&game).iter().zip(&fallen_at).map(|(now, then)| now.norm() - then.norm()).collect();
    assert!(
        (4.9..=5.0).contains(&thrown[0]) && (1.0..4.0).contains(&thrown[1]) && thrown[2] < 0.01,
        "{thrown:?}"
    );
    game.horde.enemies[0].state.health = 0.0;
    wait(&mut game, 0.0);
    assert_eq!((game.mages[0].health, game.tally.kills, game.tally.score), (100.0, 4, 3));
}

#[test]
fn a_milestone_waits_for_a_choice_of_three_and_an_elite_drops_a_power_up_that_passes() {
    let mut game = quiet(SQUARE, |tuning| tuning.power_ups.truncate(1));
    game.tally.kills = game.growth.milestones[1] - 1;
    add_enemy(&mut game, "imp", Vec2::x() * 1.2);
    (game.horde.enemies[0].state.health, game.horde.enemies[0].state.is_elite) = (0.0, true);
    let events = wait(&mut game, 1.0);
    assert!(events.ends_with(&[Event::PoweredUp { kind: 0 }, Event::MilestoneReached]) && game.clock == 1);
    assert!(game.growth.offer.len() == 3 && game.gain(Stat::AttackSpeed) == 1.5);
    game.growth.offer[2] = Reward::Tome(6);
    hold(&mut game, Actions::default().choosing(2), 0.0);
    wait(&mut game, 10.0);
    assert_eq!((game.mages[0].health, game.gain(Stat::AttackSpeed)), (130.0, 0.0));
}

#[test]
fn a_whole_run_allocates_nothing_in_its_steps() {
    let (mut game, mut bot) = (game_in(TRAPEZOID, tuning()), Bot::new(Skill::Skilled, 1));
    let (mut events, mut made) = (Vec::with_capacity(10_000), 0);
    while game.outcome == Outcome::Running {
        let actions = bot.act(&Sight::of(&game));
        events.clear();
        made += allocations::count(|| game.step(actions, &mut events));
    }
    assert!(game.tally.kills > 500 && game.belt.weapons().count() > 1);
    assert_eq!(made, 0);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, ..crate::dice::seeded_cases() })]

    #[test]
    fn no_bolt_escapes_or_bounces_twice_for_one_contact(speed in 1.0..200.0f32, yaw in 0.0..6.3f32, assist in 0.0..1.0f32, walk in 1.0..30.0f32, ways in prop::collection::vec(0.0..6.3f32, 6)) {
        let mut game = quiet(TRAPEZOID, |tuning| {
            (tuning.players[0].assist, tuning.players[0].move_speed, tuning.spawners[0].starting_count) = (assist, walk, 40);
            (tuning.projectiles[0].speed, tuning.projectiles[0].pierce, tuning.projectiles[0].damage) = (speed, 1000, 0.0);
            tuning.enemies[0].damage = 0.0;
        });
        add_bolt(&mut game, "bolt", Vec2::zeros(), forward(yaw));
        let mut last_edge = None;
        for way in ways.into_iter().flat_map(|way| [forward(way); 60]) {
            for event in hold(&mut game, Actions::default().moving(way), 0.0) {
                if let Event::Bounced { off: edge, .. } = event {
                    prop_assert_ne!(last_edge.replace(edge), Some(edge));
                }
            }
            prop_assert!(game.field.frame.beyond(game.projectiles[0].position - game.mages[0].position) < 1e-3);
        }
    }
}

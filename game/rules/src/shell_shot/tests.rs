//! The shipped presets, played on bare sand.

mod voyage;

use super::*;
use crate::{
    ground::{forward, turn_between, yaw_of, Footprint, Vec2},
    presets::shipped,
    seconds_in, ticks_in, Actions, Difficulty, Outcome, Skill,
};
use proptest::prelude::*;

fn classic() -> ShellShotTuning {
    shipped(include_str!("../../../../data/tuning/shell_shot_classic.ron"))
}

fn riptide() -> ShellShotTuning {
    shipped(include_str!("../../../../data/tuning/shell_shot_riptide.ron"))
}

/// Builds an empty arena in which the oyster faces +z and nothing spawns.
fn sand() -> Arena {
    Arena { min: Vec2::repeat(-13.0), max: Vec2::repeat(13.0), ..Arena::default() }
}

fn burrowed() -> Arena {
    Arena {
        spawners: [(-6.0, -3.0), (9.0, 4.0), (11.0, -6.0), (-11.0, 8.0)].map(|(x, y)| Vec2::new(x, y)).into(),
        ..sand()
    }
}

fn game(arena: Arena, tuning: ShellShotTuning) -> ShellShot {
    ShellShot::new(arena, tuning, Difficulty::Medium, 1)
}

/// Starts a game in which the oyster stays where it is.
fn moored(arena: Arena, mut tuning: ShellShotTuning) -> ShellShot {
    (tuning.oyster.creep, tuning.oyster.knockback) = (0.0, 0.0);
    game(arena, tuning)
}

fn hold(game: &mut ShellShot, actions: Actions, seconds: f32) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks_in(seconds).max(1)).for_each(|_| game.step(actions, &mut events));
    events
}

fn wait(game: &mut ShellShot, seconds: f32) -> Vec<Event> {
    hold(game, Actions::default(), seconds)
}

fn fire(game: &mut ShellShot) -> Vec<Event> {
    [hold(game, steering(0.0, 0.0, true), 0.0), wait(game, 0.8)].concat()
}

fn add_crab(game: &mut ShellShot, kind: usize, position: Vec2, speed: f32) {
    let (id, toughness) =
        (game.crabs.last().map_or(0, |last| last.id + 1), game.tuning.crabs[kind].toughness);
    game.crabs.push(Crab {
        full_toughness: toughness,
        id,
        kind,
        position,
        velocity: Vec2::zeros(),
        yaw: 0.0,
        speed,
        toughness,
        gait: Gait::Walking,
        timer: 0,
    });
}

fn line_up(game: &mut ShellShot, count: u32) {
    (0..count).for_each(|index| add_crab(game, 0, Vec2::y() * (3.0 + 1.3 * index as f32), 0.0));
}

fn take(game: &mut ShellShot, upgrade: Upgrade) {
    game.growth.choices_due += 1;
    let card = game.offer().unwrap().iter().position(|&offered| offered == upgrade).unwrap();
    hold(game, Actions::default().choosing(card), 0.0);
}

#[test]
fn the_oyster_creeps_at_a_tenth_of_its_thrust_and_never_reverses() {
    let speed = |thrust: f32| {
        let mut game = game(sand(), classic());
        hold(&mut game, steering(0.0, thrust, false), 1.5);
        game.oysters[0].velocity.y
    };
    assert!((speed(0.0) / speed(1.0) - 0.1).abs() < 1e-4);
    assert_eq!([speed(-1.0), speed(0.05)], [speed(0.0); 2]);
}

#[test]
fn it_turns_by_input_and_rate_and_drifts_on_the_way_it_went() {
    let mut game = game(sand(), classic());
    hold(&mut game, steering(0.0, 1.0, false), 1.0);
    hold(&mut game, steering(0.5, 0.0, false), 0.5);
    assert!((game.oysters[0].yaw.to_degrees() + 0.25 * game.tuning.oyster.turn_rate).abs() < 0.01);
    assert!(game.oysters[0].velocity.y > 1.0 && game.oysters[0].velocity.x.abs() < 0.3);
}

#[test]
fn a_pearl_takes_four_seconds_and_firing_early_only_puffs() {
    let mut game = moored(sand(), classic());
    assert_eq!(hold(&mut game, steering(0.0, 0.0, true), 0.0), [Event::Fired { oyster: 0 }]);
    for quarter in 1..4 {
        assert!(!wait(&mut game, 1.0).contains(&Event::PearlReady { oyster: 0 }));
        assert_eq!(game.oysters[0].gauge(), quarter as f32 / 4.0);
    }
    assert_eq!(hold(&mut game, steering(0.0, 0.0, true), 59.0 / 60.0), [Event::Puffed { oyster: 0 }]);
    assert_eq!(wait(&mut game, 0.0), [Event::PearlReady { oyster: 0 }]);
}

#[test]
fn a_pearl_breaks_after_one_crab_at_a_rock_or_at_its_range() {
    let mut game = moored(sand(), classic());
    line_up(&mut game, 2);
    fire(&mut game);
    assert_eq!((game.crabs.len(), game.crabs[0].id, game.score, game.pearls.is_empty()), (1, 1, 100, true));

    let breaks_at = |arena| match fire(&mut moored(arena, classic()))[..] {
        [Event::Fired { oyster: 0 }, Event::PearlBroke { at }] => at.y,
        ref events => panic!("{events:?}"),
    };
    assert!((breaks_at(Arena { max: Vec2::repeat(40.0), ..sand() }) - classic().pearl.range).abs() < 1e-3);
    assert!(
        (breaks_at(Arena { rocks: vec![Rock { centre: Vec2::y() * 6.0, radius: 1.0 }], ..sand() }) - 5.0)
            .abs()
            < 1e-3
    );
}

#[test]
fn a_new_crab_is_still_and_harmless_for_two_seconds_and_stops_for_three_after_a_touch() {
    let mut game = moored(Arena { spawners: vec![Vec2::y()], ..sand() }, classic());
    wait(&mut game, 2.0);
    assert_eq!((game.crabs[0].position, game.oysters[0].shells), (Vec2::y(), 3));
    wait(&mut game, 0.0);
    let stopped_at = game.crabs[0].position;
    assert_eq!((game.crabs[0].gait, game.oysters[0].shells), (Gait::Stopped, 2));
    wait(&mut game, 3.0);
    assert_eq!((game.crabs[0].position, game.oysters[0].shells), (stopped_at, 2));
    wait(&mut game, 0.0);
    assert!(game.crabs[0].position != stopped_at && game.oysters[0].shells == 1);
}

/// The second at which each crab spawns in the first 20 minutes, and its speed.
fn spawns(difficulty: Difficulty) -> Vec<(f32, f32)> {
    let (mut game, mut spawns) = (ShellShot::new(burrowed(), classic(), difficulty, 1), Vec::new());
    while game.clock < ticks_in(1200.0) {
        let second = seconds_in(game.clock);
        wait(&mut game, 0.0);
        spawns.extend(game.crabs.drain(..).map(|crab| (second, crab.speed)));
    }
    spawns
}

#[test]
fn spawning_starts_at_once_and_peaks_at_a_crab_a_second_after_eighteen_minutes() {
    let spawns = spawns(Difficulty::Medium);
    let waves: Vec<f32> = spawns.iter().step_by(4).map(|spawn| spawn.0).collect();
    let waits: Vec<f32> = waves.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert_eq!((waves[0], waits[0]), (0.0, 16.0));
    assert!((waits[1] - (15.0 * 0.9875 + 1.0)).abs() < 0.01);
    let peak = waves[waits.iter().position(|&wait| wait < 4.001).unwrap()];
    assert!((17.9..18.3).contains(&(peak / 60.0)), "{peak}");
    assert_eq!(spawns.iter().filter(|spawn| spawn.0 >= 1100.0).count(), 100);
    assert!(spawns.windows(2).all(|pair| pair[0].1 != pair[1].1), "each has a speed of its own");
}

#[test]
fn a_harder_game_has_more_and_faster_crabs() {
    let [easy, medium, hard] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].map(spawns);
    assert!(easy.len() < medium.len() && medium.len() < hard.len());
    assert!(easy[0].1 < medium[0].1 && medium[0].1 < hard[0].1);
}

#[test]
fn the_fourth_hit_kills_and_stops_the_score() {
    let mut game = moored(sand(), classic());
    add_crab(&mut game, 0, Vec2::y(), 1.0);
    add_crab(&mut game, 0, -Vec2::y(), 1.0);
    wait(&mut game, 0.0);
    for shells in [2, 1, 0] {
        assert_eq!(
            (game.oysters[0].shells, game.outcome),
            (shells, Outcome::Running),
            "two claws at once are one hit"
        );
        wait(&mut game, 3.05);
    }
    assert_eq!((game.tally.hits_taken, game.outcome), (4, Outcome::Lost));
    assert_eq!((fire(&mut game), game.score), (vec![], 0));
}

#[test]
fn the_drop_chance_falls_from_seven_percent_to_two() {
    let figures = classic().drops;
    for (second, chance) in [(100.0, 6), (190.0, 5), (280.0, 4), (370.0, 3), (460.0, 2)] {
        assert_eq!(
            [ticks_in(second) - 1, ticks_in(second)].map(|tick| figures.chance_at(tick)),
            [chance + 1, chance]
        );
    }
    for (second, chance) in
        [(0.0, 7), (100.0, 6), (190.0, 5), (280.0, 4), (370.0, 3), (460.0, 2), (3000.0, 2)]
    {
        let mut tuning = classic();
        (tuning.pearl.speed, tuning.crabs[0].experience) = (1000.0, 0);
        let (mut game, mut drops) = (moored(sand(), tuning), 0);
        for _ in 0..4000 {
            (game.clock, game.oysters[0].reload.0, game.growth.pierce) = (ticks_in(second), 0, 5);
            line_up(&mut game, 5);
            hold(&mut game, steering(0.0, 0.0, true), 0.0);
            wait(&mut game, 0.0);
            drops += std::mem::take(&mut game.drops).len();
        }
        assert_eq!((game.tally.crabs_destroyed, (drops + 100) / 200), (20_000, chance), "at {second} s");
    }
}

#[test]
fn a_shell_stays_fifteen_seconds_and_blinks_for_seven_and_a_half() {
    let mut game = moored(sand(), classic());
    game.drops.push(DroppedShell { position: Vec2::y() * 9.0, age: 0 });
    let states: Vec<_> = (0..1400)
        .map(|_| {
            let state = game.drops.first().map(|shell| game.is_blinking(shell));
            wait(&mut game, 0.0);
            state
        })
        .collect();
    let seconds = |state| seconds_in(states.iter().filter(|&&other| other == state).count() as u32);
    assert_eq!([seconds(Some(false)), seconds(Some(true))], [15.0, 7.5]);
}

#[test]
fn a_collected_shell_always_scores_and_mends_up_to_three() {
    let mut game = moored(sand(), classic());
    game.oysters[0].shells = 2;
    for score in [250, 500] {
        game.drops.push(DroppedShell { position: Vec2::zeros(), age: 0 });
        wait(&mut game, 0.0);
        assert_eq!((game.oysters[0].shells, game.score, game.drops.len()), (3, score, 0));
    }
}

#[test]
fn two_level_ups_at_once_pause_for_two_choices_in_turn() {
    let mut tuning = classic();
    tuning.crabs[0].experience = 9;
    let mut game = moored(sand(), tuning);
    game.oysters[0].shells = 2;
    line_up(&mut game, 1);
    fire(&mut game);
    let (clock, score) = (game.clock, game.score);
    assert!(game.growth.level == 3 && game.growth.need() > 5);
    hold(&mut game, steering(1.0, 1.0, true).choosing(7), 1.0);
    assert_eq!(game.offer(), Some([Upgrade::Mend, Upgrade::Cooldown, Upgrade::Pierce]));
    hold(&mut game, Actions::default().choosing(0), 0.0);
    assert_eq!((game.oysters[0].shells, game.score), (3, score));
    assert_eq!(game.offer(), Some([Upgrade::Speed, Upgrade::Cooldown, Upgrade::Pierce]));
    hold(&mut game, Actions::default().choosing(2), 0.0);
    assert_eq!((game.offer(), game.clock, game.oysters[0].yaw), (None, clock, 0.0));
}

#[test]
fn each_upgrade_does_what_its_card_says() {
    let after = |upgrade: Option<Upgrade>| {
        let mut game = game(Arena { max: Vec2::repeat(90.0), ..sand() }, classic());
        upgrade.into_iter().for_each(|upgrade| take(&mut game, upgrade));
        line_up(&mut game, 3);
        fire(&mut game);
        game.crabs.clear();
        hold(&mut game, steering(0.0, 1.0, false), 9.0);
        (
            game.oysters[0].velocity.y,
            game.oysters[0].reload.1,
            game.tally.crabs_destroyed,
            game.growth.damping,
        )
    };
    let [plain, speed, cooldown, pierce] =
        [None, Some(Upgrade::Speed), Some(Upgrade::Cooldown), Some(Upgrade::Pierce)].map(after);
    assert!((speed.0 / plain.0 - 1.25 / 1.05).abs() < 0.003 && (speed.3 / plain.3 - 1.05).abs() < 1e-6);
    assert_eq!((plain.1, cooldown.1), (240, ticks_in(4.0 * 0.99)));
    assert_eq!((plain.2, pierce.2), (1, 2));
}

#[test]
fn riptide_multiplies_a_streak_and_has_armour_and_dashes() {
    let mut game = moored(sand(), riptide());
    game.growth.pierce = 3;
    line_up(&mut game, 3);
    fire(&mut game);
    assert_eq!(game.score, 100 + 200 + 300);

    let mut game = moored(sand(), riptide());
    add_crab(&mut game, 2, Vec2::y() * 4.0, 0.0);
    assert!(fire(&mut game).iter().any(|event| matches!(event, Event::Dented { .. })));
    wait(&mut game, 1.0);
    fire(&mut game);
    assert_eq!(game.score, 400);

    add_crab(&mut game, 3, Vec2::x() * 5.0, 0.0);
    assert_eq!(wait(&mut game, 0.85), [Event::WoundUp { crab: 0 }, Event::PearlReady { oyster: 0 }]);
    wait(&mut game, 0.7);
    assert_eq!(game.tally.hits_taken, 1);
}

#[test]
fn a_current_carries_the_oyster_at_its_own_speed() {
    let area = Footprint { centre: Vec2::zeros(), half_size: Vec2::repeat(30.0), yaw: yaw_of(Vec2::x()) };
    let mut game = moored(Arena { currents: vec![Current { area, speed: 2.0 }], ..sand() }, classic());
    wait(&mut game, 4.0);
    assert!((game.oysters[0].velocity - Vec2::x() * 2.0).norm() < 0.05);
}

#[test]
fn sitting_still_and_spinning_loses_soon_however_well_it_aims() {
    for seed in 1..=10 {
        let mut game = ShellShot::new(burrowed(), classic(), Difficulty::Medium, seed);
        while game.outcome == Outcome::Running && game.clock < ticks_in(90.0) {
            let ways = game.crabs.iter().map(|crab| crab.position - game.oysters[0].position);
            let nearest = ways.min_by(|a, b| a.norm().total_cmp(&b.norm()));
            let turn = nearest.map_or(1.0, |way| -turn_between(game.oysters[0].yaw, yaw_of(way)));
            let actions = steering(turn * 12.0, 0.0, turn.abs() < 0.03 && game.has_pearl(0)).choosing(2);
            hold(&mut game, actions, 0.0);
        }
        assert_eq!((game.outcome, game.score > 0), (Outcome::Lost, true), "seed {seed}");
    }
}

#[test]
fn the_mat_bot_has_two_feet() {
    let (mut game, mut bot) = (game(burrowed(), classic()), Bot::new(Skill::Mat, 1));
    for _ in 0..3600 {
        let actions = bot.act(&Sight::of(&game));
        assert!(
            [0.0, 1.0].contains(&actions.movement().y)
                && !(actions.movement().y > 0.0 && actions.holds(crate::Button::Fire))
        );
        hold(&mut game, actions, 0.0);
    }
    assert!(game.score > 0);
}

fn ring_of_rocks(gap: u32) -> Vec<Rock> {
    (gap..16)
        .map(|index| Rock {
            centre: Vec2::y() * 7.0 + forward(index as f32 * std::f32::consts::FRAC_PI_8) * 3.2,
            radius: 0.8,
        })
        .collect()
}

#[test]
fn a_walled_in_spawner_is_found() {
    let stranded = |gap| {
        stranded_spawner(
            &Arena { spawners: vec![-Vec2::y() * 5.0, Vec2::y() * 7.0], rocks: ring_of_rocks(gap), ..sand() },
            0.6,
        )
    };
    assert_eq!([stranded(0), stranded(3)], [Some(1), None]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..crate::dice::seeded_cases() })]

    #[test]
    fn no_number_of_upgrades_leaves_the_arena(upgrades in 0..2000u32, turns in prop::collection::vec(-1.0..1.0f32, 12)) {
        let mut game = game(Arena { rocks: ring_of_rocks(3), ..sand() }, classic());
        (0..upgrades).for_each(|_| take(&mut game, Upgrade::Speed));
        for turn in turns.into_iter().flat_map(|turn| [turn.powi(5); 50]) {
            hold(&mut game, steering(turn, 1.0, false), 0.0);
            prop_assert!(game.arena.clearance(game.oysters[0].position) > 0.0, "{:?}", game.oysters[0]);
        }
    }

    #[test]
    fn at_no_speed_does_a_pearl_skip_a_crab(speed in 20.0..1000.0f32, pierce in 1..8u32) {
        let mut tuning = classic();
        (tuning.pearl.speed, tuning.pearl.pierce, tuning.crabs[0].experience) = (speed, pierce, 0);
        let mut game = moored(sand(), tuning);
        line_up(&mut game, 7);
        fire(&mut game);
        prop_assert!(game.crabs.iter().map(|crab| crab.id).eq(pierce..7));
    }

    /// The cup opens away from the oyster, so walking straight at it would jam for good.
    #[test]
    fn a_crab_finds_its_way_out_of_a_cup_and_around_any_rocks(strays in prop::collection::vec((-11.0..11.0f32, -11.0..11.0f32, 0.5..1.8f32), 0..10)) {
        let strays = strays.into_iter().map(|(x, y, radius)| Rock { centre: Vec2::new(x, y), radius });
        let arena = Arena { spawners: vec![Vec2::y() * 7.0], start: -Vec2::y() * 6.0, rocks: strays.chain(ring_of_rocks(3)).collect(), ..sand() };
        prop_assume!(arena.clearance(arena.start) > 1.0 && arena.clearance(arena.spawners[0]) > 0.7 && stranded_spawner(&arena, 0.6).is_none());
        let mut game = moored(Arena { spawners: Vec::new(), ..arena }, classic());
        add_crab(&mut game, 0, Vec2::y() * 7.0, 2.0);
        wait(&mut game, 45.0);
        prop_assert!(game.tally.hits_taken > 0, "it is at {:?}", game.crabs[0].position);
    }
}

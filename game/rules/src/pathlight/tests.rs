//! Tests of the shipped preset, played on purpose-built patterns.

mod descent;

use super::{Colour::*, Span::*, *};
use crate::{ground::Vec2, presets::shipped, ticks_in, Actions, Button, Difficulty, Outcome, RunOptions};
use proptest::prelude::*;

fn tuning() -> PathLightTuning {
    shipped(include_str!("../../../../data/tuning/pathlight.ron"))
}

/// Builds a pattern from each item's role, metres to the right, and metres along.
fn pattern(items: &[(Role, f32, f32)]) -> Pattern {
    let items = items.iter().map(|&(role, across, along)| Item {
        motion: Motion::Still,
        role,
        across: across / 12.0,
        along,
    });
    Pattern { name: String::new(), from_time: 0.0, weight: 1, items: items.collect() }
}

const WALL: Role = Role::Block(Full, Paint::Goal);
const OPEN_WALL: Role = Role::Block(Full, Paint::Omni);
const FIRST: Role = Role::Pickup(Dose::First);
const SECOND: Role = Role::Pickup(Dose::Second);

fn game_of(items: &[(Role, f32, f32)], options: RunOptions, seed: u64) -> PathLight {
    let lessons =
        vec![
            pattern(&[(Role::Pickup(Dose::Blue), 4.0, 6.0), (Role::Block(Full, Paint::Purple), 0.0, 12.0)]);
            2
        ];
    PathLight::new(
        Dungeon { width: 12.0, start: 0.0, patterns: vec![pattern(items)], lessons },
        tuning(),
        options,
        seed,
    )
}

/// Starts a red runner who meets these items about a second apart, followed by a long empty stretch.
fn meeting(roles: &[Role]) -> PathLight {
    let items: Vec<_> = (1..)
        .zip(roles)
        .map(|(place, &role)| (role, 0.0, 6.0 * place as f32))
        .chain([(OPEN_WALL, 0.0, 200.0)])
        .collect();
    let mut game = game_of(&items, RunOptions::default(), 1);
    game.slots = Slots::both(Primary::Red);
    game
}

fn hold(game: &mut PathLight, actions: Actions, seconds: f32) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks_in(seconds).max(1)).for_each(|_| game.step(actions, &mut events));
    events
}

/// The points and the chain bonus of each match.
fn matches(roles: &[Role]) -> Vec<(u32, u32)> {
    let events = hold(&mut meeting(roles), Actions::default(), 3.0 + 1.3 * roles.len() as f32);
    let earned = events.into_iter().filter_map(|event| match event {
        Event::Matched { points, bonus, .. } => Some((points, bonus)),
        _ => None,
    });
    earned.collect()
}

#[test]
fn pickups_score_ten_fill_the_two_slots_in_turn_and_mix_as_paint() {
    let doses = [Dose::Yellow, Dose::Yellow, Dose::Blue, Dose::Blue, Dose::Red, Dose::Red];
    let mut game = meeting(&doses.map(Role::Pickup));
    for (count, colour) in (1..).zip([Orange, Yellow, Green, Blue, Purple, Red]) {
        let mut reach = 0.0;
        while game.tally.pickups.count < count {
            reach = game.torch_reach();
            hold(&mut game, Actions::default(), 0.0);
        }
        assert_eq!(
            (game.slots.colour(), game.slots.marked, game.score()),
            (colour, count as usize % 2, 10 * count)
        );
        assert!(game.torch_reach() > reach + 0.01 && game.chain == 0);
    }
}

#[test]
fn each_block_and_beam_has_its_score() {
    for (role, points) in [
        (Role::Block(Full, Paint::Red), 25),
        (Role::Block(Half, Paint::Red), 50),
        (Role::Block(Quarter, Paint::Red), 100),
        (Role::Block(Full, Paint::Omni), 10),
        (Role::Block(Half, Paint::Omni), 25),
        (Role::Block(Quarter, Paint::Omni), 50),
        (Role::Beam(Paint::Red), 50),
    ] {
        assert_eq!(matches(&[role]), [(points, 0)], "{role:?}");
    }
}

#[test]
fn the_chain_adds_a_tenth_for_each_earlier_match_rounded_up() {
    let [full, half, omni] =
        [Role::Block(Full, Paint::Red), Role::Block(Half, Paint::Red), Role::Block(Half, Paint::Omni)];
    assert_eq!(matches(&[omni, full, full, full]), [(25, 0), (25, 3), (25, 5), (25, 8)]);
    assert_eq!(matches(&[half; 4])[3], (50, 15), "an exact tenth is not rounded up");
    let [beam, other_beam] = [Paint::Red, Paint::Green].map(Role::Beam);
    assert_eq!(matches(&[beam, other_beam, beam, half]), [(50, 0), (50, 0), (50, 10)]);
    assert_eq!(
        matches(&[half, other_beam, other_beam, other_beam, other_beam, half]),
        [(50, 0); 2],
        "the chain ran out"
    );
}

#[test]
fn a_block_of_another_colour_ends_the_run_and_the_survival_bonus_is_added() {
    for span in [Full, Half, Quarter] {
        let mut game = meeting(&[Role::Beam(Paint::Red), Role::Block(span, Paint::Orange)]);
        hold(&mut game, Actions::default(), 3.0);
        assert_eq!(game.score(), 50);
        hold(&mut game, Actions::default(), 9.0);
        assert_eq!((game.outcome, game.score()), (Outcome::Lost, 50 + 10 * (game.clock / 60)));
    }
}

#[test]
fn the_speed_is_scaled_by_difficulty_and_eases_up_every_ten_seconds_to_a_cap() {
    let speeds = |difficulty| {
        let mut game = game_of(&[(OPEN_WALL, 0.0, 50.0)], RunOptions::new(difficulty, false), 1);
        let metres = (0..ticks_in(240.0)).map(|_| {
            let before = game.scrolled;
            hold(&mut game, Actions::default(), 0.0);
            assert!(
                game.torch_reach() > 1.29 * game.speed_in(0)
                    && game.torch_reach() <= game.tuning.torch.most_reach
            );
            (game.scrolled - before) as f32 * 60.0
        });
        metres.collect::<Vec<_>>()
    };
    let [easy, medium, hard] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].map(speeds);
    let (figures, is_near) = (tuning().scroll, |a: f32, b: f32| (a - b).abs() < 1e-3);
    for (tick, &speed) in medium.iter().enumerate() {
        assert!(is_near(easy[tick], 0.75 * speed) && is_near(hard[tick], 1.25 * speed));
        if tick % 600 >= 300 {
            assert!(is_near(
                speed,
                (figures.first_speed + figures.rise * (tick / 600) as f32).min(figures.top_speed)
            ));
        }
    }
    assert!(
        medium[601] > medium[599]
            && medium.windows(2).all(|pair| (-1e-4..0.01).contains(&(pair[1] - pair[0])))
    );
    assert!(is_near(medium[medium.len() - 1], figures.top_speed));
}

#[test]
fn a_lesson_forgives_and_repeats_and_leaves_nothing_to_the_run() {
    let mut game = game_of(
        &[(FIRST, 0.0, 8.0), (SECOND, 0.0, 14.0), (WALL, 0.0, 20.0)],
        RunOptions::new(Difficulty::Hard, true),
        1,
    );
    let events = hold(&mut game, Actions::default(), 12.0);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Crashed { .. })).count(), 2);
    assert_eq!(
        (game.outcome, game.clock, game.lesson.map(|lesson| lesson.0)),
        (Outcome::Running, 0, Some(0))
    );

    let mut skipped = game.clone();
    assert_eq!(
        hold(&mut skipped, Actions::default().holding(Button::Interact, true), 0.0),
        [Event::Graduated]
    );
    while !hold(&mut game, Actions::default(), 0.0).iter().any(|event| matches!(event, Event::Crashed { .. }))
    {
    }
    while game.lesson.is_some() {
        solver::way_through(&game)
            .unwrap()
            .into_iter()
            .for_each(|actions| _ = hold(&mut game, actions.0[0], 0.0));
    }
    for run in [game, skipped] {
        assert_eq!((run.score(), run.chain, run.slots.held[0]), (0, 0, run.slots.held[1]));
    }
}

#[test]
fn the_solver_fails_on_patterns_made_unfair() {
    let trap = |items: &[(Role, f32, f32)], difficulty| {
        solver::find_trap(&pattern(items), 12.0, &tuning(), difficulty, true)
    };
    let [left, right] = [-3.0, 3.0].map(|across| (Role::Block(Half, Paint::Stranger), across, 12.0));
    let (first, second, wall) = ((FIRST, 0.0, 8.0), (SECOND, 3.0, 18.0), (WALL, 0.0, 26.0));
    assert!(trap(&[first, left, second, wall], Difficulty::Hard).is_none());
    assert!(trap(&[first, left, right, second, wall], Difficulty::Easy).is_some(), "the way is shut");
    assert!(trap(&[first, wall], Difficulty::Easy).is_some(), "a pickup is missing");
    let far_apart = [(FIRST, -4.2, 12.0), (SECOND, 4.2, 14.0), wall];
    assert!(trap(&far_apart, Difficulty::Hard).is_some());
    assert!(trap(&far_apart, Difficulty::Easy).is_none(), "at that speed it can run ahead, and back away");

    let shut = game_of(&[first, left, right, second, wall], RunOptions::default(), 1);
    assert!(solver::way_through(&shut).is_none());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..crate::dice::seeded_cases() })]

    #[test]
    fn a_run_starts_with_two_equal_primaries_and_next_is_always_the_next_wall(seed: u64) {
        let mut game = game_of(&[(FIRST, 0.0, 8.0), (SECOND, 0.0, 14.0), (WALL, 0.0, 20.0)], RunOptions::default(), seed);
        prop_assert_eq!(game.slots.held[0], game.slots.held[1]);
        for _ in 0..1500 {
            let next = *game.next_full_block().unwrap();
            for event in hold(&mut game, Actions::default(), 0.0) {
                if let Event::Matched { thing, .. } = event {
                    prop_assert_eq!(thing, next);
                    prop_assert_ne!(game.next_full_block().unwrap().colour(), next.colour());
                }
            }
        }
        prop_assert!(game.outcome == Outcome::Running && game.tally.blocks.count > 4);
    }

    #[test]
    fn the_runner_goes_any_way_no_faster_than_its_speed_and_stays_in_the_corridor(ways in prop::collection::vec((-9.0..9.0f32, -9.0..9.0f32), 8)) {
        let mut game = meeting(&[]);
        for way in ways.into_iter().flat_map(|(x, y)| [Vec2::new(x, y); 40]) {
            let before = game.runners[0];
            hold(&mut game, Actions::default().moving(way), 0.0);
            let moved = game.runners[0] - before;
            prop_assert!(moved.norm() * 60.0 < game.tuning.runner.speed + 1e-3 && moved.dot(&way) >= 0.0);
            prop_assert!(game.runners[0].x.abs() < 6.0 && (0.0..=game.tuning.runner.lead).contains(&game.runners[0].y));
        }
    }
}

//! The descent's water, prisms, hearts and guardians.

use super::*;

const POOL: Role = Role::Feature(FeatureKind::Pool, Full);
const PRISM: Role = Role::Feature(FeatureKind::Prism, Full);

/// A descent of two depths, each of one pattern, with the shipped relics.
fn descending(items: &[(Role, f32, f32)], guardian: Option<Guardian>) -> PathLight {
    let mut tuning: PathLightTuning =
        shipped(include_str!("../../../../../data/tuning/pathlight_descent.ron"));
    tuning.descent.as_mut().unwrap().depths =
        vec![Depth { length: 1, patterns: vec![String::new()], guardian, ..Depth::default() }; 2];
    let dungeon = Dungeon { width: 12.0, start: 0.0, patterns: vec![pattern(items)], lessons: Vec::new() };
    let mut game = PathLight::new(dungeon, tuning, RunOptions::default(), 1);
    game.slots = Slots::both(Primary::Red);
    game
}

#[test]
fn water_leaves_the_newer_gem_and_a_prism_lets_either_match() {
    let (blue, yellow) = (Role::Pickup(Dose::Blue), Role::Pickup(Dose::Yellow));
    for (feature, paint, passes) in [
        (POOL, Paint::Yellow, true),
        (POOL, Paint::Green, false),
        (PRISM, Paint::Yellow, true),
        (PRISM, Paint::Blue, true),
        (PRISM, Paint::Green, true),
        (PRISM, Paint::Red, false),
    ] {
        let mut game = meeting(&[blue, yellow, feature, Role::Block(Half, paint)]);
        hold(&mut game, Actions::default(), 9.0);
        assert_eq!(game.outcome == Outcome::Running, passes, "{feature:?}, {paint:?}");
    }
}

#[test]
fn each_crash_costs_a_heart_until_the_last_ends_the_run() {
    let blocks = (1..=4).map(|place| (Role::Block(Half, Paint::Blue), 0.0, 20.0 * place as f32));
    let mut game = descending(&Vec::from_iter(blocks.chain([(OPEN_WALL, 0.0, 100.0)])), None);
    let events = hold(&mut game, Actions::default(), 30.0);
    let crashes = events.iter().filter(|event| matches!(event, Event::Crashed { .. })).count();
    assert_eq!((crashes as u32, game.descent.hearts, game.outcome), (game.most_hearts(), 0, Outcome::Lost));
}

#[test]
fn a_guardian_stays_until_its_beams_are_matched_and_a_relic_follows() {
    for (paint, falls) in [(Paint::Red, true), (Paint::Blue, false)] {
        let guardian = Guardian { health: 3, patterns: vec![String::new()], ..Guardian::default() };
        let mut game = descending(&[(Role::Beam(paint), 0.0, 6.0), (OPEN_WALL, 0.0, 12.0)], Some(guardian));
        hold(&mut game, Actions::default(), 40.0);
        assert_eq!(
            (game.descent.guardians_beaten, game.descent.offer.len()),
            if falls { (1, 3) } else { (0, 0) }
        );
        hold(&mut game, Actions::default().choosing(0), 40.0);
        assert_eq!((game.outcome == Outcome::Won, game.descent.relics.len()), (falls, usize::from(falls)));
    }
}

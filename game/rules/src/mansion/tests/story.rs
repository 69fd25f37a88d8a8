//! Goals, chapters, coming back after a defeat, and the route of a Haunting.

use super::{
    level_events::{event, wired},
    *,
};

fn story(level: Level, chapter: u32) -> Duel {
    Duel::on(level, RunOptions { mode: STORY_MODE, chapter, ..RunOptions::default() }, 1)
}

/// Three steps, each of which examines a thing. The first two are chapter one.
fn errands() -> Level {
    let step = |thing: usize, chapter, action| LevelEvent {
        chapter,
        has_goal: true,
        after: Vec::from_iter(thing.checked_sub(1)),
        ..event(Trigger::Examined(thing), [action])
    };
    let start = Chapter { feet: Vec3::zeros(), yaw: 0.0 };
    let events = [
        step(0, 1, Action::GiveLens(Lens::Memory)),
        step(1, 1, Action::EndChapter),
        step(2, 2, Action::EndChapter),
    ];
    Level { chapters: vec![start; 2], ..wired(events) }
}

#[test]
fn goals_come_one_at_a_time_and_out_of_turn_nothing_happens() {
    let mut duel = story(errands(), 0);
    let goals = [1, 0, 2, 1, 2].map(|thing| {
        duel.face_and_press(thing, Button::Interact);
        duel.mansion.goal()
    });
    assert_eq!(goals, [Some(0), Some(1), Some(1), Some(2), None]);
    duel.wait(5);
    assert_eq!(duel.mansion.outcome, Outcome::Won);
}

#[test]
fn a_later_chapter_starts_with_what_the_earlier_ones_gave() {
    let mut duel = story(errands(), 2);
    duel.wait(1);
    assert!(duel.mansion.camera.has(Lens::Memory) && duel.mansion.goal() == Some(2));
}

#[test]
fn a_haunting_has_none_of_the_storys_events() {
    let mut duel = Duel::on(errands(), RunOptions::default(), 1);
    duel.face_and_press(0, Button::Interact);
    assert_eq!((duel.count(0), duel.mansion.goal()), (0, None));
}

#[test]
fn a_flat_battery_does_not_end_the_story_or_undo_a_step() {
    let mut duel = story(errands(), 0);
    duel.face_and_press(0, Button::Interact);
    duel.mansion.player.battery = 0.0;
    duel.wait(5);
    assert!(duel.mansion.outcome == Outcome::Running && duel.mansion.player.battery > 0.0);
    assert_eq!(duel.mansion.goal(), Some(1));
}

/// A ring of wings of one room each, every one with a key. The owner is opposite the start.
fn ring(wings: usize) -> Level {
    let wing = |index: usize| Room { wing: format!("Wing {index}"), ..room(12.0 * index as f32, 0, 1) };
    let door = |index| Passage { sides: [index, (index + 1) % wings], ..Passage::default() };
    Level {
        rooms: (0..wings).map(wing).collect(),
        passages: (0..wings).map(door).collect(),
        keys: (0..wings).map(|room| Key { room, ..Key::default() }).collect(),
        owner_spot: Some(OwnerSpot { room: wings / 2, spot: Vec2::zeros(), yaw: 0.0 }),
        ..Level::default()
    }
}

proptest! {
    #![proptest_config(seeded_cases())]

    #[test]
    fn every_route_can_be_walked_to_the_owner_and_no_further(seed: u64, wings in 3..10usize, count in 0..6usize) {
        let level = ring(wings).on_route(count, &mut Dice::new(seed));
        let mut reached = vec![0];
        for _ in 0..wings {
            for door in &level.passages {
                let opens = !door.is_locked && door.key.is_none_or(|key| reached.contains(&level.keys[key].room));
                if opens && door.sides.iter().any(|room| reached.contains(room)) {
                    reached.extend(door.sides);
                }
            }
        }
        prop_assert!(reached.contains(&(wings / 2)));
        prop_assert!((0..wings).all(|room| reached.contains(&room) != level.rooms[room].is_closed));
    }
}

#[test]
fn the_first_ghost_poses_until_it_is_hurt() {
    for seed in 0..8 {
        let banished = LevelEvent { chapter: 1, ..event(Trigger::Banished(0), [Action::EndChapter]) };
        let level = Level { events: vec![banished], ..one_ghost(GhostKind::Charger) };
        let mut duel = Duel::on(level, RunOptions { mode: STORY_MODE, ..RunOptions::default() }, seed);
        duel.press(Button::Interact);
        // The bare floor has no capsule to move the player.
        for _ in 0..TICKS_PER_SECOND {
            duel.eye += raised(duel.mansion.player.velocity * STEP, 0.0);
            duel.step(Actions::default());
        }
        duel.wait(30);
        let Mansion { ghosts, player, tuning, .. } = &duel.mansion;
        assert!(
            ghosts[0].phase == Phase::Roaming
                && player.vantage().frame(ghosts[0].position, &tuning.camera).is_some()
        );
        let has_attacked =
            |duel: &Duel| duel.events.iter().any(|event| matches!(event, Event::WoundUp { .. }));
        assert!(!has_attacked(&duel));
        duel.mansion.ghosts[0].take_damage(1);
        duel.wait(10);
        assert!(has_attacked(&duel));
    }
}

//! Flashbacks: events that wait between their actions, and the photographs of actors.

use super::{
    level_events::{event, wired},
    *,
};
use crate::{
    dice::Dice,
    mansion::{Gesture, Miscue},
};

const LEAD: usize = 0;
const EXTRA: usize = 1;
const LETTER: usize = 2;

fn enter(thing: usize, x: f32, z: f32, yaw: f32) -> Action {
    Action::Enter { thing, foot: Vec3::new(x, 0.0, z), yaw }
}

fn gesture(gesture: Gesture, seconds: f32) -> Action {
    Action::Gesture { thing: LEAD, gesture, seconds, facing: None }
}

/// Two actors and a letter wait off stage, and the player looks along +z through the Memory lens.
fn staged(events: impl Into<Vec<LevelEvent>>) -> Duel {
    let mut level = wired(events);
    for (index, thing) in level.things.iter_mut().enumerate() {
        thing.origin = crate::ground::raised(thing.footprint.centre, 0.0);
        (thing.is_actor, thing.is_past, thing.starts_gone, thing.starts_shown) =
            (index != LETTER, true, true, false);
        thing.heights = [0.0, 1.8];
    }
    let mut duel = Duel::on(level, RunOptions::default(), 1);
    (duel.mansion.camera.lenses, duel.mansion.camera.lens, duel.mansion.player.yaw) =
        (vec![Lens::Memory], Lens::Memory, 0.0);
    duel
}

#[test]
fn an_event_waits_between_its_actions_and_counts_once_its_last_is_done() {
    let actions = [enter(LEAD, 0.0, 3.0, 0.0), gesture(Gesture::Bow, 0.0)];
    let mut duel = staged([
        LevelEvent { waits: vec![1.5, 1.0], ..event(Trigger::Start, actions) },
        event(Trigger::AllOf(vec![0]), [Action::Curtain]),
    ]);
    let seen = [(); 3].map(|()| {
        duel.wait(1);
        (duel.mansion.gesture_of(LEAD), duel.mansion.is_in_a_flashback(), duel.mansion.camera.lens)
    });
    assert_eq!(
        seen,
        [
            (Gesture::Stand, true, Lens::Memory),
            (Gesture::Bow, true, Lens::Memory),
            (Gesture::Stand, false, Lens::Plain)
        ]
    );
}

#[test]
fn a_loop_plays_only_while_it_is_watched_and_is_cut_short_by_its_photograph() {
    let shot = Shot { gesture: Gesture::Take, ..Shot::default() };
    let looping = event(
        Trigger::Watched(LEAD),
        [Action::Cosmetic, gesture(Gesture::Take, 2.0), Action::Give("late".into())],
    );
    let mut duel = staged([
        event(Trigger::Start, [enter(LEAD, 0.0, 3.0, 0.0)]),
        LevelEvent { waits: vec![3.0, 2.0], repeats: true, until: vec![2], ..looping },
        LevelEvent { after: vec![1], shot, ..event(Trigger::Photographed(vec![LEAD]), []) },
    ]);
    duel.mansion.camera.lens = Lens::Plain;
    duel.wait(2);
    assert_eq!(duel.count(1), 0);
    duel.mansion.camera.lens = Lens::Memory;
    let tries = [1, 3].map(|seconds| {
        duel.wait(seconds);
        duel.press(Button::Fire);
        duel.step(Actions::default());
        duel.count(2)
    });
    duel.wait(9);
    assert_eq!((tries, duel.count(1), duel.mansion.happened.items.len()), ([0, 1], 1, 0));
}

#[test]
fn a_photograph_says_whether_it_has_the_wrong_actor_or_only_a_back() {
    let shot = Shot { is_singled_out: true, is_face_on: true, ..Shot::default() };
    let cases =
        [(1.0, 180.0, Some(Miscue::NotSingledOut)), (0.0, 0.0, Some(Miscue::TurnedAway)), (0.0, 180.0, None)];
    for (x, yaw, miscue) in cases {
        let mut duel = staged([event(
            Trigger::Start,
            [enter(LEAD, x, 4.0, f32::to_radians(yaw)), enter(EXTRA, x - 1.0, 4.0, 0.0)],
        )]);
        duel.wait(1);
        let photo = duel.mansion.viewfinder(&BareFloor);
        assert_eq!((photo.actors.len(), duel.mansion.miscue(&photo, &[LEAD], &shot)), (2, miscue));
    }
}

#[test]
fn a_walk_arrives_on_time_in_the_right_room_with_what_is_carried() {
    for seed in 0..20 {
        let mut dice = Dice::new(seed);
        let points = Vec::from_iter(
            (0..=seed % 4).map(|_| Vec3::new(dice.between(-4.0, 14.0), 0.0, dice.between(-4.0, 4.0))),
        );
        let (goal, walk) = (points[points.len() - 1], Action::Walk { thing: LEAD, points, seconds: 2.5 });
        let mut duel = staged([event(
            Trigger::Start,
            [enter(LEAD, 0.0, 3.0, 0.0), Action::Carry { actor: LEAD, thing: LETTER }, walk],
        )]);
        duel.wait(2);
        assert!(duel.mansion.happened.things[LEAD].is_moving(), "seed {seed}");
        duel.wait(1);
        let mansion = &duel.mansion;
        assert!(
            (mansion.foot_of(LEAD) - goal).norm() < 0.01
                && (mansion.foot_of(LETTER) - goal).xz().norm() < 0.5,
            "seed {seed}"
        );
        assert_eq!(
            [LEAD, LETTER].map(|thing| mansion.rooms_of(thing)),
            [mansion.level.room_at(goal).as_slice(); 2],
            "seed {seed}"
        );
    }
}

//! The events that a designer wires up.

use super::*;

pub(super) fn event(trigger: Trigger, actions: impl Into<Vec<Action>>) -> LevelEvent {
    LevelEvent { trigger, actions: actions.into(), ..LevelEvent::default() }
}

/// The two rooms have a door between them, and three things stand around the player: behind, left and right.
pub(super) fn wired(events: impl Into<Vec<LevelEvent>>) -> Level {
    let thing = |(x, z)| Thing {
        footprint: Footprint { centre: Vec2::new(x, z), half_size: Vec2::repeat(0.2), yaw: 0.0 },
        heights: [1.4, 1.8],
        rooms: vec![0],
        starts_shown: true,
        ..Thing::default()
    };
    let door = Passage {
        sides: [0, 1],
        middle: Vec2::new(6.0, 0.0),
        through: Some(Vec2::x()),
        ..Passage::default()
    };
    Level {
        things: [(0.0, -1.2), (1.2, 0.0), (-1.2, 0.0)].map(thing).into(),
        passages: vec![door],
        events: events.into(),
        eye_height: EYE.y,
        ..one_ghost(GhostKind::Charger)
    }
}

impl Duel {
    pub(super) fn wired(events: impl Into<Vec<LevelEvent>>) -> Self {
        Self::on(wired(events), RunOptions::default(), 1)
    }

    pub(super) fn face_and_press(&mut self, thing: usize, button: Button) {
        self.mansion.player.yaw = crate::ground::yaw_of(self.mansion.level.things[thing].footprint.centre);
        self.press(button);
        self.step(Actions::default());
    }

    pub(super) fn count(&self, event: usize) -> u32 {
        self.mansion.happened.events[event].count
    }
}

#[test]
fn a_blackout_comes_after_its_delay_and_lasts_its_time() {
    let mut duel = Duel::wired([LevelEvent {
        delay: 1.5,
        ..event(Trigger::Entered(1), [Action::Darken { room: Some(1), seconds: 2.0 }])
    }]);
    duel.wait(3);
    duel.eye.x = 12.0;
    let darkness = [(); 4].map(|()| {
        duel.wait(1);
        duel.mansion.happened.darkness[1] > 0.0
    });
    assert_eq!((darkness, duel.mansion.happened.darkness[0]), ([false, true, true, false], 0.0));
}

#[test]
fn a_door_locks_behind_the_player_and_never_before_them() {
    let mut duel = Duel::wired([
        event(Trigger::Entered(1), [Action::Lock(0)]),
        event(Trigger::Cleared(1), [Action::Open(0)]),
    ]);
    let shut_at = [6.3, 3.0, 6.5, 9.0].map(|x| {
        duel.eye.x = x;
        duel.step(Actions::default());
        duel.mansion.locks.shut == [0]
    });
    assert_eq!((shut_at, &duel.mansion.open_rooms()[..2]), ([false, false, false, true], &[false, true][..]));
    duel.wait(10);
    assert!(duel.mansion.locks.shut.is_empty());
}

#[test]
fn a_photograph_counts_only_with_the_item_and_with_everything_in_the_frame() {
    let mut duel = Duel::wired([
        LevelEvent { needs: "lens".into(), ..event(Trigger::Photographed(vec![1]), [Action::End]) },
        event(Trigger::Photographed(vec![1, 2]), []),
        event(Trigger::Examined(0), [Action::Give("lens".into())]),
    ]);
    duel.face_and_press(1, Button::Fire);
    duel.face_and_press(0, Button::Interact);
    duel.wait(2);
    assert_eq!(duel.mansion.outcome, Outcome::Running);
    duel.face_and_press(1, Button::Fire);
    assert_eq!((duel.mansion.outcome, duel.count(1)), (Outcome::Won, 0));
}

#[test]
fn a_woken_ghost_is_there_on_every_seed_and_its_banishing_moves_a_thing() {
    let path = vec![Vec3::x(), Vec3::new(1.0, 0.0, 3.0)];
    let mut level = wired([
        event(Trigger::Start, [Action::Wake(0)]),
        event(Trigger::Banished(0), [Action::Move { thing: 0, path, seconds: 2.0 }, Action::Hide(1)]),
        event(Trigger::Examined(2), [Action::End]),
    ]);
    level.pieces.extend([piece(0, &[GhostKind::Shy]), piece(0, &[GhostKind::Shy])]);
    for seed in 0..10 {
        let mut duel = Duel::on(level.clone(), RunOptions::default(), seed);
        duel.step(Actions::default());
        assert_eq!((duel.mansion.dealt().count(), duel.mansion.ghosts[0].phase), (1, Phase::Emerging));
        duel.mansion.ghosts[0].phase = Phase::Banished;
        duel.wait(1);
        let things = &duel.mansion.happened.things;
        assert!(
            (things[0].offset - Vec3::new(1.0, 0.0, 1.0)).norm() < 0.05 && !things[1].is_shown,
            "{things:?}"
        );
        assert_eq!(duel.mansion.outcome, Outcome::Running);
    }
}

#[test]
fn a_beaten_player_returns_to_the_checkpoint_and_forfeits_the_battery_bonus() {
    let mut duel = Duel::wired([
        event(Trigger::Start, [Action::Checkpoint]),
        event(Trigger::Examined(0), [Action::End]),
    ]);
    duel.step(Actions::default());
    (duel.eye.x, duel.mansion.player.battery) = (4.0, 0.0);
    duel.step(Actions::default());
    assert_eq!(
        (duel.mansion.player.eye, duel.mansion.player.battery, duel.events.last()),
        (EYE, 100.0, Some(&Event::Returned))
    );
    duel.eye = EYE;
    duel.face_and_press(0, Button::Interact);
    assert_eq!((duel.mansion.outcome, duel.mansion.score.battery), (Outcome::Won, 0));
}

#[test]
fn what_lies_behind_a_door_that_only_it_could_open_cannot_be_reached() {
    let mut level = wired([
        event(Trigger::Entered(1), [Action::Open(0)]),
        event(Trigger::AllOf(vec![0]), []),
        event(Trigger::Examined(0), []),
    ]);
    level.passages[0].is_locked = true;
    assert_eq!((level.reach().events, level.circular_event()), (vec![false, false, true], None));
    level.events[2].actions.push(Action::Open(0));
    assert_eq!(level.reach().events, [true; 3]);
    level.events[0].trigger = Trigger::Sequence(vec![2, 1]);
    assert_eq!(level.circular_event(), Some(0));
}

proptest! {
    #![proptest_config(seeded_cases())]

    #[test]
    fn a_sequence_happens_when_its_steps_come_in_a_row(order in prop::collection::vec(0..3usize, 1..4), presses in prop::collection::vec(0..3usize, 0..9)) {
        let step = |thing| LevelEvent { repeats: true, ..event(Trigger::Examined(thing), []) };
        let mut duel = Duel::wired([step(0), step(1), step(2), event(Trigger::Sequence(order.clone()), [])]);
        for &thing in &presses {
            duel.face_and_press(thing, Button::Interact);
        }
        let counted = Vec::from_iter(presses.into_iter().filter(|thing| order.contains(thing)));
        prop_assert_eq!(duel.count(3) == 1, counted.windows(order.len()).any(|run| run == order));
    }
}

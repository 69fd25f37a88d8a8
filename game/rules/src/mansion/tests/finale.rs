//! Keys, locks and the owner.

use super::*;
use crate::Difficulty;

/// The key drops in the first room, and the owner waits behind its door in the second.
fn locked_house() -> Level {
    Level {
        keys: vec![Key { name: "Key".into(), room: 0, spot: Vec2::new(-3.0, 0.0), ..Key::default() }],
        passages: vec![Passage {
            sides: [0, 1],
            middle: Vec2::new(6.0, 0.0),
            through: Some(Vec2::x()),
            key: Some(0),
            ..Passage::default()
        }],
        owner_spot: Some(OwnerSpot { room: 1, spot: Vec2::new(12.0, 3.0), yaw: 0.0 }),
        ..one_ghost(GhostKind::Charger)
    }
}

impl Duel {
    fn stand_at(&mut self, x: f32) {
        self.eye.x = x;
        self.wait(2);
    }

    fn before_the_owner(difficulty: Difficulty) -> Self {
        let mut duel = Self::on(locked_house(), RunOptions::new(difficulty, false), 1);
        duel.mansion.tuning.player.grace_time = f32::MAX;
        duel.press(Button::Interact);
        duel.banish();
        [-3.0, 5.0, 12.0].into_iter().for_each(|x| duel.stand_at(x));
        duel
    }
}

#[test]
fn a_key_drops_once_its_room_is_clear_and_only_then_does_its_door_open() {
    let mut duel = Duel::on(locked_house(), RunOptions::default(), 1);
    [-3.0, 5.0, 0.0].into_iter().for_each(|x| duel.stand_at(x));
    assert!(
        duel.events.contains(&Event::Barred { passage: 0 })
            && duel.mansion.locks.keys == [KeyState::Withheld]
    );
    duel.press(Button::Interact);
    duel.banish();
    duel.stand_at(5.0);
    duel.wait(20);
    assert_eq!(
        (&duel.mansion.locks.keys[..], &duel.mansion.locks.shut[..], duel.mansion.hint),
        (&[KeyState::Dropped][..], &[0][..], Some(0))
    );
    [-3.0, 5.0].into_iter().for_each(|x| duel.stand_at(x));
    assert_eq!(
        (duel.mansion.locks.shut.len(), duel.mansion.hint, duel.mansion.outcome),
        (0, Some(1), Outcome::Running)
    );
}

#[test]
fn the_owner_comes_last_and_fights_each_phase_with_its_tricks_and_guests() {
    let mut early = Duel::on(locked_house(), RunOptions::default(), 1);
    early.stand_at(12.0);
    assert!(
        early.mansion.ghosts.iter().all(|ghost| ghost.phase == Phase::Hidden)
            && early.mansion.dealt().count() == 1
    );

    for difficulty in [Difficulty::Medium, Difficulty::Easy] {
        let mut duel = Duel::before_the_owner(difficulty);
        let (owner, types) = (duel.mansion.owner().unwrap(), shipped().difficulty(difficulty).types.clone());
        for (index, phase) in shipped().owner.phases.iter().enumerate() {
            let known = |kinds: &[GhostKind]| {
                Vec::from_iter(kinds.iter().copied().filter(|kind| types.contains(kind)))
            };
            let guests =
                duel.mansion.ghosts[owner + 1..].iter().filter(|ghost| ghost.phase == Phase::Emerging);
            assert_eq!(Vec::from_iter(guests.map(|ghost| ghost.kind)), known(&phase.guests));
            let mut tricks = Vec::new();
            while tricks.len() < known(&phase.tricks).len() {
                duel.events.clear();
                duel.step(Actions::default());
                tricks.extend(
                    duel.events
                        .contains(&Event::Attacked { ghost: owner })
                        .then_some(duel.mansion.ghosts[owner].kind),
                );
                assert!(duel.mansion.seconds() < 600.0, "he stopped attacking");
            }
            assert_eq!((tricks, duel.mansion.ghosts[owner].health), (known(&phase.tricks), phase.health));
            while duel.mansion.outcome == Outcome::Running
                && duel.mansion.ghosts[owner].boss_state.unwrap().phase == index
            {
                duel.shoot_at(owner, Phase::Recovering);
            }
        }
        assert_eq!(duel.mansion.outcome, Outcome::Won);
    }
}

proptest! {
    #![proptest_config(seeded_cases())]

    /// Rooms in a row, with key `n` locking the door after room `n`.
    #[test]
    fn a_key_is_unobtainable_exactly_when_it_lies_beyond_its_own_door(rooms_of_keys in prop::collection::vec(0..5usize, 4)) {
        let level = Level {
            rooms: (0..5).map(|index| room(12.0 * index as f32, 0, 0)).collect(),
            keys: rooms_of_keys.iter().map(|&room| Key { name: String::new(), room, spot: Vec2::zeros(), ..Key::default() }).collect(),
            passages: (0..4).map(|key| Passage { sides: [key + 1, key], middle: Vec2::zeros(), through: None, key: Some(key), ..Passage::default() }).collect(),
            ..Level::default()
        };
        prop_assert_eq!(level.unobtainable_key(), (0..4).find(|&key| rooms_of_keys[key] > key));
    }
}

#[test]
fn a_warden_rises_in_a_quiet_room_and_keeps_its_key_until_it_is_banished() {
    let mut level = locked_house();
    level.keys[0].has_warden = true;
    let mut duel = Duel::on(level, RunOptions::default(), 1);
    duel.mansion.tuning.player.grace_time = f32::MAX;
    let warden = duel.mansion.ghosts.iter().position(Ghost::is_warden).unwrap();
    duel.wait(5);
    assert_eq!(
        duel.mansion.ghosts[warden].phase,
        Phase::Hidden,
        "it rose before the room's own ghost was gone"
    );
    duel.press(Button::Interact);
    duel.banish();
    duel.wait(3);
    assert!(duel.events.contains(&Event::WardenRose { ghost: warden }) && !duel.mansion.cleared[0]);
    assert_eq!(
        (duel.mansion.locks.keys[0], duel.mansion.key_guarded_by(&duel.mansion.ghosts[warden])),
        (KeyState::Withheld, Some(0))
    );

    let look = duel.mansion.ghosts[warden].look();
    let tricks = Vec::from_iter((0..30).map(|_| {
        duel.wait(1);
        assert_eq!(duel.mansion.ghosts[warden].look(), look);
        duel.mansion.ghosts[warden].kind
    }));
    assert!(tricks.iter().any(|&trick| trick != tricks[0]));
    duel.mansion.ghosts[warden].phase = Phase::Banished;
    duel.wait(1);
    assert!(duel.mansion.locks.keys[0] != KeyState::Withheld && duel.mansion.is_owner_due());
    let (lodger, owner, warden) = (Phase::Banished, Phase::Hidden, Phase::Banished);
    assert_eq!(Vec::from_iter(duel.mansion.all_phases()), [lodger, owner, warden]);
}

#[test]
fn neither_a_warden_nor_the_owner_rises_on_top_of_the_player() {
    for is_warden in [true, false] {
        let mut level = locked_house();
        level.keys[0] = Key { has_warden: is_warden, spot: Vec2::zeros(), ..level.keys[0].clone() };
        level.owner_spot = (!is_warden).then_some(OwnerSpot { room: 0, spot: Vec2::zeros(), yaw: 0.0 });
        let mut duel = Duel::on(level, RunOptions::default(), 1);
        duel.mansion.ghosts[0].phase = Phase::Banished;
        let risen = |duel: &Duel| duel.mansion.ghosts.iter().find(|ghost| ghost.phase.is_active()).cloned();
        while risen(&duel).is_none() {
            duel.step(Actions::default());
            assert!(duel.mansion.seconds() < 10.0, "none rose");
        }
        let gap = (risen(&duel).unwrap().spot() - duel.mansion.player.spot()).norm();
        assert!(gap > 0.9 * shipped().haunting.personal_space, "{gap} m");
    }
}

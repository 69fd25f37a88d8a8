//! Charging, guards, stale views and the four lenses.

use super::{
    level_events::{event, wired},
    *,
};

impl Duel {
    fn pose(&mut self, at: Vec3, yaw: f32) {
        let ghost = &mut self.mansion.ghosts[0];
        (ghost.phase, ghost.timer, ghost.position, ghost.yaw) = (Phase::Recovering, 9.0, at, yaw);
    }

    fn wear(&mut self, lens: Lens) {
        self.mansion.camera.lenses.push(lens);
        self.mansion.camera.lens = lens;
    }

    /// Holds the flash for so many ticks and lets go.
    pub(super) fn snap(&mut self, ticks: u32) -> Photo {
        self.mansion.player.recharge = 0.0;
        (0..ticks).for_each(|_| self.step(Actions::default().holding(Button::Fire, true)));
        self.step(Actions::default());
        self.last_photo().expect("letting go takes a photograph")
    }

    fn last_photo(&self) -> Option<Photo> {
        self.events.iter().rev().find_map(|event| match event {
            Event::Flashed(photo) => Some(photo.clone()),
            _ => None,
        })
    }

    fn damage_with(&self, lens: Lens, charge: f32) -> u32 {
        self.mansion.picture(lens, charge, &BareFloor).best().map_or(0, |subject| subject.damage)
    }
}

fn posed(level: Level, ahead: f32, yaw: f32) -> Duel {
    let mut duel = Duel::on(level, RunOptions::default(), 1);
    duel.press(Button::Interact);
    duel.pose(EYE + Vec3::z() * ahead, yaw);
    duel.mansion.ghosts[0].health = 10_000.0;
    duel
}

fn face_to_face() -> Duel {
    posed(one_ghost(GhostKind::Charger), 3.0, PI)
}

#[test]
fn the_flash_fires_as_it_is_let_go_and_a_full_one_outdoes_three_taps() {
    let mut duel = face_to_face();
    (0..200).for_each(|_| duel.step(Actions::default().holding(Button::Fire, true)));
    assert!(duel.mansion.photos == 0 && duel.mansion.camera.is_full());
    let (full, tap) = (duel.snap(0).subjects[0].clone(), face_to_face().snap(1).subjects[0].clone());
    assert!(full.damage > 3 * tap.damage && full.stars > tap.stars, "{full:?} {tap:?}");
}

#[test]
fn a_perfect_portrait_of_a_ghost_at_rest_is_no_masterpiece() {
    assert_eq!(face_to_face().snap(90).subjects[0].stars, 2);
}

#[test]
fn the_same_view_goes_stale_until_the_player_moves() {
    let mut duel = face_to_face();
    let damages = [(); 3].map(|()| {
        duel.pose(EYE + Vec3::z() * 3.0, PI);
        duel.snap(90).subjects[0].damage
    });
    assert!(damages.is_sorted_by(|one, next| one > next), "{damages:?}");
    duel.eye.x += 4.0;
    duel.step(Actions::default());
    duel.pose(duel.eye + Vec3::z() * 3.0, PI);
    assert_eq!(duel.damage_with(Lens::Plain, 1.0), damages[0]);
}

#[test]
fn a_weak_flash_raises_a_guard_that_only_a_full_one_breaks() {
    let mut duel = face_to_face();
    for (charge, expected) in
        [(0.1, None), (0.1, Some(Event::Blocked { ghost: 0 })), (1.0, Some(Event::GuardBroken { ghost: 0 }))]
    {
        duel.pose(EYE + Vec3::z() * 3.0, PI);
        (duel.mansion.ghosts[0].phase, duel.mansion.camera.charge) = (Phase::Stalking, charge);
        duel.events.clear();
        duel.snap(0);
        let met = duel
            .events
            .iter()
            .find(|event| matches!(event, Event::Blocked { .. } | Event::GuardBroken { .. }));
        assert_eq!(met, expected.as_ref());
    }
}

#[test]
fn the_lens_button_goes_round_the_lenses_that_the_player_has() {
    let mut duel = face_to_face();
    duel.mansion.camera.lenses = vec![Lens::Timer, Lens::Memory];
    let worn = [(); 3].map(|()| {
        duel.press(Button::NextLens);
        duel.mansion.camera.lens
    });
    assert_eq!(worn, [Lens::Memory, Lens::Timer, Lens::Plain]);
}

#[test]
fn the_memory_lens_pulls_an_invisible_ghost_back() {
    for lens in [Lens::Plain, Lens::Memory] {
        let mut duel = face_to_face();
        duel.wear(lens);
        duel.mansion.ghosts[0].phase = Phase::Lurking;
        duel.snap(1);
        assert_eq!(duel.mansion.ghosts[0].phase == Phase::Recovering, lens == Lens::Memory);
    }
}

#[test]
fn the_long_lens_reaches_past_the_flash_and_through_a_keyhole() {
    let duel = posed(one_ghost(GhostKind::Charger), 14.0, PI);
    assert!(duel.damage_with(Lens::Plain, 1.0) == 0 && duel.damage_with(Lens::Long, 1.0) > 0);

    let mut duel = Duel::wired([event(Trigger::Start, [Action::Lock(0)])]);
    duel.wait(1);
    duel.eye.x = 5.0;
    duel.wait(1);
    let eyes = [PI / 2.0, -PI / 2.0].map(|yaw| {
        duel.mansion.player.yaw = yaw;
        duel.mansion.vantage_with(Lens::Long, 0.0).eye.x
    });
    assert!(eyes[0] > 6.0 && eyes[1] == 5.0, "{eyes:?}");
}

#[test]
fn a_mirror_shows_the_face_of_a_ghost_behind_the_player() {
    let mirror = Mirror { room: 0, middle: EYE + Vec3::z() * 2.0, yaw: PI, half_size: Vec2::repeat(1.0) };
    let duel = posed(Level { mirrors: vec![mirror], ..one_ghost(GhostKind::Charger) }, -2.0, 0.0);
    let photo = duel.mansion.picture(Lens::Mirror, 1.0, &BareFloor);
    assert!(photo.subjects[0].is_in_mirror && photo.subjects[0].off_axis < 5.0, "{photo:?}");
    assert_eq!(duel.damage_with(Lens::Plain, 1.0), 0);
}

#[test]
fn the_timer_fires_by_itself_at_a_player_who_walks_into_the_frame() {
    let shot = Shot { lens: Lens::Timer, has_player: true, ..Shot::default() };
    for (ahead, count) in [(-3.0, 0), (3.0, 1)] {
        let wish = LevelEvent { shot: shot.clone(), ..event(Trigger::Photographed(Vec::new()), []) };
        let mut duel = Duel::on(wired([wish]), RunOptions::default(), 1);
        duel.wear(Lens::Timer);
        duel.press(Button::Fire);
        duel.eye.z += ahead;
        duel.wait(3);
        assert_eq!(duel.last_photo(), None);
        duel.wait(2);
        assert_eq!((duel.mansion.photos, duel.count(0)), (1, count));
    }
}

proptest! {
    #![proptest_config(seeded_cases())]

    #[test]
    fn more_charge_never_does_less_to_a_centred_ghost(less in 0.0..1.0f32, more in 0.0..1.0f32, yaw in 0.0..TAU) {
        let duel = posed(one_ghost(GhostKind::Charger), 3.0, yaw);
        prop_assert!(duel.damage_with(Lens::Plain, less * more) <= duel.damage_with(Lens::Plain, more));
    }
}

#[test]
fn a_shot_leaves_no_sliver_of_health() {
    let left = |health: u32| {
        let mut duel = face_to_face();
        duel.mansion.ghosts[0].health = health as f32;
        duel.snap(90);
        duel.mansion.ghosts[0].health
    };
    assert_eq!(left(BEST_SHOT + 30), 0.0);
    assert!(left(2 * BEST_SHOT) >= BEST_SHOT as f32);
}

#[test]
fn a_dazed_ghost_gives_warning_before_it_vanishes() {
    let mut duel = face_to_face();
    duel.mansion.ghosts[0].timer = 20.0;
    while duel.mansion.ghosts[0].phase == Phase::Recovering {
        duel.step(Actions::default());
    }
    for _ in 0..TICKS_PER_SECOND / 2 {
        duel.step(Actions::default());
        assert!(duel.mansion.ghosts[0].vanishes_within(1.0));
    }
}

#[test]
fn every_attack_that_leaves_its_ghost_calls_for_a_dodge_before_it_lands() {
    for kind in [
        GhostKind::Sweeper,
        GhostKind::Slammer,
        GhostKind::Thrower,
        GhostKind::Pelter,
        GhostKind::Guarder,
        GhostKind::Flinger,
        GhostKind::Roller,
        GhostKind::Conductor,
    ] {
        let (mut duel, mut was_called) = (Duel::woken(GhostKind::Charger, 1), false);
        duel.mansion.ghosts[0].kind = kind;
        for _ in 0..60 * TICKS_PER_SECOND {
            was_called |= duel.mansion.hazards.iter().any(|hazard| hazard.calls_for_a_dodge(EYE.xz()));
            duel.step(Actions::default());
            if duel.mansion.player.battery < 100.0 {
                break;
            }
        }
        assert!(was_called && duel.mansion.player.battery < 100.0, "{kind:?}");
    }
}

//! The rules on a bare floor. The `tests` crate plays them on real scenes.

mod camera;
mod disturbances;
mod finale;
mod flashback;
mod habits;
mod level_events;
mod pressure;
mod skill;
mod story;

use super::*;
use crate::{
    dice::{seeded_cases, Dice},
    ground::{forward, raised, Area, Footprint, Vec2, Vec3},
    limits, Actions, Button, Outcome, RunOptions, STEP, TICKS_PER_SECOND,
};
use proptest::prelude::*;
use std::f32::consts::{PI, TAU};
use strum::VariantArray;

const EYE: Vec3 = Vec3::new(0.0, 1.6, 0.0);

/// The damage of a full flash, dead centre and face to face.
const BEST_SHOT: u32 = 340;

fn shipped() -> MansionTuning {
    crate::presets::shipped(include_str!("../../../../data/tuning/mansion.ron"))
}

struct BareFloor;

impl House for BareFloor {
    fn obstacle(&self, _: Vec3, _: Vec3) -> Option<f32> {
        None
    }

    fn route_in(&self, _: usize, _: Vec2, to: Vec2) -> Vec<Vec2> {
        vec![to]
    }

    fn route(&self, _: Vec3, to: Vec3) -> Vec<Vec2> {
        vec![to.xz()]
    }
}

fn room(x: f32, min_ghosts: u32, max_ghosts: u32) -> Room {
    let bounds = Footprint { centre: Vec2::new(x, 0.0), half_size: Vec2::repeat(6.0), yaw: 0.0 };
    let [a, b, c, d] = bounds.corners();
    Room {
        name: format!("Room at {x}"),
        bounds,

        area: Area(vec![[a, b, c], [a, c, d]]),
        min_ghosts,
        max_ghosts,
        ..Room::default()
    }
}

fn piece(room: usize, kinds: &[GhostKind]) -> Piece {
    let centre = Vec2::new(0.0, 1.5);
    let emergence = |&kind| Emergence { kind, position: raised(centre, 1.3), yaw: PI };
    Piece {
        room,
        footprint: Footprint { centre, half_size: Vec2::repeat(0.4), yaw: PI },
        emergences: kinds.iter().map(emergence).collect(),
        is_musical: false,
    }
}

/// One ghost hiding right in front of the player, and an empty room next door.
fn one_ghost(kind: GhostKind) -> Level {
    Level {
        rooms: vec![room(0.0, 1, 1), room(12.0, 0, 0)],
        pieces: vec![piece(0, &[kind])],
        ghost_count: 1,
        start_eye: EYE,
        ..Level::default()
    }
}

struct Duel {
    mansion: Mansion,
    eye: Vec3,
    events: Vec<Event>,
}

impl Duel {
    fn on(level: Level, options: RunOptions, seed: u64) -> Self {
        Self { mansion: Mansion::on(level, shipped(), options, seed), eye: EYE, events: Vec::new() }
    }

    fn hidden(kind: GhostKind, seed: u64) -> Self {
        let mut tuning = shipped();
        tuning.medium.types = GhostKind::ORDINARY.into();
        Self {
            mansion: Mansion::on(one_ghost(kind), tuning, RunOptions::default(), seed),
            eye: EYE,
            events: Vec::new(),
        }
    }

    fn woken(kind: GhostKind, seed: u64) -> Self {
        let mut duel = Self::hidden(kind, seed);
        duel.press(Button::Interact);
        duel
    }

    fn step(&mut self, actions: Actions) {
        self.mansion.step(actions, self.eye, &BareFloor, &mut self.events);
    }

    fn press(&mut self, button: Button) {
        self.step(Actions::default());
        self.step(Actions::default().holding(button, true));
    }

    fn wait(&mut self, seconds: u32) {
        (0..seconds * TICKS_PER_SECOND).for_each(|_| self.step(Actions::default()));
    }

    fn wait_for(&mut self, phase: Phase) {
        for _ in 0..60 * TICKS_PER_SECOND {
            if self.mansion.ghosts[0].phase == phase {
                return;
            }
            self.step(Actions::default());
        }
        panic!("the ghost never reached {phase:?}");
    }

    /// Flashes the ghost dead centre, face to face and fully charged.
    fn shoot(&mut self, phase: Phase) {
        self.shoot_at(0, phase);
    }

    fn banish(&mut self) {
        while self.mansion.ghosts[0].phase != Phase::Banished {
            self.shoot(Phase::Recovering);
        }
    }

    /// Lets go of a full charge.
    fn release(&mut self) {
        (self.mansion.player.recharge, self.mansion.camera.charge) = (0.0, 1.0);
        self.step(Actions::default());
    }

    fn shoot_at(&mut self, ghost: usize, phase: Phase) {
        let ghost = &mut self.mansion.ghosts[ghost];
        (ghost.phase, ghost.timer, ghost.position, ghost.yaw) = (phase, 9.0, self.eye + Vec3::z() * 3.0, PI);
        self.release();
        self.step(Actions::default());
    }
}

fn judge(lens_yaw: f32, bearing: f32, distance: f32, ghost_yaw: f32) -> Option<Subject> {
    let vantage = Vantage::new(EYE, lens_yaw, 0.0);
    let position = EYE + raised(forward(lens_yaw + bearing) * distance, 0.0);
    vantage.judge(0, position, ghost_yaw, &shipped().camera, &BareFloor)
}

proptest! {
    #![proptest_config(seeded_cases())]

    #[test]
    fn any_house_is_dealt_within_its_corrected_limits(
        plan in prop::collection::vec((0..6u32, 0..6u32, 0..5usize), 1..8), ghost_count in 0..40u32, seed: u64,
    ) {
        let mut level = Level { ghost_count, ..Level::default() };
        for (index, &(least, most, pieces)) in plan.iter().enumerate() {
            level.rooms.push(room(index as f32, least, most));
            level.pieces.extend(vec![piece(index, GhostKind::VARIANTS); pieces]);
            level.pieces.push(piece(index, &[]));
        }
        let quota = Quota::of(&level);
        let deal = Deal::new(&level, &shipped().rewards, &mut Dice::new(seed));
        prop_assert_eq!(deal.haunts.len() as u32, quota.total);
        let mut corrections = usize::from(quota.total != ghost_count);
        for (index, &(least, most, pieces)) in plan.iter().enumerate() {
            let allowed = most.min(pieces as u32);
            let dealt = deal.haunts.iter().filter(|haunt| level.pieces[haunt.piece].room == index).count() as u32;
            prop_assert!((least.min(allowed)..=allowed).contains(&dealt));
            corrections += usize::from(allowed != most) + usize::from(least > allowed);
        }
        prop_assert_eq!(quota.corrections.len(), corrections);
        for haunt in &deal.haunts {
            prop_assert_eq!(deal.haunts.iter().filter(|other| other.piece == haunt.piece).count(), 1);
            prop_assert_eq!(deal.finds[haunt.piece], None);
        }
        prop_assert_eq!(deal, Deal::new(&level, &shipped().rewards, &mut Dice::new(seed)));
    }

    #[test]
    fn facing_goes_in_steps_wherever_the_yaws_wrap(yaw in -TAU..TAU, turns in -2..3i32, side in prop::sample::select(&[-1.0f32, 1.0][..])) {
        for (degrees, multiplier) in [(0.0f32, 2.0), (19.9, 2.0), (20.1, 1.5), (44.9, 1.5), (45.1, 1.0), (89.9, 1.0), (90.1, 0.5), (180.0, 0.5)] {
            let ghost_yaw = yaw + PI + side * degrees.to_radians() + turns as f32 * TAU;
            prop_assert_eq!(judge(yaw, 0.0, 3.0, ghost_yaw).unwrap().facing_multiplier, multiplier);
        }
    }

    #[test]
    fn nearer_the_middle_is_always_better(bearing in 0.0..0.5f32, further in 0.01..0.05f32) {
        let factor = |bearing| judge(0.0, bearing, 3.0, PI).unwrap().centre_factor;
        prop_assert!(factor(bearing) > factor(bearing + further));
    }
}

#[test]
fn a_ghost_behind_beside_or_beyond_the_flash_is_missed() {
    assert_eq!(judge(0.0, 0.0, 3.0, PI).unwrap().damage, BEST_SHOT);
    assert_eq!(judge(0.0, PI, 3.0, PI), None);
    assert_eq!(judge(0.0, 0.6, 3.0, PI), None);
    assert_eq!(judge(0.0, 0.0, shipped().camera.range + 0.1, PI), None);
}

#[test]
fn a_ghost_that_shows_round_a_post_is_caught_and_one_behind_a_screen_is_not() {
    /// A screen 2 metres ahead that blocks the view. The field is half its width.
    struct Screen(f32);
    impl House for Screen {
        fn obstacle(&self, _: Vec3, to: Vec3) -> Option<f32> {
            ((to.x * 2.0 / to.z).abs() < self.0).then_some(2.0)
        }

        fn route_in(&self, _: usize, _: Vec2, to: Vec2) -> Vec<Vec2> {
            vec![to]
        }

        fn route(&self, _: Vec3, to: Vec3) -> Vec<Vec2> {
            vec![to.xz()]
        }
    }
    let (vantage, mut camera) = (Vantage::new(Vec3::zeros(), 0.0, 0.0), shipped().camera);
    let catches =
        |half_width, camera: &_| vantage.catches(Vec3::z() * 4.0, camera, &Screen(half_width)).is_some();
    assert!(catches(0.15, &camera) && !catches(0.4, &camera));
    camera.ghost_reach = 0.1;
    assert!(!catches(0.15, &camera));
}

#[test]
fn every_type_warns_then_hurts_a_player_who_stands_still_and_comes_and_goes() {
    for &kind in GhostKind::ORDINARY {
        let mut duel = Duel::woken(kind, 3);
        duel.wait(300);
        let first = |wanted: fn(&Event) -> bool| duel.events.iter().position(wanted).unwrap();
        assert!(
            first(|event| matches!(event, Event::WoundUp { .. }))
                < first(|event| matches!(event, Event::Hurt { .. }))
        );
        assert!(
            first(|event| matches!(event, Event::Vanished { .. }))
                < first(|event| matches!(event, Event::Appeared { .. }))
        );
        assert_eq!(duel.mansion.outcome, Outcome::Lost, "{kind:?}");
    }
}

#[test]
fn the_skilled_bot_shows_that_every_attack_can_be_dodged() {
    for &kind in GhostKind::ORDINARY {
        let mut duel = Duel::woken(kind, 5);
        (duel.mansion.tuning.camera.damage, duel.mansion.tuning.feats) = (1.0, SkillShotTuning::default());
        let mut bot = Bot::new(crate::Skill::Skilled);
        for _ in 0..60 * TICKS_PER_SECOND {
            let actions = bot.act(&Sight::of(&duel.mansion, &[], &BareFloor), &BareFloor);
            duel.step(actions);
            duel.eye += raised(duel.mansion.player.velocity * STEP, 0.0);
        }
        let count = |wanted: fn(&Event) -> bool| duel.events.iter().filter(|event| wanted(event)).count();
        let (attacks, hits) = (
            count(|event| matches!(event, Event::Attacked { .. })),
            count(|event| matches!(event, Event::Hurt { .. })),
        );
        assert!(attacks >= 3 && hits * 3 <= attacks, "{kind:?} landed {hits} of {attacks}");
    }
}

#[test]
fn an_invisible_ghost_never_closes_in_nor_appears_on_the_player() {
    for seed in 0..30 {
        let mut duel = Duel::woken(GhostKind::ORDINARY[seed % GhostKind::ORDINARY.len()], seed as u64);
        duel.mansion.tuning.player.grace_time = 1000.0;
        let space = duel.mansion.tuning.haunting.personal_space;
        for _ in 0..90 * TICKS_PER_SECOND {
            let before = duel.mansion.ghosts[0].clone();
            duel.step(Actions::default());
            let after = &duel.mansion.ghosts[0];
            if before.phase == Phase::Lurking {
                let least =
                    if after.phase == Phase::Lurking { before.spot().norm().min(space) } else { space };
                assert!(after.spot().norm() >= least - 1e-3, "seed {seed}");
            }
        }
    }
}

#[test]
fn an_invisible_ghost_takes_no_damage() {
    let mut duel = Duel::woken(GhostKind::Charger, 1);
    duel.shoot(Phase::Lurking);
    assert_eq!((duel.mansion.photos, duel.mansion.score.photos), (1, 0));
    assert_eq!(duel.mansion.ghosts[0].health, shipped().charger.health);
}

#[test]
fn a_ghost_left_alone_fades_and_regains_health_that_scores_nothing() {
    let mut duel = Duel::woken(GhostKind::Charger, 1);
    duel.shoot(Phase::Recovering);
    assert_eq!(duel.mansion.score.photos, BEST_SHOT);
    duel.eye.x = 6.1;
    duel.step(Actions::default());
    assert_eq!(duel.mansion.ghosts[0].phase, Phase::Lurking);
    duel.wait(30);
    assert_eq!(duel.mansion.ghosts[0].health, shipped().charger.health);
    assert_eq!(duel.mansion.hint, Some(0));
    duel.eye.x = 3.0;
    duel.step(Actions::default());
    duel.shoot(Phase::Recovering);
    assert_eq!(duel.mansion.score.photos, BEST_SHOT);
    duel.eye.x = -3.0;
    duel.step(Actions::default());
    duel.shoot(Phase::Recovering);
    assert_eq!(duel.mansion.score.photos, 2 * BEST_SHOT);
}

#[test]
fn a_splitter_is_not_banished_until_both_halves_are() {
    let mut duel = Duel::woken(GhostKind::Splitter, 1);
    duel.wait_for(Phase::Roaming);
    while duel.mansion.ghosts[0].phase != Phase::Banished {
        duel.mansion.ghosts[1].position = Vec3::new(0.0, 1.3, -5.0);
        duel.shoot(Phase::Recovering);
    }
    assert!(duel.events.contains(&Event::Split { ghost: 0, offspring: 1 }));
    assert_eq!(duel.mansion.tally().map(Phase::is_active).collect::<Vec<_>>(), [true]);
    assert_eq!((duel.mansion.outcome, duel.mansion.cleared[0]), (Outcome::Running, false));
}

#[test]
fn the_last_banishment_lights_the_room_and_wins() {
    let mut duel = Duel::woken(GhostKind::Shy, 1);
    duel.banish();
    assert_eq!(
        duel.events[duel.events.len() - 3..],
        [Event::Banished { ghost: 0 }, Event::RoomCleared { room: 0 }, Event::Won]
    );
    assert!(duel.mansion.score.total() > duel.mansion.score.photos);
}

#[test]
fn the_flash_must_recharge() {
    let mut duel = Duel::hidden(GhostKind::Shy, 1);
    duel.snap(1);
    duel.press(Button::Fire);
    duel.step(Actions::default());
    assert_eq!((duel.mansion.photos, duel.events.last()), (1, Some(&Event::FlashNotReady)));
    duel.wait(2);
    duel.press(Button::Fire);
    duel.step(Actions::default());
    assert_eq!(duel.mansion.photos, 2);
}

#[test]
fn a_hidden_ghost_rattles_and_the_meter_hints_at_its_room() {
    let mut duel = Duel::hidden(GhostKind::Shy, 1);
    duel.wait(25);
    assert!(
        duel.events.contains(&Event::Rattled { piece: 0 })
            && duel.events.contains(&Event::Hinted { room: 0 })
    );
}

#[test]
fn a_figure_out_of_range_is_named() {
    let mut tuning = shipped();
    assert_eq!(limits::check(&tuning), Ok(()));
    tuning.camera.facing_steps[1].within = f32::NAN;
    assert_eq!(
        limits::check(&tuning).unwrap_err(),
        "`camera.facing_steps[1].within` is NaN; it must be from 0 to 180"
    );
}

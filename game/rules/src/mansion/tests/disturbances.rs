//! The set pieces that events start.

use super::{habits::sitting, *};

fn disturbed(kind: Disturbance, at: Vec2) -> Duel {
    let mut duel = sitting("Pomfret", Habit::Ordinary);
    duel.mansion.level.things[0].footprint.centre = at;
    duel.mansion.happened.things[0].disturbance = Some((kind, 0.0));
    duel
}

#[test]
fn furniture_creeps_only_behind_the_players_back_and_then_pounces() {
    let mut duel = disturbed(Disturbance::Creep, Vec2::y() * 5.0);
    duel.wait(3);
    assert_eq!(duel.mansion.happened.things[0].offset, Vec3::zeros());
    duel.mansion.player.yaw = PI;
    duel.wait(4);
    assert!(duel.mansion.middle_of(0).z < 2.1 && duel.mansion.player.battery == 100.0);
    duel.wait(3);
    assert!(duel.mansion.player.battery < 100.0);
}

#[test]
fn lightning_strikes_where_the_player_stood() {
    let mut duel = disturbed(Disturbance::Storm, Vec2::zeros());
    duel.mansion.level.events[0].trigger = Trigger::Struck(0);
    duel.step(Actions::default());
    duel.eye.z = -4.0;
    duel.wait(2);
    assert_eq!((duel.count(0), duel.mansion.player.battery), (1, 100.0));
}

#[test]
fn a_waltz_spares_whoever_stands_between_its_rings() {
    for (radius, is_hurt) in [(2.4, true), (3.6, false), (4.8, true)] {
        let mut duel = disturbed(Disturbance::Waltz, Vec2::y() * radius);
        duel.wait(4);
        assert_eq!(duel.mansion.player.battery < 100.0, is_hurt, "{radius}");
    }
}

#[test]
fn a_misbehaving_party_holds_still_for_a_moment_in_each_round() {
    let (mut duel, figures) = (disturbed(Disturbance::Mischief, Vec2::zeros()), shipped().disturbances);
    duel.mansion.seat(0, 0);
    duel.mansion.level.events[0].actions = vec![Action::EndChapter];
    let still = (0..((figures.settling_time + figures.still_time) / STEP) as u32).filter(|_| {
        duel.step(Actions::default());
        duel.mansion.viewfinder(&BareFloor).subjects[0].flaw.is_none()
    });
    assert!((still.count() as f32 * STEP - figures.still_time).abs() < 0.1);
}

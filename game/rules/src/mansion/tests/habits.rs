//! The residents' habits, and the attacks that go with them.

use super::{
    level_events::{event, wired},
    *,
};
use crate::ground::yaw_of;

const PROP: usize = 0;
const POST: Vec2 = Vec2::new(0.0, 4.0);

/// The resident is ahead of the player, who stands on the middle of their prop. Any good photograph rouses them.
pub(super) fn sitting(name: &str, habit: Habit) -> Duel {
    let mut level =
        wired([LevelEvent { chapter: 1, ..event(Trigger::Photographed(vec![1]), [Action::Rouse(0)]) }]);
    level.things[PROP].footprint =
        Footprint { centre: Vec2::zeros(), half_size: Vec2::new(2.3, 0.45), yaw: 0.0 };
    (level.things[1].footprint.centre, level.things[1].resident) = (POST, Some(0));
    let post = Station { room: 0, place: raised(POST, 0.0), yaw: PI };
    level.residents.push(Resident { name: name.into(), thing: 1, post, seat: post, habit, prop: Some(PROP) });
    level.chapters.push(Chapter::default());
    let mut duel = Duel::on(level, RunOptions { mode: STORY_MODE, ..RunOptions::default() }, 1);
    duel.mansion.camera.lenses.extend([Lens::Timer, Lens::Mirror, Lens::Long, Lens::Memory]);
    duel.wait(1);
    duel
}

impl Duel {
    fn resident(&self) -> &Ghost {
        &self.mansion.ghosts[0]
    }

    fn stand_facing_them(&mut self, spot: Vec2) {
        self.eye = raised(spot, EYE.y);
        self.mansion.player.yaw = yaw_of(self.resident().spot() - spot);
        self.step(Actions::default());
    }

    fn flaw(&self) -> Option<Flaw> {
        self.mansion.viewfinder(&BareFloor).subjects[0].flaw
    }

    fn set_timer(&mut self) {
        (self.mansion.camera.lens, self.mansion.player.recharge) = (Lens::Timer, 0.0);
        self.press(Button::Fire);
    }
}

#[test]
fn a_bashful_resident_is_caught_only_by_a_camera_that_is_left_alone() {
    let mut duel = sitting("Tilly", Habit::Bashful);
    duel.set_timer();
    duel.wait(5);
    assert_eq!((duel.mansion.photos, duel.count(0)), (1, 0));
    duel.set_timer();
    duel.eye.x = 12.0;
    duel.wait(5);
    assert_eq!(duel.count(0), 1);
}

#[test]
fn in_her_duel_she_keeps_behind_the_player_and_so_walks_into_the_picture() {
    let mut duel = sitting("Tilly", Habit::Bashful);
    duel.mansion.rouse(0, &BareFloor, &mut Vec::new());
    let health = duel.resident().health;
    duel.wait(7);
    duel.set_timer();
    duel.wait(5);
    assert_eq!(duel.resident().health, health);
    duel.set_timer();
    duel.mansion.player.yaw += PI;
    duel.wait(5);
    assert!(duel.resident().health < health);
}

#[test]
fn a_leaning_resident_is_upright_from_the_end_that_he_leans_to_and_then_changes_sides() {
    let mut duel = sitting("Lees", Habit::Leaning);
    let end = duel.mansion.spot_that_rights(duel.resident()).unwrap();
    for (spot, flaw) in [(Vec2::zeros(), Some(Flaw::LeansRight)), (-end, Some(Flaw::LeansRight)), (end, None)]
    {
        duel.stand_facing_them(spot);
        assert_eq!(duel.flaw(), flaw);
        duel.snap(90);
        assert_eq!(duel.count(0), u32::from(flaw.is_none()));
    }
    duel.wait(4);
    duel.stand_facing_them(duel.mansion.spot_that_rights(duel.resident()).unwrap());
    assert!(duel.snap(1).subjects[0].damage > 0);
    assert_eq!((duel.flaw(), duel.resident().spot()), (Some(Flaw::LeansLeft), POST));
}

#[test]
fn a_conductor_sits_only_for_a_timer_that_fires_in_the_rest_with_the_seat_taken() {
    for (count, spot, is_solved) in
        [(5.5, Vec2::zeros(), false), (3.0, -Vec2::y() * 2.0, false), (3.0, Vec2::zeros(), true)]
    {
        let mut duel = sitting("Tacet", Habit::Conducting);
        while (duel.mansion.until_the_rest() - count).abs() > 0.1 {
            duel.step(Actions::default());
        }
        duel.set_timer();
        duel.eye = raised(spot, EYE.y);
        duel.wait(5);
        assert_eq!(duel.count(0) == 1, is_solved, "{count} {spot}");
    }
}

#[test]
fn a_ring_of_music_spares_whoever_stands_in_its_gap() {
    for (gap, is_hurt) in [(PI, false), (PI / 2.0, true)] {
        let mut duel = sitting("Tacet", Habit::Conducting);
        duel.mansion.hazards.push(Hazard::new(
            Shape::Stave { gap },
            0,
            raised(POST, 1.3),
            8.0,
            &shipped().conductor,
        ));
        duel.wait(4);
        assert_eq!(duel.mansion.player.battery < 100.0, is_hurt);
    }
}

impl Duel {
    fn roused(name: &str, habit: Habit) -> Self {
        let mut duel = sitting(name, habit);
        duel.mansion.rouse(0, &BareFloor, &mut Vec::new());
        duel.wait(4);
        duel
    }

    /// The flaw with the camera turned so many radians to the left of a point.
    fn flaw_aiming(&mut self, point: Vec3, turn: f32) -> Option<Flaw> {
        self.mansion.player.yaw = yaw_of(point.xz() - self.mansion.player.spot()) + turn;
        self.flaw()
    }
}

#[test]
fn a_vain_resident_takes_only_a_flash_off_her_sheet_and_sends_any_other_back() {
    let mut duel = Duel::roused("Lavinia", Habit::Vain);
    let (her, sheet) = (duel.resident().position, duel.mansion.target_for(duel.resident()));
    assert_eq!((duel.flaw_aiming(sheet, 0.0), duel.flaw_aiming(her, 0.0)), (None, Some(Flaw::Harsh)));
    duel.snap(1);
    assert_eq!(duel.mansion.player.battery, 100.0 - shipped().habits.dazzle);
}

#[test]
fn a_double_exposure_takes_one_shot_at_each_side_before_the_film_winds_on() {
    for (turns, wait, is_solved) in
        [([0.3, -0.3], 2, true), ([0.3, 0.3], 2, false), ([0.0, -0.3], 2, false), ([0.3, -0.3], 9, false)]
    {
        let mut duel = sitting("Pip", Habit::Twofold);
        for turn in turns {
            duel.flaw_aiming(duel.resident().position, turn);
            duel.snap(1);
            duel.wait(wait);
        }
        assert_eq!(duel.count(0) == 1, is_solved, "{turns:?} {wait}");
    }
}

#[test]
fn twins_count_only_while_one_is_in_front_of_the_other() {
    let mut duel = Duel::roused("Pip", Habit::Twofold);
    duel.eye.z = -5.0;
    let mut seen = Vec::new();
    for _ in 0..300 {
        duel.step(Actions::default());
        let apart = (duel.mansion.doubles_of(duel.resident())[0].x - duel.resident().position.x).abs();
        let counts = duel.mansion.overlaps_double(duel.resident(), duel.mansion.vantage());
        assert_eq!(counts, apart < shipped().habits.overlap);
        seen.push(counts);
    }
    assert!(seen.contains(&true) && seen.contains(&false));
}

#[test]
fn an_orbiting_resident_is_sharp_only_to_a_camera_that_turns_his_way() {
    for (share, is_sharp) in [(1.0, true), (0.0, false), (-1.0, false), (4.0, false)] {
        let mut duel = Duel::roused("Septimus", Habit::Orbiting);
        let bearing = |duel: &Duel| yaw_of(duel.resident().spot() - duel.mansion.player.spot());
        let before = bearing(&duel);
        duel.step(Actions::default());
        let turn = -crate::ground::turn_between(before, bearing(&duel)).to_degrees();
        (0..30).for_each(|_| duel.step(Actions::default().looking(Vec2::new(turn * share, 0.0))));
        assert_eq!(duel.flaw_aiming(duel.resident().position, 0.0).is_none(), is_sharp, "{share}");
    }
}

#[test]
fn a_stranded_resident_needs_the_top_of_the_ladder_under_his_feet() {
    let mut duel = sitting("Cecil", Habit::Bolting);
    // From the origin, the line to his feet passes 0.85 m above the ladder's foot.
    duel.mansion.level.things[PROP].footprint.centre = POST / 2.0;
    for (top, across, flaw) in [
        (0.85, 0.0, None),
        (0.3, 0.0, Some(Flaw::PropLow)),
        (1.4, 0.0, Some(Flaw::PropHigh)),
        (0.85, -1.0, Some(Flaw::PropLeft)),
        (0.85, 1.0, Some(Flaw::PropRight)),
    ] {
        duel.mansion.level.things[PROP].heights[1] = top;
        duel.stand_facing_them(Vec2::x() * across);
        assert_eq!(duel.flaw(), flaw);
    }
}

#[test]
fn a_runner_counts_only_with_room_ahead_of_him() {
    let mut duel = Duel::roused("Cecil", Habit::Bolting);
    assert_eq!(duel.flaw_aiming(duel.resident().position, 0.0), Some(Flaw::Cowering));
    while duel.resident().phase != Phase::Lunging {
        duel.step(Actions::default());
    }
    let (him, ahead) = (duel.resident().position, duel.mansion.target_for(duel.resident()));
    assert_eq!(
        [ahead, him, him * 2.0 - ahead].map(|point| duel.flaw_aiming(point, 0.0)),
        [None, Some(Flaw::NoRoomAhead), Some(Flaw::NoRoomAhead)]
    );
}

#[test]
fn a_picture_of_a_veil_does_not_hurt_the_bride_beside_it() {
    let mut duel = Duel::roused("Arabella", Habit::Veiled);
    duel.eye.z = -5.0;
    duel.wait(1);
    let (her, doubles) = (duel.resident().position, duel.mansion.doubles_of(duel.resident()));
    let bearing = |point: Vec3| yaw_of(point.xz() - Vec2::new(0.0, -5.0));
    let beside = doubles
        .into_iter()
        .find(|&double| (0.28..0.55).contains(&(bearing(double) - bearing(her)).abs()))
        .unwrap();
    assert_eq!((duel.flaw_aiming(her, 0.0), duel.flaw_aiming(beside, 0.0)), (None, Some(Flaw::WrongDouble)));
}

#[test]
fn a_pose_drops_only_behind_the_players_back_and_only_for_a_snap() {
    for (away, ticks, is_solved) in [(2, 1, true), (0, 1, false), (2, 60, false)] {
        let mut duel = sitting("Owner", Habit::Posing);
        duel.mansion.player.yaw = PI;
        duel.wait(away);
        duel.mansion.player.yaw = 0.0;
        duel.snap(ticks);
        assert_eq!(duel.count(0) == 1, is_solved, "{away} {ticks}");
    }
}

#[test]
fn a_habit_that_needs_a_missing_lens_or_mirror_is_dropped() {
    let mut duel = Duel::roused("Pomfret", Habit::Distant);
    assert_eq!(duel.mansion.habit_of(duel.resident()), Habit::Distant);
    duel.mansion.camera.lenses.clear();
    assert_eq!(duel.mansion.habit_of(duel.resident()), Habit::Ordinary);
    let duel = Duel::roused("Pomfret", Habit::Backward);
    assert_eq!(duel.mansion.habit_of(duel.resident()), Habit::Ordinary);
}

#[test]
fn the_mirror_lens_takes_a_picture_that_asks_for_no_lens() {
    let mut duel = sitting("Pomfret", Habit::Ordinary);
    duel.mansion.camera.lens = Lens::Mirror;
    duel.snap(1);
    assert_eq!(duel.count(0), 1);
}

//! The residents' habits, and the attacks that go with them.

use super::{
    level_events::{event, wired},
    *,
};
use crate::ground::yaw_of;

const PROP: usize = 0;
const POST: Vec2 = Vec2::new(0.0, 4.0);

/// The resident is ahead of the player, who stands on the middle of their prop. Any good photograph rouses them.
fn sitting(name: &str, habit: Habit) -> Duel {
    let mut level =
        wired([LevelEvent { chapter: 1, ..event(Trigger::Photographed(vec![1]), [Action::Rouse(0)]) }]);
    level.things[PROP].footprint =
        Footprint { centre: Vec2::zeros(), half_size: Vec2::new(2.3, 0.45), yaw: 0.0 };
    (level.things[1].footprint.centre, level.things[1].resident) = (POST, Some(0));
    let post = Station { room: 0, place: raised(POST, 0.0), yaw: PI };
    level.residents.push(Resident { name: name.into(), thing: 1, post, seat: post, habit, prop: Some(PROP) });
    level.chapters.push(Chapter::default());
    let mut duel = Duel::on(level, RunOptions { mode: STORY_MODE, ..RunOptions::default() }, 1);
    duel.mansion.camera.lenses.push(Lens::Timer);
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

//! The pause screens of the horde games list what the run has gained.

use fyrox::keyboard::KeyCode;
use game::{app::Launch, menu::Page, ricochet::RicochetRun, survivors::SurvivorsRun};
use tests::{layout::assert_tidy, program::Sandbox, sofa::Sofa};

fn playing(sandbox: &Sandbox, game: &str) -> Sofa {
    let mut sofa = Sofa::new(sandbox, Launch { game: Some(game.into()), seed: Some(1), ..Launch::default() });
    sofa.wait(0.5);
    sofa
}

fn pause(sofa: &mut Sofa) {
    sofa.tap(KeyCode::Escape);
    sofa.wait(0.6);
    assert_eq!(sofa.page(), Some(Page::Pause));
    assert_tidy(sofa);
}

#[test]
fn last_survivors_sums_each_upgrade_and_has_room_for_all() {
    let sandbox = Sandbox::default();
    let mut sofa = playing(&sandbox, "survivors");
    sofa.run_mut::<SurvivorsRun>().game.growth.taken.fill(3);
    pause(&mut sofa);
    assert!(sofa.reads("+0.75 attacks a second") && sofa.reads("+60% spell damage"));
}

#[test]
fn ricochet_lists_its_weapon_and_the_tomes_read_since_the_last_pause() {
    let sandbox = Sandbox::default();
    let mut sofa = playing(&sandbox, "ricochet");
    pause(&mut sofa);
    assert!(sofa.reads("It bounces off the frame") && !sofa.reads("Bolts fly"));
    sofa.tap(KeyCode::Escape);
    sofa.run_mut::<RicochetRun>().game.growth.tomes.fill(2);
    sofa.wait(1.5);
    pause(&mut sofa);
    assert!(sofa.reads("Bolts fly 40% faster"));
}

//! The pause screens of the horde games list what the run has gained.

use fyrox::keyboard::KeyCode;
use game::{
    games::{ricochet::RicochetRun, survivors::SurvivorsRun},
    menu::Page,
    session::Launch,
};
use tests::{layout::assert_text_layout, program::Sandbox, test_app::TestApp};

fn playing(sandbox: &Sandbox, game: &str) -> TestApp {
    let mut app =
        TestApp::new(sandbox, Launch { game: Some(game.into()), seed: Some(1), ..Launch::default() });
    app.wait(0.5);
    app
}

fn pause(app: &mut TestApp) {
    app.tap(KeyCode::Escape);
    app.wait(0.6);
    assert_eq!(app.page(), Some(Page::PAUSE));
    assert_text_layout(app);
}

#[test]
fn last_survivors_sums_each_upgrade_and_has_room_for_all() {
    let sandbox = Sandbox::default();
    let mut app = playing(&sandbox, "survivors");
    let growth = &mut app.run_mut::<SurvivorsRun>().game.growth;
    growth.taken.fill(3);
    growth.powers.fill(3.0);
    pause(&mut app);
    assert!(app.reads("+0.75 attacks a second") && app.reads("+60% spell damage"));
}

#[test]
fn ricochet_lists_its_weapon_and_the_tomes_read_since_the_last_pause() {
    let sandbox = Sandbox::default();
    let mut app = playing(&sandbox, "ricochet");
    pause(&mut app);
    assert!(app.reads("It bounces off the frame") && !app.reads("Bolts fly"));
    app.tap(KeyCode::Escape);
    app.run_mut::<RicochetRun>().game.growth.tomes.fill(2);
    app.wait(1.5);
    pause(&mut app);
    assert!(app.reads("Bolts fly 40% faster"));
}

//! What the Mansion says and shows around its view, and when.

use game::{app::GAMES, input::Device, menu::Page, session::Launch, ui::Widget};
use rules::{Outcome, Skill};
use tests::{fixture, program::Sandbox, test_app::TestApp, walk::MenuWalk};

fn named<'a>(app: &'a TestApp, name: &str) -> Vec<Widget<'a>> {
    app.shown().into_iter().filter(|widget| widget.name() == name).collect()
}

fn tutorial(sandbox: &Sandbox) -> TestApp {
    TestApp::new(
        sandbox,
        Launch { game: Some("mansion".into()), tutorial: true, seed: Some(1), ..Launch::default() },
    )
}

/// Plays one frame of a run that counts as a person's, with the actions supplied by a bot.
fn play_a_frame(app: &mut TestApp) {
    let session = app.inner.session_mut().unwrap();
    let scene = &mut app.engine.scenes[session.scene];
    scene.graph.physics.enabled.set_value_silent(true);
    for _ in 0..4 {
        let actions = session.run.bot_actions(scene, Skill::Skilled);
        session.step(scene, actions).unwrap();
        scene.update(app.size, rules::STEP, Default::default());
    }
    app.show(4.0 * rules::STEP);
}

#[test]
fn through_the_tutorial_advice_is_true_and_covers_no_ghosts_tag_and_its_ring_is_on_the_hud() {
    let sandbox = Sandbox::default();
    let mut app = tutorial(&sandbox);
    let (mut tags, mut tips, mut rings) = (0, 0, 0);
    while app.mansion().outcome == Outcome::Running {
        play_a_frame(&mut app);
        let mansion = app.mansion();
        if app.reads("no ghost is left here") {
            tips += 1;
            assert!(
                mansion.player.room.is_some_and(|room| mansion.cleared[room]),
                "at tick {}",
                mansion.ticks
            );
        }
        // Show one more frame, since text that has only begun to fade in is not laid out yet.
        app.show(0.0);
        for tag in named(&app, "Tag") {
            tags += 1;
            for words in
                ["Advice", "BannerText", "Tip", "Story"].into_iter().flat_map(|name| named(&app, name))
            {
                assert!(
                    !words.bounds().intersects(tag.bounds()),
                    "{} {:?} covers {:?} at tick {}",
                    words.name(),
                    words.bounds(),
                    tag.bounds(),
                    app.mansion().ticks
                );
            }
        }
        rings += named(&app, "Instant").len();
    }
    assert!(tags > 100 && tips > 0 && rings > 0, "{tags} {tips} {rings}");
}

#[test]
fn a_small_house_has_a_par_time_in_proportion() {
    let sandbox = Sandbox::default();
    let mut app = tutorial(&sandbox);
    while app.mansion().outcome == Outcome::Running {
        play_a_frame(&mut app);
    }
    let mansion = app.mansion();
    assert_eq!(mansion.score.speed, 6 * (200.0 - mansion.seconds()) as u32);
    let manor = TestApp::new(
        &sandbox,
        Launch {
            game: Some("mansion".into()),
            difficulty: Some(rules::Difficulty::Easy),
            ..Launch::default()
        },
    );
    assert_eq!(manor.mansion().tuning.rewards.par_time.round(), 1500.0);
}

#[test]
fn the_manor_does_not_teach_walking_to_someone_who_has_finished_the_tutorial() {
    let sandbox = Sandbox::default();
    let mut app = tutorial(&sandbox);
    while app.mansion().outcome == Outcome::Running {
        play_a_frame(&mut app);
    }
    app.finish();
    let mut app = TestApp::new(&sandbox, Launch { game: Some("mansion".into()), ..Launch::default() });
    app.wait(1.0);
    assert!(app.reads("ghosts hide in the furniture") && !app.reads("Walk with"));
}

#[test]
fn only_a_person_is_shown_the_keys() {
    for game in ["mansion", "ricochet"] {
        let replay = Some(fixture(&format!("release-0.1.0/replays/{game}.json")));
        for (launch, legends) in [
            (Launch { replay, ..Launch::default() }, 0),
            (Launch { game: Some(game.into()), ..Launch::default() }, 1),
        ] {
            let sandbox = Sandbox::default();
            let mut app = TestApp::new(&sandbox, launch);
            app.wait(0.2);
            assert_eq!(named(&app, "Keys").len(), legends, "{game}");
        }
    }
}

#[test]
fn the_maps_doors_are_in_place_in_its_first_frame() {
    let sandbox = Sandbox::default();
    let mut app = TestApp::new(&sandbox, Launch { game: Some("mansion".into()), ..Launch::default() });
    app.wait(0.2);
    app.key(fyrox::keyboard::KeyCode::Escape, true);
    app.frame();
    let doors = |app: &TestApp| {
        let (map, middle) =
            (app.page_root().child("Doors"), app.page_root().child("Drawing").bounds().center());
        Vec::from_iter(
            map.children().filter(|door| door.is_shown()).map(|door| door.bounds().center() - middle),
        )
    };
    let first = doors(&app);
    app.wait(1.0);
    assert!(
        first.len() > 3 && first.iter().zip(doors(&app)).all(|(first, later)| (first - later).norm() < 1.0)
    );
}

#[test]
fn the_main_menu_comes_back_on_the_game_that_was_left() {
    let sandbox = Sandbox::default();
    let mut walk = MenuWalk::to_the_main_menu(&sandbox, Device::Keyboard, 1);
    for game in [3, 1] {
        walk.open_game(GAMES[game].id(), Page::GAME_MENU);
        walk.go("Leave", Page::HOME);
        let card = walk.player.app.focused().unwrap();
        assert_eq!((card.name(), card.index()), ("Card", game));
    }
}

//! The assists, large text, and a made-up long language.

use fyrox::keyboard::KeyCode;
use game::{
    games::mansion::{pages::MANOR, MansionRun},
    input::Device,
    menu::Page,
    session::Launch,
    settings::{Ranged, Settings},
};
use rules::Outcome;
use tests::{layout::assert_text_layout, program::Sandbox, test_app::TestApp, walk::MenuWalk};

fn in_the_mansion(sandbox: &Sandbox, mode: &str, change: fn(&mut Settings)) -> TestApp {
    let launch =
        Launch { game: Some("mansion".into()), mode: Some(mode.into()), seed: Some(1), ..Launch::default() };
    let mut app = TestApp::new(sandbox, launch);
    app.inner.saves.settings.change(change);
    app.wait_until("the run", |app| app.page() != Some(Page::LOADING));
    app
}

fn text_of(app: &TestApp, name: &str) -> Option<String> {
    Some(app.shown().into_iter().find(|widget| widget.name() == name)?.as_text()?.text())
}

#[test]
fn patient_text_stops_the_story_until_it_is_read_and_the_pause_menu_has_it_again() {
    let sandbox = Sandbox::default();
    let mut app = in_the_mansion(&sandbox, "story", |settings| settings.patient_text = true);
    app.wait_until("a line", |app| app.page() == Some(Page::MESSAGES));
    app.wait(0.5);
    let (line, ticks) = (text_of(&app, "MessageText").unwrap(), app.mansion().ticks);
    app.wait(30.0);
    assert_eq!((text_of(&app, "MessageText").as_ref(), app.mansion().ticks), (Some(&line), ticks));
    assert_text_layout(&mut app);
    app.inner.saves.settings.change(|settings| settings.patient_text = false);
    (0..3).for_each(|_| {
        if app.page().is_some() {
            app.tap(KeyCode::Enter)
        }
    });
    app.wait(1.0);
    assert!(app.mansion().ticks > ticks && app.front().transcript.lines.contains(&line));
}

#[test]
fn with_toggles_a_tap_winds_the_flash_up_or_walks_and_another_ends_it() {
    let sandbox = Sandbox::default();
    let mut app = in_the_mansion(&sandbox, "haunting", |settings| {
        (settings.toggle_holds, settings.toggle_movement) = (true, true)
    });
    app.wait(1.0);
    app.tap(KeyCode::Space);
    app.wait(3.0);
    assert!(app.mansion().camera.is_full() && app.mansion().photos == 0);
    app.tap(KeyCode::Space);
    app.wait(3.0);
    assert_eq!((app.mansion().photos, app.mansion().camera.charge), (1, 0.0));
    for down in [true, false] {
        app.key(KeyCode::Space, down);
        app.wait(3.0);
    }
    assert_eq!(app.mansion().photos, 2, "holding until it is full fires too");
    for is_walking in [true, false] {
        app.tap(KeyCode::KeyW);
        app.wait(0.4);
        assert_eq!(app.mansion().player.velocity.norm() > 0.5, is_walking);
    }
}

#[test]
fn the_assist_keeps_the_battery_up_in_the_story_and_nowhere_else() {
    for (mode, outcome) in [("story", Outcome::Running), ("haunting", Outcome::Lost)] {
        let sandbox = Sandbox::default();
        let mut app = in_the_mansion(&sandbox, mode, |settings| settings.story_assist = true);
        app.wait(1.0);
        app.run_mut::<MansionRun>().mansion.player.battery = 0.0;
        app.wait(0.2);
        assert_eq!((app.mansion().outcome, app.mansion().player.battery >= 25.0), (outcome, mode == "story"));
    }
}

#[test]
fn captions_name_a_ghosts_sounds_and_their_direction() {
    let sandbox = Sandbox::default();
    let launch = Launch {
        game: Some("mansion".into()),
        autoplay: Some(rules::Skill::Skilled),
        seed: Some(1),
        ..Launch::default()
    };
    let mut app = TestApp::new(&sandbox, launch);
    app.inner.saves.settings.change(|settings| settings.captions = true);
    app.wait_until("a caption", |app| {
        text_of(app, "CaptionText").is_some_and(|words| words.starts_with("A ghost") && words.contains(", "))
    });
}

#[test]
fn every_caption_belongs_to_a_sound() {
    let table = std::fs::read_to_string(tests::project_file("data/text/en.ftl")).unwrap();
    let names = table.lines().filter_map(|line| line.strip_prefix("caption-")?.split(' ').next());
    let sounds = Vec::from_iter(
        std::fs::read_dir(tests::project_file("data/audio/effects"))
            .unwrap()
            .map(|file| file.unwrap().path()),
    );
    for name in names.filter(|name| !name.starts_with("from-") && !["winds_up", "laughs"].contains(name)) {
        assert!(sounds.iter().any(|file| file.file_stem().unwrap() == name), "{name}");
    }
}

#[test]
fn at_twice_the_size_a_panel_repeats_the_focused_item_in_letters_twice_as_tall() {
    let sandbox = Sandbox::default();
    let mut walk = MenuWalk::to_the_main_menu(&sandbox, Device::Keyboard, 1);
    walk.open_game("mansion", MANOR);
    let app = &mut walk.player.app;
    assert_eq!(text_of(app, "LargeText"), None);
    app.inner.saves.settings.change(|settings| settings.text_size = Ranged(200));
    app.wait(0.5);
    let panel =
        app.shown().into_iter().find(|widget| widget.name() == "LargeText").unwrap().as_text().unwrap();
    assert!(panel.text().contains(&text_of(app, "How").unwrap()));
    assert!(**panel.formatted_text.borrow().font_size() >= 2.0 * 46.0 && game::ui::overflow(panel) <= 1.0);
    let panel = app.shown().into_iter().find(|widget| widget.name() == "LargePrint").unwrap().bounds();
    assert!(!panel.intersects(app.page_root().child("Sheet").bounds()));
}

#[test]
fn a_long_language_fits_the_menus_and_huds_of_every_game() {
    let sandbox = Sandbox::default();
    let mut app = TestApp::new(&sandbox, Launch { long_text: true, seed: Some(1), ..Launch::default() });
    app.wait_until("the main menu", |app| app.page() == Some(Page::HOME));
    let mut walk =
        MenuWalk { player: tests::test_player::TestPlayer::new(app, Device::Keyboard), seen: Vec::new() };
    walk.arrives_at(Page::HOME);
    for (item, page, back) in [
        ("Party", Page::PARTY, "End"),
        ("Levels", Page::LEVELS, "Back"),
        ("Settings", Page::SETTINGS, "Back"),
    ] {
        walk.go(item, page);
        walk.go(back, Page::HOME);
    }
    for (game, menu) in [
        ("mansion", MANOR),
        ("shell-shot", Page::GAME_MENU),
        ("pathlight", Page::GAME_MENU),
        ("ricochet", Page::GAME_MENU),
    ] {
        walk.open_game(game, menu);
        for (item, page) in [("HighScores", Page::HIGH_SCORES), ("Players", Page::PLAYERS)] {
            walk.go(item, page);
            walk.go("Back", menu);
        }
        walk.start("Start");
        walk.player.app.wait(3.0);
        assert_text_layout(&mut walk.player.app);
        walk.player.pause();
        walk.arrives_at(Page::PAUSE);
        walk.go("Leave", Page::PAUSE);
        walk.go("Leave", menu);
        walk.go("Leave", Page::HOME);
    }
}

#[test]
fn the_large_panel_reads_on_through_a_page_and_in_play_leaves_the_goal_in_view() {
    let sandbox = Sandbox::default();
    let mut app = in_the_mansion(&sandbox, "story", |settings| settings.text_size = Ranged(200));
    app.wait_until("the note", |app| {
        text_of(app, "LargeText").is_some_and(|words| words.contains("Gazette"))
    });
    let bounds = |name| app.shown().into_iter().find(|widget| widget.name() == name).unwrap().bounds();
    assert!(!bounds("LargePrint").intersects(bounds("Advice")));
    app.tap(KeyCode::Escape);
    let first = text_of(&app, "LargeText");
    assert!(app.reads("read on"));
    app.tap(KeyCode::Tab);
    assert!(text_of(&app, "LargeText").unwrap().contains(&text_of(&app, "Heading").unwrap()));
    let is_back = (0..9).any(|_| {
        app.tap(KeyCode::Tab);
        text_of(&app, "LargeText") == first
    });
    assert!(is_back);
}

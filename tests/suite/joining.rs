//! People join, leave and hold a party night, through the real menus.

use fyrox::keyboard::KeyCode;
use game::{
    games::{
        mansion::pages::MANOR,
        ricochet::RicochetRun,
        shell_shot::ShellShotRun,
        survivors::{
            pages::{CHARACTERS, STAGES},
            SurvivorsRun,
        },
    },
    input::{Change, Device, PadInput, Panel},
    menu::Page,
    profile::Saves,
    session::Launch,
};
use rules::{Outcome, Skill};
use tests::{
    layout::assert_text_layout,
    program::Sandbox,
    test_app::TestApp,
    test_player::{connection, mat_change, pad_change},
    walk::MenuWalk,
};

fn hold(app: &mut TestApp, pad: u32, input: PadInput, seconds: f32) {
    for (down, seconds) in [(true, seconds), (false, 0.3)] {
        app.controller(pad, pad_change(input, down));
        app.wait(seconds);
    }
}

/// Plugs in pads of one model, and presses Start on each in the menu that is open.
fn join(walk: &mut MenuWalk, pads: std::ops::Range<u32>) {
    let menu = walk.player.app.page().unwrap();
    for pad in pads {
        walk.player.app.controller(pad, connection(Device::Gamepad));
        walk.player.app.wait(1.5);
        hold(&mut walk.player.app, pad, PadInput::Start, 0.1);
    }
    walk.arrives_at(Page::PLAYERS);
    walk.go("Back", menu);
}

fn mages(app: &TestApp) -> Vec<f32> {
    app.run::<RicochetRun>().game.mages.iter().map(|mage| mage.position.x).collect()
}

#[test]
fn each_device_steers_its_own_player_and_one_that_drops_out_gets_its_player_back() {
    let sandbox = Sandbox::default();
    let mut walk = MenuWalk::to_the_main_menu(&sandbox, Device::Keyboard, 1);
    walk.open_classic("ricochet");
    join(&mut walk, 1..3);
    assert!(walk.player.app.reads("3 players"));
    walk.start("Start");
    let app = &mut walk.player.app;
    let before = mages(app);
    app.key(KeyCode::KeyA, true);
    hold(app, 2, PadInput::DPadRight, 0.5);
    app.key(KeyCode::KeyA, false);
    let after = mages(app);
    assert!(
        after[0] < before[0] - 1.0 && after[1] == before[1] && after[2] > before[2] + 1.0,
        "{before:?} {after:?}"
    );

    app.controller(1, Change::Disconnect);
    walk.arrives_at(Page::PLAYERS);
    walk.player.app.wait_until("the notice", |app| app.reads("Wireless Gamepad has been unplugged"));
    walk.player.app.controller(7, connection(Device::Gamepad));
    walk.player.app.wait(1.5);
    walk.go("Back", Page::PAUSE);
    walk.player.choose("Back");
    let app = &mut walk.player.app;
    let before = mages(app);
    hold(app, 7, PadInput::DPadLeft, 0.4);
    assert!(mages(app)[1] < before[1] - 1.0 && mages(app)[2] == before[2]);

    app.wait_until("the end", |app| {
        app.run::<RicochetRun>().game.outcome == Outcome::Lost || app.page() == Some(Page::LEVEL_UP)
    });
    assert_text_layout(app);
}

#[test]
fn two_share_a_keyboard_in_a_duel_whose_score_has_a_table_of_its_own() {
    let sandbox = Sandbox::default();
    let mut walk = MenuWalk::to_the_main_menu(&sandbox, Device::Keyboard, 1);
    walk.open_game("shell-shot", Page::GAME_MENU);
    walk.go("Players", Page::PLAYERS);
    walk.player.turn("Keyboard", true);
    walk.go("Back", Page::GAME_MENU);
    walk.player.turn("Preset", true);
    walk.player.app.wait_until("the menu", |app| app.page() == Some(Page::GAME_MENU));
    assert!(walk.player.app.reads("Duel"));
    walk.start("Start");
    let app = &mut walk.player.app;
    let yaws = |app: &TestApp| {
        Vec::from_iter(app.run::<ShellShotRun>().game.oysters.iter().map(|oyster| oyster.yaw))
    };
    for (player, key) in [(0, KeyCode::KeyA), (1, KeyCode::ArrowLeft)] {
        let before = yaws(app);
        app.tap(key);
        assert!(yaws(app)[player] != before[player] && yaws(app)[1 - player] == before[1 - player]);
    }
    let places = |app: &TestApp| {
        Vec::from_iter(app.run::<ShellShotRun>().game.oysters.iter().map(|oyster| oyster.position))
    };
    let starts = places(app);
    app.key(KeyCode::KeyW, true);
    app.wait_until("the countdown's end", |app| app.reads("Round 1 starts in 1"));
    assert_eq!(places(app), starts);
    app.wait_until("the start", |app| app.reads("Go!"));
    app.wait(0.3);
    assert_ne!(places(app)[0], starts[0]);
    app.key(KeyCode::KeyW, false);
    // Nobody steers, so the crabs decide the rounds.
    for _ in 0..4 {
        app.wait(if app.page().is_none() { 120.0 } else { 0.0 });
    }
    walk.arrives_at(Page::RESULTS);
    assert!(walk.player.app.reads("wins!"));
    drop(walk);
    let profile = Saves::open(&sandbox.path("user")).profile;
    let board = "shell-shot/lagoon/duel/medium";
    assert!(profile.record(&game::profile::with_friends(board, 1)).best_score > 0);
    assert_eq!((profile.record(board).runs, profile.record("shell-shot").best_score), (0, 0));
}

#[test]
fn a_second_player_takes_the_camera_during_a_haunting_and_leaves_again() {
    let sandbox = Sandbox::default();
    let mut walk = MenuWalk::to_the_main_menu(&sandbox, Device::Keyboard, 1);
    walk.open_game("mansion", MANOR);
    walk.start("Start");
    walk.player.pause();
    walk.go("Players", Page::PLAYERS);
    walk.player.app.controller(1, connection(Device::Gamepad));
    walk.player.app.wait(1.5);
    hold(&mut walk.player.app, 1, PadInput::Start, 0.1);
    walk.go("Back", Page::PAUSE);
    walk.player.choose("Back");
    let app = &mut walk.player.app;
    assert!(app.reads("Gamepad: you are the camera"));
    let spot = app.mansion().player.spot();
    hold(app, 1, PadInput::LeftStickRight, 0.1);
    let (offset, walked) =
        (app.mansion().viewfinder_offset.unwrap(), (app.mansion().player.spot() - spot).norm());
    assert!(offset.x > 3.0 && walked < 0.01, "{offset} {walked}");
    app.tap(KeyCode::Space);
    assert_eq!(app.mansion().photos, 0, "the legs have no flash");
    hold(app, 1, PadInput::West, 0.1);
    app.tap(KeyCode::KeyW);
    assert!(app.mansion().photos == 1 && (app.mansion().player.spot() - spot).norm() > 0.05);

    walk.player.pause();
    walk.go("Players", Page::PLAYERS);
    walk.go("Alone", Page::PAUSE);
    walk.player.choose("Back");
    let app = &mut walk.player.app;
    app.wait(2.0);
    app.tap(KeyCode::Space);
    assert_eq!((app.mansion().viewfinder_offset, app.mansion().photos), (None, 2));
}

#[test]
fn a_party_night_of_four_plays_every_game_and_ends_in_a_photograph() {
    let sandbox = Sandbox::default();
    let mut walk = MenuWalk::to_the_main_menu(&sandbox, Device::Keyboard, 1);
    walk.open_game("ricochet", Page::GAME_MENU);
    join(&mut walk, 1..4);
    walk.go("Leave", Page::HOME);
    walk.go("Party", Page::PARTY);
    walk.go("Go", Page::PARTY);
    let mut played = Vec::new();
    while let Some((game, players)) = walk.player.app.front().party.as_ref().unwrap().next() {
        played.push((game.id, players.len()));
        walk.player.choose("Go");
        walk.player.app.wait_until("the round", |app| app.page().is_none());
        walk.player.app.wait(6.0);
        assert_text_layout(&mut walk.player.app);
        // One round is played out, and the others are ended from the pause menu.
        if game.id != "shell-shot" && walk.player.app.page().is_none() {
            walk.player.app.tap(KeyCode::Escape);
            (0..2).for_each(|_| walk.player.choose("Leave"));
        }
        walk.arrives_at(Page::PARTY);
    }
    played.sort_unstable();
    assert_eq!(
        played,
        [
            ("mansion", 2),
            ("mansion", 2),
            ("pathlight", 2),
            ("pathlight", 2),
            ("ricochet", 4),
            ("shell-shot", 4),
            ("survivors", 4)
        ]
    );
    assert!(walk.player.app.reads("The night goes to"));
    let kept = std::fs::read_dir(sandbox.path("user/party")).unwrap().next().unwrap().unwrap();
    assert!(image::open(kept.path()).unwrap().width() >= 1280);
}

#[test]
fn either_half_of_the_keyboard_can_do_either_job_in_the_mansion() {
    let sandbox = Sandbox::default();
    let mut walk = MenuWalk::to_the_main_menu(&sandbox, Device::Keyboard, 1);
    walk.open_game("mansion", MANOR);
    walk.go("Players", Page::PLAYERS);
    walk.player.turn("Keyboard", true);
    walk.go("Back", MANOR);
    walk.start("Start");
    let jobs = [
        [KeyCode::KeyW, KeyCode::ArrowUp, KeyCode::Enter],
        [KeyCode::ArrowUp, KeyCode::KeyW, KeyCode::Space],
    ];
    for [forward, tilt, flash] in jobs {
        let app = &mut walk.player.app;
        let keys = app
            .shown()
            .into_iter()
            .filter(|widget| widget.name() == "Key")
            .map(|key| key.as_text().unwrap().text());
        let keys = Vec::from_iter(keys);
        assert!(
            keys.len() >= 5
                && keys.iter().all(|key| key.ends_with(char::is_alphanumeric) && !key.contains("click")),
            "{keys:?}"
        );
        let look =
            |app: &TestApp| (app.mansion().player.spot(), app.mansion().player.pitch, app.mansion().photos);
        let before = look(app);
        app.tap(forward);
        app.wait(0.5);
        let walked = look(app);
        assert!((walked.0 - before.0).norm() > 0.05 && walked.1 == before.1, "{forward:?}");
        [tilt, flash].into_iter().for_each(|key| app.tap(key));
        app.wait(8.0);
        let after = look(app);
        assert!(
            (after.0 - walked.0).norm() < 0.05 && after.1 > before.1 && after.2 == before.2 + 1,
            "{tilt:?}"
        );
        walk.player.pause();
        walk.go("Players", Page::PLAYERS);
        walk.player.choose("Swap");
        walk.go("Back", Page::PAUSE);
        walk.player.choose("Back");
    }
}

#[test]
fn each_friend_chooses_a_hero_even_one_that_is_locked_to_the_host() {
    let sandbox = Sandbox::default();
    let mut walk = MenuWalk::to_the_main_menu(&sandbox, Device::Keyboard, 1);
    walk.open_game("survivors", Page::GAME_MENU);
    join(&mut walk, 1..3);
    walk.go("Characters", CHARACTERS);
    for (hero, next) in [(2, "Player 1, who"), (0, "Player 2, who"), (2, "Player 3, who")] {
        walk.player.choose_nth("Entries", hero);
        assert!(walk.player.app.reads(next), "{next}");
    }
    walk.player.choose_nth("Entries", 0);
    walk.arrives_at(STAGES);
    walk.start("Entry");
    let heroes = &walk.player.app.run::<SurvivorsRun>().game.heroes;
    assert_eq!(Vec::from_iter(heroes.iter().map(|hero| hero.character)), [0, 2, 0]);
}

#[test]
fn a_mat_joins_by_any_arrow_and_the_tables_for_two_can_be_reached() {
    let sandbox = Sandbox::default();
    let mut walk = MenuWalk::to_the_main_menu(&sandbox, Device::Mat, 1);
    walk.player.device = Device::Keyboard;
    walk.open_game("ricochet", Page::GAME_MENU);
    walk.go("Players", Page::PLAYERS);
    for down in [true, false] {
        walk.player.app.controller(0, mat_change(Panel::Left, down));
        walk.player.app.wait(0.3);
    }
    assert_eq!(
        (walk.player.app.front().input.seats.count(4), walk.player.app.focused().unwrap().name()),
        (2, "Back")
    );
    walk.go("Back", Page::GAME_MENU);
    walk.go("HighScores", Page::HIGH_SCORES);
    walk.player.focus("Difficulty");
    walk.player.turn("Count", true);
    assert!(walk.player.app.reads("3 players") && walk.player.app.reads("Medium"));
}

#[test]
fn the_rivals_have_the_start_of_a_duels_round_to_themselves() {
    let sandbox = Sandbox::default();
    let launch = Launch {
        game: Some("shell-shot".into()),
        mode: Some("duel".into()),
        players: Some(2),
        autoplay: Some(Skill::Idle),
        ..Launch::default()
    };
    let mut app = TestApp::new(&sandbox, launch);
    app.wait_until("the run", |app| app.page().is_none());
    app.wait_until("a crab", |app| !app.run::<ShellShotRun>().game.crabs.is_empty());
    assert!(rules::seconds_in(app.run::<ShellShotRun>().game.clock) > 10.0);
}

#[test]
fn a_run_of_two_that_was_suspended_goes_on_with_a_stand_in_and_then_sets_no_record() {
    let sandbox = Sandbox::default();
    let mut walk = MenuWalk::to_the_main_menu(&sandbox, Device::Keyboard, 1);
    walk.open_classic("ricochet");
    join(&mut walk, 1..2);
    walk.start("Start");
    assert!(walk.player.app.reads("Move: W A S D") && walk.player.app.reads("Move: Left stick"));
    walk.player.pause();
    walk.go("Suspend", Page::GAME_MENU);
    drop(walk);
    let go_on = || {
        let mut walk = MenuWalk::to_the_main_menu(&sandbox, Device::Keyboard, 1);
        walk.open_game("ricochet", Page::GAME_MENU);
        walk.player.choose("Continue");
        walk.player.app.wait_until("the seats", |app| app.page() == Some(Page::PLAYERS));
        walk
    };
    let mut walk = go_on();
    let before = mages(&walk.player.app);
    walk.player.choose("StandIns");
    walk.player.app.wait_until("the stand-in's first move", |app| mages(app)[1] != before[1]);
    assert_eq!(mages(&walk.player.app)[0], before[0]);
    walk.player.pause();
    walk.go("Suspend", Page::GAME_MENU);
    assert!(walk.player.app.reads("Co-op"), "the empty seat has gone");
    drop(walk);

    let mut walk = go_on();
    walk.player.turn("Keyboard", true);
    walk.go("Back", Page::PAUSE);
    let app = &mut walk.player.app;
    for _ in 0..100 {
        if app.run::<RicochetRun>().game.outcome == Outcome::Running {
            [KeyCode::Enter, KeyCode::Space].into_iter().for_each(|key| app.tap(key));
            app.wait_until("a page", |app| app.page().is_some());
            app.wait(1.0);
        }
    }
    let status = app.inner.session().unwrap().run.status();
    assert!(status.outcome == Outcome::Lost && status.score > 0);
    assert_eq!(app.inner.saves.profile.record(&game::profile::with_friends("ricochet", 1)).best_score, 0);
}

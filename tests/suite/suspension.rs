//! Saving a run of the mansion, and going on with it.

use fyrox::core::algebra::Vector2;
use game::{
    games::mansion::pages::MANOR,
    input::Device,
    menu::Page,
    profile::Saves,
    session::{state_hash, Launch},
    storage::{replay::Replay, SuspendedRuns},
};
use rules::{dice::Dice, STEP};
use std::fs;
use tests::{fixture, program::Sandbox, test_app::TestApp, walk::MenuWalk};

const SLOT: &str = "user/suspended.json";

fn at_the_menu(sandbox: &Sandbox) -> MenuWalk {
    let mut walk = MenuWalk::to_the_main_menu(sandbox, Device::Gamepad, 1);
    walk.open_game("mansion", MANOR);
    walk
}

fn resumed(sandbox: &Sandbox) -> MenuWalk {
    let mut walk = at_the_menu(sandbox);
    walk.player.choose("Continue");
    walk.arrives_at(Page::PAUSE);
    walk
}

/// Steps the player's run with the actions that a bot once took, up to this tick.
fn play_on(app: &mut TestApp, whole: &Replay, until: usize) {
    let session = app.inner.session_mut().unwrap();
    let scene = &mut app.engine.scenes[session.scene];
    scene.graph.physics.enabled.set_value_silent(true);
    for actions in whole.actions().take(until).skip(session.run.status().ticks as usize) {
        session.step(scene, actions).unwrap();
        scene.update(Vector2::repeat(1.0), STEP, Default::default());
    }
}

#[test]
fn suspending_at_a_random_tick_and_resuming_ends_as_playing_on_does() {
    let mut dice = Dice::new(7);
    for flags in [
        "--seed 3 --autoplay skilled --difficulty easy",
        "--seed 4 --autoplay novice --difficulty hard --pressure ambush,relapse",
    ] {
        let sandbox = Sandbox::default();
        let straight = sandbox.report(&format!("--game mansion {flags} --record whole.json"));
        let whole = Replay::read(&sandbox.path("whole.json")).unwrap();
        let stop = (dice.between(0.3, 0.95) * straight.ticks as f32) as usize;
        // The last seconds before the stop are played live, so that the game itself writes the save.
        sandbox.report(&format!("--game mansion {flags} --seconds {} --record {SLOT}", stop / 60 - 5));
        let mut walk = resumed(&sandbox);
        play_on(&mut walk.player.app, &whole, stop);
        walk.go("Suspend", MANOR);
        drop(walk);

        let mut walk = resumed(&sandbox);
        let app = &mut walk.player.app;
        assert_eq!(app.mansion().ticks as usize, stop);
        play_on(app, &whole, usize::MAX);

        assert_eq!(
            state_hash(&app.inner.session().unwrap().run.state()),
            straight.state_hash,
            "{flags}, stopped at {stop}"
        );
        app.wait(0.1);
        let record = Saves::open(&sandbox.path("user")).profile.record("mansion");
        assert_eq!((sandbox.path(SLOT).exists(), record.runs, record.best_score), (false, 1, straight.score));
    }
}

#[test]
fn a_suspended_run_that_cannot_go_on_is_set_aside_only_if_it_is_itself_damaged() {
    let sandbox = Sandbox::default();
    suspend_a_run(&sandbox, 5, 1.0);
    let (mut walk, good) = (at_the_menu(&sandbox), sandbox.read(SLOT));
    fs::remove_file(sandbox.path("user/suspended.json.bak")).unwrap();
    let cases = [
        (good[..good.len() / 2].to_owned(), "suspended.json.damaged-1", "is not a whole replay"),
        (
            good.replace("battery:100", "battery:900"),
            "suspended.json.damaged-2",
            "does not match its checksum",
        ),
        (good.replace("mansion.rgs", "mansiom.rgs"), "suspended.json", "mansiom.rgs: there is no such file"),
        (good.replacen("\"version\":4", "\"version\":99", 1), "suspended.json", "`version` is 99"),
    ];
    for (text, kept_as, words) in cases {
        sandbox.write(SLOT, &text);
        walk.go("Leave", Page::HOME);
        walk.open_game("mansion", MANOR);
        walk.player.choose("Continue");
        walk.player.app.wait_until(words, |app| app.page() == Some(MANOR) && app.reads(words));
        assert!(walk.player.app.reads(kept_as) && sandbox.read(&format!("user/{kept_as}")) == text);
        assert_eq!(walk.player.app.engine.scenes.iter().count(), 1);
        walk.player.app.wait(0.5);
    }
}

/// Suspends a run by playing for `seconds` and closing the window.
fn suspend_a_run(sandbox: &Sandbox, seed: u64, seconds: f32) {
    let mut app =
        TestApp::new(sandbox, Launch { game: Some("mansion".into()), seed: Some(seed), ..Launch::default() });
    app.wait(seconds);
    app.finish();
}

/// The seed and the tick count of each suspended run, sorted.
fn suspended_runs(sandbox: &Sandbox) -> Vec<(u64, u64)> {
    let files = SuspendedRuns::of("suspended", &sandbox.path("user")).list();
    let mut runs = Vec::from_iter(
        files.iter().map(|(file, _)| Replay::read(file).map(|run| (run.seed, run.ticks())).unwrap()),
    );
    runs.sort();
    runs
}

#[test]
fn a_damaged_run_goes_on_from_its_last_good_copy() {
    let sandbox = Sandbox::default();
    suspend_a_run(&sandbox, 5, 1.0);
    sandbox.write(SLOT, [0; 4096]);
    let walk = resumed(&sandbox);
    assert!(walk.player.app.mansion().ticks == 60 && walk.player.app.reads("last good copy"));
    assert_eq!(fs::read(sandbox.path("user/suspended.json.damaged-1")).unwrap(), [0; 4096]);
}

#[cfg(unix)]
#[test]
fn a_run_that_cannot_be_read_for_the_moment_is_left_alone() {
    let sandbox = Sandbox::default();
    suspend_a_run(&sandbox, 5, 1.0);
    // A dangling link stands in for an unplugged drive, since permissions do not stop an administrator.
    let saved = fs::read(sandbox.path(SLOT)).unwrap();
    fs::remove_file(sandbox.path(SLOT)).unwrap();
    std::os::unix::fs::symlink(sandbox.path("away/run.json"), sandbox.path(SLOT)).unwrap();
    let mut walk = at_the_menu(&sandbox);
    walk.go("Continue", MANOR);
    assert!(walk.player.app.reads("cannot be read just now") && sandbox.path(SLOT).is_symlink());
    sandbox.write("away/run.json", saved);
    walk.player.choose("Continue");
    walk.arrives_at(Page::PAUSE);
}

#[test]
fn one_copy_of_the_game_neither_deletes_nor_replaces_what_another_has_suspended() {
    let sandbox = Sandbox::default();
    suspend_a_run(&sandbox, 5, 1.0);
    let [mut first, mut giving_up, mut last] = [(); 3].map(|()| resumed(&sandbox));
    first.player.choose("Back");
    let ticks = first.player.app.mansion().ticks.into();
    first.player.app.finish();
    giving_up.go("Leave", Page::PAUSE);
    giving_up.go("Leave", MANOR);
    assert_eq!(suspended_runs(&sandbox), [(5, ticks)]);
    last.go("Suspend", MANOR);
    assert_eq!(suspended_runs(&sandbox), [(5, 60), (5, ticks)]);
}

#[test]
fn closing_the_window_suspends_a_run_beside_another_and_the_player_chooses_between_them() {
    let sandbox = Sandbox::default();
    suspend_a_run(&sandbox, 5, 1.0);
    suspend_a_run(&sandbox, 6, 2.0);
    assert_eq!(suspended_runs(&sandbox), [(5, 60), (6, 120)]);
    let mut walk = at_the_menu(&sandbox);
    walk.go("Continue", Page::SAVED_RUNS);
    assert!(["0:01 played, on Medium", "0:02 played"].iter().all(|words| walk.player.app.reads(words)));
    walk.player.choose_nth("Rows", 1);
    walk.arrives_at(Page::PAUSE);
    assert_eq!(walk.player.app.mansion().ticks, 60);
    walk.go("Leave", Page::PAUSE);
    walk.go("Leave", MANOR);
    assert_eq!(suspended_runs(&sandbox), [(6, 120)]);
    assert!(!sandbox.path("user/suspended.json.bak").exists());
}

#[test]
fn a_suspended_run_is_never_replaced_and_pays_once_however_often_it_is_resumed() {
    let (sandbox, saved) =
        (Sandbox::default(), fs::read(fixture("release-0.1.0/user/suspended.json")).unwrap());
    let balances = [(); 2].map(|()| {
        sandbox.write(SLOT, &saved);
        let mut walk = resumed(&sandbox);
        walk.player.app.run_mut::<game::games::mansion::MansionRun>().mansion.score.finds += 750;
        walk.player.choose("Back");
        // Drop the app without an orderly exit, so that the file stays as it was.
        drop(walk);
        Saves::open(&sandbox.path("user")).profile.wallet("mansion").balance
    });
    assert_eq!(balances, [5, 5]);

    let mut walk = at_the_menu(&sandbox);
    walk.start("Start");
    walk.player.pause();
    walk.go("Suspend", MANOR);
    assert!(fs::read(sandbox.path(SLOT)).unwrap() == saved && suspended_runs(&sandbox).len() == 2);
}

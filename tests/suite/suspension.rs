//! Saving a run of the mansion, and going on with it.

use fyrox::core::algebra::Vector2;
use game::{
    app::{state_hash, Launch},
    files::replay::Replay,
    input::Device,
    menu::Page,
    profile::{Saves, SuspendedRuns},
};
use rules::{dice::Dice, STEP};
use std::fs;
use tests::{fixture, program::Sandbox, sofa::Sofa, walk::Walk};

const SLOT: &str = "user/suspended.json";

fn at_the_menu(sandbox: &Sandbox) -> Walk {
    let mut walk = Walk::to_the_main_menu(sandbox, Device::Gamepad, 1);
    walk.open_game("mansion", Page::Manor);
    walk
}

fn resumed(sandbox: &Sandbox) -> Walk {
    let mut walk = at_the_menu(sandbox);
    walk.visitor.choose("Continue");
    walk.arrives_at(Page::Pause);
    walk
}

/// Steps the player's run with the actions that a bot once took, up to this tick.
fn play_on(sofa: &mut Sofa, whole: &Replay, until: usize) {
    let session = sofa.shell.session_mut().unwrap();
    let scene = &mut sofa.engine.scenes[session.scene];
    scene.graph.physics.enabled.set_value_silent(true);
    for actions in whole.actions().take(until).skip(session.run.standing().ticks as usize) {
        session.step(scene, actions).unwrap();
        scene.update(Vector2::repeat(1.0), STEP, Default::default());
    }
}

#[test]
fn suspending_at_a_random_tick_and_resuming_ends_as_playing_on_does() {
    let mut dice = Dice::new(7);
    for flags in [
        "--autoplay skilled --difficulty easy",
        "--autoplay novice --difficulty hard --pressure ambush,relapse",
    ] {
        let sandbox = Sandbox::default();
        let straight = sandbox.report(&format!("--game mansion --seed 3 {flags} --record whole.json"));
        let whole = Replay::read(&sandbox.path("whole.json")).unwrap();
        let stop = (dice.between(0.3, 0.95) * straight.ticks as f32) as usize;
        // The last seconds before the stop are played live, so that what is saved is the game's own work.
        sandbox
            .report(&format!("--game mansion --seed 3 {flags} --seconds {} --record {SLOT}", stop / 60 - 5));
        let mut walk = resumed(&sandbox);
        play_on(&mut walk.visitor.sofa, &whole, stop);
        walk.go("Suspend", Page::Manor);
        drop(walk);

        let mut walk = resumed(&sandbox);
        let sofa = &mut walk.visitor.sofa;
        assert_eq!(sofa.mansion().ticks as usize, stop);
        play_on(sofa, &whole, usize::MAX);
        assert_eq!(
            state_hash(&sofa.shell.session().unwrap().run.state()),
            straight.state_hash,
            "{flags}, stopped at {stop}"
        );
        sofa.wait(0.1);
        let record = Saves::open(&sandbox.path("user")).profile.record("mansion");
        assert_eq!((sandbox.path(SLOT).exists(), record.runs, record.best_score), (false, 1, straight.score));
    }
}

#[test]
fn a_suspended_run_that_cannot_go_on_is_set_aside_only_if_it_is_itself_damaged() {
    let (sandbox, good) =
        (Sandbox::default(), fs::read_to_string(fixture("formats/suspended_2.json")).unwrap());
    sandbox.write(SLOT, &good);
    let mut walk = resumed(&sandbox);
    assert!(walk.visitor.sofa.mansion().locks.has(0));
    walk.go("Suspend", Page::Manor);
    fs::remove_file(sandbox.path("user/suspended.json.bak")).unwrap();

    let cases = [
        (good[..good.len() / 2].to_owned(), "suspended.json.damaged-1", "is not a whole replay"),
        (good.replace("\"seed\":1,", "\"seed\":2,"), "suspended.json.damaged-2", "does not lead to where"),
        (good.replace("mansion.rgs", "mansiom.rgs"), "suspended.json", "mansiom.rgs: there is no such file"),
        (good.replacen("\"version\":2", "\"version\":99", 1), "suspended.json", "`version` is 99"),
    ];
    for (text, kept_as, words) in cases {
        sandbox.write(SLOT, &text);
        walk.go("Leave", Page::Home);
        walk.open_game("mansion", Page::Manor);
        walk.visitor.choose("Continue");
        walk.visitor.sofa.wait_until(words, |sofa| sofa.page() == Some(Page::Manor) && sofa.reads(words));
        assert!(walk.visitor.sofa.reads(kept_as) && sandbox.read(&format!("user/{kept_as}")) == text);
        assert_eq!(walk.visitor.sofa.engine.scenes.iter().count(), 1);
        walk.visitor.sofa.wait(0.5);
    }
}

/// Plays for so many seconds, and closes the window.
fn suspend_a_run(sandbox: &Sandbox, seed: u64, seconds: f32) {
    let mut sofa =
        Sofa::new(sandbox, Launch { game: Some("mansion".into()), seed: Some(seed), ..Launch::default() });
    sofa.wait(seconds);
    sofa.finish();
}

/// The seed and the ticks of each, in that order.
fn suspended_runs(sandbox: &Sandbox) -> Vec<(u64, u64)> {
    let files = SuspendedRuns::of("mansion", &sandbox.path("user")).list();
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
    assert!(walk.visitor.sofa.mansion().ticks == 60 && walk.visitor.sofa.reads("last good copy"));
    assert_eq!(fs::read(sandbox.path("user/suspended.json.damaged-1")).unwrap(), [0; 4096]);
}

#[cfg(unix)]
#[test]
fn a_run_that_cannot_be_read_for_the_moment_is_left_alone() {
    let sandbox = Sandbox::default();
    suspend_a_run(&sandbox, 5, 1.0);
    // A link to a drive that is away, since permissions do not stop an administrator.
    let saved = fs::read(sandbox.path(SLOT)).unwrap();
    fs::remove_file(sandbox.path(SLOT)).unwrap();
    std::os::unix::fs::symlink(sandbox.path("away/run.json"), sandbox.path(SLOT)).unwrap();
    let mut walk = at_the_menu(&sandbox);
    walk.go("Continue", Page::Manor);
    assert!(walk.visitor.sofa.reads("cannot be read just now") && sandbox.path(SLOT).is_symlink());
    sandbox.write("away/run.json", saved);
    walk.visitor.choose("Continue");
    walk.arrives_at(Page::Pause);
}

#[test]
fn one_copy_of_the_game_neither_deletes_nor_replaces_what_another_has_suspended() {
    let sandbox = Sandbox::default();
    suspend_a_run(&sandbox, 5, 1.0);
    let [mut first, mut giving_up, mut last] = [(); 3].map(|()| resumed(&sandbox));
    first.visitor.choose("Back");
    let ticks = first.visitor.sofa.mansion().ticks.into();
    first.visitor.sofa.finish();
    giving_up.go("Leave", Page::Pause);
    giving_up.go("Leave", Page::Manor);
    assert_eq!(suspended_runs(&sandbox), [(5, ticks)]);
    last.go("Suspend", Page::Manor);
    assert_eq!(suspended_runs(&sandbox), [(5, 60), (5, ticks)]);
}

#[test]
fn restarting_a_run_from_an_earlier_release_plays_the_present_house() {
    let sandbox = Sandbox::default();
    sandbox.write(SLOT, fs::read(fixture("formats/suspended_2.json")).unwrap());
    let mut walk = resumed(&sandbox);
    assert_eq!(walk.visitor.sofa.mansion().level.keys.len(), 4);
    walk.go("Retry", Page::Pause);
    walk.start("Retry");
    assert_eq!(walk.visitor.sofa.mansion().level.keys.len(), 6);
}

#[test]
fn a_third_version_suspended_run_goes_on_in_the_fight_with_a_warden() {
    let sandbox = Sandbox::default();
    sandbox.write(SLOT, fs::read(fixture("formats/suspended_3.json")).unwrap());
    let walk = resumed(&sandbox);
    assert!(walk
        .visitor
        .sofa
        .mansion()
        .ghosts
        .iter()
        .any(|ghost| ghost.is_warden() && ghost.phase.is_active()));
}

#[test]
fn closing_the_window_suspends_a_run_beside_another_and_the_player_chooses_between_them() {
    let sandbox = Sandbox::default();
    suspend_a_run(&sandbox, 5, 1.0);
    suspend_a_run(&sandbox, 6, 2.0);
    assert_eq!(suspended_runs(&sandbox), [(5, 60), (6, 120)]);
    let mut walk = at_the_menu(&sandbox);
    walk.go("Continue", Page::SavedRuns);
    assert!(["0:01 played, on Medium", "0:02 played"].iter().all(|words| walk.visitor.sofa.reads(words)));
    walk.visitor.choose_nth("Rows", 1);
    walk.arrives_at(Page::Pause);
    assert_eq!(walk.visitor.sofa.mansion().ticks, 60);
    walk.go("Leave", Page::Pause);
    walk.go("Leave", Page::Manor);
    assert_eq!(suspended_runs(&sandbox), [(6, 120)]);
    assert!(!sandbox.path("user/suspended.json.bak").exists());
}

#[test]
fn a_suspended_run_is_never_replaced_and_pays_once_however_often_it_is_resumed() {
    let (sandbox, saved) = (Sandbox::default(), fs::read(fixture("formats/suspended_2.json")).unwrap());
    let balances = [(); 2].map(|()| {
        sandbox.write(SLOT, &saved);
        let mut walk = resumed(&sandbox);
        walk.visitor.sofa.run_mut::<game::mansion::MansionRun>().mansion.score.finds += 750;
        walk.visitor.choose("Back");
        // Without an orderly exit, so the file stays as it was.
        drop(walk);
        Saves::open(&sandbox.path("user")).profile.purse("mansion").balance
    });
    assert_eq!(balances, [10, 10]);

    let mut walk = at_the_menu(&sandbox);
    walk.start("Start");
    walk.visitor.pause();
    walk.go("Suspend", Page::Manor);
    assert!(fs::read(sandbox.path(SLOT)).unwrap() == saved && suspended_runs(&sandbox).len() == 2);
}

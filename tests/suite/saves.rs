//! The profile and the settings survive whatever happens to them.

use super::formats::{corrupted, notepad_variants};
use game::{
    game_api::RunStatus,
    games::mansion::{self, MansionSave},
    input::{mat::Switch, Panel},
    menu::Page,
    profile::{Profile, Record, Saves},
    session::Launch,
    settings::{Quality, Ranged, Resolution, Settings, WindowMode},
    storage::{SaveProblemKind, Store, Stored},
};
use proptest::prelude::*;
use rules::{dice::Dice, mansion::PressureOption, Difficulty, Outcome};
use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};
use tests::{fixture, program::Sandbox, seeded_cases, test_app::TestApp};

const BRIEFLY: &str = "--headless --scene studio.rgs --autoplay skilled --seconds 1";

fn with_saves() -> Sandbox {
    let sandbox = Sandbox::default();
    sandbox.fetch(&fixture("studio.rgs"));
    for (name, stored) in [("profile", "profile_3_all_games"), ("settings", "settings_1")] {
        sandbox
            .write(&format!("user/{name}.ron"), fs::read(fixture(&format!("formats/{stored}.ron"))).unwrap());
    }
    assert_eq!(saves(&sandbox).take_problems(), []);
    sandbox
}

fn saves(sandbox: &Sandbox) -> Saves {
    Saves::open(&sandbox.path("user"))
}

fn score(store: &mut Store<Profile>, score: u32) {
    store.change(move |profile| {
        profile.add_run(
            "mansion",
            RunStatus { outcome: Outcome::Lost, ticks: 600, score, ..RunStatus::default() },
        )
    });
    store.save();
}

fn keep_saving(sandbox: &Sandbox, runs: u32) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_keep-saving"));
    command.arg(sandbox.path("user")).arg(runs.to_string()).stdout(Stdio::piped()).spawn().unwrap()
}

#[test]
fn a_third_version_profile_is_saved_as_the_latest_with_nothing_lost() {
    let sandbox = with_saves();
    score(&mut saves(&sandbox).profile, 1);
    assert!(sandbox.read("user/profile.ron").contains("version: 4"));
    let (profile, game) = (&saves(&sandbox).profile, &game::games::shell_shot::INFO);
    assert_eq!(
        [profile.record("mansion"), profile.record(&game.board(game.selection(profile)))]
            .map(|record| record.best_score),
        [18450, 950]
    );
    assert!(profile.taught.contains("pathlight") && profile.record("pathlight").runs == 3);
    assert_eq!(
        (mansion::INFO.selection(profile).difficulty, profile.paid_to("mansion", 77)),
        (Difficulty::Hard, 12)
    );
    assert!(profile.section::<MansionSave>().pressure.has(PressureOption::Ambush));
    let wallet = profile.wallet("survivors");
    assert_eq!((wallet.balance, wallet.level("might"), wallet.level("from_a_later_release")), (440, 2, 1));
}

#[test]
fn a_games_section_that_was_edited_into_another_shape_is_kept_beside_the_new_one() {
    let sandbox = Sandbox::default();
    sandbox.write(
        "user/profile.ron",
        r#"(version: 4, games: {}, sections: {"mansion": {"presure": 1}, "sixth": {"level": 3}})"#,
    );
    saves(&sandbox).profile.change(|profile| {
        profile.change_section(|save: &mut MansionSave| {
            save.pressure = [PressureOption::Relapse].into_iter().collect()
        })
    });
    assert!(["mansion.unreadable", "presure", "sixth"]
        .iter()
        .all(|words| sandbox.read("user/profile.ron").contains(words)));
    assert!(saves(&sandbox).profile.section::<MansionSave>().pressure.has(PressureOption::Relapse));
}

#[test]
fn first_version_saves_open_whole() {
    let saves = saves(&with_saves());
    assert_eq!(
        saves.profile.record("mansion"),
        Record { best_score: 18450, runs: 7, wins: 2, seconds_played: 3120 }
    );
    let settings = &saves.settings;
    assert_eq!(
        (settings.window_mode, settings.resolution, settings.quality),
        (WindowMode::Borderless, Resolution(1920, 1080), Quality::High)
    );
    let (mut changed, mut defaults) = (Settings::clone(settings), Settings::default());
    for ((tab, name, dial), (.., default)) in changed.dials().into_iter().zip(defaults.dials()) {
        // The file omits the first, has the current default for the second, and predates the others.
        if ["auto_aim", "window_mode", "render_scale", "own_effects", "voice_volume"].contains(&name)
            || tab == game::settings::Tab::Assists
        {
            continue;
        }
        assert_ne!(dial.to_ron(), default.to_ron(), "{name} was not read");
    }
    assert_eq!((settings.bindings.len(), settings.controllers.len()), (4, 2));
    assert_eq!(
        settings.controllers[0].mat.as_ref().unwrap()[&Panel::Left],
        [Switch::Button(0), Switch::Axis(0, -1)]
    );
}

#[test]
fn two_hundred_kills_while_saving_each_leave_the_old_or_the_new_profile() {
    let sandbox = Sandbox::default();
    let mut dice = Dice::new(1);
    for _ in 0..200 {
        let mut saver = keep_saving(&sandbox, u32::MAX);
        let mut announced = BufReader::new(saver.stdout.take().unwrap())
            .lines()
            .map(|line| line.unwrap().parse::<u32>().unwrap());
        let first = announced.next().unwrap();
        std::thread::sleep(Duration::from_secs_f32(dice.between(0.0, 0.008)));
        saver.kill().and_then(|()| saver.wait()).unwrap();
        let last = announced.last().unwrap_or(first);
        for file in ["user/profile.ron", "user/profile.ron.bak"] {
            let record = Profile::parse(Path::new(file), &sandbox.read(file)).unwrap().0.record("mansion");
            let runs = record.runs;
            assert!([last, last + 1].contains(&runs), "{file} has {runs} runs after {last} were saved");
            assert_eq!(record, Record { best_score: runs, runs, wins: runs, seconds_played: runs });
        }
    }
    assert!(fs::read_dir(sandbox.path("user")).unwrap().count() <= 5, "kills leave litter");
}

#[test]
fn copies_that_run_at_once_add_to_each_others_progress() {
    let sandbox = Sandbox::default();
    let mut idle = saves(&sandbox);
    for mut saver in [(); 3].map(|()| keep_saving(&sandbox, 40)) {
        assert!(saver.wait().unwrap().success());
    }
    saves(&sandbox).settings.change(|settings| settings.shake = Ranged(5));
    idle.settings.change(|settings| settings.vsync = false);
    score(&mut idle.profile, 1);
    drop(idle);
    let saves = saves(&sandbox);
    let record = saves.profile.record("mansion");
    assert_eq!(
        (record.runs, record.best_score, saves.settings.shake.0, saves.settings.vsync),
        (121, 120, 5, false)
    );
}

#[test]
fn a_damaged_file_is_kept_aside_and_the_last_good_copy_is_used() {
    let sandbox = with_saves();
    for name in ["profile.ron", "settings.ron"] {
        let whole = sandbox.read(&format!("user/{name}")).into_bytes();
        let damages = [
            whole[..whole.len() / 2].to_vec(),
            vec![0; whole.len()],
            Vec::new(),
            b"(".repeat(100_000),
            vec![0; 2 << 20],
        ];
        for (number, damage) in (1..).zip(damages) {
            sandbox.write(&format!("user/{name}"), &damage);
            let aside = format!("{name}.damaged-{number}");
            sandbox.game(BRIEFLY).assert_ends(0, &[&aside, "last good copy is used"]);
            assert_eq!(fs::read(sandbox.path("user").join(aside)).unwrap(), damage);
            let mut saves = saves(&sandbox);
            assert_eq!(
                (saves.profile.record("mansion").best_score, saves.settings.quality, saves.take_problems()),
                (18450, Quality::High, vec![])
            );
        }
    }
}

#[test]
fn the_player_is_told_on_screen() {
    let sandbox = with_saves();
    sandbox.write("user/profile.ron", "");
    let mut app = TestApp::new(&sandbox, Launch::default());
    app.wait_until("the main menu", |app| app.page() == Some(Page::HOME));
    app.wait(1.0);
    assert!(app.reads("profile.ron is damaged (line 1") && app.reads("Best score: 18450"));
}

#[test]
fn with_both_copies_damaged_both_are_kept_and_play_goes_on() {
    let sandbox = with_saves();
    ["user/profile.ron", "user/profile.ron.bak"].into_iter().for_each(|name| sandbox.write(name, name));
    sandbox.game(BRIEFLY).assert_ends(0, &["no good copy"]);
    for name in ["user/profile.ron", "user/profile.ron.bak"] {
        assert_eq!(sandbox.read(&format!("{name}.damaged-1")), name);
    }
}

#[test]
fn a_deleted_profile_comes_back_and_deleted_settings_start_afresh() {
    let sandbox = with_saves();
    ["user/profile.ron", "user/settings.ron"]
        .into_iter()
        .for_each(|name| fs::remove_file(sandbox.path(name)).unwrap());
    let saves = saves(&sandbox);
    assert_eq!((saves.profile.record("mansion").runs, &*saves.settings), (7, &Settings::default()));
}

#[test]
fn a_file_from_a_newer_release_is_never_overwritten() {
    let newer =
        "Saved(\n    // version: 1\n    version: 99,\n    album: <shapes that this release cannot parse>\n)";
    for already_running in [false, true] {
        let sandbox = with_saves();
        let running = already_running.then(|| saves(&sandbox));
        ["user/profile.ron", "user/settings.ron"].into_iter().for_each(|name| sandbox.write(name, newer));
        let mut saves = running.unwrap_or_else(|| saves(&sandbox));
        score(&mut saves.profile, 99_999);
        saves.settings.change(|settings| settings.shake = Ranged(0));
        saves.settings.save();
        assert_eq!(
            saves.take_problems().iter().map(|problem| problem.kind).collect::<Vec<_>>(),
            [SaveProblemKind::Newer; 2]
        );
        assert_eq!((saves.profile.record("mansion").best_score, saves.settings.shake.0), (99_999, 0));
        drop(saves);
        sandbox.game(BRIEFLY).assert_ends(0, &["is version 99"]);
        assert_eq!([sandbox.read("user/profile.ron"), sandbox.read("user/settings.ron")], [newer; 2]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_warns_and_loses_nothing_once_there_is_room() {
    let sandbox = with_saves();
    let (before, mut saves) = (sandbox.read("user/profile.ron"), saves(&sandbox));
    std::os::unix::fs::symlink("/dev/full", sandbox.path("user/profile.ron.new")).unwrap();
    score(&mut saves.profile, 20_000);
    assert!(saves.take_problems()[0].to_string().contains("No space left"));
    assert_eq!(sandbox.read("user/profile.ron"), before);
    fs::remove_file(sandbox.path("user/profile.ron.new")).unwrap();
    score(&mut saves.profile, 5);
    let record = self::saves(&sandbox).profile.record("mansion");
    assert_eq!((record.best_score, record.runs), (20_000, 9));
}

#[test]
fn a_folder_that_cannot_be_written_warns_and_play_goes_on() {
    let sandbox = Sandbox::default();
    sandbox.fetch(&fixture("studio.rgs"));
    // A file takes the folder's place, since permissions do not stop an administrator.
    sandbox.write("user", "");
    let exit = sandbox.game(&format!("{BRIEFLY} --report -"));
    exit.assert_ends(0, &["profile.ron", "cannot be written", "Play goes on"]);
    assert!(exit.stdout.contains("\"ticks\":60"));
}

#[test]
fn edited_settings_load_in_any_encoding_and_a_bad_value_falls_back_alone() {
    let edited = "/* Réglages, version: 2 */\n(\n    music_volume: 900\n    shake: 35, // less\n    quality: Ultra,\n    vsync: \"no\",\n    head_bbo: 1, resolution: 1920x1080,\n    \
                  bindings: [(scope: \"mansion\", device: Keyboard, control: Fire, sources: [Key(KeyF)]), (control: Fly)],\n)\n";
    for bytes in notepad_variants(edited) {
        let sandbox = Sandbox::default();
        sandbox.fetch(&fixture("studio.rgs"));
        sandbox.write("user/settings.ron", &bytes);
        let named = [
            "line 3: `music_volume` is 900",
            "from 0 to 100",
            "line 5: `quality`",
            "Low, Medium, High",
            "line 6: `vsync`",
            "line 7: `head_bbo`",
            "entry 2",
            "`resolution` is 1920x1080",
        ];
        sandbox.game(BRIEFLY).assert_ends(0, &named);
        let (mut expected, settings) = (Settings::default(), saves(&sandbox).settings.clone());
        (expected.window_mode, expected.stick_points) = (WindowMode::Windowed, false);
        (expected.shake, expected.bindings) = (Ranged(35), settings.bindings[..1].to_vec());
        assert_eq!(settings, expected);
        assert_eq!(fs::read(sandbox.path("user/settings.ron")).unwrap(), bytes);
    }
}

#[test]
fn a_bot_earns_nothing_for_the_profile() {
    let sandbox = Sandbox::default();
    let launch = Launch {
        game: Some("mansion".into()),
        autoplay: Some(rules::Skill::Novice),
        seed: Some(4),
        skip: 3600.0,
        ..Launch::default()
    };
    let mut app = TestApp::new(&sandbox, launch);
    app.frames_a_second = 6;
    app.wait_until("the results", |app| app.page() == Some(Page::RESULTS));
    assert!(app.mansion().score.total() > 0);
    drop(app);
    assert_eq!(*saves(&sandbox).profile, Profile::default());
}

#[test]
fn a_crash_writes_a_report_says_where_and_keeps_the_profile() {
    let sandbox = with_saves();
    let before = sandbox.read("user/profile.ron");
    let exit = sandbox.game(&format!("{BRIEFLY} --test-crash"));
    let report = fs::read_dir(sandbox.path("user/crashes")).unwrap().next().unwrap().unwrap();
    exit.assert_ends(1, &["crashed", &report.file_name().to_string_lossy()]);
    let text = fs::read_to_string(report.path()).unwrap();
    assert!(
        ["asked for this crash", "plugin.rs", env!("CARGO_PKG_VERSION"), "The end of the log"]
            .iter()
            .all(|part| text.contains(part)),
        "{text}"
    );
    assert_eq!(sandbox.read("user/profile.ron"), before);
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    #[test]
    fn corrupted_settings_are_refused_or_hold_only_allowed_values(source in corrupted("formats/settings_1.ron")) {
        match Settings::parse(Path::new("s.ron"), &source) {
            Ok((settings, _)) => {
                let again = Settings::parse(Path::new("s.ron"), &ron::to_string(&settings).unwrap()).unwrap();
                prop_assert_eq!(again, (settings, Vec::new()));
            }
            Err(refusal) => prop_assert!(refusal.to_string().starts_with("s.ron: line ")),
        }
    }

    #[test]
    fn a_file_cut_anywhere_is_known_to_be_damaged(share in 0.0..1.0f32) {
        let cut = |name: &str| {
            let whole = fs::read_to_string(fixture(name)).unwrap();
            whole[..(share * (whole.trim_end().len() - 1) as f32) as usize].to_owned()
        };
        prop_assert!(Profile::parse(Path::new("p"), &cut("formats/profile_3_all_games.ron")).is_err());
        prop_assert!(Settings::parse(Path::new("s"), &cut("formats/settings_1.ron")).is_err());
    }
}

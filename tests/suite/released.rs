//! All that release 0.1.0 stored still opens. Its program wrote `tests/fixtures/release-0.1.0`, which is never changed.

use fyrox::walkdir::WalkDir;
use game::{
    app::GAMES,
    games::mansion::pages::MANOR,
    input::{mat::Switch, Device, Panel},
    menu::Page,
    profile::{picture_of, Saves, Table},
    settings::{Settings, WindowMode},
    storage::{preset::Preset, replay::Replay, Stored},
};
use serde_json::{json, Value};
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};
use tests::{fixture, program::Sandbox, walk::MenuWalk};

fn stored(name: &str) -> PathBuf {
    fixture("release-0.1.0").join(name)
}

/// The recorded result of each replay, by the replay's path.
fn results() -> BTreeMap<String, Value> {
    serde_json::from_slice(&fs::read(stored("results.json")).unwrap()).unwrap()
}

fn with_the_user_folder() -> Sandbox {
    let sandbox = Sandbox::default();
    for file in WalkDir::new(stored("user")).into_iter().flatten().filter(|entry| entry.file_type().is_file())
    {
        let name = file.path().strip_prefix(stored("")).unwrap();
        sandbox.write(name.to_str().unwrap(), fs::read(file.path()).unwrap());
    }
    sandbox
}

#[test]
fn every_replay_ends_on_its_tick_score_and_outcome() {
    let sandbox = Sandbox::default();
    assert_eq!(results().len(), 20);
    for (name, expected) in results() {
        sandbox.write("replay.json", fs::read(stored(&name)).unwrap());
        let report = sandbox.report("--replay replay.json");
        let facts = json!({ "game": report.game, "ticks": report.ticks, "score": report.score, "outcome": report.outcome });
        assert_eq!((facts, report.errors), (expected, 0), "{name}");
    }
}

#[test]
fn the_user_folder_opens_whole() {
    let sandbox = with_the_user_folder();
    let mut saves = Saves::open(&sandbox.path("user"));
    assert_eq!(saves.take_problems(), []);
    let best = Vec::from_iter(GAMES.iter().map(|game| saves.profile.record(game.id()).best_score));
    assert_eq!(best, [13073, 200, 170, 79, 535]);
    for &game in GAMES {
        let difficulty = if game.id() == "mansion" { rules::Difficulty::Hard } else { Default::default() };
        // The released house has tables of its own.
        let level = game.info().retired().next().unwrap_or_default();
        let table = Table::of_board(game.info().board(game::game_api::Selection { difficulty, ..level }));
        let entry = &saves.top_ten.entries(&table)[0];
        assert_eq!(results()[&format!("user/replays/{}.json", entry.run_id)]["score"], entry.score);
    }
    assert_eq!(saves.top_ten.days("ricochet").len(), 1);
    let pictures = saves.album.photos.iter().filter_map(|photo| picture_of(photo, &sandbox.path("user")));
    assert_eq!((pictures.count(), saves.album.best_first(None)[0].points()), (3, 214));
    let settings = &saves.settings;
    assert_eq!(
        (settings.master_volume.0, settings.window_mode, settings.render_scale.0),
        (90, WindowMode::Windowed, 100)
    );
    assert_eq!(settings.controllers[0].mat.as_ref().unwrap()[&Panel::Left], [Switch::Hat(0, -1)]);
}

#[test]
fn both_suspended_runs_go_on() {
    let sandbox = with_the_user_folder();
    for (game, menu, file) in
        [("mansion", MANOR, "suspended"), ("survivors", Page::GAME_MENU, "suspended_survivors")]
    {
        let mut walk = MenuWalk::to_the_main_menu(&sandbox, Device::Keyboard, 1);
        walk.open_game(game, menu);
        walk.player.choose("Continue");
        walk.arrives_at(Page::PAUSE);
        let (status, expected) =
            (walk.player.app.inner.session().unwrap().run.status(), &results()[&format!("user/{file}.json")]);
        assert_eq!(json!([status.ticks, status.score]), json!([expected["ticks"], expected["score"]]));
    }
}

#[test]
fn each_games_level_pack_and_presets_play() {
    let sandbox = Sandbox::default();
    for id in GAMES.iter().map(|game| game.id()) {
        let [level, pack] = ["rgs", "manor"].map(|extension| {
            sandbox.fetch(&stored(&format!("levels/{id}.{extension}")));
            let report =
                sandbox.report(&format!("--scene {id}.{extension} --autoplay skilled --seed 1 --seconds 20"));
            (report.game, report.errors, report.ticks > 300, report.state_hash)
        });
        assert!(level == pack && (level.0.as_str(), level.1, level.2) == (id, 0, true), "{level:?} {pack:?}");
    }
    let presets =
        fs::read_dir(stored("presets")).unwrap().map(|file| Preset::read(&file.unwrap().path()).unwrap());
    assert_eq!(presets.count(), 6);
}

#[test]
fn the_controller_log_sets_its_mat_up() {
    let sandbox = Sandbox::default();
    sandbox.fetch(&stored("controller_log.jsonl"));
    let exit = sandbox.game("--headless --setup-mat --test-controls controller_log.jsonl");
    assert!(exit.stdout.contains("9200 up pressed\n9500 up released"), "{}", exit.stdout);
}

#[test]
fn first_version_settings_keep_their_window_and_a_mat_that_was_learned_from_a_windows_dpad() {
    let source = |version| {
        format!("(version: {version}, controllers: [(system: \"windows\", model: \"12ab:0004\", mat: Some({{Up: [Axis(65532, 1)], Left: [Axis(0, 1)]}}))])")
    };
    let [old, new] =
        [1, 2].map(|version| Settings::parse(Path::new("settings.ron"), &source(version)).unwrap().0);
    assert_eq!((old.window_mode, new.window_mode), (WindowMode::Windowed, WindowMode::Borderless));
    let mat = old.controllers[0].mat.as_ref().unwrap();
    assert_eq!((mat[&Panel::Up][0], mat[&Panel::Left][0]), (Switch::Button(65532), Switch::Axis(0, 1)));
}

#[test]
fn runs_stored_on_a_released_level_find_its_kept_copy_once_it_has_changed() {
    let sandbox = Sandbox::with_own_project();
    sandbox.fetch(&stored("replays/mansion_tutorial.json"));
    let start = "--game mansion --tutorial --seed 1 --autoplay skilled";
    let left = sandbox.report(&format!("{start} --seconds 20 --suspend run.json"));
    let fingerprint = Replay::read(&sandbox.path("run.json")).unwrap().fingerprint;
    sandbox.write(
        &format!("project/scenes/released/{fingerprint}.rgs"),
        sandbox.read("project/scenes/gatehouse.rgs"),
    );
    sandbox.write("project/scenes/gatehouse.rgs", fs::read(stored("levels/mansion.rgs")).unwrap());

    let played = sandbox.report("--replay mansion_tutorial.json");
    assert_eq!(json!(played.ticks), results()["replays/mansion_tutorial.json"]["ticks"]);
    assert_eq!(sandbox.report("--resume run.json --seconds 0").stats, left.stats);
    assert_ne!(sandbox.report(&format!("{start} --seconds 20")).stats, left.stats);
}

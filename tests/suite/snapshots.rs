//! `--suspend` and `--resume`, and **Continue** in every game.

use fyrox::{core::algebra::Vector3, graph::SceneGraph, scene::graph::Graph};
use game::{
    app::GAMES,
    game_api::daily,
    games::mansion::{level_reader::LevelData, pages::MANOR, scripts::Furniture},
    input::Device,
    menu::Page,
    profile::{Saves, Table},
    session::{Launch, Report},
    storage::replay::Replay,
};
use rules::{dice::Dice, mansion::Player, Outcome};
use serde_json::{json, Value};
use std::fs;
use tests::{
    fixture, level_editing::save_edited, program::Sandbox, project_file, test_app::TestApp, walk::MenuWalk,
};

/// The parts of a run's report that a player could see.
fn facts(report: &Report) -> Value {
    json!([report.game, report.seed, report.outcome, report.ticks, report.score, report.errors, report.stats])
}

/// Plays a run straight through, and again with two suspensions at random moments.
fn assert_suspending_changes_nothing(sandbox: &Sandbox, start: &str, bot: &str, seconds: u32) {
    let straight = sandbox.report(&format!("{start} --autoplay {bot} --seconds {seconds}"));
    let mut dice = Dice::new(straight.ticks.into());
    let [first, second] =
        [(0.1, 0.5), (0.5, 0.95)].map(|(from, to)| dice.between(from, to) * straight.ticks as f32 / 60.0);
    let left = sandbox.report(&format!("{start} --autoplay {bot} --seconds {first} --suspend run.json"));
    let taken_up = sandbox.report(&format!("--resume run.json --autoplay {bot} --seconds {first}"));
    assert_eq!((facts(&taken_up), &taken_up.state_hash), (facts(&left), &left.state_hash), "{start}");
    sandbox.report(&format!("--resume run.json --autoplay {bot} --seconds {second} --suspend run.json"));
    let resumed = sandbox
        .report(&format!("--resume run.json --autoplay {bot} --seconds {seconds} --record whole.json"));
    assert_eq!(facts(&resumed), facts(&straight), "{start}, suspended at {first} and {second}");

    let exit = sandbox.game("--headless --replay whole.json --report -");
    let replayed: Report = serde_json::from_str(&exit.stdout).unwrap();
    assert_eq!((replayed.state_hash, exit.stderr.contains("replay")), (resumed.state_hash, false), "{start}");
}

#[test]
fn suspending_changes_nothing_in_the_arcade_games() {
    let sandbox = Sandbox::default();
    for (start, bot, seconds) in [
        ("--game shell-shot --seed 3", "skilled", 200),
        ("--game shell-shot --daily 2027-01-31", "mat", 90),
        ("--game pathlight --seed 3", "skilled", 90),
        ("--game pathlight --seed 3 --tutorial", "mat", 30),
        ("--game ricochet --seed 3", "skilled", 200),
        ("--game shell-shot --mode voyage --seed 3", "skilled", 500),
        ("--game pathlight --mode descent --seed 3", "skilled", 300),
        ("--game ricochet --mode trials --stage observatory --seed 3", "skilled", 250),
        ("--game survivors --mode endless --curse 1 --seed 3", "skilled", 120),
        ("--game survivors --daily 2027-02-02", "mat", 200),
        ("--stage frostkeep --character witch --seed 1", "skilled", 700),
        ("--stage mire --character friar --seed 1 --stress 300 --late-build", "skilled", 20),
    ] {
        assert_suspending_changes_nothing(&sandbox, start, bot, seconds);
    }
}

#[test]
fn suspending_and_replaying_change_nothing_with_any_number_of_players() {
    let sandbox = Sandbox::default();
    for players in 2..=4 {
        for start in
            ["shell-shot --mode voyage", "shell-shot --mode duel", "ricochet --mode trials", "survivors"]
        {
            assert_suspending_changes_nothing(
                &sandbox,
                &format!("--game {start} --players {players} --seed 3"),
                "skilled",
                70,
            );
        }
    }
    for start in ["pathlight --mode descent", "mansion"] {
        assert_suspending_changes_nothing(
            &sandbox,
            &format!("--game {start} --players 2 --seed 3"),
            "skilled",
            40,
        );
    }
}

/// Four oysters crowd each other, so at several of these moments one is pressed against a rock.
#[test]
fn an_oyster_that_is_suspended_against_a_rock_goes_on_exactly() {
    let (sandbox, start) =
        (Sandbox::default(), "--game shell-shot --mode voyage --players 4 --seed 3 --autoplay skilled");
    let straight = sandbox.report(&format!("{start} --seconds 56")).state_hash;
    let mut pressed = 0;
    for second in 48..55 {
        sandbox.report(&format!("{start} --seconds {second}.5 --suspend run.json"));
        pressed += usize::from(sandbox.read("run.json").contains("has_pushed:true"));
        let resumed = sandbox.report("--resume run.json --autoplay skilled --seconds 56");
        assert_eq!(resumed.state_hash, straight, "{second}");
    }
    assert!(pressed > 0);
}

#[test]
fn suspending_changes_nothing_in_the_mansion_its_tutorial_or_a_pack() {
    let sandbox = Sandbox::default();
    sandbox.fetch(&fixture("formats/pack_1.manor"));
    for (start, bot, seconds) in [
        ("--game mansion --seed 1 --pressure ambush,relapse", "skilled", 400),
        ("--game mansion --seed 1 --tutorial", "mat", 100),
        ("--scene pack_1.manor --seed 1", "skilled", 100),
    ] {
        assert_suspending_changes_nothing(&sandbox, start, bot, seconds);
    }
}

#[test]
fn resuming_does_not_play_the_run_again() {
    let sandbox = Sandbox::default();
    let left = sandbox.report("--game ricochet --seed 1 --autoplay skilled --seconds 60 --suspend run.json");
    let mut file: Value = serde_json::from_str(&sandbox.read("run.json")).unwrap();
    file["actions"] = json!([]);
    sandbox.write("run.json", format!("\u{feff}{file:#}").replace('\n', "\r\n"));
    assert_eq!(facts(&sandbox.report("--resume run.json --seconds 60")), facts(&left));
}

#[test]
fn a_released_suspended_run_becomes_a_snapshot_by_being_played_once() {
    let sandbox = Sandbox::default();
    for name in ["suspended.json", "suspended_survivors.json"] {
        sandbox.fetch(&fixture("release-0.1.0/user").join(name));
        let played = sandbox.report(&format!("--replay {name}"));
        assert_eq!(
            facts(&sandbox.report(&format!("--resume {name} --seconds 1 --suspend new.json"))),
            facts(&played)
        );
        assert!(Replay::read(&sandbox.path("new.json")).unwrap().snapshot.unwrap().board.is_some());
        assert_eq!(facts(&sandbox.report("--resume new.json --seconds 1")), facts(&played));
    }
}

fn player_of(sandbox: &Sandbox, file: &str) -> Player {
    let state = json!(Replay::read(&sandbox.path(file)).unwrap().snapshot.unwrap().state);
    ron::from_str(state["player"].as_str().unwrap()).unwrap()
}

/// Resumes `run.json` in an edited copy of the Gatehouse, first for no time and then to the end.
fn resume_after(sandbox: &Sandbox, edit: impl FnOnce(&mut Graph)) -> [Report; 2] {
    save_edited(sandbox, "scenes/gatehouse.rgs", "edited.rgs", edit);
    ["--seconds 0 --suspend after.json", "--autoplay skilled"]
        .map(|flags| sandbox.report(&format!("--resume run.json --scene edited.rgs {flags}")))
}

#[test]
fn a_snapshot_survives_moved_furniture_and_a_player_inside_some_is_put_at_the_door() {
    let sandbox = Sandbox::default();
    let left = sandbox
        .report("--game mansion --tutorial --seed 1 --autoplay skilled --seconds 20 --suspend run.json");
    let before = player_of(&sandbox, "run.json");
    let [now, end] = resume_after(&sandbox, |graph| {
        for piece in graph.linear_iter_mut().filter(|node| node.has_script::<Furniture>()) {
            piece.local_transform_mut().offset(Vector3::x() * 0.01);
        }
    });
    assert_eq!(
        (facts(&now), player_of(&sandbox, "after.json").eye, end.outcome),
        (facts(&left), before.eye, Outcome::Won)
    );

    let [now, _] = resume_after(&sandbox, |graph| {
        let data = LevelData::of_furnishing(graph);
        let piece = data.level.pieces.iter().position(|piece| Some(piece.room) == before.room).unwrap();
        let shift = before.spot() - data.level.pieces[piece].footprint.centre;
        let node = &mut graph[data.piece_nodes[piece]];
        node.local_transform_mut().offset(Vector3::new(shift.x, 0.0, shift.y));
        // The player may be near a wall, and a ghost must still come out inside the room.
        for ghost in node.try_get_script_mut::<Furniture>().unwrap().ghosts.iter_mut() {
            (ghost.position.x, ghost.position.z) = (0.0, 0.0);
        }
    });
    let after = player_of(&sandbox, "after.json");
    assert!(now.score == left.score && after.room == before.room && (after.eye - before.eye).norm() > 0.3);
}

#[test]
fn a_snapshot_survives_the_removal_of_any_room_but_the_first() {
    let sandbox = Sandbox::default();
    let left = sandbox
        .report("--game mansion --tutorial --seed 1 --autoplay skilled --seconds 20 --suspend run.json");
    let rooms = left.stats["ghosts_per_room"].as_object().unwrap();
    assert!(rooms.len() > 2);
    for index in 1..rooms.len() {
        let mut name = String::new();
        let [now, end] = resume_after(&sandbox, |graph| {
            let data = LevelData::of_furnishing(graph);
            name = data.level.rooms[index].name.clone();
            let pieces = data
                .piece_nodes
                .iter()
                .zip(&data.level.pieces)
                .filter(|(_, piece)| piece.room == index)
                .map(|found| *found.0);
            // The keys are removed too, so that no door depends on the room.
            pieces.chain(data.key_nodes.clone()).for_each(|node| graph.remove_node(node));
            graph[data.room_nodes[index]].remove_all_scripts();
        });
        let lost = left.stats["ghosts_total"].as_u64().unwrap() - now.stats["ghosts_total"].as_u64().unwrap();
        assert_eq!(
            (now.score, json!(lost), end.outcome),
            (left.score, rooms[&name].clone(), Outcome::Won),
            "{name}"
        );
    }
}

#[test]
fn a_snapshot_survives_a_changed_preset_and_its_replay_follows_the_change() {
    let sandbox = Sandbox::with_own_project();
    let start = "--game mansion --tutorial --seed 1 --autoplay skilled";
    let straight = sandbox.report(start);
    sandbox.report(&format!("{start} --seconds 10 --suspend run.json"));
    let shipped = fs::read_to_string(project_file("data/tuning/mansion.ron")).unwrap();
    sandbox.write("project/data/tuning/mansion.ron", shipped.replacen("damage: 170.0", "damage: 5000.0", 1));
    assert_eq!(facts(&sandbox.report("--resume run.json --autoplay skilled")), facts(&straight));

    let retuned = sandbox.report(
        "--resume run.json --autoplay skilled --tuning project/data/tuning/mansion.ron --record whole.json",
    );
    assert!(
        retuned.outcome == Outcome::Won
            && retuned.stats["photos"].as_u64() < straight.stats["photos"].as_u64()
    );
    assert_eq!(facts(&sandbox.report("--replay whole.json")), facts(&retuned));

    sandbox.fetch(&fixture("formats/preset_1.ron"));
    sandbox
        .game("--headless --resume run.json --tuning preset_1.ron --seconds 11")
        .assert_ends(0, &["preset_1.ron", "its own preset"]);
}

#[test]
fn a_snapshot_that_cannot_go_on_is_refused_by_name() {
    let sandbox = Sandbox::default();
    sandbox.report("--game survivors --seed 1 --autoplay skilled --seconds 20 --suspend run.json");
    let good = sandbox.read("run.json");
    for (text, words) in [
        (good[..good.len() / 2].to_owned(), "is not a whole replay"),
        (good.replacen("kind:0", "kind:99", 1), "checksum"),
        (good.replacen("\"character\":0", "\"character\":1", 1), "checksum"),
        (good.replacen("\"version\":4", "\"version\":5", 1), "`version` is 5"),
        (good.replacen("survivors.rgs", "survivors_mire.rgs", 1), "the stage \"wasteland\""),
        (good.replacen("survivors.rgs", "ricochet.rgs", 1), "the level is one of ricochet"),
    ] {
        sandbox.write("bad.json", text);
        sandbox.game("--headless --resume bad.json").assert_ends(2, &["bad.json", words]);
    }
    sandbox
        .game("--headless --game pathlight --autoplay idle --suspend over.json")
        .assert_ends(0, &["over.json", "the run has ended"]);
    assert!(!sandbox.path("over.json").exists());
}

#[test]
fn closing_the_window_keeps_a_daily_run_of_any_game_and_continue_plays_it_for_that_day() {
    let (sandbox, day) = (Sandbox::default(), daily::today());
    for game in GAMES {
        let mut app = TestApp::new(
            &sandbox,
            Launch { game: Some(game.id().into()), daily: Some(day), ..Launch::default() },
        );
        app.wait(2.0);
        let left = app.finish();
        let mut walk = MenuWalk::to_the_main_menu(&sandbox, Device::Keyboard, 1);
        walk.open_game(game.id(), if game.info().is_score_attack { Page::GAME_MENU } else { MANOR });
        walk.player.choose("Continue");
        walk.arrives_at(Page::PAUSE);
        assert_eq!(walk.player.app.inner.session().unwrap().run.status().ticks, left.ticks);
        walk.player.choose("Back");
        if game.id() == "pathlight" {
            walk.player.app.wait_until("the end", |app| app.page().is_some());
            let saves = Saves::open(&sandbox.path("user"));
            assert_eq!(
                (
                    saves.top_ten.entries(&Table::of_day(game.id(), day)).len(),
                    saves.profile.record(game.id()).runs
                ),
                (1, 0)
            );
        }
    }
}

#[test]
fn the_tutorial_and_a_pack_can_be_saved_and_continued_from_the_menus() {
    let sandbox = Sandbox::default();
    sandbox.write("user/levels/house.manor", fs::read(fixture("formats/pack_1.manor")).unwrap());
    let mut walk = MenuWalk::to_the_main_menu(&sandbox, Device::Keyboard, 1);
    for is_pack in [true, false] {
        if is_pack {
            walk.go("Levels", Page::LEVELS);
            walk.player.choose_nth("Rows", 0);
            walk.player.app.wait_until("the run", |app| app.page().is_none());
        } else {
            walk.start("Tutorial");
        }
        walk.player.app.wait(1.0);
        walk.player.pause();
        let left = walk.player.app.inner.session().unwrap().run.state();
        walk.go("Suspend", if is_pack { Page::LEVELS } else { MANOR });
        if is_pack {
            assert!(walk.player.app.reads("from the menu of The Mansion"));
            walk.go("Back", Page::HOME);
            walk.open_game("mansion", MANOR);
        }
        walk.player.choose("Continue");
        walk.arrives_at(Page::PAUSE);
        assert_eq!(walk.player.app.inner.session().unwrap().run.state(), left);
        walk.go("Leave", Page::PAUSE);
        walk.go("Leave", MANOR);
    }
}

//! Last Survivors' unlocks, compendium, stages and suspended run, through the real menus and programs.

use fyrox::{core::algebra::Vector3, graph::SceneGraph, scene::graph::Graph};
use game::{
    games::survivors::{
        pages::{ACHIEVEMENTS, CHARACTERS, COMPENDIUM},
        scripts::{Barrier, SlowGround, Wasteland},
        SurvivorsRun, SurvivorsSave,
    },
    input::Device,
    menu::Page,
    profile::Saves,
    session::{state_hash, Launch},
    storage::replay::Replay,
};
use rules::{dice::Dice, Outcome};
use std::fs;
use tests::{
    fixture,
    level_editing::{node, save_edited},
    program::Sandbox,
    project_file,
    test_app::TestApp,
    test_player::TestPlayer,
    walk::MenuWalk,
};

const SLOT: &str = "user/suspended_survivors.json";
const MIRE: &str = "scenes/survivors_mire.rgs";

fn at_the_camp(sandbox: &Sandbox) -> MenuWalk {
    let mut walk = MenuWalk::to_the_main_menu(sandbox, Device::Gamepad, 1);
    walk.open_game("survivors", Page::GAME_MENU);
    walk
}

fn resumed(sandbox: &Sandbox) -> MenuWalk {
    let mut walk = at_the_camp(sandbox);
    walk.player.choose("Continue");
    walk.arrives_at(Page::PAUSE);
    walk
}

fn shipped_preset() -> String {
    fs::read_to_string(project_file("data/tuning/survivors.ron")).unwrap()
}

#[test]
fn suspending_at_a_random_tick_and_resuming_gives_the_hash_of_playing_on() {
    let mut dice = Dice::new(11);
    for flags in [
        "--stage mire --character witch --autoplay skilled",
        "--stage frostkeep --character friar --difficulty hard --autoplay novice",
    ] {
        let sandbox = Sandbox::default();
        let straight = sandbox.report(&format!("{flags} --seed 2 --record whole.json"));
        let whole = Replay::read(&sandbox.path("whole.json")).unwrap();
        let stop = (dice.between(0.5, 0.99) * straight.ticks as f32) as usize;
        sandbox.report(&format!("{flags} --seed 2 --seconds 1 --record {SLOT}"));
        let play_on = |app: &mut TestApp, until: usize| {
            let session = app.inner.session_mut().unwrap();
            for actions in whole.actions().take(until).skip(session.run.status().ticks as usize) {
                session.step(&mut app.engine.scenes[session.scene], actions).unwrap();
            }
            (session.run.status().ticks as usize, state_hash(&session.run.state()))
        };
        let mut walk = resumed(&sandbox);
        let left = play_on(&mut walk.player.app, stop);
        walk.go("Suspend", Page::GAME_MENU);
        drop(walk);

        let mut walk = resumed(&sandbox);
        assert_eq!((play_on(&mut walk.player.app, 0), left.0), (left, stop));
        assert_eq!(
            play_on(&mut walk.player.app, usize::MAX).1,
            straight.state_hash,
            "{flags}, stopped at {stop}"
        );
        walk.player.app.wait(0.1);
        let profile = &Saves::open(&sandbox.path("user")).profile;
        let board = profile
            .records
            .iter()
            .find(|(key, _)| key.contains(straight.stats["stage"].as_str().unwrap()))
            .unwrap()
            .1;
        assert_eq!((sandbox.path(SLOT).exists(), board.runs, board.best_score), (false, 1, straight.score));
        // The first second came from the file, and no kill is counted both before and after the suspension.
        assert_eq!(u64::from(profile.section::<SurvivorsSave>().progress("reaper")), straight.stats["kills"]);
    }
}

#[test]
fn a_released_suspended_run_goes_on_and_a_damaged_one_is_kept_aside() {
    let (sandbox, good) =
        (Sandbox::default(), fs::read_to_string(fixture("formats/suspended_3_survivors.json")).unwrap());
    sandbox.write(SLOT, &good);
    sandbox.write("user/suspended.json", "the mansion's");
    let mut walk = resumed(&sandbox);
    assert!(!walk.player.app.run::<SurvivorsRun>().game.growth.spells.is_empty());
    walk.go("Suspend", Page::GAME_MENU);
    fs::remove_file(sandbox.path(&format!("{SLOT}.bak"))).unwrap();
    for (text, words) in [
        (good.replace("\"character\":2", "\"character\":9"), "has no entry 9"),
        (good.replace("\"seed\":1,", "\"seed\":-1,"), "is not a whole replay"),
    ] {
        sandbox.write(SLOT, &text);
        walk.go("Leave", Page::HOME);
        walk.open_game("survivors", Page::GAME_MENU);
        walk.player.choose("Continue");
        walk.player.app.wait_until(words, |app| app.page() == Some(Page::GAME_MENU) && app.reads(words));
        assert!(walk.player.app.reads("suspended_survivors.json.damaged") && !sandbox.path(SLOT).exists());
    }
    assert_eq!(sandbox.read("user/suspended.json"), "the mansion's");
}

#[test]
fn a_run_that_is_resumed_twice_after_a_crash_counts_once_and_closing_the_window_loses_nothing() {
    let (sandbox, saved) =
        (Sandbox::default(), fs::read(fixture("formats/suspended_3_survivors.json")).unwrap());
    let totals = [false, false, true].map(|closes| {
        sandbox.write(SLOT, &saved);
        let mut walk = resumed(&sandbox);
        walk.player.choose("Back");
        let game = &mut walk.player.app.run_mut::<SurvivorsRun>().game;
        let (kills, blood) = (game.run_stats.kills.iter().sum::<u32>(), game.tally.blood as u32);
        (game.heroes[0].grace, game.growth.experience, game.heroes[0].stats.damage) =
            (u32::MAX, f32::MIN, 0.0);
        game.growth.spells.clear();
        game.horde.enemies.clear();
        walk.player.app.wait(0.4);
        let game = &mut walk.player.app.run_mut::<SurvivorsRun>().game;
        (game.run_stats.kills[0], game.tally.blood) = (if closes { 70 } else { 50 }, blood as f32 + 20.0);
        assert_eq!(game.run_stats.kills[1..].iter().sum::<u32>(), kills);
        walk.player.app.wait(0.1);
        match closes {
            true => drop(walk.player.app.finish()),
            false => {
                walk.player.pause();
                drop(walk);
            }
        }
        let profile = &Saves::open(&sandbox.path("user")).profile;
        (profile.section::<SurvivorsSave>().progress("reaper"), profile.wallet("survivors").balance)
    });
    assert_eq!(totals, [(50, 20), (50, 20), (70, 20)]);
}

#[test]
fn mashing_the_ability_at_a_death_does_not_skip_the_end_screen() {
    let sandbox = Sandbox::default();
    let mut walk = at_the_camp(&sandbox);
    walk.go("Characters", CHARACTERS);
    walk.begin_survivors(0, 0);
    let hero = &mut walk.player.app.run_mut::<SurvivorsRun>().game.heroes[0];
    (hero.health, hero.cooldown) = (0.0, u32::MAX);
    (0..5).for_each(|_| walk.player.use_ability());
    assert_eq!(walk.player.app.page(), Some(Page::RESULTS));
}

#[test]
fn an_achievement_is_kept_by_a_run_that_is_abandoned_and_unlocks_its_character() {
    let sandbox = Sandbox::default();
    sandbox.write("user/profile.ron", fs::read(fixture("formats/profile_3.ron")).unwrap());
    let mut walk = at_the_camp(&sandbox);
    walk.go("Characters", CHARACTERS);
    walk.player.choose_nth("Entries", 1);
    assert!(
        walk.player.app.page() == Some(CHARACTERS) && walk.player.app.reads("Survive for 5 minutes  (3 / 5)")
    );
    walk.begin_survivors(0, 0);
    let game = &mut walk.player.app.run_mut::<SurvivorsRun>().game;
    (game.clock, game.heroes[0].grace) = (5 * 3600, u32::MAX);
    // Armour is due by that time, which opens the level-up page.
    walk.arrives_at(Page::LEVEL_UP);
    assert!(walk.player.app.reads("Unlocks: Huntress"));
    walk.player.choose("Card");
    walk.player.pause();
    walk.go("Leave", Page::PAUSE);
    walk.go("Leave", Page::GAME_MENU);
    drop(walk);

    let mut walk = at_the_camp(&sandbox);
    walk.go("Achievements", ACHIEVEMENTS);
    assert!(walk.player.app.reads("5 / 5") && walk.player.app.reads("2 of 30 earned"));
    walk.go("Back", Page::GAME_MENU);
    walk.go("Characters", CHARACTERS);
    walk.begin_survivors(1, 0);
    assert_eq!(walk.player.app.run::<SurvivorsRun>().game.character(0).unwrap().name, "huntress");
    let save = Saves::open(&sandbox.path("user")).profile.section::<SurvivorsSave>();
    assert!(
        save.progress("from_a_later_release") == 7
            && save.earned.contains("also_later")
            && save.character == "huntress"
    );
}

#[test]
fn the_compendium_shows_the_figures_of_whichever_preset_is_played() {
    let sandbox = Sandbox::default();
    let changes = [
        ("move_speed: 5.0", "move_speed: 6.25"),
        ("health: 9.0", "health: 4321.0"),
        ("interval: 5.0, count: 2.0", "interval: 7.75, count: 2.0"),
    ];
    sandbox.write(
        "own.ron",
        changes.iter().fold(shipped_preset(), |text, (from, to)| text.replacen(from, to, 1)),
    );
    for (tuning, figures) in
        [(None, ["5 m/s", "2.4 m/s", "5 s"]), (Some(sandbox.path("own.ron")), ["6.25 m/s", "4321", "7.75 s"])]
    {
        let app = TestApp::new(&sandbox, Launch { tuning, ..Launch::default() });
        let mut walk = MenuWalk { player: TestPlayer::new(app, Device::Keyboard), seen: Vec::new() };
        walk.arrives_at(Page::HOME);
        walk.open_game("survivors", Page::GAME_MENU);
        walk.go("Compendium", COMPENDIUM);
        for figure in figures {
            let shown = walk.player.app.page_root().child("Figures").shown_descendants();
            assert!(
                shown.iter().filter_map(|widget| widget.as_text()).any(|text| text.text() == figure),
                "{figure}"
            );
            walk.player.turn("Tabs", true);
        }
    }
}

#[test]
fn a_bot_may_play_what_is_locked_and_a_person_is_told_how_to_unlock_it() {
    let sandbox = Sandbox::default();
    let report = sandbox.report("--character friar --stage frostkeep --autoplay mat --seconds 30 --seed 1");
    assert_eq!(
        (&*report.game, &report.stats["character"], &report.stats["stage"]),
        ("survivors", &"friar".into(), &"frostkeep".into())
    );
    for (flags, words) in [
        ("--character friar", &["profile.ron", "\"friar\" is locked", "wader", "--autoplay"][..]),
        ("--stage mire", &["\"mire\" is locked", "last_bell"]),
        ("--character bard", &["\"bard\"", "knight, huntress, witch, friar"]),
        ("--stage moon", &["--stage", "frostkeep"]),
        ("--late-build", &["--stress"]),
    ] {
        sandbox.game(&format!("--headless --seconds 1 {flags}")).assert_ends(2, words);
    }
    sandbox
        .game("--headless --seconds 1 --game ricochet --character witch --stage mire")
        .assert_ends(0, &["--character does nothing", "--stage does nothing"]);
}

#[test]
fn check_names_the_file_and_line_of_a_cycle_a_lock_with_no_key_and_an_unknown_name() {
    let (sandbox, whole) = (Sandbox::default(), shipped_preset());
    for (good, bad, marker, words) in [
        (
            "(name: \"litter\", ",
            "(name: \"litter\", needs: [\"mauling\"], ",
            "\"litter\", needs",
            "makes a cycle",
        ),
        (
            ", unlocks: [\"witch\"]",
            "",
            "missile: \"hex\"",
            "no achievement that can be reached unlocks \"witch\"",
        ),
        ("of: \"yeti\"", "of: \"yak\"", "\"yak\"", "missing from `enemies`"),
    ] {
        let text = whole.replacen(good, bad, 1);
        let line =
            text.lines().position(|line| line.contains(marker)).unwrap() + 1 + usize::from(bad.is_empty());
        sandbox.write("bad.ron", text);
        sandbox.editor("check bad.ron").assert_ends(2, &["bad.ron", &format!("line {line}:"), words]);
    }
}

fn first<Script: fyrox::script::ScriptTrait>(graph: &mut Graph) -> &mut fyrox::scene::node::Node {
    graph.linear_iter_mut().find(|node| node.has_script::<Script>()).unwrap()
}

#[test]
fn obstacles_and_slow_ground_come_from_the_scene_and_their_faults_are_named() {
    let sandbox = Sandbox::default();
    let hash_after = |edit: fn(&mut Graph)| {
        save_edited(&sandbox, MIRE, "edited.rgs", edit);
        sandbox.report("--scene edited.rgs --autoplay skilled --seed 1 --seconds 60").state_hash
    };
    let untouched = hash_after(|graph| node(graph, "Chunk 1").set_position(Vector3::new(90.0, 0.0, 7.0)));
    assert_eq!(untouched, sandbox.report("--stage mire --autoplay skilled --seed 1 --seconds 60").state_hash);
    assert_ne!(
        untouched,
        hash_after(|graph| first::<Barrier>(graph).set_position(Vector3::new(2.5, 0.0, 0.0)))
    );
    assert_ne!(
        untouched,
        hash_after(|graph| graph
            .linear_iter_mut()
            .filter(|node| node.has_script::<SlowGround>())
            .for_each(|node| node.set_position(Vector3::zeros())))
    );

    type Edit = fn(&mut Graph);
    let faults: [(Edit, &str); 4] = [
        (
            |graph| first::<Barrier>(graph).set_position(Vector3::new(8.5, 0.0, 0.0)),
            "over the edge of its chunk",
        ),
        (
            |graph| {
                _ = first::<SlowGround>(graph)
                    .try_get_script_mut::<SlowGround>()
                    .unwrap()
                    .pace
                    .set_value_and_mark_modified(0.0)
            },
            "`pace` is 0",
        ),
        (
            |graph| {
                *first::<Wasteland>(graph).try_get_script_mut::<Wasteland>().unwrap().stage = "bog".into()
            },
            "`stage` is \"bog\"",
        ),
        (
            |graph| {
                let stray = first::<Barrier>(graph).handle();
                graph.link_nodes(stray, graph.get_root());
            },
            "under no Chunk",
        ),
    ];
    for (edit, words) in faults {
        save_edited(&sandbox, MIRE, "edited.rgs", edit);
        sandbox.editor("check edited.rgs").assert_ends(2, &["edited.rgs", "node `", words]);
    }
}

#[test]
fn a_first_version_level_gains_the_boss_and_a_first_version_preset_plays_any_stage_without_one() {
    let sandbox = Sandbox::default();
    ["level_1_survivors.rgs", "preset_1_survivors.ron", "preset_3_survivors.ron"]
        .iter()
        .for_each(|name| sandbox.fetch(&fixture("formats").join(name)));
    sandbox.write(
        "short.ron",
        sandbox.read("preset_3_survivors.ron").replacen("duration: 600.0", "duration: 5.0", 1),
    );
    let report =
        sandbox.report("--scene level_1_survivors.rgs --tuning short.ron --character witch --seconds 8");
    assert_eq!((report.errors, &report.stats["boss_phase"]), (0, &1.into()));
    sandbox.write(
        "short.ron",
        sandbox.read("preset_1_survivors.ron").replacen("duration: 600.0", "duration: 1.0", 1),
    );
    assert_eq!(sandbox.report("--stage mire --tuning short.ron --autoplay skilled").outcome, Outcome::Won);
}

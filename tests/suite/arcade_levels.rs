//! The arcade games' scenes and presets: what a designer changes counts, and a mistake is named.

use fyrox::{core::algebra::Vector3, scene::graph::Graph};
use game::{
    app::headless_engine,
    games::{
        pathlight::{self, level_reader::LevelData, scripts::Dungeon},
        shell_shot::{
            self,
            scripts::{Bounds, Obstacle},
        },
        survivors::scripts::Wasteland,
    },
    storage::{
        level,
        preset::{Preset, Tuning},
    },
};
use rules::{
    pathlight::{solver, PathLight, PathLightTuning},
    Difficulty, Outcome, RunOptions,
};
use std::fs;
use strum::VariantArray;
use tests::{
    fixture,
    level_editing::{delete, node, save_edited},
    program::Sandbox,
    project_file,
};

const LAGOON: &str = "scenes/shell_shot_lagoon.rgs";
const WRECK: &str = "scenes/shell_shot_wreck.rgs";
const DUNGEON: &str = "scenes/pathlight.rgs";

const COURTYARD: &str = "scenes/ricochet.rgs";
const WASTELAND: &str = "scenes/survivors.rgs";

type Edit = fn(&mut Graph);

fn nudge(graph: &mut Graph, name: &str) {
    node(graph, name).local_transform_mut().offset(Vector3::new(1.0, 0.0, 0.5));
}

fn wasteland_script(graph: &mut Graph) -> &mut Wasteland {
    node(graph, "Wasteland").try_get_script_mut().unwrap()
}

fn dungeon_script(graph: &mut Graph) -> &mut Dungeon {
    node(graph, "Dungeon").try_get_script_mut().unwrap()
}

#[test]
fn moving_a_spawner_a_rock_or_anything_else_of_the_rules_changes_the_run() {
    let sandbox = Sandbox::default();
    let hash_after = |level: &str, edit: Edit| {
        save_edited(&sandbox, level, "edited.rgs", edit);
        sandbox.report("--scene edited.rgs --autoplay skilled --seed 1 --seconds 45").state_hash
    };
    let edits: [(&str, &[Edit]); 3] = [
        (
            LAGOON,
            &[
                |graph| nudge(graph, "Burrow"),
                |graph| nudge(graph, "Boulder"),
                |graph| nudge(graph, "Oyster"),
                |graph| nudge(graph, "Bounds"),
            ],
        ),
        (WRECK, &[|graph| nudge(graph, "Current 2")]),
        (
            DUNGEON,
            &[
                |graph| _ = dungeon_script(graph).width.set_value_and_mark_modified(10.0),
                |graph| dungeon_script(graph).patterns.truncate(2),
            ],
        ),
    ];
    for (level, edits) in edits {
        let untouched = hash_after(level, |graph| nudge(graph, "Camera"));
        sandbox.write("shipped.rgs", fs::read(project_file(level)).unwrap());
        assert_eq!(
            sandbox.report("--scene shipped.rgs --autoplay skilled --seed 1 --seconds 45").state_hash,
            untouched
        );
        for (index, &edit) in edits.iter().enumerate() {
            assert_ne!(hash_after(level, edit), untouched, "edit {index} of {level}");
        }
    }
}

#[test]
fn a_level_that_cannot_be_played_says_why() {
    let sandbox = Sandbox::default();
    let faults: [(&str, Edit, &[&str]); 17] = [
        (WASTELAND, |graph| delete(graph, "Start"), &["no start"]),
        (WASTELAND, |graph| wasteland_script(graph).prefabs.truncate(1), &["`stone_golem`", "enemies[1]"]),
        (WASTELAND, |graph| *wasteland_script(graph).sword_prefab = None, &["`sword_prefab` is empty"]),
        (WASTELAND, |graph| *wasteland_script(graph).chunk_size = 0.0, &["`chunk_size` is 0"]),
        (COURTYARD, |graph| delete(graph, "Start"), &["no start"]),
        (COURTYARD, |graph| node(graph, "Camera").set_rotation_y(0.0), &["camera must see the ground"]),
        (LAGOON, |graph| delete(graph, "Spawners"), &["no spawner", "burrow.rgs"]),
        (LAGOON, |graph| delete(graph, "Oyster"), &["no start", "oyster.rgs"]),
        (LAGOON, |graph| delete(graph, "Bounds"), &["no node has a Bounds"]),
        (LAGOON, |graph| delete(graph, "Camera"), &["no perspective camera"]),
        (
            LAGOON,
            |graph| node(graph, "Burrow 2").set_position_xyz(40.0, 0.0, 0.0),
            &["`Burrow 2`", "outside the bounds"],
        ),
        (
            LAGOON,
            |graph| node(graph, "Bounds").try_get_script_mut::<Bounds>().unwrap().size.x = f32::NAN,
            &["`Bounds`", "`size` is NaN"],
        ),
        (
            LAGOON,
            |graph| *node(graph, "Boulder").try_get_script_mut::<Obstacle>().unwrap().radius = -1.0,
            &["`Boulder`", "`radius`"],
        ),
        (DUNGEON, |graph| delete(graph, "Runner"), &["no start", "runner.rgs"]),
        (
            DUNGEON,
            |graph| dungeon_script(graph).patterns.clear(),
            &["`patterns` is empty", "nothing would spawn"],
        ),
        (DUNGEON, |graph| dungeon_script(graph).themes[1].pieces.clear(), &["themes[1].pieces"]),
        (
            DUNGEON,
            |graph| *dungeon_script(graph).patterns = dungeon_script(graph).themes[0].pieces.clone(),
            &["patterns[0]", "no Pattern script"],
        ),
    ];
    for (level, edit, words) in faults {
        save_edited(&sandbox, level, "bad.rgs", edit);
        sandbox.game("--headless --scene bad.rgs").assert_ends(2, &[&["bad.rgs"], words].concat());
    }
}

#[test]
fn an_unfinished_pattern_is_refused_and_an_unfair_one_is_warned_of() {
    let (sandbox, stroll) = (Sandbox::with_own_project(), "data/prefabs/patterns/stroll.rgs");
    let play_without = |item: &str| {
        save_edited(&sandbox, stroll, &format!("project/{stroll}"), |graph| delete(graph, item));
        sandbox.game("--headless --game pathlight")
    };
    play_without("4 Full block, Goal").assert_ends(2, &["pathlight.rgs", "`Stroll`", "no full block"]);
    play_without("2 Pickup, Second").assert_ends(0, &["warning", "`Stroll` is unfair"]);
}

#[test]
fn a_bad_preset_is_refused_with_its_file_line_and_field() {
    let sandbox = Sandbox::default();
    for (name, good, bad, field) in [
        ("shell_shot", "cooldown: 1.4", "cooldown: 0.0", "pearl.cooldown"),
        ("shell_shot", "speed: 26.0", "speed: -26.0", "pearl.speed"),
        ("shell_shot", "min_speed: 2.9", "min_speed: -2.9", "crabs[1].min_speed"),
        ("shell_shot", "damping: 1.8", "damping: NaN", "oyster.damping"),
        ("shell_shot", "dig_time:", "dig_tme:", "dig_tme"),
        ("pathlight", "speed: 10.5", "speed: -1.0", "runner.speed"),
        ("pathlight", "rise_interval: 10.0", "rise_interval: 0.0", "scroll.rise_interval"),
        ("pathlight", "chain_time: 4.0", "chain_time: NaN", "score.chain_time"),
        ("pathlight", "quarter: 50", "quarter: 5000000", "score.omni.quarter"),
        ("pathlight", "beam:", "baem:", "baem"),
        ("shell_shot", "min_speed: 2.9", "min_speed: 9.0", "`max_speed`"),
        ("pathlight", "first_speed: 5.5", "first_speed: 20.0", "`top_speed`"),
        ("ricochet", "offspring: \"slimelet\"", "offspring: \"ooze\"", "enemies[2].offspring"),
        ("ricochet", "projectile: \"comet\"", "projectile: \"commet\"", "weapons[2].projectile"),
        ("ricochet", "spawner: \"rising\"", "spawner: \"falling\"", "`spawners`"),
        ("ricochet", "check_interval: 1.0", "check_interval: 0.0", "spawners[0].check_interval"),
        ("ricochet", "most_alive: 2000", "most_alive: 50001", "spawners[0].most_alive"),
        ("ricochet", "cooldown: 1.9", "cooldown: 0.0", "weapons[1].cooldown"),
        ("survivors", "(enemy: \"lizard\"", "(enemy: \"wizard\"", "rates[2].enemy"),
        ("survivors", "(enemy: \"goblin_king\"", "(enemy: \"king\"", "bursts[3].enemy"),
        ("survivors", "(enemy: \"goblin\", count: 25", "(enemy: \"goblin\", count: 50001", "bursts[1].count"),
        ("survivors", "attack_interval: 1.6", "attack_interval: 0.0", "enemies[1].attack_interval"),
        ("survivors", "flask_interval: 50.0", "flask_interval: 0.0", "loot.flask_interval"),
        ("survivors", "most_alive: 3000", "most_alive: 50001", "spawning.most_alive"),
        ("survivors", "cull_margin: 14.0", "cull_margin: 2.0", "spawning.cull_margin"),
        ("survivors", "attack_rate: 1.4", "attack_rate: NaN", "hero.attack_rate"),
        ("survivors", "casting: Some((range: 9.5", "casting: Some((range: 0.0", "enemies[5].casting.range"),
        (
            "survivors",
            "(time: 150.0, per_second: 0.22",
            "(time: 150.0, per_second: -1.0",
            "rates[1].points[1].per_second",
        ),
        ("survivors", "name: \"spider\"", "name: \"goblin\"", "enemies[3].name"),
        ("survivors", "(name: \"haste\"", "(name: \"might\"", "boons[1].name"),
        (
            "survivors",
            "(name: \"feather\", gains: [(stat: SwordSpeed, amount: 4.0",
            "(name: \"feather\", gains: [(stat: SwordSpeed, amount: inf",
            "upgrades[4].gains[0].amount",
        ),
    ] {
        let whole = fs::read_to_string(fixture(&format!("formats/preset_1_{name}.ron"))).unwrap();
        let line = 1 + whole.lines().position(|line| line.trim_start().starts_with(good)).unwrap();
        sandbox.write("bad.ron", whole.replacen(&format!(" {good}"), &format!(" {bad}"), 1));
        sandbox
            .game("--headless --tuning bad.ron")
            .assert_ends(2, &["bad.ron", &format!("line {line}"), field]);
    }
    let whole = fs::read_to_string(fixture("formats/preset_1_shell_shot.ron")).unwrap();
    sandbox.write("odd.ron", whole.replace("\"hermit\"", "\"lobster\""));
    sandbox.game("--headless --tuning odd.ron").assert_ends(2, &["`lobster`", "crab_prefabs"]);
    sandbox
        .game("--headless --tuning odd.ron --game pathlight")
        .assert_ends(2, &["odd.ron", "is for shell-shot"]);
}

#[test]
fn a_preset_that_plays_but_is_surely_a_mistake_is_warned_of() {
    let sandbox = Sandbox::default();
    for (name, good, bad, word) in [
        ("ricochet", "respawn_margin: 8.0", "respawn_margin: 2.0", "`spawn_margin`"),
        ("pathlight", "most_reach: 19.5", "most_reach: 30.0", "camera sees"),
        ("survivors", "count: 25, time: 50.0", "count: 25, time: 700.0", "`bursts[1]`"),
    ] {
        let whole = fs::read_to_string(project_file(&format!("data/tuning/{name}.ron"))).unwrap();
        assert_eq!(sandbox.game(&format!("--headless --seconds 1 --game {name}")).stderr, "");
        sandbox.write("odd.ron", whole.replace(good, bad));
        sandbox.game("--headless --seconds 1 --tuning odd.ron").assert_ends(0, &["warning", word]);
    }
}

#[test]
fn each_arena_has_four_spawners_at_different_distances_and_the_second_has_currents() {
    let (_engine, assets) = headless_engine().unwrap();
    for (index, shipped) in shell_shot::INFO.levels[..2].iter().enumerate() {
        let file = project_file(shipped.file);
        let scene = level::load(&file, &assets).unwrap();
        for preset in &shell_shot::INFO.presets[..2] {
            let Tuning::ShellShot(tuning) = Preset::read(&project_file(preset.file)).unwrap().tuning else {
                panic!()
            };
            let arena = shell_shot::level_reader::arenas(&scene.graph, &file, &tuning).unwrap().remove(0);
            let mut distances: Vec<f32> =
                arena.spawners.iter().map(|spawner| (spawner - arena.start).norm()).collect();
            distances.sort_by(f32::total_cmp);
            assert!(
                distances.len() == 4 && distances.windows(2).all(|pair| pair[1] - pair[0] > 0.5),
                "{distances:?}"
            );
            assert_eq!((arena.currents.is_empty(), arena.rocks.len() >= 5), (index == 0, true));
        }
    }
}

fn shipped_dungeon() -> (LevelData, PathLightTuning) {
    let ((_engine, assets), file) = (headless_engine().unwrap(), project_file(DUNGEON));
    let level_data = LevelData::of(&level::load(&file, &assets).unwrap().graph, &file).unwrap();
    let Tuning::PathLight(tuning) =
        Preset::read(&project_file(pathlight::INFO.presets[0].file)).unwrap().tuning
    else {
        panic!()
    };
    (level_data, tuning)
}

#[test]
fn every_pattern_is_fair_at_top_speed_in_every_colouring_whatever_the_slots_hold() {
    let (level_data, tuning) = shipped_dungeon();
    for pattern in &level_data.dungeon.patterns {
        let name = &pattern.name;
        for &difficulty in Difficulty::VARIANTS {
            let trap = solver::find_trap(pattern, level_data.dungeon.width, &tuning, difficulty, true);
            assert!(trap.is_none(), "{name} on {difficulty:?}: {trap:?}");
        }
    }
}

/// Plays the solver's moves on the real rules, until half a minute after the top speed is reached.
fn solve_two_thousand_seeds(difficulty: Difficulty) {
    let (level_data, tuning) = shipped_dungeon();
    let top_speed = tuning.scroll.top_speed * tuning.scroll.factor(difficulty);
    for seed in 1..=2000 {
        let mut game = PathLight::new(
            level_data.dungeon.clone(),
            tuning.clone(),
            RunOptions::new(difficulty, false),
            seed,
        );
        let (mut steps_at_the_top, mut events) = (0, Vec::new());
        while steps_at_the_top < 1800 {
            let way = solver::way_through(&game)
                .unwrap_or_else(|| panic!("seed {seed} is shut at step {}", game.clock));
            steps_at_the_top += way.len() * usize::from(game.speed_in(0) == top_speed);
            way.into_iter().for_each(|actions| game.step(actions, &mut events));
            assert_eq!(game.outcome, Outcome::Running, "seed {seed} crashed at step {}", game.clock);
            events.clear();
        }
    }
}

#[test]
fn the_solver_gets_through_two_thousand_seeds_on_easy() {
    solve_two_thousand_seeds(Difficulty::Easy);
}

#[test]
fn the_solver_gets_through_two_thousand_seeds_on_medium() {
    solve_two_thousand_seeds(Difficulty::Medium);
}

#[test]
fn the_solver_gets_through_two_thousand_seeds_on_hard() {
    solve_two_thousand_seeds(Difficulty::Hard);
}

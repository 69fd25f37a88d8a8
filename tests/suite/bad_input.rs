//! A bad flag or file gets a message that names it, and status 2.

use std::fs;
use tests::{
    fixture,
    program::{Exit, Sandbox, EDITOR},
    project_file,
};

#[test]
fn bad_flags_are_named() {
    let sandbox = Sandbox::default();
    for (flags, word) in [
        ("--ghosts 3", "--ghosts"),
        ("--game chess", "mansion"),
        ("--seed -1", "--seed"),
        ("--seconds NaN", "number of seconds"),
        ("--window 0x0", "1280x720"),
        ("--autoplay cheat", "skilled"),
        ("--replay a.json --seed 1", "cannot be used with"),
        ("--headless --report no/such/folder.json", "folder.json"),
        ("--headless --record .", "is a folder"),
    ] {
        sandbox.game(flags).assert_ends(2, &[word]);
    }
}

#[test]
fn a_damaged_scene_is_refused_by_the_game_and_the_editor() {
    let sandbox = Sandbox::default();
    let whole = fs::read_to_string(fixture("studio.rgs")).unwrap();
    let prefab = fs::read_to_string(project_file("data/prefabs/furniture/armour.rgs")).unwrap();
    let header = whole.lines().next().unwrap();
    for (content, cause) in [
        (String::new(), "line 1"),
        ("\0".repeat(4096), "line 1"),
        (whole[..whole.len() / 2].into(), "cut short"),
        (whole.replacen('\n', "\n<<<<<<< ours\n", 1), "merge conflict"),
        (format!("{header}\n{}", "a[0:]{1:".repeat(100_000)), "nests deeper"),
        (whole.replace("<f32:", "<f33:"), "is damaged"),
    ] {
        sandbox.write("bad.rgs", content);
        sandbox.game("--headless --scene bad.rgs").assert_ends(2, &["bad.rgs", cause]);
    }
    Exit::of(&mut sandbox.command(EDITOR, "bad.rgs")).assert_ends(2, &["bad.rgs", "is damaged"]);
    sandbox.write("armour.rgs", prefab);
    sandbox.game("--headless --scene armour.rgs").assert_ends(2, &["armour.rgs", "not a level"]);
    sandbox.game("--scene nowhere.rgs").assert_ends(2, &["nowhere.rgs", "no such file"]);
}

/// A level whose navmesh has forty copies of its first triangle.
pub fn level_with_a_crowded_navmesh() -> String {
    let level = fs::read_to_string(project_file("scenes/gatehouse.rgs")).unwrap();
    let start = level.rfind("Triangles[Length<u32:").unwrap();
    let mut lines = Vec::from_iter(level[start..].lines().map(String::from));
    for (place, line) in lines[2..42].iter_mut().enumerate() {
        assert!(line.starts_with("Item"));
        *line = format!("Item{place}[A<u32:0>B<u32:1>C<u32:2>]{{}}");
    }
    level[..start].to_owned() + &lines.join("\n")
}

#[test]
fn a_navmesh_with_a_far_vertex_or_with_crowded_triangles_is_refused() {
    let sandbox = Sandbox::default();
    let whole = fs::read_to_string(project_file("scenes/gatehouse.rgs")).unwrap();
    let (before, vertices) = whole.rsplit_once("Vertices[").unwrap();
    sandbox.write("far.rgs", format!("{before}Vertices[{}", vertices.replacen("; 0;", "; 1e38;", 1)));
    sandbox.game("--headless --scene far.rgs").assert_ends(2, &["far.rgs", "navmesh"]);
    sandbox.write("bad.rgs", level_with_a_crowded_navmesh());
    sandbox.game("--headless --scene bad.rgs").assert_ends(2, &["bad.rgs", "navmesh lie at one spot"]);
    Exit::of(&mut sandbox.command(EDITOR, "bad.rgs")).assert_ends(2, &["bad.rgs", "navmesh lie at one spot"]);
}

#[test]
fn nodes_that_do_not_make_a_tree_are_refused_and_no_shipped_file_is() {
    let sandbox = Sandbox::default();
    let whole = fs::read_to_string(fixture("studio.rgs")).unwrap();
    let with_index = |after: &str, index: &str| {
        let list = whole.find(after).unwrap();
        let start = list + whole[list..].find("Index<u32:").unwrap() + "Index<u32:".len();
        format!("{}{index}{}", &whole[..start], &whole[start + whole[start..].find('>').unwrap()..])
    };
    let root = whole.split_once("Root[Index<u32:").unwrap().1.split_once('>').unwrap().0;
    let list = "Children[Length<u32:1>]";
    let holder = whole[..whole.find(list).unwrap()]
        .rsplit_once("[Generation<")
        .unwrap()
        .0
        .rsplit_once("Item")
        .unwrap()
        .1;
    let orphan_root = whole.replacen(
        "Parent[Index<u32:0>Generation<u32:0>]",
        &format!("Parent[Index<u32:{holder}>Generation<u32:1>]"),
        1,
    );
    for (content, cause) in [
        (with_index(list, root), "loop"),
        (with_index(list, holder), "a child twice"),
        (orphan_root, "loop"),
        (with_index(list, "999999"), "not in the file"),
    ] {
        sandbox.write("bad.rgs", content);
        sandbox.game("--headless --scene bad.rgs").assert_ends(2, &["bad.rgs", "node ", cause]);
    }
    let count: usize =
        whole.split_once("Records[Length<u32:").unwrap().1.split_once('>').unwrap().0.parse().unwrap();
    let [length, shorter] = [count, count - 1].map(|count| format!("Records[Length<u32:{count}>"));
    sandbox.write("bad.rgs", whole.replacen(&length, &shorter, 1));
    sandbox.game("--headless --scene bad.rgs").assert_ends(2, &["bad.rgs", "children cannot be read"]);
    for file in fyrox::walkdir::WalkDir::new(project_file("data"))
        .into_iter()
        .flatten()
        .map(|entry| entry.into_path())
    {
        if file.extension().is_some_and(|extension| extension == "rgs") {
            assert_eq!(
                game::engine_fixes::hierarchy::check(&fs::read_to_string(&file).unwrap()),
                Ok(()),
                "{file:?}"
            );
        }
    }
}

#[test]
fn a_bad_preset_is_refused_with_its_place() {
    let sandbox = Sandbox::default();
    sandbox.fetch(&fixture("studio.rgs"));
    let whole = fs::read_to_string(fixture("formats/preset_1.ron")).unwrap();
    for (good, bad, words) in [
        ("walk_speed:", "walk_sped:", &["line 5", "walk_sped"][..]),
        ("walk_speed: 3.6", "walk_speed: -1.0", &["line 5", "player.walk_speed", "from 0.5 to 10"]),
        ("recharge_time: 1.1", "recharge_time: NaN", &["line 16", "camera.recharge_time"]),
        ("version: 1", "version: 99", &["99", "newer release"]),
        ("damage: 16.0", "damage: 1600.0", &["line 63", "charger.damage"]),
    ] {
        assert!(whole.contains(good));
        sandbox.write("bad.ron", whole.replacen(good, bad, 1));
        let exit = sandbox.game("--headless --scene studio.rgs --tuning bad.ron");
        exit.assert_ends(2, &[&["bad.ron"], words].concat());
    }
    sandbox.write("huge.ron", vec![b' '; 2 << 20]);
    sandbox.game("--headless --tuning huge.ron").assert_ends(2, &["huge.ron", "limit of 1 MB"]);
}

#[test]
fn a_bad_replay_is_refused() {
    let sandbox = Sandbox::default();
    let whole = fs::read_to_string(fixture("formats/replay_3_preset_4.json")).unwrap();
    for (content, cause) in [
        (whole[..whole.len() / 2].to_owned(), "line 1"),
        ("[".repeat(100_000), "not a whole replay"),
        (whole.replacen("\"version\":3", "\"version\":7", 1), "newer release"),
        (whole.replacen("\"version\":3", "\"version\":2", 1), "the oldest that any release wrote is 3"),
        (whole.replacen("\"actions\":[", "\"actions\":[[4000000000,[[0,0],[0,0],0]],", 1), "24 hours"),
        (
            whole.replacen("\"actions\":[", "\"friends\":[[[4294967295,[[0,0],[0,0],0]]]],\"actions\":[", 1),
            "24 hours",
        ),
    ] {
        sandbox.write("bad.json", content);
        sandbox.game("--headless --replay bad.json").assert_ends(2, &["bad.json", cause]);
    }
}

/// The asset is refused before any window opens, so this test needs no display.
#[test]
fn a_missing_or_damaged_asset_is_named() {
    let sandbox = Sandbox::with_own_project();
    sandbox.fetch(&fixture("studio.rgs"));
    for asset in [
        "models/furniture/armour.glb",
        "prefabs/ghosts/charger.rgs",
        "textures/palette.png",
        "materials/palette.material",
        "shaders/house.shader",
        "tuning/mansion.ron",
        "audio/effects/flash.ogg",
        "audio/music/mansion_chase.ogg",
        "ui/mansion_hud.ui",
        "text/en.ftl",
    ] {
        let path = sandbox.path("project/data").join(asset);
        let (whole, name) = (fs::read(&path).unwrap(), asset.rsplit('/').next().unwrap());
        fs::write(&path, &whole[..40]).unwrap();
        sandbox.game("--scene studio.rgs").assert_ends(2, &[name]);
        fs::remove_file(&path).unwrap();
        sandbox.game("--scene studio.rgs").assert_ends(2, &[name]);
        fs::write(&path, whole).unwrap();
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_lack_of_a_display_or_of_opengl_is_explained() {
    let sandbox = Sandbox::default();
    sandbox.fetch(&fixture("studio.rgs"));
    sandbox.game("--scene studio.rgs").assert_ends(1, &["no display", "--headless"]);

    let desktop = tests::desktop::Desktop::default();
    let mut old_driver = desktop.command(&sandbox, tests::program::GAME, "--scene studio.rgs --seconds 1");
    old_driver.env("MESA_GL_VERSION_OVERRIDE", "2.1").env("MESA_GLES_VERSION_OVERRIDE", "2.0");
    Exit::of(&mut old_driver).assert_ends(1, &["OpenGL 3.3"]);
}

#[test]
fn the_game_plays_from_a_folder_that_it_cannot_write_to() {
    let sandbox = Sandbox::with_own_project();
    // A folder blocks the one file that the engine writes, since permissions do not stop an administrator.
    fs::create_dir(sandbox.path("project/data/resources.registry")).unwrap();
    assert_eq!(sandbox.report("--game mansion --seconds 1").errors, 0);
}

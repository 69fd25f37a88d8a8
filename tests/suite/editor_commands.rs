//! The editor's commands that need no window.

use fyrox::graph::SceneGraph;
use game::{app::GAMES, storage::level};
use rules::ground::Vec2;
use std::fs;
use tests::{fixture, playthrough::Playthrough, program::Sandbox, project_file};

#[test]
fn baking_moves_the_hole_in_the_navmesh_with_the_furniture() {
    let sandbox = Sandbox::default();
    let mut play = Playthrough::new(fixture("studio.rgs"), 1, None);
    let (before, after) = (Vec2::new(-3.0, 0.0), Vec2::new(-3.0, 3.0));
    let (models, _) = play.level().graph.find_by_name_from_root("Wardrobe").unwrap();
    play.level().graph[models].set_position_xyz(after.x, 0.0, after.y);
    sandbox.write("moved.rgs", level::to_text(play.level()).unwrap());
    let walkable = || {
        let mut play = Playthrough::new(sandbox.path("moved.rgs"), 1, None);
        [before, after].map(|spot| play.mansion().level.rooms[0].area.contains(spot))
    };
    assert_eq!(walkable(), [false, true]);
    sandbox.editor("bake moved.rgs").assert_ends(0, &[]);
    assert_eq!(walkable(), [true, false]);
}

#[test]
fn drafting_keeps_an_edited_file_and_brings_a_deleted_one_back_the_same() {
    let sandbox = Sandbox::with_own_project();
    sandbox.copy_project(&["editor/art/manifests", "editor/drafted.json"]);
    let edited = sandbox.read("project/data/prefabs/furniture/urn.rgs").replace("Urn", "Jar");
    sandbox.write("project/data/prefabs/furniture/urn.rgs", &edited);
    let draft_afresh = || {
        fs::remove_file(sandbox.path("project/data/ui/pause.ui")).unwrap();
        sandbox
            .editor("draft")
            .assert_ends(0, &["kept data/prefabs/furniture/urn.rgs", "wrote data/ui/pause.ui"]);
        sandbox.read("project/data/ui/pause.ui")
    };
    assert!(
        draft_afresh() == draft_afresh() && sandbox.read("project/data/prefabs/furniture/urn.rgs") == edited
    );
}

#[test]
fn every_shipped_scene_and_screen_survives_the_editor_and_plays_the_same() {
    let (shipped, sandbox) = (Sandbox::default(), Sandbox::with_own_project());
    let listed = ["scenes", "data/ui"].into_iter().flat_map(|folder| {
        let names = fs::read_dir(project_file(folder))
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap());
        names
            .filter(|name| name.ends_with(".rgs") || name.ends_with(".ui"))
            .map(move |name| format!("{folder}/{name}"))
    });
    let files = Vec::from_iter(listed);
    sandbox.editor(&format!("resave project/{}", files.join(" project/"))).assert_ends(0, &[]);
    let (_engine, assets) = game::app::headless_engine().unwrap();
    for file in &files {
        let copy = format!("project/{file}");
        assert!(sandbox.read(&copy).contains("\n\t"), "{file} was not saved by the editor, which indents");
        let [before, after] = [project_file(file), sandbox.path(&copy)].map(|path| {
            let mut names = match file.ends_with(".ui") {
                true => Vec::from_iter(game::ui::Screen::read(&path, &assets).unwrap().linear_iter().map(
                    |widget| {
                        let text = widget.cast::<fyrox::gui::text::Text>().map(|text| text.text());
                        format!("{} {text:?} {} {:?}", widget.name(), widget.width(), widget.margin())
                    },
                )),
                false => {
                    Vec::from_iter(level::load(&path, &assets).unwrap().graph.linear_iter().map(|node| {
                        format!("{} {} {:?}", node.name(), node.script_count(), node.global_position())
                    }))
                }
            };
            names.sort();
            names
        });
        assert!(before == after, "{file} has changed");
    }
    let levels = GAMES.iter().flat_map(|game| game.info().levels.iter().map(|level| level.file));
    for level in levels {
        shipped.write("level.rgs", fs::read(project_file(level)).unwrap());
        let flags = "--autoplay skilled --seed 1 --seconds 40 --scene";
        assert_eq!(
            sandbox.report(&format!("{flags} project/{level}")).state_hash,
            shipped.report(&format!("{flags} level.rgs")).state_hash,
            "{level}"
        );
    }
}

#[test]
fn a_new_level_never_overwrites_and_can_be_played_from_anywhere_in_it() {
    let sandbox = Sandbox::with_own_project();
    sandbox.editor("new mansion own/house.rgs").assert_ends(0, &[]);
    let written = sandbox.read("own/house.rgs");
    sandbox.editor("new ricochet own/house.rgs").assert_ends(2, &["house.rgs", "already exists"]);
    sandbox.editor("new ricochet house.txt").assert_ends(2, &[".rgs"]);
    let play = |from: &str| {
        sandbox.editor(&format!(
            "play own/house.rgs {from} -- --headless --seed 1 --seconds 1 --user-dir user --report -"
        ))
    };
    let hash = |from| serde_json::from_str::<game::session::Report>(&play(from).stdout).unwrap().state_hash;
    assert!(hash("--from 0 -2 0") == hash("") && hash("--from -1 1 90") != hash(""));
    play("--from 50 0 0").assert_ends(2, &["outside every room"]);
    assert!(sandbox.read("own/house.rgs") == written);
}

#[test]
fn the_catalogue_has_every_asset_as_it_is_and_will_not_lose_one() {
    let sandbox = Sandbox::with_own_project();
    let shipped = sandbox.read("project/editor/shipped.json");
    sandbox.editor("catalogue").assert_ends(0, &[]);
    assert!(
        sandbox.read("project/editor/shipped.json") == shipped,
        "run `cargo run -p editor -- catalogue` after changing `data`"
    );
    fs::remove_file(sandbox.path("project/data/prefabs/furniture/urn.rgs")).unwrap();
    sandbox.editor("catalogue").assert_ends(2, &["no longer in `data`"]);
}

//! The editor's commands that need no window.

use fyrox::graph::SceneGraph;
use game::files::level;
use rules::ground::Vec2;
use std::fs;
use tests::{
    fixture,
    playthrough::Playthrough,
    program::{Exit, Sandbox, EDITOR},
};

#[test]
fn baking_moves_the_hole_in_the_navmesh_with_the_furniture() {
    let sandbox = Sandbox::default();
    let mut play = Playthrough::new(fixture("studio.rgs"), 1, None);
    let (before, after) = (Vec2::new(-3.0, 0.0), Vec2::new(-3.0, 3.0));
    let (wardrobe, _) = play.setup.scene.graph.find_by_name_from_root("Wardrobe").unwrap();
    play.setup.scene.graph[wardrobe].set_position_xyz(after.x, 0.0, after.y);
    sandbox.write("moved.rgs", level::to_text(&mut play.setup.scene).unwrap());
    let walkable = || {
        let mut play = Playthrough::new(sandbox.path("moved.rgs"), 1, None);
        [before, after].map(|spot| play.mansion().level.rooms[0].area.contains(spot))
    };
    assert_eq!(walkable(), [false, true]);
    Exit::of(&mut sandbox.command(EDITOR, "bake moved.rgs")).assert_ends(0, &[]);
    assert_eq!(walkable(), [true, false]);
}

#[test]
fn drafting_keeps_an_edited_file_and_brings_a_deleted_one_back_the_same() {
    let sandbox = Sandbox::with_own_project();
    sandbox.copy_project(&[
        "editor/art/house",
        "editor/art/manifests",
        "editor/art/sets",
        "editor/drafted.json",
        "tests/fixtures/plans",
    ]);
    let edited = sandbox.read("project/scenes/mansion.rgs").replace("Wine Cellar", "Dungeon");
    sandbox.write("project/scenes/mansion.rgs", &edited);
    let draft_afresh = || {
        fs::remove_file(sandbox.path("project/data/ui/pause.ui")).unwrap();
        Exit::of(&mut sandbox.command(EDITOR, "draft"))
            .assert_ends(0, &["kept scenes/mansion.rgs", "wrote data/ui/pause.ui"]);
        sandbox.read("project/data/ui/pause.ui")
    };
    assert!(draft_afresh() == draft_afresh() && sandbox.read("project/scenes/mansion.rgs") == edited);
}

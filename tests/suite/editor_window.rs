//! The real editor in a real window, worked by the mouse.

use serde_json::json;
use tests::{
    desktop::{Desktop, GameWindow},
    house::{named, TWO_STOREYS},
    program::Sandbox,
};

const MENU: &str = "Shutter Manor";

#[test]
fn a_change_to_the_mansion_in_the_editor_shows_in_the_games_report() {
    let (sandbox, desktop) = (Sandbox::with_own_project(), Desktop::without_rasterising());
    let ghosts = || sandbox.report("--game mansion --seconds 1").stats["ghosts_total"].clone();
    assert_eq!(ghosts(), 38);
    let mut editor = desktop.open_editor(&sandbox, "scenes/mansion.rgs");
    editor.click(&[MENU, "Haunting..."]);
    let [x, y] = editor.find("  Ghosts 38");
    editor.click_at([x + 104, y]);
    editor.find("A run has 39 ghosts");
    save(&mut editor);
    assert_eq!(ghosts(), 39);
}

fn save(editor: &mut GameWindow) {
    editor.wait_for("a change", |state| state["is_saved"] == false);
    editor.click(&["File", "Save All"]);
    editor.wait_for("a save", |state| state["is_saved"] == true);
}

#[test]
fn fyroxs_own_commands_are_followed_up_and_drops_snap() {
    let (sandbox, desktop) = (Sandbox::with_own_project(), Desktop::without_rasterising());
    sandbox.build_house(TWO_STOREYS);
    sandbox.write("project/scenes/own.rgs", sandbox.read("house.rgs"));
    sandbox.write("project/data/art/mine.png", "");
    image::RgbImage::new(4, 4).save(sandbox.path("project/data/art/mine.png")).unwrap();
    // The barrel is moved beside the picture, so that one folder has both.
    for name in ["barrel.rgs", "barrel.rgs.meta"] {
        std::fs::rename(
            sandbox.path(&format!("project/data/prefabs/furniture/{name}")),
            sandbox.path(&format!("project/data/art/{name}")),
        )
        .unwrap();
    }
    let mut editor = desktop.open_editor(&sandbox, "scenes/own.rgs");
    let saved = |editor: &mut GameWindow| {
        save(editor);
        sandbox.describe("project/scenes/own.rgs")
    };

    // Delete is Fyrox's command. The door must go with the room, and come back with it.
    editor.click_on_plan([18.0, 4.0]);
    editor.find("Is Outdoor");
    editor.taps("Delete");
    editor.find("`Hall to Yard door` is gone");
    assert_eq!(saved(&mut editor)["openings"], json!([]));
    editor.click(&["Edit", "Undo"]);
    assert_eq!(saved(&mut editor)["openings"][0]["name"], "Hall to Yard door");

    editor.click(&["Asset Browser"]);
    editor.click(&["/art"]);
    for (file, spot) in [("mine.png", [0.2, 6.0]), ("barrel.rgs", [9.0, 7.9])] {
        let ([x, y], place) = (editor.find(file), editor.on_plan(spot));
        editor.drag([x + 15, y - 40], place);
    }
    let barrel = named(&named(&saved(&mut editor)["rooms"], "Hall")["pieces"], "Barrel").clone();
    assert_eq!((&barrel["above_floor"], &barrel["yaw"]), (&json!(0.0), &json!(180.0)));
    // Packing checks the saved level, its navmesh included, and takes every asset of one's own that it uses.
    sandbox.editor("pack project/scenes/own.rgs --out own.manor").assert_ends(0, &[]);
    assert!(game::storage::pack::Pack::read(&sandbox.path("own.manor"))
        .unwrap()
        .assets
        .contains_key("art/mine.png"));
}

#[test]
fn the_palette_finds_a_piece_first_and_the_inspector_names_each_nodes_script() {
    let (sandbox, desktop) = (Sandbox::with_own_project(), Desktop::without_rasterising());
    let mut editor = desktop.open_editor(&sandbox, "scenes/example.rgs");
    for (spot, script, field) in [([-3.0, -4.0], "Room", "Gloom"), ([-6.0, 4.0], "Door", "Is Secret")] {
        editor.click_on_plan(spot);
        let [left, _] = editor.find(field);
        let texts = editor.settle()["texts"].as_array().unwrap().clone();
        assert!(
            texts.iter().any(|entry| entry["text"] == script && entry["at"][0].as_f64() > Some(left as f64)),
            "{script}"
        );
    }
    editor.click(&["Find a piece"]);
    editor.type_in("pian");
    editor.click(&["piano"]);
    editor.find("piano\n");
}

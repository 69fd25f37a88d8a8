//! The real editor in a real window, worked by the mouse.

use tests::{desktop::Desktop, program::Sandbox};

const MENU: &str = "Shutter Manor";

#[test]
fn a_change_to_the_mansion_in_the_editor_shows_in_the_games_report() {
    let (sandbox, desktop) = (Sandbox::with_own_project(), Desktop::without_rasterising());
    let ghosts = || sandbox.report("--game mansion --seconds 1").stats["ghosts_total"].clone();
    assert_eq!(ghosts(), 40);
    let mut editor = desktop.open_editor(&sandbox, "scenes/mansion.rgs");
    editor.click(&[MENU, "Haunting..."]);
    let [x, y] = editor.find("  Ghosts 40");
    editor.click_at([x + 104, y]);
    editor.find("A run has 41 ghosts");
    editor.wait_for("a change", |state| state["is_saved"] == false);
    editor.click(&["File", "Save All"]);
    editor.wait_for("a save", |state| state["is_saved"] == true);
    assert_eq!(ghosts(), 41);
}

#[test]
fn a_room_is_added_checked_baked_and_undone() {
    let (sandbox, desktop) = (Sandbox::with_own_project(), Desktop::without_rasterising());
    sandbox.editor("new mansion project/scenes/own.rgs").assert_ends(0, &[]);
    let mut editor = desktop.open_editor(&sandbox, "scenes/own.rgs");
    let save = |editor: &mut tests::desktop::GameWindow| {
        editor.wait_for("a change", |state| state["is_saved"] == false);
        editor.click(&["File", "Save All"]);
        editor.wait_for("a save", |state| state["is_saved"] == true);
        sandbox.editor("check project/scenes/own.rgs")
    };
    editor.click(&[MENU, "Add a room", "Towards +X"]);
    editor.click(&[MENU, "Bake the navmesh"]);
    let check = save(&mut editor);
    check.assert_ends(0, &["`Room 2`", "only 0 of its pieces"]);
    assert!(!check.stderr.contains("Navmesh"), "{}", check.stderr);

    editor.click(&["Edit", "Undo"]);
    editor.click(&[MENU, "Check level"]);
    editor.click(&["Warning: node `Navmesh`"]);
    editor.find("Type Name: fyrox_impl::scene::navmesh");
    // Several undos may be needed, because the editor counts each change of selection as a step too.
    let undone = (0..6).any(|_| {
        editor.click(&["Edit", "Undo"]);
        !editor.settle()["texts"].to_string().contains("\"Room 2 (")
    });
    assert!(undone);
    let check = save(&mut editor);
    assert_eq!((check.status, check.stderr.as_str()), (Some(0), ""));
}

#[test]
fn a_picture_that_is_dropped_on_a_wall_papers_its_room_is_saved_and_can_be_undone() {
    let (sandbox, desktop) = (Sandbox::with_own_project(), Desktop::without_rasterising());
    sandbox.write("project/data/art/mine.png", "");
    image::RgbImage::new(4, 4).save(sandbox.path("project/data/art/mine.png")).unwrap();
    sandbox.editor("new mansion project/scenes/own.rgs").assert_ends(0, &[]);
    let mut editor = desktop.open_editor(&sandbox, "scenes/own.rgs");
    // Packing reloads the saved level and includes every custom asset it uses, so it shows what was saved.
    let own_assets_after_saving = |editor: &mut tests::desktop::GameWindow| {
        editor.wait_for("a change", |state| state["is_saved"] == false);
        editor.click(&["File", "Save All"]);
        editor.wait_for("a save", |state| state["is_saved"] == true);
        sandbox.editor("pack project/scenes/own.rgs --out own.manor").assert_ends(0, &[]);
        let assets = game::storage::pack::Pack::read(&sandbox.path("own.manor")).unwrap().assets;
        Vec::from_iter(assets.into_keys().filter(|name| !name.ends_with(".meta")))
    };
    editor.click(&["/art"]);
    let [x, y] = editor.find("mine.png");
    editor.drag([x + 15, y - 40], [540, 320]);
    assert_eq!(own_assets_after_saving(&mut editor), ["art/mine.png"]);
    editor.click(&["Edit", "Undo"]);
    assert_eq!(own_assets_after_saving(&mut editor), [""; 0]);
}

//! The house of docs/level-design.md, built with mouse and keys in the exported editor, then packed and won.

use game::{
    session::Report,
    storage::{folders::ROOT_VARIABLE, pack::Pack},
};
use serde_json::Value;
use std::{fs, process::Command};
use tests::{
    desktop::{Desktop, GameWindow},
    program::{built, Exit, Sandbox, EDITOR, GAME},
    project_file,
};

const MENU: &str = "Shutter Manor";
const LEVEL: &str = "data/own/levels/my_level.rgs";

/// Counts each click, drag, shortcut and typed text as one action.
struct Designer<'a> {
    editor: GameWindow<'a>,
    actions: usize,
}

impl Designer<'_> {
    fn click(&mut self, texts: &[&str]) {
        self.actions += texts.len();
        self.editor.click(texts);
    }

    /// Picks a tool, and clicks these spots of the plan.
    fn apply(&mut self, tool: &str, spots: &[[f64; 2]]) {
        self.click(&[tool]);
        for &spot in spots {
            self.actions += 1;
            self.editor.click_on_plan(spot);
        }
    }

    fn draw(&mut self, tool: &str, drags: &[[[f64; 2]; 2]]) {
        self.click(&[tool]);
        for &ends in drags {
            self.actions += 1;
            self.editor.drag_on_plan(ends);
        }
    }

    fn fill_in(&mut self, field: &str, text: &str) {
        self.actions += 2;
        self.editor.fill_in(field, text);
    }

    fn replace(&mut self, field: &str, text: &str) {
        self.actions += 1;
        self.fill_in(field, text);
    }
}

fn build(designer: &mut Designer, wallpaper: &str) {
    designer.click(&[MENU, "New level", "An empty plot"]);
    designer.click(&["Save"]);
    designer.editor.wait_for("the new level", |state| state["scene"] == LEVEL);
    let rooms = [[[-12.0, -8.0], [0.0, 0.0]], [[-6.0, 0.0], [4.0, 8.0]]];
    designer.draw("Room", &rooms);
    designer.draw("Add", &[[[-12.0, -2.0], [-6.0, 8.0]]]);
    designer.draw("Garden", &[[[0.0, -10.0], [14.0, 0.0]]]);
    designer.click(&["Up"]);
    designer.draw("Room", &rooms);
    designer.apply("Door", &[[-2.0, 0.0]]);
    designer.apply("Window", &[[-0.2, -4.0], [-1.0, 7.8]]);
    designer.apply("Down", &[[-11.8, 3.0], [2.0, 0.2], [-1.0, 7.8]]);
    designer.apply("Door", &[[-6.0, 4.0], [-0.1, -3.0]]);
    designer.draw("Stairs", &[[[-10.0, -7.0], [-6.0, -7.0]]]);
    designer.apply("Start", &[[-9.0, 6.0]]);
    designer.click(&["Note"]);
    designer.actions += 1;
    designer.editor.type_in("The garden key is upstairs. Mind the moths: they eat the light.");
    designer.actions += 1;
    designer.editor.click_on_plan([-9.0, 3.0]);
    designer.apply("Furnish", &[[-4.0, -3.0], [0.0, 4.0], [7.0, -5.0]]);
    designer.apply("barrel", &[[8.0, -0.5]]);
    designer.apply("Lock", &[[0.0, -3.0]]);
    designer.apply("Up", &[[-1.0, 3.0]]);
    designer.apply("Furnish", &[[-4.0, -3.0], [0.0, 4.0]]);
    designer.click(&["Paper"]);
    designer.click(&["Own picture"]);
    designer.fill_in("File Name:", wallpaper);
    designer.apply("Open", &[[0.0, 4.0]]);
    designer.apply("Event", &[[-3.0, 2.0], [12.0, 8.0]]);
    designer.click(&["Then"]);
    designer.click(&["lights off", "say"]);
    designer.fill_in("Text", "A thousand wings settle on the candles.");
    designer.actions += 1;
    designer.editor.click_on_plan([0.2, 2.8]);
    designer.click(&["Level"]);
    designer.replace("Title", "Moth Lodge");
    designer.fill_in("Description", "Something upstairs is eating the light, and the garden is locked.");
    designer.replace("Ghosts", "7");
    designer.click(&["Apply"]);
}

#[test]
fn a_house_is_built_played_packed_installed_and_won_with_only_the_exported_zip() {
    let sandbox = Sandbox::default();
    Exit::of(
        sandbox.command(EDITOR, "export --target linux --with-editor --out . --program").arg(built(GAME)),
    )
    .assert_ends(0, &[]);
    let zip = fs::File::open(sandbox.path(&format!("shutter-manor-{}-linux.zip", env!("CARGO_PKG_VERSION"))))
        .unwrap();
    zip::ZipArchive::new(zip).unwrap().extract(sandbox.path("")).unwrap();
    let exported = |program: &str, arguments: &str| {
        let mut command = Command::new(sandbox.path(&format!("Shutter Manor/{program}")));
        command.args(arguments.split_whitespace()).current_dir(sandbox.path("Shutter Manor"));
        command
            .env_remove(ROOT_VARIABLE)
            .env_remove("CARGO")
            .env("PATH", "")
            .env("XDG_DATA_HOME", sandbox.path("home"));
        command
    };
    // The keyboard of the test's desktop cannot type the sandbox's own name.
    let pictures = tempfile::tempdir().unwrap();
    let wallpaper = pictures.path().join("moths.png");
    image::open(project_file("data/examples/moth_wallpaper.png")).unwrap().fliph().save(&wallpaper).unwrap();

    let desktop = Desktop::without_rasterising();
    let editor = desktop.open_editor_with(
        &sandbox,
        exported(EDITOR, "--state ../state.json scenes/templates/house.rgs"),
        "scenes/templates/house.rgs",
    );
    let mut designer = Designer { editor, actions: 0 };
    build(&mut designer, wallpaper.to_str().unwrap());
    assert!(designer.actions < 80, "{} actions", designer.actions);
    println!("actions: {}", designer.actions);
    let mut editor = designer.editor;
    editor.click(&["File", "Save All"]);
    editor.wait_for("a save", |state| state["is_saved"] == true);
    let copy = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("example.rgs");
    fs::copy(sandbox.path(&format!("Shutter Manor/{LEVEL}")), &copy).unwrap();
    editor.wait_for("the check", |state| state["is_checking"] == false);
    let texts = editor.settle()["texts"].clone();
    assert!(
        texts.to_string().contains("No faults."),
        "{:?}",
        Vec::from_iter(texts.as_array().unwrap().iter().filter_map(|entry| entry["text"].as_str()))
    );

    // The editor hears keys only while one of its widgets has the focus.
    editor.click_on_plan([12.0, 8.0]);
    editor.tap("F5");
    editor.close_the_game();
    editor.click(&[MENU, "Pack level..."]);
    editor.click(&["Save"]);
    editor.find("Done.");
    drop(editor);

    let describe = |file: &str| {
        serde_json::from_str::<Value>(&Exit::of(&mut exported(EDITOR, &format!("describe {file}"))).stdout)
            .unwrap_or_default()
    };
    assert!(
        describe(LEVEL) == describe("scenes/example.rgs"),
        "scenes/example.rgs differs from {}",
        copy.display()
    );
    let pack = Pack::read(&sandbox.path("Shutter Manor/my_level.manor")).unwrap();
    assert!(pack.label.title == "Moth Lodge" && pack.label.description.contains("eating the light"));
    assert!(
        pack.assets.keys().any(|name| name.starts_with("own/pictures/moths_")),
        "{:?}",
        pack.assets.keys()
    );

    // The player has the game, the pack, and none of the designer's files.
    fs::remove_dir_all(sandbox.path("Shutter Manor/data/own")).unwrap();
    Exit::of(&mut exported(GAME, "my_level.manor --headless --user-dir ../player"))
        .assert_ends(0, &["installed"]);
    for (bot, seed) in [("skilled", 11), ("skilled", 12), ("mat", 11), ("mat", 12)] {
        let flags = format!("--scene ../player/levels/my_level.manor --headless --user-dir ../player --autoplay {bot} --seed {seed} --report -");
        let report: Report = serde_json::from_str(&Exit::of(&mut exported(GAME, &flags)).stdout).unwrap();
        let stats =
            ["ghosts_banished", "storeys_visited", "keys", "events"].map(|name| report.stats[name].clone());
        assert_eq!(
            (report.outcome, report.errors, stats),
            (rules::Outcome::Won, 0, [7, 2, 1, 1].map(Value::from)),
            "{bot}, seed {seed}"
        );
    }
}

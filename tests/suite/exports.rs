//! Tests `export` with the program that the tests use. `.ci/windows` covers the optimised build.

use game::{session::Report, storage::folders::ROOT_VARIABLE};
use std::{
    env::consts::{EXE_SUFFIX, OS},
    fs,
    process::Command,
};
use tests::program::{built, Exit, Sandbox, EDITOR, GAME};

#[test]
fn an_export_plays_from_any_folder_and_replaces_only_its_own_zip() {
    let (sandbox, name) =
        (Sandbox::default(), format!("out/shutter-manor-{}-{OS}.zip", env!("CARGO_PKG_VERSION")));
    let export = |program| {
        Exit::of(sandbox.command(EDITOR, &format!("export --target {OS} --out out --program")).arg(program))
    };
    // Zipping the real program is slow, and the editor's walk-through does that.
    sandbox.write("program", "a program");
    sandbox.write("out/notes.txt", "mine");
    sandbox.write(&name, "mine too");
    export(sandbox.path("program")).assert_ends(2, &["not an earlier export"]);
    assert_eq!(sandbox.read(&name), "mine too");
    let mut earlier = zip::ZipWriter::new(fs::File::create(sandbox.path(&name)).unwrap());
    earlier.set_comment("Shutter Manor export").unwrap();
    earlier.finish().unwrap();
    export(sandbox.path("program")).assert_ends(0, &["100% Zipping"]);
    assert_eq!(
        (sandbox.read("out/notes.txt").as_str(), fs::read_dir(sandbox.path("out")).unwrap().count()),
        ("mine", 2)
    );

    zip::ZipArchive::new(fs::File::open(sandbox.path(&name)).unwrap())
        .unwrap()
        .extract(sandbox.path(""))
        .unwrap();
    assert!(
        sandbox.read("Shutter Manor/README.txt").contains("Levels")
            && sandbox.read("Shutter Manor/LICENSE.txt").contains("MIT")
    );
    assert!(["fyrox 1.0.1: MIT", "Apache License", "Fluid"]
        .iter()
        .all(|words| sandbox.read("Shutter Manor/THIRD-PARTY.txt").contains(words)));
    assert_eq!(sandbox.read(&format!("Shutter Manor/{GAME}{EXE_SUFFIX}")), "a program");
    fs::copy(built(GAME), sandbox.path(&format!("Shutter Manor/{GAME}{EXE_SUFFIX}"))).unwrap();
    let play = || {
        let mut game = Command::new(sandbox.path(&format!("Shutter Manor/{GAME}{EXE_SUFFIX}")));
        let flags = "--headless --game survivors --seed 1 --seconds 9 --user-dir ../user --report -";
        Exit::of(game.args(flags.split(' ')).current_dir(sandbox.path("out")).env_remove(ROOT_VARIABLE))
    };
    let report: Report = serde_json::from_str(&play().stdout).unwrap();
    assert_eq!(
        (report.errors, report.state_hash),
        (0, sandbox.report("--game survivors --seed 1 --seconds 9").state_hash)
    );
    fs::remove_file(sandbox.path("Shutter Manor/scenes/survivors.rgs")).unwrap();
    play().assert_ends(2, &["survivors.rgs"]);
}

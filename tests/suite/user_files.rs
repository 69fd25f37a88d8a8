//! Files as people really type, save and zip them. Each in `tests/fixtures/inputs` stands for a whole kind.

use crate::packs::zipped;
use game::{
    input::Device,
    menu::Page,
    profile::Saves,
    session::Launch,
    settings::Settings,
    storage::{folders::ROOT_VARIABLE, pack::Pack, preset::Preset, ron_text, Stored},
    ui::{can_draw, overflow, ELLIPSIS},
};
use proptest::prelude::*;
use std::{fs, path::Path};
use tests::{
    fixture,
    program::{Exit, Sandbox, GAME},
    project_file, seeded_cases,
    test_app::TestApp,
    walk::MenuWalk,
};

fn input(name: &str) -> Vec<u8> {
    fs::read(fixture("inputs").join(name)).unwrap()
}

fn shipped(preset: &str) -> String {
    fs::read_to_string(project_file(&format!("data/tuning/{preset}.ron"))).unwrap()
}

#[test]
fn a_pack_plays_alike_however_it_was_zipped_again() {
    let (sandbox, clean) = (Sandbox::default(), fs::read(fixture("formats/pack_1.manor")).unwrap());
    let play = |bytes: &[u8]| {
        sandbox.write("house.zip", bytes);
        let report = sandbox.report("--scene house.zip --autoplay skilled --seed 1 --seconds 10");
        (report.errors, report.state_hash)
    };
    let expected = play(&clean);
    for name in ["top-folder.manor", "backslashes.manor", "zipped-again.zip"] {
        assert_eq!(play(&input(name)), expected, "{name}");
    }

    let pack = Pack::read(&fixture("formats/pack_1.manor")).unwrap();
    let label = ron::to_string(&pack.label).unwrap().into_bytes();
    let assets = pack.assets.iter().map(|(name, bytes)| (format!("assets/{name}"), bytes));
    let files = Vec::from_iter(
        [("pack.ron".into(), &label), ("level.rgs".into(), &pack.level)].into_iter().chain(assets),
    );
    for folder in ["./", "Zoë\\My house\\", "a/b/"] {
        let named = Vec::from_iter(files.iter().map(|(name, bytes)| (format!("{folder}{name}"), bytes)));
        let litter = [("__MACOSX/pack.ron", &b"\0"[..]), ("Thumbs.db", b"\0")];
        let entries =
            Vec::from_iter(named.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice())).chain(litter));
        assert_eq!(play(&zipped(&entries)), expected, "{folder}");
    }
    sandbox.write("two.zip", zipped(&[("a.manor", &clean), ("b.MANOR", &clean)]));
    sandbox
        .game("--headless --scene two.zip")
        .assert_ends(2, &["two.zip", "2 level packs inside", "Extract"]);
}

#[test]
fn a_title_in_another_script_has_its_letters_and_stays_in_its_row() {
    let sandbox = Sandbox::default();
    sandbox.write("user/levels/a.manor", input("cyrillic-title.manor"));
    let titles = ["Στοιχειωμένο σπίτι", "お化け屋敷", "Ağaçlı köşk", &"幽霊".repeat(40), &"W".repeat(5000)];
    for (index, title) in titles.iter().enumerate() {
        let mut pack = Pack::read(&fixture("formats/pack_1.manor")).unwrap();
        pack.label.title = (*title).into();
        sandbox.write(&format!("user/levels/b{index}.manor"), pack.to_bytes().unwrap());
    }
    let mut walk = MenuWalk::to_the_main_menu(&sandbox, Device::Keyboard, 1);
    walk.go("Levels", Page::LEVELS);
    for title in ["Дом с привидениями", titles[0], titles[1], titles[2], "幽霊"] {
        assert!(walk.player.app.reads(title) && title.chars().chain([ELLIPSIS]).all(can_draw), "{title}");
    }
}

#[test]
fn a_long_room_name_is_cut_to_its_place_and_stays_text() {
    let sandbox = Sandbox::default();
    let mut app = TestApp::new(
        &sandbox,
        Launch { scene: Some(fixture("inputs/long-room-name.manor")), ..Launch::default() },
    );
    app.wait(1.0);
    let find = |name| app.shown().into_iter().find(|widget| widget.name() == name).unwrap();
    let (banner, text) = (find("BannerText").bounds(), find("BannerText").as_text().unwrap());
    assert!(text.text().starts_with("@menu.play {} <b>Hall</b> Зал long") && text.text().ends_with(ELLIPSIS));
    assert!(overflow(text) <= 1.0 && banner.x() > 0.0 && !banner.intersects(find("Battery").bounds()));
    tests::layout::assert_steady(&mut app);
}

#[test]
fn each_bad_line_of_the_settings_is_named_and_no_good_one_is_lost() {
    let sandbox = Sandbox::default();
    sandbox.write("user/settings.ron", input("settings-with-equals.ron"));
    sandbox
        .game("--headless --game pathlight --seconds 0")
        .assert_ends(0, &["line 3: `music_volume` has `=`", "line 6: `shake`"]);
    let settings = Saves::open(&sandbox.path("user")).settings.clone();
    assert_eq!((settings.flashes, settings.music_volume.0, settings.shake.0), (false, 40, 0));
    assert_eq!(settings.quality, game::settings::Quality::High);
}

#[test]
fn a_mistyped_number_is_named_with_what_to_write() {
    let refusal = |source: &str| Preset::parse(Path::new("p.ron"), source).unwrap_err().cause;
    let cause = refusal(&String::from_utf8(input("preset-decimal-comma.ron")).unwrap());
    assert!(cause.starts_with("line 34,") && cause.ends_with("`move_speed` is 5,6; write 5.6"), "{cause}");
    for (good, bad, advice) in [
        ("most_alive: 2000", "most_alive: 2,000", "`most_alive` is 2,000; write 2000"),
        ("health: 100.0", "health: 1,000.5", "`health` is 1,000.5; write 1000.5"),
        ("radius: 0.4", "radius: 0,400", "`radius` is 0,400; write 0.400"),
        (
            "starting_count: 16",
            "starting_count: 16.0",
            "`starting_count` is 16.0; it must be a whole number, such as 16",
        ),
    ] {
        let cause = refusal(&shipped("ricochet").replacen(good, bad, 1));
        assert!(cause.contains(advice), "{cause}");
    }
    let cause = refusal(&shipped("ricochet").replacen("move_speed: 5.6,", "move_speed: 5.6", 1));
    assert!(!cause.contains("whole number"), "{cause}");
}

#[test]
fn a_preset_whose_figures_stand_the_wrong_way_round_is_refused_with_its_line() {
    let sandbox = Sandbox::default();
    let stars = shipped("mansion").replacen("two_stars: ", "two_stars: 9", 1).into_bytes();
    for (bytes, words) in [
        (
            input("preset-unordered-steps.ron"),
            ["line 21", "`camera.facing_steps[0].within` is 120; it must not be above"],
        ),
        (stars, ["line ", "must not be above `three_stars`"]),
        (input("preset-escaped-quote.ron"), ["line 210", "speed` is 0"]),
    ] {
        sandbox.write("bad.ron", bytes);
        sandbox.editor("check bad.ron").assert_ends(2, &words);
        sandbox.game("--headless --tuning bad.ron").assert_ends(2, &words);
    }
}

#[test]
fn lines_that_end_in_a_carriage_return_alone_are_lines() {
    let sandbox = Sandbox::default();
    let with_returns = |name: &str| fs::read_to_string(fixture(name)).unwrap().replace('\n', "\r");
    sandbox.write("level.rgs", with_returns("studio.rgs"));
    sandbox.write("preset.ron", format!("// Mine\r{}", with_returns("formats/preset_1.ron")));
    sandbox.write("user/settings.ron", "// Mine\r(\r  flashes: false, // off\r  shake: 900,\r)\r");
    sandbox
        .game("--headless --scene level.rgs --tuning preset.ron --seconds 1")
        .assert_ends(0, &["line 4: `shake`"]);
    assert!(!Saves::open(&sandbox.path("user")).settings.flashes);
    sandbox.write("log.jsonl", with_returns("controller-logs/hat-mat.jsonl"));
    assert!(sandbox.game("--headless --setup-mat --test-controls log.jsonl").stdout.contains("up pressed"));
}

#[test]
fn a_program_with_no_assets_beside_it_says_to_extract_its_zip() {
    let sandbox = Sandbox::default();
    Exit::of(sandbox.command(GAME, "").env(ROOT_VARIABLE, sandbox.path("")))
        .assert_ends(2, &["extract the whole zip"]);
}

/// `pow` is undefined for a negative base: some graphics cards draw black specks, and others nothing.
#[test]
fn no_shader_raises_what_may_be_negative_to_a_power() {
    let shaders = fs::read_dir(project_file("data/shaders"))
        .unwrap()
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
    let text = String::from_iter(shaders);
    let bases = Vec::from_iter(text.split("pow(").skip(1));
    assert!(
        !bases.is_empty()
            && bases
                .iter()
                .all(|base| ["max(", "abs(", "clamp("].iter().any(|guard| base.starts_with(guard)))
    );
}

proptest! {
    #![proptest_config(seeded_cases(300))]

    #[test]
    fn a_line_of_junk_among_the_settings_is_named_and_harms_no_other(
        junk in "[a-z_]{1,9}( ?[=:;-] ?| )[a-zA-Z0-9.%]{1,6},?",
        place in 0..4usize,
        comma in ",?",
    ) {
        let mut lines = vec![format!("flashes: false{comma}"), format!("shake: 5{comma}"), format!("resolution:\n(800, 600){comma}")];
        lines.insert(place, format!("my_{junk}"));
        let (settings, complaints) = Settings::parse(Path::new("s.ron"), &format!("(\n{}\n)", lines.join("\n"))).unwrap();
        prop_assert_eq!((settings.flashes, settings.shake.0, settings.resolution.0), (false, 5, 800));
        let line = format!("line {}: `my_", 2 + place + usize::from(place == 3));
        prop_assert!(complaints.len() == 1 && complaints[0].starts_with(&line), "{:?}", complaints);
    }

    #[test]
    fn no_string_or_comment_hides_a_fields_line(words in "[ -~é]{0,12}", kind in 0..4usize) {
        let plain = words.replace(['*', '/', '#'], "");
        let before = [
            format!("name: {},", ron::to_string(&words).unwrap()),
            format!("name: r#\"{plain}\"#,"),
            format!("// {words}"),
            format!("/* {plain} /* speed: 1 */ {plain} */"),
        ];
        let source = format!("(\n{}\nlist: [(speed: 1),\n(speed: 2)])", before[kind]);
        prop_assert_eq!(ron_text::line_of(&source, "list[1].speed"), Some(4));
    }
}

//! Every released version of every format still opens, however an editor has saved it.
//! The files in `tests/fixtures/formats` are never changed; a new version adds one.

use game::storage::{preset::Preset, replay::Replay, text};
use proptest::prelude::*;
use rules::{ground::Vec2, Actions, Button, Outcome};
use std::{fs, path::Path};
use tests::{fixture, program::Sandbox, project_file, seeded_cases};

/// Encodes a text as Notepad's "UTF-8 with BOM", "UTF-16 LE" and "UTF-16 BE" options save it.
pub fn notepad_variants(text: &str) -> [Vec<u8>; 3] {
    let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    [text.as_bytes().to_vec(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
}

#[test]
fn a_first_version_level_and_preset_play_alike_in_every_encoding() {
    let sandbox = Sandbox::default();
    let [level, preset] =
        ["formats/level_1.rgs", "formats/preset_1.ron"].map(|name| fs::read(fixture(name)).unwrap());
    let play = |level: &[u8], preset: &[u8]| {
        sandbox.write("level.rgs", level);
        sandbox.write("preset.ron", preset);
        sandbox.report("--scene level.rgs --tuning preset.ron --autoplay skilled --seed 1")
    };
    let plain = play(&level, &preset);
    assert_eq!((plain.outcome, plain.errors), (Outcome::Won, 0));
    let [levels, presets] = [level, preset].map(|bytes| notepad_variants(&text::decode(&bytes)));
    for (level, preset) in levels.iter().zip(&presets) {
        assert_eq!(play(level, preset).state_hash, plain.state_hash);
    }
}

#[test]
fn a_second_version_preset_brings_its_own_difficulties() {
    let sandbox = Sandbox::default();
    sandbox.fetch(&fixture("formats/preset_2.ron"));
    let report = sandbox.report("--tuning preset_2.ron --difficulty easy --seed 1 --seconds 1");
    assert_eq!(report.stats["ghost_types"], serde_json::json!(["Charger", "Splitter", "Thrower"]));
}

#[test]
fn a_third_version_preset_brings_its_own_wardens() {
    let game::storage::preset::Tuning::Mansion(tuning) =
        Preset::read(&fixture("formats/preset_3.ron")).unwrap().tuning
    else {
        panic!()
    };
    assert_eq!((tuning.wardens.len(), tuning.rewards.warden_charge), (6, 75.0));
}

#[test]
fn a_fourth_version_preset_opens_with_its_switches_on_or_off_and_today_s_refuses_them() {
    let source = fs::read_to_string(fixture("formats/preset_4.ron")).unwrap();
    let parse = |source: &str| Preset::parse(Path::new("p.ron"), source);
    let in_a_replay = Replay::read(&fixture("formats/replay_3_preset_4.json")).unwrap().preset;
    assert_eq!(parse(&source).unwrap(), in_a_replay);
    assert_eq!(
        parse(&source.replace("joins_walls: true,", "joins_walls:\n false // mine")).unwrap(),
        in_a_replay
    );
    assert!(parse(&source.replace("version: 4", "version: 5")).unwrap_err().cause.contains("gives_way"));
}

#[test]
fn a_replay_that_parts_from_its_recording_says_where() {
    let sandbox = Sandbox::default();
    sandbox.report("--game ricochet --seed 1 --autoplay skilled --seconds 25 --record run.json");
    assert_eq!(sandbox.game("--headless --replay run.json").stderr, "");
    sandbox.write("run.json", sandbox.read("run.json").replace("\"seed\":1,", "\"seed\":2,"));
    sandbox.game("--headless --replay run.json").assert_ends(0, &["ended differently", "from tick 600 on"]);
}

#[test]
fn a_preset_changes_the_run() {
    let sandbox = Sandbox::default();
    sandbox.fetch(&fixture("studio.rgs"));
    let shipped = fs::read_to_string(project_file("data/tuning/mansion.ron")).unwrap();
    sandbox.write("strong.ron", shipped.replacen("damage: 170.0", "damage: 5000.0", 1));
    let report = sandbox.report("--scene studio.rgs --tuning strong.ron --autoplay skilled --seed 1");
    assert_eq!((report.outcome, &report.stats["photos"]), (Outcome::Won, &3.into()));
}

#[test]
fn a_preset_saved_by_the_editor_reads_back_the_same() {
    let preset = Preset::default();
    assert_eq!(Preset::parse(Path::new("p"), &preset.to_ron().unwrap()).unwrap(), preset);
}

/// A fixture with a stretch of it replaced by a few awkward characters.
pub fn corrupted(name: &str) -> impl Strategy<Value = String> {
    let whole: Vec<char> = fs::read_to_string(fixture(name)).unwrap().chars().collect();
    (0..whole.len(), 0..12usize, "[-(){}\\[\\],:\"e9.é\n ]{0,5}").prop_map(move |(start, length, junk)| {
        let rest = &whole[(start + length).min(whole.len())..];
        whole[..start].iter().copied().chain(junk.chars()).chain(rest.iter().copied()).collect()
    })
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    #[test]
    fn a_corrupted_preset_is_in_range_or_refused_by_name(source in corrupted("formats/preset_1.ron")) {
        match Preset::parse(Path::new("p.ron"), &source) {
            Ok(preset) => prop_assert!(preset.check(Path::new("p.ron")).is_ok()),
            Err(refusal) => prop_assert!(refusal.to_string().starts_with("p.ron: ")),
        }
    }

    #[test]
    fn a_corrupted_replay_is_whole_or_refused_by_name(source in corrupted("formats/replay_3_preset_4.json")) {
        match Replay::parse(Path::new("r.json"), &source) {
            Ok(replay) => prop_assert_eq!(replay.actions().count() as u64, replay.ticks()),
            Err(refusal) => prop_assert!(refusal.to_string().starts_with("r.json: ")),
        }
    }

    #[test]
    fn a_replay_keeps_every_action(seed: u64, inputs in prop::collection::vec((-1..2i8, -1..2i8, any::<bool>()), 0..80)) {
        let actions = inputs.iter().map(|&(x, y, fire)| {
            let way = Vec2::new(x.into(), y.into());
            let own = Actions::default().moving(way).looking(way * 0.37).holding(Button::Fire, fire);
            // A friend who is there only some of the time.
            rules::AllActions::from_iter([own, if x == y { own.moving(-way) } else { Actions::default() }])
        });
        let mut replay = Replay::new("mansion", Path::new("level.rgs"), seed, Preset::default());
        actions.clone().for_each(|actions| replay.push(actions));
        let read = Replay::parse(Path::new("r.json"), &serde_json::to_string(&replay).unwrap()).unwrap();
        prop_assert_eq!(read.seed, seed);
        prop_assert!(read.actions().eq(actions));
    }

    #[test]
    fn any_text_survives_notepad(text in "[^\r\n]{0,40}") {
        for bytes in notepad_variants(&text) {
            prop_assert_eq!(&text::decode(&bytes), &text);
        }
    }
}

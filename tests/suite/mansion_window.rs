//! The mansion in a real window, with real keys.

use fyrox::core::algebra::DVector;
use game::{
    games::mansion::pages::{ALBUM, LEXICON, MANOR},
    input::Device,
    profile::Saves,
};
use image::{imageops, RgbImage};
use rules::ground::Vec2;
use serde_json::Value;
use std::collections::BTreeMap;
use tests::{
    desktop::{Desktop, GameWindow},
    fixture,
    program::Sandbox,
    walk::MenuWalk,
};

/// The dial's middle and radius in a window of 640 by 360 pixels.
const DIAL: (Vec2, f32) = (Vec2::new(62.7, 297.3), 36.0);

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or(f64::NAN)
}

/// The ghost icon's offset on the dial, rightward and upward. Nothing else on the dial is as blue.
fn blip(picture: &RgbImage) -> Option<Vec2> {
    let blue: Vec<Vec2> = picture
        .enumerate_pixels()
        .filter(|(.., pixel)| pixel[0] > 110 && pixel[2] > 170 && pixel[2] > pixel[1])
        .map(|(x, y, _)| Vec2::new(x as f32 - DIAL.0.x, DIAL.0.y - y as f32))
        .filter(|offset| (5.0..DIAL.1).contains(&offset.norm()))
        .collect();
    (blue.len() >= 4).then(|| blue.iter().sum::<Vec2>() / blue.len() as f32)
}

const STUDIO: &str = "--scene studio.rgs --tuning slow.ron --seed 1 --window 640x360";

fn studio_with_a_slow_knight() -> Sandbox {
    let sandbox = Sandbox::default();
    sandbox.fetch(&fixture("studio.rgs"));
    // The knight wakes alone and hardly moves, so that the picture does not depend on the computer's speed.
    let shipped = std::fs::read_to_string(fixture("formats/preset_1.ron")).unwrap();
    let (rest, charger) = shipped.split_once("charger:").unwrap();
    let charger = [
        ("speed: 1.7", "speed: 0.1"),
        ("roam_time: 1.6", "roam_time: 60"),
        ("visible_time: 9.0", "visible_time: 120"),
    ]
    .iter()
    .fold(charger.to_owned(), |text, (old, new)| text.replacen(old, new, 1));
    sandbox.write("slow.ron", format!("{rest}charger:{charger}"));

    sandbox
}

fn wake_the_knight_and_step_back(window: &mut GameWindow) {
    window.hold_until("w", "the armour in reach", |state| state["run"]["in_reach"].is_number());
    window.settle();
    assert_eq!(blip(&window.screenshot()), None);

    let woken = |state: &Value| {
        state["run"]["ghosts"].as_array().unwrap().iter().find(|ghost| ghost["phase"] == "Roaming").cloned()
    };
    window.tap("e");
    window.wait_for("a ghost", |state| woken(state).is_some());
    window.hold_until("s", "the back wall", |state| number(&state["run"]["player"]["eye"][2]) < -2.5);
    window.settle();
}

#[test]
fn real_keys_walk_examine_and_flash_and_the_minimap_follows_a_turn() {
    let (sandbox, desktop) = (studio_with_a_slow_knight(), Desktop::default());
    let mut window = desktop.open(&sandbox, STUDIO);
    wake_the_knight_and_step_back(&mut window);
    let ahead = blip(&window.screenshot()).expect("the ghost is on the minimap");
    assert!(ahead.y > 10.0 && ahead.x.abs() < ahead.y * 0.6, "{ahead:?}");

    window.tap("space");
    let state = window.wait_for("a photograph", |state| state["run"]["photos"] == 1);
    assert!(number(&state["run"]["score"]["photos"]) > 0.0, "{state}");

    window.hold_until("Left", "a turn to the left", |state| number(&state["run"]["player"]["yaw"]) > 1.1);
    window.settle();
    let aside = blip(&window.screenshot()).expect("the ghost is still on the minimap");
    assert!(aside.x > 10.0 && aside.x > aside.y.abs(), "{ahead:?} became {aside:?}");
}

/// The correlation between two pictures' brightness, once both are shrunk to 24 by 16.
pub fn likeness(first: &RgbImage, second: &RgbImage) -> f32 {
    let [first, second] = [first, second].map(|picture| {
        let levels = imageops::grayscale(&imageops::thumbnail(picture, 24, 16));
        let mean = levels.iter().map(|&level| f32::from(level)).sum::<f32>() / levels.len() as f32;
        DVector::from_iterator(levels.len(), levels.iter().map(|&level| f32::from(level) - mean)).normalize()
    });
    first.dot(&second)
}

#[test]
fn a_photograph_is_in_the_album_and_the_lexicon_after_a_restart() {
    let (sandbox, desktop) = (studio_with_a_slow_knight(), Desktop::default());
    let mut window = desktop.open(&sandbox, STUDIO);
    wake_the_knight_and_step_back(&mut window);
    let view = window.screenshot();
    window.tap("space");
    let points = window.wait_for("a photograph", |state| state["run"]["photos"] == 1)["run"]["score"]
        ["photos"]
        .clone();
    window.wait_for("its print", |_| {
        sandbox.path("user/album.ron.bak").exists() && sandbox.read("user/album.ron.bak").contains("Charger")
    });
    drop(window);
    let photo = Saves::open(&sandbox.path("user")).album.photos[0].clone();
    let picture = image::open(photo.file(&sandbox.path("user"))).unwrap().to_rgb8();

    // The print is the viewfinder's part of the negative. That is the window's view, but lit by the flash.
    let negative = image::open(photo.negative(&sandbox.path("user"))).unwrap().to_rgb8();
    let negative = imageops::resize(&negative, 640, 360, imageops::FilterType::Triangle);
    let framed = imageops::crop_imm(&negative, 164, 76, 312, 208).to_image();
    assert!(
        likeness(&picture, &framed) > 0.8 && likeness(&imageops::flip_vertical(&picture), &framed) < 0.7,
        "{}",
        likeness(&picture, &framed)
    );
    let [upright, flipped] =
        [negative.clone(), imageops::flip_vertical(&negative)].map(|whole| likeness(&whole, &view));
    assert!(upright > 0.4 && upright > flipped, "{upright} {flipped}");

    let mut window = desktop.open(&sandbox, "--window 640x360");
    window.wait_for("the main menu", |state| state["menu"] == "Home");
    window.taps("Return");
    window.wait_for("the mansion's menu", |state| state["menu"] == "Manor");
    window.taps("Up Left");
    window.choose("Album", "Up");
    window.wait_for("the album", |state| state["menu"] == "Album");
    // A photograph taken with a custom preset is ranked only within its own run.
    window.taps("Right");
    (0..3).for_each(|_| _ = window.settle());
    let enlarged = imageops::crop_imm(&window.screenshot(), 360, 76, 146, 97).to_image();
    assert!(likeness(&picture, &enlarged) > 0.8, "{}", likeness(&picture, &enlarged));
    drop(window);

    let mut walk = MenuWalk::to_the_main_menu(&sandbox, Device::Keyboard, 1);
    walk.open_game("mansion", MANOR);
    walk.go("Album", ALBUM);
    walk.player.turn("Tabs", true);
    assert!(walk.player.app.reads(&format!("{points} points")) && walk.player.app.reads("No. 1 of its run"));
    walk.go("Back", MANOR);
    walk.go("Lexicon", LEXICON);
    assert!(["1 of 23", "Sir Ramsbottom"].iter().all(|words| walk.player.app.reads(words)));
    let poses = walk.player.app.page_root().child("Poses");
    assert_eq!(poses.children().filter(|pose| pose.child("Portrait").is_shown()).count(), 1);
}

#[test]
fn a_window_plays_the_same_run_as_no_window() {
    let sandbox = Sandbox::default();
    sandbox.fetch(&fixture("studio.rgs"));
    let flags = "--scene studio.rgs --autoplay skilled --seed 5 --seconds 12";
    let exit = Desktop::without_rasterising()
        .game(&sandbox, &format!("{flags} --skip 9 --window 320x180 --report -"));
    let windowed: game::session::Report = serde_json::from_str(&exit.stdout).expect(&exit.stderr);
    let voices = sandbox.read("user/logs/game.log").matches("Native sound source was created").count();
    assert!((1..=40).contains(&voices), "{voices} voices were made, so sounds are being cut off");
    assert_eq!((windowed.errors, &windowed.state_hash), (0, &sandbox.report(flags).state_hash));
    assert!(windowed.draw_calls > Some(20));
}

#[test]
fn no_view_of_the_villa_takes_more_than_400_draw_calls_or_is_black() {
    let sandbox = Sandbox::default();
    let exit =
        Desktop::default().game(&sandbox, "--game mansion --quality medium --window 256x144 --tour tour");
    assert_eq!(exit.status, Some(0), "{}", exit.stderr);
    let views: BTreeMap<String, usize> = serde_json::from_str(&sandbox.read("tour/draw_calls.json")).unwrap();
    assert!(views.len() >= 70);
    for (name, draw_calls) in views {
        assert!(draw_calls <= 400, "{name} takes {draw_calls}");
        let picture = image::open(sandbox.path(&format!("tour/{name}.png"))).unwrap().to_luma8();
        assert!(picture.pixels().filter(|pixel| pixel[0] > 30).count() > picture.len() / 4, "{name} is dark");
    }
}

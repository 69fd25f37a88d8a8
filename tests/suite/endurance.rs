//! Short versions of the `trial` program's long runs.

use fyrox::scene::sound::{Sound, Status};
use game::{
    app::GAMES, audio::MUSIC_BUS, games::mansion::pages::MANOR, input::Device, menu::Page, session::Launch,
};
use rules::Skill;
use std::collections::BTreeSet;
use tests::{fuzz::Fuzzer, input_masher::InputMasher, program::Sandbox, test_app::TestApp, walk::MenuWalk};

#[test]
fn mashing_every_device_always_leaves_a_run_or_a_page_with_a_focus() {
    let sandbox = Sandbox::default();
    let (mut app, mut masher) =
        (TestApp::new(&sandbox, Launch { seed: Some(1), ..Launch::default() }), InputMasher::new(1));
    masher.mash(&mut app, 2500);
    assert!(masher.pages.len() >= 5, "{:?}", masher.pages);
}

#[test]
fn switching_games_leaves_no_scene_or_screen_behind() {
    let sandbox = Sandbox::default();
    let mut walk = MenuWalk::to_the_main_menu(&sandbox, Device::Keyboard, 1);
    let held = |app: &TestApp| (app.engine.scenes.iter().count(), app.engine.user_interfaces.iter().count());
    let before = held(&walk.player.app);
    for game in 0..GAMES.len() {
        walk.player.play_briefly(game);
        assert_eq!((walk.player.app.page(), held(&walk.player.app)), (Some(Page::HOME), before));
    }
}

#[test]
fn a_run_finds_its_sounds_and_pictures_loaded_however_long_its_menu_was_open() {
    let sandbox = Sandbox::default();
    let mut walk = MenuWalk::to_the_main_menu(&sandbox, Device::Keyboard, 1);
    let loaded = |app: &TestApp| {
        let (manager, resources) =
            (&app.engine.resource_manager, app.engine.resource_manager.state().resources());
        let paths = resources.iter().filter_map(|resource| manager.resource_path(resource));
        BTreeSet::from_iter(paths.filter(|path| {
            path.starts_with("data/audio/effects")
                || path.starts_with("data/ui/lexicon")
                || path.starts_with("data/ui/survivors")
        }))
    };
    for (game, menu) in [("mansion", MANOR), ("survivors", Page::GAME_MENU)] {
        walk.open_game(game, menu);
        (0..5).for_each(|_| walk.player.app.run_engine_cleanup(61.0));
        let before = loaded(&walk.player.app);
        walk.start("Daily");
        assert!(before.len() > 50 && loaded(&walk.player.app) == before, "{game}");
        walk.player.pause();
        for page in [Page::PAUSE, menu, Page::HOME] {
            walk.go("Leave", page);
        }
    }
}

#[test]
fn a_tune_plays_on_from_a_menu_into_its_run() {
    let sandbox = Sandbox::default();
    let mut walk = MenuWalk::to_the_main_menu(&sandbox, Device::Keyboard, 1);
    for game in ["shell-shot", "pathlight", "ricochet"] {
        walk.open_game(game, Page::GAME_MENU);
        walk.player.app.wait(3.0);
        walk.start("Daily");
        let nodes = walk.player.app.engine.scenes.iter().flat_map(|scene| scene.graph.linear_iter());
        let is_music = |sound: &&Sound| sound.audio_bus() == MUSIC_BUS && sound.status() == Status::Playing;
        assert_eq!(nodes.filter_map(|node| node.cast::<Sound>()).filter(is_music).count(), 1, "{game}");
        walk.player.pause();
        for page in [Page::PAUSE, Page::GAME_MENU, Page::HOME] {
            walk.go("Leave", page);
        }
    }
}

/// The engine keeps a font atlas for each text size for ever, so a new size each frame would fill memory.
#[test]
fn animated_text_is_drawn_at_few_sizes_and_no_hud_flickers() {
    let sandbox = Sandbox::default();
    for game in GAMES {
        let (game, autoplay) = (Some(game.id().into()), Some(Skill::Skilled));
        let mut app = TestApp::new(&sandbox, Launch { game, autoplay, seed: Some(1), ..Launch::default() });
        let mut scales = BTreeSet::new();
        for frame in 0..600 {
            // Vary the frame time, since a real screen's frames are never evenly spaced.
            app.frame();
            app.show(0.001 + frame as f32 * 1e-6);
            if frame % 20 == 19 {
                tests::layout::assert_steady(&mut app);
            }
            let texts = app.shown().into_iter().filter_map(|widget| widget.as_text());
            scales.extend(texts.map(|text| text.formatted_text.borrow().super_sampling_scale().to_bits()));
        }
        assert!((2..=20).contains(&scales.len()), "{} sizes", scales.len());
    }
}

#[test]
fn a_damaged_file_is_played_or_refused_by_name() {
    let fuzzer = Fuzzer::default();
    for file in std::fs::read_dir(tests::fixture("edits")).unwrap() {
        fuzzer.open(&file.unwrap().path()).expect("the edits work until they are damaged");
    }
    for case in 0..150 {
        let path = fuzzer.make(case);
        if let Err(refusal) = fuzzer.open(&path) {
            assert_eq!(refusal.file, path, "{refusal}");
        }
    }
}

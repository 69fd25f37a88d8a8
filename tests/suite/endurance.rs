//! Short spells of what the `trial` program does at length.

use fyrox::scene::sound::{Sound, Status};
use game::{app::Launch, games::GAMES, input::Device, menu::Page, sound::MUSIC_BUS};
use rules::Skill;
use std::collections::BTreeSet;
use tests::{fuzz::Fuzzer, program::Sandbox, sofa::Sofa, toddler::Toddler, walk::Walk};

#[test]
fn mashing_every_device_always_leaves_a_run_or_a_page_with_a_focus() {
    let sandbox = Sandbox::default();
    let (mut sofa, mut toddler) =
        (Sofa::new(&sandbox, Launch { seed: Some(1), ..Launch::default() }), Toddler::new(1));
    toddler.mash(&mut sofa, 2500);
    assert!(toddler.pages.len() >= 5, "{:?}", toddler.pages);
}

#[test]
fn switching_games_leaves_no_scene_or_screen_behind() {
    let sandbox = Sandbox::default();
    let mut walk = Walk::to_the_main_menu(&sandbox, Device::Keyboard, 1);
    let held = |sofa: &Sofa| (sofa.engine.scenes.iter().count(), sofa.engine.user_interfaces.iter().count());
    let before = held(&walk.visitor.sofa);
    for game in 0..GAMES.len() {
        walk.visitor.drop_in_on(game);
        assert_eq!((walk.visitor.sofa.page(), held(&walk.visitor.sofa)), (Some(Page::Home), before));
    }
}

#[test]
fn a_run_finds_its_sounds_and_pictures_loaded_however_long_its_menu_was_open() {
    let sandbox = Sandbox::default();
    let mut walk = Walk::to_the_main_menu(&sandbox, Device::Keyboard, 1);
    let loaded = |sofa: &Sofa| {
        let (manager, resources) =
            (&sofa.engine.resource_manager, sofa.engine.resource_manager.state().resources());
        let paths = resources.iter().filter_map(|resource| manager.resource_path(resource));
        BTreeSet::from_iter(paths.filter(|path| {
            path.starts_with("data/audio/effects")
                || path.starts_with("data/ui/lexicon")
                || path.starts_with("data/ui/survivors")
        }))
    };
    for (game, menu) in [("mansion", Page::Manor), ("survivors", Page::GameMenu)] {
        walk.open_game(game, menu);
        (0..5).for_each(|_| walk.visitor.sofa.keep_house(61.0));
        let before = loaded(&walk.visitor.sofa);
        walk.start("Daily");
        assert!(before.len() > 50 && loaded(&walk.visitor.sofa) == before, "{game}");
        walk.visitor.pause();
        for page in [Page::Pause, menu, Page::Home] {
            walk.go("Leave", page);
        }
    }
}

#[test]
fn a_tune_plays_on_from_a_menu_into_its_run() {
    let sandbox = Sandbox::default();
    let mut walk = Walk::to_the_main_menu(&sandbox, Device::Keyboard, 1);
    for game in ["shell-shot", "pathlight", "ricochet"] {
        walk.open_game(game, Page::GameMenu);
        walk.visitor.sofa.wait(3.0);
        walk.start("Daily");
        let nodes = walk.visitor.sofa.engine.scenes.iter().flat_map(|scene| scene.graph.linear_iter());
        let is_music = |sound: &&Sound| sound.audio_bus() == MUSIC_BUS && sound.status() == Status::Playing;
        assert_eq!(nodes.filter_map(|node| node.cast::<Sound>()).filter(is_music).count(), 1, "{game}");
        walk.visitor.pause();
        for page in [Page::Pause, Page::GameMenu, Page::Home] {
            walk.go("Leave", page);
        }
    }
}

/// The engine keeps an atlas for each size for ever, so a new one in each frame would soon fill the memory.
#[test]
fn animated_text_is_drawn_at_few_sizes_and_no_hud_flickers() {
    let sandbox = Sandbox::default();
    for game in GAMES {
        let (game, autoplay) = (Some(game.id().into()), Some(Skill::Skilled));
        let mut sofa = Sofa::new(&sandbox, Launch { game, autoplay, seed: Some(1), ..Launch::default() });
        let mut scales = BTreeSet::new();
        for frame in 0..600 {
            // A real screen's frames are never evenly spaced.
            sofa.frame();
            sofa.show(0.001 + frame as f32 * 1e-6);
            if frame % 20 == 19 {
                tests::layout::assert_steady(&mut sofa);
            }
            let texts = sofa.shown().into_iter().filter_map(|widget| widget.as_text());
            scales.extend(texts.map(|text| text.formatted_text.borrow().super_sampling_scale().to_bits()));
        }
        assert!((2..=20).contains(&scales.len()), "{} sizes", scales.len());
    }
}

#[test]
fn a_damaged_file_is_played_or_refused_by_name() {
    let fuzzer = Fuzzer::default();
    for case in 0..150 {
        let path = fuzzer.make(case);
        if let Err(refusal) = fuzzer.open(&path) {
            assert_eq!(refusal.file, path, "{refusal}");
        }
    }
}

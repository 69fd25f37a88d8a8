//! Short spells of what the `trial` program does at length.

use game::{app::Launch, games::GAMES, input::Device, menu::Page};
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

/// The engine keeps an atlas for each size for ever, so a new one in each frame would soon fill the memory.
#[test]
fn animated_text_is_drawn_at_few_sizes() {
    let sandbox = Sandbox::default();
    for game in GAMES {
        let (game, autoplay) = (Some(game.id().into()), Some(Skill::Skilled));
        let mut sofa = Sofa::new(&sandbox, Launch { game, autoplay, seed: Some(1), ..Launch::default() });
        let mut scales = BTreeSet::new();
        for frame in 0..600 {
            // A real screen's frames are never evenly spaced.
            sofa.frame();
            sofa.show(0.001 + frame as f32 * 1e-6);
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

//! Checks what is on screen at several window shapes and text sizes.

use crate::sofa::Sofa;
use fyrox::{
    core::{algebra::Vector2, math::Rect},
    gui::{image::Image, text::Text},
};
use game::{
    settings::Ranged,
    widgets::{overflow, Widget, ELLIPSIS, SMALLEST_TEXT},
};

const WINDOWS: [(f32, f32); 4] = [(1280.0, 720.0), (1024.0, 768.0), (2560.0, 1080.0), (3840.0, 2160.0)];

/// Every text is a real one, whole, on screen, large enough and clear of every other.
#[track_caller]
pub fn assert_tidy(sofa: &mut Sofa) {
    let size = sofa.size;
    for text_size in [130, 100] {
        sofa.shell.saves.settings.change(move |settings| settings.text_size = Ranged(text_size));
        for (width, height) in WINDOWS {
            sofa.size = Vector2::new(width, height);
            (0..3).for_each(|_| sofa.show(0.0));
            let faults = faults(sofa);
            assert!(
                faults.is_empty(),
                "{:?} at {width} by {height} with text at {text_size}%: {faults:#?}",
                sofa.page()
            );
        }
    }
    sofa.size = size;
    (0..3).for_each(|_| sofa.show(0.0));
    assert_steady(sofa);
}

/// Nothing on screen changes and changes back while no time passes. What another thread brings may still arrive.
#[track_caller]
pub fn assert_steady(sofa: &mut Sofa) {
    let [first, second, third] = [(); 3].map(|()| {
        sofa.show(0.0);
        let nodes = sofa.engine.user_interfaces.iter().flat_map(|screen| screen.nodes().iter());
        Vec::from_iter(nodes.filter(|node| node.is_globally_visible()).map(|node| {
            let text = node.cast::<Text>().map(Text::text);
            let picture = node.cast::<Image>().and_then(|image| Some(image.texture.as_ref()?.key()));
            let paint = (node.foreground(), node.background(), node.opacity());
            (node.name().to_owned(), text, picture, paint, node.screen_bounds())
        }))
    });
    let change = first.iter().zip(&second).find(|(before, after)| before != after);
    assert!(first == second || first != third, "{:?} flickers: {change:?}", sofa.page());
}

fn faults(sofa: &Sofa) -> Vec<String> {
    let mut faults = Vec::new();
    let mut inked: Vec<(String, Rect<f32>)> = Vec::new();
    // A notice lies over the page on purpose.
    for widget in sofa.shown().into_iter().filter(|widget| widget.name() != "NoticeText") {
        let Some((text, ink)) = widget.as_text().zip(ink_of(widget)) else { continue };
        let words = text.text();
        let is_a_key = words.starts_with(char::is_lowercase) && words.contains('.') && !words.contains(' ');
        let checks = [
            (
                is_a_key || words.contains('{') || words.contains(['(']) && !words.contains(' '),
                "is not in the text table",
            ),
            (overflow(text) > 1.0 || words.ends_with(ELLIPSIS), "does not fit its place"),
            (**text.formatted_text.borrow().font_size() < SMALLEST_TEXT, "is too small"),
            (
                ink.position.min() < 0.0 || (sofa.size - ink.right_bottom_corner()).min() < 0.0,
                "is off screen",
            ),
        ];
        faults.extend(
            checks.into_iter().filter(|check| check.0).map(|(_, fault)| format!("`{words}` {fault}")),
        );
        faults.extend(
            inked
                .iter()
                .filter(|(_, other)| other.intersects(ink))
                .map(|(other, _)| format!("`{words}` at {:?} overlaps `{other}`", ink.position)),
        );
        inked.push((words, ink));
    }
    faults
}

/// The pixels that a text's letters cover.
fn ink_of(widget: Widget) -> Option<Rect<f32>> {
    let text = widget.as_text()?;
    let formatted = text.formatted_text.borrow();
    let glyphs = formatted.get_glyphs().iter().map(|glyph| glyph.bounds).filter(|bounds| bounds.w() > 0.0);
    let ink = glyphs.reduce(|mut all, glyph| {
        all.extend_to_contain(glyph);
        all
    });
    Some(ink?.transform(text.visual_transform()))
}

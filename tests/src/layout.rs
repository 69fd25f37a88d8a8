//! Checks what is on screen at several window shapes and text sizes.

use crate::test_app::TestApp;
use fyrox::{
    core::{algebra::Vector2, math::Rect},
    gui::{image::Image, text::Text},
};
use game::{
    settings::Ranged,
    ui::{overflow, Widget, ELLIPSIS, SMALLEST_TEXT},
};

const WINDOWS: [(f32, f32); 4] = [(1280.0, 720.0), (1024.0, 768.0), (2560.0, 1080.0), (3840.0, 2160.0)];

/// Asserts that every text is in the text table, fits, is on screen, is large enough and overlaps no other.
#[track_caller]
pub fn assert_text_layout(app: &mut TestApp) {
    let size = app.size;
    for text_size in [130, 100] {
        app.inner.saves.settings.change(move |settings| settings.text_size = Ranged(text_size));
        for (width, height) in WINDOWS {
            app.size = Vector2::new(width, height);
            (0..3).for_each(|_| app.show(0.0));
            let faults = faults(app);
            assert!(
                faults.is_empty(),
                "{:?} at {width} by {height} with text at {text_size}%: {faults:#?}",
                app.page()
            );
        }
    }
    app.size = size;
    (0..3).for_each(|_| app.show(0.0));
    assert_steady(app);
}

/// Asserts that nothing flickers while no time passes. A lasting change from another thread is allowed.
#[track_caller]
pub fn assert_steady(app: &mut TestApp) {
    let [first, second, third] = [(); 3].map(|()| {
        app.show(0.0);
        let nodes = app.engine.user_interfaces.iter().flat_map(|screen| screen.nodes().iter());
        Vec::from_iter(nodes.filter(|node| node.is_globally_visible()).map(|node| {
            let text = node.cast::<Text>().map(Text::text);
            let picture = node.cast::<Image>().and_then(|image| Some(image.texture.as_ref()?.key()));
            let paint = (node.foreground(), node.background(), node.opacity());
            (node.name().to_owned(), text, picture, paint, node.screen_bounds())
        }))
    });
    let change = first.iter().zip(&second).find(|(before, after)| before != after);
    assert!(first == second || first != third, "{:?} flickers: {change:?}", app.page());
}

fn faults(app: &TestApp) -> Vec<String> {
    let mut faults = Vec::new();
    let mut inked: Vec<(String, Rect<f32>)> = Vec::new();
    // A notice lies over the page on purpose.
    for widget in app.shown().into_iter().filter(|widget| widget.name() != "NoticeText") {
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
            (ink.position.min() < 0.0 || (app.size - ink.right_bottom_corner()).min() < 0.0, "is off screen"),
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

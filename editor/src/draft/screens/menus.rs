//! The title, pause and results screens.

use crate::draft::kit::{named, Kit, Node, BODY, HUGE, LARGE, PANEL};
use game::widgets::theme::{CREAM, GOLD, INK, MINT};

pub fn title(kit: &Kit) -> Node {
    let parts = [
        kit.picture(named("Logo").sized(1900.0, 760.0), "logo"),
        kit.label(named("Tagline").tall(220.0), "@menu.tagline", 66.0, CREAM),
        kit.column(
            named("Buttons").top(60.0),
            [kit.button("Play", "@menu.play"), kit.button("Quit", "@menu.quit")],
        ),
    ];
    page(kit, 90, kit.column(named("Sheet").centred(), parts))
}

pub fn pause(kit: &Kit) -> Node {
    let buttons = [
        kit.button("Play", "@menu.resume"),
        kit.button("Retry", "@menu.restart"),
        kit.button("Quit", "@menu.quit"),
    ];
    let parts = [
        kit.label(named("Heading").tall(170.0), "@menu.paused", HUGE, GOLD),
        divider(kit),
        kit.column(named("Buttons"), buttons),
    ];
    page(
        kit,
        150,
        kit.framed(
            named("Sheet").sized(1040.0, 1040.0),
            PANEL,
            [kit.column(named("Content").centred(), parts)],
        ),
    )
}

pub fn results(kit: &Kit) -> Node {
    let total = [
        kit.label(named("Caption").left(0.0), "@results.score", LARGE, CREAM),
        kit.label(named("Score").right(0.0), "0", HUGE, MINT),
    ];
    let parts = [
        kit.label(named("Heading").tall(170.0), "Heading", HUGE, GOLD),
        kit.label(named("Epilogue").tall(90.0), "Epilogue", BODY, CREAM),
        divider(kit),
        kit.column(named("Rows").wide(1200.0), (0..6).map(|_| kit.entry("Row", 64.0))),
        divider(kit),
        kit.group(named("Total").sized(1200.0, 190.0), total),
        kit.row(
            named("Buttons").centred(),
            [kit.button("Retry", "@menu.retry"), kit.button("Quit", "@menu.quit")],
        ),
    ];
    page(
        kit,
        130,
        kit.framed(
            named("Sheet").sized(1900.0, 1640.0),
            PANEL,
            [kit.column(named("Content").centred(), parts)],
        ),
    )
}

fn page(kit: &Kit, dimming: u8, sheet: Node) -> Node {
    let veils = [
        kit.fill(named("Dimmer"), INK.with_new_alpha(dimming)),
        kit.tinted(named("Vignette"), "kit/vignette", INK),
    ];
    kit.group(named("Page"), veils.into_iter().chain([sheet]))
}

fn divider(kit: &Kit) -> Node {
    kit.picture(named("Divider").sized(768.0, 72.0).inset(20.0), "kit/divider")
}

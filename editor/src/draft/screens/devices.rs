//! Mat set-up, the controller test screen and the touch controls.

use super::parts::{chip, heading, sheet};
use crate::draft::kit::{named, Kit, Node, Place, BODY, BUTTON, GROOVE, LARGE, PLAQUE, SMALL};
use fyrox::core::color::Color;
use game::{
    input::{Panel, TouchInput},
    ui::style::{CREAM, GOLD, MINT},
};

const TILE: f32 = 290.0;

/// A diagram of a dance mat from above, with a widget named after each panel.
fn mat(kit: &Kit, place: Place) -> Node {
    let mark = || kit.picture(named("Mark").sized(84.0, 84.0).right(-6.0).top(-6.0).hidden(), "kit/tick");
    let tile = |column: f32, row: f32, name: &str| {
        named(name).sized(TILE, TILE).offset(column * (TILE + 10.0), row * (TILE + 10.0) + 75.0)
    };
    let arrows = [
        (Panel::UpLeft, -1.0, -1.0),
        (Panel::Up, 0.0, -1.0),
        (Panel::UpRight, 1.0, -1.0),
        (Panel::Left, -1.0, 0.0),
        (Panel::Right, 1.0, 0.0),
        (Panel::Down, 0.0, 1.0),
    ];
    let arrows = arrows.map(|(panel, column, row)| {
        let sign = kit.picture(named("Sign").inset(24.0), &format!("mat/{}", panel.as_ref()));
        kit.framed(tile(column, row, panel.as_ref()), BUTTON, [sign, mark()])
    });
    let bars = [(Panel::Select, -1.0), (Panel::Start, 1.0)].map(|(panel, side)| {
        let sign = kit.label(named("Sign").inset(20.0), &format!("@source.Panel({panel:?})"), BODY, CREAM);
        kit.framed(
            named(panel.as_ref()).sized(420.0, 136.0).offset(side * 235.0, -452.0),
            BUTTON,
            [sign, mark()],
        )
    });
    let mascot =
        kit.group(tile(0.0, 0.0, "Middle"), [kit.picture(named("Mascot").inset(40.0), "ghosts/splitter")]);
    kit.framed(place.wide(1010.0).tall(1160.0), PLAQUE, arrows.into_iter().chain(bars).chain([mascot]))
}

pub fn mat_setup(kit: &Kit) -> Node {
    let words = [
        kit.paragraph(named("Controller").tall(250.0), "Controller", BODY, CREAM),
        kit.paragraph(named("Prompt").tall(300.0), "Step on Left", 116.0, GOLD),
        kit.paragraph(named("Remark").tall(280.0), "Remark", BODY, MINT),
        kit.paragraph(named("Escape").tall(280.0), "Escape", SMALL, CREAM),
    ];
    let body = [
        mat(kit, named("Mat").centred().left(20.0)),
        kit.column(named("Words").wide(1240.0).centred().right(20.0), words),
    ];
    let buttons = [kit.button("Back", "@menu.back", 600.0), kit.button("Skip", "@mat.skip", 600.0)];
    sheet(
        kit,
        [2560.0, 1790.0],
        [
            heading(kit, "@settings.mat"),
            kit.group(named("Body").tall(1220.0), body),
            kit.row(named("Choices").centred(), buttons),
        ],
    )
}

pub fn tester(kit: &Kit) -> Node {
    let axes = (0..10).map(|_| {
        let gauge = [
            kit.frame(named("Groove").sized(350.0, 40.0), GROOVE),
            kit.picture(named("Knob").sized(64.0, 64.0), "kit/knob"),
        ];
        let caption = kit.label(named("Caption").wide(230.0).right(430.0), "Axis", SMALL, CREAM);
        kit.group(
            named("Axis").sized(680.0, 84.0),
            [caption, kit.group(named("Gauge").sized(320.0, 64.0).right(70.0), gauge)],
        )
    });
    let readings = [
        kit.label(named("Controller").tall(110.0), "Controller", LARGE, GOLD),
        kit.paragraph(named("Kind").tall(130.0), "Kind", SMALL, CREAM),
        kit.flow(named("Axes").wide(1370.0), axes),
        kit.flow(
            named("Buttons").wide(1370.0).top(30.0),
            (0..32).map(|_| chip(kit, named("Button").sized(170.0, 112.0), SMALL)),
        ),
    ];
    let body = [
        mat(kit, named("Mat").centred().left(20.0)),
        kit.column(named("Readings").wide(1370.0).top(30.0).right(20.0), readings),
    ];
    let buttons = [kit.button("Back", "@menu.back", 600.0)];
    let parts = [
        heading(kit, "@settings.test"),
        kit.group(named("Body").tall(1200.0), body),
        kit.label(named("Held").tall(100.0), "Held", BODY, MINT),
        kit.label(named("Escape").tall(90.0), "Escape", SMALL, CREAM),
        kit.row(named("Choices").centred(), buttons),
    ];
    sheet(kit, [2660.0, 1950.0], parts)
}

pub fn touch(kit: &Kit) -> Node {
    let button = |input: TouchInput, size: f32, place: fn(Place) -> Place| {
        let parts = [
            kit.picture(named("Face"), "kit/round_button"),
            kit.label(named("Label").inset(26.0), "Button", size / 6.0 + 8.0, CREAM),
        ];
        kit.group(place(named(input.as_ref()).sized(size, size)), parts)
    };
    let stick = [
        kit.picture(named("Well"), "kit/stick_well"),
        kit.tinted(named("Knob").sized(220.0, 220.0), "kit/round_button", Color::WHITE),
    ];
    let parts = [
        kit.group(
            named("Home").sized(460.0, 460.0).left(740.0).bottom(130.0),
            [kit.group(named("Stick"), stick)],
        ),
        button(TouchInput::BigButton, 440.0, |place| place.right(110.0).bottom(130.0)),
        button(TouchInput::LeftButton, 310.0, |place| place.right(610.0).bottom(90.0)),
        button(TouchInput::TopButton, 310.0, |place| place.right(130.0).bottom(630.0)),
        button(TouchInput::SideButton, 240.0, |place| place.right(500.0).bottom(540.0)),
        button(TouchInput::CornerButton, 210.0, |place| place.right(470.0).top(50.0)),
    ];
    kit.group(named("Pad"), parts)
}

//! The settings and the rebinding page. The game fills their rows.

use super::parts::{arrows, heading, sheet, tabs};
use crate::draft::kit::{named, Kit, Node, BODY, BUTTON, BUTTON_FOCUS, GROOVE, HIGHLIGHT, SMALL};
use game::{
    app::GAMES,
    input::SLOTS,
    ui::style::{CREAM, GOLD, MINT},
};

const WIDTH: f32 = 2560.0;

pub fn settings(kit: &Kit) -> Node {
    let devices = [
        ("Bindings", "@settings.rebind"),
        ("MatSetup", "@settings.mat"),
        ("Tester", "@settings.test"),
        ("Forget", "@settings.forget"),
    ];
    let devices =
        kit.row(named("Devices").centred(), devices.map(|(name, text)| kit.button(name, text, 560.0)));
    let parts = [
        heading(kit, "@menu.settings"),
        tabs(kit, "Tabs", 5, 2380.0),
        kit.group(
            named("Table").tall(1150.0),
            [kit.column(
                named("List").wide(2380.0).centred(),
                [kit.column(named("Rows"), (0..8).map(|_| row(kit))), devices],
            )],
        ),
        kit.paragraph(named("Help").tall(140.0), "Help", SMALL, MINT),
        closing_buttons(kit),
    ];
    sheet(kit, [WIDTH, 2000.0], parts)
}

fn row(kit: &Kit) -> Node {
    let level = kit.fill(named("Level").sized(300.0, 22.0).left(0.0), MINT);
    // The track is taller than its groove, so that a finger can hit it.
    let track = [
        kit.frame(named("Groove").sized(724.0, 48.0), GROOVE),
        level,
        kit.picture(named("Knob").sized(92.0, 92.0), "kit/knob"),
    ];
    let parts = [
        kit.frame(named("Focus").hidden(), HIGHLIGHT),
        kit.label(named("Label").wide(1000.0).left(60.0), "Setting", 62.0, CREAM),
        kit.group(
            named("Value").sized(1020.0, 140.0).right(150.0),
            [kit.label(named("Choice"), "Choice", 62.0, GOLD)],
        ),
        kit.group(named("Track").sized(700.0, 140.0).right(440.0), track),
        kit.label(named("Figure").wide(230.0).right(150.0), "100%", BODY, GOLD),
    ];
    kit.group(named("Row").tall(142.0), parts.into_iter().chain(arrows(kit, 1320.0)))
}

fn closing_buttons(kit: &Kit) -> Node {
    kit.row(
        named("Buttons").centred(),
        [kit.button("Back", "@menu.back", 600.0), kit.button("Defaults", "@settings.defaults", 760.0)],
    )
}

pub fn bindings(kit: &Kit) -> Node {
    let slot = || {
        let parts = [
            kit.frame(named("Focus").hidden(), BUTTON_FOCUS),
            kit.label(named("Label").inset(22.0), "Key", SMALL, CREAM),
            kit.picture(named("Clash").sized(64.0, 64.0).right(0.0).top(-20.0).hidden(), "kit/warning"),
        ];
        kit.framed(named("Slot").sized(400.0, 136.0), BUTTON, parts)
    };
    let rows = (0..12).map(|_| {
        let caption = kit.label(named("Caption").wide(410.0).right(830.0), "Control", 52.0, CREAM);
        kit.group(
            named("Row").sized(1260.0, 156.0),
            [caption, kit.row(named("Slots").wide(800.0).centred().right(10.0), (0..SLOTS).map(|_| slot()))],
        )
    });
    let parts = [
        heading(kit, "@settings.rebind"),
        tabs(kit, "Games", GAMES.len() + 1, 2520.0),
        tabs(kit, "Devices", 4, 2520.0),
        kit.flow(named("Rows").sized(2530.0, 940.0), rows),
        kit.paragraph(named("Help").tall(130.0), "Help", 52.0, CREAM),
        closing_buttons(kit),
    ];
    sheet(kit, [2720.0, 1950.0], parts)
}

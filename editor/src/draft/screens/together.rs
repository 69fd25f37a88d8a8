//! The pages for several players: the seats, and the party night.

use super::parts::{chooser, divider, heading, sheet};
use crate::draft::kit::{named, Kit, Node, BODY, HIGHLIGHT, LARGE, PLAQUE, SMALL};
use game::ui::style::{CREAM, GOLD, MINT};

pub fn players(kit: &Kit) -> Node {
    let face = [
        kit.picture(named("Badge").sized(280.0, 280.0), "kit/player_1"),
        kit.label(named("Label").tall(110.0), "Player", 66.0, GOLD),
        kit.label(named("Role").tall(80.0), "Role", SMALL, CREAM),
        kit.paragraph(named("Device").tall(170.0), "Device", SMALL, MINT),
    ];
    let seat = [
        kit.frame(named("Focus").hidden(), HIGHLIGHT),
        kit.framed(
            named("Plate").inset(18.0),
            PLAQUE,
            [kit.column(named("Face").wide(480.0).centred(), face)],
        ),
    ];
    let buttons = [
        ("Back", "@players.ready"),
        ("Swap", "@players.swap"),
        ("Alone", "@players.alone"),
        ("StandIns", "@players.stand_ins"),
    ];
    let parts = [
        heading(kit, "@players.title"),
        divider(kit),
        kit.row(named("Seats").centred(), [kit.group(named("Seat").sized(590.0, 780.0), seat)]),
        chooser(kit, "Keyboard", "@players.keyboard"),
        kit.paragraph(named("Help").tall(260.0), "Help", 52.0, MINT),
        kit.row(named("Buttons").centred(), buttons.map(|(name, text)| kit.button(name, text, 600.0))),
    ];
    sheet(kit, [2600.0, 1860.0], parts)
}

fn table(kit: &Kit) -> Node {
    let cell = [
        kit.label(named("Points").tall(96.0).top(8.0), "+0", 66.0, GOLD),
        kit.label(named("Score").tall(60.0).bottom(14.0), "0", SMALL, CREAM),
    ];
    let row = [
        kit.picture(named("Badge").sized(130.0, 130.0).left(40.0), "kit/player_1"),
        kit.row(named("Cells").left(200.0), [kit.group(named("Cell").sized(380.0, 170.0), cell)]),
        kit.label(named("Total").wide(180.0).right(150.0), "0", LARGE, MINT),
        kit.tinted(named("Star").sized(100.0, 100.0).right(40.0), "kit/medal", GOLD),
    ];
    let parts = [
        kit.row(
            named("Columns").left(200.0),
            [kit.label(named("Column").sized(380.0, 90.0), "Game", SMALL, CREAM)],
        ),
        kit.column(named("Rows"), [kit.framed(named("Row").sized(2460.0, 170.0).inset(3.0), PLAQUE, row)]),
    ];
    kit.column(named("Table").wide(2466.0).centred(), parts)
}

pub fn party(kit: &Kit) -> Node {
    let setup = [chooser(kit, "Style", "@party.style"), chooser(kit, "Count", "@players.title")];
    let buttons = [("Go", "@menu.play"), ("Players", "@players.title"), ("End", "@menu.back")];
    let parts = [
        kit.group(named("Title").tall(180.0), [heading(kit, "@party.title")]),
        kit.picture(named("Photo").sized(1280.0, 720.0).hidden(), "party/backdrop.jpg"),
        kit.row(named("Setup").centred(), setup),
        table(kit),
        kit.paragraph(named("Help").tall(200.0), "Help", BODY, MINT),
        kit.row(named("Buttons").centred(), buttons.map(|(name, text)| kit.button(name, text, 640.0))),
    ];
    sheet(kit, [2700.0, 2020.0], parts)
}

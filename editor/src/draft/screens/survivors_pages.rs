//! The pages of a game with things to unlock. The game copies the one child of `Entries` and of `Figures`.

use super::parts::{arrows, heading, sheet, tabs};
use crate::draft::kit::{named, Kit, Node, Place, BODY, BUTTON, HIGHLIGHT, LARGE, SMALL};
use fyrox::core::color::Color;
use game::ui::style::{CREAM, GOLD, INK, MINT};

const SHEET: [f32; 2] = [2780.0, 1960.0];

fn likeness(kit: &Kit, place: Place, padlock: f32) -> Node {
    let parts = [
        kit.picture(named("Picture"), "survivors/portraits/knight"),
        kit.picture(named("Padlock").sized(padlock, padlock), "survivors/padlock"),
    ];
    kit.group(place, parts)
}

fn item(kit: &Kit, [width, height]: [f32; 2], face: impl IntoIterator<Item = Node>) -> Node {
    kit.group(
        named("Entry").sized(width, height),
        [kit.frame(named("Focus").hidden(), HIGHLIGHT), kit.framed(named("Plate").inset(16.0), BUTTON, face)],
    )
}

fn figure(kit: &Kit, width: f32, gap: f32) -> Node {
    let parts = [
        kit.fill(named("Rule").tall(2.0).bottom(0.0), CREAM.with_new_alpha(40)),
        kit.label(named("Label").wide((width * 0.46).round()).left(0.0), "Label", 50.0, CREAM),
        kit.label(named("Figure").wide((width * 0.54).round()).right(0.0), "0", 50.0, GOLD),
    ];
    kit.group(
        named("Row").sized(width + 2.0 * gap, 78.0),
        [kit.group(named("Line").wide(width).centred().tall(78.0), parts)],
    )
}

/// The foot of a page: controls for paging through a long list, and the Back button.
fn foot(kit: &Kit) -> Node {
    let pages = [
        kit.frame(named("Focus").hidden(), HIGHLIGHT),
        kit.label(named("Label").wide(400.0).centred(), "1 / 1", BODY, CREAM),
    ];
    let pages = kit.group(named("Pages").sized(720.0, 150.0), pages.into_iter().chain(arrows(kit, 710.0)));
    kit.column(named("Foot"), [pages, kit.button("Back", "@menu.back", 600.0)])
}

pub fn roster(kit: &Kit) -> Node {
    let face = [
        kit.picture(named("Picture").sized(440.0, 440.0).top(36.0), "survivors/portraits/knight"),
        kit.picture(named("Padlock").sized(200.0, 200.0).top(160.0), "survivors/padlock"),
        kit.label(named("Label").tall(110.0).bottom(24.0), "Name", 72.0, CREAM),
    ];
    let parts = [
        heading(kit, "Heading"),
        kit.row(named("Entries").centred(), [item(kit, [640.0, 650.0], face)]),
        kit.paragraph(named("Detail").tall(170.0), "Detail", BODY, CREAM),
        kit.flow(named("Figures").sized(2524.0, 330.0), [figure(kit, 740.0, 50.0)]),
        kit.label(named("Lock").tall(110.0), "Lock", BODY, MINT),
        foot(kit),
    ];
    sheet(kit, SHEET, parts)
}

pub fn chart(kit: &Kit) -> Node {
    let face = [
        kit.picture(named("Picture").sized(220.0, 220.0).top(16.0), "shell_shot/crab"),
        kit.picture(named("Padlock").sized(120.0, 120.0).top(70.0), "survivors/padlock"),
        kit.stars(named("Stars").centred().top(224.0), 60.0),
        kit.label(named("Label").sized(440.0, 76.0).bottom(14.0), "Name", BODY, CREAM),
    ];
    let parts = [
        heading(kit, "Heading"),
        kit.flow(named("Entries").sized(2554.0, 1200.0), [item(kit, [510.0, 400.0], face)]),
        kit.paragraph(named("Detail").tall(150.0), "Detail", BODY, CREAM),
        kit.label(named("Lock").tall(90.0), "Lock", BODY, MINT),
        foot(kit),
    ];
    sheet(kit, SHEET, parts)
}

pub fn compendium(kit: &Kit) -> Node {
    let tile = item(kit, [236.0, 236.0], [likeness(kit, named("Face").inset(20.0), 110.0)]);
    let particulars = [
        likeness(kit, named("Likeness").sized(340.0, 340.0).left(0.0).top(0.0), 130.0),
        kit.label(named("Name").sized(940.0, 110.0).left(370.0).top(0.0), "Name", LARGE, GOLD),
        kit.paragraph(named("Detail").sized(940.0, 240.0).left(370.0).top(110.0), "Detail", SMALL, CREAM),
        kit.column(named("Figures").top(360.0), [figure(kit, 1300.0, 0.0)]),
    ];
    let body = [
        kit.flow(named("Entries").sized(1184.0, 1184.0).left(0.0).top(20.0), [tile]),
        kit.group(named("Particulars").sized(1310.0, 1300.0).right(20.0).top(30.0), particulars),
    ];
    let parts = [
        tabs(kit, "Tabs", 3, 2200.0),
        kit.group(named("Body").tall(1340.0), body),
        kit.label(named("Lock").tall(80.0), "Lock", BODY, MINT),
        foot(kit),
    ];
    sheet(kit, SHEET, parts)
}

pub fn achievements(kit: &Kit) -> Node {
    let bar = [
        kit.fill(named("Groove"), INK),
        kit.group(named("Bar").inset(4.0), [kit.fill(named("Progress").wide(200.0).left(0.0), MINT)]),
    ];
    let face = [
        kit.picture(named("Picture").sized(150.0, 150.0).left(26.0), "survivors/trophy"),
        kit.label(named("Label").sized(520.0, 70.0).left(196.0).top(20.0), "Name", BODY, CREAM),
        kit.label(
            named("Count").sized(520.0, 56.0).left(196.0).top(86.0),
            "0 / 1",
            SMALL,
            Color::opaque(0xd8, 0xd0, 0xe0),
        ),
        kit.group(named("Trough").sized(580.0, 24.0).left(196.0).bottom(26.0), bar),
        kit.picture(named("Tick").sized(80.0, 80.0).right(30.0).top(36.0), "kit/tick"),
    ];
    let parts = [
        kit.group(
            named("Head"),
            [
                heading(kit, "@menu.achievements"),
                kit.label(named("Tally").sized(560.0, 100.0).right(40.0), "0", BODY, MINT),
            ],
        ),
        kit.flow(named("Entries").sized(2554.0, 1130.0), [item(kit, [850.0, 226.0], face)]),
        kit.label(named("Detail").tall(90.0), "Detail", 62.0, CREAM),
        kit.label(named("Lock").tall(70.0), "Lock", BODY, MINT),
        foot(kit),
    ];
    sheet(kit, SHEET, parts)
}

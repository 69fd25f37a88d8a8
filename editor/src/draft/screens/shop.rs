//! The page of permanent upgrades. It has one item with one rank pip, both of which the game copies.

use super::parts::{heading, pager, sheet};
use crate::draft::kit::{named, Kit, Node, BODY, BUTTON, HIGHLIGHT, LARGE};
use game::ui::style::{CREAM, MINT};

const WARE: [f32; 2] = [780.0, 270.0];

pub fn layout(kit: &Kit) -> Node {
    let pip = kit.picture(named("Pip").sized(46.0, 46.0), "survivors/pip");
    let face = [
        kit.picture(named("Picture").sized(180.0, 180.0).left(34.0), "survivors/whetstone"),
        kit.label(named("Label").sized(480.0, 80.0).left(236.0).top(34.0), "Ware", BODY, CREAM),
        kit.row(named("Pips").tall(46.0).left(232.0).bottom(54.0), [pip]),
        kit.picture(named("Coin").sized(56.0, 56.0).right(30.0).bottom(48.0), "survivors/blood"),
        kit.label(named("Price").sized(200.0, 70.0).right(92.0).bottom(42.0), "0", BODY, MINT),
    ];
    let offered =
        [kit.frame(named("Focus").hidden(), HIGHLIGHT), kit.framed(named("Plate").inset(16.0), BUTTON, face)];
    let wallet = [
        kit.picture(named("Coin").sized(100.0, 100.0).offset(-130.0, 0.0), "survivors/blood"),
        kit.label(named("Balance").sized(500.0, 110.0).left(440.0), "0", LARGE, CREAM),
    ];
    let buttons =
        [kit.button("Back", "@menu.back", 640.0), kit.button("Refund", "@shop.refund", 640.0), pager(kit)];
    let parts = [
        heading(kit, "@menu.shop"),
        kit.group(named("Purse").sized(1000.0, 130.0), wallet),
        kit.flow(
            named("Wares").sized(3.0 * WARE[0] + 4.0, 4.0 * WARE[1]),
            [kit.group(named("Ware").sized(WARE[0], WARE[1]), offered)],
        ),
        kit.paragraph(named("Detail").tall(140.0), "Detail", BODY, MINT),
        kit.row(named("Buttons").centred(), buttons),
    ];
    sheet(kit, [2560.0, 1930.0], parts)
}

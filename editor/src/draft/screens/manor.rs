//! The mansion's menu, its floor map, and its album and its lexicon.

use super::parts::{arrows, board, chooser, divider, heading, page, pager, sheet, tabs};
use crate::draft::kit::{named, Kit, Node, Place, BODY, HIGHLIGHT, LARGE, PLAQUE, SMALL};
use fyrox::core::color::Color;
use game::ui::style::{CREAM, GOLD, INK, MINT};

const WALNUT: Color = Color::opaque(0x5a, 0x37, 0x26);
/// The size of the open book in canvas units. Its picture is half this size in pixels.
const BOOK: [f32; 2] = [2800.0, 1600.0];
/// The size of a page's usable area, and the distance from its centre to the spine.
const LEAF: [f32; 2] = [1080.0, 1280.0];
const LEAF_OFFSET: f32 = 676.0;

pub fn menu(kit: &Kit) -> Node {
    let row = |buttons: &[(&str, &str)]| {
        let width = (1064.0 / buttons.len() as f32 - 32.0).floor();
        kit.row(named("Buttons").centred(), buttons.iter().map(|(name, text)| kit.button(name, text, width)))
    };
    let parts = [
        kit.label(named("Best").tall(100.0), "Best", 66.0, MINT),
        kit.row(
            named("Buttons").centred(),
            [kit.button("Story", "@menu.story", 500.0), kit.button("Continue", "@menu.continue", 500.0)],
        ),
        row(&[("Start", "@menu.haunting"), ("Tutorial", "@menu.tutorial"), ("Daily", "@menu.daily")]),
        chooser(kit, "Difficulty", "@menu.difficulty"),
        chooser(kit, "deadline", "@pressure.deadline"),
        chooser(kit, "relapse", "@pressure.relapse"),
        chooser(kit, "ambush", "@pressure.ambush"),
        kit.paragraph(named("How").tall(190.0), "How to play", SMALL, CREAM),
        row(&[("Album", "@menu.album"), ("Lexicon", "@menu.lexicon"), ("Shop", "@menu.camera_shop")]),
        row(&[("HighScores", "@menu.high_scores"), ("Players", "@players.title"), ("Leave", "@menu.leave")]),
    ];
    let panel = board(
        kit,
        named("Board").sized(1260.0, 1730.0),
        [kit.column(named("Content").wide(1080.0).centred(), parts)],
    );
    let logo = kit.picture(named("Logo").sized(700.0, 280.0), "logo");
    page(kit, 0, kit.column(named("Sheet").wide(1260.0).centred().left(90.0).bottom(120.0), [logo, panel]))
}

/// The floor map. It has one centred room, door, padlock and key, which the game copies and moves.
pub fn floor_map(kit: &Kit) -> Node {
    let room = [
        kit.fill(named("Walls").inset(-5.0), WALNUT),
        kit.fill(named("Floor").inset(5.0), CREAM),
        kit.print(named("Caption").wide(292.0).centred(), "Room", 40.0),
        kit.picture(named("Tick").sized(56.0, 56.0).right(16.0).top(16.0), "kit/tick"),
        kit.picture(named("Ghost").sized(64.0, 64.0).right(12.0).top(12.0), "ghosts/splitter"),
    ];
    let storey = [
        kit.frame(named("Focus").hidden(), HIGHLIGHT),
        kit.label(named("Choice").wide(500.0).centred(), "Storey", BODY, CREAM),
    ];
    let meaning = [
        kit.fill(named("Rim").sized(50.0, 50.0).left(0.0), WALNUT),
        kit.fill(named("Swatch").sized(42.0, 42.0).left(4.0), CREAM),
        kit.plain_label(named("Caption").wide(310.0).left(56.0), "Meaning", 40.0, INK),
    ];
    let drawing = [
        kit.group(named("Patches"), [kit.fill(named("Patch").sized(300.0, 300.0), CREAM)]),
        kit.group(named("Rooms"), [kit.group(named("Room").sized(300.0, 300.0), room)]),
        kit.group(named("Edges"), [kit.fill(named("Edge").sized(10.0, 300.0), WALNUT)]),
        kit.group(named("Doors"), [kit.fill(named("Door").sized(50.0, 18.0), CREAM)]),
        kit.group(named("Padlocks"), [kit.picture(named("Padlock").sized(62.0, 62.0), "mansion/padlock")]),
        kit.group(named("Keys"), [kit.picture(named("Key").sized(120.0, 120.0), "mansion/key")]),
        kit.group(named("Marks"), [kit.picture(named("Mark").sized(70.0, 70.0), "mansion/lens_plain")]),
        kit.picture(named("You").sized(76.0, 76.0), "mansion/you"),
    ];
    let parts = [
        kit.picture(named("Paper"), "mansion/plan.jpg"),
        kit.framed(
            named("Goal").sized(1800.0, 200.0).top(-210.0).hidden(),
            PLAQUE,
            [kit.paragraph(named("GoalText").inset(30.0), "Goal", 52.0, CREAM)],
        ),
        kit.group(named("Drawing").sized(1700.0, 1160.0).offset(0.0, -40.0), drawing),
        kit.row(
            named("Legend").centred().bottom(62.0),
            [kit.group(named("Meaning").sized(380.0, 60.0), meaning)],
        ),
        kit.framed(
            named("Storey").sized(800.0, 140.0).bottom(-150.0).hidden(),
            PLAQUE,
            storey.into_iter().chain(arrows(kit, 790.0)),
        ),
    ];
    kit.group(named("Map").sized(1900.0, 1400.0), parts)
}

/// An open book, with `top` above it, and the page controls and a back button below.
fn book(kit: &Kit, top: Node, [left, right]: [Vec<Node>; 2]) -> Node {
    let leaf = |name, side: f32, parts| {
        kit.group(named(name).sized(LEAF[0], LEAF[1]).offset(side * LEAF_OFFSET, 0.0), parts)
    };
    let spread = [
        kit.picture(named("Binding"), "mansion/book.jpg"),
        leaf("LeftPage", -1.0, left),
        leaf("RightPage", 1.0, right),
    ];
    let foot = [pager(kit)];
    let back = kit.group(named("Exit").sized(640.0, 170.0), [kit.button("Back", "@menu.back", 600.0)]);
    let parts = [
        top,
        kit.group(named("Book").sized(BOOK[0], BOOK[1]), spread),
        kit.group(named("Foot").tall(140.0), foot),
        back,
    ];
    kit.column(named("Sheet").wide(BOOK[0]).centred().offset(0.0, -30.0), parts)
}

/// A photograph in corner mounts. In `mansion/print`, which is 384 by 280, the picture takes 324 by 216.
fn mounted(
    kit: &Kit,
    place: impl Fn(f32, f32) -> Place,
    name: &str,
    scale: f32,
    more: impl IntoIterator<Item = Node>,
) -> Node {
    let picture =
        named(name).sized((324.0 * scale).round(), (216.0 * scale).round()).top((30.0 * scale).round());
    let parts = [kit.picture(named("Mount"), "mansion/print"), kit.picture(picture, "mansion/spoilt.jpg")];
    kit.group(place((384.0 * scale).round(), (280.0 * scale).round()), parts.into_iter().chain(more))
}

/// The album. It has one print and one line of the score breakdown, which the game copies.
pub fn album(kit: &Kit) -> Node {
    let marks = [
        kit.outlined_label(named("Points").sized(300.0, 70.0).right(54.0).bottom(50.0), "0", BODY, CREAM),
        kit.picture(named("Rosette").sized(120.0, 120.0).left(-6.0).top(-6.0), "mansion/rosette_1"),
        kit.picture(named("Heart").sized(84.0, 84.0).right(14.0).top(10.0), "mansion/heart"),
    ];
    let print = [
        kit.frame(named("Focus").hidden(), HIGHLIGHT),
        mounted(kit, |x, y| named("Photo").sized(x, y), "Picture", 1.35, marks),
    ];
    let left = vec![
        kit.flow(
            named("Prints").wide(LEAF[0]).centred().top(25.0),
            [kit.group(named("Print").sized(538.0, 410.0), print)],
        ),
        kit.handwriting(named("Empty").inset(100.0), "Empty"),
    ];
    let line = [
        kit.print(named("Caption").wide(860.0).left(20.0), "Ghost", 42.0),
        kit.print(named("Figure").wide(170.0).right(20.0), "0", SMALL),
    ];
    let stars = kit.stars(named("Stars").centred().left(90.0).bottom(100.0), 84.0);
    let spread = [
        mounted(kit, |x, y| named("Large").sized(x, y), "Enlargement", 2.7, [stars]),
        kit.print(named("Title").tall(90.0), "Title", 62.0),
        kit.print(named("Honours").tall(70.0), "Honours", SMALL),
        kit.column(named("Lines"), [kit.group(named("Line").sized(LEAF[0], 62.0), line)]),
    ];
    let right = vec![kit.column(named("Spread").top(30.0), spread)];
    let book = kit.group(named("Book"), [book(kit, tabs(kit, "Tabs", 4, 2400.0), [left, right])]);
    // The focus moves only within the outermost sheet.
    page(kit, 190, kit.group(named("Sheet"), [book, photo_view(kit)]))
}

fn photo_view(kit: &Kit) -> Node {
    let picture = [
        kit.picture(named("Full").sized(2400.0, 1350.0), "mansion/spoilt.jpg"),
        kit.picture(named("Border").sized(2400.0, 1350.0), "mansion/frame_gilt"),
    ];
    let buttons = [("Close", "@menu.back"), ("Favourite", "@album.heart"), ("Export", "@album.export")]
        .map(|(name, text)| kit.button(name, text, 640.0));
    let parts = [
        kit.group(named("Easel").sized(2800.0, 1620.0), picture),
        kit.row(named("Buttons").centred(), buttons),
        chooser(kit, "Frame", "@album.frame"),
    ];
    kit.column(named("View").wide(2800.0).centred().hidden(), parts)
}

pub fn story_slots(kit: &Kit) -> Node {
    let slot = [
        kit.frame(named("Focus").hidden(), HIGHLIGHT),
        kit.label(named("Number").wide(120.0).left(60.0), "1", 124.0, GOLD),
        kit.label(named("Label").sized(1200.0, 100.0).left(220.0).top(40.0), "Chapter", LARGE, CREAM),
        kit.label(named("Detail").sized(1200.0, 80.0).left(220.0).bottom(36.0), "Detail", BODY, MINT),
    ];
    let slot = kit.framed(named("Slot").sized(1500.0, 260.0), PLAQUE, slot);
    let row = kit.row(named("Row").tall(290.0), [slot, kit.button("Erase", "@slots.erase", 520.0)]);
    let parts = [
        heading(kit, "@menu.story"),
        divider(kit),
        kit.column(named("Rows").wide(2060.0).centred(), [row]),
        kit.paragraph(named("Help").tall(200.0), "Help", SMALL, MINT),
        kit.button("Back", "@menu.back", 600.0),
    ];
    sheet(kit, [2400.0, 1750.0], parts)
}

pub fn notebook(kit: &Kit) -> Node {
    let left = [
        kit.plain_label(named("Section").tall(110.0), "@notebook.goal", LARGE, WALNUT),
        kit.print(named("Goal").tall(270.0), "Goal", BODY),
        kit.button("Hint", "Hint", 800.0),
        kit.column(named("Hints"), [kit.handwriting(named("Line").tall(230.0), "Hint")]),
    ];
    let request = [
        kit.picture(named("Tick").sized(70.0, 70.0).left(0.0), "kit/tick"),
        kit.print(named("Caption").wide(830.0).left(80.0), "Request", 44.0),
        kit.picture(named("Coin").sized(56.0, 56.0).right(0.0), "mansion/coin"),
        kit.plain_label(named("Figure").wide(100.0).right(62.0), "0", SMALL, INK),
    ];
    let right = [
        kit.plain_label(named("Section").tall(110.0), "@notebook.requests", LARGE, WALNUT),
        kit.handwriting(named("Empty").tall(400.0), "@notebook.empty"),
        kit.column(named("Entries"), [kit.group(named("Entry").sized(LEAF[0], 160.0), request)]),
    ];
    let tally = kit.label(named("Tally").tall(164.0), "Notebook", LARGE, GOLD);
    page(
        kit,
        190,
        book(
            kit,
            tally,
            [
                vec![kit.column(named("Next").top(20.0), left)],
                vec![kit.column(named("Wanted").top(20.0), right)],
            ],
        ),
    )
}

pub fn lexicon(kit: &Kit) -> Node {
    let card = [
        kit.fill(named("Edge").inset(-12.0), WALNUT),
        kit.picture(named("Card"), "lexicon/charger.jpg"),
        kit.picture(named("Seal").sized(300.0, 300.0), "mansion/seal"),
    ];
    let left = [
        kit.print(named("Name").tall(130.0), "Name", LARGE),
        kit.group(named("Plate").sized(560.0, 700.0).inset(26.0), card),
        kit.handwriting(named("Description").tall(350.0), "Description"),
    ];
    let section = |title: &str, name: &str, height: f32| {
        [
            kit.plain_label(named("Section").tall(76.0), title, BODY, WALNUT),
            kit.print(named(name).tall(height), name, 44.0),
        ]
    };
    let pose = [
        mounted(kit, |x, y| named("Best").sized(x, y).top(0.0), "Portrait", 0.95, []),
        kit.plain_label(named("Caption").sized(300.0, 56.0).left(70.0).bottom(4.0), "Pose", 42.0, INK),
        kit.stars(named("Stars").centred().right(70.0).bottom(10.0), 44.0),
    ];
    let portrait =
        [kit.flow(named("Poses").wide(LEAF[0]), [kit.group(named("Pose").sized(530.0, 325.0), pose)])];
    let known =
        kit.column(named("Known"), section("@lexicon.attack", "Attack", 200.0).into_iter().chain(portrait));
    let right = kit.column(
        named("Notes").top(20.0),
        section("@lexicon.where", "Whereabouts", 250.0).into_iter().chain([known]),
    );
    let tally = kit.label(named("Tally").tall(164.0), "Lexicon", LARGE, game::ui::style::GOLD);
    page(kit, 190, book(kit, tally, [vec![kit.column(named("Likeness").top(20.0), left)], vec![right]]))
}

//! The HUDs of the arcade games.

use crate::draft::kit::{named, Kit, Node, Place, BODY, GROOVE, HUGE, LARGE, PLAQUE, SMALL};
use fyrox::core::color::Color;
use game::widgets::theme::{CREAM, GOLD, MINT};

const EDGE: f32 = 48.0;

/// What every one has, around the game's own parts. The game copies the single children of
/// `Popups`, `Keys` and `Ring` as often as it needs.
fn hud(kit: &Kit, own: impl IntoIterator<Item = Node>) -> Node {
    let score = [
        kit.label(named("Score").tall(136.0), "0", 116.0, CREAM),
        kit.label(named("Best").tall(60.0), "Best", SMALL, MINT),
    ];
    let key = [
        kit.label(named("Verb").wide(220.0).right(500.0), "Verb", SMALL, CREAM),
        kit.keycap(named("Keycap").sized(470.0, 88.0).right(14.0), "Key"),
    ];
    let banner = kit.label(named("BannerText").inset(30.0), "Banner", 96.0, GOLD);
    let below = [
        kit.tinted(named("HurtVeil").hidden(), "kit/vignette", Color::opaque(0xe0, 0x10, 0x20)),
        kit.group(named("Popups"), [kit.label(named("Popup").sized(600.0, 120.0), "+0", LARGE, CREAM)]),
        kit.framed(
            named("Takings").sized(640.0, 250.0).top(24.0),
            PLAQUE,
            [kit.column(named("Lines").wide(560.0).centred(), score)],
        ),
        kit.column(
            named("Keys").right(EDGE).bottom(EDGE),
            [kit.framed(named("Row").sized(760.0, 120.0), PLAQUE, key)],
        ),
        kit.framed(named("Banner").sized(1300.0, 190.0).top(300.0), PLAQUE, [banner]),
    ];
    kit.group(named("Hud"), below.into_iter().chain(own))
}

fn ring(kit: &Kit, size: f32) -> Node {
    kit.group(
        named("Ring").sized(size, size),
        [kit.fill(named("Segment").sized((size / 13.0).round(), 22.0), GOLD)],
    )
}

pub fn shell_shot(kit: &Kit) -> Node {
    let icons = [
        kit.picture(named("Empty"), "shell_shot/shell_empty"),
        kit.picture(named("Full"), "shell_shot/shell"),
    ];
    let shells = kit.row(
        named("Shells").tall(210.0).left(EDGE).top(36.0),
        [kit.group(named("Shell").sized(200.0, 200.0), icons)],
    );
    let gauge = kit.group(
        named("Gauge").sized(190.0, 190.0).right(36.0),
        [ring(kit, 190.0), kit.picture(named("Pearl").sized(140.0, 140.0), "shell_shot/pearl")],
    );
    let pierce = kit.label(named("Pierce").wide(270.0).left(44.0), "Pierce", BODY, CREAM);
    let bar =
        kit.group(named("Bar").inset(12.0), [kit.fill(named("Experience").wide(300.0).left(0.0), GOLD)]);
    let growth = [
        kit.label(named("Level").wide(250.0).left(44.0), "Level", SMALL, CREAM),
        kit.framed(named("Trough").sized(880.0, 52.0).right(40.0), GROOVE, [bar]),
    ];
    hud(
        kit,
        [
            shells,
            kit.framed(named("Armoury").sized(560.0, 250.0).right(EDGE).top(24.0), PLAQUE, [pierce, gauge]),
            kit.framed(named("Growth").sized(1220.0, 104.0).bottom(10.0), PLAQUE, growth),
        ],
    )
}

pub fn pathlight(kit: &Kit) -> Node {
    let glyph = |place: Place| kit.picture(place, "pathlight/red");
    let title = |text| kit.label(named("Title").tall(76.0), text, BODY, GOLD);
    let panel = |place: Place, parts: Vec<Node>| {
        kit.framed(place, PLAQUE, [kit.column(named("Content").wide(440.0).centred(), parts)])
    };
    let slot = || {
        kit.group(
            named("Slot").sized(210.0, 210.0),
            [kit.picture(named("Socket"), "pathlight/slot"), glyph(named("Glyph").sized(136.0, 136.0))],
        )
    };
    let you = vec![
        title("@pathlight.you"),
        glyph(named("Mix").sized(230.0, 230.0)),
        kit.label(named("MixName").tall(80.0), "Colour", BODY, CREAM),
        kit.picture(named("Arrow").sized(96.0, 96.0), "pathlight/arrow"),
        kit.row(named("Slots").centred(), [slot(), slot()]),
    ];
    let ingredient = || glyph(named("Glyph").sized(130.0, 130.0));
    let recipe = kit.row(
        named("Recipe").centred(),
        [ingredient(), kit.label(named("Plus").wide(90.0), "+", LARGE, CREAM), ingredient()],
    );
    let target = [
        glyph(named("NextGlyph").sized(230.0, 230.0)),
        kit.picture(named("Matched").sized(110.0, 110.0).right(20.0).bottom(0.0), "kit/tick"),
    ];
    let next = vec![
        title("@pathlight.next"),
        kit.group(named("Target").tall(230.0), target),
        kit.label(named("NextName").tall(80.0), "Colour", BODY, CREAM),
        kit.group(named("Ingredients").tall(140.0), [recipe]),
    ];
    let dial = [ring(kit, 240.0), kit.label(named("Count").sized(170.0, 150.0), "0", HUGE - 20.0, CREAM)];
    let chain = vec![title("@pathlight.chain"), kit.group(named("Dial").sized(240.0, 250.0), dial)];
    let advice = [
        kit.paragraph(named("AdviceText").sized(1560.0, 190.0).top(26.0), "Advice", 62.0, CREAM),
        kit.label(named("Skip").sized(1560.0, 64.0).bottom(26.0), "Skip", SMALL, MINT),
    ];
    // Beside the corridor on any screen, and not out in the corners of a wide one.
    let beside = [
        panel(named("You").sized(520.0, 790.0).left(EDGE).top(330.0), you),
        panel(named("Next").sized(520.0, 620.0).right(EDGE).top(330.0), next),
        panel(named("Chain").sized(520.0, 410.0).right(EDGE).top(980.0), chain),
    ];
    hud(
        kit,
        [
            kit.group(named("Beside").at_most(3500.0), beside),
            kit.framed(named("Advice").sized(1680.0, 310.0).top(500.0), PLAQUE, advice),
        ],
    )
}

//! The HUDs of the arcade games.

use crate::draft::kit::{named, Kit, Node, Place, BODY, GROOVE, HUGE, LARGE, PLAQUE, PLAQUE_WASH, SMALL};
use fyrox::core::color::Color;
use game::{
    pathlight, ricochet, shell_shot,
    widgets::theme::{CREAM, GOLD, MINT},
};

const EDGE: f32 = 48.0;

/// The kit, in one game's tint.
struct Style<'a>(&'a Kit<'a>, Color);

impl Style<'_> {
    fn plaque(&self, place: Place, parts: impl IntoIterator<Item = Node>) -> Node {
        let wash = self.0.tinted_frame(named("Wash"), PLAQUE_WASH, self.1);
        self.0.framed(place, PLAQUE, [wash].into_iter().chain(parts))
    }

    fn score(&self, place: Place) -> Node {
        let lines = [
            self.0.label(named("Score").tall(136.0), "0", 116.0, CREAM),
            self.0.label(named("Best").tall(60.0), "Best", SMALL, MINT),
        ];
        self.plaque(place, [self.0.column(named("Lines").wide(460.0).centred(), lines)])
    }

    fn banner(&self, place: Place) -> Node {
        self.plaque(place, [self.0.label(named("BannerText").inset(30.0), "Banner", 88.0, GOLD)])
    }

    /// The game copies the single children of `Keys`, `Popups` and `Ring` as often as it needs.
    fn keys(&self, place: Place, key_width: f32) -> Node {
        let parts = [
            self.0.label(named("Verb").wide(180.0).left(44.0), "Verb", SMALL, CREAM),
            self.0.keycap(named("Keycap").sized(key_width, 84.0).right(26.0), "Key"),
        ];
        self.0.row(place, [self.plaque(named("Row").sized(key_width + 250.0, 120.0).inset(6.0), parts)])
    }

    fn hud(&self, own: impl IntoIterator<Item = Node>) -> Node {
        let below = [
            self.0.tinted(named("HurtVeil").hidden(), "kit/vignette", Color::opaque(0xe0, 0x10, 0x20)),
            self.0.group(
                named("Popups"),
                [self.0.outlined_label(named("Popup").sized(600.0, 130.0), "+0", LARGE, CREAM)],
            ),
        ];
        self.0.group(named("Hud"), below.into_iter().chain(own))
    }
}

fn ring(kit: &Kit, size: f32) -> Node {
    kit.group(
        named("Ring").sized(size, size),
        [kit.fill(named("Segment").sized((size / 10.5).round(), 22.0), GOLD)],
    )
}

pub fn shell_shot(kit: &Kit) -> Node {
    let style = Style(kit, shell_shot::CABINET.tint);
    let icons = [
        kit.picture(named("Empty"), "shell_shot/shell_empty"),
        kit.picture(named("Full"), "shell_shot/shell"),
    ];
    let shells = kit.row(
        named("Shells").tall(190.0).left(EDGE).top(16.0),
        [kit.group(named("Shell").sized(190.0, 190.0), icons)],
    );
    let gauge = kit.group(
        named("Gauge").sized(190.0, 190.0).right(30.0),
        [ring(kit, 190.0), kit.picture(named("Pearl").sized(140.0, 140.0), "shell_shot/pearl")],
    );
    let pierce = kit.paragraph(named("Pierce").sized(170.0, 170.0).left(24.0), "Pierce", SMALL, CREAM);
    let bar =
        kit.group(named("Bar").inset(12.0), [kit.fill(named("Experience").wide(300.0).left(0.0), GOLD)]);
    let growth = [
        kit.label(named("Level").wide(210.0).left(44.0), "Level", SMALL, CREAM),
        kit.framed(named("Trough").sized(520.0, 52.0).right(40.0), GROOVE, [bar]),
    ];
    style.hud([
        shells,
        style.plaque(named("Growth").sized(820.0, 104.0).left(EDGE).top(210.0), growth),
        style.score(named("Takings").sized(620.0, 240.0).top(20.0)),
        style.plaque(named("Armoury").sized(420.0, 240.0).right(EDGE).top(20.0), [pierce, gauge]),
        style.keys(named("Keys").centred().bottom(8.0), 360.0),
        style.banner(named("Banner").sized(1000.0, 150.0).top(262.0)),
    ])
}

/// Nothing covers the corridor ahead of the runner.
pub fn pathlight(kit: &Kit) -> Node {
    let style = Style(kit, pathlight::CABINET.tint);
    let glyph = |place: Place| kit.picture(place, "pathlight/red");
    let title = |text| kit.label(named("Title").tall(76.0), text, BODY, GOLD);
    let panel = |place: Place, parts: Vec<Node>| {
        style.plaque(place, [kit.column(named("Content").wide(440.0).centred(), parts)])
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
        kit.paragraph(named("AdviceText").sized(1900.0, 150.0).top(20.0), "Advice", 58.0, CREAM),
        kit.label(named("Skip").sized(1900.0, 60.0).bottom(22.0), "Skip", SMALL, MINT),
    ];
    let beside = [
        style.score(named("Takings").sized(520.0, 240.0).left(EDGE).top(EDGE)),
        panel(named("You").sized(520.0, 790.0).left(EDGE).top(310.0), you),
        panel(named("Next").sized(520.0, 620.0).right(EDGE).top(310.0), next),
        panel(named("Chain").sized(520.0, 410.0).left(EDGE).top(1120.0), chain),
        style.keys(named("Keys").right(EDGE).top(950.0), 420.0),
    ];
    style.hud([
        kit.group(named("Beside").sized(2880.0, 2160.0), beside),
        style.plaque(named("Advice").sized(2000.0, 250.0).bottom(10.0), advice),
        style.banner(named("Banner").sized(1200.0, 170.0).bottom(60.0)),
    ])
}

/// It has see-through shades for plaques, which would hide enemies as they come in.
pub fn ricochet(kit: &Kit) -> Node {
    let style = Style(kit, ricochet::CABINET.tint);
    let shade = |place: Place| kit.tinted_frame(place, PLAQUE_WASH, style.1.with_new_alpha(170));
    let curtain = |place: Place| kit.fill(place.hidden(), style.1);
    let curtains = [
        named("Left").wide(100.0).left(0.0),
        named("Right").wide(100.0).right(0.0),
        named("Top").tall(100.0).top(0.0),
        named("Bottom").tall(100.0).bottom(0.0),
    ];
    let bar = kit.group(named("Bar").inset(4.0), [kit.fill(named("Progress").wide(300.0).left(0.0), GOLD)]);
    let kills = [
        kit.picture(named("Icon").sized(120.0, 120.0).left(0.0), "ricochet/skull"),
        kit.label(named("Score").sized(420.0, 150.0).offset(50.0, 0.0), "0", 116.0, CREAM),
    ];
    let middle = [
        kit.group(named("Kills").sized(560.0, 150.0), kills),
        kit.group(
            named("Trough").sized(760.0, 28.0),
            [kit.fill(named("Groove"), Color::opaque(0x38, 0x3c, 0x68)), bar],
        ),
        kit.label(named("Milestone").tall(70.0), "Next", SMALL, CREAM),
    ];
    let corner = [
        kit.picture(named("Icon").sized(96.0, 96.0).left(0.0).top(8.0), "ricochet/clock"),
        kit.label(named("Clock").sized(300.0, 116.0).left(116.0).top(0.0), "0:00", LARGE, CREAM),
        kit.label(named("Best").sized(420.0, 70.0).left(0.0).top(120.0), "Best", BODY, MINT),
    ];
    let hud = style.hud([
        shade(named("Shade").sized(840.0, 280.0).top(46.0)),
        shade(named("Shade").sized(480.0, 220.0).left(66.0).top(56.0)),
        kit.column(named("Takings").wide(800.0).centred().top(60.0), middle),
        kit.group(named("Time").sized(500.0, 200.0).left(90.0).top(70.0), corner),
        kit.row(
            named("Belt").tall(150.0).left(90.0).bottom(70.0),
            [kit.picture(named("Weapon").sized(150.0, 150.0), "ricochet/bolt")],
        ),
        style.keys(named("Keys").right(80.0).bottom(70.0), 420.0),
        kit.group(
            named("Banner").sized(1400.0, 150.0).top(340.0),
            [kit.label(named("BannerText"), "Banner", 96.0, GOLD)],
        ),
    ]);
    kit.group(named("Layers"), [kit.group(named("Curtains"), curtains.map(curtain)), hud])
}

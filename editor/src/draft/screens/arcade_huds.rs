//! The HUDs of Shell Shot and PathLight, and the parts that every arcade HUD has.

use crate::draft::kit::{named, Kit, Node, Place, BODY, GROOVE, HUGE, LARGE, PLAQUE, PLAQUE_WASH, SMALL};
use fyrox::core::color::Color;
use game::{
    games::{pathlight, shell_shot},
    ui::style::{CREAM, GOLD, MINT},
};

const EDGE: f32 = 48.0;

/// The widget kit together with one game's tint.
pub struct Style<'a>(pub &'a Kit<'a>, pub Color);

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

    pub fn trough(&self, place: Place, parts: Vec<Node>) -> Node {
        let walls = [
            self.0.fill(named("Rim"), Color::opaque(0xa8, 0x7c, 0x3c)),
            self.0.fill(named("Groove").inset(6.0), self.1),
        ];
        self.0.group(place, walls.into_iter().chain(parts))
    }

    /// A boss's name over its health bar, `gap` above the foot of the screen.
    pub fn boss(&self, gap: f32) -> Node {
        let kit = self.0;
        let bar = [
            kit.fill(named("BossHealth").wide(300.0).left(0.0), Color::opaque(0xd8, 0x30, 0x90)),
            kit.group(named("Notches"), [kit.fill(named("Notch").sized(8.0, 48.0), CREAM)]),
        ];
        let parts = [
            kit.outlined_label(named("BossName").tall(90.0).top(0.0), "Boss", 72.0, GOLD),
            self.trough(
                named("Trough").tall(72.0).bottom(0.0),
                vec![kit.group(named("Bar").inset(12.0), bar)],
            ),
        ];
        kit.group(named("Boss").sized(1300.0, 164.0).bottom(gap).hidden(), parts)
    }

    /// The game copies the single children of `Keys`, `Popups` and `Ring` as often as it needs.
    pub fn keys(&self, place: Place, key_width: f32) -> Node {
        let parts = [
            self.0.label(named("Verb").wide(180.0).left(44.0), "Verb", SMALL, CREAM),
            self.0.keycap(named("Keycap").sized(key_width, 84.0).right(26.0), "Key"),
        ];
        self.0.row(place, [self.plaque(named("Row").sized(key_width + 250.0, 120.0).inset(6.0), parts)])
    }

    /// The card that tells one of several players their keys.
    pub fn key_card(&self) -> Node {
        let parts = [
            self.0.picture(named("Owner").sized(80.0, 80.0).left(30.0), "kit/player_1"),
            self.0.label(named("Lines").wide(520.0).left(124.0), "Keys", SMALL, CREAM),
        ];
        self.plaque(named("Card").sized(670.0, 248.0).inset(6.0), parts)
    }

    /// Combines a game's `own` widgets with those of every HUD. `tip` is where tips for new players appear.
    pub fn hud(&self, tip: Place, own: impl IntoIterator<Item = Node>) -> Node {
        let below = [
            self.0.tinted(named("HurtVeil").hidden(), "kit/vignette", Color::opaque(0xe0, 0x10, 0x20)),
            self.0.group(
                named("Popups"),
                [self.0.outlined_label(named("Popup").sized(600.0, 130.0), "+0", LARGE, CREAM)],
            ),
        ];
        self.0
            .group(named("Hud"), below.into_iter().chain(own).chain([super::parts::tip(self.0, tip, self.1)]))
    }
}

fn ring(kit: &Kit, size: f32) -> Node {
    kit.group(
        named("Ring").sized(size, size),
        [kit.fill(named("Segment").sized((size / 10.5).round(), 22.0), GOLD)],
    )
}

pub fn shell_shot(kit: &Kit) -> Node {
    let style = Style(kit, shell_shot::INFO.tint.unwrap_or_default());
    let icons = [
        kit.picture(named("Empty"), "shell_shot/shell_empty"),
        kit.picture(named("Full"), "shell_shot/shell"),
    ];
    let shells = kit
        .row(named("Shells").tall(150.0).centred(), [kit.group(named("Shell").sized(150.0, 150.0), icons)]);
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
    let dive = [
        kit.label(named("DiveName").sized(560.0, 70.0).top(22.0), "Dive", BODY, GOLD),
        kit.stars(named("Stars").left(50.0).bottom(40.0), 84.0),
        kit.label(named("Par").sized(260.0, 90.0).right(40.0).bottom(36.0), "0:00", 66.0, CREAM),
    ];
    style.hud(
        named("Tip").sized(2300.0, 130.0).bottom(150.0),
        [
            style.plaque(named("Lives").sized(820.0, 186.0).left(EDGE).top(20.0), [shells]),
            style.plaque(named("Growth").sized(820.0, 104.0).left(EDGE).top(210.0), growth),
            style.score(named("Takings").sized(620.0, 240.0).top(20.0)),
            style.plaque(named("Armoury").sized(420.0, 240.0).right(EDGE).top(20.0), [pierce, gauge]),
            style.plaque(named("Dive").sized(620.0, 240.0).right(EDGE + 430.0).top(20.0), dive),
            style.boss(20.0),
            style.keys(named("Keys").centred().bottom(8.0), 360.0),
            kit.row(named("TeamKeys").centred().bottom(8.0), [style.key_card()]),
            style.banner(named("Banner").sized(1000.0, 150.0).top(262.0)),
        ],
    )
}

/// PathLight's HUD, laid out so that nothing covers the corridor ahead of the runner.
pub fn pathlight(kit: &Kit) -> Node {
    let style = Style(kit, pathlight::INFO.tint.unwrap_or_default());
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
    let purse = [
        kit.picture(named("Icon").sized(70.0, 70.0).left(60.0), "pathlight/coin"),
        kit.label(named("Coins").wide(280.0).right(30.0), "0", BODY, GOLD),
    ];
    let descent = vec![
        kit.paragraph(named("DepthName").sized(460.0, 130.0), "Depth", BODY, GOLD),
        style.trough(
            named("Trough").sized(400.0, 40.0),
            vec![kit
                .group(named("Way").inset(10.0), [kit.fill(named("Progress").wide(100.0).left(0.0), GOLD)])],
        ),
        kit.row(
            named("Hearts").tall(100.0).centred(),
            [kit.picture(named("Heart").sized(72.0, 72.0), "pathlight/heart")],
        ),
        kit.group(named("Purse").tall(80.0), purse),
        kit.row(
            named("Relics").tall(84.0).centred(),
            [kit.picture(named("Relic").sized(84.0, 84.0), "pathlight/aegis")],
        ),
    ];
    let beside = [
        panel(named("Descent").sized(520.0, 540.0).right(EDGE).top(1090.0), descent),
        style.score(named("Takings").sized(520.0, 240.0).left(EDGE).top(EDGE)),
        panel(named("You").sized(520.0, 790.0).left(EDGE).top(310.0), you),
        panel(named("Next").sized(520.0, 620.0).right(EDGE).top(310.0), next),
        panel(named("Chain").sized(520.0, 410.0).left(EDGE).top(1120.0), chain),
        style.keys(named("Keys").right(EDGE).top(950.0), 420.0),
        kit.column(named("TeamKeys").right(EDGE).top(1240.0), [style.key_card()]),
    ];
    style.hud(
        named("Tip").sized(2000.0, 130.0).bottom(270.0),
        [
            kit.group(named("Badges"), [glyph(named("Badge").sized(100.0, 100.0))]),
            kit.group(named("Beside").sized(2880.0, 2160.0), beside),
            style.plaque(named("Advice").sized(2000.0, 250.0).bottom(10.0), advice),
            style.boss(20.0),
            style.banner(named("Banner").sized(1200.0, 170.0).bottom(200.0)),
        ],
    )
}

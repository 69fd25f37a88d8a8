//! The HUDs of the horde games. They use translucent backings, since plaques would hide incoming enemies.

use super::arcade_huds::Style;
use crate::draft::kit::{named, Kit, Node, Place, BODY, LARGE, PLAQUE_WASH, SMALL};
use fyrox::core::color::Color;
use game::{
    games::{ricochet, survivors},
    ui::style::{CREAM, GOLD, MINT},
};

fn shade(Style(kit, tint): &Style, place: Place) -> Node {
    kit.tinted_frame(place, PLAQUE_WASH, tint.with_new_alpha(170))
}

/// Puts one tinted backing behind a row of icons, which would otherwise be hard to see against a horde.
fn backed(Style(kit, tint): &Style, place: Place, icons: Node) -> Node {
    kit.group(place, [kit.fill(named("Backing"), tint.with_new_alpha(190)), icons])
}

/// A HUD with a banner, and with curtains that cover the edges of windows of other aspect ratios.
fn curtained(style @ Style(kit, tint): &Style, parts: impl IntoIterator<Item = Node>) -> Node {
    let curtains = [
        named("Left").wide(100.0).left(0.0),
        named("Right").wide(100.0).right(0.0),
        named("Top").tall(100.0).top(0.0),
        named("Bottom").tall(100.0).bottom(0.0),
    ];
    let banner = kit.group(
        named("Banner").sized(2700.0, 150.0).top(340.0),
        [kit.outlined_label(named("BannerText"), "Banner", 96.0, GOLD)],
    );
    let curtains = kit.group(named("Curtains"), curtains.map(|place| kit.fill(place.hidden(), *tint)));
    kit.group(
        named("Layers"),
        [
            curtains,
            style.hud(named("Tip").sized(2300.0, 130.0).bottom(430.0), parts.into_iter().chain([banner])),
        ],
    )
}

pub fn ricochet(kit: &Kit) -> Node {
    let style = Style(kit, ricochet::INFO.tint.unwrap_or_default());
    let shade = |place| shade(&style, place);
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
    let purse = [
        shade(named("Shade")),
        kit.picture(named("Icon").sized(96.0, 96.0).left(30.0), "ricochet/coin"),
        kit.label(named("Coins").sized(240.0, 116.0).right(30.0), "0", LARGE, GOLD),
    ];
    curtained(
        &style,
        [
            shade(named("Shade").sized(840.0, 280.0).top(46.0)),
            shade(named("Shade").sized(480.0, 220.0).left(66.0).top(56.0)),
            kit.column(named("Takings").wide(800.0).centred().top(60.0), middle),
            kit.group(named("Time").sized(500.0, 200.0).left(90.0).top(70.0), corner),
            backed(
                &style,
                named("Rack").left(90.0).bottom(70.0),
                kit.row(
                    named("Belt").tall(150.0),
                    [kit.picture(named("Weapon").sized(150.0, 150.0), "ricochet/bolt")],
                ),
            ),
            style.keys(named("Keys").right(80.0).bottom(70.0), 420.0),
            kit.column(named("TeamKeys").right(80.0).bottom(70.0), [style.key_card()]),
            kit.group(named("Purse").sized(400.0, 150.0).right(66.0).top(56.0), purse),
            style.boss(90.0),
        ],
    )
}

pub fn survivors(kit: &Kit) -> Node {
    let style = Style(kit, survivors::INFO.tint.unwrap_or_default());
    let level = |name, colour| kit.fill(named(name).wide(300.0).left(0.0), colour);
    let member = [
        kit.group(named("Gauge").inset(4.0), [level("Share", Color::opaque(0xc8, 0x1e, 0x2c))]),
        kit.picture(named("Owner").sized(64.0, 64.0).left(6.0), "kit/player_1"),
        kit.outlined_label(named("Figure").wide(180.0).left(76.0), "100", SMALL, CREAM),
    ];
    let health = [
        kit.group(
            named("Bar").inset(12.0),
            [
                level("Wound", Color::opaque(0xb8, 0x68, 0x14)),
                level("Health", Color::opaque(0xc8, 0x1e, 0x2c)),
            ],
        ),
        kit.outlined_label(named("HealthFigure"), "100 / 100", BODY, CREAM),
        kit.row(named("Team").centred().tall(68.0), [kit.group(named("Member").sized(268.0, 68.0), member)]),
    ];
    let experience =
        kit.group(named("Bar").inset(12.0), [level("Experience", Color::opaque(0x58, 0xc7, 0xff))]);
    let trough = |place: Place, parts: Vec<Node>| style.trough(place, parts);
    let vitals = [
        trough(named("Trough").sized(1100.0, 92.0).top(0.0), health.into()),
        trough(named("Trough").sized(1100.0, 52.0).top(86.0), vec![experience]),
        kit.fill(named("Backing").sized(340.0, 80.0).top(138.0), style.1.with_new_alpha(190)),
        kit.label(named("Level").sized(500.0, 76.0).top(140.0), "Level", 62.0, CREAM),
    ];
    let time = [
        kit.picture(named("Icon").sized(110.0, 110.0).left(30.0), "survivors/hourglass"),
        kit.label(named("Clock").sized(380.0, 130.0).left(160.0), "10:00", 100.0, CREAM),
    ];
    let takings = [
        kit.picture(named("Icon").sized(100.0, 100.0).right(30.0).top(24.0), "survivors/blood"),
        kit.label(named("Blood").sized(380.0, 130.0).right(146.0).top(12.0), "0", 100.0, CREAM),
        kit.picture(named("Icon").sized(70.0, 70.0).right(45.0).top(146.0), "survivors/trophy"),
        kit.label(named("Score").sized(380.0, 76.0).right(160.0).top(144.0), "0", BODY, CREAM),
    ];
    let slot = |size: f32| {
        let parts = [
            kit.picture(named("Icon"), "survivors/whetstone"),
            kit.outlined_label(named("Count").sized(70.0, 56.0).right(0.0).bottom(0.0), "1", SMALL, CREAM),
        ];
        kit.group(named("Slot").sized(size, size).inset(4.0), parts)
    };
    let button = vec![kit.group(
        named("Face").inset(14.0),
        [
            kit.picture(named("Icon"), "survivors/dash"),
            kit.fill(named("Rest").tall(80.0).top(0.0), style.1.with_new_alpha(210)),
        ],
    )];
    let ability = [
        trough(named("Trough").sized(190.0, 190.0), button),
        kit.picture(named("Owner").sized(72.0, 72.0).top(-44.0), "kit/player_1"),
    ];
    let key = vec![
        kit.label(named("Verb").wide(220.0).left(30.0), "Verb", SMALL, CREAM),
        kit.label(named("Key").wide(420.0).right(30.0), "Key", SMALL, GOLD),
    ];
    let shaded = |place: Place, parts: Vec<Node>| {
        kit.group(place, [shade(&style, named("Shade"))].into_iter().chain(parts))
    };
    curtained(
        &style,
        [
            kit.group(
                named("Arrows"),
                [kit.tinted(named("Arrow").sized(110.0, 110.0), "survivors/arrow", CREAM)],
            ),
            shaded(named("Time").sized(540.0, 160.0).left(56.0).top(48.0), time.into()),
            kit.group(named("Vitals").sized(1100.0, 230.0).top(56.0), vitals),
            shaded(named("Takings").sized(540.0, 244.0).right(56.0).top(48.0), takings.into()),
            kit.outlined_label(named("Best").sized(540.0, 64.0).right(80.0).top(300.0), "Best", SMALL, MINT),
            backed(
                &style,
                named("Rack").left(56.0).top(220.0),
                kit.row(named("Arsenal").tall(150.0), [slot(140.0)]),
            ),
            kit.group(
                named("Corner").wide(1190.0).left(56.0).bottom(40.0),
                [backed(&style, named("Rack").left(0.0), kit.flow(named("Satchel"), [slot(100.0)]))],
            ),
            kit.row(
                named("Abilities").centred().bottom(50.0),
                [kit.group(named("Ability").sized(210.0, 190.0), ability)],
            ),
            style.boss(256.0),
            kit.column(named("TeamKeys").right(56.0).bottom(50.0), [style.key_card()]),
            kit.column(
                named("Keys").right(56.0).bottom(50.0),
                [trough(named("Row").sized(700.0, 104.0).inset(6.0), key)],
            ),
        ],
    )
}

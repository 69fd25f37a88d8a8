//! The mansion's HUD.

use crate::draft::kit::{named, Kit, Node, Place, BODY, LARGE, PANEL, PAPER, PLAQUE, SMALL};
use fyrox::core::color::Color;
use game::ui::style::{ALARM, CREAM, GOLD, INK, MINT};
use std::f32::consts::TAU;

const EDGE: f32 = 56.0;
const PIPS: u32 = 16;
/// How many ghosts can have a tag, or an arrow, at once.
const TAGS: usize = 6;

pub fn layout(kit: &Kit) -> Node {
    let banner = shaded(
        kit,
        named("Plate").centred(),
        kit.label(named("BannerText").at_most(1500.0).inset(16.0), "Room", 96.0, GOLD),
    );
    let advice = kit.paragraph(named("AdviceText").inset(30.0), "Advice", 52.0, CREAM);
    let tip = kit.paragraph(named("TipText").inset(14.0), "Tip", 52.0, MINT);
    let story = kit.handwriting(named("StoryText").inset(64.0), "Story");
    kit.group(
        named("Hud"),
        [
            kit.tinted(named("Vignette"), "kit/vignette", INK.with_new_alpha(150)),
            kit.tinted(named("HurtVeil").hidden(), "kit/vignette", Color::opaque(0xe0, 0x10, 0x20)),
            keyhole(kit),
            kit.fill(named("FlashVeil").hidden(), Color::WHITE),
            viewfinder(kit),
            kit.group(
                named("Instants"),
                (0..TAGS).map(|_| {
                    kit.tinted(named("Instant").sized(256.0, 256.0).hidden(), "mansion/instant", GOLD)
                }),
            ),
            kit.group(named("Tags"), (0..TAGS).map(|_| tag(kit))),
            preview(kit),
            credits(kit),
            prompt(kit),
            score(kit),
            kit.row(
                named("KeyRing").tall(96.0).left(EDGE).top(330.0),
                [kit.picture(named("HeldKey").sized(96.0, 96.0), "mansion/key")],
            ),
            battery(kit),
            meter(kit),
            grade(kit),
            keys(kit),
            lens(kit),
            purse(kit),
            speech(kit),
            // The tip takes two lines, so that it fits between the meter and the keys at 4:3.
            shaded(kit, named("Tip").sized(1340.0, 170.0).bottom(20.0).hidden(), tip),
            kit.row(named("Banner").centred().tall(160.0).top(280.0), [banner]),
            kit.framed(named("Advice").sized(1500.0, 210.0).top(EDGE), PLAQUE, [advice]),
            kit.framed(named("Story").sized(860.0, 680.0).left(EDGE).top(436.0), PAPER, [story]),
        ],
    )
}

/// Puts a dark backing behind `content` and sized to it, so that it shows against wallpaper or a ghost.
fn shaded(kit: &Kit, place: Place, content: Node) -> Node {
    kit.group(place, [kit.fill(named("Shade"), INK.with_new_alpha(215)), content])
}

fn viewfinder(kit: &Kit) -> Node {
    let corner = || named("Corner").sized(128.0, 128.0);
    let brackets = [
        kit.picture(corner().left(0.0).top(0.0), "mansion/corner"),
        kit.picture(corner().right(0.0).top(0.0), "mansion/corner_top_right"),
        kit.picture(corner().left(0.0).bottom(0.0), "mansion/corner_bottom_left"),
        kit.picture(corner().right(0.0).bottom(0.0), "mansion/corner_bottom_right"),
    ];
    let pips = (0..PIPS).map(|pip| {
        let (sin, cos) = (pip as f32 / PIPS as f32 * TAU).sin_cos();
        kit.picture(
            named("Pip").sized(28.0, 28.0).offset((sin * 118.0).round(), (-cos * 118.0).round()),
            "mansion/pip",
        )
    });
    let danger = [
        kit.picture(named("Sign").sized(100.0, 100.0).left(36.0), "kit/warning"),
        kit.label(named("Words").wide(320.0).left(150.0), "@hud.danger", LARGE, CREAM),
    ];
    let threats =
        (0..TAGS).map(|_| kit.tinted(named("Threat").sized(130.0, 130.0).hidden(), "mansion/arrow", ALARM));
    kit.group(
        named("Viewfinder"),
        [
            kit.group(named("Frame").sized(1900.0, 1240.0), brackets),
            kit.picture(named("Reticle").sized(160.0, 160.0), "mansion/reticle"),
            kit.group(named("Pips"), pips),
            kit.stars(named("LiveStars").centred().offset(0.0, 190.0), 64.0),
            kit.group(named("Threats"), threats),
            shaded(
                kit,
                named("CautionPlate").sized(760.0, 76.0).offset(0.0, 280.0).hidden(),
                kit.label(named("Caution"), "Caution", 52.0, GOLD),
            ),
            kit.outlined_label(
                named("Countdown").sized(400.0, 260.0).offset(0.0, -330.0).hidden(),
                "4",
                220.0,
                GOLD,
            ),
            kit.framed(named("Danger").sized(500.0, 150.0).offset(0.0, 400.0).hidden(), PLAQUE, danger),
        ],
    )
}

fn tag(kit: &Kit) -> Node {
    let health = kit.fill(named("Health").sized(300.0, 20.0).left(6.0), MINT);
    let bar = kit.group(named("Bar").sized(312.0, 32.0).left(0.0), [kit.fill(named("Trough"), INK), health]);
    let words = kit.column(
        named("Words").inset(10.0),
        [
            kit.label(named("Name").left(0.0), "Ghost", BODY, CREAM),
            bar,
            kit.fill(named("Patience").sized(300.0, 10.0).left(6.0), GOLD),
        ],
    );
    let words = shaded(kit, named("Plate").centred(), words);
    kit.row(
        named("Tag").centred().tall(156.0).hidden(),
        [
            kit.picture(named("Portrait").sized(116.0, 116.0).inset(8.0), "ghosts/charger"),
            words,
            kit.picture(named("Shield").sized(110.0, 110.0).hidden(), "mansion/guard"),
        ],
    )
}

fn prompt(kit: &Kit) -> Node {
    let words = [
        kit.label(named("PromptVerb").left(0.0), "@key.examine", SMALL, CREAM),
        kit.label(named("PromptText").left(0.0), "Wardrobe", BODY, GOLD),
    ];
    let parts = [
        kit.keycap(named("Keycap").sized(104.0, 104.0).left(40.0), "PromptKey"),
        kit.column(named("Words").wide(510.0).centred().right(40.0), words),
    ];
    kit.framed(named("Prompt").sized(700.0, 190.0), PLAQUE, parts)
}

fn score(kit: &Kit) -> Node {
    let icon = |file: &str, size: f32| {
        kit.picture(named("Icon").sized(size, size).inset(10.0), &format!("mansion/{file}"))
    };
    let finds = [
        icon("coin", 72.0),
        kit.label(named("Coins").wide(120.0), "0", BODY, CREAM),
        icon("page", 72.0),
        kit.label(named("Pages").wide(150.0), "0", BODY, CREAM),
    ];
    let parts = [
        kit.picture(named("Icon").sized(104.0, 104.0).left(40.0).top(36.0), "mansion/film"),
        kit.label(named("Score").sized(360.0, 130.0).right(52.0).top(36.0), "0", 96.0, CREAM),
        kit.row(named("Finds").centred().tall(92.0).bottom(26.0), finds),
    ];
    kit.framed(named("Takings").sized(560.0, 270.0).left(EDGE).top(EDGE), PLAQUE, parts)
}

fn battery(kit: &Kit) -> Node {
    let window = |name| named(name).sized(300.0, 104.0).left(40.0);
    let cell = [
        kit.fill(window("Drained"), INK),
        kit.tinted(window("Charge"), "mansion/battery_fill", MINT),
        kit.picture(named("Casing"), "mansion/battery"),
    ];
    let parts = [
        kit.group(named("Cell").sized(400.0, 176.0), cell),
        kit.row(
            named("Reserve").centred().tall(110.0),
            [
                kit.label(named("Percent").wide(260.0), "100%", 96.0, MINT),
                kit.row(
                    named("Spares").centred(),
                    (0..5).map(|_| kit.picture(named("Spare").sized(56.0, 56.0).hidden(), "mansion/spare")),
                ),
            ],
        ),
        kit.row(
            named("Clock").centred().tall(80.0),
            [
                kit.picture(named("Icon").sized(72.0, 72.0), "mansion/hourglass"),
                kit.outlined_label(named("ClockText").wide(220.0), "0:00", 66.0, CREAM),
            ],
        ),
    ];
    kit.column(named("Battery").wide(400.0).right(EDGE).top(EDGE), parts)
}

fn meter(kit: &Kit) -> Node {
    let icons = [("Banished", "banished"), ("Lit", "roaming"), ("Hidden", "hidden")];
    let line = kit.row(
        named("Line").tall(58.0),
        icons
            .map(|(name, file)| kit.picture(named(name).sized(58.0, 58.0), &format!("mansion/tally_{file}"))),
    );
    let dial = [
        kit.monitor(named("Map").sized(500.0, 500.0)),
        kit.tinted(named("You").sized(44.0, 44.0), "mansion/arrow", MINT),
        kit.picture(named("Bezel"), "mansion/meter_bezel"),
        kit.tinted(named("HintArrow").sized(96.0, 96.0), "mansion/arrow", GOLD),
        kit.outlined_label(
            named("Above").sized(300.0, 70.0).offset(0.0, -110.0).hidden(),
            "@meter.above",
            SMALL,
            GOLD,
        ),
        kit.outlined_label(
            named("Below").sized(300.0, 70.0).offset(0.0, 110.0).hidden(),
            "@meter.below",
            SMALL,
            GOLD,
        ),
    ];
    let count = [
        kit.label(named("Roaming").tall(80.0), "Roaming", BODY, CREAM),
        kit.column(named("Tally").wide(590.0).centred().inset(8.0), [line]),
    ];
    let parts = [
        shaded(kit, named("Board").wide(620.0).centred(), kit.column(named("Count"), count)),
        kit.group(named("Dial").sized(640.0, 640.0), dial),
    ];
    kit.column(named("Meter").wide(640.0).left(EDGE).bottom(EDGE), parts)
}

fn grade(kit: &Kit) -> Node {
    let parts = [
        kit.group(
            named("Print").sized(510.0, 350.0),
            [
                kit.fill(named("Paper"), CREAM),
                kit.picture(named("Picture").sized(486.0, 324.0), "mansion/spoilt.jpg"),
            ],
        ),
        kit.stars(named("GradeStars").centred(), 100.0),
        kit.label(named("Verdict").tall(104.0), "Verdict", LARGE, GOLD),
        kit.label(named("Remark").tall(76.0), "Remark", SMALL, CREAM),
        kit.entry("Framing", 47.0),
        kit.entry("Facing", 47.0),
        kit.column(named("Flaws"), (0..4).map(|_| kit.entry("Flaw", 47.0))),
        kit.column(named("Feats"), (0..3).map(|_| kit.entry("Feat", 47.0))),
        kit.label(named("Points").tall(110.0), "+0", 96.0, MINT),
    ];
    kit.framed(
        named("Grade").sized(650.0, 700.0).right(EDGE).top(440.0),
        PANEL,
        [kit.column(named("Content").wide(510.0).centred(), parts)],
    )
}

fn keys(kit: &Kit) -> Node {
    let rows = ["key.walk", "key.back", "key.look", "key.examine", "key.flash", "key.dodge"].map(|key| {
        let parts = [
            kit.label(named("Verb").wide(280.0).right(500.0), &format!("@{key}"), SMALL, CREAM),
            kit.keycap(named("Keycap").sized(480.0, 88.0).right(0.0), "Key"),
            kit.group(
                named("Owners").sized(76.0, 76.0).right(6.0),
                (1..=rules::MOST_PLAYERS)
                    .map(|number| kit.picture(named("Owner").hidden(), &format!("kit/player_{number}"))),
            ),
        ];
        kit.group(named(key).sized(780.0, 96.0), parts)
    });
    kit.column(named("Keys").right(EDGE).bottom(EDGE + 230.0), rows)
}

fn lens(kit: &Kit) -> Node {
    let words = [
        kit.label(named("LensName").left(0.0), "Lens", BODY, GOLD),
        kit.label(named("LensKey").left(0.0), "Key", 42.0, CREAM),
    ];
    let parts = [
        kit.picture(named("LensPicture").sized(140.0, 140.0).left(30.0), "mansion/lens_plain"),
        kit.column(named("Words").wide(440.0).centred().right(30.0), words),
    ];
    kit.framed(named("LensPlate").sized(660.0, 200.0).right(EDGE).bottom(EDGE).hidden(), PLAQUE, parts)
}

fn purse(kit: &Kit) -> Node {
    let parts = [
        kit.picture(named("Icon").sized(84.0, 84.0).left(36.0), "mansion/coin"),
        kit.label(named("Shillings").wide(200.0).right(40.0), "0", LARGE, CREAM),
    ];
    kit.framed(named("Purse").sized(380.0, 160.0).left(EDGE).top(EDGE).hidden(), PLAQUE, parts)
}

/// It fits between the meter and the lens at 4:3.
fn speech(kit: &Kit) -> Node {
    let parts = [
        shaded(
            kit,
            named("SpeakerPlate").sized(640.0, 76.0).left(130.0).top(-72.0),
            kit.label(named("SpeakerName"), "Name", BODY, GOLD),
        ),
        kit.picture(named("Speaker").sized(190.0, 190.0).left(-30.0).top(-130.0), "ghosts/charger"),
        kit.print(named("SpeechText").inset(44.0), "Line", 52.0),
    ];
    kit.framed(named("Speech").sized(1420.0, 290.0).bottom(30.0).hidden(), PAPER, parts)
}

/// What the camera sees while its timer runs. It stands where the print then appears.
fn preview(kit: &Kit) -> Node {
    let parts = [kit.fill(named("Paper"), CREAM), kit.monitor(named("PreviewPicture").sized(1020.0, 660.0))];
    kit.group(named("Preview").sized(1052.0, 692.0).right(EDGE).top(440.0).hidden(), parts)
}

/// One of the player's prints with its caption, as the story ends.
fn credits(kit: &Kit) -> Node {
    let parts = [
        kit.fill(named("Paper"), CREAM),
        kit.picture(named("CreditsPicture").sized(1290.0, 860.0).top(36.0), "mansion/spoilt.jpg"),
        kit.print(named("CreditsTitle").sized(1290.0, 90.0).top(910.0), "Title", 68.0),
        kit.print(named("CreditsText").sized(1290.0, 200.0).bottom(20.0), "Text", 50.0),
    ];
    kit.group(named("Credits").sized(1362.0, 1230.0).right(EDGE).top(380.0).hidden(), parts)
}

/// The picture is square, so plain black fills the rest of a wide screen.
fn keyhole(kit: &Kit) -> Node {
    let side =
        |way: f32| kit.fill(named("Door").sized(2000.0, 3000.0).offset(way * 1850.0, 0.0), Color::BLACK);
    kit.group(
        named("Keyhole").hidden(),
        [kit.picture(named("Hole").sized(2170.0, 2170.0), "mansion/keyhole"), side(-1.0), side(1.0)],
    )
}

//! The pages around a run: loading, the main menu, pause, results and credits.

use super::parts::chooser;
use super::parts::{arrows, board, divider, heading, page, pager, sheet};
use crate::draft::kit::{named, Kit, Node, BODY, GROOVE, HIGHLIGHT, HUGE, LARGE, PLAQUE, PLAQUE_WASH, SMALL};
use game::{
    app::GAMES,
    ui::style::{CREAM, GOLD, INK, MINT},
};
use rules::mansion::GhostKind;

pub fn loading(kit: &Kit) -> Node {
    let ghosts = GhostKind::ORDINARY.iter().map(|kind| {
        kit.picture(
            named("Ghost").sized(220.0, 220.0).inset(14.0),
            &format!("ghosts/{}", kind.as_ref().to_lowercase()),
        )
    });
    let bar = kit.group(named("Bar").inset(12.0), [kit.fill(named("Progress").wide(900.0).left(0.0), MINT)]);
    let parts = [
        kit.picture(named("Logo").sized(1900.0, 760.0), "logo"),
        kit.label(named("Tagline").tall(240.0), "Tagline", 66.0, CREAM),
        kit.row(named("Parade").centred(), ghosts),
        kit.framed(named("Trough").sized(1500.0, 64.0).inset(16.0), GROOVE, [bar]),
        kit.label(named("Percent").tall(110.0), "Loading", BODY, GOLD),
    ];
    let paper = kit.fill(named("Backdrop"), fyrox::core::color::Color::opaque(0x2b, 0x1b, 0x3d));
    let vignette = kit.tinted(named("Vignette"), "kit/vignette", INK);
    kit.group(named("Page"), [paper, vignette, kit.column(named("Sheet").wide(2700.0).centred(), parts)])
}

pub fn main_menu(kit: &Kit) -> Node {
    let width = (2760.0 / GAMES.len() as f32).floor().min(1200.0);
    let (inner, picture_height) = (width - 100.0, ((width - 100.0) * 9.0 / 16.0).round());
    let picture = kit.picture(named("Picture").inset(10.0), "cards/mansion.jpg");
    let face = [
        kit.framed(named("Mount").sized(inner, picture_height), GROOVE, [picture]),
        kit.label(named("Label").tall(96.0), "Game", 64.0, CREAM),
        kit.label(named("Best").tall(64.0), "Best", SMALL, MINT),
    ];
    let card = [
        kit.frame(named("Focus").hidden(), HIGHLIGHT),
        kit.framed(
            named("Board").inset(18.0),
            PLAQUE,
            [kit.column(named("Face").wide(inner).centred(), face)],
        ),
    ];
    let how = kit.paragraph(named("How").inset(24.0), "How to play", 52.0, CREAM);
    let buttons = [
        ("Party", "@party.title"),
        ("Levels", "@menu.levels"),
        ("Settings", "@menu.settings"),
        ("Credits", "@menu.credits"),
        ("Quit", "@menu.quit"),
    ];
    let parts = [
        kit.picture(named("Logo").sized(1400.0, 560.0).left(0.0), "logo"),
        kit.row(
            named("Cards").left(0.0).top(400.0),
            [kit.group(named("Card").sized(width, picture_height + 260.0), card)],
        ),
        kit.framed(named("Blurb").sized(2724.0, 140.0).left(18.0), PLAQUE, [how]),
        kit.row(
            named("Buttons").left(14.0).top(20.0),
            buttons.map(|(name, text)| kit.button(name, text, 420.0)),
        ),
    ];
    let sheet = kit.column(named("Sheet").wide(2760.0).centred().left(60.0).bottom(140.0), parts);
    page(kit, 0, kit.group(named("Stage"), [kit.fill(named("Curtain").hidden(), INK), sheet]))
}

/// The list of levels. It has one row, which the game copies for each level.
pub fn levels(kit: &Kit) -> Node {
    let focus = || kit.frame(named("Focus").hidden(), HIGHLIGHT);
    let pack = [
        focus(),
        kit.label(named("Label").sized(1400.0, 64.0).left(50.0).top(16.0), "Level", 52.0, CREAM),
        kit.label(named("Kind").sized(600.0, 46.0).left(50.0).bottom(20.0), "Game", 36.0, MINT),
    ];
    let remove = [focus(), kit.label(named("Label").wide(200.0).centred(), "Remove", SMALL, CREAM)];
    let line = [
        kit.group(named("Row").sized(1490.0, 144.0).left(0.0), pack),
        kit.group(named("Remove").sized(260.0, 144.0).right(0.0), remove),
    ];
    let pages = [focus(), kit.label(named("Label").wide(400.0).centred(), "1 / 1", BODY, CREAM)];
    let list = [
        kit.column(named("Rows").top(0.0), [kit.group(named("Line").sized(1750.0, 144.0), line)]),
        kit.group(
            named("Pages").sized(720.0, 140.0).left(0.0).top(864.0),
            pages.into_iter().chain(arrows(kit, 710.0)),
        ),
        kit.group(
            named("Foot").sized(1060.0, 144.0).left(0.0).bottom(0.0),
            [chooser(kit, "Difficulty", "@menu.difficulty")],
        ),
    ];
    let details = [
        kit.picture(named("Picture").sized(880.0, 495.0), "kit/crest"),
        kit.label(named("Author").tall(90.0), "Author", BODY, GOLD),
        kit.paragraph(named("Description").tall(300.0), "Description", SMALL, CREAM),
        kit.flow(
            named("Scores").wide(1020.0),
            [kit.label(named("Score").sized(340.0, 64.0), "1.  0", SMALL, MINT)],
        ),
        kit.label(named("Unplayed").tall(64.0), "@levels.unplayed", SMALL, MINT),
    ];
    let listing = [
        kit.group(named("List").wide(1750.0).left(0.0), list),
        kit.column(named("Details").wide(1060.0).right(0.0), details),
        kit.label(named("Empty").hidden(), "@levels.empty", 66.0, CREAM),
    ];
    let answers = [kit.button("Keep", "@levels.keep", 640.0), kit.button("Erase", "@levels.remove", 640.0)];
    let question = [
        kit.paragraph(named("Warning").tall(400.0), "Remove?", 66.0, GOLD),
        kit.row(named("Answers").centred(), answers),
    ];
    let parts = [
        heading(kit, "@menu.levels"),
        divider(kit),
        kit.group(named("Listing").tall(1160.0), listing),
        kit.paragraph(named("Help").tall(200.0), "Help", SMALL, MINT),
        kit.row(
            named("Choices").centred(),
            [kit.button("Back", "@menu.back", 700.0), kit.button("Folder", "@levels.folder", 700.0)],
        ),
        kit.column(named("Question").hidden(), question),
    ];
    sheet(kit, [3000.0, 2000.0], parts)
}

pub fn saved_runs(kit: &Kit) -> Node {
    let row = [
        kit.frame(named("Focus").hidden(), HIGHLIGHT),
        kit.label(named("Label").wide(1400.0).left(60.0), "Level", 62.0, CREAM),
        kit.label(named("Kind").wide(620.0).right(60.0), "Game", BODY, MINT),
    ];
    let list = [
        kit.column(named("Rows").top(0.0), [kit.group(named("Row").sized(2160.0, 144.0), row)]),
        kit.label(named("Empty").hidden(), "@levels.empty", 66.0, CREAM),
    ];
    let pages = [
        kit.frame(named("Focus").hidden(), HIGHLIGHT),
        kit.label(named("Label").wide(400.0).centred(), "1 / 1", BODY, CREAM),
    ];
    let parts = [
        heading(kit, "@suspended.title"),
        divider(kit),
        kit.group(named("List").tall(864.0), list),
        kit.group(
            named("Foot").tall(150.0),
            [kit.group(named("Pages").sized(720.0, 140.0), pages.into_iter().chain(arrows(kit, 710.0)))],
        ),
        kit.paragraph(named("Help").tall(240.0), "@suspended.help", SMALL, MINT),
        kit.button("Back", "@menu.back", 600.0),
    ];
    sheet(kit, [2400.0, 1900.0], parts)
}

pub fn pause(kit: &Kit) -> Node {
    let button = |name, text| kit.button(name, text, 740.0);
    let extras = [kit.button("Album", "@menu.album", 354.0), kit.button("Lexicon", "@menu.lexicon", 354.0)];
    let parts = [
        heading(kit, "@menu.paused"),
        kit.label(named("Best").tall(100.0), "Best", 64.0, MINT),
        divider(kit),
        button("Back", "@menu.resume"),
        button("SkipLessons", "@menu.skip"),
        button("Notebook", "@menu.notebook"),
        kit.row(named("Extras").centred(), extras),
        kit.row(
            named("Company").centred(),
            [
                kit.button("Messages", "@messages.title", 354.0),
                kit.button("Players", "@players.title", 354.0),
            ],
        ),
        button("Suspend", "@menu.suspend"),
        button("Retry", "@menu.restart"),
        button("Settings", "@menu.settings"),
        button("Leave", "@menu.leave"),
    ];
    let panel = board(
        kit,
        named("Board").sized(940.0, 1380.0),
        [kit.column(named("Content").wide(800.0).centred(), parts)],
    );
    page(
        kit,
        140,
        kit.row(
            named("Sheet").centred().offset(0.0, -30.0),
            [panel, super::manor::floor_map(kit), inventory(kit)],
        ),
    )
}

/// The list of what a run has gained. It has one entry, which the game copies.
fn inventory(kit: &Kit) -> Node {
    let entry = [
        kit.picture(named("Icon").sized(104.0, 104.0).left(0.0).top(6.0), "survivors/longsword"),
        kit.label(named("Caption").sized(464.0, 52.0).left(116.0).top(0.0), "Gain", 42.0, GOLD),
        kit.paragraph(named("Detail").sized(464.0, 90.0).left(116.0).top(50.0), "Detail", 36.0, CREAM),
    ];
    let parts = [
        kit.label(named("Title").tall(110.0), "@menu.inventory", LARGE, MINT),
        kit.flow(named("Gains"), [kit.group(named("Gain").sized(590.0, 144.0), entry)]),
    ];
    let content = kit.column(named("Listing").wide(1772.0).centred(), parts);
    board(kit, named("Inventory").sized(1920.0, 1400.0), [content])
}

pub fn results(kit: &Kit) -> Node {
    let total = [
        kit.label(named("Caption").wide(500.0).left(0.0), "@results.score", LARGE, CREAM),
        kit.label(named("Score").wide(700.0).right(0.0), "0", HUGE, MINT),
    ];
    let buttons = [
        ("Start", "@menu.graduate"),
        ("Revive", "@menu.explore"),
        ("Retry", "@menu.retry"),
        ("Album", "@menu.album"),
        ("Suspend", "@menu.suspend"),
        ("Leave", "@menu.leave"),
        ("Quit", "@menu.quit"),
    ]
    .map(|(name, text)| kit.button(name, text, 560.0));
    let figures = [
        kit.column(named("Rows").wide(1200.0).centred(), (0..7).map(|_| kit.entry("Row", 64.0))),
        divider(kit),
        kit.group(named("Total").sized(1200.0, 170.0), total),
    ];
    let share = [
        kit.picture(named("Icon").sized(100.0, 100.0).left(0.0), "survivors/longsword"),
        kit.label(named("Caption").sized(600.0, 70.0).left(124.0).top(4.0), "Weapon", 52.0, CREAM),
        kit.label(named("Amount").sized(400.0, 70.0).right(0.0).top(4.0), "0", 52.0, GOLD),
        kit.group(
            named("Bar").sized(976.0, 18.0).right(0.0).bottom(12.0),
            [kit.fill(named("Groove"), INK), kit.fill(named("Progress").wide(400.0).left(0.0), MINT)],
        ),
    ];
    let damage = [
        kit.label(named("Title").tall(80.0), "@results.damage", BODY, MINT),
        kit.column(named("Shares"), [kit.group(named("Share").sized(1100.0, 108.0), share)]),
    ];
    let columns = [
        kit.column(named("Figures").wide(1200.0).centred(), figures),
        kit.column(named("Damage").wide(1100.0).centred().left(160.0), damage),
    ];
    let parts = [
        heading(kit, "Heading"),
        kit.label(named("Epilogue").tall(90.0), "Epilogue", BODY, CREAM),
        divider(kit),
        kit.row(named("Columns").centred(), columns),
        kit.group(
            named("Standing").tall(110.0),
            [kit.label(named("Best").sized(1700.0, 110.0), "Best", 64.0, GOLD)],
        ),
        kit.row(named("Buttons").centred(), buttons),
    ];
    page(
        kit,
        140,
        board(
            kit,
            named("Sheet").sized(2000.0, 1800.0).offset(0.0, -30.0),
            [kit.column(named("Content").wide(2580.0).centred(), parts)],
        ),
    )
}

pub fn credits(kit: &Kit) -> Node {
    let entries = ["game", "engine", "tools", "sound", "lettering"].map(|key| {
        let parts = [
            kit.label(named("Role").tall(84.0), &format!("@credits.{key}"), BODY, GOLD),
            kit.paragraph(named("Names").tall(150.0), &format!("@credits.{key}.names"), SMALL, CREAM),
        ];
        kit.column(named("Credit"), parts)
    });
    let entries = kit.column(named("Entries"), entries);
    sheet(
        kit,
        [2300.0, 1860.0],
        [heading(kit, "@menu.credits"), divider(kit), entries, kit.button("Back", "@menu.back", 600.0)],
    )
}

pub fn notices(kit: &Kit) -> Node {
    let text = kit.paragraph(named("NoticeText").inset(40.0), "Notice", 52.0, CREAM);
    let caption = [
        kit.tinted_frame(named("Shade"), PLAQUE_WASH, INK.with_new_alpha(225)),
        kit.picture(named("Arrow").sized(84.0, 84.0).left(24.0), "kit/more"),
        kit.label(named("CaptionText").sized(900.0, 120.0).left(120.0), "Sound", SMALL, CREAM),
    ];
    let large = kit.paragraph(named("LargeText").inset(44.0), "Text", BODY, CREAM);
    let arrows = [("left", -1.0, 0.0), ("down", 0.0, 1.0), ("up", 0.0, -1.0), ("right", 1.0, 0.0)].map(
        |(name, x, y)| {
            kit.picture(
                named(name).sized(110.0, 110.0).offset(-540.0 + 104.0 * x, 96.0 * y),
                &format!("mat/{name}"),
            )
        },
    );
    let advice = kit.paragraph(named("MatAdvice").sized(1060.0, 320.0).left(440.0), "@mat.done", 52.0, CREAM);
    let parts = [
        kit.framed(
            named("MatCheck").sized(1540.0, 380.0).right(40.0).top(330.0).hidden(),
            PLAQUE,
            arrows.into_iter().chain([advice]),
        ),
        kit.framed(named("LargePrint").sized(2800.0, 620.0).bottom(120.0).hidden(), PLAQUE, [large]),
        kit.column(
            named("Captions").wide(1060.0).right(40.0).bottom(540.0),
            [kit.group(named("Caption").sized(1060.0, 128.0).hidden(), caption)],
        ),
        kit.framed(
            named("RoundClock").sized(560.0, 120.0).right(40.0).top(345.0).hidden(),
            PLAQUE,
            [kit.label(named("TimeLeft").inset(16.0), "0:00", BODY, GOLD)],
        ),
        kit.label(named("Hints").sized(2700.0, 90.0).bottom(24.0), "Hints", SMALL, CREAM),
        kit.framed(named("Notice").sized(2200.0, 280.0).top(40.0), PLAQUE, [text]),
    ];
    kit.group(named("Overlay"), parts)
}

pub fn messages(kit: &Kit) -> Node {
    let parts = [
        heading(kit, "@messages.title"),
        divider(kit),
        kit.paragraph(named("MessageText").tall(760.0), "Message", 66.0, CREAM),
        kit.group(named("Foot").tall(150.0), [pager(kit)]),
        kit.button("Next", "@menu.continue", 700.0),
    ];
    sheet(kit, [2600.0, 1560.0], parts)
}

//! The pages of the arcade games: their own menu, high scores, a level-up, and the ends of a run.

use super::parts::{arrows, board, chooser, divider, heading, page, sheet};
use crate::draft::kit::{named, Kit, Node, BODY, HIGHLIGHT, HUGE, LARGE, SMALL};
use game::ui::style::{CREAM, GOLD, MINT};

pub fn game_menu(kit: &Kit) -> Node {
    let pair = [
        kit.button("HighScores", "@menu.high_scores", 500.0),
        kit.button("Settings", "@menu.settings", 500.0),
    ];
    let parts = [
        kit.label(named("Best").tall(110.0), "Best", 66.0, MINT),
        kit.row(
            named("Ways").centred(),
            [
                kit.button("Continue", "@menu.continue", 500.0),
                kit.button("Start", "@menu.play", 1032.0),
                kit.button("Characters", "@menu.play", 1032.0),
                kit.button("Chart", "@menu.play", 1032.0),
                kit.button("Daily", "@menu.daily", 500.0),
            ],
        ),
        kit.button("Tutorial", "@menu.tutorial", 1032.0),
        kit.button("Shop", "@menu.shop", 1032.0),
        kit.row(
            named("Extras").centred(),
            [
                kit.button("Achievements", "@menu.achievements", 500.0),
                kit.button("Compendium", "@menu.compendium", 500.0),
            ],
        ),
        chooser(kit, "Level", "@menu.level"),
        chooser(kit, "Preset", "@menu.preset"),
        chooser(kit, "Difficulty", "@menu.difficulty"),
        kit.paragraph(named("How").tall(200.0), "How to play", SMALL, CREAM),
        kit.row(named("Pair").centred(), pair),
        kit.row(
            named("Exits").centred(),
            [("Players", "@players.title"), ("Leave", "@menu.leave"), ("Quit", "@menu.quit")]
                .map(|(name, text)| kit.button(name, text, 322.0)),
        ),
    ];
    let panel = board(
        kit,
        named("Board").sized(1260.0, 1640.0),
        [kit.column(named("Content").wide(1080.0).centred(), parts)],
    );
    let logo = kit.picture(named("Logo").sized(903.0, 380.0), "shell_shot/logo");
    page(kit, 0, kit.column(named("Sheet").wide(1260.0).centred().left(90.0).bottom(125.0), [logo, panel]))
}

/// The high score page. It has one row, which the game copies for each score.
pub fn high_scores(kit: &Kit) -> Node {
    let row = [
        kit.frame(named("Focus").hidden(), HIGHLIGHT),
        kit.tinted(named("Medal").sized(84.0, 84.0).left(58.0), "kit/medal", GOLD),
        kit.plain_label(named("Place").wide(100.0).left(50.0), "1", 52.0, CREAM),
        kit.label(named("Score").wide(380.0).left(190.0), "0", 66.0, MINT),
        kit.label(named("Time").wide(240.0).left(600.0), "0:00", BODY, CREAM),
        kit.label(named("Notes").wide(560.0).left(860.0), "Won", BODY, GOLD),
        kit.label(named("Label").wide(620.0).right(50.0), "Date", 52.0, CREAM),
    ];
    let list = [
        kit.column(named("Rows").top(0.0), [kit.group(named("Row").sized(2160.0, 104.0), row)]),
        kit.paragraph(named("Empty").inset(300.0), "@scores.empty", 66.0, CREAM),
    ];
    let spinner = |name, width: f32| {
        let parts = [
            kit.frame(named("Focus").hidden(), HIGHLIGHT),
            kit.label(named("Choice").wide(width - 300.0).centred(), "Choice", 62.0, GOLD),
        ];
        let spinner =
            kit.group(named(name).sized(width, 124.0), parts.into_iter().chain(arrows(kit, width - 10.0)));
        kit.group(named("Line").tall(124.0), [spinner])
    };
    let choices = [kit.button("Back", "@menu.back", 640.0), kit.button("Reset", "@scores.reset", 640.0)];
    // Keep has the focus first, and lies where Reset was, so that a double press erases nothing.
    let answers =
        [("Keep", "@scores.keep", 336.0), ("Erase", "@scores.erase", -336.0)].map(|(name, text, x)| {
            kit.group(named("Answer").sized(672.0, 182.0).offset(x, 0.0), [kit.button(name, text, 640.0)])
        });
    let question = [
        kit.paragraph(named("Warning").tall(130.0), "@scores.question", 52.0, GOLD),
        kit.group(named("Answers").tall(182.0), answers),
    ];
    let parts = [
        heading(kit, "@menu.high_scores"),
        kit.column(
            named("Choosers"),
            [
                spinner("Table", 1400.0),
                kit.row(named("Kinds").centred(), [spinner("Difficulty", 900.0), spinner("Count", 900.0)]),
            ],
        ),
        divider(kit),
        kit.group(named("List").tall(1040.0), list),
        kit.label(named("Help").tall(80.0), "Help", SMALL, MINT),
        kit.row(named("Choices").centred(), choices),
        kit.column(named("Question").hidden(), question),
    ];
    sheet(kit, [2400.0, 2000.0], parts)
}

pub fn level_up(kit: &Kit) -> Node {
    let card = || {
        let face = [
            kit.label(named("Tag").tall(80.0), "Tag", BODY, GOLD),
            kit.picture(named("Picture").sized(400.0, 400.0).inset(8.0), "shell_shot/pierce"),
            kit.label(named("Label").tall(130.0), "Upgrade", LARGE, CREAM),
            kit.paragraph(named("Detail").tall(350.0), "Detail", 52.0, MINT),
        ];
        let panel =
            board(kit, named("Board").inset(26.0), [kit.column(named("Face").wide(660.0).centred(), face)]);
        kit.group(named("Card").sized(860.0, 1180.0), [kit.frame(named("Focus").hidden(), HIGHLIGHT), panel])
    };
    let holding = [
        kit.picture(named("Icon").sized(150.0, 150.0), "ricochet/bolt"),
        kit.outlined_label(named("Caption").sized(90.0, 70.0).right(0.0).bottom(0.0), "II", BODY, GOLD),
    ];
    let parts = [
        kit.label(named("Heading").tall(230.0), "Level", 150.0, GOLD),
        kit.row(named("Cards").centred(), [card()]),
        kit.row(
            named("Asides").centred(),
            [kit.group(named("Cell").sized(860.0, 182.0), [kit.button("Aside", "Aside", 480.0)])],
        ),
        kit.row(named("Answers").centred(), [kit.button("Answer", "Answer", 530.0)]),
        kit.row(named("Holdings").centred(), [kit.group(named("Holding").sized(170.0, 160.0), holding)]),
    ];
    page(kit, 70, kit.column(named("Sheet").wide(2840.0).centred(), parts))
}

pub fn tally(kit: &Kit) -> Node {
    let row = || {
        let parts = [
            kit.label(named("Label").wide(620.0).left(0.0), "Line", 66.0, CREAM),
            kit.label(named("Detail").wide(280.0).right(400.0), "0", BODY, MINT),
            kit.label(named("Figure").wide(360.0).right(0.0), "0", 66.0, GOLD),
        ];
        kit.group(named("Row").sized(1340.0, 108.0), [kit.group(named("Line"), parts)])
    };
    let total = [
        kit.label(named("Caption").wide(500.0).left(0.0), "@results.score", LARGE, CREAM),
        kit.label(named("Score").wide(760.0).right(0.0), "0", HUGE + 26.0, CREAM),
    ];
    let buttons = [kit.button("Retry", "@menu.retry", 660.0), kit.button("Leave", "@menu.game_menu", 660.0)];
    let parts = [
        heading(kit, "Heading"),
        kit.label(named("Epilogue").tall(90.0), "Epilogue", BODY, CREAM),
        divider(kit),
        kit.column(named("Rows"), (0..7).map(|_| row())),
        divider(kit),
        kit.group(named("Sum").sized(1340.0, 200.0), [kit.group(named("Total"), total)]),
        kit.group(named("Standing").tall(120.0), [kit.label(named("Best"), "Best", 66.0, MINT)]),
        kit.row(named("Buttons").centred(), buttons),
    ];
    let panel = board(
        kit,
        named("Board").sized(1660.0, 1900.0).offset(0.0, -30.0),
        [kit.column(named("Content").wide(1480.0).centred(), parts)],
    );
    let backdrop = kit.picture(named("Backdrop").sized(2880.0, 1620.0), "pathlight/backdrop.jpg");
    page(kit, 110, kit.group(named("Stage"), [backdrop, kit.group(named("Sheet"), [panel])]))
}

/// The game-over page. It sits low on the screen, so that the field stays in sight.
pub fn fallen(kit: &Kit) -> Node {
    let buttons = [("Retry", "@menu.new_game"), ("Revive", "@menu.revive"), ("Leave", "@menu.game_menu")];
    let parts = [
        kit.label(named("Heading").tall(130.0), "Heading", 96.0, GOLD),
        kit.column(named("Rows").wide(900.0).centred(), (0..2).map(|_| kit.entry("Row", BODY))),
        kit.label(named("Best").tall(90.0), "Best", BODY, MINT),
        kit.row(named("Buttons").centred(), buttons.map(|(name, text)| kit.button(name, text, 500.0))),
    ];
    page(
        kit,
        30,
        board(
            kit,
            named("Sheet").sized(1800.0, 720.0).bottom(130.0),
            [kit.column(named("Content").wide(1620.0).centred(), parts)],
        ),
    )
}

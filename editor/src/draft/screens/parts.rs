//! Arrangements of the kit's widgets that several pages share.

use crate::draft::kit::{
    named, Kit, Node, Place, BODY, BUTTON, CHOSEN, HIGHLIGHT, HUGE, PANEL, PLAQUE_WASH, SMALL, WASH,
};
use fyrox::core::color::Color;
use game::ui::style::{CREAM, GOLD, INK, MINT};

/// The gap between a sheet's edge and its content.
const MARGIN: f32 = 90.0;

pub fn page(kit: &Kit, dimming: u8, sheet: Node) -> Node {
    let veils = [
        kit.fill(named("Dimmer"), INK.with_new_alpha(dimming)),
        kit.tinted(named("Vignette"), "kit/vignette", INK.with_new_alpha(190)),
    ];
    kit.group(named("Page"), veils.into_iter().chain([sheet]))
}

/// A panel that takes the tint of the game being played.
pub fn board(kit: &Kit, place: Place, parts: impl IntoIterator<Item = Node>) -> Node {
    let wash = kit.tinted_frame(named("Wash").hidden(), WASH, INK);
    kit.framed(place, PANEL, [wash].into_iter().chain(parts))
}

/// A page that is one panel in the middle of the screen, with a column on it.
pub fn sheet(kit: &Kit, [width, height]: [f32; 2], parts: impl IntoIterator<Item = Node>) -> Node {
    let content = kit.column(named("Content").wide(width - 2.0 * MARGIN).centred(), parts);
    // The crest shrinks on a tall sheet, which leaves less room above it.
    let share = ((1040.0 - height / 2.0) / 86.0).min(1.0);
    let crest =
        kit.picture(named("Crest").sized(480.0 * share, 150.0 * share).top(-86.0 * share), "kit/crest");
    page(kit, 140, board(kit, named("Sheet").sized(width, height).offset(0.0, -30.0), [content, crest]))
}

pub fn heading(kit: &Kit, text: &str) -> Node {
    kit.label(named("Heading").tall(180.0), text, HUGE, GOLD)
}

pub fn divider(kit: &Kit) -> Node {
    kit.picture(named("Divider").sized(768.0, 72.0).inset(20.0), "kit/divider")
}

/// The two arrows of a value that left and right change. `Less` starts `span` from the right edge.
pub fn arrows(kit: &Kit, span: f32) -> [Node; 2] {
    // The touch target is larger than the picture, so that a finger can hit it.
    let arrow = |name, gap, file| {
        kit.group(
            named(name).sized(140.0, 140.0).right(gap),
            [kit.picture(named("Arrow").sized(84.0, 84.0), file)],
        )
    };
    [arrow("Less", span - 140.0, "kit/less"), arrow("More", 10.0, "kit/more")]
}

/// The item that turns a list's pages.
pub fn pager(kit: &Kit) -> Node {
    let parts = [
        kit.frame(named("Focus").hidden(), HIGHLIGHT),
        kit.label(named("Label").wide(400.0).centred(), "1 / 1", BODY, CREAM),
    ];
    kit.group(named("Pages").sized(720.0, 140.0), parts.into_iter().chain(arrows(kit, 710.0)))
}

/// A captioned plate, such as a tab, that lights up when it is chosen.
pub fn chip(kit: &Kit, place: Place, size: f32) -> Node {
    let parts = [
        kit.frame(named("Chosen").hidden(), CHOSEN),
        kit.plain_label(named("Caption").inset(16.0), "Tab", size, CREAM),
    ];
    kit.framed(place, BUTTON, parts)
}

pub fn tabs(kit: &Kit, name: &str, count: usize, width: f32) -> Node {
    let size = if count > 4 { SMALL } else { BODY };
    let cells =
        (0..count).map(|_| chip(kit, named("Cell").sized((width - 320.0) / count as f32, 124.0), size));
    let parts = [kit.frame(named("Focus").hidden(), HIGHLIGHT), kit.row(named("Cells").centred(), cells)];
    kit.group(named(name).sized(width, 164.0), parts.into_iter().chain(arrows(kit, width - 10.0)))
}

/// A row with a label and a value that left and right change.
pub fn chooser(kit: &Kit, name: &str, label: &str) -> Node {
    let parts = [
        kit.frame(named("Focus").hidden(), HIGHLIGHT),
        kit.label(named("Label").wide(380.0).left(50.0), label, BODY, CREAM),
        kit.group(
            named("Value").sized(340.0, 140.0).right(150.0),
            [kit.label(named("Choice"), "Choice", 62.0, GOLD)],
        ),
    ];
    kit.group(named(name).sized(1060.0, 144.0), parts.into_iter().chain(arrows(kit, 630.0)))
}

/// A one-line tip for the player, on a translucent backing.
pub fn tip(kit: &Kit, place: Place, tint: Color) -> Node {
    let shade = kit.tinted_frame(named("Shade"), PLAQUE_WASH, tint.with_new_alpha(215));
    kit.group(place.hidden(), [shade, kit.label(named("TipText").inset(24.0), "Tip", BODY, MINT)])
}

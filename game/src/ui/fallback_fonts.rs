//! The engine's fonts have only Western European letters. Others, as in the title of someone's level, are drawn in a font
//! of the player's system, which is loaded when it is first needed.

use fontdb::{Database, FaceInfo, Source, Style};
use fyrox::{
    asset::untyped::ResourceKind,
    core::{parking_lot::Mutex, Uuid},
};
use fyrox_ui::font::{
    Font, FontResource, FontStyles, BOLD_ITALIC, BUILT_IN_BOLD, BUILT_IN_FONT, BUILT_IN_ITALIC,
};
use std::{collections::HashSet, sync::LazyLock};

/// Font families to try first, since they match the game's own. Windows has the first four.
const FAMILIES: [&str; 6] =
    ["Segoe UI", "Yu Gothic", "Microsoft YaHei", "Malgun Gothic", "DejaVu Sans", "Noto Sans"];
/// Limits font searches, since each one reads every font and a font can take a hundred megabytes.
const MOST_SEARCHES: usize = 8;

/// The fonts of the system, and the letters that they have been searched for.
static SYSTEM: LazyLock<Mutex<(Database, HashSet<char>)>> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    Mutex::new((fonts, HashSet::new()))
});

pub fn built_in_fonts() -> [FontResource; 4] {
    [&BUILT_IN_FONT, &BUILT_IN_BOLD, &BUILT_IN_ITALIC, &BOLD_ITALIC].map(|font| font.resource())
}

/// Loads fallback fonts for a text. Call it before layout: the engine remembers letters it could not draw.
pub fn load_fonts_for(text: &str) {
    for letter in
        text.chars().filter(|&letter| !letter.is_ascii() && !letter.is_control() && !can_draw(letter))
    {
        let (system, searched) = &mut *SYSTEM.lock();
        if searched.len() < MOST_SEARCHES && searched.insert(letter) {
            let Some(found) = find(system, letter) else { continue };
            built_in_fonts().iter().for_each(|font| font.data_ref().fallbacks.push(Some(found.clone())));
        }
    }
}

pub fn can_draw(letter: char) -> bool {
    let has = |font: &Font| font.inner.as_ref().is_some_and(|font| font.has_glyph(letter));
    built_in_fonts().iter().all(|font| {
        let font = font.data_ref();
        has(&font) || font.fallbacks.iter().flatten().any(|fallback| has(&fallback.data_ref()))
    })
}

fn find(system: &Database, letter: char) -> Option<FontResource> {
    // The engine reads only the first font of a collection.
    let mut faces =
        Vec::from_iter(system.faces().filter(|face| face.index == 0 && face.style == Style::Normal));
    faces.sort_by_cached_key(|face| rank(face));
    faces.into_iter().find_map(|face| {
        let font = system.with_face_data(face.id, |bytes, _| {
            let outlines = ttf_parser::Face::parse(bytes, 0).ok()?;
            // Skip colour picture fonts, which have the letter but no outline to draw.
            outlines.glyph_bounding_box(outlines.glyph_index(letter)?)?;
            Font::from_memory(bytes, 0, FontStyles::default(), Vec::new()).ok()
        });
        Some(FontResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, font??))
    })
}

/// Returns a sort key that prefers a known family, then the weight nearest to bold, then the smallest file.
fn rank(face: &FaceInfo) -> (usize, u16, u64) {
    let family = FAMILIES.iter().position(|known| face.families.iter().any(|(name, _)| name == known));
    let size = match &face.source {
        Source::File(path) | Source::SharedFile(path, _) => path.metadata().map_or(0, |about| about.len()),
        Source::Binary(_) => 0,
    };
    (family.unwrap_or(FAMILIES.len()), face.weight.0.abs_diff(fontdb::Weight::BOLD.0), size)
}

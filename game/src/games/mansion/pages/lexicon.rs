//! The lexicon: a page for each type of ghost, sealed until that ghost has been photographed.

use super::album::load_missing_picture;
use crate::{
    games::mansion::{
        doors_and_keys::owner_prefab,
        level_reader::LevelData,
        scripts::{scripted, Furniture, Resident},
    },
    menu::{pages::cycled, prelude::*},
    profile::picture_of,
};
use rules::{
    mansion::{self, GhostKind, MansionTuning, Pose},
    Difficulty,
};
use strum::VariantArray;

pub const WIDGETS: &[&str] = &[
    "Pages",
    "Tally",
    "Card",
    "Seal",
    "Name",
    "Description",
    "Known",
    "Attack",
    "Whereabouts",
    "Poses",
    "Back",
];
/// The tint that darkens a sealed page's picture to a silhouette.
const SHADOW: Color = Color::opaque(0x16, 0x10, 0x14);

/// The most rooms, and the most kinds of furniture, that a page has space to name.
const MOST_NAMED: usize = 4;

struct LexiconPage {
    /// The ghost's name, in the form that a photo uses for its subjects.
    ghost: String,
    card: TextureResource,
    attack: String,
    whereabouts: String,
    poses: &'static [Pose],
}

#[derive(Default)]
pub struct Lexicon {
    pages: Vec<LexiconPage>,
    missing_picture: TextureResource,
    page: usize,
    is_known: bool,
    /// The best photograph of each of the ghost's poses, with its stars.
    best: Vec<Option<(TextureResource, u8)>>,
    unsealed: usize,
    has_turned: bool,
}

impl Lexicon {
    fn turn_to(&mut self, page: usize, context: &MenuContext) {
        let album = &context.saves.album;
        let Some(LexiconPage { ghost, poses, .. }) = self.pages.get(page) else { return };
        let best = |pose: &Pose| {
            // A photograph from before poses were noted stands in for the first.
            let photo = album
                .best_in_pose(ghost, Some(pose.as_ref()))
                .or(album.best_in_pose(ghost, Some("")).filter(|_| *pose == poses[0]))?;
            Some((picture_of(photo, &album.folder()).unwrap_or(self.missing_picture.clone()), photo.stars))
        };
        (self.is_known, self.best) = (album.best_of(ghost).is_some(), poses.iter().map(best).collect());
        (self.page, self.has_turned) = (page, true);
    }
}

impl PageLogic for Lexicon {
    fn load(&mut self, loader: &mut PageLoader) -> Result<(), BadInput> {
        self.missing_picture = load_missing_picture(loader.assets)?;
        loader.fill("Poses", Pose::OF_A_GHOST.len());
        Ok(())
    }

    fn read_content(&mut self, content: &GameContent) -> Result<(), BadInput> {
        if let Some(tuning) = content.preset.tuning.of::<MansionTuning>() {
            self.pages = write_pages(&content.scene.graph, tuning, content.strings, content.assets)?;
        }
        Ok(())
    }

    fn open(&mut self, context: &mut MenuContext) {
        let known = Vec::from_iter(
            (0..self.pages.len())
                .filter(|&page| context.saves.album.best_of(&self.pages[page].ghost).is_some()),
        );
        self.unsealed = known.len();
        self.turn_to(known.first().copied().unwrap_or(0), context);
    }

    fn act(&mut self, _: Widget, gesture: Gesture, context: &mut MenuContext) -> Option<Command> {
        self.turn_to(cycled(self.page, self.pages.len().max(1), gesture), context);
        None
    }

    fn show(&mut self, view: &View, context: &MenuContext, asked: &mut PageEffects) {
        let (root, strings, is_known) = (view.root, context.strings, self.is_known);
        let Some(page) = self.pages.get(self.page) else { return };
        asked.cues.extend(std::mem::take(&mut self.has_turned).then_some(Cue::PageTurn));
        let count = self.pages.len().to_string();
        root.child("Pages").child("Label").text(&format!("{} / {count}", self.page + 1));
        root.child("Tally").text(&strings.fill_each("lexicon.tally", &[&self.unsealed.to_string(), &count]));
        root.child("Card").picture(Some(&page.card)).tint(if is_known { Color::WHITE } else { SHADOW });
        root.child("Seal").show(!is_known);
        let [name, description] = match is_known {
            true => [format!("ghost.{}", page.ghost), format!("lexicon.{}", page.ghost)],
            false => ["lexicon.unknown".into(), "lexicon.sealed".into()],
        };
        root.child("Name").text(strings.get(&name));
        root.child("Description").text(strings.get(&description));
        root.child("Whereabouts").text(&page.whereabouts);
        let known = root.child("Known").show(is_known);
        known.child("Attack").text(&page.attack);
        for (slot, (pose, best)) in known.child("Poses").filled_with(page.poses.iter().zip(&self.best)) {
            slot.child("Portrait").show(best.is_some()).picture(best.as_ref().map(|best| &best.0));
            slot.child("Caption").text(strings.get(&format!("pose.{}", pose.as_ref())));
            for (star, index) in slot.child("Stars").show(best.is_some()).children().zip(0..) {
                star.child("Lit").show(best.as_ref().is_some_and(|best| index < best.1));
            }
        }
    }
}

fn write_pages(
    graph: &Graph,
    tuning: &MansionTuning,
    strings: &Strings,
    assets: &Assets,
) -> Result<Vec<LexiconPage>, BadInput> {
    let LevelData { level, piece_nodes, .. } = LevelData::of_furnishing(graph);
    let page = |ghost: &str, attack: String, whereabouts: String, poses| {
        let card = assets.load(format!("data/ui/lexicon/{}.jpg", ghost.to_lowercase()))?;
        Ok(LexiconPage { ghost: ghost.into(), card, attack, whereabouts, poses })
    };
    let lodgers = GhostKind::ORDINARY.iter().map(|&kind| {
        let homes = level.pieces.iter().zip(&piece_nodes).filter(|(piece, _)| {
            level.rooms[piece.room].max_ghosts > 0
                && piece.emergences.iter().any(|emergence| emergence.kind == kind)
        });
        let rooms = commonest(homes.clone().map(|(piece, _)| level.rooms[piece.room].name.as_str()), strings);
        let pieces = commonest(
            homes.filter_map(|(_, &node)| {
                Some(graph.try_get_script_of::<Furniture>(node).ok()?.title.as_str())
            }),
            strings,
        );
        let mut whereabouts = match rooms.is_empty() {
            true => strings.get("lexicon.nowhere").into(),
            false => strings.fill_each("lexicon.whereabouts", &[&pieces, &rooms]),
        };
        for &difficulty in Difficulty::VARIANTS
            .iter()
            .filter(|&&difficulty| !tuning.difficulty(difficulty).types.contains(&kind))
        {
            whereabouts +=
                &strings.fill("lexicon.absent", strings.get(&format!("difficulty.{}", difficulty.as_ref())));
        }
        page(
            kind.as_ref(),
            strings.fill(&format!("lexicon.{}.attack", kind.as_ref()), tuning.ghost(kind).damage),
            whereabouts,
            Pose::OF_A_GHOST,
        )
    });
    let owner_spot = level.owner_spot.filter(|_| owner_prefab(graph).is_some());
    let owner = page(
        mansion::Ghost::OWNER,
        strings.fill("lexicon.Owner.attack", tuning.owner.phases.len()),
        owner_spot.map_or(strings.get("lexicon.nowhere").into(), |owner_spot| {
            strings.fill("lexicon.throne", strings.get(&level.rooms[owner_spot.room].name))
        }),
        &Pose::OF_A_GHOST[..3],
    );
    // A designer's own resident has no card, and so no page.
    let residents = scripted::<Resident>(graph).filter(|(.., resident)| {
        *resident.name != mansion::Ghost::OWNER
            && strings.find(&format!("lexicon.{}", *resident.name)).is_some()
    });
    let residents = residents.map(|(_, node, resident)| {
        let room =
            level.room_at(node.global_position()).map_or("", |room| strings.get(&level.rooms[room].name));
        let attack = strings.get(&format!("lexicon.{}.attack", *resident.name)).into();
        page(&resident.name, attack, strings.fill("lexicon.post", room), Pose::OF_A_RESIDENT)
    });
    lodgers.chain(residents).chain([owner]).collect()
}

fn commonest<'a>(names: impl Iterator<Item = &'a str> + Clone, strings: &Strings) -> String {
    let mut distinct = Vec::from_iter(names.clone());
    distinct.sort_by_cached_key(|&name| {
        (std::cmp::Reverse(names.clone().filter(|&other| other == name).count()), name)
    });
    distinct.dedup();
    Vec::from_iter(distinct.into_iter().take(MOST_NAMED).map(|name| format!("{:.24}", strings.get(name))))
        .join(", ")
}

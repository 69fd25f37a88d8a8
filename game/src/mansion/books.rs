//! What the menus show of a house: the lexicon's pages, the shop's cards, the map, and a photograph's caption.

use super::{progression::owner_prefab, scripts::Furniture, survey::Survey};
use crate::{
    estate::{FloorPlan, LexiconPage, PlannedRoom},
    files::assets::Assets,
    games::Card,
    profile::{Print, Sitter},
    widgets::Strings,
    BadInput,
};
use fyrox::scene::graph::Graph;
use rules::{
    mansion::{self, Boon, GhostKind, KeyState, Mansion, MansionTuning, Photo},
    Difficulty,
};
use strum::VariantArray;

/// Of the rooms, and of the kinds of furniture, that a page has space for.
const MOST_NAMED: usize = 4;

pub fn lexicon(
    graph: &Graph,
    tuning: &MansionTuning,
    strings: &Strings,
    assets: &Assets,
) -> Result<Vec<LexiconPage>, BadInput> {
    let Survey { level, piece_nodes, .. } = Survey::of_furnishing(graph);
    let page = |ghost: &str, attack: String, whereabouts: String| {
        let card = assets.load(format!("data/ui/lexicon/{}.jpg", ghost.to_lowercase()))?;
        Ok(LexiconPage { ghost: ghost.into(), card, attack, whereabouts })
    };
    let lodgers = GhostKind::VARIANTS.iter().map(|&kind| {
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
        )
    });
    let throne = level.throne.filter(|_| owner_prefab(graph).is_some());
    let owner = page(
        mansion::Ghost::OWNER,
        strings.fill("lexicon.Owner.attack", tuning.owner.phases.len()),
        throne.map_or(strings.get("lexicon.nowhere").into(), |throne| {
            strings.fill("lexicon.throne", strings.get(&level.rooms[throne.room].name))
        }),
    );
    lodgers.chain([owner]).collect()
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

pub fn shop_card(boon: &Boon, strings: &Strings, assets: &Assets) -> Result<Card, BadInput> {
    let gear = boon.gear.as_ref().to_lowercase();
    Ok(Card {
        picture: Some(assets.load(format!("data/ui/mansion/boon_{gear}.png"))?),
        title: strings.find(&format!("mansion.boon.{}", boon.name)).unwrap_or(&boon.name).into(),
        detail: strings.fill(&format!("mansion.gear.{gear}"), boon.gain),
    })
}

pub fn floor_plan(mansion: &Mansion) -> FloorPlan {
    let (level, locks) = (&mansion.level, &mansion.locks);
    let rooms = level.rooms.iter().enumerate().map(|(index, room)| PlannedRoom {
        name: room.name.clone(),
        bounds: room.bounds,
        is_visited: mansion.visited[index],
        is_cleared: mansion.cleared[index],
        is_hinted: mansion.hint == Some(index),
    });
    let doors = level.passages.iter().filter_map(|passage| {
        Some((passage.middle, passage.through?, passage.key.is_some_and(|key| !locks.has(key))))
    });
    let keys = level.keys.iter().zip(&locks.keys).filter(|(_, &state)| state == KeyState::Dropped);
    FloorPlan {
        rooms: rooms.collect(),
        doors: doors.collect(),
        keys: keys.map(|(key, _)| key.spot).collect(),
        player: (mansion.player.spot(), mansion.player.yaw),
    }
}

/// `None` for a picture of no ghost, which is not kept.
pub fn print(photo: &Photo, mansion: &Mansion) -> Option<Print> {
    let (best, mut subjects) = (photo.best()?, photo.subjects.clone());
    subjects.sort_by_key(|subject| std::cmp::Reverse(subject.damage));
    let sitters = subjects.iter().map(|subject| Sitter {
        ghost: mansion.ghosts[subject.ghost].name().into(),
        centring: subject.centre_factor,
        facing: subject.facing_multiplier,
        points: subject.points,
    });
    Some(Print {
        room: mansion.level.rooms[mansion.ghosts[best.ghost].room].name.clone(),
        stars: best.stars,
        sitters: sitters.collect(),
        feats: photo.feats.iter().map(|(feat, points)| (feat.as_ref().into(), *points)).collect(),
        ..Print::default()
    })
}

//! Furnishes a room in its style at one stroke. What it places are ordinary pieces, to be moved or deleted.

use super::{
    outline::inward,
    paint::Style,
    placement::{pieces_in, Mount, Piece, Shape, Site},
    plan::{Plan, Room},
    NodeRef, Refusal, Transaction,
};
use game::game_api::prelude::*;
use rules::{
    ground::{unit, Footprint},
    polygon,
};

/// Metres between the spots along a wall where a piece is tried.
const SPACING: f32 = 1.0;
/// Metres kept free around a solid piece, so that every piece can be walked up to.
const ELBOW_ROOM: f32 = 0.5;

/// For each style: what goes in the middle of the room, and what goes along its walls, the most wanted first.
fn pieces_of(style: &str) -> [&'static str; 2] {
    match style {
        "hall" => ["decor/rug_teal", "furniture/grandfather_clock furniture/armour props/coat_stand props/bench props/potted_palm props/bust props/side_table decor/portrait_0 decor/antlers decor/shield decor/portrait_3 decor/mirror"],
        "parlour" => ["decor/rug_round props/tea_table", "furniture/piano furniture/gramophone props/sofa furniture/birdcage props/armchair props/floor_lamp props/harp decor/landscape_0 decor/portrait_1 decor/cameos_0 decor/cuckoo_clock"],
        "study" => ["decor/rug_red", "furniture/writing_desk furniture/globe furniture/bookcase props/armchair props/telescope props/book_pile props/floor_lamp decor/star_chart decor/portrait_2 decor/wall_shelf decor/landscape_1"],
        "bedroom" => ["decor/rug_round", "props/four_poster furniture/wardrobe furniture/dresser furniture/trunk props/screen props/side_table props/sheeted_chair decor/mirror decor/portrait_4 decor/cameos_1 decor/landscape_2"],
        "dining" => ["decor/rug_red props/dining_table", "furniture/china_cabinet furniture/urn props/sideboard props/candelabra props/chair furniture/grandfather_clock decor/portrait_5 decor/landscape_3 decor/antlers"],
        "library" => ["decor/rug_teal props/reading_table", "furniture/bookcase props/tall_shelves furniture/globe furniture/bookcase props/tall_shelves props/armchair props/bust props/book_pile decor/portrait_6 decor/star_chart"],
        "lounge" => ["props/tiger_rug", "furniture/gramophone props/sofa furniture/trunk props/stuffed_bear props/armchair props/side_table props/potted_palm decor/dartboard decor/cue_rack decor/antlers"],
        "ballroom" => ["decor/petals", "furniture/piano furniture/armour furniture/urn props/cello props/harp props/candelabra props/statue props/music_stand decor/banner decor/mirror decor/portrait_7"],
        "nursery" => ["decor/rug_round props/toy_train", "furniture/rocking_horse furniture/toy_box furniture/wardrobe props/cradle props/doll_house props/teddy props/toy_blocks decor/cuckoo_clock decor/cameos_0"],
        "kitchen" => ["decor/spilt_flour props/kitchen_table", "furniture/stove furniture/china_cabinet furniture/barrel props/sink props/sacks props/stool props/crates decor/pan_rack decor/wall_shelf"],
        "conservatory" => ["props/fountain", "furniture/flytrap furniture/birdcage furniture/urn props/potted_palm props/planter props/bench props/potted_palm props/statue"],
        "cellar" => ["decor/spilt_wine", "furniture/barrel props/wine_rack furniture/trunk props/tun props/crates furniture/barrel props/bottles props/sacks decor/wall_shelf"],
        "yard" => ["props/bird_bath", "props/lamp_post furniture/barrel furniture/urn props/crates props/bench props/wash_tub props/topiary props/lamp_post"],
        _ => ["props/fountain", "props/lamp_post furniture/urn props/garden_tree furniture/flytrap props/bench props/flower_bed props/topiary props/lamp_post props/statue props/garden_tree props/flower_bed props/topiary props/bird_bath"],
    }
}

fn wall_spots(room: &Room) -> Vec<Vec2> {
    let spots = room.edges().flat_map(|edge @ [from, to]| {
        let steps = 1..((to - from).norm() / SPACING).round() as u32;
        steps.map(move |step| from + unit(to - from) * step as f32 * SPACING + inward(edge) * 0.4)
    });
    spots.collect()
}

pub fn furnish(room: &NodeRef, plan: &Plan, level: &mut Transaction) -> Result<Handle<Node>, Refusal> {
    let room = plan.room(room, level.graph())?;
    let [middle, along_walls] = pieces_of(Style::of(room, level.assets).name);
    super::rooms::light(room.node, level)?;
    let mut site = Site::new(room, plan, pieces_in(room, plan, level.graph(), level.root));
    let (before, walls) = (site.others.len(), wall_spots(room));
    let is_roomy = room.patches().first().is_some_and(|[least, most]| (most - least).min() >= 7.0);
    let start = game::scripts::scripted::<game::games::mansion::scripts::Photographer>(level.graph())
        .map(|found| found.1.global_position())
        .find(|place| (place.y - room.floor).abs() < 1.0);
    let wanted = middle.split(' ').map(|name| (name, true)).chain(
        along_walls
            .split(' ')
            .chain(["decor/sconce", "decor/sconce", "decor/cobweb", "decor/cobweb"])
            .map(|name| (name, false)),
    );
    for (name, is_central) in wanted {
        let shape = Shape::of_prefab(&level.prefab(name)?);
        // The spot that is furthest from other pieces at its own height is tried first, which spreads them out.
        let peers = Vec::from_iter(
            site.others
                .iter()
                .filter(|other| other.shape.mount == shape.mount)
                .map(|other| other.pose.place.xz()),
        );
        let gap = |spot: &Vec2| {
            peers.iter().map(|peer| (peer - spot).norm()).fold(
                room.outline.iter().map(|corner| (corner - spot).norm() * 2.0).fold(f32::INFINITY, f32::min),
                f32::min,
            )
        };
        let mut spots = if is_central {
            Vec::from_iter((is_roomy || shape.solid_height.is_none()).then(|| room.middle()))
        } else {
            walls.clone()
        };
        spots.sort_by(|a, b| gap(b).total_cmp(&gap(a)));
        let has_elbow_room = |footprint: Footprint| {
            let around = Footprint {
                half_size: footprint.half_size.add_scalar(if is_central {
                    2.5 * ELBOW_ROOM
                } else {
                    ELBOW_ROOM
                }),
                ..footprint
            };
            let mut solid = site.others.iter().filter(|other| other.shape.solid_height.is_some());
            !solid
                .any(|other| super::outline::footprints_overlap(&around, &other.shape.footprint(other.pose)))
                && !start.is_some_and(|start| around.contains(start.xz()))
        };
        let pose = spots
            .into_iter()
            .take(12)
            .map(|spot| site.land(&shape, spot, is_central.then_some(0.0)))
            .find(|(pose, fault)| {
                let footprint = shape.footprint(*pose);
                let is_backed = is_central
                    || shape.mount != Mount::Floor
                    || polygon::distance_to_edge(&room.outline, footprint.centre)
                        < footprint.half_size.y + 0.6;
                fault.is_none() && is_backed && (shape.solid_height.is_none() || has_elbow_room(footprint))
            });
        if let Some((pose, _)) = pose {
            let node = level.instantiate(name, room.node)?;
            level.put(node, pose.place, pose.yaw);
            site.others.push(Piece { node, shape, pose });
        }
    }
    (site.others.len() > before).then_some(room.node).ok_or(format!("`{}` has no room for more", room.name))
}

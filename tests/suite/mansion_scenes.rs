//! The mansion's rules on real scenes, with their physics and navmeshes.
//!
//! The studio is a room from -5 to 5 with the player at (0, -1), facing a suit of armour at
//! (0, 2). A wardrobe stands at (-3, 0), and an annex lies behind the wall at x = 5.

use fyrox::graph::SceneGraph;
use game::games::mansion::{
    level_reader::LevelData,
    scripts::{scripted, Furniture},
};
use rules::{
    dice::Dice,
    ground::{forward, raised, yaw_of, Vec2},
    mansion::{Deal, Event, GhostKind, Habit, Phase, Quota, StairsShape, Vantage, STOREY},
    Actions, Button, Outcome, Skill, TICKS_PER_SECOND,
};
use std::{
    collections::HashSet,
    f32::consts::{FRAC_PI_2, PI},
};
use tests::{fixture, playthrough::Playthrough, project_file};

fn manor(seed: u64, autoplay: Option<Skill>) -> Playthrough {
    Playthrough::new(project_file("scenes/mansion.rgs"), seed, autoplay)
}

fn studio() -> Playthrough {
    Playthrough::new(fixture("studio.rgs"), 1, None)
}

/// Stands one of the studio room's own two ghosts at eye level, visible and at rest. Returns its index.
fn pose(play: &mut Playthrough, nth: usize, spot: Vec2, yaw: f32) -> usize {
    let mansion = play.mansion();
    let index = (0..3).filter(|&index| mansion.ghosts[index].room == 0).nth(nth).unwrap();
    let ghost = &mut mansion.ghosts[index];
    (ghost.phase, ghost.timer, ghost.yaw) = (Phase::Recovering, 9.0, yaw);
    ghost.position = raised(spot, mansion.player.eye.y);
    mansion.player.recharge = 0.0;
    index
}

#[test]
fn the_villa_has_forty_rooms_fourteen_kinds_of_furniture_and_a_home_for_every_ghost() {
    let mut play = manor(1, None);
    let graph = &play.level().graph;
    let level_data = LevelData::of_furnishing(graph);
    assert!(level_data.level.rooms.len() >= 40);
    assert_eq!(level_data.warnings(graph), [""; 0]);
    let kinds: HashSet<_> = scripted::<Furniture>(graph).map(|(.., piece)| piece.title.as_str()).collect();
    assert!(kinds.len() >= 14, "{kinds:?}");
    for (_, node, piece) in scripted::<Furniture>(graph) {
        assert!(node.is_resource_instance_root(), "{} is no prefab instance", node.name());
        assert!(piece.sound.is_some() && !piece.reaction.is_empty(), "{}", node.name());
        assert!(piece.reaction.iter().all(|motion| graph.try_get(motion.part).is_ok()), "{}", node.name());
    }
    let emergences = level_data.level.pieces.iter().flat_map(|piece| &piece.emergences);
    assert_eq!(
        emergences.map(|emergence| emergence.kind as u8).collect::<HashSet<_>>().len(),
        GhostKind::ORDINARY.len()
    );
}

#[test]
fn a_thousand_deals_keep_every_room_within_its_limits() {
    let mut play = manor(1, None);
    let mansion = play.mansion();
    let level = &mansion.level;
    let mut distinct = HashSet::new();
    for seed in 0..1000 {
        let deal = Deal::new(level, &mansion.tuning.rewards, &mut Dice::new(seed));
        assert_eq!(deal.haunts.len() as u32, level.ghost_count);
        for (index, room) in level.rooms.iter().enumerate() {
            let dealt = deal.haunts.iter().filter(|haunt| level.pieces[haunt.piece].room == index).count();
            assert!(
                (room.min_ghosts..=room.max_ghosts).contains(&(dealt as u32)),
                "{} on seed {seed}",
                room.name
            );
        }
        distinct.insert(deal.haunts.iter().map(|haunt| haunt.piece).collect::<Vec<_>>());
    }
    assert!(distinct.len() > 990);
}

#[test]
fn switching_a_piece_off_takes_it_out_of_the_deal_and_the_designer_is_told() {
    let mut play = studio();
    let graph = &mut play.level().graph;
    let (models, _) = graph.find_by_name_from_root("Wardrobe").unwrap();
    graph.try_get_script_of_mut::<Furniture>(models).unwrap().may_be_haunted = false.into();
    play.restart(1);
    assert_eq!(play.mansion().dealt().count(), 2);
    let corrections = Quota::of(&play.mansion().level).corrections;
    assert!(corrections[0].starts_with("The maximum of Studio is 1, not 2"), "{corrections:?}");
    assert!(corrections[2].starts_with("The ghost count is 2, not 3"), "{corrections:?}");
}

#[test]
fn no_ghost_leaves_its_room_or_the_navmesh_in_a_whole_run() {
    let mut play = manor(2, Some(Skill::Skilled));
    while !play.is_over() {
        play.step(Actions::default());
        let mansion = play.mansion();
        assert!(mansion.seconds() < 3600.0, "the run never ends");
        for ghost in mansion.ghosts.iter().filter(|ghost| ghost.phase.is_active()) {
            let room = &mansion.level.rooms[ghost.room];
            assert!(room.bounds.contains(ghost.spot()), "{ghost:?} left the {}", room.name);
            // These circle the room or the player, over its furniture.
            let circles = matches!(mansion.habit_of(ghost), Habit::Twofold | Habit::Veiled | Habit::Orbiting);
            let is_in_place =
                if circles { room.contains(ghost.spot()) } else { room.area.contains(ghost.spot()) };
            assert!(ghost.phase == Phase::Emerging || is_in_place, "{ghost:?}");
        }
    }
    assert_eq!(play.mansion().outcome, Outcome::Won);
}

#[test]
fn a_ghost_stays_behind_and_fades_when_the_player_flees_next_door() {
    let mut play = studio();
    let ghost = pose(&mut play, 0, Vec2::new(2.0, -1.0), 0.0);
    for corner in [Vec2::new(3.5, -4.0), Vec2::new(6.0, -4.0)] {
        play.walk_to(corner);
    }
    play.face(Vec2::zeros());
    for _ in 0..30 {
        play.hold(Actions::default(), 1);
        let ghost = &play.mansion().ghosts[ghost];
        assert!(ghost.spot().x < 5.0 && ghost.phase == Phase::Lurking, "{ghost:?}");
    }
}

#[test]
fn a_wall_and_a_wardrobe_block_a_photo_and_a_low_table_does_not() {
    let mut play = studio();
    let views = [
        ((0.0, -1.0), (4.0, -1.0), 1),
        ((0.0, -1.0), (6.0, -1.0), 0),
        ((0.0, 0.0), (-2.0, 0.0), 1),
        ((0.0, 0.0), (-4.2, 0.0), 0),
        ((3.0, 0.0), (3.0, 4.0), 1),
    ];
    for ((x, z), (ghost_x, ghost_z), subjects) in views {
        play.restart(1);
        play.walk_to(Vec2::new(x, z));
        play.face(Vec2::new(ghost_x, ghost_z));
        pose(&mut play, 0, Vec2::new(ghost_x, ghost_z), 0.0);
        assert_eq!(play.flash().subjects.len(), subjects, "a ghost at {ghost_x}, {ghost_z}");
    }
}

#[test]
fn one_photo_hits_two_ghosts() {
    let mut play = studio();
    let ghosts = [(0, -0.8), (1, 0.8)].map(|(nth, x)| pose(&mut play, nth, Vec2::new(x, 1.0), PI));
    let photo = play.flash();
    let mansion = play.mansion();
    assert_eq!((photo.subjects.len(), mansion.score.photos), (2, photo.points()));
    for ghost in ghosts.map(|index| &mansion.ghosts[index]) {
        assert!(ghost.health < ghost.full_health(&mansion.tuning));
    }
}

#[test]
fn centred_and_facing_beats_off_centre_and_turned_away() {
    let mut play = studio();
    let damages = [(0.0, PI), (0.8, PI), (0.0, 0.0), (0.8, 0.0)].map(|(x, yaw)| {
        play.restart(1);
        pose(&mut play, 0, Vec2::new(x, 1.0), yaw);
        play.flash().best().unwrap().damage
    });
    assert!(damages.is_sorted_by(|better, worse| better > worse) && damages[3] > 0, "{damages:?}");
    assert!(damages[0].abs_diff(340) <= 1 && damages[2] == 85, "{damages:?}");
}

#[test]
fn a_player_who_wakes_a_ghost_and_stands_still_loses() {
    let mut play = studio();
    play.walk_to(Vec2::new(0.0, 0.6));
    play.press(Button::Interact);
    assert!(play
        .mansion()
        .ghosts
        .iter()
        .any(|ghost| ghost.phase.is_active() && ghost.kind == GhostKind::Charger));
    play.hold(Actions::default(), 240);
    assert_eq!((play.mansion().outcome, play.mansion().player.battery), (Outcome::Lost, 0.0));
}

#[test]
fn the_player_slides_along_a_wall_of_many_modules_without_catching() {
    let mut play = studio();
    play.walk_to(Vec2::new(-4.0, -4.4));
    play.face(Vec2::new(-4.0, -4.4) + forward(FRAC_PI_2 + 0.5));
    play.hold(Actions::default().moving(Vec2::y()), 2);
    let spot = play.mansion().player.spot();
    assert!(spot.x > 1.8 && spot.y > -4.6, "{spot:?}");
}

#[test]
fn no_amount_of_running_and_dodging_gets_through_a_wall() {
    let mut play = manor(1, None);
    let mut dice = Dice::new(7);
    for _ in 0..150 {
        let way = Actions::default().moving(forward(dice.between(-PI, PI)));
        play.step(way.holding(Button::Dodge, true));
        play.hold(way, 1);
        let player = &play.mansion().player;
        assert!(player.room.is_some() && (player.eye.y - 1.6).abs() < 0.1, "{player:?}");
    }
}

#[test]
fn every_piece_in_the_manor_can_be_examined_from_the_floor() {
    let mut play = manor(1, None);
    let mansion = play.mansion();
    let out_of_reach = mansion.level.pieces.iter().filter(|piece| {
        let room = &mansion.level.rooms[piece.room];
        let mut spots = (0..16).flat_map(|turn| {
            [0.8, 1.2, 1.6].map(|gap| piece.footprint.centre + forward(turn as f32 * PI / 8.0) * gap)
        });
        let is_near = |spot| {
            room.area.contains(spot) && piece.footprint.distance_to(spot) < mansion.tuning.player.reach
        };
        !spots.any(is_near)
    });
    assert_eq!(Vec::from_iter(out_of_reach.map(|piece| piece.footprint.centre)), Vec::<Vec2>::new());
}

#[test]
fn furniture_is_solid_exactly_where_it_stands_at_any_angle() {
    let mut play = studio();
    for degrees in (0..360).step_by(15) {
        let graph = &mut play.level().graph;
        let (models, _) = graph.find_by_name_from_root("Wardrobe").unwrap();
        graph[models].set_position_xyz(0.0, 0.0, -3.0);
        graph[models].set_rotation_y((degrees as f32).to_radians());
        play.restart(1);
        let footprint = play.mansion().level.pieces[1].footprint;
        let mut nearest = f32::MAX;
        for _ in 0..60 {
            play.step(Actions::default().moving(-Vec2::y() * 0.6));
            nearest = nearest.min(footprint.distance_to(play.mansion().player.spot()));
        }
        assert!((nearest - 0.35).abs() < 0.04, "at {degrees} degrees the capsule came within {nearest}");
    }
}

/// A ghost that needs a clear run at the player might never find one among furniture.
#[test]
fn no_piece_of_furniture_is_a_safe_place_to_stand() {
    let mut play = manor(1, None);
    let mut sheltered = Vec::new();
    for seed in 6..=7 {
        play.restart(seed);
        while !play.is_over() {
            let mansion = play.mansion();
            assert!(
                mansion.seconds() < 5400.0,
                "seed {seed} never ends: {:?} {:?}",
                mansion.player,
                mansion.ghosts.iter().find(|ghost| ghost.phase.is_active())
            );
            play.step_as(rules::Skill::Skilled);
            if !play.run().events.iter().any(|event| matches!(event, Event::Woke { .. })) {
                continue;
            }
            // Wait for several hits, since each knocks the player to a new place, or even out of the door.
            play.mansion().player.battery = 100.0;
            let room = play.mansion().player.room;
            let is_hurt = (0..120 * TICKS_PER_SECOND).any(|_| {
                play.step(Actions::default());
                play.mansion().player.battery < 70.0 || play.mansion().player.room != room
            });
            play.mansion().player.battery = 100.0;
            let mansion = play.mansion();
            let ghost = mansion.ghosts.iter().find(|ghost| ghost.phase.is_active()).unwrap();
            sheltered.extend(
                (!is_hurt)
                    .then(|| format!("seed {seed}: from a {:?} at {:?}", ghost.kind, mansion.player.spot())),
            );
        }
    }
    assert!(sheltered.is_empty(), "{sheltered:#?}");
}

#[test]
fn a_ghost_can_be_photographed_as_it_comes_out_of_any_piece() {
    let mut play = manor(1, None);
    let level = LevelData::of_furnishing(&play.level().graph).level;
    let hidden = level.pieces.iter().filter(|piece| !piece.emergences.is_empty()).filter(|piece| {
        let spot = piece.footprint.spot(Vec2::y() * (piece.footprint.half_size.y + 1.1));
        let (eye, target) =
            (raised(spot, level.rooms[piece.room].floor_height + 1.6), piece.emergences[0].position);
        let vantage = Vantage {
            eye,
            yaw: yaw_of((target - eye).xz()),
            pitch: (target.y - eye.y).atan2((target - eye).xz().norm()),
            ..play.mansion().vantage()
        };
        level.rooms[piece.room].area.contains(spot) && !play.catches(vantage, target)
    });
    assert_eq!(hidden.map(|piece| piece.footprint.centre).collect::<Vec<_>>(), Vec::<Vec2>::new());
}

#[test]
fn a_locked_door_stops_the_player_and_every_route() {
    let mut play = Playthrough::new(project_file(tests::RELEASED_HOUSE), 1, None);
    let door = Vec2::new(0.0, 10.0);
    play.face(door);
    (0..240).for_each(|tick| {
        play.step(Actions::default().moving(Vec2::y()).holding(Button::Dodge, tick % 50 == 0))
    });
    assert!((9.0..9.7).contains(&play.mansion().player.spot().y));
    let start = play.mansion().player.spot();
    assert!(
        play.route(start, door + Vec2::y() * 3.0).is_empty()
            && !play.route(start, Vec2::new(-17.0, 6.0)).is_empty()
    );
}

#[test]
fn a_bot_that_shoots_only_from_the_doorway_does_badly() {
    let score = |snipes: bool| {
        let mut play = Playthrough::new(project_file("scenes/gatehouse.rgs"), 1, None);
        let doorway = Vec2::new(0.0, 6.3);
        while play.mansion().seconds() < 90.0 && !play.is_over() {
            let out =
                play.mansion().ghosts.iter().find(|ghost| ghost.phase.is_active()).map(|ghost| ghost.spot());
            match out.filter(|_| snipes) {
                Some(ghost) if play.mansion().player.spot().y > 6.1 => {
                    play.face(ghost);
                    play.hold(Actions::default().holding(Button::Fire, true), 1);
                }
                Some(_) => [Vec2::new(0.0, 4.5), doorway].into_iter().for_each(|spot| play.walk_to(spot)),
                None => play.step_as(rules::Skill::Skilled),
            }
        }
        (play.mansion().outcome, play.mansion().score.photos, play.mansion().photos)
    };
    let (sniper, fighter) = (score(true), score(false));
    assert_eq!((sniper.0, fighter.0), (Outcome::Running, Outcome::Won));
    assert!(sniper.2 > fighter.2 && sniper.1 * 10 < fighter.1, "{sniper:?} {fighter:?}");
}

#[test]
fn a_walk_from_under_the_top_of_a_spiral_starts_at_its_foot() {
    let mut story = Playthrough::story(1);
    let stairs = Vec::from_iter(story.mansion().level.rooms.iter().flat_map(|room| room.stairs.clone()));
    let spirals = Vec::from_iter(stairs.iter().filter(|stairs| stairs.shape == StairsShape::Spiral));
    assert!(!spirals.is_empty());
    for stairs in spirals {
        let (under, top) = (
            raised(stairs.crossing()[1], stairs.foot.y),
            raised(stairs.crossing()[1], stairs.foot.y + STOREY),
        );
        assert!(story.walk(under, top).iter().any(|corner| (corner - stairs.crossing()[0]).norm() < 0.1));
    }
}

#[test]
fn each_key_of_a_haunting_is_guarded_by_another_resident() {
    let mut play = manor(3, None);
    let mansion = play.mansion();
    let wardens = Vec::from_iter(mansion.ghosts.iter().filter(|ghost| ghost.is_warden()));
    let names = HashSet::<_>::from_iter(wardens.iter().filter_map(|ghost| mansion.warden_name(ghost)));
    assert!(wardens.len() >= 5 && names.len() == wardens.len(), "{names:?}");
}

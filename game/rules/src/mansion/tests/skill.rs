//! Skill shots, difficulties, formations and the shop's upgrades.

use super::*;
use crate::{
    ground::{turn_between, yaw_of},
    Difficulty,
};

/// Builds one room with a ghost in each of `count` pieces. Only the first is in reach.
fn crowd(count: u32, kinds: &[GhostKind]) -> Level {
    let mut level = Level { rooms: vec![room(0.0, 0, count)], ghost_count: count, ..one_ghost(kinds[0]) };
    level.pieces = vec![piece(0, kinds); count as usize];
    level.pieces.iter_mut().skip(1).for_each(|piece| piece.footprint.centre.y = 5.0);
    level
}

fn feats_of(duel: &Duel) -> Vec<(SkillShot, u32)> {
    let photos =
        duel.events
            .iter()
            .filter_map(|event| if let Event::Flashed(photo) = event { Some(photo) } else { None });
    photos.flat_map(|photo| photo.feats.clone()).collect()
}

#[test]
fn close_ups_doubles_and_triples_add_to_the_score_and_not_to_the_damage() {
    let cases = [
        (1, 3.0, vec![]),
        (1, 2.0, vec![(SkillShot::CloseUp, 85)]),
        (2, 3.0, vec![(SkillShot::Double, 170)]),
        (3, 2.0, vec![(SkillShot::Triple, 612), (SkillShot::CloseUp, 255)]),
    ];
    for (count, distance, feats) in cases {
        let mut duel = Duel::on(crowd(count, &[GhostKind::Charger]), RunOptions::default(), 1);
        duel.step(Actions::default());
        for ghost in &mut duel.mansion.ghosts {
            (ghost.phase, ghost.timer, ghost.position, ghost.yaw) =
                (Phase::Recovering, 9.0, EYE + Vec3::z() * distance, PI);
        }
        duel.release();
        assert_eq!(feats_of(&duel), feats);
        assert_eq!(
            duel.mansion.score.photos,
            BEST_SHOT * count + feats.iter().map(|feat| feat.1).sum::<u32>()
        );
        assert!(duel
            .mansion
            .ghosts
            .iter()
            .all(|ghost| ghost.health == shipped().charger.health - BEST_SHOT as f32));
    }
}

#[test]
fn only_a_shot_in_the_last_instant_staggers_and_recharges() {
    for (seconds_left, staggers) in [(0.4, false), (0.2, true)] {
        let mut duel = Duel::woken(GhostKind::Charger, 1);
        duel.wait_for(Phase::WindingUp);
        let ghost = &mut duel.mansion.ghosts[0];
        (ghost.timer, ghost.position, ghost.yaw) = (seconds_left, EYE + Vec3::z() * 3.0, PI);
        duel.release();
        assert_eq!(feats_of(&duel) == [(SkillShot::LastInstant, 255)], staggers);
        assert_eq!(duel.mansion.player.recharge == 0.0, staggers);
        duel.wait(1);
        assert_eq!(duel.events.contains(&Event::Attacked { ghost: 0 }), !staggers);
    }
}

#[test]
fn a_piece_with_no_type_of_the_difficulty_counts_as_switched_off() {
    let mut level = crowd(4, &[GhostKind::Slammer]);
    level.pieces[2] = piece(0, &[GhostKind::Slammer, GhostKind::Thrower]);
    let dealt = |difficulty| {
        Vec::from_iter(
            Mansion::on(level.clone(), shipped(), RunOptions::new(difficulty, false), 1)
                .dealt()
                .map(|ghost| (ghost.piece, ghost.kind)),
        )
    };
    assert_eq!((dealt(Difficulty::Easy), dealt(Difficulty::Hard).len()), (vec![(2, GhostKind::Thrower)], 4));
}

#[test]
fn waking_one_of_a_formation_wakes_its_partners_in_their_places_and_nobody_else() {
    for (figure, members) in
        [(FormationShape::Pincer, 2), (FormationShape::Escort, 3), (FormationShape::Ring, 4)]
    {
        let mut tuning = shipped();
        tuning.medium.formations = vec![Formation { figure, members, rooms: 1, distance: 3.0 }];
        let mut duel = Duel {
            mansion: Mansion::new(crowd(5, &[GhostKind::Charger]), tuning, 2),
            eye: EYE,
            events: Vec::new(),
        };
        duel.step(Actions::default());
        duel.mansion.release(0, &BareFloor, &mut duel.events);
        let out = Vec::from_iter(duel.mansion.ghosts.iter().filter(|ghost| ghost.phase.is_active()));
        assert_eq!(
            (out.len(), duel.mansion.examined.iter().filter(|&&open| open).count()),
            (members as usize, members as usize)
        );
        let turns =
            Vec::from_iter(out[1..].iter().map(|ghost| turn_between(yaw_of(out[0].aim), yaw_of(ghost.aim))));
        let is_formed = match figure {
            FormationShape::Pincer => turns[0].abs() > 1.5,
            FormationShape::Escort => turns.iter().all(|turn| turn.abs() < 1.0),
            FormationShape::Ring => turns[0] > 0.6 && turns[1].abs() > 2.2 && turns[2] < -0.6,
        };
        assert!(is_formed, "{figure:?}: {turns:?}");
    }
}

#[test]
fn each_upgrade_improves_its_own_figure_and_costs_more_each_time() {
    let figures = |levels: [u32; 5]| {
        let options = RunOptions { boons: levels.into_iter().collect(), ..RunOptions::default() };
        let Mansion { tuning, meter_range, .. } =
            Mansion::on(one_ghost(GhostKind::Shy), shipped(), options, 1);
        [
            tuning.camera.damage,
            tuning.camera.range,
            -tuning.camera.recharge_time,
            -tuning.shy.damage,
            meter_range,
        ]
    };
    for (index, boon) in shipped().boons.iter().enumerate() {
        let bought = |level| figures(std::array::from_fn(|other| if other == index { level } else { 0 }));
        assert!(
            (0..5).all(|figure| (bought(1)[figure] > bought(0)[figure]) == (figure == index)),
            "{boon:?}"
        );
        assert!(
            bought(99) == bought(boon.levels) && Vec::from_iter(boon.prices()).is_sorted_by(|a, b| a < b)
        );
    }
}

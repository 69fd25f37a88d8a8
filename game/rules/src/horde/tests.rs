use super::*;
use crate::{
    allocations,
    ground::{distance_to_circle, forward},
};
use proptest::prelude::*;

/// Generates crowds of mostly small, close enemies, with some giants and some far outside the grid.
fn crowds() -> impl Strategy<Value = Vec<(Vec2, f32)>> {
    let along = || prop_oneof![12 => -7.0..7.0f32, 1 => 300.0..303.0f32, 1 => -303.0..-300.0f32];
    let radius = prop_oneof![8 => 0.2..0.5f32, 1 => 0.5..3.0f32];
    prop::collection::vec(((along(), along()).prop_map(|(x, y)| Vec2::new(x, y)), radius), 0..150)
}

fn standing(crowd: &[(Vec2, f32)]) -> Horde<()> {
    let mut horde = Horde::new(200, 0.5);
    crowd.iter().for_each(|&(spot, radius)| assert!(horde.spawn(spot, radius, ())));
    horde.march(Vec2::zeros(), |_| Vec2::zeros());
    horde
}

fn overlap(a: (Vec2, f32), b: (Vec2, f32)) -> bool {
    (a.0 - b.0).norm_squared() < (a.1 + b.1) * (a.1 + b.1)
}

proptest! {
    #![proptest_config(crate::dice::seeded_cases())]

    #[test]
    fn the_grid_finds_each_touching_pair_once_as_brute_force_does(crowd in crowds()) {
        let mut found = Vec::new();
        each_touching(&standing(&crowd), |a, b| found.push((a.index.min(b.index) as usize, a.index.max(b.index) as usize)));
        found.sort();
        let pairs = (0..crowd.len()).flat_map(|a| (a + 1..crowd.len()).map(move |b| (a, b)));
        prop_assert_eq!(found, pairs.filter(|&(a, b)| overlap(crowd[a], crowd[b])).collect::<Vec<_>>());
    }

    #[test]
    fn area_and_swept_queries_agree_with_brute_force(crowd in crowds(), x in -9.0..9.0f32, y in -9.0..9.0f32, radius in 0.0..4.0f32, yaw in 0.0..6.3f32, length in 0.0..500.0f32) {
        let (horde, from, mut found) = (standing(&crowd), Vec2::new(x, y), Vec::new());
        horde.within(from, radius, |index| found.push(index));
        found.sort();
        prop_assert_eq!(found, (0..crowd.len()).filter(|&index| overlap(crowd[index], (from, radius))).collect::<Vec<_>>());

        let met = (0..crowd.len()).step_by(2).filter_map(|index| Some((index, distance_to_circle(from, forward(yaw), crowd[index].0, crowd[index].1 + radius)?)));
        let first = met.filter(|met| met.1 <= length).min_by(|a, b| a.1.total_cmp(&b.1));
        prop_assert_eq!(horde.first_hit(from, forward(yaw), length, radius, |enemy| enemy.id % 2 == 0), first);
    }
}

#[test]
fn a_pile_on_one_spot_with_the_player_spreads_into_a_crowd_without_allocating() {
    let mut horde = Horde::new(300, 0.5);
    let made = allocations::count(|| {
        while horde.spawn(Vec2::zeros(), 0.5, ()) {}
        (0..600)
            .for_each(|_| horde.march(Vec2::zeros(), |enemy| seek(enemy.position, Vec2::zeros(), 3.0, 1.0)));
    });
    assert_eq!((made, horde.enemies.len()), (0, 300));
    assert!(horde.enemies.iter().all(|enemy| enemy.position.norm() < 14.0 && enemy.facing.norm() <= 1.001));
    let mut overlaps = Vec::new();
    each_touching(&horde, |a, b| overlaps.push(1.0 - (a.x - b.x).hypot(a.y - b.y)));
    assert!(overlaps.iter().sum::<f32>() / (overlaps.len() as f32) < 0.5 / 4.0);
}

#[test]
fn a_shove_throws_an_enemy_by_its_length_and_no_further() {
    let mut horde = standing(&[(Vec2::zeros(), 0.5)]);
    horde.enemies[0].shove(Vec2::x() * 5.0);
    (0..200).for_each(|_| horde.march(Vec2::zeros(), |_| Vec2::zeros()));
    assert!((4.99..=5.0).contains(&horde.enemies[0].position.x));
}

fn each_touching<State>(horde: &Horde<State>, mut touch: impl FnMut(&grid::Entry, &grid::Entry)) {
    let entries = horde.grid.entries();
    horde.grid.for_each_touching(&mut Vec::new(), |a, b| touch(&entries[a], &entries[b]));
}

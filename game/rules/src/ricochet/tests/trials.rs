//! The trials' bumpers and shop.

use super::*;

fn trials(bumpers: Vec<Bumper>, seed: u64) -> Ricochet {
    let frame = ViewBounds::new(TRAPEZOID.map(|(x, y)| Vec2::new(x, y)));
    let tuning = shipped(include_str!("../../../../../data/tuning/ricochet_trials.ron"));
    Ricochet::new(
        Field { bumpers, frame, start: Vec2::zeros(), tile: 32.0 },
        tuning,
        RunOptions::default(),
        seed,
    )
    .unwrap()
}

fn pillar(x: f32, y: f32, bounces: u32) -> Bumper {
    Bumper { ends: [Vec2::new(x, y); 2], radius: 0.8, bounces, is_lit: false }
}

fn shopping(coins: u32, seed: u64) -> Ricochet {
    let mut game = trials(Vec::new(), seed);
    game.trial.coins = coins;
    game.open_shop();
    game
}

fn order(game: &mut Ricochet, order: Order) {
    hold(game, Actions::default().choosing(order.number()), 0.0);
}

#[test]
fn bolts_hit_harder_from_among_pillars_than_on_open_ground() {
    let mean_hit = |bumpers| {
        let mut game = trials(bumpers, 1);
        game.mages[0].health = 1e6;
        let hits = wait(&mut game, 18.0).into_iter().filter_map(|event| match event {
            Event::Struck { damage, .. } => Some(damage),
            _ => None,
        });
        let hits = Vec::from_iter(hits);
        hits.iter().sum::<f32>() / hits.len() as f32
    };
    let ring = (0..4).map(|index| forward(1.57 * index as f32) * 3.5).map(|spot| pillar(spot.x, spot.y, 2));
    let [among, open] = [ring.collect(), Vec::new()].map(mean_hit);
    assert!(among > 1.2 * open, "{among} against {open}");
}

#[test]
fn a_well_stops_the_mage_and_lets_bolts_fly_over() {
    let mut game = trials(vec![pillar(3.0, 0.0, 0)], 1);
    let events = hold(&mut game, Actions::default().moving(Vec2::x()), 2.0);
    assert!((1.5..1.9).contains(&game.mages[0].position.x), "{}", game.mages[0].position);
    assert!(events
        .iter()
        .all(|event| !matches!(event, Event::Bounced { off: Surface::Pillar | Surface::Mirror, .. })));
}

#[test]
fn a_locked_ware_keeps_its_place_and_price_through_a_reroll_and_into_the_next_shop() {
    let mut game = shopping(100, 1);
    order(&mut game, Order::Lock(2));
    let kept = |game: &Ricochet| game.trial.shop.wares[2].map(|ware| (ware.reward, ware.price));
    let (before, price) = (kept(&game), game.reroll_price());
    order(&mut game, Order::Reroll);
    assert!(kept(&game) == before && game.trial.coins == 100 - price && game.reroll_price() > price);
    order(&mut game, Order::Leave);
    game.open_shop();
    assert!(kept(&game) == before && game.trial.wave == 1);
}

#[test]
fn two_of_a_weapon_merge_into_one_of_the_next_tier() {
    let mut game = shopping(0, 1);
    order(&mut game, Order::Merge(0));
    assert_eq!(Vec::from_iter(game.belt.tiers()), [1]);
    assert!(!game.allows(Order::Merge(0)) && !game.allows(Order::Buy(0)));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..crate::dice::seeded_cases() })]

    #[test]
    fn no_orders_make_coins_or_overfill_the_belt(seed: u64, orders in prop::collection::vec(1..16usize, 200)) {
        let mut game = shopping(900, seed);
        for number in orders {
            let before = game.trial.coins;
            hold(&mut game, Actions::default().choosing(number), 0.0);
            prop_assert!(game.trial.coins <= before && game.belt.weapons().count() <= BELT_SLOTS);
            prop_assert!(game.growth.tomes.iter().zip(&game.tuning.tomes).all(|(&count, tome)| count <= tome.most));
        }
    }
}

#[test]
fn only_an_edge_that_is_pulled_into_a_bolt_bats_it() {
    let bats = |way: Vec2| {
        let mut game = trials(Vec::new(), 1);
        game.mages[0].health = 1e6;
        let events = hold(&mut game, Actions::default().moving(way), 15.0);
        Vec::from_iter(events.into_iter().filter_map(|event| match event {
            Event::Bounced { off: Surface::Bat(edge), .. } => Some(game.field.frame.inward(edge).x),
            _ => None,
        }))
    };
    let walking = bats(Vec2::x());
    assert!(bats(Vec2::zeros()).is_empty() && !walking.is_empty());
    assert!(walking.iter().all(|&inward| inward > 0.5), "{walking:?}");
}

use super::*;
use crate::{allocations, Outcome, Skill};
use proptest::prelude::*;

fn damages(events: &[Event]) -> Vec<f32> {
    let struck = events.iter().filter_map(|event| match *event {
        Event::Struck { damage, .. } => Some(damage),
        _ => None,
    });
    struck.collect()
}

#[test]
fn the_hero_walks_eight_ways_at_one_speed() {
    for way in &crate::horde::WAYS[1..] {
        let mut game = quiet(|_| {});
        hold(&mut game, walking(way.x, way.y), 1.0);
        let expected = Vec2::new(way.x, -way.y).normalize() * game.tuning.hero.move_speed;
        assert!((game.heroes[0].position - expected).norm() < 0.01, "{way:?}");
    }
}

#[test]
fn swords_go_where_they_are_aimed_or_else_at_the_nearest_enemy_in_view() {
    let heading = |actions: Actions| {
        let mut game = quiet(|_| {});
        for (x, y) in [(-12.0, 0.0), (0.0, -13.0), (0.0, 11.0)] {
            add_enemy(&mut game, "stone_golem", x, y);
        }
        hold(&mut game, actions, 0.0);
        game.swords(0)[0].heading
    };
    assert!((heading(Actions::default()) + Vec2::x()).norm() < 0.01);
    assert!((heading(Actions::default().aiming(Vec2::new(3.0, 4.0))) - Vec2::new(0.6, -0.8)).norm() < 0.01);
}

#[test]
fn a_sword_ends_when_its_pierce_falls_below_zero_or_its_range_is_spent() {
    for (pierce, range, hits) in [(0.0, 11.0, 1), (2.0, 11.0, 3), (50.0, 6.5, 3), (50.0, 30.0, 6)] {
        let mut game = quiet(|tuning| {
            let hero = &mut tuning.hero;
            (hero.pierce, hero.range, hero.attack_rate, hero.knockback) = (pierce, range, 0.1, 0.0);
        });
        (1..=6).for_each(|place| add_enemy(&mut game, "stone_golem", 2.0 * place as f32, 0.0).pace = 0.0);
        assert_eq!(damages(&wait(&mut game, 3.0)).len(), hits, "pierce {pierce}, range {range}");
        assert!(game.swords(0).is_empty());
    }
}

#[test]
fn each_kind_of_damage_meets_its_own_resistance_and_frost_slows() {
    for name in ["goblin", "stone_golem", "lizard", "white_lizard", "spider"] {
        let mut game =
            quiet(|tuning| (tuning.hero.damage, tuning.hero.fire, tuning.hero.frost) = (1.0, 10.0, 100.0));
        add_enemy(&mut game, name, 2.0, 0.0).health = 1000.0;
        let resists = game.tuning.enemies[kind_of(&game.tuning, name)].resistances.clone();
        let expected = 111.0 - resists.physical - 10.0 * resists.fire - 100.0 * resists.frost;
        assert!((damages(&wait(&mut game, 0.2))[0] - expected).abs() < 1e-3, "{name}");
        assert_eq!(game.horde.enemies[0].state.chill > 0, name != "white_lizard", "{name}");
    }
}

#[test]
fn armour_makes_an_enemy_slow_to_kill_without_armour_damage_and_never_immune() {
    let hits_to_kill = |armour_damage| {
        let mut game =
            quiet(|tuning| (tuning.hero.armour_damage, tuning.hero.knockback) = (armour_damage, 0.0));
        add_enemy(&mut game, "bronze_golem", 5.0, 0.0).pace = 0.0;
        let hits = damages(&wait(&mut game, 60.0)).len();
        assert_eq!(game.tally.kills, 1);
        hits
    };
    assert!(hits_to_kill(0.0) > 2 * hits_to_kill(10.0));
}

#[test]
fn a_spider_runs_at_one_and_a_half_times_the_heros_speed_whatever_that_is() {
    for (move_speed, chill) in [(5.0, 0), (7.0, 0), (7.0, 1000)] {
        let mut game = harmless(quiet(|tuning| tuning.hero.move_speed = move_speed));
        game.heroes[0].chill = chill;
        add_enemy(&mut game, "spider", -20.0, 0.0);
        add_enemy(&mut game, "goblin", 0.0, -20.0);
        hold(&mut game, walking(1.0, 0.0), 1.0);
        let [spider, goblin] = [0, 1].map(|index| game.horde.enemies[index].position);
        assert!(((spider.x + 20.0) / game.heroes[0].position.x - 1.5).abs() < 1e-3);
        assert!(((goblin + Vec2::y() * 20.0).norm() - game.tuning.enemies[0].speed).abs() < 0.05);
    }
}

#[test]
fn a_caster_winds_up_in_view_and_its_orb_can_be_dodged() {
    for (name, dodges) in [("lizard", false), ("lizard", true), ("white_lizard", false)] {
        let mut game = quiet(|_| {});
        game.heroes[0].reload = f32::MAX;
        add_enemy(&mut game, name, 0.0, 14.0);
        while !wait(&mut game, 0.0).contains(&Event::CastBegan) {}
        let (spot, began) = (game.horde.enemies[0].position, game.clock);
        assert!(game.stage.frame.beyond(spot) < 0.0 && spot.norm() < game.heroes[0].stats.range);
        while game.orbs.is_empty() {
            wait(&mut game, 0.0);
        }
        assert!(game.clock - began >= ticks_in(0.8) && (game.horde.enemies[0].position - spot).norm() < 0.1);
        wait(&mut game, 0.5);
        hold(&mut game, walking(f32::from(dodges), 0.0), 0.3);
        wait(&mut game, 1.0);
        assert_eq!(
            (game.tally.hits_taken, game.heroes[0].chill > 0),
            (u32::from(!dodges), name == "white_lizard")
        );
    }
}

#[test]
fn armour_softens_a_blow_thorns_answer_it_and_a_spare_life_is_spent_once() {
    let mut game = quiet(|tuning| {
        let hero = &mut tuning.hero;
        (hero.health, hero.armour, hero.thorns, hero.lives) = (20.0, 4.0, 1.0, 1.0);
    });
    game.heroes[0].reload = f32::MAX;
    let damage = add_enemy(&mut game, "stone_golem", 1.2, 0.0).damage - 4.0;
    let events = wait(&mut game, 60.0);
    assert!(events.contains(&Event::Hurt { hero: 0, damage }) && !damages(&events).is_empty());
    assert_eq!(
        [Event::Risen { hero: 0 }, Event::Fell].map(|wanted| count(&events, |event| *event == wanted)),
        [1, 1]
    );
    assert_eq!(game.outcome, Outcome::Lost);
}

#[test]
fn an_explosion_sets_off_the_next() {
    let mut game = quiet(|tuning| (tuning.hero.blast, tuning.hero.attack_rate) = (100.0, 0.1));
    (0..8).for_each(|place| add_enemy(&mut game, "goblin", 5.0, -1.5 * place as f32).pace = 0.0);
    wait(&mut game, 2.0);
    assert_eq!(game.tally.kills, 8);
}

#[test]
fn a_steady_step_allocates_nothing() {
    let mut tuning = tuning();
    (tuning.hero.blast, tuning.hero.swords, tuning.hero.damage) = (30.0, 8.0, 40.0);
    let (mut game, mut events) = (
        game_of(tuning, RunOptions { stress: 2000, ..RunOptions::default() }, 1),
        Vec::with_capacity(10_000),
    );
    let made = allocations::count(|| {
        for _ in 0..900 {
            events.clear();
            game.step(walking(1.0, 0.0), &mut events);
        }
    });
    assert!(made == 0 && game.tally.kills > 200, "{made} allocations, {:?}", game.tally);
}

#[test]
fn the_mat_bot_never_aims() {
    let (mut game, mut bot) = (game_of(tuning(), RunOptions::default(), 1), Bot::new(Skill::Mat));
    for _ in 0..3000 {
        let actions = bot.act(&Sight::of(&game));
        assert!(
            actions.aim().is_none()
                && crate::horde::WAYS
                    .iter()
                    .any(|way| walking(way.x, way.y).movement() == actions.movement())
        );
        hold(&mut game, actions, 0.0);
    }
    assert!(game.tally.kills > 20);
}

proptest! {
    #![proptest_config(proptest::test_runner::Config { cases: 24, ..crate::dice::seeded_cases() })]

    #[test]
    fn enemies_piled_on_each_other_or_on_the_hero_never_make_a_nan(kinds in prop::collection::vec((0..8usize, 0..2u8), 2..20)) {
        let mut game = quiet(|tuning| (tuning.hero.blast, tuning.hero.lives) = (100.0, 1.0));
        for (kind, x) in kinds {
            let name = game.tuning.enemies[kind].name.clone();
            add_enemy(&mut game, &name, x.into(), 0.0);
        }
        wait(&mut game, 4.0);
        let enemies = game.horde.enemies.iter().flat_map(|enemy| [enemy.position, enemy.facing]);
        let rest = game.swords(0).iter().map(|sword| sword.position).chain(game.orbs.iter().map(|orb| orb.position));
        prop_assert!(enemies.chain(rest).chain([game.heroes[0].aim]).all(|spot| spot.norm().is_finite()));
    }
}

//! The shipped preset, mostly with its timeline taken away.

mod bosses;
mod choices;
mod combat;
mod ground;
mod heroes;
mod rewards;
mod spells;
mod timeline;

use super::*;
use crate::{ground::Vec2, horde::ViewBounds, presets::shipped, ticks_in, Actions, RunOptions};

const VIEW: [(f32, f32); 4] = [(-20.0, -14.0), (20.0, -14.0), (14.0, 10.0), (-14.0, 10.0)];

fn tuning() -> SurvivorsTuning {
    shipped(include_str!("../../../../data/tuning/survivors.ron"))
}

fn stage() -> Stage {
    Stage { frame: ViewBounds::new(VIEW.map(|(x, y)| Vec2::new(x, y))), start: Vec2::zeros() }
}

fn game_of(tuning: SurvivorsTuning, options: RunOptions, seed: u64) -> Survivors {
    Survivors::new(stage(), tuning, options, seed).unwrap()
}

fn playing(character: &str) -> RunOptions {
    let character = tuning().characters.iter().position(|own| own.name == character).unwrap() as u32;
    RunOptions { character, ..RunOptions::default() }
}

/// Starts a game in which nothing spawns and no hit is critical.
fn quiet(change: impl FnOnce(&mut SurvivorsTuning)) -> Survivors {
    let mut tuning = tuning();
    (tuning.rates, tuning.bursts, tuning.boss, tuning.hero.critical_chance) = Default::default();
    change(&mut tuning);
    game_of(tuning, RunOptions::default(), 1)
}

/// Stops the hero from throwing and from being hurt.
fn harmless(mut game: Survivors) -> Survivors {
    (game.heroes[0].reload, game.heroes[0].grace) = (f32::MAX, u32::MAX);
    game
}

fn hold(game: &mut Survivors, actions: Actions, seconds: f32) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks_in(seconds).max(1)).for_each(|_| game.step(actions, &mut events));
    events
}

fn wait(game: &mut Survivors, seconds: f32) -> Vec<Event> {
    hold(game, Actions::default(), seconds)
}

fn walking(x: f32, y: f32) -> Actions {
    Actions::default().moving(Vec2::new(x, y))
}

fn kind_of(tuning: &SurvivorsTuning, name: &str) -> usize {
    tuning.enemies.iter().position(|enemy| enemy.name == name).unwrap()
}

fn add_enemy<'a>(game: &'a mut Survivors, name: &str, x: f32, y: f32) -> &'a mut EnemyState {
    let kind = kind_of(&game.tuning, name);
    let figures = &game.tuning.enemies[kind];
    assert!(game.horde.spawn(Vec2::new(x, y), figures.radius, EnemyState::new(kind, figures, 1.0)));
    &mut game.horde.enemies.last_mut().unwrap().state
}

fn count(events: &[Event], wanted: impl Fn(&Event) -> bool) -> usize {
    events.iter().filter(|event| wanted(event)).count()
}

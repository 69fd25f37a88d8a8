//! Prints Last Survivors' balance, as Markdown tables of a bot's runs, or with `--speed` what a late tick costs.

use clap::Parser;
use game::games::survivors::INFO;
use rules::{
    dice::Dice,
    seconds_in,
    survivors::{Bot, Pick, Sight, Source, Survivors},
    Difficulty, Outcome, RunOptions, Skill,
};
use std::{path::PathBuf, process::ExitCode, time::Instant};
use tests::survivors_stages::SurvivorsStages;

const STRESS: u32 = 10_000;
/// The number of warm-up ticks in which the horde closes in, then the number of timed ticks.
const TICKS: [usize; 2] = [900, 900];

#[derive(Parser)]
#[command(about, version)]
struct Flags {
    /// Runs for each pairing of a character and a stage
    #[arg(long, value_name = "N", default_value = "20", value_parser = clap::value_parser!(u64).range(1..=10_000))]
    seeds: u64,
    /// The seed of the first run. The others count up from it
    #[arg(long, default_value_t = 1)]
    first_seed: u64,
    /// Who plays
    #[arg(long, value_name = "BOT", default_value = "skilled")]
    autoplay: Skill,
    /// How hard the game is
    #[arg(long, value_name = "LEVEL", default_value = "medium")]
    difficulty: Difficulty,
    /// A preset in place of the shipped one
    #[arg(long, value_name = "FILE")]
    tuning: Option<PathBuf>,
    /// Time 10,000 enemies: on open ground with a new hero, and among obstacles with each character's late build
    #[arg(long)]
    speed: bool,
    /// Pick cards at random, and print the wins of the runs that held each upgrade by this minute
    #[arg(long, value_name = "MINUTE", conflicts_with = "speed", value_parser = clap::value_parser!(u8).range(1..))]
    upgrades: Option<u8>,
}

/// What the tables need of one run.
struct Played {
    character: usize,
    stage: usize,
    has_won: bool,
    seconds: f32,
    level: u32,
    /// Each damage source's share of the run's total damage.
    shares: Vec<(Source, f64)>,
    /// With `--upgrades`, the upgrades that it had picked by that minute.
    upgrades: Vec<usize>,
}

fn options_for(character: usize, difficulty: Difficulty) -> RunOptions {
    let mut options = RunOptions::new(difficulty, false);
    options.character = character as u32;
    options
}

fn play_all(stages: &SurvivorsStages, flags: &Flags) -> Vec<Played> {
    let pairings = (0..stages.tuning.characters.len().max(1))
        .flat_map(|character| (0..INFO.levels.len()).map(move |stage| (character, stage)));
    // No two runs share a seed, so that spells are offered to them independently.
    let jobs = (flags.first_seed..).zip(pairings.flat_map(|pairing| (0..flags.seeds).map(move |_| pairing)));
    tests::in_parallel(jobs, |(seed, (character, stage))| {
        let (mut dice, mut upgrades) = (Dice::new(!seed), Vec::new());
        let at_random = |game: &Survivors| {
            let is_early = seconds_in(game.clock) < 60.0 * f32::from(flags.upgrades?);
            let card = dice.weighted((0..game.growth.offer.len()).map(|card| (card, 1)))?;
            if let (Pick::Upgrade(upgrade), true) = (game.tuning.pick(game.growth.offer[card]), is_early) {
                upgrades.push(upgrade);
            }
            Some(card)
        };
        let game = stages.play_choosing(
            stage,
            options_for(character, flags.difficulty),
            seed,
            flags.autoplay,
            at_random,
        );
        let total: f64 = game.run_stats.damage().map(|(_, damage)| damage).sum();
        let shares = game.run_stats.damage().map(|(source, damage)| (source, damage / total)).collect();
        Played {
            character,
            stage,
            has_won: game.outcome == Outcome::Won,
            seconds: seconds_in(game.clock),
            level: game.growth.level,
            shares,
            upgrades,
        }
    })
}

fn mean<'a>(runs: impl Iterator<Item = &'a Played>, figure: impl Fn(&Played) -> f64) -> f64 {
    let (count, sum) = runs.fold((0.0, 0.0), |(count, sum), run| (count + 1.0, sum + figure(run)));
    sum / f64::max(count, 1.0)
}

fn print_balance(stages: &SurvivorsStages, runs: &[Played]) {
    let wins = |run: &Played| 100.0 * f64::from(run.has_won);
    let share = |source| {
        move |run: &Played| run.shares.iter().find(|own| own.0 == source).map_or(0.0, |own| 100.0 * own.1)
    };
    let names = Vec::from_iter(INFO.levels.iter().map(|level| level.name));
    println!(
        "| Character | {} | All | Weapon's share | Reach the boss | Seconds to beat it | Level |\n{}|",
        names.join(" | "),
        "|---".repeat(names.len() + 6)
    );
    let duration = stages.tuning.duration;
    for (place, character) in stages.tuning.characters.iter().enumerate() {
        let own = runs.iter().filter(|run| run.character == place);
        let by_stage = (0..names.len())
            .map(|stage| format!("{:.0}%", mean(own.clone().filter(|run| run.stage == stage), wins)));
        let won = own.clone().filter(|run| run.has_won);
        println!(
            "| {} | {} | {:.0}% | {:.0}% | {:.0}% | {:.0} | {:.0} |",
            character.name,
            Vec::from_iter(by_stage).join(" | "),
            mean(own.clone(), wins),
            mean(own.clone(), share(Source::Weapon)),
            mean(own, |run| 100.0 * f64::from(run.seconds >= duration)),
            mean(won.clone(), |run| (run.seconds - duration).into()),
            mean(won, |run| run.level.into()),
        );
    }
    println!("\n| Spell | Runs | Wins | Share of damage | Best spell of its run |\n|---|---|---|---|---|");
    for (place, spell) in stages.tuning.spells.iter().enumerate() {
        let share = share(Source::Spell(place));
        let own = runs.iter().filter(|run| share(run) > 0.0);
        let is_best = |run: &Played| {
            run.shares
                .iter()
                .all(|other| !matches!(other.0, Source::Spell(_)) || 100.0 * other.1 <= share(run))
        };
        let [won, dealt, best] = [
            mean(own.clone(), wins),
            mean(own.clone(), share),
            mean(own.clone(), |run| 100.0 * f64::from(is_best(run))),
        ];
        println!("| {} | {} | {won:.0}% | {dealt:.0}% | {best:.0}% |", spell.name, own.count());
    }
}

/// Only runs that lasted to that minute count, or a long run would be credited to whatever it picked up.
fn print_upgrades(stages: &SurvivorsStages, runs: &[Played], minute: u8) {
    let reached = runs.iter().filter(|run| run.seconds >= 60.0 * f32::from(minute));
    let wins = |run: &Played| 100.0 * f64::from(run.has_won);
    println!(
        "\n| Upgrade | Runs | Wins |\n|---|---|---|\n| Any | {} | {:.0}% |",
        reached.clone().count(),
        mean(reached.clone(), wins)
    );
    for (place, upgrade) in stages.tuning.upgrades.iter().enumerate() {
        let own = reached.clone().filter(|run| run.upgrades.contains(&place));
        println!("| {} | {} | {:.0}% |", upgrade.name, own.clone().count(), mean(own, wins));
    }
}

/// The games take turns tick by tick, so that a busy machine slows them all alike.
fn print_speed(stages: &SurvivorsStages) {
    let start = |stage, character, late_build| {
        let mut options = options_for(character, Difficulty::Medium);
        (options.stress, options.late_build) = (STRESS, late_build);
        (
            stages.start(stage, options, 1 + (stage * 10 + character) as u64),
            Bot::new(Skill::Skilled),
            Vec::new(),
        )
    };
    let late = (1..INFO.levels.len())
        .flat_map(|stage| (0..stages.tuning.characters.len()).map(move |character| (stage, character)));
    let mut games: Vec<(Survivors, Bot, Vec<f64>)> = [start(0, 0, false)]
        .into_iter()
        .chain(late.map(|(stage, character)| start(stage, character, true)))
        .collect();
    let mut events = Vec::new();
    for _ in 0..TICKS[0] + TICKS[1] {
        for (game, bot, times) in &mut games {
            events.clear();
            let (actions, began) = (bot.act(&Sight::of(game)), Instant::now());
            game.step(actions, &mut events);
            times.push(began.elapsed().as_secs_f64() * 1000.0);
        }
    }
    // Use the mean, since costly work such as a flow field search or a nova happens in only a few ticks.
    let cost = |times: &[f64]| times[TICKS[0]..].iter().sum::<f64>() / TICKS[1] as f64;
    println!("| Stage | Hero | Mean tick, ms | Against the open field |\n|---|---|---|---|");
    for (game, _, times) in &games {
        let name = game.character(0).map_or("", |own| &own.name);
        println!(
            "| {} | {name}, level {} | {:.2} | {:.2} |",
            game.stage_name,
            game.growth.level,
            cost(times),
            cost(times) / cost(&games[0].2)
        );
    }
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    let preset = flags
        .tuning
        .as_ref()
        .and_then(|path| std::path::absolute(path).ok())
        .unwrap_or(INFO.presets[0].file.into());
    match SurvivorsStages::load(&preset) {
        Ok(stages) if flags.speed => print_speed(&stages),
        Ok(stages) => {
            let runs = play_all(&stages, &flags);
            print_balance(&stages, &runs);
            flags.upgrades.into_iter().for_each(|minute| print_upgrades(&stages, &runs, minute));
        }
        Err(cause) => {
            eprintln!("error: {cause}");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}

//! Prints the balance of the voyage, the trials or the descent, as Markdown tables of bots' runs.

use clap::Parser;
use rules::{Difficulty, RunOptions, Skill};
use std::{collections::BTreeSet, path::PathBuf, process::ExitCode};
use tests::staged_modes::{Played, StagedMode};

#[derive(Parser)]
#[command(about, version)]
struct Flags {
    /// shell-shot, ricochet or pathlight
    game: String,
    /// Runs for each bot
    #[arg(long, value_name = "N", default_value = "20", value_parser = clap::value_parser!(u64).range(1..=10_000))]
    seeds: u64,
    /// The seed of the first run. The others count up from it
    #[arg(long, default_value_t = 1)]
    first_seed: u64,
    /// Who plays
    #[arg(long, value_name = "BOTS", default_value = "skilled,mat,novice", value_delimiter = ',')]
    autoplay: Vec<Skill>,
    /// How hard the game is
    #[arg(long, value_name = "LEVEL", default_value = "medium")]
    difficulty: Difficulty,
    /// A preset in place of the shipped one
    #[arg(long, value_name = "FILE")]
    tuning: Option<PathBuf>,
    /// The arena of the trials, from 0
    #[arg(long, default_value_t = 0)]
    arena: usize,
    /// The mage of the trials, from 0
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u32).range(0..=3))]
    mage: u32,
    /// Also print the wins of the runs that held each upgrade after this stage's reward. The bots pick at random
    #[arg(long, value_name = "STAGE", value_parser = clap::value_parser!(u8).range(1..))]
    upgrades: Option<u8>,
}

fn mean(figures: impl Iterator<Item = f32>) -> f32 {
    let (count, sum) = figures.fold((0.0, 0.0), |(count, sum), figure| (count + 1.0, sum + figure));
    sum / f32::max(count, 1.0)
}

fn wins<'a>(runs: impl Iterator<Item = &'a Played>) -> f32 {
    mean(runs.map(|run| 100.0 * f32::from(run.has_won)))
}

fn print_runs(skill: Skill, runs: &[Played]) {
    let stages = 0..runs.iter().map(|run| run.stages.len() + usize::from(!run.has_won)).max().unwrap_or(0);
    let lost = stages
        .clone()
        .map(|stage| runs.iter().filter(|run| !run.has_won && run.stages.len() == stage).count());
    let seconds =
        stages.map(|stage| mean(runs.iter().filter_map(|run| run.stages.get(stage).copied())).round() as u32);
    println!(
        "| {skill:?} | {:.0}% | {:.1} | {:?} | {:?} |",
        wins(runs.iter()),
        mean(runs.iter().filter(|run| run.has_won).map(|run| run.seconds / 60.0)),
        Vec::from_iter(lost),
        Vec::from_iter(seconds),
    );
}

/// Counting from an early stage keeps long runs from being credited to whatever they picked up late.
fn print_upgrades(runs: &[Played], stage: usize) {
    let reached = runs.iter().filter(|run| run.holdings.len() > stage);
    println!(
        "\n| Upgrade | Runs | Wins |\n|---|---|---|\n| Any | {} | {:.0}% |",
        reached.clone().count(),
        wins(reached.clone())
    );
    for name in BTreeSet::from_iter(reached.clone().flat_map(|run| &run.holdings[stage])) {
        let own = reached.clone().filter(|run| run.holdings[stage].contains(name));
        println!("| {name} | {} | {:.0}% |", own.clone().count(), wins(own));
    }
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    let preset = flags.tuning.as_ref().and_then(|path| std::path::absolute(path).ok());
    let mode = match StagedMode::load(&flags.game, preset.as_deref()) {
        Ok(mode) => mode,
        Err(cause) => {
            eprintln!("error: {cause}");
            return ExitCode::from(2);
        }
    };
    let (options, mut all) =
        (RunOptions { character: flags.mage, ..RunOptions::new(flags.difficulty, false) }, Vec::new());
    println!("| Bot | Wins | Minutes to win | Runs lost in each stage | Seconds of each stage |\n|---|---|---|---|---|");
    for &skill in &flags.autoplay {
        let seeds = (flags.first_seed..).take(flags.seeds as usize);
        let runs = tests::in_parallel(seeds, |seed| mode.play(flags.arena, options, seed, skill));
        print_runs(skill, &runs);
        all.extend(runs);
    }
    flags.upgrades.into_iter().for_each(|stage| print_upgrades(&all, usize::from(stage) - 1));
    ExitCode::SUCCESS
}

//! A party night: one short round of each game, and the table of points.

use super::Launch;
use crate::game_api::{GameInfo, GameList, RunStatus};
use rules::MOST_PLAYERS;

pub struct PartyNight {
    pub players: usize,
    /// False if the players take turns on any device.
    pub is_together: bool,
    games: GameList,
    /// Everyone gets the same run.
    seed: u64,
    /// Each player's score in each round that has begun.
    pub scores: Vec<[u32; MOST_PLAYERS]>,
    /// The rounds that are over, and the heats of the one under way.
    pub rounds_played: usize,
    heats_played: usize,
}

impl PartyNight {
    pub fn new(players: usize, is_together: bool, games: GameList, seed: u64) -> Self {
        Self { players, is_together, games, seed, scores: Vec::new(), rounds_played: 0, heats_played: 0 }
    }

    /// The games in the order of their rounds. The first of the main menu comes last.
    pub fn rounds(games: GameList) -> impl Iterator<Item = &'static GameInfo> {
        games.iter().cycle().skip(1).take(games.len()).map(|game| game.info())
    }

    /// Who plays each run of a round. Where a game is for two, neighbours pair up, and everyone plays equally often.
    fn heats(&self, game: &GameInfo) -> Vec<Vec<usize>> {
        let size = if self.is_together { self.players.min(game.most_players) } else { 1 };
        let count = if self.players.is_multiple_of(size) { self.players / size } else { self.players };
        // The second game for two has other pairs.
        let first = if size < self.players && size > 1 { usize::from(game.has_roles) } else { 0 };
        (0..count)
            .map(|heat| (0..size).map(|place| (first + heat * size + place) % self.players).collect())
            .collect()
    }

    /// The next game and its players, unless the night is over.
    pub fn next(&self) -> Option<(&'static GameInfo, Vec<usize>)> {
        let game = Self::rounds(self.games).nth(self.rounds_played)?;
        Some((game, self.heats(game).swap_remove(self.heats_played)))
    }

    pub fn launch(&self) -> Option<Launch> {
        let (game, players) = self.next()?;
        Some(Launch {
            game: Some(game.id.into()),
            mode: Some(game.party_round.modes[usize::from(self.is_together)].into()),
            difficulty: Some(game.party_round.difficulty),
            players: Some(players.len() as u32),
            seed: Some(self.seed),
            ..Launch::default()
        })
    }

    /// Notes how the next run ended. A pair in a game for two shares its score, and others each have their own part.
    pub fn record(&mut self, status: RunStatus) {
        let Some((game, players)) = self.next() else { return };
        self.scores.resize(self.rounds_played + 1, Default::default());
        for (place, &player) in players.iter().enumerate() {
            let score =
                if players.len() > 1 && game.most_players > 2 { status.shares[place] } else { status.score };
            self.scores[self.rounds_played][player] =
                self.scores[self.rounds_played][player].saturating_add(score);
        }
        self.heats_played = (self.heats_played + 1) % self.heats(game).len();
        self.rounds_played += usize::from(self.heats_played == 0);
    }

    /// A player's points for a round that is over: one, and one more for each player that they beat.
    pub fn points(&self, round: usize, player: usize) -> Option<usize> {
        let scores = self.scores.get(round).filter(|_| round < self.rounds_played)?;
        Some(1 + scores[..self.players].iter().filter(|&&score| score < scores[player]).count())
    }

    pub fn total(&self, player: usize) -> usize {
        (0..self.rounds_played).filter_map(|round| self.points(round, player)).sum()
    }

    /// The rounds in which nobody beat this player.
    pub fn wins(&self, player: usize) -> usize {
        let rounds = self.scores.iter().take(self.rounds_played);
        rounds
            .filter(|scores| scores[player] > 0 && scores.iter().all(|&score| score <= scores[player]))
            .count()
    }

    /// The players with the most points.
    pub fn leaders(&self) -> Vec<usize> {
        let most = (0..self.players).map(|player| self.total(player)).max();
        (0..self.players).filter(|&player| Some(self.total(player)) == most).collect()
    }
}

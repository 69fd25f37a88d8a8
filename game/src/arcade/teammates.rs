//! What the dioramas share when several people play: who is who, who is down, and the report on each.

use super::DrawContext;
use crate::game_api::{prelude::*, BotSlot};
use rules::{
    together::{Avatar, Teammate},
    Skill, MOST_PLAYERS,
};
use serde_json::{json, Value};

/// Half the height of a player's badge, in metres.
const BADGE: f32 = 0.5;

/// The colour of a player's seat, or `alone` for the only player.
pub fn colour_of(player: usize, players: usize, alone: Color, frame: &FrameInfo) -> Color {
    if players == 1 {
        alone
    } else {
        style::PLAYERS[frame.prompts.number_of(player) - 1]
    }
}

/// Draws a player's shape and number above their head. It is large as the run begins, so that everyone finds their own.
pub fn show_badge<Event, Cue>(player: usize, above: Vector3<f32>, draw: &mut DrawContext<Event, Cue>) {
    let seat = draw.frame.prompts.number_of(player) - 1;
    let size = BADGE * (1.0 + (3.0 - draw.seconds).clamp(0.0, 0.8));
    let middle = above + draw.camera.up * size;
    draw.glow.billboard(Mark::Badge(seat), middle, size, style::PLAYERS[seat], 1.0);
    draw.glow.number(seat as u32 + 1, middle + draw.camera.right * size * 1.5, size * 0.6, style::CREAM, 1.0);
}

/// Rings a fallen player with the reach in which a friend raises them. The ring fills as that is done.
pub fn show_raising<Event, Cue>(
    teammate: &Teammate,
    feet: Vector3<f32>,
    reach: f32,
    draw: &mut DrawContext<Event, Cue>,
) {
    let Some(share) = teammate.raising else { return };
    draw.glow.spot(
        Mark::Ring(0.0),
        feet,
        reach * draw.seconds.fract(),
        style::CREAM,
        1.0 - draw.seconds.fract(),
    );
    draw.glow.spot(Mark::Arc(1.0), feet, reach, style::CREAM, 0.7);
    for radius in [0.94, 0.88] {
        draw.glow.spot(Mark::Arc(share), feet, reach * radius, style::MINT, 1.0);
    }
}

/// Copies a node of the level for each further player. Returns the node and its copies.
pub fn copies_of(root: Handle<Node>, players: usize, graph: &mut Graph) -> Vec<Handle<Node>> {
    let copy = |from: &Graph, node: Handle<Node>, to: &mut Graph| {
        from.copy_node(node, to, false, &mut |_, _| true, &mut |_, _| {}, &mut |_, _, _| {}).0
    };
    // `copy_node_inplace` copies each descendant twice and leaves half of them unlinked, so this goes by way of another graph.
    let mut spare = Graph::new();
    let model = copy(graph, root, &mut spare);
    let copies = Vec::from_iter((1..players).map(|_| copy(&spare, model, graph)));
    let all = [vec![root], copies].concat();
    // The rules give world positions, so each is moved out of any group that the first was placed in.
    all.iter().for_each(|&node| graph.link_nodes(node, graph.get_root()));
    all
}

/// Adds each player's figures to a run's stats.
pub fn with_players(mut stats: Value, players: &[impl Avatar]) -> Value {
    if players.len() > 1 {
        let figures = players.iter().map(Avatar::teammate);
        stats["players"] = figures.map(|own| json!({"score": own.score, "hits_taken": own.hits_taken, "falls": own.falls, "raises": own.raises})).collect();
    }
    stats
}

/// One bot for each player.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct Bots<Bot>([BotSlot<Bot>; MOST_PLAYERS]);

impl<Bot> Default for Bots<Bot> {
    fn default() -> Self {
        Self(Default::default())
    }
}

impl<Bot> Bots<Bot> {
    /// Each bot is made with a seed of its own, so that they do not all lapse at once.
    pub fn act(
        &mut self,
        (skill, seed, players): (Skill, u64, usize),
        make: impl Fn(Skill, u64) -> Bot,
        act: impl Fn(&mut Bot, usize) -> Actions,
    ) -> AllActions {
        let slots = self.0.iter_mut().enumerate().take(players);
        slots
            .map(|(player, slot)| {
                act(slot.get(skill, || make(skill, seed ^ ((player as u64) << 32))), player)
            })
            .collect()
    }
}

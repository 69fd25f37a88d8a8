//! How an edit says which node it means: by name from a file, and by handle from the mouse.

use super::Refusal;
use game::{
    game_api::prelude::*,
    games::mansion::level_reader::{OUTSIDE, SHELL},
};
use serde::Deserialize;

const NAME_LIMIT: usize = 60;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "String")]
pub enum NodeRef {
    /// A node's name. `Room/Name` tells apart two nodes of one name.
    Name(String),
    Handle(Handle<Node>),
}

impl From<String> for NodeRef {
    fn from(name: String) -> Self {
        Self::Name(name)
    }
}

impl From<Handle<Node>> for NodeRef {
    fn from(node: Handle<Node>) -> Self {
        Self::Handle(node)
    }
}

/// The nodes that a designer placed: all but the insides of prefabs and what the editor builds.
pub fn named_nodes(graph: &Graph, root: Handle<Node>) -> impl Iterator<Item = Handle<Node>> + '_ {
    let mut waiting = Vec::from_iter(
        graph[root].children().iter().rev().copied().filter(|&child| graph[child].name() != OUTSIDE),
    );
    std::iter::from_fn(move || {
        let node = waiting.pop()?;
        let is_own = |&child: &Handle<Node>| {
            let child = &graph[child];
            ![SHELL, OUTSIDE].contains(&child.name())
                && (child.resource().is_none()
                    || (child.is_resource_instance_root() && graph[node].resource().is_none()))
        };
        waiting.extend(graph[node].children().iter().rev().copied().filter(is_own));
        Some(node)
    })
}

impl NodeRef {
    /// Finds the node among `candidates`. `kind` says what those are.
    pub fn among(
        &self,
        candidates: impl Iterator<Item = Handle<Node>>,
        graph: &Graph,
        kind: &str,
    ) -> Result<Handle<Node>, Refusal> {
        let found = Vec::from_iter(candidates.filter(|&node| match self {
            Self::Handle(handle) => *handle == node,
            Self::Name(name) if graph[node].name() == name => true,
            Self::Name(name) => name.rsplit_once('/').is_some_and(|(group, name)| {
                graph[node].name() == name
                    && graph.find_up(graph[node].parent(), &mut |above| above.name() == group).is_some()
            }),
        }));
        match (&found[..], self) {
            (&[node], _) => Ok(node),
            ([], Self::Name(name)) => Err(format!("there is no {kind} named `{name:.NAME_LIMIT$}`")),
            (_, Self::Name(name)) => {
                Err(format!("there is more than one {kind} named `{name}`; write `Room/{name}`"))
            }
            (_, Self::Handle(_)) => Err(format!("that is no {kind}")),
        }
    }
}

/// Trims a name that a designer gave, and refuses one that would not do.
pub fn checked(name: &str) -> Result<String, Refusal> {
    let name = name.trim();
    match (1..=NAME_LIMIT).contains(&name.chars().count()) && !name.contains(char::is_control) {
        true if [SHELL, OUTSIDE].contains(&name) => {
            Err(format!("the name `{name}` is kept for what the editor builds"))
        }
        true => Ok(name.into()),
        false => Err(format!("a name must be one line of 1 to {NAME_LIMIT} letters")),
    }
}

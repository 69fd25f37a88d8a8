//! Reads a shipped preset, for the tests.

use serde::de::DeserializeOwned;

/// Parses the tuning values inside `(version: 1, tuning: Game(..))`.
pub fn shipped<Tuning: DeserializeOwned>(source: &str) -> Tuning {
    let figures = source.find("((").zip(source.rfind("))")).map(|(start, end)| &source[start + 1..=end]);
    ron::from_str(figures.expect("a preset holds one game's figures")).unwrap()
}

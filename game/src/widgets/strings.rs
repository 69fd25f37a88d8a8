//! All the text that players read, in one table per language.

use crate::{
    files::{
        ron_text,
        text::{self, MEGABYTE},
    },
    BadInput,
};
use std::{collections::HashMap, fmt::Display, path::Path};

const ENGLISH: &str = "data/text/en.strings";

pub struct Strings(HashMap<String, String>);

impl Strings {
    pub fn load() -> Result<Self, BadInput> {
        let path = Path::new(ENGLISH);
        ron_text::parse(path, &text::read(path, MEGABYTE)?).map(Self)
    }

    /// An unknown key stands for itself, which lets a designer's room and furniture names through.
    pub fn get<'a>(&'a self, key: &'a str) -> &'a str {
        self.find(key).unwrap_or(key)
    }

    pub fn find(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    /// The text with these in place of `{1}`, `{2}` and so on. Braces in a value stay as they are.
    pub fn fill_each(&self, key: &str, values: &[&str]) -> String {
        let mut pieces = self.get(key).split('{');
        let start = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(start, |text, piece| {
            let filled = piece.split_once('}').and_then(|(place, rest)| {
                Some([*values.get(place.parse::<usize>().ok()?.checked_sub(1)?)?, rest])
            });
            text + &filled.unwrap_or(["{", piece]).concat()
        })
    }

    /// The text with `value` in place of its `{}`.
    pub fn fill(&self, key: &str, value: impl Display) -> String {
        self.get(key).replace("{}", &value.to_string())
    }
}

/// Steps as minutes and seconds.
pub fn clock(ticks: u32) -> String {
    let seconds = ticks / rules::TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

//! All the text that players read, in one Fluent file per language.

use crate::{
    storage::{
        assets::RESTORE,
        text::{self, MEGABYTE},
    },
    BadInput,
};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use std::{borrow::Cow, collections::HashMap, fmt::Display, path::Path};

const ENGLISH: &str = "data/text/en.ftl";
/// The placeholder names that a text with several placeholders uses.
const BLANKS: [&str; 3] = ["first", "second", "third"];

pub struct Strings {
    bundle: FluentBundle<FluentResource>,
    /// Each text with its placeholders unfilled, cached because most are requested in every frame.
    plain: HashMap<String, String>,
}

/// Converts a text key to a Fluent id, which may have no dots, brackets or spaces.
fn id_of(key: &str) -> String {
    key.replace(['.', '('], "-").replace(' ', "_").replace(')', "")
}

/// Doubles each vowel with an accented one, which makes English about a third longer.
fn lengthened(text: &str) -> Cow<'_, str> {
    let echo = |letter: char| {
        "aeiou".find(letter).and_then(|vowel| "\u{e4}\u{e9}\u{ef}\u{f6}\u{fc}".chars().nth(vowel))
    };
    text.chars().flat_map(|letter| [letter].into_iter().chain(echo(letter))).collect()
}

impl Strings {
    /// `is_long` turns every text into a made-up language that is longer than any real one.
    pub fn load(is_long: bool) -> Result<Self, BadInput> {
        let path = Path::new(ENGLISH);
        Self::parse(path, text::read(path, MEGABYTE)?, is_long)
    }

    /// Parses a Fluent file. `path` is only used in error messages.
    fn parse(path: &Path, source: String, is_long: bool) -> Result<Self, BadInput> {
        let resource = FluentResource::try_new(source).map_err(|(resource, errors)| {
            let line =
                resource.source().bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count() + 1;
            BadInput::new(path, format!("line {line}: {}", errors[0]), "Correct that line.")
        })?;
        let ids = Vec::from_iter(resource.entries().filter_map(|entry| match entry {
            fluent_syntax::ast::Entry::Message(message) => Some(message.id.name.to_owned()),
            _ => None,
        }));
        if ids.is_empty() {
            return Err(BadInput::new(path, "it holds no text", RESTORE));
        }
        let mut bundle = FluentBundle::new(Vec::from_iter("en".parse()));
        // The fonts have no glyphs for the text-direction marks that Fluent puts around placeholders.
        bundle.set_use_isolating(false);
        bundle.set_transform(is_long.then_some(lengthened));
        bundle.add_resource(resource).map_err(|errors| BadInput::new(path, &errors[0], "Keep only one."))?;
        let mut strings = Self { bundle, plain: HashMap::new() };
        strings.plain = ids.into_iter().map(|id| (id.clone(), strings.fill_named(&id, &[]))).collect();
        Ok(strings)
    }

    /// Returns a text, or an unknown key itself, so that a designer's room and furniture names show.
    pub fn get<'a>(&'a self, key: &'a str) -> &'a str {
        self.find(key).unwrap_or(key)
    }

    pub fn find(&self, key: &str) -> Option<&str> {
        self.plain.get(&id_of(key)).map(String::as_str)
    }

    /// Returns the text with `value` in its one placeholder.
    pub fn fill(&self, key: &str, value: impl Display) -> String {
        self.fill_named(key, &[("value", &value.to_string())])
    }

    /// As [`Self::fill`], or just the value if there is no such text.
    pub fn wrap(&self, key: &str, value: String) -> String {
        if self.find(key).is_some() {
            self.fill(key, value)
        } else {
            value
        }
    }

    pub fn fill_each(&self, key: &str, values: &[&str]) -> String {
        self.fill_named(key, &Vec::from_iter(BLANKS.into_iter().zip(values.iter().copied())))
    }

    pub fn fill_named(&self, key: &str, blanks: &[(&str, &str)]) -> String {
        let Some(pattern) = self.bundle.get_message(&id_of(key)).and_then(|message| message.value()) else {
            return key.into();
        };
        // Only a number selects a plural form, but a name such as 007 would lose its zeros if passed as one.
        let values = FluentArgs::from_iter(blanks.iter().map(|&(name, value)| match value.parse::<u32>() {
            Ok(count) if count.to_string() == value => (name, FluentValue::from(count)),
            _ => (name, FluentValue::from(value)),
        }));
        self.bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
    }
}

/// Formats a number of ticks as minutes and seconds.
pub fn clock(ticks: u32) -> String {
    let seconds = ticks / rules::TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shipped() -> Strings {
        Strings::parse(Path::new(ENGLISH), include_str!("../../../data/text/en.ftl").into(), false).unwrap()
    }

    #[test]
    fn a_count_chooses_its_plural() {
        assert_eq!(
            [1, 2].map(|points| shipped().fill("lexicon.best", points)),
            ["Your best: 1 point", "Your best: 2 points"]
        );
    }

    #[test]
    fn what_fills_a_blank_stays_as_it_was_typed() {
        for name in ["007", "1.50", "{ $value }", "+3"] {
            assert_eq!(shipped().fill("notice.unhaunted", name), format!("Nothing haunts the {name}"));
        }
    }

    #[test]
    fn a_mistake_is_refused_with_its_line() {
        let refusal =
            Strings::parse(Path::new("de.ftl"), "a = one\nb = { oops\n".into(), false).err().unwrap();
        assert!(refusal.to_string().starts_with("de.ftl: line "), "{refusal}");
    }
}

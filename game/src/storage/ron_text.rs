//! Parses RON that people have typed, and finds places in it for messages.

use crate::BadInput;
use regex::Regex;
use ron::value::RawValue;
use rustc_lexer::{LiteralKind, TokenKind};
use serde::de::{Deserialize, DeserializeOwned, Deserializer, MapAccess, SeqAccess, Visitor};
use std::{iter::from_fn, path::Path, sync::LazyLock};

pub const NESTING_LIMIT: usize = 32;

pub fn parse<T: DeserializeOwned>(path: &Path, source: &str) -> Result<T, BadInput> {
    ron::Options::default().with_recursion_limit(NESTING_LIMIT).from_str(source).map_err(|error| {
        let place = error.span.start;
        let advice = outline(source).lines().nth(place.line.saturating_sub(1)).and_then(|line| {
            let colon = line.char_indices().take(place.col).filter(|letter| letter.1 == ':').last()?.0;
            mistyped_number(name_before(line, colon), line[colon + 1..].trim_start(), &error.code)
        });
        let cause = advice.unwrap_or_else(|| error.code.to_string());
        BadInput::new(
            path,
            format!("line {}, column {}: {cause}", place.line, place.col),
            "Correct that line, or start again from a copy of the shipped file.",
        )
    })
}

/// Advises on a mistyped number. The parser ends the field at the comma of `5,6`, and blames what follows.
fn mistyped_number(field: &str, rest: &str, error: &ron::Error) -> Option<String> {
    let length = rest.find(|letter: char| !letter.is_ascii_digit() && !"-,.".contains(letter));
    let typed = rest[..length.unwrap_or(rest.len())].trim_end_matches(',');
    let groups = Vec::from_iter(typed.split(','));
    let is_whole = |group: &&str| group.parse::<i64>().is_ok();
    let has_thousands =
        groups[1..].iter().all(|group| group.split('.').next().is_some_and(|digits| digits.len() == 3));
    let advice = match groups[..] {
        [number] => {
            // In an integer field, the parser stops at the decimal point and expects the field to end.
            let is_cut = matches!(error, ron::Error::ExpectedComma | ron::Error::ExpectedInteger);
            let figure = number.parse::<f64>().ok().filter(|_| is_cut && number.contains('.'))?;
            let after = rest[number.len()..].trim_start();
            after
                .starts_with([',', ')'])
                .then(|| format!("it must be a whole number, such as {}", figure.round()))?
        }
        [whole, _]
            if has_thousands && groups.iter().all(is_whole) && whole.trim_start_matches('-') != "0" =>
        {
            format!("write {}, or {} for a fraction", groups.concat(), groups.join("."))
        }
        [_, _] if groups.iter().all(is_whole) => format!("write {}", groups.join(".")),
        _ => has_thousands.then(|| format!("write {}", groups.concat()))?,
    };
    Some(format!("`{field}` is {typed:.40}; {advice:.120}"))
}

/// Returns the line of the first field whose path ends with `field`, such as `camera.steps[1].within`.
pub fn line_of(source: &str, field: &str) -> Option<usize> {
    let (wanted, mut waiting) = (format!(".{field}"), vec![(String::new(), source)]);
    while let Some((path, value)) = waiting.pop() {
        if path.ends_with(&wanted) {
            return Some(source[..value.as_ptr().addr() - source.as_ptr().addr()].matches('\n').count() + 1);
        }
        let parts =
            ron::Deserializer::from_str(value).ok()?.deserialize_any(Parts(value)).unwrap_or_default();
        waiting.extend(
            parts.into_iter().rev().map(|(step, part)| (path.clone() + &step, part.trim().get_ron())),
        );
    }
    None
}

/// Splits a value into its fields or entries, each with its step of a path and its text in the source.
struct Parts<'a>(&'a str);

impl<'a> Visitor<'a> for Parts<'a> {
    type Value = Vec<(String, &'a RawValue)>;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("a struct or a list")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let fields = from_fn(|| map.next_entry::<String, _>().transpose());
        fields.map(|field| field.map(|(name, part)| (format!(".{name}"), part))).collect()
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let step = |index| if self.0.starts_with('[') { format!("[{index}]") } else { String::new() };
        from_fn(|| list.next_element().transpose())
            .zip(0..)
            .map(|(part, index)| Ok((step(index), part?)))
            .collect()
    }

    fn visit_some<D: Deserializer<'a>>(self, inner: D) -> Result<Self::Value, D::Error> {
        Ok(vec![(String::new(), Deserialize::deserialize(inner)?)])
    }
}

/// Finds a file's `version` without parsing it, since a newer file may have any shape.
pub fn version_of(source: &str) -> Option<u64> {
    static VERSION: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\bversion\s*:\s*([0-9]+)").expect("the pattern is valid"));
    VERSION.captures(&outline(source))?[1].parse().ok()
}

/// Replaces comments with spaces and strings with quotation marks, so that only real punctuation is left.
/// Every byte and line keeps its position.
pub fn outline(source: &str) -> String {
    let mut code = String::with_capacity(source.len());
    for token in rustc_lexer::tokenize(source) {
        let text = &source[code.len()..][..token.len];
        let blank = match token.kind {
            TokenKind::LineComment | TokenKind::BlockComment { .. } => ' ',
            TokenKind::Literal { kind: LiteralKind::Str { .. } | LiteralKind::RawStr { .. }, .. } => '"',
            _ => {
                code += text;
                continue;
            }
        };
        code.extend(text.bytes().map(|byte| if byte == b'\n' { '\n' } else { blank }));
    }
    code
}

/// Returns the identifier that comes just before this byte index.
pub fn name_before(code: &str, index: usize) -> &str {
    let before = code[..index].trim_end();
    &before[before.trim_end_matches(is_in_name).len()..]
}

pub fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

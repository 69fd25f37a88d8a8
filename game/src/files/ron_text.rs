//! Parses RON that people have typed, and finds places in it for messages.

use crate::BadInput;
use serde::de::DeserializeOwned;
use std::path::Path;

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

/// The parser takes the comma of `5,6` for the end of a field, and so blames whatever follows it.
fn mistyped_number(field: &str, rest: &str, error: &ron::Error) -> Option<String> {
    let length = rest.find(|letter: char| !letter.is_ascii_digit() && !"-,.".contains(letter));
    let typed = rest[..length.unwrap_or(rest.len())].trim_end_matches(',');
    let groups = Vec::from_iter(typed.split(','));
    let is_whole = |group: &&str| group.parse::<i64>().is_ok();
    let has_thousands =
        groups[1..].iter().all(|group| group.split('.').next().is_some_and(|digits| digits.len() == 3));
    let advice = match groups[..] {
        [number] => {
            // After the whole part of a number that may have no other, the parser wants the field to end.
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

/// The line of the first field whose path ends as one such as `camera.steps[1].within` does.
pub fn line_of(source: &str, field: &str) -> Option<usize> {
    enum Place<'a> {
        /// Empty in a tuple.
        Field(&'a str),
        Entry(usize),
    }
    let (code, wanted) = (outline(source), format!(".{field}"));
    let (mut places, mut line) = (Vec::new(), 1);
    for (index, letter) in code.char_indices() {
        match (letter, places.last_mut()) {
            ('\n', _) => line += 1,
            ('(', _) => places.push(Place::Field("")),
            ('[', _) => places.push(Place::Entry(0)),
            (')' | ']', _) => _ = places.pop(),
            (',', Some(Place::Entry(entry))) => *entry += 1,
            (':', Some(Place::Field(name))) => {
                *name = name_before(&code, index);
                let path = String::from_iter(places.iter().map(|place| match place {
                    Place::Field("") => String::new(),
                    Place::Field(name) => format!(".{name}"),
                    Place::Entry(entry) => format!("[{entry}]"),
                }));
                if path.ends_with(&wanted) {
                    return Some(line);
                }
            }
            _ => {}
        }
    }
    None
}

/// A file's `version`, found without parsing it: a newer one may have any shape.
pub fn version_of(source: &str) -> Option<u64> {
    let code = outline(source);
    let mut names = code.match_indices("version").filter(|&(start, _)| !code[..start].ends_with(is_in_name));
    names.find_map(|(start, name)| {
        let value = code[start + name.len()..].trim_start().strip_prefix(':')?.trim_start();
        value.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
    })
}

/// The source with spaces for its comments and quotation marks for its strings, so that only its real punctuation is
/// left. Every byte and line stays where it was.
pub fn outline(source: &str) -> String {
    let (mut code, mut rest) = (String::with_capacity(source.len()), source);
    while let Some(letter) = rest.chars().next() {
        let hidden = comment_length(rest).map(|length| (length, ' ')).or_else(|| {
            string_length(rest)
                .filter(|_| letter == '"' || !code.ends_with(is_in_name))
                .map(|length| (length, '"'))
        });
        let length = hidden.map_or(letter.len_utf8(), |hidden| hidden.0);
        match hidden {
            Some((_, blank)) => {
                code.extend(rest[..length].bytes().map(|byte| if byte == b'\n' { '\n' } else { blank }))
            }
            None => code.push(letter),
        }
        rest = &rest[length..];
    }
    code
}

/// Of the comment that the text starts with. Block comments nest.
fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("//") {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    let (bytes, mut depth, mut length) = (text.strip_prefix("/*").map(|_| text.as_bytes())?, 1, 2);
    while depth > 0 && length < bytes.len() {
        (depth, length) = match bytes[length..] {
            [b'/', b'*', ..] => (depth + 1, length + 2),
            [b'*', b'/', ..] => (depth - 1, length + 2),
            _ => (depth, length + 1),
        };
    }
    Some(length)
}

/// Of the string that the text starts with, plain or raw.
fn string_length(text: &str) -> Option<usize> {
    if let Some(raw) = text.strip_prefix('r') {
        let inside = raw.trim_start_matches('#').strip_prefix('"')?;
        let end = format!("\"{}", &raw[..raw.len() - inside.len() - 1]);
        return Some(text.len() - inside.split_once(&end).map_or(0, |(_, after)| after.len()));
    }
    let mut is_escaped = false;
    let end = text.strip_prefix('"')?.bytes().position(|byte| {
        let was_escaped = is_escaped;
        is_escaped = byte == b'\\' && !was_escaped;
        byte == b'"' && !was_escaped
    });
    Some(end.map_or(text.len(), |end| end + 2))
}

/// The name that stands before this byte.
pub fn name_before(code: &str, index: usize) -> &str {
    let before = code[..index].trim_end();
    &before[before.trim_end_matches(is_in_name).len()..]
}

pub fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

//! Reads text files as people really save them: UTF-8, UTF-16 or ANSI, with or without a BOM.

use crate::BadInput;
use encoding_rs::{UTF_16BE, UTF_16LE, UTF_8, WINDOWS_1252};
use serde::de::DeserializeOwned;
use std::{
    fs::File,
    io::{ErrorKind, Read},
    path::Path,
};

pub const MEGABYTE: u64 = 1 << 20;
pub const RON_NESTING_LIMIT: usize = 32;

pub fn read(path: &Path, size_limit: u64) -> Result<String, BadInput> {
    read_bytes(path, size_limit).map(|bytes| decode(&bytes))
}

pub fn read_bytes(path: &Path, size_limit: u64) -> Result<Vec<u8>, BadInput> {
    let mut bytes = Vec::new();
    open(path, size_limit)?.read_to_end(&mut bytes).map_err(|cause| unreadable(path, cause))?;
    Ok(bytes)
}

fn unreadable(path: &Path, cause: std::io::Error) -> BadInput {
    match cause.kind() {
        ErrorKind::NotFound => BadInput::new(path, "there is no such file", "Check its name and folder."),
        _ => BadInput::new(path, format!("cannot be read: {cause}"), "Check its name and permissions."),
    }
}

pub fn open(path: &Path, size_limit: u64) -> Result<File, BadInput> {
    let about = path.metadata().map_err(|cause| unreadable(path, cause))?;
    if !about.is_file() {
        return Err(BadInput::new(path, "is not a file", "Name a file, not a folder or a device."));
    }
    if about.len() > size_limit {
        let cause = format!("is larger than the limit of {} MB", size_limit / MEGABYTE);
        return Err(BadInput::new(path, cause, "Check that it is the right file."));
    }
    File::open(path).map_err(|cause| unreadable(path, cause))
}

pub fn decode(bytes: &[u8]) -> String {
    // `decode` lets a BOM overrule the encoding that it is called on.
    let guess = match bytes {
        [1..=127, 0, 1..=127, 0, ..] => UTF_16LE,
        [0, 1..=127, 0, 1..=127, ..] => UTF_16BE,
        _ => UTF_8,
    };
    let (text, _, malformed) = guess.decode(bytes);
    if malformed { WINDOWS_1252.decode(bytes).0 } else { text }.into_owned()
}

pub fn parse_ron<T: DeserializeOwned>(path: &Path, text: &str) -> Result<T, BadInput> {
    ron::Options::default().with_recursion_limit(RON_NESTING_LIMIT).from_str(text).map_err(|error| {
        let place = error.span.start;
        let cause = format!("line {}, column {}: {}", place.line, place.col, error.code);
        BadInput::new(path, cause, "Correct that line, or start again from a copy of the shipped file.")
    })
}

/// The line of the first RON field whose path ends as one such as `camera.steps[1].within` does.
pub fn line_of(source: &str, field: &str) -> Option<usize> {
    enum Place<'a> {
        /// Empty in a tuple.
        Field(&'a str),
        Entry(usize),
    }
    let (code, wanted) = (without_comments(source), format!(".{field}"));
    let (mut places, mut line, mut quoted) = (Vec::new(), 1, false);
    for (index, letter) in code.char_indices() {
        match (letter, places.last_mut()) {
            ('\n', _) => line += 1,
            ('"', _) => quoted = !quoted,
            _ if quoted => {}
            ('(', _) => places.push(Place::Field("")),
            ('[', _) => places.push(Place::Entry(0)),
            (')' | ']', _) => _ = places.pop(),
            (',', Some(Place::Entry(entry))) => *entry += 1,
            (':', Some(Place::Field(name))) => {
                let before = code[..index].trim_end();
                *name = &before[before.trim_end_matches(is_in_name).len()..];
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

/// The `version` of a RON file, found without parsing it: a newer one may have any shape.
pub fn version_of(source: &str) -> Option<u64> {
    let code = without_comments(source);
    let mut names = code.match_indices("version").filter(|&(start, _)| !code[..start].ends_with(is_in_name));
    names.find_map(|(start, name)| {
        let value = code[start + name.len()..].trim_start().strip_prefix(':')?.trim_start();
        value.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
    })
}

/// RON with its comments blanked out, and its lines where they were.
pub fn without_comments(source: &str) -> String {
    let (mut code, mut rest, mut quoted) = (String::new(), source, false);
    while let Some(letter) = rest.chars().next() {
        let comment = match rest.get(..2).filter(|_| !quoted) {
            Some("//") => rest.find('\n').unwrap_or(rest.len()),
            Some("/*") => rest[2..].find("*/").map_or(rest.len(), |end| end + 4),
            _ => 0,
        };
        if comment > 0 {
            code.extend(rest[..comment].matches('\n').chain([" "]));
            rest = &rest[comment..];
        } else {
            quoted ^= letter == '"';
            code.push(letter);
            rest = &rest[letter.len_utf8()..];
        }
    }
    code
}

pub fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

//! Reads `settings.ron` one value at a time, so that a bad one falls back alone.
//!
//! The RON parser would refuse the whole file for `1920x1080` or a missing comma. So the file is
//! only split into its entries here, and each value is parsed by itself. Brackets that do not
//! match are still damage: that is how a file that was cut short is known.

use super::{migration, Settings};
use crate::{
    storage::ron_text::{self, NESTING_LIMIT},
    BadInput,
};
use ron::value::RawValue;
use serde::de::DeserializeOwned;
use std::{ops::Range, path::Path};

/// The most complaints reported, so that a file with thousands of bad names does not give as many notices.
const COMPLAINT_LIMIT: usize = 30;

/// One entry of the file: a setting, or malformed text where one should be.
struct Entry {
    line: usize,
    bytes: Range<usize>,
    /// The byte index of the entry's `:`, or of an `=` that was typed instead.
    sign: Option<usize>,
}

pub fn parse(path: &Path, source: &str) -> Result<(Settings, Vec<String>), BadInput> {
    let code = ron_text::outline(source);
    let entries = split(&code).map_err(|(line, cause)| {
        BadInput::new(path, format!("line {line}: {cause}"), "Correct that line.")
    })?;
    let version = ron_text::version_of(source).unwrap_or(1);
    let (mut settings, mut complaints) = (migration::defaults_of(version), Vec::new());
    for Entry { line, bytes, sign } in entries {
        let (name, faults) = match sign {
            Some(sign) => {
                let (name, value) = (code[bytes.start..sign].trim(), source[sign + 1..bytes.end].trim());
                let mut faults = read(name, value, &mut settings);
                if faults.is_empty() && code[sign..].starts_with('=') {
                    faults.push(format!("has `=` in place of `:`, and is read as {value:.40}"));
                }
                (source[bytes.start..sign].trim(), faults)
            }
            None => (&source[bytes], vec!["is left out; write a setting as `name: value`".into()]),
        };
        complaints.extend(faults.into_iter().map(|fault| format!("line {line}: `{name:.40}` {fault}")));
        complaints.truncate(COMPLAINT_LIMIT);
    }
    migration::update(&mut settings, version);
    Ok((settings, complaints))
}

/// Applies one entry to `settings`, and returns what is wrong with it.
fn read(name: &str, value: &str, settings: &mut Settings) -> Vec<String> {
    match name {
        "version" => Vec::new(),
        "bindings" => read_list(value, &mut settings.bindings),
        "controllers" => read_list(value, &mut settings.controllers),
        _ => match settings.dial(name) {
            Some(dial) => Vec::from_iter(dial.set_from_ron(value).err().map(|allowed| {
                format!("is {value:.40}; it must be {allowed}, so {} is used", dial.to_ron())
            })),
            None => vec!["is not a setting".into()],
        },
    }
}

fn read_list<T: DeserializeOwned>(source: &str, list: &mut Vec<T>) -> Vec<String> {
    let entries = match ron::from_str::<Vec<Box<RawValue>>>(source) {
        Ok(entries) => entries,
        Err(fault) => return vec![format!("is left out: {}", fault.code)],
    };
    let faults = entries.iter().zip(1..).filter_map(|(entry, number)| {
        let fault = entry.into_rust().map(|entry| list.push(entry)).err()?;
        Some(format!("has its entry {number} left out: {}", fault.code))
    });
    faults.collect()
}

/// Splits the file into top-level entries. Each ends at a comma, at the end of its line or at the next name.
fn split(code: &str) -> Result<Vec<Entry>, (usize, &'static str)> {
    let (mut line, mut depth, mut has_closed) = (1, 0, false);
    let (mut entries, mut open) = (Vec::new(), None::<Entry>);
    let mut last_line = line;
    for (index, letter) in code.char_indices() {
        line += usize::from(letter == '\n');
        if letter.is_whitespace() {
            continue;
        }
        let (was_inside, is_on_a_new_line) = (depth, std::mem::replace(&mut last_line, line) != line);
        match letter {
            _ if has_closed => return Err((line, "there is more after the closing bracket")),
            '(' | '[' | '{' if depth == NESTING_LIMIT => return Err((line, "it nests too deeply")),
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth > 0 => (depth, has_closed) = (depth - 1, depth == 1),
            _ if depth == 0 && !ron_text::is_in_name(letter) => {
                return Err((line, "it does not start with `(`"))
            }
            _ => {}
        }
        if was_inside == 0 || has_closed || (was_inside == 1 && letter == ',') {
            entries.extend(open.take());
            continue;
        }
        let is_sign = was_inside == 1 && matches!(letter, ':' | '=');
        // A value may stand on the line after its name.
        let is_whole = |entry: &mut Entry| entry.sign != Some(entry.bytes.end - 1);
        if was_inside == 1 && is_on_a_new_line && !is_sign {
            entries.extend(open.take_if(is_whole));
        }
        let mut start = index;
        if let Some(mut earlier) = open.take_if(|entry| is_sign && entry.sign.is_some()) {
            start = code[..index].trim_end().len() - ron_text::name_before(code, index).len();
            earlier.bytes.end = code[..start].trim_end().len();
            entries.push(earlier);
        }
        let entry = open.get_or_insert(Entry { line, bytes: start..start, sign: None });
        entry.bytes.end = index + letter.len_utf8();
        entry.sign = entry.sign.or(is_sign.then_some(index));
    }
    match has_closed {
        true => Ok(entries),
        false => Err((line, "it ends before its closing bracket")),
    }
}

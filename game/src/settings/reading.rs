//! Reads `settings.ron` one value at a time, so that a bad one falls back alone.
//!
//! The RON parser would refuse the whole file for `1920x1080` or a missing comma. So the file is
//! only split into its fields here, and each value is parsed by itself. Brackets that do not
//! match are still damage: that is how a file that was cut short is known.

use super::Settings;
use crate::{
    files::text::{self, RON_NESTING_LIMIT},
    BadInput,
};
use ron::value::RawValue;
use serde::de::DeserializeOwned;
use std::path::Path;

/// Stops a file of thousands of bad names from giving as many notices.
const COMPLAINT_LIMIT: usize = 30;

struct Field<'a> {
    line: usize,
    name: &'a str,
    value: &'a str,
}

pub fn parse(path: &Path, source: &str) -> Result<(Settings, Vec<String>), BadInput> {
    let code = text::without_comments(source);
    let fields = split(&code).map_err(|(line, cause)| {
        BadInput::new(path, format!("line {line}: {cause}"), "Correct that line.")
    })?;
    let (mut settings, mut complaints) = (Settings::default(), Vec::new());
    for Field { line, name, value } in fields {
        let faults = match name {
            "version" => Vec::new(),
            "bindings" => read_list(value, &mut settings.bindings),
            "controllers" => read_list(value, &mut settings.controllers),
            _ => match settings.dial(name) {
                Some(dial) => Vec::from_iter(dial.set_from_ron(value).err().map(|allowed| {
                    format!("is {value:.40}; it must be {allowed}, so {} is used", dial.to_ron())
                })),
                None => vec!["is not a setting".into()],
            },
        };
        complaints.extend(faults.into_iter().map(|fault| format!("line {line}: `{name:.40}` {fault}")));
        complaints.truncate(COMPLAINT_LIMIT);
    }
    Ok((settings, complaints))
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

/// A field starts at each name that is followed by a colon, inside the outermost brackets only.
fn split(code: &str) -> Result<Vec<Field<'_>>, (usize, &'static str)> {
    let (mut line, mut depth, mut quoted, mut end) = (1, 0, false, None);
    // Each field's line, and where its name and its colon are.
    let mut starts: Vec<(usize, usize, usize)> = Vec::new();
    for (index, letter) in code.char_indices() {
        match letter {
            '\n' => line += 1,
            _ if letter.is_whitespace() => {}
            _ if end.is_some() => return Err((line, "there is more after the closing bracket")),
            '"' => quoted = !quoted,
            _ if quoted => {}
            '(' | '[' | '{' if depth == RON_NESTING_LIMIT => return Err((line, "it nests too deeply")),
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth > 0 => {
                depth -= 1;
                end = (depth == 0).then_some(index);
            }
            ':' if depth == 1 => {
                let before = code[..index].trim_end().trim_end_matches(text::is_in_name);
                starts.push((line, before.len(), index));
            }
            _ if depth == 0 && !text::is_in_name(letter) => return Err((line, "it does not start with `(`")),
            _ => {}
        }
    }
    let end = end.ok_or((line, "it ends before its closing bracket"))?;
    let ends = starts.iter().skip(1).map(|start| start.1).chain([end]);
    let fields = starts.iter().zip(ends).map(|(&(line, name, colon), end)| Field {
        line,
        name: code[name..colon].trim(),
        value: code[colon + 1..end].trim().trim_end_matches(',').trim_end(),
    });
    Ok(fields.collect())
}

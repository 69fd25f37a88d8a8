//! What a gamepad or a mat reports, in a type of our own, and the log that holds such events.

use super::PadInput;
use crate::{
    storage::text::{self, MEGABYTE},
    BadInput,
};
use serde::{Deserialize, Serialize};
use std::path::Path;

const SIZE_LIMIT: u64 = 64 * MEGABYTE;
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct RawEvent {
    /// The time of the event in milliseconds.
    pub time: u64,
    /// The controller's id, which is valid until it is unplugged.
    pub id: u32,
    pub change: Change,
}

/// A change of a controller's state. Codes are the system's own. A `role` is what the code would mean on a
/// gamepad, and says nothing about a mat.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Connect(Identity),
    Disconnect,
    Button {
        code: u32,
        down: bool,
        role: Option<PadInput>,
    },
    /// An axis has moved to a value from -1 to 1. `role` is that of its positive end.
    Axis {
        code: u32,
        value: f32,
        role: Option<PadInput>,
    },
    /// The hat's direction, rightward and upward, each -1, 0 or 1.
    Hat([i8; 2]),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Identity {
    pub name: String,
    /// The vendor and product ids, as four hexadecimal digits each.
    pub vendor: String,
    pub product: String,
    /// The system or the mapping database knows it as a gamepad.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub gamepad: bool,
}

impl Identity {
    /// Returns an id such as `03eb:8041`, which stays the same when the controller moves to another port.
    pub fn model(&self) -> String {
        format!("{}:{}", self.vendor, self.product).to_lowercase()
    }
}

/// One line of a log.
#[derive(Default, Serialize, Deserialize)]
struct Line {
    t: f64,
    id: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    connect: Option<Identity>,
    /// The log format's version, written on `connect` lines. If absent, it is 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    version: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    disconnect: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    button: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    down: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    axis: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hat: Option<[i8; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    role: Option<PadInput>,
}

impl RawEvent {
    pub fn to_line(&self) -> String {
        let blank = Line { t: self.time as f64, id: self.id, ..Line::default() };
        let line = match self.change.clone() {
            Change::Connect(identity) => Line { connect: Some(identity), version: Some(VERSION), ..blank },
            Change::Disconnect => Line { disconnect: Some(true), ..blank },
            Change::Button { code, down, role } => {
                Line { button: Some(code), down: Some(down), role, ..blank }
            }
            Change::Axis { code, value, role } => {
                Line { axis: Some(code), value: Some(value), role, ..blank }
            }
            Change::Hat(hat) => Line { hat: Some(hat), ..blank },
        };
        // Times are written as integers. The field is a float so that other tools' logs may have fractions.
        serde_json::to_string(&line).unwrap_or_default().replacen(".0,", ",", 1)
    }

    fn from_line(source: &str) -> Result<Self, String> {
        let line: Line = serde_json::from_str(source).map_err(|cause| {
            let place = format!(" at line {} column {}", cause.line(), cause.column());
            format!("column {}: {}", cause.column(), cause.to_string().trim_end_matches(&place))
        })?;
        if !(0.0..1e15).contains(&line.t) {
            return Err(format!("`t` is {}; it must be milliseconds from 0", line.t));
        }
        let (time, id, role) = (line.t as u64, line.id, line.role);
        let change =
            match line {
                Line { version: Some(version), .. } if version > VERSION => {
                    return Err(format!(
                        "`version` is {version}; the newest that this release reads is {VERSION}"
                    ))
                }
                Line { connect: Some(identity), .. } => Change::Connect(identity),
                Line { disconnect: Some(true), .. } => Change::Disconnect,
                Line { button: Some(code), down: Some(down), .. } => Change::Button { code, down, role },
                Line { axis: Some(code), value: Some(value), .. } => {
                    Change::Axis { code, value: value.clamp(-1.0, 1.0), role }
                }
                Line { hat: Some(hat), .. } => Change::Hat(hat.map(i8::signum)),
                _ => return Err(
                    "it needs `connect`, `disconnect`, `button` with `down`, `axis` with `value`, or `hat`"
                        .into(),
                ),
            };
        Ok(Self { time, id, change })
    }
}

pub fn read_log(path: &Path) -> Result<Vec<RawEvent>, BadInput> {
    parse_log(path, &text::read(path, SIZE_LIMIT)?)
}

/// Parses a controller log. `path` is only used in error messages.
pub fn parse_log(path: &Path, source: &str) -> Result<Vec<RawEvent>, BadInput> {
    let lines =
        source.lines().zip(1..).filter(|(line, _)| !(line.trim().is_empty() || line.starts_with(['#', '/'])));
    let events = lines.map(|(line, number): (_, u32)| {
        RawEvent::from_line(line).map_err(|cause| {
            BadInput::new(
                path,
                format!("line {number}: {cause}"),
                "Correct or delete that line, or record again with --log-controls.",
            )
        })
    });
    events.collect()
}

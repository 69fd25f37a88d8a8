//! Reads `settings.ron` one value at a time, so that a bad one falls back alone.

use super::Settings;
use crate::{files::text, BadInput};
use ron::value::RawValue;
use serde::{
    de::{DeserializeOwned, MapAccess, Visitor},
    Deserialize, Deserializer,
};
use std::{fmt, path::Path};

pub fn parse(path: &Path, source: &str) -> Result<(Settings, Vec<String>), BadInput> {
    let Fields(fields) = text::parse_ron(path, source)?;
    let (mut settings, mut complaints) = (Settings::default(), Vec::new());
    for (Name(name), value) in fields {
        let value = value.trim().get_ron();
        let faults = match name.as_str() {
            "version" => Vec::new(),
            "bindings" => read_list(value, &mut settings.bindings),
            "controllers" => read_list(value, &mut settings.controllers),
            _ => match settings.dial(&name) {
                Some(dial) => Vec::from_iter(dial.set_from_ron(value).err().map(|allowed| {
                    let shown: String = value.chars().take(40).collect();
                    format!("is {shown}; it must be {allowed}, so {} is used", dial.to_ron())
                })),
                None => vec!["is not a setting".into()],
            },
        };
        // Stops a file of thousands of bad names from taking as many searches and notices.
        for fault in faults.into_iter().take(COMPLAINT_LIMIT - complaints.len()) {
            let line = text::line_of(source, &name).unwrap_or(1);
            complaints.push(format!("line {line}: `{name}` {fault}"));
        }
    }
    Ok((settings, complaints))
}

const COMPLAINT_LIMIT: usize = 30;

fn read_list<T: DeserializeOwned>(source: &str, list: &mut Vec<T>) -> Vec<String> {
    let Ok(entries) = ron::from_str::<Vec<Box<RawValue>>>(source) else {
        return vec!["must be a list".into()];
    };
    let faults = entries.iter().zip(1..).filter_map(|(entry, number)| {
        let fault = entry.into_rust().map(|entry| list.push(entry)).err()?;
        Some(format!("has its entry {number} left out: {}", fault.code))
    });
    faults.collect()
}

/// A RON struct's fields, with their values still unread.
struct Fields(Vec<(Name, Box<RawValue>)>);

struct Name(String);

impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Settings", &[], Fields(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Fields {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("settings in round brackets")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(field) = map.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_identifier(Name(String::new()))
    }
}

impl Visitor<'_> for Name {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("the name of a setting")
    }

    fn visit_str<E>(self, name: &str) -> Result<Self, E> {
        Ok(Self(name.into()))
    }
}

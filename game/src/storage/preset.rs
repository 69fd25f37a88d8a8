//! Tuning presets: RON files that are also engine resources, so that the Inspector edits them.

use super::{
    check_version, migration, ron_text,
    text::{self, MEGABYTE},
};
use crate::BadInput;
use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
        state::LoadError,
        Resource, ResourceData,
    },
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
};
pub use rules::Tuning;
use serde::{Deserialize, Serialize};
use serde_json::{json, Value};
use std::{
    error::Error,
    path::{Path, PathBuf},
    sync::Arc,
};

const VERSION: u32 = 5;
const SIZE_LIMIT: u64 = MEGABYTE;

pub type PresetResource = Resource<Preset>;

#[derive(Clone, Debug, PartialEq, Reflect, TypeUuidProvider, Serialize, Deserialize)]
#[type_uuid(id = "b7f0f0de-31c9-4d0e-8a55-6c8f1f2d7a10")]
#[serde(deny_unknown_fields)]
pub struct Preset {
    #[reflect(hidden)]
    #[serde(deserialize_with = "current_version")]
    version: u32,
    /// The tuning values of one game.
    pub tuning: Tuning,
}

impl Preset {
    /// Reads a preset file, and also refuses values that contradict each other. Presets in replays and packs
    /// skip that check, since they still play and the player cannot correct them.
    pub fn read(path: &Path) -> Result<Self, BadInput> {
        let source = text::read(path, SIZE_LIMIT)?;
        let preset = Self::parse(path, &source)?;
        preset.tuning.check_order().map_err(|cause| with_line(out_of_range(path, cause), &source))?;
        Ok(preset)
    }

    /// Parses a preset. `path` is only used in error messages.
    pub fn parse(path: &Path, source: &str) -> Result<Self, BadInput> {
        let version =
            ron_text::version_of(source).map_or(VERSION, |version| version.try_into().unwrap_or(u32::MAX));
        check_version(path, version, 1..=VERSION)?;
        let preset = ron_text::parse::<Self>(path, &migration::preset(source, version))?;
        preset.check(path).map_err(|refusal| with_line(refusal, source))?;
        Ok(preset)
    }

    pub fn check(&self, path: &Path) -> Result<(), BadInput> {
        self.tuning.check().map_err(|cause| out_of_range(path, cause))
    }

    /// Returns the id of the game that this preset is for.
    pub fn game(&self) -> &'static str {
        self.tuning.game()
    }

    /// Refuses a preset of another game. `path` is the file that holds the preset or links to it.
    pub fn check_game(&self, game: &str, path: &Path) -> Result<(), BadInput> {
        if self.game() == game {
            Ok(())
        } else {
            Err(self.is_not_for(game, path))
        }
    }

    pub fn is_not_for(&self, game: &str, path: &Path) -> BadInput {
        let cause = format!("`tuning` is for {}, and the level is one of {game}", self.game());
        BadInput::new(path, cause, "Use a preset of that game; data/tuning has the shipped ones.")
    }

    /// Returns whether two presets differ only in numbers and switches, so that a run can move between them.
    pub fn has_same_entries(&self, other: &Self) -> bool {
        fn is_alike(one: &Value, other: &Value) -> bool {
            match (one, other) {
                (Value::Array(one), Value::Array(other)) => {
                    one.len() == other.len() && one.iter().zip(other).all(|(one, other)| is_alike(one, other))
                }
                (Value::Object(one), Value::Object(other)) => {
                    one.keys().eq(other.keys())
                        && one.values().zip(other.values()).all(|(one, other)| is_alike(one, other))
                }
                (Value::Number(_), Value::Number(_)) | (Value::Bool(_), Value::Bool(_)) => true,
                _ => one == other,
            }
        }
        is_alike(&json!(self.tuning), &json!(other.tuning))
    }

    pub fn to_ron(&self) -> Result<String, ron::Error> {
        ron::ser::to_string_pretty(self, ron::ser::PrettyConfig::new().new_line("\n"))
            .map(|source| source + "\n")
    }
}

/// Reads any version as the current one, since the preset has been migrated by then.
fn current_version<'de, D: serde::Deserializer<'de>>(source: D) -> Result<u32, D::Error> {
    u32::deserialize(source).map(|_| VERSION)
}

fn out_of_range(path: &Path, cause: String) -> BadInput {
    BadInput::new(path, cause, "Change it to a value that is allowed.")
}

/// Adds a line number to a refusal whose cause starts with a field's path in backticks.
fn with_line(refusal: BadInput, source: &str) -> BadInput {
    let field = refusal.cause.split('`').nth(1);
    match field.and_then(|field| ron_text::line_of(source, &format!("tuning.{field}"))) {
        Some(line) => BadInput { cause: format!("line {line}: {}", refusal.cause), ..refusal },
        None => refusal,
    }
}

/// What the asset browser creates: a copy of the shipped mansion preset.
impl Default for Preset {
    fn default() -> Self {
        ron::from_str(include_str!("../../../data/tuning/mansion.ron"))
            .expect("a test reads the shipped preset")
    }
}

/// Saves and loads a preset that is embedded in a scene, as the same RON that a file would hold.
impl Visit for Preset {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        let refuse = |cause: &dyn Error| VisitError::User(cause.to_string());
        let mut source = ron::to_string(self).map_err(|cause| refuse(&cause))?;
        source.visit(name, visitor)?;
        if visitor.is_reading() {
            *self = Self::parse(Path::new(name), &source).map_err(|cause| refuse(&cause))?;
        }
        Ok(())
    }
}

impl ResourceData for Preset {
    fn type_uuid(&self) -> Uuid {
        <Self as TypeUuidProvider>::type_uuid()
    }

    fn save(&mut self, path: &Path) -> Result<(), Box<dyn Error>> {
        Ok(super::write_whole(path, self.to_ron()?.as_bytes())?)
    }

    fn can_be_saved(&self) -> bool {
        true
    }

    fn try_clone_box(&self) -> Option<Box<dyn ResourceData>> {
        Some(Box::new(self.clone()))
    }
}

pub struct PresetLoader;

impl ResourceLoader for PresetLoader {
    fn extensions(&self) -> &[&str] {
        &["ron"]
    }

    fn data_type_uuid(&self) -> Uuid {
        <Preset as TypeUuidProvider>::type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        Box::pin(async move {
            // A preset that is not on the disk is in a pack.
            let preset = match path.exists() {
                true => Preset::read(&path),
                false => {
                    let bytes = io.load_file(&path).await.map_err(LoadError::new)?;
                    Preset::parse(&path, &text::decode(&bytes[..bytes.len().min(SIZE_LIMIT as usize)]))
                }
            };
            preset.map(LoaderPayload::new).map_err(LoadError::new)
        })
    }
}

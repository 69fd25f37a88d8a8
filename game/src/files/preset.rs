//! Tuning presets: RON files that are also engine resources, so that the Inspector edits them.

use super::{
    check_version, ron_text,
    text::{self, MEGABYTE},
    Versioned,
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
use rules::{
    mansion::MansionTuning, pathlight::PathLightTuning, ricochet::RicochetTuning,
    shell_shot::ShellShotTuning, survivors::SurvivorsTuning,
};
use serde::{Deserialize, Serialize};
use std::{
    error::Error,
    path::{Path, PathBuf},
    sync::Arc,
};

/// Version 2 gave the mansion its optional sections, from `easy` on, version 3 its `wardens` and Last Survivors all from `boss` on,
/// version 4 the mansion's `joins_walls` and `camera.ghost_reach`, and version 5 its `rewards.par_ghosts`.
const VERSION: u32 = 5;
const SIZE_LIMIT: u64 = MEGABYTE;

pub type PresetResource = Resource<Preset>;

/// The figures of one game.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(
    clippy::large_enum_variant,
    reason = "a handful exist at once, and a box would change a public type"
)]
pub enum Tuning {
    Mansion(MansionTuning),
    ShellShot(ShellShotTuning),
    PathLight(PathLightTuning),
    Ricochet(RicochetTuning),
    Survivors(SurvivorsTuning),
}

#[derive(Clone, Debug, PartialEq, Reflect, TypeUuidProvider, Serialize, Deserialize)]
#[type_uuid(id = "b7f0f0de-31c9-4d0e-8a55-6c8f1f2d7a10")]
#[serde(deny_unknown_fields)]
pub struct Preset {
    #[reflect(hidden)]
    version: u32,
    /// One game's figures.
    pub tuning: Tuning,
}

impl Preset {
    /// A file of its own, which is also refused if its figures contradict each other. One in a replay or a pack is not,
    /// since it plays and its player cannot correct it.
    pub fn read(path: &Path) -> Result<Self, BadInput> {
        let source = text::read(path, SIZE_LIMIT)?;
        let preset = Self::parse(path, &source)?;
        if let Tuning::Mansion(figures) = &preset.tuning {
            figures.check_order().map_err(|cause| with_line(out_of_range(path, cause), &source))?;
        }
        Ok(preset)
    }

    /// `path` is only for messages.
    pub fn parse(path: &Path, source: &str) -> Result<Self, BadInput> {
        if let Ok(Versioned { version }) = ron_text::parse(path, source) {
            check_version(path, version, VERSION)?;
        }
        let preset: Self = ron_text::parse(path, source)?;
        preset.check(path).map_err(|refusal| with_line(refusal, source))?;
        Ok(preset)
    }

    pub fn check(&self, path: &Path) -> Result<(), BadInput> {
        let checked = match &self.tuning {
            Tuning::Mansion(figures) => figures.check(),
            Tuning::ShellShot(figures) => figures.check(),
            Tuning::PathLight(figures) => figures.check(),
            Tuning::Ricochet(figures) => figures.check(),
            Tuning::Survivors(figures) => figures.check(),
        };
        checked.map_err(|cause| out_of_range(path, cause))
    }

    /// The id of the game that it is for.
    pub fn game(&self) -> &'static str {
        match self.tuning {
            Tuning::Mansion(_) => "mansion",
            Tuning::ShellShot(_) => "shell-shot",
            Tuning::PathLight(_) => "pathlight",
            Tuning::Ricochet(_) => "ricochet",
            Tuning::Survivors(_) => "survivors",
        }
    }

    /// `path` is the file that holds it or links to it.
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

    pub fn to_ron(&self) -> Result<String, ron::Error> {
        ron::ser::to_string_pretty(self, ron::ser::PrettyConfig::new().new_line("\n"))
            .map(|source| source + "\n")
    }
}

fn out_of_range(path: &Path, cause: String) -> BadInput {
    BadInput::new(path, cause, "Change it to a value that is allowed.")
}

/// The cause starts with a field's path, in backticks.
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

/// Only a preset embedded in a scene is visited. It is kept as the same RON.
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
            // One that is not on the disk is in a pack.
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

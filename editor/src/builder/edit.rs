//! Every edit that the tools can make, in the form that one line of a file of edits has.
//! Points are x and z in metres, and angles are in degrees.

use super::{
    events::{NewAction, NewEvent},
    level_settings::{About, Ghosts},
    openings::{Lock, NewOpening},
    paint::Paint,
    pieces::Place,
    rooms::NewRoom,
    stairs::NewStairs,
    story::{KindName, NewChapter},
    NodeRef,
};
use rules::ground::Vec2;
use serde::{de::Error, Deserialize, Deserializer};
use std::path::{Path, PathBuf};
use strum::VariantArray;
use strum_macros::IntoStaticStr;

#[derive(Clone, Debug, Deserialize, IntoStaticStr)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub enum Edit {
    Room(NewRoom),
    Reshape {
        room: NodeRef,
        outline: Vec<Vec2>,
    },
    /// Adds the rectangle between two corners to a room.
    Add {
        room: NodeRef,
        from: Vec2,
        to: Vec2,
    },
    Cut {
        room: NodeRef,
        from: Vec2,
        to: Vec2,
    },
    /// Drags the corner or the wall that is nearest to `from`.
    Drag {
        room: NodeRef,
        from: Vec2,
        to: Vec2,
    },
    Chamfer {
        room: NodeRef,
        near: Vec2,
        by: f32,
    },
    Height {
        room: NodeRef,
        height: f32,
    },
    Gallery {
        room: NodeRef,
        width: Option<f32>,
    },
    /// Copies a room with its windows and its furniture.
    Copy {
        room: NodeRef,
        name: Option<String>,
        storey: Option<i32>,
        by: Vec2,
    },
    Door(NewOpening),
    Arch(NewOpening),
    Window(NewOpening),
    Secret(NewOpening),
    Lock(Lock),
    Stairs(NewStairs),
    Paint(Paint),
    Furnish {
        room: NodeRef,
    },
    Place(Place),
    Note {
        room: NodeRef,
        near: Vec2,
        text: String,
    },
    Move {
        node: NodeRef,
        room: Option<NodeRef>,
        near: Vec2,
        yaw: Option<f32>,
    },
    Rotate {
        node: NodeRef,
        by: f32,
    },
    Duplicate {
        node: NodeRef,
        near: Option<Vec2>,
    },
    Delete {
        node: NodeRef,
    },
    Start {
        room: Option<NodeRef>,
        at: Vec2,
        yaw: Option<f32>,
    },
    Event(Box<NewEvent>),
    /// Gives an event more to do.
    Then {
        event: NodeRef,
        actions: Vec<NewAction>,
    },
    /// Takes one action out of an event. The first is 1.
    Drop {
        event: NodeRef,
        action: usize,
    },
    Rename {
        node: NodeRef,
        name: String,
    },
    Ghosts(Ghosts),
    Music {
        file: Option<PathBuf>,
    },
    About(About),
    /// Sets a field of a node's script, as the Inspector would.
    Set {
        node: NodeRef,
        field: String,
        value: serde_json::Value,
    },
    Bounds {
        size: Vec2,
    },
    /// Copies another level's arena, less its camera, sun, start and level script, into a group.
    Include {
        scene: PathBuf,
        name: String,
        at: Vec2,
    },
    /// Puts another prefab in the place of each instance of one, in the whole level or under one node.
    Replace {
        prefab: String,
        with: String,
        under: Option<NodeRef>,
    },
    Chapter(NewChapter),
    /// Adds a key that no door is locked with, for a route to use.
    Key {
        name: String,
        room: NodeRef,
        near: Vec2,
        #[serde(default)]
        warden: bool,
    },
    Owner {
        room: NodeRef,
        near: Vec2,
    },
    Haunt {
        node: NodeRef,
        types: Vec<KindName>,
    },
    Undo {},
    Redo {},
}

impl Edit {
    /// Its name in the editor's list of commands.
    pub fn title(&self) -> &'static str {
        self.into()
    }

    /// Makes the paths of a designer's own files count from this folder. Those in `data` count from the project.
    pub fn find_files_in(&mut self, folder: &Path) {
        let files: Vec<&mut Option<PathBuf>> = match self {
            Self::Include { scene, .. } if !scene.starts_with("scenes") => {
                return *scene = folder.join(&scene)
            }
            Self::Paint(paint) => vec![&mut paint.paper, &mut paint.floor, &mut paint.ceiling],
            Self::Event(event) => event.actions.iter_mut().map(|action| &mut action.sound).collect(),
            Self::Then { actions, .. } => actions.iter_mut().map(|action| &mut action.sound).collect(),
            Self::Music { file } => vec![file],
            Self::Chapter(chapter) => vec![&mut chapter.music, &mut chapter.sky, &mut chapter.outlook],
            Self::About(about) => vec![&mut about.picture],
            _ => Vec::new(),
        };
        for file in files
            .into_iter()
            .flatten()
            .filter(|file| file.extension().is_some() && !(file.starts_with("data") && file.is_file()))
        {
            *file = folder.join(&file);
        }
    }
}

/// Reads a choice such as `LightsOff` from its name in a file, `lights_off`.
pub fn choice<'de, D: Deserializer<'de>, T: VariantArray + AsRef<str> + Copy>(
    source: D,
) -> Result<T, D::Error> {
    let word = String::deserialize(source)?;
    T::VARIANTS.iter().copied().find(|choice| words_of(choice.as_ref(), '_') == word).ok_or_else(|| {
        let words = Vec::from_iter(T::VARIANTS.iter().map(|choice| words_of(choice.as_ref(), '_')));
        D::Error::custom(format!("`{word:.40}` is not one of {}", words.join(", ")))
    })
}

/// Turns `LightsOff` into its lower-case words, with `gap` between them.
pub fn words_of(name: &str, gap: char) -> String {
    let letters = name.char_indices().flat_map(|(index, letter)| {
        (index > 0 && letter.is_uppercase()).then_some(gap).into_iter().chain(letter.to_lowercase())
    });
    letters.collect()
}

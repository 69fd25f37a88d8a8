//! Builds levels as a script would: with the editor's `new`, `edit` and `describe`.

use crate::program::{Exit, Sandbox};
use serde_json::Value;

/// The example of the manual: an L-shaped hall, a landing over it and a yard beside it.
pub const TWO_STOREYS: &str = r#"
{"do": "room", "name": "Hall", "storey": 0, "outline": [[0,0], [14,0], [14,8], [6,8], [6,12], [0,12]]}
{"do": "room", "name": "Landing", "storey": 1, "outline": [[0,0], [14,0], [14,8], [0,8]]}
{"do": "room", "name": "Yard", "storey": 0, "outline": [[14,0], [22,0], [22,8], [14,8]], "outdoor": true}
{"do": "stairs", "from": "Hall", "to": "Landing", "foot": [3,1], "towards": "+x"}
{"do": "door", "between": ["Hall", "Yard"]}
{"do": "place", "prefab": "furniture/wardrobe", "room": "Landing", "near": [7,8]}
{"do": "start", "room": "Hall", "at": [3,10]}
{"do": "ghosts", "count": 1}
"#;

impl Sandbox {
    /// Writes `house.rgs` from these edits, which must all work.
    #[track_caller]
    pub fn build_house(&self, edits: &str) {
        let _ = std::fs::remove_file(self.path("house.rgs"));
        self.editor("new mansion house.rgs --empty").assert_ends(0, &[]);
        self.edit("house.rgs", edits).assert_ends(0, &[]);
    }

    pub fn edit(&self, level: &str, edits: impl AsRef<[u8]>) -> Exit {
        self.write("edits.jsonl", edits);
        self.editor(&format!("edit {level} edits.jsonl"))
    }

    pub fn describe(&self, level: &str) -> Value {
        let exit = self.editor(&format!("describe {level}"));
        serde_json::from_str(&exit.stdout).unwrap_or_else(|_| panic!("{}", exit.stderr))
    }
}

/// The entry of this name in a list that `describe` printed.
#[track_caller]
pub fn named<'a>(list: &'a Value, name: &str) -> &'a Value {
    list.as_array()
        .unwrap()
        .iter()
        .find(|entry| entry["name"] == name)
        .unwrap_or_else(|| panic!("no `{name}` in {list}"))
}

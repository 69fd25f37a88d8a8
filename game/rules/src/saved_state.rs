//! A run's state as named parts, for a snapshot.

use serde::{de::DeserializeOwned, Deserialize, Serialize};
use std::collections::BTreeMap;

/// Each part is RON text, which unlike JSON gives back every float exactly.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedState(BTreeMap<String, String>);

impl SavedState {
    pub fn put(&mut self, name: &str, value: &impl Serialize) {
        self.0.insert(name.into(), ron::to_string(value).expect("a game's state is plain data"));
    }

    /// Reads one part into `value`. A missing part leaves it unchanged, so new parts need no migration.
    pub fn take<T: DeserializeOwned>(&self, name: &str, value: &mut T) -> Result<(), String> {
        if let Some(text) = self.0.get(name) {
            *value =
                ron::from_str(text).map_err(|error| format!("`snapshot.state.{name}`: {}", error.code))?;
        }
        Ok(())
    }
}

/// Generates `save_fields` and `restore_fields` for a game's state. Every field must be listed, either as
/// saved or as rebuilt from the level, the preset and the options, so that a new one cannot be forgotten.
macro_rules! saved_fields {
    (saved: $($saved:ident),+; rebuilt: $($rebuilt:ident),+;) => {
        pub fn save_fields(&self) -> $crate::SavedState {
            let Self { $($saved,)+ $($rebuilt: _),+ } = self;
            let mut state = $crate::SavedState::default();
            $(state.put(stringify!($saved), $saved);)+
            state
        }

        pub fn restore_fields(&mut self, state: &$crate::SavedState) -> Result<(), String> {
            $(state.take(stringify!($saved), &mut self.$saved)?;)+
            Ok(())
        }
    };
}

pub(crate) use saved_fields;

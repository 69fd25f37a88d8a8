//! What nearly every page needs.

pub use super::paging::Paging;
pub use super::{
    Card, Command, Cue, GameContent, Gesture, Interception, MenuContext, Page, PageEffects, PageLoader,
    PageLogic, PageSpec, View,
};
pub use crate::game_api::prelude::*;

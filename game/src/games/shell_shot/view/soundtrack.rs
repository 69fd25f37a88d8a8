//! What each event sounds like.

use super::DrawContext;
use crate::{arcade::Music, game_api::prelude::*};
use rules::shell_shot::{Event, ShellShot};
use strum_macros::{AsRefStr, VariantArray};

/// Each further crab that one pearl destroys cracks this many semitones higher.
const STREAK_SEMITONES: u32 = 2;

#[derive(Clone, Copy, PartialEq, AsRefStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Cue {
    PearlFire,
    PearlReady,
    PearlPuff,
    PearlBreak,
    CrabDig,
    CrabCrack,
    CrabClink,
    CrabWindup,
    CrabPinch,
    OysterBump,
    OysterLost,
    OysterJet,
    ShellDrop,
    ShellCollect,
    LevelUp,
    UpgradeTaken,
    ReefAmbience,
}

pub fn play(music: &Music, game: &ShellShot, draw: &mut DrawContext) {
    for event in draw.events {
        match *event {
            Event::Fired => draw.play(Cue::PearlFire),
            Event::Puffed => draw.play(Cue::PearlPuff),
            Event::PearlReady => draw.chime(Cue::PearlReady, 0),
            Event::PearlBroke { .. } => draw.play(Cue::PearlBreak),
            Event::Bumped { .. } => draw.play(Cue::OysterBump),
            Event::Spawned { .. } => draw.play(Cue::CrabDig),
            Event::WoundUp { .. } => draw.play(Cue::CrabWindup),
            Event::Dented { .. } => draw.play(Cue::CrabClink),
            Event::Destroyed { streak: 1, .. } => draw.play(Cue::CrabCrack),
            Event::Destroyed { streak, .. } => {
                draw.chime(Cue::CrabCrack, (STREAK_SEMITONES * (streak - 1)).min(12))
            }
            Event::Dropped { .. } => draw.play(Cue::ShellDrop),
            Event::Collected { .. } => draw.chime(Cue::ShellCollect, 0),
            Event::Hit { .. } => draw.play(Cue::CrabPinch),
            Event::LevelledUp => draw.chime(Cue::LevelUp, 0),
            Event::Upgraded(_) => draw.chime(Cue::UpgradeTaken, 0),
            Event::Lost => {
                draw.play(Cue::OysterLost);
                draw.game_over_tune(Some(&music.game_over_tune), game.score);
            }
        }
    }
    draw.sustain(Cue::ReefAmbience);
    if game.outcome == Outcome::Running {
        draw.mixer.sustain_music(&music.theme);
        if game.oyster.effort > 0.5 {
            draw.sustain(Cue::OysterJet);
        }
    }
}

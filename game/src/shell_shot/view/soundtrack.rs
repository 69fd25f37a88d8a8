//! What each event sounds like.

use super::Shot;
use crate::{arcade::Music, files::assets::Assets, BadInput};
use rules::{
    shell_shot::{Event, ShellShot},
    Outcome,
};
use strum_macros::{AsRefStr, VariantArray};

/// Each crab of one pearl cracks a step higher.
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

pub struct Soundtrack(Music);

impl Soundtrack {
    pub fn load(assets: &Assets) -> Result<Self, BadInput> {
        Music::named("shell_shot", assets).map(Self)
    }

    pub fn play(&self, game: &ShellShot, shot: &mut Shot) {
        for event in shot.events {
            match *event {
                Event::Fired => shot.play(Cue::PearlFire),
                Event::Puffed => shot.play(Cue::PearlPuff),
                Event::PearlReady => shot.chime(Cue::PearlReady, 0),
                Event::PearlBroke { .. } => shot.play(Cue::PearlBreak),
                Event::Bumped { .. } => shot.play(Cue::OysterBump),
                Event::Spawned { .. } => shot.play(Cue::CrabDig),
                Event::WoundUp { .. } => shot.play(Cue::CrabWindup),
                Event::Dented { .. } => shot.play(Cue::CrabClink),
                Event::Destroyed { streak: 1, .. } => shot.play(Cue::CrabCrack),
                Event::Destroyed { streak, .. } => {
                    shot.chime(Cue::CrabCrack, (STREAK_SEMITONES * (streak - 1)).min(12))
                }
                Event::Dropped { .. } => shot.play(Cue::ShellDrop),
                Event::Collected { .. } => shot.chime(Cue::ShellCollect, 0),
                Event::Hit { .. } => shot.play(Cue::CrabPinch),
                Event::LevelledUp => shot.chime(Cue::LevelUp, 0),
                Event::Upgraded(_) => shot.chime(Cue::UpgradeTaken, 0),
                Event::Lost => {
                    shot.play(Cue::OysterLost);
                    shot.dirge(Some(&self.0.dirge), game.score);
                }
                _ => {}
            }
        }
        shot.sustain(Cue::ReefAmbience);
        if game.outcome == Outcome::Running {
            shot.mixer.sustain_theme(&self.0.theme);
            if game.oyster.effort > 0.5 {
                shot.sustain(Cue::OysterJet);
            }
        }
    }
}

//! What each event sounds like.

use super::DrawContext;
use crate::{arcade::Music, game_api::prelude::*};
use rules::{
    boss::{Act, MoveKind},
    shell_shot::{Event, ShellShot},
};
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
    PearlBounce,
    JellyZap,
    PufferPop,
    ShrimpShot,
    TideTurn,
    StageCleared,
    StarEarned,
    BossRoar,
    BossWindUp,
    BossSlam,
    BossCharge,
}

pub fn play(music: &Music, game: &ShellShot, draw: &mut DrawContext) {
    for event in draw.events {
        match *event {
            Event::Fired { .. } => draw.play(Cue::PearlFire),
            Event::Puffed { .. } => draw.play(Cue::PearlPuff),
            Event::PearlReady { .. } => draw.chime(Cue::PearlReady, 0),
            Event::PearlBroke { .. } => draw.play(Cue::PearlBreak),
            Event::Bumped { .. } => draw.play(Cue::OysterBump),
            Event::Spawned { .. } => _ = draw.play_sparingly(Cue::CrabDig, None, 0.05),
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
            Event::Rebounded { .. } => draw.play(Cue::PearlBounce),
            Event::Blocked { .. } => draw.play(Cue::CrabClink),
            Event::Spark { .. } => _ = draw.play_sparingly(Cue::JellyZap, None, 0.1),
            Event::Blast { .. } => _ = draw.play_sparingly(Cue::PufferPop, None, 0.1),
            Event::Spat { .. } | Event::Boss(Act::Shot { .. }) => {
                _ = draw.play_sparingly(Cue::ShrimpShot, None, 0.1)
            }
            Event::Downed { .. } => draw.play(Cue::OysterLost),
            Event::Raised { .. } | Event::Counted { seconds: 0 } => draw.chime(Cue::StarEarned, 0),
            Event::Counted { .. } => draw.chime(Cue::PearlReady, 0),
            Event::RoundBegan => {}
            Event::RoundEnded { .. } => draw.chime(Cue::StageCleared, 0),
            Event::TideTurned => draw.play(Cue::TideTurn),
            Event::DiveBegan if game.boss().is_none() => draw.chime(Cue::StarEarned, 0),
            Event::DiveBegan | Event::Boss(Act::Roared) => draw.play(Cue::BossRoar),
            Event::DiveEnded => draw.chime(Cue::StageCleared, 0),
            Event::Boss(Act::WoundUp) => draw.play(Cue::BossWindUp),
            Event::Boss(Act::Struck(_)) => _ = draw.play_sparingly(Cue::BossSlam, None, 0.1),
            Event::Boss(Act::Landed(MoveKind::Charge)) => draw.play(Cue::BossCharge),
            Event::Boss(Act::Landed(_)) => {}
            Event::Won => draw.victory_tune(music, game.score),
            Event::Lost => {
                draw.play(Cue::OysterLost);
                draw.game_over_tune(Some(&music.game_over_tune), game.score);
            }
        }
    }
    draw.sustain(Cue::ReefAmbience);
    if game.outcome == Outcome::Running {
        music.sustain(game.boss().map(|boss| &game.tuning.crabs[boss.kind].name), draw.mixer);
        if game.oysters.iter().any(|oyster| oyster.effort > 0.5) {
            draw.sustain(Cue::OysterJet);
        }
    }
}

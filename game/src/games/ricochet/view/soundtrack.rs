//! What each event sounds like.

use super::DrawContext;
use crate::{arcade::Music, game_api::prelude::*};
use rules::{
    boss::Act,
    ricochet::{Event, Ricochet, Surface},
};
use strum_macros::{AsRefStr, VariantArray};

/// The semitones that a bolt climbs with its bounces, all in the theme's key.
const SCALE: [u32; 6] = [0, 3, 5, 7, 10, 12];
/// The least seconds between repeats of a combat sound. Late in a run there are hundreds a second.
const MIN_REPEAT_SECONDS: f32 = 0.09;
/// The heartbeat plays while health is below this fraction.
const FAINT: f32 = 0.25;

#[derive(Clone, Copy, PartialEq, AsRefStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Cue {
    BoltCast,
    BoltBounce,
    BoltBurst,
    MonsterHit,
    MonsterPop,
    WatcherShot,
    EliteFall,
    MageHurt,
    MageFall,
    ShockWave,
    PowerUp,
    TomeOffered,
    TomeTaken,
    WarHorn,
    BossRoar,

    ChainLost,
    ArmourClang,
    Heartbeat,
    PillarBounce,
    MirrorBounce,
    FrameBat,
    CoinTaken,
    WeaponMerge,
    StageCleared,
    BossWindUp,
    BossSlam,
}

pub fn play(music: &Music, game: &Ricochet, draw: &mut DrawContext) {
    for event in draw.events {
        let (cue, note) = match *event {
            Event::Cast { .. } => (Cue::BoltCast, None),
            Event::Bounced { count, off, .. } => {
                let cue = match off {
                    Surface::Edge(_) => Cue::BoltBounce,
                    Surface::Bat(_) => Cue::FrameBat,
                    Surface::Pillar => Cue::PillarBounce,
                    Surface::Mirror => Cue::MirrorBounce,
                };
                (cue, Some(SCALE[(count as usize - 1) % SCALE.len()]))
            }
            Event::CoinTaken => (Cue::CoinTaken, None),
            Event::Merged => (Cue::WeaponMerge, Some(0)),
            Event::WaveBegan if game.boss().is_none() => (Cue::WarHorn, Some(2)),
            Event::WaveBegan | Event::Boss(Act::Roared) => (Cue::BossRoar, None),
            Event::WaveEnded => (Cue::StageCleared, Some(0)),
            Event::Boss(Act::WoundUp) => (Cue::BossWindUp, None),
            Event::Boss(Act::Struck(_)) => (Cue::BossSlam, None),
            Event::Boss(Act::Shot { .. }) => (Cue::WatcherShot, None),
            Event::Won => return draw.victory_tune(music, game.tally.score),
            Event::Burst { .. } => (Cue::BoltBurst, None),
            Event::Struck { .. } => (Cue::MonsterHit, None),
            Event::Killed { is_elite, .. } => (if is_elite { Cue::EliteFall } else { Cue::MonsterPop }, None),
            Event::Spat => (Cue::WatcherShot, None),
            Event::Hurt { .. } => (Cue::MageHurt, None),
            Event::Downed { .. } => (Cue::MageFall, None),
            Event::Revived | Event::Raised { .. } => (Cue::ShockWave, Some(0)),
            Event::PoweredUp { .. } => (Cue::PowerUp, Some(0)),
            Event::MilestoneReached => (Cue::TomeOffered, Some(0)),
            Event::Rewarded => (Cue::TomeTaken, Some(0)),
            // The horn is raised from C to D, which is in the theme's key.
            Event::Surged => (Cue::WarHorn, Some(2)),
            Event::EliteCame => (Cue::BossRoar, None),

            Event::PowerUpEnded => (Cue::ChainLost, Some(0)),
            Event::Warded | Event::Glanced { .. } => {
                draw.play_sparingly(Cue::ArmourClang, None, 0.4);
                continue;
            }
            Event::Fell => {
                draw.game_over_tune(
                    Some(&music.game_over_tune),
                    if game.tally.revives == 0 { game.tally.score } else { 0 },
                );
                (Cue::MageFall, None)
            }
            _ => continue,
        };
        draw.play_sparingly(cue, note, MIN_REPEAT_SECONDS);
    }
    if game.outcome == Outcome::Running {
        music.sustain(game.boss().map(|boss| &game.tuning.enemies[boss.state.kind].name), draw.mixer);
        if draw.frame.shows_hud
            && rules::together::standing(&game.mages)
                .any(|(_, mage)| mage.health < FAINT * game.full_health())
        {
            draw.play_sparingly(Cue::Heartbeat, Some(0), 0.9);
        }
    }
}

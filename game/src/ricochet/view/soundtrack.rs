//! What each event sounds like.

use super::Shot;
use crate::{arcade::Music, files::assets::Assets, BadInput};
use rules::{
    ricochet::{Event, Ricochet},
    Outcome,
};

use strum_macros::{AsRefStr, VariantArray};

/// The semitones that a bolt climbs with its bounces, all in the theme's key.
const SCALE: [u32; 6] = [0, 3, 5, 7, 10, 12];
/// Seconds before a sound of the fight may be heard again. Late in a run there are hundreds a second.
const BREATH: f32 = 0.09;
/// The share of health below which the heart is heard.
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
}

pub struct Soundtrack(Music);

impl Soundtrack {
    pub fn load(assets: &Assets) -> Result<Self, BadInput> {
        Music::named("ricochet", assets).map(Self)
    }

    pub fn play(&mut self, game: &Ricochet, shot: &mut Shot) {
        for event in shot.events {
            let (cue, note) = match *event {
                Event::Cast { .. } => (Cue::BoltCast, None),
                Event::Bounced { count, .. } => {
                    (Cue::BoltBounce, Some(SCALE[(count as usize - 1) % SCALE.len()]))
                }
                Event::Burst { .. } => (Cue::BoltBurst, None),
                Event::Struck { .. } => (Cue::MonsterHit, None),
                Event::Killed { is_elite, .. } => {
                    (if is_elite { Cue::EliteFall } else { Cue::MonsterPop }, None)
                }
                Event::Spat => (Cue::WatcherShot, None),
                Event::Hurt { .. } => (Cue::MageHurt, None),
                Event::Revived => (Cue::ShockWave, Some(0)),
                Event::PoweredUp { .. } => (Cue::PowerUp, Some(0)),
                Event::MilestoneReached => (Cue::TomeOffered, Some(0)),
                Event::Rewarded => (Cue::TomeTaken, Some(0)),
                // From C up to D, which is in the theme's key.
                Event::Surged => (Cue::WarHorn, Some(2)),
                Event::EliteCame => (Cue::BossRoar, None),

                Event::PowerUpEnded => (Cue::ChainLost, Some(0)),
                Event::Warded => {
                    shot.play_sparingly(Cue::ArmourClang, None, 0.4);
                    continue;
                }
                Event::Fell => {
                    shot.dirge(
                        Some(&self.0.dirge),
                        if game.tally.revives == 0 { game.tally.score } else { 0 },
                    );
                    (Cue::MageFall, None)
                }
                _ => continue,
            };
            shot.play_sparingly(cue, note, BREATH);
        }
        if game.outcome == Outcome::Running {
            shot.mixer.sustain_theme(&self.0.theme);
            if shot.frame.shows_hud && game.mage.health < FAINT * game.full_health() {
                shot.play_sparingly(Cue::Heartbeat, Some(0), 0.9);
            }
        }
    }
}

//! What each event sounds like.

use super::Shot;
use crate::{
    files::assets::Assets,
    sound::{SoundBank, MUSIC_BUS},
    BadInput,
};
use rules::{
    survivors::{EnemyPreset, Event, RelicKind, Survivors},
    Outcome,
};
use strum_macros::{AsRefStr, VariantArray};

/// The semitones that crystals climb while they keep coming.
const SCALE: [u32; 8] = [0, 3, 5, 7, 10, 12, 15, 17];
const RUN_SECONDS: f32 = 0.7;
/// Seconds before a sound of the fight may be heard again.
const BREATH: f32 = 0.1;
/// The share of his health below which the hero's heart is heard.
const FAINT: f32 = 0.3;

#[derive(Clone, Copy, PartialEq, AsRefStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Cue {
    SwordThrow,
    SwordHit,
    ArmourClang,
    GoblinFall,
    GolemFall,
    LizardFall,
    SpiderFall,
    SpiderHiss,
    LizardCast,
    OrbLaunch,
    KnightHurt,
    KnightFall,
    VictoryHorn,
    WarHorn,
    ClockBell,
    CrystalPickup,
    FlaskDrink,
    LodestonePull,
    KegBurst,
    Heartbeat,
    Dodge,
    LevelUp,
    UpgradeTaken,
    ShockWave,
}

#[derive(Clone, Copy, PartialEq, AsRefStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
enum Tune {
    Survivors,
    SurvivorsWon,
    SurvivorsOver,
}

pub struct Soundtrack {
    tunes: SoundBank<Tune>,
    /// Crystals heard in a row, and when the last was.
    run: (usize, f32),
}

/// By what it is like, so that a designer's own enemy has a voice.
fn death_of(enemy: &EnemyPreset) -> Cue {
    match enemy {
        EnemyPreset { casting: Some(_), .. } => Cue::LizardFall,
        EnemyPreset { matches_hero_speed: true, .. } => Cue::SpiderFall,
        EnemyPreset { radius: 0.6.., .. } => Cue::GolemFall,
        _ => Cue::GoblinFall,
    }
}

impl Soundtrack {
    pub fn load(assets: &Assets) -> Result<Self, BadInput> {
        Ok(Self { tunes: SoundBank::load("music", assets)?, run: (0, 0.0) })
    }

    pub fn play(&mut self, game: &Survivors, shot: &mut Shot) {
        shot.events.iter().for_each(|event| self.react(event, game, shot));
        if game.outcome != Outcome::Running {
            return;
        }
        shot.mixer.sustain(self.tunes.get(Tune::Survivors), MUSIC_BUS, None);
        if shot.frame.shows_hud && game.hero.health < FAINT * game.hero.stats.health {
            shot.play_sparingly(Cue::Heartbeat, Some(0), 0.9);
        }
        let is_pouncing = |enemy: &rules::horde::Enemy<rules::survivors::Foe>| {
            game.tuning.enemies[enemy.state.kind].matches_hero_speed
                && game.stage.frame.beyond(enemy.position - game.hero.position).abs() < 1.0
        };
        if shot.frame.shows_hud && game.horde.enemies.iter().any(is_pouncing) {
            shot.play_sparingly(Cue::SpiderHiss, None, 2.5);
        }
    }

    fn react(&mut self, event: &Event, game: &Survivors, shot: &mut Shot) {
        let (cue, note) = match *event {
            Event::Thrown => (Cue::SwordThrow, None),
            Event::Struck { is_blunted, .. } => {
                (if is_blunted { Cue::ArmourClang } else { Cue::SwordHit }, None)
            }
            Event::ArmourBroke { .. } => (Cue::ArmourClang, Some(7)),
            Event::Exploded { .. } => (Cue::KegBurst, None),
            Event::Killed { kind, .. } => (death_of(&game.tuning.enemies[kind]), None),
            Event::CastBegan => (Cue::LizardCast, None),
            Event::OrbsLaunched => (Cue::OrbLaunch, None),
            Event::Hurt { .. } => (Cue::KnightHurt, None),
            Event::Evaded => (Cue::Dodge, None),
            Event::CrystalTaken => return self.chime(shot),
            Event::RelicTaken(RelicKind::Flask) => (Cue::FlaskDrink, None),
            Event::RelicTaken(_) => (Cue::LodestonePull, Some(0)),
            Event::UpgradesOffered => (Cue::LevelUp, Some(0)),
            Event::Upgraded => (Cue::UpgradeTaken, Some(0)),
            Event::BurstCame { .. } => (Cue::WarHorn, Some(0)),
            Event::ClockEnded => (Cue::ClockBell, Some(0)),
            Event::Risen => (Cue::ShockWave, Some(0)),
            Event::Fell | Event::Won => {
                let (cue, tune) = match event {
                    Event::Won => (Cue::VictoryHorn, Tune::SurvivorsWon),
                    _ => (Cue::KnightFall, Tune::SurvivorsOver),
                };
                shot.mixer.play_jingle(self.tunes.get(tune), MUSIC_BUS);
                (cue, Some(0))
            }
            _ => return,
        };
        shot.play_sparingly(cue, note, BREATH);
    }

    fn chime(&mut self, shot: &mut Shot) {
        let place = if shot.seconds - self.run.1 < RUN_SECONDS { self.run.0 } else { 0 };
        if shot.play_sparingly(Cue::CrystalPickup, Some(SCALE[place % SCALE.len()]), 0.07) {
            self.run = (place + 1, shot.seconds);
        }
    }
}

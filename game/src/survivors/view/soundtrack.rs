//! What each event sounds like.

use super::Shot;
use crate::{
    files::assets::Assets,
    sound::{SoundBank, Theme, MUSIC_BUS},
    survivors::survey::Cast,
    BadInput,
};
use rules::{
    survivors::{EnemyPreset, Event, MoveKind, RelicKind, Shape, Survivors, Trick},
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
    ArrowLoose,
    HexCast,
    HammerThrow,
    HeroDash,
    HeroBlink,
    HeroHeal,
    ShieldBash,
    AbilityReady,
    NotReady,
    BoltBurst,
    HuntressHurt,
    WitchHurt,
    FriarHurt,
    BladeWhirl,
    LightningCrack,
    FireWhoosh,
    FrostBurst,
    WolfBite,
    MeteorFall,
    BeamHum,
    TwisterGust,
    SpellEvolved,
    RankUp,
    BossRoar,
    BossWindUp,
    BossSlam,
    BossCharge,
    BossFall,
    BonesFall,
    ToadFall,
    IceFall,
    BeastLunge,
    Wading,
}

#[derive(Clone, Copy, PartialEq, AsRefStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
enum Tune {
    SurvivorsWon,
    SurvivorsOver,
}

pub struct Soundtrack {
    tunes: SoundBank<Tune>,
    theme: Theme,
    boss: Theme,
    /// Crystals heard in a row, and when the last was.
    run: (usize, f32),
}

/// By what it is like, so that a designer's own enemy has a voice.
fn death_of(enemy: &EnemyPreset) -> Cue {
    match enemy {
        EnemyPreset { casting: Some(_), .. } => Cue::LizardFall,
        EnemyPreset { matches_hero_speed: true, .. } => Cue::SpiderFall,
        _ if enemy.prefab == "skeleton" => Cue::BonesFall,
        _ if enemy.prefab == "toad" => Cue::ToadFall,
        _ if ["frostling", "ice_knight"].contains(&enemy.prefab.as_str()) => Cue::IceFall,
        EnemyPreset { ignores_terrain: true, radius: ..0.6, .. } => Cue::SpiderFall,
        EnemyPreset { radius: 0.6.., .. } => Cue::GolemFall,
        _ => Cue::GoblinFall,
    }
}

/// Of its throw and of its pain, by its prefabs. Any other sounds like the knight.
fn voice_of(game: &Survivors) -> [Cue; 2] {
    let (missile, prefab) = game.character().map_or(("", ""), |own| (&own.missile, &own.prefab));
    let throws = [("arrow", Cue::ArrowLoose), ("hex", Cue::HexCast), ("hammer", Cue::HammerThrow)];
    let cries = [("huntress", Cue::HuntressHurt), ("witch", Cue::WitchHurt), ("friar", Cue::FriarHurt)];
    [(throws, missile, Cue::SwordThrow), (cries, prefab, Cue::KnightHurt)]
        .map(|(cues, name, usual)| cues.iter().find(|cue| cue.0 == name).map_or(usual, |cue| cue.1))
}

/// What a spell's event sounds like, and the seconds before that is heard again.
fn sound_of(shape: Shape, is_cast: bool) -> Option<(Cue, f32)> {
    match (shape, is_cast) {
        (Shape::Orbit, true) => Some((Cue::BladeWhirl, 1.0)),
        (Shape::Chain, true) => Some((Cue::LightningCrack, 0.3)),
        (Shape::Beam, true) => Some((Cue::BeamHum, 1.0)),
        (Shape::Vortex, true) => Some((Cue::TwisterGust, 1.0)),
        (Shape::Trail, false) => Some((Cue::FireWhoosh, 0.9)),
        (Shape::Nova, false) => Some((Cue::FrostBurst, 0.2)),
        (Shape::Summon, false) => Some((Cue::WolfBite, 0.35)),
        (Shape::Strike, false) => Some((Cue::MeteorFall, 0.2)),
        _ => None,
    }
}

impl Soundtrack {
    pub fn load(cast: &Cast, assets: &Assets) -> Result<Self, BadInput> {
        let own = cast.level.music.as_ref().and_then(|music| assets.manager.resource_path(music));
        Ok(Self {
            tunes: SoundBank::load("music", assets)?,
            theme: own
                .map_or_else(|| Theme::named("survivors", assets), |path| Theme::load(&path, assets))?,
            boss: Theme::named("survivors_boss", assets)?,
            run: (0, 0.0),
        })
    }

    pub fn play(&mut self, game: &Survivors, shot: &mut Shot) {
        shot.events.iter().for_each(|event| self.react(event, game, shot));
        if game.outcome != Outcome::Running {
            return;
        }
        shot.mixer.sustain_theme(if game.showdown.is_some() { &self.boss } else { &self.theme });
        if shot.frame.shows_hud
            && game.hero.velocity.norm() > 0.1
            && game.terrain.footing(game.hero.position).pace < 1.0
        {
            shot.play_sparingly(Cue::Wading, None, 0.4);
        }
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
            Event::Thrown => (voice_of(game)[0], None),
            Event::SpellCast { spell } | Event::SpellHit { spell, .. } => {
                let sound =
                    sound_of(game.tuning.spells[spell].shape, matches!(event, Event::SpellCast { .. }));
                return sound
                    .into_iter()
                    .for_each(|(cue, breath)| _ = shot.play_sparingly(cue, None, breath));
            }
            Event::SpellBurst { .. } => {
                shot.play_sparingly(Cue::KegBurst, None, 0.4);
                return;
            }
            Event::AbilityUsed { trick: Trick::Dash, .. } => (Cue::HeroDash, None),
            Event::AbilityUsed { trick: Trick::Blink, .. } => (Cue::HeroBlink, None),
            Event::AbilityUsed { trick: Trick::Heal, .. } => (Cue::HeroHeal, Some(0)),
            Event::AbilityUsed { .. } => (Cue::ShieldBash, None),
            Event::AbilityRefused => {
                shot.play_sparingly(Cue::NotReady, None, 0.4);
                return;
            }
            Event::MissileBurst { .. } => {
                shot.play_sparingly(Cue::BoltBurst, None, 0.4);
                return;
            }
            Event::AbilityReady => (Cue::AbilityReady, Some(0)),
            Event::RankGained { .. } => (Cue::RankUp, Some(0)),
            Event::Evolved { .. } => (Cue::SpellEvolved, Some(0)),
            Event::Lunged => (Cue::BeastLunge, None),
            Event::BossCame | Event::BossRoared { .. } => (Cue::BossRoar, None),
            Event::BossWoundUp => (Cue::BossWindUp, None),
            Event::BossStruck(MoveKind::Charge) => (Cue::BossCharge, None),
            Event::BossStruck(MoveKind::Volley) => (Cue::OrbLaunch, None),
            Event::OmenFell { .. } => (Cue::BossSlam, None),
            Event::BossFell => (Cue::BossFall, None),
            Event::Struck { is_blunted, .. } => {
                (if is_blunted { Cue::ArmourClang } else { Cue::SwordHit }, None)
            }
            Event::ArmourBroke { .. } => (Cue::ArmourClang, Some(7)),
            Event::Exploded { .. } => (Cue::KegBurst, None),
            Event::Killed { kind, .. } => (death_of(&game.tuning.enemies[kind]), None),
            Event::CastBegan => (Cue::LizardCast, None),
            Event::OrbsLaunched => (Cue::OrbLaunch, None),
            Event::Hurt { .. } => (voice_of(game)[1], None),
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

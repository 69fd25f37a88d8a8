//! What each event sounds like.

use super::DrawContext;
use crate::{
    audio::{MusicLoop, SoundBank, MUSIC_BUS},
    game_api::prelude::*,
    games::survivors::level_reader::Prefabs,
};
use rules::survivors::{EnemyPreset, Event, MoveKind, RelicKind, Shape, SiteKind, Survivors, Trick};
use strum_macros::{AsRefStr, VariantArray};

/// The notes, in semitones, that the pickup sound climbs while crystals keep coming.
const SCALE: [u32; 8] = [0, 3, 5, 7, 10, 12, 15, 17];
const RUN_SECONDS: f32 = 0.7;
/// The least seconds between repeats of a combat sound.
const MIN_REPEAT_SECONDS: f32 = 0.1;
/// The heartbeat plays while the hero's health is below this fraction.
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
    ChestOpen,
    ShrineBlessing,
    CageBreak,
    AltarCurse,
    SpellFusion,
}

#[derive(Clone, Copy, PartialEq, AsRefStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
enum Tune {
    SurvivorsWon,
    SurvivorsOver,
}

pub struct Soundtrack {
    tunes: SoundBank<Tune>,
    theme: MusicLoop,
    boss: MusicLoop,
    /// How many crystal pickups have sounded in a row, and the time of the last.
    run: (usize, f32),
}

/// Picks a death sound from an enemy's traits, so that a designer's own enemy has one too.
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

/// Picks the hero's throw and hurt sounds by prefab name. Unknown prefabs get the knight's sounds.
fn voice_of(game: &Survivors, player: usize) -> [Cue; 2] {
    let (missile, prefab) = game.character(player).map_or(("", ""), |own| (&own.missile, &own.prefab));
    let throws = [("arrow", Cue::ArrowLoose), ("hex", Cue::HexCast), ("hammer", Cue::HammerThrow)];
    let cries = [("huntress", Cue::HuntressHurt), ("witch", Cue::WitchHurt), ("friar", Cue::FriarHurt)];
    [(throws, missile, Cue::SwordThrow), (cries, prefab, Cue::KnightHurt)]
        .map(|(cues, name, usual)| cues.iter().find(|cue| cue.0 == name).map_or(usual, |cue| cue.1))
}

/// Returns the sound of a spell's cast or hit, and the least seconds between its repeats.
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
    pub fn load(cast: &Prefabs, assets: &Assets) -> Result<Self, BadInput> {
        let own = cast.level.music.as_ref().and_then(|music| assets.manager.resource_path(music));
        Ok(Self {
            tunes: SoundBank::load("music", assets)?,
            theme: own.map_or_else(
                || MusicLoop::named("survivors", assets),
                |path| MusicLoop::load(&path, assets),
            )?,
            boss: MusicLoop::named("survivors_boss", assets)?,
            run: (0, 0.0),
        })
    }

    pub fn play(&mut self, game: &Survivors, draw: &mut DrawContext) {
        draw.events.iter().for_each(|event| self.react(event, game, draw));
        if game.outcome != Outcome::Running {
            return;
        }
        draw.mixer.sustain_music(if game.boss_fight.is_some() { &self.boss } else { &self.theme });
        if draw.frame.shows_hud
            && game
                .heroes
                .iter()
                .any(|hero| hero.velocity.norm() > 0.1 && game.terrain.footing(hero.position).pace < 1.0)
        {
            draw.play_sparingly(Cue::Wading, None, 0.4);
        }
        if draw.frame.shows_hud
            && rules::together::standing(&game.heroes)
                .any(|(_, hero)| hero.health < FAINT * hero.stats.health)
        {
            draw.play_sparingly(Cue::Heartbeat, Some(0), 0.9);
        }
        let middle = game.middle();
        let is_pouncing = |enemy: &rules::horde::Enemy<rules::survivors::EnemyState>| {
            game.tuning.enemies[enemy.state.kind].matches_hero_speed
                && game.stage.frame.beyond(enemy.position - middle).abs() < 1.0
        };
        if draw.frame.shows_hud && game.horde.enemies.iter().any(is_pouncing) {
            draw.play_sparingly(Cue::SpiderHiss, None, 2.5);
        }
    }

    fn react(&mut self, event: &Event, game: &Survivors, draw: &mut DrawContext) {
        let (cue, note) = match *event {
            Event::Thrown { hero } => (voice_of(game, hero)[0], None),
            Event::SpellCast { spell } | Event::SpellHit { spell, .. } => {
                let sound =
                    sound_of(game.tuning.spells[spell].shape, matches!(event, Event::SpellCast { .. }));
                return sound
                    .into_iter()
                    .for_each(|(cue, breath)| _ = draw.play_sparingly(cue, None, breath));
            }
            Event::SpellBurst { .. } => {
                draw.play_sparingly(Cue::KegBurst, None, 0.4);
                return;
            }
            Event::AbilityUsed { trick: Trick::Dash, .. } => (Cue::HeroDash, None),
            Event::AbilityUsed { trick: Trick::Blink, .. } => (Cue::HeroBlink, None),
            Event::AbilityUsed { trick: Trick::Heal, .. } => (Cue::HeroHeal, Some(0)),
            Event::AbilityUsed { .. } => (Cue::ShieldBash, None),
            Event::AbilityRefused => {
                draw.play_sparingly(Cue::NotReady, None, 0.4);
                return;
            }
            Event::MissileBurst { .. } => {
                draw.play_sparingly(Cue::BoltBurst, None, 0.4);
                return;
            }
            Event::AbilityReady { .. } => (Cue::AbilityReady, Some(0)),
            Event::RankGained { .. } => (Cue::RankUp, Some(0)),
            Event::Evolved { .. } => (Cue::SpellEvolved, Some(0)),
            Event::Lunged => (Cue::BeastLunge, None),
            Event::BossCame | Event::BossRoared { .. } => (Cue::BossRoar, None),
            Event::BossWoundUp => (Cue::BossWindUp, None),
            Event::BossStruck(MoveKind::Charge) => (Cue::BossCharge, None),
            Event::BossStruck(MoveKind::Volley) => (Cue::OrbLaunch, None),
            Event::TelegraphStruck { .. } => (Cue::BossSlam, None),
            Event::BossFell => (Cue::BossFall, None),
            Event::Struck { is_blunted, .. } => {
                (if is_blunted { Cue::ArmourClang } else { Cue::SwordHit }, None)
            }
            Event::ArmourBroke { .. } => (Cue::ArmourClang, Some(7)),
            Event::Exploded { .. } => (Cue::KegBurst, None),
            Event::Killed { kind, .. } => (death_of(&game.tuning.enemies[kind]), None),
            Event::CastBegan => (Cue::LizardCast, None),
            Event::OrbsLaunched => (Cue::OrbLaunch, None),
            Event::Hurt { hero, .. } => (voice_of(game, hero)[1], None),
            Event::Evaded { .. } => (Cue::Dodge, None),
            Event::CrystalTaken => return self.chime(draw),
            Event::RelicTaken { kind: RelicKind::Flask, .. } => (Cue::FlaskDrink, None),
            Event::RelicTaken { kind: RelicKind::Chest, .. } => (Cue::ChestOpen, Some(0)),
            Event::SiteUsed { kind: SiteKind::Shrine, .. } => (Cue::ShrineBlessing, Some(0)),
            Event::SiteUsed { kind: SiteKind::Cage, .. } => (Cue::CageBreak, Some(0)),
            Event::SiteUsed { kind: SiteKind::Altar, .. } => (Cue::AltarCurse, Some(0)),
            Event::Fused { .. } => (Cue::SpellFusion, Some(0)),
            Event::LapBegan => (Cue::VictoryHorn, Some(0)),
            Event::RelicTaken { .. } => (Cue::LodestonePull, Some(0)),
            Event::UpgradesOffered => (Cue::LevelUp, Some(0)),
            Event::Upgraded => (Cue::UpgradeTaken, Some(0)),
            Event::BurstCame { .. } => (Cue::WarHorn, Some(0)),
            Event::ClockEnded => (Cue::ClockBell, Some(0)),
            Event::Downed { .. } => (Cue::AltarCurse, Some(0)),
            Event::Risen { .. } | Event::Raised { .. } => (Cue::ShockWave, Some(0)),
            Event::Fell | Event::Won => {
                let (cue, tune) = match event {
                    Event::Won => (Cue::VictoryHorn, Tune::SurvivorsWon),
                    _ => (Cue::KnightFall, Tune::SurvivorsOver),
                };
                draw.mixer.play_jingle(self.tunes.get(tune), MUSIC_BUS);
                (cue, Some(0))
            }
            _ => return,
        };
        draw.play_sparingly(cue, note, MIN_REPEAT_SECONDS);
    }

    fn chime(&mut self, draw: &mut DrawContext) {
        let place = if draw.seconds - self.run.1 < RUN_SECONDS { self.run.0 } else { 0 };
        if draw.play_sparingly(Cue::CrystalPickup, Some(SCALE[place % SCALE.len()]), 0.07) {
            self.run = (place + 1, draw.seconds);
        }
    }
}

//! What each event sounds like.

use super::DrawContext;
use crate::{arcade::Music, game_api::prelude::*};
use rules::pathlight::{Event, PathLight, Span, Thing, What};
use strum_macros::{AsRefStr, VariantArray};

/// The notes that a chain climbs, as semitones in the theme's key. Longer chains cycle the top four.
const SCALE: [u32; 8] = [0, 3, 5, 7, 10, 12, 15, 17];
/// The semitones of the red, yellow and blue pickups, which together make the theme's chord.
const CHORD: [u32; 3] = [0, 3, 7];
/// A chain shorter than this ends without a sound.
const MISSED_CHAIN: u32 = 3;

#[derive(Clone, Copy, PartialEq, AsRefStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Cue {
    GemPickup,
    BlockSmash,
    GateSmash,
    ChainNote,
    ChainLost,
    BeamMatch,
    BeamPass,
    RunnerCrash,
    RunnerStep,
    SpeedUp,
    LessonDone,
    TorchBurn,
    CoinTaken,
    WaterWash,
    PrismSplit,
    GuardianHit,
    BossRoar,
    StageCleared,
    HeroHeal,
}

pub fn play(music: &Music, game: &PathLight, draw: &mut DrawContext) {
    for event in draw.events {
        match *event {
            Event::Picked { thing: Thing { what: What::Coin, .. }, .. } => draw.play(Cue::CoinTaken),
            Event::Picked { thing: Thing { what: What::Pool, .. }, .. } => draw.play(Cue::WaterWash),
            Event::Picked { thing: Thing { what: What::Prism, .. }, .. } => draw.chime(Cue::PrismSplit, 0),
            Event::GuardianCame => draw.play(Cue::BossRoar),
            Event::GuardianHurt { .. } => draw.play(Cue::GuardianHit),
            Event::DepthEnded => draw.chime(Cue::StageCleared, 0),
            Event::HeartGained | Event::Shielded => draw.chime(Cue::HeroHeal, 0),
            Event::Won => draw.victory_tune(music, game.score()),
            Event::Picked { thing, .. } => {
                draw.chime(Cue::GemPickup, CHORD[thing.colour() as usize % CHORD.len()])
            }
            Event::Matched { thing, chain, .. } => {
                match thing.what {
                    What::Block(Span::Full, _) => draw.play(Cue::GateSmash),
                    What::Block(..) => draw.play(Cue::BlockSmash),
                    _ => draw.chime(Cue::BeamMatch, 0),
                }
                let step = chain as usize - 1;
                draw.chime(Cue::ChainNote, *SCALE.get(step).unwrap_or(&SCALE[4 + step % 4]));
            }
            Event::Missed => draw.play(Cue::BeamPass),
            Event::ChainEnded { length } if length >= MISSED_CHAIN => draw.play(Cue::ChainLost),
            Event::Quickened => draw.chime(Cue::SpeedUp, 0),
            Event::LessonPassed => draw.chime(Cue::LessonDone, 0),
            Event::Crashed { .. } => {
                draw.play(Cue::RunnerCrash);
                draw.game_over_tune(
                    (game.outcome == Outcome::Lost).then_some(&music.game_over_tune),
                    game.score(),
                );
            }
            _ => {}
        }
    }
    if game.outcome == Outcome::Running {
        draw.sustain(Cue::TorchBurn);
        let guardian = game
            .depth()
            .and_then(|depth| depth.guardian.as_ref())
            .filter(|_| game.descent.guardian > Some(0));
        music.sustain(guardian.map(|guardian| &guardian.name), draw.mixer);
    }
}

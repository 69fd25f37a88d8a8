//! What each event sounds like.

use super::Shot;
use crate::{arcade::Music, files::assets::Assets, BadInput};
use rules::{
    pathlight::{Event, PathLight, Span, What},
    Outcome,
};
use strum_macros::{AsRefStr, VariantArray};

/// The semitones that a chain climbs, all in the theme's key. Beyond them it goes round the top few.
const SCALE: [u32; 8] = [0, 3, 5, 7, 10, 12, 15, 17];
/// Red, yellow and blue make the theme's chord.
const CHORD: [u32; 3] = [0, 3, 7];
/// A shorter chain ends without a sound.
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
}

pub struct Soundtrack(Music);

impl Soundtrack {
    pub fn load(assets: &Assets) -> Result<Self, BadInput> {
        Music::named("pathlight", assets).map(Self)
    }

    pub fn play(&self, game: &PathLight, shot: &mut Shot) {
        for event in shot.events {
            match *event {
                Event::Picked { thing, .. } => {
                    shot.chime(Cue::GemPickup, CHORD[thing.colour() as usize % CHORD.len()])
                }
                Event::Matched { thing, chain, .. } => {
                    match thing.what {
                        What::Block(Span::Full, _) => shot.play(Cue::GateSmash),
                        What::Block(..) => shot.play(Cue::BlockSmash),
                        _ => shot.chime(Cue::BeamMatch, 0),
                    }
                    let step = chain as usize - 1;
                    shot.chime(Cue::ChainNote, *SCALE.get(step).unwrap_or(&SCALE[4 + step % 4]));
                }
                Event::Missed => shot.play(Cue::BeamPass),
                Event::ChainEnded { length } if length >= MISSED_CHAIN => shot.play(Cue::ChainLost),
                Event::Quickened => shot.chime(Cue::SpeedUp, 0),
                Event::LessonPassed => shot.chime(Cue::LessonDone, 0),
                Event::Crashed { .. } => {
                    shot.play(Cue::RunnerCrash);
                    shot.dirge((game.outcome == Outcome::Lost).then_some(&self.0.dirge), game.score());
                }
                _ => {}
            }
        }
        if game.outcome == Outcome::Running {
            shot.sustain(Cue::TorchBurn);
            shot.mixer.sustain_theme(&self.0.theme);
        }
    }
}

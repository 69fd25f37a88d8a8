//! What every diorama's view is built around: the camera, the particles, the sounds and the events.

use super::Lens;
use crate::{
    effects::{Backlog, Comfort, Glow, Sparks, WORLD_LAYER},
    files::assets::Assets,
    games::{Frame, Stage},
    sound::{Mixer, SoundBank, Theme, MUSIC_BUS},
    BadInput,
};
use fyrox::{
    gui::UiContainer,
    plugin::error::GameResult,
    scene::{graph::Graph, sound::SoundBufferResource},
};
use std::path::Path;
use strum::VariantArray;

/// A game's theme, and the tune of a lost run.
pub struct Music {
    pub theme: Theme,
    pub dirge: SoundBufferResource,
}

impl Music {
    /// `NAME.ogg` and `NAME_over.ogg` in `data/audio/music`.
    pub fn named(name: &str, assets: &Assets) -> Result<Self, BadInput> {
        let dirge = assets.load(format!("data/audio/music/{name}_over.ogg"))?;
        Ok(Self { theme: Theme::named(name, assets)?, dirge })
    }
}

pub struct Theatre<Event, Cue> {
    pub lens: Lens,
    pub backlog: Backlog<Event>,
    glow: Glow,
    sparks: Sparks,
    cues: SoundBank<Cue>,
    /// When each cue may be heard again.
    rested_at: Vec<f32>,
    seconds: f32,
}

/// What each part of a view gets for one frame.
pub struct Shot<'a, Event, Cue> {
    pub frame: &'a Frame<'a>,
    /// Those since the last frame.
    pub events: &'a [Event],
    /// Since the view opened, pauses aside.
    pub seconds: f32,
    pub graph: &'a mut Graph,
    pub lens: &'a mut Lens,
    pub glow: &'a mut Glow,
    pub sparks: &'a mut Sparks,
    pub mixer: &'a mut Mixer,
    pub comfort: &'a mut Comfort,
    cues: &'a SoundBank<Cue>,
    rested_at: &'a mut [f32],
}

impl<Event, Cue: VariantArray + AsRef<str> + Copy + PartialEq> Theatre<Event, Cue> {
    pub fn open(graph: &mut Graph, file: &Path, assets: &Assets) -> Result<Self, BadInput> {
        let (lens, mut glow) = (Lens::find(graph, file)?, Glow::new(graph, WORLD_LAYER, assets)?);
        glow.face(lens.right, lens.up);
        let cues = SoundBank::load("effects", assets)?;
        Ok(Self {
            lens,
            backlog: Backlog::default(),
            glow,
            sparks: Sparks::default(),
            cues,
            rested_at: vec![0.0; Cue::VARIANTS.len()],
            seconds: 0.0,
        })
    }

    /// One frame. `parts` shows what belongs to the game, and may draw on the HUD.
    pub fn show(
        &mut self,
        stage: &mut Stage,
        frame: &Frame,
        parts: impl FnOnce(&mut Shot<Event, Cue>, &UiContainer) -> GameResult,
    ) -> GameResult {
        self.seconds += frame.dt;
        let (events, graph) = (self.backlog.take(), &mut stage.scene.graph);
        let Self { lens, glow, sparks, cues, rested_at, seconds, .. } = self;
        let (mixer, comfort) = (&mut *stage.mixer, &mut *stage.comfort);
        parts(
            &mut Shot {
                frame,
                events: &events,
                seconds: *seconds,
                graph,
                lens,
                glow,
                sparks,
                mixer,
                comfort,
                cues,
                rested_at,
            },
            stage.interfaces,
        )?;
        sparks.show(glow, frame.dt);
        glow.present(graph, lens.eye);
        lens.show(graph, frame, comfort.shake)
    }
}

impl<Event, Cue: VariantArray + AsRef<str> + Copy + PartialEq> Shot<'_, Event, Cue> {
    pub fn play(&mut self, cue: Cue) {
        self.mixer.play(self.cues.get(cue), None);
    }

    /// In tune with the theme, so many semitones above how it was recorded.
    pub fn chime(&mut self, cue: Cue, semitones: u32) {
        self.mixer.play_note(self.cues.get(cue), semitones as f32);
    }

    /// For a horde, whose events come by the hundred: a cue is left out for `breath` seconds after it is heard.
    pub fn play_sparingly(&mut self, cue: Cue, semitones: Option<u32>, breath: f32) -> bool {
        let index = Cue::VARIANTS.iter().position(|&other| other == cue).unwrap_or(0);
        if self.seconds < self.rested_at[index] {
            return false;
        }
        self.rested_at[index] = self.seconds + breath;
        match semitones {
            Some(semitones) => self.chime(cue, semitones),
            None => self.play(cue),
        }
        true
    }

    /// The tune of a lost run, unless its score is a record, which has a fanfare instead.
    pub fn dirge(&mut self, tune: Option<&SoundBufferResource>, score: u32) {
        let is_sad = self.frame.best.is_none_or(|best| score <= best);
        self.mixer.play_jingle(tune.filter(|_| is_sad), MUSIC_BUS);
    }

    pub fn sustain(&mut self, cue: Cue) {
        self.mixer.sustain(self.cues.get(cue).filter(|_| self.frame.shows_hud), None);
    }

    /// Shakes the camera and the gamepad, but not from behind a menu. `strength` is from 0 to 1.
    pub fn jolt(&mut self, strength: f32) {
        if !self.frame.is_demo {
            self.lens.jolt(strength);
            self.comfort.rumble(strength, 0.08 + 0.3 * strength * strength);
        }
    }
}

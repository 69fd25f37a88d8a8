//! What every diorama's view is built around: the camera, the particles, the sounds and the events.

use super::DioramaCamera;
use crate::{
    audio::{Mixer, MusicLoop, SoundBank, MUSIC_BUS},
    fx::{Accessibility, EventQueue, Glow, Sparks, WORLD_LAYER},
    game_api::prelude::*,
    storage::ron_text::is_in_name,
};
use fyrox::scene::sound::SoundBufferResource;
use strum::VariantArray;

/// A game's music loops, and the tunes that play when a run ends.
pub struct Music {
    theme: MusicLoop,
    pub game_over_tune: SoundBufferResource,
    pub victory_tune: SoundBufferResource,
    bosses: Vec<(String, MusicLoop)>,
}

impl Music {
    /// Loads `NAME.ogg`, `NAME_over.ogg` and `NAME_won.ogg` from `data/audio/music`, and each boss's loop that is there.
    pub fn named<'a>(
        name: &str,
        bosses: impl Iterator<Item = &'a String>,
        assets: &Assets,
    ) -> Result<Self, BadInput> {
        let file = |name: &str| format!("data/audio/music/{name}.ogg");
        let scored = bosses.filter(|boss| boss.chars().all(is_in_name) && Path::new(&file(boss)).is_file());
        Ok(Self {
            theme: MusicLoop::named(name, assets)?,
            game_over_tune: assets.load(file(&format!("{name}_over")))?,
            victory_tune: assets.load(file(&format!("{name}_won")))?,
            bosses: scored
                .map(|boss| Ok((boss.clone(), MusicLoop::named(boss, assets)?)))
                .collect::<Result<_, BadInput>>()?,
        })
    }

    /// Keeps the loop of this boss playing, or else the game's theme.
    pub fn sustain(&self, boss: Option<&String>, mixer: &mut Mixer) {
        mixer.sustain_music(
            self.bosses.iter().find(|own| Some(&own.0) == boss).map_or(&self.theme, |own| &own.1),
        );
    }
}

pub struct Diorama<Event, Cue> {
    pub camera: DioramaCamera,
    pub queue: EventQueue<Event>,
    glow: Glow,
    sparks: Sparks,
    cues: SoundBank<Cue>,
    /// The time at which each cue may next be played by `play_sparingly`.
    rested_at: Vec<f32>,
    seconds: f32,
}

/// What each part of a view gets for one frame.
pub struct DrawContext<'a, Event, Cue> {
    pub frame: &'a FrameInfo<'a>,
    /// The events that the rules have reported since the last frame.
    pub events: &'a [Event],
    /// Seconds since the view opened, not counting pauses.
    pub seconds: f32,
    pub graph: &'a mut Graph,
    pub camera: &'a mut DioramaCamera,
    pub glow: &'a mut Glow,
    pub sparks: &'a mut Sparks,
    pub mixer: &'a mut Mixer,
    pub accessibility: &'a mut Accessibility,
    cues: &'a SoundBank<Cue>,
    rested_at: &'a mut [f32],
}

impl<Event, Cue: VariantArray + AsRef<str> + Copy + PartialEq> Diorama<Event, Cue> {
    pub fn open(graph: &mut Graph, file: &Path, assets: &Assets) -> Result<Self, BadInput> {
        let (camera, mut glow) = (DioramaCamera::find(graph, file)?, Glow::new(graph, WORLD_LAYER, assets)?);
        glow.face(camera.right, camera.up);
        let cues = SoundBank::load("effects", assets)?;
        Ok(Self {
            camera,
            queue: EventQueue::default(),
            glow,
            sparks: Sparks::default(),
            cues,
            rested_at: vec![0.0; Cue::VARIANTS.len()],
            seconds: 0.0,
        })
    }

    /// Draws one frame. `parts` draws the game's own content, and may use the HUD.
    pub fn show(
        &mut self,
        context: &mut ViewContext,
        frame: &FrameInfo,
        parts: impl FnOnce(&mut DrawContext<Event, Cue>, &UiContainer) -> GameResult,
    ) -> GameResult {
        self.seconds += frame.dt;
        let (events, graph) = (self.queue.take(), &mut context.scene.graph);
        let Self { camera, glow, sparks, cues, rested_at, seconds, .. } = self;
        let (mixer, accessibility) = (&mut *context.mixer, &mut *context.accessibility);
        parts(
            &mut DrawContext {
                frame,
                events: &events,
                seconds: *seconds,
                graph,
                camera,
                glow,
                sparks,
                mixer,
                accessibility,
                cues,
                rested_at,
            },
            context.interfaces,
        )?;
        sparks.show(glow, frame.dt);
        glow.present(graph, camera.eye);
        camera.show(graph, frame, accessibility.shake)
    }
}

impl<Event, Cue: VariantArray + AsRef<str> + Copy + PartialEq> DrawContext<'_, Event, Cue> {
    pub fn play(&mut self, cue: Cue) {
        self.mixer.play(self.cues.get(cue), None);
    }

    /// Plays a cue `semitones` above its recorded pitch, with no random variation, to match the music.
    pub fn chime(&mut self, cue: Cue, semitones: u32) {
        self.mixer.play_note(self.cues.get(cue), semitones as f32);
    }

    /// Plays a cue unless it played in the last `breath` seconds, since a horde's events come by the hundred.
    pub fn play_sparingly(&mut self, cue: Cue, semitones: Option<u32>, min_repeat: f32) -> bool {
        let index = Cue::VARIANTS.iter().position(|&other| other == cue).unwrap_or(0);
        if self.seconds < self.rested_at[index] {
            return false;
        }
        self.rested_at[index] = self.seconds + min_repeat;
        match semitones {
            Some(semitones) => self.chime(cue, semitones),
            None => self.play(cue),
        }
        true
    }

    /// Plays the game-over tune, unless the score is a record, which gets a fanfare instead.
    pub fn game_over_tune(&mut self, tune: Option<&SoundBufferResource>, score: u32) {
        let is_sad = self.frame.best.is_none_or(|best| score <= best);
        self.mixer.play_jingle(tune.filter(|_| is_sad), MUSIC_BUS);
    }

    /// Plays the victory tune, unless the score is a record, which gets a fanfare instead.
    pub fn victory_tune(&mut self, music: &Music, score: u32) {
        self.game_over_tune(Some(&music.victory_tune), score);
    }

    pub fn sustain(&mut self, cue: Cue) {
        self.mixer.sustain(self.cues.get(cue).filter(|_| self.frame.shows_hud), None);
    }

    /// Shakes the camera and the gamepad, except in a demo. `strength` is from 0 to 1.
    pub fn jolt(&mut self, strength: f32) {
        if !self.frame.is_demo {
            self.camera.jolt(strength);
            self.accessibility.rumble(strength, 0.08 + 0.3 * strength * strength);
        }
    }
}

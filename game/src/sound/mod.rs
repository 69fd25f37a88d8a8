//! Music and effects, each on its own bus, played through a fixed set of voices.
//!
//! Voices are reused rather than created per sound: with no audio device a one-shot never
//! finishes, and would pile up.

mod bank;
mod limiter;
mod output;
mod theme;

pub use bank::SoundBank;
pub use output::Output;
pub use theme::Theme;

use crate::settings::Settings;
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    scene::{
        base::BaseBuilder,
        graph::Graph,
        sound::{AudioBus, AudioBusGraph, Renderer, Sound, SoundBufferResource, SoundBuilder, Status},
    },
};
use rules::dice::Dice;

pub const MUSIC_BUS: &str = "Music";
pub const EFFECTS_BUS: &str = "Effects";
const EFFECT_VOICES: usize = 20;
/// The mansion has four themes and two looping effects, and the menu its own theme.
const LOOP_VOICES: usize = 8;
/// Leaves room for several effects at once before the limiter has to act.
const MASTER_GAIN: f32 = 0.63;
/// The engine doubles a sound that is all to one side.
const PLACED_GAIN: f32 = 0.7;
const PITCH_SPREAD: f32 = 0.05;
const FADE_SECONDS: f32 = 1.2;
/// Metres within which a placed sound is at full volume.
const FULL_VOLUME_RADIUS: f32 = 3.0;

struct Playing {
    buffer: SoundBufferResource,
    bus: &'static str,
    at: Option<Vector3<f32>>,
    /// Above how it was recorded. `None` varies it a little.
    semitones: Option<f32>,
}

struct LoopVoice {
    node: Handle<Sound>,
    playing: Option<Playing>,
    gain: f32,
    /// Asked for since the last update.
    wanted: bool,
    /// If that is what it plays, with the second at which this voice took it up.
    theme: Option<(Theme, f32)>,
    /// Since then.
    seconds: f32,
}

impl LoopVoice {
    fn take_up(&mut self, theme: Theme, second: f32) {
        self.playing = theme.stream(second).map(|buffer| Playing {
            buffer,
            bus: MUSIC_BUS,
            at: None,
            semitones: Some(0.0),
        });
        self.theme = Some((theme, second));
    }
}

/// Views ask for sounds at any time; [`Mixer::update`] hands them to the scene.
pub struct Mixer {
    voices: Vec<Handle<Sound>>,
    loops: Vec<LoopVoice>,
    queue: Vec<Playing>,
    /// Master, music and effects, until they have been handed to the buses.
    volumes: Option<[f32; 3]>,
    /// For the effects of the next update.
    trim: f32,
    dice: Dice,
}

impl Mixer {
    pub fn new(graph: &mut Graph) -> Self {
        add_buses(graph);
        let mut voice = |looping| {
            SoundBuilder::new(BaseBuilder::new().with_name("Voice"))
                .with_looping(looping)
                .with_radius(FULL_VOLUME_RADIUS)
                .build(graph)
        };
        Self {
            voices: (0..EFFECT_VOICES).map(|_| voice(false)).collect(),
            loops: (0..LOOP_VOICES)
                .map(|_| LoopVoice {
                    node: voice(true),
                    playing: None,
                    gain: 0.0,
                    wanted: false,
                    theme: None,
                    seconds: 0.0,
                })
                .collect(),
            queue: Vec::new(),
            volumes: None,
            trim: 1.0,
            dice: Dice::new(0),
        }
    }

    /// Takes new voices in another scene. Music that is still heard goes along, to fade out there.
    pub fn move_to(&mut self, graph: &mut Graph) {
        let old = std::mem::replace(self, Self::new(graph));
        for (voice, old) in self.loops.iter_mut().zip(old.loops) {
            if let Some((theme, began)) = old.theme.filter(|_| old.gain > 0.0) {
                voice.take_up(theme, began + old.seconds);
                voice.gain = old.gain;
            }
        }
    }

    /// Takes its voices out of a scene that will be shown again, before it moves to another.
    pub fn withdraw(&mut self, graph: &mut Graph) {
        self.voices
            .drain(..)
            .chain(self.loops.iter().map(|voice| voice.node))
            .for_each(|voice| graph.remove_node(voice));
    }

    pub fn follow(&mut self, settings: &Settings) {
        // Squared, so that the middle of a slider sounds like half.
        self.volumes = Some(
            [settings.master_volume, settings.music_volume, settings.effects_volume]
                .map(|volume| volume.factor().powi(2)),
        );
    }

    /// Plays an effect once, from a place in the world or from none.
    pub fn play(&mut self, buffer: Option<&SoundBufferResource>, at: Option<Vector3<f32>>) {
        self.queue.extend(buffer.map(|buffer| Playing {
            buffer: buffer.clone(),
            bus: EFFECTS_BUS,
            at,
            semitones: None,
        }));
    }

    /// Plays a tune once, without the variation in pitch that effects get.
    pub fn play_jingle(&mut self, buffer: Option<&SoundBufferResource>, bus: &'static str) {
        self.queue.extend(buffer.map(|buffer| Playing {
            buffer: buffer.clone(),
            bus,
            at: None,
            semitones: Some(0.0),
        }));
    }

    /// Plays an effect as a note, so many semitones up.
    pub fn play_note(&mut self, buffer: Option<&SoundBufferResource>, semitones: f32) {
        let note = |buffer: &SoundBufferResource| Playing {
            buffer: buffer.clone(),
            bus: EFFECTS_BUS,
            at: None,
            semitones: Some(semitones),
        };
        self.queue.extend(buffer.map(note));
    }

    /// Scales the effects that begin in this frame, for a game whose own pile up.
    pub fn trim_effects(&mut self, gain: f32) {
        self.trim = gain;
    }

    /// Drops what has been asked for since the last update, loops aside.
    pub fn hush(&mut self) {
        self.queue.clear();
    }

    /// Keeps a looping effect going for this frame. It fades in when first asked for, and out when no longer.
    pub fn sustain(&mut self, buffer: Option<&SoundBufferResource>, at: Option<Vector3<f32>>) {
        let Some(buffer) = buffer else { return };
        let holds_it =
            |voice: &LoopVoice| voice.playing.as_ref().is_some_and(|playing| playing.buffer == *buffer);
        if let Some(voice) = self.claim(holds_it) {
            voice.playing =
                Some(Playing { buffer: buffer.clone(), bus: EFFECTS_BUS, at, semitones: Some(0.0) });
        }
    }

    /// The same for music.
    pub fn sustain_theme(&mut self, theme: &Theme) {
        let holds_it = |voice: &LoopVoice| voice.theme.as_ref().is_some_and(|(held, _)| held == theme);
        if let Some(voice) = self.claim(holds_it).filter(|voice| voice.theme.is_none()) {
            voice.take_up(theme.clone(), 0.0);
        }
    }

    /// The voice that has a loop already, or else a free one.
    fn claim(&mut self, holds_it: impl Fn(&LoopVoice) -> bool) -> Option<&mut LoopVoice> {
        let free = || self.loops.iter().position(|voice| voice.playing.is_none());
        let index = self.loops.iter().position(holds_it).or_else(free)?;
        self.loops[index].wanted = true;
        Some(&mut self.loops[index])
    }

    pub fn update(&mut self, graph: &mut Graph, dt: f32) {
        if let Some(volumes) = self.volumes.take() {
            set_volumes(graph.sound_context.state().bus_graph_mut(), volumes);
        }
        // Ten crabs in one frame are one crack, not one ten times as loud.
        let mut heard: Vec<(SoundBufferResource, Option<f32>)> = Vec::new();
        let trim = std::mem::replace(&mut self.trim, 1.0);
        for effect in self.queue.drain(..) {
            let sound = (effect.buffer.clone(), effect.semitones);
            if effect.at.is_none() && heard.contains(&sound) {
                continue;
            }
            heard.push(sound);
            // The voices are kept oldest first, so the oldest is cut off when all are busy.
            let is_free = |&voice: &Handle<Sound>| {
                graph.try_get(voice).is_ok_and(|sound| sound.status() != Status::Playing)
            };
            let voice = self.voices.remove(self.voices.iter().position(is_free).unwrap_or(0));
            self.voices.push(voice);
            let Ok(sound) = graph.try_get_mut(voice) else { continue };
            let varied = || 1.0 + self.dice.between(-PITCH_SPREAD, PITCH_SPREAD);
            route(sound, &effect);
            sound.set_gain(trim * if effect.at.is_some() { PLACED_GAIN } else { 1.0 });
            sound.set_pitch(f64::from(
                effect.semitones.map_or_else(varied, |semitones| (semitones / 12.0).exp2()),
            ));
            sound.set_playback_time(0.0);
            sound.play();
        }
        for voice in &mut self.loops {
            let (Some(playing), Ok(sound)) = (&voice.playing, graph.try_get_mut(voice.node)) else {
                continue;
            };
            let change = if std::mem::take(&mut voice.wanted) { dt } else { -dt };
            voice.gain = (voice.gain + change / FADE_SECONDS).clamp(0.0, 1.0);
            route(sound, playing);
            sound.set_gain(voice.gain);
            voice.seconds = sound.playback_time();
            // Paused, not stopped, so that a theme goes on from where a fight interrupted it.
            let status = if voice.gain > 0.0 { Status::Playing } else { Status::Paused };
            if sound.status() != status {
                sound.set_status(status);
            }
        }
    }
}

fn route(sound: &mut Sound, playing: &Playing) {
    if sound.buffer().as_ref() != Some(&playing.buffer) {
        sound.set_buffer(Some(playing.buffer.clone()));
        sound.set_audio_bus(playing.bus.into());
    }
    sound.set_spatial_blend(if playing.at.is_some() { 1.0 } else { 0.0 });
    sound.set_position(playing.at.unwrap_or_default());
}

/// The engine sends the primary bus out once for each bus below it, as it has filled so far. So the
/// last of them is heard once, the one before it twice, and so on.
fn set_volumes(buses: &mut AudioBusGraph, [master, music, effects]: [f32; 3]) {
    buses.primary_bus_mut().set_gain(MASTER_GAIN * master);
    let count = buses.buses_iter().count();
    for (index, bus) in buses.buses_iter_mut().enumerate() {
        let times_heard = (count - index) as f32;
        match bus.name() {
            MUSIC_BUS => bus.set_gain(music / times_heard),
            EFFECTS_BUS => bus.set_gain(effects / times_heard),
            _ => {}
        }
    }
}

/// A level may bring these buses itself, with effects of its own.
fn add_buses(graph: &mut Graph) {
    let mut context = graph.sound_context.state();
    // A level may have been saved with the HRTF renderer, which cannot mix the output's short blocks.
    context.set_renderer(Renderer::Default);
    let buses = context.bus_graph_mut();

    for name in [MUSIC_BUS, EFFECTS_BUS] {
        if buses.buses_iter().all(|bus| bus.name() != name) {
            buses.add_bus(AudioBus::new(name.into()), buses.primary_bus_handle());
        }
    }
}

//! Music and effects, each on its own bus, played through a fixed set of voices.
//!
//! Voices are reused rather than created per sound: with no audio device a one-shot never
//! finishes, and would pile up.

mod acoustics;
mod bank;
mod limiter;
mod music_loop;
mod music_shelf;
mod output;

pub use acoustics::Heard;
pub use bank::SoundBank;
pub use music_loop::MusicLoop;
pub use music_shelf::MusicShelf;
pub use output::Output;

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
const EFFECT_VOICES: usize = 32;
/// A loop keeps its voice, and so its place in the music, until another needs it.
const LOOP_VOICES: usize = 8;
/// Leaves room for several effects at once before the limiter has to act.
const MASTER_GAIN: f32 = 0.63;
/// The gain of positional sounds. It is lowered because the engine doubles a sound that is fully panned.
const PLACED_GAIN: f32 = 0.7;
const PITCH_SPREAD: f32 = 0.05;
const FADE_SECONDS: f32 = 1.2;
/// The distance in metres within which a positional sound is at full volume.
const FULL_VOLUME_RADIUS: f32 = 3.0;

struct Playing {
    buffer: SoundBufferResource,
    bus: &'static str,
    at: Option<Vector3<f32>>,
    /// The pitch in semitones above the recording. `None` varies the pitch a little at random.
    semitones: Option<f32>,
}

struct LoopVoice {
    node: Handle<Sound>,
    playing: Option<Playing>,
    gain: f32,
    /// True if this loop has been requested since the last update.
    wanted: bool,
    /// The music loop that this voice plays, if any, and the position in seconds that it started from.
    theme: Option<(MusicLoop, f32)>,
    /// Seconds played since this voice started its loop.
    seconds: f32,
}

impl LoopVoice {
    fn take_up(&mut self, theme: MusicLoop, second: f32) {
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
    /// New master, music and effects volumes that have yet to be applied to the buses.
    volumes: Option<[f32; 3]>,
    /// The gain for effects that start in the next update.
    trim: f32,
    /// Whether the listener is in a room that rings.
    rings: bool,
    /// The voice that speaks in this frame, and the gain of voices.
    speech: (Option<SoundBufferResource>, f32),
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
            rings: false,
            speech: (None, 1.0),
            dice: Dice::new(0),
        }
    }

    /// Creates new voices in another scene. Music that is still audible carries over, to fade out there.
    pub fn move_to(&mut self, graph: &mut Graph) {
        let old = std::mem::replace(self, Self::new(graph));
        for (voice, old) in self.loops.iter_mut().zip(old.loops) {
            if let Some((theme, began)) = old.theme.filter(|_| old.gain > 0.0) {
                voice.take_up(theme, began + old.seconds);
                voice.gain = old.gain;
            }
        }
    }

    /// Removes the voices from a scene that will be shown again. Call it before `move_to`.
    pub fn withdraw(&mut self, graph: &mut Graph) {
        self.voices
            .drain(..)
            .chain(self.loops.iter().map(|voice| voice.node))
            .for_each(|voice| graph.remove_node(voice));
    }

    pub fn follow(&mut self, settings: &Settings) {
        self.speech.1 = settings.voice_volume.factor().powi(2);
        // Squared, so that the middle of a slider sounds like half.
        self.volumes = Some(
            [settings.master_volume, settings.music_volume, settings.effects_volume]
                .map(|volume| volume.factor().powi(2)),
        );
    }

    /// Plays an effect once, from a position in the world if `at` is given.
    pub fn play(&mut self, buffer: Option<&SoundBufferResource>, at: Option<Vector3<f32>>) {
        self.queue.extend(buffer.map(|buffer| Playing {
            buffer: buffer.clone(),
            bus: EFFECTS_BUS,
            at,
            semitones: None,
        }));
    }

    /// Plays a character's voice, which has a volume setting of its own.
    pub fn speak(&mut self, voice: Option<SoundBufferResource>) {
        self.play(voice.as_ref(), None);
        self.speech.0 = voice;
    }

    /// The sounds that are about to start, each with its place in the world if it has one.
    pub fn queued(&self) -> impl Iterator<Item = (&SoundBufferResource, Option<Vector3<f32>>)> {
        self.queue.iter().map(|sound| (&sound.buffer, sound.at))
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

    /// Plays an effect at an exact pitch, `semitones` above the recording.
    pub fn play_note(&mut self, buffer: Option<&SoundBufferResource>, semitones: f32) {
        let note = |buffer: &SoundBufferResource| Playing {
            buffer: buffer.clone(),
            bus: EFFECTS_BUS,
            at: None,
            semitones: Some(semitones),
        };
        self.queue.extend(buffer.map(note));
    }

    /// Scales the volume of effects that start in this frame, for games that play many at once.
    pub fn trim_effects(&mut self, gain: f32) {
        self.trim = gain;
    }

    /// Cuts an effect short, wherever it is playing.
    pub fn stop(&self, buffer: Option<&SoundBufferResource>, graph: &mut Graph) {
        for &voice in &self.voices {
            graph
                .try_get_mut(voice)
                .into_iter()
                .filter(|sound| sound.buffer().as_ref() == buffer)
                .for_each(|sound| sound.stop());
        }
    }

    /// Sends each placed sound of this frame to the bus for how it is heard.
    pub fn place(&mut self, heard: impl Fn(Vector3<f32>) -> Heard) {
        for sound in
            self.queue.iter_mut().chain(self.loops.iter_mut().filter_map(|voice| voice.playing.as_mut()))
        {
            sound.bus = sound.at.map_or(sound.bus, |at| heard(at).bus());
        }
    }

    /// Makes effects ring for so many seconds, as in a room. 0 is the open air.
    pub fn set_reverb(&mut self, seconds: f32, graph: &mut Graph) {
        self.rings = seconds > 0.0;
        if self.rings {
            acoustics::set_reverb(graph.sound_context.state().bus_graph_mut(), seconds);
        }
    }

    /// Drops the one-shot sounds requested since the last update. Loops keep playing.
    pub fn drop_queued(&mut self) {
        self.queue.clear();
    }

    /// Keeps a looping effect playing for this frame. It fades in at first, and out once the calls stop.
    pub fn sustain(&mut self, buffer: Option<&SoundBufferResource>, at: Option<Vector3<f32>>) {
        let Some(buffer) = buffer else { return };
        let holds_it =
            |voice: &LoopVoice| voice.playing.as_ref().is_some_and(|playing| playing.buffer == *buffer);
        if let Some(voice) = self.claim(holds_it) {
            voice.playing =
                Some(Playing { buffer: buffer.clone(), bus: EFFECTS_BUS, at, semitones: Some(0.0) });
        }
    }

    /// Keeps a music loop playing for this frame, with the same fades as `sustain`.
    pub fn sustain_music(&mut self, theme: &MusicLoop) {
        let holds_it = |voice: &LoopVoice| voice.theme.as_ref().is_some_and(|(held, _)| held == theme);
        if let Some(voice) = self.claim(holds_it).filter(|voice| voice.theme.is_none()) {
            voice.take_up(theme.clone(), 0.0);
        }
    }

    /// Marks and returns the voice that already has this loop, or else a free one.
    fn claim(&mut self, holds_it: impl Fn(&LoopVoice) -> bool) -> Option<&mut LoopVoice> {
        let index = self.loops.iter().position(holds_it).or_else(|| {
            let silent = self.loops.iter().position(|voice| voice.gain == 0.0 && !voice.wanted);
            let index = self.loops.iter().position(|voice| voice.playing.is_none()).or(silent)?;
            self.loops[index].theme = None;
            Some(index)
        })?;
        self.loops[index].wanted = true;
        Some(&mut self.loops[index])
    }

    pub fn update(&mut self, graph: &mut Graph, dt: f32) {
        if let Some(volumes) = self.volumes.take() {
            set_volumes(graph.sound_context.state().bus_graph_mut(), volumes);
        }
        // Identical non-positional sounds in one frame play once, so that they do not add up in volume.
        let mut heard: Vec<(SoundBufferResource, Option<f32>, &str)> = Vec::new();
        let trim = std::mem::replace(&mut self.trim, 1.0);
        // The engine's reverb has no level of its own, so a room's ring is the sound played again on its bus.
        let ringing = self.queue.iter().filter(|effect| self.rings && effect.semitones.is_none());
        let rings = Vec::from_iter(ringing.map(|effect| Playing {
            buffer: effect.buffer.clone(),
            bus: acoustics::RING_BUS,
            ..*effect
        }));
        for effect in self.queue.drain(..).chain(rings) {
            let sound = (effect.buffer.clone(), effect.semitones, effect.bus);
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
            let speech = if self.speech.0.as_ref() == Some(&effect.buffer) { self.speech.1 } else { 1.0 };
            sound.set_gain(trim * speech * if effect.at.is_some() { PLACED_GAIN } else { 1.0 });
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
            // Pause instead of stopping, so that music continues from where a fight interrupted it.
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
    }
    if sound.audio_bus() != playing.bus {
        sound.set_audio_bus(playing.bus.into());
    }
    sound.set_spatial_blend(if playing.at.is_some() { 1.0 } else { 0.0 });
    sound.set_position(playing.at.unwrap_or_default());
}

/// Sets the bus gains. The engine outputs the primary bus once after mixing each child into it, so the last
/// child is heard once, the one before it twice, and so on. The gains compensate for that.
fn set_volumes(buses: &mut AudioBusGraph, [master, music, effects]: [f32; 3]) {
    buses.primary_bus_mut().set_gain(MASTER_GAIN * master);
    let count = buses.buses_iter().count();
    for (index, bus) in buses.buses_iter_mut().enumerate() {
        let times_heard = (count - index) as f32;
        match bus.name() {
            MUSIC_BUS => bus.set_gain(music / times_heard),
            EFFECTS_BUS => bus.set_gain(effects / times_heard),
            name => acoustics::gain_of(name)
                .into_iter()
                .for_each(|gain| bus.set_gain(gain * effects / times_heard)),
        }
    }
}

/// Adds the music and effects buses, unless the level has its own, which may carry audio effects.
fn add_buses(graph: &mut Graph) {
    let mut context = graph.sound_context.state();
    // A level may have been saved with the HRTF renderer, which cannot mix the output's short blocks.
    context.set_renderer(Renderer::Default);
    let buses = context.bus_graph_mut();

    acoustics::add_buses(buses);
    for name in [MUSIC_BUS, EFFECTS_BUS] {
        if buses.buses_iter().all(|bus| bus.name() != name) {
            buses.add_bus(AudioBus::new(name.into()), buses.primary_bus_handle());
        }
    }
}

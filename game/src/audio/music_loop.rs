//! Looping music that is decoded as it plays. Fully decoded, the mansion's music would take 107 MB.
//!
//! The engine's own streams do not work for this: one can be in only one scene at a time, seeking loses its
//! position, and looping adds an extra packet at the join.

use crate::{
    storage::assets::{damaged, Assets},
    BadInput,
};
use fyrox::{
    core::parking_lot::Mutex,
    scene::sound::{DataSource, SoundBufferResource, SoundError},
};
use fyrox_sound::buffer::{streaming::StreamingBuffer, RawStreamingDataSource, SoundBufferResourceExtension};
use std::{
    io::Cursor,
    path::Path,
    sync::{
        mpsc::{self, Receiver},
        Arc,
    },
    time::Duration,
};
use symphonia::core::{
    audio::SampleBuffer,
    codecs::Decoder,
    errors::{Error, Result as Decoded},
    formats::FormatReader,
    io::MediaSourceStream,
};

/// A music file. Two with the same path are equal, so that music keeps playing from one view to the next.
#[derive(Clone)]
pub struct MusicLoop {
    path: Arc<Path>,
    bytes: Arc<[u8]>,
    /// The first stream, opened in advance because opening one takes longer than a frame.
    cued: Arc<Mutex<Option<SoundBufferResource>>>,
}

impl PartialEq for MusicLoop {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}

impl MusicLoop {
    /// The name is that of an Ogg file in `data/audio/music`.
    pub fn named(name: &str, assets: &Assets) -> Result<Self, BadInput> {
        Self::load(Path::new(&format!("data/audio/music/{name}.ogg")), assets)
    }

    pub fn load(path: &Path, assets: &Assets) -> Result<Self, BadInput> {
        Self::of_bytes(path, assets.read(path)?, assets)
    }

    pub fn of_bytes(path: &Path, bytes: Vec<u8>, assets: &Assets) -> Result<Self, BadInput> {
        let bytes = bytes.into();
        let tape =
            assets.guarded(path, || LoopDecoder::new(&bytes, 0).map_err(|cause| damaged(path, cause)))?;
        Ok(Self { path: path.into(), bytes, cued: Arc::new(Mutex::new(ReadAhead::buffer_of(tape))) })
    }

    /// Returns an endlessly looping buffer for one voice, starting `seconds` into the music.
    pub(super) fn stream(&self, seconds: f32) -> Option<SoundBufferResource> {
        self.cued.lock().take_if(|_| seconds == 0.0).or_else(|| {
            let tape = LoopDecoder::new(&self.bytes, 0).ok()?;
            let frame = (f64::from(seconds) * tape.rate as f64) as u64 % tape.frames;
            ReadAhead::buffer_of(tape.wound_to(frame).ok()?)
        })
    }
}

struct LoopDecoder {
    bytes: Arc<[u8]>,
    reader: Box<dyn FormatReader>,
    decoder: Box<dyn Decoder>,
    /// The samples of the last decoded packet that have not been played yet.
    samples: std::vec::IntoIter<f32>,
    rate: usize,
    channels: usize,
    frames: u64,
}

impl LoopDecoder {
    /// Opens a decoder that starts within a packet or two of `frame`.
    fn new(bytes: &Arc<[u8]>, frame: u64) -> Decoded<Self> {
        let source = MediaSourceStream::new(Box::new(Cursor::new(bytes.clone())), Default::default());
        let probe = symphonia::default::get_probe();
        let mut reader =
            probe.format(&Default::default(), source, &Default::default(), &Default::default())?.format;
        let track = reader.default_track().ok_or(Error::Unsupported("it has no track"))?.codec_params.clone();
        let decoder = symphonia::default::get_codecs().make(&track, &Default::default())?;
        let (Some(rate @ 1..), Some(channels @ 1..=2), Some(frames @ 1..)) =
            (track.sample_rate, track.channels.map(|channels| channels.count()), track.n_frames)
        else {
            return Err(Error::Unsupported("it must be mono or stereo, and whole"));
        };
        while frame > 0 && reader.next_packet()?.ts < frame {}
        let samples = Vec::new().into_iter();
        let mut tape =
            Self { bytes: bytes.clone(), reader, decoder, samples, rate: rate as usize, channels, frames };
        tape.refill()?;
        Ok(tape)
    }

    fn wound_to(&self, frame: u64) -> Decoded<Self> {
        // Too few packets remain near the end to start decoding, so fall back to the beginning.
        Self::new(&self.bytes, frame).or_else(|_| Self::new(&self.bytes, 0))
    }

    fn refill(&mut self) -> Decoded<()> {
        // The first packet of Vorbis only primes the decoder.
        while self.samples.len() == 0 {
            let decoded = self.decoder.decode(&self.reader.next_packet()?)?;
            let mut interleaved = SampleBuffer::new(decoded.capacity() as u64, *decoded.spec());
            interleaved.copy_interleaved_ref(decoded);
            self.samples = interleaved.samples().to_vec().into_iter();
        }
        Ok(())
    }
}

impl Iterator for LoopDecoder {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.refill().is_err() {
            *self = self.wound_to(0).ok()?;
        }
        self.samples.next()
    }
}

/// Decodes a `LoopDecoder` on its own thread. The engine asks for a second of sound at a time while it mixes, and
/// decoding that much on the spot would let the output buffer run dry.
#[derive(Debug)]
struct ReadAhead {
    /// Decoded chunks of one second. The lock is only there because the engine needs a `Sync` source.
    seconds: Mutex<Receiver<Vec<f32>>>,
    /// The first chunk is kept, because the engine asks for it again when a voice starts the stream.
    first_second: Arc<[f32]>,
    second: Arc<[f32]>,
    place: usize,
    rate: usize,
    channels: usize,
    frames: usize,
}

impl ReadAhead {
    fn buffer_of(mut tape: LoopDecoder) -> Option<SoundBufferResource> {
        let (rate, channels, frames) = (tape.rate, tape.channels, tape.frames as usize);
        let mut decode =
            move || Vec::from_iter(tape.by_ref().take(StreamingBuffer::STREAM_SAMPLE_COUNT * channels));
        let (first_second, (sender, seconds)) = (Arc::<[f32]>::from(decode()), mpsc::sync_channel(0));
        std::thread::Builder::new()
            .name("music".into())
            .spawn(move || while sender.send(decode()).is_ok() {})
            .ok()?;
        let source = Self {
            seconds: Mutex::new(seconds),
            second: first_second.clone(),
            first_second,
            place: 0,
            rate,
            channels,
            frames,
        };
        SoundBufferResource::new_streaming(DataSource::RawStreaming(Box::new(source))).ok()
    }
}

impl Iterator for ReadAhead {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.place >= self.second.len() {
            (self.second, self.place) = (self.seconds.get_mut().recv().ok()?.into(), 0);
        }
        self.place += 1;
        self.second.get(self.place - 1).copied()
    }
}

impl RawStreamingDataSource for ReadAhead {
    fn sample_rate(&self) -> usize {
        self.rate
    }

    fn channel_count(&self) -> usize {
        self.channels
    }

    /// The engine seeks only to the start, and only before it plays.
    fn time_seek(&mut self, _: Duration) -> Result<(), SoundError> {
        (self.second, self.place) = (self.first_second.clone(), 0);
        Ok(())
    }

    fn channel_duration_in_samples(&self) -> usize {
        self.frames
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROOM: &[u8] = include_bytes!("../../../data/audio/music/games_room.ogg");

    #[test]
    fn it_plays_what_the_engine_decodes_and_joins_its_end_to_its_start() {
        let whole = SoundBufferResource::new_generic(DataSource::from_memory(ROOM.to_vec())).unwrap();
        let (whole, theme) = (whole.data_ref().samples().to_vec(), ROOM.into());
        let round_again = whole.iter().copied().cycle().take(whole.len() + 50_000);
        assert!(LoopDecoder::new(&theme, 0)
            .unwrap()
            .zip(round_again)
            .all(|(played, decoded)| played == decoded));

        let resumed = Vec::from_iter(LoopDecoder::new(&theme, 441_000).unwrap().take(500));
        let place = whole.windows(resumed.len()).position(|window| window == resumed).unwrap() / 2;
        assert!(place.abs_diff(441_000) < 4096, "{place}");
    }

    #[test]
    fn a_file_with_no_music_is_refused() {
        for length in [0, 30, 3000] {
            assert!(LoopDecoder::new(&ROOM[..length].into(), 0).is_err(), "{length}");
        }
    }
}

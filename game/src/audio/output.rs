//! Plays the engine's mix on the system's default device, with a short buffer and through the limiter.
//!
//! The mix is fetched through this workspace's `tinyaudio` crate.

use super::limiter::Limiter;
use cpal::{
    traits::{DeviceTrait, HostTrait, StreamTrait},
    BufferSize, ErrorKind, Stream, StreamConfig,
};
use fyrox::core::log::Log;
use fyrox_sound::{context::SAMPLE_RATE, engine::State};
use std::{
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError, Sender},
        Arc,
    },
    time::Duration,
};

/// Frames that the device asks for at a time. It buffers two such periods, 23 ms in all.
const PERIOD: u32 = 512;
/// Frames mixed at a time. The engine needs a constant number, and the limiter delays by the same amount.
const BLOCK: usize = 128;
/// The interval between checks of the stream. Retries after a failure to open a device wait a multiple of it.
const GLANCE: Duration = Duration::from_millis(250);

/// Sound plays until this is dropped.
pub struct Output {
    is_muted: Arc<AtomicBool>,
    _lifeline: Sender<()>,
}

impl Output {
    pub fn for_game() -> Self {
        Self::open(BLOCK, BufferSize::Fixed(PERIOD))
    }

    /// A scene in the editor may have the engine's HRTF renderer, which needs long blocks.
    pub fn for_editor() -> Self {
        Self::open(State::render_buffer_len(), BufferSize::Default)
    }

    fn open(block: usize, buffer: BufferSize) -> Self {
        let ((lifeline, dropped), is_muted) = (mpsc::channel(), Arc::new(AtomicBool::new(false)));
        let muted = is_muted.clone();
        let keep_playing = move || {
            let mut has_warned = false;
            let goes_on = |wait| dropped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
            loop {
                // ALSA would print a page to standard error for each try.
                #[cfg(target_os = "linux")]
                let _messages = alsa::Output::local_error_handler();
                let is_broken = Arc::new(AtomicBool::new(false));
                // Some devices support only one buffer size, so fall back to their default.
                let start = |buffer| start(buffer, Blocks::new(block, muted.clone()), is_broken.clone());
                match start(buffer).or_else(|_| start(BufferSize::Default)) {
                    Ok(_stream) => {
                        has_warned = false;
                        while goes_on(GLANCE) && !is_broken.load(Relaxed) {}
                    }
                    Err(cause) if !std::mem::replace(&mut has_warned, true) => {
                        Log::warn(format!("There is no sound until a device can be opened: {cause}"))
                    }
                    Err(_) => {}
                }
                if !goes_on(if has_warned { 8 * GLANCE } else { Duration::ZERO }) {
                    return;
                }
            }
        };
        Log::verify(std::thread::Builder::new().name("sound output".into()).spawn(keep_playing));
        Self { is_muted, _lifeline: lifeline }
    }

    /// While muted nothing is mixed, so music goes on from where it was.
    pub fn mute(&self, is_muted: bool) {
        self.is_muted.store(is_muted, Relaxed);
    }
}

/// Opens a stream. The system converts its rate and channels, and reports an error if the default device
/// changes or disappears.
fn start(
    buffer_size: BufferSize,
    mut blocks: Blocks,
    is_broken: Arc<AtomicBool>,
) -> Result<Stream, cpal::Error> {
    let device = cpal::default_host().default_output_device().ok_or(ErrorKind::DeviceNotAvailable)?;
    let stream = device.build_output_stream(
        StreamConfig { channels: 2, sample_rate: SAMPLE_RATE, buffer_size },
        move |samples: &mut [f32], _| samples.fill_with(|| blocks.next_sample()),
        move |error| {
            let plays_on = matches!(
                error.kind(),
                ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied
            );
            is_broken.fetch_or(!plays_on, Relaxed);
        },
        None,
    )?;
    stream.play().map(|()| stream)
}

/// Supplies the limiter's output one sample at a time.
struct Blocks {
    block: Vec<f32>,
    played: usize,
    limiter: Limiter,
    is_muted: Arc<AtomicBool>,
}

impl Blocks {
    fn new(frames: usize, is_muted: Arc<AtomicBool>) -> Self {
        Self { block: vec![0.0; 2 * frames], played: 2 * frames, limiter: Limiter::new(2 * frames), is_muted }
    }

    fn next_sample(&mut self) -> f32 {
        if self.played == self.block.len() {
            match self.is_muted.load(Relaxed) {
                true => self.block.fill(0.0),
                false => tinyaudio::render(&mut self.block),
            }
            self.limiter.process(&mut self.block);
            self.played = 0;
        }
        self.played += 1;
        self.block[self.played - 1]
    }
}

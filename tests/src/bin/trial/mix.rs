//! Listens to the real program: ALSA writes into a pipe, which is read at the pace of a sound card.

use crate::window::undrawn;
use ebur128::{EbuR128, Mode};
use rules::ground::{seen_from, Vec2};
use serde_json::{json, Value};
use std::{
    fs::File,
    io::Read,
    path::Path,
    process::Command,
    time::{Duration, Instant},
};
use tests::{
    desktop::{Desktop, Process},
    program::Sandbox,
};

const RATE: usize = 44_100;
const BLOCKS_A_SECOND: usize = 10;
/// The blocks that are skipped while the level loads and its music fades in.
const LEAD_IN_BLOCKS: usize = 3 * BLOCKS_A_SECOND;
/// How many blocks the sound lags behind the game when the pipe is full.
const LAG_BLOCKS: usize = 4;

/// Runs the game, and passes each block of interleaved samples to `hear` in real time.
fn listen(seconds: usize, settings: &str, flags: &str, mut hear: impl FnMut(&[i16], &Sandbox)) {
    let (desktop, sandbox) = (Desktop::default(), Sandbox::default());
    // ALSA cannot read a path like the sandbox's, which is not ASCII.
    let folder = tempfile::tempdir().unwrap();
    let (fifo, configuration) = (folder.path().join("mix"), folder.path().join("alsa.conf"));
    assert!(Command::new("mkfifo").arg(&fifo).status().unwrap().success());
    let device = format!("type file slave.pcm {{ type null }} format raw file \"{}\"", fifo.display());
    std::fs::write(
        &configuration,
        format!("pcm.default {{ type plug slave {{ format S16_LE rate {RATE} pcm {{ {device} }} }} }}"),
    )
    .unwrap();
    let mut command = undrawn(&desktop, &sandbox, None, settings, &format!("--window 320x180 {flags}"));
    let _game = Process(command.env("ALSA_CONFIG_PATH", configuration).spawn().unwrap());
    let mut pipe = File::open(fifo).unwrap();
    let (began, mut bytes) = (Instant::now(), vec![0; 4 * RATE / BLOCKS_A_SECOND]);
    for block in 0..LEAD_IN_BLOCKS + seconds * BLOCKS_A_SECOND {
        let due = Duration::from_secs(block as u64) / BLOCKS_A_SECOND as u32;
        std::thread::sleep(due.saturating_sub(began.elapsed()));
        pipe.read_exact(&mut bytes).expect("the game goes on");
        if block >= LEAD_IN_BLOCKS {
            hear(
                &Vec::from_iter(bytes.chunks(2).map(|pair| i16::from_le_bytes([pair[0], pair[1]]))),
                &sandbox,
            );
        }
    }
}

pub fn record(wav: &Path, seconds: usize, settings: &str, flags: &str) -> Value {
    let format = hound::WavSpec {
        channels: 2,
        sample_rate: RATE as u32,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = hound::WavWriter::create(wav, format).unwrap();
    let (mut meter, mut clipped) = (EbuR128::new(2, RATE as u32, Mode::I | Mode::TRUE_PEAK).unwrap(), 0);
    listen(seconds, settings, flags, |samples, _| {
        samples.iter().for_each(|&sample| file.write_sample(sample).unwrap());
        clipped += samples.iter().filter(|sample| sample.unsigned_abs() >= i16::MAX as u16).count();
        meter.add_frames_i16(samples).unwrap();
    });
    file.finalize().unwrap();
    let tenths = |figure: f64| (figure * 10.0).round() / 10.0;
    let peak = meter.true_peak(0).unwrap().max(meter.true_peak(1).unwrap());
    json!({ "lufs": tenths(meter.loudness_global().unwrap()), "peak_dbtp": tenths(20.0 * peak.log10()), "clipped_samples": clipped })
}

/// The sine of the angle from straight ahead to the ghost that hums, positive to the right. That is the nearest in the room.
fn side_of_ghost(state: &Value) -> Option<f32> {
    let spot = |place: &Value| Some(Vec2::new(place[0].as_f64()? as f32, place[2].as_f64()? as f32));
    let (player, ghosts) = (&state["run"]["player"], state["run"]["ghosts"].as_array()?);
    let is_out = |ghost: &&Value| {
        ghost["room"] == player["room"] && ghost["phase"] != "Hidden" && ghost["phase"] != "Banished"
    };
    let offsets = ghosts
        .iter()
        .filter(is_out)
        .filter_map(|ghost| Some(spot(&ghost["position"])? - spot(&player["eye"])?));
    let nearest = offsets.min_by(|a, b| a.norm().total_cmp(&b.norm())).filter(|_| state["menu"].is_null())?;
    Some(seen_from(player["yaw"].as_f64()? as f32, nearest).normalize().x)
}

/// Measures which ear is louder while the player stands still, with the music on, and a ghost roams.
pub fn ears() -> Value {
    let (mut sides, mut leads) = (Vec::new(), Vec::new());
    // Blows soon knock a player who stands still out of the room, so the runs are short.
    for seed in 1..=4 {
        let flags = format!("--game mansion --autoplay idle --pressure ambush --difficulty easy --seed {seed} --state state.json");
        listen(25, "", &flags, |samples, sandbox| {
            let state = std::fs::read(sandbox.path("state.json"))
                .ok()
                .and_then(|text| serde_json::from_slice(&text).ok());
            sides.push(state.as_ref().and_then(side_of_ghost));
            let power = |ear: usize| {
                samples.iter().skip(ear).step_by(2).map(|&sample| f32::from(sample).powi(2)).sum::<f32>()
            };
            leads.push(10.0 * (power(1) / power(0)).log10());
        });
    }
    // For each block with the ghost over 30 degrees to one side, find how many decibels louder that ear is.
    let leads = sides
        .iter()
        .zip(&leads[LAG_BLOCKS..])
        .filter_map(|(side, lead)| side.filter(|side| side.abs() > 0.5).map(|side| lead * side.signum()));
    let mut leads = Vec::from_iter(leads);
    leads.sort_by(f32::total_cmp);
    let right = leads.iter().filter(|&&lead| lead > 0.0).count();
    json!({ "blocks": leads.len(), "louder_on_its_side": right, "median_db": leads.get(leads.len() / 2) })
}

//! The real program's sound, on a private PulseAudio server that has no loudspeaker.

use serde_json::Value;
use std::{
    path::Path,
    process::{Command, Stdio},
};
use tests::{
    desktop::{Desktop, Process},
    program::{Exit, Sandbox, GAME},
};

fn start_server(folder: &Path) -> Process {
    let mut server = Command::new("pulseaudio");
    server.args(
        "-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --disable-shm -L module-null-sink -L"
            .split(' '),
    );
    server.arg(format!("module-native-protocol-unix auth-anonymous=1 socket={}/socket", folder.display()));
    Process(server.env("HOME", folder).env("XDG_RUNTIME_DIR", folder).stderr(Stdio::null()).spawn().unwrap())
}

/// The microseconds of sound that the game has queued, once it plays.
fn queued(folder: &Path) -> Option<f64> {
    let mut list = Command::new("pactl");
    list.arg(format!("--server=unix:{}/socket", folder.display())).args([
        "--format=json",
        "list",
        "sink-inputs",
    ]);
    let streams: Value = serde_json::from_str(&Exit::of(list.env("HOME", folder)).stdout).ok()?;
    streams[0]["buffer_latency_usec"].as_f64().filter(|&queued| queued > 0.0)
}

#[test]
fn the_buffer_is_short_and_sound_comes_back_with_its_device() {
    // ALSA cannot read a path like the sandbox's, which is not ASCII.
    let (sandbox, folder, desktop) =
        (Sandbox::default(), tempfile::tempdir().unwrap(), Desktop::without_rasterising());
    let (folder, configuration) = (folder.path(), folder.path().join("alsa.conf"));
    let device = format!("pcm.default {{ type pulse server \"unix:{}/socket\" }}", folder.display());
    std::fs::write(&configuration, device).unwrap();
    sandbox.write("user/settings.ron", "(frame_limit: 15)");
    let mut game = desktop.command(&sandbox, GAME, "--state state.json --window 320x180");
    game.env("ALSA_CONFIG_PATH", configuration).env("HOME", folder);
    let mut window = desktop.open_with(&sandbox, game);
    // The game first starts with no sound device, and in the second round has lost the one it had.
    for _ in 0..2 {
        let _server = start_server(folder);
        let length = std::cell::Cell::new(None);
        window.wait_for("sound", |_| {
            length.set(queued(folder));
            length.get().is_some()
        });
        assert!(length.get() < Some(30_000.0), "{length:?}");
    }
}

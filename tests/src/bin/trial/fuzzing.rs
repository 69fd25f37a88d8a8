//! Runs the fuzzer under caps. A file that breaks a cap ends the process, and is left behind as `last`.

use crate::caps;
use serde_json::{json, Value};
use std::{
    fs,
    ops::Range,
    panic::{catch_unwind, AssertUnwindSafe},
    path::Path,
    sync::mpsc::{self, RecvTimeoutError},
    time::Duration,
};
use tests::fuzz::Fuzzer;

/// The memory and the time that one file may take.
const BYTES: usize = 512 << 20;
const TIME_LIMIT: Duration = Duration::from_secs(20);

pub fn run(finds: &Path, cases: Range<u64>, only: &str) -> Value {
    let finds = std::path::absolute(finds).unwrap();
    fs::create_dir_all(&finds).unwrap();
    let (heartbeat, heartbeats) = mpsc::channel::<()>();
    let fuzzer = Fuzzer::default().keeping(only);
    std::thread::spawn(move || loop {
        match heartbeats.recv_timeout(TIME_LIMIT) {
            Ok(()) => {}
            Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) => {
                eprintln!("error: the file named `last` took more than {TIME_LIMIT:?}");
                std::process::exit(1);
            }
        }
    });
    let (mut accepted, mut refused, mut found) = (0, 0, Vec::new());
    for case in cases {
        let path = fuzzer.make(case);
        let name =
            format!("{}_{case}.{}", path.file_stem().unwrap().display(), path.extension().unwrap().display());
        let last = finds.join(format!("last_{name}"));
        fs::copy(&path, &last).unwrap();
        heartbeat.send(()).unwrap();
        caps::allow(BYTES);
        match catch_unwind(AssertUnwindSafe(|| fuzzer.open(&path))) {
            Ok(Ok(())) => accepted += 1,
            Ok(Err(_)) => refused += 1,
            Err(_) => {
                fs::copy(&path, finds.join(&name)).unwrap();
                found.push(name);
            }
        }
        fs::remove_file(last).unwrap();
    }
    json!({ "accepted": accepted, "refused": refused, "finds": found })
}

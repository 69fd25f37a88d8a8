//! Having a test here also makes `cargo test` build the program, which the `tests` crate runs.

use std::process::Command;

#[test]
fn it_has_help_and_a_version() {
    for (flag, expected) in
        [("--help", "Usage: shutter-manor-editor"), ("--version", env!("CARGO_PKG_VERSION"))]
    {
        let output = Command::new(env!("CARGO_BIN_EXE_shutter-manor-editor")).arg(flag).output().unwrap();
        assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains(expected));
    }
}

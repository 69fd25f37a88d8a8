//! Reads text files as people really save them: UTF-8, ANSI or UTF-16 with its BOM, and with any line ending.

use crate::BadInput;
use encoding_rs::{UTF_8, WINDOWS_1252};

use std::{
    fs::File,
    io::{ErrorKind, Read},
    path::Path,
};

pub const MEGABYTE: u64 = 1 << 20;

pub fn read(path: &Path, size_limit: u64) -> Result<String, BadInput> {
    read_bytes(path, size_limit).map(|bytes| decode(&bytes))
}

pub fn read_bytes(path: &Path, size_limit: u64) -> Result<Vec<u8>, BadInput> {
    let mut bytes = Vec::new();
    open(path, size_limit)?.read_to_end(&mut bytes).map_err(|cause| unreadable(path, cause))?;
    Ok(bytes)
}

fn unreadable(path: &Path, cause: std::io::Error) -> BadInput {
    match cause.kind() {
        ErrorKind::NotFound => BadInput::new(path, "there is no such file", "Check its name and folder."),
        _ => BadInput::new(path, format!("cannot be read: {cause}"), "Check its name and permissions."),
    }
}

pub fn open(path: &Path, size_limit: u64) -> Result<File, BadInput> {
    let about = path.metadata().map_err(|cause| unreadable(path, cause))?;
    if !about.is_file() {
        return Err(BadInput::new(path, "is not a file", "Name a file, not a folder or a device."));
    }
    if about.len() > size_limit {
        let cause = format!("is larger than the limit of {} MB", size_limit / MEGABYTE);
        return Err(BadInput::new(path, cause, "Check that it is the right file."));
    }
    File::open(path).map_err(|cause| unreadable(path, cause))
}

pub fn decode(bytes: &[u8]) -> String {
    // A BOM overrules the encoding that `decode` is called on.
    let (text, ..) = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 }.decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

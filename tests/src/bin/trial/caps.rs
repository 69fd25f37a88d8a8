//! Measures memory, and caps it.

use serde_json::{json, Value};
use std::{
    alloc::{GlobalAlloc, Layout, System},
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

static HELD: AtomicUsize = AtomicUsize::new(0);
static CAP: AtomicUsize = AtomicUsize::new(usize::MAX);

struct Capped;

#[global_allocator]
static ALLOCATOR: Capped = Capped;

// SAFETY: both methods hand their arguments straight to the system's allocator, or refuse.
unsafe impl GlobalAlloc for Capped {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        match HELD.fetch_add(layout.size(), Relaxed).saturating_add(layout.size()) > CAP.load(Relaxed) {
            true => std::ptr::null_mut(),
            false => unsafe { System.alloc(layout) },
        }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// Caps the heap at `bytes` more than it holds now. Going over the cap aborts the process.
pub fn allow(bytes: usize) {
    CAP.store(HELD.load(Relaxed) + bytes, Relaxed);
}

pub fn held_megabytes() -> f64 {
    (HELD.load(Relaxed) / 100_000) as f64 / 10.0
}

/// A process's peak resident memory so far, or `None` on a system with no `/proc`.
pub fn peak_megabytes(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?;
    Some((kilobytes.parse::<f64>().ok()? * 1.024 / 1000.0).round())
}

pub fn growth(warm: Option<f64>, end: Option<f64>) -> Value {
    let percent = warm.zip(end).map(|(warm, end)| ((end / warm - 1.0) * 1000.0).round() / 10.0);
    json!({ "warm_mb": warm, "end_mb": end, "growth_percent": percent })
}

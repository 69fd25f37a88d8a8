//! Measures memory, and caps it.

use mimalloc::MiMalloc;
use serde_json::{json, Value};
use std::{
    alloc::{GlobalAlloc, Layout},
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

static HELD: AtomicUsize = AtomicUsize::new(0);
static CAP: AtomicUsize = AtomicUsize::new(usize::MAX);

/// The game's own allocator, counted. The system's keeps a heap for each thread that has ever loaded a level, which looks like a leak.
struct Capped;

#[global_allocator]
static ALLOCATOR: Capped = Capped;

// SAFETY: both methods hand their arguments straight to the allocator, or refuse.
unsafe impl GlobalAlloc for Capped {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        match HELD.fetch_add(layout.size(), Relaxed).saturating_add(layout.size()) > CAP.load(Relaxed) {
            true => std::ptr::null_mut(),
            false => unsafe { MiMalloc.alloc(layout) },
        }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), Relaxed);
        unsafe { MiMalloc.dealloc(pointer, layout) }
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

/// Gives freed memory back to the system at once, as the game does when it has a window. Call it before any thread starts.
pub fn purge_at_once() {
    // SAFETY: no other thread is running yet.
    unsafe { mimalloc::sys::mi_option_set(mimalloc::sys::mi_option_purge_delay, 0) };
}

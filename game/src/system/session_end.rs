//! Windows announces a shutdown with a message that winit ignores, and ends the program once it is answered.
//! A hidden window of our own receives it, and delays the answer while the game saves and exits.

use super::stopping::PATIENCE;
use std::{
    ptr::{null, null_mut},
    sync::{Arc, OnceLock},
};
use windows_sys::{
    w,
    Win32::{
        Foundation::{BOOL, HWND, LPARAM, LRESULT, WPARAM},
        System::Console::{SetConsoleCtrlHandler, CTRL_CLOSE_EVENT},
        UI::WindowsAndMessaging::{
            CreateWindowExW, DefWindowProcW, DispatchMessageW, GetMessageW, RegisterClassW, WM_ENDSESSION,
            WNDCLASSW,
        },
    },
};

static STOP: OnceLock<Arc<dyn Fn() + Send + Sync>> = OnceLock::new();

pub fn watch(stop: Arc<dyn Fn() + Send + Sync>) {
    STOP.get_or_init(|| stop);
    // SAFETY: the handler has the signature that Windows calls it with.
    unsafe { SetConsoleCtrlHandler(Some(on_console_event), 1) };
    // SAFETY: zero is valid for each field of both structures, the name is static, and the window stays on its thread.
    std::thread::spawn(|| unsafe {
        let name = w!("Shutter Manor session");
        RegisterClassW(&WNDCLASSW {
            lpfnWndProc: Some(on_message),
            lpszClassName: name,
            ..std::mem::zeroed()
        });
        CreateWindowExW(0, name, name, 0, 0, 0, 0, 0, null_mut(), null_mut(), null_mut(), null());
        let mut message = std::mem::zeroed();
        while GetMessageW(&mut message, null_mut(), 0, 0) > 0 {
            DispatchMessageW(&message);
        }
    });
}

/// Asks the game to stop, then blocks until the program exits or `PATIENCE` runs out.
fn stop_and_wait() {
    STOP.get().into_iter().for_each(|stop| stop());
    std::thread::sleep(PATIENCE);
}

unsafe extern "system" fn on_message(
    window: HWND,
    message: u32,
    is_ending: WPARAM,
    reason: LPARAM,
) -> LRESULT {
    if message == WM_ENDSESSION && is_ending != 0 {
        stop_and_wait();
    }
    DefWindowProcW(window, message, is_ending, reason)
}

/// Handles the console being closed. Ctrl+C is passed on to the handler that all systems share.
unsafe extern "system" fn on_console_event(event: u32) -> BOOL {
    if event == CTRL_CLOSE_EVENT {
        stop_and_wait();
    }
    0
}

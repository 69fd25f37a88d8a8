use fyrox::{
    keyboard::{KeyCode, PhysicalKey},
    platform::scancode::PhysicalKeyExtScancode,
};
use std::{io::IsTerminal, os::windows::io::AsRawHandle};
use windows_sys::Win32::System::Console::{AttachConsole, GetConsoleProcessList, ATTACH_PARENT_PROCESS};
use windows_sys::Win32::UI::{
    Input::KeyboardAndMouse::{MapVirtualKeyW, MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK_EX},
    WindowsAndMessaging::{MessageBoxW, MB_ICONERROR, MB_SETFOREGROUND},
};

/// Attaches to the parent process's console, if any, so that a program without its own can print there.
pub fn join_terminal() {
    // SAFETY: it takes and returns plain numbers. Streams that are redirected stay so.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Returns whether nobody will read standard error: after a double click it leads nowhere, or to a console
/// that closes with the program.
pub fn is_stderr_invisible() -> bool {
    let (stream, mut sharers) = (std::io::stderr(), [0; 2]);
    // SAFETY: the count is the array's own.
    stream.as_raw_handle().is_null()
        || (stream.is_terminal() && unsafe { GetConsoleProcessList(sharers.as_mut_ptr(), 2) } == 1)
}

/// What a key types in the player's layout.
pub fn letter_on(key: KeyCode) -> Option<char> {
    let scancode = PhysicalKey::Code(key).to_scancode()?;
    // SAFETY: it takes and returns plain numbers.
    let typed = unsafe { MapVirtualKeyW(MapVirtualKeyW(scancode, MAPVK_VSC_TO_VK_EX), MAPVK_VK_TO_CHAR) };
    // The upper half marks a dead key.
    char::from_u32(typed & 0xffff).filter(|&letter| letter != '\0')
}

/// Shows an error dialog, and returns when the player has closed it.
pub fn message_box(message: &str) {
    let [message, title] =
        [message, "Shutter Manor"].map(|text| text.encode_utf16().chain([0]).collect::<Vec<_>>());
    // SAFETY: both texts end in a zero and outlive the call.
    unsafe {
        MessageBoxW(std::ptr::null_mut(), message.as_ptr(), title.as_ptr(), MB_ICONERROR | MB_SETFOREGROUND)
    };
}

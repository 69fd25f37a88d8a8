use fyrox::{
    keyboard::{KeyCode, PhysicalKey},
    platform::scancode::PhysicalKeyExtScancode,
};
use windows_sys::Win32::UI::{
    Input::KeyboardAndMouse::{MapVirtualKeyW, MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK_EX},
    WindowsAndMessaging::{MessageBoxW, MB_ICONERROR, MB_SETFOREGROUND},
};

/// What a key types in the player's layout.
pub fn letter_on(key: KeyCode) -> Option<char> {
    let scancode = PhysicalKey::Code(key).to_scancode()?;
    // SAFETY: it takes and returns plain numbers.
    let typed = unsafe { MapVirtualKeyW(MapVirtualKeyW(scancode, MAPVK_VSC_TO_VK_EX), MAPVK_VK_TO_CHAR) };
    // The upper half marks a dead key.
    char::from_u32(typed & 0xffff).filter(|&letter| letter != '\0')
}

/// Returns when the player has closed it.
pub fn message_box(message: &str) {
    let [message, title] =
        [message, "Shutter Manor"].map(|text| text.encode_utf16().chain([0]).collect::<Vec<_>>());
    // SAFETY: both texts end in a zero and outlive the call.
    unsafe {
        MessageBoxW(std::ptr::null_mut(), message.as_ptr(), title.as_ptr(), MB_ICONERROR | MB_SETFOREGROUND)
    };
}

//! Calls this thread's current OpenGL context directly, for things that the engine does not expose.

use libloading::Library;
use std::ffi::{c_char, c_int, c_void, CStr};

type Handle = *mut c_void;
type Getter = unsafe extern "system" fn() -> Handle;

const LIBRARY: &str = if cfg!(windows) { "opengl32.dll" } else { "libGL.so.1" };
const GL_RENDERER: u32 = 0x1f01;

/// Whether Mesa is drawing on the processor, as in a virtual machine.
pub fn is_software_renderer() -> bool {
    renderer_name().is_some_and(|name| name.contains("llvmpipe"))
}

/// What the driver calls the graphics card.
pub fn renderer_name() -> Option<String> {
    // SAFETY: the signature is OpenGL's, and the result is null or a string that the driver keeps.
    unsafe {
        let library = Library::new(LIBRARY).ok()?;
        let name =
            library.get::<unsafe extern "system" fn(u32) -> *const c_char>(b"glGetString").ok()?(GL_RENDERER);
        (!name.is_null()).then(|| CStr::from_ptr(name).to_string_lossy().into_owned())
    }
}

/// Sets vsync, or returns `None` if the driver cannot. The engine can only turn it on, as it opens the
/// window.
pub fn set_vsync(on: bool) -> Option<()> {
    let interval = c_int::from(on);
    // SAFETY: the libraries are the system's own, the signatures are those of the WGL, GLX and EGL
    // specifications, and a handle is used only if it is not null.
    unsafe {
        if cfg!(windows) {
            let library = Library::new(LIBRARY).ok()?;
            let set: unsafe extern "system" fn(c_int) -> c_int =
                extension(&library, "wglGetProcAddress", c"wglSwapIntervalEXT")?;
            return (set(interval) != 0).then_some(());
        }
        through_glx(interval).or_else(|| through_egl(interval))
    }
}

unsafe fn through_glx(interval: c_int) -> Option<()> {
    let library = Library::new(LIBRARY).ok()?;
    let (display, drawable) =
        (current(&library, "glXGetCurrentDisplay")?, current(&library, "glXGetCurrentDrawable")?);
    let set: unsafe extern "system" fn(Handle, Handle, c_int) =
        extension(&library, "glXGetProcAddress", c"glXSwapIntervalEXT")?;
    set(display, drawable, interval);
    Some(())
}

unsafe fn through_egl(interval: c_int) -> Option<()> {
    let library = Library::new("libEGL.so.1").ok()?;
    let set = library.get::<unsafe extern "system" fn(Handle, c_int) -> u32>(b"eglSwapInterval").ok()?;
    (set(current(&library, "eglGetCurrentDisplay")?, interval) != 0).then_some(())
}

unsafe fn current(library: &Library, getter: &str) -> Option<Handle> {
    Some(library.get::<Getter>(getter.as_bytes()).ok()?()).filter(|handle| !handle.is_null())
}

/// `F` must be a function pointer, which makes `Option<F>` a pointer that may be null.
unsafe fn extension<F>(library: &Library, finder: &str, name: &CStr) -> Option<F> {
    library.get::<unsafe extern "system" fn(*const c_char) -> Option<F>>(finder.as_bytes()).ok()?(
        name.as_ptr(),
    )
}

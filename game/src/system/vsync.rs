//! The engine sets vsync only as it opens the window, and can only switch it on. This tells the
//! OpenGL context that is current on this thread.

use libloading::Library;
use std::ffi::{c_char, c_int, c_void, CStr};

type Handle = *mut c_void;
type Getter = unsafe extern "system" fn() -> Handle;

/// `None` if the driver offers no way to.
pub fn set_vsync(on: bool) -> Option<()> {
    let interval = c_int::from(on);
    // SAFETY: the libraries are the system's own, the signatures are those of the WGL, GLX and EGL
    // specifications, and a handle is used only if it is not null.
    unsafe {
        if cfg!(windows) {
            let library = Library::new("opengl32.dll").ok()?;
            let set: unsafe extern "system" fn(c_int) -> c_int =
                extension(&library, "wglGetProcAddress", c"wglSwapIntervalEXT")?;
            return (set(interval) != 0).then_some(());
        }
        through_glx(interval).or_else(|| through_egl(interval))
    }
}

unsafe fn through_glx(interval: c_int) -> Option<()> {
    let library = Library::new("libGL.so.1").ok()?;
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

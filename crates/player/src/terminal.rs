//! On Windows, a game that is started from its icon has no terminal, and one that is started from a terminal must ask
//! for it.

/// Lets the program print to the terminal that started it, if there is one. Returns whether anything will be read.
#[cfg(windows)]
#[allow(unsafe_code, reason = "the standard library has no such call")]
pub fn join() -> bool {
    use std::os::windows::io::AsRawHandle;

    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: It takes no pointer, and fails harmlessly.
    !std::io::stderr().as_raw_handle().is_null() | (unsafe { AttachConsole(ATTACH_PARENT_PROCESS) } != 0)
}

/// Shows an error that no terminal will.
#[cfg(windows)]
#[allow(unsafe_code, reason = "the standard library has no such call")]
pub fn alert(text: &str) {
    use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};
    let wide = Vec::from_iter(text.encode_utf16().chain([0]));
    // SAFETY: The text ends in a NUL and outlives the call, and the owner and the caption may be null.
    unsafe { MessageBoxW(std::ptr::null_mut(), wide.as_ptr(), std::ptr::null(), MB_ICONERROR) };
}

#[cfg(not(windows))]
pub fn join() -> bool {
    true
}

#[cfg(not(windows))]
pub fn alert(_: &str) {}

//! Logging out, shutting down and a closed terminal, on Windows.
//!
//! winit does not report the end of a session: <https://github.com/rust-windowing/winit/issues/4360>

#![allow(unsafe_code, reason = "Windows tells only a callback of its own kind")]

use std::thread;

use slint::{
    ComponentHandle,
    winit_030::{
        WinitWindowAccessor,
        winit::raw_window_handle::{HasWindowHandle, RawWindowHandle},
    },
};
use windows_sys::{
    Win32::{
        Foundation::{HWND, LPARAM, LRESULT, TRUE, WPARAM},
        System::Console::SetConsoleCtrlHandler,
        UI::{
            Shell::{DefSubclassProc, SetWindowSubclass},
            WindowsAndMessaging::WM_ENDSESSION,
        },
    },
    core::BOOL,
};

use crate::gui::ui::AppWindow;

pub fn watch(window: &AppWindow) {
    // SAFETY: the handler is a function, so it lives as long as the program.
    unsafe { SetConsoleCtrlHandler(Some(on_console_event), TRUE) };
    let weak = window.as_weak();
    // This fails only with no event loop, and so with no window.
    let _ = slint::spawn_local(async move {
        let window = weak.upgrade()?;
        let native = window.window().winit_window().await.ok()?;
        if let RawWindowHandle::Win32(handle) = native.window_handle().ok()?.as_raw() {
            // SAFETY: the window exists, and belongs to this thread.
            unsafe { SetWindowSubclass(handle.hwnd.get() as HWND, Some(on_message), 0, 0) };
        }
        Some(())
    });
}

/// Windows may end the program as soon as it has answered `WM_ENDSESSION`.
unsafe extern "system" fn on_message(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    // With 0, the shutdown was called off.
    if message == WM_ENDSESSION && wparam != 0 {
        super::save_now();
        super::end_event_loop();
    }
    // SAFETY: the message is passed on as it came.
    unsafe { DefSubclassProc(window, message, wparam, lparam) }
}

/// Ctrl+C in the terminal that started the program, or its closing. Windows calls this on a new
/// thread and may end the program when it returns, so it waits for `main` to do that.
extern "system" fn on_console_event(_event: u32) -> BOOL {
    super::end_event_loop();
    loop {
        thread::park();
    }
}

//! An X server that goes away.
//!
//! If Xlib notices it first, it ends the program. If winit does, it panics.

#![allow(unsafe_code, reason = "only Xlib can be asked, and only in C")]

use std::{
    ffi::{c_int, c_void},
    io::{self, Write},
    panic,
    ptr::NonNull,
    sync::atomic::{AtomicPtr, Ordering},
    thread,
};

use x11_dl::xlib::{Display, False, Xlib};

use crate::gui::platform::error::StartError;

/// To be called on the window's thread, with winit's display.
pub fn watch(display: NonNull<c_void>) {
    // winit has loaded it.
    let Ok(xlib) = Xlib::open() else { return };
    // SAFETY: the handler does not return, as Xlib demands.
    unsafe { (xlib.XSetIOErrorHandler)(Some(on_lost_connection)) };

    let display = AtomicPtr::<Display>::new(display.as_ptr().cast());
    let window_thread = thread::current().id();
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if thread::current().id() == window_thread {
            // If the server is gone, this calls the handler.
            // SAFETY: winit keeps its display open until the program ends.
            unsafe { (xlib.XSync)(display.load(Ordering::Relaxed), False) };
        }
        usual(panic);
    }));
}

extern "C" fn on_lost_connection(_: *mut Display) -> c_int {
    super::save_now();
    let _ = writeln!(io::stderr(), "error: {}", StartError::DisplayLost);
    // SAFETY: it takes no pointer. `exit` would drop the window, which needs the server.
    unsafe { libc::_exit(1) }
}

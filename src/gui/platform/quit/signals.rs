//! Logging out, shutting down, a closed terminal and Ctrl+C, on Linux and macOS.

use std::{ffi::c_int, mem, ptr, thread};

use signal_hook::{
    consts::{SIGHUP, SIGINT, SIGTERM},
    iterator::Signals,
    low_level::emulate_default_handler,
};

pub fn watch() {
    let wanted = [SIGTERM, SIGHUP, SIGINT].into_iter().filter(|&signal| !is_ignored(signal));
    // If this fails, a signal ends the program at once, with every move saved but not the clock.
    let Ok(mut signals) = Signals::new(wanted) else { return };
    thread::spawn(move || {
        let mut ending = false;
        for signal in signals.forever() {
            // A second Ctrl+C does not wait for a disk that hangs. The other two often come
            // together at log-out.
            if ending && signal == SIGINT {
                let _ = emulate_default_handler(signal);
            }
            ending = true;
            super::end_event_loop();
        }
    });
}

/// As under `nohup`. Such a signal stays ignored.
#[allow(unsafe_code, reason = "signal-hook cannot tell")]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

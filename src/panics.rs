//! Keeps a library's panic over odd input from reaching the player.

use std::{
    cell::RefCell,
    panic::{self, UnwindSafe},
    sync::Once,
};

thread_local! {
    /// While this thread is in `catch_panic`: what its panic said, and where.
    static CAUGHT: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Runs `work`. If it panics, nothing is printed, and the error is the panic's text and place.
pub fn catch_panic<T>(work: impl FnOnce() -> T + UnwindSafe) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if CAUGHT.with_borrow(Option::is_some) {
                CAUGHT.set(Some(panic.to_string()));
            } else {
                usual(panic);
            }
        }));
    });
    let outer = CAUGHT.replace(Some(String::new()));
    let result = panic::catch_unwind(work);
    let caught = CAUGHT.replace(outer);
    result.map_err(|_| caught.unwrap_or_default())
}

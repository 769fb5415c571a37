//! The program's allocator: the system's, with a limit that a process can put on itself.
//! The systems' own limits differ, and macOS enforces none.

#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::{
    alloc::{GlobalAlloc, Layout, System},
    sync::{
        OnceLock,
        atomic::{AtomicIsize, Ordering::Relaxed},
    },
};

#[derive(Default)]
pub struct Rationed {
    /// Nothing is counted until it is set.
    exit_status: OnceLock<i32>,
    bytes_left: AtomicIsize,
}

impl Rationed {
    pub const fn new() -> Self {
        Self { exit_status: OnceLock::new(), bytes_left: AtomicIsize::new(0) }
    }

    /// From now on, the process ends with this status when it holds so many bytes more.
    pub fn limit(&self, bytes: usize, exit_status: i32) {
        self.bytes_left.store(bytes.cast_signed(), Relaxed);
        self.exit_status.get_or_init(|| exit_status);
    }

    fn take(&self, bytes: isize) {
        if let Some(&status) = self.exit_status.get()
            && self.bytes_left.fetch_sub(bytes, Relaxed) < bytes
        {
            // Ending the process may allocate.
            self.bytes_left.store(isize::MAX / 2, Relaxed);
            std::process::exit(status);
        }
    }
}

// SAFETY: each call is passed on to the system's allocator as it came.
unsafe impl GlobalAlloc for Rationed {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        self.take(layout.size().cast_signed());
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        self.take(layout.size().cast_signed());
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, old: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        self.take(size.cast_signed() - layout.size().cast_signed());
        unsafe { System.realloc(old, layout, size) }
    }

    unsafe fn dealloc(&self, old: *mut u8, layout: Layout) {
        self.take(-layout.size().cast_signed());
        unsafe { System.dealloc(old, layout) }
    }
}

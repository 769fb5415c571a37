//! What `build.rs` makes of `ui/`.

#![allow(unsafe_code, clippy::all, reason = "generated")]

slint::include_modules!();

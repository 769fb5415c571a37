//! All that differs between systems, and every workaround for Slint and winit.
//!
//! Only `run` knows the `Gui`. The other files know only the window, so the screens can use them.

#[cfg(target_os = "linux")]
mod at_spi;
mod desktop;
pub mod error;
pub mod file_dialog;
pub mod fingers;
mod fit;
pub mod fonts;
mod keys;
#[cfg(all(feature = "kiosk", target_os = "linux"))]
mod kiosk;
#[cfg(target_os = "linux")]
mod linux;
pub mod list;
mod quit;
mod refresh_rate;
pub mod repaint;
pub mod run;
mod system;
pub mod window;

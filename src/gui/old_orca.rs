//! Finds out whether the screen reader is deaf to live regions, as Debian 12's Orca 43 is.
//! It does say the window's title when that changes, so the news then goes there too.

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use slint::ComponentHandle;
use zbus::{Connection, Proxy, connection::Builder};

use super::ui::{AppWindow, ShellAdapter};

/// A screen reader may be started at any time.
const FRESH_FOR: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Watch {
    asked: Cell<Option<Instant>>,
}

impl Watch {
    /// To be called when the window gets the focus, or a key. So it costs nothing at rest.
    pub fn look(&self, window: &AppWindow) {
        if self.asked.get().is_some_and(|asked| asked.elapsed() < FRESH_FOR) {
            return;
        }
        self.asked.set(Some(Instant::now()));
        let window = window.as_weak();
        // This fails only with no event loop, and then there is no window to read.
        let _ = slint::spawn_local(async move {
            let deaf = is_deaf().await.unwrap_or(false);
            window
                .upgrade()
                .iter()
                .for_each(|ui| ui.global::<ShellAdapter>().set_news_in_title(deaf));
        });
    }

    /// A window in the background has its own name.
    pub fn forget(&self, window: &AppWindow) {
        self.asked.set(None);
        window.global::<ShellAdapter>().set_news_in_title(false);
    }
}

/// Whether somebody listens for changes of name, and nobody for announcements.
async fn is_deaf() -> zbus::Result<bool> {
    let session = Connection::session().await?;
    let launcher = |interface| Proxy::new(&session, "org.a11y.Bus", "/org/a11y/bus", interface);
    if !launcher("org.a11y.Status").await?.get_property::<bool>("IsEnabled").await? {
        return Ok(false);
    }
    let address: String = launcher("org.a11y.Bus").await?.call("GetAddress", &()).await?;
    let bus = Builder::address(address.as_str())?.build().await?;
    let name = "org.a11y.atspi.Registry";
    let registry = Proxy::new(&bus, name, "/org/a11y/atspi/registry", name).await?;
    let listeners: Vec<(String, String)> = registry.call("GetRegisteredEvents", &()).await?;
    let heard = |event: &str| listeners.iter().any(|(_, wanted)| wanted.starts_with(event));
    Ok(heard("Object:PropertyChange:AccessibleName") && !heard("Object:Announcement"))
}

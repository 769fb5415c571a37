//! What Linux's screen readers need beyond what Slint gives them.

mod removals;

use std::{
    cell::{Cell, OnceCell},
    rc::Rc,
    time::{Duration, Instant},
};

use slint::ComponentHandle;
use zbus::{Connection, Proxy, connection::Builder};

use crate::gui::ui::{AppWindow, Orca, ShellAdapter};

/// A screen reader may be started at any time.
const FRESH_FOR: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Watch {
    asked: Cell<Option<Instant>>,
    /// The accessibility bus, once a screen reader has turned it on.
    bus: Rc<OnceCell<Connection>>,
}

impl Watch {
    /// To be called when the window gets the focus, or a key. So it costs nothing at rest.
    pub fn look(&self, window: &AppWindow) {
        if self.asked.get().is_some_and(|asked| asked.elapsed() < FRESH_FOR) {
            return;
        }
        self.asked.set(Some(Instant::now()));
        let (window, bus) = (window.as_weak(), self.bus.clone());
        spawn(async move {
            if bus.get().is_none()
                && let Some(found) = connect().await?
                && bus.set(found.clone()).is_ok()
            {
                spawn(removals::repeat(found));
            }
            if let Some((bus, window)) = bus.get().zip(window.upgrade()) {
                window.global::<ShellAdapter>().set_at_spi(true);
                let orca = listener(bus).await?;
                window.global::<ShellAdapter>().set_orca(orca);
            }
            Ok(())
        });
    }

    /// A window in the background has its own name.
    pub fn forget(&self, window: &AppWindow) {
        self.asked.set(None);
        window.global::<ShellAdapter>().set_orca(Orca::None);
    }
}

/// With no bus there is no screen reader, and with no event loop no window: a failure needs no word.
fn spawn(task: impl Future<Output = zbus::Result<()>> + 'static) {
    let _ = slint::spawn_local(task);
}

async fn connect() -> zbus::Result<Option<Connection>> {
    let session = Connection::session().await?;
    let launcher = |interface| Proxy::new(&session, "org.a11y.Bus", "/org/a11y/bus", interface);
    if !launcher("org.a11y.Status").await?.get_property::<bool>("IsEnabled").await? {
        return Ok(None);
    }
    let address: String = launcher("org.a11y.Bus").await?.call("GetAddress", &()).await?;
    Builder::address(address.as_str())?.build().await.map(Some)
}

/// Debian 12's Orca 43 is known by not asking for announcements.
async fn listener(bus: &Connection) -> zbus::Result<Orca> {
    let name = "org.a11y.atspi.Registry";
    let registry = Proxy::new(bus, name, "/org/a11y/atspi/registry", name).await?;
    let listeners: Vec<(String, String)> = registry.call("GetRegisteredEvents", &()).await?;
    let heard = |event: &str| listeners.iter().any(|(_, wanted)| wanted.starts_with(event));
    Ok(match (heard("Object:PropertyChange:AccessibleName"), heard("Object:Announcement")) {
        (false, _) => Orca::None,
        (true, false) => Orca::Old,
        (true, true) => Orca::New,
    })
}

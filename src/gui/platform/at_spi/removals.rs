//! Tells screen readers which controls are gone.
//!
//! accesskit_unix 0.22 sends `RemoveAccessible` with the signature `so`, where libatspi takes only
//! `(so)`. A screen reader thus keeps each removed control as defunct, and is silent about it when
//! it is back after a dialog, or when Slint has given its id to another.

use std::{collections::HashMap, process};

use futures_lite::StreamExt;
use zbus::{Connection, MatchRule, MessageStream, message::Type, zvariant::OwnedObjectPath};

const PATH: &str = "/org/a11y/atspi/cache";
const CACHE: &str = "org.a11y.atspi.Cache";
const SIGNAL: &str = "RemoveAccessible";

/// Sends each of this program's removals again, in the right form.
pub async fn repeat(bus: Connection) -> zbus::Result<()> {
    // A connection of its own: while signals queue up on it, no reply gets through.
    let Some(listener) = super::connect().await? else { return Ok(()) };
    let rule = MatchRule::builder().msg_type(Type::Signal).interface(CACHE)?.member(SIGNAL)?;
    let mut signals = MessageStream::for_match_rule(rule.build(), &listener, None).await?;
    let mut ours: HashMap<String, bool> = HashMap::new();
    while let Some(signal) = signals.try_next().await? {
        let Ok(control) = signal.body().deserialize::<(String, OwnedObjectPath)>() else {
            continue;
        };
        // A repeat names another connection than the one that sent it.
        if signal.header().sender().is_none_or(|sender| *sender != *control.0) {
            continue;
        }
        if !ours.contains_key(&control.0) {
            ours.insert(control.0.clone(), process_of(&bus, &control.0).await == Ok(process::id()));
        }
        if ours[&control.0] {
            bus.emit_signal(None::<&str>, PATH, CACHE, SIGNAL, &(control,)).await?;
        }
    }
    Ok(())
}

async fn process_of(bus: &Connection, name: &str) -> zbus::Result<u32> {
    let (daemon, path) = (Some("org.freedesktop.DBus"), "/org/freedesktop/DBus");
    let reply = bus.call_method(daemon, path, daemon, "GetConnectionUnixProcessID", &name).await?;
    reply.body().deserialize()
}

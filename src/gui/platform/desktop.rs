//! What a desktop tells the window, before Slint sees it.

use slint::{
    ComponentHandle, LogicalPosition,
    platform::WindowEvent,
    winit_030::{
        EventResult, WinitWindowAccessor,
        winit::{
            event::{self, KeyEvent, TouchPhase, WindowEvent as WinitEvent},
            keyboard::ModifiersState,
        },
    },
};

use super::{
    fingers::{Touch, TouchHandler},
    fit::Fit,
    keys,
    refresh_rate::Pacer,
    window::note_focus,
};
use crate::gui::ui::AppWindow;

pub fn connect(window: &AppWindow, on_touch: TouchHandler) {
    #[cfg(target_os = "linux")]
    super::linux::connect();
    #[cfg(target_os = "linux")]
    let readers = super::at_spi::Watch::default();
    let weak = window.as_weak();
    let mut fit = Fit::default();
    let pacer = Pacer::default();
    let mut held = ModifiersState::empty();
    window.window().on_winit_window_event(move |_, event| {
        let Some(window) = weak.upgrade() else { return EventResult::Propagate };
        #[cfg(target_os = "linux")]
        match event {
            WinitEvent::Focused(true) | WinitEvent::KeyboardInput { .. } => readers.look(&window),
            WinitEvent::Focused(false) => readers.forget(&window),
            _ => {}
        }
        if matches!(event, WinitEvent::Focused(_) | WinitEvent::Moved(_) | WinitEvent::Resized(_)) {
            pacer.follow(&window);
        }
        match event {
            WinitEvent::Focused(true) => {
                note_focus();
                // Not every system reports the first size.
                fit.once(&window);
            }
            WinitEvent::Resized(_) => fit.once(&window),
            WinitEvent::ModifiersChanged(modifiers) => held = modifiers.state(),
            WinitEvent::Touch(finger) => {
                on_touch(finger.id, touch(&window, finger));
                return EventResult::PreventDefault;
            }
            WinitEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() =>
            {
                return press(&window, event, held);
            }
            _ => {}
        }
        EventResult::Propagate
    });
}

fn touch(window: &AppWindow, finger: &event::Touch) -> Touch {
    let at = finger.location.to_logical(window.window().scale_factor().into());
    let position = LogicalPosition::new(at.x, at.y);
    match finger.phase {
        TouchPhase::Started => Touch::Down(position),
        TouchPhase::Moved => Touch::Moved(position),
        TouchPhase::Ended => Touch::Up,
        TouchPhase::Cancelled => Touch::Cancelled,
    }
}

fn press(window: &AppWindow, event: &KeyEvent, held: ModifiersState) -> EventResult {
    let text = event.logical_key.to_text().unwrap_or_default();
    let Some(key) = keys::stand_in(event.physical_key, text, held, window.get_typing()) else {
        return EventResult::Propagate;
    };
    let text = key.into();
    window.window().dispatch_event(if event.repeat {
        WindowEvent::KeyPressRepeated { text }
    } else {
        WindowEvent::KeyPressed { text }
    });
    EventResult::PreventDefault
}

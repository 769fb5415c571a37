//! Makes one pointer of all that touches the screen.
//!
//! Slint clicks where the first finger lies when a second one lands, and again when both have
//! left, so a resting palm would play by itself.

use jiff::{SignedDuration, Timestamp};
use slint::{
    LogicalPosition,
    platform::{PointerEventButton, WindowEvent},
};

/// A contact that has been still for this long gives way to a new one.
const GIVES_WAY: SignedDuration = SignedDuration::from_millis(400);
/// A contact that has been still for this long was resting, and does not click when it leaves.
const RESTING: SignedDuration = SignedDuration::from_millis(1200);
/// In logical pixels: a contact that has gone no further is still.
const WOBBLE: f32 = 32.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Down(LogicalPosition),
    Moved(LogicalPosition),
    Up,
    Cancelled,
}

/// Takes each touch, with an id that tells its contact from the others on the screen.
pub type TouchHandler = Box<dyn Fn(u64, Touch)>;

#[derive(Clone, Copy, Debug)]
struct Contact {
    id: u64,
    since: Timestamp,
    start: LogicalPosition,
    position: LogicalPosition,
    dragged: bool,
}

impl Contact {
    fn still_for(&self, time: SignedDuration, now: Timestamp) -> bool {
        !self.dragged && now.duration_since(self.since) >= time
    }
}

#[derive(Debug, Default)]
pub struct Fingers {
    /// The one contact that counts.
    pointer: Option<Contact>,
}

impl Fingers {
    /// What the window is to see of this touch.
    pub fn translate(&mut self, id: u64, touch: Touch, now: Timestamp) -> Vec<WindowEvent> {
        use WindowEvent::{PointerExited, PointerMoved, PointerPressed, PointerReleased};
        let button = PointerEventButton::Left;
        match (touch, &mut self.pointer) {
            (Touch::Down(_), Some(first)) if first.id != id && !first.still_for(GIVES_WAY, now) => {
                vec![]
            }
            (Touch::Down(position), _) => {
                self.pointer =
                    Some(Contact { id, since: now, start: position, position, dragged: false });
                vec![PointerExited, PointerMoved { position }, PointerPressed { position, button }]
            }
            (Touch::Moved(position), Some(contact)) if contact.id == id => {
                let (x, y) = (position.x - contact.start.x, position.y - contact.start.y);
                contact.dragged |= x.hypot(y) > WOBBLE;
                contact.position = position;
                vec![PointerMoved { position }]
            }
            (Touch::Up | Touch::Cancelled, &mut Some(contact)) if contact.id == id => {
                self.pointer = None;
                // Leaving the window drops a press without a click, and any highlight with it.
                if touch == Touch::Up && !contact.still_for(RESTING, now) {
                    vec![PointerReleased { position: contact.position, button }, PointerExited]
                } else {
                    vec![PointerExited]
                }
            }
            _ => vec![],
        }
    }
}

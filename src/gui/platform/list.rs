//! A list for Slint whose rows change in place, and are always drawn as they are.
//!
//! With Slint 1.18's `VecModel`, two things go wrong:
//!
//! - A `for` forgets a changed row if its list is about to be looked up anew, as `rows[index].pegs`
//!   is after any row has changed, and the lookup then gives the same list. The old row stays drawn.
//! - A removed row's elements go at once, before `ui/widgets/spare-ids.slint` can use up their ids.
//!
//! So after each change, this list has every `for` read its length and all its rows again.

use std::{any::Any, cell::RefCell};

use slint::{Model, ModelNotify, ModelPeer, ModelTracker};

pub struct List<T> {
    rows: RefCell<Vec<T>>,
    /// Tells expressions such as `list[2]` and `list.length`.
    bindings: ModelNotify,
    /// Tells each `for` over the list.
    repeaters: ModelNotify,
}

impl<T: PartialEq> List<T> {
    pub fn new(rows: Vec<T>) -> Self {
        Self {
            rows: rows.into(),
            bindings: ModelNotify::default(),
            repeaters: ModelNotify::default(),
        }
    }

    pub fn replace(&self, rows: Vec<T>) {
        let old = self.rows.take();
        let is_resized = old.len() != rows.len();
        let changed: Vec<usize> =
            (0..old.len().min(rows.len())).filter(|&row| old[row] != rows[row]).collect();
        self.rows.replace(rows);
        for &row in &changed {
            self.bindings.row_changed(row);
            self.repeaters.row_changed(row);
        }
        if is_resized {
            self.bindings.reset();
        }
        if is_resized || !changed.is_empty() {
            // A first row that comes and goes makes no element, and marks all others as changed.
            self.repeaters.row_added(0, 1);
            self.repeaters.row_removed(0, 1);
        }
    }
}

impl<T: Clone + 'static> Model for List<T> {
    type Data = T;

    fn row_count(&self) -> usize {
        self.rows.borrow().len()
    }

    fn row_data(&self, row: usize) -> Option<T> {
        self.rows.borrow().get(row).cloned()
    }

    fn model_tracker(&self) -> &dyn ModelTracker {
        self
    }

    fn as_any(&self) -> &dyn Any {
        self
    }
}

impl<T> ModelTracker for List<T> {
    fn attach_peer(&self, peer: ModelPeer) {
        self.repeaters.attach_peer(peer);
    }

    fn track_row_count_changes(&self) {
        self.bindings.track_row_count_changes();
    }

    fn track_row_data_changes(&self, row: usize) {
        self.bindings.track_row_data_changes(row);
    }
}

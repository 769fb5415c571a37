//! Values on their way to and from Slint.

use slint::{Model, ModelRc, VecModel};

/// Makes `model` hold `rows`, and returns it. Only rows that differ are touched, so the
/// elements live on and their animations run; a new model would destroy them.
pub fn refill<T: Clone + PartialEq + 'static>(
    model: ModelRc<T>,
    rows: impl IntoIterator<Item = T>,
) -> ModelRc<T> {
    let Some(list) = model.as_any().downcast_ref::<VecModel<T>>() else {
        return fresh(rows);
    };
    let mut count = 0;
    for row in rows {
        match list.row_data(count) {
            None => list.push(row),
            Some(old) if old != row => list.set_row_data(count, row),
            Some(_) => {}
        }
        count += 1;
    }
    for spare in (count..list.row_count()).rev() {
        list.remove(spare);
    }
    model
}

pub fn fresh<T: Clone + 'static>(rows: impl IntoIterator<Item = T>) -> ModelRc<T> {
    ModelRc::new(VecModel::from_iter(rows))
}

pub fn int(number: impl TryInto<i32>) -> i32 {
    number.try_into().unwrap_or(i32::MAX)
}

/// A negative number becomes an index that nothing has.
pub fn index(number: i32) -> usize {
    number.try_into().unwrap_or(usize::MAX)
}

/// A number out of range becomes one that no rule allows.
pub fn byte(number: i32) -> u8 {
    number.try_into().unwrap_or(u8::MAX)
}

/// A value's place in a list of options, as a control counts it.
pub fn place<T: PartialEq>(options: &[T], value: &T) -> i32 {
    int(options.iter().position(|option| option == value).unwrap_or(0))
}

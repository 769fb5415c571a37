//! Values on their way to and from Slint.

use slint::{Model, ModelRc};

use super::platform::list::List;

/// Makes `model` hold `rows`, and returns it. Only rows that differ are touched, so the
/// elements live on and their animations run; a new model would destroy them.
pub fn refill<T: Clone + PartialEq + 'static>(
    model: ModelRc<T>,
    rows: impl IntoIterator<Item = T>,
) -> ModelRc<T> {
    let Some(list) = model.as_any().downcast_ref::<List<T>>() else {
        return fresh(rows);
    };
    list.replace(rows.into_iter().collect());
    model
}

pub fn fresh<T: Clone + PartialEq + 'static>(rows: impl IntoIterator<Item = T>) -> ModelRc<T> {
    ModelRc::new(List::new(rows.into_iter().collect()))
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

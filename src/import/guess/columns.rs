//! Which columns go on the cards.

use super::{
    column::Column,
    labels::{Label, Role},
};
use crate::{
    import::{Columns, lines::SAMPLE_ROWS, question::Guess, table::Row},
    script::Script,
};

const MOST_RIVALS: usize = 5;
/// A list that counts further numbers its rows.
const MOST_NUMBERS_TO_LEARN: usize = 120;

/// What a column is to the column of words. The likeliest to be its partner comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Meaning,
    Language,
    Plain,
    /// Perhaps the same word in other characters.
    Variant,
    Sound,
    Sentences,
}

/// `body` is the rows under the heading, if there is one.
pub fn columns(heading: Option<&Row>, body: &[Row]) -> Guess<Columns> {
    let content = body.iter().filter(|row| row.is_content());
    let step = body.len().div_ceil(SAMPLE_ROWS).max(1);
    let mut rows: Vec<&Row> = content.step_by(step).collect();
    // Titles and unfinished rows say nothing of the columns, unless nearly all rows are like them.
    let wide = rows.iter().filter(|row| row.filled() > 1).count();
    if wide >= 2 && wide * 5 >= rows.len() {
        rows.retain(|row| row.filled() > 1);
    }
    let all = Column::all(&rows);
    let role = |column: &Column| Some(Label::of(heading?.get(column.index)?)?.role);
    match &all[..] {
        [] => Guess::sure(Columns::pair(0, 0)),
        [only] => Guess::sure(single(only)),
        [first, second] => of_two(first, second, role(first)),
        _ => side_by_side(heading, &all).unwrap_or_else(|| {
            match all.iter().filter(|column| column.filled > 0.5).collect::<Vec<_>>()[..] {
                [first, second] if !first.counts_rows() => of_two(first, second, role(first)),
                _ => of_many(&all, role),
            }
        }),
    }
}

fn single(column: &Column) -> Columns {
    Columns::pair(column.index, column.index)
}

fn pair(first: &Column, second: &Column) -> Columns {
    Columns::pair(first.index, second.index)
}

fn of_two(first: &Column, second: &Column, first_role: Option<Role>) -> Guess<Columns> {
    let both = pair(first, second);
    let is_aside = |column: &Column| column.repeats_itself() && column.cells.len() > 5;
    if second.filled < 0.5 {
        Guess::or(single(first), both)
    } else if first.filled < 0.5 || first.counts_rows() && first.cells.len() > MOST_NUMBERS_TO_LEARN
    {
        Guess::or(single(second), both)
    } else if first.counts_rows() || first_role.is_some_and(Role::is_aside) || is_aside(first) {
        Guess::or(both, single(second))
    } else if is_aside(second) {
        Guess::or(both, single(first))
    } else {
        Guess::sure(both)
    }
}

/// Tables of two columns each, with an empty column between them or under the same heading.
fn side_by_side(heading: Option<&Row>, all: &[Column]) -> Option<Guess<Columns>> {
    let (tables, []) = all.as_chunks::<2>() else { return None };
    let tables: Vec<[usize; 2]> =
        tables.iter().map(|[one, other]| [one.index, other.index]).collect();
    let stand_apart = tables.iter().all(|[one, other]| one + 1 == *other)
        && tables.windows(2).all(|two| two[0][1] + 1 < two[1][0]);
    let head = |table: [usize; 2]| heading?.pair(table);
    let share_heading =
        head(tables[0]).is_some() && tables.iter().all(|&t| head(t) == head(tables[0]));
    let hold_words = all.iter().all(|column| !column.repeats_itself() && !column.holds_numbers());
    let first = Columns::pair(tables[0][0], tables[0][1]);
    let together = Columns::side_by_side(tables)?;
    (share_heading || stand_apart && hold_words).then(|| Guess::or(together, first))
}

fn of_many(all: &[Column], role: impl Fn(&Column) -> Option<Role>) -> Guess<Columns> {
    let is_named_for_cards =
        |column: &Column| matches!(role(column), Some(Role::Word | Role::Meaning | Role::Language));
    let is_fit = |column: &&Column| {
        !role(column).is_some_and(Role::is_aside)
            && (column.holds_words()
                || is_named_for_cards(column)
                    && column.filled > 0.5
                    && !column.holds_numbers()
                    && !column.repeats_itself())
    };
    let fit: Vec<&Column> = all.iter().filter(is_fit).collect();
    let named = |wanted: Role| fit.iter().copied().find(|column| role(column) == Some(wanted));
    let unnamed_word = || fit.iter().copied().find(|column| role(column) != Some(Role::Sound));
    let Some(word) = named(Role::Word).or_else(unnamed_word).filter(|_| fit.len() > 1) else {
        return without_two_of_words(all, fit.first().copied());
    };
    // A meaning is that of a word before it, whatever stands above that word.
    let is_explained = |column: &&Column| {
        role(word) == Some(Role::Meaning) && column.index < word.index && column.holds_words()
    };
    let word = all.iter().find(is_explained).unwrap_or(word);

    let rank = |column: &Column| match role(column) {
        Some(Role::Meaning) => Rank::Meaning,
        Some(Role::Sound) => Rank::Sound,
        Some(Role::Word) => Rank::Plain,
        _ if column.says(word) => Rank::Sound,
        _ if column.holds_sentences() && !word.holds_sentences() => Rank::Sentences,
        Some(Role::Language) => Rank::Language,
        _ if [column, word].map(Column::script) == [Some(Script::EastAsian); 2] => Rank::Variant,
        _ => Rank::Plain,
    };
    let mut partners: Vec<&Column> =
        fit.iter().copied().filter(|c| c.index != word.index).collect();
    partners.sort_by_key(|column| (rank(column), !column.holds_words()));
    let in_order = |one: &Column, other: &Column| {
        if one.index < other.index { pair(one, other) } else { pair(other, one) }
    };
    let (partner, others) = (partners[0], &partners[1..]);
    let is_clear = is_named_for_cards(word)
        && rank(partner) <= Rank::Language
        && others.iter().all(|other| rank(other) >= Rank::Sound);
    let mut rivals = Vec::new();
    if !is_clear {
        rivals.extend(others.iter().map(|other| in_order(word, other)).take(MOST_RIVALS - 1));
        rivals.extend(others.first().map(|other| in_order(partner, other)));
    }
    Guess { best: in_order(word, partner), rivals }
}

/// Sums and their results, say, or words with nothing but numbers beside them.
fn without_two_of_words(all: &[Column], word: Option<&Column>) -> Guess<Columns> {
    let mut columns: Vec<&Column> = all.iter().collect();
    columns.sort_by_key(|c| (c.filled <= 0.5, c.counts_rows() || c.repeats_itself()));
    let word = word.unwrap_or(columns[0]);
    columns.retain(|column| column.index != word.index);
    let with_word = |other: &&Column| {
        if other.index < word.index { pair(other, word) } else { pair(word, other) }
    };
    let mut ways: Vec<Columns> = columns.iter().map(with_word).take(MOST_RIVALS).collect();
    let has_partner =
        columns[0].filled > 0.5 && !columns[0].counts_rows() && !columns[0].repeats_itself();
    ways.insert(usize::from(has_partner), single(word));
    Guess { best: ways.remove(0), rivals: ways }
}

//! The weakest step: other colours take up holes, which leaves fewer for any one colour.

use crate::mastermind::{
    Colour, Scoring,
    logic::{Clue, Fact, Knowledge, Position},
};

/// The colours with the least room, by the newest row that limits any further. With no row, the
/// pegs that are known do.
pub fn step(position: &Position, known: &Knowledge) -> Option<(Option<usize>, Vec<Fact>)> {
    let by_row = |(row, clue)| {
        Some((Some(row), limits(known, |colour| unknown_others(position, clue, colour, known))?))
    };
    let by_known = || limits(known, |_| Some(0)).map(|facts| (None, facts));
    // Nobody needs to be told that a colour does not fill the whole code. In Extra hard it may be all there is to say.
    let is_worth_saying = |(_, facts): &(Option<usize>, Vec<Fact>)| {
        position.rules().scoring() == Scoring::ExtraHard
            || !matches!(facts[0], Fact::AtMost(_, room) if usize::from(room) + 1 == known.holes().len())
    };
    position
        .clues()
        .iter()
        .enumerate()
        .rev()
        .filter_map(by_row)
        .chain(by_known())
        .find(is_worth_saying)
}

fn limits(known: &Knowledge, unknown_others: impl Fn(Colour) -> Option<u8>) -> Option<Vec<Fact>> {
    let room = |colour| {
        let others: u8 =
            known.colours().filter(|&other| other != colour).map(|other| known.least(other)).sum();
        Some(known.holes().len() as u8 - others - unknown_others(colour)?)
            .filter(|&room| room < known.most(colour))
    };
    let least = known.colours().filter_map(room).min()?;
    Some(
        known
            .colours()
            .filter(|&colour| room(colour) == Some(least))
            .map(|colour| Fact::AtMost(colour, least))
            .collect(),
    )
}

/// The pegs of other colours that the row's marks need, beyond those that are known, if any.
fn unknown_others(
    position: &Position,
    clue: &Clue,
    colour: Colour,
    known: &Knowledge,
) -> Option<u8> {
    let explained =
        clue.fewest_marks(known) - clue.fewest_for(colour, known) + clue.most_for(colour, known);
    let unexplained = clue.marks.checked_sub(explained).filter(|&marks| marks > 0)?;
    match position.rules().scoring() {
        Scoring::Classic => Some(unexplained),
        Scoring::ExtraHard => {
            let unseen =
                known.colours().filter(|&other| other != colour && known.least(other) == 0);
            Some(
                unexplained.div_ceil(unseen.map(|other| clue.most_for(other, known)).max()?.max(1)),
            )
        }
    }
}

//! Choosing a game of Mastermind.

use super::values::board_rules;
use crate::{
    app::{MastermindEdit as Edit, MastermindEvent, MastermindForm},
    gui::{
        convert::{byte, refill},
        link::Link,
        ui::{self, Guesser, MastermindFormAdapter},
    },
    mastermind::{Level, Marking, RulesError, Scoring},
    player::Breaker,
};

pub fn connect(adapter: &MastermindFormAdapter, link: &Link) {
    adapter.on_show_more(link.sender(Edit::MoreRules));
    adapter.on_set_level(link.mapper(|level| match level {
        ui::Level::Easy => Edit::Level(Level::Easy),
        ui::Level::Normal => Edit::Level(Level::Normal),
        ui::Level::Hard => Edit::Level(Level::Hard),
        ui::Level::BullsAndCows => Edit::Level(Level::BullsAndCows),
        ui::Level::Custom => Edit::MoreRules,
    }));
    adapter.on_set_holes(link.mapper(|holes| Edit::Holes(byte(holes))));
    adapter.on_set_colours(link.mapper(|colours| Edit::Colours(byte(colours))));
    adapter.on_set_rounds(link.mapper(|rounds| Edit::Rounds(byte(rounds))));
    adapter.on_set_extra_hard(
        link.mapper(|on| Edit::Scoring(if on { Scoring::ExtraHard } else { Scoring::Classic })),
    );
    adapter.on_set_by_position(
        link.mapper(|on| Edit::Marking(if on { Marking::ByPosition } else { Marking::Counted })),
    );
    adapter.on_set_repeats(link.mapper(Edit::Repeats));
    adapter.on_set_strict(link.mapper(Edit::Strict));
    adapter.on_set_for_friend(link.mapper(|for_friend| {
        Edit::Breaker(if for_friend { Breaker::Friend } else { Breaker::Computer })
    }));
    adapter.on_set_games(link.mapper(|games| Edit::Games(byte(games))));
    adapter.on_start(link.sender(MastermindEvent::Start));
}

pub fn show(adapter: &MastermindFormAdapter, form: &MastermindForm) {
    let levels = Level::ALL.map(|level| form.setup.at(level));
    let custom = Some(form.setup).filter(|setup| setup.level().is_none());
    let boards = levels.into_iter().chain(custom).map(board_rules);
    adapter.set_boards(refill(adapter.get_boards(), boards));
    adapter.set_rules(board_rules(form.setup));
    adapter.set_games(form.games.into());
    adapter.set_guesser(match form.breaker {
        None => Guesser::Player,
        Some(Breaker::Computer) => Guesser::Computer,
        Some(Breaker::Friend) => Guesser::Friend,
    });
    let fault = form.setup.check();
    adapter.set_too_few_colours(matches!(fault, Err(RulesError::TooFewColours { .. })));
    adapter.set_too_many_colours(matches!(fault, Err(RulesError::TooManyColours { .. })));
}

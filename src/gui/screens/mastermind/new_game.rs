//! Mastermind's new-game dialog.

use super::values::board_rules;
use crate::{
    app::{MastermindEdit as Edit, MastermindEvent, MastermindForm},
    gui::{
        convert::byte,
        link::Link,
        ui::{self, Guesser, MastermindFormAdapter},
    },
    mastermind::{Level, Marking, RulesError, Scoring},
    player::Breaker,
};

pub fn connect(adapter: &MastermindFormAdapter, link: &Link) {
    adapter.on_set_level(link.mapper(|level| match level {
        ui::Level::Easy => Edit::Level(Level::Easy),
        ui::Level::Normal => Edit::Level(Level::Normal),
        ui::Level::Hard => Edit::Level(Level::Hard),
        ui::Level::Custom => Edit::Custom,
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
    adapter.on_set_guesser(link.mapper(|guesser| {
        Edit::Breaker(match guesser {
            Guesser::Player => None,
            Guesser::Computer => Some(Breaker::Computer),
            Guesser::Friend => Some(Breaker::Friend),
        })
    }));
    adapter.on_set_games(link.mapper(|games| Edit::Games(byte(games))));
    adapter.on_start(link.sender(MastermindEvent::Start));
}

pub fn show(adapter: &MastermindFormAdapter, form: &MastermindForm) {
    let mut rules = board_rules(form.setup);
    if form.custom {
        rules.level = ui::Level::Custom;
    }
    adapter.set_rules(rules);
    adapter.set_games(form.games.into());
    adapter.set_guesser(match form.breaker {
        None => Guesser::Player,
        Some(Breaker::Computer) => Guesser::Computer,
        Some(Breaker::Friend) => Guesser::Friend,
    });
    let fault = form.setup.check();
    adapter.set_too_few_colours(matches!(fault, Err(RulesError::TooFewColours { .. })));
}

//! How to play. The real rules mark its examples.

use slint::ComponentHandle;

use crate::{
    app::App,
    gui::{
        convert::fresh,
        screens::mastermind::values::{pegs, played_row},
        ui::{AppWindow, HelpAdapter, PlayedRow},
    },
    mastermind::{Code, Colour, Marking, Row, Rules, Scoring},
};

pub fn fill(window: &AppWindow) {
    let colours: Vec<Colour> = Colour::first(4).collect();
    let code = |keys: [usize; 4]| Code::from_fn(4, |hole| colours[keys[hole] - 1]);
    let secret = code([1, 2, 3, 4]);
    let row = |rules: Rules, keys: [usize; 4]| {
        let guess = code(keys);
        played_row(PlayedRow::default(), rules, &Row { guess, marks: rules.marks(secret, guess) })
    };
    let rules = Rules::default();
    let help = window.global::<HelpAdapter>();
    help.set_secret(fresh(pegs(rules, &secret)));
    help.set_examples(fresh([[1, 1, 2, 2], [1, 2, 4, 3], [1, 2, 3, 4]].map(|k| row(rules, k))));
    help.set_by_position(row(rules.with_marking(Marking::ByPosition), [1, 1, 2, 2]));
    let extra_hard = rules.with_scoring(Scoring::ExtraHard);
    help.set_extra_hard(row(extra_hard, [1, 1, 2, 2]));
    help.set_extra_hard_by_position(row(
        extra_hard.with_marking(Marking::ByPosition),
        [1, 1, 2, 2],
    ));
}

pub fn show(window: &AppWindow, app: &App) {
    let (help, game) = (window.global::<HelpAdapter>(), app.game_at_hand());
    help.set_about_cards(game.is_some_and(|game| game.cards().is_some()));
    let series = game.and_then(|game| game.series());
    help.set_about_digits(series.is_some_and(|series| series.game().rules().has_digits()));
}

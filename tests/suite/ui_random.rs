//! Random input, thrown at the window.

use pegs_and_pairs::internal::{
    app::{Screen, ShellDialog},
    card_match::{BuiltInDeck, words},
};
use proptest::{collection::vec, prelude::*, sample::select};
use slint::platform::Key;

use crate::support::{
    InPlay, Ui, cards,
    random::{Step, assert_sound, seeded, step},
};

#[derive(Clone, Debug)]
enum Input {
    Step(Step),
    Key(char),
    Click(f32, f32),
    Wait(u64),
}

fn input() -> impl Strategy<Value = Input> {
    let keys = [Key::Escape, Key::LeftArrow, Key::DownArrow, Key::UpArrow, Key::Backspace];
    let keys: Vec<char> = keys.map(char::from).into_iter().chain("123l \n\t\t".chars()).collect();
    prop_oneof![
        3 => step().prop_map(Input::Step),
        3 => select(keys).prop_map(Input::Key),
        2 => (0.0..800.0_f32, 0.0..480.0_f32).prop_map(|(x, y)| Input::Click(x, y)),
        1 => (0..900_u64).prop_map(Input::Wait),
    ]
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn no_input_breaks_the_window_or_gives_a_card_away(inputs in vec(input(), 150)) {
        let ui = Ui::after(cards("2x3", Some(9), BuiltInDeck::Fruits, 5));
        for input in inputs {
            match input {
                Input::Step(step) => {
                    let event = step.event(&ui.gui.app());
                    ui.send(event);
                }
                Input::Key(key) => ui.key(key),
                // A click in About could open Slint's web site.
                Input::Click(..) if ui.gui.app().dialog_of() == Some(&ShellDialog::About) => {}
                Input::Click(x, y) => {
                    ui.press(slint::LogicalPosition::new(x, y));
                    ui.release(slint::LogicalPosition::new(x, y));
                }
                Input::Wait(time) => ui.wait(time),
            }
            let app = ui.gui.app().clone();
            assert_sound(&app);
            let said = format!("{} {}", ui.names().join(" "), ui.news());
            if let Some(game) = app.cards() {
                for card in (0..words(game).len()).filter(|&card| game.word(card).is_none()) {
                    let name = format!("Card {}: {}", card + 1, words(game)[card].text);
                    prop_assert!(!said.contains(&name) || matches!(app.screen(), Screen::Help), "{name}");
                }
            }
        }
        // Whatever happened, the keys still reach the window.
        ui.key(Key::F1);
        prop_assert_eq!(ui.gui.app().screen(), Screen::Help);
    }
}

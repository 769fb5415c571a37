//! Choosing a built-in deck in two languages.

use slint::ComponentHandle;

use crate::{
    app::{App, LibraryEvent, WordsDialog},
    card_match::BuiltInDeck,
    deal::DeckChoice,
    gui::{
        convert::{fresh, index, place, refill},
        link::Link,
        screens::card_match::values::{deck_line, sample},
        ui::{AppWindow, BuiltInAdapter},
    },
    language::Language,
    words::Bilingual,
};

pub fn connect(window: &AppWindow, link: &Link) {
    let adapter = window.global::<BuiltInAdapter>();
    adapter.set_languages(fresh(Language::ALL.map(|language| language.own_name().into())));
    let language = |place| Language::ALL.get(index(place)).copied();
    adapter.on_open(link.with_app(|app| {
        let last = Bilingual::practised(app.learnt()).last();
        Some(LibraryEvent::ShowBuiltIn(last.unwrap_or(Bilingual::first_for(app.language()))))
    }));
    adapter.on_set_deck(link.with_app_and_value(|app, tile| {
        let deck = *BuiltInDeck::ALL.get(index(tile))?;
        Some(LibraryEvent::ShowBuiltIn(Bilingual { deck, ..chosen(app)? }))
    }));
    adapter.on_set_from(link.with_app_and_value(move |app, from| {
        Some(LibraryEvent::ShowBuiltIn(chosen(app)?.knowing(language(from))))
    }));
    adapter.on_set_to(link.with_app_and_value(move |app, to| {
        Some(LibraryEvent::ShowBuiltIn(chosen(app)?.learning(language(to)?)))
    }));
    adapter.on_practise(link.with_app(|app| Some(LibraryEvent::Practise(chosen(app)?.id()))));
    adapter.on_play(link.with_app(|app| Some(LibraryEvent::Play(chosen(app)?.id()))));
}

fn chosen(app: &App) -> Option<Bilingual> {
    let WordsDialog::BuiltIn(choice) = app.dialog_of()? else { return None };
    Some(*choice)
}

pub fn show(adapter: &BuiltInAdapter, app: &App, choice: Bilingual) {
    let lines = BuiltInDeck::ALL.map(|deck| deck_line(app, DeckChoice::BuiltIn(deck)));
    adapter.set_decks(refill(adapter.get_decks(), lines));
    adapter.set_deck(place(&BuiltInDeck::ALL, &choice.deck));
    adapter.set_from(choice.known().map_or(-1, |known| place(&Language::ALL, &known)));
    adapter.set_to(place(&Language::ALL, &choice.languages[1]));
    adapter.set_sample(sample(app, DeckChoice::Own(choice.id()), choice.usual_faces()));
}

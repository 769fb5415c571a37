//! The practice screen.

use slint::ComponentHandle;

use super::word_pair;
use crate::{
    app::{App, News, PracticeEvent},
    deal::DeckChoice,
    gui::{
        convert::{index, int, refill},
        link::Link,
        platform::fonts::family_for,
        screens::card_match::values::deck_line,
        ui::{self, AppWindow, PracticeAdapter, PracticeNews, WordCard, WordState},
    },
    language::SideLanguages,
    practice::{Card, CardState, Sitting, Standing, Tap},
    store::OwnDeck,
};

pub fn connect(window: &AppWindow, link: &Link) {
    let adapter = window.global::<PracticeAdapter>();
    adapter.on_tap(
        link.finder(|app, card| cards(app.sitting()?.1).nth(index(card)).map(PracticeEvent::Tap)),
    );
    adapter.on_next_round(link.sender(PracticeEvent::NextRound));
    adapter.on_again(link.sender(PracticeEvent::Again));
}

/// In the order of the adapter.
fn cards(sitting: &Sitting) -> impl Iterator<Item = Card> {
    (0..2).flat_map(|side| (0..sitting.rows()).map(move |row| Card { side, row }))
}

pub fn standing(app: &App, own: &OwnDeck) -> ui::Standing {
    let Standing { pairs, practised, known, due } =
        app.profile().learnt.standing(&own.pairs, app.now().date);
    ui::Standing { pairs: int(pairs), practised: int(practised), known: int(known), due: int(due) }
}

pub fn show(window: &AppWindow, app: &App) {
    let Some((own, sitting)) = app.sitting() else { return };
    let adapter = window.global::<PracticeAdapter>();
    adapter.set_deck(deck_line(app, DeckChoice::Own(own.id)));
    adapter.set_standing(standing(app, own));
    let (round, rounds) = sitting.rounds();
    adapter.set_round(int(round));
    adapter.set_rounds(int(rounds));
    adapter.set_round_is_done(sitting.round_is_done());
    adapter.set_over(sitting.is_over());

    let languages = own.text.languages;
    let shown: Vec<WordCard> =
        cards(sitting).filter_map(|card| word_card(sitting, card, languages)).collect();
    let worded = shown.iter().filter(|card| !card.wordless);
    adapter.set_words(refill(adapter.get_words(), worded.clone().map(|card| card.word.clone())));
    adapter.set_has_pictures(worded.clone().any(|card| !card.picture.is_empty()));
    adapter.set_cards(refill(adapter.get_cards(), shown));
    let hard = sitting
        .hard_pairs()
        .into_iter()
        .map(|pair| word_pair(&pair.words, pair.picture.as_deref(), languages));
    adapter.set_hard_pairs(refill(adapter.get_hard_pairs(), hard));

    adapter.set_news(match app.feedback().news {
        Some(News::Practised(card, tap)) => {
            adapter.set_subject(cards(sitting).position(|own| own == card).map_or(0, int));
            match tap {
                Tap::Chose => PracticeNews::Chose,
                Tap::LetGo => PracticeNews::LetGo,
                Tap::Found { .. } => PracticeNews::Found,
                Tap::Missed { .. } => PracticeNews::Missed,
            }
        }
        Some(News::PracticeRound) => PracticeNews::Round,
        _ => PracticeNews::None,
    });
}

fn word_card(sitting: &Sitting, card: Card, languages: SideLanguages) -> Option<WordCard> {
    let pair = sitting.pair(card)?;
    let picture = pair.picture.as_deref().filter(|_| card.side == 0);
    Some(WordCard {
        word: pair.words[card.side].as_str().into(),
        font: family_for(&pair.words[card.side], languages[card.side]),
        wordless: card.side == 0 && pair.shows_picture_alone(),
        picture: picture.unwrap_or_default().into(),
        state: match sitting.state(card)? {
            CardState::Plain => WordState::Plain,
            CardState::Chosen => WordState::Chosen,
            CardState::Wrong => WordState::Wrong,
            CardState::Found => WordState::Found,
        },
    })
}

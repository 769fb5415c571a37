//! The practice screen.

use slint::ComponentHandle;

use super::word_pair;
use crate::{
    app::{App, News, PracticeEvent, Practising},
    deal::DeckChoice,
    gui::{
        convert::{index, int, refill},
        link::Link,
        platform::fonts::family_for,
        screens::card_match::values::deck_line,
        ui::{self, AppWindow, PracticeAdapter, PracticeNews, WordCard, WordState},
    },
    words::{
        Languages, Side,
        practice::{Card, CardState, Sitting, Standing, Tap},
    },
};

pub fn connect(window: &AppWindow, link: &Link) {
    let adapter = window.global::<PracticeAdapter>();
    adapter.on_tap(link.finder(|app, card| {
        cards(&app.practising()?.sitting).nth(index(card)).map(PracticeEvent::Tap)
    }));
    adapter.on_next_round(link.sender(PracticeEvent::NextRound));
    adapter.on_again(link.sender(PracticeEvent::Again));
}

/// In the order of the adapter.
fn cards(sitting: &Sitting) -> impl Iterator<Item = Card> {
    Side::BOTH.into_iter().flat_map(|side| (0..sitting.rows()).map(move |row| Card { side, row }))
}

pub fn standing(Standing { pairs, practised, known, due }: Standing) -> ui::Standing {
    ui::Standing { pairs: int(pairs), practised: int(practised), known: int(known), due: int(due) }
}

pub fn show(window: &AppWindow, app: &App) {
    let Some(Practising { id, deck, sitting, standing: now }) = app.practising() else { return };
    let adapter = window.global::<PracticeAdapter>();
    adapter.set_deck(deck_line(app, DeckChoice::Own(*id)));
    adapter.set_standing(standing(*now));
    let (round, rounds) = sitting.rounds();
    adapter.set_round(int(round));
    adapter.set_rounds(int(rounds));
    adapter.set_round_is_done(sitting.round_is_done());
    adapter.set_over(sitting.is_over());

    let languages = deck.languages;
    let shown: Vec<WordCard> =
        cards(sitting).filter_map(|card| word_card(sitting, card, languages)).collect();
    let worded = shown.iter().filter(|card| !card.wordless);
    adapter.set_words(refill(adapter.get_words(), worded.clone().map(|card| card.word.clone())));
    adapter.set_has_pictures(worded.clone().any(|card| !card.picture.is_empty()));
    adapter.set_cards(refill(adapter.get_cards(), shown));
    let hard =
        sitting.hard_pairs().into_iter().map(|pair| word_pair(pair.words(), pair, languages));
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

fn word_card(sitting: &Sitting, card: Card, languages: Languages) -> Option<WordCard> {
    let pair = sitting.pair(card)?;
    let picture = pair.picture_name().filter(|_| card.side == Side::First);
    Some(WordCard {
        word: pair.word(card.side).into(),
        font: family_for(pair.word(card.side), languages[card.side]),
        wordless: card.side == Side::First && pair.shows_picture_alone(),
        picture: picture.unwrap_or_default().into(),
        state: match sitting.state(card)? {
            CardState::Plain => WordState::Plain,
            CardState::Chosen => WordState::Chosen,
            CardState::Wrong => WordState::Wrong,
            CardState::Found => WordState::Found,
        },
    })
}

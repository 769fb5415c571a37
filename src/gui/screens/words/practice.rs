//! The practice screen.

use slint::{ComponentHandle, SharedString};

use super::{
    deck_page::{shown_aim, standing},
    word_pair, word_text,
};
use crate::{
    app::{App, DeckPageEvent, News, PracticeEvent, Practising},
    deal::DeckChoice,
    gui::{
        convert::{index, int, refill},
        link::Link,
        platform::fonts::family_for,
        screens::card_match::values::deck_line,
        ui::{
            AnswerVerdict, AppWindow, FlashSide, Miss, PracticeAdapter, PracticeNews, PracticeStep,
            WordCard, WordState, WordText,
        },
    },
    script::{is_dense, is_right_to_left},
    words::{
        Deck, Side,
        practice::{Card, CardState, Grade, Phase, Prompt, Step, Table, Tap, Verdict, difference},
    },
};

/// A longer text does not fit one line, and is shown with no marks.
const MOST_MARKED: usize = 40;

pub fn connect(window: &AppWindow, link: &Link) {
    let adapter = window.global::<PracticeAdapter>();
    adapter.on_tap(link.with_app_and_value(|app, card| {
        app.practising()?.sitting.table()?.cards().nth(index(card)).map(PracticeEvent::Tap)
    }));
    adapter.on_check(link.mapper(|typed: SharedString| PracticeEvent::Check(typed.into())));
    adapter.on_dont_know(link.sender(PracticeEvent::DontKnow));
    adapter.on_turn_over(link.sender(PracticeEvent::TurnOver));
    adapter.on_knew(link.mapper(PracticeEvent::Knew));
    adapter.on_overrule(link.sender(PracticeEvent::Overrule));
    adapter.on_go_on(link.sender(PracticeEvent::GoOn));
    adapter.on_open_deck(
        link.with_app(|app| Some(DeckPageEvent::Open(app.practising()?.request.deck))),
    );
    adapter.on_again(link.sender(PracticeEvent::Again));
}

pub fn show(window: &AppWindow, app: &App) {
    let Some(practising @ Practising { request, deck, sitting, .. }) = app.practising() else {
        return;
    };
    let adapter = window.global::<PracticeAdapter>();
    adapter.set_deck(deck_line(app, DeckChoice::Own(request.deck)));
    adapter.set_aim(shown_aim(sitting.aim));
    let (done, total) = sitting.progress();
    adapter.set_done(int(done));
    adapter.set_total(int(total));
    adapter.set_step_number(int(sitting.steps_begun()));
    adapter.set_step(match sitting.step() {
        Step::Show(prompt) => {
            show_word(&adapter, deck, prompt, &Phase::Turned);
            PracticeStep::Show
        }
        Step::Match(table) => {
            show_table(&adapter, deck, table, app.feedback().news);
            PracticeStep::Match
        }
        Step::Recall(question) => {
            let (Prompt { pair, shown }, phase) = (&question.prompt, &question.phase);
            show_word(&adapter, deck, &question.prompt, phase);
            let letters = sitting.letters(shown.other()).iter().map(|&letter| letter.into());
            adapter.set_letters(refill(adapter.get_letters(), letters));
            adapter.set_answer_language(
                deck.language(pair, shown.other()).map(String::from).unwrap_or_default().into(),
            );
            adapter.set_can_overrule(sitting.can_be_overruled());
            match phase {
                Phase::Typing => PracticeStep::Typing,
                Phase::FaceDown => PracticeStep::FaceDown,
                Phase::Turned => PracticeStep::Turned,
                Phase::Judged(..) => PracticeStep::Judged,
            }
        }
        Step::Over => {
            show_end(&adapter, practising);
            PracticeStep::Over
        }
    });
}

/// Until the answer is in sight, the window is told nothing that could give it away.
fn show_word(adapter: &PracticeAdapter, deck: &Deck, prompt: &Prompt, phase: &Phase) {
    let (Prompt { pair, shown }, is_open) =
        (prompt, !matches!(phase, Phase::Typing | Phase::FaceDown));
    let words = word_pair(pair, deck);
    let read_side = if pair.is_single() { shown.other() } else { pair.read_side() };
    let side = |side: Side, old: FlashSide, parts: Vec<SharedString>| {
        let is_shown = is_open || side == *shown;
        let has_word = is_shown && !(side == Side::First && pair.shows_picture_alone());
        let only_if =
            |wanted: bool, text: &WordText| if wanted { text.clone() } else { Default::default() };
        FlashSide {
            word: only_if(has_word, if side == Side::First { &words.first } else { &words.second }),
            parts: refill(old.parts, parts),
            picture: if is_shown && side == Side::First {
                words.picture.clone()
            } else {
                SharedString::new()
            },
            reading: only_if(is_open && side == read_side, &words.reading),
            note: only_if(is_open && side != *shown, &words.note),
        }
    };
    let (verdict, typed) = match phase {
        Phase::Judged(verdict, typed) if *verdict != Verdict::Right => (verdict, typed.as_str()),
        _ => (&Verdict::Right, ""),
    };
    adapter.set_question(side(*shown, adapter.get_question(), Vec::new()));
    adapter.set_answer(side(
        shown.other(),
        adapter.get_answer(),
        marks(prompt.answer(), typed, verdict),
    ));
    adapter.set_typed(FlashSide {
        word: word_text(typed, deck.language(pair, shown.other())),
        parts: refill(adapter.get_typed().parts, marks(typed, prompt.answer(), verdict)),
        ..FlashSide::default()
    });
    adapter.set_verdict(match verdict {
        Verdict::Right => AnswerVerdict::Right,
        Verdict::Accents => AnswerVerdict::Accents,
        Verdict::Article => AnswerVerdict::Article,
        Verdict::Slip => AnswerVerdict::Slip,
        Verdict::WrongArticle => AnswerVerdict::WrongArticle,
        Verdict::OtherWord(meaning) => {
            adapter.set_other_meaning(meaning.into());
            AnswerVerdict::OtherWord
        }
        Verdict::Wrong => AnswerVerdict::Wrong,
        Verdict::Unknown => AnswerVerdict::Unknown,
    });
}

/// Parts that are set side by side would break the joined letters of Arabic, and the order of Hebrew.
fn marks(text: &str, other: &str, verdict: &Verdict) -> Vec<SharedString> {
    let is_near = verdict.grade() == Grade::Almost || *verdict == Verdict::WrongArticle;
    if !is_near || is_right_to_left(text) || text.chars().count() > MOST_MARKED {
        return Vec::new();
    }
    // Slint gives a space at the end of a text no width.
    let parts =
        difference(text, other, matches!(verdict, Verdict::Article | Verdict::WrongArticle));
    parts.map(|part| part.replace(' ', "\u{A0}").into()).into()
}

fn show_table(adapter: &PracticeAdapter, deck: &Deck, table: &Table, news: Option<News>) {
    let mut shown: Vec<WordCard> =
        table.cards().filter_map(|card| word_card(table, card, deck)).collect();
    adapter.set_cleared(table.is_cleared());
    adapter.set_news(match news {
        Some(News::Practised(subject, tap)) => {
            adapter.set_subject(table.cards().position(|own| own == subject).map_or(0, int));
            match tap {
                Tap::Chose => PracticeNews::Chose,
                Tap::LetGo => PracticeNews::LetGo,
                Tap::Found { .. } => PracticeNews::Found,
                Tap::Missed => PracticeNews::Missed,
                Tap::Revealed => {
                    // The two cards stand out from those that were found before.
                    let is_revealed =
                        |(card, _): &(Card, _)| table.pair(*card) == table.pair(subject);
                    table
                        .cards()
                        .zip(&mut shown)
                        .filter(is_revealed)
                        .for_each(|(_, card)| card.state = WordState::Chosen);
                    adapter.set_partner(
                        table
                            .pair(subject)
                            .map_or("", |pair| pair.word(subject.side.other()))
                            .into(),
                    );
                    PracticeNews::Revealed
                }
            }
        }
        Some(News::PracticeStep) => PracticeNews::Step,
        _ => PracticeNews::None,
    });
    let worded = shown.iter().filter(|card| !card.wordless);
    adapter.set_words(refill(adapter.get_words(), worded.clone().map(|card| card.word.clone())));
    adapter.set_has_pictures(worded.clone().any(|card| !card.picture.is_empty()));
    adapter.set_dense(worded.clone().any(|card| is_dense(&card.word)));
    adapter.set_cards(refill(adapter.get_cards(), shown));
}

fn word_card(table: &Table, card: Card, deck: &Deck) -> Option<WordCard> {
    let pair = table.pair(card)?;
    let picture = pair.picture_name().filter(|_| card.side == Side::First);
    Some(WordCard {
        word: pair.word(card.side).into(),
        font: family_for(pair.word(card.side), deck.language(pair, card.side)),
        wordless: card.side == Side::First && pair.shows_picture_alone(),
        picture: picture.unwrap_or_default().into(),
        state: match table.state(card)? {
            CardState::Plain => WordState::Plain,
            CardState::Chosen => WordState::Chosen,
            CardState::Wrong => WordState::Wrong,
            CardState::Found => WordState::Found,
        },
    })
}

fn show_end(
    adapter: &PracticeAdapter,
    Practising { deck, sitting, standing: now, still_needed, .. }: &Practising,
) {
    adapter.set_standing(standing(*now));
    adapter.set_score(int(sitting.score()));
    adapter.set_has_recalls(sitting.has_recalls());
    adapter.set_still_needed(int(*still_needed));
    let miss = |(prompt, grade): (&Prompt, Grade)| {
        let mut pair = word_pair(&prompt.pair, deck);
        if prompt.shown == Side::Second && sitting.has_recalls() {
            std::mem::swap(&mut pair.first, &mut pair.second);
        }
        Miss { pair, almost: grade == Grade::Almost }
    };
    adapter.set_misses(refill(adapter.get_misses(), sitting.misses().into_iter().map(miss)));
}

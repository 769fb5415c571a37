//! The page of one deck.

use std::{path::PathBuf, sync::Arc};

use jiff::{ToSpan, civil::Date};
use slint::ComponentHandle;

use super::{super::profiles::shown_name, word_pair};
use crate::{
    app::{App, DeckPageEvent, Event, FileEvent, Printed, Purpose},
    deal::DeckChoice,
    export::{Page, Paper},
    gui::{
        convert::{index, int, place, refill},
        link::Link,
        screens::{card_match::values::deck_line, game::lines::day},
        ui::{self, AppWindow, DeckPageAdapter, Direction, Outlook, WordStanding},
    },
    printable::printable,
    words::{
        DeckId, Pair, Side,
        practice::{Aim, Ask, Stage, Standing, Stretch, Study},
    },
};

/// Each is an element of the window, and a longer list would be slow to open.
const MOST_LISTED: usize = 100;
const MOST_DAYS_TO_A_TEST: i32 = 28;
/// A direction is named by a pair whose words are no longer than this, if the deck has one.
const SHORT_WORD: usize = 20;

/// Each in the order of its twin in Rust.
const AIMS: [ui::Aim; 3] = [ui::Aim::Learn, ui::Aim::Hard, ui::Aim::Test];
const DIRECTIONS: [Direction; 3] = [Direction::First, Direction::Second, Direction::Both];
const PAPERS: [ui::Paper; 3] = [ui::Paper::Cards, ui::Paper::List, ui::Paper::Test];
const STAGES: [ui::Stage; 4] =
    [ui::Stage::New, ui::Stage::Seen, ui::Stage::Learning, ui::Stage::Known];

pub fn connect(window: &AppWindow, link: &Link) {
    let adapter = window.global::<DeckPageAdapter>();
    adapter.on_practise(link.mapper(|aim| {
        DeckPageEvent::Practise([Aim::Learn, Aim::Hard, Aim::Test][index(place(&AIMS, &aim))])
    }));
    adapter.on_ask_direction(link.sender(DeckPageEvent::AskDirection));
    adapter.on_set_direction(link.mapper(|direction| {
        DeckPageEvent::SetDirection(Ask::ALL[index(place(&DIRECTIONS, &direction))])
    }));
    adapter.on_set_flips(link.mapper(DeckPageEvent::SetFlips));
    adapter.on_ask_stretch(link.sender(DeckPageEvent::AskStretch));
    adapter.on_set_stretch(link.mapper(|ui::Stretch { from, to }| {
        DeckPageEvent::SetStretch((from > 0).then(|| Stretch { from: index(from), to: index(to) }))
    }));
    adapter.on_ask_test_date(link.sender(DeckPageEvent::AskTestDate));
    adapter.on_set_test_in(link.with_app_and_value(|app, days: i32| {
        Some(DeckPageEvent::SetTestDate((days > 0).then(|| in_days(app, days))))
    }));
    adapter.on_show_everyone(link.mapper(DeckPageEvent::ShowEveryone));
    adapter.on_ask_paper(link.sender(DeckPageEvent::AskPaper));
    adapter.on_print(link.with_app_and_value(|app, paper| {
        let ask = app.profile().plan(app.words().deck_page()?.0.deck).ask.unwrap_or_default();
        let page = Page {
            paper: Paper::ALL[index(place(&PAPERS, &paper))],
            ask,
            language: app.language(),
        };
        Some(if app.words().has_browser() {
            Event::from(DeckPageEvent::Print(page))
        } else {
            FileEvent::Browse(PathBuf::new(), Purpose::Print(page)).into()
        })
    }));
}

fn in_days(app: &App, days: i32) -> Date {
    app.now().practice_day().saturating_add(days.days())
}

pub fn shown_aim(aim: Aim) -> ui::Aim {
    AIMS[aim as usize]
}

pub fn standing(Standing { pairs, practised, known, due, hard }: Standing) -> ui::Standing {
    ui::Standing {
        pairs: int(pairs),
        practised: int(practised),
        known: int(known),
        due: int(due),
        hard: int(hard),
    }
}

/// `deck` has all pairs that can be drawn.
pub fn outlook(study: &Study, deck: &[Arc<Pair>]) -> Outlook {
    let (places, pairs, test) =
        (study.plan.places(deck.len()), study.part_of(deck), study.plan.coming_test(study.today));
    let stretch = ui::Stretch { from: int(places.start + 1), to: int(places.end) };
    let now = study.standing(pairs);
    Outlook {
        standing: standing(now),
        stretch: if places.len() < deck.len() { stretch } else { ui::Stretch::default() },
        days_to_test: test.map_or(-1, |test| (test.on - study.today).get_days()),
        needed: int(if test.is_some() { study.needed_today(pairs) } else { now.due }),
    }
}

pub fn show_direction(adapter: &DeckPageAdapter, app: &App, id: DeckId) {
    let Some(deck) = app.decks().find(id) else { return };
    let directed = || deck.finished().map(|(_, pair)| pair).filter(|pair| !pair.is_single());
    let is_short = |pair: &&Arc<Pair>| {
        pair.words().both().iter().all(|word| word.chars().count() <= SHORT_WORD)
    };
    let cut = |pair: &Arc<Pair>| {
        let sides =
            pair.words().map(|word| word.chars().take(SHORT_WORD).collect::<String>() + "…");
        Pair { sides, ..Pair::default() }
    };
    let sample = directed()
        .find(is_short)
        .map(|pair| Pair::clone(pair))
        .or_else(|| directed().next().map(cut));
    adapter.set_sample(word_pair(&sample.unwrap_or_default(), deck));
    adapter.set_direction(DIRECTIONS[app.profile().plan(id).ask.unwrap_or_default() as usize]);
}

pub fn show(window: &AppWindow, app: &App) {
    let Some((page, deck)) = app.words().deck_page() else { return };
    let (adapter, study, all) =
        (window.global::<DeckPageAdapter>(), app.study(page.deck), app.decks().playable(deck));
    let pairs = study.part_of(&all);
    adapter.set_deck(deck_line(app, DeckChoice::Own(page.deck)));
    adapter.set_pairs(int(all.len()));
    adapter.set_outlook(outlook(&study, &all));
    show_direction(&adapter, app, page.deck);
    adapter.set_flips(study.plan.flips);
    let word = |pair: Option<&Arc<Pair>>| pair.map_or("", |pair| pair.word(Side::First)).into();
    adapter.set_from_word(word(pairs.first()));
    adapter.set_to_word(word(pairs.last()));
    adapter.set_test_day(study.plan.test.map(|test| day(test.on)).unwrap_or_default());
    adapter.set_days(refill(
        adapter.get_days(),
        (1..=MOST_DAYS_TO_A_TEST).map(|days| day(in_days(app, days))),
    ));
    adapter.set_first_weekday(in_days(app, 1).weekday().to_monday_zero_offset().into());

    let players = app.household().by_name();
    let learners: Vec<Study> = players
        .iter()
        .map(|profile| app.household().study(profile, page.deck, study.today))
        .collect();
    let known =
        players.iter().zip(&learners).filter(|_| page.shows_everyone).map(|(profile, other)| {
            format!("{} {}", shown_name(window, profile), other.standing(pairs).known)
        });
    adapter.set_known_by_each(known.collect::<Vec<_>>().join(" · ").into());
    adapter.set_has_company(players.len() > 1);
    adapter.set_shows_everyone(page.shows_everyone);
    adapter.set_learners(int(learners.len()));
    let line = |(place, pair): (usize, &Arc<Pair>)| WordStanding {
        place: int(place + 1),
        pair: word_pair(pair, deck),
        stage: STAGES[study.stage(pair) as usize],
        hard: study.is_hard(pair),
        due_in: study.due(pair).map_or(0, |due| (due - study.today).get_days()),
        known_by: int(learners.iter().filter(|other| other.stage(pair) == Stage::Known).count()),
    };
    adapter.set_words(refill(
        adapter.get_words(),
        study.plan.places(all.len()).zip(pairs).take(MOST_LISTED).map(line),
    ));

    let (printed, detail) = match &page.printed {
        None => (ui::Printed::None, ""),
        Some(Printed::Opened(name)) => (ui::Printed::Opened, name.as_str()),
        Some(Printed::Saved(path)) => (ui::Printed::Saved, path.as_str()),
        Some(Printed::Failed(cause)) => (ui::Printed::Failed, cause.as_str()),
    };
    adapter.set_printed(printed);
    adapter.set_printed_detail(printable(detail).into());
}

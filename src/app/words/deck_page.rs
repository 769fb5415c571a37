//! The page of one deck: the player's plan for it, a test, and printing.

use std::{path::PathBuf, sync::Arc};

use jiff::civil::Date;

use super::{Context, DeckJob, Export, Words, WordsDialog};
use crate::{
    app::{
        reply::{Action, Reply},
        request::{Opener, Practice, Request},
        screen::Screen,
    },
    export::{Output, Page},
    words::{
        Deck, DeckId,
        practice::{Aim, Ask, Stretch, TestDate},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum DeckPageEvent {
    Open(DeckId),
    Practise(Aim),
    AskDirection,
    SetDirection(Ask),
    SetFlips(bool),
    AskStretch,
    /// `None` is the whole deck.
    SetStretch(Option<Stretch>),
    AskTestDate,
    SetTestDate(Option<Date>),
    /// Shows how all profiles stand, or only the current one.
    ShowEveryone(bool),
    AskPaper,
    /// Saves a page, and opens it in the browser.
    Print(Page),
}

#[derive(Clone, Debug)]
pub struct DeckPage {
    pub deck: DeckId,
    pub shows_everyone: bool,
    pub printed: Option<Printed>,
}

/// What became of the last page to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Printed {
    /// These two have the file's path.
    Opened(String),
    Saved(String),
    /// It has the cause.
    Failed(String),
}

impl Words {
    pub(super) fn handle_deck_page(
        &mut self,
        event: DeckPageEvent,
        cx: &mut Context,
    ) -> Reply<WordsDialog> {
        match (&event, cx.front.own()) {
            (&DeckPageEvent::Open(deck), _)
                if matches!(cx.screen, Screen::MyWords | Screen::Practice)
                    && self.decks.find(deck).is_some() =>
            {
                self.page = Some(DeckPage { deck, shows_everyone: false, printed: None });
                self.last_used = Some(deck);
                return Reply::action(Action::Leave(Screen::Practice))
                    .and(Action::Open(Screen::Deck));
            }
            (&DeckPageEvent::SetDirection(ask), Some(&WordsDialog::Direction(deck, aim))) => {
                cx.profile.plans.entry(deck).or_default().ask = Some(ask);
                return Reply::close().and_any(
                    aim.map(|aim| Action::Practise(Practice { aim, ..Practice::of(deck) })),
                );
            }
            _ => {}
        }
        let Some(page) = self.page.as_mut().filter(|_| cx.screen == Screen::Deck) else {
            return Reply::nothing();
        };
        let (deck, before) = (page.deck, cx.profile.plan(page.deck));
        let mut plan = before;
        let reply = match event {
            DeckPageEvent::Practise(aim) => {
                Reply::action(Action::Start(Request::Practice(Practice {
                    aim,
                    ..Practice::of(deck)
                })))
            }
            DeckPageEvent::AskDirection => Reply::show(WordsDialog::Direction(deck, None)),
            DeckPageEvent::AskStretch => Reply::show(WordsDialog::Stretch),
            DeckPageEvent::AskTestDate => Reply::show(WordsDialog::TestDate),
            DeckPageEvent::AskPaper => Reply::show(WordsDialog::Paper),
            DeckPageEvent::SetFlips(flips) => {
                plan.flips = flips;
                Reply::nothing()
            }
            DeckPageEvent::SetStretch(stretch) => {
                plan.stretch = stretch;
                if stretch.is_some() { Reply::nothing() } else { Reply::close() }
            }
            DeckPageEvent::SetTestDate(on) => {
                // A test that is only moved keeps the days of recall that count towards it.
                let today = cx.now.practice_day();
                let since = plan.coming_test(today).map_or(today, |test| test.since);
                plan.test = on.map(|on| TestDate { on, since });
                Reply::close()
            }
            DeckPageEvent::ShowEveryone(shows_everyone) => {
                page.shows_everyone = shows_everyone;
                Reply::nothing()
            }
            DeckPageEvent::Print(page) => match self.browser.clone() {
                Some(browser) => self.print(page, browser.folder, Some(browser.open), cx),
                None => Reply::nothing(),
            },
            DeckPageEvent::Open(_) | DeckPageEvent::SetDirection(_) => Reply::nothing(),
        };
        if plan != before {
            cx.profile.plans.insert(deck, plan);
        }
        reply
    }

    pub(super) fn tell_printed(&mut self, printed: Printed) {
        if let Some(page) = &mut self.page {
            page.printed = Some(printed);
        }
    }

    /// The page has the pairs of the plan's stretch.
    pub(super) fn print(
        &mut self,
        page: Page,
        folder: PathBuf,
        open: Option<Opener>,
        cx: &Context,
    ) -> Reply<WordsDialog> {
        let Some((own, deck)) = self.deck_page().filter(|_| cx.screen == Screen::Deck) else {
            return Reply::nothing();
        };
        let pairs = cx.study(own.deck).part_of(&self.decks.playable(deck)).to_vec();
        // A browser may have fonts that the window lacks.
        let deck = if cx.profile.plan(own.deck).stretch.is_some() {
            Arc::new(Deck { pairs, ..Deck::clone(deck) })
        } else {
            deck.clone()
        };
        self.jobs.push(DeckJob::Export(Export {
            deck,
            output: Output::Page(page),
            target: folder,
            open,
        }));
        Reply::close()
    }
}

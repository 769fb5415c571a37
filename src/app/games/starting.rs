//! From a request to a game on the screen.

use jiff::civil::Date;

use super::{
    Context, GameDialog, Games, Summary, day_dialog,
    following::{again, following, next_choice},
    open_daily,
};
use crate::{
    app::{
        feedback::News,
        reply::{Action, Reply},
        request::Request,
        screen::{Screen, Shown},
    },
    card_match,
    deal::{Choice, Deal, GameKind},
    game_code,
    mastermind::{Rules, Series, SeriesLength},
    player::{ActiveGame, Breaker, Duel, Origin, Profile, Slot, Source},
};

impl Games {
    pub(super) fn play(&mut self, kind: GameKind, cx: &mut Context) -> Reply<GameDialog> {
        let slot = Slot::regular(kind);
        if cx.profile.in_progress(slot) {
            return Reply::action(Action::Open(Screen::Game(slot)));
        }
        let choice = next_choice(kind, cx.profile, cx.history, cx.decks);
        self.request(Request::Fresh(choice), cx)
    }

    pub(super) fn new_game(&mut self, cx: &mut Context) -> Reply<GameDialog> {
        let Some(game) = cx.game() else {
            return Reply::action(Action::Choose(cx.profile.last_choice()));
        };
        if game.series().is_some_and(Series::has_next) || game.duel_after().is_some() {
            return self.next(cx);
        }
        if let (Source::SetByHand(rules, _), Some(duel)) = (game.source, &game.duel) {
            return self.start_duel(rules, duel.restarted(), cx);
        }
        let is_cards_alone = game.cards().is_some() && game.source.mode().is_played_alone();
        let request = match game.source {
            Source::Dealt(deal, _) if is_cards_alone => Request::Redeal(deal.choice),
            Source::Dealt(deal, _) if game.source.is_puzzle() => Request::Known(Source::Dealt(
                Deal::fresh(deal.choice, &mut self.rng),
                Origin::Fresh,
            )),
            Source::Dealt(deal, _) => Request::Fresh(again(deal.choice)),
            Source::SetByHand(rules, Breaker::Friend) => {
                return Reply::action(Action::ChooseDuellists(rules));
            }
            Source::SetByHand(..) => Request::Known(game.source),
        };
        self.request(request, cx)
    }

    pub(super) fn next(&mut self, cx: &mut Context) -> Reply<GameDialog> {
        if let Some(record) = cx.past() {
            let game = ActiveGame::replay(self.rng.next_u64(), record, cx.profile.id, 0);
            return self.offer_if_any(game, cx);
        }
        let Some(game) = cx.screen.game_mut(cx.profile).filter(|game| game.game_has_ended()) else {
            return Reply::nothing();
        };
        if let Some(date) = game.source.daily() {
            return Reply::show(day_dialog(date, cx.now));
        }
        if game.series().is_some_and(Series::has_next) {
            game.deal_next();
            return Reply::nothing();
        }
        if let (Source::SetByHand(rules, _), Some(duel)) = (game.source, game.duel_after()) {
            if let Some(next) =
                ActiveGame::in_duel(self.rng.next_u64(), rules, duel, self.rng.next_u64())
            {
                *game = next;
            }
            return Reply::nothing();
        }
        if let Some(summary) = Summary::of(game).filter(|s| s.planned != SeriesLength::ONE) {
            return Reply::show(GameDialog::Summary(summary));
        }
        if game.cards().is_some_and(|cards| cards.outcome() == Some(card_match::Outcome::Won)) {
            let last = game.source.choice();
            let choice = following(last, cx.history.highest_level(cx.profile.id), cx.decks);
            return self.request(Request::Fresh(choice), cx);
        }
        self.new_game(cx)
    }

    pub fn start_duel(&mut self, rules: Rules, duel: Duel, cx: &mut Context) -> Reply<GameDialog> {
        let game = ActiveGame::in_duel(self.rng.next_u64(), rules, duel, self.rng.next_u64());
        self.offer_if_any(game, cx)
    }

    pub(super) fn try_from(&mut self, rounds: usize, cx: &mut Context) -> Reply<GameDialog> {
        let Screen::Review(reviewed) = cx.screen else { return Reply::nothing() };
        let record = reviewed.find(cx.profile, cx.history).and_then(|shown| match shown {
            Shown::Active(game) => game.record(cx.profile.id, cx.now),
            Shown::Past(record) => Some(record.clone()),
        });
        let game = record.and_then(|record| {
            ActiveGame::replay(self.rng.next_u64(), &record, cx.profile.id, rounds)
        });
        self.offer_if_any(game, cx)
    }

    pub(super) fn play_code(&mut self, text: &str, cx: &mut Context) -> Reply<GameDialog> {
        match game_code::decode(text) {
            Ok(deal) => self.request(Request::Known(Source::Dealt(deal, Origin::Code)), cx),
            Err(fault) => {
                Reply::show(GameDialog::EnterCode(Some(fault))).and(Action::Tell(News::FormRefused))
            }
        }
    }

    /// One of the players' own decks is first checked for changes, so that a word that was just
    /// corrected is dealt.
    pub(super) fn request(&mut self, request: Request, cx: &mut Context) -> Reply<GameDialog> {
        match request.own_deck() {
            Some(deck) => {
                self.waiting = Some(request);
                Reply::action(Action::RefreshDeck(deck))
            }
            None => self.deal(request, cx),
        }
    }

    /// Deals from the decks as they are known.
    pub fn deal(&mut self, request: Request, cx: &mut Context) -> Reply<GameDialog> {
        let today = cx.now.date;
        let source = match request {
            Request::Fresh(choice) if is_continued(choice, cx.profile) => {
                return Reply::action(Action::Open(Screen::Game(Slot::regular(choice.kind()))));
            }
            Request::Fresh(choice) | Request::Redeal(choice) => {
                Source::Dealt(Deal::fresh(choice, &mut self.rng), Origin::Fresh)
            }
            Request::Known(source) => source,
            Request::Practice(practice) => return Reply::action(Action::Practise(practice)),
            Request::Daily(kind) => {
                let is_unplayed =
                    |kind: &GameKind| cx.history.first_go(cx.profile.id, today, *kind).is_none();
                let kind = kind.or(GameKind::ALL.into_iter().find(is_unplayed)).unwrap_or_default();
                return self.deal(Request::DailyOf(kind, today), cx);
            }
            Request::DailyOf(kind, date) if open_daily(cx.profile, kind, date).is_some() => {
                return Reply::action(Action::Open(Screen::Game(Slot::daily(kind))));
            }
            Request::DailyOf(kind, date) => daily_source(kind, date.min(today), today),
        };
        if source.is_puzzle() {
            self.making = Some(source);
            // The question of the start must not flash by.
            let is_asking = matches!(cx.front.own(), Some(GameDialog::Resume(_)));
            return if is_asking { Reply::close() } else { Reply::nothing() };
        }
        let own_deck = request.own_deck().and_then(|id| cx.decks.cards(id));
        // From a daily puzzle, the new game would replace another than the one on the screen.
        let may_replace =
            matches!(request, Request::Redeal(_)) && cx.screen == Screen::Game(source.slot());
        match ActiveGame::start(self.rng.next_u64(), source, own_deck.as_ref()) {
            Some(game) if may_replace => self.start(game, cx),
            Some(game) => self.offer(game, cx),
            // The dialog says what is wrong with the deck, and offers a grid that it fills.
            None => Reply::action(Action::Choose(source.choice())),
        }
    }

    pub(super) fn offer_if_any(
        &mut self,
        game: Option<ActiveGame>,
        cx: &mut Context,
    ) -> Reply<GameDialog> {
        game.map_or_else(Reply::nothing, |game| self.offer(game, cx))
    }

    fn offer(&mut self, game: ActiveGame, cx: &mut Context) -> Reply<GameDialog> {
        if cx.profile.in_progress(game.source.slot()) {
            Reply::show(GameDialog::Replace(Box::new(game)))
        } else {
            self.start(game, cx)
        }
    }

    pub(super) fn start(&mut self, game: ActiveGame, cx: &mut Context) -> Reply<GameDialog> {
        let slot = game.source.slot();
        self.clear_slot(slot, cx);
        if matches!(game.source.origin(), Some(Origin::Fresh | Origin::Seed)) {
            cx.profile.last_choices.remember(game.source.choice());
        }
        cx.profile.games.insert(slot, game);
        Reply::action(Action::Open(Screen::Game(slot)))
    }
}

fn daily_source(kind: GameKind, date: Date, today: Date) -> Source {
    Source::Dealt(
        Deal::daily(kind, date),
        if date == today { Origin::Daily(date) } else { Origin::Late(date) },
    )
}

/// A level or a puzzle that is half played goes on when it is chosen from its list.
fn is_continued(choice: Choice, profile: &Profile) -> bool {
    let is_listed = choice.mode().level().is_some() || choice.kind() == GameKind::Puzzle;
    let game = profile.games.get(&Slot::regular(choice.kind()));
    is_listed && game.is_some_and(|game| game.in_progress() && game.source.choice() == choice)
}

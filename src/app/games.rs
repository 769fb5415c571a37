//! Starting, ending and sharing games of either kind.

use super::{App, Dialog, News, Request, Screen, Summary};
use crate::{
    card_match,
    deal::{CardMatchChoice, Choice, Deal, GameKind, Mode},
    game_code,
    mastermind::{Series, SeriesLength},
    player::{ActiveGame, GameId, Origin, Outcome, Played, Record, Slot},
    sound::Sound,
};

impl App {
    /// The game on the screen.
    pub fn table(&self) -> Option<&ActiveGame> {
        let Screen::Game(slot) = self.screen() else { return None };
        self.profile().tables.get(&slot)
    }

    pub(super) fn table_mut(&mut self) -> Option<&mut ActiveGame> {
        let Screen::Game(slot) = self.screen() else { return None };
        self.profile_mut().tables.get_mut(&slot)
    }

    /// The past game on the screen.
    pub fn past(&self) -> Option<&Record> {
        let Screen::Past(index) = self.screen() else { return None };
        self.history.records().get(index)
    }

    /// The cards on the screen, or those of the game under review.
    pub fn cards_in_view(&self) -> Option<(GameId, Deal, &card_match::Game)> {
        match *self.trail.iter().rfind(|&&screen| screen != Screen::Review)? {
            Screen::Game(slot) => {
                let table = self.profile().tables.get(&slot)?;
                Some((table.game_id(), table.deal, table.cards()?))
            }
            Screen::Past(index) => match self.history.records().get(index)? {
                Record { id, deal, played: Played::Cards(game), .. } => Some((*id, *deal, game)),
                _ => None,
            },
            _ => None,
        }
    }

    /// The game on the screen, or under the screen that is open.
    pub fn table_at_hand(&self) -> Option<&ActiveGame> {
        let Screen::Game(slot) = self.trail.first()? else { return None };
        self.profile().tables.get(slot)
    }

    /// Today's puzzle, if it is dealt and not over.
    pub fn open_daily(&self, kind: GameKind) -> Option<&ActiveGame> {
        let table = self.profile().tables.get(&Slot::daily(kind))?;
        (table.origin == Origin::Daily(self.now.date) && !table.is_over()).then_some(table)
    }

    pub fn first_go_today(&self, kind: GameKind) -> Option<&Record> {
        self.history.first_go(self.current, self.now.date, kind)
    }

    pub(super) fn play(&mut self, kind: GameKind) {
        let slot = Slot::regular(kind);
        if self.profile().in_progress(slot) {
            self.open(Screen::Game(slot));
        } else {
            let choice = self.next_choice(self.settings().last_choice(kind));
            self.request(Request::Fresh(choice));
        }
    }

    pub(super) fn new_game(&mut self) {
        match self.table().map(|table| (table.deal.choice, table.origin)) {
            Some(_) if self.series().is_some_and(Series::has_next) => self.next(),
            Some((choice, origin)) if origin.is_set_by_hand() => {
                self.request(Request::Known(Deal::new(choice, 0), origin))
            }
            Some((choice, _)) => self.request(Request::Fresh(choice)),
            None => self.choose(self.profile().last_played.kind),
        }
    }

    pub(super) fn next(&mut self) {
        if let Some(record) = self.past().cloned() {
            return ActiveGame::replay(self.rng.next_u64(), &record)
                .into_iter()
                .for_each(|table| self.offer(table));
        }
        let Some(table) = self.table().filter(|table| table.game_has_ended()) else { return };
        match table.series() {
            _ if matches!(table.origin, Origin::Daily(_)) => self.dialog = Some(Dialog::Daily),
            Some(series) if series.has_next() => {
                self.table_mut().into_iter().for_each(ActiveGame::next_game)
            }
            Some(series) if series.length() != SeriesLength::ONE => {
                self.dialog = Summary::of(table).map(Dialog::Summary);
            }
            None if matches!(table.deal.mode(), Mode::Level(_))
                && table
                    .cards()
                    .is_some_and(|game| game.score() == game.rules().grid().pairs()) =>
            {
                self.request(Request::Fresh(self.next_choice(table.deal.choice)));
            }
            _ => self.new_game(),
        }
    }

    pub(super) fn choose(&mut self, kind: GameKind) {
        self.dialog = Some(match self.settings().last_choice(kind) {
            Choice::Mastermind(choice) => Dialog::NewMastermind(choice.into()),
            Choice::CardMatch(choice) => Dialog::NewCardMatch(choice.into()),
        });
    }

    pub(super) fn start_chosen(&mut self, request: Option<Request>) {
        match request {
            Some(request) => self.request(request),
            None => self.news = Some(News::FormRefused),
        }
    }

    pub(super) fn enter_code(&mut self, text: &str) {
        match game_code::decode(text) {
            Ok(deal) => self.request(Request::Known(deal, Origin::Code)),
            Err(fault) => {
                self.dialog = Some(Dialog::EnterCode(Some(fault)));
                self.news = Some(News::FormRefused);
            }
        }
    }

    pub(super) fn request(&mut self, request: Request) {
        let (deal, origin) = match request {
            Request::Fresh(choice) => (Deal::fresh(choice, &mut self.rng), Origin::Fresh),
            Request::Known(deal, origin) => (deal, origin),
            Request::Daily(kind) => {
                let unplayed =
                    GameKind::ALL.into_iter().find(|&k| self.first_go_today(k).is_none());
                let kind = kind.or(unplayed).unwrap_or_default();
                if self.open_daily(kind).is_some() {
                    return self.open(Screen::Game(Slot::daily(kind)));
                }
                (Deal::daily(kind, self.now.date), Origin::Daily(self.now.date))
            }
        };
        let id = self.rng.next_u64();
        let own = deal.deck().and_then(|deck| self.own_deck(deck)).map(|own| &own.deck);
        match (ActiveGame::new(id, deal, origin, own), deal.choice) {
            (Some(table), _) => self.offer(table),
            // The dialog says what is wrong with the deck, and offers a grid that it fills.
            (None, Choice::CardMatch(choice)) => {
                self.dialog = Some(Dialog::NewCardMatch(choice.into()))
            }
            (None, Choice::Mastermind(_)) => {}
        }
    }

    fn offer(&mut self, table: ActiveGame) {
        if self.profile().in_progress(table.slot()) {
            self.dialog = Some(Dialog::Replace(Box::new(table)));
        } else {
            self.start(table);
        }
    }

    pub(super) fn start(&mut self, table: ActiveGame) {
        let slot = table.slot();
        self.clear_table(slot);
        let profile = self.profile_mut();
        if matches!(table.origin, Origin::Fresh | Origin::Seed) {
            profile.settings.remember(table.deal.choice);
        }
        profile.tables.insert(slot, table);
        self.open(Screen::Game(slot));
    }

    /// After a level that was won, the next one; else the same again.
    fn next_choice(&self, last: Choice) -> Choice {
        let Choice::CardMatch(choice @ CardMatchChoice { mode: Mode::Level(level), .. }) = last
        else {
            return last;
        };
        let level = level.next().unwrap_or(level).min(self.highest_level());
        CardMatchChoice { rules: level.rules(), mode: Mode::Level(level), ..choice }.into()
    }

    pub(super) fn clear_table(&mut self, slot: Slot) {
        if let Some(table) =
            self.profile_mut().tables.remove(&slot).filter(ActiveGame::would_be_abandoned)
        {
            self.add_record(table.record(self.current, self.now));
        }
    }

    /// To be called once after each move.
    pub(super) fn record_if_ended(&mut self) {
        if let Some(table) = self.table().filter(|table| table.game_has_ended()) {
            let record = table.record(self.current, self.now);
            if record.as_ref().is_some_and(|record| record.outcome() == Outcome::Won) {
                self.sound = Some(Sound::Win);
            }
            self.add_record(record);
        }
    }

    fn add_record(&mut self, record: Option<Record>) {
        record.iter().for_each(|record| self.history.add(record.clone()));
        self.ended.extend(record);
    }

    /// Only a game that has ended can be shared: its code would give one in progress away.
    pub(super) fn share(&mut self) {
        let ended = self.table().filter(|table| table.game_has_ended());
        let record = ended.and_then(|table| table.record(self.current, self.now));
        self.dialog = match (self.dialog.clone(), record.or_else(|| self.past().cloned())) {
            (Some(Dialog::Summary(summary)), _) => Some(Dialog::ShareSeries(summary)),
            (None, Some(record)) if record.game_code().is_some() => {
                Some(Dialog::ShareGame(Box::new(record)))
            }
            (dialog, _) => dialog,
        };
    }
}

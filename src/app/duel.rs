//! Choosing the two players of a duel, and handing the device from one to the other.

use super::{App, News, Screen, reply::Action};
use crate::{
    mastermind::{Rules, Score},
    player::{Breaker, Duel, Duellist, GameId, Name, NameError, Slot},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DuelEvent {
    AskSeat(usize),
    /// A guest is asked for a name.
    Seat(Duellist),
    Name(String),
    MoreGames,
    /// Starts the duel, or takes the device that was handed over.
    GoOn,
    Back,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DuelDialog {
    Form(Rules, Duel, DuelPage),
    /// Hides the board until the player whose turn it is has the device.
    HandOver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelPage {
    Players,
    Seat(usize),
    /// It has the fault of the last name that was typed.
    Name(usize, Option<NameError>),
}

/// A game, and whether its code is still being set.
pub type Turn = (GameId, bool);

impl App {
    /// Who can take this seat. The computer takes only the second.
    pub fn duellists_for(&self, duel: &Duel, seat: usize) -> Vec<Duellist> {
        let profiles =
            self.household().by_name().into_iter().map(|profile| Duellist::Profile(profile.id));
        let computers = [Duellist::CarelessComputer, Duellist::PerfectComputer]
            .into_iter()
            .filter(|_| seat == 1);
        profiles
            .filter(|profile| *profile != duel.players[1 - seat])
            .chain([Duellist::Guest(None)])
            .chain(computers)
            .collect()
    }

    /// Offers the players of the last duel, or else this profile and another.
    pub(super) fn choose_duellists(&mut self, rules: Rules) {
        let own = self.profile();
        let last = own.games.get(&Slot::default()).and_then(|game| game.duel.as_ref());
        let duel = last.map(Duel::restarted).unwrap_or_else(|| {
            let other = self.household().by_name().into_iter().find(|other| other.id != own.id);
            let rival = other.map_or(Duellist::Guest(None), |other| Duellist::Profile(other.id));
            Duel { players: [Duellist::Profile(own.id), rival], score: Score::default() }
        });
        self.navigation.show(DuelDialog::Form(rules, duel, DuelPage::Players));
    }

    pub(super) fn handle_duel(&mut self, event: DuelEvent) {
        match (event, self.dialog_of().cloned()) {
            (event, Some(DuelDialog::Form(rules, duel, page))) => {
                self.edit_duel(event, rules, duel, page)
            }
            (DuelEvent::GoOn, Some(DuelDialog::HandOver)) => {
                self.turn_taken = self.turn();
                self.navigation.close_dialog();
            }
            (DuelEvent::Back, Some(DuelDialog::HandOver)) => self.navigation.open(Screen::Home),
            _ => {}
        }
    }

    /// Shows the hand-over at each new turn, and again after the game has been left.
    pub(super) fn hand_over(&mut self) {
        if self.game_at_hand().is_none() {
            self.turn_taken = None;
        }
        let is_due = self.turn().is_some() && self.turn() != self.turn_taken;
        if is_due && self.dialog().is_none() {
            self.navigation.show(DuelDialog::HandOver);
        }
    }

    fn turn(&self) -> Option<Turn> {
        let game = self.game().filter(|game| !game.game_has_ended())?;
        game.duel.as_ref()?.is_between_people().then(|| (game.game_id(), game.making().is_some()))
    }

    fn edit_duel(&mut self, event: DuelEvent, rules: Rules, mut duel: Duel, page: DuelPage) {
        let page = match (event, page) {
            (DuelEvent::GoOn, DuelPage::Players) => {
                return self.ask_games(|games, cx| games.start_duel(rules, duel, cx));
            }
            (DuelEvent::Back, DuelPage::Players) => {
                return self.perform(Action::ChooseBreaker(rules, Breaker::Friend));
            }
            (DuelEvent::Back, _) => DuelPage::Players,
            (DuelEvent::MoreGames, DuelPage::Players) => {
                duel.score = duel.score.longer();
                page
            }
            (DuelEvent::AskSeat(seat @ 0..2), DuelPage::Players) => DuelPage::Seat(seat),
            (DuelEvent::Seat(Duellist::Guest(_)), DuelPage::Seat(seat)) => {
                DuelPage::Name(seat, None)
            }
            (DuelEvent::Seat(player), DuelPage::Seat(seat))
                if self.duellists_for(&duel, seat).contains(&player) =>
            {
                duel.players[seat] = player;
                DuelPage::Players
            }
            (DuelEvent::Name(typed), DuelPage::Name(seat, _)) => {
                match self.guest_name(&typed, &duel.players[1 - seat]) {
                    Ok(name) => {
                        duel.players[seat] = Duellist::Guest(Some(name));
                        DuelPage::Players
                    }
                    Err(fault) => {
                        self.feedback.news = Some(News::FormRefused);
                        DuelPage::Name(seat, Some(fault))
                    }
                }
            }
            _ => page,
        };
        self.navigation.show(DuelDialog::Form(rules, duel, page));
    }

    fn guest_name(&self, typed: &str, rival: &Duellist) -> Result<Name, NameError> {
        let name = Name::new(typed)?;
        let rivals = match rival {
            Duellist::Profile(id) => self.household().player(*id).map(|profile| &profile.name),
            Duellist::Guest(name) => name.as_ref(),
            Duellist::CarelessComputer | Duellist::PerfectComputer => None,
        };
        if rivals.is_some_and(|rivals| rivals.is_same(&name)) {
            Err(NameError::Taken)
        } else {
            Ok(name)
        }
    }
}

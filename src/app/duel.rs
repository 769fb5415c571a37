//! Choosing the two players of a duel, and handing the device from one to the other.

use super::{
    feedback::News,
    reply::{Action, Front, Reply},
    screen::Screen,
};
use crate::{
    mastermind::{Rules, Score},
    player::{
        ActiveGame, Breaker, Duel, Duellist, GameId, Household, Name, NameError, Profile, Slot,
    },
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

/// What a duel needs of the rest of the app.
pub struct Context<'a> {
    pub front: Front<'a, DuelDialog>,
    pub household: &'a Household,
    pub profile: &'a Profile,
    /// The game on the screen.
    pub game: Option<&'a ActiveGame>,
    /// A game is open, perhaps under other screens.
    pub is_in_game: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Turn {
    game: GameId,
    is_setting_the_code: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Duels {
    /// The turn for which the device has been handed over.
    turn_taken: Option<Turn>,
}

impl Duels {
    pub fn handle(&mut self, event: DuelEvent, cx: &Context) -> Reply<DuelDialog> {
        match (event, cx.front.own()) {
            (event, Some(DuelDialog::Form(rules, duel, page))) => {
                edit(event, *rules, duel.clone(), *page, cx.household)
            }
            (DuelEvent::GoOn, Some(DuelDialog::HandOver)) => {
                self.turn_taken = cx.game.and_then(turn);
                Reply::close()
            }
            (DuelEvent::Back, Some(DuelDialog::HandOver)) => {
                Reply::action(Action::Open(Screen::Home))
            }
            _ => Reply::nothing(),
        }
    }

    /// Shows the hand-over at each new turn, and again after the game has been left.
    pub fn hand_over(&mut self, cx: &Context) -> Reply<DuelDialog> {
        if !cx.is_in_game {
            self.turn_taken = None;
        }
        let is_due = cx.game.and_then(turn).is_some_and(|turn| Some(turn) != self.turn_taken);
        if is_due && cx.front.is_screen() {
            Reply::show(DuelDialog::HandOver)
        } else {
            Reply::nothing()
        }
    }
}

/// Who can take this seat. The computer takes only the second.
pub fn duellists_for(household: &Household, duel: &Duel, seat: usize) -> Vec<Duellist> {
    let profiles = household.by_name().into_iter().map(|profile| Duellist::Profile(profile.id));
    let computers =
        [Duellist::CarelessComputer, Duellist::PerfectComputer].into_iter().filter(|_| seat == 1);
    profiles
        .filter(|profile| *profile != duel.players[1 - seat])
        .chain([Duellist::Guest(None)])
        .chain(computers)
        .collect()
}

/// Offers the players of the last duel, or else this profile and another.
pub fn choose_duellists(rules: Rules, cx: &Context) -> Reply<DuelDialog> {
    let own = cx.profile;
    let last = own.games.get(&Slot::default()).and_then(|game| game.duel.as_ref());
    let duel = last.map(Duel::restarted).unwrap_or_else(|| {
        let other = cx.household.by_name().into_iter().find(|other| other.id != own.id);
        let rival = other.map_or(Duellist::Guest(None), |other| Duellist::Profile(other.id));
        Duel { players: [Duellist::Profile(own.id), rival], score: Score::default() }
    });
    Reply::show(DuelDialog::Form(rules, duel, DuelPage::Players))
}

fn turn(game: &ActiveGame) -> Option<Turn> {
    let needs_hand_over = !game.game_has_ended() && game.duel.as_ref()?.is_between_people();
    needs_hand_over
        .then(|| Turn { game: game.game_id(), is_setting_the_code: game.making().is_some() })
}

fn edit(
    event: DuelEvent,
    rules: Rules,
    mut duel: Duel,
    page: DuelPage,
    household: &Household,
) -> Reply<DuelDialog> {
    let page = match (event, page) {
        (DuelEvent::GoOn, DuelPage::Players) => {
            return Reply::action(Action::StartDuel(rules, duel));
        }
        (DuelEvent::Back, DuelPage::Players) => {
            return Reply::action(Action::ChooseBreaker(rules, Breaker::Friend));
        }
        (DuelEvent::Back, _) => DuelPage::Players,
        (DuelEvent::MoreGames, DuelPage::Players) => {
            duel.score = duel.score.longer();
            page
        }
        (DuelEvent::AskSeat(seat @ 0..2), DuelPage::Players) => DuelPage::Seat(seat),
        (DuelEvent::Seat(Duellist::Guest(_)), DuelPage::Seat(seat)) => DuelPage::Name(seat, None),
        (DuelEvent::Seat(player), DuelPage::Seat(seat))
            if duellists_for(household, &duel, seat).contains(&player) =>
        {
            duel.players[seat] = player;
            DuelPage::Players
        }
        (DuelEvent::Name(typed), DuelPage::Name(seat, _)) => {
            match guest_name(&typed, &duel.players[1 - seat], household) {
                Ok(name) => {
                    duel.players[seat] = Duellist::Guest(Some(name));
                    DuelPage::Players
                }
                Err(fault) => {
                    let form = DuelDialog::Form(rules, duel, DuelPage::Name(seat, Some(fault)));
                    return Reply::show(form).and(Action::Tell(News::FormRefused));
                }
            }
        }
        _ => page,
    };
    Reply::show(DuelDialog::Form(rules, duel, page))
}

fn guest_name(typed: &str, rival: &Duellist, household: &Household) -> Result<Name, NameError> {
    let name = Name::new(typed)?;
    let rivals = match rival {
        Duellist::Profile(id) => household.player(*id).map(|profile| &profile.name),
        Duellist::Guest(name) => name.as_ref(),
        Duellist::CarelessComputer | Duellist::PerfectComputer => None,
    };
    if rivals.is_some_and(|rivals| rivals.is_same(&name)) {
        Err(NameError::Taken)
    } else {
        Ok(name)
    }
}

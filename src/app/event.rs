//! Everything that can happen to the app, and what it says in answer.

use super::{BoardForm, BoardMove, DeckEvent, DeckStep, GridForm, Help, Summary};
use crate::{
    card_match::Flip,
    deal::{Choice, Deal, GameKind},
    game_code::GameCodeError,
    language::Language,
    mastermind::Refusal,
    player::{ActiveGame, Name, NameError, Origin, ProfileId, Record, Settings, Slot, WindowSize},
    store::OwnDeck,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Home,
    Game(Slot),
    /// The game at this index of the history.
    Past(usize),
    /// Of the game on the screen under it.
    Review,
    Statistics,
    HallOfFame,
    Settings,
    Help,
}

/// A game to start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Fresh(Choice),
    Known(Deal, Origin),
    /// Today's puzzle; with no game named, the first one not yet played.
    Daily(Option<GameKind>),
}

/// How the window opens.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub request: Option<Request>,
    /// The own deck that the request names.
    pub deck: Option<OwnDeck>,
    pub profile: Option<Name>,
    pub full_screen: bool,
    pub touch: bool,
    /// Overrules every profile's language, until somebody chooses one in the settings.
    pub language: Option<Language>,
    pub system_language: Language,
}

/// Whose name is being typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    New,
    Rename(ProfileId),
    /// The current profile's, for its first entry in the hall of fame.
    ForHall,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Options,
    About,
    NewMastermind(BoardForm),
    NewCardMatch(GridForm),
    /// The deck chooser, with the dialog that it goes back to.
    Decks(GridForm, DeckStep),
    GiveUp,
    /// Asks whether the coach may help, at the cost of the game's rank.
    Unrank(Help),
    HoleColours,
    /// Asks whether this game may replace the game in progress.
    Replace(Box<ActiveGame>),
    /// Asks whether to go on with a profile's game in progress.
    Resume(Slot),
    EndSeries,
    Summary(Summary),
    Profiles,
    Name(Naming, Option<NameError>),
    DeleteProfile(ProfileId),
    Daily,
    EnterCode(Option<GameCodeError>),
    ShareGame(Box<Record>),
    ShareSeries(Summary),
}

/// Which move of which game a late event belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub game: u64,
    pub moves: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Open(Screen),
    /// Opens a dialog that needs nothing from the screen.
    Show(Dialog),
    /// Closes a dialog, else goes back.
    Back,
    /// Goes to the game in progress, or starts one under the last rules.
    Play(GameKind),
    Start(Request),
    /// Deals afresh under the same rules.
    NewGame,
    /// From the end of a game to what follows it.
    Next,
    /// Opens the new-game dialog.
    Choose(GameKind),
    /// Does what the open dialog offers.
    Confirm,
    /// Answers the open question with no.
    Decline,
    /// The text typed into the open dialog.
    Enter(String),
    EditBoardForm(BoardForm),
    EditGridForm(GridForm),
    Board(BoardMove),
    Ask(Help),
    EndSeries,
    Flip(usize),
    /// The time for a mismatch, or for the computer's pause, is up.
    Due(Ticket),
    /// A second has passed.
    Tick {
        in_view: bool,
    },
    Deck(DeckEvent),
    Share,
    /// From a new rank to its table.
    SeeRank,
    LoadProfile(ProfileId),
    EditSettings(Settings),
    /// With none, the system's.
    ChooseLanguage(Option<Language>),
    Browse(Browse),
    DismissNotice,
    Resized(WindowSize),
}

/// A step through the statistics or the hall of fame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Browse {
    Game(GameKind),
    NextRules,
    PreviousRules,
    MoreGames,
}

/// What the last event did, for the status line and the screen reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Hole(usize),
    Draft,
    Copied(usize),
    /// This row was played; with none, the player gave up.
    Played(Option<usize>),
    Refused(Refusal),
    Flipped(usize, Flip),
    /// The coach has something to say.
    Coach,
    OutOfTime,
    FormRefused,
}

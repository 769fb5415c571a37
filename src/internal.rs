//! Not API. The program, the window's tests and the benchmarks are crates of their own, and this
//! is all that they may use beyond the API. It can change in any release.

pub use crate::allocator::Rationed;

pub mod app {
    pub use crate::app::{
        App, Bin, BinEvent, Browser, CardMatchDialog, CardMatchEdit, CardMatchEvent, Cell,
        CoachRequest, DeckPageEvent, Deleted, Dialog, Direction, DuelEvent, Edit, EditorEvent,
        Errand, Event, FileEvent, FormPage, GameDialog, GameEvent, HintEvent, ImportEvent, Launch,
        LessonEvent, LibraryEvent, LockEvent, MastermindDialog, MastermindEdit, MastermindEvent,
        Naming, NoteEvent, PegMove, Practice, PracticeEvent, ProfileDialog, ProfileEvent, Purpose,
        Question, RecordsEvent, Request, Screen, ShellDialog, Task, Ticket,
    };
}

pub mod card_match {
    use std::sync::Arc;

    use crate::card_match::{Deck, Game};
    pub use crate::card_match::{
        built_in::BuiltInDeck,
        deck::{Entry, Faces, Word},
        levels::Level,
        opponent::Strength,
        sums::{Operation, Sums},
    };

    /// The word of every card, hidden or not.
    pub fn words(game: &Game) -> &[Arc<Word>] {
        game.cards()
    }

    /// Every card that was turned, in order.
    pub fn flips(game: &Game) -> &[u8] {
        game.flips()
    }

    pub fn entries(deck: &Deck) -> &[Entry] {
        deck.entries()
    }
}

pub mod cli {
    pub use crate::cli::{Arguments, print_error};
}

pub mod deal {
    pub use crate::deal::{
        CardMatchChoice, Choice, Company, Deal, DeckChoice, GameKind, MastermindChoice, Mode,
        ModeKind, Seat,
    };
}

pub mod game_code {
    pub use crate::game_code::{decode, encode};
}

#[cfg(not(test))]
pub mod gui {
    pub use crate::gui::{Gui, Touch, run, ui};
}

pub mod import {
    pub use crate::import::{Folder, Wanted, read_list, serve_as_child};
}

pub mod language {
    pub use crate::language::Language;
}

pub mod mastermind {
    use crate::mastermind::{Code, Game};
    pub use crate::mastermind::{
        coach::{Cancel, Coach, Method},
        lesson::Lesson,
        puzzle::{Grade, Puzzle},
        reason::Reasoner,
        series::{Series, SeriesLength},
    };

    /// Returns the secret, even of a game that has not ended.
    pub fn secret(game: &Game) -> Code {
        game.secret()
    }
}

pub mod player {
    pub use crate::player::{
        ActiveGame, Appearance, Avatar, Breaker, Duellist, Name, Now, Origin, Outcome, Pace,
        PegSigns, Play, Setting, Slot, Source, TextSize,
    };
}

pub mod session {
    pub use crate::session::Session;
}

pub mod sound {
    pub use crate::sound::Sound;
}

pub mod store {
    pub use crate::store::{
        Disk, Media,
        format::{VERSION, write_record},
        read, read_library,
    };
}

pub mod words {
    pub use crate::words::{
        Bilingual, Deck, DeckId, Reading, Side,
        practice::{Aim, Ask, Card, CardState, Exercise, Phase, Step, Stretch},
    };
}

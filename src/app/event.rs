//! Everything that can happen to the app.

use super::{
    bin::BinEvent,
    card_match::{CardMatchEdit, CardMatchEvent},
    duel::DuelEvent,
    errand::Errand,
    games::GameEvent,
    lock::LockEvent,
    mastermind::{HintEvent, LessonEvent, MastermindEdit, MastermindEvent, NoteEvent, PegMove},
    navigation::ShellDialog,
    profiles::ProfileEvent,
    records::RecordsEvent,
    screen::Screen,
    words::{
        DeckPageEvent, Edit, EditorEvent, FileEvent, ImportEvent, LibraryEvent, PracticeEvent,
        WordsEvent,
    },
};
use crate::player::{Setting, WindowSize};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Open(Screen),
    Show(ShellDialog),
    /// Closes a dialog, else goes back.
    Back,
    Games(GameEvent),
    Mastermind(MastermindEvent),
    CardMatch(CardMatchEvent),
    Words(WordsEvent),
    Profiles(ProfileEvent),
    Duel(DuelEvent),
    Bin(BinEvent),
    Lock(LockEvent),
    Errand(Errand),
    Records(RecordsEvent),
    Set(Setting),
    DismissNotice,
    /// A second has passed in a game, or a while elsewhere.
    Tick {
        in_view: bool,
    },
    Resized(WindowSize),
    /// A card on the screen has no picture, because its file is gone.
    PictureIsMissing,
}

impl Event {
    /// Any other event leaves the news as it is. A new language says it again by itself.
    pub fn is_a_step_of_the_player(&self) -> bool {
        !matches!(
            self,
            Self::Tick { .. }
                | Self::Resized(_)
                | Self::PictureIsMissing
                | Self::CardMatch(CardMatchEvent::Due(_))
                | Self::Set(Setting::Language(_))
        )
    }
}

macro_rules! event_from {
    ($($part:ty => $wrap:expr,)*) => {$(
        impl From<$part> for Event {
            fn from(event: $part) -> Self {
                $wrap(event).into()
            }
        }
    )*};
}

event_from! {
    GameEvent => Event::Games,
    MastermindEvent => Event::Mastermind,
    PegMove => MastermindEvent::Move,
    HintEvent => MastermindEvent::Hint,
    NoteEvent => MastermindEvent::Note,
    LessonEvent => MastermindEvent::Lesson,
    MastermindEdit => MastermindEvent::Edit,
    CardMatchEvent => Event::CardMatch,
    CardMatchEdit => CardMatchEvent::Edit,
    WordsEvent => Event::Words,
    LibraryEvent => WordsEvent::Library,
    FileEvent => WordsEvent::File,
    ImportEvent => WordsEvent::Import,
    EditorEvent => WordsEvent::Editor,
    Edit => EditorEvent::Edit,
    DeckPageEvent => WordsEvent::DeckPage,
    PracticeEvent => WordsEvent::Practice,
    ProfileEvent => Event::Profiles,
    LockEvent => Event::Lock,
    Errand => Event::Errand,
    DuelEvent => Event::Duel,
    BinEvent => Event::Bin,
    RecordsEvent => Event::Records,
    Setting => Event::Set,
}

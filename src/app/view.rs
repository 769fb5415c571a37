//! What the window reads of the app.

use std::{sync::Arc, time::Duration};

use jiff::civil::Date;

use super::{
    App,
    card_match::{self, CardMatchForm, FormLimits, Ticket},
    feedback::Feedback,
    games,
    mastermind::{CoachView, HintView, Question},
    navigation::{Dialog, PartDialog},
    notices::Notices,
    records::Records,
    screen::{Screen, Shown},
    words::{Decks, Practising, Words},
};
use crate::{
    deal::{Choice, GameKind},
    language::{Language, LanguageTag},
    mastermind::{Column, Exercise, Lesson, Notes},
    player::{ActiveGame, GameId, History, Household, Now, Profile, ProfileId, RuleSet, Settings},
    sound::Sound,
    speech::Utterance,
    words::{
        Bilingual, Deck, DeckId, Pair,
        practice::{Learnt, Phase, Study},
    },
};

/// When any of this changes, the focus goes back to the screen's main control.
#[derive(PartialEq)]
pub(super) struct Scene {
    screen: Screen,
    profile: ProfileId,
    game: Option<GameId>,
    has_ended: bool,
    is_setting_code: bool,
    message_is_open: bool,
    is_walking: bool,
    /// The step of the sitting, and the phase of its question.
    practice: Option<(usize, Option<Phase>)>,
    /// With its task.
    lesson: Option<(Lesson, usize)>,
}

impl Scene {
    /// Whether the game of the scene before has ended in this one.
    pub(super) fn ends_game_of(&self, before: &Self) -> bool {
        self.game == before.game && self.has_ended && !before.has_ended
    }
}

impl App {
    pub fn screen(&self) -> Screen {
        self.navigation.screen()
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.navigation.dialog()
    }

    /// The open dialog, if it is one of this part's.
    pub fn dialog_of<D: PartDialog>(&self) -> Option<&D> {
        self.navigation.front().own()
    }

    pub fn household(&self) -> &Household {
        self.profiles.household()
    }

    pub fn profile(&self) -> &Profile {
        self.profiles.current()
    }

    pub fn settings(&self) -> &Settings {
        &self.profile().settings
    }

    pub fn language(&self) -> Language {
        self.settings.language(self.settings())
    }

    /// `None` follows the system's language.
    pub fn chosen_language(&self) -> Option<Language> {
        self.settings.chosen_language(self.settings())
    }

    /// Whether a finger is all that the player has.
    pub fn touch(&self) -> bool {
        self.settings.touch()
    }

    /// Whether there is no desktop around the window.
    pub fn kiosk(&self) -> bool {
        self.settings.kiosk()
    }

    /// Whether anybody may walk up to this device.
    pub fn is_public(&self) -> bool {
        self.settings.is_public()
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn history(&self) -> &History {
        self.records.history()
    }

    pub fn decks(&self) -> &Decks {
        self.words.decks()
    }

    pub fn words(&self) -> &Words {
        &self.words
    }

    /// What the current profile has practised.
    pub fn learnt(&self) -> &Learnt {
        self.household().learnt_by(self.profile().id)
    }

    pub fn study(&self, deck: DeckId) -> Study<'_> {
        self.household().study(self.profile(), deck, self.now().practice_day())
    }

    /// The players' own decks, and then the built-in ones that this player has practised.
    pub fn listed_decks(&self) -> Vec<(DeckId, &Arc<Deck>)> {
        let mut decks = self.decks().library().by_name();
        decks
            .extend(Bilingual::practised(self.learnt()).map(|choice| (choice.id(), choice.deck())));
        decks
    }

    /// The words that want practice today, in the decks that this player has begun.
    pub fn words_due(&self) -> usize {
        let is_begun = |(id, deck): &(DeckId, &Arc<Deck>)| {
            self.profile().plans.contains_key(id) || self.learnt().has_practised(&deck.name)
        };
        let due = |(id, deck): (DeckId, &Arc<Deck>)| {
            let (study, pairs): (_, Vec<Arc<Pair>>) = (self.study(id), self.decks().playable(deck));
            study.needed_today(study.part_of(&pairs))
        };
        self.listed_decks().into_iter().filter(is_begun).map(due).sum()
    }

    pub fn notices(&self) -> &Notices {
        &self.notices
    }

    pub fn feedback(&self) -> &Feedback {
        &self.feedback
    }

    /// What the last event sounds like.
    pub fn sound(&self) -> Option<Sound> {
        self.feedback.sound.filter(|_| !self.settings().muted)
    }

    /// What the last event says aloud, and in which language.
    pub fn spoken_word(&self) -> Option<(&str, LanguageTag)> {
        let word = self.feedback.word.as_ref().filter(|_| self.settings().speaks)?;
        Some((&word.text, word.language.unwrap_or(self.language().into())))
    }

    /// On the practice screen.
    pub fn practising(&self) -> Option<&Practising> {
        self.words.practising().filter(|_| self.screen() == Screen::Practice)
    }

    pub(super) fn word_of_card(&self, card: usize) -> Option<Utterance> {
        let game = self.game()?;
        let word = game.cards()?.cards().get(card)?;
        let deck = game.source.deck().unwrap_or_default();
        let own = deck.own_id().and_then(|id| self.decks().find(id));
        Some(Utterance {
            text: deck.text(&word.id, &word.text, self.language()).into(),
            language: own.and_then(|own| own.language_of(&word.text)),
        })
    }

    pub fn coach(&self) -> CoachView<'_> {
        self.mastermind.coach(self.screen(), self.profile(), self.history())
    }

    /// What the coach's thread is to work on.
    pub fn open_question(&self) -> Option<Question> {
        let for_statistics =
            || (self.screen() == Screen::Statistics).then(|| self.records.question())?;
        (self.games.question())
            .or_else(|| self.mastermind.hint_question(self.game()?))
            .or_else(|| self.coach().open_question())
            .or_else(for_statistics)
    }

    pub fn hint(&self) -> Option<HintView<'_>> {
        self.mastermind.hint(self.game()?)
    }

    /// Returns all that the walk through a puzzle has shown.
    pub fn walked(&self) -> Option<&Notes> {
        self.mastermind.walked(self.game()?)
    }

    pub fn can_undo_note(&self) -> bool {
        self.game().is_some_and(|game| self.mastermind.can_undo_note(game))
    }

    /// Where notes are being taken, if they are.
    pub fn notes_column(&self) -> Option<Column> {
        self.mastermind.notes_column(self.game()?)
    }

    /// On a lesson's board.
    pub fn exercise(&self) -> Option<&Exercise> {
        self.mastermind.exercise().filter(|_| self.screen() == Screen::Lesson)
    }

    /// The hole that Lock is about.
    pub fn hole_to_lock(&self) -> Option<usize> {
        let game = self.game()?;
        self.mastermind.just_placed(game).or(Some(game.draft()?.cursor()))
    }

    pub fn now(&self) -> Now {
        self.clock.now()
    }

    /// The game that is being played on the screen.
    pub fn game(&self) -> Option<&ActiveGame> {
        self.screen().game(self.profile())
    }

    /// The game that the screen is about: in play, past, or under review.
    pub fn shown_game(&self) -> Option<Shown<'_>> {
        self.screen().subject()?.find(self.profile(), self.history())
    }

    /// The game that is being played on the screen, or under the screens that are open.
    pub fn game_at_hand(&self) -> Option<&ActiveGame> {
        self.navigation.first_screen().game(self.profile())
    }

    /// A day's game, if it is dealt and not over.
    pub fn open_daily(&self, kind: GameKind, date: Date) -> Option<&ActiveGame> {
        games::open_daily(self.profile(), kind, date)
    }

    /// What Play deals, if no game is in progress.
    pub fn next_choice(&self, kind: GameKind) -> Choice {
        games::next_choice(kind, self.profile(), self.history(), self.decks())
    }

    /// The place in the hall of fame of the game on the screen.
    pub fn rank(&self) -> Option<usize> {
        let game = self.game().filter(|_| self.records.is_loaded())?;
        self.history().rank(RuleSet::of(game.source.choice()), game.game_id())
    }

    pub fn clock_runs(&self) -> bool {
        self.dialog().is_none() && self.game().is_some_and(ActiveGame::is_under_way)
    }

    pub fn time_played(&self) -> Duration {
        match self.shown_game() {
            Some(Shown::Active(game)) => self.clock.time_played(game),
            Some(Shown::Past(record)) => record.time,
            None => Duration::ZERO,
        }
    }

    pub fn card_message_is_open(&self) -> bool {
        self.game().is_some_and(|game| self.card_match.message_is_open(game))
    }

    /// How long after the last move `CardMatchEvent::Due` must come, and with which ticket.
    pub fn pending(&self) -> Option<(Ticket, Duration)> {
        card_match::pending(self.screen(), self.profile(), self.dialog().is_some())
    }

    pub fn form_limits(&self, form: &CardMatchForm) -> FormLimits {
        card_match::limits(form, self.decks(), self.history().highest_level(self.profile().id))
    }

    pub(super) fn scene(&self) -> Scene {
        let game = self.game();
        Scene {
            screen: self.screen(),
            profile: self.profile().id,
            game: game.map(ActiveGame::game_id),
            has_ended: game.is_some_and(ActiveGame::game_has_ended),
            is_setting_code: game.and_then(|game| game.making()?.setting()).is_some(),
            message_is_open: self.card_message_is_open(),
            is_walking: self.walked().is_some(),
            practice: self.practising().map(|Practising { sitting, .. }| {
                (sitting.steps_begun(), sitting.question().map(|question| question.phase.clone()))
            }),
            lesson: self.exercise().map(|exercise| (exercise.lesson, exercise.task)),
        }
    }
}

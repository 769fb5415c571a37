//! Every screen and dialog, each in a state worth looking at.

use std::fs;

use pegs_and_pairs::{
    internal::{
        app::{
            Bin, BinEvent, CardMatchEdit, CardMatchEvent, Cell, DeckPageEvent, Deleted, DuelEvent,
            Edit, EditorEvent, Event, FileEvent, FormPage, GameEvent, HintEvent, ImportEvent,
            LessonEvent, LibraryEvent, LockEvent, MastermindEdit, MastermindEvent, Naming,
            NoteEvent, PegMove, PracticeEvent, ProfileEvent, Purpose, Request, Screen, ShellDialog,
        },
        card_match::{BuiltInDeck, Faces, Level, Operation, Strength, Sums},
        deal::{CardMatchChoice, Company, DeckChoice, GameKind, Mode, ModeKind, Seat},
        language::Language,
        mastermind::{Grade, Lesson},
        player::{Breaker, Duellist, PegSigns, Setting},
        words::{Aim, Bilingual, Card, Exercise, Side, Stretch},
    },
    mastermind::{self, Marking, Rules},
};

use super::{
    DISCARD, Ui, board, board_with, cards, classic_cards, fresh, grid, puzzle, sample, scratch,
    set_by_hand, start_cards, two_cards, write_photos,
};

pub const LONG_NAME: &str = "Олександра Володимирівна Коваль-Шевченко";

const SCHOOL: &str = "eraser\tder Radiergummi\npen\tder Füller\nruler\tdas Lineal\n\
    How do you say that?\tWie sagt man das?\nbook\tdas Buch\nbreak\tdie Pause\n\
    homework\tdie Hausaufgaben\nteacher\tdie Lehrerin\nboard\tdie Tafel\nbag\tdie Tasche\n\
    desk\tder Tisch\nchalk\tdie Kreide";

const NOTED: &str = "English\tGerman\tPronunciation\tExample\nto practise\tüben\tˈyːbn̩\tWir üben jeden Tag.\n\
    to lead\tführen\tˈfyːʁən\tDer Weg führt zum See.\nto greet\tgrüßen\tˈɡʁyːsn̩\tSie grüßt die Nachbarn.";

/// A name, and the way there from the home screen.
pub type Scene = (&'static str, fn(&Ui));

/// The window that a scene starts from.
pub fn stage(scene: &str) -> Ui {
    if scene.starts_with("touch-") { Ui::by_finger() } else { Ui::new() }
}

/// A sample of so many scenes, or those with one of the words of `SCENES=hint,review` in their names.
pub fn scenes(size: usize) -> Vec<&'static Scene> {
    let Ok(wanted) = std::env::var("SCENES") else { return sample(SCENES, size) };
    SCENES.iter().filter(|(name, _)| wanted.split(',').any(|part| name.contains(part))).collect()
}

pub const SCENES: &[Scene] = &[
    ("home", |_| {}),
    ("home-in-progress", |ui| {
        mastermind(ui);
        card_match(ui);
        ui.send(Event::Open(Screen::Home));
    }),
    ("mastermind", mastermind),
    ("mastermind-refusal", |ui| {
        mastermind(ui);
        ui.keys("\n");
    }),
    ("mastermind-by-position", |ui| {
        ui.send(board_with(Rules::default().with_marking(Marking::ByPosition), "3632"));
        ["1122", "1344", "3526"].into_iter().for_each(|code| ui.guess(code));
    }),
    ("mastermind-largest", |ui| {
        ui.send(board(Rules::new(10, 8, 50).unwrap(), 99, 1));
        for _ in 0..4 {
            ["8263533111", "5681124337", "4433813623"].into_iter().for_each(|code| ui.guess(code));
        }
        ui.keys("12345678");
    }),
    ("mastermind-smallest", |ui| ui.send(board(Rules::new(1, 2, 1).unwrap(), 1, 1))),
    ("mastermind-won", |ui| {
        ui.send(board_with(Rules::default(), "3632"));
        ["1122", "1344", "3526", "1462", "3632"].into_iter().for_each(|code| ui.guess(code));
        ui.think();
    }),
    ("mastermind-lost", |ui| {
        ui.send(board(Rules::new(5, 8, 2).unwrap(), 3, 1));
        ["11223", "45678"].into_iter().for_each(|code| ui.guess(code));
    }),
    ("give-up", |ui| {
        mastermind(ui);
        ui.send(MastermindEvent::AskGiveUp);
    }),
    ("series-summary", |ui| {
        let rules = Rules::new(4, 6, 3).unwrap();
        ui.send(board(rules, 3, 1));
        for (game, misses) in [(0, 2), (1, 3), (2, 1)] {
            (0..misses).for_each(|_| ui.guess("1111"));
            ui.guess(rules.secret(1, game));
            ui.send(GameEvent::Next);
        }
    }),
    ("new-mastermind", |ui| ui.send(GameEvent::Choose(GameKind::Mastermind))),
    ("new-mastermind-custom", |ui| {
        ui.send(board(Rules::new(7, 6, 20).unwrap(), 1, 1));
        ui.send(GameEvent::Choose(GameKind::Mastermind));
    }),
    ("mastermind-rules", |ui| {
        ui.send(board(Rules::new(7, 6, 20).unwrap(), 3, 1));
        ui.send(GameEvent::Choose(GameKind::Mastermind));
        ui.send_all([MastermindEdit::MoreRules, MastermindEdit::Repeats(false)]);
    }),
    ("set-a-code", |ui| ui.send(GameEvent::SetACode)),
    ("mastermind-last-round", |ui| {
        ui.send(board(Rules::new(5, 8, 14).unwrap(), 1, 1));
        (1..14).for_each(|round| ui.guess(Rules::new(5, 8, 14).unwrap().secret(2, round)));
    }),
    ("same-row", |ui| {
        ui.send(board_with(Rules::default(), "3632"));
        ui.keys("1l1l2l2l\n\n");
    }),
    ("card-match", card_match),
    ("card-match-largest", |ui| {
        ui.send(cards("8x8", None, BuiltInDeck::Countries, 3));
        play_cards(ui, 12);
    }),
    ("card-match-won", |ui| {
        ui.send(cards("2x3", Some(10), BuiltInDeck::Fruits, 2));
        (0..3).for_each(|_| _ = ui.try_cards(true));
    }),
    ("card-match-message-closed", |ui| {
        ui.send(cards("3x4", None, BuiltInDeck::Fruits, 2));
        ui.finish_cards();
        ui.send(CardMatchEvent::CloseMessage);
    }),
    ("card-match-lost", |ui| {
        ui.send(cards("5x6", Some(15), BuiltInDeck::Fruits, 2));
        (0..5).for_each(|_| _ = ui.try_cards(true));
        for _ in 0..10 {
            ui.try_cards(false);
            ui.wait(750);
        }
    }),
    ("card-match-pictures", |ui| {
        ui.send(start_cards(grid(
            "5x6",
            BuiltInDeck::Animals,
            Faces::PicturesWithWords,
            Mode::Solo,
        )));
        play_cards(ui, 5);
    }),
    ("card-match-together", |ui| {
        let seats = Company::of([Seat::Guest, Seat::Computer(Strength::Good), Seat::Guest]);
        ui.send(start_cards(grid(
            "4x5",
            BuiltInDeck::Animals,
            Faces::Pictures,
            Mode::Together(seats),
        )));
        play_cards(ui, 3);
    }),
    ("card-match-level", level_won),
    ("levels", |ui| {
        level_won(ui);
        for _ in 0..3 {
            ui.send(GameEvent::Next);
            ui.finish_cards();
        }
        ui.send(GameEvent::ChooseMode(ModeKind::Level));
    }),
    ("together", |ui| {
        ["Zoë", "Sam"].iter().for_each(|name| profile(ui, name));
        ui.send(GameEvent::ChooseMode(ModeKind::Together));
        ui.send_all([Seat::Guest, Seat::Computer(Strength::Forgetful)].map(CardMatchEdit::Join));
    }),
    ("together-won", |ui| {
        let company = Company { first: 1, ..Company::of([Seat::Guest]) };
        ui.send(start_cards(grid(
            "3x4",
            BuiltInDeck::Animals,
            Faces::Pictures,
            Mode::Together(company),
        )));
        ui.finish_cards();
    }),
    ("race", |ui| race(ui, 57)),
    ("race-lost", |ui| race(ui, 60)),
    ("card-rules", |ui| {
        ui.send(GameEvent::Choose(GameKind::CardMatch));
        ui.send_all([CardMatchEdit::Page(FormPage::MoreRules), CardMatchEdit::OwnTries]);
    }),
    ("own-words", |ui| {
        preview(ui, "eraser,der Radiergummi\nHow do you say that?,Wie sagt man das?\ndog,der Hund");
        ui.send(ImportEvent::Accept);
        ui.think();
        ui.send(CardMatchEvent::Start);
        ui.think();
        (0..2).for_each(|_| _ = ui.try_cards(true));
    }),
    ("own-deck", |ui| {
        preview(ui, "dog,Hund\ncat,Katze\ncow,Kuh\nowl,Eule\nfox,Fuchs");
        ui.send(ImportEvent::Accept);
        ui.think();
    }),
    ("card-review", |ui| {
        ui.send(start_cards(grid("3x4", BuiltInDeck::Food, Faces::PicturesWithWords, Mode::Solo)));
        for _ in 0..3 {
            ui.try_cards(false);
            ui.wait(750);
        }
        let partner = two_cards(&ui.card_game(), true)[1];
        [partner, 1].into_iter().for_each(|card| ui.click_card(card));
        ui.wait(750);
        (0..6).for_each(|_| _ = ui.try_cards(true));
        ui.send(GameEvent::Review);
    }),
    ("decks-empty", |ui| ui.send(LibraryEvent::Open)),
    ("decks", |ui| {
        ui.add_list("Unit 3: At school", SCHOOL);
        ui.practise_first_deck(Some(Exercise::Type));
        [true, true, false, true, true].into_iter().for_each(|right| ui.try_words(right));
        ui.send(Event::Back);
        ui.add_list("Verbs", "go,gehen\nsee,sehen\nrun,laufen");
    }),
    ("deck-questions", |ui| {
        preview(ui, b"spoon;\xB3y\xBFka;L\xF6ffel\nhand;r\xEAka;Hand\ntea;herbata;Tee");
    }),
    ("deck-editor", |ui| {
        editor(ui);
        ui.send_all([Edit::SetLanguage(Side::Second, "de".parse().ok()), Edit::DeleteRow(1)]);
    }),
    ("deck-language", |ui| {
        editor(ui);
        ui.send(EditorEvent::AskLanguage(Side::Second));
    }),
    ("deck-remove", |ui| {
        editor(ui);
        let deck = ui.first_deck().0;
        ui.send(LibraryEvent::AskRemove(deck));
    }),
    ("deck-picture", |ui| {
        let folder = scratch();
        write_photos(folder.path(), &["Rex"]);
        editor(ui);
        ui.send(FileEvent::Use(folder.path().join("Rex.png"), Purpose::Picture(0)));
        ui.think();
        ui.send(EditorEvent::ShowPicture(0));
    }),
    ("deck-paste", |ui| {
        editor(ui);
        ui.send(EditorEvent::Paste("hotel\tHotel\nlobby\nlift\tAufzug".into()));
        ui.think();
    }),
    ("decks-picking", |ui| {
        ui.add_list("Verbs", "go,gehen\nsee,sehen\nrun,laufen");
        ui.send(GameEvent::Choose(GameKind::CardMatch));
        ui.send(CardMatchEvent::PickOwnDeck);
    }),
    ("decks-folder", |ui| {
        ui.put_in_decks_folder("Week 1.csv", "dog,Hund\ncat\nowl,Eule");
        ui.put_in_decks_folder(
            "Week 2.csv",
            "English,German,French\ndog,Hund,chien\ncat,Katze,chat",
        );
        ui.send(LibraryEvent::Open);
        ui.think();
    }),
    ("nothing-to-ask", |ui| {
        ui.add_list("Spelling", "rhythm\nnecessary\nseparate");
        ui.open_first_deck();
        ui.send(DeckPageEvent::Practise(Aim::Test));
        ui.think();
    }),
    ("deck-page", deck_page),
    ("deck-everyone", |ui| {
        deck_page(ui);
        profile(ui, "Zoë");
        ui.practise_first_deck(Some(Exercise::Type));
        ui.finish_sitting();
        ui.open_first_deck();
        ui.send(DeckPageEvent::ShowEveryone(true));
    }),
    ("deck-direction", |ui| {
        ui.add_list("At school", SCHOOL);
        ui.send(LibraryEvent::Practise(ui.first_deck().0));
        ui.think();
    }),
    ("deck-stretch", |ui| {
        deck_page(ui);
        ui.send_all([
            DeckPageEvent::AskStretch,
            DeckPageEvent::SetStretch(Some(Stretch { from: 3, to: 9 })),
        ]);
    }),
    ("deck-test-date", |ui| {
        deck_page(ui);
        ui.send(DeckPageEvent::AskTestDate);
    }),
    ("deck-paper", |ui| {
        deck_page(ui);
        ui.send(DeckPageEvent::AskPaper);
    }),
    ("decks-test", |ui| {
        deck_page(ui);
        ui.send(Event::Back);
    }),
    ("home-due", |ui| {
        deck_page(ui);
        ui.send(Event::Open(Screen::Home));
    }),
    ("deck-notes", |ui| {
        ui.add_list("Verbs", NOTED);
        ui.edit_first_deck();
    }),
    ("deck-column", |ui| {
        preview(ui, NOTED);
        ui.send(ImportEvent::AskColumn(2));
    }),
    ("recall-new", |ui| {
        ui.add_list("Verbs", NOTED);
        ui.practise_first_deck(None);
    }),
    ("recall-typing", typing),
    ("recall-alphabet", |ui| {
        let deck = Bilingual::first_for(Language::English).learning(Language::Ukrainian);
        ui.send(super::practice(deck.id(), Some(Exercise::Type)));
        ui.think();
    }),
    ("recall-almost", |ui| {
        ui.add_list("Verbs", NOTED);
        ui.practise_first_deck(Some(Exercise::Type));
        ui.send(PracticeEvent::Check(ui.wanted_word().replace('ü', "u")));
    }),
    ("recall-wrong", |ui| {
        typing(ui);
        ui.send(PracticeEvent::Check(
            if ui.wanted_word() == "das Buch" { "die Tafel" } else { "das Buch" }.into(),
        ));
    }),
    ("touch-recall", |ui| {
        ui.add_list("At school", SCHOOL);
        ui.practise_first_deck(Some(Exercise::Flip));
    }),
    ("recall-long", |ui| {
        let text = "the process by which a plant makes sugar from light, water and air, and gives off oxygen";
        ui.add_list("Biology", &format!("photosynthesis\t{text}\nPhotosynthese\t{text} too"));
        ui.practise_first_deck(Some(Exercise::Flip));
        ui.send(PracticeEvent::TurnOver);
    }),
    ("test-score", |ui| {
        deck_page(ui);
        ui.send(DeckPageEvent::Practise(Aim::Test));
        ui.think();
        [false, true, false].into_iter().for_each(|right| ui.try_words(right));
        ui.finish_sitting();
    }),
    ("touch-editor", editor),
    ("touch-word", |ui| {
        editor(ui);
        ui.send(EditorEvent::AskWord(Cell::word(0, Side::Second)));
    }),
    ("learn-a-language", |ui| {
        ui.send(LibraryEvent::Open);
        ui.send(LibraryEvent::ShowBuiltIn(Bilingual::first_for(Language::English)));
    }),
    ("practice", |ui| {
        ui.add_list("At school", SCHOOL);
        ui.practise_first_deck(Some(Exercise::Match));
        [true, false].into_iter().for_each(|right| ui.try_words(right));
    }),
    ("practice-pictures", |ui| {
        let pictures = Bilingual::first_for(Language::English).knowing(None);
        ui.send(super::practice(pictures.id(), Some(Exercise::Match)));
        ui.think();
        ui.try_words(true);
        ui.send(PracticeEvent::Tap(Card { side: Side::First, row: 2 }));
    }),
    ("practice-end", |ui| {
        ui.add_list("At school", SCHOOL);
        ui.practise_first_deck(Some(Exercise::Type));
        [false, true, false].into_iter().for_each(|right| ui.try_words(right));
        ui.finish_sitting();
    }),
    ("deck-preview", |ui| {
        let list = "English,German\ndog,Hund\ncat,Katze\ncow,Kuh\ndog,Hund\nsquirrel,Eichhörnchen";
        preview(ui, list);
    }),
    ("deck-name-taken", |ui| {
        for list in ["dog,Hund\ncat,Kaze", "dog,Hund\ncat,Katze"] {
            preview(ui, list);
            ui.send(ImportEvent::Accept);
            ui.think();
        }
    }),
    ("quit-unsaved", |ui| ui.send(Event::Show(ShellDialog::QuitUnsaved))),
    ("game-code", |ui| ui.send(GameEvent::AskCode)),
    ("replace", |ui| {
        mastermind(ui);
        ui.send(GameEvent::NewGame);
    }),
    ("new-card-match", |ui| ui.send(GameEvent::Choose(GameKind::CardMatch))),
    ("new-sums", |ui| {
        ui.send(GameEvent::Choose(GameKind::CardMatch));
        ui.send(CardMatchEvent::Deck(DeckChoice::Sums(Sums::usual(Operation::Times))));
    }),
    ("sums", |ui| {
        let choice = grid("4x5", BuiltInDeck::Animals, Faces::Words, Mode::Solo);
        ui.send(start_cards(CardMatchChoice {
            deck: DeckChoice::Sums(Sums::usual(Operation::Plus)),
            ..choice
        }));
        play_cards(ui, 4);
    }),
    ("help-mastermind", |ui| ui.send(Event::Open(Screen::Help))),
    ("help-card-match", |ui| help(ui, 1)),
    ("help-keys", |ui| help(ui, 2)),
    ("options", |ui| {
        ui.send(board(Rules::default(), 3, 1));
        ui.send(Event::Show(ShellDialog::Options));
    }),
    ("about", |ui| ui.send(Event::Show(ShellDialog::About))),
    ("mastermind-ranked", |ui| ui.win_fresh(3)),
    ("mastermind-shapes", |ui| {
        ui.send(Setting::PegSigns(PegSigns::Shapes));
        ui.send(board(Rules::new(5, 8, 14).unwrap(), 1, 1));
        ["11223", "45678"].into_iter().for_each(|code| ui.guess(code));
    }),
    ("hint-where", |ui| {
        mastermind(ui);
        ui.send(Setting::CoachMode(true));
        ui.hint();
    }),
    ("hint-with-notes", |ui| {
        ui.send(board_with(Rules::default(), "1325"));
        ["1234", "1256"].into_iter().for_each(|code| ui.guess(code));
        (0..2).for_each(|_| _ = ui.hint());
    }),
    ("hint-link", |ui| {
        ui.send(puzzle(Grade::Expert, 1));
        ui.think();
        hint_until(ui, "Still suppose");
    }),
    ("hint-clash", |ui| {
        ui.send(puzzle(Grade::Hard, 1));
        ui.think();
        hint_until(ui, "So in fact");
    }),
    ("hint-comparing", |ui| {
        ui.send(puzzle(Grade::Medium, 1));
        ui.think();
        hint_until(ui, "Dropping");
    }),
    ("hint-master", |ui| {
        ui.send(puzzle(Grade::Master, 1));
        ui.think();
        (0..4).for_each(|_| _ = ui.hint());
    }),
    ("puzzle-walk", |ui| {
        easy_puzzle(ui);
        ui.guess("4411");
        ui.send(HintEvent::Walk);
        ui.think();
    }),
    ("drill", |ui| {
        ui.send(LessonEvent::Start(Lesson::Comparing));
        (0..Lesson::TASKS).for_each(|_| ui.send_all([LessonEvent::ShowAnswer, LessonEvent::Next]));
    }),
    ("second-go", |ui| {
        ui.send(board_with(Rules::new(3, 6, 12).unwrap(), "363"));
        ["112", "134", "111", "352", "363"].into_iter().for_each(|code| ui.guess(code));
        ui.send_all([GameEvent::Review, GameEvent::TryFrom(2)]);
        ["355", "363"].into_iter().for_each(|code| ui.guess(code));
    }),
    ("daily-won", |ui| {
        ui.send(GameEvent::Start(Request::Daily(Some(GameKind::Puzzle))));
        ui.think();
        ui.win_in(1);
    }),
    ("notes", |ui| {
        mastermind(ui);
        ui.keys("n12");
        ui.send(NoteEvent::Open(4));
        ui.keys("433");
    }),
    ("notes-largest", |ui| {
        ui.send(board(Rules::new(10, 8, 50).unwrap(), 1, 1));
        ui.keys("n128");
    }),
    ("ten-colours", ten_colours),
    ("ten-colours-notes", |ui| {
        ten_colours(ui);
        ui.keys("n190");
    }),
    ("bulls-and-cows", bulls_and_cows),
    ("bulls-and-cows-notes", |ui| {
        bulls_and_cows(ui);
        ui.keys("n250");
    }),
    ("bulls-and-cows-hint", |ui| {
        bulls_and_cows(ui);
        ui.send(Setting::CoachMode(true));
        (0..2).for_each(|_| _ = ui.hint());
    }),
    ("bulls-and-cows-home", |ui| {
        bulls_and_cows(ui);
        ui.send(Event::Open(Screen::Home));
    }),
    ("strict-refusal", |ui| {
        ui.send(board_with(Rules::default().with_strict(true), "3456"));
        ui.keys("1122\n3331\n");
    }),
    ("puzzles", |ui| ui.send(GameEvent::Choose(GameKind::Puzzle))),
    ("puzzle", easy_puzzle),
    ("puzzle-wrong", |ui| {
        easy_puzzle(ui);
        ui.guess("5511");
    }),
    ("puzzle-statistics", |ui| {
        easy_puzzle(ui);
        ui.guess("4411");
        ui.send(Event::Open(Screen::Statistics));
    }),
    ("lessons", |ui| ui.send(LessonEvent::ShowList)),
    ("lesson", |ui| ui.send(LessonEvent::Start(Lesson::Comparing))),
    ("lesson-wrong", |ui| {
        ui.send(LessonEvent::Start(Lesson::Probing));
        ui.keys("123\n");
    }),
    ("review", |ui| {
        ui.send(board_with(Rules::new(3, 6, 12).unwrap(), "363"));
        ["112", "134", "111", "352", "363"].into_iter().for_each(|code| ui.guess(code));
        ui.send(GameEvent::Review);
        ui.think();
    }),
    ("you-make-the-code", |ui| {
        ui.send(set_by_hand(Rules::new(3, 6, 12).unwrap(), Breaker::Computer));
        for keys in ["363\n", "h\n", "2"] {
            ui.keys(keys);
            ui.think();
        }
    }),
    ("duel-players", choose_duel),
    ("duel-seat", |ui| {
        choose_duel(ui);
        ui.send(DuelEvent::AskSeat(1));
    }),
    ("duel-hand-over", |ui| {
        duel(ui, "1234", &["1122", "1234"]);
        ui.send(GameEvent::Next);
    }),
    ("duel-guessing", |ui| duel(ui, "3632", &["1122"])),
    ("duel-broken", |ui| duel(ui, "3632", &["1122", "3344", "3632"])),
    ("duel-won", |ui| {
        duel(ui, "3632", &["1122", "3344", "3632"]);
        ui.send(GameEvent::Next);
        take_turns(ui, "1234", &["1122"]);
        ui.send_all([MastermindEvent::AskGiveUp, MastermindEvent::GiveUp]);
    }),
    ("duel-computer", |ui| {
        choose_duel(ui);
        ui.send_all([
            DuelEvent::AskSeat(1),
            DuelEvent::Seat(Duellist::CarelessComputer),
            DuelEvent::GoOn,
        ]);
        ui.guess("3632");
        ui.think();
    }),
    ("lock", |ui| {
        ui.send(Event::Open(Screen::Settings));
        ui.send_all([LockEvent::Toggle, LockEvent::Digit(1), LockEvent::Digit(2)]);
    }),
    ("lock-wrong", |ui| {
        ui.send(LockEvent::Toggle);
        ui.send_all([1, 2, 3, 4, 1, 2, 3, 4].map(LockEvent::Digit));
        ui.send(Event::Back);
        ui.send_all([LibraryEvent::Open, LibraryEvent::AskCreate]);
        ui.send_all([0; 4].map(LockEvent::Digit));
    }),
    ("bin-profiles", delete_zoe),
    ("bin", |ui| {
        delete_zoe(ui);
        ui.send(BinEvent::Show(Bin::Profiles));
    }),
    ("bin-deck", |ui| {
        ui.add_list("School", SCHOOL);
        let (id, _) = ui.first_deck();
        ui.send_all([LibraryEvent::Edit(id), LibraryEvent::AskRemove(id), LibraryEvent::Remove]);
        ui.send_all([BinEvent::Show(Bin::Decks), BinEvent::Ask(Deleted::Deck(id))]);
    }),
    ("share", |ui| {
        ui.win_fresh(3);
        ui.send(GameEvent::Share);
    }),
    ("resume", |ui| {
        mastermind(ui);
        let profile = ui.gui.app().profile().id;
        ui.send(ProfileEvent::Load(profile));
    }),
    ("profiles", |ui| {
        ["Zoë", LONG_NAME].iter().for_each(|n| profile(ui, n));
        ui.send(ProfileEvent::ShowList);
    }),
    ("edit-profile", |ui| {
        let profile = ui.gui.app().profile().id;
        ui.send(ProfileEvent::Edit(profile));
    }),
    ("statistics-empty", |ui| ui.send(Event::Open(Screen::Statistics))),
    ("new-profile", |ui| {
        ui.send(ProfileEvent::AskName(Naming::New));
        ui.keys("player\n");
    }),
    ("daily", |ui| {
        ui.send(GameEvent::Start(Request::Daily(None)));
        ui.win_in(2);
        ui.send(Event::Open(Screen::Home));
        ui.send(GameEvent::ShowDaily);
    }),
    ("settings", |ui| ui.send(Event::Open(Screen::Settings))),
    ("hall-of-fame-empty", |ui| ui.send(Event::Open(Screen::HallOfFame))),
    ("hall-of-fame", |ui| {
        for (name, rounds) in [("Zoë", 2), ("Pino", 4), ("Оля", 5), ("Sam", 3)] {
            profile(ui, name);
            ui.win_fresh(rounds);
        }
        ui.send(ProfileEvent::SeeRank);
    }),
    ("statistics", |ui| {
        [6, 5, 7, 4, 5].into_iter().for_each(|rounds| ui.win_fresh(rounds));
        mastermind(ui);
        ui.send(GameEvent::NewGame);
        ui.send(DISCARD);
        [5, 4, 3, 5, 4].into_iter().for_each(|rounds| ui.win_fresh(rounds));
        ui.send(Event::Open(Screen::Statistics));
    }),
    ("statistics-accuracy", |ui| {
        for rounds in [4, 2, 3] {
            ui.send(fresh(Rules::new(3, 4, 12).unwrap()));
            ui.win_in(rounds);
        }
        ui.send(Event::Open(Screen::Statistics));
        ui.think();
        (0..2).for_each(|_| ui.key(slint::platform::Key::PageDown));
    }),
    ("touch-name", |ui| {
        ui.send(ProfileEvent::AskName(Naming::New));
        ui.keys("Zoë");
    }),
    ("touch-code", |ui| {
        ui.send(GameEvent::AskCode);
        ui.keys("P0A7\n");
    }),
    ("touch-folder", |ui| {
        let stick = ui.plug_in_stick();
        fs::create_dir(stick.join("Holiday")).unwrap();
        for list in ["Pets.csv", "Verbs.xlsx"] {
            fs::write(stick.join(list), "").unwrap();
        }
        ui.send(LibraryEvent::Open);
        ui.send(FileEvent::Browse(stick, Purpose::NewDeck));
        ui.think();
    }),
    ("touch-drives", |ui| {
        fs::create_dir_all(ui.plug_in_stick().with_file_name("decks")).unwrap();
        ui.send(LibraryEvent::Open);
        ui.send(FileEvent::Browse("".into(), Purpose::NewDeck));
        ui.think();
    }),
    ("past-game", |ui| {
        card_match(ui);
        ui.send(GameEvent::NewGame);
        ui.open_past(0);
    }),
];

fn mastermind(ui: &Ui) {
    ui.send(board_with(Rules::default(), "3632"));
    ["1122", "1344", "3526"].into_iter().for_each(|code| ui.guess(code));
    let moves = [PegMove::Place(3), PegMove::Choose(0), PegMove::Lock, PegMove::Choose(1)];
    moves.into_iter().chain([PegMove::Place(4)]).for_each(|step| ui.send(step));
}

fn hint_until(ui: &Ui, words: &str) {
    assert!((0..30).any(|_| ui.hint().contains(words)), "no hint says {words}");
}

fn easy_puzzle(ui: &Ui) {
    ui.send(puzzle(Grade::Easy, 1));
    ui.think();
}

fn typing(ui: &Ui) {
    ui.add_list("At school", SCHOOL);
    ui.practise_first_deck(Some(Exercise::Type));
}

/// Some words are known, one is hard, and a test is coming.
fn deck_page(ui: &Ui) {
    typing(ui);
    [true, true, false, true, true].into_iter().for_each(|right| ui.try_words(right));
    ui.open_first_deck();
    ui.send(DeckPageEvent::SetTestDate(Some(super::now().date + jiff::Span::new().days(4))));
}

fn editor(ui: &Ui) {
    ui.add_list("At school", SCHOOL);
    ui.edit_first_deck();
}

fn preview(ui: &Ui, list: impl AsRef<[u8]>) {
    let folder = scratch();
    fs::write(folder.path().join("Pets.csv"), list).unwrap();
    ui.send(GameEvent::Choose(GameKind::CardMatch));
    ui.send(CardMatchEvent::PickOwnDeck);
    ui.send(FileEvent::Use(folder.path().join("Pets.csv"), Purpose::NewDeck));
    ui.think();
}

fn level_won(ui: &Ui) {
    let choice = grid("2x3", BuiltInDeck::Transport, Faces::Pictures, Mode::Level(Level::FIRST));
    ui.send(GameEvent::Start(Request::Fresh(
        CardMatchChoice { rules: Level::FIRST.rules(), ..choice }.into(),
    )));
    (0..3).for_each(|_| _ = ui.try_cards(true));
}

/// Of 60 seconds.
fn race(ui: &Ui, seconds: u64) {
    ui.send(start_cards(grid("3x4", BuiltInDeck::Nature, Faces::Pictures, Mode::Race)));
    (0..2).for_each(|_| _ = ui.try_cards(true));
    (0..seconds).for_each(|_| ui.wait(1000));
}

fn card_match(ui: &Ui) {
    ui.send(classic_cards());
    play_cards(ui, 4);
}

/// Finds some pairs, and leaves a mismatch open.
fn play_cards(ui: &Ui, pairs: usize) {
    (0..pairs).for_each(|_| _ = ui.try_cards(true));
    ui.try_cards(false);
}

/// A new profile in the same theme.
fn profile(ui: &Ui, name: &str) {
    let appearance = ui.gui.app().settings().appearance;
    ui.new_profile(name);
    ui.send(Setting::Appearance(appearance));
}

fn help(ui: &Ui, page: usize) {
    ui.send(Event::Open(Screen::Help));
    (0..page).for_each(|_| ui.key(slint::platform::Key::RightArrow));
}

fn ten_colours(ui: &Ui) {
    ui.send(board_with(Rules::new(6, 10, 14).unwrap(), "902417"));
    ["123456", "789012"].into_iter().for_each(|code| ui.guess(code));
    ui.keys("90");
}

fn bulls_and_cows(ui: &Ui) {
    ui.send(board_with(mastermind::Level::BullsAndCows.into(), "4071"));
    ["1234", "5678", "9012"].into_iter().for_each(|code| ui.guess(code));
    ui.keys("40");
}

fn choose_duel(ui: &Ui) {
    let first = ui.gui.app().profile().id;
    ui.new_profile("Zoë");
    ui.send(ProfileEvent::Load(first));
    ui.send(GameEvent::SetACode);
    ui.send(MastermindEvent::Start);
}

fn duel(ui: &Ui, code: &str, guesses: &[&str]) {
    choose_duel(ui);
    ui.send(DuelEvent::GoOn);
    take_turns(ui, code, guesses);
}

fn take_turns(ui: &Ui, code: &str, guesses: &[&str]) {
    ui.send(DuelEvent::GoOn);
    ui.guess(code);
    ui.send(DuelEvent::GoOn);
    guesses.iter().for_each(|guess| ui.guess(guess));
}

fn delete_zoe(ui: &Ui) {
    ui.new_profile("Zoë");
    ui.win_fresh(3);
    let id = ui.gui.app().profile().id;
    ui.send_all([ProfileEvent::AskDelete(id), ProfileEvent::Delete]);
}

//! Every screen and dialog, each in a state worth looking at.

use pegs_and_pairs::{
    app::{BoardMove, DeckEvent, DeckStep, Dialog, Event, Help, Naming, Request, Screen},
    card_match::{BuiltInDeck, Faces, Level, Strength},
    deal::{CardMatchChoice, GameKind, Mode, Seat},
    import::{Folder, FolderEntry},
    mastermind::{Marking, Rules},
    player::{Origin, PegSigns, Slot},
};

use super::{Ui, board, board_with, cards, classic_cards, duel, grid, start_cards, two_cards};

pub const LONG_NAME: &str = "Олександра Володимирівна Коваль-Шевченко";

/// A name, and the way there from the home screen.
pub type Scene = (&'static str, fn(&Ui));

/// The window that a scene starts from.
pub fn stage(scene: &str) -> Ui {
    if scene.starts_with("touch-") { Ui::by_finger() } else { Ui::new() }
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
    }),
    ("mastermind-lost", |ui| {
        ui.send(board(Rules::new(5, 8, 2).unwrap(), 3, 1));
        ["11223", "45678"].into_iter().for_each(|code| ui.guess(code));
    }),
    ("give-up", |ui| {
        mastermind(ui);
        ui.send(Event::Board(BoardMove::GiveUp));
    }),
    ("series-summary", |ui| {
        let rules = Rules::new(4, 6, 3).unwrap();
        ui.send(board(rules, 3, 1));
        for (game, misses) in [(0, 2), (1, 3), (2, 1)] {
            (0..misses).for_each(|_| ui.guess("1111"));
            ui.guess(rules.secret(1, game));
            ui.send(Event::Next);
        }
    }),
    ("new-mastermind", |ui| ui.send(Event::Choose(GameKind::Mastermind))),
    ("new-mastermind-custom", |ui| {
        ui.send(board(Rules::new(7, 6, 20).unwrap(), 1, 1));
        ui.send(Event::Choose(GameKind::Mastermind));
        (0..4).for_each(|_| ui.chord(slint::platform::Key::Shift, '\t'));
        ui.key(slint::platform::Key::RightArrow);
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
        let seats = [Some(Seat::Guest), Some(Seat::Computer(Strength::Good)), Some(Seat::Guest)];
        ui.send(start_cards(grid(
            "4x6",
            BuiltInDeck::Countries,
            Faces::PictureToWord,
            Mode::Together(seats),
        )));
        play_cards(ui, 3);
    }),
    ("card-match-level", level_won),
    ("levels", |ui| {
        level_won(ui);
        ui.send(Event::Choose(GameKind::CardMatch));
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
        ui.send(Event::Open(Screen::Review));
    }),
    ("decks", |ui| {
        ui.send(Event::Choose(GameKind::CardMatch));
        ui.send(Event::Deck(DeckEvent::Go(DeckStep::List)));
    }),
    ("deck-preview", |ui| {
        let list = "English,German\ndog,Hund\ncat,Katze\ncow,Kuh\ndog,Hund\nsquirrel,Eichhörnchen";
        let deck = pegs_and_pairs::import::read_list("Pets.csv", list.as_bytes(), None).unwrap();
        ui.send(Event::Choose(GameKind::CardMatch));
        ui.send(Event::Deck(DeckEvent::Go(DeckStep::Preview("Pets.csv".into(), deck.into()))));
    }),
    ("replace", |ui| {
        card_match(ui);
        ui.send(Event::NewGame);
    }),
    ("new-card-match", |ui| ui.send(Event::Choose(GameKind::CardMatch))),
    ("help-mastermind", |ui| ui.send(Event::Open(Screen::Help))),
    ("help-card-match", |ui| help(ui, 1)),
    ("help-keys", |ui| help(ui, 2)),
    ("options", |ui| {
        ui.send(board(Rules::default(), 3, 1));
        ui.send(Event::Show(Dialog::Options));
    }),
    ("about", |ui| ui.send(Event::Show(Dialog::About))),
    ("mastermind-ranked", |ui| ui.win_fresh(3)),
    ("mastermind-shapes", |ui| {
        ui.set(|settings| settings.peg_signs = PegSigns::Shapes);
        ui.send(board(Rules::new(5, 8, 14).unwrap(), 1, 1));
        ["11223", "45678"].into_iter().for_each(|code| ui.guess(code));
    }),
    ("hint-fact", |ui| {
        mastermind(ui);
        ui.set(|settings| settings.coach_mode = true);
        ui.send(Event::Ask(Help::Hint));
        ui.think();
    }),
    ("hint-holes", |ui| {
        mastermind(ui);
        ui.keys("hh");
        ui.think();
    }),
    ("review", |ui| {
        ui.send(board_with(Rules::new(3, 6, 12).unwrap(), "363"));
        ["112", "134", "111", "352", "363"].into_iter().for_each(|code| ui.guess(code));
        ui.send(Event::Open(Screen::Review));
        ui.think();
    }),
    ("you-make-the-code", |ui| {
        ui.send(duel(Rules::new(3, 6, 12).unwrap(), Origin::Computer));
        for keys in ["363\n", "h\n", "2"] {
            ui.keys(keys);
            ui.think();
        }
    }),
    ("share", |ui| {
        ui.win_fresh(3);
        ui.send(Event::Share);
    }),
    ("resume", |ui| {
        mastermind(ui);
        ui.send(Event::Open(Screen::Home));
        ui.send(Event::Show(Dialog::Resume(Slot::default())));
    }),
    ("profiles", |ui| {
        ["Zoë", LONG_NAME].iter().for_each(|n| profile(ui, n));
        ui.send(Event::Show(Dialog::Profiles));
    }),
    ("new-profile", |ui| {
        ui.send(Event::Show(Dialog::Name(Naming::New, None)));
        ui.keys("player\n");
    }),
    ("daily", |ui| {
        ui.send(Event::Start(Request::Daily(None)));
        ui.win_in(2);
        ui.send(Event::Open(Screen::Home));
        ui.send(Event::Show(Dialog::Daily));
    }),
    ("settings", |ui| ui.send(Event::Open(Screen::Settings))),
    ("hall-of-fame-empty", |ui| ui.send(Event::Open(Screen::HallOfFame))),
    ("hall-of-fame", |ui| {
        for (name, rounds) in [("Zoë", 2), ("Pino", 4), ("Оля", 5), ("Sam", 3)] {
            profile(ui, name);
            ui.win_fresh(rounds);
        }
        ui.send(Event::SeeRank);
    }),
    ("statistics", |ui| {
        [6, 5, 7, 4, 5].into_iter().for_each(|rounds| ui.win_fresh(rounds));
        mastermind(ui);
        ui.send(Event::NewGame);
        ui.send(Event::Confirm);
        [5, 4, 3, 5, 4].into_iter().for_each(|rounds| ui.win_fresh(rounds));
        ui.send(Event::Open(Screen::Statistics));
    }),
    ("touch-name", |ui| {
        ui.send(Event::Show(Dialog::Name(Naming::New, None)));
        ui.keys("Zoë");
    }),
    ("touch-code", |ui| {
        ui.send(Event::Show(Dialog::EnterCode(None)));
        ui.keys("P0A7\n");
    }),
    ("touch-folder", |ui| {
        let entry = |(name, is_folder): (&str, _)| FolderEntry { path: name.into(), is_folder };
        let entries =
            [("Pets.csv", false), ("Verbs.xlsx", false), ("Holiday", true)].map(entry).into();
        let folder = Folder { path: "/media/stick".into(), entries, complete: true };
        ui.send(Event::Choose(GameKind::CardMatch));
        ui.send(Event::Deck(DeckEvent::Go(DeckStep::Folder(folder))));
    }),
    ("past-game", |ui| {
        card_match(ui);
        ui.send(Event::NewGame);
        ui.send(Event::Confirm);
        ui.send(Event::Open(Screen::Past(0)));
    }),
];

fn mastermind(ui: &Ui) {
    ui.send(board_with(Rules::default(), "3632"));
    ["1122", "1344", "3526"].into_iter().for_each(|code| ui.guess(code));
    let moves = [BoardMove::Place(3), BoardMove::Choose(0), BoardMove::Lock, BoardMove::Choose(1)];
    moves.into_iter().chain([BoardMove::Place(4)]).for_each(|step| ui.send(Event::Board(step)));
}

fn level_won(ui: &Ui) {
    let choice = grid("2x3", BuiltInDeck::Transport, Faces::Pictures, Mode::Level(Level::FIRST));
    ui.send(Event::Start(Request::Fresh(
        CardMatchChoice { rules: Level::FIRST.rules(), ..choice }.into(),
    )));
    (0..3).for_each(|_| _ = ui.try_cards(true));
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
    ui.set(|settings| settings.appearance = appearance);
}

fn help(ui: &Ui, page: usize) {
    ui.send(Event::Open(Screen::Help));
    (0..page).for_each(|_| ui.key(slint::platform::Key::RightArrow));
}

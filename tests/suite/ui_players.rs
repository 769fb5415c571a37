//! Profiles, their settings and their games in progress.

use pegs_and_pairs::{
    card_match::CardState,
    internal::{
        app::{Event, GameEvent, Launch, Request, Screen},
        player::{Avatar, Outcome, Pace, Setting},
        store::Disk,
    },
    mastermind::Rules,
};
use slint::{ComponentHandle, platform::Key};

use crate::support::{Ui, board, classic_cards, scratch, session};

fn outcomes(ui: &Ui) -> Vec<Outcome> {
    ui.gui.app().history().records().iter().map(|game| game.outcome()).collect()
}

#[test]
fn profiles_are_made_renamed_switched_and_deleted() {
    let ui = Ui::new();
    ui.win_fresh(1);
    ui.clicks(&["Options", "Switch profile", "New profile"]);
    ui.keys(" PLAYER\n");
    assert_eq!(ui.news(), "Another profile has this name. Choose a different one.");
    ui.chord(Key::Control, 'a');
    ui.keys("Zoë\n");
    ui.click("Play Mastermind");
    ui.expect(&["Zoë · Normal"]);
    ui.clicks(&["Close", "Switch profile", "Edit Player", "Rename Player"]);
    ui.keys("=1+1\n");
    ui.clicks(&["=1+1", "Switch profile", "Edit =1+1", "Delete =1+1"]);
    assert!(ui.says("This deletes =1+1 with 1 finished game, 0 games in progress"));
    ui.clicks(&["Keep it", "Edit =1+1", "Delete =1+1", "Delete"]);
    assert!(!ui.has("=1+1") && ui.has("Zoë"));
    ui.clicks(&["Recently deleted", "=1+1", "Delete for good", "Delete"]);
    assert_eq!((ui.gui.app().profile().name.as_str(), outcomes(&ui)), ("Zoë", vec![]));
}

#[test]
fn a_restart_asks_about_the_game_played_last_and_the_other_waits() {
    let folder = scratch();
    let ui = Ui::open(folder.path());
    ui.send(classic_cards());
    ui.click_card(0);
    ui.send(board(Rules::default(), 1, 42));
    ui.keys("1122\n35");
    drop(ui);

    let ui = Ui::open(folder.path());
    assert!(ui.says("Normal · Round 2 of 12") && ui.says("or discard it?"));
    ui.key(Key::Escape);
    ui.expect(&["Play Mastermind: Continue", "Play Card Match: Continue"]);
    drop(ui);

    let ui = Ui::open(folder.path());
    ui.keys("\n6");
    ui.expect(&["Your guess: yellow, pink, brown, empty", "Round 2 of 12"]);
    drop(ui);

    let ui = Ui::open(folder.path());
    ui.click("Discard");
    ui.expect(&["Play Mastermind", "Play Card Match: Continue"]);
    assert_eq!(outcomes(&ui), [Outcome::Abandoned]);
}

#[test]
fn play_asks_before_it_replaces_a_saved_game() {
    let folder = scratch();
    Ui::open(folder.path()).keys("\n1");
    let Event::Games(GameEvent::Start(request)) = board(Rules::default(), 2, 1) else {
        unreachable!()
    };
    let launch = |request: Request| Launch { request: Some(request), ..Launch::default() };
    let ui = Ui::of(session(folder.path(), Disk::default(), &launch(request)));
    ui.click("Start new game");
    ui.expect(&["Game 1 of 2"]);
    assert_eq!(outcomes(&ui), [], "a game with no round played is not counted");
}

#[test]
fn settings_belong_to_their_profile_and_the_window_keeps_its_size() {
    let folder = scratch();
    let ui = Ui::open(folder.path());
    ui.resize(900, 700, 1);
    ui.clicks(&["Options", "Settings", "Dark", "Shapes", "Off", "3 s"]);
    let chosen = ui.gui.app().settings().to_owned();
    let is_dark = |ui: &Ui| ui.pixels().as_slice()[0].r < 64;
    assert!(is_dark(&ui) && !chosen.motion && chosen.pace == Pace::Slow);
    ui.new_profile("Zoë");
    assert!(!is_dark(&ui));
    drop(ui);

    let ui = Ui::open(folder.path());
    assert_eq!(ui.gui.window().window().size(), slint::PhysicalSize::new(900, 700));
    ui.clicks(&["Switch profile", "Player"]);
    assert_eq!(ui.gui.app().settings(), &chosen);
}

#[test]
fn a_mismatch_stays_open_as_long_as_the_pace_says() {
    for (pace, time) in [(Pace::Calm, 1500), (Pace::Slow, 3000)] {
        let ui = Ui::after(classic_cards());
        ui.send(Setting::Pace(pace));
        let [card, _] = ui.try_cards(false);
        ui.wait(time - 1);
        assert_eq!(ui.card_game().state(card), Some(CardState::Open));
        ui.wait(1);
        assert_eq!(ui.card_game().state(card), Some(CardState::FaceDown));
    }
}

#[test]
fn the_next_tap_can_close_a_mismatch_and_turns_the_card_tapped() {
    let ui = Ui::after(classic_cards());
    ui.send(Setting::Pace(Pace::NextTap));
    let [first, second] = ui.try_cards(false);
    ui.wait(600_000);
    ui.click_card(second);
    assert_eq!(ui.card_game().state(first), Some(CardState::Open));
    ui.click_card(29);
    let states = [first, second, 29].map(|card| ui.card_game().state(card).unwrap());
    assert_eq!(states, [CardState::FaceDown, CardState::FaceDown, CardState::Open]);
}

#[test]
fn options_lead_everywhere_from_every_screen() {
    let ui = Ui::after(classic_cards());
    for (entry, screen) in [
        ("Statistics", Screen::Statistics),
        ("Hall of fame", Screen::HallOfFame),
        ("Settings", Screen::Settings),
        ("How to play", Screen::Help),
    ] {
        ui.click("Options");
        ui.expect(&[
            "Statistics",
            "Hall of fame",
            "Settings",
            "How to play",
            "Switch profile",
            "About",
        ]);
        ui.click(entry);
        assert_eq!(ui.gui.app().screen(), screen);
    }
    (0..4).for_each(|_| ui.key(Key::Escape));
    ui.expect(&["Tries left: 50"]);
}

#[test]
fn each_profile_gets_a_picture_of_its_own_which_can_be_changed_and_is_kept() {
    let folder = scratch();
    let ui = Ui::open(folder.path());
    let avatars =
        |ui: &Ui| Vec::from_iter(ui.gui.app().household().by_name().iter().map(|p| p.avatar));
    ui.new_profile("Zoë");
    assert_eq!(avatars(&ui), [Avatar::Panda, Avatar::Tiger]);
    ui.clicks(&["Switch profile", "Edit Player", "penguin"]);
    ui.keys("\t");
    ui.key(Key::RightArrow);
    drop(ui);
    assert_eq!(avatars(&Ui::open(folder.path())), [Avatar::Unicorn, Avatar::Tiger]);
}

use pegs_and_pairs::internal::{
    app::{Event, ProfileEvent, Screen},
    mastermind::secret,
    player::{Name, Setting},
};

use crate::support::{InPlay, Ui, scratch};

/// Ann and the guest Ben have come to the first hand-over, on the normal board.
fn ann_and_ben(ui: &Ui) {
    ui.new_profile("Ann");
    ui.clicks(&["Duel", "Next", "Change Player", "Guest"]);
    ui.keys("ann\n");
    assert!(ui.news().contains("The other player has this name"));
    ui.find("Name").set_accessible_value("Ben");
    ui.clicks(&["Done", "Start"]);
}

#[test]
fn two_people_take_turns_and_the_higher_score_wins() {
    let ui = Ui::new();
    ann_and_ben(&ui);
    assert!(ui.says("Ann sets a code. Ben, look away!"));
    ui.keys("1\n363\n");
    assert!(ui.says("Hole 4 is empty"));
    ui.keys("2\n");
    ui.expect(&["Over to Ben"]);
    assert!(!ui.says("Your code") && !ui.says("Your guess") && !ui.news().contains("brown"));
    ui.click("Ready");
    ui.expect(&["Secret: hidden", "Game 1 of 2"]);
    ui.keys("1122\n3344\n3632\n");
    assert!(
        ui.description("Code broken").starts_with("Ben needed 3 guesses. Ann scores 3 points.")
    );
    ui.click("Next game");
    assert!(ui.says("Ben sets a code. Ann, look away!"));
    ui.keys("\n1111\n\n");
    ui.clicks(&["Give up", "Yes, give up"]);
    assert!(ui.description("Ben wins!").starts_with("Ben scores 13 points."));
    ui.expect(&["Ann: 3. Ben: 13. "]);
    // Only the game in which Ann guessed is hers.
    assert_eq!(ui.gui.app().history().records().len(), 1);
    ui.click("New duel");
    assert_eq!(
        [ui.description("Ann"), ui.description("Ben")],
        ["0 points", "0 points · Look away!"]
    );
}

#[test]
fn each_profile_keeps_the_game_in_which_it_guessed() {
    let folder = scratch();
    let ui = Ui::open(folder.path());
    ui.new_profile("Ann");
    ui.clicks(&["Duel", "Next", "Start"]);
    ui.keys("\n3632\n\n1122\n3632\n");
    ui.click("Next game");
    ui.keys("\n1234\n\n1234\n");
    drop(ui);

    let ui = Ui::open(folder.path());
    for (name, game) in [("Ann", "Code broken · 1 round"), ("Player", "Code broken · 2 rounds")] {
        let id = ui.gui.app().household().find(&Name::new(name).unwrap()).unwrap().id;
        assert_eq!(ui.gui.app().history().count(id), 1);
        ui.send(ProfileEvent::Load(id));
        ui.send(Event::Open(Screen::Statistics));
        ui.resize(800, 1200, 1);
        assert!(ui.description(game).ends_with("Duel"));
    }
}

#[test]
fn a_duel_comes_back_at_each_of_its_moments_behind_the_hand_over() {
    let folder = scratch();
    ann_and_ben(&Ui::open(folder.path()));
    let go_on = |keys: &str, hand_over: Option<&str>| {
        let ui = Ui::open(folder.path());
        ui.send(Event::Open(Screen::Game(Default::default())));
        if let Some(title) = hand_over {
            assert!(ui.has(title) && !ui.says("Your code"), "{title}");
            ui.click("Ready");
        }
        ui.keys(keys);
        ui
    };
    go_on("36", Some("Over to Ann"));
    go_on("32\n", Some("Over to Ann"));
    go_on("1122\n", Some("Over to Ben"));
    go_on("3632\n", Some("Over to Ben"));
    go_on("", None).click("Next game");
    go_on("1234\n", Some("Over to Ben"));
    go_on("1111\n1234\n", Some("Over to Ann")).expect(&["A tie!", "Ann: 2. Ben: 2. "]);
}

#[test]
fn the_computer_breaks_and_then_makes_a_code_and_the_coach_keeps_out() {
    for (computer, most) in [("Perfect computer", 6), ("Careless computer", 13)] {
        let ui = Ui::new();
        ui.send(Event::Set(Setting::CoachMode(true)));
        ui.clicks(&["Duel", "Next", "Change Guest", computer, "Start"]);
        ui.keys("\n");
        assert!(ui.says("Hole 1 is empty"), "the code cannot be kept in the head");
        ui.keys("3632\n");
        ui.think();
        while !ui.has("Next game") {
            ui.keys("h\n");
            ui.think();
        }
        let points = ui.gui.app().game().unwrap().makers_points().unwrap();
        assert!((2..=most).contains(&points), "{computer}: {points}");
        ui.click("Next game");
        let code = secret(ui.gui.app().series().unwrap().game());
        ui.keys("h");
        ui.think();
        assert!(!ui.has("Hint") && ui.gui.app().hint().is_none());
        ui.guess(code);
        ui.expect(&["Player wins!", &format!("Player: {points}. Computer: 1. ")]);
    }
}

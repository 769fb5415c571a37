//! Seeded walks through the app. Wherever one rests, the window must look and read like a new
//! window that is given the same state. So a picture cannot be stale while its names are right.
//!
//! `WALKS=0..2000 cargo test --test suite ui_walk` takes more walks, and `WALKS=7..8` repeats one.

use i_slint_backend_testing::{AccessibleRole, ElementHandle};
use pegs_and_pairs::internal::{
    app::{
        Cell, Edit, EditorEvent, Event, GameEvent, LessonEvent, PegMove, PracticeEvent,
        ProfileEvent, Screen,
    },
    gui::ui::{DecksAdapter, EditorAdapter, FolderAdapter, ShellAdapter},
    language::Language,
    mastermind::{Grade, Lesson},
    player::{Appearance, Pace, PegSigns, Setting, TextSize},
    words::Side,
};
use proptest::{
    prelude::*,
    sample::{Index, select},
    strategy::ValueTree,
    test_runner::{Config, RngSeed, TestRunner},
};
use slint::ComponentHandle;

use crate::support::{
    InPlay, Ui, copy, is_full_sweep, puzzle,
    random::{Step, step},
    sample,
    scenes::{SCENES, Scene, stage},
};

/// A full sweep starts from every scene, so each of its walks is shorter.
fn moves_in_a_walk() -> usize {
    if is_full_sweep() { 6 } else { 12 }
}

/// In these scenes the window holds a choice that the app never hears of, so no new window has it.
const NO_STARTS: [&str; 5] =
    ["help-card-match", "help-keys", "new-profile", "touch-name", "touch-code"];

#[derive(Clone, Debug)]
enum Move {
    /// Several events, with no frame between them.
    Events(Vec<Step>),
    /// Uses one of the controls in view, as a screen reader does.
    Use(Index),
    /// Ends the game, the task or the sitting on the screen.
    Finish,
    /// Goes on to the next one.
    GoOn,
    Edit(EditorEvent),
    Set(Setting),
    Profile(&'static str),
    Resize(u32, u32),
    Wait(u64),
}

fn any_move() -> impl Strategy<Value = Move> {
    let mut settings: Vec<Setting> = Language::ALL.map(|to| Setting::Language(Some(to))).into();
    settings.extend([Appearance::Light, Appearance::Dark].map(Setting::Appearance));
    settings.extend([PegSigns::Digits, PegSigns::Shapes].map(Setting::PegSigns));
    settings.extend([0, 3].map(|size| Setting::TextSize(TextSize::ALL[size])));
    settings.extend([true, false].map(Setting::HighContrast));
    settings.extend([true, false].map(Setting::Motion));
    settings.extend([Pace::Quick, Pace::NextTap].map(Setting::Pace));
    let edits = [
        Edit::Type(Cell::word(1, Side::First), "quill".into()),
        Edit::DeleteRow(0),
        Edit::SwapSides,
        Edit::Undo,
    ];
    let mut edits = Vec::from(edits.map(EditorEvent::Edit));
    edits.push(EditorEvent::Paste("sun\tSonne\nmoon\tMond".into()));
    let sizes = select(&[(480, 320), (320, 480), (800, 480), (480, 800), (960, 680)]);
    prop_oneof![
        4 => prop::collection::vec(step(), 1..6).prop_map(Move::Events),
        10 => any::<Index>().prop_map(Move::Use),
        3 => Just(Move::Finish),
        3 => Just(Move::GoOn),
        1 => select(edits).prop_map(Move::Edit),
        3 => select(settings).prop_map(Move::Set),
        1 => select(&["Zoë", "Sam"]).prop_map(Move::Profile),
        2 => sizes.prop_map(|(width, height)| Move::Resize(width, height)),
        1 => (0..2000_u64).prop_map(Move::Wait),
    ]
}

fn finish(ui: &Ui) {
    let app = ui.gui.app().clone();
    if app.dialog().is_some() {
        return ui.send(Event::Back);
    }
    if app.screen() == Screen::Lesson {
        ui.send(LessonEvent::ShowAnswer);
    } else if app.screen() == Screen::Practice {
        ui.finish_sitting();
    } else if let Some(series) = app.series() {
        let secret = pegs_and_pairs::internal::mastermind::secret(series.game());
        ui.send(PegMove::Choose(0));
        ui.guess(secret);
    } else if app.cards().is_some() {
        ui.finish_cards();
    }
}

/// The controls that a walk may use. The keys of the keyboard on the screen are not among them:
/// whether it shows capitals is the window's own matter.
fn controls(elements: Vec<ElementHandle>) -> Vec<ElementHandle> {
    use AccessibleRole::{Button, ListItem, RadioButton, Spinbox, TextInput};
    let is_control = |element: &ElementHandle| {
        matches!(
            element.accessible_role(),
            Some(Button | ListItem | RadioButton | Spinbox | TextInput)
        ) && element.type_name().is_none_or(|name| name != "Keycap")
    };
    elements.into_iter().filter(is_control).collect()
}

fn use_control(elements: Vec<ElementHandle>, index: Index) -> String {
    let controls = controls(elements);
    let control = index.get(&controls);
    let name = control.accessible_label().unwrap_or_default().into();
    match control.accessible_role() {
        Some(AccessibleRole::Spinbox) => control.invoke_accessible_increment_action(),
        Some(AccessibleRole::TextInput) => control.set_accessible_value("ink"),
        _ => control.invoke_accessible_default_action(),
    }
    name
}

/// Keeps a walk inside the window and its scratch folders.
fn fence_in(ui: &Ui) {
    let window = ui.gui.window();
    window.global::<ShellAdapter>().on_quit(|| {});
    window.global::<ShellAdapter>().on_toggle_full_screen(|| {});
    window.global::<DecksAdapter>().on_browse(|_, _| {});
    window.global::<EditorAdapter>().on_choose_picture(|_, _| {});
    window.global::<EditorAdapter>().on_export_deck(|_| {});
    window.global::<FolderAdapter>().on_up(|| {});
    copy("red\trot\nblue\tblau\ngreen\tgrün");
}

/// The error tells the moves up to the first difference.
fn walk(seed: u64, (scene, reach): &Scene) -> Result<(), String> {
    let mut runner =
        TestRunner::new(Config { rng_seed: RngSeed::Fixed(seed), ..Config::default() });
    let (ui, moves, name) = (stage(scene), any_move(), format!("walk-{seed}"));
    fence_in(&ui);
    ui.draw(false);
    reach(&ui);
    let mut trail = vec![format!("walk {seed}, from {scene}")];
    let updates = || ui.gui.window().global::<ShellAdapter>().get_update();
    for moves_made in 0..=moves_in_a_walk() {
        let sight = ui.sight();
        let tell = |trail: &[String], difference| format!("{}:\n  {difference}", trail.join(" > "));
        ui.twin().compare(&sight, &name).map_err(|difference| tell(&trail, difference))?;
        if moves_made == moves_in_a_walk() {
            break;
        }
        let next = moves.new_tree(&mut runner).unwrap().current();
        let Move::Use(index) = next else {
            trail.push(format!("{next:?}"));
            make(&ui, next);
            continue;
        };
        let before = updates();
        trail.push(use_control(ui.elements(), index));
        if updates() == before {
            // The app did not hear of it, so the new window is given the same. Then the place
            // is left, because the next new window would lack what was chosen.
            let (after, twin) = (ui.sight(), ui.twin());
            twin.follow(&sight);
            use_control(twin.elements(), index);
            twin.compare(&after, &name).map_err(|difference| tell(&trail, difference))?;
            ui.send(Event::Open(Screen::Home));
        }
    }
    Ok(())
}

fn make(ui: &Ui, next: Move) {
    match next {
        Move::Events(steps) => {
            for step in steps {
                let event = step.event(&ui.gui.app());
                ui.gui.dispatch(event);
            }
        }
        Move::Finish => finish(ui),
        Move::GoOn => {
            finish(ui);
            ui.sight();
            let screen = ui.gui.app().screen();
            ui.send(match screen {
                Screen::Lesson => Event::from(LessonEvent::Next),
                Screen::Practice => PracticeEvent::Again.into(),
                _ => GameEvent::Next.into(),
            });
        }
        Move::Edit(edit) => ui.send(edit),
        Move::Set(setting) => ui.send(setting),
        Move::Profile(name) => {
            let household = ui.gui.app().household().clone();
            let current = ui.gui.app().profile().id;
            match household.profiles.keys().find(|&&id| id != current) {
                Some(&other) => ui.send(ProfileEvent::Load(other)),
                None => ui.new_profile(name),
            }
        }
        Move::Resize(width, height) => ui.resize(width, height, 1),
        Move::Wait(milliseconds) => ui.wait(milliseconds),
        Move::Use(_) => unreachable!("`walk` makes this move"),
    }
}

/// The seeds of a walk from each scene, or a sample of them, or those that `WALKS` names.
fn wanted_walks(scenes: u64) -> Vec<u64> {
    let Ok(range) = std::env::var("WALKS") else { return sample(0..scenes, 4) };
    let (from, to) = range.split_once("..").expect("WALKS is a range, such as 0..500");
    (from.parse().unwrap()..to.parse().unwrap()).collect()
}

#[test]
fn wherever_a_walk_rests_the_window_equals_a_new_one() {
    let starts: Vec<&Scene> = SCENES.iter().filter(|(name, _)| !NO_STARTS.contains(name)).collect();
    let mut faults = Vec::new();
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    for seeds in wanted_walks(starts.len() as u64).chunks(cores) {
        // A thread has its own clock, and so its own deals: no walk depends on the others.
        let begin = |&seed: &u64| {
            let start = starts[seed as usize % starts.len()];
            (seed, std::thread::spawn(move || walk(seed, start)))
        };
        for (seed, thread) in seeds.iter().map(begin).collect::<Vec<_>>() {
            let result = thread.join().unwrap_or_else(|_| Err(format!("walk {seed} panicked")));
            eprintln!("{}", result.clone().err().unwrap_or(format!("walk {seed} is sound")));
            faults.extend(result.err());
        }
    }
    assert_eq!(faults.len(), 0, "walks that found a difference");
}

#[test]
fn each_task_of_each_lesson_draws_its_own_rows() {
    let ui = Ui::after(LessonEvent::Start(Lesson::ReadingMarks));
    for _ in 0..Lesson::ALL.len() * Lesson::TASKS {
        ui.assert_looks_like_a_new_window();
        ui.send_all([LessonEvent::ShowAnswer, LessonEvent::Next]);
    }
}

#[test]
fn the_next_puzzle_draws_its_own_rows() {
    let ui = Ui::after(puzzle(Grade::Medium, 1));
    for _ in 0..5 {
        ui.assert_looks_like_a_new_window();
        make(&ui, Move::GoOn);
    }
}

//! What a long history, or a slow disk, costs the window's thread.

use std::{fs, path::Path, time::Duration};

use divan::Bencher;
use pegs_and_pairs::{
    card_match::Outcome,
    internal::{
        app::{Event, Launch, PegMove, Screen},
        deal::{Choice, Deal, GameKind},
        player::{ActiveGame, Origin, Play, Source},
        session::Session,
        store::{Disk, write_record},
    },
    mastermind::Rules,
};

use crate::support::{Ui, fresh, now, session, two_cards};

const GAMES: [u64; 3] = [0, 10_000, 100_000];

/// A data folder with so many won games, half of each kind. It is kept under `target/tmp`,
/// so that the real program can be timed on it too.
fn folder_with(games: u64) -> std::path::PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("history-{games}"));
    let _ = fs::remove_dir_all(&folder);
    let profile = session(&folder, Disk::default(), &Launch::default()).app().profile().id;
    let line = |seed: u64| {
        let choice = Choice::usual(GameKind::ALL[seed as usize % 2]);
        let source = Source::Dealt(Deal::new(choice, seed), Origin::Fresh);
        let mut game = ActiveGame::start(seed, source, None).unwrap();
        win(&mut game, seed, seed % 8);
        write_record(&game.record(profile, now().moment()).unwrap(), profile)
    };
    let file = folder.join(format!("profiles/{:016x}/history.jsonl", profile.0));
    fs::write(file, (0..games).flat_map(line).collect::<Vec<u8>>()).unwrap();
    folder
}

fn win(game: &mut ActiveGame, seed: u64, misses: u64) {
    match &mut game.play {
        Play::Series(series) => {
            for seed in (0..=misses).rev().map(|miss| seed + miss) {
                for (hole, &peg) in Rules::default().secret(seed, 0).pegs().iter().enumerate() {
                    series.draft_mut().0.place(hole, peg).unwrap();
                }
                series.submit().unwrap();
            }
        }
        Play::Making(_) => {}
        Play::Cards(game) => {
            while game.outcome() != Some(Outcome::Won) {
                for card in two_cards(game, u64::from(game.tries_used()) >= 10 + misses) {
                    game.flip(card).unwrap();
                }
                game.hide();
            }
        }
    }
}

fn bench_a_peg(bencher: Bencher, ui: &Ui) {
    ui.send(fresh(Rules::default()));
    let mut keys = (1..=6).cycle();
    bencher.bench_local(|| ui.gui.dispatch(PegMove::Place(keys.next().unwrap())));
}

#[divan::bench(args = GAMES, sample_count = 500)]
fn a_move(bencher: Bencher, games: u64) {
    bench_a_peg(bencher, &Ui::open(&folder_with(games)));
}

#[divan::bench(sample_count = 500)]
fn a_move_on_a_disk_that_takes_100_ms_a_step(bencher: Bencher) {
    let disk = Disk::watched(|_| {
        std::thread::sleep(Duration::from_millis(100));
        Ok(())
    });
    bench_a_peg(bencher, &Ui::of(session(&folder_with(0), disk, &Launch::default())));
}

/// From opening the folder to the first frame.
#[divan::bench(args = GAMES, sample_count = 15, sample_size = 1)]
fn start(bencher: Bencher, games: u64) {
    let folder = folder_with(games);
    bencher.bench_local(|| {
        let session = Session::open(Some(&folder), Disk::default(), &Launch::default(), 1, now());
        let ui = Ui::of(session);
        ui.pixels();
        ui
    });
}

/// What the writer's thread does meanwhile.
#[divan::bench(args = GAMES, sample_count = 3, sample_size = 1)]
fn loading_the_history(bencher: Bencher, games: u64) {
    let folder = folder_with(games);
    bencher.bench_local(|| pegs_and_pairs::internal::store::read(&folder));
}

/// Reading a folder of so many profiles.
#[divan::bench(args = [300, 3000], sample_count = 5, sample_size = 1)]
fn loading_profiles(bencher: Bencher, profiles: u64) {
    let folder = folder_with(0);
    let first = fs::read_dir(folder.join("profiles")).unwrap().next().unwrap().unwrap().path();
    for id in 1..profiles {
        let copy = folder.join(format!("profiles/{id:016x}"));
        fs::create_dir(&copy).unwrap();
        fs::copy(first.join("profile.json"), copy.join("profile.json")).unwrap();
    }
    bencher.bench_local(|| pegs_and_pairs::internal::store::read(&folder));
}

/// From the home screen to its first frame.
#[divan::bench(args = GAMES, sample_count = 30, sample_size = 1)]
fn statistics_screen(bencher: Bencher, games: u64) {
    let ui = Ui::open(&folder_with(games));
    bencher.with_inputs(|| ui.send(Event::Open(Screen::Home))).bench_local_values(|()| {
        ui.send(Event::Open(Screen::Statistics));
        ui.pixels()
    });
}

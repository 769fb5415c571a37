//! Random orders of use, against a plain model of what each player must still have.

use std::{
    collections::BTreeMap,
    fs,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
};

use proptest::{collection::vec, prelude::*, sample::select};

use super::{
    Session, add_deck, contents, delete_profile, id_of, look, remove_deck, send, win_together,
};
use crate::{
    app::{Event, GameEvent, Launch, MastermindEvent, Naming, ProfileEvent, Screen},
    deal::GameKind,
    mastermind::Rules,
    player::{Outcome, Slot},
    test_support::*,
    words::IfNameTaken,
};

type Text = &'static str;

/// A number picks one of the profiles or decks that there are at that time.
#[derive(Clone, Copy, Debug)]
enum Use {
    NewProfile(Text),
    Load(usize),
    Rename(usize, Text),
    Delete(usize),
    /// Plays a row that misses, in the game in progress or in a new one.
    Miss,
    Win,
    WinTogether(usize),
    AddDeck(Text, Text, IfNameTaken),
    RemoveDeck(usize),
    /// Writes the one list in the decks folder.
    WriteList(Text),
    /// The disk fails after so many steps of the next use, and then works again.
    FillDisk(usize),
    Restart,
}

fn any_use() -> impl Strategy<Value = Use> {
    let name = || select(&["Ann", "Ben", "Cy", "Di"]);
    let words = || select(&["dog cat", "dog cow", "ant bee fly"]);
    let if_taken = select(&[IfNameTaken::KeepBoth, IfNameTaken::Replace]);
    let pick = || 0..12_usize;
    prop_oneof![
        3 => name().prop_map(Use::NewProfile),
        2 => pick().prop_map(Use::Load),
        1 => (pick(), name()).prop_map(|(pick, name)| Use::Rename(pick, name)),
        2 => pick().prop_map(Use::Delete),
        3 => select(&[Use::Miss, Use::Win]),
        3 => pick().prop_map(Use::WinTogether),
        3 => (select(&["Pets", "Verbs"]), words(), if_taken)
            .prop_map(|(name, words, if_taken)| Use::AddDeck(name, words, if_taken)),
        1 => pick().prop_map(Use::RemoveDeck),
        1 => words().prop_map(Use::WriteList),
        2 => pick().prop_map(Use::FillDisk),
        2 => Just(Use::Restart),
    ]
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Player {
    outcomes: Vec<Outcome>,
    /// Of the Mastermind game in progress.
    rows: usize,
}

#[derive(Debug, Default, PartialEq)]
struct Model {
    players: BTreeMap<String, Player>,
    /// The words, by the deck's name.
    decks: BTreeMap<String, String>,
}

impl Model {
    fn of(session: &mut Session) -> Self {
        let decks = contents(&look(session)).into_iter().collect();
        let app = session.app();
        let mut players = BTreeMap::new();
        for profile in app.household().profiles.values() {
            let games = app.history().records().iter();
            let games = games.filter(|game| game.players().any(|id| id == profile.id));
            let open = profile.games.get(&Slot::default()).filter(|game| game.in_progress());
            let player = Player {
                outcomes: games.map(|game| game.outcome_for(profile.id)).collect(),
                rows: open.map_or(0, |game| game.series().unwrap().game().rows().len()),
            };
            players.insert(profile.name.to_string(), player);
        }
        Self { players, decks }
    }

    fn name(&self, pick: usize) -> String {
        self.players.keys().nth(pick % self.players.len()).unwrap().clone()
    }

    fn player(&mut self, name: &str) -> &mut Player {
        self.players.get_mut(name).unwrap()
    }

    fn add_deck(&mut self, name: &str, words: &str, if_taken: IfNameTaken) {
        let is_there = self.decks.iter().any(|(old, same)| old.starts_with(name) && same == words);
        if if_taken == IfNameTaken::Replace && self.decks.contains_key(name) && !is_there {
            self.decks.insert(name.into(), words.into());
        } else if !is_there {
            let mut names = [name.into()].into_iter().chain((2..).map(|n| format!("{name} {n}")));
            let free = names.find(|name| !self.decks.contains_key(name)).unwrap();
            self.decks.insert(free, words.into());
        }
    }
}

/// Does the same to the app and to the model.
fn apply(what: Use, session: &mut Session, model: &mut Model, home: &Path) {
    let current = session.app().profile().name.to_string();
    send!(session, Event::Open(Screen::Home));
    match what {
        Use::NewProfile(name) => {
            play(session, new_profile(name));
            model.players.entry(name.into()).or_default();
        }
        Use::Load(pick) => send!(session, ProfileEvent::Load(id_of(session, &model.name(pick)))),
        Use::Rename(pick, new) => {
            let old = model.name(pick);
            let ask = ProfileEvent::AskName(Naming::Rename(id_of(session, &old)));
            send!(session, ask, ProfileEvent::SetName(new.into()));
            if !model.players.contains_key(new) {
                let player = model.players.remove(&old).unwrap();
                model.players.insert(new.into(), player);
            }
        }
        Use::Delete(pick) => {
            let name = model.name(pick);
            delete_profile(session, id_of(session, &name));
            model.players.remove(&name);
            if model.players.is_empty() {
                model.players.insert("Player".into(), Player::default());
            }
        }
        Use::Miss | Use::Win => {
            let player = model.player(&current);
            match player.rows {
                0 => send!(session, board_with(Rules::new(2, 3, 50).unwrap(), "12")),
                _ => send!(session, GameEvent::Play(GameKind::Mastermind)),
            }
            if let Use::Miss = what {
                play(session, guess("33"));
                send!(session, MastermindEvent::PlaySameRow);
                player.rows += 1;
            } else {
                play(session, guess("12"));
                player.rows = 0;
                player.outcomes.push(Outcome::Won);
            }
        }
        Use::WinTogether(pick) if model.name(pick) != current => {
            let other = model.name(pick);
            win_together(session, id_of(session, &other));
            model.player(&current).outcomes.push(Outcome::Won);
            model.player(&other).outcomes.push(Outcome::Lost);
        }
        Use::AddDeck(name, words, if_taken) => {
            let file = home.join(format!("{name}.txt"));
            fs::write(&file, words.replace(' ', "\n")).unwrap();
            add_deck(session, &file, if_taken);
            model.add_deck(name, words, if_taken);
        }
        Use::RemoveDeck(pick) => {
            let added = look(session).into_iter().filter(|(_, own)| own.name != "Week");
            if let Some((id, own)) = added.cycle().nth(pick) {
                remove_deck(session, id, false);
                model.decks.remove(&own.name);
            }
        }
        Use::WriteList(words) => {
            fs::create_dir_all(home.join("data/decks")).unwrap();
            fs::write(home.join("data/decks/Week.txt"), words.replace(' ', "\n")).unwrap();
            model.decks.insert("Week".into(), words.into());
        }
        Use::WinTogether(_) | Use::FillDisk(_) | Use::Restart => {}
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn after_any_use_each_player_still_has_what_is_theirs(uses in vec(any_use(), 1..40)) {
        let (home, steps) = (scratch(), Arc::new(AtomicUsize::new(usize::MAX)));
        let start = || session(&home.path().join("data"), disk_with(&steps), &Launch::default());
        let mut session = start();
        let mut model = Model::default();
        model.players.insert("Player".into(), Player::default());
        for what in uses.into_iter().chain([Use::Restart]) {
            pass(std::time::Duration::from_secs(1));
            if let Use::FillDisk(left) = what {
                steps.store(left, SeqCst);
                continue;
            }
            apply(what, &mut session, &mut model, home.path());
            session.flush();
            steps.store(usize::MAX, SeqCst);
            if let Use::Restart = what {
                drop(session);
                session = start();
            }
            session.flush();
            prop_assert_eq!(&Model::of(&mut session), &model, "after {:?}", what);
            prop_assert_eq!(session.app().notices().all(), []);
        }
    }
}

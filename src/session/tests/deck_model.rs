//! Any order of edits, replacements, removals, other programs' changes and restarts ends with the
//! deck that was last on screen. Progress follows a corrected pair, and passes to no other word.

use std::{
    collections::BTreeSet,
    fs,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
    time::Duration,
};

use proptest::{collection::vec, prelude::*, sample::subsequence};

use super::{
    Session, finish_sitting, listed, look, paste_deck, remove_deck, saved_decks, send, type_in,
};
use crate::{
    app::{Edit, EditorEvent, ImportEvent, Launch, LibraryEvent},
    import,
    session::Shelf,
    store,
    test_support::*,
    words::{Deck, DeckId, IfNameTaken, Pair, Reading, Side},
};

const ENGLISH: [&str; 5] = ["bridge", "kitchen", "squirrel", "window", "pillow"];
/// For each English word: its German, the same misspelt, and its French.
const PARTNERS: [[&str; 3]; 5] = [
    ["Brücke", "Brüke", "pont"],
    ["Küche", "Kuche", "cuisine"],
    ["Eichhörnchen", "Eichörnchen", "écureuil"],
    ["Fenster", "Fentser", "fenêtre"],
    ["Kissen", "Kisen", "oreiller"],
];

/// Places in `ENGLISH`, and the column of `PARTNERS`.
type List = (Vec<usize>, usize);

#[derive(Clone, Debug)]
enum Use {
    /// Types another partner for this row, letter by letter.
    Retype(usize, usize),
    Edit(Edit),
    Paste(List),
    Replace(List),
    Remove,
    Practise,
    ReplaceByCommand(List),
    DeleteFiles,
    CutFiles,
    /// The disk fails after so many steps of the next use, and then works again.
    FillDisk(usize),
    Restart,
    /// The next start finds the files as they are when the disk has stopped after so many steps.
    KillWhileTyping(usize),
}

fn any_use() -> impl Strategy<Value = Use> {
    let list = || (subsequence(vec![0, 1, 2, 3, 4], 2..=5), 0..3_usize);
    prop_oneof![
        5 => (0..5_usize, 0..3_usize).prop_map(|(row, partner)| Use::Retype(row, partner)),
        1 => (0..5_usize).prop_map(|row| Use::Edit(Edit::DeleteRow(row))),
        2 => prop_oneof![Just(Edit::SwapSides), Just(Edit::Undo)].prop_map(Use::Edit),
        1 => list().prop_map(Use::Paste),
        3 => list().prop_map(Use::Replace),
        1 => Just(Use::Remove),
        3 => Just(Use::Practise),
        2 => list().prop_map(Use::ReplaceByCommand),
        2 => prop_oneof![Just(Use::DeleteFiles), Just(Use::CutFiles)],
        2 => (0..8_usize).prop_map(Use::FillDisk),
        2 => Just(Use::Restart),
        1 => (0..4_usize).prop_map(Use::KillWhileTyping),
    ]
}

fn text((words, partner): &List) -> String {
    words.iter().map(|&word| format!("{}\t{}\n", ENGLISH[word], PARTNERS[word][*partner])).collect()
}

/// Its English word, and whether its partner is French.
fn meaning(pair: &Pair) -> (usize, bool) {
    let has = |word: &str| pair.words().both().contains(&word);
    let word = ENGLISH.into_iter().position(has).unwrap();
    (word, has(PARTNERS[word][2]))
}

fn on_screen(session: &Session) -> Option<(DeckId, Arc<Deck>)> {
    session.app().decks().library().named("Words").map(|(id, deck)| (id, deck.clone()))
}

fn open_editor(session: &mut Session) -> Option<Arc<Deck>> {
    if session.app().words().editor().is_none() {
        look(session);
        send!(session, LibraryEvent::Edit(on_screen(session)?.0));
    }
    Some(on_screen(session)?.1)
}

fn retype(
    session: &mut Session,
    row: usize,
    partner: usize,
    practised: &BTreeSet<(usize, bool)>,
) -> Option<()> {
    let deck = open_editor(session)?;
    let old = deck.pairs.get(row)?;
    let is_first_edit = !session.app().words().editor()?.0.can_undo();
    let (word, was_french) = meaning(old);
    let side = if old.sides.first == ENGLISH[word] { Side::Second } else { Side::First };
    let typed = PARTNERS[word][partner];
    for (end, letter) in typed.char_indices() {
        send!(session, type_in(row, side, &typed[..end + letter.len_utf8()]));
    }
    let has_progress = |pair: &Pair| session.app().learnt().get(pair.key).is_some();
    let is_alone = deck.pairs.iter().filter(|pair| meaning(pair).0 == word).count() == 1;
    if has_progress(old) && is_alone && is_first_edit && was_french == (partner == 2) {
        assert!(
            practised.contains(&(word, was_french))
                && has_progress(&on_screen(session)?.1.pairs[row])
        );
    }
    Some(())
}

fn apply(
    what: &Use,
    session: &mut Session,
    data: &Path,
    practised: &mut BTreeSet<(usize, bool)>,
) -> Option<()> {
    let library = data.join("library");
    match what {
        Use::Retype(row, partner) => retype(session, *row, *partner, practised)?,
        Use::Edit(edit) => {
            open_editor(session)?;
            send!(session, edit.clone());
        }
        Use::Paste(list) => {
            open_editor(session)?;
            send!(session, EditorEvent::Paste(text(list)));
            session.flush();
            send!(session, ImportEvent::Accept);
        }
        Use::Replace(list) => paste_deck(session, "Words", &text(list)),
        Use::Remove => {
            look(session);
            remove_deck(session, on_screen(session)?.0, true);
        }
        Use::Practise => {
            look(session);
            send!(session, practice(on_screen(session)?.0, None));
            session.flush();
            practised
                .extend(session.app().practising()?.deck.pairs.iter().map(|pair| meaning(pair)));
            finish_sitting(session);
        }
        Use::ReplaceByCommand(list) => {
            // A command salvages a cut file, as a start would. The window has more of it.
            store::read_library(data).1.is_empty().then_some(())?;
            let mut shelf = Shelf::open(data);
            shelf.library.add(
                import::read_text("Words", &text(list), &Reading::default()).unwrap().deck,
                IfNameTaken::Replace,
            );
            shelf.save().unwrap();
        }
        Use::DeleteFiles => fs::remove_dir_all(library).ok()?,
        Use::CutFiles => {
            // A deck that the window has never seen is for the next start to salvage.
            for (id, _) in session.app().decks().library().all() {
                let file = library.join(store::deck_file_name(id));
                let bytes = fs::read(&file).ok()?;
                fs::write(file, &bytes[..bytes.len() / 2]).unwrap();
            }
        }
        Use::FillDisk(_) | Use::Restart | Use::KillWhileTyping(_) => {}
    }
    Some(())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_restart_finds_the_deck_that_was_last_on_screen(uses in vec(any_use(), 1..30)) {
        let (data, steps) = (scratch(), Arc::new(AtomicUsize::new(usize::MAX)));
        let start = || session(data.path(), disk_with(&steps), &Launch::default());
        let (mut session, mut practised) = (start(), BTreeSet::new());
        paste_deck(&mut session, "Words", &text(&(vec![0, 1, 2], 1)));
        for what in uses.into_iter().chain([Use::Restart]) {
            pass(Duration::from_secs(1));
            if let Use::FillDisk(left) = what {
                steps.store(left, SeqCst);
                continue;
            }
            apply(&what, &mut session, data.path(), &mut practised);
            session.flush();
            steps.store(usize::MAX, SeqCst);
            session.flush();
            if matches!(what, Use::Restart | Use::KillWhileTyping(_)) {
                session.close();
                let mut reached = vec![listed(session.app().decks().library())];
                if let Use::KillWhileTyping(left) = what && open_editor(&mut session).is_some() {
                    session.flush();
                    reached = vec![listed(session.app().decks().library())];
                    steps.store(left, SeqCst);
                    send!(session, Edit::SwapSides);
                    reached.push(listed(session.app().decks().library()));
                }
                drop(session);
                steps.store(usize::MAX, SeqCst);
                prop_assert!(reached.contains(&saved_decks(data.path())), "{:#?}", reached);
                session = start();
            }
            for (_, deck) in listed(session.app().decks().library()) {
                for pair in deck.pairs.iter().filter(|pair| session.app().learnt().get(pair.key).is_some()) {
                    prop_assert!(practised.contains(&meaning(pair)), "{:?} after {:?}", pair, what);
                }
            }
        }
    }
}

use super::*;
use crate::words::Origin;

fn open(pairs: usize) -> (Editor, Deck) {
    let deck = Deck::new(
        "A".into(),
        (0..pairs).map(|n| Pair::new([&format!("a{n}"), &format!("b{n}")], None)),
    );
    (Editor::new(DeckId(1), &deck.clone().into()), deck)
}

fn shown(editor: &Editor, deck: &Deck) -> Vec<String> {
    let rows = editor.rows(&deck.clone().into());
    (0..rows.count()).map(|place| rows.pair(rows.row_at(place)).sides.both().join("=")).collect()
}

fn typed(row: usize, side: Side, text: &str) -> Edit {
    Edit::Type(Cell::word(row, side), text.into())
}

#[test]
fn each_change_is_undone_in_one_step_and_typing_in_a_cell_is_one_change() {
    let (mut editor, mut deck) = open(1);
    let before = deck.clone();
    for edit in [
        typed(1, Side::First, "c"),
        typed(1, Side::First, "cat"),
        Edit::SwapSides,
        Edit::DeleteRow(0),
    ] {
        editor.apply(edit, &mut deck);
    }
    for expected in
        [&["=cat", "="][..], &["b0=a0", "=cat", "="], &["a0=b0", "cat=", "="], &["a0=b0", "="]]
    {
        assert_eq!(shown(&editor, &deck), expected);
        editor.apply(Edit::Undo, &mut deck);
    }
    assert_eq!((editor.can_undo(), deck), (false, before));
}

#[test]
fn a_space_stays_in_its_cell_while_it_is_typed_and_never_reaches_the_deck() {
    let (mut editor, mut deck) = open(1);
    editor.apply(typed(0, Side::Second, "der "), &mut deck);
    assert_eq!((&*shown(&editor, &deck)[0], &*deck.pairs[0].sides.second), ("a0=der ", "der"));
}

#[test]
fn a_swap_keeps_no_copy_of_the_pairs() {
    let (mut editor, mut deck) = open(1);
    editor.apply(Edit::SwapSides, &mut deck);
    let swapped = Arc::downgrade(&deck.pairs[0]);
    editor.apply(Edit::SwapSides, &mut deck);
    assert!(swapped.upgrade().is_none());
}

#[test]
fn a_word_is_found_among_thousands_and_stays_in_view_while_it_is_corrected() {
    let (mut editor, mut deck) = open(5000);
    editor.apply(Edit::Find("B4321".into()), &mut deck);
    editor.apply(typed(4321, Side::Second, "new"), &mut deck);
    assert_eq!(shown(&editor, &deck), ["a4321=new"]);
    editor.apply(Edit::AddRow, &mut deck);
    assert_eq!(
        (shown(&editor, &deck).len(), editor.cursor().0),
        (5001, Some(Cell::word(5000, Side::First)))
    );
}

#[test]
fn a_word_is_cut_to_what_a_card_holds_and_a_deck_of_the_decks_folder_keeps_its_words() {
    let (mut editor, mut deck) = open(1);
    editor.apply(typed(0, Side::First, &"é".repeat(301)), &mut deck);
    assert_eq!(
        (&deck.pairs[0].sides.first, &editor.news),
        (&"é".repeat(300), &Some(EditorNews::TooLong))
    );
    deck.origin = Origin::File(Box::default());
    let (before, german) = (deck.pairs.clone(), "de".parse().ok());
    for edit in [Edit::DeleteRow(0), Edit::SwapSides, Edit::SetLanguage(Side::Second, german)] {
        editor.apply(edit, &mut deck);
    }
    assert_eq!((deck.pairs, deck.languages.second), (before, german));
}

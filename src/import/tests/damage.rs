//! Files that hold no list, are past a limit, or are damaged.

use proptest::prelude::*;

use super::{
    workbooks::{SHEET, workbook},
    *,
};
use crate::test_support::seeded;

#[test]
fn what_holds_no_list_is_refused_with_its_cause() {
    use FaultKind::*;
    assert_eq!(fault(""), Empty);
    assert_eq!(fault("dog,Hund"), Empty);
    assert_eq!(fault("%PDF-1.4\na\nb"), NotAList);
    assert_eq!(fault("dog\0,Hund\ncat,Katze"), NotAList);
    assert_eq!(fault("PK\x03\x04"), Damaged);
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(read(&folder.path().join("none"), &GUESSED).unwrap_err().kind, Unreadable);
}

#[test]
fn limits_hold() {
    use FaultKind::*;
    let word = |length| format!("a\n{}", "é".repeat(length));
    assert_eq!(list(word(300)).deck.pairs.len(), 2);
    assert_eq!(list(word(301)).notes[0].kind, NoteKind::TooLong);
    assert_eq!(list("a\nb\n".repeat(MOST_ROWS / 2)).deck.pairs.len(), 2);
    assert_eq!(fault("a\n".repeat(MOST_ROWS + 1)), TooManyRows);

    let mut book = workbook(SHEET);
    let directory = book.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    book[directory + 24..][..4].copy_from_slice(&(65_u32 << 20).to_le_bytes());
    assert_eq!(fault(book), TooLarge);

    let folder = tempfile::tempdir().unwrap();
    let large = folder.path().join("large.csv");
    fs::File::create(&large).unwrap().set_len(MOST_LIST_BYTES + 1).unwrap();
    assert_eq!(read(&large, &GUESSED).unwrap_err().kind, TooLarge);
    for number in 0..=MOST_PICTURES {
        fs::write(folder.path().join(format!("{number}.png")), "").unwrap();
    }
    assert_eq!(read(folder.path(), &GUESSED).unwrap_err().kind, TooManyPictures);
}

type Changes = Vec<(prop::sample::Index, u8)>;

fn changes() -> impl Strategy<Value = Changes> {
    let byte = prop_oneof![any::<u8>(), prop::sample::select(&b",;\t\n\"<>&# 19A-|:*"[..])];
    prop::collection::vec((any::<prop::sample::Index>(), byte), 1..6)
}

fn changed(bytes: impl Into<Vec<u8>>, changes: &Changes) -> Vec<u8> {
    let mut bytes = bytes.into();
    for (place, byte) in changes {
        *place.get_mut(&mut bytes) = *byte;
    }
    bytes
}

fn gives_a_deck_or_one_line(bytes: &[u8]) {
    match read_list("a.csv", bytes, &GUESSED).and_then(Imported::into_deck) {
        Ok(deck) => {
            assert!(deck.deck.pairs.len() >= 2);
            for word in deck.deck.pairs.iter().flat_map(|pair| pair.words().both()) {
                assert!(!word.is_empty() && !word.contains(char::is_control));
            }
        }
        Err(error) => assert_eq!(error.to_string().lines().count(), 1),
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_random_file_upsets_the_reader(bytes in prop::collection::vec(any::<u8>(), 0..60)) {
        gives_a_deck_or_one_line(&bytes);
    }

    #[test]
    fn no_damaged_list_upsets_the_reader(changes in changes()) {
        for text in ["Pets\n\nWord,Term\n\"a,b\",Bär\nc,d\n", "#html:true\n<b>a</b>\t&#228;\nc\td", "| a | **b** |\n|-|-|\n| [c](d) | e |\n", "1. a - b\n2. ä: 山 {{c1::d}}\n"] {
            gives_a_deck_or_one_line(&changed(text, &changes));
        }
    }

    #[test]
    fn no_damaged_workbook_upsets_the_reader(changes in changes()) {
        gives_a_deck_or_one_line(&changed(workbook(SHEET), &changes));
        gives_a_deck_or_one_line(&workbook(&String::from_utf8_lossy(&changed(SHEET, &changes))));
    }
}

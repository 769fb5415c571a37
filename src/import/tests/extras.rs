//! Readings, notes and long texts.

use super::*;
use crate::words::{Field, MissingGlyphs};

const JAPANESE: &str = "No,Kanji,Kana,English,Gender,Example,Lesson\n\
    1,犬,いぬ,dog,,犬がいます。,1\n2,猫,ねこ,cat,-,,1\n3,鳥,,bird,n,鳥です。,1";

fn rows(read: &Imported) -> Vec<[&str; 4]> {
    read.deck.pairs.iter().map(|pair| Field::ALL.map(|field| pair.text(field))).collect()
}

#[test]
fn a_reading_and_notes_are_found_by_their_headings() {
    let expected = [
        ["犬", "dog", "いぬ", "犬がいます。"],
        ["猫", "cat", "ねこ", ""],
        ["鳥", "bird", "", "n · 鳥です。"],
    ];
    assert_eq!(rows(&list(JAPANESE)), expected);
}

#[test]
fn each_column_can_be_given_another_use() {
    let first_row = |column, field| {
        let reading = list(JAPANESE).listing.unwrap().reading_with(column, field);
        rows(&read_list("Animals.csv", JAPANESE.as_bytes(), &reading).unwrap())[0].join("|")
    };
    assert_eq!(first_row(2, Some(Field::Word(Side::First))), "いぬ|dog||犬がいます。");
    assert_eq!(first_row(1, Some(Field::Word(Side::Second))), "dog|犬|いぬ|犬がいます。");
    assert_eq!(first_row(2, Some(Field::Note)), "犬|dog||いぬ · 犬がいます。");
    assert_eq!(first_row(5, None), "犬|dog|いぬ|");
    assert_eq!(first_row(3, Some(Field::Note)), "犬||いぬ|dog · 犬がいます。");
}

#[test]
fn a_text_of_up_to_300_characters_is_kept_and_only_left_out_of_card_games() {
    let read = list(format!("dog\tHund\ncat\tKatze\nowl\t{}", "Eule ".repeat(60)));
    assert_eq!(notes(&read), [(NoteKind::PracticeOnly, 0, "owl")]);
    let none = MissingGlyphs::default();
    assert_eq!((read.deck.playable(&none).count(), read.deck.entries(&none).count()), (3, 2));
}

#[test]
fn readings_and_notes_survive_an_export_and_a_replacement_that_has_none() {
    let original = list(JAPANESE);
    let zip = crate::export::Output::Zip.bytes(&original.deck, |_| None).unwrap();
    assert_eq!(rows(&read_list("Animals.zip", &zip, &GUESSED).unwrap()), rows(&original));
    let replaced = list("犬,dog\n猫,cat").deck.in_place_of(&original.deck);
    assert_eq!(replaced.pairs[..], original.deck.pairs[..2]);
}

#[test]
fn the_refusal_of_an_anki_package_says_how_to_export_it_as_text() {
    let refusal = read_list("Verbs.apkg", b"PK", &GUESSED).unwrap_err().to_string();
    assert!(refusal.contains("File, Export, Notes in Plain Text"), "{refusal}");
}

#[test]
fn a_reading_goes_with_the_word_that_it_is_of() {
    let read = list(
        "English,Foreign,Pronunciation\nto lead,führen,ˈfyːʁən\nbridge,Brücke,brɪdʒ\ndog,собака,sobaka",
    );
    let sides: Vec<Side> = read.deck.pairs.iter().map(|pair| pair.read_side()).collect();
    assert_eq!(sides, [Side::Second, Side::First, Side::Second]);
}

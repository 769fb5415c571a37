//! How a typed answer is judged.

use proptest::prelude::*;

use super::*;
use crate::test_support::seeded;
use Verdict::*;

/// The first pair is asked.
fn in_deck(pairs: &[Pair], typed: &str) -> Verdict {
    let pairs: Vec<Arc<Pair>> = pairs.iter().cloned().map(Arc::new).collect();
    Judge::new(&pairs).verdict(&Prompt { pair: pairs[0].clone(), shown: Side::First }, typed)
}

#[track_caller]
fn assert_verdict(stored: &str, typed: &[&str], expected: Verdict) {
    for typed in typed {
        assert_eq!(
            in_deck(&[Pair::new(["?", stored], None)], typed),
            expected,
            "{stored}: {typed}"
        );
    }
}

#[test]
fn capitals_spaces_and_the_form_of_an_accent_or_apostrophe_do_not_count() {
    assert_verdict("die Brücke", &["Die brücke ", "die Bru\u{308}cke", "die  Brücke."], Right);
    assert_verdict("l’école", &["l'école"], Right);
    assert_verdict("¿Cómo estás?", &["cómo estás"], Right);
    assert_verdict("Hallo, wie geht’s?", &["hallo wie geht's"], Right);
    assert_verdict("Hallo, wie geht’s?", &["hallo"], Wrong);
    assert_verdict("молоко\u{301}", &["молоко"], Right);
}

#[test]
fn a_missing_accent_or_article_is_almost_right() {
    assert_verdict("die Brücke", &["die Brucke", "die Bruecke"], Accents);
    assert_verdict("die Brücke", &["Brücke", "Brucke"], Article);
    assert_verdict("die Straße", &["die Strasse"], Accents);
    assert_verdict("l’école", &["école"], Article);
    assert_verdict("かぎ", &["かき"], Wrong);
}

#[test]
fn another_article_is_wrong_and_is_marked() {
    assert_verdict("die Brücke", &["der Brücke"], WrongArticle);
    assert_verdict("le livre", &["la livre"], WrongArticle);
    assert_eq!(difference("der Brücke", "die Brücke", true), ["", "der", " Brücke"]);
    assert_eq!(difference("die Brücke", "die Brucke", false), ["die Br", "ü", "cke"]);
    assert_eq!(difference("Schmetterling", "schmeterling", false), ["Schmet", "t", "erling"]);
}

#[test]
fn of_several_answers_any_will_do_in_any_order() {
    for stored in ["anfangen, beginnen", "anfangen / beginnen", "anfangen/beginnen"] {
        assert_verdict(
            stored,
            &["anfangen", "beginnen", "beginnen, anfangen", "anfangen / beginnen", stored],
            Right,
        );
        assert_verdict(stored, &["anfangen, enden"], Wrong);
    }
    assert_verdict("he/she goes", &["he goes", "she goes"], Right);
    assert_verdict("he/she goes", &["he"], Wrong);
    assert_verdict("alto/a", &["a"], Wrong);
    assert_verdict("der Hund, -e", &["der Hund"], Right);
}

#[test]
fn what_stands_in_brackets_and_the_to_of_a_verb_may_be_left_out() {
    assert_verdict("die Ferien (Pl.)", &["die Ferien", "die Ferien (Pl.)"], Right);
    assert_verdict("(to) run", &["run", "to run"], Right);
    assert_verdict("to run", &["run"], Right);
    assert_verdict("(to) run", &["to", "()"], Wrong);
}

#[test]
fn one_slip_in_a_word_of_five_letters_is_almost_right() {
    assert_verdict("Schmetterling", &["Schmeterling", "Schmettreling"], Slip);
    assert_verdict("Schmetterling", &["Schmeterlink"], Wrong);
    assert_verdict("Hund", &["Hand"], Wrong);
    assert_verdict("der Hund", &["der Hand"], Wrong);
    assert_verdict("ice cream", &["icecream", "ice-cream"], Slip);
}

#[test]
fn numbers_have_no_slips() {
    for (stored, typed) in [
        ("56", "65"),
        ("1914", "1915"),
        ("12345", "12346"),
        ("-5", "5"),
        ("1.5", "15"),
        ("1/2", "1"),
        ("-5 Grad", "5 Grad"),
    ] {
        assert_verdict(stored, &[typed], Wrong);
        assert_verdict(stored, &[stored], Right);
    }
}

#[test]
fn another_word_of_the_deck_is_wrong_and_its_meaning_is_given() {
    let deck = [["church", "Kirche"], ["cherry", "Kirsche"]].map(|words| Pair::new(words, None));
    assert_eq!(in_deck(&deck, "Kirsche"), OtherWord("cherry".into()));
    assert_eq!(in_deck(&deck, "Kirhce"), Slip);
}

#[test]
fn where_two_pairs_show_one_word_either_partner_is_right() {
    let deck = [["groß", "big"], ["groß", "large"], ["klein", "small"]]
        .map(|words| Pair::new(words, None));
    assert_eq!(
        ["big", "large", "small"].map(|typed| in_deck(&deck, typed)),
        [Right, Right, OtherWord("klein".into())]
    );
}

#[test]
fn arabic_and_hebrew_vowel_marks_are_optional() {
    assert_verdict("طَبِيبٌ", &["طبيب", "طَبِيبٌ"], Right);
    assert_verdict("שָׁלוֹם", &["שלום"], Right);
}

#[test]
fn a_reading_stands_for_its_kanji_and_not_for_their_meaning() {
    let read = |words| [Pair { reading: Some("いぬ".into()), ..Pair::new(words, None) }];
    assert_eq!(["犬", "いぬ"].map(|typed| in_deck(&read(["dog", "犬"]), typed)), [Right, Right]);
    assert_eq!(in_deck(&read(["犬", "dog"]), "いぬ"), Wrong);
}

#[test]
fn the_letters_on_offer_are_those_of_the_deck_that_are_not_ascii() {
    let pairs = [["café", "Übung"], ["street", "Straße"], ["doctor", "طَب"]]
        .map(|words| Arc::new(Pair::new(words, None)));
    let judge = Judge::new(&pairs);
    assert_eq!(
        (judge.letters(Side::First), judge.letters(Side::Second)),
        (&['é'][..], &['ß', 'ü', 'ب', 'ط'][..])
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_text_is_right_for_itself_and_no_answer_panics(stored in "[a-cß(/,. ?1犬é\u{301}'-]{1,12}", typed in "\\PC{0,8}|[a-c(/,. ]{0,8}") {
        let stored = crate::import::clean(&stored);
        prop_assume!(!stored.is_empty());
        let deck = [Pair::new(["word", &stored], None)];
        prop_assert_eq!(in_deck(&deck, &stored), Right);
        in_deck(&deck, &typed);
        for by_words in [true, false] {
            prop_assert_eq!(&difference(&stored, &typed, by_words).concat(), &stored);
        }
    }
}

#[test]
fn of_several_answers_only_the_one_that_was_meant_is_marked() {
    let (stored, typed) = ("der Laden / das Geschäft", "das Geschaeft");
    assert_eq!(difference(stored, typed, false), ["der Laden / das Gesch", "ä", "ft"]);
    assert_eq!(difference(typed, stored, false), ["das Gesch", "ae", "ft"]);
}

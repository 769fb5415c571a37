//! Which pairs keep their progress, and the names of decks.

use super::*;

fn deck(name: &str, list: &str) -> Deck {
    let pair = |text: &str| Pair::new(text.split_once('=').unwrap_or((text, "")).into(), None);
    Deck::new(name.into(), list.split(", ").map(pair))
}

/// The first words of the pairs that have an old pair's key.
fn heirs(old: &str, new: &str) -> String {
    let old = deck("Old", old);
    let new = deck("New", new).in_place_of(&old);
    let heirs = new.pairs.iter().filter(|pair| old.pairs.iter().any(|old| old.key == pair.key));
    heirs.map(|pair| pair.word(Side::First)).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_pair_keeps_its_key_when_its_list_is_corrected_reordered_or_swapped() {
    let old = "ant=Ameise, bee=Bine, cta=Katze, dog=Hund";
    assert_eq!(
        heirs(old, "cat=Katze, bee=Biene, owl=Eule, ant=Ameise, dog=der Hund"),
        "cat bee ant dog"
    );
    assert_eq!(heirs(old, "Ameise=ant, Biene=bee"), "Ameise Biene");
    assert_eq!(heirs("Löfel=der, Hund=der", "Löffel=der, Hund=der"), "Löffel Hund");
}

#[test]
fn a_word_that_was_never_seen_is_new() {
    assert_eq!(
        heirs(
            "dog=Hund, cat=Katze, tiger=Tiger, lamp=Lampe",
            "dog=chien, cat=chat, tiger=tigre, lamp=lampe"
        ),
        ""
    );
    assert_eq!(heirs("Hund=der, Tisch=der", "Löffel=der, Fisch=der"), "");
    assert_eq!(heirs("Hund=der, Katze=die", "Löffel=der, Katze=die"), "Katze");
    assert_eq!(
        heirs("7 x 8=56, dog=犬, ant=Ameise, bee=Biene", "7 x 8=58, dog=狗, ant=Ameise, bee=Biene"),
        "ant bee"
    );
}

#[test]
fn a_pair_that_is_typed_over_is_new_unless_it_is_a_correction() {
    let old = deck("Old", "Maus=mouse, Schmeterling=buterfly");
    let keeps = |row: usize, words| {
        Pair::new(words, None).after(&old.pairs[row], &old).key == old.pairs[row].key
    };
    assert!(
        keeps(0, ["die Maus", "mouse"])
            && keeps(0, ["mouse", "Maus"])
            && keeps(1, ["Schmetterling", "butterfly"])
    );
    assert!(!keeps(0, ["Haus", "house"]) && !keeps(0, ["souris", "mouse"]));
}

#[test]
fn answers_name_the_same_word_s_side_after_a_swap_and_a_correction() {
    let old = deck("Old", "ant=Ameise, cta=Katze");
    let new = deck("New", "Ameise=ant, Katze=cat").in_place_of(&old);
    for (old, new) in old.pairs.iter().zip(&new.pairs) {
        assert_eq!(old.lasting_side(Side::First), new.lasting_side(Side::Second));
    }
}

#[test]
fn a_list_in_another_language_does_not_inherit_the_old_one() {
    let tags = |codes: [&str; 2]| Languages::from(codes.map(|code| code.parse().ok()));
    let old = Deck { languages: tags(["en", "de"]), ..deck("Old", "dog=Hund, cat=Katze") };
    for (list, codes) in [
        ("dog=chien, cat=chat", ["en", ""]),
        ("Hund=dog, Katze=cat", ["de", "en"]),
        ("go=gehen, see=sehen", ["en", "de"]),
    ] {
        assert_eq!(deck("New", list).in_place_of(&old).languages, tags(codes), "{list}");
    }
}

#[test]
fn a_single_word_is_played_only_among_single_words() {
    let finished = |list| {
        deck("A", list)
            .finished()
            .map(|(_, pair)| pair.words().both().join("="))
            .collect::<Vec<_>>()
    };
    assert_eq!(finished("dog, cat"), ["dog=dog", "cat=cat"]);
    assert_eq!(finished("dog, hotel=hotel"), ["hotel=hotel"]);
}

#[test]
fn no_two_decks_share_a_name_and_the_same_list_adds_nothing() {
    let mut library = Library::default();
    let first = library.add(deck("Pets", "dog, cta"), IfNameTaken::KeepBoth).id();
    for _ in 0..2 {
        library.add(deck("pets", "dog, cow"), IfNameTaken::KeepBoth);
        library.add(deck("Animals", "ant, bee"), IfNameTaken::KeepBoth);
    }
    assert_eq!(library.add(deck("Pets", "dog, cat"), IfNameTaken::Replace), Added::Replaced(first));
    library.take_in(Change {
        id: DeckId(9999),
        before: None,
        after: deck("Pets", "hen, fox").into(),
    });
    let names: Vec<&str> =
        library.by_name().into_iter().map(|(_, deck)| deck.name.as_str()).collect();
    assert_eq!(names, ["Animals 2", "Pets", "pets 2", "Pets 3"]);
}

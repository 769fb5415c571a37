use std::{collections::BTreeSet, fs, path::Path};

use pegs_and_pairs::{
    internal::{
        app::{Event, Launch, Screen},
        card_match::BuiltInDeck,
        language::Language::{self, *},
        player::{Setting, TextSize},
        store::Disk,
    },
    mastermind::Rules,
};
use slint::platform::Key;

use crate::support::{Ui, board, board_with, cards, scratch, session};

/// A context, a text and its plural.
type Message = (Option<String>, String, Option<String>);

/// Every `@tr` under this folder.
fn messages_in(folder: &Path) -> BTreeSet<Message> {
    fn quoted(source: &str) -> (String, &str) {
        let (text, rest) = source.trim_start().strip_prefix('"').unwrap().split_once('"').unwrap();
        (text.into(), rest.trim_start())
    }
    let message = |source: &str| {
        let (first, rest) = quoted(source);
        let (context, (text, rest)) = match rest.strip_prefix("=>") {
            Some(rest) => (Some(first), quoted(rest)),
            None => (None, (first, rest)),
        };
        (context, text, rest.strip_prefix('|').map(|rest| quoted(rest).0))
    };
    let in_entry = |path: &Path| match fs::read_to_string(path) {
        Ok(source) => source.split("@tr(").skip(1).map(message).collect(),
        Err(_) => messages_in(path),
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| in_entry(&entry.unwrap().path())).collect()
}

fn placeholders(text: &str) -> Vec<&str> {
    let mut found: Vec<&str> =
        text.split('{').skip(1).map(|rest| rest.split('}').next().unwrap()).collect();
    found.sort_unstable();
    found
}

#[test]
fn every_string_is_translated_with_all_its_plurals_and_placeholders() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let wanted = messages_in(&root.join("ui"));
    assert!(wanted.contains(&(None, "{n} try".into(), Some("{n} tries".into()))));
    for (language, forms) in [(German, 2), (Spanish, 2), (French, 2), (Ukrainian, 3)] {
        let path =
            root.join(format!("assets/lang/{}/LC_MESSAGES/pegs-and-pairs.po", language.code()));
        let mut translated = BTreeSet::new();
        for entry in rspolib::pofile(path.as_path()).unwrap().entries {
            let plural = entry.msgid_plural.is_some();
            let texts = if plural { entry.msgstr_plural } else { Vec::from_iter(entry.msgstr) };
            let place = format!("{language:?}: {}", entry.msgid);
            assert_eq!(texts.len(), if plural { forms } else { 1 }, "{place}");
            assert!(entry.flags.is_empty() && !entry.obsolete, "{place}");
            for text in texts {
                assert!(!text.is_empty(), "{place}");
                assert_eq!(placeholders(&text), placeholders(&entry.msgid), "{place}");
            }
            translated.insert((entry.msgctxt, entry.msgid, entry.msgid_plural));
        }
        let missing: Vec<_> = wanted.difference(&translated).collect();
        let unused: Vec<_> = translated.difference(&wanted).collect();
        assert!(
            missing.is_empty() && unused.is_empty(),
            "{language:?} lacks {missing:#?}, and need not have {unused:#?}"
        );
    }
}

#[test]
fn the_first_locale_that_the_app_speaks_is_chosen() {
    for (locales, language) in [
        (&["de_AT.UTF-8"][..], German),
        (&["it-IT", "FR-ca", "de"], French),
        (&["uk"], Ukrainian),
        (&["es-419"], Spanish),
        (&["C.UTF-8", "de_DE"], English),
        (&["en-UK", "uk"], English),
        (&["ja", ""], English),
        (&[], English),
    ] {
        assert_eq!(Language::first_of(locales), language, "{locales:?}");
    }
}

#[test]
fn the_flag_overrules_the_setting_which_overrules_the_system() {
    let folder = scratch();
    let open = |language| {
        let launch = Launch { language, system_language: French, ..Launch::default() };
        Ui::of(session(folder.path(), Disk::default(), &launch))
    };
    let ui = open(None);
    ui.expect(&["Jouer à Mastermind"]);
    ui.clicks(&["Options", "Réglages", "Deutsch"]);
    ui.expect(&["Einstellungen", "Spieler"]);
    drop(ui);
    open(Some(Spanish)).expect(&["Jugar a Mastermind"]);
    open(None).expect(&["Mastermind spielen"]);
    let ui = open(Some(Spanish));
    ui.clicks(&["Opciones", "Ajustes"]);
    (0..3).for_each(|_| ui.key(Key::LeftArrow));
    ui.expect(&["Réglages"]);
}

#[test]
fn the_arrows_go_on_working_while_they_change_the_language() {
    let ui = Ui::after(Event::Open(Screen::Settings));
    for title in ["Settings", "Einstellungen", "Ajustes", "Réglages", "Налаштування", "Settings"]
    {
        ui.key(Key::RightArrow);
        ui.expect(&[title]);
    }
}

#[test]
fn a_new_profile_can_read_the_screen_as_its_maker_could() {
    let ui = Ui::after(Setting::Language(Some(Ukrainian)));
    ui.send_all([Setting::TextSize(TextSize::ALL[2]), Setting::HighContrast(true)]);
    let before = ui.gui.app().settings().to_owned();
    ui.new_profile("Оля");
    assert_eq!(ui.gui.app().profile().name.as_str(), "Оля");
    assert_eq!(ui.gui.app().settings(), &before);
}

#[test]
fn a_deal_has_one_layout_in_every_language_even_in_the_middle_of_a_game() {
    let ui = Ui::after(cards("2x3", None, BuiltInDeck::Fruits, 42));
    [0, 3, 2].into_iter().for_each(|card| ui.click_card(card));
    for (language, names) in [
        (German, ["Karte 4: Vogelbeere, gefunden", "Karte 3: Maracuja", "Karte 2: verdeckt"]),
        (
            Ukrainian,
            ["Картка 4: горобина, пару знайдено", "Картка 3: маракуя", "Картка 2: закрита"],
        ),
        (English, ["Card 4: rowanberry, matched", "Card 3: passion fruit", "Card 2: face down"]),
    ] {
        ui.send(Setting::Language(Some(language)));
        ui.expect(&names);
    }
}

#[test]
fn the_way_home_and_the_faces_have_words_that_mean_nothing_else() {
    let ui = Ui::after(Setting::Language(Some(German)));
    ui.win_fresh(1);
    ui.click("Menü");
    assert_eq!(ui.gui.app().screen(), Screen::Home);
    ui.send(Setting::Language(Some(Ukrainian)));
    ui.clicks(&["Вибрати гру: Пари…", "Обидва"]);
    assert_eq!(ui.find("Обидва").accessible_checked(), Some(true));
}

#[test]
fn plurals_follow_each_language() {
    for (language, rounds, said) in [
        (Ukrainian, 1, "1 раунд"),
        (Ukrainian, 3, "3 раунди"),
        (Ukrainian, 5, "5 раундів"),
        (Ukrainian, 11, "11 раундів"),
        (Ukrainian, 21, "21 раунд"),
        (Ukrainian, 22, "22 раунди"),
        (German, 1, "1 Runde"),
        (Spanish, 2, "2 rondas"),
    ] {
        let ui = Ui::after(board(Rules::new(4, 6, 30).unwrap(), 1, 1));
        ui.send(Setting::Language(Some(language)));
        ui.win_in(rounds);
        let told =
            |text: &str| text.contains(&format!(" {said}.")) || text.contains(&format!(" {said} "));
        assert!(ui.texts().iter().any(|text| told(&text.text)), "{said}");
    }
    let ui = Ui::after(Setting::Language(Some(French)));
    ui.click("Changer de profil");
    assert!(ui.description("Joueur").ends_with(" 0 partie"));
}

#[test]
fn dates_decimals_and_rows_are_said_in_the_language() {
    let ui = Ui::after(board_with(Rules::default(), "1234"));
    ui.guess("1122");
    ui.send(Setting::Language(Some(German)));
    ui.expect(&["Runde 1: Blau, Blau, Rot, Rot. 1 schwarz, 1 weiß", "Code: verdeckt", "Prüfen"]);
    ui.guess("1234");
    ui.win_fresh(3);
    ui.send(Event::Open(Screen::Statistics));
    ui.expect(&["Runden, Schnitt: 2,5"]);
    ui.send(Event::Open(Screen::HallOfFame));
    for (language, date) in [
        (German, "7. Mai 2026"),
        (Spanish, "7 may 2026"),
        (French, "7 mai 2026"),
        (Ukrainian, "7 трав. 2026 р."),
    ] {
        ui.send(Setting::Language(Some(language)));
        assert!(ui.says(date), "{date}");
    }
}

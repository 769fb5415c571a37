//! Lists in text files.

use super::*;

#[test]
fn every_way_to_save_a_list_gives_the_same_pairs() {
    for text in [
        "dog,Hund\nbear,Bär",
        "\u{FEFF}dog;Hund\r\nbear;Ba\u{308}r\r\n",
        "dog\tHund\rbear\tBär\r",
        "sep=;\ndog;Hund\nbear;Bär",
        "\n,,,\n, dog\u{A0},,\"Hund\" \n\n,bear,,Bär\n",
        "dog - Hund\nbear - Bär",
        "1. dog – Hund\n2. bear- Bär",
        "dog: Hund\nbear：Bär",
        "dog = Hund\nbear=Bär",
        "dog -> Hund\nbear -> Bär",
        "dog: Hund;\nbear: Bär;",
        "<table>\n<tr><td>dog</td><td><b>Hund</b></td></tr>\n<tr>\n<td>bear</td>\n<td>B&auml;r</td></tr>",
        "dog///Hund\nbear///Bär",
        "dog      Hund\nbear     Bär",
        "# Animals\n\nLearn all of these words by Friday, if you have the time.\n\n- **dog**: Hund\n- **bear**: *Bär*",
        "Animals\n\n| Pet | Tier |\n|---|:-:|\n| `dog` | [Hund](a.md) |\n| bear | Bär |\n\nThe end",
        "---\ntitle: Animals\n---\ndog — Hund\nbear—Bär",
        "// week 3\ndog;Hund\n# wild\nbear;Bär",
        "Unit,English,Note,German\n3,dog,,Hund\n3,bear,m.,Bär",
        "Lesson 1,dog,Hund\nLesson 2,bear,Bär",
        "2026-01-05,dog,Hund\n2026-01-12,bear,Bär",
        "dog,Hund;bear,Bär;",
        "dog\tHund;bear\tBär",
        "No.,English,German\n1,dog,Hund\n2,bear,Bär",
        "Animals, week 3\n\nTerm,Definition\ndog,Hund\nbear,Bär",
        "#separator:tab\n#html:true\n#guid column:1\n#tags column:4\n\
         x\t<b>dog</b>\tHund[sound:h.mp3]\tpets\ny\tbear&nbsp;\tB&auml;r<br>\t",
    ] {
        let deck = list(text);
        assert_eq!(shown(&deck), PAIRS, "{text:?}");
        assert_eq!(deck.open_questions().next(), None, "{text:?}");
    }
}

#[test]
fn utf16_and_windows_1252_are_recognised() {
    assert_eq!(shown(&list(b"dog,Hund\nbear,B\xE4r")), PAIRS);
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = "\u{FEFF}пес\t犬\nкіт\t猫".encode_utf16().flat_map(order).collect();
        assert_eq!(shown(&list(&bytes)), ["пес=犬", "кіт=猫"]);
        assert_eq!(fault(&bytes[2..]), FaultKind::NotAList);
    }
}

#[test]
fn text_stays_as_typed() {
    let deck = list("=1+1,007\nTRUE,\"a, \"\"b\"\"\nc\"\n\"Hi\" there,<b>");
    assert_eq!(shown(&deck), ["=1+1=007", "TRUE=a, \"b\" c", "\"Hi\" there=<b>"]);
    assert_eq!(shown(&list("1789,Bastille,x\n1969,Moon,y")), ["1789=Bastille", "1969=Moon"]);
    let deck = list("Paris\nWashington, D.C.\nRome");
    assert_eq!(shown(&deck), ["Paris=Paris", "Washington, D.C.=Washington, D.C.", "Rome=Rome"]);
}

#[test]
fn what_is_left_out_is_noted() {
    use NoteKind::*;
    let deck = list("Pets;;\nWord;Translation;\ndog;Hund;noun\ndog;Hund;\ndog;Köter;");
    assert_eq!(
        (deck.deck.name.as_str(), deck.listing.as_ref().unwrap().heading),
        ("Animals", true)
    );
    assert_eq!(shown(&deck), ["dog=Hund", "dog=Köter"]);
    assert_eq!(
        notes(&deck),
        [
            (Title, 1, "Pets"),
            (Heading, 2, "Word, Translation"),
            (ExtraColumns, 3, "noun"),
            (Repeated, 4, "dog, Hund"),
            (SharedWord { pairs: 1 }, 0, "dog")
        ]
    );
    let repeats = list("a\nb\n".repeat(50)).notes;
    assert_eq!((repeats.len(), repeats[MOST_NOTES].kind), (MOST_NOTES + 1, More { notes: 78 }));
}

#[test]
fn a_first_pair_is_no_heading_unless_the_user_says_so() {
    for first in ["word,Wort", "English,Englisch", "back,Rücken"] {
        let text = format!("{first}\ndog,Hund\nbear,Bär");
        assert_eq!(list(&text).deck.pairs.len(), 3);
        assert_eq!(
            shown(&read_list("a", text.as_bytes(), &GUESSED.with(Setting::Heading(true))).unwrap()),
            PAIRS
        );
    }
    let deck =
        read_list("a", b"front,back\nup,down", &GUESSED.with(Setting::Heading(false))).unwrap();
    assert_eq!(shown(&deck), ["front=back", "up=down"]);
}

#[test]
fn a_row_that_cannot_be_used_costs_only_that_row() {
    use NoteKind::*;
    let long = "x".repeat(301);
    let deck = list(format!("dog,Hund\ncat\nbear,Bär\nowl,{long}\nfox,Fuchs,Reineke\n\"cow,Kuh\n"));
    assert_eq!(shown(&deck), ["dog=Hund", "bear=Bär", "fox=Fuchs,Reineke", "\"cow=Kuh"]);
    let kinds: Vec<_> = deck.notes.iter().map(|note| (note.kind, note.line)).collect();
    assert_eq!(kinds, [(MissingPartner, 2), (TooLong, 4), (Unclear, 5)]);
    assert_eq!(deck.notes[0].to_string(), "line 2: “cat” has no partner and was left out");
}

#[test]
fn a_sign_within_a_word_does_not_split_it() {
    for (text, pairs) in [
        ("road: calle, camino\nsea: mar", ["road=calle, camino", "sea=mar"]),
        ("Washington, D.C.,USA\nRome,Italy", ["Washington, D.C.=USA", "Rome=Italy"]),
        ("T-shirt - le t-shirt\n-ing - -ant", ["T-shirt=le t-shirt", "-ing=-ant"]),
        ("10:30: half past ten\nnoon: 12:00", ["10:30=half past ten", "noon=12:00"]),
        ("well-being\nmother-in-law", ["well-being=well-being", "mother-in-law=mother-in-law"]),
    ] {
        assert_eq!(shown(&list(text)), pairs, "{text:?}");
    }
    assert_eq!(shown(&list("tulip, rose, lily")), ["tulip=tulip", "rose=rose", "lily=lily"]);
}

#[test]
fn anki_gives_its_gaps_and_entities_as_they_are_shown() {
    let deck = list("#html:true\nA {{c1::kid::young}} is a goat\t\n<!--x-->c&oelig;ur\theart");
    assert_eq!(shown(&deck), ["A … is a goat=kid", "cœur=heart"]);
}

#[test]
fn a_close_guess_is_taken_and_asked_about_and_the_other_answer_is_offered() {
    for (text, taken, flag, other) in [
        (
            "Country,Capital\nPeru,Lima\nKenya,Nairobi",
            "Peru=Lima",
            "--heading no",
            "Country=Capital",
        ),
        ("Planet,Moon\nEarth,Luna\nMars,Phobos", "Planet=Moon", "--heading yes", "Earth=Luna"),
        ("山,やま,mountain\n川,かわ,river", "山=mountain", "--columns 1,2", "山=やま"),
        (
            "English,German,French\ndog,Hund,chien\ncat,Katze,chat",
            "dog=Hund",
            "--columns 1,3",
            "dog=chien",
        ),
        ("7x8=56\n6x7=42", "7x8=56", "--separator none", "7x8=56=7x8=56"),
        ("dog\nHund\n\nbear\nBär", "dog=Hund", "--separator none", "dog=dog"),
        ("dog Hund\nbear Bär", "dog Hund=dog Hund", "--separator \" \"", "dog=Hund"),
        ("give up 放弃\ncat 猫", "give up=放弃", "--separator none", "give up 放弃=give up 放弃"),
    ] {
        assert_eq!(shown(&list(text))[0], taken, "{text:?}");
        let settled = answered(text, flag);
        assert_eq!(shown(&settled)[0], other, "{text:?}");
        assert_eq!(settled.open_questions().next(), None, "{text:?}");
    }
}

#[test]
fn two_tables_side_by_side_are_both_read() {
    let text = "dog,Hund,,ant,Ameise\nbear,Bär,,bee,Biene\ncat,Katze,,,";
    let deck = list(text);
    assert_eq!(shown(&deck), ["dog=Hund", "bear=Bär", "cat=Katze", "ant=Ameise", "bee=Biene"]);
    assert_eq!(notes(&deck), []);
    assert_eq!(answered(text, "--columns 1,2").deck.pairs.len(), 3);
}

#[test]
fn two_lone_quotation_marks_swallow_no_rows() {
    let text = "ditto\t\"\ndog\tHund\ninch\t\"\nbear\tBär";
    assert_eq!(shown(&list(text)), ["ditto=\"", "dog=Hund", "inch=\"", "bear=Bär"]);
    assert_eq!(shown(&answered(text, "--multiline yes")), ["ditto=dog Hund inch", "bear=Bär"]);
}

#[test]
fn an_old_code_page_is_always_asked_about() {
    for (text, label, is_guessed) in [
        ("dog,Hund\nbear,Bär", "windows-1252", true),
        ("dog;собака\ncat;кіт\ncow;корова", "windows-1251", true),
        ("spoon;łyżka\nbook;książka", "windows-1250", false),
        ("bear,Bär\nlion,Löwe", "macintosh", false),
        ("cat,猫\ngive up,放弃", "gbk", false),
    ] {
        let (bytes, ..) = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap().encode(text);
        assert_eq!(
            answered(&bytes, &format!("--encoding {label}")).deck.pairs,
            list(text).deck.pairs
        );
        assert!(!is_guessed || list(&bytes).deck.pairs == list(text).deck.pairs, "{label}");
    }
    let mixed = b"bear,B\xE4r\ndog,Hund\nlion,L\xC3\xB6we";
    let as_utf8 = answered(mixed, "--encoding utf-8");
    assert_eq!(shown(&as_utf8), ["dog=Hund", "lion=Löwe"]);
    assert_eq!(as_utf8.notes[0].kind, NoteKind::Garbled);
}

#[test]
fn sums_with_one_result_are_said_to_fill_no_game() {
    let deck = list("1+9,10\n2+8,10\n3+7,10");
    assert_eq!(notes(&deck), [(NoteKind::SharedWord { pairs: 1 }, 0, "10")]);
}

#[test]
fn a_word_that_no_font_draws_is_kept_and_noted() {
    assert!(Glyphs::new().can_draw("Bär, їжак, λύκος"));
    let deck = list("dog\nx\u{10FF00}\n🦊");
    assert_eq!(deck.deck.pairs.len(), 3);
    assert_eq!(
        notes(&deck),
        [(NoteKind::Undrawable, 0, "x\u{10FF00}"), (NoteKind::Emoji, 0, "🦊")]
    );
}

#[test]
fn a_column_that_has_only_its_heading_is_empty() {
    assert_eq!(shown(&list("English,German\ndog,\ncat,\n")), ["dog=dog", "cat=cat"]);
}

#[test]
fn flags_read_back_as_they_are_printed() {
    for text in ["2", "1,3", "1,2,4,5"] {
        assert_eq!(text.parse::<Columns>().unwrap().to_string(), text);
    }
    assert!(["", "0,1", "1,2,3", "a"].iter().all(|text| text.parse::<Columns>().is_err()));
}

#[test]
fn a_handout_may_change_its_sign_and_have_a_dash_in_its_prose() {
    let handout = "# Food\n\nLearn these - test on Monday!\n\n1. **pan** – bread\n2. queso - cheese\n\
        3. piña: pineapple\n\n## Verbs\n- comer = to eat\n- beber – to drink\n- ver – to see";
    let pairs = [
        "pan=bread",
        "queso=cheese",
        "piña=pineapple",
        "comer=to eat",
        "beber=to drink",
        "ver=to see",
    ];
    assert_eq!(shown(&list(handout)), pairs);
}

#[test]
fn a_sum_is_split_at_its_equals_sign_and_an_arrow_is_one_sign() {
    assert_eq!(shown(&list("8 - 7 = 1\n9 - 4 = 5")), ["8 - 7=1", "9 - 4=5"]);
    assert_eq!(shown(&list("dog = Hund\nbear => Bär")), PAIRS);
    assert_eq!(shown(&list("dog_Hund\nbear_Bär")), PAIRS);
    assert_eq!(shown(&answered("snake_case\nto_do", "--separator none"))[1], "to_do=to_do");
}

#[test]
fn words_count_for_more_than_a_label_that_they_resemble_or_stand_under() {
    let deck = list("Italian,English,Type\nlezione,lesson,noun\nnuotare,to swim,verb");
    assert_eq!(shown(&deck), ["lezione=lesson", "nuotare=to swim"]);
    let text = "Unit,Definition,German\ndog,a pet that barks,Hund\nbear,a large wild animal,Bär";
    assert_eq!(shown(&answered(text, "--columns 1,3")), PAIRS);
}

#[test]
fn a_row_with_a_cell_too_many_is_named_and_gives_no_wrong_pair() {
    let deck = list("Unit,English,German\n1,dog,Hund\n1,road,street,Straße\n2,bear,Bär");
    assert_eq!(shown(&deck), PAIRS);
    assert_eq!(notes(&deck)[1], (NoteKind::Overfull, 3, "1, road, street, Straße"));
    let with_a_note = list("Unit,English,German,Note\n1,dog,Hund,m.\n2,bear,Bär\n2,cow,Kuh");
    assert_eq!(with_a_note.deck.pairs.len(), 3);
}

#[test]
fn a_dash_is_an_empty_cell_among_words_and_a_card_among_signs() {
    let deck = list("dog;Hund\nsnow;-\nbear;Bär");
    assert_eq!(shown(&deck), PAIRS);
    assert_eq!(notes(&deck), [(NoteKind::MissingPartner, 2, "snow, -")]);
    assert_eq!(shown(&list("plus;+\nminus;-")), ["plus=+", "minus=-"]);
}

#[test]
fn a_later_table_s_columns_are_found_by_their_headings() {
    let nouns = "| English | Gender | German |\n|-|-|-|\n| dog | m | Hund |\n| bear | m | Bär |";
    let deck = list(format!("{nouns}\n\n## Verbs\n\n| German | English |\n|-|-|\n| gehen | go |"));
    assert_eq!(shown(&deck), ["dog=Hund", "bear=Bär", "go=gehen"]);
}

#[test]
fn the_heading_gives_each_side_its_language() {
    let tags = |text: &str| list(text).deck.languages.both().map(|tag| tag.map(String::from));
    assert_eq!(
        tags("No.,Deutsch,English word\n1,Hund,dog\n2,Bär,bear"),
        ["de", "en"].map(|tag| Some(tag.into()))
    );
    assert_eq!(tags("Term,Danish\ndog,hund\nbear,bjørn"), [None, Some("da".into())]);
    assert_eq!(tags("English,Englisch\ndog,Hund\nbear,Bär"), [None, None]);
}

#[test]
fn a_pasted_list_is_named_by_its_title() {
    let name = |text: &str| read_text("Pasted", text, &GUESSED).unwrap().deck.name;
    assert_eq!(name("Unit 3/4:\n\ndog\tHund\nbear\tBär"), "Unit 3/4");
    assert_eq!(name("dog\tHund\nbear\tBär"), "Pasted");
    assert_eq!(name(&format!("{}\ndog\tHund\nbear\tBär", "Learn these. ".repeat(9))), "Pasted");
}

//! The words that people write above a column. They are model-made.

use crate::{language::LanguageTag, words::Field};

/// What a heading says of its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Something to learn, such as a country. It may as well be a word of the list.
    Topic,
    Word,
    Meaning,
    Language,
    /// How the word is said.
    Sound,
    /// What belongs on no card, and is kept as a pair's note.
    Note,
    /// What is not kept at all.
    Aside,
}

impl Role {
    pub fn is_aside(self) -> bool {
        matches!(self, Self::Aside | Self::Note)
    }
}

/// `sense` is the same for a word and its translations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Label {
    pub role: Role,
    sense: usize,
}

/// One sense a line: a word beside its own translation is a pair, not a heading.
const SENSES: &[(Role, &str)] = &[
    (
        Role::Word,
        "word words wort wörter palabra palabras mot mots слово слова parola woord słowo kelime palavra ord 单词 單字 単語 词语 단어",
    ),
    (Role::Word, "term terms begriff término terme термін термин"),
    (Role::Word, "vocabulary vocab vokabel vokabeln vocabulario vocabulaire лексика 词汇 語彙"),
    (Role::Word, "expression phrase lemma headword idiom entry ausdruck"),
    (Role::Word, "front vorderseite anverso recto"),
    (Role::Word, "question questions prompt frage pregunta питання запитання вопрос"),
    (Role::Word, "original foreign source"),
    (Role::Word, "kanji hanzi simplified character characters 漢字 汉字"),
    (Role::Word, "infinitive infinitiv infinitivo infinitif verb verbs"),
    (
        Role::Meaning,
        "definition definitions def definición définition визначення определение explanation 释义",
    ),
    (
        Role::Meaning,
        "meaning meanings gloss bedeutung significado signification значення значение betekenis anlam 意味 意思 뜻",
    ),
    (
        Role::Meaning,
        "translation translations translated übersetzung traducción traduction переклад перевод traduzione tradução vertaling tłumaczenie 翻译",
    ),
    (Role::Meaning, "back rückseite reverso verso"),
    (Role::Meaning, "answer answers antwort respuesta réponse відповідь ответ"),
    (Role::Meaning, "target native"),
    (
        Role::Sound,
        "pronunciation phonetic phonetics ipa aussprache lautschrift pronunciación prononciation вимова транскрипція транскрипция transcription 音标",
    ),
    (Role::Sound, "reading readings lesung kana hiragana katakana furigana onyomi kunyomi 読み"),
    (Role::Sound, "pinyin romaji romanization romanisation transliteration jyutping zhuyin 拼音"),
    (Role::Aside, "id no nr num number index rank guid nummer № 序号 番号"),
    (
        Role::Aside,
        "lesson unit chapter week day page level section lektion kapitel seite lección leçon урок cefr hsk jlpt",
    ),
    (
        Role::Note,
        "example examples sentence sentences context usage beispiel beispiele beispielsatz ejemplo exemple приклад пример 例句",
    ),
    (
        Role::Note,
        "note notes comment comments remark hint info notiz notizen anmerkung nota notas remarque примітка",
    ),
    (Role::Aside, "tag tags category topic theme group deck kategorie thema categoría catégorie"),
    (Role::Note, "pos type class speech grammar wortart 词性"),
    (Role::Note, "gender article artikel genus género genre рід"),
    (Role::Aside, "frequency freq count difficulty score status"),
    (Role::Aside, "audio sound image picture url link file"),
    (Role::Aside, "date datum fecha created"),
    (Role::Aside, "language lang sprache"),
    (Role::Topic, "country countries state land país pays країна"),
    (Role::Topic, "capital capitals hauptstadt capitale столиця"),
    (Role::Topic, "name names nombre nom"),
    (Role::Topic, "element elemento élément"),
    (Role::Topic, "symbol abbreviation acronym letter code"),
    (Role::Topic, "singular noun adjective"),
    (Role::Topic, "plural"),
    (Role::Topic, "past preterite participle present präteritum"),
    (Role::Topic, "synonym synonyms antonym antonyms opposite"),
    (Role::Topic, "description"),
    (Role::Topic, "traditional"),
    (Role::Topic, "year event"),
];
/// Each language's code, and its names.
const LANGUAGES: &[(&str, &str)] = &[
    (
        "en",
        "english englisch inglés anglais англійська английский inglese inglês engels angielski en eng 英语 英文 英語",
    ),
    ("de", "german deutsch alemán allemand німецька немецкий tedesco duits niemiecki de deu ger"),
    ("es", "spanish spanisch español espagnol іспанська испанский spagnolo es spa"),
    ("fr", "french französisch francés français французька французский francese frans fr fra"),
    ("uk", "ukrainian ukrainisch ucraniano ukrainien українська uk ua"),
    ("it", "italian italienisch italiano italien італійська"),
    ("pl", "polish polnisch polaco polonais польська polski pl"),
    ("la", "latin latein latín латина"),
    ("ja", "japanese japanisch japonés japonais японська 日本語 ja jp"),
    ("zh", "chinese chinesisch chino chinois китайська mandarin 中文 zh cn"),
    ("ru", "russian russisch ruso russe русский ru"),
    ("pt", "portuguese portugiesisch portugués português pt"),
    ("nl", "dutch niederländisch nederlands nl"),
    ("ko", "korean koreanisch 한국어 ko"),
    ("ar", "arabic arabisch árabe arabe العربية ar"),
    ("tr", "turkish türkisch türkçe tr"),
    ("el", "greek griechisch ελληνικά"),
    ("sv", "swedish schwedisch svenska sv"),
    ("no", "norwegian norsk"),
    ("da", "danish dansk"),
    ("is", "icelandic"),
    ("fi", "finnish suomi fi"),
    ("et", "estonian"),
    ("hu", "hungarian magyar"),
    ("cs", "czech čeština česky"),
    ("sk", "slovak"),
    ("hr", "croatian"),
    ("sr", "serbian"),
    ("sl", "slovenian"),
    ("bg", "bulgarian"),
    ("he", "hebrew עברית"),
    ("fa", "persian farsi"),
    ("ur", "urdu"),
    ("hi", "hindi"),
    ("bn", "bengali"),
    ("ta", "tamil"),
    ("te", "telugu"),
    ("sa", "sanskrit"),
    ("ne", "nepali"),
    ("vi", "vietnamese vi"),
    ("th", "thai"),
    ("id", "indonesian"),
    ("ms", "malay"),
    ("tl", "tagalog"),
    ("ro", "romanian"),
    ("ca", "catalan"),
    ("cy", "welsh"),
    ("ga", "irish"),
    ("eo", "esperanto"),
    ("sw", "swahili"),
];
/// They may stand beside a label, as in "part of speech".
const FILLERS: [&str; 9] = ["of", "in", "the", "part", "side", "form", "text", "base", "simple"];

impl Label {
    /// "English word" means English, and "German example" an example. A cell with any other word in
    /// it is no label.
    pub fn of(cell: &str) -> Option<Self> {
        let cell = if cell == "#" { "id".into() } else { cell.to_lowercase() };
        let words = cell.split(|c: char| !c.is_alphabetic() && c != '№');
        let words = words.filter(|word| !word.is_empty() && !FILLERS.contains(word));
        let labels: Option<Vec<Self>> = words.map(Self::of_word).collect();
        let is_numbered = cell.contains(|c: char| c.is_ascii_digit());
        // `Lesson 1` is a cell of the list, and `Word 1` a label.
        labels?.into_iter().max().filter(|label| label.role != Role::Aside || !is_numbered)
    }

    fn of_word(word: &str) -> Option<Self> {
        let languages = LANGUAGES.iter().map(|&(_, names)| (Role::Language, names));
        let mut senses = SENSES.iter().copied().chain(languages).enumerate();
        let (sense, (role, _)) =
            senses.find(|(_, (_, words))| words.split(' ').any(|own| own == word))?;
        Some(Self { role, sense })
    }

    /// What a column under it is to a pair, if it is not on the cards.
    pub fn extra(self) -> Option<Field> {
        match self.role {
            Role::Sound => Some(Field::Reading),
            Role::Note | Role::Meaning | Role::Topic => Some(Field::Note),
            Role::Word | Role::Language | Role::Aside => None,
        }
    }

    /// The language that it names.
    pub fn language(self) -> Option<LanguageTag> {
        LANGUAGES.get(self.sense.checked_sub(SENSES.len())?)?.0.parse().ok()
    }

    /// Whether it can head a list of single words.
    pub fn heads_words(self) -> bool {
        self.sense < 3
    }
}

//! Tells a heading row from a first pair.

use super::row::Row;

/// One meaning a line: a word beside its own translation is a pair, not a heading.
const MEANINGS: [&str; 20] = [
    "word words wort wörter palabra palabras mot mots слово слова",
    "term terms begriff término terme термін",
    "vocabulary vocab vokabel vokabeln vocabulario vocabulaire лексика",
    "definition definitions definición définition визначення",
    "meaning bedeutung significado signification значення",
    "translation translations übersetzung traducción traduction переклад",
    "front vorderseite anverso recto",
    "back rückseite reverso verso",
    "question questions frage pregunta питання запитання",
    "answer answers antwort respuesta réponse відповідь",
    "english englisch inglés anglais англійська en",
    "german deutsch alemán allemand німецька de",
    "spanish spanisch español espagnol іспанська es",
    "french französisch francés français французька fr",
    "ukrainian ukrainisch ucraniano ukrainien українська uk",
    "italian italienisch italiano italien італійська",
    "polish polnisch polaco polonais польська polski",
    "latin latein latín латина",
    "japanese japanisch japonés japonais японська",
    "chinese chinesisch chino chinois китайська",
];
/// Only these, the first meanings, head a list of single words.
const FOR_SINGLE_WORDS: usize = 3;

/// `columns` are those of the cards; they are equal for single words.
pub fn is_heading(row: &Row, columns: [usize; 2]) -> bool {
    let [Some(first), Some(second)] = columns.map(|column| row.get(column)) else { return false };
    let numbered = |cell: &str| cell.ends_with(|c: char| c.is_ascii_digit());
    match (meaning(first), meaning(second)) {
        (Some(one), _) if columns[0] == columns[1] => one < FOR_SINGLE_WORDS,
        (Some(one), Some(other)) => one != other || numbered(first) && numbered(second),
        _ => false,
    }
}

/// "English word" means English; a cell with any other word in it means nothing.
fn meaning(cell: &str) -> Option<usize> {
    let cell = cell.to_lowercase();
    let words = cell.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let meanings: Option<Vec<usize>> = words
        .map(|word| MEANINGS.iter().position(|line| line.split(' ').any(|known| known == word)))
        .collect();
    meanings?.into_iter().max()
}

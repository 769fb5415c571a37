//! The editor of a deck.

use slint::{ComponentHandle, Model, SharedString};

use super::{FIELDS, choosing::choose, shown_field, word_pair, word_text};
use crate::{
    app::{
        App, Cell, Edit, EditorEvent, EditorNews, FileKind, ImportEvent, LibraryEvent, Purpose,
        Rows,
    },
    export::Output,
    gui::{
        convert::{index, int, place, refill},
        link::Link,
        ui::{
            self, AppWindow, EditorAdapter, EditorCell, EditorRow, LanguageWords, SideLanguages,
            WordPair,
        },
    },
    printable::printable,
    words::{DeckId, Field, Side},
};

/// `ui/words/editor.slint` has the same number.
const ROWS_IN_A_BLOCK: usize = 10;

pub fn connect(window: &AppWindow, link: &Link) {
    let adapter = window.global::<EditorAdapter>();
    let to_app = link.clone();
    adapter.on_type(move |at, text| to_app.send(Edit::Type(cell(at), text.into())));
    adapter.on_leave(link.mapper(|at| Edit::Leave(cell(at))));
    adapter.on_ask_word(link.mapper(|at| EditorEvent::AskWord(cell(at))));
    adapter.on_add_row(link.sender(Edit::AddRow));
    let to_app = link.clone();
    adapter.on_paste_list(move |text| {
        let is_list = text.trim().contains(['\n', '\t']);
        if is_list {
            to_app.send(EditorEvent::Paste(text.into()));
        }
        is_list
    });
    adapter.on_delete_row(link.mapper(|row| Edit::DeleteRow(index(row))));
    adapter.on_remove_picture(link.mapper(|row| Edit::SetPicture(index(row), None)));
    adapter.on_undo(link.sender(Edit::Undo));
    adapter.on_show_extras(link.mapper(Edit::ShowExtras));
    adapter.on_swap_sides(link.sender(Edit::SwapSides));
    adapter.on_ask_language(link.mapper(|of| EditorEvent::AskLanguage(side(of))));
    let to_app = link.clone();
    adapter.on_set_language(move |of, code| {
        to_app.send(Edit::SetLanguage(side(of), code.parse().ok()));
    });
    adapter.on_find(link.mapper(|text: SharedString| Edit::Find(text.into())));
    adapter.on_ask_find(link.sender(EditorEvent::AskFind));
    adapter.on_show_picture(link.mapper(|row| EditorEvent::ShowPicture(index(row))));
    adapter.on_check(link.with_app(|app| open_deck(app).map(ImportEvent::Check)));
    adapter.on_ask_rename(link.with_app(|app| open_deck(app).map(LibraryEvent::AskRename)));
    adapter.on_ask_remove(link.with_app(|app| open_deck(app).map(LibraryEvent::AskRemove)));

    let to_app = link.clone();
    adapter.on_choose_picture(move |row, title| {
        choose(&to_app, Purpose::Picture(index(row)), FileKind::File, &title);
    });
    let (to_app, weak) = (link.clone(), window.as_weak());
    adapter.on_export_deck(move |title| {
        let Some(window) = weak.upgrade() else { return };
        let name = Output::Zip.file_name(&window.global::<EditorAdapter>().get_name());
        choose(&to_app, Purpose::Export, FileKind::NewFile(name), &title);
    });
    let weak = window.as_weak();
    window.global::<LanguageWords>().on_name(move |code| {
        let all = weak.upgrade().map(|window| window.global::<LanguageWords>().get_all());
        let named = all.and_then(|all| all.iter().find(|language| language.code == code));
        named.map_or(code, |language| language.name)
    });
}

fn side(side: ui::Side) -> Side {
    if side == ui::Side::First { Side::First } else { Side::Second }
}

fn cell(at: EditorCell) -> Cell {
    Cell { row: index(at.row), field: Field::ALL[index(place(&FIELDS, &at.field))] }
}

fn shown_cell(Cell { row, field }: Cell) -> EditorCell {
    EditorCell { row: int(row), field: shown_field(field) }
}

fn open_deck(app: &App) -> Option<DeckId> {
    Some(app.words().editor()?.0.deck)
}

fn as_typed(rows: &Rows, row: usize) -> WordPair {
    let pair = rows.pair(row);
    let [first, second] =
        Side::BOTH.map(|side| word_text(&pair.sides[side], rows.deck.languages[side]));
    WordPair { first, second, ..word_pair(&pair, &rows.deck) }
}

/// Fills the dialog that is about this cell.
pub fn show_asked(window: &AppWindow, app: &App, cell: Cell) {
    let Some((editor, deck)) = app.words().editor() else { return };
    let adapter = window.global::<EditorAdapter>();
    adapter.set_asked(shown_cell(cell));
    adapter.set_asked_pair(as_typed(&editor.rows(deck), cell.row));
}

pub fn show(window: &AppWindow, app: &App) {
    let Some((editor, deck)) = app.words().editor() else { return };
    let (adapter, rows) = (window.global::<EditorAdapter>(), editor.rows(deck));
    adapter.set_name(deck.name.as_str().into());
    adapter.set_pairs(int(deck.finished().count()));
    let codes = deck.languages.map(|tag| tag.map(String::from).unwrap_or_default().into());
    adapter.set_languages(SideLanguages { first: codes.first, second: codes.second });
    adapter.set_locked(deck.file().is_some());
    adapter.set_can_undo(editor.can_undo());
    adapter.set_shows_extras(editor.shows_extras);
    adapter.set_has_pairs(deck.has_partners());
    adapter.set_wanted(editor.wanted().into());
    let (cursor, moves) = editor.cursor();
    adapter.set_cursor(cursor.map_or(EditorCell { row: -1, ..EditorCell::default() }, shown_cell));
    adapter.set_cursor_moves(moves.cast_signed());
    adapter.set_cursor_place(cursor.map_or(0, |cell| int(rows.place_of(cell.row))));

    adapter.set_count(int(rows.count()));
    adapter
        .set_blocks(refill(adapter.get_blocks(), 0..int(rows.count().div_ceil(ROWS_IN_A_BLOCK))));
    adapter.on_row_at(move |place, _version| {
        let row = rows.row_at(index(place));
        EditorRow { row: int(row), words: as_typed(&rows, row) }
    });
    adapter.set_version(adapter.get_version().wrapping_add(1));

    let (news, detail) = editor.news.as_ref().map_or((ui::EditorNews::None, ""), describe);
    adapter.set_news(news);
    if let Some(EditorNews::Pasted(pairs)) = editor.news {
        adapter.set_pasted(int(pairs));
    }
    adapter.set_news_detail(printable(detail).into());
}

fn describe(news: &EditorNews) -> (ui::EditorNews, &str) {
    match news {
        EditorNews::TooLong => (ui::EditorNews::TooLong, ""),
        EditorNews::TooMany => (ui::EditorNews::TooMany, ""),
        EditorNews::Deleted(words) => (ui::EditorNews::Deleted, words),
        EditorNews::Pasted(_) => (ui::EditorNews::Pasted, ""),
        EditorNews::Undone => (ui::EditorNews::Undone, ""),
        EditorNews::Swapped => (ui::EditorNews::Swapped, ""),
        EditorNews::BadPicture(file) => (ui::EditorNews::BadPicture, file),
        EditorNews::Exported(file) => (ui::EditorNews::Exported, file),
        EditorNews::NotExported(cause) => (ui::EditorNews::NotExported, cause),
    }
}

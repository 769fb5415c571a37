//! The editor of a deck.

use slint::{ComponentHandle, Model, SharedString};

use super::choosing::choose;
use crate::{
    app::{App, Cell, DeckEvent, Edit, EditorNews, Purpose},
    deal::DeckId,
    gui::{
        convert::{index, int, refill},
        link::Link,
        platform::file_dialog::Wanted,
        ui::{self, AppWindow, DecksAdapter, EditorAdapter, EditorCell, EditorRow, LanguageWords},
    },
    printable::printable,
    store::file_stem,
};

pub fn connect(window: &AppWindow, link: &Link) {
    let adapter = window.global::<EditorAdapter>();
    let to_app = link.clone();
    adapter.on_type(move |at, text| to_app.send(Edit::Type(cell(at), text.into())));
    adapter.on_leave(link.mapper(|at| Edit::Leave(cell(at))));
    adapter.on_ask_word(link.mapper(|at| DeckEvent::AskWord(cell(at))));
    adapter.on_add_row(link.sender(Edit::AddRow));
    let to_app = link.clone();
    adapter.on_paste_list(move |text| {
        let is_list = text.trim().contains(['\n', '\t']);
        if is_list {
            to_app.send(Edit::PasteList(text.into()));
        }
        is_list
    });
    adapter.on_delete_row(link.mapper(|row| Edit::DeleteRow(index(row))));
    adapter.on_remove_picture(link.mapper(|row| Edit::SetPicture(index(row), None)));
    adapter.on_undo(link.sender(Edit::Undo));
    adapter.on_swap_sides(link.sender(Edit::SwapSides));
    adapter.on_ask_language(link.mapper(|side| DeckEvent::AskLanguage(index(side))));
    let to_app = link.clone();
    adapter.on_set_language(move |side, code| {
        to_app.send(Edit::SetLanguage(index(side), code.parse().ok()));
    });
    adapter.on_find(link.mapper(|text: SharedString| Edit::Find(text.into())));
    adapter.on_turn_to(link.mapper(|page| Edit::Page(index(page))));
    adapter.on_ask_rename(link.seeker(|app| open_deck(app).map(DeckEvent::AskRename)));
    adapter.on_ask_remove(link.seeker(|app| open_deck(app).map(DeckEvent::AskRemove)));

    let (to_app, weak) = (link.clone(), window.as_weak());
    adapter.on_choose_picture(move |row, title| {
        let Some(window) = weak.upgrade() else { return };
        choose(&window, &to_app, Purpose::Picture(index(row)), Wanted::File, &title);
    });
    let (to_app, weak) = (link.clone(), window.as_weak());
    adapter.on_export_deck(move |title| {
        let Some(window) = weak.upgrade() else { return };
        let name = format!("{}.zip", file_stem(&window.global::<DecksAdapter>().get_name()));
        choose(&window, &to_app, Purpose::Export, Wanted::NewFile(name), &title);
    });
    let weak = window.as_weak();
    window.global::<LanguageWords>().on_name(move |code| {
        let all = weak.upgrade().map(|window| window.global::<LanguageWords>().get_all());
        let named = all.and_then(|all| all.iter().find(|language| language.code == code));
        named.map_or(code, |language| language.name)
    });
}

fn cell(at: EditorCell) -> Cell {
    Cell { row: index(at.row), side: index(at.side) }
}

fn shown_cell(cell: Option<Cell>) -> EditorCell {
    cell.map_or(EditorCell { row: -1, side: 0 }, |cell| EditorCell {
        row: int(cell.row),
        side: int(cell.side),
    })
}

fn open_deck(app: &App) -> Option<DeckId> {
    Some(app.decks().editor()?.deck)
}

/// `asked` is what the dialog in front of the editor is about.
pub fn show(window: &AppWindow, app: &App, asked: Option<Cell>) {
    let Some(editor) = app.decks().editor() else { return };
    let (adapter, text) = (window.global::<EditorAdapter>(), editor.text());
    let own = app.decks().find(editor.deck);
    window.global::<DecksAdapter>().set_name(own.map_or("", |own| &own.name).into());
    window.global::<DecksAdapter>().set_pairs(own.map_or(0, |own| int(own.pairs.len())));

    let rows = editor.rows().map(|(place, row)| EditorRow {
        row: int(place),
        words: super::word_pair(&row.words, row.picture.as_deref(), text.languages),
    });
    adapter.set_rows(refill(adapter.get_rows(), rows));
    let codes = text.languages.map(|tag| tag.map(String::from).unwrap_or_default().into());
    adapter.set_languages(refill(adapter.get_languages(), codes));
    adapter.set_locked(editor.is_locked());
    adapter.set_can_undo(editor.can_undo());
    adapter.set_has_pairs(text.has_pairs());
    adapter.set_wanted(editor.wanted().into());
    let (page, pages) = editor.pages();
    adapter.set_page(int(page));
    adapter.set_pages(int(pages));
    let (cursor, moves) = editor.cursor();
    adapter.set_cursor(shown_cell(cursor));
    adapter.set_cursor_moves(moves.cast_signed());
    let (news, detail) = editor.news.as_ref().map_or((ui::EditorNews::None, ""), describe);
    adapter.set_news(news);
    if let Some(EditorNews::Pasted(pairs)) = editor.news {
        adapter.set_pasted(int(pairs));
    }
    adapter.set_news_detail(printable(detail).into());
    if let Some(cell) = asked {
        let word = text.rows.get(cell.row).and_then(|row| row.words.get(cell.side));
        adapter.set_asked(shown_cell(asked));
        adapter.set_asked_word(word.map(SharedString::from).unwrap_or_default());
    }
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

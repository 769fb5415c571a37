//! Screens, dialogs and the ways between them.

use slint::{ComponentHandle, SharedString, platform::WindowEvent};

use super::{
    Link,
    convert::int,
    game::kind,
    ui::{self, AppWindow, NoticeKind, Popup, ShellAdapter},
};
use crate::{
    app::{App, DeckStep, Dialog, Event, Naming, Screen},
    deal::GameKind,
    language::Language,
    player::{Name, Profile},
    store::Notice,
};

pub fn connect(window: &AppWindow, link: &Link) {
    let shell = window.global::<ShellAdapter>();
    shell.set_version(env!("CARGO_PKG_VERSION").into());
    shell.on_open(link.mapper(|screen| {
        Event::Open(match screen {
            ui::Screen::Statistics => Screen::Statistics,
            ui::Screen::HallOfFame => Screen::HallOfFame,
            ui::Screen::Settings => Screen::Settings,
            ui::Screen::Help => Screen::Help,
            ui::Screen::Review => Screen::Review,
            _ => Screen::Home,
        })
    }));
    shell.on_show(link.mapper(|popup| {
        Event::Show(match popup {
            Popup::About => Dialog::About,
            Popup::Profiles => Dialog::Profiles,
            Popup::Name => Dialog::Name(Naming::New, None),
            Popup::Daily => Dialog::Daily,
            Popup::EnterCode => Dialog::EnterCode(None),
            _ => Dialog::Options,
        })
    }));
    shell.on_back(link.sender(Event::Back));
    shell.on_choose(link.mapper(|game| Event::Choose(kind(game))));
    shell.on_new_game(link.sender(Event::NewGame));
    shell.on_confirm(link.sender(Event::Confirm));
    shell.on_decline(link.sender(Event::Decline));
    shell.on_enter(link.mapper(|text: SharedString| Event::Enter(text.into())));
    shell.on_dismiss_notice(link.sender(Event::DismissNotice));

    let weak = window.as_weak();
    shell.on_press_key(move |text| {
        if let Some(window) = weak.upgrade() {
            window.window().dispatch_event(WindowEvent::KeyPressed { text: text.clone() });
            window.window().dispatch_event(WindowEvent::KeyReleased { text });
        }
    });
}

pub fn show(window: &AppWindow, app: &App) {
    let shell = window.global::<ShellAdapter>();
    let game_screen = |kind| match kind {
        GameKind::Mastermind => ui::Screen::Mastermind,
        GameKind::CardMatch => ui::Screen::CardMatch,
    };
    shell.set_screen(match app.screen() {
        Screen::Home => ui::Screen::Home,
        Screen::Game(slot) => game_screen(slot.kind),
        Screen::Past(index) => game_screen(app.history().records()[index].rule_set().kind()),
        Screen::Statistics => ui::Screen::Statistics,
        Screen::HallOfFame => ui::Screen::HallOfFame,
        Screen::Settings => ui::Screen::Settings,
        Screen::Help => ui::Screen::Help,
        Screen::Review if app.cards_in_view().is_some() => ui::Screen::CardReview,
        Screen::Review => ui::Screen::Review,
    });
    shell.set_popup(app.dialog().map_or(Popup::None, popup));
    shell.set_scene(app.scenes().cast_signed());
    shell.set_step(app.steps().cast_signed());
    shell.set_touch(app.touch());
    shell.set_cyrillic(app.language() == Language::Ukrainian);
    shell.set_echo(app.echo());
    shell.set_player(shown_name(window, app.profile()));
    show_notice(&shell, app.notices());
}

/// The name that a profile gets by itself is said in the language of the window.
pub fn shown_name(window: &AppWindow, profile: &Profile) -> SharedString {
    if profile.name == Name::player() {
        window.global::<ShellAdapter>().get_unnamed_player()
    } else {
        profile.name.as_str().into()
    }
}

fn popup(dialog: &Dialog) -> Popup {
    match dialog {
        Dialog::Options => Popup::Options,
        Dialog::About => Popup::About,
        Dialog::NewMastermind(_) => Popup::NewMastermind,
        Dialog::NewCardMatch(_) => Popup::NewCardMatch,
        Dialog::Unrank(_) => Popup::Unrank,
        Dialog::HoleColours => Popup::HoleColours,
        Dialog::Decks(_, DeckStep::List) => Popup::Decks,
        Dialog::Decks(_, DeckStep::Folder(_)) => Popup::Folder,
        Dialog::Decks(_, DeckStep::Rename(..)) => Popup::RenameDeck,
        Dialog::Decks(_, DeckStep::Remove(_)) => Popup::RemoveDeck,
        Dialog::Decks(..) => Popup::DeckPreview,
        Dialog::GiveUp => Popup::GiveUp,
        Dialog::Replace(..) => Popup::Replace,
        Dialog::Resume(_) => Popup::Resume,
        Dialog::EndSeries => Popup::EndSeries,
        Dialog::Summary(_) => Popup::Summary,
        Dialog::Profiles => Popup::Profiles,
        Dialog::Name(..) => Popup::Name,
        Dialog::DeleteProfile(_) => Popup::DeleteProfile,
        Dialog::Daily => Popup::Daily,
        Dialog::EnterCode(_) => Popup::EnterCode,
        Dialog::ShareGame(_) | Dialog::ShareSeries(_) => Popup::Share,
    }
}

/// That nothing is being saved comes before news of damage.
fn show_notice(shell: &ShellAdapter, notices: &[Notice]) {
    let is_damage = |notice: &&Notice| matches!(notice, Notice::Damaged { .. });
    let name = |path: &std::path::Path| path.file_name().unwrap_or_default().display().to_string();
    let (kind, detail) = match notices.iter().min_by_key(is_damage) {
        None => (NoticeKind::None, String::new()),
        Some(Notice::NoFolder) => (NoticeKind::NoFolder, String::new()),
        Some(Notice::SecondWindow) => (NoticeKind::SecondWindow, String::new()),
        Some(Notice::Newer(file)) => (NoticeKind::Newer, name(file)),
        Some(Notice::Unreadable { file, cause }) => {
            (NoticeKind::Unreadable, format!("{}: {cause}", name(file)))
        }
        Some(Notice::Failing(cause)) => (NoticeKind::Failing, cause.clone()),
        Some(Notice::Damaged { copy, .. }) => {
            (NoticeKind::Damaged, copy.parent().unwrap_or(copy).display().to_string())
        }
    };
    shell.set_notice(kind);
    shell.set_notice_detail(detail.into());
    shell.set_damaged_files(int(notices.iter().filter(is_damage).count()));
}

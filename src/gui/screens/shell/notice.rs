//! The strip that says what is wrong with the player's data.

use std::path::Path;

use crate::{
    app::Notices,
    gui::{
        convert::int,
        ui::{NoticeKind, ShellAdapter},
    },
    printable::printable,
    store::Notice,
};

pub fn show(shell: &ShellAdapter, notices: &Notices) {
    let (kind, detail) = notices.first().map_or((NoticeKind::None, String::new()), describe);
    let damaged = notices.all().iter().filter(|notice| matches!(notice, Notice::Damaged { .. }));
    shell.set_notice(kind);
    shell.set_notice_detail(printable(detail).into());
    shell.set_notice_closable(notices.first_can_be_dismissed());
    shell.set_damaged_files(int(damaged.count()));
}

fn describe(notice: &Notice) -> (NoticeKind, String) {
    let name = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
    match notice {
        Notice::NoFolder => (NoticeKind::NoFolder, String::new()),
        Notice::SecondWindow => (NoticeKind::SecondWindow, String::new()),
        Notice::Newer(file) => (NoticeKind::Newer, name(file)),
        Notice::Unreadable { file, cause } => {
            (NoticeKind::Unreadable, format!("{}: {cause}", name(file)))
        }
        Notice::Damaged { copy, .. } => {
            (NoticeKind::Damaged, copy.parent().unwrap_or(copy).display().to_string())
        }
        Notice::Conflict(copy) => (NoticeKind::Conflict, copy.display().to_string()),
        Notice::Failing(cause) => (NoticeKind::Failing, cause.clone()),
        Notice::PicturesMissing(deck) => (NoticeKind::PicturesMissing, deck.clone()),
        Notice::NoVoice(language) => (NoticeKind::NoVoice, language.to_string()),
    }
}

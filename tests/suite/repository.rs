//! Faults of the repository's own files that no compiler sees.

use std::path::{Path, PathBuf};

use crate::support::files;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The files under a folder that have this extension, each with its text.
fn texts(folder: &str, extension: &str) -> Vec<(PathBuf, String)> {
    let wanted = files(&root().join(folder))
        .into_iter()
        .filter(|(path, _)| path.extension().is_some_and(|own| own == extension));
    wanted
        .map(|(path, bytes)| (root().join(folder).join(path), String::from_utf8(bytes).unwrap()))
        .collect()
}

/// The targets of Markdown's links and of HTML's pictures.
fn links(page: &str) -> impl Iterator<Item = &str> {
    let after = page.split("](").skip(1).chain(page.split("src=\"").skip(1));
    after.filter_map(|rest| rest.split([')', '"']).next()).filter(|link| !link.contains("://"))
}

/// Makes an anchor of a heading, as GitHub does.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.chars().filter(|&sign| sign.is_alphanumeric() || sign == '-').collect()
}

#[test]
fn every_link_and_picture_of_the_manual_leads_somewhere() {
    let read = |path: &Path| std::fs::read_to_string(path).unwrap();
    let mut pages = texts("docs", "md");
    pages.extend(
        ["README.md", "CHANGELOG.md"].map(|name| (root().join(name), read(&root().join(name)))),
    );
    for (path, page) in &pages {
        for link in links(page) {
            let (file, part) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            assert!(target.exists(), "{}: {link}", path.display());
            let has_part =
                || read(&target).lines().any(|line| line.starts_with('#') && anchor(line) == part);
            assert!(part.is_empty() || has_part(), "{}: {link}", path.display());
        }
    }
}

/// The unit tests are built without `src/gui`, so a test there would never run.
#[test]
fn no_test_lies_where_it_is_not_built() {
    for (path, code) in texts("src/gui", "rs") {
        assert!(!code.contains("#[test]"), "move the tests of {} to tests/suite", path.display());
    }
}

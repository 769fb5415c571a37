//! Spreadsheets.

use std::io::{Cursor, Write};

use rust_xlsxwriter::{Format, Workbook};

use super::*;

pub fn zipped(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn workbook(rows: &str) -> Vec<u8> {
    workbook_with_styles(rows, "")
}

fn workbook_with_styles(rows: &str, styles: &str) -> Vec<u8> {
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let links = |to: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="a" Type="{kind}/{to}" Target="{target}"/></Relationships>"#
        )
    };
    let book = format!(
        r#"<workbook xmlns:r="{kind}"><sheets><sheet name="S" sheetId="1" r:id="a"/></sheets></workbook>"#
    );
    zipped(&[
        ("_rels/.rels", links("officeDocument", "xl/workbook.xml").as_bytes()),
        ("xl/workbook.xml", book.as_bytes()),
        ("xl/styles.xml", format!("<styleSheet>{styles}</styleSheet>").as_bytes()),
        ("xl/_rels/workbook.xml.rels", links("worksheet", "worksheets/s.xml").as_bytes()),
        (
            "xl/worksheets/s.xml",
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>").as_bytes(),
        ),
    ])
}

pub const SHEET: &str = r#"<row r="2"><c r="B2"><v>1.0</v></c><c r="C2" t="str"><v>one</v></c></row>
    <row r="1048576"><c r="B1048576"><v>0.30000000000000004</v></c>
    <c r="C1048576" t="b"><v>1</v></c><c r="XFD1048576"><v>9</v></c></row>"#;

#[test]
fn a_workbook_is_read_as_it_is_shown_however_far_its_cells_are() {
    assert_eq!(shown(&list(workbook(SHEET))), ["1=one", "0.3=TRUE"]);
}

#[test]
fn deep_nesting_in_a_workbook_does_no_harm() {
    let deep = format!("{}{}", "<x>".repeat(100_000), "</x>".repeat(100_000));
    let book = workbook_with_styles(&format!("{deep}{SHEET}"), &deep);
    assert_eq!(shown(&list(book)), ["1=one", "0.3=TRUE"]);
}

#[test]
fn a_workbook_may_have_as_many_styles_as_excel_allows_but_not_fill_the_memory() {
    let book = |styles: usize, format_length: usize| {
        let format =
            format!(r#"<numFmt numFmtId="200" formatCode="{}"/>"#, "0".repeat(format_length));
        let styles = r#"<xf numFmtId="200"/>"#.repeat(styles);
        workbook_with_styles(
            SHEET,
            &format!("<numFmts>{format}</numFmts><cellXfs><xf/>{styles}</cellXfs>"),
        )
    };
    assert_eq!(list(book(65_490, 255)).deck.pairs.len(), 2);
    assert_eq!(fault(book(65_490, 1_000_000)), FaultKind::NotAList);
}

fn book(sheets: &[(&str, &[&[&str]])]) -> Workbook {
    let mut book = Workbook::new();
    for (name, rows) in sheets {
        let sheet = book.add_worksheet().set_name(*name).unwrap();
        sheet.write_row_matrix(0, 0, rows.iter().map(|row| row.iter().copied())).unwrap();
    }
    book
}

#[test]
fn numbers_read_as_their_owner_sees_them() {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    let numbers = [(0.5, "0%"), (7.0, "000"), (1234.5, "#,##0.00"), (45_000.0, "d mmm yyyy")];
    for (row, (number, format)) in (0..).zip(numbers) {
        sheet.write(row, 0, ["a", "b", "c", "d"][row as usize]).unwrap();
        sheet.write_with_format(row, 1, number, &Format::new().set_num_format(format)).unwrap();
    }
    let deck = list(book.save_to_buffer().unwrap());
    assert_eq!(shown(&deck), ["a=50%", "b=007", "c=1,234.50", "d=15 Mar 2023"]);
    assert_eq!(notes(&deck), [(NoteKind::EnglishDate, 4, "15 Mar 2023")]);
}

#[test]
fn hidden_rows_and_columns_are_left_out() {
    let rows: &[&[&str]] = &[&["dog", "x", "Hund"], &["cat", "y", "Katze"], &["bear", "z", "Bär"]];
    let mut book = book(&[("Empty", &[]), ("Cats & dogs", rows)]);
    book.worksheet_from_index(1).unwrap().set_row_hidden(1).unwrap().set_column_hidden(1).unwrap();
    let deck = list(book.save_to_buffer().unwrap());
    assert_eq!(shown(&deck), PAIRS);
    assert_eq!(notes(&deck), [(NoteKind::Hidden, 2, "cat, Katze")]);
    assert_eq!(deck.open_questions().count(), 0);
}

#[test]
fn of_several_sheets_the_first_with_pairs_is_taken_and_the_others_are_offered() {
    let mut book = book(&[
        ("Read me", &[&["Learn these by Friday"]]),
        ("Week 1", &[&["dog", "Hund"], &["bear", "Bär"]]),
        ("Week 2", &[&["ant", "Ameise"], &["bee", "Biene"]]),
    ]);
    let bytes = book.save_to_buffer().unwrap();
    assert_eq!(shown(&list(&bytes)), PAIRS);
    assert_eq!(shown(&answered(&bytes, "--sheet \"Week 2\"")), ["ant=Ameise", "bee=Biene"]);
    let sheet = |name: &str| read_list("a", &bytes, &GUESSED.with(Setting::Sheet(name.into())));
    assert_eq!(sheet("week 2").unwrap().deck.pairs[0].sides.first, "ant");
    assert_eq!(
        sheet("Week 3").unwrap_err().to_string(),
        "no sheet has that name; its sheets are Read me, Week 1, Week 2"
    );
}

fn ods(rows: &str, manifest: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content><office:body><office:spreadsheet><table:table table:name="S">{rows}</table:table></office:spreadsheet></office:body></office:document-content>"#
    );
    zipped(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        (
            "META-INF/manifest.xml",
            format!("<manifest:manifest>{manifest}</manifest:manifest>").as_bytes(),
        ),
        ("content.xml", content.as_bytes()),
    ])
}

#[test]
fn an_ods_is_read_unless_it_has_a_password_or_repeats_cells_without_end() {
    let row = |repeats: u32, words: [&str; 2]| {
        let cells = words.map(|word| {
            format!(
                r#"<table:table-cell office:value-type="string" table:number-columns-repeated="{repeats}"><text:p>{word}</text:p></table:table-cell>"#
            )
        });
        format!(
            r#"<table:table-row table:number-rows-repeated="{repeats}">{}</table:table-row>"#,
            cells.concat()
        )
    };
    let rows = row(1, ["dog", "Hund"]) + &row(1, ["bear", "Bär"]);
    assert_eq!(shown(&list(ods(&rows, ""))), PAIRS);
    let locked = "<manifest:file-entry><manifest:encryption-data/></manifest:file-entry>";
    assert_eq!(fault(ods(&rows, locked)), FaultKind::Password);
    assert_eq!(fault(ods(&row(u32::MAX, ["a", "b"]), "")), FaultKind::TooLarge);
}

#[test]
fn an_ods_is_read_as_its_owner_sees_it() {
    let row = |state: &str, word: &str, value: &str, shown: &str| {
        let cell = |value: &str, inner: &str| {
            format!("<table:table-cell {value}>{inner}</table:table-cell>")
        };
        let comment = "<office:annotation><text:p>ask Ann</text:p></office:annotation>";
        let cells = [
            cell("", &format!("{comment}<text:p>{word}</text:p>")),
            cell("", "<text:p>secret</text:p>"),
            cell(value, &format!("<text:p>{shown}</text:p>")),
        ];
        format!(
            r#"<table:table-row table:visibility="{state}">{}</table:table-row>"#,
            cells.concat()
        )
    };
    let rows = [
        r#"<table:table-column/><table:table-column table:visibility="collapse"/>"#.into(),
        row("visible", "early", r#"office:time-value="PT07H30M00S""#, "07:30"),
        row("collapse", "late", "", "23:00"),
        row("visible", "Q<text:s/>&amp; A", r#"office:value="0.25""#, "25%"),
        row("visible", "a third", r#"office:value="0.3333""#, "1/3"),
        row("visible", "lost", r#"calcext:value-type="error""#, "#N/A"),
    ];
    let deck = list(ods(&rows.concat(), ""));
    assert_eq!(shown(&deck), ["early=07:30", "Q & A=25%", "a third=1/3"]);
    assert_eq!(
        notes(&deck),
        [(NoteKind::Hidden, 2, "late, 23:00"), (NoteKind::MissingPartner, 5, "lost")]
    );
}

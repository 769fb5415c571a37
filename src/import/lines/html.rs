//! The tables of a web page.

/// Their rows as Anki exports them: with tabs between the cells, which may hold markup.
/// `None` if the text has fewer than two such rows.
pub fn rows_of_tables(text: &str) -> Option<String> {
    let text = text.contains("</tr>").then_some(text)?;
    let row = |markup: &str| {
        let (row, _) = markup.split_once("</tr>").unwrap_or((markup, ""));
        let row = row.replace(['\n', '\t'], " ").replace("<td", "\t<td").replace("<th", "\t<th");
        Some(row.split_once('\t')?.1.to_string())
    };
    let rows: Vec<String> = text.split("<tr").skip(1).filter_map(row).collect();
    (rows.len() > 1).then(|| format!("#separator:tab\n#html:true\n{}", rows.join("\n")))
}

//! The text that a cell shows.

use std::collections::HashMap;

use calamine::{Data, ExcelDateTime};
use ssfmt::{DateSystem, FormatOptions};

/// Excel's own limit.
const LONGEST_FORMAT: usize = 255;
/// General, text, and the two dates that each computer writes in its own way.
const PLAIN_FORMATS: [u32; 4] = [0, 49, 14, 22];

/// The number formats of an xlsx, each parsed once.
pub struct NumberFormats {
    options: FormatOptions,
    by_style: HashMap<usize, Option<ssfmt::NumberFormat>>,
}

impl NumberFormats {
    pub fn new(has_1904_epoch: bool) -> Self {
        let date_system = if has_1904_epoch { DateSystem::Date1904 } else { DateSystem::Date1900 };
        Self {
            options: FormatOptions { date_system, ..Default::default() },
            by_style: HashMap::new(),
        }
    }

    pub fn shown(
        &mut self,
        value: &Data,
        style: usize,
        format: Option<&calamine::NumberFormat>,
    ) -> String {
        let number = match value {
            Data::Int(number) => *number as f64,
            Data::Float(number) => *number,
            Data::DateTime(moment) => moment.as_f64(),
            _ => return plain(value),
        };
        match self.by_style.entry(style).or_insert_with(|| parse(format?)) {
            Some(format) => format.format(number, &self.options),
            None => plain(value),
        }
    }
}

fn parse(format: &calamine::NumberFormat) -> Option<ssfmt::NumberFormat> {
    let code = &format.format_code;
    let is_plain = format.format_id.is_some_and(|id| PLAIN_FORMATS.contains(&id))
        || code.eq_ignore_ascii_case("general");
    if is_plain || code.len() > LONGEST_FORMAT {
        None
    } else {
        ssfmt::NumberFormat::parse(code).ok()
    }
}

/// Whether it spells out months or days. ssfmt knows only their English names, which are right
/// only if the format asks for them, as `[$-409]` and `[$-809]` do.
pub fn has_names(format: &calamine::NumberFormat) -> bool {
    let code = format.format_code.to_lowercase();
    (code.contains("mmm") || code.contains("ddd"))
        && !code.contains("09]")
        && !code.contains("[$-en")
}

/// With no format. A cell with an error, such as #N/A, counts as empty.
pub fn plain(value: &Data) -> String {
    match value {
        Data::Empty | Data::Error(_) => String::new(),
        Data::String(text) | Data::DateTimeIso(text) | Data::DurationIso(text) => text.clone(),
        Data::Int(number) => number.to_string(),
        // Spreadsheets show 15 digits, which hides the noise in 0.1 + 0.2.
        Data::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        Data::Bool(truth) => truth.to_string().to_uppercase(),
        Data::DateTime(moment) => date_or_time(moment),
    }
}

fn date_or_time(moment: &ExcelDateTime) -> String {
    if moment.is_duration() || moment.as_f64() < 1.0 {
        let seconds = (moment.as_f64() * 86_400.0).round() as i64;
        let time = format!("{}:{:02}", seconds / 3600, seconds / 60 % 60);
        return if seconds % 60 == 0 { time } else { format!("{time}:{:02}", seconds % 60) };
    }
    match moment.to_ymd_hms_milli() {
        (year, month, day, 0, 0, ..) => format!("{year}-{month:02}-{day:02}"),
        (year, month, day, hour, minute, ..) => {
            format!("{year}-{month:02}-{day:02} {hour}:{minute:02}")
        }
    }
}

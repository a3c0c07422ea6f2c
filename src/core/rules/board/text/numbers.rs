//! Whole numbers that a spreadsheet or a script has written with a fraction, such as `1.0` or `1,00`.

use super::notation::{decimal, is_padding, is_separator};

/// Rewrites each such number as plain digits, and leaves the rest of the line as it is.
pub(super) fn without_zero_fractions(line: &str) -> String {
    // In a map whose cells have nothing between them, 1.0 is a tile and two gaps.
    if !line.trim_matches(is_padding).contains(is_separator) {
        return line.to_owned();
    }
    // Where commas also separate the cells, a number with a decimal comma stands in quotes.
    let line = line.replace("\",\"", "\";\"");
    let line = if has_decimal_commas(&line) { line.replace(',', ".") } else { line };
    let mut plain = String::with_capacity(line.len());
    for piece in line.split_inclusive(is_separator) {
        let field = piece.trim_end_matches(is_separator);
        match whole_number(field) {
            Some(number) => plain.push_str(&number.to_string()),
            None => plain.push_str(field),
        }
        plain.push_str(&piece[field.len()..]);
    }
    plain
}

fn whole_number(field: &str) -> Option<u16> {
    let number = decimal(field)?;
    let whole = number as u16;
    (f64::from(whole) == number).then_some(whole)
}

/// A comma is a decimal sign where something else separates the cells, and each comma stands inside a number.
fn has_decimal_commas(line: &str) -> bool {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let fields: Vec<&str> =
        line.split(|character| character != ',' && is_separator(character)).filter(|field| !field.is_empty()).collect();
    let numbers: Vec<(&str, &str)> = fields.iter().filter_map(|field| field.split_once(',')).collect();
    if !numbers.iter().all(|(whole, fraction)| is_digits(whole) && is_digits(fraction)) {
        return false;
    }
    if line.contains(';') {
        return true;
    }
    // With only spaces between them, "1,2 3,4" is more likely four cells.
    let all_are_whole = numbers.iter().all(|(_, fraction)| fraction.bytes().all(|digit| digit == b'0'));
    fields.len() > 1 && (line.contains('\t') || all_are_whole)
}

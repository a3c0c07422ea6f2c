//! Puts new rows into a map file, and keeps the title and comments that its author wrote.

use encoding_rs::Encoding;

use super::lines::{Line, MAX_TEXT_BYTES, decode, lines};
use super::notation::Marks;
use super::table::{Table, read_rows};

/// Gives the contents of the map file `old`, with `rows` in the place of its own.
pub fn with_new_rows(old: &[u8], rows: &[String]) -> Vec<u8> {
    let with_titles = rewrite(old, rows, b"");
    if holds(&with_titles, rows) {
        return with_titles;
    }
    // A title such as "Ox" would be a row of a map that is now two cells wide.
    let with_comments = rewrite(old, rows, b"# ");
    if with_comments.len() <= MAX_TEXT_BYTES { with_comments } else { rewrite(b"", rows, b"") }
}

fn holds(file: &[u8], rows: &[String]) -> bool {
    decode(file)
        .is_ok_and(|text| Table::find(&lines(&text), Marks::Plain).cells(Marks::Plain) == read_rows(rows, Marks::Plain))
}

/// Puts each new row in the place of an old one, so that a comment between two rows stays there.
fn rewrite(old: &[u8], rows: &[String], title_prefix: &[u8]) -> Vec<u8> {
    let text = decode(old).unwrap_or_default();
    let lines = lines(&text);
    let mut table = Table::find(&lines, Marks::Plain);
    if table.cells(Marks::Plain).is_err() {
        table = Table::find(&lines, Marks::WithDigits);
    }
    let is_among = |lines: &[Line], number| lines.binary_search_by_key(&number, |line| line.number).is_ok();
    let last_row = table.rows.last().map(|line| line.number);

    let mut new_rows = rows.iter().map(|row| row.as_bytes().to_vec());
    let mut new_lines = Vec::new();
    for (number, line) in (1..).zip(byte_lines(old)) {
        if Some(number) == last_row {
            new_lines.extend(new_rows.by_ref());
        } else if is_among(&table.rows, number) {
            new_lines.extend(new_rows.next());
        } else if is_among(&table.titles, number) {
            new_lines.push([title_prefix, &line].concat());
        } else {
            new_lines.push(line);
        }
    }
    new_lines.extend(new_rows);

    let line_end: &[u8] = if old.contains(&b'\r') { b"\r\n" } else { b"\n" };
    new_lines.iter().flat_map(|line| [line, line_end].concat()).collect()
}

/// The lines as `decode` counts them. They stay bytes, so that a comment in a legacy code page is not garbled.
fn byte_lines(file: &[u8]) -> Vec<Vec<u8>> {
    let mut bytes = match Encoding::for_bom(file) {
        Some((encoding, _)) => encoding.decode_with_bom_removal(file).0.into_owned().into_bytes(),
        None => file.to_vec(),
    };
    bytes.retain(|&byte| byte != 0);
    let mut lines = Vec::new();
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        lines.extend(line.split(|&byte| byte == b'\r').map(<[u8]>::to_vec));
    }
    lines
}

//! Reads the entries of a playlist. Its format goes by its content, whatever it is called.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use crate::events::{FileKind, MusicFault};

pub const EXTENSIONS: [&str; 12] =
    ["m3u", "m3u8", "pls", "xspf", "wpl", "zpl", "smil", "asx", "wax", "wvx", "b4s", "cue"];
pub const MAX_BYTES: u64 = 16 << 20;

/// Returns at most `most` entries, as they are written and in their order.
pub fn entries(text: &str, most: usize) -> Result<Vec<String>, MusicFault> {
    if begins_as_xml(text) {
        return xml_entries(text, most);
    }
    let mut lines = lines_of(text).filter(|line| !line.starts_with('#')).peekable();
    if lines.next_if(|line| line.eq_ignore_ascii_case("[playlist]")).is_none() {
        return Ok(lines.take(most).map(String::from).collect());
    }
    let mut numbered: Vec<_> = lines.filter_map(numbered_file).take(most).collect();
    numbered.sort_by_key(|&(number, _)| number);
    Ok(numbered.into_iter().map(|(_, entry)| entry.into()).collect())
}

/// The lines that are not blank, with any system's line ends. Files that were joined have byte-order marks inside,
/// and DOS ended a file with Ctrl+Z.
pub fn lines_of(text: &str) -> impl Iterator<Item = &str> {
    let is_blank = |letter: char| letter.is_whitespace() || matches!(letter, '\u{feff}' | '\x1a');
    text.split(['\r', '\n']).map(move |line| line.trim_matches(is_blank)).filter(|line| !line.is_empty())
}

/// Whether the text is XML. A file's name may begin with `<` too, but then its line does not end with `>`.
fn begins_as_xml(text: &str) -> bool {
    let Some(line) = lines_of(text).next().filter(|line| line.starts_with('<')) else { return false };
    line.ends_with('>') || line.starts_with("<?") || !line.contains('>')
}

/// Parses a line of a PLS file, such as `File2=song.mp3`.
fn numbered_file(line: &str) -> Option<(u32, &str)> {
    let (key, entry) = line.split_once('=')?;
    Some((key.trim().to_lowercase().strip_prefix("file")?.parse().ok()?, entry.trim()))
}

/// Reads XSPF, WPL and its relatives, ASX and B4S. ASX is seldom well-formed, so the reader is lenient.
fn xml_entries(text: &str, most: usize) -> Result<Vec<String>, MusicFault> {
    let mut reader = Reader::from_str(text);
    let config = reader.config_mut();
    config.allow_dangling_amp = true;
    config.allow_unmatched_ends = true;
    config.check_end_names = false;
    let mut entries = Vec::new();
    // A track of XSPF or an entry of ASX may name several copies of its music, and only the first is taken.
    let mut wants_location = false;
    while entries.len() < most {
        let element = match reader.read_event() {
            Ok(Event::Start(element) | Event::Empty(element)) => element,
            Ok(Event::Eof) => break,
            Ok(_) => continue,
            Err(error) if entries.is_empty() => {
                log::debug!("cannot parse the playlist: {error}");
                return Err(MusicFault::Damaged);
            }
            // A list that is cut off plays as far as it goes.
            Err(_) => break,
        };
        let entry = match element.local_name().as_ref().to_ascii_lowercase().as_str() {
            "html" if entries.is_empty() => return Err(MusicFault::NotMusic(FileKind::WebPage)),
            "track" | "entry" => {
                wants_location = true;
                attribute(&element, "playstring")
            }
            "location" if wants_location => text_of_element(&mut reader).map(as_url),
            "ref" if wants_location => attribute(&element, "href"),
            "entryref" => attribute(&element, "href"),
            "media" | "audio" => attribute(&element, "src"),
            _ => None,
        };
        if let Some(entry) = entry {
            entries.push(entry);
            wants_location = false;
        }
    }
    Ok(entries)
}

fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = element.html_attributes();
    let found = attributes.with_checks(false).flatten().find(|found| found.key.as_ref().eq_ignore_ascii_case(name))?;
    // An ampersand is often left bare.
    let value = unescape(&found.value).unwrap_or_else(|_| found.value.clone());
    Some(value.trim().to_owned()).filter(|value| !value.is_empty())
}

/// Reads on to the end of the element that has just begun.
fn text_of_element(reader: &mut Reader<&[u8]>) -> Option<String> {
    let mut text = String::new();
    loop {
        match reader.read_event().ok()? {
            Event::Text(part) => text.push_str(&part),
            Event::CData(part) => text.push_str(&part),
            Event::GeneralRef(name) => {
                let reference = format!("&{};", &*name);
                text.push_str(unescape(&reference).as_deref().unwrap_or(&reference));
            }
            Event::Comment(_) => {}
            Event::End(_) => return Some(text.trim().to_owned()).filter(|text| !text.is_empty()),
            _ => return None,
        }
    }
}

/// A location of XSPF is a URL even when it is relative, so its escapes are always meant as escapes.
fn as_url(location: String) -> String {
    if location.contains(':') { location } else { format!("file:{location}") }
}

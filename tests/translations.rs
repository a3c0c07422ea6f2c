//! These tests hold every language to the same rules, so that a new one needs no test of its own.

use std::collections::BTreeSet;
use std::fs;

use lianliankan_core::profile::Language;
use resvg::usvg::roxmltree::{Document, Node, ParsingOptions};
use unicode_segmentation::UnicodeSegmentation;

const RESOURCES: &str = concat!(env!("PROJECT_ROOT"), "/resources");

struct Message {
    context: String,
    source: String,
    note: String,
    /// The translation, or each of its plural forms.
    forms: Vec<String>,
}

fn translated_tags() -> impl Iterator<Item = &'static str> {
    Language::tags().filter(|&tag| tag != "en")
}

fn messages(tag: &str) -> Vec<Message> {
    let text = fs::read_to_string(format!("{RESOURCES}/translations/{tag}.ts")).unwrap();
    let file = Document::parse_with_options(&text, ParsingOptions { allow_dtd: true, ..Default::default() }).unwrap();
    assert_eq!(file.root_element().attribute("language").map(|language| &language[..2]), Some(&tag[..2]));
    let texts = |node: Node, name: &str| -> Vec<String> {
        node.descendants().filter(|part| part.has_tag_name(name)).map(|part| part.text().unwrap_or("").into()).collect()
    };
    let mut messages = Vec::new();
    for context in file.descendants().filter(|node| node.has_tag_name("context")) {
        for node in context.children().filter(|node| node.has_tag_name("message")) {
            messages.push(Message {
                context: texts(context, "name").concat(),
                source: texts(node, "source").concat(),
                note: texts(node, "extracomment").concat(),
                forms: texts(node, if node.has_attribute("numerus") { "numerusform" } else { "translation" }),
            });
        }
    }
    messages
}

/// The letters or digits of the placeholders in a text, such as `1` for `%L1`.
fn placeholders(text: &str) -> BTreeSet<char> {
    let names = text.split('%').skip(1).filter_map(|rest| rest.trim_start_matches('L').chars().next());
    names.filter(|&name| name == 'n' || name.is_ascii_digit()).collect()
}

/// The room that a text takes, in Latin letters. An East Asian character takes that of two.
fn width(text: &str) -> usize {
    let is_wide = |letter: char| ('\u{2e80}'..'\u{ff61}').contains(&letter);
    text.graphemes(true).map(|letter| if letter.starts_with(is_wide) { 2 } else { 1 }).sum()
}

/// tests/window/pseudo_locale.cpp makes every text this long, and the layout tests check that it fits.
fn longest_width(english: &str) -> usize {
    width(english) + (width(english) * 2 / 5).max(7)
}

/// Asserts that no message of any language has a fault, and lists those that do.
fn assert_all(what: &str, holds: impl Fn(&Message) -> bool) {
    let mut faults = Vec::new();
    for tag in Language::tags() {
        let failing = messages(tag).into_iter().filter(|message| !holds(message));
        faults.extend(
            failing.map(|message| format!("{tag} {}: {} → {:?}", message.context, message.source, message.forms)),
        );
    }
    assert!(faults.is_empty(), "{what}:\n{}", faults.join("\n"));
}

#[test]
fn every_language_has_every_message() {
    let sources =
        |tag| -> BTreeSet<_> { messages(tag).into_iter().map(|message| (message.context, message.source)).collect() };
    let expected = sources("zh_CN");
    assert!(expected.len() > 1000);
    for tag in translated_tags() {
        assert!(sources(tag) == expected, "{tag} has other messages");
    }
    assert_all("these are empty", |message| !message.forms.is_empty() && !message.forms.contains(&String::new()));
}

#[test]
fn a_translation_keeps_the_placeholders() {
    // A language may put a count into words in some of its plural forms, but not in the last.
    assert_all("these have other placeholders", |message| {
        let expected = placeholders(&message.source);
        let is_whole = |form: &String| expected.symmetric_difference(&placeholders(form)).all(|&name| name == 'n');
        message.forms.iter().all(is_whole) && message.forms.last().is_some_and(|last| placeholders(last) == expected)
    });
}

#[test]
fn each_placeholder_has_a_note() {
    assert_all("these lack a note", |message| {
        placeholders(&message.source).iter().all(|name| *name == 'n' || placeholders(&message.note).contains(name))
    });
}

#[test]
fn no_translation_is_longer_than_the_pseudo_locale() {
    assert_all("these are too long", |message| {
        message.context == "Language" || message.forms.iter().all(|form| width(form) <= longest_width(&message.source))
    });
}

#[test]
fn every_language_has_its_terms_its_menu_entry_and_its_appstream_text() {
    let read = |name: &str| fs::read_to_string(format!("{RESOURCES}/{name}")).unwrap();
    let entry = read("desktop/org.lianliankan.Lianliankan.desktop");
    let appstream = read("desktop/org.lianliankan.Lianliankan.metainfo.xml");
    for tag in translated_tags() {
        assert!(read(&format!("translations/terms/{tag}.md")).lines().count() > 30, "{tag}");
        for key in ["GenericName", "Comment", "Keywords"] {
            assert!(entry.contains(&format!("\n{key}[{tag}]=")), "{key}[{tag}]");
        }
        let count =
            |element: &str| appstream.matches(&format!("<{element} xml:lang=\"{}\">", tag.replace('_', "-"))).count();
        assert_eq!([count("summary"), count("p")], [1, appstream.matches("<p>").count()], "{tag}");
    }
}

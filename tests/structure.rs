//! What the compiler cannot check of the sources.

#[path = "support/folders.rs"]
mod folders;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use folders::files_below;
use lianliankan_core::profile::Settings;
use serde_json::json;

type Module = Vec<String>;

fn root() -> &'static Path {
    Path::new(env!("PROJECT_ROOT"))
}

fn sources(folder: &str, extension: &str) -> Vec<(PathBuf, String)> {
    let files = files_below(root().join(folder)).into_iter().filter(|path| path.extension().unwrap() == extension);
    files.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

fn text_of(module: &[String]) -> Option<String> {
    let path = root().join("src").join(module.join("/"));
    fs::read_to_string(path.with_extension("rs")).or_else(|_| fs::read_to_string(path.join("mod.rs"))).ok()
}

/// The paths in the `use` lines that start with `keyword`, with their braces multiplied out.
fn imports(text: &str, keyword: &str) -> Vec<Module> {
    let mut found = Vec::new();
    for statement in text.split(&format!("\n{keyword} ")).skip(1).map(|rest| rest.split(';').next().unwrap()) {
        let mut prefixes = vec![String::new()];
        for piece in format!("{statement},").split_inclusive(['{', '}', ',']) {
            let (name, mark) = piece.split_at(piece.len() - 1);
            let path = format!("{}{}", prefixes.last().unwrap(), name.trim());
            match mark {
                "{" => prefixes.push(path),
                _ if name.trim().is_empty() => {}
                _ => found.push(path.split("::").map(String::from).collect()),
            }
            if mark == "}" {
                prefixes.pop();
            }
        }
    }
    found
}

/// The module that defines what `path` names from within `module`. Another crate's item stays at `module`.
fn resolve(mut module: Module, path: &[String]) -> Module {
    let Some((first, rest)) = path.split_first() else { return module };
    let child = [&module[..], &path[..1]].concat();
    match first.as_str() {
        // The crate of each Qt-free package begins at its folder.
        "crate" => module.truncate(usize::from(module.first().is_some_and(|top| top == "core" || top == "network"))),
        "lianliankan_core" => module = vec!["core".into()],
        "super" => drop(module.pop()),
        _ if text_of(&child).is_some() => module = child,
        _ => {
            let exports = imports(&text_of(&module).unwrap_or_default(), "pub use");
            let export = exports.into_iter().find(|export| export.last() == Some(first));
            return export.map_or(module.clone(), |export| resolve(module, &export));
        }
    }
    resolve(module, rest)
}

#[test]
fn no_files_or_folders_import_each_other_in_a_circle() {
    let mut edges = BTreeSet::new();
    for (path, text) in sources("src", "rs") {
        let parts = path.strip_prefix(root().join("src")).unwrap().with_extension("");
        let from: Module =
            parts.iter().map(|part| part.to_str().unwrap().into()).filter(|part| part != "mod").collect();
        for to in imports(&text, "use").iter().map(|import| resolve(from.clone(), import)).filter(|to| *to != from) {
            // Two files in different folders count as those folders.
            let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
            edges.insert([&from, &to].map(|module| module[..module.len().min(shared + 1)].join("::")));
        }
    }
    assert!(edges.contains(&["core::session".into(), "core::games".into()]) && edges.len() > 200, "{edges:?}");
    loop {
        let count = edges.len();
        let importers: BTreeSet<_> = edges.iter().map(|[from, _]| from.clone()).collect();
        let imported: BTreeSet<_> = edges.iter().map(|[_, to]| to.clone()).collect();
        edges.retain(|[from, to]| imported.contains(from) && importers.contains(to));
        if edges.len() == count {
            break;
        }
    }
    assert_eq!(edges, BTreeSet::new());
}

#[test]
fn the_lower_layers_know_nothing_of_those_above() {
    let forbidden = [
        ("src/core/rules", &["std::fs", "std::thread", "Instant", "SystemTime", "Zoned", "cxx", "crate::storage"][..]),
        ("src/core/net", &["Round::", "RoundBoard", "tile_game", "std::fs", "std::thread", "Tcp", "Instant"]),
        ("src/core/room", &["std::fs", "std::thread", "Tcp", "Udp"]),
        ("src/network", &["Round::", "RoundBoard", "tile_game", "std::fs"]),
        ("src/core/storage", &["crate::"]),
        ("src/core/session", &["crate::rules", "tiles", "Tile", "five_snake", "Snake"]),
    ];
    for (folder, words) in forbidden {
        for (path, text) in sources(folder, "rs") {
            assert_eq!(words.iter().find(|&word| text.contains(word)), None, "{}", path.display());
        }
    }
}

#[test]
fn qml_changes_only_settings_that_exist() {
    let settings = json!(Settings::default());
    let mut count = 0;
    for (path, text) in [sources("qml", "qml"), sources("tests/window", "qml")].concat() {
        for rest in text.split("Settings.set(\"").skip(1) {
            let key = rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap();
            assert!(settings.get(key).is_some_and(|value| !value.is_object()), "{key} in {}", path.display());
            count += 1;
        }
    }
    assert!(count > 30, "{count}");
}

#[test]
fn every_dialog_can_be_opened_and_every_path_of_one_exists() {
    let is_dialog = |name: &str| name.ends_with("Dialog") || name.ends_with("Chooser");
    let mut named = BTreeSet::new();
    let mut files = BTreeSet::new();
    for (path, text) in sources("qml", "qml") {
        named.extend(text.split('"').filter(|word| word.contains('/') && is_dialog(word)).map(String::from));
        files.insert(path.strip_prefix(root().join("qml")).unwrap().with_extension("").display().to_string());
    }
    // These are the parts that other dialogs are made of.
    let is_part =
        |file: &str| file.starts_with("controls/") || file.starts_with("choosers/") || file == "maps/MapNameDialog";
    files.retain(|file| is_dialog(file) && !is_part(file));
    assert_eq!(named, files);
}

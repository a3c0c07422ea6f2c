//! Finds the languages and the trails' levels, so that adding either needs no change to the code.

use std::path::{Path, PathBuf};
use std::{env, fs};

const TRANSLATIONS: &str = "../../resources/translations";
const LEVELS: &str = "../../resources/levels";

fn main() {
    println!("cargo::rustc-env=LANGUAGE_TAGS={}", names_in(TRANSLATIONS, ".ts").join(","));
    list_levels();
    // audio/poll_workaround.rs has the wrapper, and the reason for it.
    println!("cargo::rustc-link-arg=-Wl,--wrap=snd_pcm_poll_descriptors_revents");
}

/// Writes the list that rules/trail/level.rs includes.
fn list_levels() {
    let mut list = String::from("&[");
    for name in names_in(LEVELS, ".json") {
        let text = fs::read_to_string(Path::new(LEVELS).join(format!("{name}.json"))).expect("a level is UTF-8");
        list += &format!("({name:?}, {text:?}),");
    }
    list += "]";
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(folder.join("levels.rs"), list).expect("OUT_DIR can be written");
}

/// The sorted names of the folder's files that have this ending, without it.
fn names_in(folder: &str, ending: &str) -> Vec<String> {
    println!("cargo::rerun-if-changed={folder}");
    let mut names = Vec::new();
    for entry in fs::read_dir(folder).expect("the folder is part of the project").flatten() {
        if let Some(name) = entry.file_name().to_string_lossy().strip_suffix(ending) {
            names.push(name.to_owned());
        }
    }
    names.sort();
    names
}

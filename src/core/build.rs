//! Finds the languages, so that adding a translation needs no change to the code.

use std::fs;

const TRANSLATIONS: &str = "../../resources/translations";

fn main() {
    println!("cargo::rerun-if-changed={TRANSLATIONS}");
    let mut tags = Vec::new();
    for entry in fs::read_dir(TRANSLATIONS).expect("the translations are part of the project").flatten() {
        if let Some(tag) = entry.file_name().to_string_lossy().strip_suffix(".ts") {
            tags.push(tag.to_owned());
        }
    }
    tags.sort();
    println!("cargo::rustc-env=LANGUAGE_TAGS={}", tags.join(","));
    // audio/poll_workaround.rs has the wrapper, and the reason for it.
    println!("cargo::rustc-link-arg=-Wl,--wrap=snd_pcm_poll_descriptors_revents");
}

//! This script builds the tests' hooks as a QML module of their own, so that the program's Qt layer is built only once.

use cxx_qt_build::{CxxQtBuilder, QmlModule};

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // src/core/audio/poll_workaround.rs has the wrapper of this ALSA function, and the reason for it.
    println!("cargo::rustc-link-arg=-Wl,--wrap=snd_pcm_poll_descriptors_revents");
    // Clippy links nothing, so it has no use for the C++.
    if cfg!(clippy) {
        return;
    }
    let builder = CxxQtBuilder::new_qml_module(QmlModule::new("LianliankanTest"))
        .file("test_hooks.rs")
        .cpp_files(["item_tree.h", "item_tree.cpp", "pseudo_locale.cpp", "quick_test.h", "quick_test.cpp"])
        .qt_module("Quick")
        .qt_module("QuickTest")
        .qt_module("Test");
    // SAFETY: only the optimisation level changes. A level above 1 would just slow the build.
    unsafe { builder.cc_builder(|compiler| _ = compiler.opt_level(1)) }.build();
}

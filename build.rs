//! Builds the Qt side: the bridges, their C++ helpers, the QML module and the resources.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // src/core/audio/poll_workaround.rs has the wrapper, and the reason for it.
    println!("cargo::rustc-link-arg=-Wl,--wrap=snd_pcm_poll_descriptors_revents");
    order_start_code();
    // Clippy links nothing, so it has no use for a minute of C++.
    #[cfg(feature = "gui")]
    if !cfg!(clippy) {
        qt::build();
    }
}

/// Puts the functions that a start runs side by side, so that far fewer of the program's pages are loaded.
fn order_start_code() {
    const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/resources/start-order.ld");
    // Neither gold nor mold reads such a script.
    if std::process::Command::new("ld.lld").arg("--version").output().is_ok() {
        println!("cargo::rustc-link-arg-bins=-fuse-ld=lld");
        println!("cargo::rustc-link-arg-bins=-T{SCRIPT}");
    }
}

#[cfg(feature = "gui")]
mod qt {
    use std::path::{Path, PathBuf};
    use std::process::Command;
    use std::{env, fs};

    use cxx_qt_build::{CxxQtBuilder, QmlFile, QmlModule};
    use qt_build_utils::{QResource, QResourceFile, QResources};

    const TRANSLATIONS: &str = "resources/translations";
    const ART: [&str; 5] =
        ["resources/backdrops", "resources/icons", "resources/pictures", "resources/scenes", "resources/tiles"];

    pub fn build() {
        let bridges = files("src/ui/bridges", "rs").into_iter().filter(|path| has_line(path, "#[cxx_qt::bridge]"));
        let helpers = files("src/ui/cpp", "cpp");
        let qml = files("qml", "qml").into_iter().map(|path| {
            let is_singleton = has_line(&path, "pragma Singleton");
            // The Rust types are version 1.0, so a singleton can import them without importing itself.
            QmlFile::from(path).singleton(is_singleton).version(1, 1)
        });

        let module = QmlModule::new("Lianliankan").depend("QtQuick").qml_files(qml);
        let builder = CxxQtBuilder::new_qml_module(module)
            .crate_include_root(Some("src/ui/cpp".into()))
            .files(bridges)
            .cpp_files(helpers)
            .cpp_file(generate_bindings("src/ui/platform.rs"))
            .cpp_file("src/ui/cpp/dispatcher.h")
            .qrc_resources(resources())
            .qt_module("Quick");
        // SAFETY: only the optimisation level changes. This C++ is glue, and more would just slow the build.
        unsafe { builder.cc_builder(|compiler| _ = compiler.opt_level(1)) }.build();
    }

    /// Returns every file with this extension, at any depth, in a fixed order.
    fn files(folder: impl AsRef<Path>, extension: &str) -> Vec<PathBuf> {
        let folder = folder.as_ref();
        // Rust files come and go with `mod` lines, and only the bridges among them matter here.
        if extension != "rs" {
            println!("cargo::rerun-if-changed={}", folder.display());
        }
        let mut found = Vec::new();
        for entry in fs::read_dir(folder).expect("the folder is part of the package").flatten() {
            let path = entry.path();
            if path.is_dir() {
                found.extend(files(path, extension));
            } else if path.extension().is_some_and(|own| own == extension) {
                found.push(path);
            }
        }
        found.sort();
        found
    }

    fn resources() -> QResources {
        let art = ART.into_iter().flat_map(|folder| files(folder, "svg")).map(|path| {
            let alias = path.strip_prefix("resources").expect("art lies in resources").display().to_string();
            QResourceFile::new(path).alias(alias)
        });
        let translations = files(TRANSLATIONS, "ts").into_iter().map(|source| {
            let alias = source.with_extension("qm").strip_prefix("resources").map(|path| path.display().to_string());
            QResourceFile::new(compile_translation(&source)).alias(alias.expect("translations lie in resources"))
        });
        QResources::new().resource(QResource::new().prefix("/").files(art.chain(translations)))
    }

    fn compile_translation(source: &Path) -> PathBuf {
        let qmake = env::var("QMAKE").unwrap_or_else(|_| "qmake6".into());
        let tools = run(Command::new(qmake).args(["-query", "QT_HOST_BINS"]));
        derive(source, "qm", |compiled| {
            run(Command::new(Path::new(tools.trim()).join("lrelease")).arg(source).arg("-qm").arg(compiled));
        })
    }

    /// Generates the C++ of a plain cxx bridge, which cxx-qt-build would accept only in the folder of the QObjects.
    fn generate_bindings(source: &str) -> PathBuf {
        let tokens = fs::read_to_string(source).ok().and_then(|text| text.parse().ok()).expect("it is Rust");
        let code = cxx_gen::generate_header_and_cc(tokens, &cxx_gen::Opt::default()).expect("it is a cxx bridge");
        derive(source.as_ref(), "cpp", |file| fs::write(file, code.implementation).expect("OUT_DIR can be written"))
    }

    /// Has `write` make a file in `OUT_DIR` from `source`, and returns that file's path.
    fn derive(source: &Path, extension: &str, write: impl FnOnce(&Path)) -> PathBuf {
        println!("cargo::rerun-if-changed={}", source.display());
        let folder = PathBuf::from(env::var("OUT_DIR").expect("Cargo sets OUT_DIR"));
        let derived = folder.join(source.with_extension(extension).file_name().unwrap_or_default());
        write(&derived);
        // Cargo watches the derived file too, and would take one newer than this run's start for a change.
        let written = fs::metadata(source).and_then(|source| source.modified());
        written.and_then(|time| fs::File::open(&derived)?.set_modified(time)).expect("the file was written");
        derived
    }

    fn run(command: &mut Command) -> String {
        match command.output() {
            Ok(output) if output.status.success() => String::from_utf8_lossy(&output.stdout).into_owned(),
            failure => panic!("{command:?} failed; scripts/play installs what is needed: {failure:?}"),
        }
    }

    fn has_line(path: &Path, wanted: &str) -> bool {
        fs::read_to_string(path).is_ok_and(|text| text.lines().any(|line| line == wanted))
    }
}

//! The real program, as a player meets it: on a display, driven by xdotool and read through AT-SPI.

#[path = "../support/capture.rs"]
mod capture;
#[path = "../support/desktop.rs"]
mod desktop;
#[path = "../support/folders.rs"]
mod folders;
#[path = "../support/namespaces.rs"]
mod namespaces;
#[path = "../support/patience.rs"]
mod patience;
#[path = "../support/pipewire.rs"]
mod pipewire;
#[path = "../support/purity.rs"]
mod purity;

mod about;
mod access;
mod beginner;
mod collection;
mod crashes;
mod desktops;
mod download;
mod duel;
mod graphics;
mod input_methods;
mod install;
mod keyboards;
mod missing_parts;
mod music;
mod pictures;
mod player;
mod playing;
mod portal;
mod requirements;
mod screen;
mod screen_reader;
mod starting;
mod stored_files;

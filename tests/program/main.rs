//! The real program, as a player meets it: on a display, driven by xdotool and read through AT-SPI.

#[path = "../support/capture.rs"]
mod capture;
#[path = "../support/desktop.rs"]
mod desktop;

mod access;
mod crashes;
mod install;
mod music;
mod player;
mod playing;
mod screen;
mod starting;
mod stored_files;

//! These tests cover music and effects: what files decode to, and the samples that reach ALSA or PipeWire.

#[path = "../support/capture.rs"]
mod capture;
mod cue_sheets;
mod damage;
mod decoding;
mod device;
mod effects;
mod files;
#[path = "../support/folders.rs"]
mod folders;
mod harness;
mod lists;
mod loudness;
#[path = "../support/memory_network.rs"]
mod memory_network;
mod midi;
mod music;
#[path = "../support/patience.rs"]
mod patience;
#[path = "../support/pipewire.rs"]
mod pipewire;
#[path = "../support/purity.rs"]
mod purity;
mod rates;
mod refusals;
mod sandbox;
mod server;
mod surround;
mod tags;
mod transport;

//! A realistic music collection, played by the real window through a real sound server.

use std::fs;

use encoding_rs::GBK;

use crate::capture::Frame;
use crate::music::playerctl;
use crate::patience::eventually;
use crate::pipewire::PipeWire;
use crate::player::{Player, program};
use crate::purity::{CLEAN, decibels, measure_tone};

const FILE_RATE: u32 = 44_100;
/// The limit is in decibels. The encoder's own noise peaks at about -71, and a gap or a click would be far above it.
const MP3_NOISE: f64 = -65.0;
const ARTIST: &str = "河边乐队";
/// Each track is a high tone, in which a poor resampler leaves loud false ones. The playlist has them in this order,
/// which is not that of their files.
const TRACKS: [(&str, &str, f64); 3] =
    [("3 第三首", "竹窗听雨", 14_000.0), ("1 第一首", "江南的春天", 9_000.0), ("2 第二首", "月光下的小河", 5_000.0)];

/// An ID3v2.3 tag as Windows programs in China wrote it: GBK, in frames that claim to be Latin-1.
fn gbk_tag(title: &str) -> Vec<u8> {
    let mut frames = Vec::new();
    for (key, text) in [(b"TIT2", title), (b"TPE1", ARTIST)] {
        let (text, ..) = GBK.encode(text);
        frames.extend([key, &[0, 0, 0, text.len() as u8 + 1, 0, 0, 0][..], &text].concat());
    }
    [b"ID3\x03\0\0\0\0\0", &[frames.len() as u8][..], &frames].concat()
}

fn make_collection(player: &Player) {
    let folder = player.home.join("Music/老歌");
    fs::create_dir_all(&folder).unwrap();
    let mut playlist = String::from("#EXTM3U\r\n");
    for (name, title, hertz) in TRACKS {
        let source = format!("-v error -y -f lavfi -i aevalsrc=sin(2*PI*{hertz}*t)/2:s={FILE_RATE}:d=8");
        let encoding = "-ac 2 -b:a 320k -id3v2_version 0 untagged.mp3";
        assert!(player.command("ffmpeg").args(source.split(' ')).args(encoding.split(' ')).status().unwrap().success());
        let sound = fs::read(player.home.join("untagged.mp3")).unwrap();
        fs::write(folder.join(format!("{name}.mp3")), [gbk_tag(title), sound].concat()).unwrap();
        playlist += &format!("#EXTINF:8,{ARTIST} - {title}\r\nD:\\我的音乐\\老歌\\{name}.mp3\r\n");
    }
    fs::write(player.home.join("Music/list.m3u"), GBK.encode(&playlist).0).unwrap();
}

fn is_clean(heard: &[Frame], hertz: f64, rate: u32) -> bool {
    let tone = measure_tone(heard, hertz, rate);
    // A resampler's false tones lie the difference of the two rates away from the true one.
    let distance = f64::from(rate - FILE_RATE);
    let is_absent = |other| decibels(measure_tone(heard, other, rate).amplitude / tone.amplitude) < CLEAN;
    tone.false_db < MP3_NOISE && is_absent(hertz - distance) && is_absent(hertz + distance)
}

#[test]
fn mp3s_with_gbk_tags_play_clean_through_pipewire_from_a_windows_playlist() {
    let player = Player::new();
    make_collection(&player);
    let server = PipeWire::start(&player.home.join("alsa.conf"), 48_000, 2048);
    let mut command = player.command(program());
    command.args(["play", "--music", "Music/list.m3u"]).env("PIPEWIRE_RUNTIME_DIR", server.runtime_folder());
    let window = player.open(&mut command);
    // Each track repeats until it has been judged, so that a busy machine cannot miss one.
    eventually("the game takes media keys", || playerctl(&player, "loop Track"));
    for (_, title, hertz) in TRACKS {
        server.hear(&format!("{hertz} Hz is clean"), 2.0, |heard| is_clean(heard, hertz, server.rate));
        eventually(&format!("the title is {title}"), || {
            playerctl(&player, "metadata title").is_some_and(|shown| shown == title)
        });
        assert_eq!(playerctl(&player, "metadata artist").as_deref(), Some(ARTIST));
        playerctl(&player, "next").unwrap();
    }
    player.quit(window);
}

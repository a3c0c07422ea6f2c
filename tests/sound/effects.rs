//! These tests check that each sound effect is heard, at once, and never too loudly.

use lianliankan_core::audio::{Effect, Mix};

use crate::capture::{IN_FLIGHT, frames_in, is_silent, peak, sounds};
use crate::harness::start;
use crate::patience::eventually;
use crate::sandbox::{ALL_ON, EFFECTS_ONLY, contains, isolated, reference};

const EFFECTS: [(Effect, &str); 29] = [
    (Effect::Select, "select"),
    (Effect::Match(1), "match-1"),
    (Effect::Match(2), "match-2"),
    (Effect::Match(12), "match-12"),
    (Effect::CallOut, "call-out"),
    (Effect::Record, "record"),
    (Effect::Miss, "miss"),
    (Effect::Hint, "hint"),
    (Effect::Shuffle, "shuffle"),
    (Effect::Bonus, "bonus"),
    (Effect::Penalty, "penalty"),
    (Effect::Tick, "tick"),
    (Effect::LevelCleared, "level-cleared"),
    (Effect::GameOver, "game-over"),
    (Effect::Victory, "victory"),
    (Effect::Stone, "stone"),
    (Effect::Eat, "eat"),
    (Effect::Thaw, "thaw"),
    (Effect::Key, "key"),
    (Effect::Unlock, "unlock"),
    (Effect::Unveil, "unveil"),
    (Effect::Rescue, "rescue"),
    (Effect::Knock, "knock"),
    (Effect::Bomb, "bomb"),
    (Effect::Freeze, "freeze"),
    (Effect::Crumble, "crumble"),
    (Effect::Throw, "throw"),
    (Effect::Alarm, "alarm"),
    (Effect::Go, "go"),
];

const MUSIC_ONLY: Mix = Mix { effects: 0, ..ALL_ON };

#[test]
fn each_effect_has_its_own_sound() {
    isolated(|sandbox| {
        let capture = sandbox.plug_in_device();
        let openings = EFFECTS.map(|(_, name)| reference(name, 0.08));
        let (audio, _handle) = start(EFFECTS_ONLY, None);
        for (effect, name) in EFFECTS {
            let position = capture.position();
            audio.play(effect);
            capture.first_sound(position, 0.1);
            let heard = capture.since(position);
            for ((_, other), opening) in EFFECTS.iter().zip(&openings) {
                assert_eq!(contains(&heard, opening), name == *other, "{name}, {other}");
            }
            // Turning the effects off cuts the present effect short.
            audio.set_mix(Mix::default());
            audio.set_mix(EFFECTS_ONLY);
            capture.hear("all is silent", 0.02, is_silent);
        }
    });
}

#[test]
fn effects_turned_off_add_nothing_to_the_music() {
    isolated(|sandbox| {
        let capture = sandbox.plug_in_device();
        let silence = sandbox.record("silence.wav", 1.0, "0", &[]);
        let (audio, _handle) = start(MUSIC_ONLY, Some(silence));
        audio.play(Effect::Victory);
        capture.listen(0.3);
        assert!(is_silent(&capture.since(0)));
    });
}

#[test]
fn an_effect_follows_its_click_at_once() {
    isolated(|sandbox| {
        let capture = sandbox.plug_in_device();
        let (audio, _handle) = start(EFFECTS_ONLY, None);
        audio.play(Effect::Tick);
        capture.onset(0);
        // A busy machine can delay one try, but a long buffer would delay them all.
        eventually("an effect is prompt", || {
            capture.hear("all is silent", 0.1, is_silent);
            let clicked = capture.position();
            audio.play(Effect::Tick);
            capture.onset(clicked) - clicked <= frames_in(IN_FLIGHT)
        });
    });
}

#[test]
fn a_burst_of_effects_does_not_queue_up() {
    isolated(|sandbox| {
        let capture = sandbox.plug_in_device();
        let (audio, _handle) = start(EFFECTS_ONLY, None);
        for _ in 0..50 {
            audio.play(Effect::Select);
            audio.play(Effect::Match(1));
        }
        capture.onset(0);
        capture.hear("all is silent", 0.2, is_silent);
        let sounding = capture.since(0).into_iter().filter(sounds).count();
        assert!(sounding < 3 * reference("match-1", 10.0).len());
    });
}

#[test]
fn every_effect_over_the_loudest_music_does_not_clip() {
    isolated(|sandbox| {
        let capture = sandbox.plug_in_device();
        let (audio, _handle) = start(ALL_ON, Some(sandbox.tone(440.0, 5.0)));
        let music_alone = peak(&capture.first_sound(0, 0.1));
        for (effect, _) in EFFECTS {
            audio.play(effect);
        }
        capture.hear("effects sound", 0.5, |heard| peak(heard) > 1.1 * music_alone);
        assert!(peak(&capture.since(0)) < 0.99);
    });
}

//! The services of the desktop's portal: the file dialog, the dark style, the contrast and the size of text.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;

use zbus::message::Header;
use zbus::wire::{OwnedObjectPath, OwnedVariant, Variant};
use zbus::{Connection, connection};

use crate::capture::Capture;
use crate::music::{is_own_tone, make_tone};
use crate::patience::eventually;
use crate::player::Player;
use crate::screen::Screen;

const PORTAL_PATH: &str = "/org/freedesktop/portal/desktop";

#[track_caller]
fn await_active(player: &Player, title: &str) {
    eventually(&format!("{title:?} is the active window"), || {
        player.xdotool("getactivewindow getwindowname").filter(|name| name.trim() == title)
    });
}

#[test]
fn a_desktop_with_file_dialogs_of_its_own_shows_those() {
    let player = Player::with_portal();
    let capture = Capture::start(&player.home.join("alsa.conf"));
    make_tone(&player, "tone #1.FLAC");
    let window = player.start("");
    player.match_pairs(1);
    player.press("Change Music…");
    await_active(&player, "Choose Music");
    player.keys("ctrl+l");
    // GTK loses what is typed before its field is ready, so the path is typed until it can be copied back whole.
    let path = format!("{}/tone #1.FLAC", player.home.display());
    eventually("the dialog holds the path", || {
        player.keys("ctrl+a");
        player.type_text(&path);
        player.keys("ctrl+a ctrl+c");
        player.clipboard() == path
    });
    // GTK ignores Return until it has looked the path up. Esc takes back a Return that reaches the board.
    eventually("the dialog takes the file", || {
        player.keys("Return");
        player.read("settings.json").filter(|settings| settings["music_files"][0].is_string())
    });
    capture.hear("the chosen tone", 0.2, is_own_tone);
    await_active(&player, "Lianliankan");
    player.keys("Escape");
    assert_eq!(player.match_pairs(1)["score"], 200);

    player.press("Change Music…");
    await_active(&player, "Choose Music");
    player.see("Waiting for your choice");
    player.keys("Escape");
    await_active(&player, "Lianliankan");
    // GTK's portal answers Esc as it answers a failure, and the game's own dialog would cover the board.
    assert_eq!(player.match_pairs(1)["score"], 300);
    player.quit(window);
}

/// A name, a label, the options and the first value.
type Choice = (String, String, Vec<(String, String)>, String);

/// A portal that notes each question, and gives the same answer to all without showing a dialog.
#[derive(Default)]
struct ScriptedPortal {
    code: u32,
    url: String,
    /// The folder that each dialog was to start in.
    folders: Arc<Mutex<Vec<String>>>,
    /// The answer is held back while this is set.
    is_delayed: Arc<AtomicBool>,
}

#[zbus::interface(name = "org.freedesktop.portal.FileChooser")]
impl ScriptedPortal {
    #[zbus(property, name = "version")]
    fn version(&self) -> u32 {
        3
    }

    /// The fake portal ticks every box that the game offers.
    fn open_file(
        &self,
        #[zbus(header)] header: Header<'_>,
        #[zbus(connection)] connection: &Connection,
        _parent: String,
        _title: String,
        mut options: HashMap<String, OwnedVariant>,
    ) -> OwnedObjectPath {
        let folder = Vec::<u8>::try_from(options.remove("current_folder").unwrap()).unwrap();
        self.folders.lock().unwrap().push(String::from_utf8(folder).unwrap().trim_end_matches(['\0', '/']).to_owned());
        let boxes: Vec<Choice> =
            options.remove("choices").map(|choices| choices.try_into().unwrap()).unwrap_or_default();
        let ticks: Vec<_> = boxes.into_iter().map(|(name, ..)| (name, "true")).collect();
        let results = HashMap::from([("uris", Variant::from(vec![self.url.clone()])), ("choices", ticks.into())]);

        let sender = header.sender().unwrap().to_owned();
        let token = String::try_from(options.remove("handle_token").unwrap()).unwrap();
        let request = format!("{PORTAL_PATH}/request/{}/{token}", sender[1..].replace('.', "_"));
        let path = OwnedObjectPath::try_from(request.clone()).unwrap();
        let body = (self.code, results);
        let connection = connection.clone();
        let is_delayed = self.is_delayed.clone();
        thread::spawn(move || {
            eventually("the portal may answer", || !is_delayed.load(Ordering::SeqCst));
            let interface = "org.freedesktop.portal.Request";
            zbus::block_on(connection.emit_signal(Some(sender), request.as_str(), interface, "Response", &body))
                .unwrap();
        });
        path
    }
}

impl ScriptedPortal {
    fn serve(self, player: &Player) -> Connection {
        let command = player.command("true");
        let (_, address) = command.get_envs().find(|(name, _)| *name == "DBUS_SESSION_BUS_ADDRESS").unwrap();
        let builder = connection::Builder::address(address.unwrap().to_str().unwrap());
        let builder = builder.name("org.freedesktop.portal.Desktop").serve_at(PORTAL_PATH, self);
        zbus::block_on(builder.build()).unwrap()
    }
}

#[test]
fn a_portal_that_fails_gives_way_to_the_games_own_dialog() {
    let player = Player::new();
    let folders = Arc::<Mutex<Vec<String>>>::default();
    let _portal = ScriptedPortal { code: 2, folders: folders.clone(), ..ScriptedPortal::default() }.serve(&player);
    let window = player.start("");
    player.press("Change Music…");
    player.see("Parent folder");
    assert_eq!(folders.lock().unwrap().len(), 1);
    player.quit(window);
}

#[test]
fn the_desktops_dialog_takes_a_whole_folder_and_starts_there_next_time() {
    let player = Player::new();
    let album = player.home.join("album");
    fs::create_dir(&album).unwrap();
    make_tone(&player, "album/1.flac");
    make_tone(&player, "album/2.flac");
    let folders = Arc::<Mutex<Vec<String>>>::default();
    let url = format!("file://{}/1.flac", album.display());
    let _portal = ScriptedPortal { url, folders: folders.clone(), ..ScriptedPortal::default() }.serve(&player);
    for count in 1..=2 {
        let window = player.start("");
        player.press("Change Music…");
        eventually("the portal is asked", || folders.lock().unwrap().len() == count);
        player.stored("settings.json", |settings| settings["music_files"][0].as_str().map(Path::new) == Some(&album));
        player.quit(window);
    }
    assert_eq!(*folders.lock().unwrap(), [&player.home, &album].map(|folder| folder.display().to_string()));
}

/// The desktop closes its dialog before it answers, so a key that is held or pressed twice comes to the game.
#[test]
fn a_key_that_was_meant_for_the_desktops_dialog_does_not_cancel_its_answer() {
    let player = Player::new();
    make_tone(&player, "1.flac");
    let is_delayed = Arc::new(AtomicBool::new(true));
    let url = format!("file://{}/1.flac", player.home.display());
    let _portal = ScriptedPortal { url, is_delayed: is_delayed.clone(), ..ScriptedPortal::default() }.serve(&player);
    let window = player.start("");
    player.press("Change Music…");
    player.see("Waiting for your choice");
    player.keys("Return space Tab");
    player
        .see_that("the keyboard on Cancel", |screen| screen.focused().is_some_and(|element| element.name == "Cancel"));
    is_delayed.store(false, Ordering::SeqCst);
    player.stored("settings.json", |settings| settings["music_files"][0].is_string());
    player.quit(window);
}

#[test]
fn a_portal_that_never_answers_gives_way_to_the_games_own_dialog() {
    let player = Player::new();
    // The loop ends once the test's home has gone.
    let never_starts = format!("/bin/sh -c 'while [ -d {} ]; do sleep 1; done'", player.home.display());
    let service = format!("[D-BUS Service]\nName=org.freedesktop.portal.Desktop\nExec={never_starts}\n");
    fs::write(player.home.join(".services/org.freedesktop.portal.Desktop.service"), service).unwrap();
    let window = player.start("");
    player.press("Change Music…");
    player.see("Parent folder");
    player.quit(window);
}

#[test]
fn the_dark_style_is_taken_at_the_start_and_followed() {
    let player = Player::with_portal();
    let file = player.home.join(".config/glib-2.0/settings/keyfile");
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    let prefer = |style| fs::write(&file, format!("[org/gnome/desktop/interface]\ncolor-scheme='{style}'\n")).unwrap();
    prefer("prefer-dark");
    let window = player.start("");
    let bar = player.see("Menu bar").find("Menu bar").unwrap().middle;
    let await_look = |dark: bool| {
        eventually("the look follows", || player.pixels(bar, 2).pop().filter(|pixel| (pixel[1] < 128) == dark));
    };
    await_look(true);
    prefer("default");
    await_look(false);
    prefer("prefer-dark");
    await_look(true);
    player.quit(window);
}

#[test]
fn the_desktops_text_scale_font_and_high_contrast_are_followed() {
    let player = Player::with_portal();
    let file = player.home.join(".config/glib-2.0/settings/keyfile");
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    let set = |group: &str, line: &str| fs::write(&file, format!("[org/gnome/desktop/{group}]\n{line}\n")).unwrap();
    set("interface", "font-name='Cantarell 11'");
    let window = player.start("");
    // The menus' titles stand side by side, so the distance between two of them grows with the text.
    let distance_on = |screen: &Screen| Some(screen.find("Settings")?.middle[0] - screen.find("Game")?.middle[0]);
    let usual = distance_on(&player.see("Settings")).unwrap();
    let await_growth = |least: f64, most: f64| {
        player.see_that(&format!("text of {least} to {most} times the usual size"), |screen| {
            distance_on(screen)
                .is_some_and(|distance| (least..most).contains(&(f64::from(distance) / f64::from(usual))))
        })
    };
    set("interface", "text-scaling-factor=1.5");
    await_growth(1.45, 1.65);
    set("interface", "font-name='Cantarell 20'");
    await_growth(1.8, 2.0);
    set("interface", "font-name='Cantarell 11'");
    let bar = await_growth(0.99, 1.01).find("Menu bar").unwrap().middle;

    set("a11y/interface", "high-contrast=true");
    eventually("the bar is white", || player.pixels(bar, 2).pop().filter(|&pixel| pixel == [255; 3]));
    player.quit(window);
}

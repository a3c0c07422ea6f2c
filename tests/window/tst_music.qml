import QtQuick
import Lianliankan
import LianliankanTest

// These tests cover the sound settings, the music player, and the game's own file dialog.
WindowCase {
    function volumes(): var {
        return [Settings.music, Settings.effects, Settings.volume, Settings.effectsVolume];
    }

    // The menu is opened by its key, because the toolbar has a button of the same name.
    function chooseInMusicMenu(path: var): void {
        keyClick(Qt.Key_U, Qt.AltModifier);
        choose(path);
    }

    function doubleClick(text: string): void {
        reveal(button(text));
        const middle = button(text).mapToItem(null, button(text).width / 2, button(text).height / 2);
        TestHooks.clickQuickly([middle, middle], 100);
    }

    function expectTitle(title: string): void {
        until(() => Sound.title === title && !Sound.loading, title + " is in play");
    }

    function test_each_sound_has_a_switch_and_a_volume() {
        keyClick(Qt.Key_M, Qt.ControlModifier);
        verify(!Settings.music);
        chooseInMusicMenu(["Music"]);
        chooseInMusicMenu(["Sound Effects"]);
        chooseInMusicMenu(["Music Volume", "5"]);
        compare(volumes(), [true, false, 5, 0]);
        expect("No sound device was found");
        chooseInMusicMenu(["Effects Volume", "2"]);
        chooseInMusicMenu(["Playlist…", "Decrease Music Volume, now 5", "Increase Effects Volume, now 2", "Close"]);
        restart();
        compare(volumes(), [true, false, 4, 3]);
    }

    function test_the_panel_shows_and_commands_the_list() {
        chooseInMusicMenu(["Playlist…", "Next Track"]);
        expectTitle("Dragon Boat");
        press("Play a Folder…");
        pick("MusicFolderChooser", "Songs");
        expectTitle("<b>Jasmine");
        expect("<b>Jasmine");
        expect("Zoë");
        compare(named("tracks").count, 3);
        choose(["10 last", "Pause Music", "Previous Track"]);
        expectTitle("2 middle");
        verify(!Sound.playing);
        choose(["Random Order", "Repeat the List", "Play Music"]);
        verify(Sound.playing && button("Repeat One Track"));
        mouseMove(button("Next Track"));
        expect("Next Track  (Ctrl+PageDown)");
        press("Close");
        restart();
        expectTitle("2 middle");
        compare([Settings.shuffleMusic, Settings.repeatMusic], [true, "track"]);
    }

    function test_the_menu_and_the_keys_have_the_same_actions() {
        expectTitle("Still Waters");
        chooseInMusicMenu(["Playback", "Previous Track"]);
        expectTitle("Moonlit Bamboo");
        chooseInMusicMenu(["Playback", "Pause Music"]);
        chooseInMusicMenu(["Playback", "Repeat", "Nothing"]);
        compare([Sound.playing, Settings.repeatMusic], [false, "nothing"]);
        keyClick(Qt.Key_P, Qt.ControlModifier);
        keyClick(Qt.Key_PageUp, Qt.ControlModifier);
        expectTitle("Dragon Boat");
        verify(Sound.playing);
        keyClick(Qt.Key_M, Qt.ControlModifier | Qt.ShiftModifier);
        expectDialog("MusicDialog");
        keyClick(Qt.Key_PageDown, Qt.ControlModifier);
        expectTitle("Moonlit Bamboo");
        keyClick(Qt.Key_Space);
        verify(!Sound.playing);
        [Qt.Key_Tab, Qt.Key_Tab, Qt.Key_Tab, Qt.Key_Home, Qt.Key_Down, Qt.Key_Return].forEach(key => keyClick(key));
        expectTitle("Dragon Boat");
        verify(Sound.playing);
        keyClick(Qt.Key_Escape);
        until(() => board().activeFocus, "the board has the keyboard again");
    }

    function test_several_files_are_ticked_by_mouse_and_by_keyboard() {
        chooseInMusicMenu(["Change Music…"]);
        pick("MusicChooser", "Songs");
        choose(["Include 10 last.wav", "Include 1.flac", "Include 1.flac"]);
        keyClick(Qt.Key_L, Qt.ControlModifier);
        [Qt.Key_Down, Qt.Key_Down, Qt.Key_Insert, Qt.Key_Return].forEach(key => keyClick(key));
        expect("The music is now a list of 2 tracks.");
        expectTitle("2 middle");
    }

    function test_change_music_takes_a_folder() {
        chooseInMusicMenu(["Change Music…"]);
        expectBrowser("MusicChooser");
        choose(["Songs", "Play This Folder"]);
        expect("The music is now a list of 3 tracks.");

        // From inside a folder, the dialog takes that folder, whichever track is pointed at.
        chooseInMusicMenu(["Change Music…"]);
        pick("MusicChooser", "Album #1");
        choose(["Song.WAV", "Play This Folder"]);
        until(() => Sound.ownMusic === "Album #1", "the folder is taken");
    }

    function test_each_file_dialog_starts_where_it_was_last() {
        const firstFolderOf = chooser => {
            Actions.openDialog(chooser);
            expectBrowser(chooser.split("/")[1]);
            const folder = browser().folder;
            press("Cancel");
            return folder;
        };
        const home = firstFolderOf("music/MusicChooser");
        Actions.openDialog("music/MusicChooser");
        pick("MusicChooser", "Songs/1.flac");
        Actions.openDialog("tiles/BoardChooser");
        pick("BoardChooser", "tall");
        press("Cancel");
        restart();
        const choosers = ["music/MusicChooser", "music/MusicFolderChooser", "tiles/BoardChooser", "look/BackgroundChooser"];
        compare(choosers.map(firstFolderOf), [home + "Songs/", home + "Songs/", home + "tall/", home]);
    }

    function test_bad_tracks_get_one_message() {
        Sound.choose(["gone.mp3", "<b>notes.mp3", "Songs"].map(name => String(TestHooks.fixture(name))));
        expect("Cannot play “gone.mp3”. It does not exist. One more track could not be played.");
        compare([Notices.problemCount, Sound.place], [1, 2]);
    }

    function test_own_music() {
        verify(!Actions.defaultMusic.enabled);
        chooseInMusicMenu(["Change Music…"]);
        pick("MusicChooser", "歌 #1 100%.wav");
        expect("The music is now “歌 #1 100%.wav”.");
        chooseInMusicMenu(["Change Music…"]);
        pick("MusicChooser", "<b>notes.mp3");
        expect("Cannot play “<b>notes.mp3”. It is text, not music");
        chooseInMusicMenu(["Change Music…"]);
        pick("MusicChooser", "mistyped.mp3");
        expect("There is no such file.");
        pick("MusicChooser", "歌 #1 100%.wav");
        until(() => Notices.problemCount === 0, "the complaint is withdrawn");
        restart();
        compare(Sound.ownMusic, "歌 #1 100%.wav");
        chooseInMusicMenu(["Playback", "Default Music"]);
        expectTitle("Still Waters");
        compare(Sound.ownMusic, "");
    }

    function test_the_file_dialog_is_browsed_by_mouse_and_by_keyboard() {
        const listed = () => browser().names.join();
        chooseInMusicMenu(["Change Music…"]);
        expectBrowser("MusicChooser");
        verify(listed().endsWith(",no pictures,pictures,pixel art,rare formats,sheet,Songs,tall,white,<b>notes.mp3,歌 #1 100%.wav"), listed());
        expect("<b>notes.mp3");
        choose(["no pictures", "Open"]);
        expect("There is nothing to choose");
        press("Parent folder");
        awaitDisk();
        doubleClick("Album #1");
        awaitDisk();
        compare(listed(), "Song.WAV");
        keyClick(Qt.Key_L, Qt.ControlModifier);
        type("~/pictures/..");
        for (const key of [Qt.Key_Return, Qt.Key_Down, Qt.Key_Return, Qt.Key_Down, Qt.Key_Return]) {
            keyClick(key);
            awaitDisk();
        }
        expect("The music is now “Song.WAV”.");
        verify(!dialog());
    }

    function test_a_double_click_opens_a_selected_folder_and_leaves_its_entries_alone() {
        chooseInMusicMenu(["Change Music…"]);
        expectBrowser("MusicChooser");
        const home = browser().folder;
        const first = browser().names[0];
        press(first);
        const middle = button(first).mapToItem(null, 100, button(first).height / 2);
        TestHooks.clickQuickly([middle, middle], 100);
        awaitDisk();
        compare([browser().folder, named("path").text], [home + first + "/", home + first + "/"]);
    }

    function test_the_file_dialog_says_why_it_cannot_open() {
        chooseInMusicMenu(["Change Music…"]);
        expectBrowser("MusicChooser");
        mouseClick(button("Open"));
        expect("Choose a file or a folder in the list first.");
    }

    function test_a_chooser_opens_once_and_gives_the_keyboard_back() {
        choose(["Settings", "Preferences…"]);
        doubleClick("Change Music…");
        compare(named("dialogs").dialogs.length, 2);
        pick("MusicChooser", "歌 #1 100%.wav");
        expectDialog("PreferencesDialog");
        keyClick(Qt.Key_Escape);
        until(() => board().activeFocus, "the board has the keyboard again");
    }

    function test_a_dropped_file_becomes_the_music() {
        TestHooks.dropFile(TestHooks.fixture("歌 #1 100%.wav"));
        until(() => Sound.ownMusic === "歌 #1 100%.wav", "the file is taken");
    }

    name: "Music"
}

import QtQuick
import Lianliankan
import LianliankanTest

// These tests cover the lobby, and hosting or joining a room.
WindowCase {
    function lobbySeats(): var {
        settle();
        return findAll(item => item instanceof LobbySeat, null);
    }

    function startRound(): void {
        Room.setReady(true);
        TestHooks.pass(3000);
        settle();
    }

    function hostWithGuest(mode: string, name: string): void {
        start(mode, "", 7);
        press("Open to Home Network");
        TestHooks.sendGuest(RoomAccess.addresses[0], RoomAccess.code, name);
        expect("Is ready");
    }

    function joinRoom(): void {
        const address = TestHooks.openRoom("424242");
        start("duel", "", 7);
        RoomAccess.join(address, "424242");
        until(() => button("Ready"), "the guest is in the lobby");
    }

    function enterInvite(text: string): void {
        choose(["Join a Room…", "With an Invite"]);
        named("invite").text = text;
        press("Join");
    }

    function test_a_guest_is_told_why_the_options_are_off() {
        joinRoom();
        verify(!button("Teams").enabled);
        mouseClick(button("Teams"));
        expect("Only the host can change this.");
    }

    function test_the_lobby_by_keyboard_and_its_choices_are_kept() {
        start("duel", "", 7);
        choose(["Remove Bao", "Teams", "Items", "A New Shape Each Round", "Heart", "Blue"]);
        verify(shows("Each team needs a player.") && !button("Start").enabled);
        compare(button("Start").whyOff, "Each team needs a player.");
        press("Red");
        restart();
        compare([Room.seatCount, Room.teams, Room.props, Room.map], [3, true, false, "heart"]);
        keyClick(Qt.Key_Return);
        TestHooks.pass(3000);
        verify(game.map === "heart" && !named("hints") && !Actions.hint.enabled);
    }

    function test_a_host_sees_a_guest_come_and_can_remove_it() {
        hostWithGuest("duel", "<b>Ann</b>");
        expect(RoomAccess.addresses[0]);
        compare(lobbySeats()[1].racer.title, "<b>Ann</b>");
        press("Remove <b>Ann</b>");
        until(() => main.activeFocusItem.visible, "the keyboard is not left on the seat");
        expect("A round needs two players.");
        press("Close Room");
        compare([Room.isLive, Room.seatCount], [false, 4]);
    }

    function test_a_guest_is_told_of_a_wrong_code_plays_without_a_pause_and_presses_nothing_once_the_room_closes() {
        const address = TestHooks.openRoom("424242");
        start("duel", "", 7);
        press("Join a Room…");
        named("address").text = address;
        keyClick(Qt.Key_Return);
        type("111111");
        keyClick(Qt.Key_Return);
        until(() => Room.error === "The room code is wrong.", "the code is refused");
        named("roomCode").text = "424 242";
        press("Join");
        press("Ready");
        until(() => Room.stage === Room.Playing, "the round starts");
        verify(!Actions.pause.enabled && !dialog());
        clearBoard();
        until(() => Room.stage === Room.Result, "the host agrees");
        expectPanel("You Win!");
        expect("The host has closed the room.");
        press("Play Again");
        // These keys were meant for the board.
        for (const key of [Qt.Key_Space, Qt.Key_Right, Qt.Key_Return, Qt.Key_Space]) {
            keyClick(key);
            settle();
        }
        compare([Room.stage, Room.isLive, dialog()], [Room.Lobby, false, null]);
        verify(shows("The host has closed the room."));
        keyClick(Qt.Key_Tab);
        verify(main.activeFocusItem instanceof Button);
    }

    function test_quit_asks_during_a_round_with_people() {
        hostWithGuest("duel", "Ann");
        startRound();
        keyClick(Qt.Key_Q, Qt.ControlModifier);
        expectDialog("QuitDialog");
        verify(main.visible && shows("you give it up"));
        keyClick(Qt.Key_Space);
        until(() => !dialog(), "the player stays");
        keyClick(Qt.Key_Q, Qt.ControlModifier);
        press("Quit Anyway");
        verify(!main.visible);
    }

    function test_new_game_in_a_lobby_asks_about_the_room() {
        hostWithGuest("duel", "Ann");
        keyClick(Qt.Key_N, Qt.ControlModifier);
        expectDialog("GiveUpDialog");
        verify(shows("Close the Room?") && shows("closes it for everyone") && !shows("game is not finished"));
        keyClick(Qt.Key_Space);
        compare([dialog(), Room.isLive, Room.seatCount], [null, true, 2]);
        keyClick(Qt.Key_N, Qt.ControlModifier);
        expectDialog("GiveUpDialog");
        press("Close Room");
        verify(!Room.isLive);
    }

    function test_every_address_is_named() {
        start("duel", "", 7);
        press("Open to Home Network");
        Actions.openDialog("room/AddressesDialog");
        settle();
        const rows = findAll(item => item instanceof AddressRow, null);
        compare(rows.map(row => row.address), Array.from(RoomAccess.addresses));
        verify(rows.every(row => shows(row.address) && shows(row.network.name)));
        press("Copy " + rows[0].address);
        expect("The address is copied.");
    }

    function test_a_search_that_finds_nothing_says_what_else_to_do() {
        start("duel", "", 7);
        press("Join a Room…");
        dialog().turnTo("home");
        expect("Type the address that the host sees, or use an invite.");
    }

    function test_invite_friends_asks_once_and_copies_the_invite() {
        start("duel", "", 7);
        press("Invite Friends");
        expectDialog("RelayQuestionDialog");
        verify(shows("can learn your internet address") && shows(RoomAccess.questionRelays[0]));
        press("Cancel");
        verify(!Room.isLive && !RoomAccess.isInviting);
        choose(["Invite Friends", "Make the Invite"]);
        expect("Your invite is ready");
        compare(RoomAccess.inviteOnClipboard(), RoomAccess.invite);
        verify(button("Copy Invite") && button("Open to Home Network") && !button("Invite Friends"));
        choose(["Close Room", "Invite Friends"]);
        expect("Your invite is ready");
        verify(!dialog());
    }

    function test_a_silent_relay_leads_to_the_home_network_or_another_relay() {
        TestHooks.setRelayUp(false);
        start("duel", "", 7);
        choose(["Invite Friends", "Make the Invite"]);
        TestHooks.pass(10000);
        until(() => RoomAccess.hasRelayFailed, "the relay is given up");
        expect(Room.error);
        press("Change Relay…");
        named("relay").text = "no relay";
        press("OK");
        expect("This is not the address of a relay.");
        press("Cancel");
        press("Open to Home Network");
        verify(RoomAccess.code !== "" && !button("Change Relay…"));
    }

    function test_the_relay_is_set_in_preferences() {
        Actions.preferences.trigger();
        press("Change Relay…");
        named("relay").text = "https://own.relay.test/";
        keyClick(Qt.Key_Return);
        expect("https://own.relay.test/");
        choose(["Change Relay…", "Use Public Relays"]);
        compare(RoomAccess.relay, "");
    }

    function test_a_guest_joins_by_an_invite_in_a_message() {
        const invite = TestHooks.openInternetRoom("https://public.relay.test/");
        start("duel", "", 7);
        enterInvite(invite.slice(0, 60));
        verify(Room.error !== "" && shows(Room.error) && dialog().objectName === "JoinDialog");
        named("invite").text = "Come and play! " + invite + " See you.";
        press("Join");
        expectDialog("RelayQuestionDialog");
        press("Join the Room");
        until(() => button("Ready") && !dialog(), "the guest is in the lobby");
    }

    function test_an_unknown_relay_is_named_and_enter_does_not_accept_it() {
        const invite = TestHooks.openInternetRoom("https://strange.relay.test/");
        start("duel", "", 7);
        enterInvite(invite);
        expectDialog("RelayQuestionDialog");
        verify(shows("https://strange.relay.test/") && shows("neither a public one nor your own"));
        keyClick(Qt.Key_Return);
        compare([dialog().objectName, Room.isLive], ["JoinDialog", false]);
    }

    function test_a_guest_rejoins_after_a_restart() {
        joinRoom();
        restart();
        App.choose("duel");
        press("Rejoin");
        until(() => Room.isLive && Room.stage !== Room.Joining, "the guest is back");
    }

    function test_a_name_and_a_face_are_chosen_and_kept() {
        start("duel", "", 7);
        press("Name and Face…");
        type("mei");
        press("Tiger");
        keyClick(Qt.Key_Right);
        keyClick(Qt.Key_Return);
        expect("mei (you)");
        compare(lobbySeats()[0].racer.face, 4);
        choose(["Name and Face…", "Panda", "Cancel"]);
        restart();
        compare([Settings.playerName, Settings.playerFace], ["mei", 4]);
    }

    function test_a_head_start_takes_pairs_off_a_board() {
        start("duel", "", 7);
        choose(["Give…", "Increase Your head start, now 0"]);
        button("Increase Your head start, now 1").press();
        press("Close");
        verify(lobbySeats()[0].racer.headStart === 2 && shows(" ahead"));
        startRound();
        compare(game.pairsLeft, 38);
    }

    function test_the_suggested_level_goes_to_every_computer_player() {
        start("duel", "", 7);
        expect(DuelTitles.of(0));
        lobbySeats()[1].racer.chooseLevel("master");
        press("Make All " + Names.of(Room.suggestedLevel));
        verify(lobbySeats().slice(1).every(seat => seat.racer.level === Room.suggestedLevel));
    }

    function test_the_host_plays_a_map_of_their_own() {
        App.showEditor();
        MapEditor.open("heart");
        MapEditor.save("Mine");
        until(() => MapEditor.hasFile, "the map is written");
        start("duel", "", 7);
        choose(["A New Shape Each Round", "Mine"]);
        verify(Room.hasOwnMap && button("Mine") && !dialog());
    }

    function test_the_host_watches_and_takes_a_seat_again() {
        hostWithGuest("duel", "Ann");
        press("Just Watch");
        compare([Room.hasSeat, Room.seatCount, Array.from(Room.watchers)], [false, 1, ["You"]]);
        press("Take a Seat");
        verify(Room.hasSeat && button("Ready") && shows("No one is watching."));
    }

    function test_a_watcher_speaks_is_muted_and_is_removed() {
        hostWithGuest("duel", "Ann");
        TestHooks.sendWatcher(RoomAccess.addresses[0], RoomAccess.code, "<i>Bo</i>");
        until(() => Room.watchers.length === 1 && shows("<i>Bo</i>"), "the watcher is listed");
        TestHooks.sayAsGuest(0);
        expect("<i>Bo</i>: " + Room.phrases[0]);
        press("Say…");
        compare(findAll(item => item instanceof MenuEntry, null).sort((a, b) => a.y - b.y).map(entry => entry.text), [...Room.phrases, "Mute Phrases"]);
        press(Room.phrases[1]);
        expect(": " + Room.phrases[1]);
        choose(["Say…", "Mute Phrases"]);
        verify(Settings.mutePhrases);
        press("Remove <i>Bo</i>");
        expect("No one is watching.");
    }

    function test_a_live_room_changes_to_together_and_both_tabs_lead_to_it() {
        hostWithGuest("duel", "Ann");
        press("Together");
        verify(Room.isTogether && Room.seatCount === 2 && !button("Teams") && shows("Clear one board together"));
        for (const key of ["duel", "together"]) {
            App.showHome();
            Actions.openStartCard(key);
            expect("You are in a room with others.");
            keyClick(Qt.Key_Return);
            compare([App.page, App.modeToGiveUp, Room.isLive, Room.seatCount], [App.Game, "", true, 2]);
        }
    }

    function test_together_seats_a_second_player_at_the_keyboard() {
        press("Home");
        choose(["With Others", "Together", "Play"]);
        verify(shows("Computer partner") && !button("Items") && !button("Give…"));
        press("Add a Player at This Keyboard");
        verify(shows("Plays with the mouse") && shows("Plays with the keys") && !button("Add a Player at This Keyboard"));
        press("Start");
        compare([Room.stage, Room.isTogether, Room.sharesWindow], [Room.Countdown, true, true]);
    }

    function test_the_hall_of_fame_shows_the_title_and_the_best_run() {
        Actions.hallOfFame.trigger();
        dialog().turnTo("together");
        verify(shows("No record yet") && shows("Boards played"));
        dialog().turnTo("duel");
        verify(shows(DuelTitles.of(0)) && shows("Rating " + Progress.duelRating) && shows("Rounds played"));
    }

    name: "Room"
}

import QtQuick
import Lianliankan
import LianliankanTest

// These tests cover the race against a ghost, the line that carries a friend's, and the Daily's par and past days.
WindowCase {
    function play(matches: int, msEach: int): void {
        Settings.set("reduced_motion", true);
        for (let made = 0; made < matches && game.phase === TileGame.Playing; ++made) {
            TestHooks.pass(msEach);
            winningPair().forEach(cell => seat.board.select(cell.y, cell.x));
        }
        settle();
    }

    function shares(): var {
        return [named("ownBar").share, named("ghostBar").share];
    }

    function test_the_players_best_is_raced_in_both_layouts_and_can_be_switched_off() {
        TileStarter.playFree("4x4", "none");
        compare(named("ghost"), null);
        play(8, 100000);
        const best = Names.time(game.bestSeconds);
        App.newGame();
        play(2, 0);
        for (const width of [400, 1040]) {
            resize(width, 740);
            verify(shows("Your best: " + best) && shows(" s ahead"));
            compare(shares(), [2 / 8, 0]);
        }
        TestHooks.pass(450000);
        verify(shows(" s behind"));
        compare(shares(), [2 / 8, 4 / 8]);
        Actions.preferences.trigger();
        choose(["Race your ghost", "Close"]);
        compare([Settings.showGhost, named("ghost")], [false, null]);
    }

    function test_a_pasted_result_brings_the_friends_pace() {
        TileStarter.playCode("4x4-none-7-v1");
        play(7, 0);
        play(1, 600000);
        expectPanel("Board Cleared");
        const time = Names.time(seat.clock.seconds);
        press("Copy Result");
        compare(TestHooks.clipboard(), ["Lianliankan Free Play", "4x4-none-7-v1", time, game.paceCode].join(" · "));
        Settings.set("show_ghost", false);
        choose(["Game", "Share", "Play Board Code…"]);
        keyClick(Qt.Key_V, Qt.ControlModifier);
        keyClick(Qt.Key_Return);
        expect("Friend: " + time);
        TestHooks.pass(60000);
        compare(shares(), [0, 7 / 8], "an even pace would have made no match yet");
    }

    function test_the_longest_result_fits_200_characters_in_every_language() {
        TileStarter.playCode("12x8-gatherh-18446744073709551615-v1");
        TestHooks.pass(100 * 60000);
        Moves.hint();
        play(48, 1000);
        // The longest code names a shape in place of the size, and a Daily's line also has its date.
        const longestMap = Math.max(...Array.from(Maps.builtIn, map => map.length));
        for (const language of Array.from(Languages.tags())) {
            Settings.set("language", language);
            const line = Actions.result;
            verify(game.paceCode.length > 70 && line.endsWith(game.paceCode) && line.includes(game.code), line);
            verify(line.length + longestMap - "12x8".length + " 2026-12-24".length <= 200, line);
        }
        TileStarter.playCode(Actions.result);
        compare([seat.clock.isFriendsGhost, Math.floor(seat.clock.ghostSeconds / 600)], [true, 10]);
    }

    function test_the_daily_shows_its_par_and_how_the_player_did() {
        App.choose("daily");
        const par = Progress.dailyParSeconds(Progress.today);
        for (const width of [400, 1040]) {
            resize(width, 740);
            compare(stat("Par"), Names.time(par));
        }
        play(56, 0);
        expectPanel("Board Cleared");
        const margin = findAll(item => item instanceof MarginFigure, null)[0];
        compare([margin.label, margin.value], ["Under par (" + Names.time(par) + ") by", Names.time(par - seat.clock.seconds)]);
        verify(shows("Days in a row"));
    }

    function test_a_past_daily_is_marked_as_late() {
        TileStarter.playDaily("2024-12-24");
        expect("12/24/2024 · no record: played late");
        play(56, 9000);
        expectPanel("Board Cleared");
        verify(shows("A Daily that is played late sets no best time") && shows("Over par") && !shows("Days in a row"));
        compare([Progress.dailyStreak, Progress.dailyBestSeconds], [0, -1]);
    }

    name: "Ghost"
}

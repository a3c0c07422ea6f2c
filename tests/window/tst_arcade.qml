import QtQuick
import Lianliankan
import LianliankanTest

// These tests cover Arcade's shifts and difficulties, and Undo, Redo, Save and Load in the window.
WindowCase {
    function enabledMoves(): var {
        return [Actions.hint, Actions.shuffle, Actions.undo, Actions.redo, Actions.rewind, Actions.save, Actions.pause].filter(action => action.enabled).map(action => action.text).join(" ");
    }

    // Most moves are made while the last is still animated. After every eighteenth,
    // the test waits for the tiles to rest.
    function test_hard_is_won_through_all_eleven_shifts() {
        start("arcade", "hard", 7);
        for (let level = 1; level <= 11; ++level) {
            compare([game.level, game.shift, game.pairsLeft], [level, Catalogue.shifts[level - 1], 72]);
            verify(shows(Names.shift(game.shift)));
            const sign = findAll(item => item instanceof ShiftSign, named("page"))[0];
            compare(findAll(item => item instanceof Icon && item.name === "shift-" + game.shift, sign).length, 1);
            while (game.pairsLeft > 0) {
                const left = game.pairsLeft;
                match();
                compare([game.pairsLeft, selectedTiles()], [left - 1, []]);
                if (left % 18 === 0)
                    compareAtRest();
                else
                    compareWithEngine();
            }
            if (level < 11) {
                compare(enabledMoves(), "Save Pause");
                expectPanel("Level " + level + " Cleared");
                compare(named("shiftExample").shift, Catalogue.shifts[level]);
                keyClick(Qt.Key_Return);
            }
        }
        compare([named("cheer").text, dialog()], ["Victory!", null]);
        expect("You cleared all 11 levels.");
        compare(enabledMoves(), "");
        verify(heard.some(text => /Lucky!|Unlucky!/.test(text)), "random events are announced");
        expectNameField();
        compare(HallOfFame.topTen, "arcade-hard");
    }

    function slideTiles(): var {
        TileStarter.playCode("16x9-down-7-v1");
        const sliding = () => tiles().filter(tile => tile.from.y !== tile.cell.y);
        while (sliding().length < 3)
            match();
        // The animation is frozen at the moment when the tiles have come a fifth of their way.
        tiles()[0].motion.animation.stop();
        tiles()[0].motion.slide = 0.2;
        return sliding();
    }

    function test_a_click_means_the_tile_under_the_pointer() {
        const tile = slideTiles()[1];
        verify(tile.y < (tile.cell.y - 0.5) * tile.height);
        mouseClick(tile);
        compare(selectedTiles(), [tile]);
    }

    function test_a_hint_during_a_slide_is_legal() {
        slideTiles();
        const left = game.pairsLeft;
        keyClick(Qt.Key_F5);
        tiles().filter(tile => tile.body === "body-hinted").forEach(tile => mouseClick(tile));
        compare(game.pairsLeft, left - 1);
    }

    function test_difficulty_asks_before_it_ends_a_game() {
        choose(["Game", "More", "Switch To", "Arcade", "Easy", "Play"]);
        compare([seat.board.columns, game.hints, game.shuffles], [12, 4, 2]);
        Actions.openStartCard("arcade");
        choose(["Normal", "Play"]);
        compare([seat.board.columns, seat.clock.limit, dialog()], [14, 270, null]);
        match();
        Actions.openStartCard("arcade");
        choose(["Hard", "New Game", "Keep Playing"]);
        compare([game.difficulty, game.pairsLeft], ["normal", 55]);
        Actions.openStartCard("arcade");
        choose(["Hard", "New Game", "End This Game"]);
        compare([seat.board.columns, seat.clock.limit, Settings.difficulty], [16, 300, "hard"]);
    }

    function test_undo_and_redo() {
        compare(enabledMoves(), "Hint Shuffle Save Pause");
        match();
        keyClick(Qt.Key_Z, Qt.ControlModifier);
        expect("Undo costs 500 points, and you do not have that many yet.");
        for (let made = 1; made < 14; ++made)
            match();
        const before = TestHooks.board();
        keyClick(Qt.Key_Z, Qt.ControlModifier);
        press("Undo");
        compare([stat("Score"), stat("Pairs left"), enabledMoves()], ["200", "28", "Hint Shuffle Undo Redo Save Pause"]);
        press("Undo");
        compare([stat("Pairs left"), button("Undo").Accessible.description.includes("500"), heard[heard.length - 1].startsWith("Undo costs")], ["28", true, true]);
        compareAtRest();
        keyClick(Qt.Key_Z, Qt.ControlModifier | Qt.ShiftModifier);
        choose(["Play", "Redo"]);
        compare([stat("Score"), TestHooks.board()], ["400", before]);
        compareAtRest();
        keyClick(Qt.Key_F7);
        compare(enabledMoves(), "Save Resume");
    }

    function test_save_and_load_bring_back_undo_and_redo() {
        verify(!Actions.load.enabled);
        start("arcade", "easy", 3);
        while (game.score < 1200)
            match();
        Moves.undo();
        const saved = [TestHooks.board(), game.score, game.hints];
        choose(["Game", "Save and Load", "Save"]);
        expect("Game saved.");
        match();
        App.choose("classic");
        restart();
        choose(["Game", "Save and Load", "Load", "End This Game", "OK", "Close", "Resume"]);
        compare([game.mode, TestHooks.board(), game.score, game.hints], ["arcade", ...saved]);
        verify(Moves.canUndo && Moves.canRedo);
        press("Undo");
        compareAtRest();
    }

    function test_the_card_offers_the_difficulties_and_names_that_of_its_record() {
        choose(["Home", "Classic", "Arcade", "Easy"]);
        [Qt.Key_Right, Qt.Key_Return].forEach(key => keyClick(key));
        compare([App.page, game.difficulty], [App.Game, "normal"]);
        match();
        TestHooks.pass(999000);
        expectNameField();
        choose(["OK", "Home", "Classic", "Hard", "Play", "Home"]);
        expect("Best on Normal: ");
    }

    function test_changing_mode_loses_nothing() {
        match();
        const classic = TestHooks.board();
        keyClick(Qt.Key_G, Qt.ControlModifier);
        choose(["Classic", "Arcade", "Easy", "Play"]);
        match();
        choose(["Home", "Classic", "Classic", "Continue"]);
        compare(TestHooks.board(), classic);
        compareAtRest();
    }

    name: "Arcade"
}

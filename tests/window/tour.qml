import QtQuick
import Lianliankan

// Takes a picture of every page and dialog, for scripts/screenshots. It is looked at, not judged.
FiveCase {
    function shoot(name: string): void {
        mouseMove(main.contentItem.parent, main.width / 2, 4);
        wait(Number(Probe.variable("REST_MS") || 700));
        Probe.capture(Probe.variable("PICTURES") + "-" + name + ".png");
    }

    function shootDialog(name: string): void {
        Actions.openDialog(name);
        shoot(name);
        dialog().reject();
        activate();
    }

    function tourTiles(): void {
        start("classic", "", 7);
        for (let made = 0; made < 6; ++made)
            match();
        Game.hint();
        keyClick(Qt.Key_Down);
        keyClick(Qt.Key_Space);
        shoot("classic");
        keyClick(Qt.Key_S, Qt.AltModifier);
        shoot("menu");
        keyClick(Qt.Key_Escape);
        App.paused = true;
        Sound.playFile(Probe.fixture("<b>notes.mp3"));
        shoot("paused");
        Notices.dismissProblem();
        App.newGame();
        shoot("GiveUpDialog");
        dialog().reject();
        App.paused = false;
        clearBoard();
        wait(400);
        shoot("level");
        Game.nextLevel();
        Probe.pass(300000);
        shoot("over");
        expectDialog("NameDialog");
        named("name").text = "王小明 Wang";
        shoot("NameDialog");
        dialog().accept();
        shoot("HallOfFameDialog");
        shootDialog("ClearTableDialog");
        dialog().close();
        Settings.lamp = true;
        Pictures.tileSet = "mahjong";
        Game.playCode("30x16-gatherh-7-v1");
        Game.copyCode();
        shoot("free");
        Pictures.tileSet = "characters";
        Game.playBoardFile(Probe.fixture("lost board.txt"), "none");
        matchCells([Qt.point(0, 0), Qt.point(1, 0)]);
        shoot("dead-end");
        start("arcade", "hard", 7);
        clearBoard();
        Game.nextLevel();
        while (Game.pairsLeft > 50)
            match();
        shoot("arcade");
    }

    function tourJourney(): void {
        App.choose("journey");
        while (Game.pairsLeft > 22)
            match();
        shoot("journey");
        clearBoard();
        wait(600);
        shoot("prize");
        App.showGallery();
        shoot("gallery");
        App.showHome();
        shoot("home");
    }

    function tourFiveSnake(): void {
        App.choose("five-snake");
        shoot("five-start");
        begin("score");
        winGomoku();
        shoot("gomoku");
        skipTo(FiveSnake.Countdown);
        shoot("countdown");
        skipTo(FiveSnake.Running);
        eat(false);
        eat(false);
        shoot("snake");
        crash();
        HallOfFame.sign("");
        shoot("crash");
    }

    function test_tour() {
        const size = Probe.variable("SIZE").split("x").map(Number);
        Settings.language = Probe.variable("SPEAK");
        Settings.appearance = Probe.variable("LOOK");
        main.width = size[0];
        main.height = size[1];
        until(() => main.contentItem.width === size[0], "the window has its size");
        tourTiles();
        tourJourney();
        ["FreePlayDialog", "CodeDialog", "ColourDialog", "PreferencesDialog", "AboutDialog", "MusicChooser"].forEach(name => shootDialog(name));
        Actions.howToPlay.trigger();
        for (const topic of ["LinkHelp", "ShiftHelp", "ModeHelp", "KeyHelp", "FiveHelp"]) {
            dialog().topic = topic;
            shoot(topic);
        }
        dialog().close();
        tourFiveSnake();
    }

    name: "Tour"
}

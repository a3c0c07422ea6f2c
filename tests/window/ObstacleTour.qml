import QtQuick
import Lianliankan
import LianliankanTest

// Visits the obstacles and the looks that stars unlock.
QtObject {
    required property VisitCase test

    function visitLevel(level: string, name: string): void {
        TestHooks.startLevel(level, 1);
        if (App.modeToGiveUp)
            App.answer(true);
        App.paused = false;
        test.visit(name);
        test.closeTips();
    }

    function run(): void {
        visitLevel("4-1", "locks");
        visitLevel("5-1", "rescue");
        visitLevel("8-1", "veils");
        Actions.openDialog("look/LookDialog");
        test.visit("looks");
        test.dialog().reject();
        test.activate();
        App.showEditor();
        MapEditor.open("snowman");
        ["k", "l", "v"].forEach((letter, column) => MapEditor.touch(MapEditor.rows - 2, column + 2, letter, true, false));
        test.visit("editor-obstacles");
        Settings.set("tile_back", "plum");
        Pictures.useCloth("night");
        visitLevel("15-4", "all-obstacles");
        Settings.set("tile_back", "plain");
        Pictures.useDefaultBackground();
    }
}

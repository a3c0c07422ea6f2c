import QtQuick
import Lianliankan

// This page is the map editor: its tools, its grid, and a verdict on whether the map can be dealt.
GamePage {
    id: page

    readonly property bool isWide: width >= Theme.scaled(600) && height >= 3 * Theme.target + Theme.scaled(160)
    // The room for the verdict is fixed, so that the map does not move when the verdict takes another line.
    readonly property int verdictRoom: Theme.scaled(50)
    readonly property bool canBeDealt: MapEditor.canBeDealt
    readonly property bool isWindowActive: Window.active

    messageArea: Qt.rect(drawingGrid.x, 0, drawingGrid.width, verdict.y)
    onCanBeDealtChanged: Notices.spoken(MapEditor.verdict)
    // The player may have changed the draft in another copy of the game meanwhile.
    onIsWindowActiveChanged: MapEditor.catchUp()
    Component.onCompleted: MapEditor.catchUp()

    Keys.onPressed: event => {
        const brush = event.modifiers & Qt.ControlModifier ? undefined : tools.letters[event.key - Qt.Key_1];
        event.accepted = true;
        if (event.matches(StandardKey.Copy)) {
            MapEditor.copy();
        } else if (event.matches(StandardKey.Paste)) {
            MapEditor.paste();
        } else if (brush) {
            tools.letter = brush;
            Notices.spoken(tools.names[brush]);
        } else {
            event.accepted = false;
        }
    }

    EditorTools {
        id: tools

        x: page.isWide ? 12 : 4
        y: page.isWide ? Math.round((page.height - height) / 2) : 4
        width: page.isWide ? implicitWidth : page.width - 8
        isColumn: page.isWide
        showsTexts: page.isWide && page.height >= 7 * Theme.target + Theme.scaled(280)
    }

    DrawingGrid {
        id: drawingGrid

        x: page.isWide ? tools.x + tools.width + 4 : 0
        y: page.isWide ? 4 : tools.y + tools.height
        width: page.width - x - (page.isWide ? 4 : 0)
        height: page.height - y - page.verdictRoom
        tools: tools
        focus: true
    }

    Pill {
        id: verdict

        objectName: "verdict"
        x: drawingGrid.x + Math.round((drawingGrid.width - width) / 2)
        y: page.height - Math.max(height + 2, Math.round((page.verdictRoom + height) / 2))
        widest: drawingGrid.width - 16
        glyph: page.canBeDealt ? "check" : /[^.]/.test(MapEditor.cells) ? "warning" : "edit"
        text: MapEditor.verdict
    }
}

import QtQuick
import QtQuick.Layouts
import Lianliankan

// This dialog asks which map to open in the map editor.
Dialog {
    id: dialog

    function choose(map: string): void {
        MapEditor.open(map);
        close();
    }

    title: qsTr("Start From a Shape")
    bodyWidth: Theme.scaled(720)

    leftButtons: Button {
        //: A button that starts a drawing with no tiles.
        text: qsTr("Blank Sheet")
        glyph: "new"
        onClicked: dialog.choose("")
    }

    buttons: Button {
        text: qsTr("Cancel")
        focus: true
        onClicked: dialog.reject()
    }

    Paragraph {
        Layout.fillWidth: true
        visible: !MapEditor.isSaved && /[^.]/.test(MapEditor.cells)
        text: qsTr("Your drawing is not saved. Until you quit, Undo brings it back.")
        color: Theme.danger
    }
    MapGrid {
        maps: [...Maps.own(), ...Maps.builtIn()]
        onChosen: map => dialog.choose(map)
    }
}

import QtQuick
import Lianliankan

// This dialog asks which map Classic is played on.
Dialog {
    id: dialog

    function choose(map: string): void {
        TileStarter.chooseMap(map);
        close();
    }

    title: qsTr("Classic Map")
    bodyWidth: 720

    leftButtons: [
        Button {
            text: qsTr("Random")
            glyph: "random"
            onClicked: grid.chooseAtRandom()
        },
        Button {
            text: qsTr("A New Map Each Level")
            glyph: lit ? "check" : "map"
            lit: Settings.newMapEachLevel
            toggles: true
            ticked: lit
            onClicked: dialog.choose("tour")
        }
    ]

    buttons: Button {
        text: qsTr("Cancel")
        focus: true
        onClicked: dialog.reject()
    }

    MapGrid {
        id: grid

        maps: ["rectangle", ...Maps.forClassic()]
        current: Settings.newMapEachLevel ? "" : Settings.map || "rectangle"
        rectangle: "10x8"
        showsCounts: false
        onChosen: map => dialog.choose(map)
    }
}

import QtQuick
import Lianliankan

// This dialog lets the host choose the map of the room's rounds, from the built-in maps and their own.
Dialog {
    id: dialog

    function choose(map: string): void {
        Room.setMap(map === "rectangle" ? grid.rectangle : map);
        close();
    }

    //: The shape of the board. Together is the name of a game mode.
    title: Room.isTogether ? qsTr("Shape for Together") : qsTr("Shape for Duel")
    bodyWidth: Theme.scaled(720)

    leftButtons: Button {
        text: Room.isTogether ? qsTranslate("RoundOptions", "A New Shape Each Board") : qsTranslate("RoundOptions", "A New Shape Each Round")
        glyph: lit ? "check" : "random"
        lit: Room.map === "" && !Room.hasOwnMap
        toggles: true
        ticked: lit
        onClicked: dialog.choose("")
    }

    buttons: Button {
        text: qsTr("Cancel")
        focus: true
        onClicked: dialog.reject()
    }

    MapGrid {
        id: grid

        maps: ["rectangle", ...Maps.own(), ...Maps.builtIn()]
        current: Room.hasOwnMap ? Room.ownMapName : Room.map === rectangle ? "rectangle" : Room.map
        rectangle: "10x8"
        onChosen: map => dialog.choose(map)
    }
}

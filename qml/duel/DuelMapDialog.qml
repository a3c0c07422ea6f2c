import QtQuick
import Lianliankan

Dialog {
    id: dialog

    function choose(map: string): void {
        Duel.choose(Duel.teams, Duel.props, map === "rectangle" ? grid.rectangle : map);
        close();
    }

    title: qsTr("Shape for Duel")
    bodyWidth: Theme.scaled(720)

    leftButtons: Button {
        text: qsTranslate("DuelOptions", "A New Shape Each Round")
        glyph: lit ? "check" : "random"
        lit: Duel.map === ""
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

        maps: ["rectangle", ...Maps.builtIn()]
        current: Duel.map === rectangle ? "rectangle" : Duel.map
        rectangle: "10x8"
        onChosen: map => dialog.choose(map)
    }
}

import QtQuick
import Lianliankan

// These two buttons lead from a page of options back to the home page, or to How to Play.
Row {
    id: row

    required property bool showsText

    spacing: Theme.scaled(8)

    Button {
        text: qsTr("Back")
        glyph: "back"
        showsText: row.showsText
        onClicked: App.showHome()
    }
    Button {
        text: qsTr("Rules")
        glyph: "help"
        showsText: row.showsText
        onClicked: Actions.howToPlay.trigger()
    }
}

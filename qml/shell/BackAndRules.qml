import QtQuick
import Lianliankan

// The buttons that lead from a page of options back, or to the rules.
Row {
    id: row

    required property bool showsText

    spacing: 8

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

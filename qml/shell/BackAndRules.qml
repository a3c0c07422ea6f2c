import QtQuick
import Lianliankan

// The two ways off a page of options, besides playing.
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

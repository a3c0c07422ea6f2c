import QtQuick
import Lianliankan

// These two buttons lead from a page of options back to the home page, or to How to Play.
Row {
    id: row

    required property bool showsText
    readonly property int widthWithText: back.widthWithBoth + spacing + rules.widthWithBoth

    spacing: Theme.scaled(8)

    Button {
        id: back

        //: A button that returns to the page before.
        text: qsTr("Back")
        glyph: "back"
        showsText: row.showsText
        onClicked: App.showHome()
    }
    Button {
        id: rules

        text: qsTr("Rules")
        glyph: "help"
        showsText: row.showsText
        onClicked: Actions.howToPlay.trigger()
    }
}

import QtQuick
import QtQuick.Layouts
import Lianliankan

// This part of a card names the tile back or table cloth that a level's stars have unlocked, and leads to its dialog.
Rectangle {
    id: note

    required property string look
    //: %1 names a tile back or a table cloth, such as "Coral tile back".
    readonly property string words: look ? qsTr("Unlocked: %1").arg(Names.look(look)) : ""
    readonly property int padding: Theme.scaled(8)

    implicitHeight: Math.max(label.implicitHeight, show.height) + 2 * padding
    visible: look !== ""
    radius: Theme.radius
    color: Theme.lit

    Layout.fillWidth: true

    Paragraph {
        id: label

        x: note.padding + 2
        anchors.verticalCenter: parent.verticalCenter
        width: show.x - x - note.padding
        text: note.words
        font.bold: true
    }
    Button {
        id: show

        x: note.width - width - note.padding
        anchors.verticalCenter: parent.verticalCenter
        //: A button that opens the dialog in which a newly unlocked tile back or table cloth can be chosen.
        text: qsTr("Try It…")
        onClicked: Actions.chooseLook.trigger()

        Accessible.description: note.words
    }
}

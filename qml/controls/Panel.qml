import QtQuick
import Lianliankan

// A card on the table that says how things stand and offers what to do next.
FocusScope {
    id: panel

    property string title
    property string message
    property string glyph
    // A result ignores input at first, because the player may still be clicking or pressing keys.
    property bool isResult: false
    default property alias body: details.data
    property alias buttons: buttonRow.data

    implicitWidth: Math.max(320, buttonRow.width + 48)
    implicitHeight: column.height + 40
    focus: true
    Component.onCompleted: Notices.spoken(title + " " + message)

    Accessible.role: Accessible.Pane
    Accessible.name: title
    Accessible.description: message

    NumberAnimation on opacity  {
        from: 0
        to: 1
        duration: 180 * Theme.motion
    }

    Sheet {
        anchors.fill: parent
    }

    // Keeps clicks off the tiles below, and holds the keyboard until the panel is ready for it.
    MouseArea {
        z: guard.running ? 1 : 0
        anchors.fill: parent
        focus: guard.running
        acceptedButtons: Qt.AllButtons
    }

    Timer {
        id: guard

        interval: 700
        running: panel.isResult
    }

    Column {
        id: column

        x: 24
        y: 20
        width: parent.width - 48
        spacing: 10

        Row {
            x: Math.round((parent.width - width) / 2)
            spacing: 10

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                visible: name !== ""
                name: panel.glyph
                size: 26
                color: Theme.accent
            }
            Label {
                text: panel.title
                font.pixelSize: Theme.titleSize
                font.bold: true
            }
        }
        Paragraph {
            width: parent.width
            visible: text !== ""
            text: panel.message
            horizontalAlignment: Text.AlignHCenter
        }
        Column {
            id: details

            width: parent.width
            spacing: 5
        }
        FocusScope {
            width: parent.width
            height: buttonRow.height + 4
            visible: buttonRow.children.length > 0
            focus: !guard.running

            Row {
                id: buttonRow

                x: Math.round((parent.width - width) / 2)
                y: 4
                spacing: 8
            }
        }
    }
}

import QtQuick
import Lianliankan

// A Panel is a card over a game's page, such as a pause or a result, with buttons for what to do next.
FocusScope {
    id: panel

    property string title
    property string message
    // `alsoSpoken` puts the panel's body into words for a screen reader.
    property string alsoSpoken
    property string glyph
    // A panel with a result ignores input at first, because the player may still be clicking or pressing keys.
    property bool isResult: false
    // A bar is a panel that is laid out on one line, to leave the board in sight.
    property bool isBar: false
    readonly property bool isNarrow: Window.width < 520
    readonly property int innerWidth: Math.max(272, buttonRow.width)
    default property alias body: details.data
    property alias buttons: buttonRow.data

    implicitWidth: parts.width + 2 * parts.x
    implicitHeight: parts.height + 2 * parts.y
    focus: true
    Component.onCompleted: Notices.spoken([title, message, alsoSpoken].filter(Boolean).join(" "))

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

    // This area keeps clicks off the tiles below. During `inputDelay` it also takes the panel's own clicks and keys.
    MouseArea {
        z: inputDelay.running ? 1 : 0
        anchors.fill: parent
        focus: inputDelay.running
        acceptedButtons: Qt.AllButtons
    }

    Timer {
        id: inputDelay

        interval: 700
        running: panel.isResult
    }

    Grid {
        id: parts

        x: panel.isBar || panel.isNarrow ? 12 : 24
        y: panel.isBar ? 5 : panel.isNarrow ? 12 : 20
        columns: panel.isBar ? 3 : 1
        horizontalItemAlignment: Grid.AlignHCenter
        verticalItemAlignment: Grid.AlignVCenter
        spacing: 10

        Row {
            spacing: 10

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                visible: name !== ""
                name: panel.glyph
                size: 26
                color: Theme.accent
            }
            Label {
                anchors.verticalCenter: parent.verticalCenter
                text: panel.title
                font.pixelSize: panel.isBar ? 16 : Theme.titleSize
                font.bold: true
            }
        }
        Paragraph {
            width: panel.isBar ? implicitWidth : panel.innerWidth
            visible: text !== "" && !(panel.isBar && panel.Window.width < 720)
            text: panel.message
            horizontalAlignment: Text.AlignHCenter
        }
        Column {
            id: details

            width: panel.innerWidth
            spacing: 5
        }
        FocusScope {
            width: buttonRow.width
            height: buttonRow.height + 2 * buttonRow.y
            visible: buttonRow.children.length > 0
            focus: !inputDelay.running

            ButtonRow {
                id: buttonRow

                y: 2
            }
        }
    }
}

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Lianliankan

// A Panel is a card over a game's page, such as a pause or a result, with buttons for what to do next. On a low page
// its body scrolls, and its title and buttons stay in sight.
FocusScope {
    id: panel

    property string title
    property string message
    // `alsoSpoken` puts the panel's body into words for a screen reader.
    property string alsoSpoken
    property string glyph
    // A panel with a result ignores input at first, because the player may still be clicking or pressing keys.
    property bool isResult: false
    property bool fadesIn: true
    // A bar is a panel that is laid out on one line, to leave the board in sight.
    property bool isBar: false
    // The body is at least `bodyWidth` wide, as far as `mostWidth` allows, and wider if the title or buttons are.
    property int bodyWidth: Theme.scaled(272)
    property real mostWidth: (T.ApplicationWindow.contentItem?.width ?? 0) - 8
    property real mostHeight: (T.ApplicationWindow.contentItem?.height ?? 0) - 8
    readonly property bool isNarrow: Window.width < Theme.scaled(520)
    readonly property int inset: Theme.scaled(isBar || isNarrow ? 12 : 24)
    readonly property int verticalInset: isBar ? 5 : isNarrow ? 12 : 20
    readonly property int mostInnerWidth: Math.max(0, mostWidth - 2 * inset)
    readonly property int innerWidth: Math.ceil(isBar ? Math.max(bareBarWidth, Math.min(mostInnerWidth, barWidth)) : Math.min(mostInnerWidth, Math.max(bodyWidth, heading.implicitWidth, buttonRow.implicitWidth)))
    // A bar leaves its message and its icon out if the title and the buttons leave too little room for them.
    readonly property bool showsIcon: glyph !== "" && (!isBar || mostInnerWidth - titleText.fullWidth - buttonRow.unwrappedWidth >= Theme.scaled(54))
    readonly property real bareBarWidth: heading.implicitWidth + 2 * parts.columnSpacing + buttonRow.unwrappedWidth
    readonly property bool showsMessage: message !== "" && (!isBar || mostInnerWidth - bareBarWidth >= messageText.implicitWidth * 0.6)
    readonly property real barWidth: bareBarWidth + (showsMessage ? messageText.implicitWidth + 2 : 0)
    // `roomInBar` is the width that a bar's buttons can take while its title still fits on one line.
    readonly property int roomInBar: mostInnerWidth - titleText.leastWidth - 2 * parts.columnSpacing
    default property alias body: details.data
    property alias buttons: buttonRow.data

    signal backgroundClicked

    implicitWidth: innerWidth + 2 * inset
    implicitHeight: Math.min(parts.implicitHeight + 2 * verticalInset, mostHeight)
    focus: true
    Component.onCompleted: Notices.spoken([title, message, alsoSpoken].filter(Boolean).join(" "))

    Keys.onPressed: event => {
        event.accepted = view.interactive && (event.key === Qt.Key_Up || event.key === Qt.Key_Down);
        if (event.accepted)
            view.scroll(Theme.scaled(event.key === Qt.Key_Up ? -40 : 40));
    }
    Accessible.role: Accessible.Pane
    Accessible.name: title
    Accessible.description: message

    NumberAnimation on opacity  {
        from: 0
        to: 1
        duration: panel.fadesIn ? 180 * Theme.motion : 0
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
        onClicked: {
            if (!inputDelay.running)
                panel.backgroundClicked();
        }
    }

    Timer {
        id: inputDelay

        interval: 700
        running: panel.isResult
    }

    GridLayout {
        id: parts

        anchors.fill: parent
        anchors.leftMargin: panel.inset
        anchors.rightMargin: panel.inset
        anchors.topMargin: panel.verticalInset
        anchors.bottomMargin: panel.verticalInset
        columns: panel.isBar ? 3 : 1
        columnSpacing: Theme.scaled(8)
        rowSpacing: 6

        // Qt 6.4 may leave a wrapped title at its old height in a nested layout, so the heading is a Row.
        Row {
            id: heading

            spacing: Theme.scaled(10)

            Layout.alignment: Qt.AlignCenter

            Icon {
                id: icon

                anchors.verticalCenter: parent.verticalCenter
                visible: panel.showsIcon
                name: panel.glyph
                size: Theme.scaled(26)
                color: Theme.accent
            }
            FittedLabel {
                id: titleText

                anchors.verticalCenter: parent.verticalCenter
                width: Math.min(fullWidth, panel.mostInnerWidth - (panel.showsIcon ? icon.width + heading.spacing : 0) - (panel.isBar ? buttonRow.unwrappedWidth + 2 * parts.columnSpacing : 0))
                text: panel.title
                size: panel.isBar ? Theme.scaled(16) : Theme.titleSize
                minimumPixelSize: Theme.scaled(panel.isBar ? 12 : 18)
                font.bold: true
            }
        }
        Item {
            implicitHeight: view.contentHeight

            Layout.fillWidth: true
            Layout.fillHeight: !panel.isBar

            // The scrolling area reaches into the insets, which hold the scroll bar and the focus rings.
            Scroller {
                id: view

                anchors.fill: parent
                anchors.leftMargin: -details.x
                anchors.rightMargin: -details.x
                contentHeight: details.implicitHeight > 0 ? Math.ceil(details.implicitHeight) + 2 * details.y : 0

                ColumnLayout {
                    id: details

                    x: panel.isBar ? 0 : panel.inset - 2
                    y: panel.isBar ? 0 : 4
                    width: panel.isBar ? Math.max(0, panel.innerWidth - panel.bareBarWidth) : panel.innerWidth
                    spacing: Theme.scaled(5)

                    Paragraph {
                        id: messageText

                        visible: panel.showsMessage
                        text: panel.message
                        horizontalAlignment: Text.AlignHCenter

                        Layout.fillWidth: true
                        Layout.bottomMargin: panel.isBar ? 0 : 4
                    }
                }
            }
        }
        FocusScope {
            implicitWidth: buttonRow.implicitWidth
            implicitHeight: buttonRow.implicitHeight + 4
            visible: buttonRow.children.length > 0
            focus: !inputDelay.running

            Layout.alignment: Qt.AlignCenter

            ButtonRow {
                id: buttonRow

                y: 2
                mostWidth: panel.mostInnerWidth
            }
        }
    }
}

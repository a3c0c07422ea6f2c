import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Lianliankan

// Every dialog has a title, a body that scrolls if it must, and a row of buttons. Actions.openDialog() opens one.
T.Dialog {
    id: dialog

    property int bodyWidth: Theme.scaled(420)
    property int mostHeight: 10000
    default property alias body: column.data
    // The tabs stay in sight while the body scrolls.
    property alias tabs: tabRow.data
    property alias buttons: buttonRow.data
    property alias leftButtons: leftButtonRow.data
    readonly property int fullWidth: bodyWidth + 2 * Theme.scaled(24)
    readonly property bool isNarrow: width < fullWidth && width < Theme.scaled(520)
    readonly property int inset: Theme.scaled(isNarrow ? 14 : 24)
    // `innerWidth` is the width that the body really has, which in a narrow window is less than `bodyWidth`.
    readonly property int innerWidth: width - 2 * inset
    // `mostBodyHeight` is the tallest body that fits without scrolling, for a body that scrolls by itself.
    readonly property real mostBodyHeight: Math.min(mostHeight, parent.height - 16) - head.implicitHeight - foot.implicitHeight - 12

    // The dialog emits `keyPressed` for a key that nothing in it has handled.
    signal keyPressed(int key, int modifiers)

    parent: T.Overlay.overlay
    x: Math.round((parent.width - width) / 2)
    y: Math.round((parent.height - height) / 2)
    width: Math.min(fullWidth, parent.width - 16)
    height: Math.min(head.implicitHeight + view.contentHeight + foot.implicitHeight, mostHeight, parent.height - 16)
    // The insets lie inside the scrolling area, and hold the scroll bar and the focus rings.
    horizontalPadding: 2
    modal: true
    focus: true
    // A stray click outside the dialog must not close it.
    closePolicy: T.Popup.CloseOnEscape

    T.Overlay.modal: Rectangle {
        color: "#8C081614"
    }

    background: Sheet {
    }

    header: Item {
        id: head

        implicitHeight: headParts.implicitHeight

        Keys.forwardTo: [view]

        ColumnLayout {
            id: headParts

            anchors.horizontalCenter: parent.horizontalCenter
            width: dialog.innerWidth
            spacing: 0

            Label {
                text: dialog.title
                wrapMode: Text.Wrap
                elide: Text.ElideNone
                font.pixelSize: dialog.isNarrow ? Theme.scaled(18) : Theme.titleSize
                font.bold: true

                Layout.fillWidth: true
                Layout.topMargin: 18
                Layout.bottomMargin: 8
            }
            RowLayout {
                id: tabRow

                visible: children.length > 0
                spacing: Theme.scaled(8)

                Layout.topMargin: 2
                Layout.bottomMargin: 6
            }
        }
    }

    contentItem: Scroller {
        id: view

        contentHeight: column.implicitHeight + 12

        Keys.onUpPressed: scroll(-Theme.scaled(40))
        Keys.onDownPressed: scroll(Theme.scaled(40))
        Keys.onPressed: event => dialog.keyPressed(event.key, event.modifiers)

        ColumnLayout {
            id: column

            x: dialog.inset - dialog.horizontalPadding
            y: 6
            width: dialog.innerWidth
            spacing: Theme.scaled(12)
        }
    }

    footer: Item {
        id: foot

        implicitHeight: footParts.implicitHeight + 10 + (dialog.isNarrow ? 14 : 20)

        Keys.forwardTo: [view]

        GridLayout {
            id: footParts

            anchors.top: parent.top
            anchors.topMargin: 10
            anchors.horizontalCenter: parent.horizontalCenter
            width: dialog.innerWidth
            columns: leftButtonRow.unwrappedWidth + columnSpacing + buttonRow.unwrappedWidth > dialog.innerWidth ? 1 : 2
            columnSpacing: Theme.scaled(8)
            rowSpacing: 8

            ButtonRow {
                id: leftButtonRow

                visible: children.length > 0
                mostWidth: dialog.innerWidth
            }
            ButtonRow {
                id: buttonRow

                mostWidth: dialog.innerWidth

                Layout.alignment: Qt.AlignRight
            }
        }
    }
}

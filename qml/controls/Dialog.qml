import QtQuick
import QtQuick.Templates as T
import Lianliankan

// Every dialog has a title, a body that scrolls if it must, and a row of buttons. Actions.openDialog() opens one.
T.Dialog {
    id: dialog

    property int bodyWidth: 420
    property int mostHeight: 10000
    default property alias body: column.data
    // The tabs stay in sight while the body scrolls.
    property alias tabs: tabRow.data
    property alias buttons: buttonRow.data
    property alias leftButtons: leftButtonRow.data
    readonly property bool isNarrow: width < bodyWidth + 48 && width < 520
    // `mostBodyHeight` is the tallest body that fits without scrolling, for a body that scrolls by itself.
    readonly property real mostBodyHeight: Math.min(mostHeight, parent.height - 16) - head.height - foot.height - 12
    readonly property int inset: isNarrow ? 14 : 24

    // The dialog emits `keyPressed` for a key that nothing in it has handled.
    signal keyPressed(int key, int modifiers)

    parent: T.Overlay.overlay
    x: Math.round((parent.width - width) / 2)
    y: Math.round((parent.height - height) / 2)
    width: Math.min(bodyWidth + 48, parent.width - 16)
    height: Math.min(head.height + view.contentHeight + foot.height, mostHeight, parent.height - 16)
    horizontalPadding: inset - 12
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

        height: heading.height + (tabRow.height > 0 ? tabRow.height + 8 : 0)

        Keys.forwardTo: [view]

        Label {
            id: heading

            x: dialog.inset
            width: parent.width - 2 * x
            height: 56
            topPadding: 10
            text: dialog.title
            font.pixelSize: dialog.isNarrow ? 18 : Theme.titleSize
            font.bold: true
        }
        Row {
            id: tabRow

            x: dialog.inset
            y: heading.height + 2
        }
    }

    contentItem: Scroller {
        id: view

        contentHeight: column.height + 12

        Keys.onUpPressed: scroll(-40)
        Keys.onDownPressed: scroll(40)
        Keys.onPressed: event => dialog.keyPressed(event.key, event.modifiers)

        Column {
            id: column

            x: 12
            y: 6
            width: view.width - 24
            spacing: 12
        }
    }

    footer: Item {
        id: foot

        readonly property bool hasTwoRows: leftButtonRow.width + buttonRow.width + 8 > dialog.width - 2 * dialog.inset

        height: buttonRow.y + Theme.target + (dialog.isNarrow ? 14 : 20)

        Keys.forwardTo: [view]

        Row {
            id: leftButtonRow

            x: dialog.inset
            y: 10
            spacing: 8
        }
        ButtonRow {
            id: buttonRow

            x: parent.width - width - dialog.inset
            y: foot.hasTwoRows ? Theme.target + 18 : 10
        }
    }
}

import QtQuick
import QtQuick.Templates as T
import Lianliankan

// A title, a column that scrolls if it must, and a row of buttons. Open one with Actions.openDialog().
T.Dialog {
    id: dialog

    property int bodyWidth: 420
    default property alias body: column.data
    property alias buttons: buttonRow.data
    property alias leftButtons: leftButtonRow.data

    function scroll(by: real): void {
        view.contentY = Math.max(0, Math.min(view.contentHeight - view.height, view.contentY + by));
    }

    parent: T.Overlay.overlay
    x: Math.round((parent.width - width) / 2)
    y: Math.round((parent.height - height) / 2)
    width: Math.min(bodyWidth + 48, parent.width - 24)
    height: Math.min(heading.height + view.contentHeight + foot.height, parent.height - 24)
    horizontalPadding: 12
    modal: true
    focus: true
    // A stray click must not dismiss anything.
    closePolicy: T.Popup.CloseOnEscape

    T.Overlay.modal: Rectangle {
        color: "#8C081614"
    }

    background: Sheet {
    }

    header: Label {
        id: heading

        height: 56
        leftPadding: 24
        rightPadding: 24
        topPadding: 10
        text: dialog.title
        font.pixelSize: Theme.titleSize
        font.bold: true
    }

    contentItem: Flickable {
        id: view

        contentHeight: column.height + 12
        interactive: contentHeight > height
        boundsBehavior: Flickable.StopAtBounds
        clip: true

        Keys.onUpPressed: dialog.scroll(-40)
        Keys.onDownPressed: dialog.scroll(40)

        T.ScrollBar.vertical: ScrollBar {
        }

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

        height: Theme.target + 30

        Keys.forwardTo: [view]

        Row {
            id: leftButtonRow

            x: 24
            y: 10
            spacing: 8
        }
        ButtonRow {
            id: buttonRow

            x: parent.width - width - 24
            y: 10
        }
    }
}

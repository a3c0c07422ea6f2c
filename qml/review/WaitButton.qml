import QtQuick
import Lianliankan

// This button shows how long one of the longest waits was, and leads to its position.
Pressable {
    id: button

    required property int index
    readonly property int ms: Review.waitMs[index] ?? 0
    readonly property int move: (Review.waitPositions[index] ?? 0) + 1
    //: %1 is a number of seconds.
    readonly property string duration: ms >= 60000 ? Names.time(Math.floor(ms / 1000)) : qsTr("%1 s").arg((ms / 1000).toLocaleString(Qt.locale(Languages.locale), "f", ms < 9950 ? 1 : 0))
    readonly property bool isAtEnd: move > Review.moveKinds.length
    readonly property string place: {
        if (isAtEnd)
            //: This stands under the length of a wait that no move ended.
            return qsTr("at end");
        //: This stands under the length of the wait before move number %1.
        return qsTr("move %1").arg(move);
    }

    objectName: "wait:" + index
    text: {
        if (isAtEnd)
            //: %1 is a time, such as "12 s" or 1:23.
            return qsTr("Wait of %1 at the end").arg(duration);
        //: %1 is a time, such as "12 s" or 1:23, and %2 the number of a move.
        return qsTr("Wait of %1 before move %2").arg(duration).arg(move);
    }
    verticalPadding: Theme.scaled(5)
    focusPolicy: Qt.TabFocus
    toggles: true
    ticked: Review.waitOnShow === index
    onClicked: Review.showWait(index)

    contentItem: Column {
        Label {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            text: button.duration
            font.bold: true
        }
        Label {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            text: button.place
            wrapMode: Text.Wrap
            color: Theme.muted
            font.pixelSize: Theme.smallSize
        }
    }

    background: Rectangle {
        radius: Theme.radius
        color: button.ticked ? Theme.lit : Theme.chrome
        border.color: button.ticked ? Theme.accent : Theme.line

        Rectangle {
            anchors.fill: parent
            radius: parent.radius
            visible: button.hovered || button.down
            color: Theme.hover
        }
        FocusRing {
            visible: button.visualFocus
        }
    }
}

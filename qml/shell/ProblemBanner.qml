import QtQuick
import Lianliankan

// This banner says what went wrong. It stays until it is dismissed, and never stops the game.
Rectangle {
    objectName: "problem"
    implicitHeight: Math.max(message.height + 16, close.height + 8)
    color: Theme.lit

    Icon {
        x: Theme.scaled(14)
        anchors.verticalCenter: parent.verticalCenter
        name: "warning"
        color: Theme.danger
    }

    Paragraph {
        id: message

        x: Theme.scaled(44)
        anchors.verticalCenter: parent.verticalCenter
        width: close.x - x - 12
        maximumLineCount: width < Theme.scaled(400) ? 9 : 5
        elide: Text.ElideRight
        text: Notices.problem
        font.pixelSize: Theme.scaled(13)

        Accessible.role: Accessible.AlertMessage
    }

    Button {
        id: close

        x: parent.width - width - 8
        anchors.verticalCenter: parent.verticalCenter
        //: A button that shows the next message. %n is the number of messages that wait.
        text: Notices.problemCount > 1 ? qsTr("Next (%n more)", "", Notices.problemCount - 1) : qsTr("Dismiss")
        focusPolicy: Qt.TabFocus
        onClicked: Notices.dismissProblem()
    }
}

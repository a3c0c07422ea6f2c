import QtQuick
import Lianliankan

// The download's offer to add the game to the desktop's menu. It lies in the free end of the menu bar, so that it
// covers nothing and moves nothing, and a click on it leaves the keyboard with the board.
Item {
    id: offer

    objectName: "desktopMenuOffer"
    Component.onCompleted: Qt.callLater(DesktopMenu.noteOfferShown)

    Accessible.role: Accessible.Grouping
    Accessible.name: question.text

    Label {
        id: question

        anchors.right: buttons.left
        anchors.rightMargin: 10
        anchors.verticalCenter: parent.verticalCenter
        visible: x > 0
        text: qsTr("Add Lianliankan to your desktop’s menu?")
    }

    Row {
        id: buttons

        anchors.right: parent.right
        anchors.rightMargin: 4
        anchors.bottom: parent.bottom
        height: offer.height - 2
        spacing: 4

        Button {
            height: buttons.height
            horizontalPadding: Theme.scaled(offer.width < Theme.scaled(150) ? 3 : 8)
            //: A button that adds the game to the desktop's menu of applications.
            text: qsTr("Add to Menu")
            lit: true
            focusPolicy: Qt.TabFocus
            onClicked: DesktopMenu.addGame()

            Accessible.description: question.text
        }
        Button {
            width: height
            height: buttons.height
            text: qsTr("No Thanks")
            glyph: "close"
            showsText: false
            focusPolicy: Qt.TabFocus
            onClicked: DesktopMenu.declineOffer()
        }
    }
}

import QtQuick
import Lianliankan

// Explains what is on the board for the first time.
Dialog {
    id: dialog

    title: qsTr("Something New")
    Component.onCompleted: {
        help.twists = Array.from(Actions.game.newTwists);
        Actions.game.noteTwistsExplained();
    }

    buttons: Button {
        text: qsTr("Got It")
        primary: true
        focus: true
        onClicked: dialog.accept()
    }

    TwistHelp {
        id: help

        width: parent.width
    }
}

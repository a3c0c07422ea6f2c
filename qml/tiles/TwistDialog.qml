import QtQuick
import Lianliankan

// This dialog explains a twist, such as stones or ice, the first time that the player meets it.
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

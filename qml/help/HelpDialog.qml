import QtQuick
import QtQuick.Layouts
import Lianliankan

// This dialog is How to Play. Each topic's key is the name of its QML file in this folder.
Dialog {
    id: dialog

    property string topic: Modes.named(App.pageMode)?.helpTopic ?? "LinkHelp"

    title: qsTr("How to Play")
    bodyWidth: Theme.scaled(740)

    leftButtons: Button {
        text: Actions.learnToPlay.text
        glyph: Actions.learnToPlay.glyph
        onClicked: {
            dialog.close();
            Actions.learnToPlay.trigger();
        }
    }

    buttons: Button {
        //: A button that closes the dialog.
        text: qsTr("Close")
        primary: true
        focus: true
        onClicked: dialog.close()
    }

    tabs: [
        Segments {
            id: topics

            visible: implicitWidth <= dialog.innerWidth
            //: A topic of the help.
            label: qsTr("Topic")
            keys: ["LinkHelp", "ShiftHelp", "ModeHelp", "TwistHelp", "KeyHelp", "DuelHelp", "TogetherHelp", "FiveHelp"]
            names: {
                //: A help topic: the lines that join two tiles.
                const lines = qsTr("Lines");
                //: A help topic: how tiles move after a match.
                const sliding = qsTr("Sliding");
                //: A help topic: the kinds of game.
                const modes = qsTr("Modes");
                //: A help topic: the mouse, touch and the keys.
                const controls = qsTr("Controls");
                return [lines, sliding, modes, qsTr("Items and Obstacles"), controls, Modes.nameOf("duel"), Modes.nameOf("together"), Modes.nameOf("five-snake")];
            }
            current: dialog.topic
            onChosen: key => dialog.topic = key
        },
        DropDown {
            visible: topics.implicitWidth > dialog.innerWidth
            label: topics.label
            keys: topics.keys
            names: topics.names
            current: dialog.topic
            onChosen: key => dialog.topic = key
        }
    ]

    // A short topic is padded, so that the dialog keeps its size and the tabs stay under the pointer.
    Item {
        implicitHeight: Math.max(Math.min(Theme.scaled(500), dialog.mostBodyHeight), text.height)

        Layout.fillWidth: true

        Loader {
            id: text

            width: dialog.innerWidth
            source: dialog.topic + ".qml"
        }
    }
}

import QtQuick
import Lianliankan

// This dialog is How to Play. Each topic's key is the name of its QML file in this folder.
Dialog {
    id: dialog

    property string topic: Modes.named(App.pageMode)?.helpTopic ?? "LinkHelp"

    title: qsTr("How to Play")
    bodyWidth: 660

    buttons: Button {
        text: qsTr("Close")
        primary: true
        focus: true
        onClicked: dialog.close()
    }

    tabs: [
        Segments {
            id: topics

            visible: !dialog.isNarrow
            label: qsTr("Topic")
            keys: ["LinkHelp", "ShiftHelp", "ModeHelp", "TwistHelp", "KeyHelp", "DuelHelp", "FiveHelp"]
            names: [qsTr("Links"), qsTr("Shifts"), qsTr("Modes"), qsTr("Twists"), qsTr("Controls"), Modes.nameOf("duel"), Modes.nameOf("five-snake")]
            current: dialog.topic
            onChosen: key => dialog.topic = key
        },
        DropDown {
            visible: dialog.isNarrow
            label: topics.label
            keys: topics.keys
            names: topics.names
            current: dialog.topic
            onChosen: key => dialog.topic = key
        }
    ]

    // A short topic is padded, so that the dialog keeps its size and the tabs stay under the pointer.
    Item {
        width: parent.width
        height: Math.max(384, text.height)

        Loader {
            id: text

            width: parent.width
            source: dialog.topic + ".qml"
        }
    }
}

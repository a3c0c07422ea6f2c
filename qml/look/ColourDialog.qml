pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This dialog asks for a background colour. Qt's own colour dialog is blank on the software renderer.
Dialog {
    id: dialog

    readonly property list<string> colours: ["#1f5b52", "#2f6b3a", "#1d4e6b", "#27305e", "#53315f", "#7a2a2a", "#6b4a2b", "#22272b", "#9cc7b2", "#b7d3a0", "#a5c8de", "#b4b9e0", "#d4b3d6", "#eab2a4", "#e6cf9f", "#c9cdcf"]
    readonly property list<string> colourNames: [
        //: The name of a dark colour.
        qsTr("Jade"),
        //: The name of a dark colour.
        qsTr("Pine"),
        //: The name of a dark colour.
        qsTr("Lake"),
        //: The name of a dark colour.
        qsTr("Night"),
        //: The name of a dark colour.
        qsTr("Plum"),
        //: The name of a dark colour.
        qsTr("Lacquer"),
        //: The name of a dark colour.
        qsTr("Tea"),
        //: The name of a dark colour.
        qsTr("Ink"),
        //: The name of a pale colour.
        qsTr("Celadon"),
        //: The name of a pale colour.
        qsTr("Willow"),
        //: The name of a pale colour.
        qsTr("Sky"),
        //: The name of a pale colour.
        qsTr("Iris"),
        //: The name of a pale colour.
        qsTr("Lilac"),
        //: The name of a pale colour.
        qsTr("Peach"),
        //: The name of a pale colour.
        qsTr("Sand"),
        //: The name of a pale colour.
        qsTr("Mist")]
    readonly property string colour: ("#" + hex.text.replace("#", "")).toLowerCase()

    title: qsTr("Background Colour")
    bodyWidth: Theme.scaled(426)
    onAccepted: Pictures.useColour(colour)

    buttons: [
        Button {
            text: qsTr("Cancel")
            onClicked: dialog.reject()
        },
        Button {
            text: qsTr("OK")
            primary: true
            focus: true
            enabled: hex.acceptableInput
            //: %1 is the code of a colour.
            whyOff: qsTr("Choose a colour, or type its six-character code, such as %1.").arg(dialog.colours[0])
            onClicked: dialog.accept()
        }
    ]

    GridLayout {
        columns: 8
        columnSpacing: Theme.scaled(6)
        rowSpacing: Theme.scaled(6)

        Repeater {
            model: dialog.colours.length

            Pressable {
                id: swatch

                required property int index
                readonly property bool isChosen: dialog.colours[index] === dialog.colour

                Layout.fillWidth: true
                Layout.preferredHeight: Theme.scaled(dialog.isNarrow ? 40 : 48)
                implicitWidth: Theme.scaled(48)
                text: dialog.colourNames[index]
                toggles: true
                ticked: isChosen
                onClicked: hex.text = dialog.colours[index]

                Accessible.role: Accessible.RadioButton

                background: Rectangle {
                    radius: Theme.radius
                    color: dialog.colours[swatch.index]
                    border.color: Theme.line

                    Icon {
                        anchors.centerIn: parent
                        size: Theme.scaled(24)
                        name: swatch.isChosen ? "check" : ""
                        color: swatch.index < 8 ? Theme.ivory : Theme.ink
                    }
                    FocusRing {
                        visible: swatch.visualFocus
                    }
                }
            }
        }
    }

    FormRow {
        label: qsTr("Any other colour")

        Rectangle {
            implicitWidth: Theme.scaled(48)
            implicitHeight: hex.implicitHeight
            radius: Theme.radius
            color: hex.acceptableInput && dialog.colour.length === 7 ? dialog.colour : "transparent"
            border.color: Theme.line
        }
        TextField {
            id: hex

            implicitWidth: Theme.scaled(120)
            text: Pictures.backgroundColour || dialog.colours[0]
            placeholderText: "#rrggbb"
            onAccepted: dialog.accept()

            Accessible.name: qsTr("Any other colour")

            validator: RegularExpressionValidator {
                regularExpression: /#?[0-9a-fA-F]{6}/
            }
        }
    }
}

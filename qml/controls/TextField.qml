import QtQuick
import QtQuick.Templates as T
import Lianliankan

T.TextField {
    id: field

    // A double click selects a word, so the window must let its second click through.
    readonly property bool takesDoubleClicks: true

    implicitWidth: Theme.scaled(200)
    implicitHeight: Theme.target + 4
    leftPadding: Theme.scaled(12)
    rightPadding: Theme.scaled(12)
    horizontalAlignment: TextInput.AlignLeft
    verticalAlignment: TextInput.AlignVCenter
    color: Theme.text
    selectionColor: Theme.accent
    selectedTextColor: Theme.textOnAccent
    font.family: Languages.spoken
    font.pixelSize: Theme.scaled(16)
    selectByMouse: true

    background: Rectangle {
        radius: Theme.radius
        color: Theme.field
        border.color: field.activeFocus ? Theme.accent : Theme.line
        border.width: field.activeFocus ? 2 : 1

        Label {
            anchors.fill: parent
            anchors.leftMargin: field.leftPadding
            visible: field.text === "" && field.preeditText === ""
            text: field.placeholderText
            color: Theme.muted
            font.pixelSize: field.font.pixelSize
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// A SteadyText shows one sentence, but is as high as the longest of `sentences` needs, so that nothing around it moves
// when the sentence changes. If it is given less height, the sentence is set smaller.
Item {
    id: steady

    property var sentences: []
    property alias text: shown.text
    property alias color: shown.color
    property alias font: shown.font
    property alias verticalAlignment: shown.verticalAlignment

    implicitHeight: samples.childrenRect.height

    Item {
        id: samples

        visible: false

        Repeater {
            model: steady.sentences

            Paragraph {
                required property string modelData

                width: steady.width
                text: modelData
                font: shown.font
                lineHeight: shown.lineHeight
            }
        }
    }

    Paragraph {
        id: shown

        anchors.fill: parent
        lineHeight: 1
        fontSizeMode: steady.height < steady.implicitHeight - 1 ? Text.Fit : Text.FixedSize
        minimumPixelSize: Theme.scaled(10)
    }
}

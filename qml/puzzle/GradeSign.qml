pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This sign names the puzzle's grade, above a row of five pips of which that many are filled.
Column {
    id: sign

    required property real unit
    property real mostWidth: Infinity
    property int size: 17 * unit

    spacing: Math.round(3 * unit)

    Accessible.role: Accessible.StaticText
    Accessible.name: words.text

    FittedLabel {
        id: words

        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(fullWidth, sign.mostWidth)
        height: Math.round(1.35 * sign.size)
        //: %1 says how hard the puzzle is, from 1 to 5.
        text: qsTr("Grade %1").arg(Puzzles.grade)
        horizontalAlignment: Text.AlignHCenter
        color: Theme.gold
        size: sign.size
        minimumPixelSize: Math.round(12 * sign.unit)
        font.bold: true
    }
    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: Math.round(3 * sign.unit)

        Repeater {
            model: Puzzles.odds.length

            Rectangle {
                required property int index

                width: Math.round(0.55 * sign.size)
                height: Math.round(1.2 * width)
                radius: width / 4
                color: index < Puzzles.grade ? Theme.gold : "transparent"
                border.color: index < Puzzles.grade ? Theme.gold : Theme.glassEdge
            }
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Lianliankan

// This line of a card states the goal of a level on a trail.
Paragraph {
    // `goal` and `count` are as TileGame and Route give them.
    required property string goal
    required property int count
    readonly property string sentence: {
        if (goal === "rescue")
            return qsTr("Rescue the tiles with a lifebuoy within %n match(es).", "", count);
        if (goal === "chain")
            return qsTr("Make %n quick match(es) in a row, and clear the board.", "", count);
        return qsTr("Clear the board.");
    }

    text: sentence
    horizontalAlignment: Text.AlignHCenter
    font.bold: true

    Layout.fillWidth: true
}

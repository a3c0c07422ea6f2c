import QtQuick
import Lianliankan

// This button starts the trail that a cleared picture level has opened.
Button {
    required property int picture

    //: A button that starts the five levels that a Journey picture opens.
    text: qsTr("Play Its Trail")
    onClicked: TileStarter.playJourney(Route.after(String(picture)))
}

import QtQuick
import Lianliankan

// This dialog asks which map Classic is played on.
ClassicShapePicker {
    title: qsTr("Shape for Classic")
    onChosen: shape => TileStarter.chooseMap(shape)
}

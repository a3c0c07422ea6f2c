import QtQuick
import Lianliankan

// This dialog asks which map Classic is played on.
ClassicShapePicker {
    title: qsTr("Classic Map")
    onChosen: shape => TileStarter.chooseMap(shape)
}

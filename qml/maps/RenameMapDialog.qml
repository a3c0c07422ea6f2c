import Lianliankan

MapNameDialog {
    title: qsTr("Rename Map")
    mayReplace: false
    onAccepted: MapEditor.rename(name)
}

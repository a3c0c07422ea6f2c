import Lianliankan

MapNameDialog {
    title: qsTr("Rename Shape")
    mayReplace: false
    onAccepted: MapEditor.rename(name)
}

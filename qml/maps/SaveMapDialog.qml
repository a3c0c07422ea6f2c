import Lianliankan

MapNameDialog {
    title: qsTr("Save Shape")
    mayReplace: true
    onAccepted: MapEditor.save(name)
}

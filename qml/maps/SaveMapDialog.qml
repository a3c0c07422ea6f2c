import Lianliankan

MapNameDialog {
    title: qsTr("Save Map")
    mayReplace: true
    onAccepted: MapEditor.save(name)
}

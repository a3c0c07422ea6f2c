import QtQuick.Dialogs
import Lianliankan

FileDialog {
    title: qsTr("Choose a Background")
    currentFolder: Catalogue.usualFolder("pictures")
    nameFilters: [qsTr("Pictures") + " (*.png *.jpg *.jpeg *.webp *.svg *.PNG *.JPG *.JPEG *.WEBP *.SVG)", qsTr("All files") + " (*)"]
    onAccepted: Pictures.importBackground(selectedFile)
}

import QtQuick.Dialogs
import Lianliankan

FileDialog {
    title: qsTr("Open a Board")
    currentFolder: Catalogue.usualFolder("documents")
    onAccepted: Game.playBoardFile(selectedFile, Settings.freeShift)
}

import QtQuick.Dialogs
import Lianliankan

FileDialog {
    title: qsTr("Open a Board")
    onAccepted: Game.playBoardFile(selectedFile, Settings.freeShift)
}

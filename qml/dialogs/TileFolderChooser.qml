import QtQuick.Dialogs
import Lianliankan

FolderDialog {
    title: qsTr("Choose a Folder of Pictures")
    currentFolder: Catalogue.usualFolder("pictures")
    // A folder with no folders in it leaves nothing selected.
    onAccepted: Pictures.importTiles(String(selectedFolder) ? selectedFolder : currentFolder)
}

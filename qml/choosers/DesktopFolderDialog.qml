import QtQuick.Dialogs as Desktop
import Lianliankan

Desktop.FolderDialog {
    required property Chooser chooser

    title: chooser.title
    currentFolder: chooser.browser.locate("")
    // A folder with no folders in it leaves nothing selected.
    onAccepted: chooser.chosen(String(selectedFolder) ? selectedFolder : currentFolder)
}

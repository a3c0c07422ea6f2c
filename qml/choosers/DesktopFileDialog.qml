import QtQuick.Dialogs as Desktop
import Lianliankan

Desktop.FileDialog {
    required property Chooser chooser
    readonly property string patterns: Array.from(chooser.extensions, extension => "*." + extension + " *." + extension.toUpperCase()).join(" ")

    title: chooser.title
    currentFolder: chooser.browser.locate("")
    nameFilters: patterns ? [qsTr("Usable files") + " (" + patterns + ")", qsTr("All files") + " (*)"] : []
    onAccepted: chooser.chosen(selectedFile)
}

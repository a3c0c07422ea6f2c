import QtQuick.Dialogs
import Lianliankan

FileDialog {
    title: qsTr("Choose Music")
    currentFolder: Catalogue.usualFolder("music")
    nameFilters: [qsTr("Music") + " (*.wav *.mp3 *.ogg *.oga *.flac *.m4a *.WAV *.MP3 *.OGG *.FLAC *.M4A)", qsTr("All files") + " (*)"]
    onAccepted: Sound.playFile(selectedFile)
}

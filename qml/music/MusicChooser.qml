import Lianliankan

Chooser {
    title: qsTr("Choose Music")
    place: "music"
    extensions: Sound.extensions()
    takesSeveral: true
    //: A button that plays the music in a folder.
    folderButtonText: qsTr("Play This Folder")
    //: A tick box in the desktop's file dialog.
    wholeFolderLabel: qsTr("Play the whole folder")
    onChosen: Sound.choose(urls)
}

import Lianliankan

Chooser {
    title: qsTr("Choose Music")
    place: "music"
    extensions: ["wav", "mp3", "ogg", "oga", "flac", "m4a"]
    onChosen: file => Sound.playFile(file)
}

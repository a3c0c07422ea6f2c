import Lianliankan

Chooser {
    title: qsTr("Choose a Folder of Music")
    place: "music"
    purpose: "music"
    extensions: Sound.extensions()
    wantsFolder: true
    onChosen: Sound.choose(urls)
}

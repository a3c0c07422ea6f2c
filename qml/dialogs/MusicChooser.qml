import Lianliankan

Chooser {
    title: qsTr("Choose Music")
    place: "music"
    extensions: Sound.extensions()
    takesSeveral: true
    onChosen: Sound.choose(urls)
}

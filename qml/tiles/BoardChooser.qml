import Lianliankan

Chooser {
    title: qsTr("Open a Board")
    place: "documents"
    onChosen: file => TileStarter.playBoardFile(file, Settings.freeShift)
}

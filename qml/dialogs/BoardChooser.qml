import Lianliankan

Chooser {
    title: qsTr("Open a Board")
    place: "documents"
    onChosen: file => Game.playBoardFile(file, Settings.freeShift)
}

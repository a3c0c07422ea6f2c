import Lianliankan

Chooser {
    title: qsTr("Choose a Folder of Pictures")
    place: "pictures"
    extensions: Catalogue.pictureExtensions()
    wantsFolder: true
    onChosen: folder => Pictures.importTiles(folder)
}

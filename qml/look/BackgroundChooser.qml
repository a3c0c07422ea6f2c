import Lianliankan

Chooser {
    title: qsTr("Choose a Background")
    place: "pictures"
    extensions: Catalogue.pictureExtensions()
    onChosen: file => Pictures.importBackground(file)
}

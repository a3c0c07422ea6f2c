import Lianliankan

Chooser {
    title: qsTr("Choose a Sprite Sheet")
    place: "pictures"
    extensions: Catalogue.pictureExtensions()
    onChosen: file => Pictures.importSheet(file)
}

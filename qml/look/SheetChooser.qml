import Lianliankan

Chooser {
    title: qsTr("Choose a Sheet of Pictures")
    place: "pictures"
    extensions: Catalogue.pictureExtensions()
    onChosen: file => Pictures.importSheet(file)
}

import Lianliankan

Chooser {
    //: A sheet is one image that holds many pictures in a grid.
    title: qsTr("Choose a Sheet of Pictures")
    place: "pictures"
    extensions: Catalogue.pictureExtensions()
    onChosen: file => Pictures.importSheet(file)
}

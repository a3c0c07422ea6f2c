import QtQuick

// A Cover fills its area with a cropped picture, which is drawn off the UI thread. The old picture stays on show,
// stretched if need be, until the new one is ready.
Item {
    id: cover

    // `art` is the picture's path in the resources, or "own:" and the path of one of the player's pictures.
    property string art
    property string lastRequest
    property Image shown: first
    readonly property bool ready: shown.status === Image.Ready

    function redraw(): void {
        const wanted = [art, width, height].join();
        if (wanted === lastRequest)
            return;
        lastRequest = wanted;
        const next = shown === first ? second : first;
        next.source = "";
        next.sourceSize = Qt.size(width, height);
        if (art && width > 0 && height > 0)
            next.source = "image://art/cover/" + art;
    }

    function reveal(image: Image): void {
        if (image.status === Image.Ready && image !== shown) {
            shown.source = "";
            shown = image;
        }
    }

    function resized(): void {
        if (ready)
            settle.restart();
        else
            Qt.callLater(redraw);
    }

    visible: art !== ""
    onArtChanged: Qt.callLater(redraw)
    onWidthChanged: resized()
    onHeightChanged: resized()

    Image {
        id: first

        anchors.fill: parent
        asynchronous: true
        cache: false
        onStatusChanged: cover.reveal(first)
    }

    Image {
        id: second

        anchors.fill: parent
        asynchronous: true
        cache: false
        onStatusChanged: cover.reveal(second)
    }

    Timer {
        id: settle

        interval: 120
        onTriggered: cover.redraw()
    }
}

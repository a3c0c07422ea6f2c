import QtQuick
import Lianliankan

// This card offers a table cloth as the background.
LookChoice {
    id: choice

    readonly property string art: "backdrops/cloth-" + look + ".svg"

    isChosen: Pictures.backgroundArt === art
    onChosen: Pictures.useCloth(look)

    // The card shows one corner, because the whole cloth would be too small for its pattern to be seen.
    Item {
        anchors.fill: parent
        clip: true

        Cover {
            anchors.right: parent.right
            width: 3 * parent.width
            height: Math.round(width / 1.6)
            art: choice.art
        }
    }
}

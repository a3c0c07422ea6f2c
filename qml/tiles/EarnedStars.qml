import QtQuick
import QtQuick.Layouts
import Lianliankan

// This part of a card shows the stars that a Journey level has earned, and what the next one takes.
Item {
    id: earned

    required property TileGame game
    readonly property string advice: {
        if (game.stars === 1)
            return game.hadHelp ? qsTr("Win without help for more stars.") : "";
        if (game.stars !== 2)
            return "";
        if (game.isRelaxed)
            return qsTr("Play against the clock for the third star.");
        //: %1 is a time, such as 1:30.
        return qsTr("Win in under %1 for the third star.").arg(Names.time(game.starSeconds));
    }
    readonly property string spoken: [stars.Accessible.name, advice].filter(Boolean).join(". ")

    implicitHeight: stars.height + (advice ? Theme.scaled(4) + words.implicitHeight : 0) + Theme.scaled(2)

    Layout.fillWidth: true

    Stars {
        id: stars

        anchors.horizontalCenter: parent.horizontalCenter
        count: earned.game.stars
        size: Theme.scaled(32)
    }
    Paragraph {
        id: words

        y: stars.height + Theme.scaled(4)
        width: parent.width
        visible: text !== ""
        text: earned.advice
        horizontalAlignment: Text.AlignHCenter
        color: Theme.muted
    }
}

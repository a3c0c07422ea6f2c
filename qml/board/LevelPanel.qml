import QtQuick
import Lianliankan

Panel {
    title: qsTr("Level %1 Cleared").arg(Game.level)
    message: Game.mode === "journey" ? qsTr("“%1” is in your gallery.").arg(Names.scene(Game.level)) : ""
    glyph: "star"
    isResult: true

    buttons: Button {
        text: qsTr("Next Level")
        primary: true
        focus: true
        onClicked: Game.nextLevel()
    }

    BonusLines {
    }
}

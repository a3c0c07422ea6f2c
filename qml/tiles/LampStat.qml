import QtQuick
import Lianliankan

// This Stat shows the solver's answer to "Can I Still Win?", which the code calls the lamp.
Stat {
    required property TileGame game

    visible: game.lamp !== TileGame.Off
    label: qsTr("Can I still win?")
    color: game.lamp === TileGame.Winnable ? "#8FE8B8" : game.lamp === TileGame.Lost ? Theme.alert : Theme.gold
    value: game.lamp === TileGame.Winnable ? qsTr("Yes") : game.lamp === TileGame.Lost ? qsTr("No") : game.lamp === TileGame.Unsure ? qsTr("Not sure") : "…"
    onValueChanged: {
        if (game.lamp === TileGame.Lost)
            Notices.spoken(label + " " + value);
    }
}

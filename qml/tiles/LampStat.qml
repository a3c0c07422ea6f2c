import QtQuick
import Lianliankan

// This Stat shows the solver's answer to "Can I Still Win?", which the code calls the lamp.
Stat {
    required property TileGame game

    visible: game.lamp !== TileGame.Off
    label: qsTr("Can I still win?")
    color: game.lamp === TileGame.Winnable ? "#8FE8B8" : game.lamp === TileGame.Lost ? Theme.alert : Theme.gold
    value: {
        if (game.lamp === TileGame.Winnable)
            //: An answer to "Can I still win?"
            return qsTr("Yes");
        if (game.lamp === TileGame.Lost)
            //: An answer to "Can I still win?"
            return qsTr("No");
        if (game.lamp === TileGame.Unsure)
            //: An answer to "Can I still win?"
            return qsTr("Not sure");
        return "…";
    }
    onValueChanged: {
        if (game.lamp === TileGame.Lost)
            Notices.spoken(label + " " + value);
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// Classic's tab of the start card offers the shape and the pace.
StartTab {
    id: tab

    function chooseShape(shape: string): void {
        Settings.set("new_map_each_level", shape === "tour");
        Settings.set("map", shape === "tour" || shape === "rectangle" ? "" : shape);
        hasNewOptions = true;
    }

    key: "classic"
    sentence: qsTr("Join equal tiles two by two, and clear one board after another.")
    onPlayChosen: TileStarter.playNew(key)
    onContinueChosen: App.resume(key)

    preview: BoardPreview {
        layout: Settings.newMapEachLevel ? Maps.forClassic()[0] : Settings.map || Catalogue.boardOf(tab.key, "")
    }

    ShapeChoice {
        //: This stands for a shape's name when each level has a new shape.
        shapeName: Settings.newMapEachLevel ? qsTr("New Each Level") : MapNames.of(Settings.map || "rectangle")

        picker: ClassicShapePicker {
            onChosen: shape => tab.chooseShape(shape)
        }
    }
    PaceChoice {
        //: %1 is a time such as 3:42.
        timedNote: qsTr("%1 for the first level, and less for each one after it.").arg(Names.time(Catalogue.secondsOf(tab.key, "")))
        onChanged: tab.hasNewOptions = true
    }
}

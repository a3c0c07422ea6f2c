import QtQuick
import Lianliankan

// Free Play's tab of the start card offers three sizes that do not slide, a custom board, and the editor.
StartTab {
    id: tab

    readonly property list<string> sizes: ["8x6", "14x8", "18x10"]
    // `size` is one of the `sizes`, or "custom".
    property string size
    readonly property bool isCustom: size === "custom"
    readonly property string layout: isCustom ? custom.layout : size
    readonly property string shift: isCustom ? custom.shift : "none"

    key: "free"
    sentence: qsTr("One board of any size or shape, with no time limit.")
    record.bestSeconds: Progress.freeBestSeconds(layout, shift)
    problem: Maps.problem(layout)
    sideAction: Actions.mapEditor
    onPlayChosen: TileStarter.playFree(layout, shift)
    onContinueChosen: App.resume(key)
    Component.onCompleted: {
        custom.choose(Maps.freeLayout());
        size = sizes.includes(custom.layout) && custom.shift === "none" ? custom.layout : "custom";
    }

    preview: BoardPreview {
        layout: tab.layout

        // The problem is repeated here, because the note below the options may be scrolled out of sight.
        Label {
            anchors.fill: parent
            anchors.margins: Theme.scaled(12)
            horizontalAlignment: Text.AlignHCenter
            text: tab.problem
            wrapMode: Text.Wrap
            color: Theme.gold
        }
    }

    OptionCards {
        label: qsTr("Size")
        keys: [...tab.sizes, "custom"]
        names: [
            //: A size of board.
            qsTr("Small"),
            //: A size of board.
            qsTr("Medium"),
            //: A size of board.
            qsTr("Large"),
            //: A size of board.
            qsTr("Custom")]
        notes: [...Array.from(tab.sizes, size => MapNames.of(size)),
            //: This stands under Custom, and means any size.
            qsTr("Any")]
        current: tab.size
        onChosen: key => {
            tab.size = key;
            tab.hasNewOptions = true;
        }
    }
    CustomBoard {
        id: custom

        visible: tab.isCustom
        onChanged: tab.hasNewOptions = true
        onFileWanted: {
            Settings.set("free_shift", wantedShift);
            Actions.openDialog("tiles/BoardChooser");
            tab.finished();
        }
    }
    StartNote {
        objectName: "verdict"
        text: tab.problem || qsTr("A best time counts only without help, such as Hint, Shuffle or Undo.")
        color: tab.problem ? Theme.danger : Theme.muted
    }
}

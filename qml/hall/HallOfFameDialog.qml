import QtQuick
import QtQuick.Layouts
import Lianliankan

// The hall of fame has a page for each mode, with the mode's records and then its statistics.
Dialog {
    id: dialog

    readonly property var pagesWithoutTopTen: {
        "journey": "JourneyTimes",
        "free": "FreeTimes",
        "daily": "DailyCalendar",
        "duel": "DuelRecord",
        "together": "TogetherRecord"
    }
    // `game` is the mode on show, or a variant of Five & Snake. It is the first part of a top ten's key.
    property string game: App.lastMode in pagesWithoutTopTen && HallOfFame.litRow < 0 ? App.lastMode : HallOfFame.topTen.split("-")[0]
    readonly property bool hasTopTen: !(game in pagesWithoutTopTen)
    // `grade` is the second part of a top ten's key, if it has one: a difficulty or an opponent.
    readonly property string grade: hasTopTen ? HallOfFame.topTen.split("-")[1] ?? "" : ""
    readonly property bool isFiveSnake: Catalogue.variants.includes(game)

    function turnTo(key: string): void {
        game = key;
        if (hasTopTen)
            HallOfFame.topTen = key === "classic" || key === "rush" ? key : key + "-" + (key === "arcade" ? Settings.difficulty : Settings.opponent);
    }

    title: qsTr("Hall of Fame")
    bodyWidth: Theme.scaled(600)

    leftButtons: Button {
        text: qsTr("Clear Table…")
        visible: dialog.hasTopTen
        enabled: (records.item as TopTenTable)?.count > 0
        whyOff: qsTr("This table is empty.")
        onClicked: Actions.openDialog("hall/ClearTableDialog")
    }

    buttons: Button {
        text: qsTr("Close")
        primary: true
        focus: true
        onClicked: dialog.close()
    }

    Flow {
        spacing: Theme.scaled(10)

        Layout.fillWidth: true

        DropDown {
            label: qsTr("Game")
            keys: ["classic", "rush", "arcade", "journey", "free", "daily", "duel", "together", ...Catalogue.variants]
            names: Array.from(keys, key => Catalogue.variants.includes(key) ? Modes.nameOf("five-snake") + " · " + Names.of(key) : Modes.nameOf(key))
            current: dialog.game
            onChosen: key => dialog.turnTo(key)
        }
        Segments {
            visible: dialog.grade !== ""
            label: dialog.isFiveSnake ? qsTr("Opponent") : qsTr("Difficulty")
            keys: dialog.isFiveSnake ? Catalogue.opponents : Catalogue.difficulties
            current: dialog.grade
            onChosen: key => HallOfFame.topTen = dialog.game + "-" + key
        }
    }

    // Every page is as high as a top ten, or else fills the window, so that a short page does not resize the dialog.
    Item {
        implicitHeight: Math.max(Math.min(Theme.scaled(315), dialog.mostBodyHeight - Theme.target), records.implicitHeight)

        Layout.fillWidth: true

        Loader {
            id: records

            anchors.left: parent.left
            anchors.right: parent.right
            source: (dialog.pagesWithoutTopTen[dialog.game] ?? "TopTenTable") + ".qml"
        }
    }

    ModeStatistics {
        mode: dialog.isFiveSnake ? "five-snake" : dialog.game
        chartsPace: !dialog.hasTopTen

        Layout.fillWidth: true
    }
}

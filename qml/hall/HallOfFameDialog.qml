import QtQuick
import QtQuick.Layouts
import Lianliankan

// The hall of fame has a page for each mode, with the mode's records and then its statistics, and a page of the
// boards that were played last.
Dialog {
    id: dialog

    readonly property var pagesWithoutTopTen: {
        "journey": "JourneyTimes",
        "free": "FreeTimes",
        "daily": "DailyCalendar",
        "puzzle": "PuzzleRecord",
        "duel": "DuelRecord",
        "together": "TogetherRecord",
        "recent": "RecentBoards"
    }
    // `game` is the mode on show, or a variant of Five & Snake, or "recent". It is the first part of a top ten's key.
    property string game: App.lastMode in pagesWithoutTopTen && HallOfFame.litRow < 0 ? App.lastMode : HallOfFame.topTen.split("-")[0]
    readonly property bool hasTopTen: !(game in pagesWithoutTopTen)
    // `grade` is the second part of a top ten's key, if it has one: a difficulty or an opponent.
    readonly property string grade: hasTopTen ? HallOfFame.topTen.split("-")[1] ?? "" : ""
    readonly property bool isFiveSnake: Catalogue.variants.includes(game)
    // `reviewed` differs for every review, so it changes whenever a page of the dialog has opened one.
    readonly property string reviewed: Actions.isReviewing ? Actions.game.deal : ""

    function nameOf(key: string): string {
        if (key === "recent")
            return Actions.recentBoards.text;
        return Catalogue.variants.includes(key) ? Modes.nameOf("five-snake") + " · " + Names.of(key) : Modes.nameOf(key);
    }

    function turnTo(key: string): void {
        game = key;
        if (hasTopTen)
            HallOfFame.topTen = key === "classic" || key === "rush" ? key : key + "-" + (key === "arcade" ? Settings.difficulty : Settings.opponent);
    }

    title: qsTr("Hall of Fame")
    bodyWidth: Theme.scaled(600)
    Component.onCompleted: {
        if (Actions.opensRecentBoards)
            game = "recent";
    }
    onReviewedChanged: {
        if (visible && reviewed)
            close();
    }

    leftButtons: Button {
        //: A button that removes all scores from a table.
        text: qsTr("Clear Table…")
        visible: dialog.hasTopTen
        enabled: (records.item as TopTenTable)?.count > 0
        whyOff: qsTr("This table is empty.")
        onClicked: Actions.openDialog("hall/ClearTableDialog")
    }

    buttons: Button {
        //: A button that closes the dialog.
        text: qsTr("Close")
        primary: true
        focus: true
        onClicked: dialog.close()
    }

    Flow {
        spacing: Theme.scaled(10)

        Layout.fillWidth: true

        DropDown {
            //: The choice of which game to play.
            label: qsTr("Game")
            keys: ["recent", "classic", "rush", "arcade", "journey", "free", "daily", "puzzle", "duel", "together", ...Catalogue.variants]
            names: Array.from(keys, key => dialog.nameOf(key))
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

        Layout.maximumWidth: Infinity
        Layout.fillWidth: true

        Loader {
            id: records

            anchors.left: parent.left
            anchors.right: parent.right
            source: (dialog.pagesWithoutTopTen[dialog.game] ?? "TopTenTable") + ".qml"
            onLoaded: (item as DailyCalendar)?.finished.connect(dialog.close)
        }
    }

    ModeStatistics {
        visible: dialog.game !== "recent"
        mode: dialog.isFiveSnake ? "five-snake" : dialog.game
        chartsPace: !dialog.hasTopTen

        Layout.fillWidth: true
    }
}

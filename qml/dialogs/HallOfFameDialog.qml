import QtQuick
import Lianliankan

Dialog {
    id: dialog

    // A table's key is its game, then its difficulty or opponent.
    readonly property string game: HallOfFame.topTen.split("-")[0]
    readonly property string grade: HallOfFame.topTen.split("-")[1] ?? ""
    readonly property bool isFiveSnake: Catalogue.variants.includes(game)

    title: qsTr("Hall of Fame")
    bodyWidth: 600

    leftButtons: Button {
        text: qsTr("Clear Table…")
        enabled: rows.count > 0
        onClicked: Actions.openDialog("ClearTableDialog")
    }

    buttons: Button {
        text: qsTr("Close")
        primary: true
        focus: true
        onClicked: dialog.close()
    }

    Flow {
        width: parent.width
        spacing: 10

        DropDown {
            label: qsTr("Game")
            keys: ["classic", "arcade", ...Catalogue.variants]
            names: Array.from(keys, key => Catalogue.variants.includes(key) ? Modes.nameOf("five-snake") + " · " + Names.of(key) : Modes.nameOf(key))
            current: dialog.game
            onChosen: key => HallOfFame.topTen = key === "classic" ? key : key + "-" + (key === "arcade" ? Settings.values.difficulty : Settings.values.opponent)
        }
        Segments {
            visible: dialog.grade !== ""
            label: dialog.isFiveSnake ? qsTr("Opponent") : qsTr("Difficulty")
            keys: dialog.isFiveSnake ? Catalogue.opponents : Catalogue.difficulties
            current: dialog.grade
            onChosen: key => HallOfFame.topTen = dialog.game + "-" + key
        }
    }

    Item {
        width: parent.width
        height: 11 * heading.height + 18

        Column {
            width: parent.width

            HallRow {
                id: heading

                isHeading: true
                cells: ["", qsTr("Name"), dialog.game === "loop" ? qsTr("Rounds won") : qsTr("Score"), dialog.isFiveSnake ? qsTr("Speed") : qsTr("Level"), qsTr("Date")]
            }
            Rectangle {
                width: parent.width
                height: 1
                color: Theme.line
            }
            Repeater {
                id: rows

                model: HallOfFame

                HallRow {
                    required property int index
                    required property string name
                    required property int score
                    required property int level
                    required property string date
                    required property bool loaded

                    cells: [String(index + 1), name || qsTr("Anonymous"), Names.number(score), String(level), date]
                    isLit: index === HallOfFame.litRow
                    isMarked: loaded
                }
            }
        }

        Paragraph {
            y: 4 * heading.height
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            visible: rows.count === 0
            text: qsTr("No one is here yet. Finish a game to be the first.")
            color: Theme.muted
        }

        Paragraph {
            anchors.right: parent.right
            anchors.bottom: parent.bottom
            visible: HallOfFame.hasLoadedGame
            text: qsTr("* This game used Load.")
            color: Theme.muted
            font.pixelSize: Theme.smallSize
        }
    }
}

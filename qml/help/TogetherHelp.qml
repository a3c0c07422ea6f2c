pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This help topic explains Together.
ColumnLayout {
    spacing: Theme.scaled(12)

    HelpItem {
        title: Modes.nameOf("together")
        text: qsTr("Two to six players clear one board before the time runs out. Each board that you clear brings a larger one. How many can you clear in a row?")

        TwistPicture {
            twist: "together"
        }
    }
    HelpItem {
        title: qsTr("Colours and marks")
        text: qsTr("Each player has a colour and a mark, which show on their selected tile and on their lines. If two of you take the same tile, the first match counts, and the other costs nothing.")

        Grid {
            columns: 2

            Repeater {
                model: 4

                SeatMark {
                    required property int index

                    width: Theme.scaled(44) / 2
                    mark: index
                }
            }
        }
    }
    HelpItem {
        title: qsTr("Everything is shared")
        text: qsTr("Quick matches in a row count whoever makes them, and every fifth earns a Hint, a Shuffle, a Bomb or a Freeze that anyone may use. A dead end is shuffled for free, and no one is out for being slow.")

        Icon {
            size: Theme.scaled(44)
            name: "clock"
            color: Theme.accent
        }
    }
    HelpItem {
        title: qsTr("At one computer")
        text: qsTr("In the lobby, choose Add a Player at This Keyboard. Then one of you clicks, and the other uses the keys. Or play with a computer partner, who keeps to your pace and leaves your selected tile alone.")

        Icon {
            size: Theme.scaled(44)
            name: "keyboard"
            color: Theme.accent
        }
    }
    RoomHelpItem {
    }
}

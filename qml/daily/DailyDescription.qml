import QtQuick
import Lianliankan

// This part describes one day's board, and says what playing it counts for.
Column {
    id: description

    required property string day
    // `cornerWidth` is the room that the first two lines leave at their right, for a button.
    property int cornerWidth: 0
    readonly property bool isPast: day < Progress.today
    readonly property bool isCleared: Progress.wasDailyCleared(day)
    readonly property bool isLate: isCleared && Progress.isDailyLate(day)
    readonly property string shift: Progress.dailyShift(day)
    // `playText` is empty for a board that playing does not mark as late.
    //: This button plays the Daily of a day that has passed.
    readonly property string playText: isPast && !isCleared ? qsTr("Play Late") : ""
    readonly property string note: {
        if (!isPast)
            return isCleared ? qsTr("You have cleared today’s board. A new one comes tomorrow.") : qsTr("The clock counts up, so there is no time limit.");
        if (isLate)
            return qsTr("You cleared this board late. Playing it again sets no best time.");
        return isCleared ? qsTr("You cleared this board on its day. Playing it again sets no best time.") : qsTr("A past day is marked as late. It sets no best time, and does not mend your days in a row.");
    }

    spacing: Theme.scaled(4)

    DailyDates {
        id: dates
    }

    Paragraph {
        width: parent.width - description.cornerWidth
        text: description.isPast ? dates.inWords(description.day) : qsTr("Today’s board")
        font.bold: true
    }
    Flow {
        width: parent.width - description.cornerWidth

        StartFact {
            rightPadding: Theme.scaled(12)
            glyph: "clock"
            //: The time that a good player needs for the board, as in golf. %1 is a time, such as 3:16.
            text: qsTr("Par %1").arg(Names.time(Progress.dailyParSeconds(description.day)))
        }
        StartFact {
            glyph: "shift-" + description.shift
            text: Names.shift(description.shift)
        }
    }
    Item {
        width: parent.width
        height: Math.max(words.height, mark.width)

        Sprite {
            id: mark

            width: description.isCleared ? Theme.scaled(16) : 0
            picture: description.isLate ? "daily-late" : "star"
        }
        Paragraph {
            id: words

            x: mark.width > 0 ? Theme.scaled(20) : 0
            width: parent.width - x
            text: description.note
            color: description.isPast ? Theme.text : Theme.muted
            font.pixelSize: Theme.smallSize
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This row offers the last seven days, each with the mark of how its board was cleared.
Row {
    id: week

    required property string day
    readonly property string firstDay: dates.dayAfter(Progress.today, -6)

    signal chosen(string day)

    function stepTo(index: int): void {
        const button = buttons.itemAt(index) as DailyDay;
        if (!button)
            return;
        chosen(button.day);
        button.forceActiveFocus(Qt.TabFocusReason);
    }

    spacing: Theme.scaled(4)

    DailyDates {
        id: dates
    }

    Repeater {
        id: buttons

        model: 7

        DailyDay {
            id: button

            required property int index

            width: Math.floor((week.width + week.spacing) / 7) - week.spacing
            height: Theme.scaled(54)
            date: dates.dateOf(week.firstDay, index)
            ticked: day === week.day
            activeFocusOnTab: ticked || activeFocus || index === 0 && week.day < week.firstDay
            onClicked: week.chosen(day)

            Keys.onLeftPressed: week.stepTo(index - 1)
            Keys.onRightPressed: week.stepTo(index + 1)

            Label {
                anchors.horizontalCenter: parent.horizontalCenter
                y: Theme.scaled(5)
                text: dates.locale.dayName(button.date.getDay(), Locale.ShortFormat)
                font.pixelSize: Theme.smallSize
                font.bold: button.isToday
                font.underline: button.isToday
            }
            Sprite {
                anchors.horizontalCenter: parent.horizontalCenter
                y: Theme.scaled(24)
                width: Theme.scaled(24)
                picture: button.mark
            }
        }
    }
}

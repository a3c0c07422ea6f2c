pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This calendar offers the days of one month, each with the mark of how its board was cleared.
Column {
    id: month

    // `day` is the chosen day. The calendar shows its month, so turning the page chooses a day too.
    required property string day
    readonly property int firstDayOfWeek: Desktop.firstDayOfWeek()
    readonly property string firstDay: day.slice(0, 8) + "01"
    readonly property int blanks: (dates.dateOf(firstDay, 0).getDay() + 7 - firstDayOfWeek) % 7
    readonly property int cellWidth: width / 7

    signal chosen(string day)
    // The calendar emits `pressed` after `chosen` when a day's own button was pressed.
    signal pressed

    function heading(): string {
        const first = dates.dateOf(firstDay, 0);
        //: A month and its year, in Qt's notation for dates.
        const format = qsTr("MMMM yyyy");
        // Qt would give the form that a month's name has after a day, which in Russian is wrong for a heading.
        return first.toLocaleDateString(dates.locale, format.replace("MMMM", `'${dates.locale.standaloneMonthName(first.getMonth())}'`));
    }

    function turnPage(months: int): void {
        const first = dates.dateOf(firstDay, 0);
        const last = new Date(first.getFullYear(), first.getMonth() + months + 1, 0, 12);
        last.setDate(Math.min(last.getDate(), Number(day.slice(8))));
        const wanted = Qt.formatDate(last, "yyyy-MM-dd");
        if (wanted.slice(0, 7) > Progress.today.slice(0, 7))
            Actions.explain(qsTr("This is the present month."));
        else
            chosen(wanted > Progress.today ? Progress.today : wanted);
    }

    function focusDay(): void {
        cells.itemAt(blanks + Number(day.slice(8)) - 1).forceActiveFocus(Qt.TabFocusReason);
    }

    function step(days: int): void {
        if (dates.dayAfter(day, days) > Progress.today)
            return;
        chosen(dates.dayAfter(day, days));
        focusDay();
    }

    spacing: Theme.scaled(2)

    DailyDates {
        id: dates
    }

    Item {
        width: month.width
        height: Theme.target

        Button {
            text: qsTr("Previous Month")
            glyph: "back"
            showsText: false
            onClicked: month.turnPage(-1)
        }
        Label {
            anchors.centerIn: parent
            text: month.heading()
            font.pixelSize: Theme.scaled(16)
            font.bold: true

            Accessible.role: Accessible.StaticText
            Accessible.name: text
        }
        Button {
            anchors.right: parent.right
            text: qsTr("Next Month")
            glyph: "forward"
            showsText: false
            // In the present month the button is only dimmed, because disabling it would take its keyboard focus.
            opacity: month.day.slice(0, 7) < Progress.today.slice(0, 7) ? 1 : Theme.dimmed
            onClicked: month.turnPage(1)
        }
    }

    Row {
        Repeater {
            model: 7

            Label {
                required property int index

                width: month.cellWidth
                height: Theme.scaled(22)
                horizontalAlignment: Text.AlignHCenter
                text: dates.locale.dayName((index + month.firstDayOfWeek) % 7, Locale.ShortFormat)
                color: Theme.muted
                font.pixelSize: Theme.smallSize

                Accessible.role: Accessible.StaticText
                Accessible.name: text
            }
        }
    }

    Item {
        id: grid

        readonly property int rowHeight: Settings.fullScreen ? Theme.target : Theme.scaled(30)

        width: month.width
        height: 6 * rowHeight

        Keys.onLeftPressed: month.step(-1)
        Keys.onRightPressed: month.step(1)
        Keys.onUpPressed: month.step(-7)
        Keys.onDownPressed: month.step(7)
        Keys.onPressed: event => {
            event.accepted = event.key === Qt.Key_PageUp || event.key === Qt.Key_PageDown;
            if (event.accepted) {
                month.turnPage(event.key === Qt.Key_PageUp ? -1 : 1);
                month.focusDay();
            }
        }

        Repeater {
            id: cells

            model: 42

            DailyDay {
                id: cell

                required property int index

                x: index % 7 * width
                y: Math.floor(index / 7) * height
                width: month.cellWidth
                height: grid.rowHeight
                visible: day.slice(0, 7) === month.day.slice(0, 7)
                date: dates.dateOf(month.firstDay, index - month.blanks)
                ticked: day === month.day
                edge: isToday ? Theme.muted : "transparent"
                onClicked: {
                    month.chosen(day);
                    month.pressed();
                }

                Row {
                    anchors.centerIn: parent
                    spacing: 2

                    Label {
                        text: cell.date.getDate()
                        opacity: cell.enabled ? 1 : Theme.dimmed
                        font.bold: cell.isCleared || cell.isToday
                    }
                    Sprite {
                        anchors.verticalCenter: parent.verticalCenter
                        width: Theme.scaled(16)
                        visible: cell.isCleared
                        picture: cell.mark
                    }
                }
            }
        }
    }
}

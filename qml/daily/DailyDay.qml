import QtQuick
import Lianliankan

// A DailyDay is the button that chooses one day's board. Its children show the day, and the sprite `mark`.
Pressable {
    id: button

    // `date` lies at noon, so that no change of the clocks can move it to another day.
    required property date date
    readonly property string day: Qt.formatDate(date, "yyyy-MM-dd")
    readonly property bool isToday: day === Progress.today
    readonly property bool isCleared: Progress.wasDailyCleared(day)
    readonly property bool isLate: isCleared && Progress.isDailyLate(day)
    readonly property string mark: isLate ? "daily-late" : isCleared ? "star" : "star-empty"
    property color edge: Theme.line

    objectName: (isLate ? "late:" : isCleared ? "cleared:" : "day:") + day
    text: date.toLocaleDateString(Qt.locale(Languages.locale))
    toggles: true
    enabled: day <= Progress.today
    whyOff: qsTr("That day’s board is still to come.")
    // The days are one tab stop. The arrow keys move on from there.
    activeFocusOnTab: ticked || activeFocus

    Accessible.role: Accessible.RadioButton
    Accessible.description: !enabled ? whyOff : isLate ? qsTr("Cleared late") : isCleared ? qsTr("Cleared on its day") : ""

    background: Rectangle {
        radius: Theme.radius
        color: button.ticked ? Theme.lit : button.hovered && button.enabled ? Theme.hover : "transparent"
        border.color: button.ticked ? Theme.accent : button.edge
        border.width: button.ticked ? 2 : 1

        FocusRing {
            anchors.margins: -2
            visible: button.visualFocus
        }
    }
}

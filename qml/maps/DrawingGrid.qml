pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// The cells of the map, painted by mouse, finger or keyboard.
Item {
    id: easel

    required property EditorTools tools
    readonly property string cells: MapEditor.cells
    readonly property list<int> culprits: MapEditor.culprits
    readonly property int cellWidth: Math.max(2, Math.min(72, (width - 16) / MapEditor.columns, (height - 16) / (1.2 * MapEditor.rows)))
    readonly property int cellHeight: Math.round(1.2 * cellWidth)
    property point aim
    readonly property point cursor: within(aim.x, aim.y)
    property bool showsCursor: false
    // Shift is held, so the arrows paint.
    property bool isStroking: false

    function within(column: int, row: int): point {
        return Qt.point(Math.max(0, Math.min(MapEditor.columns - 1, column)), Math.max(0, Math.min(MapEditor.rows - 1, row)));
    }

    function touch(letter: string): void {
        MapEditor.touch(cursor.y, cursor.x, letter, tools.mirrorsAcross, tools.mirrorsDown);
    }

    function tell(): void {
        showsCursor = true;
        const place = cursor.y * MapEditor.columns + cursor.x;
        Notices.spoken(Names.place(tools.names[cells[place]], cursor) + (culprits.indexOf(place) >= 0 ? ", " + qsTr("marked") : ""));
    }

    objectName: "easel"
    activeFocusOnTab: true

    Keys.onPressed: event => {
        if (!(event.modifiers & Qt.ShiftModifier))
            isStroking = false;
        const step = [[-1, 0], [0, -1], [1, 0], [0, 1]][event.key - Qt.Key_Left];
        if (!step || !(event.modifiers & Qt.ShiftModifier))
            return keys.take(event);
        if (!isStroking)
            touch(tools.letter);
        isStroking = event.accepted = true;
        aim = within(cursor.x + step[0], cursor.y + step[1]);
        MapEditor.drag(cursor.y, cursor.x);
        tell();
    }
    Keys.onReleased: event => isStroking = isStroking && event.key !== Qt.Key_Shift
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Map, %1 and %2").arg(qsTr("%n column(s)", "", MapEditor.columns)).arg(qsTr("%n row(s)", "", MapEditor.rows))
    Accessible.description: qsTr("The arrow keys move, Space paints, and Shift with an arrow draws a line.")

    BoardKeys {
        id: keys

        onStepped: (down, right) => {
            easel.aim = easel.within(easel.cursor.x + right, easel.cursor.y + down);
            easel.tell();
        }
        onSelected: {
            easel.touch(easel.tools.letter);
            easel.tell();
        }
    }

    SettledSize {
        id: drawnPitch

        wanted: Qt.size(easel.cellWidth, easel.cellHeight)
    }

    Rectangle {
        anchors.fill: sheet
        anchors.margins: -6
        radius: 8
        color: "#D00E2724"
    }

    MouseArea {
        id: sheet

        function follow(mouse: MouseEvent): void {
            easel.aim = easel.within(Math.floor(mouse.x / easel.cellWidth), Math.floor(mouse.y / easel.cellHeight));
        }

        objectName: "sheet"
        x: Math.round((easel.width - width) / 2)
        y: Math.round((easel.height - height) / 2)
        width: MapEditor.columns * easel.cellWidth
        height: MapEditor.rows * easel.cellHeight
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        onPressed: mouse => {
            follow(mouse);
            easel.showsCursor = false;
            easel.forceActiveFocus();
            easel.touch(mouse.button === Qt.RightButton ? "." : easel.tools.letter);
        }
        onPositionChanged: mouse => {
            const before = [easel.cursor.x, easel.cursor.y].join();
            follow(mouse);
            if ([easel.cursor.x, easel.cursor.y].join() !== before)
                MapEditor.drag(easel.cursor.y, easel.cursor.x);
        }

        Repeater {
            model: easel.cells.length

            Rectangle {
                id: cell

                required property int index

                x: index % MapEditor.columns * width
                y: Math.floor(index / MapEditor.columns) * height
                width: easel.cellWidth
                height: easel.cellHeight
                color: (x / width + y / height) % 2 ? "#14FFFFFF" : "#08FFFFFF"

                MarkImage {
                    width: cell.width
                    letter: easel.cells[cell.index] ?? "."
                    drawnSize: drawnPitch.value
                }
            }
        }
        Repeater {
            model: easel.culprits.length

            Rectangle {
                required property int index
                readonly property int place: easel.culprits[index] ?? 0

                objectName: "culprit"
                x: place % MapEditor.columns * width
                y: Math.floor(place / MapEditor.columns) * height
                width: easel.cellWidth
                height: easel.cellHeight
                radius: width / 6
                color: "#50E03A24"
                border.color: Theme.red
                border.width: Math.max(2, width / 10)
            }
        }
        Rectangle {
            x: (sheet.width - width) / 2
            width: 2
            height: sheet.height
            visible: easel.tools.mirrorsAcross
            color: Theme.gold
        }
        Rectangle {
            y: (sheet.height - height) / 2
            width: sheet.width
            height: 2
            visible: easel.tools.mirrorsDown
            color: Theme.gold
        }
        CursorMark {
            x: easel.cursor.x * width
            y: easel.cursor.y * height
            width: easel.cellWidth
            height: easel.cellHeight
            visible: easel.showsCursor && easel.activeFocus
        }
    }
}

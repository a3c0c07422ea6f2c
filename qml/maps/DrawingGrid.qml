pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This grid shows the map editor's cells, which the player paints by mouse, finger or keyboard.
Item {
    id: drawingGrid

    required property EditorTools tools
    readonly property string cells: MapEditor.cells
    // `culprits` holds the indices of the cells that keep the map from being dealt.
    readonly property list<int> culprits: MapEditor.culprits
    readonly property int cellWidth: Math.max(2, Math.min(72, (width - 16) / MapEditor.columns, (height - 16) / (1.2 * MapEditor.rows)))
    readonly property int cellHeight: Math.round(1.2 * cellWidth)
    // `aim` is where the cursor was last put. `cursor` keeps that within the map, which may have shrunk since.
    property point aim
    readonly property point cursor: within(aim.x, aim.y)
    property bool showsCursor: false
    // A stroke by keyboard starts with Shift and an arrow key, and lasts until Shift is released.
    property bool isStroking: false

    function within(column: int, row: int): point {
        return Qt.point(Math.max(0, Math.min(MapEditor.columns - 1, column)), Math.max(0, Math.min(MapEditor.rows - 1, row)));
    }

    function touch(letter: string): void {
        MapEditor.touch(cursor.y, cursor.x, letter, tools.mirrorsAcross, tools.mirrorsDown);
    }

    function announceCursor(): void {
        showsCursor = true;
        const place = cursor.y * MapEditor.columns + cursor.x;
        const cell = Names.place(tools.names[cells[place]], cursor);
        //: %1 names a cell, such as “Ice, row 2, column 3”. The editor has marked it as a fault.
        Notices.spoken(culprits.indexOf(place) >= 0 ? qsTr("%1, marked").arg(cell) : cell);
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
        announceCursor();
    }
    Keys.onReleased: event => isStroking = isStroking && event.key !== Qt.Key_Shift
    Accessible.role: Accessible.Grouping
    //: A screen reader says this of the editor's grid. %1 and %2 are numbers.
    Accessible.name: qsTr("Shape. Columns: %1. Rows: %2.").arg(MapEditor.columns).arg(MapEditor.rows)
    Accessible.description: qsTr("The arrow keys move, Space paints, and Shift with an arrow draws a line.")

    BoardKeys {
        id: keys

        onStepped: (down, right) => {
            drawingGrid.aim = drawingGrid.within(drawingGrid.cursor.x + right, drawingGrid.cursor.y + down);
            drawingGrid.announceCursor();
        }
        onSelected: {
            drawingGrid.touch(drawingGrid.tools.letter);
            drawingGrid.announceCursor();
        }
    }

    SettledSize {
        id: drawnPitch

        wanted: Qt.size(drawingGrid.cellWidth, drawingGrid.cellHeight)
    }

    Rectangle {
        anchors.fill: sheet
        anchors.margins: -6
        radius: 8
        color: "#D00E2724"
    }

    MouseArea {
        id: sheet

        function cellAt(x: real, y: real): point {
            return drawingGrid.within(Math.floor(x / drawingGrid.cellWidth), Math.floor(y / drawingGrid.cellHeight));
        }

        // The click filter asks this, so that a double click paints a cell once and quick clicks on two cells both count.
        function clickTargetAt(x: real, y: real): int {
            const cell = cellAt(x, y);
            return cell.y * MapEditor.columns + cell.x;
        }

        function follow(mouse: MouseEvent): void {
            drawingGrid.aim = cellAt(mouse.x, mouse.y);
        }

        objectName: "sheet"
        x: Math.round((drawingGrid.width - width) / 2)
        y: Math.round((drawingGrid.height - height) / 2)
        width: MapEditor.columns * drawingGrid.cellWidth
        height: MapEditor.rows * drawingGrid.cellHeight
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        onPressed: mouse => {
            follow(mouse);
            drawingGrid.showsCursor = false;
            drawingGrid.forceActiveFocus();
            drawingGrid.touch(mouse.button === Qt.RightButton ? "." : drawingGrid.tools.letter);
        }
        onPositionChanged: mouse => {
            const before = [drawingGrid.cursor.x, drawingGrid.cursor.y].join();
            follow(mouse);
            if ([drawingGrid.cursor.x, drawingGrid.cursor.y].join() !== before)
                MapEditor.drag(drawingGrid.cursor.y, drawingGrid.cursor.x);
        }

        Repeater {
            model: drawingGrid.cells.length

            Rectangle {
                id: cell

                required property int index

                x: index % MapEditor.columns * width
                y: Math.floor(index / MapEditor.columns) * height
                width: drawingGrid.cellWidth
                height: drawingGrid.cellHeight
                color: (x / width + y / height) % 2 ? "#14FFFFFF" : "#08FFFFFF"

                MarkImage {
                    width: cell.width
                    letter: drawingGrid.cells[cell.index] ?? "."
                    drawnSize: drawnPitch.value
                }
            }
        }
        Repeater {
            model: drawingGrid.culprits.length

            Rectangle {
                required property int index
                readonly property int place: drawingGrid.culprits[index] ?? 0

                objectName: "culprit"
                x: place % MapEditor.columns * width
                y: Math.floor(place / MapEditor.columns) * height
                width: drawingGrid.cellWidth
                height: drawingGrid.cellHeight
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
            visible: drawingGrid.tools.mirrorsAcross
            color: Theme.gold
        }
        Rectangle {
            y: (sheet.height - height) / 2
            width: sheet.width
            height: 2
            visible: drawingGrid.tools.mirrorsDown
            color: Theme.gold
        }
        CursorMark {
            x: drawingGrid.cursor.x * width
            y: drawingGrid.cursor.y * height
            width: drawingGrid.cellWidth
            height: drawingGrid.cellHeight
            visible: drawingGrid.showsCursor && drawingGrid.activeFocus
        }
    }
}

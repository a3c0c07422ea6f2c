import QtQuick
import Lianliankan

// A CellEffect plays its delegate on several cells at once, while `progress` goes from 0 to 1.
Item {
    id: effect

    property int lastsMs
    property alias delegate: repeater.delegate
    property real progress: 1

    // `start` gives each delegate a cell as its `modelData`.
    function start(cells: var): void {
        if (!Theme.motion)
            return;
        repeater.model = Array.from(cells, cell => Qt.point(cell.x, cell.y));
        running.restart();
    }

    function stop(): void {
        running.stop();
    }

    // `phase` goes from 0 to 1 while `progress` goes from `from` to `to`.
    function phase(from: real, to: real): real {
        return Math.max(0, Math.min(1, (progress - from) / (to - from)));
    }

    visible: running.running

    NumberAnimation {
        id: running

        target: effect
        property: "progress"
        from: 0
        to: 1
        duration: effect.lastsMs
    }

    Repeater {
        id: repeater
    }
}

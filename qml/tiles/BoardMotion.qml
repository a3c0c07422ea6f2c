import QtQuick
import Lianliankan

// BoardMotion animates the board's last change for all its tiles: `slide` and `fade` each run from 0 to 1. A new change
// restarts the animation, so input never waits.
QtObject {
    id: motion

    property real slide: 1
    property real fade: 1
    // `shake` is the sideways offset, in tile widths, of two twins that no line can join.
    property real shake: 0
    // `line` holds the corners of the last match's line, in cells.
    property var line: []
    property int lineMs: Settings.linkMs

    readonly property SequentialAnimation animation: SequentialAnimation {
        PauseAnimation {
            duration: motion.line.length > 0 ? motion.lineMs : 0
        }
        ParallelAnimation {
            NumberAnimation {
                target: motion
                property: "fade"
                to: 1
                duration: 130 * Theme.motion
            }
            NumberAnimation {
                target: motion
                property: "slide"
                to: 1
                duration: (motion.line.length > 0 ? 190 : 300) * Theme.motion
                easing.type: Easing.InOutCubic
            }
        }
    }
    property real shakePhase: 1
    readonly property NumberAnimation shaking: NumberAnimation {
        target: motion
        property: "shakePhase"
        from: 0
        to: 1
        duration: 300 * Theme.motion
    }

    function start(corners: var): void {
        animation.stop();
        line = corners;
        slide = 0;
        fade = 0;
        animation.start();
    }

    function settle(): void {
        animation.stop();
        line = [];
        slide = 1;
        fade = 1;
    }

    onShakePhaseChanged: shake = 0.08 * (1 - shakePhase) * Math.sin(6 * Math.PI * shakePhase)
}

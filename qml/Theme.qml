pragma Singleton
import QtQuick
import Lianliankan 1.0 // This imports only the Rust types, because the whole module would be a cycle.

// Theme holds the colours and sizes that several files share.
QtObject {
    readonly property SystemPalette desktop: SystemPalette {
    }
    readonly property bool desktopIsDark: Desktop.prefersDark || !Desktop.prefersLight && desktop.window.hslLightness < 0.5
    readonly property bool dark: Settings.appearance === "system" ? desktopIsDark : Settings.appearance === "dark"

    // The colours of the bars, dialogs and panels have a light and a dark form.
    readonly property color chrome: dark ? "#16211F" : "#F7F0DE"
    readonly property color surface: dark ? "#1F2D2A" : "#FFF9EA"
    readonly property color field: dark ? "#141D1B" : "#FFFFFF"
    readonly property color line: dark ? "#3C4E49" : "#DCCDAC"
    readonly property color text: dark ? "#F3ECDC" : "#33261E"
    readonly property color muted: dark ? "#AAB8B0" : "#6B5D50"
    readonly property color accent: dark ? "#6FD0B0" : "#1F6B5E"
    readonly property color textOnAccent: dark ? "#0F1F1B" : "#FFF9EA"
    readonly property color hover: dark ? "#22FFFFFF" : "#1A6B4E1E"
    readonly property color lit: dark ? "#4A4020" : "#FBE7B2"
    readonly property color danger: dark ? "#FF9480" : "#B5301E"
    readonly property real dimmed: 0.38

    // The colours of the playing area, which is called the table, are the same in the light and the dark style.
    readonly property color table: "#1F5B52"
    readonly property color glass: "#F20E2724"
    readonly property color glassEdge: "#55FFF9EA"
    readonly property color ivory: "#FFF9EA"
    readonly property color mist: "#B9D6CC"
    readonly property color gold: "#F0C05A"
    readonly property color frost: "#9FDCFF"
    readonly property color red: "#E03A24"
    readonly property color alert: "#FF9480"
    readonly property color flame: "#FF9A5A"
    readonly property color alarm: "#FF4A30"
    readonly property color cheer: "#FFD44A"
    readonly property color gain: "#8FF0D0"
    readonly property color hintLine: "#0A6FC2"
    readonly property color redTeam: "#E8604A"
    readonly property color blueTeam: "#4C9BE8"
    readonly property color ink: "#33261E"

    // `scale` is the size of ordinary text, as a multiple of the 14 pixels for which the window is drawn.
    readonly property real scale: Settings.textScale / 100
    readonly property int smallSize: scaled(12)
    readonly property int textSize: scaled(14)
    readonly property int titleSize: scaled(21)
    readonly property int radius: 8
    // `target` is the height of a control. In full screen it is large enough to be hit with a finger.
    readonly property int target: Math.max(Settings.fullScreen ? 44 : 0, scaled(24) + 10)
    readonly property int menuRow: Math.max(Settings.fullScreen ? 44 : 0, scaled(21) + 8)

    // Animations multiply their duration by `motion`, so that reduced motion makes them instant.
    readonly property int motion: Settings.reducedMotion ? 0 : 1
    // Qt's animation clock prints a warning if a timer starts just as the last one ends, so this timer never ends.
    readonly property Timer keepAliveTimer: Timer {
        interval: 24 * 3600 * 1000
        repeat: true
        running: true
    }

    // `scaled` converts a length that suits 14-pixel text into one that suits the present text size.
    function scaled(pixels: real): int {
        return Math.round(pixels * scale);
    }
}

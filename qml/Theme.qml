pragma Singleton
import QtQuick
import Lianliankan 1.0 // This imports only the Rust types, because the whole module would be a cycle.

// Theme holds the colours and sizes that several files share.
QtObject {
    readonly property SystemPalette desktop: SystemPalette {
    }
    readonly property bool desktopIsDark: Desktop.prefersDark || !Desktop.prefersLight && desktop.window.hslLightness < 0.5
    readonly property bool dark: Settings.appearance === "system" ? desktopIsDark : Settings.appearance === "dark"
    property bool highContrast: Desktop.prefersContrast

    // The colours of the bars, dialogs and panels have a light and a dark form, and both again in high contrast.
    readonly property color chrome: highContrast ? (dark ? "#000000" : "#FFFFFF") : dark ? "#16211F" : "#F7F0DE"
    readonly property color surface: highContrast ? (dark ? "#000000" : "#FFFFFF") : dark ? "#1F2D2A" : "#FFF9EA"
    readonly property color field: highContrast ? (dark ? "#000000" : "#FFFFFF") : dark ? "#141D1B" : "#FFFFFF"
    readonly property color line: highContrast ? (dark ? "#E0E0E0" : "#202020") : dark ? "#3C4E49" : "#DCCDAC"
    readonly property color text: highContrast ? (dark ? "#FFFFFF" : "#000000") : dark ? "#F3ECDC" : "#33261E"
    readonly property color muted: highContrast ? (dark ? "#E6E6E6" : "#262626") : dark ? "#AAB8B0" : "#66584B"
    readonly property color accent: highContrast ? (dark ? "#8FF0D0" : "#08453A") : dark ? "#6FD0B0" : "#1F6B5E"
    readonly property color textOnAccent: highContrast ? (dark ? "#000000" : "#FFFFFF") : dark ? "#0F1F1B" : "#FFF9EA"
    readonly property color hover: dark ? "#22FFFFFF" : "#1A6B4E1E"
    readonly property color lit: highContrast ? (dark ? "#332B0C" : "#FBE7B2") : dark ? "#4A4020" : "#FBE7B2"
    readonly property color danger: highContrast ? (dark ? "#FFC0B4" : "#7D1204") : dark ? "#FF9480" : "#B5301E"
    readonly property real dimmed: highContrast ? 0.62 : 0.48

    // The colours of the playing area, which is called the table, are the same in the light and the dark style.
    readonly property color table: highContrast ? "#0B2B26" : "#1F5B52"
    readonly property color glass: highContrast ? "#000000" : "#F20E2724"
    readonly property color frozenGlass: "#F2123E5E"
    readonly property color urgentGlass: "#F2571A10"
    readonly property color glassEdge: highContrast ? "#FFFFFF" : "#55FFF9EA"
    readonly property color ivory: "#FFF9EA"
    readonly property color mist: highContrast ? "#EEF8F4" : "#B9D6CC"
    readonly property color gold: "#F0C05A"
    readonly property color frost: "#9FDCFF"
    readonly property color red: "#E03A24"
    readonly property color alert: "#FF9480"
    readonly property color flame: "#FF9A5A"
    readonly property color alarm: "#FF4A30"
    readonly property color cheer: "#FFD44A"
    readonly property color gain: "#8FF0D0"
    readonly property color hintLine: "#12803A"
    readonly property color redTeam: "#E8604A"
    readonly property color blueTeam: "#4C9BE8"
    // These are the colours of the seats in Together, in the order of their marks, resources/pictures/mark-N.svg.
    readonly property var seatColours: ["#EE4B3C", "#3D9BF0", "#FFC21F", "#A06EF0", "#5DBE42", "#FF94C2"]
    readonly property color ink: highContrast ? "#000000" : "#33261E"

    // Main.qml keeps these two sizes up to date.
    property size screenSize: Qt.size(Infinity, Infinity)
    property size windowSize: Qt.size(0, 0)
    // The desktop's font size is known only after the first frame. The usual sizes count as 14 pixels, so that the text
    // does not jump at every start.
    property real desktopFontPixels: Desktop.fontPixels
    readonly property real desktopScale: desktopFontPixels > 15 ? desktopFontPixels / 14 : 1
    // `chosenScale` is what the desktop and the player ask for, as far as the screen can hold it.
    readonly property real chosenScale: Math.min(desktopScale * Settings.textScale / 100, mostScaleIn(screenSize))
    readonly property real largeWindowScale: windowSize.width >= 1800 && windowSize.height >= 940 ? 1.5 : windowSize.width >= 1400 && windowSize.height >= 800 ? 1.25 : 1
    // `scale` is the size of ordinary text, as a multiple of the 14 pixels for which the window is drawn. A large window
    // adds to the chosen size as far as it has room.
    readonly property real scale: Math.max(chosenScale, Math.min(chosenScale * largeWindowScale, mostScaleIn(windowSize)))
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

    // `mostScaleIn` returns the largest scale at which every page fits an area. It goes in steps, so that the text does
    // not change with every pixel of a resize.
    function mostScaleIn(area: size): real {
        return Math.max(1, Math.floor(8 * Math.min(area.width / 640, area.height / 380)) / 8);
    }

    // `scaled` converts a length that suits 14-pixel text into one that suits the present text size.
    function scaled(pixels: real): int {
        return Math.round(pixels * scale);
    }
}

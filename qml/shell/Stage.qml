import QtQuick
import Lianliankan

// The Stage is the window below its bars. It holds the background, the current page and the messages over it.
FocusScope {
    id: stage

    property bool hasBegun: false

    // The window calls `begin` once it has its size, so that no art is drawn twice. The background is drawn on another
    // thread while the UI thread makes the page.
    function begin(): void {
        background.redraw();
        hasBegun = true;
    }

    Rectangle {
        anchors.fill: parent
        color: Pictures.backgroundColour || Theme.table
    }

    Cover {
        id: background

        objectName: "background"
        anchors.fill: parent
        art: (page.item as GamePage)?.backdrop || Pictures.backgroundArt
    }

    // Pages are loaded by name, so that only the one on show is compiled at the start.
    Loader {
        id: page

        objectName: "page"
        active: stage.hasBegun && !App.offersLesson
        anchors.fill: parent
        focus: !App.offersLesson
        source: {
            switch (App.page) {
            case App.Home:
                return "../pages/HomePage.qml";
            case App.Gallery:
                return "../pages/GalleryPage.qml";
            case App.Editor:
                return "../maps/EditorPage.qml";
            case App.Start:
                return "../" + Modes.named(App.pageMode).startPage;
            default:
                return Modes.named(App.pageMode) ? "../" + Modes.named(App.pageMode).page : "";
            }
        }
    }

    Binding {
        target: Actions
        property: "ending"
        value: (page.item as GamePage)?.ending ?? ""
    }

    Binding {
        target: Actions
        property: "isCelebrating"
        value: (page.item as GamePage)?.isCelebrating ?? false
    }

    Binding {
        target: Actions
        property: "result"
        value: (page.item as GamePage)?.result ?? ""
    }

    Toasts {
        readonly property rect area: (page.item as GamePage)?.messageArea ?? Qt.rect(0, 0, page.width, page.height)

        x: area.x
        width: area.width
        height: area.height
    }

    Loader {
        anchors.fill: parent
        focus: App.offersLesson
        source: stage.hasBegun && App.offersLesson ? "../lesson/LessonOffer.qml" : ""
    }

    Announcer {
    }

    MusicDrop {
        objectName: "drop"
        anchors.fill: parent
    }

    Loader {
        anchors.centerIn: parent
        source: Pictures.importing ? "ImportProgress.qml" : ""
    }
}

import QtQuick
import QtQuick.Layouts
import Lianliankan

// The Journey's tab of the start card offers the levels on their route, the pace, and the gallery.
StartTab {
    id: tab

    readonly property int stars: Array.from(Progress.stars).reduce((sum, stars) => sum + stars, 0)
    readonly property int bestSeconds: Progress.journeyBestSeconds(route.level)
    readonly property string shift: Catalogue.journeyShift(route.level)

    key: "journey"
    sentence: qsTr("Each level hides a picture for your gallery.")
    usualHeight: Theme.scaled(290)
    previewShare: 0.55
    narrowPreviewHeight: Math.max(Theme.scaled(170), 4 * Theme.target + 16)
    record.other: stars > 0 ? qsTr("Stars: %1 of %2").arg(stars).arg(3 * Progress.journeyLevels) : ""
    problem: route.isOpen ? "" : qsTr("Clear the levels before it first.")
    sideAction: Actions.gallery
    onPlayChosen: TileStarter.playJourney(route.level)
    onContinueChosen: App.resume(key)

    preview: RouteMap {
        id: route

        anchors.fill: parent
        onChosen: tab.hasNewOptions = true
        onConfirmed: tab.confirmed()
    }

    RowLayout {
        spacing: Theme.scaled(12)

        ColumnLayout {
            spacing: 0

            Paragraph {
                text: qsTr("Level %1").arg(route.level) + " · " + Names.scene(route.level)
                font.bold: true

                Layout.fillWidth: true
            }
            StartNote {
                readonly property string bestTime: tab.bestSeconds < 0 ? "" : qsTr("Best time %1").arg(Names.time(tab.bestSeconds))

                text: tab.problem || [Names.shift(tab.shift), bestTime].filter(Boolean).join(" · ")
            }
        }
        Item {
            implicitWidth: example.width
            implicitHeight: example.height
            visible: route.isOpen && tab.shift !== "none"

            ShiftExample {
                id: example

                shift: tab.shift
            }
        }
    }
    PaceChoice {
        timedNote: qsTr("One star for clearing it, two without Hint, Shuffle or Undo, and three with half the time left too.")
        relaxedNote: qsTr("No clock. You still earn the picture, and up to two stars.")
        onChanged: tab.hasNewOptions = true
    }
}

import QtQuick
import Lianliankan

// This dialog asks which Journey level to play.
Dialog {
    id: dialog

    readonly property bool canContinue: App.modesInProgress.includes("journey")
    readonly property bool isOpen: Progress.stars[route.level - 1] > 0 || route.level === Progress.nextLevel
    readonly property int bestSeconds: Progress.journeyBestSeconds(route.level)

    function play(): void {
        if (isOpen)
            accept();
    }

    title: Modes.nameOf("journey") + "  ·  " + qsTr("Stars: %1 of %2").arg(Array.from(Progress.stars).reduce((sum, stars) => sum + stars, 0)).arg(3 * Progress.journeyLevels)
    bodyWidth: 720
    onAccepted: TileStarter.playJourney(route.level)

    buttons: [
        Button {
            text: qsTr("Cancel")
            onClicked: dialog.reject()
        },
        Button {
            text: qsTr("Play Level %1").arg(route.level)
            primary: !dialog.canContinue
            focus: !dialog.canContinue
            enabled: dialog.isOpen
            onClicked: dialog.play()
        },
        Button {
            text: qsTr("Continue")
            visible: dialog.canContinue
            primary: true
            focus: dialog.canContinue
            onClicked: {
                App.resume("journey");
                dialog.close();
            }
        }
    ]

    RouteMap {
        id: route

        width: parent.width
        height: Math.round(Math.max(200, 0.5 * width))
        onConfirmed: dialog.play()
    }
    Row {
        spacing: 14

        ShiftExample {
            id: example

            shift: Catalogue.journeyShift(route.level)
        }
        Column {
            width: route.width - example.width - 14
            spacing: 2

            Paragraph {
                width: parent.width
                text: qsTr("Level %1").arg(route.level) + " · " + Names.scene(route.level)
                font.pixelSize: 16
                font.bold: true
            }
            Paragraph {
                width: parent.width
                text: [Names.shift(example.shift), dialog.bestSeconds < 0 ? "" : qsTr("Best time %1").arg(Names.time(dialog.bestSeconds))].filter(Boolean).join(" · ")
            }
            Paragraph {
                width: parent.width
                text: dialog.isOpen ? qsTr("One star for clearing it, two without Hint, Shuffle or Undo, and three with half the time left too.") : qsTr("Clear the levels before it first.")
                color: Theme.muted
                font.pixelSize: Theme.smallSize
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This part of the gallery shows the earned pictures large, one at a time.
FocusScope {
    id: page

    readonly property int level: Progress.pictures[view.currentIndex] ?? 1
    readonly property int bestSeconds: Route.bestSeconds(String(level))
    readonly property bool isNarrow: width < Theme.scaled(480)

    signal closed

    function show(wanted: int): void {
        view.positionViewAtIndex(Progress.pictures.indexOf(wanted), ListView.Beginning);
        view.currentIndex = Progress.pictures.indexOf(wanted);
    }

    focus: true
    onLevelChanged: Notices.spoken(Names.scene(level))

    Keys.onLeftPressed: view.decrementCurrentIndex()
    Keys.onRightPressed: view.incrementCurrentIndex()
    Keys.onEscapePressed: page.closed()

    Strip {
        id: strip

        title: Names.scene(page.level)
        //: %1 is the number of a level.
        subtitle: qsTr("Level %1").arg(page.level)

        stats: [
            Stat {
                visible: page.bestSeconds >= 0
                //: A label for the player's shortest time.
                label: qsTr("Best time")
                value: Names.time(page.bestSeconds)
            }
        ]
    }

    ColumnLayout {
        anchors.top: strip.bottom
        anchors.bottom: parent.bottom
        anchors.left: parent.left
        anchors.right: parent.right
        anchors.margins: 10
        spacing: 6

        RowLayout {
            spacing: 0

            Button {
                text: qsTr("Previous Picture")
                showsText: false
                glyph: "back"
                enabled: view.currentIndex > 0
                whyOff: qsTr("This is your first picture.")
                focusPolicy: Qt.TabFocus
                onClicked: view.decrementCurrentIndex()

                Layout.preferredWidth: Theme.scaled(44)
                Layout.preferredHeight: Theme.scaled(64)
            }
            ListView {
                id: view

                objectName: "viewer"
                model: Progress.pictures.length
                orientation: ListView.Horizontal
                snapMode: ListView.SnapOneItem
                highlightRangeMode: ListView.StrictlyEnforceRange
                highlightMoveDuration: 250 * Theme.motion
                highlightMoveVelocity: -1
                cacheBuffer: Math.max(0, width)
                clip: true

                Layout.fillWidth: true
                Layout.fillHeight: true

                delegate: Item {
                    id: picturePage

                    required property int index
                    readonly property int level: Progress.pictures[index] ?? 1

                    width: view.width
                    height: view.height

                    Accessible.role: Accessible.Graphic
                    Accessible.name: Names.scene(level)

                    Sheet {
                        anchors.fill: picture
                        anchors.margins: -7
                        radius: 6
                        color: Theme.ivory
                    }
                    Cover {
                        id: picture

                        anchors.centerIn: parent
                        width: Math.round(Math.min(picturePage.width - 28, 1.6 * (picturePage.height - 28)))
                        height: Math.round(width / 1.6)
                        art: "scenes/" + picturePage.level + ".svg"
                    }
                }
            }
            Button {
                text: qsTr("Next Picture")
                showsText: false
                glyph: "forward"
                enabled: view.currentIndex < view.count - 1
                whyOff: qsTr("Clear more levels of the Journey to earn more pictures.")
                focusPolicy: Qt.TabFocus
                onClicked: view.incrementCurrentIndex()

                Layout.preferredWidth: Theme.scaled(44)
                Layout.preferredHeight: Theme.scaled(64)
            }
        }

        RowLayout {
            spacing: Theme.scaled(8)

            Layout.alignment: Qt.AlignHCenter
            Layout.fillHeight: false

            Button {
                //: A button that returns to the page before.
                text: qsTr("Back")
                glyph: "back"
                showsText: !page.isNarrow
                focus: true
                onClicked: page.closed()
            }
            Button {
                text: qsTr("Play This Level")
                glyph: page.isNarrow ? "" : "play"
                onClicked: TileStarter.playJourney(String(page.level))

                Layout.fillWidth: true
                Layout.maximumWidth: implicitWidth
            }
            Button {
                text: qsTr("Use as Background")
                glyph: page.isNarrow ? "" : "gallery"
                onClicked: Pictures.useScene(page.level)

                Layout.fillWidth: true
                Layout.maximumWidth: implicitWidth
            }
        }
    }
}

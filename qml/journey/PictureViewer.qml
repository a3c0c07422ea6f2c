pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This part of the gallery shows the earned pictures large, one at a time.
FocusScope {
    id: page

    readonly property int level: Progress.pictures[view.currentIndex] ?? 1
    readonly property int bestSeconds: Progress.journeyBestSeconds(level)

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
        subtitle: qsTr("Level %1").arg(page.level)

        stats: [
            Stat {
                visible: page.bestSeconds >= 0
                label: qsTr("Best time")
                value: Names.time(page.bestSeconds)
            }
        ]
    }

    ListView {
        id: view

        objectName: "viewer"
        y: strip.y + strip.height + 12
        width: parent.width
        height: buttons.y - y - 12
        model: Progress.pictures.length
        orientation: ListView.Horizontal
        snapMode: ListView.SnapOneItem
        highlightRangeMode: ListView.StrictlyEnforceRange
        highlightMoveDuration: 250 * Theme.motion
        highlightMoveVelocity: -1
        cacheBuffer: width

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
                width: Math.round(Math.min(picturePage.width - 140, 1.6 * (picturePage.height - 14)))
                height: Math.round(width / 1.6)
                art: "scenes/" + picturePage.level + ".svg"
            }
        }
    }

    Button {
        x: 10
        anchors.verticalCenter: view.verticalCenter
        width: 44
        height: 64
        text: qsTr("Previous Picture")
        showsText: false
        glyph: "back"
        enabled: view.currentIndex > 0
        focusPolicy: Qt.TabFocus
        onClicked: view.decrementCurrentIndex()
    }

    Button {
        x: parent.width - width - 10
        anchors.verticalCenter: view.verticalCenter
        width: 44
        height: 64
        text: qsTr("Next Picture")
        showsText: false
        glyph: "forward"
        enabled: view.currentIndex < view.count - 1
        focusPolicy: Qt.TabFocus
        onClicked: view.incrementCurrentIndex()
    }

    Row {
        id: buttons

        anchors.horizontalCenter: parent.horizontalCenter
        y: parent.height - height - 14
        spacing: 10

        Button {
            text: qsTr("Back")
            glyph: "back"
            showsText: page.width >= 480
            focus: true
            onClicked: page.closed()
        }
        Button {
            text: qsTr("Play This Level")
            glyph: page.width >= 480 ? "play" : ""
            onClicked: TileStarter.playJourney(page.level)
        }
        Button {
            text: qsTr("Use as Background")
            glyph: page.width >= 480 ? "gallery" : ""
            onClicked: Pictures.useScene(page.level)
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Lianliankan

// This view lists the tracks. A click plays a track, and so does Enter on the one that the arrow keys have reached.
Rectangle {
    readonly property int count: list.count

    radius: Theme.radius
    color: Theme.field
    border.color: Theme.line

    ListView {
        id: list

        readonly property int playing: Sound.place

        function reach(place: int): void {
            currentIndex = Math.max(0, Math.min(count - 1, place));
            positionViewAtIndex(currentIndex, ListView.Contain);
        }

        function reachPlaying(): void {
            reach(playing);
        }

        objectName: "tracks"
        anchors.fill: parent
        anchors.margins: Theme.scaled(4)
        boundsBehavior: Flickable.StopAtBounds
        // A highlight that followed the current row would scroll through every row on its way there.
        highlightFollowsCurrentItem: false
        keyNavigationEnabled: false
        activeFocusOnTab: true
        clip: true
        onPlayingChanged: Qt.callLater(reachPlaying)
        onCountChanged: Qt.callLater(reachPlaying)
        onHeightChanged: Qt.callLater(reachPlaying)

        Keys.onPressed: event => {
            const page = Math.floor(height / Theme.target);
            const steps = {
                [Qt.Key_Up]: -1,
                [Qt.Key_Down]: 1,
                [Qt.Key_PageUp]: -page,
                [Qt.Key_PageDown]: page,
                [Qt.Key_Home]: -count,
                [Qt.Key_End]: count
            };
            event.accepted = event.key in steps;
            if (event.accepted)
                reach(currentIndex + steps[event.key]);
        }
        Accessible.role: Accessible.List
        //: The list of pieces of music.
        Accessible.name: qsTr("Tracks")

        model: TrackModel {
        }

        T.ScrollBar.vertical: ScrollBar {
            minimumSize: 0.1
        }

        delegate: Pressable {
            id: row

            required property int index
            required property string name
            required property string folder
            readonly property bool isPlaying: index === list.playing

            width: list.width - Theme.scaled(8)
            height: Theme.target
            leftPadding: Theme.scaled(8)
            rightPadding: Theme.scaled(10)
            text: name
            focusPolicy: Qt.NoFocus
            onClicked: Sound.pick(index)

            Accessible.role: Accessible.ListItem
            Accessible.selected: isPlaying
            Accessible.description: folder

            background: Rectangle {
                radius: Theme.scaled(6)
                color: row.isPlaying ? Theme.lit : row.hovered ? Theme.hover : "transparent"
                border.width: row.activeFocus ? 2 : 0
                border.color: Theme.accent
            }

            contentItem: RowLayout {
                spacing: Theme.scaled(8)

                Icon {
                    Layout.preferredWidth: size
                    Layout.preferredHeight: size
                    size: Theme.scaled(18)
                    name: row.isPlaying ? "music" : ""
                }
                Label {
                    Layout.fillWidth: true
                    text: row.name
                    font.bold: row.isPlaying
                }
                Label {
                    Layout.maximumWidth: row.width / 3
                    text: row.folder
                    color: Theme.muted
                    font.pixelSize: Theme.smallSize
                }
            }
        }
    }
}

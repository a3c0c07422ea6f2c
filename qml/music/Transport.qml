import QtQuick
import Lianliankan

// This item shows the current track and the playback buttons, which go below the text if there is no room beside it.
Item {
    id: transport

    readonly property bool isStacked: width - buttons.width < 200

    function takeFocus(): void {
        play.forceActiveFocus();
    }

    implicitHeight: isStacked ? words.height + 8 + buttons.height : words.height

    Column {
        id: words

        width: transport.isStacked ? parent.width : buttons.x - 12

        Accessible.role: Accessible.StaticText
        Accessible.name: title.text + ", " + artist.text

        Label {
            id: title

            width: parent.width
            height: 28
            text: Sound.loading ? qsTr("Looking for tracks…") : Sound.title
            font.pixelSize: 18
            font.bold: true
        }
        Label {
            id: artist

            width: parent.width
            height: 22
            text: Sound.loading ? "" : Sound.artist
            color: Theme.muted
        }
    }

    Row {
        id: buttons

        x: transport.isStacked ? 0 : parent.width - width
        y: transport.isStacked ? words.height + 8 : Math.round((words.height - height) / 2)
        spacing: 6

        TransportButton {
            command: Actions.shuffleMusic
        }
        TransportButton {
            command: Actions.previousTrack
        }
        TransportButton {
            id: play

            command: Actions.playMusic
            primary: true
        }
        TransportButton {
            command: Actions.nextTrack
        }
        TransportButton {
            command: Actions.repeatMusic
        }
    }
}

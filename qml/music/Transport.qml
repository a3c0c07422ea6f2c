import QtQuick
import QtQuick.Layouts
import Lianliankan

// This item shows the current track and the playback buttons, which go below the text if there is no room beside it.
GridLayout {
    required property bool isStacked

    function takeFocus(): void {
        play.forceActiveFocus();
    }

    columns: isStacked ? 1 : 2
    columnSpacing: Theme.scaled(12)
    rowSpacing: Theme.scaled(8)

    ColumnLayout {
        spacing: 0

        Accessible.role: Accessible.StaticText
        Accessible.name: title.text + ", " + artist.text

        Label {
            id: title

            Layout.fillWidth: true
            Layout.preferredHeight: Theme.scaled(28)
            text: Sound.loading ? qsTr("Looking for tracks…") : Sound.title
            font.pixelSize: Theme.scaled(18)
            font.bold: true
        }
        Label {
            id: artist

            Layout.fillWidth: true
            Layout.preferredHeight: Theme.scaled(22)
            text: Sound.loading ? "" : Sound.artist
            color: Theme.muted
        }
    }

    RowLayout {
        spacing: Theme.scaled(6)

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

import QtQuick
import Lianliankan

// This dialog is the music player, with the playback buttons, the list of tracks and the volumes.
Dialog {
    id: dialog

    title: qsTr("Playlist: %L1 of %L2").arg(Sound.place + 1).arg(tracks.count)
    bodyWidth: 520
    onOpened: transport.takeFocus()

    leftButtons: [
        Button {
            action: Actions.changeMusic
            glyph: Actions.changeMusic.glyph
            showsText: !dialog.isNarrow
        },
        Button {
            action: Actions.musicFolder
            glyph: Actions.musicFolder.glyph
            showsText: !dialog.isNarrow
        },
        TransportButton {
            command: Actions.defaultMusic
        }
    ]

    buttons: Button {
        text: qsTr("Close")
        onClicked: dialog.close()
    }

    Transport {
        id: transport

        width: parent.width
    }
    // Problems are repeated here, because the problem banner lies behind this dialog.
    Paragraph {
        id: problem

        width: parent.width
        visible: text !== ""
        text: Notices.problem
        color: Theme.danger
        font.pixelSize: Theme.smallSize
    }
    TrackView {
        id: tracks

        width: parent.width
        height: Math.max(2 * Theme.target, Math.min(7 * Theme.target, (dialog.parent?.height ?? 0) - transport.height - volumes.height - (problem.visible ? problem.height + 12 : 0) - 170))

        MusicDrop {
            anchors.fill: parent
        }
    }
    Row {
        id: volumes

        spacing: 24

        VolumeStepper {
            label: qsTr("Music Volume")
            setting: "volume"
            columns: dialog.isNarrow ? 1 : 2
        }
        VolumeStepper {
            label: qsTr("Effects Volume")
            setting: "effects_volume"
            columns: dialog.isNarrow ? 1 : 2
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Lianliankan

// This dialog is the music player, with the playback buttons, the list of tracks and the volumes.
Dialog {
    id: dialog

    //: %L1 is the number of the track that is playing, and %L2 the number of tracks.
    title: qsTr("Playlist: %L1 of %L2").arg(Sound.place + 1).arg(tracks.count)
    bodyWidth: Theme.scaled(520)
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

        isStacked: dialog.isNarrow
        Layout.fillWidth: true
    }
    // Problems are repeated here, because the problem banner lies behind this dialog.
    Paragraph {
        id: problem

        Layout.fillWidth: true
        visible: text !== ""
        text: Notices.problem
        color: Theme.danger
        font.pixelSize: Theme.smallSize
    }
    TrackView {
        id: tracks

        readonly property real gap: (parent as ColumnLayout).spacing
        readonly property real restHeight: transport.implicitHeight + volumes.implicitHeight + 2 * gap + (problem.visible ? Math.ceil(problem.implicitHeight) + gap : 0)

        Layout.fillWidth: true
        Layout.preferredHeight: Math.max(2 * Theme.target, Math.min(7 * Theme.target, dialog.mostBodyHeight - restHeight))

        MusicDrop {
            anchors.fill: parent
        }
    }
    RowLayout {
        id: volumes

        readonly property bool isStacked: dialog.isNarrow || musicVolume.unstackedWidth + spacing + effectsVolume.unstackedWidth > dialog.innerWidth

        spacing: Theme.scaled(24)

        VolumeStepper {
            id: musicVolume

            label: qsTr("Music Volume")
            setting: "volume"
            columns: volumes.isStacked ? 1 : 2
        }
        VolumeStepper {
            id: effectsVolume

            label: qsTr("Effects Volume")
            setting: "effects_volume"
            columns: volumes.isStacked ? 1 : 2
        }
    }
}

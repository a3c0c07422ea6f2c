import QtQuick
import Lianliankan

// This frame, in a seat's colour and with its mark, lies around the tile that the seat has selected.
Item {
    id: frame

    required property int index
    required property size pitch
    readonly property NamedMember member: NamedMember {
        seat: frame.index
    }
    readonly property int weight: Math.max(2, Math.round(width / 8))

    x: member.selected.x * width
    y: member.selected.y * height
    width: pitch.width
    height: pitch.height
    visible: member.selected.x >= 0

    Accessible.role: Accessible.StaticText
    //: A screen reader says this of a tile. %1 is a partner's name.
    Accessible.name: Names.place(qsTr("Selected by %1").arg(member.title), member.selected)

    // The frame reaches a little beyond the tile, so that it can be thick and still leave the face in sight.
    Rectangle {
        id: outline

        anchors.fill: parent
        anchors.margins: -Math.round(0.6 * frame.weight)
        radius: width / 5
        color: Qt.alpha(frame.member.colour, 0.15)
        border.color: Theme.ink
        border.width: frame.weight + 2

        Rectangle {
            anchors.fill: parent
            anchors.margins: 1
            radius: outline.radius - 1
            color: "transparent"
            border.color: frame.member.colour
            border.width: frame.weight
        }
    }
    // The marks take different corners, so that two seats which select the same tile both show.
    SeatMark {
        readonly property int overhang: Math.round(0.45 * width)

        x: mark % 2 === 0 ? -overhang : frame.width - width + overhang
        y: mark % 4 < 2 ? -overhang : frame.height - height + overhang
        width: Math.max(12, Math.round(0.64 * frame.width))
        mark: frame.member.mark
    }
}

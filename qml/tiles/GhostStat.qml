import QtQuick
import Lianliankan

// This Stat gives the lead over a ghost in the strip of a narrow page.
Stat {
    id: stat

    required property Seat seat
    required property PageLayout layout
    readonly property GhostWords words: GhostWords {
        clock: stat.seat.clock
    }

    objectName: "ghost"
    leastWidth: 108 * unit
    label: words.owner
    value: words.lead
    color: words.leadColour
    unit: layout.unit
    size: 14 * unit
}

import QtQuick
import Lianliankan

// This card holds Together's clock. It turns blue while the clock is frozen, and red when time is nearly up.
Rectangle {
    required property Seat seat

    radius: 12
    color: seat.clock.frozenSeconds > 0 ? Theme.frozenGlass : seat.clock.urgent ? Theme.urgentGlass : Theme.glass
    border.color: Theme.glassEdge
}

import QtQuick
import Lianliankan

// This entry of the help explains the rooms, in which both Duel and Together are played with friends.
HelpItem {
    title: qsTr("With friends")
    text: qsTr("Invite Friends copies an invite to send in any chat, and your friends paste it to join. On a home network, a six-digit code will do. Every room is encrypted, and its rounds do not pause. Whoever comes during a round watches, and can take a seat for the next.")

    Icon {
        size: Theme.scaled(44)
        name: "globe"
        color: Theme.accent
    }
}

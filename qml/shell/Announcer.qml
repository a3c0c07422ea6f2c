import QtQuick
import Lianliankan

// The Announcer passes Notices.spoken to the screen reader. Qt 6.4 cannot ask for speech, but a screen reader reads a
// notification as it appears.
Item {
    id: announcer

    property string text

    width: 1
    height: 1
    visible: false

    Accessible.role: Accessible.Notification
    Accessible.name: text

    Connections {
        function onSpoken(text: string): void {
            announcer.visible = false;
            announcer.text = text;
            announcer.visible = true;
        }

        target: Notices
    }
}

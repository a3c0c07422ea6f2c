import QtQuick
import QtQuick.Templates as T
import Lianliankan

T.MenuSeparator {
    implicitHeight: 9
    padding: 4

    contentItem: Rectangle {
        color: Theme.line
    }
}

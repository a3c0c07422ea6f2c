import QtQuick
import Lianliankan

// Together's tab of the start card shows the one board that everyone shares.
RoomTab {
    key: "together"
    sentence: qsTr("Together: everyone plays on one board, against one clock. How many boards can you clear in a row?")
    nextStep: qsTr("Next you choose who plays: a computer partner, someone beside you, or friends anywhere.")

    preview: BoardPreview {
        layout: "heart"
    }
}

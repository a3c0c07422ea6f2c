import QtQuick

// AddressKind puts the kind of network that an address belongs to into words and an icon.
QtObject {
    required property string key
    readonly property string glyph: key === "wifi" ? "wifi" : key === "vpn" ? "lock" : "network"
    readonly property string name: {
        switch (key) {
        case "wifi":
            return qsTr("Wi-Fi");
        case "cable":
            //: A wired network.
            return qsTr("Cable");
        case "vpn":
            return qsTr("VPN");
        case "virtual":
            return qsTr("Virtual network");
        case "own":
            return qsTr("This computer only");
        default:
            return qsTr("Other network");
        }
    }
}

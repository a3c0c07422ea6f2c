pragma Singleton
import QtQuick
import Lianliankan 1.0 // This imports only the Rust types, because the whole module would be a cycle.

// MapNames translates the names of the maps.
QtObject {
    readonly property var builtIn: {
        "rectangle":
        //: This and those that follow are the names of shapes in which tiles are laid out.
        qsTr("Rectangle"),
        "apple": qsTr("Apple"),
        "bell": qsTr("Bell"),
        "boat": qsTr("Boat"),
        "bridge": qsTr("Arch Bridge"),
        "butterfly": qsTr("Butterfly"),
        "cactus": qsTr("Cactus"),
        "cake": qsTr("Cake"),
        "camel": qsTr("Camel"),
        "camera": qsTr("Camera"),
        "car": qsTr("Car"),
        "castle": qsTr("Castle"),
        "cat": qsTr("Cat"),
        "checks":
        //: A chequered pattern.
        qsTr("Checks"),
        "chessboard": qsTr("Chessboard"),
        "chevrons":
        //: A pattern of V-shaped stripes.
        qsTr("Chevrons"),
        "cloud": qsTr("Rain Cloud"),
        "coin": qsTr("Coin"),
        "crab": qsTr("Crab"),
        "crown": qsTr("Crown"),
        "cup": qsTr("Teacup"),
        "diamond":
        //: A cut gem.
        qsTr("Diamond"),
        "dice": qsTr("Dice"),
        "dinosaur": qsTr("Dinosaur"),
        "domino": qsTr("Domino"),
        "duck": qsTr("Duck"),
        "elephant": qsTr("Elephant"),
        "fish": qsTr("Fish"),
        "gate": qsTr("Gate"),
        "goblet": qsTr("Goblet"),
        "greatwall": qsTr("Great Wall"),
        "heart": qsTr("Heart"),
        "hourglass": qsTr("Hourglass"),
        "house": qsTr("House"),
        "icecream": qsTr("Ice Cream"),
        "key":
        //: A key that opens a lock.
        qsTr("Key"),
        "ladybird": qsTr("Ladybird"),
        "lantern": qsTr("Lantern"),
        "lattice": qsTr("Lattice"),
        "lozenges":
        //: A pattern of small rhombuses.
        qsTr("Lozenges"),
        "moon": qsTr("Moon"),
        "mountain": qsTr("Snowy Mountain"),
        "mushroom": qsTr("Mushroom"),
        "owl": qsTr("Owl"),
        "pagoda": qsTr("Pagoda"),
        "panda": qsTr("Panda"),
        "penguin": qsTr("Penguin"),
        "pinwheel":
        //: A toy windmill.
        qsTr("Pinwheel"),
        "plane":
        //: An aeroplane.
        qsTr("Plane"),
        "rabbit": qsTr("Rabbit"),
        "robot": qsTr("Robot"),
        "rocket": qsTr("Rocket"),
        "snowflake": qsTr("Snowflake"),
        "snowman": qsTr("Snowman"),
        "spiral": qsTr("Spiral"),
        "star": qsTr("Star"),
        "submarine": qsTr("Submarine"),
        "target":
        //: A target for archery.
        qsTr("Target"),
        "teapot": qsTr("Teapot"),
        "temple": qsTr("Temple"),
        "train": qsTr("Train"),
        "tree": qsTr("Pine Tree"),
        "tulip": qsTr("Tulip"),
        "turtle": qsTr("Turtle"),
        "umbrella": qsTr("Umbrella"),
        "whale": qsTr("Whale"),
        "window": qsTr("Window"),
        "zigzag": qsTr("Zigzag")
    }

    // `of` returns the name to show for a built-in map, the file of a player's map, or a size.
    function of(layout: string): string {
        return layout.includes(".") ? Maps.ownName(layout) : builtIn[layout] ?? layout.replace("x", "×");
    }
}

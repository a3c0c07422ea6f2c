pragma Singleton
import QtQuick
import Lianliankan 1.0 // This imports only the Rust types, because the whole module would be a cycle.

// Names translates the keys that the bridges use, and formats numbers and times.
QtObject {
    // `faces` names only the faces of the tile set in use, so that no others are translated at startup.
    readonly property list<string> faces: {
        switch (Pictures.tileSet) {
        case "fruit":
            return [qsTr("Watermelon"), qsTr("Bananas"), qsTr("Grapes"), qsTr("Cherries"), qsTr("Pineapple"), qsTr("Carrot"), qsTr("Strawberry"), qsTr("Aubergine"), qsTr("Bok choy"), qsTr("Lotus root"), qsTr("Shiitake mushroom"), qsTr("Sweetcorn"), qsTr("Dragon fruit"), qsTr("Peach", "fruit"), qsTr("Chilli"), qsTr("Star fruit"), qsTr("Pumpkin"), qsTr("Pea pod"), qsTr("Garlic"), qsTr("Bottle gourd"), qsTr("Persimmon"), qsTr("Lychee"), qsTr("Broccoli"), qsTr("Mangosteen"), qsTr("Bamboo shoot"), qsTr("Avocado"), qsTr("Mandarin"), qsTr("Pomegranate"), qsTr("Peanut"), qsTr("Radish"), qsTr("Coconut"), qsTr("Durian"), qsTr("Spring onion"), qsTr("Blueberries"), qsTr("Sugar cane"), qsTr("Apple")];
        case "sweets":
            return [qsTr("Tanghulu"), qsTr("Zongzi"), qsTr("Xiaolongbao"), qsTr("Bubble tea"), qsTr("Teapot"), qsTr("Longevity peach bun"), qsTr("Mooncake"), qsTr("Ice cream cone"), qsTr("Wrapped candy"), qsTr("Strawberry cake"), qsTr("Doughnut"), qsTr("Tangyuan"), qsTr("Gingerbread man"), qsTr("Lollipop"), qsTr("Chocolate bar"), qsTr("Egg tart"), qsTr("Taiyaki"), qsTr("Candy cane"), qsTr("Macarons"), qsTr("Pretzel"), qsTr("Cupcake"), qsTr("Caramel pudding"), qsTr("Ice pop"), qsTr("Dumpling"), qsTr("Box of chocolates"), qsTr("Swiss roll"), qsTr("Pancakes"), qsTr("Cotton candy"), qsTr("Jelly"), qsTr("Egg waffle"), qsTr("Honey pot"), qsTr("Croissant"), qsTr("Mango shaved ice"), qsTr("Spring rolls"), qsTr("Gummy bear"), qsTr("Birthday cake")];
        default:
            return animals();
        }
    }

    function animals(): var {
        return [qsTr("Rat"), qsTr("Ox"), qsTr("Tiger"), qsTr("Rabbit"), qsTr("Dragon"), qsTr("Snake"), qsTr("Horse"), qsTr("Goat"), qsTr("Monkey"), qsTr("Rooster"), qsTr("Dog"), qsTr("Pig"), qsTr("Panda"), qsTr("Koi"), qsTr("Crane"), qsTr("Turtle"), qsTr("Butterfly"), qsTr("Owl"), qsTr("Whale"), qsTr("Crab"), qsTr("Frog"), qsTr("Fox"), qsTr("Cat"), qsTr("Elephant"), qsTr("Peacock"), qsTr("Bee"), qsTr("Octopus"), qsTr("Deer"), qsTr("Duck"), qsTr("Snail"), qsTr("Penguin"), qsTr("Ladybird"), qsTr("Hedgehog"), qsTr("Bat"), qsTr("Seahorse"), qsTr("Dragonfly")];
    }

    function face(number: int): string {
        if (number === 0)
            return qsTr("Stone");
        if (number <= Pictures.pictureCount)
            return qsTr("Picture %1").arg(number);
        return Pictures.tileSet === "mahjong" ? mahjong(number) : faces[number - 1];
    }

    function mahjong(number: int): string {
        if (number <= 9)
            return qsTr("%1 of dots").arg(number);
        if (number <= 18)
            return qsTr("%1 of bamboo").arg(number - 9);
        if (number <= 25)
            return [qsTr("Red dragon"), qsTr("Green dragon"), qsTr("White dragon"), qsTr("East wind"), qsTr("South wind"), qsTr("West wind"), qsTr("North wind")][number - 19];
        if (number <= 34)
            return qsTr("%1 of characters").arg(number - 25);
        return number === 35 ? qsTr("Plum blossom") : qsTr("Orchid");
    }

    // `place` describes a cell and its content for a screen reader.
    function place(what: string, cell: point): string {
        return qsTr("%1, row %2, column %3").arg(what).arg(cell.y + 1).arg(cell.x + 1);
    }

    // `scene` returns the name of a Journey level's picture.
    function scene(level: int): string {
        return [qsTr("Peach Blossom Spring"), qsTr("Li River at Dawn"), qsTr("Tea Hills in the Rain"), qsTr("Water Town"), qsTr("Bamboo Sea"), qsTr("Lotus on West Lake"), qsTr("Rice Terraces"), qsTr("Yellow Mountain Clouds"), qsTr("Crescent Spring"), qsTr("Grassland Evening"), qsTr("The Great Wall in Autumn"), qsTr("Mid-Autumn Moon"), qsTr("Snow Mountain Lake"), qsTr("Plum Blossom in Snow"), qsTr("Lantern Festival")][level - 1] ?? "";
    }

    // `of` returns the translated name of a difficulty, variant or opponent.
    function of(key: string): string {
        switch (key) {
        case "easy":
            return qsTr("Easy");
        case "normal":
            return qsTr("Normal");
        case "hard":
            return qsTr("Hard");
        case "loop":
            return qsTr("Most Rounds");
        case "score":
            return qsTr("Most Points");
        case "beginner":
            return qsTr("Beginner");
        case "casual":
            return qsTr("Casual");
        case "strong":
            return qsTr("Strong");
        case "master":
            return qsTr("Master");
        default:
            return key;
        }
    }

    // `withRank` adds to a heading the reason why the present game is unranked, if it is.
    function withRank(heading: string): string {
        switch (App.unranked) {
        case "relaxed":
            return qsTr("%1 · Relaxed").arg(heading);
        case "known":
            return qsTr("%1 · no record: known board").arg(heading);
        case "seen":
            return qsTr("%1 · no record: seen before").arg(heading);
        case "help":
            return qsTr("%1 · no record: help used").arg(heading);
        case "went-back":
            return qsTr("%1 · no record: went back").arg(heading);
        default:
            return heading;
        }
    }

    function all(keys: var): var {
        return Array.from(keys, key => of(key));
    }

    function shift(key: string): string {
        return [qsTr("No sliding"), qsTr("Slide down"), qsTr("Slide left"), qsTr("Slide to the top and bottom"), qsTr("Slide to both sides"), qsTr("Slide to the middle row"), qsTr("Slide to the middle column"), qsTr("Top slides left, bottom right"), qsTr("Left slides down, right up"), qsTr("Slide to the corners"), qsTr("Slide to the centre")][Catalogue.shifts.indexOf(key)] ?? "";
    }

    function number(value: int): string {
        return value.toLocaleString(Qt.locale(Languages.spoken), "f", 0);
    }

    function time(seconds: int): string {
        return Math.floor(seconds / 60) + ":" + String(seconds % 60).padStart(2, "0");
    }
}

pragma Singleton
import QtQuick
import Lianliankan 1.0 // This imports only the Rust types, because the whole module would be a cycle.

// Names translates the keys that the bridges use, and formats numbers and times.
QtObject {
    // `faces` names only the faces of the tile set in use, so that no others are translated at startup.
    readonly property list<string> faces: {
        switch (Pictures.tileSet) {
        case "fruit":
            //: The first of the fruit and vegetables on the tiles. Mandarin is the citrus fruit.
            return [qsTr("Watermelon"), qsTr("Bananas"), qsTr("Grapes"), qsTr("Cherries"), qsTr("Pineapple"), qsTr("Carrot"), qsTr("Strawberry"), qsTr("Aubergine"), qsTr("Bok choy"), qsTr("Lotus root"), qsTr("Shiitake mushroom"), qsTr("Sweetcorn"), qsTr("Dragon fruit"), qsTr("Peach", "fruit"), qsTr("Chilli"), qsTr("Star fruit"), qsTr("Pumpkin"), qsTr("Pea pod"), qsTr("Garlic"), qsTr("Bottle gourd"), qsTr("Persimmon"), qsTr("Lychee"), qsTr("Broccoli"), qsTr("Mangosteen"), qsTr("Bamboo shoot"), qsTr("Avocado"), qsTr("Mandarin"), qsTr("Pomegranate"), qsTr("Peanut"), qsTr("Radish"), qsTr("Coconut"), qsTr("Durian"), qsTr("Spring onion"), qsTr("Blueberries"), qsTr("Sugar cane"), qsTr("Apple")];
        case "sweets":
            //: Candied hawthorns on a stick: the first of the sweets and snacks on the tiles.
            return [qsTr("Tanghulu"), qsTr("Zongzi"), qsTr("Xiaolongbao"), qsTr("Bubble tea"), qsTr("Teapot"), qsTr("Longevity peach bun"), qsTr("Mooncake"), qsTr("Ice cream cone"), qsTr("Wrapped candy"), qsTr("Strawberry cake"), qsTr("Doughnut"), qsTr("Tangyuan"), qsTr("Gingerbread man"), qsTr("Lollipop"), qsTr("Chocolate bar"), qsTr("Egg tart"), qsTr("Taiyaki"), qsTr("Candy cane"), qsTr("Macarons"), qsTr("Pretzel"), qsTr("Cupcake"), qsTr("Caramel pudding"), qsTr("Ice pop"), qsTr("Dumpling"), qsTr("Box of chocolates"), qsTr("Swiss roll"), qsTr("Pancakes"), qsTr("Cotton candy"), qsTr("Jelly"), qsTr("Egg waffle"), qsTr("Honey pot"), qsTr("Croissant"), qsTr("Mango shaved ice"), qsTr("Spring rolls"), qsTr("Gummy bear"), qsTr("Birthday cake")];
        default:
            return animals();
        }
    }

    function animals(): var {
        //: The first of the animals on the tiles. The first twelve are the Chinese zodiac.
        return [qsTr("Rat"), qsTr("Ox"), qsTr("Tiger"), qsTr("Rabbit"), qsTr("Dragon"), qsTr("Snake"), qsTr("Horse"), qsTr("Goat"), qsTr("Monkey"), qsTr("Rooster"), qsTr("Dog"), qsTr("Pig"), qsTr("Panda"), qsTr("Koi"), qsTr("Crane"), qsTr("Turtle"), qsTr("Butterfly"), qsTr("Owl"), qsTr("Whale"), qsTr("Crab"), qsTr("Frog"), qsTr("Fox"), qsTr("Cat"), qsTr("Elephant"), qsTr("Peacock"), qsTr("Bee"), qsTr("Octopus"), qsTr("Deer"), qsTr("Duck"), qsTr("Snail"), qsTr("Penguin"), qsTr("Ladybird"), qsTr("Hedgehog"), qsTr("Bat"), qsTr("Seahorse"), qsTr("Dragonfly")];
    }

    function face(number: int): string {
        if (number === 0)
            //: An obstacle on the board.
            return qsTr("Stone");
        if (number <= Pictures.pictureCount)
            //: %1 is the number of one of the player's own pictures.
            return qsTr("Picture %1").arg(number);
        return Pictures.tileSet === "mahjong" ? mahjong(number) : faces[number - 1];
    }

    function mahjong(number: int): string {
        if (number <= 9)
            //: A mahjong tile. %1 is its number, from 1 to 9.
            return qsTr("%1 of dots").arg(number);
        if (number <= 18)
            //: A mahjong tile. %1 is its number, from 1 to 9.
            return qsTr("%1 of bamboo").arg(number - 9);
        if (number <= 25)
            //: The dragons and the winds are mahjong tiles.
            return [qsTr("Red dragon"), qsTr("Green dragon"), qsTr("White dragon"), qsTr("East wind"), qsTr("South wind"), qsTr("West wind"), qsTr("North wind")][number - 19];
        if (number <= 34)
            //: A mahjong tile. %1 is its number, from 1 to 9.
            return qsTr("%1 of characters").arg(number - 25);
        //: A flower tile in mahjong.
        return number === 35 ? qsTr("Plum blossom") : qsTr("Orchid");
    }

    // `piece` describes a stone or a tile for a screen reader. It takes BoardModel's roles.
    function piece(number: int, kind: int, isToRescue: bool): string {
        const name = withObstacle(number, kind);
        //: A screen reader says this of a tile that the player must take to win. %1 describes the tile, as in "Rat in ice".
        return isToRescue ? qsTr("%1, to rescue").arg(name) : name;
    }

    function withObstacle(number: int, kind: int): string {
        switch (kind) {
        case BoardModel.Ice:
            //: %1 is a tile's picture, such as "Rat".
            return qsTr("%1 in ice").arg(face(number));
        case BoardModel.Key:
            //: %1 is a tile's picture, such as "Rat". The key opens locks.
            return qsTr("%1 with a key").arg(face(number));
        case BoardModel.Lock:
            //: %1 is a tile's picture, such as "Rat".
            return qsTr("%1, locked").arg(face(number));
        case BoardModel.Veil:
            if (number < 0)
                return qsTr("Veiled tile");
            //: %1 is a tile's picture, such as "Rat", which shows only while the tile is selected.
            return qsTr("%1 under a veil").arg(face(number));
        default:
            return face(number);
        }
    }

    // `look` returns the name of a tile back or a table cloth.
    function look(key: string): string {
        switch (key) {
        case "plain":
            //: A tile back is the coloured rear of a tile. Jade, coral, indigo, plum and gold are colours.
            return qsTr("Jade tile back");
        case "coral":
            return qsTr("Coral tile back");
        case "indigo":
            return qsTr("Indigo tile back");
        case "plum":
            //: Plum is a colour.
            return qsTr("Plum tile back");
        case "gold":
            return qsTr("Gold tile back");
        case "bamboo":
            return qsTr("Bamboo table cloth");
        case "waves":
            return qsTr("Wave table cloth");
        case "brocade":
            return qsTr("Brocade table cloth");
        case "night":
            return qsTr("Starry table cloth");
        default:
            return key;
        }
    }

    // `place` describes a cell and its content for a screen reader.
    function place(what: string, cell: point): string {
        //: %1 says what lies in a cell, such as "Rat". %2 and %3 are numbers.
        return qsTr("%1, row %2, column %3").arg(what).arg(cell.y + 1).arg(cell.x + 1);
    }

    // `scene` returns the name of a Journey level's picture.
    function scene(level: int): string {
        //: The first of fifteen Chinese landscapes: the hidden valley of Tao Yuanming's tale.
        return [qsTr("Peach Blossom Spring"), qsTr("Li River at Dawn"), qsTr("Tea Hills in the Rain"), qsTr("Water Town"), qsTr("Bamboo Sea"), qsTr("Lotus on West Lake"), qsTr("Rice Terraces"), qsTr("Yellow Mountain Clouds"), qsTr("Crescent Spring"), qsTr("Grassland Evening"), qsTr("The Great Wall in Autumn"), qsTr("Mid-Autumn Moon"), qsTr("Snow Mountain Lake"), qsTr("Plum Blossom in Snow"), qsTr("Lantern Festival")][level - 1] ?? "";
    }

    // `of` returns the translated name of a difficulty, variant or opponent.
    function of(key: string): string {
        switch (key) {
        case "easy":
            //: A difficulty.
            return qsTr("Easy");
        case "normal":
            //: A difficulty.
            return qsTr("Normal");
        case "hard":
            //: A difficulty.
            return qsTr("Hard");
        case "loop":
            //: A variant of Five & Snake, whose goal is to win the most rounds.
            return qsTr("Most Rounds");
        case "score":
            //: A variant of Five & Snake, whose goal is to score the most points.
            return qsTr("Most Points");
        case "beginner":
            //: The first of four strengths of a computer player.
            return qsTr("Beginner");
        case "casual":
            //: The second of four strengths of a computer player.
            return qsTr("Casual");
        case "strong":
            //: The third of four strengths of a computer player.
            return qsTr("Strong");
        case "master":
            //: The highest of four strengths of a computer player.
            return qsTr("Master");
        default:
            return key;
        }
    }

    // `withRank` adds to a heading the reason why the present game is unranked, if it is.
    function withRank(heading: string): string {
        switch (App.unranked) {
        case "relaxed":
            //: %1 is the game's heading. Relaxed is the option to play with no clock.
            return qsTr("%1 · Relaxed").arg(heading);
        case "known":
            //: %1 is the game's heading. The game sets no record, because its board was known.
            return qsTr("%1 · no record: known board").arg(heading);
        case "seen":
            //: %1 is the game's heading. The game sets no record, because its board was seen before.
            return qsTr("%1 · no record: seen before").arg(heading);
        case "help":
            //: %1 is the game's heading. The game sets no record, because the player had help.
            return qsTr("%1 · no record: help used").arg(heading);
        case "went-back":
            //: %1 is the game's heading. The game sets no record, because the player went back to an earlier move.
            return qsTr("%1 · no record: went back").arg(heading);
        default:
            return heading;
        }
    }

    function all(keys: var): var {
        return Array.from(keys, key => of(key));
    }

    function shift(key: string): string {
        //: The first of the ways in which tiles move after a match. "Slide down" and the rest describe, and do not command.
        return [qsTr("No sliding"), qsTr("Slide down"), qsTr("Slide left"), qsTr("Slide to the top and bottom"), qsTr("Slide to both sides"), qsTr("Slide to the middle row"), qsTr("Slide to the middle column"), qsTr("Top slides left, bottom right"), qsTr("Left slides down, right up"), qsTr("Slide to the corners"), qsTr("Slide to the centre")][Catalogue.shifts.indexOf(key)] ?? "";
    }

    function number(value: int): string {
        return value.toLocaleString(Qt.locale(Languages.locale), "f", 0);
    }

    // `day` is written as the bridges write it, such as 2026-12-24. A year of two digits could be taken for the day.
    function shortDate(day: string): string {
        const locale = Qt.locale(Languages.locale);
        return new Date(day + "T12:00").toLocaleDateString(locale, locale.dateFormat(Locale.ShortFormat).replace(/y+/, "yyyy"));
    }

    function time(seconds: int): string {
        return Math.floor(seconds / 60) + ":" + String(seconds % 60).padStart(2, "0");
    }
}

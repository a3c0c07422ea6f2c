pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// These effects show keys, locks, veils and lifebuoys coming off their tiles, which can be played at once.
Item {
    id: effects

    required property Board board
    readonly property size pitch: board.pitch
    // These are the middles of the drawings in resources/tiles/, in cells.
    readonly property point keyMiddle: Qt.point(0.5, 0.83)
    readonly property point padlockMiddle: Qt.point(0.5, 0.86)
    readonly property point lifebuoyMiddle: Qt.point(0.815, 0.154)

    function easedOut(share: real): real {
        return 1 - Math.pow(1 - share, 3);
    }

    Connections {
        function onKeysTaken(cells: var): void {
            glints.stop();
            keys.start(cells);
        }

        function onFreed(obstacle: string, cells: var): void {
            if (obstacle === "lock")
                locks.start(cells);
            else if (obstacle === "veil")
                veils.start(cells);
        }

        function onRescued(cells: var): void {
            lifebuoys.start(cells);
        }

        // A click on a lock points out the keys that would open it.
        function onRefused(line: var, obstacle: point): void {
            if (line.length === 0 && effects.board.tileIn(obstacle)?.kind === BoardModel.Lock)
                glints.start(effects.board.cellsOf(tile => tile.kind === BoardModel.Key && !tile.isInFog));
        }

        function onDealt(): void {
            [glints, keys, locks, veils, lifebuoys].forEach(effect => effect.stop());
        }

        target: effects.board.seat.board
    }

    // A veil is gathered up to its top edge, and blows away.
    CellEffect {
        id: veils

        objectName: "liftingVeils"
        lastsMs: 520

        delegate: LooseCover {
            required property point modelData
            readonly property real blown: veils.phase(0.3, 1)

            cell: modelData
            pitch: effects.pitch
            name: "veil"
            pivot: Qt.point(0.5, 0)
            offset: Qt.point(0.25 * blown * blown, -0.25 * blown)
            heightShare: 1 - 0.75 * effects.easedOut(veils.phase(0, 0.8))
            rotation: -14 * blown
            opacity: 1 - veils.phase(0.5, 1)
        }
    }

    // A padlock rattles, springs open with a hop, and falls. Its chains fade meanwhile.
    CellEffect {
        id: locks

        objectName: "openingLocks"
        lastsMs: 850

        delegate: Item {
            id: lock

            required property point modelData
            required property int index
            readonly property real fallen: locks.phase(0.14, 1)
            // The padlocks fall to both sides and at several speeds, so that they do not move as one.
            readonly property real drift: [0.7, -1, 0.4, -0.6, 1][index % 5]

            LooseCover {
                cell: lock.modelData
                pitch: effects.pitch
                name: "chains"
                opacity: 1 - locks.phase(0.1, 0.35)
            }
            LooseCover {
                cell: lock.modelData
                pitch: effects.pitch
                name: lock.fallen > 0 ? "padlock-open" : "padlock"
                pivot: effects.padlockMiddle
                offset: Qt.point(0.35 * lock.drift * lock.fallen, lock.fallen * ((3 + 0.4 * lock.drift) * lock.fallen - 1.7))
                rotation: 12 * Math.sin(4 * Math.PI * locks.phase(0, 0.14)) + 70 * lock.drift * lock.fallen * lock.fallen
                scale: 1 + 0.2 * locks.phase(0.1, 0.25)
                opacity: 1 - locks.phase(0.7, 1)
            }
        }
    }

    // A key rises and turns upright, and then goes in a shower of sparks.
    CellEffect {
        id: keys

        objectName: "flyingKeys"
        lastsMs: 900

        delegate: Item {
            id: key

            required property point modelData

            LooseCover {
                id: flyingKey

                cell: key.modelData
                pitch: effects.pitch
                name: "key"
                pivot: effects.keyMiddle
                offset: Qt.point(0, -0.6 * effects.easedOut(keys.phase(0, 0.5)))
                rotation: 450 * effects.easedOut(keys.phase(0, 0.55))
                scale: (1 + 0.2 * keys.phase(0, 0.3)) * (1 - keys.phase(0.58, 0.76))
            }
            Sparks {
                x: flyingKey.x
                y: flyingKey.y
                progress: keys.phase(0.6, 1)
                reach: 0.7 * effects.pitch.width
                size: 0.32 * effects.pitch.width
            }
        }
    }

    // A lifebuoy moves to the middle of its cell as it grows, and then floats up, swaying.
    CellEffect {
        id: lifebuoys

        objectName: "flyingLifebuoys"
        lastsMs: 950

        delegate: Item {
            id: lifebuoy

            required property point modelData
            readonly property real grown: effects.easedOut(lifebuoys.phase(0, 0.3))
            readonly property real floated: lifebuoys.phase(0.3, 1)

            // The cover is drawn at twice its size, so that it is still sharp when it has grown.
            LooseCover {
                x: (lifebuoy.modelData.x + pivot.x + (0.5 - pivot.x) * lifebuoy.grown + 0.12 * Math.sin(2 * Math.PI * lifebuoy.floated)) * effects.pitch.width
                y: (lifebuoy.modelData.y + pivot.y + 0.3 * lifebuoy.grown - 1.5 * lifebuoy.floated * lifebuoy.floated) * effects.pitch.height
                cell: lifebuoy.modelData
                pitch: Qt.size(2 * effects.pitch.width, 2 * effects.pitch.height)
                name: "lifebuoy"
                pivot: effects.lifebuoyMiddle
                rotation: 200 * lifebuoys.progress
                scale: 0.5 + 0.55 * lifebuoy.grown - 0.45 * lifebuoy.floated
                opacity: 1 - lifebuoys.phase(0.7, 1)
            }
        }
    }

    // A key that is still on its tile swells and sparkles.
    CellEffect {
        id: glints

        objectName: "glintingKeys"
        lastsMs: 800

        delegate: LooseCover {
            required property point modelData

            cell: modelData
            pitch: effects.pitch
            name: "key"
            pivot: effects.keyMiddle
            rotation: 9 * Math.sin(4 * Math.PI * glints.progress)
            scale: 1 + 0.35 * Math.sin(Math.PI * glints.progress)

            Sparks {
                progress: glints.progress
                reach: 0.6 * effects.pitch.width
                size: 0.26 * effects.pitch.width
                count: 6
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This page of the hall of fame lists the stars and the best time of each picture, and of the levels won on its trail.
Column {
    id: page

    function hasReplay(level: string): bool {
        return Route.bestSeconds(level) >= 0 && replays.hasBest("journey", level, "");
    }

    function replay(level: string): void {
        replays.openBest("journey", level, "");
    }

    RouteLevels {
        id: routeLevels
    }
    Replays {
        id: replays
    }

    Repeater {
        model: Progress.journeyLevels

        Column {
            id: entry

            required property int index
            readonly property string level: String(index + 1)
            readonly property var wonLevels: routeLevels.trailOf(index + 1).filter(level => routeLevels.starsOf(level) > 0)

            width: page.width
            bottomPadding: wonLevels.length > 0 ? Theme.scaled(8) : 0

            TimeRow {
                width: page.width
                label: entry.level + ". " + Names.scene(entry.index + 1)
                seconds: Route.bestSeconds(entry.level)
                description: qsTr("%n star(s)", "", stars.count)
                hasReplay: page.hasReplay(entry.level)
                onReplayAsked: page.replay(entry.level)

                Stars {
                    id: stars

                    count: routeLevels.starsOf(entry.level)

                    Accessible.ignored: true
                }
            }
            Grid {
                id: trail

                columns: Math.max(1, Math.floor((page.width + spacing) / Theme.scaled(112)))
                spacing: Theme.scaled(4)

                Repeater {
                    model: entry.wonLevels

                    RouteTime {
                        required property string modelData

                        width: Math.floor((page.width + trail.spacing) / trail.columns) - trail.spacing
                        level: modelData
                        name: routeLevels.nameOf(level)
                        stars: routeLevels.starsOf(level)
                        hasReplay: page.hasReplay(level)
                        onReplayAsked: page.replay(level)
                    }
                }
            }
        }
    }
}

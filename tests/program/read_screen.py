"""Prints what a screen reader finds in the game's window, as one JSON list."""

import json
from collections.abc import Iterator

import pyatspi


def describe(node: pyatspi.Accessible) -> Iterator[dict[str, object]]:
    states = node.getState()
    if not states.contains(pyatspi.STATE_VISIBLE):
        return
    area = node.queryComponent().getExtents(pyatspi.DESKTOP_COORDS)
    yield {
        "role": int(node.getRole()),
        "name": node.name,
        "middle": [area.x + area.width // 2, area.y + area.height // 2],
        "focused": states.contains(pyatspi.STATE_FOCUSED),
        "checked": states.contains(pyatspi.STATE_CHECKED),
    }
    for child in node:
        yield from describe(child)


windows = [window for application in pyatspi.Registry.getDesktop(0) for window in application]
print(json.dumps([element for window in windows for element in describe(window)]))

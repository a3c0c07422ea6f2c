"""Usage: start_order.py PROGRAM LINK_MAP

Starts an unstripped build under callgrind, and prints a linker script that puts the functions it ran side by side,
and the compiled QML files that it loaded too.
"""

import re
import subprocess
import sys
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from start import new_home, open_desktop, running

SECONDS_TO_RUN = 20
SCRIPT = """/* scripts/order-start writes this file. docs/performance.md says what it is for. */
SECTIONS {{
.text.start : {{
*(
{own}
)
*(
{related}
)
}}
}} INSERT BEFORE .text;
SECTIONS {{
.rodata.start : {{
*(
{qml}
)
}}
}} INSERT BEFORE .rodata;"""


def functions_run(program):
    """Returns the mangled names of the functions that run in a first start or a later one."""
    names = set()
    with ExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory())
        environment, _ = open_desktop(stack, folder)
        profile = Path(folder, "profile")
        options = ["--tool=callgrind", "--demangle=no", "--compress-strings=no", f"--callgrind-out-file={profile}"]
        # A returning player starts twice, because only the first of those starts draws the art.
        returning = new_home(stack)
        for home in [folder, returning, returning]:
            with running(["valgrind", *options, program], environment | {"HOME": home}):
                time.sleep(SECONDS_TO_RUN)
            # Callgrind adds an apostrophe and the depth to the name of a recursive call.
            names.update(re.findall(r"^fn=([^'\n]+)", profile.read_text(), re.MULTILINE))
    return names


def qml_sections_loaded(program):
    """Returns a pattern for the section of each QML file that a returning player's start loads."""
    with ExitStack() as stack:
        environment, _ = open_desktop(stack, stack.enter_context(TemporaryDirectory()))
        environment |= {"HOME": new_home(stack), "QML_IMPORT_TRACE": "1"}
        trace = subprocess.run(["timeout", "3", program], env=environment, capture_output=True, text=True).stderr
    files = set(re.findall(r"Lianliankan/(qml/[\w/]+)\.qml", trace))
    return sorted(f".rodata.*_Lianliankan_{file.replace('/', '_')}_qml7qmlDataE" for file in files)


def sections_by_function(link_map):
    """Reads lld's map, in which each input section is followed by the symbols that it holds."""
    sections = {}
    section = None
    for line in Path(link_map).read_text().splitlines():
        name = line.split()[-1]
        if ":(" in name:
            section = name.rpartition(":(")[2].removesuffix(")")
        elif section and section.startswith(".text."):
            sections[name] = section
    return sections


def without_hashes(section):
    """Returns a pattern for a section's name that also holds for another compiler or version of a crate."""
    section = re.sub(r"17h[0-9a-f]{16}E.*", "17h*", section)
    return re.sub(r"Cs[0-9A-Za-z]+_", "Cs*_", section)


def main(program, link_map):
    sections = sections_by_function(link_map)
    matches = Counter(without_hashes(section) for section in set(sections.values()))
    own, related = set(), set()
    for name in functions_run(program) & sections.keys():
        section = sections[name]
        pattern = without_hashes(section)
        if matches[pattern] == 1:
            own.add(pattern)
        else:
            # Only the hash tells the instances of a generic function apart. The others come next, because the one
            # that runs is among them when the hash has changed.
            own.add(section)
            related.add(pattern)
    qml = qml_sections_loaded(program)
    print(SCRIPT.format(own="\n".join(sorted(own)), related="\n".join(sorted(related)), qml="\n".join(qml)))


if __name__ == "__main__":
    main(*sys.argv[1:])

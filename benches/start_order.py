"""Usage: start_order.py PROGRAM LINK_MAP

Starts an unstripped build under callgrind, and prints a linker script that puts the functions it ran side by side,
and likewise its data: the strings, the index of the resources, the compiled QML files and the jump tables.
"""

import re
import signal
import subprocess
import sys
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from start import SETTLE_SECONDS, new_home, open_desktop, running

SECONDS_TO_RUN = 20
SCRIPT = """/* scripts/order-start writes this file. docs/performance.md says what it is for. */
SECTIONS {{
.text.start : {{
{functions}
}}
}} INSERT BEFORE .text;
SECTIONS {{
.rodata.start : {{
*(
.rodata.str1.1
.rodata.cst*
.rodata.*qt_resource_name
.rodata.*qt_resource_struct
{data}
)
}}
}} INSERT AFTER .rela.plt;"""


def functions_run(program, is_first_start):
    """Returns the mangled names of the functions that run in a first start, or in a returning player's."""
    with ExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory())
        environment, _ = open_desktop(stack, folder)
        if not is_first_start:
            environment["HOME"] = new_home(stack)
            with running([program], environment):
                time.sleep(SETTLE_SECONDS)
        profile = Path(folder, "profile")
        options = ["--tool=callgrind", "--demangle=no", "--compress-strings=no", f"--callgrind-out-file={profile}"]
        with running(["valgrind", *options, program], environment) as process:
            time.sleep(SECONDS_TO_RUN)
            # The game does not handle this signal, so none of the code for quitting runs.
            process.send_signal(signal.SIGUSR1)
            process.wait()
        # Callgrind adds an apostrophe and the depth to the name of a recursive call.
        return set(re.findall(r"^fn=([^'\n]+)", profile.read_text(), re.MULTILINE))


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


def without_build_suffix(section):
    """Returns a pattern without the number that LLVM may add to a name, which any change to the crate alters."""
    return re.sub(r"(17h[0-9a-f]{16}E).*", r"\1*", section)


def jump_tables(patterns, link_map):
    """Returns a pattern for the constants of each of these functions that has a section of them."""
    present = set(re.findall(r":\((\.rodata\.\S+)\)$", Path(link_map).read_text(), re.MULTILINE))
    present = {form for name in present for form in [without_hashes(name), without_build_suffix(name)]}
    return sorted({pattern.replace(".text.", ".rodata.", 1) for pattern in patterns} & present)


def main(program, link_map):
    sections = sections_by_function(link_map)
    matches = Counter(without_hashes(section) for section in set(sections.values()))
    later_start, first_start, related = set(), set(), set()
    # The threads meet in another order each time, so a later start is watched twice.
    for group in [later_start, later_start, first_start]:
        for name in functions_run(program, group is first_start) & sections.keys():
            pattern = without_hashes(sections[name])
            if matches[pattern] == 1:
                group.add(pattern)
            else:
                # Only the hash tells the instances of a generic function apart. The others come last, because the one
                # that runs is among them when the hash has changed.
                group.add(without_build_suffix(sections[name]))
                related.add(pattern)
    groups = [later_start, first_start - later_start, related]
    functions = "\n".join("*(\n" + "\n".join(sorted(group)) + "\n)" for group in groups)
    data = "\n".join(qml_sections_loaded(program) + jump_tables(later_start, link_map))
    print(SCRIPT.format(functions=functions, data=data))


if __name__ == "__main__":
    main(*sys.argv[1:])

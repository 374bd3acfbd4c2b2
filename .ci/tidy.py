#!/usr/bin/env python3
"""Runs clang-tidy on every source of a build: tidy.py BUILD_FOLDER

Nearly all of its time goes into the headers of Qt and of the standard library, so sources are
checked many to a unit. A unit with any complaint is halved until the source stands alone, and only
what is said of that source counts: grouping changes the time, never the verdict.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import List, Set

ROOT = Path(__file__).resolve().parent.parent
MOST_IN_UNIT = 24
# clang-format starts what a namespace declares in the first column.
DECLARED = re.compile(r"^(?:struct|class|enum(?: class)?|using) (\w+)\b(?! namespace|::)"
                      r"|^[\w\[][^=(;\n]*?[ &*](\w+)(?:\[\d*\])?(?:\(|\{| =|;)", re.M)


@dataclass
class Source:
    path: Path
    flags: List[str]
    text: str

    def local_names(self) -> Set[str]:
        """Those that another source may have too."""
        parts = re.findall(r"^namespace \{$.*?^\} // namespace$|^constexpr [^\n]*", self.text,
                           re.M | re.S)
        names = {first or second for first, second in DECLARED.findall("\n".join(parts))}
        return (set(filter(str.isidentifier, names)) | {"main"}) - {"namespace", "operator"}

    def kept_names(self) -> Set[str]:
        """Those that cannot be renamed, since a member is called so too."""
        return self.local_names() & set(re.findall(r"(?:\.|->|::)(\w+)", self.text))

    def family(self) -> str:
        """Tests in two folders may have one name, and so may their .moc files."""
        top, folder = self.path.relative_to(ROOT).parts[:2]
        return f"{top}/{folder}" if top == "tests" else top

    def must_stand_alone(self) -> bool:
        """Unused using-declarations are looked for only in the main file."""
        return re.search(r"^using \w+::", self.text, re.M) is not None


def files_in(unit: Path) -> List[Path]:
    """CMake joins the sources of a library into units of its own."""
    if unit.parent.name != "Unity":
        return [unit]
    return [Path(name) for name in re.findall(r'^#include "(.*)"', unit.read_text(), re.M)]


def sources_of(build: Path) -> List[Source]:
    sources = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        unit = Path(entry["file"])
        command = re.sub(r"-isystem ", "-isystem", entry["command"])
        flags = [word for word in shlex.split(command) if re.match("-(I|isystem|D|std)", word)]
        for path in files_in(unit):
            if build not in path.parents:
                sources[path] = Source(path, flags, path.read_text())
    return [sources[path] for path in sorted(sources)]


def units_of(sources: List[Source]) -> List[List[Source]]:
    def fits(source: Source, unit: List[Source]) -> bool:
        return len(unit) < MOST_IN_UNIT and all(
            other.family() == source.family()
            and not (other.must_stand_alone() or source.must_stand_alone())
            and not kept[other.path] & kept[source.path] for other in unit)

    kept = {source.path: source.kept_names() for source in sources}
    units: List[List[Source]] = []
    for source in sources:
        unit: List[Source] = next((each for each in units if fits(source, each)), [])
        if not unit:
            units.append(unit)
        unit.append(source)
    return units


def unit_text(unit: List[Source]) -> str:
    # All headers come first, out of the reach of the renaming.
    lines = [line for source in unit for line in source.text.split("\n#if")[0].splitlines()
             if line.startswith("#include") and ".moc" not in line]
    for number, source in enumerate(unit):
        names = sorted(source.local_names() - source.kept_names())
        lines += [f"#define {name} {name}_{number}" for name in names]
        lines += [f'#include "{source.path}"'] + [f"#undef {name}" for name in names]
    return "\n".join(lines) + "\n"


def complaints_of(unit: List[Source]) -> str:
    flags = [flag for source in unit
             for flag in source.flags + [f"-iquote{source.path.parent}"]]
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as joined:
        joined.write(unit_text(unit))
        joined.flush()
        run = subprocess.run(
            ["clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}",
             joined.name if len(unit) > 1 else str(unit[0].path),
             "--", "-fPIC", "-w", *dict.fromkeys(flags)], capture_output=True, text=True)
    if run.returncode == 0:
        return ""
    if len(unit) == 1:
        return run.stdout or run.stderr
    # Those that are named are the likely cause, so they go apart first.
    named = [source for source in unit if f"{source.path}:" in run.stdout]
    if not named or len(named) == len(unit):
        return complaints_of(unit[::2]) + complaints_of(unit[1::2])
    rest = [source for source in unit if source not in named]
    return "".join(complaints_of([source]) for source in named) + complaints_of(rest)


def main() -> int:
    units = units_of(sources_of(Path(sys.argv[1]).resolve()))
    clean = True
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for complaints in pool.map(complaints_of, units):
            print(complaints, end="", flush=True)
            clean = clean and not complaints
    return 0 if clean else 1


if __name__ == "__main__":
    sys.exit(main())

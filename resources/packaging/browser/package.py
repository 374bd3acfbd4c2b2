"""Makes the folder that a host serves, and a zip of it. Fails if the folder is too large."""

from __future__ import annotations

import argparse
import gzip
import hashlib
import json
import shutil
import sys
from pathlib import Path

MOST_BYTES = 12_000_000
HERE = Path(__file__).parent
DEBIAN_PACKAGES = {"Qt": "libqt6core6*", "Inter": "fonts-inter", "DejaVu": "fonts-dejavu-core",
                   "Noto Sans CJK": "fonts-noto-cjk", "libcsv": "libcsv-dev",
                   "libzip": "libzip-dev", "libxlsxwriter": "libxlsxwriter-dev", "zlib": "zlib1g"}


def add_part(site: Path, name: str, content: bytes) -> str:
    """Its address changes with its content, so that no cache mixes two releases."""
    (site / name).write_bytes(content)
    return f"{name}?{hashlib.sha256(content).hexdigest()[:12]}"


def add_packed(site: Path, source: Path) -> str:
    """The page unpacks it, since a host may not compress. One would unpack a .gz on its own."""
    return add_part(site, source.name + ".bin", gzip.compress(source.read_bytes(), mtime=0))


def notices(emscripten: Path, qt_version: str) -> str:
    licences = {"Guesswork": HERE.parent / "copyright",
                "What this package carries": HERE / "carried.txt",
                "Emscripten": emscripten / "LICENSE",
                "musl": emscripten / "system/lib/libc/musl/COPYRIGHT",
                "libc++": emscripten / "system/lib/libcxx/LICENSE.TXT"}
    for title, package in DEBIAN_PACKAGES.items():
        found = sorted(Path("/usr/share/doc").glob(f"{package}/copyright"))
        if not found:
            sys.exit(f"The terms of {title} are missing. Install the package {package}.")
        licences[title] = found[0]
    for name in ("GPL-3", "LGPL-3", "LGPL-2.1", "MPL-2.0"):
        licences[name] = Path("/usr/share/common-licenses", name)
    return "".join(f"==== {title} ====\n\n{path.read_text('utf-8')}\n\n"
                   for title, path in licences.items()).replace("@QT_VERSION@", qt_version)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for option in ("script", "fonts", "emscripten", "site", "zip"):
        parser.add_argument(f"--{option}", type=Path, required=True)
    parser.add_argument("--qt-version", required=True)
    given = parser.parse_args()
    site: Path = given.site

    shutil.rmtree(site, ignore_errors=True)
    given.zip.unlink(missing_ok=True)
    shutil.copytree(HERE / "page", site)
    shutil.copy(HERE.parent.parent / "icons/guesswork.svg", site)
    # Emscripten starts its threads from a second script up to release 3.1.57.
    for script in given.script.parent.glob("guesswork.worker.js"):
        shutil.copy(script, site)
    (site / "notices.txt").write_text(notices(given.emscripten, given.qt_version), "utf-8-sig")
    parts = {"script": add_part(site, given.script.name, given.script.read_bytes()),
             "program": add_packed(site, given.script.with_suffix(".wasm")),
             "fonts": [add_packed(site, font) for font in sorted(given.fonts.iterdir())],
             "bytes": sum(part.stat().st_size for part in site.glob("*.bin"))}
    page = site / "index.html"
    page.write_text(page.read_text("utf-8").replace("@PARTS@", json.dumps(parts)), "utf-8")

    size = sum(path.stat().st_size for path in site.iterdir())
    if size > MOST_BYTES:
        sys.exit(f"{site} takes {size:,} bytes, over the limit of {MOST_BYTES:,}.")
    shutil.make_archive(str(given.zip.with_suffix("")), "zip", site)
    print(f"{site} takes {size:,} bytes.")


if __name__ == "__main__":
    main()

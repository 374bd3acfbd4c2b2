"""Cuts the system's fonts down to what the page needs: fonts.py SYSTEM_FOLDER OUTPUT TEXT..."""

from __future__ import annotations

import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection, TTFont

# Qt brings the regular DejaVu Sans and DejaVu Sans Mono itself.
WESTERN = ["Inter-Regular.otf", "Inter-Medium.otf", "Inter-SemiBold.otf", "Inter-Bold.otf",
           "Inter-Italic.otf", "DejaVuSansMono-Bold.ttf"]
# Latin with the tones of pinyin, Greek, Cyrillic and punctuation. DejaVu Sans has the rest.
LETTERS = {*range(0x20, 0x1DD), *range(0x391, 0x460), *range(0x2010, 0x20AD)}
# Arrows, mathematics, stars and ticks.
SYMBOLS = {*range(0x2190, 0x2266), 0x2605, 0x2713, 0x2717}
FIRST_EASTERN = 0x2E80
# Chinese punctuation, Bopomofo and the full-width forms.
SIGNS = {*range(0x3000, 0x3020), *range(0x3105, 0x312A), *range(0xFF01, 0xFF66), 0xFFE5}
# What people type: all of GB 2312's characters, and the frequent ones of Big5.
COMMON = {"SC": ("gb2312", 0xB0A1, 0xF7FE), "TC": ("big5", 0xA440, 0xC67E)}
FAMILY_NAME, POSTSCRIPT_NAME = 1, 6
VARIATIONS = 14


def find(folder: Path, name: str) -> Path:
    for path in folder.rglob(name):
        return path
    sys.exit(f"{name} is not in {folder}. Install it, or set GUESSWORK_FONTS.")


def common_characters(region: str) -> set[int]:
    encoding, first, last = COMMON[region]
    pairs = (code.to_bytes(2, "big") for code in range(first, last + 1))
    decoded = (pair.decode(encoding, "ignore") for pair in pairs)
    return {ord(text) for text in decoded if len(text) == 1 and ord(text) >= FIRST_EASTERN}


def chinese_font(folder: Path, region: str, weight: str) -> TTFont:
    path = find(folder, f"NotoSansCJK-{weight}.ttc")
    families = [font["name"].getDebugName(FAMILY_NAME) for font in TTCollection(path, lazy=True)]
    font = TTFont(path, fontNumber=families.index(f"Noto Sans CJK {region}"), recalcBBoxes=False)
    # Qt reads no variation sequences, and they would bring each region glyphs of its own.
    font["cmap"].tables = [table for table in font["cmap"].tables if table.format != VARIATIONS]
    return font


def cut(font: TTFont, characters: set[int], features: list[str],
        glyphs: Iterable[str] = ()) -> TTFont:
    # Outlines that are written out in full compress better.
    cutter = subset.Subsetter(
        subset.Options(layout_features=features, notdef_outline=True, desubroutinize=True))
    cutter.populate(unicodes=characters, glyphs=glyphs)
    cutter.subset(font)
    return font


def cut_together(fonts: dict[str, TTFont], characters: dict[str, set[int]], path: Path) -> None:
    """The regions draw most characters alike. Given the same glyphs, they store them once."""
    maps = {region: font.getBestCmap() for region, font in fonts.items()}
    glyphs = {maps[region][code] for region in fonts for code in characters[region]
              if code in maps[region]}
    collection = TTCollection()
    collection.fonts = [cut(font, characters[region], [], glyphs) for region, font in fonts.items()]
    collection.save(path)


def as_extra(font: TTFont, region: str) -> TTFont:
    for record in font["name"].names:
        if record.nameID == FAMILY_NAME:
            record.string = f"Noto Sans CJK {region} Extra"
        elif record.nameID == POSTSCRIPT_NAME:
            record.string = f"NotoSansCJK{region}Extra-Regular"
    return font


def main(system: Path, output: Path, texts: list[Path]) -> None:
    shutil.rmtree(output, ignore_errors=True)
    output.mkdir(parents=True)
    written = {ord(character) for path in texts for character in path.read_text("utf-8")}
    for name in WESTERN:
        cut(TTFont(find(system, name)), LETTERS | SYMBOLS | written,
            ["kern", "calt", "ccmp", "mark", "mkmk"]).save(output / name)
    own = {code for code in written if code >= 0x2000} | SIGNS | set(map(ord, "简体中文繁體语言語"))
    for weight in ("Regular", "Bold"):
        cut_together({region: chinese_font(system, region, weight) for region in COMMON},
                     dict.fromkeys(COMMON, own), output / f"CJK-{weight}.ttc")
    # The rest has one weight. In a family of its own, it stands in for bold text too.
    cut_together({region: as_extra(chinese_font(system, region, "Regular"), region)
                  for region in COMMON},
                 {region: common_characters(region) - own for region in COMMON},
                 output / "CJK-Extra.ttc")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), [Path(name) for name in sys.argv[3:]])

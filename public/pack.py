"""Packs the art and the font into one C++ file: pack.py LIST FONT.ttf OUT.cpp

LIST has the path of an SVG on each line. A later one replaces an earlier one of the same name.
The SVGs are minified. The font is cut down to Latin letters and given the arrows that it lacks.
"""
import io
import re
import sys
from pathlib import Path

from fontTools import subset
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

CHARACTERS = [*range(0x20, 0x7F), *range(0xA0, 0x180), *map(ord, "–—‘’“”•…−≤≥≠")]
# An arrow that points right, around the origin, in thousandths of an em.
ARROW = [(-340, 55), (120, 55), (-20, 195), (60, 275), (335, 0), (60, -275), (-20, -195),
         (120, -55), (-340, -55)]
ARROW_TURNS = {"→": 1, "↑": 1j, "←": -1, "↓": -1j}


def minified(svg: str) -> str:
    svg = re.sub(r"<!--.*?-->", "", svg, flags=re.S)
    return re.sub(r"\s+", " ", re.sub(r">\s+<", "><", svg)).strip()


def add_arrows(font: TTFont) -> None:
    em = font["head"].unitsPerEm / 1000
    for character, turn in ARROW_TURNS.items():
        turned = [(complex(*point) * turn + complex(420, 320)) * em for point in ARROW]
        points = [(round(point.real), round(point.imag)) for point in turned]
        pen = TTGlyphPen(None)
        pen.moveTo(points[0])
        for point in points[1:]:
            pen.lineTo(point)
        pen.closePath()
        name = f"arrow{ord(character):x}"
        font["glyf"][name] = pen.glyph()
        font["hmtx"][name] = (round(840 * em), min(x for x, _ in points))
        for table in font["cmap"].tables:
            if table.isUnicode():
                table.cmap[ord(character)] = name
    font.setGlyphOrder(font["glyf"].glyphOrder)


def subset_font(path: str) -> bytes:
    font = TTFont(path, recalcTimestamp=False)
    options = subset.Options(hinting=False, layout_features=[], name_IDs=[0, 13, 14])
    options.drop_tables += ["GPOS", "GSUB", "GDEF", "FFTM", "TTFA"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=CHARACTERS)
    subsetter.subset(font)
    add_arrows(font)
    packed = io.BytesIO()
    font.save(packed)
    return packed.getvalue()


def byte_array(name: str, data: bytes) -> str:
    rows = (",".join(map(str, data[at:at + 64])) for at in range(0, len(data), 64))
    return f"const unsigned char {name}[] = {{\n" + ",\n".join(rows) + "};\n"


def name_of(path: Path) -> str:
    """Its path below public/art or public, without ".svg"."""
    return re.sub(r"^.*/public/(art/)?", "", path.with_suffix("").as_posix())


def main(listing: str, font: str, out: str) -> None:
    paths = [Path(line) for line in Path(listing).read_text(encoding="utf-8").splitlines() if line]
    files = {name_of(path): path for path in paths}
    text, entries = b"", ""
    for name, path in sorted(files.items()):
        svg = minified(path.read_text(encoding="utf-8")).encode()
        entries += f'{{"{name}", {{kText + {len(text)}, {len(svg)}}}}},\n'
        text += svg
    Path(out).write_text(
        '#include "app/gfx/packed.hpp"\nnamespace menagerie::app {\nnamespace {\n'
        + byte_array("kText", text) + byte_array("kFont", subset_font(font))
        + f"const PackedArt kArt[] = {{\n{entries}}};\n}}\n"
        "std::span<const PackedArt> packed_art() { return kArt; }\n"
        "std::span<const unsigned char> packed_font() { return kFont; }\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])

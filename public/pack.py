"""Packs the art and the font into one C++ file: pack.py LIST FONT.ttf OUT.cpp

LIST has the path of an SVG on each line. A later one replaces an earlier one of the same name.
The SVGs are minified, and their commonest phrases become one byte each, so that gzip's short window
reaches over more of them. The font is cut down to Latin letters and given the arrows that it lacks.
"""
import io
import re
import sys
from collections import Counter
from pathlib import Path

from fontTools import subset
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

CHARACTERS = [*range(0x20, 0x7F), *range(0xA0, 0x180), *map(ord, "–—‘’“”•…−≤≥≠")]
# An arrow that points right, around the origin, in thousandths of an em.
ARROW = [(-340, 55), (120, 55), (-20, 195), (60, 275), (335, 0), (60, -275), (-20, -195),
         (120, -55), (-340, -55)]
ARROW_TURNS = {"→": 1, "↑": 1j, "←": -1, "↓": -1j}
# What may become a phrase: the openings that the art shares, an attribute's name, or a colour.
PHRASE = re.compile(rb'<svg xmlns="[^"]*"|<g fill="none" stroke-linecap="round" stroke-\w+="round"'
                    rb'|" cx="38%" cy="30%" r="72%"><stop offset=".83" stop-color="'
                    rb'|(?:"/>)?<\w+ [\w-]+="|"/></\w+>|" [\w-]+="(?:url\(#)?|#[0-9a-f]{6}')
FIRST_PHRASE_BYTE = 128


def minified(svg: str) -> str:
    svg = re.sub(r"<!--.*?-->", "", svg, flags=re.S)
    return re.sub(r"\s+", " ", re.sub(r">\s+<", "><", svg)).strip()


def commonest_phrases(svgs: list[bytes]) -> list[bytes]:
    counts = Counter(phrase for svg in svgs for phrase in PHRASE.findall(svg))
    by_saving = sorted(counts, key=lambda phrase: -counts[phrase] * (len(phrase) - 1))
    return by_saving[:256 - FIRST_PHRASE_BYTE]


def shortened(svg: bytes, phrases: list[bytes]) -> bytes:
    codes = {phrase: bytes([code]) for code, phrase in enumerate(phrases, FIRST_PHRASE_BYTE)}
    return PHRASE.sub(lambda found: codes.get(found[0], found[0]), svg)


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
    svgs = {name: minified(path.read_text(encoding="utf-8-sig"))
            .encode("ascii", "xmlcharrefreplace") for name, path in sorted(files.items())}
    phrases = commonest_phrases(list(svgs.values()))
    text, entries = b"", ""
    for name, whole in svgs.items():
        svg = shortened(whole, phrases)
        entries += f'{{"{name}", {{kText + {len(text)}, {len(svg)}}}}},\n'
        text += svg
    literals = "".join(f'R"svg({phrase.decode()})svg",\n' for phrase in phrases)
    Path(out).write_text(
        '#include "app/gfx/packed.hpp"\nnamespace menagerie::app {\nnamespace {\n'
        + byte_array("kText", text) + byte_array("kFont", subset_font(font))
        + f"const PackedArt kArt[] = {{\n{entries}}};\n"
        f"const char* const kPhrases[] = {{\n{literals}}};\n}}\n"
        f"const char* packed_phrase(unsigned char byte) {{\n"
        f"return byte < {FIRST_PHRASE_BYTE} ? nullptr : kPhrases[byte - {FIRST_PHRASE_BYTE}]; }}\n"
        "std::span<const PackedArt> packed_art() { return kArt; }\n"
        "std::span<const unsigned char> packed_font() { return kFont; }\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])

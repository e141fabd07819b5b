"""Lays the diagrams out with Graphviz, and packs them and the lessons into one C++ file.

    pack.py OUT.cpp LESSONS_LIST DOT PRINT_DIAGRAMS_COMMAND...

LESSONS_LIST has a path on each line. app/inspector/packed.hpp declares what comes out.
"""
import json
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

# A graph, node or edge, as Graphviz gives it in JSON.
LaidOut = dict[str, Any]

# What a phone shows without shrinking.
WIDEST_POINTS = 330
# Each is tried. Roomy ones come first, and win unless another is much lower.
VARIANTS = [(direction, gap) for gap in (0.4, 0.26, 0.14) for direction in ("TB", "LR")]
HEIGHT_STEP_POINTS = 40
POINTS_PER_INCH = 72
ANY_STATE = 255


def output_of(command: Sequence[str], text: str = "") -> str:
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, check=True,
                          encoding="utf-8").stdout


def numbers(text: str) -> list[float]:
    return [float(number) for number in text.split(",")]


def badness(graph: LaidOut) -> tuple[float, float]:
    width, height = numbers(graph["bb"])[2:]
    return max(width - WIDEST_POINTS, 0), height // HEIGHT_STEP_POINTS


def best_layout(dot: str, source: str) -> LaidOut:
    body = source.rstrip().rstrip("}")
    tries = (f"{body} rankdir={direction}; nodesep={gap}; }}" for direction, gap in VARIANTS)
    layouts: list[LaidOut] = [json.loads(output_of([dot, "-Tjson0"], text)) for text in tries]
    return min(layouts, key=badness)


def spot(text: str, height: float) -> str:
    x, y = numbers(text)
    return f"{{{round(x)}, {round(height - y)}}}"


def node_entry(node: LaidOut, height: float) -> str:
    state = int(node["id"][1:]) if "id" in node else ANY_STATE
    words = json.dumps("" if "id" in node else node["label"])
    size = [round(float(node[side]) * POINTS_PER_INCH) for side in ("width", "height")]
    return f"{{{state}, {words}, {spot(node['pos'], height)}, {{{size[0]}, {size[1]}}}}}"


def layout_source(name: str, graph: LaidOut) -> tuple[str, str]:
    """The arrays of one layout, and the rest of its initialiser."""
    width, height = numbers(graph["bb"])[2:]
    arrays, edges = "", []
    for edge in sorted(graph["edges"], key=lambda edge: int(edge["id"][1:])):
        tip, *curve = edge["pos"].removeprefix("e,").split()
        array = f"{name}_{edge['id']}"
        arrays += f"const Spot {array}[] = {{{', '.join(spot(at, height) for at in curve)}}};\n"
        label = spot(edge["lp"], height) if "lp" in edge else "{}"
        edges.append(f"{{{array}, {spot(tip, height)}, {int('lp' in edge)}, {label}}}")
    nodes = [node_entry(node, height) for node in graph["objects"] if "pos" in node]
    arrays += f"const NodeShape {name}_nodes[] = {{{', '.join(nodes)}}};\n"
    arrays += f"const ArrowShape {name}_arrows[] = {{{', '.join(edges)}}};\n"
    return arrays, f"{{{round(width)}, {round(height)}}}, {name}_nodes, {name}_arrows"


def place_in_menu(lesson: Path) -> str:
    """Its name with every number padded, so that 10 comes after 9."""
    return re.sub(r"\d+", lambda number: number[0].zfill(6), lesson.name)


def main(out: str, lessons: str, dot: str, *print_diagrams: str) -> None:
    arrays, layouts = "", ""
    diagrams = re.findall(r"^# \S+ (\d+) (\S+)\n(.*?^}\n)", output_of(print_diagrams), re.M | re.S)
    for game, kind, source in diagrams:
        more, rest = layout_source(f"g{game}_{kind}", best_layout(dot, source))
        arrays += more
        layouts += f'{{GameId{{{game}}}, "{kind}", {rest}}},\n'
    paths = [Path(line) for line in Path(lessons).read_text(encoding="utf-8").splitlines() if line]
    texts = "".join(f'R"lesson({path.read_text(encoding="utf-8")})lesson",\n'
                    for path in sorted(paths, key=place_in_menu))
    Path(out).write_text(
        '#include <array>\n#include "app/inspector/packed.hpp"\n'
        "namespace menagerie::app::inspector {\nnamespace {\n"
        f"{arrays}const Layout kLayouts[] = {{\n{layouts}}};\n"
        f"constexpr std::array<std::string_view, {len(paths)}> kLessons{{\n{texts}}};\n}}\n"
        "std::span<const Layout> packed_layouts() { return kLayouts; }\n"
        "std::span<const std::string_view> packed_lessons() { return kLessons; }\n}\n",
        encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Draws a lesson's claims as a graph. Graphviz places them; the page's styles colour them."""

import json
import subprocess
import textwrap
from dataclasses import dataclass
from html import escape

from tools.book.chapter import Json

# In pixels, which Graphviz is told are points.
POINTS_AN_INCH = 72
LETTERS_A_LINE = 20
LINE_HEIGHT = 16
CARD_WIDTH = 148
CARD_MARGIN = 32  # Above and below the title together, with the line for the status.
TOKEN_SIDE = 34
BORDER = 4


@dataclass(frozen=True)
class Node:
    number: int
    title: str
    status: str
    address: str
    uses: list[int]

    @property
    def lines(self) -> list[str]:
        return textwrap.wrap(self.title, LETTERS_A_LINE)


def draw(nodes: list[Node], with_titles: bool) -> str:
    """An SVG in which each node is a link. Without titles it is small enough for a phone."""
    layout = _laid_out(nodes, with_titles)
    *_, width, height = _numbers(layout["bb"])
    drawing = [_arrow(edge["pos"], height) for edge in layout.get("edges", [])]
    places = {int(placed["name"]): _numbers(placed["pos"]) for placed in layout["objects"]}
    for node in nodes:
        x, y = places[node.number]
        label = f' aria-label="{node.number}, {node.status}: {escape(node.title)}"'
        drawing.append(
            f'<a class="status-{node.status}" href="{escape(node.address)}"'
            f'{"" if with_titles else label}>'
            f'<g transform="translate({x:g} {height - y:g})">'
            f"{_card(node) if with_titles else _token(node)}</g></a>"
        )
    across, down = round(width) + 2 * BORDER, round(height) + 2 * BORDER
    return (
        f'<svg class="map map-{"cards" if with_titles else "tokens"}" role="group" '
        f'aria-label="The claims. An arrow leads from each to those that build on it." '
        f'viewBox="{-BORDER} {-BORDER} {across} {down}" width="{across}" height="{down}">'
        f"{''.join(drawing)}</svg>"
    )


def _laid_out(nodes: list[Node], with_titles: bool) -> Json:
    statements = ["nodesep=0.2", "ranksep=0.36", "edge [arrowsize=0.8]"]
    for node in nodes:
        across, down = (CARD_WIDTH, _height(node)) if with_titles else (TOKEN_SIDE, TOKEN_SIDE)
        statements.append(
            f'{node.number} [shape={"box" if with_titles else "circle"} fixedsize=true label="" '
            f"width={across / POINTS_AN_INCH} height={down / POINTS_AN_INCH}]"
        )
    statements += [f"{used} -> {node.number}" for node in nodes for used in node.uses]
    source = f"digraph {{ {'; '.join(statements)} }}".encode()
    layout: Json = json.loads(subprocess.check_output(["dot", "-Tjson0"], input=source))
    return layout


def _height(node: Node) -> int:
    return CARD_MARGIN + LINE_HEIGHT * len(node.lines)


def _card(node: Node) -> str:
    top = -_height(node) / 2
    title = "".join(
        f' <text y="{top + 36 + LINE_HEIGHT * row:g}">{escape(line)}</text>'
        for row, line in enumerate(node.lines)
    )
    return (
        f'<rect x="{-CARD_WIDTH / 2:g}" y="{top:g}" width="{CARD_WIDTH}" height="{_height(node)}" '
        f'rx="6"/><text class="standing" y="{top + 18:g}">{node.number} · {node.status}</text>'
        f"{title}"
    )


def _token(node: Node) -> str:
    return f'<circle r="{TOKEN_SIDE / 2:g}"/><text y="5">{node.number}</text>'


def _arrow(spline: str, height: float) -> str:
    """Graphviz writes `e,TIP START CONTROLS…`, with y growing upward."""
    tip, start, *controls = (
        complex(x, height - y) for x, y in map(_numbers, spline.removeprefix("e,").split())
    )
    neck = controls[-1]
    barb = (tip - neck) * 0.42j  # A quarter turn from the way that it points.
    return (
        f'<path d="M{_listed(start)} C{_listed(*controls)}"/>'
        f'<polygon points="{_listed(tip, neck + barb, neck - barb)}"/>'
    )


def _numbers(text: str) -> list[float]:
    return [float(number) for number in text.split(",")]


def _listed(*points: complex) -> str:
    return " ".join(f"{point.real:.1f},{point.imag:.1f}" for point in points)

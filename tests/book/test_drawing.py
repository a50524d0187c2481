"""The renderer of explanations, and the plots."""

import itertools
import math
import unittest
from xml.etree import ElementTree

from tools.book.plot import Axis, Rule, Series, duration, number, plot
from tools.book.renderer import Renderer

RADIUS = 16


def cell(text, tone="plain", marked=False):
    return {"text": text, "tone": tone, "marked": marked}


def grid(rows, caption="", row_labels=(), column_labels=()):
    return {"kind": "grid", "caption": caption, "rows": rows, "is_picture": False,
            "row_labels": row_labels, "column_labels": column_labels}


def graph(places, arrows, text=""):
    nodes = [{"face": cell(text or "v"), "row": row, "column": column, "note": text}
             for row, column in places]
    edges = [{"from": tail, "to": head, "label": text, "tone": "plain"} for tail, head in arrows]
    return {"kind": "graph", "caption": text, "nodes": nodes, "edges": edges}


def points_of(shape):
    return [tuple(map(float, pair.split(","))) for pair in shape.get("points").split()]


class Drawing(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.renderer = Renderer()
        cls.addClassCleanup(cls.renderer.close)

    def draw(self, block):
        return ElementTree.fromstring(self.renderer.call("drawBlocks", [block]))

    def geometry(self, block):
        drawn = self.draw(block)
        centres = [(float(rect.get("x")) + RADIUS, float(rect.get("y")) + RADIUS)
                   for rect in drawn.iter("rect")]
        tips = [points_of(head)[0] for head in drawn.iter("polygon")]
        return centres, [points_of(line) for line in drawn.iter("polyline")], tips

    def test_every_text_stays_text(self):
        text = "<img src='x'> \"&amp;"
        blocks = [
            {"kind": "text", "text": text},
            {"kind": "table", "headings": [text], "rows": [[cell(text, text)]]},
            grid([[cell(text)]], text, [text], [text]),
            graph([(0, 0)], [(0, 0)], text),
        ]
        step = {"title": text, "claims": [text], "blocks": blocks}
        explanation = {"answer": text, "steps": [step]}
        drawn = ElementTree.fromstring(
            self.renderer.call("drawExplanation", explanation, {text: text}))
        self.assertEqual(list(drawn.itertext()).count(text), 14)
        self.assertEqual(drawn.find(".//a").get("href"), text)

    def test_a_board_keeps_ragged_rows_labels_and_marks(self):
        rows = [[cell("a")], [cell("b"), cell("c", "good", marked=True)]]
        drawn = self.draw(grid(rows, row_labels=["1", "2"], column_labels=["x", "y"]))
        self.assertEqual([[entry.text for entry in row] for row in drawn.iter("tr")],
                         [[None, "x", "y"], ["1", "a"], ["2", "b", "c"]])
        self.assertEqual(drawn.find(".//*[@class='tone-good marked']").text, "c")

    def test_arrows_end_on_their_node_and_pass_through_none(self):
        for places in ([(0, n) for n in range(6)], [(n // 3, n % 3) for n in range(6)]):
            arrows = list(itertools.product(range(6), repeat=2))
            centres, lines, tips = self.geometry(graph(places, arrows))
            self.assertEqual(len(lines), len(arrows))
            for (_, head), line, tip in zip(arrows, lines, tips):
                self.assertAlmostEqual(math.dist(tip, centres[head]), RADIUS + 1, delta=1)
                nearest = min(math.dist(point, centre) for point in line for centre in centres)
                self.assertGreater(nearest, RADIUS)

    def test_arrows_between_the_same_nodes_lie_apart(self):
        _, lines, _ = self.geometry(graph([(0, 0), (0, 2)], [(0, 1), (1, 0), (0, 1)]))
        for one, other in itertools.combinations(lines, 2):
            self.assertGreater(abs(one[len(one) // 2][1] - other[len(other) // 2][1]), 7)

    def test_the_frame_holds_every_arrow(self):
        drawn = self.draw(graph([(0, n) for n in range(5)], [(0, 4), (4, 0), (0, 0)]))
        left, top, width, height = map(float, drawn.find(".//svg").get("viewBox").split())
        for x, y in (point for line in drawn.iter("polyline") for point in points_of(line)):
            self.assertTrue(left < x < left + width and top < y < top + height)

    def test_empty_and_overlapping_graphs_have_finite_coordinates(self):
        for block in (graph([], []), graph([(0, 0), (0, 0)], [(0, 1)])):
            self.assertNotRegex(self.renderer.call("drawBlocks", [block]), "NaN|Infinity")


class Plots(unittest.TestCase):
    def test_equal_ratios_lie_equally_far_apart_and_a_limit_meets_its_value(self):
        series = [Series("a", [(1, 0.02), (10, 2), (100, 200)])]
        drawn = ElementTree.fromstring(plot("", series, Axis(""), Axis("", rules=[Rule(2, "")])))
        dots = drawn.findall(".//g/circle")
        self.assertEqual([dot.get("cx") for dot in dots], ["3.7%", "50.0%", "96.3%"])
        self.assertEqual([dot.get("cy") for dot in dots], ["96.30%", "50.00%", "3.70%"])
        self.assertEqual(drawn.find(".//*[@class='plot-limit']").get("y1"), "50.00%")

    def test_labels_are_short(self):
        self.assertEqual(list(map(number, [0, 250, 1e6, 2.5e9])), ["0", "250", "10⁶", "2.5×10⁹"])
        times = [duration(seconds).split() for seconds in (2e-8, 1e-6, 0.31, 0.9999)]
        self.assertEqual(times, [["20", "ns"], ["1", "µs"], ["310", "ms"], ["1", "s"]])

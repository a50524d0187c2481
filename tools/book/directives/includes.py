"""Directives that show a file, or a named region of one."""

import re
import textwrap
from pathlib import PurePath

from tools.book.claims import property_listing, theorem_listing
from tools.book.directives.call import Call
from tools.book.faults import Fault
from tools.book.markup import folded, listing

MARKER = re.compile(r"\s*(?://|\(\*) (?:region (?P<name>[\w-]+)|endregion)(?: \*\))?\s*")
LANGUAGES = {".cpp": "cpp", ".hpp": "cpp", ".v": "coq"}


def code(call: Call, path: str, region: str = "") -> str:
    return call.sheet.hold(_include(call, call.path(path), region))


def coq(call: Call, path: str, region: str = "") -> str:
    path = call.path(path, under="proofs")
    subject = region.replace("_", " ") or PurePath(path).name
    return call.sheet.hold(folded(f"In Coq: {subject}", _include(call, path, region)))


def example(call: Call, name: str) -> str:
    sides = listing(call.example(name), caption="Input")
    if not call.chapter.facts["is_dialogue"]:
        sides += listing(call.book.read(call.path(f"examples/{name}.out")), caption="Output")
    return call.sheet.hold(f'<div class="example-pair">{sides}</div>')


def theorem(call: Call, claim: str) -> str:
    return call.sheet.hold(theorem_listing(call.book, call.claim(claim)))


def claim_property(call: Call, claim: str) -> str:
    return call.sheet.hold(property_listing(call.book, call.claim(claim)))


def _include(call: Call, path: str, region: str) -> str:
    lines = call.book.read(path).split("\n")
    if region:
        lines = _region(lines, path, region)
    text = textwrap.dedent("\n".join(line for line in lines if not MARKER.fullmatch(line)))
    return listing(text, LANGUAGES.get(PurePath(path).suffix, "text"), path)


def _region(lines: list[str], path: str, wanted: str) -> list[str]:
    """Regions may nest."""
    names = []
    opened: list[tuple[str, int]] = []
    for index, line in enumerate(lines):
        marker = MARKER.fullmatch(line)
        if marker and marker["name"]:
            names.append(marker["name"])
            opened.append((marker["name"], index))
        elif marker and opened:
            name, start = opened.pop()
            if name == wanted:
                return lines[start:index]
    if wanted in names:
        raise Fault(f"the region `{wanted}` of {path} never ends")
    raise Fault(f"{path} has no region `{wanted}`; it has {', '.join(names) or 'none'}")

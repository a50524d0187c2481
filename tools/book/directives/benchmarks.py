"""The directives that show committed measurements."""

import json

from tools.book.chapter import Json
from tools.book.directives.call import Call
from tools.book.faults import Fault
from tools.book.markup import literal, records
from tools.book.plot import Axis, Rule, Series, duration, plot

POINTS_FITTED = 4  # As in bench/measure.cpp, which found the slopes.


def benchmarks(call: Call) -> str:
    path = call.path("bench.json")
    if not (call.book.root / path).exists():
        return (
            '!!! note "No measurements yet"\n'
            f"    This chapter has no `bench.json`. `./run bench {call.chapter.name}` writes one."
        )
    try:
        results = json.loads(call.book.read(path))
        drawn = call.sheet.hold(_plot(results["tiers"], call.chapter.facts))
        stamp = _stamp(call, results["machine"], call.chapter.name)
        return drawn + stamp + _growth(call, results["tiers"]) + _subtasks(call, results["tiers"])
    except (ValueError, KeyError) as error:
        raise Fault(f"{path} is not as `./run bench` writes it: {error!r}") from error


def study(call: Call, name: str, *lines: str) -> str:
    """Some lines of one of the studies that belong to no chapter."""
    try:
        results = json.loads(call.book.read("bench/studies.json"))
        measured = results["studies"][name]
        by_name = {line["name"]: line for line in measured["series"]}
        series = [_series(by_name[line]) for line in lines]
    except (ValueError, KeyError) as error:
        raise Fault(f"bench/studies.json lacks {error}; `./run bench speed` writes it") from error
    drawn = plot(
        f"The time of {' and '.join(lines)}, on logarithmic axes",
        series,
        Axis(measured["size"]),
        Axis("Time", label=duration),
    )
    ends = ", and ".join(f"`{line.name}` takes {duration(line.points[-1][1])}" for line in series)
    stamp = _stamp(call, results["machine"], "speed")
    return f"{call.sheet.hold(drawn)}{stamp}At the largest size, {ends}."


def _series(line: Json) -> Series:
    return Series(line["name"], [(point["size"], point["seconds"]) for point in line["points"]])


def _plot(tiers: list[Json], facts: Json) -> str:
    series = [_series(tier) for tier in tiers]
    sizes = [
        Rule(subtask["size"], _subtask_name(facts, number).lower())
        for number, subtask in enumerate(facts["subtasks"], start=1)
    ]
    seconds = facts["contest"]["seconds"]
    limit = Rule(seconds, f"time limit, {duration(seconds)}")
    return plot(
        "The time of each tier against the size of its input, on logarithmic axes",
        series,
        Axis(f"Size: {facts['scale']['meaning']}", rules=sizes),
        Axis("Time for one case", label=duration, rules=[limit]),
    )


def _stamp(call: Call, machine: Json, job: str) -> str:
    stamp = "Measured on {date}: {cpu}, {cores} cores, {compiler}.".format_map(machine)
    words = f"{literal(stamp)} To measure again: `./run bench {job}`"
    return call.sheet.wrap('<div class="stamp">', words, "</div>")


def _growth(call: Call, tiers: list[Json]) -> str:
    """An exponential tier has no one slope, but it does have a factor between two sizes."""
    def row(tier: Json) -> list[str]:
        first, *_, last = tier["points"][-POINTS_FITTED:]
        declared, fitted = tier["declared_exponent"], tier["fitted_exponent"]
        return [
            f"`{tier['name']}`",
            f"`{tier['family']}`",
            f"{first['size']:,} to {last['size']:,}",
            "about " + _factor((last["size"] / first["size"]) ** declared, declared),
            _factor(last["seconds"] / first["seconds"], fitted),
        ]

    headings = ["Tier", "Input family", "Sizes", "Growth from its cost", "Growth measured"]
    rows = [row(tier) for tier in tiers if tier["fitted_exponent"] is not None]
    return (
        "This is how much each tier's time grows over its largest sizes. At slope 2, twice the "
        "size takes four times as long. An exponential tier's line bends upward, so its slope "
        "holds only for the sizes shown."
    ) + records(call.sheet, headings, rows)


def _factor(ratio: float, slope: float) -> str:
    two_figures = float(f"{ratio:.2g}")
    return f"×{two_figures:,.15g} (slope\N{NO-BREAK SPACE}{slope:z.1f})"


def _subtasks(call: Call, tiers: list[Json]) -> str:
    cases = {run["subtask"]: run["cases"] for tier in tiers for run in tier["subtasks"]}
    if not cases:
        return ""

    def heading(number: int) -> str:
        count = f" ({cases[number]:,} cases)" if cases[number] > 1 else ""
        return _subtask_name(call.chapter.facts, number) + count

    def row(tier: Json) -> list[str]:
        verdicts = {run["subtask"]: _verdict(run) for run in tier["subtasks"]}
        return [f"`{tier['name']}`", *(verdicts.get(number, "–") for number in cases)]

    return (
        "The judge times a whole input, reading included. These are the largest that it allows."
    ) + records(call.sheet, ["Tier", *map(heading, cases)], map(row, tiers))


def _verdict(run: Json) -> str:
    if run["seconds"] is None:
        return '<span class="verdict-none">out of reach</span>'
    kind, words = ("pass", "in time") if run["passes"] else ("fail", "too slow")
    return f'<span class="verdict-{kind}">{duration(run["seconds"])}, {words}</span>'


def _subtask_name(facts: Json, number: int) -> str:
    return f"Subtask {number}" if len(facts["subtasks"]) > 1 else "Contest limit"

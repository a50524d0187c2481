"""Measures the judge, as ratios within one run: python3 bench/check.py build/release/bin/proofread

docs/check.md says what each is. The cache starts empty, and gets its precompiled header first.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

CHAPTERS = Path(__file__).resolve().parent.parent / "chapters"
SOLUTIONS = CHAPTERS.parent / "tests/check/solutions"
HEADER = "#include <bits/stdc++.h>\n"
INPUTS = 400
LAUNCHES = 1000
LOOPS = 100
REPETITIONS = 3
EDITS = 5

SHAPE = "n = int(1, 8)\nints(n, 1, 9)\n"
GENERATOR = """import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(1, 8)
print(n, *(random.randint(1, 9) for _ in range(n)))"""
SUM = """#include <iostream>
int main() { int total = 0; for (int x; std::cin >> x;) total += x; std::cout << total; }"""
SHELL_STRESS = (f"for ((i = 0; i < {LOOPS}; i++)); do '{sys.executable}' gen.py $i > input; "
                "./sum < input > one; ./sum < input > other; diff one other; done")


@dataclass(frozen=True)
class Desk:
    """The command, and the folder in which it is run."""
    proofread: str
    folder: Path

    def write(self, name: str, text: str) -> str:
        (self.folder / name).write_text(text)
        return name

    def seconds_for(self, *command: str, status: int = 0) -> float:
        start = time.perf_counter()
        done = subprocess.run(command, cwd=self.folder, stdout=subprocess.DEVNULL,
                              env={**os.environ, "XDG_CACHE_HOME": str(self.folder)})
        if done.returncode != status:
            sys.exit(f"{' '.join(command)} exited with {done.returncode}")
        return time.perf_counter() - start

    def ratio(self, ours: list[str], theirs: str) -> float:
        """How many times as long the line of shell takes."""
        return statistics.median(
            self.seconds_for("bash", "-c", theirs) / self.seconds_for(self.proofread, *ours)
            for _ in range(REPETITIONS))

    def against_the_compiler(self, chapter: str, source: str, status: int) -> float:
        """The median over several edits, so that no build is found in the cache."""
        linking = [] if "int main(" in source else ["-c"]
        return statistics.median(
            self.seconds_for(self.proofread, "check", chapter,
                             self.write("a.cpp", f"{source}// {edit}"), status=status)
            / self.seconds_for("g++", "-O2", "a.cpp", *linking)
            for edit in range(EDITS))


def submission(chapter: str) -> str:
    return HEADER + (CHAPTERS / chapter / "submission.cpp").read_text()


def print_rates(desk: Desk, chapter: str) -> None:
    source = f'#include "{SOLUTIONS / chapter}.hpp"\nint main() {{ {chapter}(); }}\n'
    desk.seconds_for("g++", "-std=c++20", "-O2", "-w", desk.write("a.cpp", source), "-o", "right")
    desk.write("input", subprocess.check_output([desk.proofread, "gen", chapter], text=True))
    judging = desk.ratio(["check", chapter, "right", "--jobs=1", f"--cases={LAUNCHES}"],
                         f"for ((i = 0; i < {LAUNCHES}; i++)); do ./right < input; done")
    print(f"check's rate is {judging:.2f} of a loop that only launches.", flush=True)

    desk.write("gen.py", GENERATOR)
    desk.seconds_for("g++", "-O2", desk.write("sum.cpp", SUM), "-o", "sum")
    stressing = desk.ratio(["stress", "sum", "--brute=sum", "--shape", desk.write("shape", SHAPE),
                            "--jobs=1", f"--cases={LOOPS}"], SHELL_STRESS)
    print(f"stress's rate is {stressing:.1f} times a shell loop's.", flush=True)


def print_times_to_verdict(desk: Desk, chapters: list[str]) -> None:
    starter = subprocess.check_output([desk.proofread, "starter", chapters[0]], text=True)
    wrong = desk.against_the_compiler(chapters[0], starter, status=1)
    print(f"A wrong file's verdict takes {wrong:.2f} of its compile.")
    ratios = []
    for chapter in chapters:
        ratios.append(desk.against_the_compiler(chapter, submission(chapter), status=0))
        print(f"{chapter:24}accepted in {ratios[-1]:.2f} of its compile", flush=True)
    print(f"The median is {statistics.median(ratios):.2f}.")


def print_times_against_runtimes(desk: Desk) -> None:
    """The other side starts the runtime once an input, on as many cores, and does nothing else."""
    empty = desk.write("Empty.java", "class Empty { public static void main(String[] words) {} }")
    desk.seconds_for("javac", empty)
    cores = min(8, len(os.sched_getaffinity(0)))
    for ending, start in (("py", f"'{sys.executable}' -c pass"),
                          ("java", "java -XX:-UsePerfData -XX:+UseSerialGC Empty")):
        starts = desk.seconds_for("bash", "-c", f"seq {INPUTS} | xargs -n1 -P{cores} {start}")
        for path in SOLUTIONS.glob(f"*.{ending}"):
            verdict = statistics.median(
                desk.seconds_for(desk.proofread, "check", path.stem,
                                 desk.write(path.name, path.read_text() + "\n" * edit))
                for edit in range(REPETITIONS))
            print(f"{path.name:24}accepted in {verdict / starts:.2f} of {INPUTS} starts",
                  flush=True)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    proofread = str(Path(sys.argv[1]).resolve())
    listing = json.loads(subprocess.check_output([proofread, "list", "--json"]))
    chapters = [entry["name"] for entry in listing]
    with tempfile.TemporaryDirectory() as folder:
        desk = Desk(proofread, Path(folder))
        print_rates(desk, chapters[0])
        print_times_to_verdict(desk, chapters)
        print_times_against_runtimes(desk)


if __name__ == "__main__":
    main()

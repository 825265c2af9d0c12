"""Measures commands and calls, and prints the rows of a table."""

import json
import re
import shlex
import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from toolchain import DEVHDR, Arguments, run

KERNELS = Path(__file__).with_name("kernels")

# Does any untimed preparation, and gives what to time.
Way = Callable[[], Callable[[], object]]


def afresh(folder: Path, command: str, *arguments: str | Path) -> Arguments:
    """A command of devhdr's that finds no output of its last run."""
    return ["sh", "-c", 'rm -rf "$0"; exec "$@"', folder, DEVHDR, command, "-o", folder, *arguments]


def instructions(command: Arguments) -> float:
    """Millions, for the whole process, under callgrind."""
    with tempfile.NamedTemporaryFile() as profile:
        run(["valgrind", "--tool=callgrind", f"--callgrind-out-file={profile.name}", *command])
        return int(re.findall(r"^summary: (\d+)", Path(profile.name).read_text(), re.M)[0]) / 1e6


def milliseconds(*commands: Arguments, rounds: int = 5) -> list[float]:
    """The median wall time of each. They take turns, so that noise hits all alike."""
    lines = [shlex.join(map(str, command)) for command in commands]
    with tempfile.NamedTemporaryFile() as report:
        run(["hyperfine", "-N", "-w1", "-r3", f"--export-json={report.name}", *lines * rounds])
        medians = [r["median"] * 1e3 for r in json.loads(Path(report.name).read_text())["results"]]
    return [sorted(medians[i :: len(lines)])[rounds // 2] for i in range(len(lines))]


def medians(ways: Sequence[Way], rounds: int = 15) -> list[float]:
    """In milliseconds. The ways take turns, so that noise hits all alike."""
    times: list[list[float]] = [[] for _ in ways]
    for _ in range(rounds + 1):
        for way, taken in zip(ways, times, strict=True):
            work = way()
            start = time.perf_counter()
            work()
            taken.append((time.perf_counter() - start) * 1e3)
    return [statistics.median(taken[1:]) for taken in times]


def megabytes(command: Arguments) -> float:
    """The peak resident size."""
    with tempfile.NamedTemporaryFile() as report:
        run(["/usr/bin/time", "-f", "%M", "-o", report.name, *command])
        return int(Path(report.name).read_text()) / 1024


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_head(*titles: str, words: int = 1) -> None:
    """The first `words` columns are not numbers."""
    print_row(*titles)
    print("|" + "---|" * words + "--:|" * (len(titles) - words))

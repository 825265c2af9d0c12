"""Measures one command."""

import json
import re
import shlex
import tempfile
from pathlib import Path

from toolchain import Arguments, run


def instructions(command: Arguments) -> float:
    """Millions, for the whole process, under callgrind."""
    with tempfile.NamedTemporaryFile() as profile:
        run(["valgrind", "--tool=callgrind", f"--callgrind-out-file={profile.name}", *command])
        return int(re.findall(r"^summary: (\d+)", Path(profile.name).read_text(), re.M)[0]) / 1e6


def milliseconds(*commands: Arguments) -> list[float]:
    """The median wall time of each. They take turns, so that noise hits all alike."""
    rounds = 5
    lines = [shlex.join(map(str, command)) for command in commands]
    with tempfile.NamedTemporaryFile() as report:
        run(["hyperfine", "-N", "-w1", "-r3", f"--export-json={report.name}", *lines * rounds])
        medians = [r["median"] * 1e3 for r in json.loads(Path(report.name).read_text())["results"]]
    return [sorted(medians[i :: len(lines)])[rounds // 2] for i in range(len(lines))]


def megabytes(command: Arguments) -> float:
    """The peak resident size."""
    with tempfile.NamedTemporaryFile() as report:
        run(["/usr/bin/time", "-f", "%M", "-o", report.name, *command])
        return int(Path(report.name).read_text()) / 1024

"""Prints the tables of docs/performance.md."""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path

import code_size
import compile_cost
import editor_cost
import generator_cost
import runtime_cost
import same_bytes
import whole_programs

REPORTS: dict[str, Callable[[Path], None]] = {
    "programs": whole_programs.report,
    "runtimes": runtime_cost.report,
    "compiles": compile_cost.report,
    "size": code_size.report,
    "bytes": same_bytes.report,
    "editor": editor_cost.report,
    "editor-corpora": editor_cost.report_corpora,
    "generator": generator_cost.report,
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("table", nargs="?", choices=REPORTS, help="default: all")
wanted = parser.parse_args().table
for name, report in REPORTS.items():
    if wanted in (None, name):
        with tempfile.TemporaryDirectory() as scratch:
            report(Path(scratch))
        print()

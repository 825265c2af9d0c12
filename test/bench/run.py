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
import same_outcomes
import scaling
import whole_programs

REPORTS: dict[str, Callable[[Path], None]] = {
    "programs": whole_programs.report,
    "runtimes": runtime_cost.report,
    "compiles": compile_cost.report,
    "size": code_size.report,
    "bytes": same_bytes.report,
    "editor": editor_cost.report,
    "generator": generator_cost.report,
    "scaling": scaling.report,
}
# These time nothing, and take up to a quarter of an hour.
ON_REQUEST = {"editor-corpora": editor_cost.report_corpora, "outcomes": same_outcomes.report}

parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
parser.add_argument(
    "table", nargs="?", choices=REPORTS | ON_REQUEST, help=f"default: {', '.join(REPORTS)}"
)
wanted = parser.parse_args().table
for name in [wanted] if wanted else REPORTS:
    with tempfile.TemporaryDirectory() as scratch:
        (REPORTS | ON_REQUEST)[name](Path(scratch))
    print()

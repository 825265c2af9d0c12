"""Whole corpora with and without `devhdr run`: how many builds a program could tell apart."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import run_corpora
from jit_host import Record
from measure import print_head, print_row
from running import HIPRTC_6, HIPRTC_7_2, POCL_3, POCL_7, Runtime, build, code_of, seen_by_program


def corpora() -> Iterator[tuple[str, Runtime, Sequence[Record]]]:
    for runtime in HIPRTC_6, HIPRTC_7_2:
        yield "CuPy's modules", runtime, run_corpora.cupy_modules(runtime)
        yield "CuPy's generated kernels", runtime, run_corpora.cupy_generated(runtime)
    for runtime in POCL_3, POCL_7:
        yield "darktable", runtime, run_corpora.darktable()
        yield "piglit", runtime, run_corpora.piglit()


def report(scratch: Path) -> None:
    print_head(
        "corpus", "runtime", "builds", "succeed", "sliced", "other answer", "other code", words=2
    )
    for name, runtime, jobs in corpora():
        stock, ours = (build(runtime, jobs, s, scratch / f"{name} {s}") for s in (False, True))
        answers, codes = [], []
        for job, expected, found in zip(jobs, stock, ours, strict=True):
            if seen_by_program(found) != seen_by_program(expected):
                answers.append(job["name"])
            if code_of(runtime, found) != code_of(runtime, expected):
                codes.append(job["name"])
        succeeded = sum(outcome["status"] == 0 for outcome in stock)
        sliced = sum(outcome["verdict"] == "sliced" for outcome in ours)
        print_row(name, runtime.name, len(jobs), succeeded, sliced, len(answers), len(codes))
        sys.stderr.writelines(f"{one} differs\n" for one in answers + codes)

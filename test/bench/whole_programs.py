"""Unchanged programs with and without `devhdr run`, on empty and on full caches."""

import argparse
import json
import statistics
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import run_corpora
from jit_host import Record
from measure import print_head, print_row
from running import HIPRTC_6, HIPRTC_7_2, POCL_3, POCL_7, Finished, Runtime, host, start
from toolchain import TOOLS, Arguments

PROGRAMS = Path(__file__).with_name("programs")
CLBLAST = TOOLS / "libclblast1/usr/lib/x86_64-linux-gnu/libclblast.so.1"
HIP_SAMPLE = 10


@dataclass
class Program:
    name: str
    runtime: Runtime
    command: Arguments = ()
    # In place of a command: only these builds are timed, the first included.
    jobs: Sequence[Record] = ()

    def run(self, sliced: bool, cache: Path, clock: str) -> tuple[float, object, Finished]:
        """Its seconds, and what must not change."""
        command = self.command or host(self.runtime)
        done = start(self.runtime, command, sliced, cache, json.dumps(self.jobs))
        if self.command:
            return getattr(done, clock), done.output, done
        outcomes = json.loads(done.output)
        # A sample of real sources has some that the runtime refuses.
        seconds = sum(outcome[clock] for outcome in outcomes if outcome["status"] == 0)
        return seconds, [outcome["status"] for outcome in outcomes], done


def programs(job_files: Sequence[Path]) -> Iterator[Program]:
    script: Arguments = [TOOLS / "pyopencl/bin/python", PROGRAMS / "arrays.py"]
    yield Program("a PyOpenCL script, start to exit", POCL_7, script)
    gemm: Arguments = [sys.executable, PROGRAMS / "gemm.py", CLBLAST]
    yield Program("CLBlast's SGEMM, start to exit", POCL_3, gemm)
    for runtime in POCL_3, POCL_7:
        yield Program("darktable's programs", runtime, jobs=run_corpora.darktable())
    for runtime in HIPRTC_6, HIPRTC_7_2:
        corpora = {
            "small kernels": run_corpora.small_kernels(),
            "CuPy's generated kernels": run_corpora.cupy_generated(runtime),
        }
        for file in job_files:
            corpora[file.stem] = [
                job | {"options": [*job.get("options", []), *run_corpora.sdk(runtime)]}
                for job in json.loads(file.read_text())
            ]
        for name, jobs in corpora.items():
            yield Program(name, runtime, jobs=run_corpora.sample(jobs, HIP_SAMPLE))


def row(program: Program, scratch: Path, clock: str, rounds: int) -> list[str]:
    # hipRTC 6.3 has no cache.
    states = ["cold"] if program.runtime == HIPRTC_6 else ["cold", "warm"]
    times: dict[tuple[str, bool], list[float]] = {}
    results = []
    for _ in range(rounds):
        for sliced in False, True:
            cache = Path(tempfile.mkdtemp(dir=scratch))
            for state in states:
                seconds, result, done = program.run(sliced, cache, clock)
                times.setdefault((state, sliced), []).append(seconds)
                results.append(result)
    assert all(result == results[0] for result in results), (program.name, results)
    cells = [program.name, program.runtime.name]
    cells.append(f"{done.verdicts.count('sliced')} of {len(done.verdicts)}")
    for state in states:
        stock, ours = (statistics.median(times[state, sliced]) for sliced in (False, True))
        cells += [f"{stock:.2f}", f"{ours:.2f}", f"{stock / ours:.1f}×"]
    return cells


def report(
    scratch: Path,
    job_files: Sequence[Path] = (),
    clock: str = "wall",
    rounds: int = 3,
    match: str = "",
) -> None:
    ours = "under `run`", "gain"
    print_head("seconds", "runtime", "sliced", "cold", *ours, "warm", *ours, words=2)
    for program in programs(job_files):
        if match in f"{program.name} {program.runtime.name}":
            print_row(*row(program, scratch, clock, rounds))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job_files", nargs="*", type=Path, help="more jobs for hipRTC")
    parser.add_argument("--clock", choices=["wall", "cpu"], default="wall")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--match", default="", help="only rows with this text")
    with tempfile.TemporaryDirectory() as folder:
        report(Path(folder), **vars(parser.parse_args()))

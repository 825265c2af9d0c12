#!/usr/bin/env python3
"""Runs CuPy on an NVIDIA GPU twice: as it is, and with Clang and our header in NVRTC's place.

`record` and `check` need CuPy and a GPU; `build`, between them, needs what
`./dev test` installs. The folder can move to another machine between the steps.
"""

import argparse
import importlib
import os
import re
import shutil
import sys
from pathlib import Path
from typing import Any

sys.path.append(str(Path(__file__).resolve().parents[1] / "harness"))

import corpus
from steps import BUILD, load, save
from toolchain import attempt, nvrtc_flags

# The two compilers fuse different multiplications and additions. docs/hip-testing.md states these.
TOLERANCES = {"float16": 2e-3, "float32": 1e-4, "complex64": 1e-4}


def run_workloads(compile: Any) -> dict[str, list[Any]]:
    """`compile` gets each source, the names wanted from it, and a way to ask NVRTC."""
    os.environ.update(CUPY_CACHE_IN_MEMORY="1", CUPY_ACCELERATORS="")
    program = importlib.import_module("cupy.cuda.compiler")._NVRTCProgram
    original = program.compile
    program.compile = lambda self, *arguments: compile(
        (self.src, tuple(self.name_expressions or ())), lambda: original(self, *arguments)
    )
    results = {}
    for name, workload in importlib.import_module("cupy_workloads").workloads().items():
        try:
            result = workload()
            results[name] = [a.get() for a in (result if isinstance(result, tuple) else [result])]
        except Exception as error:
            print(f"{name}: {error!r:.300}")
    return results


def record(folder: Path) -> list[str]:
    sources = []

    def note(source: Any, nvrtc: Any) -> Any:
        sources.append(source)
        return nvrtc()

    save(folder / "results.xz", run_workloads(note))
    save(folder / "sources.xz", [source for source in sources if "__global__" in source[0]])
    include = Path(importlib.import_module("cupy").__path__[0]) / "_core/include"
    shutil.make_archive(str(folder / "include"), "gztar", include)
    return []


def build(folder: Path) -> list[str]:
    shutil.unpack_archive(folder / "include.tar.gz", folder / "include")
    built, problems = {}, []
    for text, names in load(folder / "sources.xz"):
        wanted = (f"__device__ auto *wanted{n} = &{name};\n" for n, name in enumerate(names))
        kernel = corpus.Kernel(
            "", "\n".join([text, *wanted]), corpus.cupy_options(folder / "include")
        )
        command = [*corpus.clang_command(kernel, "nvrtc"), *nvrtc_flags("--ftz=true")]
        done = attempt([*command, "-S", "-o", "-", "-"], kernel.source)
        problems += re.findall(".*error.*", done.stderr)[:1]
        if done.returncode == 0:
            symbols = dict(re.findall(r"wanted(\d+) = (\w+)", done.stdout))
            mapping = {name: symbols[str(n)] for n, name in enumerate(names)}
            built[text, names] = done.stdout.encode(), mapping
    save(folder / "built.xz", built)
    print(f"built {len(built)} modules")
    return problems


def check(folder: Path) -> list[str]:
    built, expected = load(folder / "built.xz"), load(folder / "results.xz")
    results = run_workloads(lambda s, nvrtc: built[s] if "__global__" in s[0] else nvrtc())
    close = importlib.import_module("numpy").allclose

    def agree(ours: Any, theirs: Any) -> Any:
        tolerance = TOLERANCES.get(ours.dtype.name, 1e-10)
        return ours.shape == theirs.shape and close(ours, theirs, tolerance, tolerance, True)

    wrong = [
        n for n in expected if n not in results or not all(map(agree, results[n], expected[n]))
    ]
    print(f"{len(expected) - len(wrong)} of {len(expected)} agree, from {len(built)} modules")
    return [f"{name} differs" for name in wrong]


def main() -> None:
    steps = {"record": record, "build": build, "check": check}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=steps)
    parser.add_argument("--folder", type=Path, default=BUILD / "cupy")
    options = parser.parse_args()
    sys.exit("\n".join(steps[options.step](options.folder)) or None)


if __name__ == "__main__":
    main()
